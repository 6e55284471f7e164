"""The simulator and the counter's three jobs, for scripts. They answer as ``--json`` does."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from winjack.analysis.counting.design import design as designed_count
from winjack.analysis.counting.indices import find_indices
from winjack.analysis.counting.ramps import best_bets
from winjack.analysis.counting.systems import rate, removal_effects
from winjack.analysis.simulation import report, run
from winjack.engine import MOST_UNITS, Rules
from winjack.engine.rng import MOST_SEED
from winjack.errors import InputError, check_type, whole_number
from winjack.storage.player_writer import deviation_to_data, player_keys, weights_to_data
from winjack.storage.players import load_player, player_from_keys
from winjack.strategy.player import Player

# A built-in player's or count's name, a player file, or the keys of one.
Source = str | PathLike[str] | Mapping[str, Any]


def _player(source: object) -> Player:
    if isinstance(source, Mapping):
        return player_from_keys(source)
    if isinstance(source, str | PathLike):
        return load_player(source if isinstance(source, str) else Path(source))
    raise InputError(
        f"a player is a name, a file or a dict of its keys, not {type(source).__name__}", "player"
    )


def _players(sources: Source | Sequence[Source]) -> list[Player]:
    return list(map(_player, sources if isinstance(sources, list | tuple) else [sources]))


def _run_options(seed: int, threads: int | None) -> dict[str, Any]:
    threads = None if threads is None else whole_number(threads, key="threads")
    return {"seed": whole_number(seed, 0, MOST_SEED, "seed"), "threads": threads}


def simulate(
    rules: Rules,
    players: Source | Sequence[Source] = "basic",
    rounds: int = 10_000_000,
    *,
    others: int = 0,
    bankroll: int = report.USUAL_BANKROLL,
    seed: int = 0,
    threads: int | None = None,
) -> dict[str, Any]:
    """Play so many rounds with each player, on the same shuffles."""
    check_type("rules", rules, Rules)
    rounds, bankroll = whole_number(rounds, key="rounds"), whole_number(bankroll, 1, MOST_UNITS, "bankroll")
    played = run.simulate(rules, _players(players), rounds, others=others, **_run_options(seed, threads))
    return report.report_data(played, bankroll)


def counts(
    rules: Rules, players: Source | Sequence[Source] = "hi-lo", *, design: int | None = None
) -> dict[str, Any]:
    """What each card's removal does to the edge, and how well each player's count follows that."""
    rated, removal = _players(players), removal_effects(rules)
    if design is not None:
        system = designed_count(rules, design)
        rated.append(Player(system.name, count=system))
    systems = [
        {"name": each.name, "weights": weights_to_data(each.weights)}
        | {key: getattr(each, key) for key in ("betting", "insurance", "playing")}
        for each in (rate(rules, player) for player in rated)
    ]
    return {"removal": removal, "systems": systems}


def indices(rules: Rules, player: Source = "hi-lo", *, top: int | None = None) -> dict[str, Any]:
    """From which count another play gains. `player` in the answer is the player with them put in."""
    found = find_indices(rules, counter := _player(player)).top(top)
    return {
        "insure_at": found.insure_at,
        "deviations": [deviation_to_data(each.deviation) | {"gain": each.gain} for each in found.plays],
        "player": player_keys(found.given_to(counter)),
    }


def bets(
    rules: Rules,
    player: Source = "hi-lo",
    *,
    spread: int,
    watch: bool = False,
    others: int = 0,
    bankroll: float | None = None,
    kelly: float | None = None,
    ruin: float | None = None,
    rounds: int | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> dict[str, Any]:
    """The whole bets with the best SCORE. `player` in the answer is the player with them put in."""
    check_type("rules", rules, Rules)
    counter, others = replace(_player(player), bets=()), whole_number(others, key="others")
    options = _run_options(seed, threads)
    options.update(bankroll=bankroll, kelly=kelly, ruin=ruin)
    ramp = best_bets(rules, counter, spread, watch=watch, others=others, rounds=rounds, **options)
    return {
        "bets": {str(count): bet for count, bet in ramp.bets},
        **{key: getattr(ramp, key) for key in ("ev", "sd", "score", "n0", "risk_of_ruin")},
        "player": player_keys(ramp.given_to(counter)),
    }
