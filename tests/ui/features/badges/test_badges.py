import pytest

from winjack.modes.badges import BADGES
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do


@pytest.mark.parametrize("mode", MODES)
def test_the_case_tells_of_every_badge_but_keeps_its_secrets(start, mode):
    driver = start(video=mode)
    driver.app.session.badges.award("barred", "first-star")
    driver.app.do(Do.BADGES)
    driver.settle()
    driver.check_picture()
    for key, badge in BADGES.items():
        assert (badge.about in driver.text) == (key == "barred" or not badge.secret)
        assert not [text for text in driver.texts if text.endswith("…")]
        driver.tap("Right")


def test_a_felt_takes_its_badge_and_then_stays_but_not_under_strict_1988(start):
    driver = start()
    house = driver.colors()
    driver.menu("Options", "Felt and Cards...")
    driver.press("Down", "Enter")
    assert "Earn a Clean Play star." in driver.text and driver.dialog
    driver.press("Esc")
    assert driver.app.settings.felt == "house"
    driver.app.session.badges.award("clean play")
    driver.menu("Options", "Felt and Cards...")
    driver.press("Down", "Enter")
    driver.restart()
    assert driver.app.canvas.look.felt == "kitchen" and (0, 0x80, 0) in house - driver.colors()
    driver.menu("Options", "Strict 1988")
    assert driver.app.canvas.look.felt == "house"
