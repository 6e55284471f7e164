import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.rounds import DATA
from tests.stores import rewrite
from winjack.engine.rules import Play
from winjack.session.statistics.reckoning import read_statistics
from winjack.storage.profiles import load_profile
from winjack.ui.features.training import coach
from winjack.ui.features.training.coach import Coach, Options
from winjack.ui.graphics.modes import MODES

SIXTEEN = "T 9 6 T 5"
SEVEN_SIXTEENS = "T " * 7 + "9 " + "6 " * 7


def coached(start, when, cards=SIXTEEN, changes=None, exact=False, **options):
    driver = start(changes, cards=cards, **options)
    driver.app.plugin(Coach).choose(Options(when, exact))
    return driver


def seven(start, when, up, **options):
    driver = coached(start, when, SEVEN_SIXTEENS + up, base=load_profile("seven-seats"), **options)
    driver.press("1", "2", "3", "Enter")
    return driver


def test_it_is_off_until_chosen_and_then_remembered(start):
    driver = start(cards=SIXTEEN)
    driver.press("Enter", "s")
    assert "costs you" not in driver.text
    driver.press("Alt+T", "c", "a", "Esc")
    assert driver.app.plugin(Coach).options == Options()
    driver.menu("Train", "Coach...", "After the play", "The exact cards unseen", "OK")
    driver.restart()
    assert driver.app.plugin(Coach).options == Options("after", exact=True)


def test_stored_options_open_and_damaged_ones_are_set_aside(start):
    driver = start()
    driver.close()
    rewrite(driver.folder, "coach", lambda _: (DATA / "format-1" / "coach.json").read_text())
    driver.restart()
    assert driver.app.plugin(Coach).options == Options("before", exact=True)
    driver.close()
    rewrite(driver.folder, "coach", lambda _: '{"when": "soon"}')
    driver.restart()
    assert driver.app.plugin(Coach).options == Options() and "the coach is damaged" in driver.text


def test_after_the_play_it_prices_the_mistake_until_the_next_round(start):
    driver = coached(start, "after")
    driver.press("Enter", "s")
    assert driver.game.rounds == 1
    assert "Standing on 16 against a 10 costs you $0.08 of this $1. Surrender." in driver.text
    driver.press("Enter")
    assert "costs you" not in driver.text


def test_before_the_play_a_mistake_is_held_until_it_is_repeated_with_time_to_read(start):
    driver = coached(start, "before")
    driver.press("Enter")
    driver.tap("s")
    driver.tap("s")
    assert driver.game.round.plays == [] and "Think again" in driver.text
    driver.settle()
    driver.press("h")
    assert driver.game.round.plays == [] and "Hitting 16" in driver.text
    driver.click("Stand")
    assert driver.game.round.plays == [Play.STAND] and "Think again" not in driver.text


def test_a_right_play_goes_through_in_the_same_frame(start):
    driver = coached(start, "before")
    driver.press("Enter")
    driver.tap("r")
    assert driver.game.rounds == 1 and "is right." in driver.text


@pytest.mark.parametrize(
    ("when", "key", "at_once", "in_the_end", "words"),
    [
        ("after", "s", 1, 1, "costs you"),
        ("before", "s", 0, 0, "Think again"),
        ("before", "r", 0, 1, "right."),
    ],
)
@pytest.mark.free_jobs
def test_a_play_that_outruns_the_solver_is_not_lost(
    start, monkeypatch, when, key, at_once, in_the_end, words
):
    solved, verdicts = threading.Event(), coach._verdicts
    monkeypatch.setattr(coach, "_verdicts", lambda *question: solved.wait() and verdicts(*question))
    driver = coached(start, when)
    driver.tap("Enter")
    driver.wait(1)
    driver.tap(key)
    rounds = driver.game.rounds
    solved.set()
    driver.settle()
    assert (rounds, driver.game.rounds) == (at_once, in_the_end) and words in driver.text


