"""A pad's presses at the table, through SDL's virtual joystick and the real loop."""

import subprocess
import sys

import pytest

from tests.driver import pygame
from winjack.engine import Play
from winjack.match.betting import NextBet
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.modes import MODES

# The player's first card, the hole card, the player's second card and the up card.
EIGHTS, AGAINST_AN_ACE = "8 9 8 6 2 2 2", "T 9 6 A"
TABLES = {"classic": {}, "strict": {"strict": True}}


def bet(table):
    return NextBet(table.game).amount


@pytest.mark.parametrize("options", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize(
    ("button", "play"),
    [("X", Play.HIT), ("B", Play.STAND), ("Y", Play.DOUBLE), ("RB", Play.SPLIT), ("LB", Play.SURRENDER)],
)
def test_each_play_has_its_button(start, plug_in, button, play, options):
    table = start({"player.surrender": True}, cards=EIGHTS, **options)
    plug_in(table).press("Up", "Up", "A", button)
    assert list(table.game.round.plays) == [play]


@pytest.mark.parametrize(("button", "answer"), [("A", Play.INSURE), ("B", Play.DECLINE)])
def test_a_says_yes_and_b_says_no(start, plug_in, button, answer):
    table = start(cards=AGAINST_AN_ACE)
    pad = plug_in(table)
    pad.press("A", "Right", "Down")
    assert "(A or B)" in table.text
    pad.press(button)
    assert list(table.game.round.plays) == [answer]


def test_a_double_press_of_a_deals_but_does_not_insure(start, plug_in):
    table = start(cards=AGAINST_AN_ACE)
    pad = plug_in(table)
    for _ in range(4):
        pad.tap("A")
        table.frames(9)
    assert table.game.table.phase == "insurance"


def test_enter_still_says_no_after_the_pad_has_dealt(start, plug_in):
    table = start(cards=AGAINST_AN_ACE)
    plug_in(table).press("A")
    table.press("Enter")
    assert list(table.game.round.plays) == [Play.DECLINE]


def test_back_is_the_hint_at_a_table_and_help_in_a_box(start, plug_in):
    table = start(cards=EIGHTS)
    pad = plug_in(table)
    pad.press("A", "Back")
    assert table.dialog.topic == "hint"
    pad.press("Back")
    assert table.dialog.title == "Help: Hint"
    pad.press("B", "B", "Start")
    assert not table.dialog and table.app.menu_bar.is_open
    pad.press("Start")
    assert not table.app.covered and not table.game.round.plays


def test_the_stick_is_the_d_pad_and_a_tremor_or_a_slant_is_one_press(start, plug_in):
    table = start()
    pad, before = plug_in(table), bet(table)
    for right, down in ((0, -0.3), (0.1, -0.6), (0, -0.5), (0.7, -0.7), (0, -1), (0, 0)):
        pad.push_stick(right, down)
    assert (bet(table), table.app.screen.betting.chip) == (before + 1, 0)
    for right in (1, 0, 1, -1, 0, 1):
        pad.push_stick(right, 0)
    assert table.app.screen.betting.chip == 2


def test_a_held_direction_repeats_until_it_is_let_go(start, plug_in):
    table = start()
    pad, before = plug_in(table), bet(table)
    pad.hold("Up")
    table.frames(15)
    assert bet(table) == before + 1
    table.frames(45)
    pad.release("Up")
    raised = bet(table)
    table.frames(60)
    assert bet(table) == raised > before + 4


def test_a_held_button_acts_once(start, plug_in):
    table = start(cards="2 9 2 6 2 2 2 2")
    pad = plug_in(table)
    pad.press("A")
    pad.hold("X")
    table.frames(180)
    assert list(table.game.round.plays) == [Play.HIT]


@pytest.mark.parametrize("held", ["", "X", "Up", "RT"])
def test_pulling_the_pad_out_does_nothing_more(start, plug_in, held):
    table = start(cards="2 9 2 6 2 2 2 2")
    pad = plug_in(table)
    pad.press("Right" if held == "Up" else "A")
    if held:
        pad.hold(held)
    before = bet(table), table.game.round and list(table.game.round.plays)
    pad.unplug()
    table.frames(90)
    assert (bet(table), table.game.round and list(table.game.round.plays)) == before
    assert "More" not in table.texts


@pytest.mark.parametrize("way_in", [(), ("Start",), ("Start", "A", "A")], ids=["table", "menu", "keyboard"])
def test_a_stick_that_is_pulled_out_while_pushed_stops_though_another_pad_stays(start, plug_in, way_in):
    table = start()
    pad, _ = plug_in(table), plug_in(table)
    pad.press("Up", *way_in)

    def picture():
        return bet(table), table.app.menu_bar._highlighted, table.dialog and table.dialog.caps.chosen

    before = picture()
    pad.push_stick(0, -1)
    pushed = picture()
    pad.unplug()
    for _ in range(9):
        table.frames(6)
        assert picture() == pushed != before


def test_a_press_that_comes_with_the_unplugging_is_not_believed(start, plug_in):
    table = start(cards=EIGHTS)
    pad = plug_in(table)
    pad.press("A")
    table.bursts = True
    pad.hold("B")
    pad.unplug()
    table.frames(30)
    assert not table.game.round.plays


def test_a_pad_that_is_plugged_in_with_a_button_down_waits_for_a_fresh_press(start, plug_in):
    table = start(cards=EIGHTS)
    table.press("Enter")
    pad = plug_in(table, holding=["B"])
    table.frames(30)
    assert not table.game.round.plays
    pad.release("B")
    pad.press("B")
    assert list(table.game.round.plays) == [Play.STAND]


def test_two_pads_work_together_and_one_can_come_back(start, plug_in):
    table = start()
    first, second, before = plug_in(table), plug_in(table), bet(table)
    first.press("Up")
    first.unplug()
    second.press("Up")
    first.plug_in()
    first.press("Up")
    assert bet(table) == before + 3


def test_a_pad_does_nothing_while_another_window_has_the_focus(start, plug_in):
    table = start()
    pad = plug_in(table)
    table.post(pygame.WINDOWFOCUSLOST)
    pad.press("A")
    assert not table.game.round
    table.post(pygame.WINDOWFOCUSGAINED)
    pad.press("A")
    assert table.game.round


@pytest.mark.parametrize("video", MODES)
def test_prompts_and_menus_name_the_device_that_was_used_last(start, plug_in, video):
    table = start({"player.surrender": True}, cards=EIGHTS, video=video)
    pad = plug_in(table)
    assert "Enter bets" in table.text
    pad.press("A")
    assert "Hit (X), Stand (B), Split (RB), Double (Y) or Surrender (LB)?" in table.texts
    pad.press("Start", "Right", "Right")
    assert "RB" in table.texts and "Ctrl+P" not in table.texts
    table.press("Esc")
    assert "Hit (H), Stand (S), Split (P), Double (D) or Surrender (R)?" in table.texts
    assert "More" not in table.texts


def test_what_has_no_button_is_in_the_more_menu(start, plug_in):
    table = start(base=load_profile("seven-seats"))
    pad = plug_in(table)
    pad.press("Right", "Right", "Up")
    assert table.game.seats.bets[2]
    pad.menu("More", "Give Up the Seat")
    assert not table.game.seats.bets[2]
    pad.menu("More", "Leave")
    assert table.app.screen.topic == "home"


def test_the_first_frame_does_not_wait_for_pads(tmp_path):
    script = f"""
import sys
from pathlib import Path
from tests.driver import Driver, profile_with, pygame
table = Driver(Path({str(tmp_path)!r}), profile_with())
def started():
    return "pygame._sdl2.controller" in sys.modules and pygame._sdl2.controller.get_init()
def after_first_frame():
    assert not started() and not pygame.joystick.get_init()
    table.app.running = False
table.loop.run(after_first_frame)
assert started()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
