"""The review after a run: what each purchase was worth, what each play cost, and how much was luck.

The run is played again from its number and its moves, so nothing but those needs to be saved for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp
from typing import NamedTuple

from winjack.analysis.arcade.hint import advise, chance_of_clearing
from winjack.analysis.arcade.items import Item
from winjack.engine import Card, Play
from winjack.errors import InputError
from winjack.modes.arcade.appraisal import likely_picks, prospects
from winjack.modes.arcade.holdings import Holdings
from winjack.modes.arcade.run import Move, Phase, Run
from winjack.scheduler import Progress

_NOTICEABLE = 0.001  # A play that costs less of the chance of clearing than this counts as right.
_MOST_MISTAKES = 10


class Purchase(NamedTuple):
    table: int  # The table before which it was bought, counted from 1.
    item: Item
    gain: float  # 0.25 means that a table's markers score a quarter more. Growth is allowed for.
    other: Item | None  # The best of what was left on the shelf, if the player could afford any.
    other_gain: float


class Mistake(NamedTuple):
    table: int
    cards: tuple[Card, ...]
    up: Card
    play: Play
    best: Play
    cost: float  # How much the play lowered the chance of clearing the table.


@dataclass
class Review:
    purchases: list[Purchase] = field(default_factory=list)  # The best comes first.
    plays: list[Mistake] = field(default_factory=list)  # The costliest comes first.
    decisions: int = 0
    right: int = 0
    # The next three are in lives: the lives lost are `expected` plus `lost_to_plays`, less `luck`.
    expected: float = 0  # The best play would have lost this many on average at the tables played.
    lost_to_plays: float = 0
    luck: float = 0

    @property
    def summary(self) -> list[str]:
        luck = f"Luck {'saved' if self.luck >= 0 else 'cost'} you {abs(self.luck):.1f} lives."
        return [
            f"You made the best play in {self.right} of {self.decisions} decisions.",
            f"With your charms, the best play loses about {self.expected:.1f} lives at those tables.",
            f"Your plays cost {self.lost_to_plays:.1f} more.",
            luck,
        ]


def _gain(before: Holdings, base: float, item: Item, rank: str) -> float:
    """What an item adds. With no room for it, it takes the place of the charm that is missed least."""
    full = item.kind == "charm" and len(before.charms) >= before.charm_slots
    scores = []
    for slot in range(len(before.charms)) if full else [None]:
        trial = before.what_if()
        if slot is not None:
            del trial.charms[slot]
        trial.take(item, rank)
        scores.append(prospects(trial)[0])
    return exp(max(scores) - base) - 1


def _purchase(run: Run, move: Move, base: float) -> Purchase:
    others = [
        (_gain(run, base, item, rank), item)
        for index, offer in enumerate(run.offers)
        if index != move.index and not offer.sold and offer.price <= run.cash
        if (item := run.item(offer.id)).kind != "trick"
        for rank in likely_picks(run, item, run.ranks_for(item.id))
    ]
    other_gain, other = max(others, key=lambda each: each[0], default=(0.0, None))
    bought = run.item(run.offers[move.index].id)
    return Purchase(run.table + 1, bought, _gain(run, base, bought, move.detail), other, other_gain)


def _judge_play(run: Run, play: Play, found: Review) -> float:
    advice, hand = advise(run.position()), run.match.table.situation()
    cost = max(advice.chances.values()) - advice.chances[play]
    found.decisions += 1
    if cost < _NOTICEABLE:
        found.right += 1
    else:
        found.plays.append(Mistake(run.table + 1, hand.cards, hand.up, play, advice.best, cost))
    return cost


def _replay(run: Run, moves: Sequence[str], progress: Progress) -> Review:
    found, risk, costs = Review(), 0.0, 0.0
    before_sale: Holdings | None = None
    for done, text in enumerate(moves):
        if progress.cancelled:
            break
        progress.reach(done / len(moves))
        move, phase = Move.parse(text), run.phase
        if phase is Phase.READY:
            risk, costs = 1 - chance_of_clearing(run.position()), 0
        elif move.kind == "play" and run.match.table.turn:
            costs += _judge_play(run, Play(move.detail), found)
        elif move.kind == "buy" and run.item(run.offers[move.index].id).kind != "trick":
            # A charm that was sold to make room counts against the one that took its place.
            swapped = before_sale if run.item(run.offers[move.index].id).kind == "charm" else None
            found.purchases.append(_purchase(run, move, prospects(swapped or run)[0]))
        before_sale = run.what_if() if move.kind == "sell_charm" else None
        run.make(move)
        if phase is Phase.PLAYING and run.phase is not Phase.PLAYING:
            found.expected += risk
            found.lost_to_plays += costs
    found.luck = found.expected + found.lost_to_plays - run.lives_lost
    found.purchases.sort(key=lambda each: -each.gain)
    found.plays = sorted(found.plays, key=lambda each: -each.cost)[:_MOST_MISTAKES]
    return found


def review(start: Run, moves: Sequence[str], final_score: int, progress: Progress) -> Review:
    """Review the moves that were made from a run's start, which this plays through."""
    try:
        found = _replay(start, moves, progress)
        if progress.cancelled or start.total_score == final_score:
            return found
    except (InputError, LookupError):
        pass
    raise InputError("This run cannot be reviewed, because the arcade's items have changed since it began.")