def test_strict_1988_has_no_coach(start):
    driver = coached(start, "before")
    driver.app.settings.strict = True
    driver.press("Enter", "End")
    assert driver.game.rounds == 1 and "costs you" not in driver.text


def test_practice_is_left_to_do_its_own_judging(start):
    driver = coached(start, "before")
    driver.press("Alt+T", "p", "Enter")
    practice = driver.app.screen.game
    situation = practice.table.situation()
    assert practice is not driver.app.session.game
    assert not any(driver.app.plugin(Coach).intercepts(situation, play, None) for play in situation.plays)


def test_one_warning_does_for_the_insurance_of_every_seat(start):
    driver = seven(start, "before", "A")
    driver.press("y")
    assert driver.game.round.plays == [] and "Taking insurance costs you" in driver.text
    driver.press("y")
    assert driver.game.round.plays[:3] == [Play.INSURE] * 3


def test_declining_insurance_at_every_seat_takes_one_key(start):
    driver = seven(start, "before", "A")
    driver.press("n")
    assert driver.game.table.phase == "play" and "in a row" not in driver.text


# From eight full decks less an ace and two cards, an insurance bet of $5 loses 5 × (1 - 3 × 127/413) = $0.39.
@pytest.mark.parametrize(("seats", "price"), [("1", "$0.39 of this $10"), ("12", "$0.77 of this $20")])
def test_declining_at_the_last_seat_hides_no_insurance_taken_at_the_others(start, seats, price):
    driver = seven(start, "after", "A")
    driver.press(*seats, "Enter")
    assert f"Taking insurance costs you {price}" in driver.text


def test_a_warning_shows_on_a_crowded_table(start):
    driver = coached(
        start, "before", "T T T 8 T T T 9 T T T 8 T T T 6 8 8 9", base=load_profile("seven-seats")
    )
    driver.press("4", "Enter", "p", "p", "p", "x")
    assert "X does nothing now" in driver.text
    driver.menu("Play", "Hit")
    assert "Hitting 17 against a 6" in driver.text


@pytest.mark.parametrize("video", MODES)
def test_the_note_is_whole_and_covers_no_card(start, video):
    def pixels(driver, rects):
        return [driver.app.canvas.surface.subsurface(rect).copy().get_buffer().raw for rect in rects]

    def check(driver, rects):
        before = pixels(driver, rects)
        driver.tap("s")
        assert pixels(driver, rects) == before
        assert "insist.)" in driver.text and "…" not in driver.text
        driver.check_picture()

    driver = coached(start, "before", video=video)
    driver.press("Enter")
    check(driver, [driver.app.screen.layout.view.hands, driver.app.screen.layout.view.dealer])
    driver = seven(start, "before", "T", video=video)
    view = driver.app.screen.layout.view
    check(driver, [view.layout.dealer, *(seat[0].rect for seat in view.hands[1:])])


def test_starting_with_the_coach_off_loads_no_solver(tmp_path):
    script = (
        "import sys, pathlib; from tests.driver import Driver, profile_with;"
        f"Driver(pathlib.Path({str(tmp_path)!r}), profile_with()).press('Enter', 'Enter', 's');"
        "sys.exit('winjack.analysis.coach.judge' in sys.modules"
        " or 'winjack.ui.features.training.coach' not in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[4], check=True)


def test_it_and_statistics_judge_alike_when_chips_are_parked_in_player_bet(start):
    driver = coached(start, "after", "6 T 5 6 9 K")
    driver.press("Enter")
    driver.game.banks.bankroll.pour_into(driver.game.banks.player_bet)
    assert Play.DOUBLE not in driver.game.table.legal_plays
    driver.press("h")
    assert "Hitting 11 against a 6 costs you $0.35 of this $1. Double." in driver.text
    driver.press("s")
    driver.app.session.store.flush()
    assert read_statistics(driver.folder).all_time.totals["USD"].parts.mistakes == -35


def test_the_note_says_why(start):
    driver = coached(start, "after", "T 9 3 6 5")
    driver.press("Enter", "h")
    assert "This dealer busts 42% of the time" in driver.text
