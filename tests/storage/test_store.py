"""The store on a sound disk, and on one that refuses writes or is cut off by a kill."""

import json
import threading
import time
from itertools import count

import pytest

from tests.storage.playing import RECORD, finish_round, history, line, play, restart, round_in
from tests.stores import Disk, stored
from winjack.storage import history as history_file
from winjack.storage import store as store_module
from winjack.storage.store import Store


def killed_after(path, disk, *rounds):
    """The last round is in the history, and the database has not noted that yet."""
    with Store(path) as store:
        play(store, *rounds[:-1])
        finish_round(store, rounds[-1])
        disk.fail(lambda _: history(path)[-1:] == [rounds[-1]])
    disk.mend()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_what_is_saved_is_committed_at_once_and_comes_back(tmp_path, monkeypatch):
    folder = tmp_path / "a #1 100%" / "é"
    monkeypatch.setenv("WINJACK_HOME", str(folder))
    with Store() as store:
        assert store.load("lab", dict) is None
        data = {"video": ["cga"]}
        store.save("lab", data)
        data["video"].clear()
        assert store.load("lab", dict) == stored(folder, "lab") == {"video": ["cga"]}
    store.save("lab", {})
    with Store() as store:
        assert (store.load("lab", dict), store.notices()) == ({"video": ["cga"]}, [])


def test_nested_transactions_are_one_commit_and_an_exception_makes_none(tmp_path):
    with Store(tmp_path) as store:
        play(store, 1)
        with store.transaction():
            finish_round(store, 2)
            assert (round_in(store), store.last_round("g"), stored(tmp_path, "game")) == (2, 2, {"round": 1})
        assert stored(tmp_path, "game") == {"round": 2}
        with pytest.raises(ZeroDivisionError), store.transaction():
            finish_round(store, 3)
            raise ZeroDivisionError
        assert (round_in(store), store.last_round("g")) == (2, 2)
    assert (restart(tmp_path), history(tmp_path)) == ((2, []), [1, 2])


def test_a_round_that_the_history_has_been_given_is_dropped(tmp_path):
    with Store(tmp_path) as store:
        store.add_rounds([line(1), line(1), line(2), line(1, "other")])
    with Store(tmp_path) as store:
        assert [store.last_round(game) for game in ("g", "other", "new")] == [2, 1, 0]
        store.add_rounds([line(2), line(3)])
    assert history(tmp_path) == [1, 2, 1, 3]


def test_a_games_rounds_are_read_back_with_those_that_the_disk_refused(tmp_path, disk):
    with Store(tmp_path) as store:
        store.add_rounds([line(1), line(1, "other"), line(2)])
        store.flush()
        disk.fail_between(0)
        play(store, 3)
        rounds = store.recorded_rounds("g")
        assert [(each.game, each.cards, each.plays) for each in rounds] == [
            ("g", RECORD.cards, RECORD.plays)
        ] * 3
        assert store.recorded_rounds("new") == []


def test_a_move_does_not_wait_for_the_history_which_catches_up_in_one_write(tmp_path, monkeypatch):
    writing, go_on, batches, append = threading.Event(), threading.Event(), [], history_file.append

    def slow_append(path, lines):
        batches.append(len(lines))
        writing.set()
        assert go_on.wait(30)
        return append(path, lines)

    monkeypatch.setattr(history_file, "append", slow_append)
    with Store(tmp_path) as store:
        finish_round(store, 1)
        assert writing.wait(30)
        for number in range(2, 51):
            finish_round(store, number)
        assert (stored(tmp_path, "game"), history(tmp_path)) == ({"round": 50}, [])
        go_on.set()
    assert (batches, history(tmp_path)) == ([1, 49], list(range(1, 51)))


def test_starting_reads_no_line_of_the_history(tmp_path, monkeypatch):
    with Store(tmp_path) as store:
        play(store, 1, 2)
    monkeypatch.delattr(history_file, "lines_from")
    with Store(tmp_path) as store:
        play(store, 3)
        assert store.last_round("g") == 3
    assert history(tmp_path) == [1, 2, 3]


def test_a_kill_at_any_write_and_again_while_recovering_leaves_a_whole_state(tmp_path, disk):
    states = []
    for first in count(1):
        path, committed = tmp_path / str(first), 0
        disk.fail_between(first)
        with Store(path) as store:
            for number in (1, 2, 3):
                finish_round(store, number)
                committed = number if disk.changes < first else committed
                store.flush()
                if number == 1:
                    store.back_up()
        finished = disk.changes < first
        for again in range(1, 12, 2):
            disk.fail_between(again + first % 2)
            restart(path)
        disk.mend()
        with Store(path) as store:
            assert (round_in(store), round_in(store, "badges"), store.last_round("g")) == (committed,) * 3
            assert (history(path), store.notices()) == (list(range(1, committed + 1)), [])
        assert list(path.glob("*.tmp")) == []
        states.append(committed)
        if finished:
            break
    assert set(states) == {0, 1, 2, 3}


