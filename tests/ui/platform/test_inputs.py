"""Other keyboards, and the second half of a double click or press."""

import pygame
import pytest

from winjack.match.betting import NextBet
from winjack.ui.platform import inputs, layouts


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
    assert NextBet(table.game).amount == 2 + 10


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
    bet = table.app.screen.layout.view.table_bet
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


def test_text_input_is_on_only_while_a_field_has_the_focus(start, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    table = start()
    assert calls == ["stop"]
    for key, last in (("F2", "start"), ("Shift+Tab", "stop"), ("Tab", "start"), ("Esc", "stop")):
        table.press(key)
        assert calls[-1] == last


def test_words_from_an_input_method_reach_the_field_with_no_key(start):
    table = start()
    table.press("Alt+F", "s")
    table.post(pygame.TEXTINPUT, text="規則")
    assert table.dialog.name.text == "規則"


def test_keys_typed_before_text_input_has_started_are_not_lost(start):
    table = start()
    table.bursts = True
    for key in ("F2", "4", "2"):
        table.tap(key)
    table.bursts = False
    table.press("7", "Enter")
    assert table.game.number == 427


def keypad(table, digit, mod):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        table.post(kind, key=getattr(pygame, f"K_KP{digit}"), unicode="", mod=mod)
    table.settle()


@pytest.mark.parametrize(
    ("mod", "mac", "stands"), [(pygame.KMOD_NUM, False, False), (0, True, False), (0, False, True)]
)
def test_keypad_1_is_end_only_without_num_lock(start, monkeypatch, mod, mac, stands):
    monkeypatch.setattr(inputs, "_MAC", mac)
    table = start(cards="T 9 6 8")
    table.press("5", "Enter")
    keypad(table, 1, mod)
    assert (table.game.round.plays, table.app.screen.betting.chip) == ((["stand"], 4) if stands else ([], 0))


def test_alt_and_option_type_their_characters_in_a_field(start):
    table = start()
    table.press("Alt+F", "s")
    hit(table, "S", "s", "ß", pygame.KMOD_LALT)
    for digit in "0233":  # Windows gives the character when Alt is let go
        keypad(table, digit, pygame.KMOD_LALT | pygame.KMOD_NUM)
    table.post(pygame.TEXTINPUT, text="é")
    table.press("Alt+q")
    assert table.dialog.name.text == "ßé"


@pytest.mark.parametrize("letter", "ndh")
def test_the_command_key_makes_no_play(start, letter):
    table = start(cards="T 9 6 8")
    table.press("Enter")
    hit(table, letter.upper(), letter, "", pygame.KMOD_LGUI)
    assert table.game.round.plays == []


@pytest.mark.parametrize(
    ("own_keys", "key", "shift", "symbol"),
    [
        ("a-=", "8", True, "*"),
        ("a-=", ".", True, ">"),
        ("a-=", "6", False, "6"),
        ("a-+", "+", True, "*"),
        ("a-+", "7", True, "/"),
        ("a-@", ";", True, "+"),
        ("a-$", "1", True, "+"),
        ("=$", "6", False, "-"),
        ("=$", "7", True, "7"),
    ],
)
def test_a_symbol_is_known_by_its_bare_key_and_the_layout(monkeypatch, own_keys, key, shift, symbol):
    places = {"a": pygame.KSCAN_Q} | dict.fromkeys(own_keys, pygame.KSCAN_A)
    monkeypatch.setattr(layouts, "_place_of", lambda each: places.get(each, 0))
    assert layouts.symbol_on(key, shift) == symbol


def test_shift_8_bets_it_all_with_no_text_to_tell(start):
    table = start(strict=True)
    table.press("5", "+")
    hit(table, "8", "8", "8", pygame.KMOD_LSHIFT)
    assert table.game.round.bets == (20,)
