"""Set hands in which a stop's best play is not the usual one. The solver has the answers, not the file."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from winjack.engine import Card, Phase, Play, Rules, Situation, Table, parse_cards
from winjack.engine.cards import SUITS
from winjack.engine.shoe import StackedShoe
from winjack.errors import InputError
from winjack.match.moves import Deal
from winjack.storage.profile_data import change_profile
from winjack.storage.profiles import load_profile
from winjack.storage.yaml_tree import Node

_NO_BLACKJACK = Card("5", "d")  # This is dealt as the hole card wherever that stays face down.
_LONGEST_MORAL, _MOST_GONE = 96, 12


@dataclass(frozen=True)
class Puzzle:
    hand: tuple[Card, ...]
    up: Card
    hole: Card | None  # It is given only where the rules show it.
    other: tuple[Card, ...]  # The second hand, in a game of switch.
    question: Phase  # The phase of the round in which the decision is asked.
    moral: str
    gone: tuple[Card, ...] = ()  # Cards that have been dealt from the shoe before this hand.


class Solution(NamedTuple):
    best: Play
    values: dict[Play, float]  # What each play is worth, per unit bet.
    usual: Play


@cache
def usual_rules() -> Rules:
    """Six decks, the dealer stands on soft 17 and peeks, doubles after splits, and no surrender."""
    return change_profile(load_profile("vegas-strip"), {"player.surrender": False}).rules


def moves_to_decision(rules: Rules, puzzle: Puzzle) -> tuple[Deal, list[Play]]:
    """The deal that sets a puzzle out, and the plays that lead from there to its decision."""
    hands = [puzzle.hand, puzzle.other] if rules.player.switch else [puzzle.hand]
    first, second = ([hand[place] for hand in hands] for place in (0, 1))
    cards = (*first, puzzle.hole or _NO_BLACKJACK, *second, puzzle.up, *puzzle.hand[2:])
    deal = Deal((rules.house.min_bet_units,) * len(hands), tuple(range(1, len(hands) + 1)), cards=cards)
    trial, plays, hits = Table(rules, shoe=StackedShoe(cards)), [], len(puzzle.hand) - 2
    trial.bet(*deal.bets)
    while trial.turn and (trial.phase is not puzzle.question or hits):
        if trial.phase is Phase.PLAY:
            hits -= 1
        plays.append(Play.HIT if trial.phase is Phase.PLAY else trial.legal_plays[-1])
        trial.play(plays[-1])
    if trial.turn != (0, 0) or len(trial.legal_plays) < 2:
        raise InputError("there is nothing to decide")
    return deal, plays


def _cards(node: Node, least: int, most: int) -> tuple[Card, ...]:
    try:
        cards = parse_cards(" ".join(each.text() for each in (node.items() if node.is_list else [node])))
    except InputError as error:
        raise node.error(str(error)) from None
    if not least <= len(cards) <= most:
        raise node.error(f"{len(cards)} cards: name {least}" + (f" to {most}" if most > least else ""))
    return tuple(Card(card.rank, card.suit or SUITS[place % 4]) for place, card in enumerate(cards))


def read_puzzle(node: Node, rules: Rules) -> Puzzle:
    given = node.mapping(("hand", "up", "hole", "other", "ask", "moral", "gone"))
    up = _cards(given["up"], 1, 1)[0] if "up" in given else None
    needed = {"hand": True, "up": True, "moral": True, "other": rules.player.switch}
    needed["hole"] = bool(up and rules.dealer.exposes_hole(up))
    for key, wanted in needed.items():
        if wanted != (key in given):
            raise node.error(
                f"under these rules a puzzle {'needs' if wanted else 'cannot have'} the key {key}"
            )
    assert up
    if len(moral := given["moral"].text()) > _LONGEST_MORAL:
        raise given["moral"].error(f"{len(moral)} letters: use {_LONGEST_MORAL} at most")
    question = Phase(given["ask"].word(("play", "early_surrender", "switch")) if "ask" in given else "play")
    puzzle = Puzzle(
        _cards(given["hand"], 2, 7 if question is Phase.PLAY else 2),
        up,
        _cards(given["hole"], 1, 1)[0] if "hole" in given else None,
        _cards(given["other"], 2, 2) if "other" in given else (),
        question,
        moral,
        _cards(given["gone"], 1, _MOST_GONE) if "gone" in given else (),
    )
    if rules.shoe.without_tens and "T" in (
        card.rank for card in (*puzzle.hand, *puzzle.other, *puzzle.gone, up, puzzle.hole or up)
    ):
        raise node.error("this shoe has no tens: use J, Q or K")
    try:
        moves_to_decision(rules, puzzle)
    except InputError:
        raise node.error("under these rules the cards do not lead to that decision") from None
    if puzzle.gone:
        shown = (*puzzle.hand, *puzzle.other, *puzzle.gone, up, *filter(None, [puzzle.hole]))
        rank, times = Counter(card.rank for card in shown).most_common(1)[0]
        if not rules.shoe.decks:
            raise given["gone"].error("no card is ever gone from an infinite shoe")
        if times > rules.shoe.decks * len(SUITS):
            raise given["gone"].error(
                f"that makes {times} cards of rank {rank}, which is more than the shoe has"
            )
    return puzzle


def _situation(rules: Rules, puzzle: Puzzle) -> Situation:
    from winjack.analysis.solver.unseen import situation_of

    early, switch = puzzle.question is Phase.EARLY_SURRENDER, puzzle.question is Phase.SWITCH
    other = puzzle.other if switch or early else ()
    return situation_of(
        rules, puzzle.hand, puzzle.up, hole=puzzle.hole, seen=puzzle.gone, early=early, other=other
    )


@lru_cache(maxsize=32)
def solve(rules: Rules, puzzle: Puzzle) -> Solution:
    from winjack.analysis.solver.advice import advise

    advice = advise(rules, _situation(rules, puzzle))
    if puzzle.question is Phase.PLAY:
        usual = advise(usual_rules(), _situation(usual_rules(), replace(puzzle, hole=None, gone=()))).best
    else:
        usual = Play.KEEP if puzzle.question is Phase.SWITCH else Play.DECLINE
    return Solution(advice.best, advice.ev, usual)
