"""Another program has one of our files open. On Windows it really does, and elsewhere that is acted."""

import errno
import os
import sqlite3
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.storage.playing import history, play, restart, round_in
from winjack.storage import patience
from winjack.storage.store import Store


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

        def connect(name, real=sqlite3.connect, **options):
            return real(f"file:{path}/cannot-be-opened" if held and f"{path}?" in name else name, **options)

        monkeypatch.setattr(sqlite3, "connect", connect)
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
    with Store(tmp_path) as store:
        play(store, 1)
    return tmp_path


def test_the_last_round_waits_for_a_moments_lock_on_the_history(folder, for_a_moment):
    with Store(folder) as store:
        for_a_moment(folder / "history.jsonl")
        play(store, 2)
    assert history(folder) == [1, 2] and not store.notices()


def test_the_start_waits_for_a_moments_lock_on_the_database(folder, for_a_moment):
    for_a_moment(folder / "winjack.db")
    assert restart(folder) == (1, [])


def test_a_database_that_stays_locked_is_never_written_over(folder, locked, monkeypatch):
    monkeypatch.setattr(patience, "PAUSES", ())
    backup = (folder / "winjack.backup.db").read_bytes()
    with Store(folder) as store:
        play(store, 2)
    (folder / "winjack.backup.db").write_bytes(backup)
    with locked(folder / "winjack.db"):
        store = Store(folder)
        assert round_in(store) == 1 and "left as it is" in store.notices()[0]
    play(store, 2, 3)
    assert not store.flush() and not store.can_save()
    store.close()
    assert (restart(folder), history(folder)) == ((2, []), [1, 2])
    assert not list(folder.rglob("*set-aside*"))


def test_saving_goes_on_when_a_locked_database_turns_out_to_match_its_backup(folder, locked, monkeypatch):
    monkeypatch.setattr(patience, "PAUSES", ())
    with locked(folder / "winjack.db"):
        store = Store(folder)
        play(store, 2)
    store.close()
    assert (restart(folder), history(folder)) == ((2, []), [1, 2])


def test_an_old_file_that_stays_locked_puts_off_the_whole_migration(tmp_path, locked, monkeypatch):
    monkeypatch.setattr(patience, "PAUSES", ())
    for name in ("game", "badges"):
        (tmp_path / f"{name}.json").write_text('{"format": 1, "round": 7}')
    with locked(tmp_path / "badges.json"):
        store = Store(tmp_path)
        assert round_in(store) == 7 and "badges.json cannot be read just now" in store.notices()[0]
    play(store, 8)
    assert not store.flush()
    store.close()
    with Store(tmp_path) as store:
        assert (round_in(store), round_in(store, "badges"), store.notices()) == (7, 7, [])
