import errno
import json
import os
import shutil
import threading
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from tests.rounds import DATA, ROUNDS_FILE
from winjack.engine.profile import ChipSet
from winjack.engine.replay import replay
from winjack.storage.home import Home
from winjack.storage.profiles import load_profile
from winjack.storage.records import HistoryLine, read_records

RECORD = next(read_records(ROUNDS_FILE)).record


class Disk:
    """Fails the changes to files that `fails` picks by number. A failing write gets half way.

    A disk that fails for good is left as a kill at that moment would leave it.
    """

    def __init__(self, monkeypatch):
        self.fail(lambda _: False)
        monkeypatch.setattr(os, "fsync", lambda _: self.change())
        for name in ("replace", "rename", "unlink"):
            monkeypatch.setattr(Path, name, self.guarded(getattr(Path, name)))
        real_open, disk = Path.open, self

        def open_file(path, mode="r", *args, **options):
            if mode not in ("wb", "ab", "a+b"):
                return real_open(path, mode, *args, **options)
            disk.change()
            file = real_open(path, mode)
            write = file.write

            def write_in_halves(data):
                write(data[: len(data) // 2])
                disk.change()
                write(data[len(data) // 2 :])

            file.write = write_in_halves
            return file

        monkeypatch.setattr(Path, "open", open_file)

    def fail(self, fails):
        self.fails, self.changes = fails, 0

    def fail_between(self, first, last=10**9):
        self.fail(lambda change: first <= change <= last)

    def change(self):
        self.changes += 1
        if self.fails(self.changes):
            raise OSError(errno.ENOSPC, "No space left on device")

    def guarded(self, action):
        def guard(*args):
            self.change()
            return action(*args)

        return guard


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
def no_writer(monkeypatch):
    """Leave the writing to `flush`, so that the changes come in one order."""
    monkeypatch.setattr(Home, "_keep_writing", lambda _: None)


def play(home, *rounds, game="g"):
    for number in rounds:
        home.save_game({"round": number}, [HistoryLine(replace(RECORD, game=game), ChipSet(), number)])
        home.flush()


def history(path):
    path /= "history.jsonl"
    return [entry.round_number for entry in read_records(path)] if path.exists() else []


def restart(path):
    with Home(path) as home:
        return home.load("game", lambda data: data["round"]) or 0, home.notices()


def killed_after(path, disk, *rounds):
    with Home(path) as home:
        play(home, *rounds)
        disk.fail_between(0)
    disk.fail_between(-1, -1)


def test_what_is_saved_is_marked_and_comes_back(tmp_path, monkeypatch):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "a" / "é"))
    with Home() as home:
        assert home.load("settings", dict) is None
        data = {"video": ["cga"]}
        home.save("settings", data)
        data["video"].clear()
        assert home.load("settings", dict) == {"video": ["cga"]}
    assert json.loads((tmp_path / "a/é/settings.json").read_text()) == {"format": 1, "video": ["cga"]}
    with Home() as home:
        assert (home.load("settings", dict), home.notices()) == ({"video": ["cga"]}, [])


def test_saving_does_not_wait_for_the_disk_and_catches_up_in_one_write(tmp_path, disk):
    writing, go_on = threading.Event(), threading.Event()
    with Home(tmp_path) as home:
        disk.fail(lambda _: writing.set() or not go_on.wait(30))
        home.save("settings", {})
        assert writing.wait(30)
        for number in range(1, 51):
            home.save_game({"round": number}, [HistoryLine(RECORD, ChipSet(), number)])
        assert disk.changes == 1
        go_on.set()
    assert disk.changes < 25
    assert (restart(tmp_path), history(tmp_path)) == ((50, []), list(range(1, 51)))


def test_a_kill_at_any_write_and_again_while_recovering_leaves_a_whole_state(tmp_path, disk, no_writer):
    states = []
    for first in count(1):
        path = tmp_path / str(first)
        disk.fail_between(first)
        with Home(path) as home:
            play(home, 1, 2)
            home.save_game({"round": 2, "bet": 10})
            home.flush()
            play(home, 3)
        finished = disk.changes < first
        for again in range(1, 12):
            disk.fail_between(again)
            restart(path)
        disk.fail_between(-1, -1)
        rounds, notices = restart(path)
        assert (history(path), notices) == (list(range(1, rounds + 1)), [])
        assert list(path.glob("*.tmp")) == []
        states.append(rounds)
        if finished:
            break
    assert states == sorted(states)
    assert set(states) == {0, 1, 2, 3}


@pytest.mark.parametrize("outage", [0, 7])
def test_a_disk_that_fills_and_recovers_loses_nothing_and_warns_once(tmp_path, disk, no_writer, outage):
    for first in range(1, 20):
        path = tmp_path / str(first)
        disk.fail_between(first, first + outage)
        with Home(path) as home:
            play(home, *range(1, 11))
            notices = home.notices()
            assert len(notices) <= 1
            assert all("no space left" in notice for notice in notices)
        assert (restart(path), history(path)) == ((10, []), list(range(1, 11)))


def test_a_read_only_folder_is_read_and_played_on(tmp_path, disk):
    killed_after(tmp_path, disk, 1)
    disk.fail_between(0)
    with Home(tmp_path) as home:
        assert home.load("game", dict) == {"round": 1}
        play(home, 2, 3)
        assert home.load("game", dict) == {"round": 3}
        assert (len(home.notices()), home.notices()) == (1, [])
    assert history(tmp_path) == [1]


def test_a_home_that_cannot_be_made_is_played_on(tmp_path):
    (tmp_path / "file").touch()
    with Home(tmp_path / "file" / "home") as home:
        assert home.load("game", dict) is None
        play(home, 1)
        assert home.screenshot_path().suffix == ".png"
        assert ["cannot save" in notice for notice in home.notices()] == [True]


@pytest.mark.parametrize(
    ("edit", "rounds"),
    [
        (lambda text: text.split("\n", 1)[1].encode(), [2, 3, 4]),
        (lambda text: text.split("\n", 1)[1][:-30].encode(), [2, 3, 4]),
        (lambda text: ("note\n" + text).encode(), [None, 1, 2, 3, 4]),
        (lambda text: text.rstrip().encode(), [1, 2, 3, 4]),
        (lambda text: (text + '{"torn').encode(), [1, 2, 3, None, 4]),
        (lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), [1, 2, 3, 4]),
        (lambda text: text.encode("utf-16"), [1, 2, 3, 4]),
        (lambda text: b"", [3, 4]),
    ],
)
def test_a_history_that_was_edited_after_a_kill_gets_no_round_twice(tmp_path, disk, edit, rounds):
    killed_after(tmp_path, disk, 1, 2, 3)
    path = tmp_path / "history.jsonl"
    path.write_bytes(edit(path.read_text()))
    with Home(tmp_path) as home:
        play(home, 4)
    assert history(tmp_path) == rounds


def test_a_deleted_history_stays_deleted(tmp_path):
    with Home(tmp_path) as home:
        play(home, 1, 2)
    home.history_path.unlink()
    assert (restart(tmp_path), history(tmp_path)) == ((2, []), [])


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "rou', "damaged"),
        (b"[1]", "damaged"),
        (b'{"round": 1}', "damaged"),
        (b'{"format": 1}', "damaged"),
        (b'{"format": 1, "round": 1, "journal": 5}', "damaged"),
        (b'{"format": 2, "round": 1}', "newer"),
        pytest.param(b"[" * 100_000, "damaged", id="deep"),
        pytest.param(b'{"format": 1, "round": 1}' + b" " * 2**24, "too large", id="large"),
    ],
)
def test_an_unusable_file_is_kept_under_a_fresh_name(tmp_path, content, why):
    for number in (1, 2):
        (tmp_path / "game.json").write_bytes(content)
        rounds, (notice,) = restart(tmp_path)
        assert (rounds, why in notice, f"game.set-aside-{number}.json" in notice) == (0, True, True)
    assert [path.read_bytes() for path in tmp_path.glob("game*")] == [content] * 2


