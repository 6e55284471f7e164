"""A simulation in the background: start it, look at its figures so far, cancel it."""

import os
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from winjack import scheduler
from winjack.analysis.simulation import kernel
from winjack.analysis.simulation.blocks import BlockPlayer, block_sizes
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.figures import Difference, Figures, Point, differences, figures, point
from winjack.analysis.simulation.luck import luck_tables
from winjack.analysis.simulation.rounds import (
    FEWEST_ROUNDS_FOR_ERROR,
    MOST_ROUNDS,
    MOST_ROUNDS_FOR_ERROR,
    check_within_reach,
    checked_error,
    missed_error,
    rounds_for_error,
)
from winjack.analysis.simulation.sums import GAIN, Sums
from winjack.analysis.simulation.tables import player_tables, shoe_shape
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.engine import MOST_SEATS, Rules
from winjack.errors import InputError, check_type, whole_number
from winjack.strategy.player import Player, hands_per_bet, uncountable

MOST_PLAYERS = 16
MOST_THREADS = 256
MOST_POINTS = 256
USUAL_ROUNDS = 10_000_000
# Each thread needs memory, and so does each player of a block that is under way. These limit the threads, the
# players in all those blocks, and the threads that share one block. More would mostly wait for Python's lock.
_MOST_AT_WORK, _MOST_IN_PLAY, _MOST_TEAMS = 32, 2 * MOST_PLAYERS, 8
_EARLY_BLOCKS = 10  # These keep the luck of their counts, so that a first answer waits for no trial.


@dataclass(frozen=True)
class Snapshot:
    """A run's figures so far. They are those of a run of just so many rounds from the same seed."""

    seed: int
    planned: int  # With an `error` this is a forecast, until the run is done.
    rounds: int  # Each player has played this many rounds.
    seconds: float  # This is the time spent playing, without start-up.
    compiled: bool
    finished: bool  # Nothing more will come, whether all was played or not.
    players: tuple[Figures, ...]  # This is empty until the first rounds are in.
    differences: tuple[Difference, ...]
    others: int = 0  # This many basic-strategy players share each player's table.
    raw: bool = False  # This is true if the luck was left in.
    error: float | None = None  # The run stops at this standard error.

    @property
    def progress(self) -> float:
        return self.rounds / self.planned

    @property
    def warnings(self) -> list[str]:
        if self.rounds < self.planned:
            return []
        return missed_error(self.error, self.rounds, max(player.stderr for player in self.players))


class _Totals(NamedTuple):
    planned: int
    sums: Sums | None = None
    seconds: float = 0.0
    # At each of some moments, this has each player's plain mean and estimate.
    points: tuple[tuple[tuple[Point, Point], ...], ...] = ()


