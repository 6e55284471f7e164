"""How the dealer's hand ends, for many hands of the player's at once.

Every chance here is a joint one: that the player's cards come in one given order, then the dealer's
face-up cards, and then the event. The order of dealing does not change a chance, so hands can be
added up without dividing, and a hand that the shoe cannot supply is simply worth nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.states import POINTS, SOFT, states_after
from winjack.engine.rules import DealerRules

# The values that the dealer shows: the up card, or both cards in rising order. But where it matters that an
# ace is in the hole and not up, it comes last.
FaceUp = tuple[int, ...]
BLACKJACK = (1, 10)

# A chance is a product over the ten values. Few sets of the lowest three differ, and few of the rest, so
# each of those two products is worked out once and looked up.
_LOW = 3
_LOW_MASK = (1 << draws.BITS * _LOW) - 1
_MOST_CARDS = 64
_WAYS_ROWS = np.arange(10) * (_MOST_CARDS + 1)  # Each value's row starts here in the table of ways to pick.
_CACHE_FLOATS = 30_000  # Two blocks of this size stay in the processor's cache.
_NO_CARD_ABOVE_SIX = 1 << draws.BITS * 6  # Such hands have the codes below this.
_ROWS_AT_ONCE = 1500  # Arrays for this many rows are small enough for their memory to be used again.
_ONE_THREAD = 250_000  # OpenBLAS starts threads for a matrix product with more multiplications than this.


class DealSetup(NamedTuple):
    """A shoe before any card of the round has left it, and the dealer's hands to be played against."""

    counts: tuple[int, ...]  # The number of cards of each value, with the ace first.
    finite: bool
    hard_stand: int
    soft_stand: int
    face_ups: tuple[FaceUp, ...]
    on_22: bool = False  # Whether a bust with exactly 22 is an ending of its own.

    @property
    def lowest_stand(self) -> int:
        return min(self.hard_stand, self.soft_stand)


def ways_to_pick(counts: Floats, finite: bool) -> tuple[Floats, Floats]:
    """The ordered ways to pick k cards of each value, and one over the ways to pick any k cards.

    `counts` is by value, with their sum last, and then perhaps by shoe. The last axis of the answers is k.
    """
    ways = np.ones((*counts.shape, _MOST_CARDS + 1))
    np.maximum(counts[..., None] - finite * np.arange(_MOST_CARDS), 0).cumprod(axis=-1, out=ways[..., 1:])
    return ways[:10], np.divide(1, ways[10], out=np.zeros(ways.shape[1:]), where=ways[10] > 0)


@lru_cache(maxsize=8)
def _ways_to_pick(counts: tuple[int, ...], finite: bool) -> tuple[Floats, Floats]:
    return ways_to_pick(np.array([*counts, sum(counts)], float), finite)


def _chances(setup: DealSetup, held: Ints, size: Ints) -> Floats:
    """The chance of drawing these cards in one given order.

    It is the number of ways to pick the cards of each value, over the number of ways to pick any cards.
    """
    ways, per_way = _ways_to_pick(setup.counts, setup.finite)
    chances: Floats = ways.take(held + _WAYS_ROWS).prod(axis=-1) * per_way[size]
    return chances


@lru_cache(maxsize=128)
def _face_up_arrays(face_ups: tuple[FaceUp, ...]) -> tuple[Ints, Ints, Flags | None, Flags]:
    """Four arrays that describe the face-ups.

    They hold the index of the first value and of the last, whether the hole card is hidden, and whether the
    dealer may have a blackjack. The third is None if every hole card is hidden.
    """
    hidden = np.array([len(face_up) == 1 for face_up in face_ups])
    return (
        np.array([face_up[0] - 1 for face_up in face_ups]),
        np.array([face_up[-1] - 1 for face_up in face_ups]),
        None if hidden.all() else hidden,
        np.array([face_up in ((1,), (10,), BLACKJACK) for face_up in face_ups]),
    )


@lru_cache(maxsize=256)
def _per_next_cards(cards: int, finite: bool) -> Floats:
    """One over the ways to pick the next card, and the next two, by how many cards are gone."""
    left = cards - finite * np.arange(_MOST_CARDS + 1)
    # The dealer takes two cards, whether or not both show.
    one = (left > 1) / np.maximum(left, 1)
    return np.array([one, one / np.maximum(left - finite, 1)])


