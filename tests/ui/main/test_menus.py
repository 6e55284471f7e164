"""The underlined letters of every screen's menus, and how the long ones are laid out."""

import pytest

from tests.touring import go_to
from tests.ui.features.arcade.steps import Player
from winjack.storage.profiles import load_profile
from winjack.ui.actions import Action
from winjack.ui.graphics import mnemonic
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do, PlayMode
from winjack.ui.toolkit.menu import with_own_letters


def check_letters(table, pad):
    """The pad opens the menus, so that the More menu is among them."""
    bar = table.app.menu_bar
    pad.press("Start")
    for _ in bar._menus():
        labels = [item.label for item in bar._items if item]
        letters = {mnemonic(label) for label in labels}
        assert "" not in letters and len(letters) == len(labels), labels
        # Split has the letter of its key, although a tail hides an underline.
        assert [each for each in labels if each.partition("&")[2][0] in "gjpqy"] in ([], ["S&plit"])
        pad.nudge("Right")
    pad.press("B")


@pytest.mark.parametrize("name", ["classic", "seven-seats", "spanish"])
def test_each_item_has_its_own_letter_at_the_tables(start, plug_in, name):
    table = start(base=load_profile(name))
    check_letters(table, plug_in(table))


def test_each_item_has_its_own_letter_in_the_other_modes(start, plug_in):
    table = start()
    pad = plug_in(table)
    for command in (
        Do.TITLE,
        Do.LEARN,
        Do.PRACTICE,
        *map(PlayMode, ("daily", "tournament", "arcade", "tour")),
    ):
        table.app.do(command)
        table.settle()
        while table.dialog:
            table.press("Enter")
        check_letters(table, pad)
    trip = table.app.screen._trip
    go_to(trip.tour, trip.tour.stops[-1].key)
    trip.go("stop")
    while table.dialog:
        table.press("Enter")
    check_letters(table, pad)
    player = Player(table)
    check_letters(table, pad)
    player.shop("pillow")
    check_letters(table, pad)
    table.press("Alt+A", "n")
    assert player.screen != "ShopScreen"


def test_a_letter_that_was_chosen_is_kept_and_capitals_are_preferred():
    labels = ["Play Again", "&Play", "Ty&pe", "Pa"]
    lettered = with_own_letters([Action(label, label) for label in labels])
    assert [item.label for item in lettered] == ["Play &Again", "&Play", "&Type", "Pa"]


def test_the_options_are_in_small_groups_and_strict_1988_has_its_own(start):
    def groups(table):
        table.press("Alt+O")
        words = "".join(f"{item.plain_label}," if item else "|" for item in table.app.menu_bar._items)
        return [group.split(",")[:-1] for group in words.split("|")]

    assert max(map(len, groups(start()))) <= 4
    assert groups(start(strict=True))[1:] == [["Video", "Sound", "Strict 1988"], ["Seven-Seat Table"]]


@pytest.mark.parametrize("video", MODES)
def test_a_second_column_begins_with_a_group_and_can_be_clicked(start, video):
    table = start(base=load_profile("seven-seats"), video=video)
    table.press("Alt+O")
    bar = table.app.menu_bar
    assert all(table.app.canvas.surface.get_rect().contains(row) for row in bar._rows)
    second = [item for item, row in zip(bar._items, bar._rows, strict=True) if row.x > bar._rows[0].x]
    assert second[:1] == [None] if video.startswith("cga") else not second
    table.click("Comfort...")
    assert table.dialog.title == "Comfort"
