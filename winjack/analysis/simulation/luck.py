"""The rows of values from which `kernel.Luck` measures the luck of each card.

A row belongs to a moment at which a card is due, and has the round's value after each card that could come.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.analysis.simulation.count_luck import Readings, readings_for
from winjack.analysis.simulation.tables import PlayerTables, ShoeShape, listed
from winjack.analysis.simulation.values import Values, View, mean

_LARGEST_ENTRY = np.iinfo(np.short).max
_RANKS = k.RANK_COUNT


class LuckTables(NamedTuple):
    """Rows for cards that follow one another make a *tree*.

    Its first row is for the first card. Then comes the second card's row for each first card, the third
    card's for each first two, and so on.
    """

    finite: bool
    ranks_in_shoe: list[int]
    cards_in_shoe: list[int]
    by_rank: np.ndarray  # These rows go by ranks. They start with the tree of the up card and hole card.
    view_of: list[int]  # For each deal, this has the number of its `values.View`.
    # For each view, this has the tree of a seat's first cards, for the player and for a stand-in.
    deal_rows: np.ndarray
    insurance_row: int  # The hole card's rows for insurance start here, by the up card.
    hand_rows: np.ndarray  # For each view and hand, this has the row of the card that the hand draws.
    hands: int  # Each view has this many hands in `hand_rows`.
    # By view, this has the start of the hole card's rows, one for each kind of finished hand. The row before
    # them has 1 for each rank that the hole card can be.
    hole_rows: np.ndarray
    # By the dealer's hand, this has the start of her next card's rows, one for each kind of finished hand.
    dealer_rows: np.ndarray
    bust_bet: int  # This is the number of the side bet on her bust, or -1 if there is none.
    bust_row: int  # Its rows follow those of the finished hands, by the cards that she has drawn.
    by_card: np.ndarray  # These rows go by both ranks and suits.
    # By side bet, this has the tree of the up card and hole card. For each of its cases there follows a tree
    # of the seat's two cards.
    side_rows: np.ndarray
    readings: Readings

    def in_lists(self) -> "LuckTables":
        return LuckTables._make(listed(self))._replace(readings=Readings._make(listed(self.readings)))


class _Rows:
    """Gathers rows as 16-bit numbers, which a processor multiplies fastest and any Python adds up alike."""

    def __init__(self, width: int) -> None:
        self._width, self._count = width, 0
        self._parts = [np.zeros(0, np.short)]

    def add(self, values: np.ndarray) -> int:
        """Add the rows along the last axis, and give the number of the first."""
        units = values.reshape(-1, values.shape[-1]) * k.VALUE_UNITS
        scales = np.ceil(np.abs(units).max(axis=1) / _LARGEST_ENTRY).clip(1, _LARGEST_ENTRY)
        rows = np.zeros((len(units), self._width), np.short)
        rows[:, : units.shape[1]] = np.rint(units / scales[:, None]).clip(-_LARGEST_ENTRY, _LARGEST_ENTRY)
        rows[:, -1] = scales
        self._parts.append(rows.ravel())
        self._count += len(rows)
        return self._count - len(rows)

    def add_tree(self, levels: list[np.ndarray]) -> int:
        return self.add(np.concatenate([level.reshape(-1, level.shape[-1]) for level in levels]))

    def array(self) -> np.ndarray:
        return np.concatenate(self._parts)


def _tree(values: np.ndarray, chances: np.ndarray) -> list[np.ndarray]:
    """From the values after some cards, each with an axis, give the values after one card, two, and so on."""
    return [values] if values.ndim == 1 else [*_tree(mean(values, chances), chances), values]


def luck_tables(seat: PlayerTables, shape: ShoeShape) -> LuckTables:
    in_deck = np.isin(np.arange(_RANKS), shape.ranks)
    values, rows = Values(seat, in_deck / in_deck.sum()), _Rows(k.RANK_ROW)
    view_by_deal = [values.view(deal) for deal in range(k.TWO_RANKS)]
    views = {view: number for number, view in enumerate(dict.fromkeys(view_by_deal))}
    view_of = [views[view] for view in view_by_deal]

    def deal_trees(stand_in: bool) -> list[list[np.ndarray]]:
        ups = (view_by_deal.index(view) // _RANKS for view in views)
        dealt = (_after_deal(seat, values, view, up, stand_in) for view, up in zip(views, ups, strict=True))
        # Earlier cards go by their values alone, which makes Switch's trees less than half the size.
        return [
            [level[(slice(k.CARD_VALUES),) * (level.ndim - 1)] for level in _tree(each, values.chances)]
            for each in dealt
        ]

    own = deal_trees(False)
    before_deal = mean(np.array([tree[0] for tree in own]), values.chances)
    rows.add_tree(_tree(before_deal[view_of].reshape(_RANKS, _RANKS), values.chances))
    deal_rows = stand_ins = list(map(rows.add_tree, own))
    if seat.basic_opening and not seat.bets.all():
        stand_ins = list(map(rows.add_tree, deal_trees(True)))

    hand_rows = np.zeros((len(views), len(seat.hands) // k.ROW + 1), np.intc)
    if values.draws:
        for row, (view, hand) in enumerate(values.draws, rows.add(np.array([*values.draws.values()]))):
            hand_rows[views[view], hand // k.ROW] = row

    hole_rows = []
    for view in views:
        rows.add(np.array(view.dealers, bool) / k.VALUE_UNITS)
        hole_rows.append(rows.add(values.finished_by_rank(view.dealers)))

    side_bets = [_SideBet.of(seat, bet) for bet in range(len(seat.side_layout) // 3)]
    bust_bet = next((number for number, bet in enumerate(side_bets) if bet.sees == k.SEES_BUST), -1)
    bust = values.bust_bet(side_bets[bust_bet].gains[0, 0]) if bust_bet >= 0 else {}
    dealer_rows = np.zeros(hand_rows.shape[1], np.intc)
    for dealer, after in values.dealers_draws.items():
        dealer_rows[dealer // k.ROW] = rows.add(values.finished_by_rank(after))
        if bust:
            by_cards_drawn = np.array([bust[each] for each in after]).T
            rows.add(np.vstack([by_cards_drawn[1:], by_cards_drawn[-1]]))

    insurance_row = rows.add(np.reshape(seat.insurance, (_RANKS, _RANKS)))
    by_card, decks = _Rows(k.CARD_ROW), shape.decks or 1
    side_rows = [_add_side_bet(by_card, seat, values, bet, bust) for bet in side_bets]
    deck = [rank + suit * k.SUIT for rank in shape.ranks for suit in range(k.SUIT_COUNT)]
    weights = seat.counting.weights[deck].tolist() * decks
    return LuckTables(
        finite=bool(shape.decks),
        ranks_in_shoe=(in_deck * k.SUIT_COUNT * decks).tolist(),
        cards_in_shoe=(np.tile(in_deck, k.SUIT_COUNT) * decks).tolist(),
        by_rank=rows.array(),
        view_of=view_of,
        deal_rows=np.array([deal_rows, stand_ins], np.intc).T.ravel(),
        insurance_row=insurance_row,
        hand_rows=hand_rows.ravel(),
        hands=hand_rows.shape[1],
        hole_rows=np.array(hole_rows, np.intc),
        dealer_rows=dealer_rows,
        bust_bet=bust_bet,
        bust_row=len(values.payoffs),
        by_card=by_card.array(),
        side_rows=np.array(side_rows, np.intc),
        readings=readings_for(weights, seat.counting.first_running, shape.size - shape.most_behind - 1),
    )


def _after_deal(seat: PlayerTables, values: Values, view: View, up: int, stand_in: bool) -> np.ndarray:
    """A seat's value by its two cards, or under Switch, the mean of two seats' by their four."""
    column, early = (
        view.column + stand_in * seat.basic_opening,
        up * k.TWO_RANKS + stand_in * seat.basic_early,
    )

    def by_two_cards(table: np.ndarray, start: int) -> np.ndarray:
        return table[start : start + k.TWO_RANKS].reshape(_RANKS, _RANKS)

    def worth(hands: np.ndarray) -> np.ndarray:
        return np.reshape([values.worth(view, hand) for hand in hands.ravel().tolist()], hands.shape)

    given_up = np.vectorize(values.at_count_of_zero)(by_two_cards(seat.early, early))
    kept = np.where(given_up, worth(given_up), worth(by_two_cards(seat.opening, column)))
    if not seat.switches:
        return kept
    switched = worth(by_two_cards(seat.opening, column + k.TWO_RANKS))
    points, new_points = by_two_cards(seat.points, column), by_two_cards(seat.points, column + k.TWO_RANKS)
    a, b, c, d = np.ix_(*[range(_RANKS)] * 4)  # One seat is dealt a and b, and the other c and d.
    swaps = new_points[a, d] + new_points[c, b] > points[a, b] + points[c, d]
    swaps &= given_up[a, b] + given_up[c, d] == 0
    return np.where(swaps, switched[a, d] + switched[c, b], kept[a, b] + kept[c, d]) / 2


class _SideBet(NamedTuple):
    sees: int
    gains: np.ndarray  # These go by the seat's first card, its second, and the case.

    @classmethod
    def of(cls, seat: PlayerTables, bet: int) -> "_SideBet":
        sees, cases, start = seat.side_layout[3 * bet : 3 * bet + 3].tolist()
        gains = seat.side_gains[start : start + k.DECK_SIZE**2 * cases]
        return cls(sees, gains.reshape(k.DECK_SIZE, k.DECK_SIZE, cases))


def _add_side_bet(
    rows: _Rows, seat: PlayerTables, values: Values, bet: _SideBet, bust: dict[int, np.ndarray]
) -> int:
    chances = np.tile(values.chances, k.SUIT_COUNT) / k.SUIT_COUNT
    trees = [_tree(gains, chances) for gains in np.moveaxis(bet.gains, -1, 0)]
    by_case = [float(mean(tree[0], chances)) for tree in trees]

    def after_dealers_cards(up: int, hole: int) -> float:
        dealer = seat.dealt[up % _RANKS * _RANKS + hole % _RANKS]
        if bet.sees == k.SEES_BUST:
            return float(bust[dealer][0])
        if bet.sees == k.SEES_BLACKJACK:
            return by_case[bool(values.dealers_ends(dealer)[: k.BLACKJACKS].any())]
        return by_case[up if bet.sees == k.SEES_UP else 0]

    dealt = np.array([after_dealers_cards(*cards) for cards in product(range(k.DECK_SIZE), repeat=2)])
    start = rows.add_tree(_tree(dealt.reshape(k.DECK_SIZE, -1), chances))
    for tree in trees:
        rows.add_tree(tree)
    return start
