"""The simulator's speed and memory, each beside its target.

It measures the installed package, or with an argument, that executable. Speeds are those of `--raw`:
`benchmarks.luck` has the time that it takes to reach a standard error.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.yardstick import cards_per_second

# removingnest109/blackjackSim (2228832), the fastest C++ one found, in rounds to a card of the yardstick.
PEER = 0.175
SIX_DECKS = Path(__file__).parents[1] / "tests" / "analysis" / "simulation" / "six-decks.yaml"
GAMES = sorted((Path(__file__).parents[1] / "config").glob("*.yaml"))
PROGRAM = sys.argv[1:] or [sys.executable, "-m", "winjack"]
NOT_COMPILED = "import sys; sys.modules['_winjack_kernel'] = None; from winjack.cli import main; main()"


def simulate(
    rounds: int,
    player: str = "basic",
    threads: int = 1,
    program: list[str] = PROGRAM,
    profile: Path | str = SIX_DECKS,
    others: int = 0,
    raw: bool = True,
    players: int = 1,
) -> tuple[float, float]:
    """Rounds a second by the wall clock, so this needs an idle machine; and the peak of memory in MB."""
    words = ["--profile", profile, "--player", player, "--rounds", rounds, "--threads", threads, "--json"]
    words += ["--player", player] * (players - 1)
    with tempfile.TemporaryDirectory() as home:
        child = subprocess.Popen(
            [*program, "simulate", "--others", str(others), *map(str, words), *["--raw"] * raw],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"WINJACK_HOME": home},
        )
        seconds = json.load(child.stdout)["seconds"]
        usage = os.wait4(child.pid, 0)[2]
    return rounds / seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def show(what: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"{what:<36}{figure:<34}{target}{'' if met else '  MISSED'}", flush=True)


def main() -> None:
    # First, since a child's peak starts from what its parent holds.
    short, long = (simulate(rounds, threads=2, raw=False)[1] for rounds in (10**7, 10**9))
    show("Memory, ten million rounds", f"{short:.0f} MB", "under 100", short < 100)
    show("Memory, a billion", f"{long:.0f} MB", "under 100", long < 100)
    # A user's file brings in chardet's models, which a built-in game does not need.
    for what, profile in (
        ("16 players, most threads", "vegas-strip"),
        ("  with rules from a file", SIX_DECKS),
    ):
        crowd = simulate(10**7, "hi-lo-i18", threads=32, profile=profile, raw=False, players=16)[1]
        show(what, f"{crowd:.0f} MB", "under 100", crowd < 100)
    # In turns, so that each ratio is of figures from the same moment.
    turns = [
        (cards_per_second(), *(simulate(10**8, *how)[0] for how in (["basic"], ["hi-lo-i18"], ["basic", 2])))
        for _ in range(5)
    ]

    def ratio(above: int, below: int) -> float:
        return statistics.median(turn[above] / turn[below] for turn in turns)

    yardstick, flat = (statistics.median(turn[place] for turn in turns) for place in (0, 1))
    show("Yardstick", f"{yardstick / 1e6:.0f} million cards a second")
    show("Basic strategy, one thread", f"{flat / 1e6:.1f} million rounds a second")
    show("  against the C++ simulator", f"{ratio(1, 0) / PEER:.2f} times", "2.5", ratio(1, 0) >= 2.5 * PEER)
    show("Hi-Lo with 18 deviations", f"{ratio(2, 1):.0%} of that", "75%", ratio(2, 1) >= 0.75)
    show("Two threads", f"{ratio(3, 1):.2f} times one", "1.8", ratio(3, 1) >= 1.8)
    sevens = (7 * simulate(2 * 10**7, others=6)[0] / simulate(10**8)[0] for _ in range(3))
    hands = statistics.median(sevens)
    show("A table of seven, in hands", f"{hands:.2f} times one seat", "1", hands >= 1)
    for game in GAMES:
        pairs = ([simulate(3 * 10**7, profile=each)[0] for each in (game, SIX_DECKS)] for _ in range(3))
        share = statistics.median(own / plain for own, plain in pairs)
        show(game.stem, f"{share:.0%} of the plain game", "33%", share >= 1 / 3)
    if not sys.argv[1:]:
        plain = simulate(300_000, program=[sys.executable, "-c", NOT_COMPILED])[0]
        show("Not compiled", f"{plain:,.0f} rounds a second")


if __name__ == "__main__":
    main()
