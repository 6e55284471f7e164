"""The workshop through the real loop. Its survey is of a made-up game, so that it is instant and known."""

import re
import threading

import pygame
import pytest

from tests.analysis.counting.test_ramps import surveyed
from tests.ui.features.lab.steps import fill, lab_state, name_file, open_lab, until
from tests.ui.main.test_everywhere import dialog_labels, repeated_letters
from winjack.analysis.counting.common import report_progress
from winjack.api import bets as bets_api
from winjack.api import indices as indices_api
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.counting import ALL_SYSTEMS, Decks
from winjack.ui.features.lab.workshop import state
from winjack.ui.graphics.modes import MODES

STRIP = load_profile("vegas-strip")
JOB_MODULES = {"find_indices": indices_api, "take_survey": state, "fit_ramp": bets_api}


@pytest.fixture(autouse=True)
def surveys(monkeypatch):
    asked = []

    def take_survey(rules, player, others, **_):
        asked.append((player, others))
        return surveyed()

    monkeypatch.setattr(state, "take_survey", take_survey)
    return asked


def rest(driver):
    """One piece of work may start the next."""
    for _ in range(10):
        driver.settle()
        driver.frames(2)


def open_workshop(driver, *steps):
    driver.menu("Hints", "Counter's Workshop...")
    rest(driver)
    for step in steps:
        driver.click(step)
        rest(driver)
    return driver


def row(driver, start):
    return next(text for text in driver.texts if text.strip().startswith(start))


def bets(driver):
    return [int(found[1]) for text in driver.texts if (found := re.search(r" \$(\d+) +[\d.]+% ", text))]


def test_the_whole_path_by_mouse_ends_at_the_table_with_the_coach(start, surveys):
    shop = open_workshop(start())
    shop.click(row(shop, "Vegas Strip"))
    shop.click("Next >")
    rest(shop)
    # The usual published ratings of Hi-Lo, which were made for other rules.
    assert list(map(float, row(shop, "Hi-Lo").split()[1:])) == pytest.approx([0.97, 0.51, 0.76], abs=0.06)
    shop.click("Next >")
    rest(shop)
    assert "+3 or more" in next(text for text in shop.texts if "Insurance" in text)
    for _ in range(2):
        shop.click("Next >")
        rest(shop)
    shop.click("Take It to the Table")
    own = shop.app.session.own_system
    assert not shop.dialog and shop.game.pending_profile.rules == STRIP.rules and own.coaching.own
    assert (own.player.insure_at, len(own.player.deviations)) == (3, 19)
    assert own.player.bet(9) > 4 * own.player.bet(0)
    assert [player.deviations for player, _ in surveys] == [own.player.deviations]


def test_the_bets_follow_each_change_with_no_new_run_and_are_remembered(start, surveys):
    shop = open_workshop(start(base=STRIP), "4. Bets")
    fill(shop, "K", "30000")
    rich, picture = bets(shop), pygame.image.tobytes(shop.app.canvas.surface, "RGB")
    assert rich[0] > 5 and rich[-1] <= 8 * rich[0]
    fill(shop, "R", "1")
    assert bets(shop)[-1] < rich[-1] and pygame.image.tobytes(shop.app.canvas.surface, "RGB") != picture
    fill(shop, "S", "4")
    assert bets(shop)[-1] <= 4 * bets(shop)[0]
    shop.press("Alt+W")
    assert "watch" in shop.text
    before = bets(shop)
    shop.restart()
    assert bets(open_workshop(shop)) == before and len(surveys) == 1

    fill(shop, "K", "100")
    shop.frames(2)
    assert "! Even the safest bets need a bankroll of $" in shop.text
    fill(shop, "S", "5000")
    assert "beyond the table's limits" in shop.text and not bets(shop)
    shop.press("Alt+T")
    shop.click("Take It to the Table")
    assert shop.dialog and shop.app.session.own_system.player is None


