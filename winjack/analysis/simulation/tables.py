"""The rules and a player, as the look-up tables of the kernel. Every entry is asked of the engine."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from math import floor, isfinite
from typing import Any, NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.analysis.solver.states import BLACKJACKS, TAUGHT, reachable
from winjack.engine import (
    BUST,
    HAND_PLAYS,
    RANKS,
    Card,
    DealerHand,
    Hand,
    Play,
    Rules,
    Settlement,
    Situation,
    is_blackjack,
    total,
)
from winjack.engine.cards import Total
from winjack.engine.declaration import refuse_unknown
from winjack.strategy.chart import Chart, locate, total_name
from winjack.strategy.player import Player

_CARDS = tuple(map(Card, RANKS))
_TWO_CARDS = tuple(product(_CARDS, _CARDS))
_CARDS_FOR = {total(cards): cards for cards in product(_CARDS[:10], repeat=3)}  # some that make each total
# The dealer's hands: a blackjack, an insurable one, and each hard and soft total.
_DEALERS = [Hand(21, True)] * k.BLACKJACKS + list(map(Hand, range(4, BUST + 1)))
_DEALERS += [Hand(points, True) for points in range(12, 22)]
_DRAWING = (Play.HIT, Play.DOUBLE)
_CODES = dict(zip(HAND_PLAYS, (k.STAND, k.HIT, k.DOUBLE, k.SPLIT, k.SURRENDER), strict=True))
# The infinite shoe is dealt in runs of this many cards, each of which counts as a shoe for the errors.
_INFINITE_RUN = 208
_INFINITE_BEHIND = 12


class ShoeShape(NamedTuple):
    size: int
    stride: int  # a shoe with the room behind it for a refill
    infinite: bool
    least_behind: int
    most_behind: int


def shoe_shape(rules: Rules) -> ShoeShape:
    shoe = rules.shoe
    if shoe.decks is None:
        size, behind = _INFINITE_RUN, (_INFINITE_BEHIND, _INFINITE_BEHIND)
    else:
        size = k.DECK_SIZE * shoe.decks
        behind = floor(size * shoe.min_bottom), floor(size * shoe.max_bottom)
    return ShoeShape(size, size + max(size, k.LONGEST_ROUND), shoe.decks is None, *behind)


@dataclass(frozen=True)
class Seat:
    """One player's arguments to `kernel.play_shoes`. Numba is called quickest with plain tuples."""

    tables: tuple[Any, ...]
    counting: k.Counting
    ramp: tuple[Any, ...]

    def in_lists(self) -> "Seat":
        def lists(parts: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(part.tolist() if isinstance(part, np.ndarray) else part for part in parts)

        return Seat(lists(self.tables), self.counting, lists(self.ramp))


def seat_for(rules: Rules, player: Player, chart: Chart) -> Seat:
    """`chart` is the player's, filled in."""
    refuse_unknown(rules, TAUGHT, "the simulator")
    hands, moves, payoff_row, payoffs = _spots(rules)
    deals, column_of = _columns(rules, 2 * len(hands))
    plays, step_ends, step_plays = _plays(rules, player, chart, deals)
    dealer, decks = rules.dealer, rules.shoe.decks
    tables = (
        np.array(player.system.weights if decks else [0] * len(RANKS), np.int64),
        np.array(plays, np.uint32),
        np.array(step_ends, np.int64),
        _bytes(step_plays),
        np.array([moves[moves[0, first], second] for first, second in np.ndindex(len(RANKS), len(RANKS))]),
        moves.ravel(),
        _bytes([dealer.always_draws or hand.live(rules) for hand in hands]),
        payoff_row,
        payoffs,
        np.array(column_of, np.uint32),
        np.array(column_of, np.uint32) + len(hands),  # the plays of a seat that is full
        _bytes([not dealer.exposes_hole(up) for up, _ in _TWO_CARDS]),
        _bytes([dealer.insurable(up) for up, _ in _TWO_CARDS]),
        _bytes([_dealt(rules, up, hole) for up, hole in _TWO_CARDS]),
        _bytes([dealer.hits(hand.points, hand.soft) for hand in _DEALERS]),
        _bytes([_dealers_number(hand.take(card)) for hand in _DEALERS for card in _CARDS]),
        rules.player.max_hands,
        k.NEVER if player.insure_at is None else player.insure_at,
        float(1 / rules.house.insurance_pays),
    )
    bet_ends = [count for count, _ in player.bets[1:]]
    bets = [float(player.bet(count)) for count in (-k.NEVER, *bet_ends)]
    counting = (shoe_shape(rules).size, player.system.balanced, player.system.start(decks or 1))
    return Seat(tables, counting, (np.array(bet_ends, np.int64), np.array(bets)))


def _bytes(values: list[int] | list[bool]) -> np.ndarray:
    return np.array(values, np.uint8)


def _dealers_number(hand: Hand) -> int:
    return _DEALERS.index(Hand(hand.points, hand.soft), k.BLACKJACKS)


def _dealt(rules: Rules, up: Card, hole: Card) -> int:
    hand = Hand.of((up, hole))
    return int(rules.dealer.insurable(up)) if hand.blackjack else _dealers_number(hand)


@lru_cache(maxsize=4)
def _spots(rules: Rules) -> tuple[list[Hand], np.ndarray, np.ndarray, np.ndarray]:
    """Every hand that can arise, the empty one first; its moves; where its gains start; and those gains."""

    def moves(hand: Hand) -> list[Hand]:
        legal = (Play.HIT,) if hand.size < 2 and hand.points < BUST else hand.plays(rules)
        return [
            *(hand.after(play).take(card) if play in legal else hand for play in _DRAWING for card in _CARDS),
            hand.after(Play.SURRENDER) if Play.SURRENDER in legal else hand,
            *(hand.split() if Play.SPLIT in legal else (hand, hand)),
        ]

    hands, leads_to = reachable([Hand()], moves)
    dealers = [*BLACKJACKS, *(DealerHand(hand.points) for hand in _DEALERS[k.BLACKJACKS :])]
    rows: dict[tuple[Settlement, ...], int] = {}
    starts = [rows.setdefault(tuple(hand.settle(rules, d) for d in dealers), len(rows)) for hand in hands]
    gains = [float(each.bets * each.rate(rules.house)) for row in rows for each in row]
    return hands, np.array(leads_to, np.uint16), np.array(starts, np.uint32) * len(dealers), np.array(gains)


def _columns(rules: Rules, length: int) -> tuple[list[tuple[Card, Card | None]], list[int]]:
    """The up card and showing hole card for each column, and where each deal's column starts.

    Before them all comes a column of nothing but standing, for a blackjack that ends the round at once.
    """
    deals: dict[str, tuple[Card, Card | None]] = {}
    starts = []
    for up, hole in _TWO_CARDS:
        exposed = rules.dealer.exposes_hole(up)
        if is_blackjack((up, hole)) and rules.dealer.finds_blackjack(up):
            starts.append(0)
            continue
        name = total_name(*total((up, hole))) if exposed else str(up.value)
        deals.setdefault(name, (up, hole if exposed else None))
        starts.append((list(deals).index(name) + 1) * length)
    return list(deals.values()), starts


def _plays(
    rules: Rules, player: Player, chart: Chart, deals: list[tuple[Card, Card | None]]
) -> tuple[list[int], list[int], list[int]]:
    """The play for each column and spot; and for those that go by the count, each step's end and play."""
    turns: dict[tuple[str, str], set[int]] = {}
    for each in player.deviations:
        turns.setdefault((each.hand, each.up), set()).update(int(n) for n in each.counts if isfinite(n))
    step_ends: list[int] = []
    step_plays: list[int] = []

    @cache
    def chart_at(count: int) -> Chart:
        return player.deviating(count).over(chart)

    def entry(situation: Situation) -> int:
        row, column = locate(situation)
        places = ((row, column), (total_name(*total(situation.cards)), column))
        ends = sorted({count for place in places for count in turns.get(place, ())})
        if not ends:
            return _CODES[chart.play(situation, rules)]
        start = len(step_ends)
        step_ends.extend([*ends, k.NEVER])
        step_plays.extend(_CODES[chart_at(count).play(situation, rules)] for count in (-k.NEVER, *ends))
        return k.BY_COUNT + start

    # Many spots are the same question to a chart, such as 7 9 and 9 7.
    spots = [(hand, hands) for hands in (1, rules.player.max_hands) for hand in _spots(rules)[0]]
    questions = [(hand.points, hand.soft, hand.plays(rules, hands)) for hand, hands in spots]
    asked = {
        each: hand.cards or _CARDS_FOR[Total(*each[:2])]
        for each, (hand, _) in zip(questions, spots, strict=True)
        if hand.size > 1 and len(each[2]) > 1
    }
    plays = [k.STAND] * len(spots)
    for up, hole in deals:
        entries = {
            each: entry(Situation(cards, up, hole, each[2], 1, False, 1, None, None))
            for each, cards in asked.items()
        }
        plays += [entries.get(each, k.STAND) for each in questions]
    return plays, step_ends, step_plays