@pytest.mark.parametrize("outage", [0, 7])
def test_a_disk_that_fills_and_recovers_loses_nothing_and_warns_once(tmp_path, disk, outage):
    for first in range(1, 25):
        path = tmp_path / str(first)
        disk.fail_between(first, first + outage)
        with Store(path) as store:
            play(store, *range(1, 11))
            warned = ["no space left" in notice for notice in store.notices()]
            # A lone failure may be that of syncing a folder, which some systems never allow.
            assert store.flush() and (warned == [True] or (warned, outage) == ([], 0))
        assert (restart(path), history(path)) == ((10, []), list(range(1, 11)))


def test_a_read_only_folder_is_read_and_played_on(tmp_path, disk):
    killed_after(tmp_path, disk, 1)
    disk.fail_between(0)
    with Store(tmp_path) as store:
        store.save("game", {"round": 1})
        assert (round_in(store), store.flush(), store.can_save()) == (1, True, False)
        store.save("top-ten", {"best": 1})
        assert not store.flush()
        play(store, 1, 2, 3)
        assert (round_in(store), store.last_round("g")) == (3, 3)
        assert (len(store.notices()), store.notices()) == (1, [])
    assert history(tmp_path) == [1]


def test_can_save_really_tries(tmp_path, disk):
    with Store(tmp_path) as store:
        assert store.can_save()
        disk.fail_between(0)
        assert not store.can_save()
        disk.mend()
        assert store.can_save()


def test_a_refused_save_is_tried_again_and_backed_up_unasked(tmp_path, monkeypatch):
    disk = Disk(monkeypatch)
    monkeypatch.setattr(store_module, "_RETRY_SECONDS", 0.01)
    with Store(tmp_path) as store:
        disk.fail_between(1, 5)
        finish_round(store, 1)
        # The first backup may be made before the round is, so each is waited for.
        wait_until(lambda: history(tmp_path) == [1] and (tmp_path / "winjack.backup.db").exists())
        assert stored(tmp_path, "game") == {"round": 1}


def test_a_window_that_could_not_save_never_writes_over_anothers_later_play(tmp_path, disk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store_module.Lock, "acquire", lambda _: disk.change())
        disk.fail_between(0)
        early = Store(tmp_path)
    disk.mend()
    with Store(tmp_path) as later:
        play(later, 1, 2)
    with early:
        play(early, 1, game="other")
        assert not early.flush()
    assert (restart(tmp_path), history(tmp_path)) == ((2, []), [1, 2])


def test_rounds_wait_in_the_database_while_only_the_history_is_refused(tmp_path):
    (tmp_path / "history.jsonl").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("winjack.storage.patience.PAUSES", ())
        with Store(tmp_path) as store:
            play(store, 1, 2)
            assert store.flush() and len(store.notices()) == 1
    (tmp_path / "history.jsonl").rmdir()
    assert (restart(tmp_path), history(tmp_path)) == ((2, []), [1, 2])


def test_a_folder_that_cannot_be_made_is_played_on(tmp_path):
    (tmp_path / "file").touch()
    with Store(tmp_path / "file" / "home") as store:
        assert store.load("game", dict) is None
        play(store, 1)
        assert store.screenshot_path().suffix == ".png"
        assert ["cannot save" in notice for notice in store.notices()] == [True]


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
        (lambda text: b"\xfe\xff" + text[:-30].encode("utf-16-be"), [1, 2, 3, 4]),
        (lambda text: b"", [3, 4]),
    ],
)
def test_a_history_that_was_edited_after_a_kill_gets_no_round_twice(tmp_path, disk, edit, rounds):
    killed_after(tmp_path, disk, 1, 2, 3)
    path = tmp_path / "history.jsonl"
    path.write_bytes(edit(path.read_text()))
    with Store(tmp_path) as store:
        play(store, 4)
    assert history(tmp_path) == rounds


def test_a_deleted_history_stays_deleted(tmp_path):
    with Store(tmp_path) as store:
        play(store, 1, 2)
    store.history_path.unlink()
    with Store(tmp_path) as store:
        play(store, 2)
        assert (store.last_round("g"), history(tmp_path)) == (2, [])
        assert "history.jsonl is missing" in store.notices()[0]
    assert restart(tmp_path) == (2, [])


def test_lines_that_name_no_round_are_passed_over(tmp_path):
    odd = [
        [1],
        {"game": "g"},
        {"game": "g", "round": "9"},
        {"game": 5, "round": 9},
        {"game": "g", "round": 2},
    ]
    (tmp_path / "history.jsonl").write_text("[" * 100_000 + "\n" + "\n".join(map(json.dumps, odd)))
    with Store(tmp_path) as store:
        assert (store.last_round("g"), store.notices()) == (2, [])


def test_a_second_store_for_the_same_user_touches_nothing(tmp_path):
    with Store(tmp_path) as first:
        play(first, 1)
        with Store(tmp_path) as second:
            play(second, 11, game="other")
            assert (first.in_use, second.in_use, second.flush(), second.can_save()) == (
                False,
                True,
                False,
                False,
            )
        play(first, 2)
    assert (restart(tmp_path), history(tmp_path)) == ((2, []), [1, 2])


def test_a_screenshot_never_takes_anothers_name(tmp_path):
    with Store(tmp_path) as store:
        for _ in range(3):
            store.screenshot_path().touch(exist_ok=False)
    assert len(list(tmp_path.glob("screenshots/*.png"))) == 3
