"""Every hand that a deck can deal, with the chance of each next card and of each ending of the dealer's.

A hand is a set of card values, known by its column in these arrays. The last ten columns are the busts, from
22 to 31. All chances are for a dealer who has peeked and found no blackjack.

Arrays have these axes, or the last few of them: how the hand was played (PLAIN, SPLIT or DOUBLED), the
dealer's ending, her up card, and the hand.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise, starmap
from math import factorial
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from winjack.analysis.arcade.build import Deck
from winjack.analysis.arcade.scoring import Facts
from winjack.analysis.solver import draws
from winjack.analysis.solver.dealer import DealSetup, bust_or_below, chance_of, openings
from winjack.analysis.solver.draws import Floats, Ints
from winjack.engine import BUST

T = TypeVar("T")
PLAIN, SPLIT, DOUBLED = range(3)
_UP_CARDS = tuple((value,) for value in range(1, 11))
# In a quick table, a hand that is rarer than this may be replaced by another of its total and length.
_RARE = 4e-4
_FACTORIALS = np.array([float(factorial(number)) for number in range(22)])
_ORDERS = _FACTORIALS[draws.SIZE] / _FACTORIALS[draws.COUNTS].prod(axis=1)
_SOFT = (draws.COUNTS[:, 0] > 0) & (draws.PIPS <= 11)
_LIKENESS = (draws.PIPS * 2 + _SOFT) * 22 + draws.SIZE
_BY_LIKENESS = np.argsort(_LIKENESS, kind="stable")


def _share(part: Floats, whole: Floats) -> Floats:
    shares: Floats = np.divide(part, whole, out=np.zeros_like(part), where=whole > 0)
    return shares


def _stand_ins(setup: DealSetup, quick: bool) -> Ints:
    """For each of the solver's draws, the draw that stands for it, which is usually itself.

    Rare draws of one total and length are gathered into small batches. Each batch is represented by the draw
    in the middle of its chance, so that a kind of hand is picked about as often as it comes.
    """
    chances = chance_of(setup, draws.CODES) * _ORDERS
    stand_ins = np.arange(len(chances))
    rare = _BY_LIKENESS[(chances[_BY_LIKENESS] <= (_RARE if quick else 0)) & (draws.SIZE[_BY_LIKENESS] > 3)]
    after = np.cumsum(chances[rare])
    before = np.append(0, after)[:-1]
    _, first, batch = np.unique(
        _LIKENESS[rare] * 10**6 + before // _RARE, return_index=True, return_inverse=True
    )
    last = np.append(first[1:], len(rare))[: len(first)] - 1
    middle = np.searchsorted(after, (before[first] + after[last]) / 2).clip(first, last)
    stand_ins[rare] = rare[middle][batch]
    return stand_ins


class Group(NamedTuple):
    """Some neighbouring hands, with their parts of `after` and `draw`."""

    columns: slice
    after: Ints
    draw: Floats


class Hands:
    def __init__(self, deck: Deck, quick: bool) -> None:
        self.deck = deck
        setup = DealSetup(deck.counts, True, deck.hard_stand, deck.soft_stand, _UP_CARDS)
        kept, self._column_of_draw = np.unique(_stand_ins(setup, quick), return_inverse=True)
        live, codes, pips = len(kept), draws.CODES[kept], draws.PIPS[kept]
        self.live = live  # The number of hands that are not bust.
        self.size: Ints = np.pad(draws.SIZE[kept], (0, 10))
        self.points: Ints = np.append(pips + 10 * _SOFT[kept], np.arange(BUST, BUST + 10))

        more = draws.WITH_ONE_MORE[:, kept]
        bust_columns = live + pips + draws.VALUES[:, None] - BUST
        # The hand after each card value, by value and hand.
        self.after: Ints = np.where(
            more == draws.NO_SUCH_DRAW, bust_columns, self._column_of_draw.take(more, mode="clip")
        )
        self.draw = self._draw_chances(draws.COUNTS[kept].T)
        # A hit always leads to more pips, so hands can be solved in groups of equal pips, from the highest.
        bounds = pairwise(np.searchsorted(pips, np.arange(2, 22)).tolist())
        self.groups = [
            Group(columns, self.after[:, columns].copy(), self.draw[..., columns])
            for columns in starmap(slice, bounds)
        ]

        below, rows = bust_or_below(setup, codes)
        below = below[:, rows].transpose(0, 2, 1)
        self.dealer_totals: Ints = np.arange(setup.lowest_stand, BUST + 1)
        endings = np.concatenate([np.diff(below, axis=0), below[:1]]).clip(min=0)
        endings = _share(endings, endings.sum(axis=0))
        # A bust hand has lost whatever she does, but it may have a split hand beside it that has not.
        self.endings: Floats = np.concatenate([endings, endings[..., :1].repeat(10, axis=-1)], axis=-1)

        self.twos: Ints = np.flatnonzero(self.size == 2)
        self.pairs: Ints = self._column_of_draw[draws.find(2 * draws.UNIT)]
        # A split hand with its second card, by that card's value and the pair's.
        self.halves: Ints = self.after[:, self._column_of_draw[draws.find(draws.UNIT)]]
        dealt, blackjacks = (each.T * _ORDERS[kept[self.twos]] for each in openings(setup, codes[self.twos]))
        self.dealt: Floats = dealt - blackjacks  # The chance of each deal, by up card and `twos`.
        self.both_blackjack = float(blackjacks[:, self.points[self.twos] == 21].sum())
        self.dealer_blackjack = float(blackjacks.sum()) - self.both_blackjack

        played = np.arange(3).reshape(3, 1, 1, 1)
        # Every fact fits in a byte, and the tables that follow from these take their type.
        self.facts = Facts(
            np.pad(draws.COUNTS[kept].T, ((0, 0), (0, 10))).astype(np.int8),
            self.points.astype(np.int8),
            doubled=played == DOUBLED,
            split=played == SPLIT,
            up=draws.VALUES[:, None],
            dealer=self.dealer_totals.astype(np.int8)[:, None, None],
        )

    def _draw_chances(self, held: Ints) -> Floats:
        """The chance of each next card, by up card, card value and hand.

        Suppose that n cards are unseen, k of which would give the dealer a blackjack. Her hole card is one
        of the other n - k, so each of those is in the deck with a chance of 1 - 1 / (n - k), and each of the
        k is there for certain.
        """
        left = (np.array(self.deck.counts)[:, None] - held - np.eye(10)[:, :, None]).clip(min=0)
        may_be_hole = np.ones((10, 10, 1))
        may_be_hole[0, 9] = may_be_hole[9, 0] = 0
        candidates = left * may_be_hole
        in_deck = left - _share(candidates, candidates.sum(axis=1, keepdims=True))
        return _share(in_deck, in_deck.sum(axis=1, keepdims=True))

    def column(self, values: tuple[int, ...]) -> int:
        """The column of the hand that has these card values."""
        if sum(values) > 21:
            return self.live + sum(values) - BUST
        return int(self._column_of_draw[draws.find(draws.code_of(values))])


# These take about 7 MB for each deck. Only the deck in play is asked for, with and without a boss's changes.
@lru_cache(maxsize=2)
def every_hand(deck: Deck) -> Hands:
    return Hands(deck, quick=False)


# These take about 4 MB for each deck. A shop tries many decks, but seldom comes back to an old one.
@lru_cache(maxsize=4)
def common_hands(deck: Deck) -> Hands:
    """About a third as many hands, which is enough for an estimate."""
    return Hands(deck, quick=True)


def kept_with_hands(work_out: Callable[[Hands], T]) -> Callable[[Hands], T]:
    """Cache a function of some hands for as long as they last. `lru_cache` would keep them alive."""
    answers = WeakKeyDictionary[Hands, T]()

    def answer(hands: Hands) -> T:
        if hands not in answers:
            answers[hands] = work_out(hands)
        return answers[hands]

    return answer
