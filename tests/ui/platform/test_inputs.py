"""Other keyboards, and the second half of a double click or press."""

import pygame
import pytest


def hit(table, place, own, typed, mod=0):
    """The key at an American key's place, which has its `own` character in this layout."""
    fields = {"scancode": getattr(pygame, f"KSCAN_{place}"), "key": ord(own), "unicode": typed, "mod": mod}
    table.post(pygame.KEYDOWN, **fields)
    if typed:
        table.post(pygame.TEXTINPUT, text=typed)
    table.post(pygame.KEYUP, **fields)
    table.settle()


def test_a_russian_keyboard_plays_opens_menus_and_types(start):
    table = start(cards="2 9 3 8 4")
    table.press("Enter")
    hit(table, "D", "\u0432", "", pygame.KMOD_LCTRL)
    assert table.game.round.plays == ["double"]
    hit(table, "F", "\u0430", "\u0430", pygame.KMOD_RALT)
    hit(table, "O", "щ", "щ")
    hit(table, "Z", "я", "я")
    assert (table.dialog.title, table.dialog.name.text) == ("Open Rules", "я")


def test_a_french_keyboard_picks_chips_without_shift_and_keeps_its_minus(start):
    table = start()
    hit(table, "4", "4", "'")
    table.press("+", "+")
    hit(table, "6", "6", "-")
    assert table.game.next_bet == 2 + 10


@pytest.mark.parametrize("alt_gr", [pygame.KMOD_RALT, pygame.KMOD_RALT | pygame.KMOD_LCTRL])
def test_alt_gr_types_its_character_and_is_no_letter(start, alt_gr):
    table = start(cards="2 9 3 8")
    table.press("c", "5", "+")
    hit(table, "SLASH", "-", "*", alt_gr)
    hit(table, "S", "s", "ś", alt_gr)
    assert (table.game.round.bets, table.game.round.plays) == ((20,), [])
    table.press("Alt+F", "o")
    hit(table, "O", "o", "ó", alt_gr)
    assert table.dialog.name.text == "ó"


def twice(table, act, apart):
    act()
    table.wait(apart)
    act()
    table.settle()


def test_a_second_enter_neither_deals_through_a_box_nor_closes_one_unread(start):
    table = start(strict=True)
    table.press("/")
    twice(table, lambda: table.tap("Enter"), 0.15)
    assert not table.dialog and not table.game.round
    table.press("+")
    twice(table, lambda: table.tap("Enter"), 0.15)
    assert "under the minimum" in table.dialog.text


def test_a_second_click_does_not_go_through_a_box_or_a_menu(start):
    table = start(cards="T 9 2 A", strict=True)
    table.press("Enter")
    bet = table.app.screen.view.table_bet
    for button, keys in (("No", ()), ("OK", ("/",))):
        table.press(*keys)
        spot = (table.dialog or table.app.screen.box).focus.rect.clip(bet)
        assert spot and button in table.texts
        twice(table, lambda spot=spot: table.click(spot, settle=False), 0.3)
        assert table.game.round.plays == ["decline"] and not table.dialog
    table.click("Play", double=True)
    assert table.app.menu_bar.is_open


def test_a_held_key_is_refused_with_one_beep(start):
    table, sounds = start(), []
    table.app.speaker.play = sounds.append
    for _ in range(5):
        table.tap("-", release=False)
    assert sounds == ["chip", "chip", "refuse"]
