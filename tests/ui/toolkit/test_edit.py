"""Editing in a field, with any Unicode text."""

import random
import unicodedata

import pygame
import pytest

from winjack.ui.toolkit import Box, Dialog, Edit

SPADE = "\u2660\ufe0f"
# Letters, marks and joiners with no width, other scripts, controls, and code points that are not text.
ODD = "ab 7é♠\ufe0f\u0301\u0323\u200d\u200b\u202e\xad\xa0漢אاก\u0e49😀🂡\U000e0101\t\n\r\x1b\x85\uffff\udcff"


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]

    def put(text):
        text.encode()  # As SDL's does, this refuses a lone surrogate.
        held[0] = text

    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[0])
    monkeypatch.setattr(pygame.scrap, "put_text", put)
    return held


@pytest.fixture
def table(start, clipboard):
    return start()


def open_field(table, text="", limit=20):
    field = Edit(Box(1, 1, 12), text, limit=limit)
    table.app.open(Dialog("Name", (30, 4), [field]))
    table.frames()
    return field


def test_a_pasted_suit_with_a_variation_selector_can_be_deleted(table, clipboard):
    field, clipboard[0] = open_field(table), SPADE
    table.press("Ctrl+V")
    assert field.text == SPADE
    table.press("Home", "Delete", "Delete")
    assert field.text == ""


@pytest.mark.parametrize("name", ["Алёна", "Євгенія", "Șerban", "Thảo", "Nguyễn", "美咲", "😀"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_is_the_same_typed_or_pasted_with_its_accents_apart_or_not(table, clipboard, name, form):
    field, clipboard[0] = open_field(table), unicodedata.normalize(form, name)
    table.post(pygame.TEXTINPUT, text=clipboard[0])
    table.press("Ctrl+V")
    assert field.text == name + name


def test_a_paste_is_one_line_and_fits_whole_or_not_at_all(table, clipboard):
    field, clipboard[0] = open_field(table, limit=5), "12\t34\r\n"
    table.press("Ctrl+V", "Backspace", "Ctrl+V")
    assert field.text == "12 3"


def test_moving_the_caret_leaves_the_text_as_it_was(table):
    name = "10.15\u202fAM \udcff.yaml"
    field = open_field(table, name)
    table.press("Ctrl+C", "Home", "Right", "End")
    assert field.text == name


def test_a_selection_made_backwards_can_be_changed_and_cut(table, clipboard):
    field = open_field(table, "abcde")
    table.press("End", "Left", "Shift+Left", "Shift+Left", "Shift+Left", "Shift+Right", "Ctrl+X")
    assert (field.text, clipboard[0]) == ("abe", "cd")
    table.press("Shift+Left", "Shift+End", "Ctrl+X")
    assert (field.text, clipboard[0]) == ("ab", "e")


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_on_any_text_do_what_a_plain_string_would(table, clipboard, seed):
    rng = random.Random(seed)
    text = "".join(rng.choices(ODD, k=8))
    field, anchor, caret = open_field(table, text), 0, len(text)
    for _ in range(300):
        low, high = sorted((anchor, caret))
        key = rng.choice(["Left", "Right", "Home", "End", "Backspace", "Delete", "Ctrl+A", "type", "paste"])
        if key in ("type", "paste"):
            clipboard[0] = "".join(rng.choices([*ODD, chr(rng.randrange(0x110000))], k=rng.randrange(4)))
            if key == "type":
                table.post(pygame.TEXTINPUT, text=clipboard[0].replace("\udcff", ""))
            else:
                table.tap("Ctrl+V")
            assert field.text.startswith(text[: max(0, low - 1)]) and field.text.endswith(text[high:])
            assert len(field.text) <= 20
            table.tap("End")
            text = field.text
            anchor = caret = len(text)
        elif key == "Ctrl+A":
            table.tap(key)
            anchor, caret = 0, len(text)
        elif key in ("Backspace", "Delete"):
            table.tap(key)
            if low == high:
                low, high = (max(0, low - 1), high) if key == "Backspace" else (low, high + 1)
            text, anchor, caret = text[:low] + text[high:], low, low
        else:
            shift = rng.random() < 0.5
            table.tap(f"Shift+{key}" if shift else key)
            if key in ("Left", "Right") and low < high and not shift:
                caret = low if key == "Left" else high
            else:
                wanted = {"Left": caret - 1, "Right": caret + 1, "Home": 0, "End": len(text)}[key]
                caret = max(0, min(len(text), wanted))
            anchor = anchor if shift else caret
        assert field.text == text
