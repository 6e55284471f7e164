import json
from itertools import count

import pytest

from tests.storage.old_folders import copy_of
from tests.storage.playing import history, play, round_in
from winjack.errors import InputError
from winjack.session.session import Session
from winjack.storage.store import Store
from winjack.storage.users import all_users

pytestmark = pytest.mark.usefixtures("disk")


def names(folder):
    return [user.name for user in all_users(folder)]


def settings_of(folder, user, **changes):
    with Store(folder, user) as store:
        session = Session(store)
        session.settings.follow_machine(store)
        if changes:
            vars(session.settings).update(changes)
            session.save_settings()
        return session.settings


def test_the_first_user_is_at_the_top_and_each_has_a_game_and_a_history(tmp_path):
    assert names(tmp_path) == []
    for name, rounds in (("Ann", [1]), ("Bob", [1, 2]), ("ANN", [2, 3])):
        with Store(tmp_path, name) as store:
            assert round_in(store) == rounds[0] - 1 and store.root == tmp_path
            play(store, *rounds)
    assert names(tmp_path) == ["Ann", "Bob"]
    assert (history(tmp_path), history(tmp_path / "users" / "2")) == ([1, 2, 3], [1, 2])


def test_without_a_name_it_is_whoever_played_last(tmp_path):
    with Store(tmp_path) as first, Store(tmp_path, "Bob") as second:
        assert (first.user.name, first.path, second.in_use) == ("Player", tmp_path, False)
        second.flush()
        with Store(tmp_path) as third:
            assert (third.user.name, third.in_use) == ("Bob", True)
    with Store(tmp_path) as store:  # The first window was the last to close.
        assert store.user.name == "Player"
    Store(tmp_path, "bob").close()
    with Store(tmp_path) as store:
        assert store.user.name == "Bob"


@pytest.mark.parametrize("key", ["7", "..", "../..", 5, None])
def test_a_last_user_who_is_not_there_gives_the_first(tmp_path, key):
    (tmp_path / "machine.json").write_text(json.dumps({"format": 1, "last_user": key}))
    with Store(tmp_path) as store:
        assert store.path == tmp_path


def test_any_name_is_only_text(tmp_path):
    odd = ["../../x", "/etc", "C:\\", "CON", "..", "a/b", "a_b", "日本", "<b>&'\"%s{0}", "copy-2", "x" * 40]
    for name in ["Ann", *odd]:
        with Store(tmp_path / "data", name) as store:
            store.save("lab", {"name": name})
    for name in odd:
        with Store(tmp_path / "data", name) as store:
            assert store.load("lab", dict) == {"name": name} and store.path.parent == tmp_path / "data/users"
    assert names(tmp_path / "data") == ["Ann", *odd] and [path.name for path in tmp_path.iterdir()] == [
        "data"
    ]


def test_a_name_is_the_same_however_its_accents_were_typed(tmp_path):
    for name in ("Zo\u00eb", "ZOE\u0308", " zoë\n"):
        Store(tmp_path, name).close()
    assert names(tmp_path) == ["Zoë"]


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "x" * 41])
def test_an_empty_or_long_name_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="user's name"):
        Store(tmp_path, name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "lost", [["user.json"], ["user.json", "winjack.db"], ["winjack.db", "winjack.backup.db"]]
)
def test_a_user_keeps_their_name_when_files_are_lost(tmp_path, lost):
    for name in ("Ann", "Bob"):
        Store(tmp_path, name).close()
    for name in lost:
        (tmp_path / "users" / "2" / name).unlink()
    assert names(tmp_path) == ["Ann", "Bob"]


def test_a_kill_while_a_user_is_added_leaves_one_user_of_that_name(tmp_path, disk):
    for change in count(1):
        Store(folder := tmp_path / str(change), "Ann").close()
        disk.fail_between(change)
        Store(folder, "Bob").close()
        finished = disk.changes < change
        disk.mend()
        with Store(folder, "Bob") as store:
            assert (names(folder), store.notices()) == (["Ann", "Bob"], [])
        if finished:
            break


def test_the_display_and_sound_are_the_machines_and_the_rest_is_the_users(tmp_path):
    display = {"video": "cga", "phosphor": "amber", "scan_lines": True, "fullscreen": True, "sound": False}
    settings_of(tmp_path, "Ann", **display, window=(900, 700), speed="slow", strict=True)
    bob = settings_of(tmp_path, "Bob")
    assert vars(bob).items() >= display.items() and (bob.window, bob.speed, bob.strict) == (
        (900, 700),
        "normal",
        False,
    )
    settings_of(tmp_path, "Bob", video="ega", speed="fast")
    ann = settings_of(tmp_path, "Ann")
    assert (ann.video, ann.sound, ann.speed) == ("ega", False, "slow")


def test_two_windows_do_not_undo_each_others_changes_to_the_machine(tmp_path):
    with Store(tmp_path, "Ann") as store:
        session = Session(store)
        session.settings.follow_machine(store)
        store.flush()
        settings_of(tmp_path, "Bob", video="cga")
        session.settings.sound = False
        session.save_settings()
    settings = settings_of(tmp_path, "Cy")
    assert (settings.video, settings.sound) == ("cga", False)


@pytest.mark.parametrize("order", [("Player", "Bob"), ("Bob", "Player"), ("Player 2", "Player")])
def test_an_old_releases_display_and_sound_become_the_machines(tmp_path, order):
    folder = copy_of("1212f8a/everything", tmp_path / "data")
    for user in order:
        settings = settings_of(folder, user)
        assert (settings.video, settings.sound, settings.scan_lines) == ("ega", False, True)


@pytest.mark.parametrize("text", ['{"format": 1, "video": "svga", "sound": 3}', '{"format": 2}', "{"])
def test_a_damaged_machine_file_leaves_the_users_own_settings(tmp_path, text):
    settings_of(tmp_path, "Ann", video="cga", sound=False)
    (tmp_path / "machine.json").write_text(text)
    settings = settings_of(tmp_path, "Ann")
    assert (settings.video, settings.sound) == ("cga", False)
    assert "svga" in text or (tmp_path / "machine.set-aside-1.json").read_text() == text
