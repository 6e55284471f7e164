import csv
import json
import os
import random
import threading

import pytest

from tests import histories
from tests.driver import profile_with
from winjack import scheduler
from winjack.engine import PAY_TABLES
from winjack.session.statistics import reckoning
from winjack.storage.profiles import load_profile
from winjack.ui.features.statistics.replay import Replay
from winjack.ui.graphics.modes import MODES

OPEN = ("Alt+T", "s")
SEVEN = profile_with(base=load_profile("seven-seats"))


def add_rounds(driver, profile, rounds, **options):
    histories.append(driver.folder, histories.lines(profile, histories.beginner, rounds, **options))


def test_an_empty_history_is_an_invitation(start):
    driver = start()
    driver.press(*OPEN)
    assert "Play a few hands" in driver.text and "House edge" not in driver.text
    driver.check_picture()
    driver.press("Enter")
    assert driver.dialog is None


def test_a_round_just_played_is_on_every_page_and_adds_up_to_the_cent(start):
    driver = start(cards="T 9 6 T")
    driver.press("Enter", "s", *OPEN)
    texts = driver.texts
    *parts, net = (
        round(100 * float(texts[texts.index(name) + 1].replace("$", "")))
        for name in ("House edge", "Mistakes", "Luck", "Your result")
    )
    assert (parts[1], sum(parts), net) == (-8, -100, -100) and "Bankroll" in texts[-40:]
    driver.click("Accuracy")
    assert "16 against a 10: surrender, else stand You were right 0 times out of 1." in driver.text
    driver.press("Left")
    assert "You have not had this hand yet." in driver.text
    driver.click("Habits")
    assert "Standing on 16 against a 10 1 time out of 1. Better: surrender. $0.08" in driver.text
    driver.click("Rounds")
    assert "10+6 = 16" in driver.text and "Bet  Player " in driver.text


def test_this_game_all_time_currencies_and_damage(start):
    driver = start()
    add_rounds(driver, profile_with(), 3)
    add_rounds(driver, profile_with({"chips.currency": "JPY"}), 5)
    histories.append(driver.folder, ["oops\n"])
    driver.press(*OPEN)
    assert "3 rounds, $15 bet" in driver.text
    driver.press("c")
    assert "5 rounds, ¥2,500 bet" in driver.text
    driver.press("g")
    assert "This game has just begun." in driver.text
    driver.click("1 damaged line")
    assert "line 9: 'oops'" in driver.dialog.text


def test_hands_against_an_exposed_hole_card_have_columns_under_any_rules(start):
    driver = start({"dealer.show_hole_card": True}, cards="T T 9 T")
    driver.press("Enter", "s", "Tab")
    driver.app.session.set_profile(profile_with())
    driver.press(*OPEN, "a")
    assert "19 against the dealer's 20: " in driver.text and "right 0 times out of 1." in driver.text
    driver.press("m")
    assert "19 against a 2: stand" in driver.text


@pytest.mark.parametrize("mode", MODES)
def test_side_bets_have_a_line_and_a_page_once_one_is_played(start, mode):
    driver = start(video=mode)
    add_rounds(driver, profile_with(), 2)
    driver.press(*OPEN)
    assert "Side" not in driver.text
    tables = {f"side_bets.{name}": {next(iter(bet.lines)): "3/1"} for name, bet in PAY_TABLES.items()}
    add_rounds(driver, profile_with(tables), 3, side_bets=[dict.fromkeys(PAY_TABLES, 2)])
    driver.press("Esc", *OPEN)
    assert "expected on $24 bet" in driver.text and "5 rounds, $49 bet" in driver.text
    driver.check_picture()
    driver.press("s")
    assert " All 24 " in driver.text and "Under 13 3 " in driver.text and "…" not in driver.text
    driver.check_picture()
    driver.press("o", "Enter")
    assert "Side bets $8" in driver.text or "on the side" in driver.text


def test_a_round_is_stepped_through_and_the_game_is_untouched(start):
    driver = start(cards="T 9 2 T 3")
    driver.press("Enter", "h", "s", "Enter")
    worth = driver.game.banks.worth
    driver.press(*OPEN, "o", "Enter")
    assert driver.dialog is None and "Play 1 of 2: 12 against a 10" in driver.text
    assert driver.app.screen.animator.scene.dealer[0] is None
    driver.press("Enter")
    assert "Hitting 12 against a 10 is right." in driver.text
    driver.click("Next")
    assert "Standing on 15 against a 10 costs you" in driver.text and "Your result: -$1.00" in driver.text
    driver.press("Left")
    assert "Play 2 of 2: 15 against a 10" in driver.text
    driver.press("Esc")
    assert "10+2+3 = 15" in driver.text
    driver.press("Esc")
    assert (driver.dialog, driver.game.rounds, driver.game.banks.worth) == (None, 1, worth)


def add_an_index_play(driver):
    """In one deck with ten low cards gone, insurance gains, and so does standing on 12 against a 2."""
    rules = {"shoe": {"decks": 1}, "chips": {"currency": "USD"}}
    common = {"rules": rules, "bets": [16], "seen": [0, 2, 2, 2, 2, 2, *[0] * 8]}
    rounds = [{"cards": "T 9 2 2 K", "plays": "stand"}, {"cards": "9 7 9 A", "plays": "insure stand"}]
    histories.append(driver.folder, [json.dumps(common | each) + "\n" for each in rounds])


