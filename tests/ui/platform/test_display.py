"""The window on real Linux desktops, which run without a screen."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

SHOW_A_FRAME = """
import os, pygame
from winjack.ui.platform.display import Display
Display(scale=1).show(pygame.Surface((640, 480)), "WinJack", False)
print(pygame.display.get_driver(), os.environ.get("SDL_FRAMEBUFFER_ACCELERATION"))
"""


def show_a_frame(*launcher, **desktop):
    """The driver that SDL chose, and its setting for acceleration."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND_"))
    }
    command = [*launcher, sys.executable, "-c", SHOW_A_FRAME]
    return subprocess.check_output(command, env=inherited | desktop, text=True, timeout=60).split()[-2:]


@pytest.fixture
def wayland():
    if not shutil.which("weston"):
        pytest.skip("weston is not installed")
    # A socket's path must be short, and pytest's own folders are not.
    with tempfile.TemporaryDirectory() as folder:
        command = ["weston", "--backend=headless-backend.so", "--use-pixman", "--no-config", "--socket=test"]
        env = os.environ | {"XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as weston:
            try:
                while not Path(folder, "test").exists():
                    assert weston.poll() is None, "weston did not start"
                    time.sleep(0.05)
                yield {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "test"}
            finally:
                weston.terminate()


def test_the_window_opens_on_a_wayland_desktop_that_sets_display_too(wayland):
    assert show_a_frame(**wayland, SDL_VIDEODRIVER="wayland", DISPLAY="unused") == ["wayland", "None"]


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="Xvfb is not installed")
def test_x11_draws_without_acceleration():
    assert show_a_frame("xvfb-run", "-a") == ["x11", "0"]
