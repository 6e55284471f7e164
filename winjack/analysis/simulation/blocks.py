"""A run is cut into blocks of rounds, each with shuffles of its own, so any thread can play any of them."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, product, zip_longest
from operator import add
from types import ModuleType
from typing import Any

import numpy as np

from winjack.analysis.simulation import kernel as plain_kernel
from winjack.analysis.simulation.kernel import GROUPS, LANES, WIDEST_COUNT
from winjack.analysis.simulation.luck import LuckTables
from winjack.analysis.simulation.tables import PlayerTables, ShoeShape

GAIN, ROUNDS, ESTIMATE = 0, 1, 2  # These are places in `Sums.totals`.
_SMALLEST_BLOCK = 2_000
_LARGEST_BLOCK = 500_000
# The players take turns at a batch of shoes, so that few shoes' results are held at once. The batch is shared
# among up to four players, since a shorter turn would waste time.
_BATCH = 1024 * LANES
# The scatter of fewer shoes than this is itself too unsure to give an error.
ENOUGH_SHOES = 30
# A longer run has so many rounds for each card of the shoe, which makes 200 shoes or more.
_LONGER_RUN = 30
_SPARE_BLOCK = 1 << 62  # No run comes to this block, so its shuffles are independent of the run's.


def block_sizes(rounds: int) -> Iterator[int]:
    """Give the size of each block.

    Small blocks come first, for an early answer. The sizes do not depend on the length of the run, so a
    shorter run is the start of a longer one.
    """
    done = 0
    while done < rounds:
        size = min(max(done // 20_000 * 1000, _SMALLEST_BLOCK), _LARGEST_BLOCK, rounds - done)
        done += size
        yield size


@dataclass(frozen=True)
class Sums:
    """All that is kept of some rounds. The first axis of each array is the player."""

    rounds: int
    shoes: np.ndarray
    # Each shoe has its GAIN, its ROUNDS, and its ESTIMATE: the gain less its luck, or as it is in a raw run.
    totals: np.ndarray
    products: np.ndarray  # Entry [a, i, b, j] is the sum over the shoes of player a's i times player b's j.
    bets: np.ndarray
    squares: np.ndarray
    played: np.ndarray  # This counts the rounds that had a bet.
    # For each count, this has the rounds, the gains for a bet of one, and their squares.
    by_count: np.ndarray
    # For each count and group of shoes, this has the rounds, and their gains less their luck for a bet of
    # one. A raw run has no groups.
    by_group: np.ndarray
    # A run that starts with too few shoes for an error has a longer run here, which gives only its errors.
    longer: "Sums | None" = None

    @property
    def raw(self) -> bool:
        return not self.by_group.size

    def __add__(self, other: "Sums") -> "Sums":
        sums = {name: own + getattr(other, name) for name, own in vars(self).items() if name != "longer"}
        return replace(self, **sums)


@dataclass(frozen=True)
class BlockPlayer:
    """Plays blocks for every player on the same shuffles. The uncompiled kernel needs its tables as lists."""

    kernel: ModuleType
    shape: ShoeShape
    seats: Sequence[PlayerTables]
    seed: int
    luck: Sequence[LuckTables] = ()  # Each seat has its own tables, unless the run is raw.

    def play(self, block: int, rounds: int, cancelled: Callable[[], bool] = bool) -> Sums | None:
        """The sums of one block, or None if it was cancelled."""
        sums = self._sums(block, rounds, cancelled)
        if sums and block == 0 and self.luck and sums.shoes.min() < ENOUGH_SHOES:
            longer = self._sums(_SPARE_BLOCK, _LONGER_RUN * self.shape.size, cancelled)
            return longer and replace(sums, longer=longer)
        return sums

    def _sums(self, block: int, rounds: int, cancelled: Callable[[], bool]) -> Sums | None:
        # A batch starts with a shuffle, so the players can all use the same room for their cards.
        cards, *by_card = self._by_card(4)
        kernels = [
            self.new_kernel(seat, block, cards, luck, by_card)
            for seat, luck in zip_longest(self.seats, self.luck)
        ]
        left, so_far = [rounds] * len(kernels), [np.array(0)] * 3
        while any(left):
            by_shoe = [
                self._batch(each[0], most, cancelled) for each, most in zip(kernels, left, strict=True)
            ]
            if cancelled():
                return None
            left = [most - int(each[ROUNDS].sum()) for each, most in zip(by_shoe, left, strict=True)]
            so_far = list(map(add, so_far, sums_of_shoes(by_shoe)))
            by_shoe.clear()  # Otherwise two batches would be held at once.
        by_count, by_group, sums = [], [], []
        for seat, (_, by_band, groups) in zip(self.seats, kernels, strict=True):
            bands, bets = np.reshape(by_band, (-1, 3)), np.array(seat.bets)
            low, high = seat.band_of_zero - WIDEST_COUNT, seat.band_of_zero + WIDEST_COUNT
            rows = [0, *range(low + 1, high + 1)]
            by_count.append(np.add.reduceat(bands, rows))
            by_group.append(np.add.reduceat(np.reshape(groups, (len(bets), -1, 2)), rows))
            sums.append([(bands[:, 0] * bets).sum(), (bands[:, 2] * bets**2).sum(), bands[bets > 0, 0].sum()])
        (shoes, totals, products), (bets, squares, played) = so_far, np.transpose(sums)
        return Sums(
            rounds, shoes, totals, products, bets, squares, played, np.array(by_count), np.array(by_group)
        )

    def _batch(self, instance: Any, rounds: int, cancelled: Callable[[], bool]) -> np.ndarray:
        """Play a batch of shoes, or so many rounds. Give their rows of GAIN, ROUNDS and any ESTIMATE."""
        batch = _BATCH // min(len(self.seats), 4) // LANES * LANES
        parts, step = [np.zeros(0)], LANES if self.kernel is plain_kernel else batch
        for _ in range(0, batch, step):
            if not rounds or cancelled():
                break
            results = self._zeros(3 * step)
            shoes, played = instance.play(rounds, results)
            parts.append(results[: 3 * shoes])
            rounds -= played
            if self.kernel is plain_kernel:
                # Hand over to a frame loop, which would otherwise wait after each call into SDL.
                time.sleep(0)
        gains, shoes_rounds, luck = np.concatenate(parts).reshape(-1, 3).T
        return np.array([gains, shoes_rounds, gains - luck] if self.luck else [gains, shoes_rounds])

    def new_kernel(
        self,
        seat: PlayerTables,
        block: int,
        cards: Any = None,
        luck: LuckTables | None = None,
        by_card: Any = None,
    ) -> tuple[Any, Any, Any]:
        """Make a `kernel.Kernel` with shoes of its own, and the arrays for its sums by band and by group."""
        bands = len(seat.bets)
        by_band, by_group = self._zeros(3 * bands), self._zeros(2 * GROUPS * bands if luck else 0)
        cards = self._by_card(1)[0] if cards is None else cards
        shoes = self.kernel.Shoes(self.shape, seat.suited, self.seed % 2**64, block, cards)
        meter = self.kernel.Luck(luck, by_group, block) if luck else None
        return self.kernel.Kernel(shoes, seat, by_card or self._by_card(3), by_band, meter), by_band, by_group

    def _by_card(self, arrays: int) -> list[Any]:
        return [self._zeros(LANES * self.shape.stride, np.intc) for _ in range(arrays)]

    def _zeros(self, length: int, kind: type = float) -> Any:
        return (
            [0.0 if kind is float else 0] * length if self.kernel is plain_kernel else np.zeros(length, kind)
        )


def sums_of_shoes(by_shoe: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the `shoes`, `totals` and `products` of `Sums`, from each player's results for the same shoes."""
    players, kinds = len(by_shoe), len(by_shoe[0])
    products = np.zeros((players, kinds) * 2)
    for (a, i), (b, j) in combinations_with_replacement(product(range(players), range(kinds)), 2):
        # Players who use more cards reach shoes that the others do not, and there the others gain nothing.
        shoes = min(by_shoe[a].shape[1], by_shoe[b].shape[1])
        # A dot product would add in an order that depends on the processor, and so give other last digits.
        products[a, i, b, j] = products[b, j, a, i] = (by_shoe[a][i, :shoes] * by_shoe[b][j, :shoes]).sum()
    places = [GAIN, ROUNDS, ESTIMATE if kinds > ESTIMATE else GAIN]
    totals = np.array([each.sum(axis=1) for each in by_shoe])
    return np.array([each.shape[1] for each in by_shoe]), totals[:, places], products[:, places][..., places]
