"""How the dealer's hand ends, for many hands of the player's at once.

Every chance here is a joint one: that the player's cards come in one given order, then the dealer's
showing cards, and then the event. The order of dealing does not change a chance, so hands can be
added up without dividing, and a hand that the shoe cannot supply is simply worth nothing.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.engine.rules import DealerRules

Showing = tuple[int, ...]  # the values that the dealer shows: the up card, or both cards in rising order
BLACKJACK = (1, 10)

_LOW = 3  # a chance is the product of a part for this many lowest values and a part for the rest
_LOW_MASK = (1 << draws.BITS * _LOW) - 1
_MOST_CARDS = 64
_CACHE_FLOATS = 30_000  # two blocks of this size stay in the processor's cache
_ONE_THREAD = 250_000  # OpenBLAS starts threads for matrix products of more multiplications


@dataclass(frozen=True)
class Deal:
    """A shoe before any card of the round has left it, and the dealer's hands to be played against."""

    counts: tuple[int, ...]  # by value, the ace first
    finite: bool
    hard_stand: int
    soft_stand: int
    showings: tuple[Showing, ...]

    @property
    def lowest_stand(self) -> int:
        return min(self.hard_stand, self.soft_stand)


@lru_cache(maxsize=8)
def _ways_to_pick(counts: tuple[int, ...], finite: bool) -> tuple[Floats, Floats]:
    """The ordered ways to pick k cards of each value, and one over the ways to pick any k cards."""
    left = np.array([*counts, sum(counts)], float)[:, None] - finite * np.arange(_MOST_CARDS)
    ways = np.ones((11, _MOST_CARDS + 1))
    np.cumprod(left.clip(min=0), axis=1, out=ways[:, 1:])
    return ways[:10], np.divide(1, ways[10], out=np.zeros(_MOST_CARDS + 1), where=ways[10] > 0)


def _chances(deal: Deal, held: Ints, size: Ints) -> Floats:
    ways, per_way = _ways_to_pick(deal.counts, deal.finite)
    chances: Floats = ways.take(held + np.arange(10) * ways.shape[1]).prod(axis=-1) * per_way[size]
    return chances


@lru_cache(maxsize=128)
def _columns(showings: tuple[Showing, ...]) -> tuple[Ints, Ints, Flags, Flags]:
    """Of each showing: its first and last value's places, if the hole is hidden, if it may be a blackjack."""
    return (
        np.array([showing[0] - 1 for showing in showings]),
        np.array([showing[-1] - 1 for showing in showings]),
        np.array([len(showing) == 1 for showing in showings]),
        np.array([showing in ((1,), (10,), BLACKJACK) for showing in showings]),
    )


def _openings(deal: Deal, held: Ints, size: Ints, chances: Floats) -> tuple[Floats, Floats]:
    first, last, hidden, may_have = _columns(deal.showings)
    left = np.array(deal.counts, float) - deal.finite * held
    cards = sum(deal.counts) - deal.finite * size
    # The dealer takes two cards, whether or not both show.
    one = (chances * (cards > 1) / np.maximum(cards, 1))[..., None]
    two = one / np.maximum(cards - deal.finite, 1)[..., None]
    shown = left.take(first, axis=-1)
    if hidden.all():
        shown *= one
    else:
        shown *= np.where(hidden, one, (left.take(last, axis=-1) - deal.finite * (first == last)) * two)
    return shown, two * left[..., :1] * left[..., 9:] * may_have


def openings(deal: Deal, codes: Ints) -> tuple[Floats, Floats]:
    """By the player's cards and the showing: the chance of both, and of both with a dealer's blackjack."""
    held = draws.counts_of(codes)
    size = held.sum(axis=-1)
    return _openings(deal, held, size, _chances(deal, held, size))


def dealer_hands(hard_stand: int, soft_stand: int, showings: tuple[Showing, ...]) -> tuple[Floats, Flags]:
    """In how many orders the dealer reaches each draw from each showing, and whether it takes a card."""
    hits = DealerRules(hard_stand, soft_stand).hits
    points, soft = draws.totals()
    goes_on = np.array([[hits(total, False), hits(total, True)] for total in range(22)])[points, soft * 1]
    entries = np.zeros((draws.NOWHERE, len(showings)))
    entries[draws.find(np.array([draws.code_of(showing) for showing in showings])), range(len(showings))] = 1
    return draws.orders(entries, goes_on[:, None]), goes_on


@dataclass(frozen=True)
class _Finishes:
    """The hands that the dealer stands on, a blackjack aside, from the lowest total to the highest."""

    orders: Floats
    size: Ints
    totals: list[slice]
    halves: tuple[tuple[Ints, Ints], ...]


