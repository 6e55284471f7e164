"""What the music costs: the first frame, a share of a core, late frames and memory. For Linux."""

import os
import subprocess
import time
from pathlib import Path

from benchmarks.start import best_first_frames
from benchmarks.table import FRAME, GAME, cpu_seconds, megabytes, take_measurements
from tests.driver import Driver, profile_with, pygame
from winjack.resources import resource
from winjack.ui.main.launch import import_slow_modules
from winjack.ui.platform.music import synthesise
from winjack.ui.platform.sound import MUSIC_CHANNEL
from winjack.ui.shell.commands import Do

TUNES = sorted(path.stem for path in resource("assets", "music").glob("*.toml"))


def start_up(_: Path) -> None:
    music, muted = best_first_frames((GAME, None), ([*GAME, "--mute"], None))
    print(f"first frame of the title: {music:.3f} s, {music / muted:.2f} times that with --mute (target: 1)")


def playing(scratch: Path) -> None:
    """SDL's dummy sound device mixes in real time as any other does, and then throws the samples away."""
    games = [
        subprocess.Popen([*GAME, *flags], env=os.environ | {"WINJACK_HOME": str(scratch / name)})
        for name, flags in (("music", []), ("muted", ["--mute"]))
    ]
    time.sleep(8)
    before = [cpu_seconds(game.pid) for game in games]
    time.sleep(10)
    music, muted = (
        (cpu_seconds(game.pid) - earlier) / 10 for game, earlier in zip(games, before, strict=True)
    )
    peaks = [megabytes(game.pid, "VmHWM") for game in games]
    for game in games:
        game.terminate()
        game.wait()
    print(f"the idle title: {music:.2%} of a core, of which the music is {music - muted:.2%} (target: 2%)")
    print(f"its peak memory: {peaks[0]:.0f} MB (target: 100), and {peaks[1]:.0f} MB with --mute")


def own_clock() -> float:
    """Seconds, less those that this thread has queued for a core. Its waits for the interpreter do count."""
    queued = int(Path("/proc/thread-self/schedstat").read_text().split()[1]) / 1e9
    return time.perf_counter() - queued


def longest_frame(driver: Driver, tune: str) -> float:
    """From a change of scene until its tune plays, each frame is drawn, and timed from when it is due."""
    driver.app.screen.music, longest = tune, 0.0
    while driver.app.soundtrack.music.tune != tune or not pygame.mixer.Channel(MUSIC_CHANNEL).get_busy():
        # Frames come closer together than in the game, so that more of them meet the synthesis.
        due = own_clock() + 0.002
        time.sleep(0.002)
        driver.app.redraw()
        driver.frames()
        longest = max(longest, own_clock() - due)
    return longest


def frames(scratch: Path) -> None:
    driver = Driver(scratch / "frames", profile_with())
    import_slow_modules()  # The game does this behind its first frame.
    driver.resize((1920, 1080))
    driver.app.do(Do.TITLE)
    driver.settle()
    driver.app.speaker.muted = False
    driver.app.soundtrack.start()
    before, runs, sizes = megabytes("self"), [], []
    for _ in range(5):
        runs.append([longest_frame(driver, tune) for tune in TUNES])
        sizes.append(megabytes("self"))
    driver.close()
    # Each tune's best time of the five is its own and not the machine's.
    worst = max(map(min, zip(*runs, strict=True)))
    print(f"longest frame at 1080p during synthesis: {worst / FRAME:.2f} of a 60 Hz frame (target: 1)")
    print(f"memory after all {len(TUNES)} tunes: {sizes[0] - before:+.1f} MB")
    print(f"  and after five times through them: {sizes[-1] - before:+.1f} MB")


def synthesis(_: Path) -> None:
    seconds = {}
    for tune in TUNES:
        began = time.process_time()
        synthesise(tune)
        seconds[tune] = time.process_time() - began
    slowest = max(seconds, key=seconds.get)
    print(f"slowest tune to synthesise, {slowest}: {seconds[slowest]:.2f} s of one core")


if __name__ == "__main__":
    take_measurements(start_up, playing, frames, synthesis)
