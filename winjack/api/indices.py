"""The job that finds from which count another play gains."""

from dataclasses import dataclass, replace
from typing import Any

from winjack.analysis.counting.common import check_countable
from winjack.analysis.counting.indices import Indices, find_indices
from winjack.api.inputs import PlayerSource, read_player
from winjack.engine import Rules
from winjack.scheduler import Progress
from winjack.storage.player_writer import deviation_to_data, player_keys
from winjack.storage.players import read_true_count
from winjack.storage.yaml_tree import Node
from winjack.strategy.player import Player


@dataclass(frozen=True)
class IndicesResult:
    player: Player  # The player who was given, with the listed indices.
    listed: Indices
    every: Indices  # All the indices that were found, including those that `top` leaves out.
    warnings: list[str]

    def to_data(self) -> dict[str, Any]:
        listed = self.listed
        return {
            "insure_at": listed.insure_at,
            "deviations": [deviation_to_data(each.deviation) | {"gain": each.gain} for each in listed.plays],
            "insurance_gain": listed.insurance_gain,
            "gain": listed.gain,
            "warnings": self.warnings,
        }


def indices_job(
    rules: Rules,
    source: PlayerSource,
    *,
    top: int | None = None,
    estimate: str | None = None,
    rounding: str | None = None,
    progress: Progress | None = None,
) -> IndicesResult:
    """`estimate` and `rounding` replace the `decks` and the `round` of the player's true count."""
    check_countable(rules)
    warnings: list[str] = []
    player = read_player(source, rules, warnings)
    method = {"decks": estimate or player.true_count.decks, "round": rounding or player.true_count.round}
    player = replace(player, true_count=read_true_count(Node(method)))
    if estimate and not player.system.has_true_count(rules.shoe.deck):
        warnings.append("an unbalanced count is never divided, so the estimate of decks makes no difference")
    every = find_indices(rules, player, progress)
    listed = every.top(top)
    return IndicesResult(listed.given_to(player), listed, every, warnings)


def indices(
    rules: Rules,
    player: PlayerSource = "hi-lo",
    *,
    top: int | None = None,
    estimate: str | None = None,
    rounding: str | None = None,
) -> dict[str, Any]:
    """Find from which count another play gains. `player` in the answer is the player with them put in."""
    result = indices_job(rules, player, top=top, estimate=estimate, rounding=rounding)
    return result.to_data() | {"player": player_keys(result.player)}
