import pytest

from tests.touring import key_for
from winjack import Rules, advise, situation_of
from winjack.modes.tutorial import LESSONS
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do


def learning(start, **options):
    driver = start(**options)
    driver.app.do(Do.TITLE)
    driver.settle()
    driver.click("Learn to Play")
    return driver


def check(driver, words):
    assert words in driver.text and "…" not in driver.text
    driver.check_picture()


def play_lessons(driver, *, by_mouse=False, best=True):
    """Play every lesson, and return what each one won as a multiple of its bet."""
    gains = []
    for number, lesson in enumerate(LESSONS, 1):
        driver.click("Deal") if by_mouse else driver.press("Enter")
        assert f"Lesson {number} of 8" in driver.texts
        for step in lesson.steps:
            if step.hint_first:
                check(driver, "Click Hint")
                driver.press("d")
                assert "Not this time" in driver.text
                driver.click("Hint") if by_mouse else driver.press("Shift+F1")
                assert "Double" in driver.text and driver.dialog
                driver.press("Enter")
            check(driver, step.words)
            play, situation = step.play if best else step.other or step.play, driver.game.table.situation()
            label = {"insure": "Yes", "decline": "No"}.get(play, play.title())
            driver.click(label) if by_mouse else driver.press(key_for(play, situation))
        check(driver, lesson.moral if best else next(iter(lesson.other_morals.values()), lesson.moral))
        gains.append(driver.app.screen.scene.net / driver.game.round.bets[0])
    return gains


@pytest.mark.parametrize(("mode", "by_mouse"), [(mode, mode in ("vga", "cga")) for mode in MODES])
def test_the_lessons_leave_the_players_own_game_alone(start, mode, by_mouse):
    driver = learning(start, video=mode)
    check(driver, "Add chips to raise your bet")
    driver.press("m")
    assert play_lessons(driver, by_mouse=by_mouse) == [1, -1, 1, 2, 2, 1, -0.5, 1.5]
    assert driver.game.round.bets == (100,)
    driver.press("Enter")
    check(driver, "Where to now?")
    session = driver.app.session
    session.store.flush()
    assert (session.game.rounds, session.game.banks.worth) == (0, 2000)
    assert not session.store.history_path.exists() and list(session.badges.earned) == ["graduate"]


@pytest.mark.parametrize(("answer", "topic"), [("t", "tour"), ("a", "arcade")])
def test_the_other_choices_have_their_cost_and_the_end_leads_on(start, answer, topic):
    driver = learning(start)
    assert play_lessons(driver, best=False) == [1, -1, -1, 2, 2, 0.5, -0.5, 1.5]
    driver.press("Enter", answer)
    assert driver.app.screen.topic == topic
    driver.app.dialogs.clear()
    driver.app.do(Do.LEARN)
    driver.settle()
    assert "Lesson 1 of 8" in driver.texts


def test_each_first_play_that_the_dealer_recommends_is_the_best():
    for lesson in LESSONS[:-1]:
        first, _, second, up, *_ = lesson.cards.split()
        play = next(step.play for step in lesson.steps if step.play != "decline")
        assert advise(Rules(), situation_of(Rules(), f"{first} {second}", up)).best == play


def test_unfinished_lessons_wait(start):
    driver = start()
    driver.menu("Train", "Learn to Play")
    driver.press("Enter", "h", "s", "Enter", "Esc")
    assert "Waiting at lesson 2" in driver.texts
    driver.press("Enter")
    assert LESSONS[1].steps[0].words in driver.text
