"""Format 1 comes in once. tests/ui/test_old_folders.py plays on from the same folders."""

import json
import shutil
from itertools import count

import pytest

from tests.rounds import DATA
from tests.storage.old_folders import FOLDERS, NAMES, copy_of, expected, rounds_in
from tests.storage.playing import contents, line, restart
from tests.stores import rows_of
from winjack.engine.replay import replay
from winjack.storage.profiles import load_profile
from winjack.storage.records import read_records
from winjack.storage.saved_files import BACKUPS, DATABASE
from winjack.storage.store import Store
from winjack.storage.users import all_users

EVERYTHING = "1212f8a/everything"
GAMES = ("game", "tour-game", "daily-game", "tournament-game")
pytestmark = pytest.mark.usefixtures("disk")


@pytest.mark.parametrize("name", NAMES)
def test_the_history_is_finished_and_the_old_files_stay_as_they_are(tmp_path, name):
    folder, rounds = copy_of(name, tmp_path / "data"), expected(name)["history"]
    before = contents(folder)
    for _ in range(2):
        with Store(folder) as store:
            assert (store.notices(), rounds_in(folder)) == ([], rounds)
            assert all(store.last_round(game) >= number for game, number, *_ in rounds)
    after = contents(folder)
    for path, content in before.items():
        assert after[path].startswith(content) if str(path) == "history.jsonl" else after[path] == content


@pytest.mark.parametrize("name", [EVERYTHING, "ffad949/everything"])
def test_every_other_file_becomes_a_record_of_the_same_shape(tmp_path, name):
    folder = copy_of(name, tmp_path / "data")
    files = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
    assert len(files) == (18 if name == EVERYTHING else 9)
    with Store(folder) as store:
        for record in files.keys() - set(GAMES):
            assert store.load(record, dict) | {"format": 1} == files[record]


@pytest.mark.parametrize("mode", ["tour-table", "daily"])
@pytest.mark.parametrize("loses_history", [False, True])
@pytest.mark.parametrize("loses_game", [False, True])
def test_a_round_on_the_table_is_added_only_if_nothing_shows_that_it_was(
    tmp_path, mode, loses_history, loses_game
):
    folder = copy_of(f"1212f8a/{mode}-settled", tmp_path / "data")
    lines = (folder / "history.jsonl").read_text().splitlines()
    game = json.loads((folder / "game.json").read_bytes())
    del game["journal"]  # The release does this when it exits.
    (folder / "game.json").write_text(json.dumps(game))
    if loses_game:
        (folder / "game.json").unlink()
    if loses_history:
        (folder / "history.jsonl").write_text("")
    with Store(folder) as store:
        assert store.last_round(json.loads(lines[-1])["game"]) == 4
    # When the round is dealt again, it gives the very line that the release wrote.
    wanted = lines if not loses_history else lines[-1:] if loses_game else []
    assert (folder / "history.jsonl").read_text().splitlines() == wanted


def test_a_tour_that_is_behind_its_history_does_not_double_the_round(tmp_path):
    """The release could be killed after it had recorded a round, with that round still live on tour."""
    folder = copy_of("1212f8a/tour-table-mid-round", tmp_path / "data")
    last = json.loads((folder / "history.jsonl").read_text().splitlines()[-1])
    with (folder / "history.jsonl").open("a") as file:
        file.write(json.dumps(last | {"round": 4}) + "\n")
    with Store(folder) as store:
        store.add_rounds([line(4, last["game"]), line(5, last["game"])])
    assert [number for _, number, *_ in rounds_in(folder)] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("name", ["1212f8a/daily-unrecorded", "1212f8a/merging", "ffad949/classic-torn"])
def test_a_kill_at_any_write_ends_as_if_there_had_been_none(tmp_path, disk, name):
    Store(whole := copy_of(name, tmp_path / "whole")).close()
    for change in count(1):
        folder = copy_of(name, tmp_path / str(change))
        disk.fail_between(change)
        Store(folder).close()
        finished = disk.changes < change
        disk.mend()
        with Store(folder) as store:
            assert store.notices() == [] and rounds_in(folder) == expected(name)["history"]
        assert rows_of(folder, "record") == rows_of(whole, "record") != {}
        assert [user.name for user in all_users(folder)] == [user.name for user in all_users(whole)]
        if finished:
            break


