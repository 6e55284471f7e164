"""The job that plays many rounds, to compare strategies."""

from functools import cached_property, partial
from typing import Any

from winjack.analysis.counting.indices import losing_plays
from winjack.analysis.counting.insurance import without_losing_insurance
from winjack.analysis.simulation.report import USUAL_BANKROLL, report_data
from winjack.analysis.simulation.run import Run
from winjack.api.inputs import PlayerSources, checked_seed, checked_threads, read_players
from winjack.engine import MOST_UNITS, Rules
from winjack.errors import check_type, whole_number


class Simulation:
    """A run that is ready to start, so that its caller can watch it and stop it early."""

    def __init__(
        self,
        rules: Rules,
        players: PlayerSources,
        rounds: int | None,
        *,
        error: float | None = None,
        raw: bool = False,
        others: int,
        seed: int,
        threads: int | None,
    ) -> None:
        check_type("rules", rules, Rules)
        self.rules, self.file_warnings = rules, list[str]()
        self.players = read_players(players, rules, self.file_warnings)
        self.run = Run(
            rules,
            self.players,
            None if rounds is None else whole_number(rounds, key="rounds"),
            error=error,
            raw=raw,
            others=others,
            seed=checked_seed(seed),
            threads=checked_threads(threads),
            prepare=partial(without_losing_insurance, rules),
        )

    @cached_property
    def losing_plays(self) -> list[list[str]]:
        """Each player's warnings of plays by the count that lose. This calls the solver, and so is slow."""
        return [[loss.warning for loss in losing_plays(self.rules, player)] for player in self.players]

    def warnings(self) -> list[str]:
        return [*self.file_warnings, *(warning for each in self.losing_plays for warning in each)]

    def to_data(self, bankroll: int) -> dict[str, Any]:
        """The figures so far, as JSON holds them."""
        snapshot = self.run.snapshot()
        return report_data(snapshot, bankroll) | {"warnings": self.warnings() + snapshot.warnings}


def simulate(
    rules: Rules,
    players: PlayerSources = "basic",
    rounds: int | None = None,
    *,
    error: float | None = None,
    raw: bool = False,
    others: int = 0,
    bankroll: int = USUAL_BANKROLL,
    seed: int = 0,
    threads: int | None = None,
) -> dict[str, Any]:
    """Play so many rounds with each player, on the same shuffles: ten million, unless `error` is given.

    With `error`, stop once every player's standard error is that small. `raw` leaves the luck in.
    """
    bankroll = whole_number(bankroll, 1, MOST_UNITS, "bankroll")
    simulation = Simulation(
        rules, players, rounds, error=error, raw=raw, others=others, seed=seed, threads=threads
    )
    simulation.run.play_to_end()
    return simulation.to_data(bankroll)
