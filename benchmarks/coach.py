"""The coach's delay, and how quickly and in how much memory Statistics opens on a long history.

Each opening is timed in a new process, as a player would meet it.
With `--release`, `winjack stats` is timed instead, against that of an earlier release.
"""

import argparse
import inspect
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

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


def peak_megabytes() -> float:
    # On Linux, getrusage would begin at the size of the process that started this one.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << 20)


def open_statistics(folder: Path) -> None:
    driver = Driver(folder)
    driver.tap("Alt+T")
    wall, cpu = time.perf_counter(), time.process_time()
    driver.tap("s")
    while "House edge" not in driver.texts:
        time.sleep(FRAME)
        driver.frames()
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


def stats_cost(checkout: Path, folder: Path, flags: list[str]) -> list[float]:
    """The CPU seconds and the peak megabytes of a checkout's `winjack stats`, with nothing cached."""
    shutil.rmtree(folder / "cache", ignore_errors=True)
    program = f"""
import atexit, resource, runpy, time
from pathlib import Path
{inspect.getsource(peak_megabytes)}
atexit.register(lambda: print([time.process_time(), peak_megabytes()]))
runpy.run_module("winjack", run_name="__main__")
"""
    # Both checkouts keep their bytecode beside the histories, so that neither is written to.
    settings = {"WINJACK_HOME": str(folder), "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode")}
    command = [sys.executable, "-c", program, "stats", *flags]
    output = subprocess.check_output(command, cwd=checkout, env=os.environ | settings, text=True)
    return json.loads(output.splitlines()[-1])


def compare_with(release: Path, games: list[str], short: bool) -> None:
    checkouts, system = (release, Path(__file__).parents[1]), load_player(_SYSTEM)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "data")

        def costs(lines: list[str], *flags: str) -> list[list[float]]:
            shutil.rmtree(folder, ignore_errors=True)
            histories.append(folder, lines)
            return [stats_cost(checkout, folder, list(flags)) for checkout in checkouts]

        def report(name: str, lines: list[str], *flags: str) -> None:
            (before, memory_before), (now, memory) = costs(lines, *flags)
            print(
                f"{' '.join([name, *flags])}, {len(lines):,} rounds: {before:.1f} s and {now:.1f} s, "
                f"{before / now:.2f} times as fast, in {memory / memory_before:.2f} of the memory",
                flush=True,
            )

        print("The release and this checkout (target: 4 times as fast, in no more memory)")
        # This compiles the bytecode.
        costs(list(histories.counted_lines(load_profile("classic"), 1)))
        for game in games:
            for who, plays_by in (("counter", system), ("beginner", None)):
                if short and plays_by:
                    continue
                played = histories.counted_lines(
                    load_profile(game), 5_000, system=plays_by, seed=2027, **_GAMES[game]
                )
                lines = list(played)
                report(f"{game}, {who}", lines)
                if plays_by or game == "classic":
                    report(f"{game}, {who}", lines, "--player", _SYSTEM)
                if game == "classic" and not short:
                    report(f"{game}, {who}", lines * 20)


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
    parser.add_argument("--games", nargs="+", choices=_GAMES, default=list(_GAMES), help="compare these only")
    parser.add_argument("--short", action="store_true", help="compare a beginner's 5,000 rounds only")
    args = parser.parse_args()
    if args.release:
        compare_with(args.release, args.games, args.short)
    elif args.folder:
        open_statistics(args.folder)
    else:
        main()
