"""The job that rates counting systems for a game, or designs one."""

from dataclasses import dataclass
from typing import Any

from winjack.analysis.counting.common import check_countable
from winjack.analysis.counting.design import design as design_count
from winjack.analysis.counting.ratings import Rating, rate, removal_effects
from winjack.api.inputs import PlayerSources, read_players
from winjack.engine import Rules
from winjack.scheduler import Progress
from winjack.storage.player_writer import weights_to_data
from winjack.strategy.player import Player


@dataclass(frozen=True)
class CountsResult:
    removal: dict[str, float]  # What one card's removal adds to the edge, from A to T.
    players: list[Player]  # A player who keeps the designed count comes last.
    ratings: list[Rating]
    warnings: list[str]

    def to_data(self) -> dict[str, Any]:
        systems = list(map(_rating_to_data, self.ratings))
        return {"removal": self.removal, "systems": systems, "warnings": self.warnings}


def _rating_to_data(rating: Rating) -> dict[str, object]:
    side_count = {"side_count": weights_to_data(rating.side_count)} if rating.side_count else {}
    figures = {"betting": rating.betting, "insurance": rating.insurance, "playing": rating.playing}
    return {"name": rating.name, "weights": weights_to_data(rating.weights), **side_count, **figures}


def counts_job(
    rules: Rules, players: PlayerSources, *, design: int | None = None, progress: Progress | None = None
) -> CountsResult:
    check_countable(rules)
    warnings: list[str] = []
    rated = read_players(players, rules, warnings, must_fit=False)
    removal = removal_effects(rules, progress)
    if design is not None:
        system = design_count(rules, design)
        rated.append(Player(system.name, count=system))
    return CountsResult(removal, rated, [rate(rules, player) for player in rated], warnings)


def counts(rules: Rules, players: PlayerSources = "hi-lo", *, design: int | None = None) -> dict[str, Any]:
    """Find what each card's removal does to the edge, and how well each player's count follows that."""
    return counts_job(rules, players, design=design).to_data()
