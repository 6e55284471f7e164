"""From the command line to the window, and out again with the game saved whatever happens."""

import os
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from winjack import __version__
from winjack.engine.profile import Profile
from winjack.errors import InputError
from winjack.session.demo import Demo
from winjack.session.session import Session
from winjack.storage.home import Home
from winjack.storage.profiles import built_in_name

if TYPE_CHECKING:
    from winjack.ui.shell.app import App


def launch(
    *,
    profile: Profile | None,
    profile_source: str | None,
    video: str | None,
    scale: int | None,
    fullscreen: bool,
    mute: bool,
    new: bool,
    seed: int | None,
    demo: bool,
) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from winjack.ui.platform.display import Display
    from winjack.ui.shell.app import App

    if profile_source and not built_in_name(profile_source):
        profile_source = str(Path(profile_source).resolve())
    home = Home()
    try:
        session = Session(home)
        # The window comes first: without one, no game may be replaced and no demo session used.
        display = Display(scale, fullscreen or (session.settings.fullscreen and not scale))
        limits = Demo(home, time.monotonic) if demo else None
        if not (limits and limits.expired):
            session.begin(profile, profile_source, new, seed)
        return _play(App(session, display, video=video, mute=mute, demo=limits))
    except InputError:
        raise
    except Exception:
        _report_crash(home)
        return 1
    finally:
        home.close()


def import_slow_modules() -> None:
    for name in (
        "pygame_gui",
        "winjack.analysis.solver.advice",
        "winjack.storage.yaml_syntax",
        "winjack.ui.features.lab.window",
    ):
        import_module(name)


def _warm_up(app: "App") -> None:
    """Get ready, behind the first frame, what would hold up a later one."""
    app.speaker.warm_up()
    threading.Thread(target=import_slow_modules, daemon=True).start()


def _play(app: "App") -> int:
    try:
        app.run(lambda: _warm_up(app))
    except Exception:
        _report_crash(app.session.home)
        return 1
    finally:
        app.close()
    return 0


def _report_crash(home: Home) -> None:
    """Nothing is saved now: the last decision is on disk, and the state in memory is not to be trusted."""
    import traceback

    import pygame

    home.flush()
    report = f"WinJack {__version__} on {sys.platform}, {time.asctime()}\n{traceback.format_exc()}\n"
    try:
        with home.log_path.open("a", encoding="utf-8") as log:
            log.write(report)
        details = f"The details are in {home.log_path}"
    except OSError:
        details = f"No log could be written. {report}"
    text = f"WinJack has met a fault and must close. Your game is saved.\n{details}"
    print(text, file=sys.stderr)
    if pygame.display.get_init() and pygame.display.get_driver() not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box("WinJack", text, "error")
