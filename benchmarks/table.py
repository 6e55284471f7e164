"""How the window feels: start-up, the busiest frame, dialogs, idling and memory. For Linux."""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_DESKTOP = dict(os.environ)  # before the driver asks for a dummy screen

from benchmarks.replay import MANY, random_rounds, write_history  # noqa: E402
from benchmarks.start import best_first_frames  # noqa: E402
from tests.driver import Driver, profile_with  # noqa: E402
from winjack.storage.profiles import load_profile  # noqa: E402
from winjack.ui.graphics.canvas import mnemonic  # noqa: E402
from winjack.ui.graphics.modes import MODES  # noqa: E402
from winjack.ui.main.launch import import_slow_modules  # noqa: E402

FRAME = 1 / 60
GAME = [sys.executable, "-m", "winjack", "--scale", "1"]
BARE = (
    "import pygame, time; pygame.display.init(); pygame.display.set_mode((640, 480)); pygame.display.flip()"
)


def start_up(scratch: Path) -> None:
    write_history(scratch / "long", random_rounds(1000), MANY)
    Driver(scratch / "classic", profile_with()).close()
    Driver(scratch / "long", profile_with()).close()
    Driver(scratch / "seven", load_profile("seven-seats")).close()
    starts = {
        "a bare window": ([sys.executable, "-c", f"{BARE}; time.sleep(0.2)"], None),
        "the title": (GAME, None),
        "the classic table": (GAME, scratch / "classic"),
        "seven seats": (GAME, scratch / "seven"),
        "a long history": (GAME, scratch / "long"),
    }
    # These show their picture first, and load the mode behind it. Their second frame takes keys.
    for flag in ("--tour", "--daily", "--arcade"):
        starts[flag] = [*GAME, flag], scratch / "classic"
        starts[f"{flag}, second frame"] = *starts[flag], 2
    times = dict(zip(starts, best_first_frames(*starts.values()), strict=True))
    bare, classic, long = times.pop("a bare window"), times["the classic table"], times.pop("a long history")
    print(f"first frames, against a bare window's {bare:.3f} s (target: 3 times)")
    for name, seconds in times.items():
        print(f"  {name}: {seconds:.3f} s, {seconds / bare:.2f} times")
    print(
        f"first frame after {MANY:,} rounds of history: {long / classic:.2f} times that with none (target: 1)"
    )


def timed(action) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def frame_times(folder: Path, mode: str) -> list[float]:
    """Every frame of a round of ten hands that sets a record, saves included, in a 1080p window."""
    table = Driver(folder, profile_with(), video=mode, speed="normal")
    table.resize((1920, 1080))
    table.press("Enter")
    table.stack("8c Jd 8h 7c" + " 8 K" * 8 + " Q J")
    records, times = table.app.session.high_scores._saved, []
    records.rounds, records.biggest_wins["classic USD"] = 10, 1
    for key in ("Enter", *"p" * 9, *"s" * 10, "Tab"):
        table.wait(0.6)
        times.append(timed(lambda key=key: table.tap(key)))
        while table.app.screen.busy or (
            (celebration := table.app.screen.celebrations.celebration) and celebration.going
        ):
            times.append(timed(table.frames))
    assert table.game.banks.worth == 2020 and not table.game.round
    table.close()
    return times


def busiest_frame(scratch: Path) -> None:
    for mode in MODES:
        # The same frames five times over, so that each one's best time is its own and not the machine's.
        runs = [frame_times(scratch / f"{mode}{run}", mode) for run in range(5)]
        worst = max(map(min, zip(*runs, strict=True)))
        print(f"busiest frame at 1080p, {mode}: {worst / FRAME:.2f} of a 60 Hz frame (target: 0.25)")


def dialogs(scratch: Path) -> None:
    table = Driver(scratch / "dialogs", profile_with())
    import_slow_modules()  # as the game does behind its first frame
    table.press("Enter")
    times = {}
    for menu in table.app.screen.menus():
        for item in filter(None, menu.items()):
            if item.label.endswith("...") and not item.disabled and not menu.direct:
                table.press(f"Alt+{mnemonic(menu.label)}")
                times[item.label] = timed(lambda item=item: table.tap(mnemonic(item.label)))
                table.settle()
                table.press("Esc")
    table.close()
    slowest = max(times, key=times.get)
    print(
        f"slowest first opening of {len(times)} dialogs, {slowest.replace('&', '')}: "
        f"{times[slowest] / FRAME:.1f} frames (target: 3)"
    )


def megabytes(pid: int | str, field: str = "VmRSS") -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]) / 1024


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def idle(scratch: Path) -> None:
    screen = {} if "DISPLAY" in _DESKTOP else {"SDL_VIDEODRIVER": "dummy"}
    game = subprocess.Popen(
        [*GAME[:-2], "--seed", "1"], env=_DESKTOP | screen | {"WINJACK_HOME": str(scratch / "idle")}
    )
    time.sleep(5)
    before = cpu_seconds(game.pid)
    time.sleep(10)
    share, peak = (cpu_seconds(game.pid) - before) / 10, megabytes(game.pid, "VmHWM")
    game.terminate()
    game.wait()
    print(f"an idle table on {'a dummy' if screen else 'an X11'} screen: {share:.2%} of a core (target: 1%)")
    print(f"its peak memory: {peak:.0f} MB (target: 100)")


def growth(scratch: Path) -> None:
    table = Driver(scratch / "growth", profile_with({"house.payoffs.win": "3/2"}))
    sizes = []
    for rounds in (2_000, 12_000):
        while table.game.rounds < rounds:
            table.now += 0.6
            table.tap("s" if table.game.table.phase == "play" else "Enter")
        gc.collect()
        sizes.append((megabytes("self"), sys.getallocatedblocks()))
    table.close()
    (before, blocks_before), (after, blocks_after) = sizes
    print(f"growth over 10,000 rounds: {after - before:+.1f} MB (target: none)")
    print(f"  memory blocks in use: {blocks_after / blocks_before:.3f} times as many")


def take_measurements(*measures) -> None:
    """Take the measurements that the command line names, or else all of them."""
    scratch = Path(tempfile.mkdtemp())
    try:
        for measure in measures:
            if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
                measure(scratch)
    finally:
        shutil.rmtree(scratch)


if __name__ == "__main__":
    take_measurements(start_up, dialogs, busiest_frame, idle, growth)