def test_a_count_of_ones_own_by_keyboard_is_saved_printed_and_entered(start, tmp_path, surveys):
    shop = open_lab(start(base=STRIP))
    shop.press("Alt+W")
    rest(shop)
    fill(shop, "O", "2")
    shop.press("Enter", "Down", "Down", "Alt+D")
    rest(shop)
    assert shop.dialog.state.design.counter.system == ALL_SYSTEMS["hi-lo"]
    shop.press("Alt+U", "Tab", "Tab", "Up", "Up", "Tab", "Down", "Down", "Alt+J", "Right")
    fill(shop, "A", "-1")
    shop.press("Enter")
    rest(shop)
    fill(shop, "L", "5")
    shop.press("Alt+T")
    rest(shop)
    for letter, name in (("P", "me.yaml"), ("R", "me.png")):
        shop.press(f"Alt+{letter}")
        name_file(shop, tmp_path / name)
    saved = load_player(tmp_path / "me.yaml", STRIP.rules)
    assert saved.system == ALL_SYSTEMS["hi-opt-1"] and saved.side_count[0] == -1
    assert saved.true_count.decks == Decks.HALF and len(saved.deviations) + (saved.insure_at is not None) == 5
    assert pygame.image.load(tmp_path / "me.png").width > 2000
    shop.press("Alt+L")
    assert shop.dialog.title == "Strategy Lab" and lab_state(shop).players[-1] == saved
    assert lab_state(shop).setup.others == surveys[-1][1] == 2


@pytest.mark.free_jobs
def test_long_work_shows_its_progress_and_can_be_broken_off(start, monkeypatch):
    stopped, quick = threading.Event(), state.take_survey

    def endless(*_, progress, **__):
        try:
            while not stopped.wait(0.01):
                report_progress(progress, 0.42)
        finally:
            stopped.set()

    shop = open_workshop(start(base=STRIP), "3. Indices")
    monkeypatch.setattr(state, "take_survey", endless)
    shop.tap("Alt+B")
    until(shop, lambda: "42%" in shop.texts)
    shop.tap("Alt+E")
    assert stopped.wait(30) and "Stopped." in shop.text and not bets(shop)
    monkeypatch.setattr(state, "take_survey", quick)
    shop.click("Resume")
    rest(shop)
    assert bets(shop)


def test_a_bankroll_beyond_the_tables_limit_is_explained_at_every_visit(start):
    shop = open_workshop(start(base=STRIP), "4. Bets")
    fill(shop, "K", "5000000")
    shop.restart()
    assert "! The table's limit keeps the bets under" in open_workshop(shop).text


@pytest.mark.parametrize("job", ["find_indices", "take_survey", "fit_ramp"])
def test_a_job_that_crashes_is_reported_and_the_workshop_goes_on(start, monkeypatch, caplog, job):
    with monkeypatch.context() as patch:
        patch.setattr(JOB_MODULES[job], job, lambda *_, **__: 1 / 0)
        shop = open_workshop(start(base=STRIP), "4. Bets")
        assert "WinJack met a fault here (ZeroDivisionError)" in shop.text and not bets(shop)
        shop.restart()
        open_workshop(shop, "4. Bets")
        assert "WinJack met a fault" in shop.text
    caplog.clear()
    shop.click("1. Game")
    shop.click(row(shop, "Downtown"))
    shop.click("4. Bets")
    rest(shop)
    assert bets(shop)


def test_a_shoe_with_no_count_goes_no_further(start):
    shop = open_workshop(start({"shoe.decks": "infinite"}), "Next >")
    assert shop.dialog.text == "An infinite shoe has no count. Choose another game."


@pytest.mark.parametrize("mode", MODES)
def test_every_step_is_whole(start, mode):
    shop = open_workshop(start(base=STRIP, video=mode))
    for _ in range(5):
        shop.check_picture()
        assert not repeated_letters(dialog_labels(shop.dialog))
        assert not [text for text in shop.texts if text.endswith("…")]
        shop.press("Alt+N")
        rest(shop)
