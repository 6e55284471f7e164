"""A second copy of the program, from the command line to the table."""

import pytest

from tests.driver import Driver, pygame
from tests.storage.playing import play
from winjack.cli import main
from winjack.storage.store import Store
from winjack.storage.users import all_users
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.loop import Loop


@pytest.fixture
def first():
    Store(user="Bob").close()
    with Store(user="Ann") as store:
        play(store, 1)
        yield store


@pytest.fixture
def second(monkeypatch):
    """Starts the program, lets `answers` use each box in turn, and gives the user who then plays."""

    def second(*answers, flags=()):
        waiting, played = list(answers), []

        def run(loop, *_):
            driver = Driver.__new__(Driver)
            driver.app, driver.loop, driver.bursts = loop.window, loop, False
            loop.step()
            if loop.window.session.store.in_use:
                waiting.pop(0)(driver)
                assert not loop.window.running
            else:
                assert not driver.dialog and driver.texts
                played.append(loop.window.session.store.user.name)

        monkeypatch.setattr(Loop, "run", run)
        monkeypatch.setattr("gc.disable", lambda: None)
        assert main(["--mute", "--scale", "1", *flags]) == 0 and not waiting
        return played

    return second


def new_user(name):
    def answer(driver):
        driver.tap("Alt+N")
        driver.type(name)
        driver.tap("Enter")

    return answer


@pytest.mark.parametrize("mode", MODES)
def test_it_says_who_is_playing_and_enter_takes_another_user(first, second, mode):
    def answer(driver):
        assert "Ann is already playing" in driver.text and "Bob" in driver.texts and "Ann" not in driver.texts
        driver.check_picture()
        driver.tap("Enter")

    assert second(answer, flags=["--video", mode]) == ["Bob"]


def test_it_asks_until_it_has_a_user_who_is_free(first, second):
    assert second(new_user("ann"), new_user("../Cy")) == ["../Cy"]
    assert [user.name for user in all_users(first.root)] == ["Bob", "Ann", "../Cy"]


def test_with_no_other_user_it_needs_a_name(second):
    def answer(driver):
        driver.tap("Enter")
        assert driver.app.running
        driver.type("Di")
        driver.tap("Enter")

    with Store():
        assert second(answer) == ["Di"]


@pytest.mark.parametrize("leave", [lambda d: d.tap("Esc"), lambda d: d.post(pygame.QUIT)])
def test_leaving_changes_nothing(first, second, leave):
    game = first.load("game", dict)
    assert second(leave, flags=["--new", "--demo"]) == []
    first.close()
    with Store() as store:
        assert (store.user.name, store.load("game", dict), store.load("demo", dict)) == ("Ann", game, None)


def test_another_user_is_not_asked(first, second):
    assert second(flags=["--user", "Cy"]) == ["Cy"]
