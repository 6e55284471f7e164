"""Autoplay at instant speed in the real loop: rounds a second, the answer to Escape, and memory.

It draws to no window unless SDL_VIDEODRIVER names a driver.
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import harmonic_mean

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from winjack.session.session import Session
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store
from winjack.ui.main.app import App
from winjack.ui.platform.display import Display
from winjack.ui.shell.host import Plugin
from winjack.ui.shell.loop import TICK, Loop
from winjack.ui.table.layouts.seven.state import SevenState

WARM_UP, TIMED, LONG, PARTS, ESCAPES = 5_000, 2_000, 100_000, 5, 20


class Stopper(Plugin):
    """Ends the loop when its condition holds."""

    done: Callable[[], bool]

    def tick(self) -> bool:
        self.host.running = not self.done()
        return False


def run_until(app: App, done: Callable[[], bool]) -> None:
    app.plugin(Stopper).done = done
    app.running = True
    Loop(app).run()


def play(app: App, rounds: int) -> float:
    """Rounds a second by the wall clock, with the loop's drawing and sleeping."""
    first, start = app.game.rounds, time.perf_counter()
    app.screen.presenter.autoplay.start()
    run_until(app, lambda: app.game.rounds >= first + rounds)
    return (app.game.rounds - first) / (time.perf_counter() - start)


def escape_seconds(app: App) -> float:
    """From the worst moment, just after a frame has read its input, to the picture of the stopped table."""
    play(app, 50)
    time.sleep(TICK)
    app.running, app.plugin(Stopper).done = True, lambda: False
    loop, start = Loop(app), time.perf_counter()
    loop.step()
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_ESCAPE, unicode="\x1b", mod=0))
    while app.session.free_play.autoplay:
        loop.step()
    return time.perf_counter() - start


def blocks_in_use(app: App) -> int:
    app.session.store.flush()
    gc.collect()
    return sys.getallocatedblocks()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        session = Session(Store(Path(scratch)))
        session.settings.speed = "instant"
        session.begin(load_profile("seven-seats"), "seven-seats", True, 1)
        app = App(session, Display(scale=2), mute=True)
        app.plugin(SevenState).options.show_count = True
        play(app, WARM_UP)
        best = max(play(app, TIMED) for _ in range(5))
        answer = max(escape_seconds(app) for _ in range(ESCAPES))
        blocks, speeds, seconds = [blocks_in_use(app)], [], 0.0
        for _ in range(PARTS):
            start = time.process_time()
            speeds.append(play(app, LONG // PARTS))
            seconds += time.process_time() - start
            blocks.append(blocks_in_use(app))
        sustained, by_cpu, growth = harmonic_mean(speeds), LONG / seconds, blocks[-1] / blocks[0]
        app.close()
    print(f"autoplay: {best:,.0f} rounds a second at best, {sustained:,.0f} over {LONG:,} (target: 500)")
    print(f"  and {by_cpu:,.0f} for each second of CPU time, drawing and saving included")
    print(f"Escape is answered in {answer / TICK:.1f} frames, the slowest of {ESCAPES} (target: 3)")
    print(f"memory blocks in use after {LONG:,} more rounds: {growth:.3f} times (target: 1)")
    # A leak adds as much in each part. Caches that are filling add less and less.
    steps = ", ".join(f"{after / before - 1:+.1%}" for before, after in pairwise(blocks))
    print(f"  for each {LONG // PARTS:,} rounds: {steps}")


if __name__ == "__main__":
    main()
