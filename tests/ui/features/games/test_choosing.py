"""Choose a Game."""

import threading

import pytest

from tests.driver import profile_with
from tests.ui.features.forms import keys
from winjack.analysis.solver import edge as solver
from winjack.storage.profiles import BUILT_IN, describe, load_profile
from winjack.ui.graphics import MODES

SOLVE = solver.edge


@pytest.fixture(autouse=True)
def no_solver(monkeypatch):
    monkeypatch.setattr(solver, "edge", lambda rules: -0.01)


def choose(driver, name, *then):
    driver.press("F4")
    keys(driver, "End" + " Up" * BUILT_IN[::-1].index(name))
    driver.press(*then, "Enter")


def test_the_edges_are_the_published_ones(start, monkeypatch):
    wanted = [load_profile(name).rules for name in ("free-bets", "atlantic-city-1979")]
    monkeypatch.setattr(solver, "edge", lambda rules: SOLVE(rules) if rules in wanted else 0)
    driver = start()
    driver.press("F4", "End")
    after = driver.texts[driver.texts.index(describe("free-bets")) + 1]
    assert float(after.rstrip("%")) == pytest.approx(1.015, abs=0.025)
    driver.press("PgUp", "Up")
    after = driver.texts[driver.texts.index(describe("atlantic-city-1979")) + 1]
    assert float(after.removesuffix("% to you")) == pytest.approx(0.172, abs=0.025)


@pytest.mark.free_jobs
def test_a_game_can_be_chosen_while_the_solver_works(start, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(solver, "edge", lambda rules: go_on.wait(20) and 0)
    driver = start()
    driver.tap("F4")
    while "..." not in driver.texts:
        driver.frames()
    keys(driver, "v Enter")
    go_on.set()
    assert driver.game.profile.name == "Vegas Strip"


@pytest.mark.parametrize("table", ["classic", "seven_seats"])
def test_a_game_keeps_the_table_the_money_the_chips_and_the_count(start, table):
    driver = start({"table": table, "chips.currency_units_per_chip_unit": 25, "count.weights.A": 0})
    before, game = driver.game.profile, driver.game
    for name in ("switch", "spanish", "macau", "classic"):
        choose(driver, name)
        now = driver.game.profile
        assert now.rules == load_profile(name).rules and driver.app.settings.loaded_file == name
        assert (now.table, now.chips, now.count) == (table, before.chips, before.count)
    assert driver.game is game and game.banks.worth == 2000


def test_the_mouse_goes_to_the_other_table_and_back(start):
    driver = start()
    driver.menu("File", "Choose a Game...")
    driver.click("Seven Seats", double=True)
    assert driver.game.profile.table == "seven_seats"
    driver.menu("Game", "Choose a Game...", "Classic table", "Downtown", "Play")
    assert (driver.game.profile.table, driver.game.profile.name) == ("classic", "Downtown")
    assert driver.game.banks.worth == 2000


def test_a_round_in_play_is_finished_under_its_own_rules(start):
    driver = start(cards="T T T 9")
    driver.press("Space")
    choose(driver, "downtown")
    assert "applies from the next round" in driver.text and driver.game.profile.rules.shoe.decks == 4
    driver.press("s")
    choose(driver, "european")
    assert driver.game.profile.rules.shoe.decks == 6 and driver.game.banks.worth == 2002


@pytest.mark.parametrize(("name", "units", "least"), [("downtown", 9, "$5.00"), ("switch", 19, "$10.00")])
def test_too_little_money_does_not_end_the_game(start, name, units, least):
    driver = start({f"chips.types.{n}.initial": units * (n == 1) for n in range(1, 8)})
    game = driver.game
    choose(driver, name)
    assert f"takes {least} a round" in driver.dialog.text
    driver.press("Enter", "Esc")
    assert driver.game is game and game.pending_profile.rules == profile_with().rules
    choose(driver, name, "Alt+S")
    assert driver.game is game and game.profile.table == "seven_seats"


def test_a_new_game_is_offered_instead_and_the_old_one_comes_back(start):
    driver = start({"house.min_bet_units": 1995, "house.max_bet_units": 1995}, cards="T T 8 9")
    driver.press("Space", "s", "Enter", "Esc")
    choose(driver, "downtown")
    driver.press("y")
    assert (driver.game.profile.name, driver.game.banks.worth) == ("Downtown", 2000)
    driver.app.session.restore_last_game()
    assert driver.game.banks.worth == 5


def test_rules_of_ones_own_wait_in_the_list(start):
    driver = start({"dealer.hard_stand": 16})
    mine = driver.game.profile
    choose(driver, "downtown")
    choose(driver, "european")
    driver.restart()
    driver.press("F4", "Home")
    driver.click("Your own rules", double=True)
    assert driver.game.profile == mine
    driver.press("F4")
    assert driver.texts.count("Your own rules") == 1


def test_the_buttons_lead_to_the_help_and_to_the_files(start):
    driver = start()
    driver.press("F4", "m", "Alt+A")
    assert driver.dialog.title == "Help: Macau"
    driver.press("Esc", "Alt+F")
    assert [dialog.title for dialog in driver.app.dialogs] == ["Open Rules"]


@pytest.mark.parametrize("video", MODES)
def test_every_line_is_whole(start, video):
    driver, seen = start(video=video), set()
    for key in ("F4", "PgDn", "PgDn", "End"):
        driver.press(key)
        driver.check_picture()
        seen |= set(driver.texts)
    assert [name for name in BUILT_IN if describe(name) not in seen] == []