def _halves(codes: Ints) -> tuple[tuple[Ints, Ints], ...]:
    """The distinct low parts of the codes as counts, with each code's part; and the same for the high."""
    low, low_of = np.unique(codes & _LOW_MASK, return_inverse=True)
    high, high_of = np.unique(codes & ~_LOW_MASK, return_inverse=True)
    return (draws.counts_of(low), low_of), (draws.counts_of(high), high_of)


def _finishes(hard_stand: int, soft_stand: int, showings: tuple[Showing, ...]) -> _Finishes:
    orders, goes_on = dealer_hands(hard_stand, soft_stand, showings)
    points, _ = draws.totals()
    ends = np.flatnonzero(~goes_on & orders.any(axis=1) & (draws.code_of(BLACKJACK) != draws.CODES))
    ends = ends[np.argsort(points[ends], kind="stable")]
    bounds = np.searchsorted(points[ends], np.arange(min(hard_stand, soft_stand), 23)).tolist()
    totals = [slice(first, end) for first, end in pairwise(bounds)]
    return _Finishes(orders[ends], draws.SIZE[ends], totals, _halves(draws.CODES[ends]))


# A hint's, for one showing, are small. A whole game's can take a megabyte.
_finishes_of_one, _finishes_of_many = lru_cache(maxsize=64)(_finishes), lru_cache(maxsize=8)(_finishes)


def _part(ways: Floats, values: range, player: Ints, dealer: Ints) -> Floats:
    """The ways to pick the cards of some values, for each part of the player's with each of the dealer's."""
    product = np.ones((len(player), len(dealer)))
    for value in values:
        held = np.arange(player[:, value].max() + 1)[:, None]
        product *= ways[value].take(held + dealer[:, value], mode="clip")[player[:, value]]
    return product


def _fill_endings(deal: Deal, codes: Ints, size: Ints, ending: Floats) -> None:
    """`ending` is by the dealer's total, the player's cards (which come sorted by size) and the showing."""
    kept = _finishes_of_one if len(deal.showings) == 1 else _finishes_of_many
    finishes = kept(deal.hard_stand, deal.soft_stand, deal.showings)
    ways, per_way = _ways_to_pick(deal.counts, deal.finite)
    (my_low, low_of), (my_high, high_of) = _halves(codes)
    (their_low, their_low_of), (their_high, their_high_of) = finishes.halves
    low = _part(ways, range(_LOW), my_low, their_low).take(their_low_of, axis=1)
    high = _part(ways, range(_LOW, 10), my_high, their_high).take(their_high_of, axis=1)
    width = max(1, len(finishes.size))
    widest = max(1, *(block.stop - block.start for block in finishes.totals))
    step = max(1, min(_CACHE_FLOATS // width, _ONE_THREAD // (widest * len(deal.showings))))
    lows, highs = np.empty((2, step, len(finishes.size)))
    for first, end in pairwise([0, *(np.flatnonzero(np.diff(size)) + 1).tolist(), len(codes)]):
        weights = finishes.orders * per_way.take(finishes.size + size[first], mode="clip")[:, None]
        for row in range(first, end, step):
            rows = slice(row, min(row + step, end))
            both = low.take(low_of[rows], axis=0, out=lows[: rows.stop - row], mode="clip")
            both *= high.take(high_of[rows], axis=0, out=highs[: rows.stop - row], mode="clip")
            for total, block in enumerate(finishes.totals):
                np.matmul(both[:, block], weights[block], out=ending[total, rows])


def falling_short(deal: Deal, codes: Ints) -> tuple[Floats, Ints]:
    """The chance that the dealer busts or stands below each total, from the lowest stand to 22.

    The table is by total, row and showing. With it comes the row for each code: cards that several of
    the player's hands have in common are worked out once, and those that the shoe lacks not at all.
    """
    distinct, row_of = np.unique(codes, return_inverse=True)
    held = draws.counts_of(distinct)
    size = held.sum(axis=1)
    chances = _chances(deal, held, size)
    possible = np.flatnonzero(chances)
    possible = possible[np.argsort(size[possible], kind="stable")]
    size, chances = size[possible], chances[possible]
    table = np.zeros((23 - deal.lowest_stand, len(possible) + 1, len(deal.showings)))
    if not deal.finite:
        nothing = np.zeros(1, np.int64)
        _fill_endings(deal, nothing, nothing, table)
        np.multiply(table[:, :1].copy(), chances[:, None], out=table[:, :-1])
    elif len(possible):
        _fill_endings(deal, distinct[possible], size, table)
    # Busts are never listed: they are what is left when the other endings are taken away.
    np.subtract(*_openings(deal, held[possible], size, chances), out=table[-1, :-1])
    for total in reversed(range(len(table) - 1)):
        np.subtract(table[total + 1], table[total], out=table[total])
    rows = np.full(len(distinct), len(possible))
    rows[possible] = np.arange(len(possible))
    return table, rows[row_of]