class Run:
    """Seats each player at a table of its own, and deals all the same shuffles. Bad input raises InputError.

    `others` is how many basic-strategy players sit before each. `threads` defaults to one for each processor,
    and `fast=False` runs the kernel as plain Python. Neither changes a figure. `prepare` may adapt each
    player to the game, and is called in the background.

    `raw` leaves the luck in. With `error`, the run stops once every player's standard error is that small,
    and `rounds` is only a limit. With no limit, an error that would take too long fails the run early on.
    """

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        rounds: int | None,
        *,
        error: float | None = None,
        raw: bool = False,
        seed: int = 0,
        threads: int | None = None,
        fast: bool = True,
        others: int = 0,
        prepare: Callable[[Player], Player] | None = None,
    ) -> None:
        threads = min(_processors(), MOST_THREADS) if threads is None else threads
        check_type("raw", raw, bool)
        self._raw, self._error = raw, None if error is None else checked_error(error)
        self._may_refuse_error = rounds is None
        if rounds is None:
            rounds = USUAL_ROUNDS if error is None else MOST_ROUNDS_FOR_ERROR
        for key, number, most in (
            ("players", len(players), MOST_PLAYERS),
            ("rounds", rounds, MOST_ROUNDS),
            ("threads", threads, MOST_THREADS),
        ):
            if not 1 <= number <= most:
                raise InputError(f"cannot simulate with {number:,} {key}: use 1 to {most:,}", key)
        self._others = whole_number(others, 0, MOST_SEATS - 1, "others")
        for player in players:
            try:
                player.check(rules, others)
            except InputError as error:
                raise InputError(f"{player.name}: {error}", error.key) from None
        self._rules, self._players, self._rounds, self._seed = rules, tuple(players), rounds, seed
        self._threads, self._kernel = threads, (fast and compiled_kernel()) or kernel
        self._prepare = prepare
        self._names = _distinct_names([player.name for player in players])
        self._compiled = self._kernel is not kernel
        # These totals are replaced whole and never changed, so that another thread can read them without a
        # lock.
        self._totals = _Totals(rounds)
        self._last: Snapshot | None = None
        self._failure: BaseException | None = None
        self._cancelled, self._finished = threading.Event(), threading.Event()

    def start(self) -> "Run":
        """Begin, and return at once."""
        scheduler.start("simulation", self._work)
        return self

    def cancel(self) -> None:
        """Ask it to stop, and return at once. The figures so far are kept."""
        self._cancelled.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the end, and say whether it has come."""
        return self._finished.wait(seconds)

    def play_to_end(self) -> Snapshot:
        """Start, and wait for the last figures. If Ctrl-C ends the wait, the run stops too."""
        self.start()
        try:
            self.wait()
        finally:
            self.cancel()
        return self.snapshot()

    def snapshot(self) -> Snapshot:
        """Give the figures so far. The object is the same until they change, so any frame can ask."""
        finished = self._finished.is_set()
        if self._failure:
            raise self._failure
        planned, sums, seconds, points = self._totals
        last, rounds = self._last, sums.rounds if sums else 0
        if last is None or (last.rounds, last.finished) != (rounds, finished):
            players = tuple(
                figures(
                    sums, at, self._names[at], _count_name(self._rules, player), [row[at] for row in points]
                )
                for at, player in enumerate(self._players)
                if sums
            )
            self._last = last = Snapshot(
                seed=self._seed,
                planned=planned,
                rounds=rounds,
                seconds=seconds,
                compiled=self._compiled,
                finished=finished,
                players=players,
                differences=differences(sums, players) if sums else (),
                others=self._others,
                raw=self._raw,
                error=self._error,
            )
        return last

    @property
    def sums(self) -> Sums | None:
        """What the figures so far come from."""
        return self._totals.sums

    def _work(self) -> None:
        try:
            block_player = self._block_player()
            if block_player is None:
                return
            began, players = time.perf_counter(), range(len(self._players))
            _, sums, _, points = self._totals
            # Points are spread evenly over the planned run, and closer at its start, where it may stop.
            spacing = self._rounds / (MOST_POINTS // 2)
            with closing(self._blocks(block_player)) as blocks:
                for block in blocks:
                    sums = sums + block if sums else block
                    last = points[-1][0][0].rounds if points else 0
                    if sums.rounds - last >= min(spacing, last / 4):
                        points = (*points, tuple((point(sums, at, GAIN), point(sums, at)) for at in players))
                    self._totals = _Totals(self._plan(sums), sums, time.perf_counter() - began, points)
                    if self._totals.planned == sums.rounds:
                        break
        except Exception as error:
            self._failure = error
        finally:
            self._finished.set()

    def _plan(self, sums: Sums) -> int:
        """The rounds to play in all. Blocks come in order, so threads cannot change where a run stops."""
        if self._error is None:
            return self._rounds
        stderr = max(point(sums, at).stderr for at in range(len(self._players)))
        if self._may_refuse_error and sums.rounds >= FEWEST_ROUNDS_FOR_ERROR:
            self._may_refuse_error = False  # A later refusal would throw away a long run.
            check_within_reach(self._error, sums.rounds, stderr)
        return min(max(rounds_for_error(self._error, sums.rounds, stderr), sums.rounds), self._rounds)

    def _block_player(self) -> BlockPlayer | None:
        rules, others = self._rules, self._others
        hands = others + max(player.most_hands for player in self._players)
        shape, seats = shoe_shape(rules, hands * hands_per_bet(rules)), []
        for player in map(self._prepare, self._players) if self._prepare else self._players:
            if self._cancelled.is_set():
                return None
            chart = player.chart if player.chart.covers(rules) else fill(rules, player.chart)
            basic = basic_strategy(rules) if others or player.watches else None
            seats.append(player_tables(rules, player, chart, others, basic))
        luck = [] if self._raw else [luck_tables(seat, shape) for seat in seats]
        if not self._compiled:
            seats, luck = [seat.in_lists() for seat in seats], [each.in_lists() for each in luck]
        return BlockPlayer(self._kernel, shape, seats, self._seed, luck)

    def _blocks(self, block_player: BlockPlayer) -> Generator[Sums, None, None]:
        """Play the blocks, and give them in order, since a sum of floats depends on its order."""
        # Plain Python runs one thread at a time, so more would only be in each other's way.
        threads = min(self._threads, 4 * _processors(), _MOST_AT_WORK) if self._compiled else 1
        blocks = min(threads, _MOST_IN_PLAY // len(self._players))
        with scheduler.pool(threads) as pool:
            if blocks < threads:  # The other threads are kept busy by sharing out each block's players.
                teams = min(ceil(threads / blocks), _MOST_TEAMS)
                block_player = replace(block_player, teams=teams, map_teams=pool.map)
            jobs = self._jobs(block_player)
            with closing(
                scheduler.in_order(jobs, blocks) if blocks > 1 else (job() for job in jobs)
            ) as results:
                try:
                    for sums in results:
                        if sums is None:
                            return
                        yield sums
                finally:
                    self.cancel()  # The blocks that were handed out ahead are not wanted now.

    def _jobs(self, block_player: BlockPlayer) -> Iterator[Callable[[], Sums | None]]:
        stop = self._cancelled.is_set
        for block, rounds in enumerate(block_sizes(self._rounds)):
            if block == _EARLY_BLOCKS:
                block_player = block_player.with_count_luck(stop)
            yield partial(block_player.play, block, rounds, stop)


def _count_name(rules: Rules, player: Player) -> str:
    if uncountable(rules):
        return ""
    kind = "true" if player.system.has_true_count(rules.shoe.deck) else "running"
    return f"{player.system.name} {kind} count"


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _distinct_names(names: list[str]) -> list[str]:
    distinct: list[str] = []
    for name in names:
        candidates = (name if number == 1 else f"{name} ({number})" for number in range(1, len(names) + 1))
        distinct.append(next(candidate for candidate in candidates if candidate not in distinct))
    return distinct


def simulate(rules: Rules, players: Sequence[Player], rounds: int | None, **options: Any) -> Snapshot:
    """Play a `Run`, with any of its options, to the end."""
    return Run(rules, players, rounds, **options).play_to_end()
