"""`winjack replay`'s speed and memory, and what a long history costs the game."""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from winjack import cli
from winjack.engine.money import Cash
from winjack.engine.profile import ChipSet
from winjack.engine.round import Phase
from winjack.engine.table import Table
from winjack.storage.profiles import load_profile
from winjack.storage.records import HistoryLine, line_text
from winjack.storage.store import Store

FEW, SOME, MANY = 1_000, 10_000, 100_000


def random_rounds(count: int) -> list[HistoryLine]:
    rng, table = random.Random(1), Table(load_profile("vegas-strip").rules, seed=1, purse=Cash(10**6))
    rounds = []
    for number in range(1, count + 1):
        if table.phase is Phase.CUT:
            table.cut()
        table.bet(10)
        while table.turn:
            table.play(rng.choice(table.legal_plays))
        rounds.append(HistoryLine(replace(table.record, game="benchmark"), ChipSet(), number))
        table.next_round()
    return rounds


def write_history(folder: Path, rounds: list[HistoryLine], count: int) -> Path:
    folder.mkdir()
    with (folder / "history.jsonl").open("w", encoding="ascii") as file:
        file.writelines(islice(cycle(f"{line_text(line)}\n" for line in rounds), count))
    return folder / "history.jsonl"


def replay_seconds(path: Path) -> float:
    start = time.process_time()
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        if cli.main(["replay", str(path), "--json"]):
            raise SystemExit("replay refused a round")
    return time.process_time() - start


def replay_megabytes(path: Path) -> float:
    """The command's peak resident memory, on Linux. `getrusage` would count this process's too."""
    script = "import sys, winjack.cli as c; c.main(); sys.stderr.write(open('/proc/self/status').read())"
    command = [sys.executable, "-c", script, "replay", str(path), "--json"]
    status = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
    return int(status.partition(b"VmHWM:")[2].split()[0]) / 1024


def open_and_save(folder: Path, line: HistoryLine) -> tuple[float, float]:
    """The CPU seconds to open the data folder and load its game, and for the caller to save a round."""
    start = time.thread_time()
    with Store(folder) as store:
        store.load("game", dict)
        opened = time.thread_time()
        with store.transaction():
            store.save("game", {"round": line.round_number})
            store.add_rounds([line])
        return opened - start, time.thread_time() - opened


def main() -> None:
    rounds = random_rounds(1000)
    with tempfile.TemporaryDirectory() as scratch:
        few, some, many = (write_history(Path(scratch, str(n)), rounds, n) for n in (FEW, SOME, MANY))
        speed = SOME / min(replay_seconds(some) for _ in range(3))
        small, large = replay_megabytes(some), replay_megabytes(many)
        short, long = ([open_and_save(path.parent, line) for line in rounds[:30]][1:] for path in (few, many))
    opening, saving = min(long)[0] / min(short)[0], min(seconds for _, seconds in long)
    print(f"replay: {speed:,.0f} rounds a second (target: thousands)")
    print(f"replay's memory: {large:.1f} MB for {MANY:,} rounds, {small:.1f} for {SOME:,} (target: the same)")
    print(f"opening the data folder, {MANY:,} rounds against {FEW:,}: {opening:.2f} times (target: 1)")
    print(f"saving a round takes the caller {saving * 60:.1%} of a 60 Hz frame (target: no stall)")


if __name__ == "__main__":
    main()
