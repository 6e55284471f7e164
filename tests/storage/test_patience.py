"""Another program has one of our files open. On Windows it really does, and elsewhere that is acted."""

import errno
import json
import os
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from winjack.storage import patience
from winjack.storage.home import Home


@pytest.fixture
def locked(monkeypatch):
    @contextmanager
    def on_windows(path):
        import _winapi

        handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
        yield
        _winapi.CloseHandle(handle)

    @contextmanager
    def acted(path):
        def refusing(real):
            def call(*arguments, **options):
                if held and path in arguments:
                    raise PermissionError(errno.EACCES, "Permission denied")
                return real(*arguments, **options)

            return call

        for name in ("open", "replace", "rename"):
            monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
        held = True
        yield
        held = False

    return on_windows if os.name == "nt" else acted


@pytest.fixture
def for_a_moment(locked):
    timers = []

    def lock(path):
        (held := locked(path)).__enter__()
        timers.append(threading.Timer(0.25, held.__exit__, (None, None, None)))
        timers[-1].start()

    yield lock
    for timer in timers:
        timer.join()


@pytest.fixture
def folder(tmp_path):
    with Home(tmp_path) as home:
        home.save_game({"round": 1})
        home.save("top-ten", {"best": 1})
    return tmp_path


def stored(folder, name):
    return json.loads((folder / f"{name}.json").read_text())


def test_the_last_save_waits_for_a_moments_lock(folder, for_a_moment):
    with Home(folder) as home:
        for_a_moment(folder / "game.json")
        home.save_game({"round": 2})
    assert stored(folder, "game")["round"] == 2 and not home.notices()


def test_so_does_the_start(folder, for_a_moment):
    for_a_moment(folder / "game.json")
    with Home(folder) as home:
        assert home.load("game", dict) == {"round": 1} and not home.notices()


def test_a_game_that_stays_locked_is_left_for_the_next_start(folder, locked, monkeypatch):
    monkeypatch.setattr(patience, "PAUSES", ())
    with locked(folder / "game.json"):
        home = Home(folder)
        assert home.load("game", dict) is None and "left as it is" in home.notices()[0]
    home.save_game({"round": 99})
    home.close()
    with Home(folder) as home:
        assert home.load("game", dict) == {"round": 1} and not list(folder.rglob("*set-aside*"))


def test_another_file_that_stays_locked_is_not_written_over(folder, locked, monkeypatch):
    monkeypatch.setattr(patience, "PAUSES", ())
    with Home(folder) as home:
        with locked(folder / "top-ten.json"):
            assert home.load("top-ten", dict) is None and "until the next start" in home.notices()[0]
        home.save("top-ten", {"best": 0})
    assert stored(folder, "top-ten")["best"] == 1 and not list(folder.glob("*set-aside*"))
