"""From which count another play gains, and which of a player's own deviations lose.

The gains are added up over every depth and count at which a round can begin. These steps are approximate:

- A round takes 2.7 cards a hand, with no other players, and the running count at each depth follows a normal
  curve. Its mean allows for fewer rounds beginning after low cards, which make long rounds.
- A count stands for its likeliest cards, at any depth. Gains are interpolated between seven shoes, and held
  level beyond them. In one deck that loses about 5% of the gain, but richer shoes can overstate it by more.
- The plays do not change how often each count comes up, though one that takes fewer cards really leaves more
  rounds at a high count.
- The real shoe's difference from an infinite one is measured when it is full, and taken to be the same at
  every count.
- A play's own cards move the count by their mean weight, whichever cards they are. Insurance is added up hand
  by hand.
- The rest of a hand is played at its best for the count, as if with every index, so a short list's gains are
  slightly off.
- With a bet on several hands, each is taken as if it were played alone.
- A side count changes only the bets, and the number of resplits is estimated.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from winjack.analysis.counting.common import check_countable, report_progress
from winjack.analysis.counting.deviation_search import DeviationSearch
from winjack.analysis.counting.insurance import insurance_by_count, insurance_gain, without_losing_insurance
from winjack.analysis.counting.play_values import PlayValues
from winjack.engine import Rules
from winjack.errors import InputError, check_type, whole_number
from winjack.scheduler import Progress
from winjack.strategy.chart import columns_in_play
from winjack.strategy.counting import count_text
from winjack.strategy.player import MOST_DEVIATIONS, Deviation, Player, uncountable

_LEAST_GAIN = 1e-7  # A play that gains fewer minimum bets a round than this is left out.
_LEAST_LOSS = 5e-6  # A smaller loss cannot be told from an index that is nearly right.


class Index(NamedTuple):
    deviation: Deviation
    gain: float  # The gain in minimum bets a round, at the player's own bets.


@dataclass(frozen=True)
class Indices:
    insure_at: int | None  # This is None if insurance is never offered, or never gains.
    insurance_gain: float
    plays: tuple[Index, ...]  # The most valuable comes first.

    @property
    def gain(self) -> float:
        """The gain of all the indices, over a player who has no deviations and never insures."""
        return self.insurance_gain + sum(each.gain for each in self.plays)

    def top(self, count: int | None) -> "Indices":
        """Keep insurance, and at most so many of the best plays."""
        return self if count is None else replace(self, plays=self.plays[: whole_number(count, 0, key="top")])

    def given_to(self, player: Player) -> Player:
        """The player with these indices in place of its own deviations and insurance."""
        deviations = tuple(each.deviation for each in self.plays)
        return replace(
            player,
            count=player.system,
            insure_at=self.insure_at,
            deviations=deviations,
            drops_losing_insurance=False,
        )


class Loss(NamedTuple):
    deviation: Deviation | None  # This is None for insurance.
    loss: float  # This is above zero, and is in minimum bets a round at the player's bets.
    warning: str


def deviation_counts_text(deviation: Deviation) -> str:
    """Write a deviation's counts, such as ``at +3 or more`` or ``below -1``."""
    low, high = deviation.at_or_above, deviation.below
    words = [] if low is None else [f"at {count_text(low)} or more"]
    return " and ".join(words if high is None else [*words, f"below {count_text(high)}"])


def _tells_cards_apart(rules: Rules, player: Player) -> bool:
    return len(set(map(player.system.weight, rules.shoe.deck))) > 1


def find_indices(rules: Rules, player: Player, progress: Progress | None = None) -> Indices:
    """Find the indices for the player's chart and way of counting. Its own deviations are ignored.

    Raises `work.Cancelled` if `progress` is cancelled.
    """
    check_countable(rules)
    check_type("player", player, Player)
    player.check(rules)
    if not _tells_cards_apart(rules, player):
        raise InputError("every card has the same weight, so the count says nothing: change one", "count")
    values, found = PlayValues(rules, replace(player, deviations=()), progress, 0.5), list[Index]()
    for done, place in enumerate(values.places):
        report_progress(progress, (1 + done / len(values.places)) / 2)
        found += _indices_by_gain(DeviationSearch(rules, values, place))
    found.sort(key=lambda each: -each.gain)
    report_progress(progress, 1)
    return Indices(*_insurance_index(rules, player), tuple(found[:MOST_DEVIATIONS]))


def _indices_by_gain(cells: DeviationSearch) -> Iterator[Index]:
    """Give each deviation with what it adds to the better ones, so that the first few gains add up."""
    left, taken = cells.best(_LEAST_GAIN), list[Deviation]()
    while left:
        best = max((Index(each, cells.gain(each, taken)) for each in left), key=lambda each: each.gain)
        if best.gain < _LEAST_GAIN:
            return
        left.remove(best.deviation)
        taken.append(best.deviation)
        yield best


def _insurance_index(rules: Rules, player: Player) -> tuple[int | None, float]:
    counts, flat, at_bets = insurance_by_count(rules, player)
    from_here = np.cumsum(flat[::-1])[::-1]
    at = from_here.argmax()
    return (int(counts[at]), float(at_bets[at:].sum())) if from_here[at] >= _LEAST_GAIN else (None, 0.0)


def losing_plays(rules: Rules, player: Player, progress: Progress | None = None) -> tuple[Loss, ...]:
    """The deviations, and the insurance, that the player would do better without. The worst is first."""
    check_type("rules", rules, Rules)
    check_type("player", player, Player)
    if uncountable(rules) or not _tells_cards_apart(rules, player):
        return ()
    player = without_losing_insurance(rules, player)
    gains: dict[Deviation | None, float] = {}
    if player.insure_at is not None:
        gains[None] = insurance_gain(rules, player)
    if {each.up for each in player.deviations} & set(columns_in_play(rules)):
        values = PlayValues(rules, player, progress)
        for place in values.places:
            rows = values.rows(place)
            if mine := [d for d in dict.fromkeys(player.deviations) if d.up == place[1] and d.hand in rows]:
                cells = DeviationSearch(rules, values, place)
                gains |= {one: cells.gain(one, [other for other in mine if other != one]) for one in mine}
    losses = [_loss(player, play, -gain) for play, gain in gains.items() if gain < -_LEAST_LOSS]
    return tuple(sorted(losses, key=lambda each: -each.loss))


def _loss(player: Player, deviation: Deviation | None, loss: float) -> Loss:
    if deviation:
        play = (
            f"{deviation.play} on {deviation.hand} against {deviation.up} {deviation_counts_text(deviation)}"
        )
    else:
        play = f"insurance at {count_text(player.insure_at or 0)} or more"
    warning = f"{player.name}: {play} loses {loss:,.5f} minimum bets a round under these rules"
    return Loss(deviation, loss, warning)