def test_with_a_system_every_page_judges_by_it(start, tmp_path):
    driver = start()
    add_an_index_play(driver)
    driver.press(*OPEN, "n", "Enter")  # Counting asks for a system, and offers Hi-Lo with its indices.
    assert "Index plays 100% of 1" in " ".join(driver.text.split())
    driver.press("Esc")
    assert driver.dialog.title.startswith("Statistics, by Hi-Lo") and "$0.00 none in 3 plays" in driver.text
    driver.check_picture()
    driver.press("a")
    assert "In all, 100% right; insurance, 100%." in driver.text
    assert "12 against a 2: hit; stand from +3 You were right 1 time out of 1." in driver.text
    driver.press("h")
    assert "Not one mistake in 3 plays" in driver.text
    driver.press("o", "Down", "Enter", "n")
    assert "✓ Standing on 12 against a 2 is right." in driver.text
    driver.press("Esc", "e")
    driver.dialog.name.set_text(str(tmp_path / "mine"))
    driver.press("Enter")
    rows = csv.DictReader((tmp_path / "mine.csv").read_text().splitlines())
    assert [float(row["mistakes"]) for row in rows] == [0, 0]


def test_without_a_system_no_page_advises_against_a_play_that_gained(start):
    driver = start()
    add_an_index_play(driver)
    driver.press(*OPEN)
    assert "2 in 3 plays" in driver.text
    driver.press("a")
    assert "In all, 33% right" in driver.text
    driver.press("h")
    assert "Better" not in driver.text and "have gained" in driver.text
    driver.press("o", "Down", "Enter", "n")
    assert "Standing on 12 against a 2 gains" in driver.text and "costs" not in driver.text


def test_export_writes_the_rounds_on_view(start, tmp_path):
    driver = start()
    add_rounds(driver, profile_with(), 3)
    add_rounds(driver, profile_with(), 2, game=driver.game.id)
    driver.press(*OPEN, "e")
    driver.dialog.name.set_text(str(tmp_path / "mine"))
    driver.press("Enter")
    assert driver.dialog.text == "Saved 2 rounds in mine.csv."
    rows = csv.DictReader((tmp_path / "mine.csv").read_text().splitlines())
    assert [row["game"] for row in rows] == [driver.game.id] * 2


@pytest.mark.free_jobs
def test_a_long_reading_shows_its_progress_and_can_be_cancelled(start, monkeypatch):
    halfway, go_on, reach = threading.Event(), threading.Event(), reckoning.Progress.reach

    def stall(progress, share):
        reach(progress, share)
        if share >= 0.5:
            halfway.set()
            go_on.wait()

    driver = start()
    histories.append(driver.folder, [next(histories.lines(profile_with(), histories.basic, 1))] * 4)
    monkeypatch.setattr(reckoning.Progress, "reach", stall)
    for key in OPEN:
        driver.tap(key)
    halfway.wait()
    driver.wait(1)
    shown = driver.texts
    driver.click("Cancel", settle=False)
    go_on.set()
    driver.settle()
    assert "50%" in shown and driver.dialog is None and not scheduler.working()
    assert json.loads((driver.folder / "cache" / "statistics.json").read_text())["ledger"]["rounds"] == 2


@pytest.mark.parametrize("video", MODES)
def test_every_page_is_whole(start, video):
    driver = start(video=video)
    add_rounds(driver, profile_with(), 30)
    add_rounds(driver, SEVEN, 2, bets=(20,) * 7, mine=(2, 4))
    for keys in (OPEN, "a", "h", "o", ("Enter", "n"), ("Esc", "End", "Enter", "n")):
        driver.press(*keys)
        driver.check_picture()
        assert "…" not in driver.text
    assert isinstance(driver.app.screen, Replay)


def test_a_monkey_breaks_nothing(start):
    """WINJACK_ROUNDS multiplies its inputs."""
    driver, chance = start(speed="fast"), random.Random(1)
    huge = {
        "chips.currency": "JPY",
        "chips.currency_units_per_chip_unit": 999_999_999,
        "shoe.decks": "infinite",
    }
    add_rounds(driver, profile_with(huge), 8, bets=(999,))
    add_rounds(
        driver, profile_with({"dealer.show_hole_card": True, "shoe.decks": 1}), 12, game=driver.game.id
    )
    add_rounds(driver, SEVEN, 4, bets=(20, 21, 22), mine=(1, 3))
    keys = [*"raoogtcmpnb", "Tab", "Enter", "Space", "Up", "Down", "Left", "Right", "End", "PgUp", "Esc"]
    for _ in range(80 * int(os.environ.get("WINJACK_ROUNDS", "1"))):
        if not isinstance(driver.app.screen, Replay) and getattr(driver.dialog, "title", "") != "Statistics":
            driver.app.dialogs.clear()
            driver.app.menu_bar.close()
            driver.app.show_table()
            driver.press(*OPEN)
        if chance.random() < 0.3:
            driver.click((chance.randrange(640), chance.randrange(40, 420)), settle=False)
        else:
            driver.tap(chance.choice(keys))
        driver.wait(0.05)
    driver.settle()
    driver.check_picture()