def _openings(setup: DealSetup, held: Ints, size: Ints, chances: Floats) -> tuple[Floats, Floats]:
    first, last, hidden, may_have = _face_up_arrays(setup.face_ups)
    left = np.array(setup.counts, float) - (held if setup.finite else np.zeros_like(held))
    one, two = (
        _per_next_cards(sum(setup.counts), setup.finite).take(size[..., None], axis=1) * chances[..., None]
    )
    shown = left.take(first, axis=-1)
    if hidden is None:
        shown *= one
    else:
        shown *= np.where(hidden, one, (left.take(last, axis=-1) - setup.finite * (first == last)) * two)
    return shown, two * left[..., :1] * left[..., 9:] * may_have


def openings(setup: DealSetup, codes: Ints) -> tuple[Floats, Floats]:
    """The chance of the player's cards with each face-up, and of those with a dealer's blackjack too."""
    held, size = draws.counts_of(codes), draws.size_of(codes)
    return _openings(setup, held, size, _chances(setup, held, size))


def chance_of(setup: DealSetup, codes: Ints) -> Floats:
    return _chances(setup, draws.counts_of(codes), draws.size_of(codes))


def dealer_hands(hard_stand: int, soft_stand: int, face_ups: tuple[FaceUp, ...]) -> tuple[Floats, Flags]:
    """In how many orders the dealer reaches each draw from each face-up, and whether it is hit."""
    hits = DealerRules(hard_stand, soft_stand).hits
    states = states_after()[:-1]
    points, soft = POINTS[states], SOFT[states]
    goes_on = np.array([[hits(total, False), hits(total, True)] for total in range(22)])[
        points, soft.astype(int)
    ]
    entries = np.zeros((draws.NO_SUCH_DRAW, len(face_ups)))
    entries[draws.find(np.array([draws.code_of(face_up) for face_up in face_ups])), range(len(face_ups))] = 1
    return draws.orders(entries, goes_on[:, None]), goes_on


@dataclass(frozen=True)
class _Finishes:
    """The hands that the dealer stands on, a blackjack aside, from the lowest total to the highest."""

    codes: Ints
    size: Ints
    bounds: list[int]  # The hands of each total start here.
    # Each block is some hands of one total, with the number of orders in which each comes about, by face-up.
    # A lone face-up has one block for all, with None for its total and a column for each.
    blocks: list[tuple[int | None, slice, Floats]]
    low_and_high: tuple[tuple[Ints, Ints], ...]


def _low_and_high(codes: Ints) -> tuple[tuple[Ints, Ints], ...]:
    """For the low cards and then the high: the distinct sets in these codes, and each code's set."""
    low, low_of = np.unique(codes & _LOW_MASK, return_inverse=True)
    high, high_of = np.unique(codes & ~_LOW_MASK, return_inverse=True)
    return (draws.counts_of(low), low_of), (draws.counts_of(high), high_of)


def _finishes(hard_stand: int, soft_stand: int, face_ups: tuple[FaceUp, ...], on_22: bool) -> _Finishes:
    orders, goes_on = dealer_hands(hard_stand, soft_stand, face_ups)
    points, reached = POINTS[states_after()], orders.any(axis=1)
    ends = np.flatnonzero(~goes_on & reached & (draws.code_of(BLACKJACK) != draws.CODES))
    ends = ends[np.lexsort((draws.CODES[ends], points[ends]))]
    bounds = np.searchsorted(points[ends], np.arange(min(hard_stand, soft_stand), 23)).tolist()
    codes, ways = draws.CODES[ends], orders[ends]
    if on_22:
        # No draw has 22 pips, so each is made from a hand that hits and the one value that takes it there.
        before = np.flatnonzero(goes_on & reached & (draws.PIPS >= 12))
        busts, bust_of = np.unique(
            draws.CODES[before] + draws.UNIT[21 - draws.PIPS[before]], return_inverse=True
        )
        codes, ways = np.append(codes, busts), np.pad(ways, ((0, len(busts)), (0, 0)))
        np.add.at(ways, len(ends) + bust_of, orders[before])
        bounds.append(len(codes))
    blocks: list[tuple[int | None, slice, Floats]] = []
    if len(face_ups) == 1:
        blocks = [(None, slice(None), ways * np.eye(len(bounds) - 1).repeat(np.diff(bounds), axis=0))]
    else:
        # Most hands have only low cards, so they need no columns for the high face-ups, which come last.
        for total, (first, end) in enumerate(pairwise(bounds)):
            middle = first + int(codes[first:end].searchsorted(_NO_CARD_ABOVE_SIX))
            for block in (slice(first, middle), slice(middle, end)):
                if len(used := np.flatnonzero(ways[block].any(axis=0))):
                    blocks.append((total, block, ways[block, : used[-1] + 1]))
    return _Finishes(codes, draws.size_of(codes), bounds, blocks, _low_and_high(codes))


