"""Every set of cards that can be drawn without passing 21, as arrays.

A *draw* is a multiset of card values (the ace is 1), known by its place in these arrays. They are
sorted by pips, so the draws that fit on a hand of any total are the first `END[21 - total]`.
A *code* packs a multiset's ten counts into one integer, so adding codes puts cards together.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

BITS = 6
VALUES = np.arange(1, 11, dtype=np.int64)
_SHIFTS = BITS * (VALUES - 1)
UNIT = 1 << _SHIFTS


def code_of(values: Iterable[int]) -> Ints:
    """The code of some cards. It is an array, since an int would overflow NumPy's 32-bit default."""
    return np.array(sum(1 << BITS * (value - 1) for value in values), np.int64)


def multiples(code: Ints, first: int, end: int) -> Ints:
    return code * np.arange(first, end, dtype=np.int64)


def counts_of(codes: Ints) -> Ints:
    """How many cards of each value the codes hold, along a new last axis."""
    return (codes[..., None] >> _SHIFTS) & ((1 << BITS) - 1)


def size_of(codes: Ints) -> Ints:
    """How many cards the codes hold. That is the sum of their digits, which is found by casting out 63s."""
    return codes % ((1 << BITS) - 1)


def _all_codes() -> Ints:
    codes, pips = np.zeros(1, np.int64), np.zeros(1, np.int64)
    for value in range(1, 11):
        times = np.arange(21 // value + 1)[:, None]
        fits = pips + times * value <= 21
        codes, pips = (codes + times * UNIT[value - 1])[fits], (pips + times * value)[fits]
    return codes[np.lexsort((counts_of(codes)[:, 0] > 0, pips))]


CODES = _all_codes()
COUNTS = counts_of(CODES)
PIPS: Ints = COUNTS @ VALUES
SIZE: Ints = COUNTS.sum(axis=1)
NO_SUCH_DRAW = len(CODES)
COUNT_UP_TO_PIPS: list[int] = np.searchsorted(PIPS, np.arange(22), side="right").tolist()
BY_PIPS = [slice(first, end) for first, end in zip([0, *COUNT_UP_TO_PIPS], COUNT_UP_TO_PIPS, strict=False)]
_BY_CODE = np.argsort(CODES)
_SORTED = CODES[_BY_CODE]


def find(codes: Ints) -> Ints:
    """The draws that have these codes, or NOWHERE."""
    places = _BY_CODE.take(_SORTED.searchsorted(codes), mode="clip")
    return np.where(CODES[places] == codes, places, NO_SUCH_DRAW)


# For each card value and each draw, these give the draw with one more such card, and with one fewer.
WITH_ONE_MORE = find(CODES + UNIT[:, None])
WITH_ONE_FEWER = find(CODES - UNIT[:, None])
LOWEST = (COUNTS > 0).argmax(axis=1)
WITHOUT_LOWEST = WITH_ONE_FEWER[LOWEST, np.arange(NO_SUCH_DRAW)]


class DrawSet:
    """Some of the draws that have at most `room` pips, each known by its place among them.

    The place after the last stands for a bust, and for any draw that is left out.
    """

    def __init__(self, numbers: Ints, room: int) -> None:
        self.numbers, self.codes = numbers, CODES[numbers]
        places = np.full(NO_SUCH_DRAW + 1, len(numbers))
        places[numbers] = np.arange(len(numbers))
        self.with_one_more: Ints = places[WITH_ONE_MORE[:, numbers]]
        ends = numbers.searchsorted(COUNT_UP_TO_PIPS).tolist()
        # From the most pips down, these are the draws of so many pips and those that one more card leads to.
        self.levels = [
            (slice(first, end), self.with_one_more[: room - pips, first:end].copy())
            for pips, (first, end) in enumerate(pairwise([0, *ends]))
            if first < end
        ][::-1]


@cache
def all_up_to(room: int) -> DrawSet:
    """Every draw that fits. Each has the same place here as among all the draws."""
    return DrawSet(np.arange(COUNT_UP_TO_PIPS[room]), room)


def orders(entries: Floats, goes_on: Flags) -> Floats:
    """In how many orders each draw comes about, from these entries, by a hand that draws where `goes_on`."""
    # The orders of a draw are the sum, over its last card, of the orders of the rest, if that went on.
    end = len(entries)
    reached = entries.copy()
    leaving = np.zeros((end + 1, *entries.shape[1:]))
    for pips, level in enumerate(BY_PIPS[: COUNT_UP_TO_PIPS.index(end) + 1]):
        reached[level] += leaving.take(WITH_ONE_FEWER[:pips, level], axis=0, mode="clip").sum(axis=0)
        leaving[level] = reached[level] * goes_on[level]
    return reached
