"""The rules and a player, as the look-up tables of the kernel. Every entry is asked of the engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from math import floor, isfinite
from typing import Any, NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.engine.cards import RANKS, Card, total
from winjack.engine.hand import Hand, is_blackjack
from winjack.engine.rules import Play, Rules
from winjack.engine.situation import Situation
from winjack.strategy.chart import Chart, locate, total_name
from winjack.strategy.player import Player

_CARDS = tuple(map(Card, RANKS))
_TWO_CARDS = tuple(product(_CARDS, _CARDS))
_CODES = {
    Play.STAND: k.STAND,
    Play.HIT: k.HIT,
    Play.DOUBLE: k.DOUBLE,
    Play.SURRENDER: k.SURRENDER,
    Play.SPLIT: k.SPLIT,
}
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
    hands = _hands(rules.player.max_hands)
    deals, column_of = _columns(rules)
    plays, step_ends, step_plays = _plays(rules, player, chart, deals)
    dealer, decks = rules.dealer, rules.shoe.decks
    finished = _finished_hands()
    after, state_of = _moves(rules.player.max_hands)
    tables = (
        np.array(player.system.weights if decks else [0] * len(RANKS), np.int64),
        np.array(plays, np.uint32),
        np.array(step_ends, np.int64),
        _bytes(step_plays),
        after,
        state_of,
        _bytes([dealer.always_draws or hand.live for hand in finished]),
        np.array([_payoff(rules, hand, state) for hand in finished for state in range(k.STATES)]),
        np.array(column_of, np.uint32),
        _bytes([not dealer.exposes_hole(up) for up, _ in _TWO_CARDS]),
        _bytes([_insurable(rules, up) for up, _ in _TWO_CARDS]),
        _bytes([_dealt(rules, up, hole) for up, hole in _TWO_CARDS]),
        _bytes(
            [state < k.BLACKJACK and dealer.hits(*total(hands[state][0].cards)) for state in range(k.STATES)]
        ),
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


def _state(cards: list[Card]) -> int:
    points, soft = total(cards)
    return points + k.SOFT if soft else min(points, k.BUST)


@cache
def _hands(max_hands: int) -> list[tuple[Hand, int]]:
    """A hand that stands for each spot, with the number of hands at its seat."""
    drawn = {_state(list(cards)): Hand(list(cards), 1) for cards in product(_CARDS[:10], repeat=3)}
    # Three cards make neither of these: the dealer can hold them, but a player's are spots of two cards.
    for cards in ([Card("2"), Card("2")], [Card("2"), Card("3")], [Card("A"), Card("A")]):
        drawn[_state(cards)] = Hand(cards, 1)
    drawn[k.BLACKJACK] = Hand([Card("A"), Card("T")], 1)
    drawn[k.SURRENDERED] = Hand([Card("6"), Card("T")], 1, surrendered=True)
    spots = [(drawn.get(state, drawn[k.BUST]), 1) for state in range(k.STATES)]
    for hands in (1, max(max_hands - 1, 2), max_hands):
        spots += [(Hand(list(cards), 1, from_split=hands > 1), hands) for cards in _TWO_CARDS]
    return spots


def _finished_hands() -> list[Hand]:
    """A hand for each state, and then each doubled."""
    hands = [hand for hand, _ in _hands(2)[: k.STATES]]
    return [Hand(hand.cards, wager, surrendered=hand.surrendered) for wager in (1, 2) for hand in hands]


@lru_cache(maxsize=2)
def _moves(max_hands: int) -> tuple[np.ndarray, np.ndarray]:
    """The state after each spot takes each card, and each spot's own state."""
    hands = [hand for hand, _ in _hands(max_hands)]
    after = [_state([*hand.cards, card]) for hand in hands for card in _CARDS]
    return _bytes(after), _bytes([k.BLACKJACK if hand.blackjack else _state(hand.cards) for hand in hands])


def _insurable(rules: Rules, up: Card) -> bool:
    return up.rank == "A" and not rules.dealer.exposes_hole(up)


def _dealt(rules: Rules, up: Card, hole: Card) -> int:
    if not is_blackjack((up, hole)):
        return _state([up, hole])
    beats = _insurable(rules, up) and not rules.house.insurable_blackjack_pushes
    return k.BEATS_BLACKJACK if beats else k.BLACKJACK


def _payoff(rules: Rules, hand: Hand, dealer: int) -> float:
    points = dealer - k.SOFT if dealer > k.BUST else dealer
    outcome = hand.outcome(points, dealer >= k.BLACKJACK, dealer == k.BLACKJACK)
    return float(hand.wager * rules.house.payoffs.rate(outcome))


def _columns(rules: Rules) -> tuple[list[tuple[Card, Card | None]], list[int]]:
    """The up card and showing hole card for each column, and where each deal's column starts.

    Before them all comes a column of nothing but standing, for a blackjack that ends the round at once.
    """
    deals: dict[str, tuple[Card, Card | None]] = {}
    starts = []
    for up, hole in _TWO_CARDS:
        exposed = rules.dealer.exposes_hole(up)
        if is_blackjack((up, hole)) and (exposed or rules.dealer.peeks_under(up)):
            starts.append(0)
            continue
        name = total_name(*total((up, hole))) if exposed else str(up.value)
        deals.setdefault(name, (up, hole if exposed else None))
        starts.append((list(deals).index(name) + 1) * k.SPOTS)
    return list(deals.values()), starts


def _questions(rules: Rules) -> Iterator[tuple[Hand, tuple[Play, ...]] | None]:
    """For each spot its hand and legal plays, or None where the hand stands by itself."""
    for hand, hands in _hands(rules.player.max_hands):
        stands = not hand.live or (rules.player.auto_stand and hand.points == 21)
        yield None if stands else (hand, hand.plays(rules.player, hands))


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
    questions = list(_questions(rules))
    keys = [each and (total(each[0].cards), each[1]) for each in questions]
    distinct = {key: each for key, each in zip(keys, questions, strict=True) if each}
    plays = [k.STAND] * k.SPOTS
    for up, hole in deals:
        entries = {
            key: entry(Situation(tuple(hand.cards), up, hole, legal, 1, hand.from_split, 1, None, None))
            for key, (hand, legal) in distinct.items()
        }
        plays += [entries.get(key, k.STAND) for key in keys]
    return plays, step_ends, step_plays
