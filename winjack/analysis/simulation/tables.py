"""The rules and a player, as the look-up tables of the kernel. Every entry is asked of the engine."""

from itertools import product
from math import floor
from typing import NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.analysis.simulation.rows import Column, Rows
from winjack.analysis.solver.states import TAUGHT
from winjack.engine import (
    DECK,
    RANKS,
    Card,
    Hand,
    Rules,
    is_blackjack,
    total,
)
from winjack.engine.declaration import refuse_unknown
from winjack.strategy.chart import Chart
from winjack.strategy.player import Player
from winjack.strategy.rows import total_name

_CARDS = tuple(map(Card, RANKS))
_TWO_CARDS = tuple(product(_CARDS, _CARDS))
# The infinite shoe is dealt in runs of this many cards, each of which counts as a shoe for the errors.
_INFINITE_RUN = 208
_INFINITE_BEHIND = 12
_NUDGE = 1 << 24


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
        size = len(DECK) * shoe.decks
        behind = floor(size * shoe.min_bottom), floor(size * shoe.max_bottom)
    return ShoeShape(size, size + max(size, k.LONGEST_ROUND), shoe.decks is None, *behind)


class Seat(NamedTuple):
    """One player under one set of rules. A deal is the dealer's up card times 13, plus her hole card."""

    hands: np.ndarray  # the rows that the kernel describes
    opening: np.ndarray  # the hand, by a column's start, plus the first card times 13, plus the second
    payoffs: np.ndarray
    weights: list[int]  # by rank
    column_of: list[int]  # by deal: the start of its column
    hidden_in: list[bool]  # by deal: whether the hole card is
    insure_at: list[int]  # by deal: from what count the player insures
    insurance: list[float]  # by deal: what that gains, for a bet of one
    dealt: list[int]  # by deal: the dealer's hand
    max_hands: int
    plays_by_count: bool
    per_card: np.ndarray  # by the number of cards unseen: what the running count is multiplied by
    count_start: int  # and what is then added
    # A band is a range of counts with one bet, and one row in the table by count.
    band_ends: np.ndarray
    band_of_zero: int
    bets: np.ndarray  # by band

    def in_lists(self) -> "Seat":
        return Seat._make(part.tolist() if isinstance(part, np.ndarray) else part for part in self)


def seat_for(rules: Rules, player: Player, chart: Chart) -> Seat:
    """`chart` is the player's, filled in."""
    refuse_unknown(rules, TAUGHT, "the simulator")
    rows, dealer, decks = Rows(rules, player, chart), rules.dealer, rules.shoe.decks
    columns, column_of = _columns(rules)
    opening = [rows.of(Hand.of(cards), column) for column in columns for cards in _TWO_CARDS]
    dealt = [rows.dealers(up, hole) for up, hole in _TWO_CARDS]
    insure_at = k.NEVER if player.insure_at is None else player.insure_at
    ends = sorted(
        {*range(-k.WIDEST_COUNT, k.WIDEST_COUNT + 2), *(count for count, _ in player.bets), k.NEVER}
    )
    return Seat(
        np.array(rows.numbers, np.intc),
        np.array(opening, np.intc),
        np.array(rows.payoffs),
        list(player.system.weights) if decks else [0] * len(RANKS),
        [column * len(_TWO_CARDS) for column in column_of],
        [not dealer.exposes_hole(up) for up, _ in _TWO_CARDS],
        [insure_at if dealer.insurable(up) else k.NEVER for up, _ in _TWO_CARDS],
        [1.0 if is_blackjack(cards) else float(-1 / rules.house.insurance_pays) for cards in _TWO_CARDS],
        dealt,
        rules.player.max_hands,
        bool(player.deviations) or player.insure_at is not None,
        _per_card(shoe_shape(rules).size, player.system.balanced),
        (0 if player.system.balanced else player.system.start(decks or 1) << k.COUNT_POINT) + _NUDGE,
        np.array(ends, np.intc),
        ends.index(1),
        np.array([float(player.bet(count)) for count in (-k.NEVER, *ends[:-1])]),
    )


def _per_card(size: int, balanced: bool) -> np.ndarray:
    """A division would be slow, so the true count is running * (52 / unseen), with 36 binary places.

    Each entry is short by less than 1, so the product is off by less than the running count, which is under
    2**24. With _NUDGE added it is too high, by under 2**25. A true count that is not whole is at least
    1 / unseen, or over 2**26, short of the next one, so rounding down still gives the right answer.
    """
    one = 1 << k.COUNT_POINT
    return np.array([len(DECK) * one // max(1, n) if balanced else one for n in range(size + 1)], np.longlong)


def _columns(rules: Rules) -> tuple[list[Column], list[int]]:
    """What the player can see of the dealer's hand, and which of those each deal is."""
    columns: dict[str, Column] = {"": None}
    numbers = []
    for up, hole in _TWO_CARDS:
        exposed = rules.dealer.exposes_hole(up)
        found = is_blackjack((up, hole)) and rules.dealer.finds_blackjack(up)
        name = "" if found else total_name(*total((up, hole))) if exposed else str(up.value)
        columns.setdefault(name, (up, hole if exposed else None))
        numbers.append(list(columns).index(name))
    return list(columns.values()), numbers
