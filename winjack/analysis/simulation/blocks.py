"""A run is cut into blocks of rounds, each with shuffles of its own, so any thread can play any of them."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import add
from types import ModuleType
from typing import Any

import numpy as np

from winjack.analysis.simulation import kernel as plain_kernel
from winjack.analysis.simulation.kernel import COUNT_ROWS, LANES, WIDEST_COUNT
from winjack.analysis.simulation.tables import PlayerTables, ShoeShape

_SMALLEST_BLOCK = 2_000
_LARGEST_BLOCK = 500_000
_COMPILED_BATCH = 1000 * LANES  # So many shoes are played before looking whether to stop.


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
    gains: np.ndarray
    bets: np.ndarray
    squares: np.ndarray
    by_count: np.ndarray  # for each count, the rounds, the gains for a bet of one, and their squares
    # Entry [a, i, b, j] is a sum over the shoes of player a's gain (i = 0) or rounds (i = 1), times player
    # b's gain (j = 0) or rounds (j = 1).
    products: np.ndarray
    played: np.ndarray  # the rounds with a bet

    @classmethod
    def of_nothing(cls, players: int) -> "Sums":
        each = np.zeros(players)
        return cls(
            0, each, each, each, each, np.zeros((players, COUNT_ROWS, 3)), np.zeros((players, 2) * 2), each
        )

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*map(add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class BlockPlayer:
    """Plays blocks for every player on the same shuffles. The uncompiled kernel needs its tables as lists."""

    kernel: ModuleType
    shape: ShoeShape
    seats: Sequence[PlayerTables]
    seed: int

    def play(self, block: int, rounds: int, cancelled: Callable[[], bool] = bool) -> Sums | None:
        """The sums of one block, or None if it was cancelled."""
        by_shoe, by_count, sums = [], [], []
        for seat in self.seats:
            instance, by_band = self.new_kernel(seat, block)
            parts, left = [], rounds
            while left:
                if cancelled():
                    return None
                results = self._zeros(2 * (LANES if self.kernel is plain_kernel else _COMPILED_BATCH))
                shoes, played = instance.play(left, results)
                parts.append(results[: 2 * shoes])
                left -= played
                if self.kernel is plain_kernel:
                    # Hand over to a frame loop, which would otherwise wait after each call into SDL.
                    time.sleep(0)
            by_shoe.append(np.concatenate(parts, dtype=float).reshape(-1, 2))
            bands, bets = np.reshape(by_band, (-1, 3)), np.array(seat.bets)
            low, high = seat.band_of_zero - WIDEST_COUNT, seat.band_of_zero + WIDEST_COUNT
            by_count.append(np.add.reduceat(bands, [0, *range(low + 1, high + 1)]))
            sums.append([(bands[:, 0] * bets).sum(), (bands[:, 2] * bets**2).sum(), bands[bets > 0, 0].sum()])
        return sums_of(rounds, by_shoe, np.array(by_count), np.array(sums))

    def new_kernel(self, seat: PlayerTables, block: int, cards: Any = None) -> tuple[Any, Any]:
        """Make a `kernel.Kernel` with shoes of its own, and the array in which it keeps its sums by band."""
        room, by_band = LANES * self.shape.stride, self._zeros(3 * len(seat.bets))
        cards = self._zeros(room, np.intc) if cards is None else cards
        shoes = self.kernel.Shoes(self.shape, seat.suited, self.seed % 2**64, block, cards)
        running, side_running = self._zeros(room, np.intc), self._zeros(room, np.intc)
        return self.kernel.Kernel(shoes, seat, running, side_running, by_band), by_band

    def _zeros(self, length: int, kind: type = float) -> Any:
        return (
            [0.0 if kind is float else 0] * length if self.kernel is plain_kernel else np.zeros(length, kind)
        )


def sums_of(rounds: int, by_shoe: list[np.ndarray], by_count: np.ndarray, sums: np.ndarray) -> Sums:
    """Gather one block's results.

    Each argument has an entry for each player. `by_shoe` has each shoe's gain and rounds, and `sums` has the
    total of the bets, the total of the squared gains, and the rounds with a bet.
    """
    players = len(by_shoe)
    shoes = np.array([len(rows) for rows in by_shoe])
    # Players who use more cards reach shoes that the others do not, and there the others gain nothing.
    table = np.zeros((players, 2, shoes.max()))
    for player, rows in enumerate(by_shoe):
        table[player, :, : len(rows)] = rows.T
    # A matrix product would add in an order that depends on the processor, and so give other last digits.
    products = np.array([[(row * table).sum(axis=2) for row in rows] for rows in table])
    gains = table[:, 0].sum(axis=1)
    return Sums(
        rounds, shoes, gains, sums[:, 0], sums[:, 1], by_count.reshape(players, -1, 3), products, sums[:, 2]
    )
