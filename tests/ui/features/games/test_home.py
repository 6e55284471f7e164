import json
import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest

from tests.touring import bet, go_to, play_out
from winjack.modes.daily.daily import Daily
from winjack.modes.tour.stops import load_stops
from winjack.modes.tour.tour import Tour
from winjack.ui.features.games.title import TitleScreen
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do, PlayMode

TOUR, DAILY, TOURNAMENT = map(PlayMode, ("tour", "daily", "tournament"))


def go(driver, command, *keys):
    driver.app.do(command)
    driver.settle()
    driver.press(*keys)


def at_home(driver):
    return isinstance(driver.app.screen, TitleScreen) and not driver.dialog


def play_daily(session, day, rounds):
    session._clock = lambda: datetime.combine(day, datetime.min.time()).astimezone()
    daily = Daily(session)
    daily.choose_day(day)
    for number in range(rounds):
        daily.next_round() if number else daily.deal()
        while daily.match.table.turn:
            legal = daily.match.table.legal_plays
            daily.apply(("stand" in legal and legal[legal.index("stand")]) or legal[-1])
    daily.save()


def test_each_mode_shows_where_the_player_stands(start):
    driver = start()
    session, monday = driver.app.session, date(1988, 7, 4)
    go(driver, Do.TITLE)
    assert {"$1,000, Classic", "The bus is waiting", "Six rivals, one winner"} <= set(driver.texts)
    tour = go_to(Tour(session, load_stops(session.store.root)), "saloon")
    tour.save()
    go(driver, TOURNAMENT, "Enter")
    play_daily(session, monday, 20)
    go(driver, Do.TITLE)
    assert "Done for today, streak 1" in driver.texts
    session._clock = lambda: datetime(1988, 7, 5, 0, 1).astimezone()
    driver.settle()
    assert "European, streak 1" in driver.texts
    play_daily(session, monday + timedelta(1), 2)
    go(driver, Do.TITLE)
    states = {f"The Glass Eye, {tour.stars} stars", "Waiting at round 1 of 10", "Round 3 of 20, streak 1"}
    assert states <= set(driver.texts)
    for mode in MODES:
        driver.app.set_video(mode)
        driver.frames()
        driver.check_picture()
        driver.check_texts_apart()
        assert not [text for text in driver.texts if text.endswith("…")]
        assert all(driver.app.area.contains(each.rect) for each in driver.app.screen.choices.widgets)


WAYS_IN = {
    "free play": (Do.FREE_PLAY,),
    "the map": (TOUR, "Enter", "Enter", "Enter", "Esc"),
    "a stop": (TOUR, "Enter", "Enter", "Enter"),
    "a stop's table": (TOUR, "Enter", "Enter", "Enter", "Enter"),
    "the calendar": (DAILY,),
    "a tournament": (TOURNAMENT, "Enter"),
    "the arcade": (PlayMode("arcade"),),
    "the tutorial": (Do.LEARN,),
}


@pytest.mark.parametrize("place", WAYS_IN)
def test_every_screen_leads_home_in_the_same_ways_and_enter_leads_back(start, place):
    driver = start()
    go(driver, *WAYS_IN[place])
    there = type(driver.app.screen), driver.app.screen.title
    for leave in (lambda: driver.press("F9"), lambda: driver.menu("File", "Home Screen")):
        leave()
        assert at_home(driver)
        driver.press("Enter")
        assert (type(driver.app.screen), driver.app.screen.title) == there and not driver.dialog
    driver.press("Esc", "Esc", "Esc", "Esc")
    assert at_home(driver)


def test_continue_finds_a_hand_as_it_was_left(start):
    driver = start()
    session = driver.app.session
    tour = go_to(Tour(session, load_stops(session.store.root), seed=1), "kitchen")
    while bet(tour) and not tour.match.table.turn:
        play_out(tour)
        tour.next_round()
    tour.save()
    go(driver, TOUR, "F9", "Enter")
    assert driver.game.table.situation() == tour.match.table.situation()


def test_strict_1988_has_no_way_home(start):
    driver = start(strict=True)
    for key in ("F9", "Esc"):
        driver.press(key)
        assert not isinstance(driver.app.screen, TitleScreen)


def test_a_damaged_record_is_left_to_its_mode(start):
    driver = start()
    for name in ("tour-game", "daily-game", "tournament-game", "badges"):
        driver.app.session.store.save(name, dict.fromkeys(("stays", "days", "tournament", "earned"), 7))
    go(driver, Do.TITLE)
    assert at_home(driver) and "The bus is waiting" in driver.texts


def test_the_first_frame_needs_no_mode_and_no_yaml(start):
    driver = start()
    go(driver, TOUR, "Enter", "Enter")
    driver.close()
    script = """
import json, sys
from winjack.cli import main
from winjack.ui.main import launch
launch._play = lambda loop, _: loop.step() or print(json.dumps([loop.window.screen.topic, *sys.modules]))
main([])
"""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINJACK_HOME", str(driver.folder))
        topic, *loaded = json.loads(subprocess.check_output([sys.executable, "-c", script]).splitlines()[-1])
    slow = (
        "yaml",
        "numpy",
        "pygame_gui",
        "winjack.modes.tour.",
        "winjack.modes.tournament.",
        "winjack.modes.arcade",
        "winjack.modes.daily.daily",
        "winjack.analysis",
    )
    assert topic == "home" and [name for name in loaded if name.startswith(slow)] == []


@pytest.mark.parametrize(("flag", "screen"), [("--tour", "MapScreen"), ("--arcade", "CabinetScreen")])
def test_a_modes_first_screen_waits_for_neither_numpy_nor_the_table(flag, screen):
    script = """
import json, sys
from winjack.cli import main
from winjack.ui.main import launch
def play(loop, later):
    loop.window.do(*later)
    loop.step()
    print(json.dumps([type(loop.window.screen).__name__, *sys.modules]))
launch._play = play
main(sys.argv[1:])
"""
    shown, *loaded = json.loads(
        subprocess.check_output([sys.executable, "-c", script, flag]).splitlines()[-1]
    )
    assert shown == screen and {"numpy", "winjack.ui.table.screen"} & set(loaded) == set()


def test_it_draws_nothing_while_idle(start):
    driver = start()
    go(driver, Do.TITLE)
    drawn = driver.loop.frames_drawn
    driver.frames(120)
    assert driver.loop.frames_drawn == drawn
