"""In every mode, through the real loop: what a kill, a failed write and a lost or damaged file leave."""

import shutil
from random import Random

import pytest

from tests.driver import Driver
from tests.stores import Disk, rewrite
from tests.visits import (
    FIRST_DAY,
    ON_TOUR,
    RECORDED,
    VISITS,
    check_accounts,
    check_restart,
    history_of,
    next_key,
    prepare,
    table_mode,
    witnessed,
)
from winjack.modes.daily.daily import Daily
from winjack.session.session import Session
from winjack.storage.history import HISTORY
from winjack.storage.saved_files import BACKUPS, DATABASE
from winjack.storage.store import Store


@pytest.fixture
def disk(monkeypatch):
    """The background thread is left out, so that `flush` makes all the changes, and in one order."""
    monkeypatch.setattr(Store, "_work_in_background", lambda _: None)
    return Disk(monkeypatch)


class Visitor:
    """Plays one mode, and keeps the words of every message that comes up."""

    def __init__(self, folder, visit):
        self.folder, self.visit, self.told = folder, visit, []
        self.driver, self._rng = Driver(folder), Random(visit)
        self.app, self.store = self.driver.app, self.driver.app.session.store

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.driver.close()

    def step(self, slips=0.0):
        self.told += [dialog.text for dialog in self.app.dialogs[-1:] if hasattr(dialog, "text")]
        if key := next_key(self.app, self.visit, self._rng, slips):
            self.driver.tap(key)
        self.driver.settle()
        self.store.flush()

    def play(self, steps, slips=0.0):
        for _ in range(steps):
            self.step(slips)

    def play_until(self, done, slips=0.0):
        for _ in range(150):
            if done():
                return
            self.step(slips)
        raise AssertionError(f"it never came to that: {self.driver.text}")

    def play_to_round(self, number, slips=0.0):
        """Stop with that round settled."""

        def done():
            mode = table_mode(self.app)
            return type(mode) is VISITS[self.visit] and mode.settled and mode.match.rounds >= number

        self.play_until(done, slips)

    def win_star(self):
        self.play_until(lambda: "first-star" in self.app.session.badges.earned)

    def times_told(self, words):
        return sum(words in text for text in self.told)


def visitor_to(visit, folder):
    prepare(folder, visit, 1988)
    return Visitor(folder, visit)


# Kills


@pytest.mark.parametrize("visit", VISITS)
def test_a_kill_at_any_write_undoes_nothing_and_doubles_nothing(tmp_path, disk, visit):
    """A copy of the folder at some moment is what a kill at that moment would leave."""
    reports, kills = [], []

    def copy_folder(_=None):
        copy = tmp_path / str(len(kills))
        kills.append((copy, list(reports)))
        shutil.copytree(tmp_path / "home", copy, ignore=shutil.ignore_patterns("*.lock", "*-shm", "cache"))

    with visitor_to(visit, tmp_path / "home") as visitor, witnessed(reports.append):
        disk.fail(copy_folder)
        if visit in ON_TOUR:
            visitor.win_star()
        visitor.play(4 if visit in ON_TOUR else 12)
        visitor.store.back_up()
        copy_folder()
        disk.mend()
    assert len({digest for event, _, digest in reports if event == "shown"}) >= 4
    stars = [check_restart(*kill) for kill in kills]
    assert stars == sorted(stars) and set(stars) == ({0, 1} if visit in ON_TOUR else {0})


# Failed writes


@pytest.mark.parametrize("visit", VISITS)
def test_writes_that_fail_at_random_lose_nothing_and_are_told_once(tmp_path, disk, visit):
    reports, rng = [], Random(visit)
    with visitor_to(visit, tmp_path) as visitor, witnessed(reports.append):
        disk.fail(lambda change: change == 2 or rng.random() < 0.25)
        visitor.play(24)
        disk.mend()
    assert visitor.times_told("WinJack cannot save") == 1
    check_restart(tmp_path, reports)


@pytest.mark.parametrize("visit", VISITS)
def test_play_that_never_reached_the_disk_leaves_no_trace(tmp_path, disk, visit):
    reports = []
    with visitor_to(visit, tmp_path) as visitor:
        with witnessed(reports.append):
            visitor.play(6)
        disk.fail_between(1)
        visitor.play(8)
    disk.mend()
    assert visitor.times_told("WinJack cannot save") == 1
    check_restart(tmp_path, reports)


def test_a_first_daily_try_makes_no_move_that_it_cannot_save(tmp_path, disk):
    """Otherwise the calendar would tell how the move turned out, and a restart would take it back."""
    with visitor_to("daily", tmp_path) as visitor:
        visitor.play_to_round(1)
        daily = table_mode(visitor.app)
        visitor.play_until(lambda: daily.match.table.turn)
        before = daily.card.rounds, list(daily.match.round.plays)
        disk.fail_between(1)
        visitor.driver.press("s")
        assert (daily.card.rounds, daily.match.round.plays) == before and not table_mode(visitor.app)
        visitor.play(6)
        assert visitor.times_told("counts only once") and not table_mode(visitor.app)
        disk.mend()
        visitor.play_to_round(3)
        check_accounts(visitor.store)


@pytest.mark.parametrize("visit", ON_TOUR)
def test_exit_asks_about_a_star_that_is_not_saved(tmp_path, disk, visit):
    with visitor_to(visit, tmp_path) as visitor:
        driver = visitor.driver
        disk.fail_between(1)
        visitor.win_star()
        driver.press("Alt+F4")
        assert driver.app.running and "will be lost if you exit" in driver.dialog.text
        disk.mend()
        driver.click("Try Again")
        assert not driver.app.running
    assert check_restart(tmp_path, []) == 1


# Lost and damaged files


