"""Files that are lost, damaged or from a newer release, and processes that are really killed."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from tests.storage.playing import contents, history, play, restart, round_in
from tests.stores import set_aside
from winjack.storage.saved_files import BACKUPS, DATABASE
from winjack.storage.store import Store

BACKUP, OLDER_BACKUP = BACKUPS
ROUNDS_HELD = {DATABASE: 6, BACKUP: 4, OLDER_BACKUP: 2}
FILES = [*ROUNDS_HELD, "user.json", "history.jsonl"]


@pytest.fixture
def folder(tmp_path, disk):
    """Six rounds have been played, and each file of `ROUNDS_HELD` was last written after so many."""
    folder = tmp_path / "data"
    with Store(folder) as store:
        play(store, 1, 2)
    with Store(folder) as store:
        play(store, 3, 4)
        store.back_up()
        play(store, 5, 6)
        disk.fail_between(0)
    disk.mend()
    return folder


def in_newer_format(path):
    if path.suffix == ".json":
        path.write_text('{"format": 2}')
    elif path.suffix == ".db":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 3")


DAMAGES = {
    "lost": Path.unlink,
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(Random(1).randbytes(5000).replace(b"\0", b" ")),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 5]),
    "newer": in_newer_format,
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_the_game_starts_from_the_latest_good_file_and_doubles_no_round(folder, tmp_path, damage):
    choices = [names for size in range(1, 5) for names in combinations(FILES[:4], size)]
    for number, names in enumerate(choices):
        path = shutil.copytree(folder, tmp_path / str(number))
        for name in names:
            DAMAGES[damage](path / name)
        damaged = [(path / name).read_bytes() for name in names if damage not in ("lost", "emptied")]
        latest = max((rounds for name, rounds in ROUNDS_HELD.items() if name not in names), default=0)
        with Store(path) as store:
            told = " ".join(store.notices())
            assert (round_in(store), store.last_round("g")) == (latest, 6)
            assert ("last moves may be lost" in told) == (latest in (2, 4))
            assert ("are lost" in told) == (latest == 0) or (damage, len(names)) == ("lost", 4)
            assert not damaged or all(name in told for name in names)
            assert ("newer WinJack" in told) == (damage == "newer")
            play(store, *range(latest + 1, 9))
        assert (restart(path), history(path)) == ((8, []), list(range(1, 9)))
        assert all(each in contents(path).values() for each in damaged)


@pytest.mark.parametrize("damage", ["lost", "emptied", "overwritten", "cut short"])
def test_a_damaged_history_is_added_to_and_never_given_a_round_again(folder, damage):
    path = folder / "history.jsonl"
    DAMAGES[damage](path)
    left = path.read_bytes() if path.exists() else b""
    with Store(folder) as store:
        assert (round_in(store), store.last_round("g")) == (6, 6)
        play(store, 5, 6, 7)
    assert path.read_bytes().startswith(left)
    assert list(filter(None, history(folder))) == ([1, 2, 7] if damage == "cut short" else [7])


@pytest.mark.parametrize("name", ["machine.json", "playing.lock"])
@pytest.mark.parametrize("damage", DAMAGES)
def test_the_other_files_cost_no_play(folder, name, damage):
    DAMAGES[damage](folder / name)
    with Store(folder) as store, Store(folder) as second:
        assert (round_in(store), store.can_save(), second.in_use) == (6, True, True)
    assert restart(folder) == (6, [])


def test_a_changed_byte_is_either_harmless_or_noticed(folder, tmp_path):
    rng, sound, rounds = Random(1988), (folder / DATABASE).read_bytes(), set()
    places = [place for place, byte in enumerate(sound) if byte or place < 100]
    for number in range(80):
        path, changed = shutil.copytree(folder, tmp_path / str(number)), bytearray(sound)
        changed[rng.choice(places)] ^= 1 << rng.randrange(8)
        (path / DATABASE).write_bytes(changed)
        with Store(path) as store:
            rounds.add(found := round_in(store))
            assert (found, round_in(store, "badges"), bool(store.notices())) in [(6, 6, False), (4, 4, True)]
            assert store.last_round("g") == 6 and store.can_save()
    assert rounds == {4, 6}


def test_a_kill_at_any_write_of_a_recovery_keeps_the_damaged_file(folder, tmp_path, disk):
    (folder / DATABASE).write_bytes(b"not a database")
    for change in range(1, 22):
        path = shutil.copytree(folder, tmp_path / str(change))
        disk.fail_between(change)
        restart(path)
        disk.mend()
        with Store(path) as store:
            assert (round_in(store), store.last_round("g"), history(path)) == (4, 6, [1, 2, 3, 4, 5, 6])
        assert list(contents(path).values()).count(b"not a database") == 1


def test_a_power_cut_may_leave_the_history_and_the_backup_ahead(folder):
    earlier = (folder / DATABASE).read_bytes(), (folder / BACKUP).read_bytes()
    with Store(folder) as store:
        play(store, 7, 8)
    (folder / DATABASE).write_bytes(earlier[0])
    rounds, (notice,) = restart(folder)
    assert rounds == 8 and "older than its backup" in notice
    (folder / DATABASE).write_bytes(earlier[0])
    for name in BACKUPS:
        (folder / name).write_bytes(earlier[1])
    with Store(folder) as store:
        assert (round_in(store), store.last_round("g"), len(store.recorded_rounds("g"))) == (6, 8, 8)
        play(store, 7, 8, 9)
    assert history(folder) == list(range(1, 10))


def test_a_record_that_cannot_be_parsed_is_kept_and_its_latest_good_backup_used(folder):
    with Store(folder) as store:
        store.save("game", {"turn": 1})
    with Store(folder) as store:  # The latest backup has the same fault, so it is the older one's.
        assert (round_in(store), round_in(store, "badges"), round_in(store)) == (4, 6, 4)
        (notice,) = store.notices()
        assert "your game is damaged" in notice and "backup" in notice
        store.save("game", {"turn": 2})
        assert store.load("game", lambda data: data["nowhere"]) is None
        assert "starts afresh" in store.notices()[0] and store.load("game", dict) is None
    assert sorted(set_aside(folder)) == ['{"turn": 1}', '{"turn": 2}']


PLAYS_FOR_EVER = """
import sys
from pathlib import Path
from tests.storage.playing import Store, finish_round, round_in
store = Store(Path(sys.argv[1]))
for number in range(round_in(store) + 1, 10**9):
    finish_round(store, number)
    print(number, flush=True)
    if number % 7 == 0:
        store.flush()
        store.back_up()
"""


def test_a_real_kill_loses_nothing_that_was_saved_and_frees_the_lock(tmp_path):
    rng, command = Random(1), [sys.executable, "-c", PLAYS_FOR_EVER, tmp_path]
    for _ in range(4):
        with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as game:
            try:
                shown = [game.stdout.readline() for _ in range(rng.randrange(1, 30))]
                with Store(tmp_path) as second:
                    assert second.in_use
            finally:
                game.kill()
            last = int([*shown, *game.stdout.readlines()][-1])
        rounds, notices = restart(tmp_path)
        assert rounds - last in (0, 1) and (history(tmp_path), notices) == (list(range(1, rounds + 1)), [])
