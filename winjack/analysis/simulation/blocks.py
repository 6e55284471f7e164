"""A run is cut into blocks of rounds, each with shuffles of its own, so any thread can play any of them."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import add
from typing import Any

import numpy as np

from winjack.analysis.simulation.compiler import Kernel
from winjack.analysis.simulation.kernel import COUNT_ROWS
from winjack.analysis.simulation.tables import Seat, ShoeShape

_SMALLEST_BLOCK = 2_000
_LARGEST_BLOCK = 200_000
# The cards shuffled at a time: what fits the processor's cache, or takes plain Python under a millisecond.
_COMPILED_BATCH = 100_000
_PLAIN_BATCH = 1_000
_CARDS_A_ROUND = 8  # about, with those behind the divider


def block_sizes(rounds: int) -> Iterator[int]:
    """Small blocks come first, for an early answer. A shorter run is the start of a longer one."""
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
    # [a, i, b, j]: over the shoes, player a's gain (i = 0) or rounds (i = 1) times player b's (j likewise).
    products: np.ndarray

    @classmethod
    def of_nothing(cls, players: int) -> "Sums":
        each = np.zeros(players)
        return cls(0, each, each, each, each, np.zeros((players, COUNT_ROWS, 3)), np.zeros((players, 2) * 2))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*map(add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class Dealer:
    """Deals the same shuffles to every seat. For the plain kernel the seats must be in lists."""

    kernel: Kernel
    shape: ShoeShape
    seats: Sequence[Seat]
    seed: int

    def play(self, block: int, rounds: int, cancelled: Callable[[], bool] = bool) -> Sums | None:
        """The sums of one block, or None if it was cancelled."""
        size, stride, infinite = self.shape[:3]
        compiled = self.kernel.compiled
        batch = (_COMPILED_BATCH if compiled else _PLAIN_BATCH) // size
        # NumPy promises the same raw numbers from a bit generator in every release, unlike its shuffles.
        source = np.random.SFC64(np.random.SeedSequence(self.seed % 2**64, spawn_key=(block,)))
        cards = self._zeros(batch * stride, np.uint8)
        hands = self._zeros(32, np.uint16)
        players = range(len(self.seats))
        by_count = [self._zeros(3 * COUNT_ROWS) for _ in players]
        sums = [self._zeros(2) for _ in players]
        by_shoe: list[list[Any]] = [[] for _ in players]
        left = [rounds for _ in players]
        while any(left):
            shoes = min(batch, max(left) * _CARDS_A_ROUND // size + 1)
            words = source.random_raw(shoes * (size + 2) // 2).astype("<u8", copy=False).view("<u4")
            numbers = words if compiled else words.tolist()
            self.kernel.shuffle(numbers, shoes, size, infinite, cards, stride)
            for player, seat in enumerate(self.seats):
                if cancelled():
                    return None
                results = self._zeros(2 * shoes)
                used, played = self.kernel.play_shoes(
                    cards, numbers, shoes, left[player], tuple(self.shape), seat.tables, seat.counting,
                    seat.ramp, hands, results, by_count[player], sums[player],
                )  # fmt: skip
                left[player] -= played
                by_shoe[player] += [results[: 2 * used]] if compiled else results[: 2 * used]
                if not compiled:
                    # Hand over to a frame loop, which would otherwise wait 5 ms after each call into SDL.
                    time.sleep(0)
        shoe_rows = [np.concatenate(parts) if compiled else np.array(parts, float) for parts in by_shoe]
        return sums_of(rounds, [row.reshape(-1, 2) for row in shoe_rows], np.array(by_count), np.array(sums))

    def _zeros(self, length: int, kind: type = float) -> Any:
        if self.kernel.compiled:
            return np.zeros(length, kind)
        return [0.0 if kind is float else 0] * length


def sums_of(rounds: int, by_shoe: list[np.ndarray], by_count: np.ndarray, sums: np.ndarray) -> Sums:
    """From what `kernel.play_shoes` gave for each player."""
    players = len(by_shoe)
    shoes = np.array([len(rows) for rows in by_shoe])
    # Players who use more cards reach shoes that the others do not, and there the others gain nothing.
    table = np.zeros((players, 2, shoes.max()))
    for player, rows in enumerate(by_shoe):
        table[player, :, : len(rows)] = rows.T
    # Not a matrix product, whose order of adding depends on the processor and its threads.
    products = np.array([[(row * table).sum(axis=2) for row in rows] for rows in table])
    gains = table[:, 0].sum(axis=1)
    return Sums(rounds, shoes, gains, sums[:, 0], sums[:, 1], by_count.reshape(players, -1, 3), products)
