"""The Bet and Hints menus, and Rules in Force, at a tournament."""

import pytest

from tests.driver import pygame
from tests.ui.table.tournament.arena import ANN, BOB, PEARL, YOU
from winjack.modes.tournament import Wager
from winjack.ui.graphics.canvas import mnemonic

MENUS = {"Alt+F": "", "Alt+B": "", "Alt+P": "", "Alt+H": "hbcs", "Alt+E": "r"}


def picture(table):
    return pygame.image.tobytes(table.app.canvas.surface, "RGB")


def look_through_the_menus(table):
    """Open each menu, and each item that only shows something, and return the pictures and their words."""
    seen = []
    for menu, letters in MENUS.items():
        for keys in ([menu], *([menu, letter] for letter in letters)):
            table.press(*keys)
            table.check_picture()
            seen.append((picture(table), table.text))
            while table.app.covered:
                table.press("Esc")
    return seen


def test_the_hints_menu_has_only_what_concerns_the_tournament(arena):
    (hints,) = (menu for menu in arena(YOU, PEARL).screen.menus() if menu.label == "&Hints")
    assert "".join(mnemonic(item.label) for item in hints.items() if item).lower() == MENUS["Alt+H"]


@pytest.mark.parametrize(
    ("items", "wager"),
    [
        ("", (700, False)),
        ("n", (500, False)),
        ("x", (10_000, False)),
        ("c", (700, True)),
        ("cc", (700, False)),
    ],
)
def test_the_bet_menu_makes_up_a_bet_and_places_it(arena, items, wager):
    table = arena(YOU, ANN)
    table.type("700")
    for letter in items + "b":
        table.press("Alt+B", letter)
    assert table.tournament.wagers == {0: wager}


def test_the_bet_menu_changes_nothing_once_the_cards_are_out(arena):
    table = arena(YOU, PEARL, cards="T T T  8 T 9")
    table.bet(700)
    before = table.saved
    for letter in "bnxc":
        table.press("Alt+B", letter)
        assert "It is not your turn to bet." in table.text and table.saved == before


def test_the_bet_menu_offers_no_second_secret_bet(arena):
    table = arena(YOU, PEARL, cards="T T T  T T 9")
    table.bet(500, secret=True)
    table.press("s", "Enter", "Alt+B", "c")
    assert "You have made your one secret bet." in table.text and "Enter bets 500:" in table.screen.prompt()


def test_no_menu_shows_a_secret_bet_or_the_hole_card_or_money(arena):
    def look(amount, hole):
        table = arena(ANN, BOB, rounds=1, out=(), video="cga", cards=f"T 8 {hole}  9 8 7")
        table.bet(amount, secret=True)
        seen = look_through_the_menus(table)
        table.bet(1000)
        table.press("s")
        assert table.tournament.turn == 1
        return seen + look_through_the_menus(table)

    small, large = look(700, "2"), look(9000, "K")
    assert small == large and not [words for _, words in small if "$" in words]


def test_the_chart_does_not_tell_whether_a_rivals_secret_bet_leaves_enough_to_split(arena):
    def chart(amount):
        table = arena(PEARL, YOU, cards="8 T T  8 9 7", speed="slow")
        table.tournament.state.wagers[0] = Wager(amount, True)
        table.tap("Enter")
        table.tap("Alt+H")
        table.press("b")
        assert table.tournament.turn == 0 and table.dialog.title == "Basic Strategy"
        return picture(table)

    assert chart(500) == chart(10_000)


def test_the_chart_points_out_a_persons_own_hand(arena):
    table = arena(PEARL, YOU, cards="T T T  T 6 7")
    table.press("Enter", "Alt+H", "b")
    assert "Hard 16 against 7: hit." in table.text


def test_the_count_is_of_the_tournaments_own_shoe(arena):
    table = arena(YOU, PEARL, cards="5 T 9  4 T T")
    table.press("Enter", "F10")
    assert "only between rounds" in table.text and not table.dialog
    table.press("s", "F10")
    assert "The count is -1" in table.texts and "Cards played 6" in table.text
    table.press("Esc", "Alt+H", "c")
    assert "10 3/24" in table.text and "All 6/312" in table.text


def test_the_rules_in_force_are_the_tournaments_in_chips(arena):
    table = arena(YOU, PEARL, game="spanish")
    table.menu("Help", "Rules in Force")
    assert "Bets run from 500 to 10,000." in table.text and "lacks its four 10s" in table.text
    table.press("End")
    assert not [words for words in ("Side bet", "changed", "$") if words in table.text]
