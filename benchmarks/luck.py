"""How much sooner the simulator reaches a standard error than an earlier release, which left the luck in.

The argument is the release's checkout, with its own `.venv`. The two take turns on one thread, and are timed
by their CPU. Four times the rounds halve the error, so a run's cost is its time times its error squared.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.simulator import GAMES, SIX_DECKS, show

CHECKOUT = Path(__file__).parents[1]
RELEASES_SURVEY = 120_000_000  # The release surveys this many rounds.
# This does a job for each line of its input, with only what both versions have.
WORKER = """
import json, sys, time, winjack
from winjack.analysis.simulation.run import Run
from winjack.storage.players import load_player

def simulate(rules, player, **options):
    began, run = time.process_time(), Run(rules, [load_player(player)], **options).start()
    while not run.snapshot().rounds:
        run.wait(0.005)
    early, ready = run.snapshot().rounds, time.process_time()
    run.wait()
    seconds, (figures,) = time.process_time() - ready, run.snapshot().players
    seconds *= figures.rounds / (figures.rounds - early)
    return [ready - began, seconds * figures.stderr**2, figures.sd]

def bets(rules, **options):
    began = time.process_time()
    return winjack.bets(rules, **options) | {"cpu": time.process_time() - began}

for line in sys.stdin:
    job, game, options = json.loads(line)
    print(json.dumps(globals()[job](winjack.load_profile(game).rules, threads=1, **options)), flush=True)
"""
Ask = Callable[..., Any]


def worker(python: Path, checkout: Path) -> Ask:
    child = subprocess.Popen(
        [python, "-c", WORKER],
        cwd=checkout,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )

    def ask(job: str, game: Path, **options: object) -> Any:
        print(json.dumps([job, str(game), options]), file=child.stdin, flush=True)
        return json.loads(child.stdout.readline())

    return ask


def costs(
    turns: int, game: Path, player: str, *runs: tuple[Ask, dict[str, Any]]
) -> list[tuple[float, float]]:
    """For each kind of run, give the seconds to get ready, and the seconds of play for an error of 1."""
    answers = [
        [ask("simulate", game, player=player, seed=seed, **how) for ask, how in runs] for seed in range(turns)
    ]
    # Only a game's first run has to solve it. The release miscounts Spanish decks and so bets more there, so
    # all are scaled to the last run's standard deviation.
    last_sd = answers[-1][-1][2]
    return [
        (own[0][0], median(play * (last_sd / sd) ** 2 for _, play, sd in own))
        for own in zip(*answers, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    folder = parser.parse_args().release.resolve()
    release, ours = (
        worker(folder / ".venv" / "bin" / "python", folder),
        worker(Path(sys.executable), CHECKOUT),
    )

    for player, target in (("basic", 25), ("hi-lo", 12)):
        runs = (
            (release, {"rounds": 30_000_000}),
            (ours, {"rounds": 10_000_000}),
            (ours, {"rounds": 30_000_000, "raw": True}),
        )
        before, now, raw = costs(5, SIX_DECKS, player, *runs)
        sooner, speed = before[1] / now[1], before[1] / raw[1]
        show(f"Six decks, {player}", f"{sooner:.0f} times sooner", str(target), sooner >= target)
        for error in (1e-4, 1e-5):
            old, new = (ready + play / error**2 for ready, play in (before, now))
            show(
                f"  to {error:.5f}, with getting ready", f"{old / new:.0f} times: {old:.1f} s, now {new:.2f}"
            )
        # A seed gives both the same figures, so here the errors cancel. Turns differ by about 3%.
        show("  --raw", f"{speed:.2f} times as fast", "1", speed >= 1)

    for game in (SIX_DECKS, CHECKOUT / "config" / "classic.yaml"):
        turns = [[ask("bets", game, spread=8, seed=1) for ask in (release, ours)] for _ in range(2)]
        before, now = (min(own, key=lambda answer: answer["cpu"]) for own in zip(*turns, strict=True))
        # SCORE goes by the square of the gain, and its range is two standard errors each way.
        old, new = 4 * (now["n0"] / RELEASES_SURVEY) ** 0.5, 4 * now["stderr"] / now["ev"]
        show(f"SCORE from bets, {game.stem}", f"±{new:.1%}, from ±{old:.1%}", "±2%", new <= 0.02)
        show(
            "  its time",
            f"{now['cpu'] / before['cpu']:.2f} of the release's",
            "1",
            now["cpu"] <= before["cpu"],
        )

    for game in GAMES:
        players = ["basic"] if "continuous: true" in game.read_text() else ["basic", "hi-lo"]
        runs = (release, {"rounds": 15_000_000}), (ours, {"rounds": 6_000_000})
        ratios = [before[1] / now[1] for before, now in (costs(1, game, each, *runs) for each in players)]
        figures = ", ".join(f"{each} {ratio:,.1f}" for each, ratio in zip(players, ratios, strict=True))
        show(game.stem, f"{figures} times", "5", min(ratios) >= 5)


if __name__ == "__main__":
    main()