# The tables for a Hint, which has one face-up, are small. Those for a whole game can take a megabyte.
_finishes_for_one_face_up, _finishes_for_many_face_ups = (
    lru_cache(maxsize=64)(_finishes),
    lru_cache(maxsize=8)(_finishes),
)


def _finishes_for(setup: DealSetup) -> _Finishes:
    cached = _finishes_for_one_face_up if len(setup.face_ups) == 1 else _finishes_for_many_face_ups
    return cached(setup.hard_stand, setup.soft_stand, setup.face_ups, setup.on_22)


class _Rows(NamedTuple):
    """The distinct sets of cards among some of the player's, by size and then by their lowest total."""

    size: Ints
    lowest: Ints  # The first of the dealer's totals that is wanted for the row.
    low_and_high: tuple[tuple[Ints, Ints], ...]
    row_of: Ints  # The row for each of the codes that were given.


@lru_cache(maxsize=32)
def _rows_for(codes: bytes, lowest: bytes) -> _Rows:
    """No shoe changes this sorting, so it is cached. The arrays come as bytes, which can be hashed."""
    distinct, row_of = np.unique(np.frombuffer(codes, np.int64), return_inverse=True)
    wanted = np.full(len(distinct), _MOST_CARDS if lowest else 0)
    if lowest:
        np.minimum.at(wanted, row_of, np.frombuffer(lowest, np.int64))
    (low, low_of), (high, high_of) = _low_and_high(distinct)
    size = draws.size_of(distinct)
    # NumPy sorts 16-bit numbers by their digits, which is several times as quick.
    order = (size * _MOST_CARDS + wanted).astype(np.int16).argsort(kind="stable")
    places = np.empty_like(order)
    places[order] = np.arange(len(order))
    return _Rows(size[order], wanted[order], ((low, low_of[order]), (high, high_of[order])), places[row_of])


def _ways_for_values(ways: Floats, values: slice, player: Ints, dealer: Ints) -> Floats:
    """The ways to pick the cards of some values, for each set of the player's with each of the dealer's.

    `ways` has the values' rows end to end. It may have a further axis for shoes, which the answer then has.
    """
    mine, theirs = player.T[values], dealer.T[values] + _WAYS_ROWS[values, None]
    # This is by value, then by how many cards of that value the player holds, then by the dealer's set.
    each = ways.take(theirs[:, None] + np.arange(mine.max() + 1)[:, None], axis=0, mode="clip")
    product: Floats = each[0].take(mine[0], axis=0)
    for by_number, held in zip(each[1:], mine[1:], strict=True):
        product *= by_number.take(held, axis=0)
    return product


