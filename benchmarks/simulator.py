"""The simulator's speed and memory, each beside its target. Takes about two minutes."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from fractions import Fraction

from benchmarks.yardstick import cards_per_second
from winjack.analysis.simulation.rounds import parse_rounds
from winjack.analysis.simulation.run import Run, simulate
from winjack.engine.rules import Rules, ShoeRules
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.player import Player

# hhoppe/blackjack (2108a04), in rounds for each card of the yardstick.
PEER = 0.082
FRAME = 1 / 60


def six_decks() -> Rules:
    """The game that the peer was timed on: no surrender, and 78 cards behind the divider."""
    rules = load_profile("vegas-strip").rules
    shoe = ShoeRules(6, min_bottom=Fraction(1, 4), max_bottom=Fraction(63, 250))
    return replace(rules, player=replace(rules.player, surrender=False, resplit_aces=False), shoe=shoe)


def speed(rules: Rules, player: Player, rounds: int, fast: bool = True) -> float:
    """Rounds on one thread in a second of CPU time, like the yardstick, less start-up; the best of five."""

    def seconds(number: int) -> float:
        began = time.process_time()
        simulate(rules, [player], number, threads=1, fast=fast)
        return time.process_time() - began

    start_up = min(seconds(1) for _ in range(5))
    return rounds / (min(seconds(rounds) for _ in range(5)) - start_up)


def seconds_on(threads: int, rules: Rules, player: Player) -> float:
    """By the wall clock, so this needs an idle machine."""
    return min(simulate(rules, [player], 2 * 10**7, threads=threads).seconds for _ in range(3))


def peak_megabytes(rounds: int, home: str) -> float:
    command = [
        sys.executable,
        "-m",
        "winjack",
        "simulate",
        "--profile",
        "vegas-strip",
        "--rounds",
        str(rounds),
    ]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"WINJACK_HOME": home})
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit("winjack simulate failed")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def beside_frames(rules: Rules, player: Player) -> tuple[float, float]:
    """Without Numba: the seconds that a frame of four calls into C waits, and that cancelling takes."""
    run = Run(rules, [player], 10**9, fast=False).start()
    while not run.snapshot().rounds:
        time.sleep(FRAME)
    waits = []
    for _ in range(120):
        began = time.perf_counter()
        for _ in range(4):
            time.sleep(1e-4)
        run.snapshot()
        waits.append(time.perf_counter() - began)
        time.sleep(FRAME)
    began = time.perf_counter()
    run.cancel()
    run.wait()
    return statistics.quantiles(waits, n=20)[-1], time.perf_counter() - began


def show(what: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"{what:<44}{figure:<34}{target}{'' if met else '  MISSED'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--longest", type=parse_rounds, default=10**9, help="the rounds of the long run")
    longest = parser.parse_args().longest
    # First, since a child's peak starts from what its parent holds.
    with tempfile.TemporaryDirectory() as home:
        compiling, short, long = [peak_megabytes(rounds, home) for rounds in (10**7, 10**7, longest)]
    show("Memory, 10,000,000 rounds and compiling", f"{compiling:.0f} MB", "under 300", compiling < 300)
    show("Memory, 10,000,000 rounds", f"{short:.0f} MB", "under 300", short < 300)
    show(f"Memory, {longest:,} rounds", f"{long:.0f} MB", "no more", long < 1.03 * short)

    rules, basic, counter = six_decks(), load_player("basic"), load_player("hi-lo-i18")
    flat, counting = speed(rules, basic, 10**7), speed(rules, counter, 10**7)
    yardstick = cards_per_second()
    times_peer = flat / yardstick / PEER
    show("Yardstick", f"{yardstick / 1e6:.0f} million cards a second")
    show("Basic strategy, one thread", f"{flat / 1e6:.1f} million rounds a second")
    show("  against hhoppe/blackjack", f"{times_peer:.2f} times", "at least 2", times_peer >= 2)
    show("Hi-Lo with 18 deviations", f"{counting / flat:.0%} of that", "at least 70%", counting >= 0.7 * flat)
    processors = os.cpu_count() or 1
    alone = seconds_on(1, rules, basic)
    for threads in sorted({2, processors} - {1}):
        gain = alone / seconds_on(threads, rules, basic)
        show(f"{threads} threads on {processors} processors", f"{gain:.2f} times one")

    plain = speed(rules, basic, 10**5, fast=False)
    frame, cancelling = beside_frames(rules, counter)
    show("Without Numba", f"{plain:,.0f} rounds a second")
    show("  a frame's wait, 95 times in 100", f"{frame * 1e3:.1f} ms", "half a frame", frame < FRAME / 2)
    show("  cancelling", f"{cancelling * 1e3:.1f} ms", "one frame", cancelling < FRAME)


if __name__ == "__main__":
    main()