def test_newer_settings_are_never_overwritten_even_unread_or_on_a_failing_disk(tmp_path, disk, no_writer):
    (tmp_path / "settings.json").write_text('{"format": 2}')
    with Home(tmp_path) as home:
        disk.fail_between(1, 2)
        home.save("settings", {"mute": True})
        home.flush()
        assert (tmp_path / "settings.json").read_text() == '{"format": 2}'
    assert (tmp_path / "settings.set-aside-1.json").read_text() == '{"format": 2}'
    assert "mute" in (tmp_path / "settings.json").read_text()


def test_a_second_copy_keeps_its_own_game_and_touches_nothing_of_the_firsts(tmp_path):
    with Home(tmp_path) as first:
        first.save("settings", {"video": "cga"})
        play(first, 1)
        before = {path: path.read_bytes() for path in tmp_path.glob("*.json*")}
        with Home(tmp_path) as second:
            assert ["already running" in notice for notice in second.notices()] == [True]
            assert (second.load("settings", dict), second.load("game", dict)) == ({"video": "cga"}, None)
            assert second.load("settings", lambda data: data["missing"]) is None
            second.save("settings", {"video": "ega"})
            play(second, 11, 12, game="other")
        assert restart(tmp_path)[0] == 12
        assert {path: path.read_bytes() for path in tmp_path.glob("*.json*")} == before
    assert (restart(tmp_path), history(tmp_path)) == ((1, []), [1, 11, 12])


def test_a_second_copys_rounds_join_the_history_once_whenever_that_is_interrupted(tmp_path, disk, no_writer):
    with Home(tmp_path / "start") as first:
        play(first, 1)
        killed_after(tmp_path / "start", disk, 11, 12)
    for change in range(1, 20):
        for last in (change, 10**9):
            path = Path(shutil.copytree(tmp_path / "start", tmp_path / f"{change}-{last}"))
            disk.fail_between(change, last)
            with Home(path) as home:
                play(home, 2)
            disk.fail_between(-1, -1)
            rounds, _ = restart(path)
            assert sorted(filter(None, history(path))) == [*range(1, rounds + 1), 11, 12]


def test_a_screenshot_never_takes_anothers_name(tmp_path):
    with Home(tmp_path) as home:
        for _ in range(3):
            home.screenshot_path().touch(exist_ok=False)
    assert len(list(tmp_path.glob("screenshots/*.png"))) == 3


def test_files_of_format_1_still_open(tmp_path):
    samples = DATA / "format-1"
    shutil.copy(samples / "journal.json", tmp_path / "game.json")
    shutil.copy(samples / "history.jsonl", tmp_path)
    assert restart(tmp_path) == (2, [])
    entries = list(read_records(tmp_path / "history.jsonl"))
    assert [(replay(e.record).net, e.profile.chips.currency) for e in entries] == [
        (10, "locale"),
        (15, "EUR"),
    ]
    assert load_profile(samples / "profile.yaml").rules == load_profile("european").rules
