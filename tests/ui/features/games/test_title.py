from datetime import date

import pytest

from tests.driver import Driver
from winjack.storage.profiles import load_profile
from winjack.ui.main import launch

FLAGS = dict.fromkeys(
    ("profile", "profile_source", "video", "scale", "fullscreen", "mute", "new", "seed", "demo")
)


@pytest.fixture
def opening(monkeypatch):
    """Starts the game as the command line would, presses keys, and gives the words then on view."""

    def opening(*keys, **flags):
        def play(loop, later):
            table = Driver.__new__(Driver)
            table.app, table.loop, table.bursts = loop.window, loop, False
            loop.step()
            for command in later:
                loop.window.do(command)
                loop.step()
            for key in keys:
                table.tap(key)
            seen.extend(table.texts)
            loop.window.quit()
            loop.window.close()

        seen = []
        monkeypatch.setattr(launch, "_play", play)
        launch.launch(**FLAGS | flags)
        return seen

    return opening


def test_every_start_opens_on_the_title_and_enter_goes_on_with_what_was_played_last(opening):
    assert {"Start", "Free Play ►"} <= set(opening())
    opening(daily=date(1988, 7, 4))
    assert {"Continue", "Daily Game ►"} <= set(opening())
    assert "The Daily Game" in opening("Enter")


def test_strict_1988_opens_at_its_table(opening):
    opening("Enter", "Alt+O", "r")
    assert "Cut" in opening()


@pytest.mark.parametrize("flags", [{"tour": True}, {"daily": date(1988, 7, 4)}], ids=str)
def test_the_tour_and_the_daily_game_open_by_their_flags(opening, flags):
    assert {"Go There", "Monday, July 4"} & set(opening(**flags))


def test_enter_goes_straight_to_the_table(opening):
    assert "Cut" in opening("Enter")


@pytest.mark.parametrize(
    "flags", [{"new": True}, {"seed": 0}, {"profile": load_profile("downtown"), "profile_source": "downtown"}]
)
def test_a_flag_that_names_a_game_skips_the_title(opening, flags):
    assert "Cut" in opening(**flags)


@pytest.mark.parametrize("flags", [{"video": "cga"}, {"mute": True}, {"scale": 1}])
def test_other_flags_do_not(opening, flags):
    assert "Learn to Play" in opening(**flags)
