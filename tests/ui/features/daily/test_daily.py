import json
from datetime import date, datetime, timedelta

import pytest

from tests.driver import pygame
from tests.touring import key_for
from winjack import advise
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do, PlayDaily

MONDAY = date(1988, 7, 4)


def opened(start, day=MONDAY, **options):
    driver = start(**options)
    driver.app.do(PlayDaily(day))
    driver.settle()
    return driver


def check(driver):
    driver.check_picture()
    assert not [text for text in driver.texts if text.endswith("…")]


def play_on(driver, rounds=20):
    """Stand on everything, to the end of a round."""
    while driver.game.rounds < rounds:
        driver.press("s" if driver.game.table.phase == "play" else "Enter")


@pytest.mark.parametrize("mode", MODES)
def test_twenty_rounds_a_result_and_words_to_copy(start, mode, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = opened(start, day := MONDAY + timedelta(list(MODES).index(mode) + 2), video=mode)
    for key in ["Left"] * 7 + ["Right"] * 7:
        driver.press(key)
        check(driver)
    driver.press("c", "Enter")
    assert "Round 1 of 20" in driver.texts and not copied
    play_on(driver)
    check(driver)
    driver.app.session.store.flush()
    rounds = map(json.loads, driver.app.session.store.history_path.read_text().splitlines())
    score = sum(each["result"]["net"] for each in rounds)
    driver.press("Enter", "c")
    check(driver)
    (words,) = copied
    assert words.startswith(f"WinJack daily {day}") and all(
        line in driver.texts for line in words.splitlines()
    )
    assert float(words.splitlines()[1].partition("; ")[2].partition(",")[0].replace("$", "")) == score / 2
    driver.press("Enter")
    assert "This try does not count" in driver.texts


def test_closing_in_mid_hand_comes_back_to_the_same_cards(start):
    driver = opened(start)
    driver.press("Enter")
    play_on(driver, 3)
    while not driver.game.table.turn:
        driver.press("Enter")
    before = driver.game.table.situation(), driver.game.rounds
    driver.restart()
    driver.app.do(PlayDaily(MONDAY))
    assert (driver.game.table.situation(), driver.game.rounds) == before
    driver.press("Esc")
    assert "Play On" in driver.texts


def test_today_is_on_the_title_screen_and_tomorrow_cannot_be_chosen(start):
    driver = start()
    driver.app.do(Do.TITLE)
    driver.press("d", "Right", "Down", "PgDn")
    month = driver.app.screen.box.month
    assert month.day == driver.app.screen._daily.today
    driver.click(month._cell(0, 0))
    driver.click("15")
    assert month.day.day == 15 and "A past day adds nothing to the streak." in driver.text
    driver.click("Close")
    assert "Continue" in driver.texts


@pytest.mark.parametrize(
    ("keys", "chosen"), [((), MONDAY + timedelta(1)), (("Left",), MONDAY - timedelta(1))]
)
def test_at_midnight_a_choice_that_was_not_touched_moves_to_the_new_day(start, keys, chosen):
    driver = opened(start)
    daily = driver.app.screen._daily
    driver.app.session._clock = lambda: datetime(1988, 7, 4, 23, 59).astimezone()
    driver.wait(1)
    driver.press(*keys)
    driver.app.session._clock = lambda: datetime(1988, 7, 5, 0, 1).astimezone()
    driver.wait(1)
    assert f"{chosen:%A, %B} {chosen.day}" in driver.texts
    driver.press("Enter")
    assert {day: card.on_time for day, card in daily.cards.items()} == {chosen: not keys}


def test_a_round_with_the_hint_is_marked(start):
    driver = opened(start)
    while not driver.game.table.turn:
        driver.press("Enter")
    driver.press("Shift+F1", "Esc")
    while driver.game.table.turn:
        situation = driver.game.table.situation()
        driver.press(key_for(advise(driver.game.profile.rules, situation).best, situation))
    assert "?" in driver.texts


def test_the_demo_ends_after_the_round(start):
    driver = opened(start, demo=True)
    driver.press("Enter")
    driver.wait(30 * 60)
    play_on(driver, 1)
    assert not driver.dialog
    driver.press("Enter")
    assert "Time is up" in driver.dialog.text
