"""The speed of `counts` and `indices`; and with --simulate, what the indices really gain in each game."""

import argparse
import time
from dataclasses import replace
from functools import partial

from benchmarks.solver import cold
from winjack.analysis.counting.design import design
from winjack.analysis.counting.indices import find_indices, losing_plays
from winjack.analysis.counting.ratings import rate
from winjack.analysis.simulation.rounds import parse_rounds
from winjack.analysis.simulation.run import simulate
from winjack.storage.players import load_player
from winjack.storage.profiles import BUILT_IN, load_profile
from winjack.strategy.counting import ALL_SYSTEMS
from winjack.strategy.player import uncountable

TARGETS = {"counts": 3, "indices": 30, "warnings": 1}


def seconds(job: str, game: str) -> float:
    rules, player = load_profile(game).rules, load_player("hi-lo-i18")
    began = time.process_time()
    if job == "counts":
        for system in (*ALL_SYSTEMS.values(), design(rules, 3)):
            rate(rules, system)
    else:
        (find_indices if job == "indices" else losing_plays)(rules, player)
    return time.process_time() - began


def speeds(games: list[str]) -> None:
    print(f"{'Processor seconds, cold':<24}", *(f"{job:>9}" for job in TARGETS))
    for game in games:
        print(f"{game:<24}", *(f"{cold(partial(seconds, job, game)):9.2f}" for job in TARGETS), flush=True)
    print(f"{'Target':<24}", *(f"{target:9}" for target in TARGETS.values()))


def gains(games: list[str], source: str, rounds: int, threads: int | None) -> None:
    """Of the deviations alone: both players insure alike."""
    print(f"{'Gain a round':<24} {'plays':>5} {'expected':>9} {'simulated':>9} {'error':>8}")
    for game in games:
        rules, player = load_profile(game).rules, load_player(source)
        found = find_indices(rules, player)
        indexed = found.given_to(player)
        players = [indexed, replace(indexed, name="Without", deviations=())]
        played = simulate(rules, players, rounds, seed=1, threads=threads)
        gain, error = played.players[0].ev - played.players[1].ev, played.differences[0].stderr
        figures = f"{found.gain - found.insurance_gain:+9.5f} {gain:+9.5f} {error:8.5f}"
        print(f"{game:<24} {len(found.plays):5} {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="profiles (default: every built-in one that has a count)")
    parser.add_argument("--simulate", metavar="ROUNDS", type=parse_rounds)
    parser.add_argument("--player", default="hi-lo")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    games = args.games or [game for game in BUILT_IN if not uncountable(load_profile(game).rules)]
    if args.simulate:
        gains(games, args.player, args.simulate, args.threads)
    else:
        speeds(games)


if __name__ == "__main__":
    main()
