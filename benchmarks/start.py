"""Time from starting a process to its first frame."""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil


def end(process: subprocess.Popen) -> None:
    """With its children: a single file's loader on Windows passes no signal on to its game."""
    if process.poll() is None:
        family = [*psutil.Process(process.pid).children(recursive=True), process]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        psutil.wait_procs(family[:-1], 30)
    process.wait()


def first_frame(command: Sequence[str], home: Path | None, number: int = 1) -> float:
    """SDL's dummy driver writes each frame to a file, so any program can be timed from outside.

    With no `home`, it is a first start. With a `number`, that frame is waited for instead.
    """
    env = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    with tempfile.TemporaryDirectory() as frames, tempfile.TemporaryDirectory() as empty:
        env["WINJACK_HOME"] = str(home or empty)
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=frames, env=env, stdout=subprocess.DEVNULL)
        while len(list(Path(frames).iterdir())) < number:
            if process.poll() is not None:
                raise SystemExit(f"{command[0]} ended without drawing a frame")
            time.sleep(0.001)
        seconds = time.perf_counter() - began
        end(process)
    return seconds


def best_first_frames(*runs: tuple) -> list[float]:
    """The best of nine for each, taken in turns so that a busy moment costs them all alike."""
    return [
        min(times) for times in zip(*([first_frame(*run) for run in runs] for _ in range(9)), strict=True)
    ]