@pytest.mark.parametrize("user", ["Player", "Player 2"])
@pytest.mark.parametrize(
    ("lost", "top_ten"),
    [
        ([], {"new": 1}),
        (["user.json"], {"new": 1}),
        ([DATABASE], {"new": 1}),
        ([DATABASE, "user.json"], {"new": 1}),
        ([DATABASE, *BACKUPS], None),
        ([DATABASE, *BACKUPS, "history.jsonl"], None),
    ],
)
def test_the_old_files_never_come_back_over_newer_progress(tmp_path, user, lost, top_ten):
    folder = copy_of(EVERYTHING, tmp_path / "data")
    with Store(folder, user) as store:
        store.save("top-ten", {"new": 1})
    for name in lost:
        (store.path / name).unlink(missing_ok=True)
    with Store(folder, user) as store:
        assert store.load("top-ten", dict) == top_ten
        assert bool(store.notices()) == (DATABASE in lost)
    with Store(folder, user) as store:
        assert (store.load("top-ten", dict), store.notices()) == (top_ten, [])


def test_what_came_in_has_a_backup_before_the_first_move(tmp_path, disk):
    folder = copy_of(EVERYTHING, tmp_path / "data")
    with Store(folder) as store:
        top_ten = store.load("top-ten", dict)
        disk.fail_between(0)
    disk.mend()
    (folder / DATABASE).unlink()
    with Store(folder) as store:
        assert store.load("top-ten", dict) == top_ten is not None


def test_a_read_only_folder_is_played_from_and_migrated_later(tmp_path, disk):
    folder = copy_of(EVERYTHING, tmp_path / "data")
    disk.fail_between(0)
    with Store(folder) as store:
        assert store.load("top-ten", dict)["top_ten"][0]["name"] == "Ann" and store.flush()
        assert ["cannot save" in notice for notice in store.notices()] == [True]
    disk.mend()
    with Store(folder) as store:
        assert store.load("top-ten", dict)["top_ten"][0]["name"] == "Ann" and store.can_save()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "rou', "damaged"),
        (b"[1]", "damaged"),
        (b'{"round": 1}', "damaged"),
        (b'{"format": 2, "round": 1}', "newer"),
        pytest.param(b"[" * 100_000, "damaged", id="deep"),
        pytest.param(b'{"format": 1, "round": 1}' + b" " * 2**24, "too large", id="large"),
    ],
)
def test_an_unusable_old_file_is_named_once_and_costs_nothing_else(tmp_path, content, why):
    (tmp_path / "game.json").write_bytes(content)
    shutil.copy(FOLDERS / EVERYTHING / "top-ten.json", tmp_path)
    with Store(tmp_path) as store:
        (notice,) = store.notices()
        assert why in notice and "without your game" in notice
        assert store.load("game", dict) is None and store.load("top-ten", dict)
    assert (restart(tmp_path), (tmp_path / "game.json").read_bytes()) == ((0, []), content)


def test_a_second_copys_game_becomes_another_user_once(tmp_path):
    folder, old = copy_of(EVERYTHING, tmp_path / "data"), expected(EVERYTHING)
    for _ in range(2):
        with Store(folder, "player 2") as store:
            assert [[each["name"], each["end"]] for each in store.load("top-ten", dict)["top_ten"]] == old[
                "copy"
            ]["state"]["top_ten"]
            assert rounds_in(store.path) == old["copy"]["history"]
        assert [user.name for user in all_users(folder)] == ["Player", "Player 2"]
    assert rounds_in(folder) == old["history"]


def test_the_samples_of_format_1_still_open(tmp_path):
    samples = DATA / "format-1"
    shutil.copy(samples / "journal.json", tmp_path / "game.json")
    shutil.copy(samples / "history.jsonl", tmp_path)
    Store(tmp_path).close()
    entries = list(read_records(tmp_path / "history.jsonl"))
    assert [(replay(e.record).net, e.profile.chips.currency) for e in entries] == [
        (10, "locale"),
        (15, "EUR"),
    ]
    assert load_profile(samples / "profile.yaml").rules == load_profile("european").rules