def _fill_endings(
    setup: DealSetup, finishes: _Finishes, rows: _Rows, common: Ints, chosen: Ints, ending: Floats
) -> None:
    """Write the chance of each total that the dealer stands on into `ending`, for the `chosen` rows.

    That array is by the dealer's total, the chosen row and the face-up. Every row also holds `common`.
    """
    ways, per_way = _ways_to_pick(setup.counts, setup.finite)
    (my_low, low_of), (my_high, high_of) = rows.low_and_high
    (their_low, their_low_of), (their_high, their_high_of) = finishes.low_and_high
    all_low = _ways_for_values(ways.ravel(), slice(_LOW), my_low + common, their_low)
    all_high = _ways_for_values(ways.ravel(), slice(_LOW, None), my_high + common, their_high)
    low_of, high_of, lowest = low_of[chosen], high_of[chosen], rows.lowest[chosen]
    size = rows.size[chosen] + common.sum()
    starts = size.searchsorted(np.arange(size[0], size[-1] + 2)).tolist()
    per_order = per_way.take(np.arange(size[0], size[-1] + 1)[:, None] + finishes.size, mode="clip")
    # The blocks are taken one at a time where there are many face-ups, since the tables of low and high
    # cards would take 15 MB for all of them. Their memory is used again, because fresh memory is slow.
    widest = max([1, *(len(orders) for *_, orders in finishes.blocks)])
    step = max(1, min(_CACHE_FLOATS, _ONE_THREAD // max(len(ending), ending.shape[2])) // widest)
    step = min(step, len(chosen))
    memory = np.empty((len(all_low) + len(all_high) + 2 * step) * widest)
    for total, block, orders in finishes.blocks:
        tables = memory[: len(memory) // widest * len(orders)].reshape(len(memory) // widest, -1)
        lows, highs = tables[:step], tables[step : 2 * step]
        low = all_low.take(their_low_of[block], axis=1, out=tables[2 * step : -len(all_high)], mode="clip")
        high = all_high.take(their_high_of[block], axis=1, out=tables[-len(all_high) :], mode="clip")
        out = ending[: orders.shape[1], :, 0].T if total is None else ending[total, :, : orders.shape[1]]
        for (first, end), per_hand in zip(pairwise(starts), per_order[:, block, None], strict=True):
            end = end if total is None else first + int(lowest[first:end].searchsorted(total, side="right"))
            weights = per_hand * orders
            for row in range(first, end, step):
                some = slice(row, min(row + step, end))
                both = low.take(low_of[some], axis=0, out=lows[: some.stop - row], mode="clip")
                both *= high.take(high_of[some], axis=0, out=highs[: some.stop - row], mode="clip")
                out[some] += both.dot(weights)


def weighted_endings(
    setup: DealSetup, codes: Ints, lowest: Ints | None, weights_of: Callable[[Ints], Floats], more: int
) -> tuple[Floats, Ints]:
    """The chances of the totals that the dealer stands on, with each of her hands given several weights.

    The setup has one face-up and a finite shoe. `weights_of` is given the codes of her hands. Each chance is
    divided by the ways to pick `more` further cards. The table is by total, row and weight, and has a spare
    total at its end. The rest is as for `bust_or_below`.
    """
    alone, rows = (
        _finishes_for(setup),
        _rows_for(codes.tobytes(), b"" if lowest is None else lowest.tobytes()),
    )
    weights = alone.blocks[0][2].sum(axis=1, keepdims=True) * weights_of(alone.codes)
    by_total = enumerate(starmap(slice, pairwise(alone.bounds)))
    finishes = replace(
        alone,
        size=alone.size + more,
        blocks=[(total, block, weights[block]) for total, block in by_total if block.start < block.stop],
    )
    table = np.zeros((len(alone.bounds), len(rows.size), weights.shape[1]))
    _fill_endings(setup, finishes, rows, np.zeros(10, np.int64), np.arange(len(rows.size)), table)
    return table, rows.row_of


def take_away_endings(table: Floats) -> Floats:
    """Turn the chance of each total, and last that of no blackjack, into that of a bust or a lower total.

    Busts are never listed: they are what is left when the other endings are taken away.
    """
    for total in reversed(range(len(table) - 1)):
        np.subtract(table[total + 1], table[total], out=table[total])
    return table


def bust_or_below(setup: DealSetup, codes: Ints, lowest: Ints | None = None) -> tuple[Floats, Ints]:
    """The chance that the dealer busts or stands below each total, from the lowest stand to 22.

    With `on_22`, a bust means 23 or more, and one more total includes a dealer's 22.

    The table is by total, row and face-up. With it comes the row for each code: cards that several of
    the player's hands have in common are worked out once, and those that the shoe lacks not at all.
    Every code must hold the cards of the first. `lowest` may give, for each code, the first place along
    the table's totals that will be read. The places before it are then left wrong, which saves work.
    """
    rows = _rows_for((codes - codes[0]).tobytes(), b"" if lowest is None else lowest.tobytes())
    common = draws.counts_of(codes[0])
    (low, low_of), (high, high_of) = rows.low_and_high
    low, high, size = (low + common)[:, :_LOW], (high + common)[:, _LOW:], rows.size + common.sum()
    ways, per_way = _ways_to_pick(setup.counts, setup.finite)
    chances = ways.take(low + _WAYS_ROWS[:_LOW]).prod(axis=1)[low_of] * per_way[size]
    chances *= ways.take(high + _WAYS_ROWS[_LOW:]).prod(axis=1)[high_of]
    (possible,) = chances.nonzero()
    row_of = rows.row_of
    if len(possible) < len(size):
        places = np.full(len(size), len(possible))
        places[possible] = np.arange(len(possible))
        low_of, high_of, size, chances = (each[possible] for each in (low_of, high_of, size, chances))
        row_of = places[row_of]
    table = np.zeros((23 + setup.on_22 - setup.lowest_stand, len(possible) + 1, len(setup.face_ups)))
    if not setup.finite:
        nothing = np.zeros(1, np.int64)
        _fill_endings(
            setup, _finishes_for(setup), _rows_for(nothing.tobytes(), b""), 0 * common, nothing, table
        )
        np.multiply(table[:, :1].copy(), chances[:, None], out=table[:, :-1])
    elif len(possible):
        _fill_endings(setup, _finishes_for(setup), rows, common, possible, table)
    for first in range(0, len(possible), _ROWS_AT_ONCE):
        some = slice(first, min(first + _ROWS_AT_ONCE, len(possible)))
        held = np.concatenate((low.take(low_of[some], axis=0), high.take(high_of[some], axis=0)), axis=1)
        np.subtract(*_openings(setup, held, size[some], chances[some]), out=table[-1, some])
    return take_away_endings(table), row_of


class Shoes:
    """`openings` and `bust_or_below` for one face-up and many finite shoes, which lie along the last axis."""

    def __init__(self, setup: DealSetup, counts: Ints) -> None:
        """`counts` is by shoe and value, and takes the place of the setup's own."""
        self._setup, self._counts, self._cards = setup, counts, counts.sum(axis=1)
        ways, per_way = ways_to_pick(np.vstack((counts.T, self._cards), dtype=float), finite=True)
        self._ways, self._per_way = ways.swapaxes(1, 2).reshape(-1, len(counts)), per_way.T.copy()

    def _chances(self, codes: Ints) -> Floats:
        ways = self._ways.take(np.moveaxis(draws.counts_of(codes) + _WAYS_ROWS, -1, 0), axis=0)
        chances: Floats = ways.prod(axis=0) * self._per_way.take(draws.size_of(codes), axis=0)
        return chances

    def openings(self, codes: Ints) -> tuple[Floats, Floats]:
        (face_up,), (*_, (may_have,)) = self._setup.face_ups, _face_up_arrays(self._setup.face_ups)
        # The dealer takes two cards, whether or not both show.
        shown = self._chances(codes + draws.code_of(face_up)) * (
            draws.size_of(codes)[..., None] + 1 < self._cards
        )
        return shown, self._chances(codes + draws.code_of(BLACKJACK)) if may_have else 0 * shown

    def _endings(self, rows: _Rows, common: Ints, shoes: slice) -> Floats:
        """The chance of each total that the dealer stands on, by total, row and shoe."""
        finishes = _finishes_for(self._setup)
        size, ((*_, orders),) = rows.size + common.sum(), finishes.blocks
        sizes = np.arange(size[0], size[-1] + 1)[:, None] + finishes.size
        chances = (
            self._per_way[:, shoes].take(sizes, axis=0, mode="clip").swapaxes(1, 2).take(size - size[0], 0)
        )
        for values, (mine, mine_of), (theirs, theirs_of) in zip(
            (slice(_LOW), slice(_LOW, None)), rows.low_and_high, finishes.low_and_high, strict=True
        ):
            ways = _ways_for_values(self._ways[:, shoes], values, mine + common, theirs)
            chances *= ways.swapaxes(1, 2).take(theirs_of, axis=2).take(mine_of, axis=0)
        endings: Floats = chances.reshape(-1, len(orders)).dot(orders).T.reshape(-1, *chances.shape[:2])
        return endings

    def bust_or_below(self, codes: Ints) -> tuple[Floats, Ints]:
        setup, finishes = self._setup, _finishes_for(self._setup)
        rows, common = _rows_for((codes - codes[0]).tobytes(), b""), draws.counts_of(codes[0])
        table = np.zeros((len(finishes.bounds), len(rows.size), len(self._counts)))
        if at_once := 2 * _CACHE_FLOATS // (len(rows.size) * len(finishes.size)):
            for first in range(0, len(self._counts), at_once):
                table[:-1, :, first : first + at_once] = self._endings(
                    rows, common, slice(first, first + at_once)
                )
        else:
            # With so many hands, the arithmetic is most of the work, and it is quickest a shoe at a time.
            for shoe, counts in enumerate(self._counts.tolist()):
                one, every = setup._replace(counts=tuple(counts)), np.arange(len(rows.size))
                _fill_endings(one, finishes, rows, common, every, table[..., shoe, None])
        table[-1, rows.row_of] = np.subtract(*self.openings(codes))
        return take_away_endings(table), rows.row_of
