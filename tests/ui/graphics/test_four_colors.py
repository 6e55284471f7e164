"""The four-colour deck: its pictures, and that it is used wherever a card is drawn."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest

import winjack.ui
from tests.flashes import linear
from winjack.engine.cards import DECK, RANKS, SUITS, Card
from winjack.storage import users
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import BLACK, MODES, WHITE

SIZES = ("large", "medium", "small")
# How linear RGB is seen with one kind of cone missing: Machado, Oliveira and Fernandes (2009), severity 1.
SIGHTS = {
    "usual": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}


def strip(mode, card, size, four_colors=True):
    """The pixels of a card that show when another lies on it, without the outline."""
    face = art.card_face(mode, card, size, four_colors)
    return pygame.surfarray.array3d(face)[2 : art.index_width(mode, size, four_colors), 2:-2]


def inked(pixels):
    return (pixels != WHITE).any(axis=2)


def rank_of(pixels):
    """The rank ends at the first blank row."""
    ink = inked(pixels)
    rows = list(ink.any(axis=0))
    return ink[:, : rows.index(False, rows.index(True))]


def cielab(rgb):
    to_xyz = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    xyz = to_xyz @ rgb.clip(0, 1) / to_xyz.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_the_index_tells_every_card_apart_without_its_color(mode, size):
    assert len({inked(strip(mode, card, size)).tobytes() for card in DECK}) == 52
    assert {art.card_face(mode, card, size, True).size for card in DECK} == {art.card_size(mode, size)}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_rank_is_taller_than_the_standard_one(mode, size):
    for rank in RANKS:
        large, standard = (rank_of(strip(mode, Card(rank, "s"), size, deck)) for deck in (True, False))
        assert large.any(axis=0).sum() >= (1.2 if size == "small" else 1.7) * standard.any(axis=0).sum()


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("name", ["vga", "ega", "cga"])
def test_the_suits_colors_differ_with_each_color_blindness(name, sight):
    """A difference of about 2 in CIELAB can just be seen. A dither is seen as the mean of its pixels."""
    colors = []
    for suit in SUITS:
        face = art.card_face(MODES[name], Card("2", suit), "large", True)
        sign = face.subsurface(face.width * 5 // 8, face.height * 5 // 8, 4, 2)
        colors.append(
            cielab(np.array(SIGHTS[sight]) @ linear(pygame.surfarray.array3d(sign)).mean(axis=(0, 1)))
        )
    assert min(np.linalg.norm(one - other) for one, other in combinations(colors, 2)) > (
        20 if name == "cga" else 35
    )


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["vga", "ega"])
def test_the_whole_index_has_its_suits_color(name, size):
    inks = Counter()
    for card in DECK:
        pixels = strip(MODES[name], card, size)
        inks[card.suit, *{tuple(color) for color in pixels[inked(pixels)]}] += 1
    assert set(inks.values()) == {13} and {len(key) for key in inks} == {2} and ("s", BLACK) in inks


def test_every_card_is_drawn_through_the_one_function_that_knows_the_users_deck():
    folder = Path(winjack.ui.__file__).parent
    callers = {path.name for path in folder.rglob("*.py") if "card_face(" in path.read_text("utf-8")}
    assert callers == {"art.py", "cards.py", "comfort.py"}


def shows_four_colors(driver):
    return (0x10, 0x20, 0xE0) in driver.colors()  # Nothing but its diamonds has this blue.


def test_the_deck_is_each_users_own_choice_and_strict_1988_keeps_its_cards(start):
    table = start(cards="9d 9c 7d 8d")
    table.press("Enter")
    assert not shows_four_colors(table)
    table.menu("Options", "Comfort...")
    table.press("f")
    assert shows_four_colors(table)
    table.press("Esc")
    assert not shows_four_colors(table)
    table.menu("Options", "Comfort...")
    table.press("f", "n", "Enter")
    assert shows_four_colors(table)
    table.menu("Options", "Strict 1988")
    assert table.app.canvas.card_indices and not shows_four_colors(table)
    table.menu("Options", "Strict 1988")
    table.restart()
    assert table.app.canvas.comfort == (True, True)
    users.add(table.folder, "Ann", "")
    table.app.switch_user("Ann")
    table.settle()
    assert table.app.canvas.comfort == (False, False)
