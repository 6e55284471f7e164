"""A run in the Lab, and the solver's answers beside it."""

import os
from functools import partial
from typing import TYPE_CHECKING

from winjack.engine import Rules
from winjack.scheduler import Pending
from winjack.session.lab import Setup, exact_gains, losing_play_warnings
from winjack.strategy.player import Player

if TYPE_CHECKING:
    from winjack.analysis.simulation.run import Snapshot


def spare_threads() -> int:
    """The threads for a run, which leaves one processor for the table."""
    return min(max(1, (os.cpu_count() or 1) - 1), 64)


class ExactGains(Pending[list[float | None]]):
    """The solver's answers for a line-up."""

    def solve(self, rules: Rules, players: tuple[Player, ...]) -> None:
        self.ask((rules, players), partial(exact_gains, rules, players))

    def gain(self, contestant: int) -> float | None:
        return self.value[contestant] if self.value else None


class LosingPlays(Pending[list[list[str]]]):
    """The plays by the count that lose, for a line-up."""

    def solve(self, rules: Rules, players: tuple[Player, ...]) -> None:
        self.ask((rules, players), partial(losing_play_warnings, rules, players))

    def of(self, contestant: int) -> list[str]:
        return self.value[contestant] if self.value else []


class LabRun:
    """One run, with the rules and the players that it began with."""

    def __init__(self, rules: Rules, players: tuple[Player, ...], setup: Setup, seed: int) -> None:
        from winjack.api.simulate import Simulation

        self.rules, self.players, self.others = rules, players, setup.others
        simulation = Simulation(
            rules,
            players,
            setup.rounds,
            error=setup.error,
            raw=setup.raw,
            others=setup.others,
            seed=seed,
            threads=spare_threads(),
        )
        self.run = simulation.run
        # A snapshot raises the run's failure, so the first one is taken before the run can have failed.
        self.snapshot: Snapshot = self.run.snapshot()
        self.run.start()
        self.cancelled = False
        self.exact, self.warnings = ExactGains(), Pending[list[str]]()
        self.exact.solve(rules, players)
        self.warnings.ask(None, simulation.warnings)

    @property
    def running(self) -> bool:
        return not (self.cancelled or self.snapshot.finished)

    @property
    def percent(self) -> str:
        tenths = 1000 * self.snapshot.rounds // self.snapshot.planned
        return f"{tenths // 10}%" if tenths >= 100 else f"{tenths / 10}%"

    def cancel(self) -> None:
        self.cancelled = self.cancelled or self.running
        self.run.cancel()
