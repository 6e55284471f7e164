"""Kill the real game at random moments in every mode, and check what the next start finds.

Run it as `python -m scripts.kill_test 200`. It opens no window unless SDL_VIDEODRIVER names a driver.

The game runs in a process of its own, where a player presses keys as fast as they are taken, and reports
what each frame has shown. After the kill, every mode must resume no earlier than that, each bankroll must be
its start plus its prizes and its rounds in the history, and no round may be there twice.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from unittest import mock

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from tests.visits import ON_TOUR, RECORDED, VISITS, check_restart, history_of, next_key, prepare, witnessed
from winjack import cli
from winjack.storage import store
from winjack.ui.main import app
from winjack.ui.shell.loop import Loop

KILLS_FOR_EACH_USER = 3  # A new user has a star to win again, and a prize that could be paid twice.
SHARE_AT_START_UP = 0.1
SLIPS = 0.1
LONGEST_WAIT_SECONDS = 60
# Each has its code, its text and its modifiers. All other keys are letters.
NAMED_KEYS = {"Enter": (pygame.K_RETURN, "\r", 0), "Shift+F1": (pygame.K_F1, "", pygame.KMOD_LSHIFT)}


def play(visit: str, seed: int, log: Path) -> None:
    """Run the game until it is killed."""
    rng, step, frames = Random(seed), Loop.step, count()
    # On this clock each reading is a little later, so no key is ever taken for a repeat.
    hurried_app = partial(app.App, clock=lambda: next(frames) / 5)

    def press_and_step(loop: Loop) -> None:
        if loop.frames_drawn and (name := next_key(loop.window, visit, rng, SLIPS)):
            key, text, mod = NAMED_KEYS.get(name) or (ord(name), name, 0)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, unicode=text, mod=mod))
        step(loop)

    with (
        log.open("w", buffering=1) as file,
        witnessed(lambda report: print(json.dumps(report), file=file)),
        mock.patch.object(Loop, "step", press_and_step),
        mock.patch.object(app, "App", hurried_app),
        mock.patch.object(store, "_BACKUP_SECONDS", 0),  # Some kills then come during a backup.
    ):
        cli.main(["--mute", "--scale", "1"])


def reports_in(log: Path) -> list[list[str]]:
    return [json.loads(line) for line in log.read_text().split("\n")[:-1]]


def saves_in(log: Path) -> int:
    return log.read_text().count("saving")


def kill_once(folder: Path, visit: str, rng: Random, log: Path) -> None:
    log.write_text("")
    command = [sys.executable, "-m", "scripts.kill_test", visit, str(rng.getrandbits(32)), str(log)]
    game = subprocess.Popen(command, env=os.environ | {"WINJACK_HOME": str(folder)})
    try:
        if rng.random() < SHARE_AT_START_UP:
            while not (folder / "winjack.db-wal").exists() and game.poll() is None:
                time.sleep(0.001)
        else:
            saves, deadline = rng.randint(1, 20), time.monotonic() + LONGEST_WAIT_SECONDS
            while saves_in(log) < saves and game.poll() is None:
                assert time.monotonic() < deadline, f"the game is stuck in {visit}"
                time.sleep(0.02)
        time.sleep(rng.uniform(0, 0.03))
        assert game.poll() is None, f"the game ended by itself in {visit}"
    finally:
        game.kill()
        game.wait()


def main(kills: int) -> None:
    rng, totals = Random(1), {visit: Counter[str]() for visit in VISITS}
    with tempfile.TemporaryDirectory() as scratch:
        log, stars_and_rounds = Path(scratch, "log"), {}
        for visit in islice(cycle(VISITS), kills):
            user = totals[visit]["kills"] // KILLS_FOR_EACH_USER
            folder = Path(scratch, f"{visit}-{user}")
            if not folder.exists():
                prepare(folder, visit, user)
            kill_once(folder, visit, rng, log)
            stars = check_restart(folder, reports_in(log))
            now = Counter(stars=stars, rounds=sum(map(len, history_of(folder).values())))
            totals[visit] += now - stars_and_rounds.get(folder, Counter())
            totals[visit].update(kills=1, saves=saves_in(log))
            stars_and_rounds[folder] = now
    for visit, total in totals.items():
        print(
            f"{visit:<16}"
            + "".join(f"{total[what]:5} {what}" for what in ("kills", "saves", "rounds", "stars"))
        )
    if kills >= 10 * len(VISITS):
        assert all(totals[visit]["rounds"] for visit in RECORDED), "a mode was never played"
        assert all(totals[visit]["stars"] for visit in ON_TOUR), "a prize was never won"
    print(f"After each of {kills} kills, nothing was undone, paid twice or recorded twice.")


if __name__ == "__main__":
    if sys.argv[1] in VISITS:
        play(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
    else:
        main(int(sys.argv[1]))