def lose(*names):
    def damage(folder, _):
        for name in names:
            for path in folder.glob(f"{name}*"):
                path.unlink()

    return damage


def spoil(name):
    def damage(folder, _):
        lose(f"{name}-")(folder, None)
        data = (folder / name).read_bytes()
        (folder / name).write_bytes(data[:-40] if name == HISTORY else data[::-1])

    return damage


def cut_the_power(folder, _):
    """The database loses its last commits, and the history does not."""
    lose(DATABASE)(folder, None)
    shutil.copy(folder / BACKUPS[0], folder / DATABASE)


def spoil_record(folder, visit):
    Store(folder).close()
    rewrite(folder, RECORDS[visit], lambda text: text[:-1])


RECORDS = {visit: "tour-game" if visit in ON_TOUR else kind.name for visit, kind in VISITS.items()}
# Each kind of damage, with what the player must be told. The loss of a backup alone costs nothing.
DAMAGE = {
    "database lost": (lose(DATABASE), "your last moves may be lost"),
    "database spoilt": (spoil(DATABASE), "your last moves may be lost"),
    "database and backups lost": (lose(DATABASE, *BACKUPS), "WinJack starts afresh"),
    "record spoilt": (spoil_record, "is damaged, so WinJack starts afresh there"),
    "backups lost": (lose(*BACKUPS), ""),
    "backup spoilt": (spoil(BACKUPS[0]), BACKUPS[0]),
    "history lost": (lose(HISTORY), f"{HISTORY} is missing"),
    "history torn": (spoil(HISTORY), ""),
    "power cut": (cut_the_power, "behind your history"),
}


@pytest.fixture(scope="module")
def killed_in(tmp_path_factory):
    """Gives the folder that a kill left some moves after the last backup."""
    folders = {}

    def killed_in(visit):
        if visit not in folders:
            home, folders[visit] = tmp_path_factory.mktemp(visit), tmp_path_factory.mktemp(visit) / "killed"
            with visitor_to(visit, home) as visitor:
                visitor.play_to_round(1) if visit in RECORDED else visitor.play(4)
                visitor.play(2)
                visitor.store.back_up()
                visitor.play_to_round(4) if visit in RECORDED else visitor.play(4)
                shutil.copytree(home, folders[visit], ignore=shutil.ignore_patterns("*.lock", "*-shm"))
        return folders[visit]

    return killed_in


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("visit", RECORDED)
def test_a_lost_or_damaged_file_doubles_no_round_and_is_told(tmp_path, disk, killed_in, visit, kind):
    folder, (damage, words) = shutil.copytree(killed_in(visit), tmp_path / "home"), DAMAGE[kind]
    ((game, played),) = history_of(folder).items()
    damage(folder, visit)
    if (visit, kind) == ("daily", "power cut"):
        words = ""  # Its scorecard is worked out again from the history, so nothing is lost.
    kept = history_of(folder)[game]
    with Visitor(folder, visit) as visitor:
        # These plays differ from the first ones, so that a second try would show.
        visitor.play_to_round(6 if visit == "daily" or "afresh" not in words else 2, slips=1)
        daily = Daily(visitor.app.session)
    assert visitor.times_told(words) == 1 if words else not visitor.times_told("WinJack")
    lines = history_of(folder)[game]
    assert lines[: len(kept)] == kept
    assert not {line["cards"][:11] for line in lines[len(kept) :]} & {line["cards"][:11] for line in played}
    if visit == "daily":
        assert [line["round"] for line in lines[len(kept) :]] == [5, 6]
        assert daily.cards[FIRST_DAY].score == sum(line["result"]["net"] for line in played + lines[-2:])
    with Visitor(folder, visit) as visitor:
        visitor.play(2)
    assert not visitor.times_told("WinJack"), "the player is told again"


@pytest.mark.parametrize("kind", ["database lost", "database and backups lost", "record spoilt"])
@pytest.mark.parametrize("visit", [visit for visit in VISITS if visit not in RECORDED])
def test_a_mode_with_no_history_goes_on_after_damage_too(tmp_path, disk, killed_in, visit, kind):
    folder, (damage, words) = shutil.copytree(killed_in(visit), tmp_path / "home"), DAMAGE[kind]
    damage(folder, visit)
    with Visitor(folder, visit) as visitor:
        visitor.play_until(lambda: type(table_mode(visitor.app)) is VISITS[visit] and not visitor.app.dialogs)
        visitor.play(4)
        check_accounts(visitor.store)
    assert visitor.times_told(words) == 1


def test_a_finished_daily_game_gets_no_second_try_when_only_the_history_is_left(tmp_path, disk):
    with visitor_to("daily", tmp_path) as visitor:
        visitor.play_to_round(20, slips=0.5)
        card = table_mode(visitor.app).card
    lose(DATABASE, *BACKUPS)(tmp_path, None)
    with Store(tmp_path) as store:
        daily = Daily(Session(store))
        daily.choose_day(FIRST_DAY)
        assert not daily.counts and daily.cards[FIRST_DAY] == card and "x" in card.rounds
        check_accounts(store)


@pytest.mark.parametrize(
    ("visit", "badge"), [("puzzles", "puzzles"), ("tour", "clean play"), ("tour-tournament", "tournament")]
)
def test_the_badges_for_stars_come_back(tmp_path, disk, visit, badge):
    with visitor_to(visit, tmp_path) as visitor:
        visitor.win_star()
    rewrite(tmp_path, "badges", lambda text: text[:-1])
    with Visitor(tmp_path, visit) as visitor:
        visitor.play(2)
        assert visitor.times_told("your badges is damaged") == 1
    with Store(tmp_path) as store:
        assert {"first-star", badge} <= set(Session(store).badges.earned)
