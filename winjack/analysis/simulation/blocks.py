"""A run is cut into blocks of rounds, each with shuffles of its own, so any thread can play any of them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from operator import add
from types import ModuleType
from typing import Any

import numpy as np

from winjack.analysis.simulation import kernel as plain_kernel
from winjack.analysis.simulation.count_luck import CountLuck, fit_count_luck
from winjack.analysis.simulation.kernel import GROUPS, LANES, NEVER, WIDEST_COUNT, first_group
from winjack.analysis.simulation.luck import LuckTables
from winjack.analysis.simulation.sums import ENOUGH_SHOES, ROUNDS, Sums, sums_of_shoes
from winjack.analysis.simulation.tables import PlayerTables, ShoeShape

_SMALLEST_BLOCK = 2_000
_LARGEST_BLOCK = 500_000
# The players take turns at a batch of shoes, so that few shoes' results are held at once. A shorter turn
# would waste time, above all in a raw run, which is quicker and has less to hold.
_BATCH, _RAW_BATCH = 64 * GROUPS, 256 * GROUPS
_GROUP_BY_SHOE = np.arange(_BATCH + GROUPS) % GROUPS
# A longer run has so many rounds for each card of the shoe, which makes 200 shoes or more.
_LONGER_RUN = 30
_TRIAL_SHOES = 32 * LANES  # The luck of the count is fitted to so many.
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
class BlockPlayer:
    """Plays blocks for every player on the same shuffles. The uncompiled kernel needs its tables as lists."""

    kernel: ModuleType
    shape: ShoeShape
    seats: Sequence[PlayerTables]
    seed: int
    luck: Sequence[LuckTables] = ()  # Each seat has its own tables, unless the run is raw.
    count_luck: Sequence[CountLuck | None] = ()  # This is filled in by `with_count_luck`.
    # The players of a block are split into so many teams, and `map_teams` may play those at the same time.
    teams: int = 1
    map_teams: Callable[..., Iterable[Any]] = map

    def with_count_luck(self, cancelled: Callable[[], bool] = bool) -> "BlockPlayer":
        """Play a trial, so as to take out the luck of how each shoe's count runs as well."""
        fitted = (self._fit(seat, luck, cancelled) for seat, luck in zip(self.seats, self.luck, strict=False))
        return replace(self, count_luck=list(fitted))

    def _fit(self, seat: PlayerTables, luck: LuckTables, cancelled: Callable[[], bool]) -> CountLuck | None:
        if not luck.readings.usual_swing:
            return None
        instance, by_band, _ = self.new_kernel(seat, _SPARE_BLOCK, luck=luck)
        gains, rounds, cards_luck, levels, swings = self.play_shoes(instance, _TRIAL_SHOES, NEVER, cancelled)
        if cancelled():
            return None
        estimates = gains - cards_luck
        above_usual = estimates - estimates.sum() / rounds.sum() * rounds
        return fit_count_luck(above_usual, levels, swings, np.array(by_band[::3]), np.array(seat.bets))

    def play(self, block: int, rounds: int, cancelled: Callable[[], bool] = bool) -> Sums | None:
        """The sums of one block, or None if it was cancelled."""
        sums = self._sums(block, rounds, cancelled)
        if sums and block == 0 and self.luck and sums.shoes.min() < ENOUGH_SHOES:
            longer = self._sums(_SPARE_BLOCK, _LONGER_RUN * self.shape.size, cancelled)
            return longer and replace(sums, longer=longer)
        return sums

    def _sums(self, block: int, rounds: int, cancelled: Callable[[], bool]) -> Sums | None:
        teams = []
        for first, last in pairwise(len(self.seats) * team // self.teams for team in range(self.teams + 1)):
            room = self._by_card(4)  # A batch starts with a shuffle, so a team's players can all use this.
            teams.append([_PlayerInBlock(self, player, block, rounds, room) for player in range(first, last)])
        players, so_far = list(chain(*teams)), [np.array(0)] * 3
        while any(player.rounds_left for player in players):
            by_team = self.map_teams(lambda team: [player.take_turn(cancelled) for player in team], teams)
            so_far = list(map(add, so_far, sums_of_shoes(list(chain(*by_team)))))
            if cancelled():
                return None
        by_player = zip(*(player.sums() for player in players), strict=True)
        shoes, totals, products, bets, squares, played, by_count, by_group = (
            *so_far,
            *map(np.array, by_player),
        )
        return Sums(rounds, shoes, totals, products, bets, squares, played, by_count, by_group)

    def play_shoes(self, instance: Any, shoes: int, rounds: int, cancelled: Callable[[], bool]) -> np.ndarray:
        """Play so many shoes, or so many rounds. Give a row for each of the kernel's results by shoe."""
        if self.kernel is not plain_kernel:
            results = np.empty((instance.results, shoes))
            return results[:, : instance.play(0 if cancelled() else rounds, results.ravel())[0]]
        parts = [np.zeros((instance.results, 0))]
        for _ in range(0, shoes, LANES):
            if not rounds or cancelled():
                break
            some = self._zeros(instance.results * LANES)
            dealt, played = instance.play(rounds, some)
            parts.append(np.reshape(some, (-1, LANES))[:, :dealt])
            rounds -= played
            time.sleep(0)  # Hand over to a frame loop, which would otherwise wait after each call into SDL.
        return np.hstack(parts)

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


class _PlayerInBlock:
    """One player's kernel, with the rounds that it has still to play and its sums so far."""

    def __init__(self, dealer: BlockPlayer, player: int, block: int, rounds: int, room: list[Any]) -> None:
        self._dealer, self._seat, self._first_group = dealer, dealer.seats[player], first_group(block)
        self.rounds_left = rounds
        luck, (cards, *by_card) = dealer.luck[player] if dealer.luck else None, room
        self._kernel, self._by_band, self._by_group = dealer.new_kernel(
            self._seat, block, cards, luck, by_card
        )
        self._count_luck = dealer.count_luck[player] if dealer.count_luck else None
        self._count_luck_by_group = np.zeros(GROUPS)

    def take_turn(self, cancelled: Callable[[], bool]) -> np.ndarray:
        """Play a batch, and give its shoes' rows of GAIN, ROUNDS and any ESTIMATE."""
        batch = _BATCH if self._dealer.luck else _RAW_BATCH
        results = self._dealer.play_shoes(self._kernel, batch, self.rounds_left, cancelled)
        self.rounds_left -= int(results[ROUNDS].sum())
        if not self._dealer.luck:
            return results
        gains, rounds, luck, levels, swings = results
        if self._count_luck:
            of_counts = self._count_luck.of_shoes(levels, swings)
            groups = _GROUP_BY_SHOE[self._first_group :][: len(gains)]
            self._count_luck_by_group += np.bincount(groups, of_counts, GROUPS)
            luck += of_counts
        return np.array([gains, rounds, gains - luck])

    def sums(self) -> tuple[float, float, float, np.ndarray, np.ndarray]:
        """Give this player's `bets`, `squares`, `played`, `by_count` and `by_group` of `Sums`."""
        bands, bets = np.reshape(self._by_band, (-1, 3)), np.array(self._seat.bets)
        groups = np.reshape(self._by_group, (len(bets), -1, 2))
        if self._count_luck:
            groups[..., 1] -= np.outer(self._count_luck.shares, self._count_luck_by_group)
        low, high = self._seat.band_of_zero - WIDEST_COUNT, self._seat.band_of_zero + WIDEST_COUNT
        rows = np.arange(low, high + 1)
        rows[0] = 0
        return (
            (bands[:, 0] * bets).sum(),
            (bands[:, 2] * bets**2).sum(),
            bands[bets > 0, 0].sum(),
            np.add.reduceat(bands, rows),
            np.add.reduceat(groups, rows),
        )
