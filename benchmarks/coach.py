"""The coach's delay, and how quickly and in how much memory Statistics opens on a long history.

Each opening is timed in a new process, as a player would meet it.
With `--release`, `winjack stats` is timed instead, against that of an earlier release.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.processes import CHECKOUT, command_cost, peak_megabytes
from tests import histories
from tests.driver import Driver, profile_with
from winjack.analysis.coach.richness import removal_effects
from winjack.session.statistics.reckoning import read_statistics
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.ui.features.training.coach import Coach, Options

FRAME = 1 / 60
_DIFFERENT_ROUNDS = 10_000
_SYSTEM = "hi-lo-i18"
# Each game comes with the way that its table is filled.
_GAMES: dict[str, dict[str, Any]] = {
    "classic": {},
    "seven-seats": {"seats": 7, "mine": (4,)},
    "spanish": {},
    "switch": {"seats": 2},
    "australian": {"side_bets": [{"pairs": 1}]},
    "double-exposure": {},
}


def play_times(folder: Path, options: Options) -> tuple[list[float], list[float]]:
    """The CPU seconds that each key takes to act and be drawn, and those spent ahead on each hand."""
    driver = Driver(folder, profile_with())
    driver.app.session.own_system.keep(load_player(_SYSTEM))
    driver.app.plugin(Coach).choose(options)
    driver.settle()
    choose, keys, ahead = histories.beginner(driver.game.profile.rules), [], []
    letters = {"split": "p", "surrender": "r", "insure": "y", "decline": "n"}
    while len(keys) < 300:
        began, here = time.process_time(), time.thread_time()
        if driver.game.table.turn:
            play = choose(driver.game.table.situation())
            here = time.thread_time()
            driver.tap(letters.get(play, play[0]))
            keys.append(time.thread_time() - here)
        else:
            driver.tap("Enter")
        driver.settle()
        ahead.append(time.process_time() - began - (time.thread_time() - here))
    driver.close()
    return keys, ahead


def wait_for_statistics(driver: Driver) -> None:
    driver.tap("Alt+T")
    driver.tap("s")
    while "House edge" not in driver.texts:
        time.sleep(FRAME)
        driver.frames()


def open_statistics(folder: Path) -> None:
    driver = Driver(folder)
    wall, cpu = time.perf_counter(), time.process_time()
    wait_for_statistics(driver)
    times = time.perf_counter() - wall, time.process_time() - cpu
    peak = peak_megabytes()
    driver.close()
    print(json.dumps([*times, peak]))


def opening(folder: Path) -> list[float]:
    output = subprocess.check_output([sys.executable, "-m", "benchmarks.coach", str(folder)], text=True)
    return json.loads(output.splitlines()[-1])


def time_counting(folder: Path) -> None:
    player = load_player(_SYSTEM)
    histories.append(folder, histories.counters_lines(load_profile("vegas-strip"), player, _DIFFERENT_ROUNDS))
    began = time.process_time()
    removal_effects(load_profile("vegas-strip").rules)
    print(f"Counting, the effects of removal, once for each game: {time.process_time() - began:.2f} s of CPU")
    for name in ("first pass", "nothing new"):
        began = time.process_time()
        read_statistics(folder, player=player)
        print(f"Counting, {_DIFFERENT_ROUNDS:,} rounds, {name}: {time.process_time() - began:.2f} s of CPU")


def compare_with(release: Path, games: list[str], rounds: int) -> None:
    system = load_player(_SYSTEM)
    with tempfile.TemporaryDirectory() as scratch:
        folder, bytecode = Path(scratch, "data"), Path(scratch, "bytecode")

        def costs(*flags: str) -> Iterator[list[float]]:
            for checkout in (release, CHECKOUT):
                shutil.rmtree(folder / "cache", ignore_errors=True)
                yield command_cost(checkout, ["stats", *flags], folder, bytecode)

        def report(name: str, lines: list[str], *flags: str) -> None:
            shutil.rmtree(folder)
            histories.append(folder, lines)
            (before, memory_before), (now, memory) = costs(*flags)
            print(
                f"{' '.join([name, *flags])}, {len(lines):,} rounds: {before:.1f} s and {now:.1f} s, "
                f"{before / now:.2f} times as fast, in {memory / memory_before:.2f} of the memory",
                flush=True,
            )

        print("The release and this checkout (target: 4 times as fast, in no more memory)")
        # This compiles the bytecode.
        histories.append(folder, histories.counted_lines(load_profile("classic"), 20))
        list(costs("--player", _SYSTEM))
        for game in games:
            for who, plays_by in (("counter", system), ("beginner", None)):
                played = histories.counted_lines(
                    load_profile(game), rounds, system=plays_by, seed=2027, **_GAMES[game]
                )
                lines = list(played)
                report(f"{game}, {who}", lines)
                report(f"{game}, {who}", lines[:5000], "--player", _SYSTEM)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        choices = {"off": Options(), "basic": Options("before"), "exact": Options("before", exact=True)}
        choices["own system"] = Options("before", own=True)
        time_counting(Path(scratch, "counting"))
        rounds = list(histories.lines(profile_with(), histories.beginner, _DIFFERENT_ROUNDS))
        peaks = []
        for copies in (1, 10):
            folder = histories.append(
                Path(scratch, str(copies)), (line for _ in range(copies) for line in rounds)
            )
            _, first, peak = opening(folder)
            peaks.append(peak)
            print(f"{copies * len(rounds):,} rounds: first pass {first:.1f} s of CPU, {peak:.0f} MB at most")
        print(f"Memory for ten times the rounds: {peaks[1] / peaks[0]:.2f} times (target: about 1)")
        for name, new in (("nothing new", 0), ("20 new rounds", 20)):
            wall, cpu, _ = min(opening(histories.append(folder, rounds[:new])) for _ in range(3))
            print(f"Opening with {name}: {wall:.2f} s, {cpu:.2f} s of CPU (target: 0.5 s)")
        for name, options in choices.items():
            keys, ahead = play_times(Path(scratch, name), options)
            print(
                f"Coach {name}: a play takes {median(keys) / FRAME:.2f} frames, "
                f"at worst {max(keys) / FRAME:.2f} (target: 1); "
                f"thinking ahead takes at worst {1000 * max(ahead):.0f} ms (target: 200 ms)"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--release", type=Path, help="the folder of a checkout to compare with")
    parser.add_argument(
        "--games", nargs="+", choices=_GAMES, default=["classic"], help="the games to compare"
    )
    parser.add_argument("--rounds", type=int, default=100_000, help="the length of each history")
    args = parser.parse_args()
    if args.release:
        compare_with(args.release, args.games, args.rounds)
    elif args.folder:
        open_statistics(args.folder)
    else:
        main()
