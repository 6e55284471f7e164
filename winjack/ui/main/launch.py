"""From the command line to the window, and out again with the game saved whatever happens."""

import gc
import logging
import os
import sys
import time
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from winjack import __version__, scheduler
from winjack.engine import Profile
from winjack.errors import InputError
from winjack.session.demo import Demo
from winjack.session.session import Session
from winjack.storage.profiles import built_in_name
from winjack.storage.store import Store
from winjack.ui.platform.alert import alert

if TYPE_CHECKING:
    from winjack.ui.shell.commands import Command
    from winjack.ui.shell.loop import Loop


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
    file: str | None = None,
    tour: bool = False,
    daily: date | None = None,
    arcade: bool = False,
    user: str | None = None,
    speech: bool = False,
    transcript: Path | None = None,
) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from winjack.ui.main.app import App
    from winjack.ui.platform.display import Display
    from winjack.ui.platform.voice import Voice
    from winjack.ui.shell.commands import Do, OpenFile, PlayArcade, PlayDaily, PlayMode, ShowPicture
    from winjack.ui.shell.loop import Loop

    if profile_source and not built_in_name(profile_source):
        profile_source = str(Path(profile_source).resolve())
    speech = speech or transcript is not None
    store = Store(user=user)
    log = logging.FileHandler(store.log_path, encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[log], format=f"WinJack {__version__}, %(asctime)s: %(message)s")
    try:
        session = Session.on_this_machine(store)
        # The window comes first: without one, no game may be replaced and no demo session used.
        display = Display(
            scale, fullscreen or (session.settings.fullscreen and not scale), session.settings.window
        )
        while store.in_use:
            from winjack.ui.main.other_user import ask_for_other_user

            store.close()
            if (user := ask_for_other_user(session, display, video, speech, Voice(transcript))) is None:
                display.close()
                return 0
            store = Store(user=user)
            session = Session.on_this_machine(store)
        limits = Demo(store, time.perf_counter) if demo else None
        if not (limits and limits.expired):
            # With --arcade, the number is that of a run, and free play is left as it is.
            session.begin(profile, profile_source, new, None if arcade else seed)
        named = profile or new or seed is not None or file
        first: Command | None = None if named or session.settings.strict else Do.TITLE
        later: list[Command] = []
        if (tour or daily or arcade) and not (limits and limits.expired):
            first = ShowPicture(_first_picture(session, daily, arcade))
            later = [PlayArcade(seed) if arcade else PlayDaily(daily) if daily else PlayMode("tour")]
        voice = Voice(transcript)
        app = App(
            session, display, video=video, mute=mute, speech=speech, voice=voice, demo=limits, first=first
        )
        if file and not app.time_up:
            later.append(OpenFile(Path(file).resolve()))
        return _play(Loop(app), later)
    except InputError:
        raise
    except Exception:
        _report_crash(store)
        return 1
    finally:
        store.close()


def _first_picture(session: Session, daily: date | None, arcade: bool) -> str:
    """The picture that the arcade, a day's game or else the tour will open on."""
    from winjack.modes.daily.deals import WEEK

    if arcade:
        return "tower"
    return WEEK[daily.weekday()].scene if daily else session.progress().tour.picture


def import_slow_modules() -> None:
    import chardet  # noqa: F401
    import pygame_gui  # noqa: F401

    import winjack.analysis.solver.advice
    import winjack.storage.yaml_syntax
    import winjack.ui.features.lab.window
    import winjack.ui.features.lab.workshop.window
    import winjack.ui.features.tournament.entering
    import winjack.ui.table.layouts.classic.chip_betting  # noqa: F401


def _play(loop: "Loop", later: "list[Command]") -> int:
    """The `later` commands are carried out right after the first frame."""
    app = loop.window

    def warm_up() -> None:
        """Get ready, behind the first frame, what would hold up a later one."""
        for command in later:
            app.do(command)
            loop.step()
        gc.enable()  # The command line turned it off for a quicker start.
        app.start_plugins()
        app.soundtrack.start()
        scheduler.start("loading", import_slow_modules)

    try:
        loop.run(warm_up)
    except Exception:
        _report_crash(app.session.store)
        return 1
    finally:
        app.close()
    return 0


def _report_crash(store: Store) -> None:
    """Nothing is saved now: the last decision is on disk, and the state in memory is not to be trusted."""
    import traceback

    store.flush()
    report = f"WinJack {__version__} on {sys.platform}, {time.asctime()}\n{traceback.format_exc()}\n"
    try:
        with store.log_path.open("a", encoding="utf-8") as log:
            log.write(report)
        details = f"The details are in {store.log_path}"
    except OSError:
        details = f"No log could be written. {report}"
    text = f"WinJack has met a fault and must close. Your game is saved.\n{details}"
    print(text, file=sys.stderr)
    alert(text)
