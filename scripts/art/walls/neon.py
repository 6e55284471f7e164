"""The main floor of the Silver Comet."""

from scripts.art.easel import Easel, Outline, star
from scripts.art.walls.parts import RIM, bands, scatter

LEDGE = "FFFFFF F F F", "9CA8C8 7 B F0"
# A tube's glow and its core.
_PINK, _ICE = ("801868 5 . .", "FF70D0 D D F"), ("186080 3 . .", "78F8FF B B F")


def draw(e: Easel) -> None:
    bands(e, 0, 84, ("080418 0 0 0", "140830 0 0 0", "28104C 01: 0 0", "481468 01 0 0", "701878 15 0D: 0F,"))
    e.dots(scatter(2, 60, 0, 0, 500, 50), "C8D0FF 7 F F")
    middle = e.at(320)
    sun = middle.disc(0, 58, 70, 62)
    for y in range(4, 84, 10):
        middle.box(
            -70,
            y,
            70,
            y + 10 - y / 14,
            ("38D8F0 3 D F0", "3898E8 9 D F0:", "6858E0 1 D0 0F:")[y // 30],
            on=sun,
        )
    _tube(middle, "-88,82 -88,26 -76,14", _PINK)
    _tube(middle, "88,82 88,26 76,14", _PINK)
    _comet(e.at(446, 24))
    e.write("SILVER COMET", 560, 11, _ICE[1], _ICE[0], "system")
    for x in range(446, 640, 44):
        _slot_machine(e.at(x, 46), x // 44)
    _palm(e.at(204))
    _cocktail(e.at(26))
    _tube(e, [(x, 74 + x % 24 / 2) for x in range(48, 190, 12)], _ICE)


def _tube(e: Easel, outline: Outline, inks: tuple[str, str]) -> None:
    e.line(outline, inks[0], 5)
    e.line(outline, inks[1], 1.8)


def _comet(e: Easel) -> None:
    for tail, inks in (
        ("10,-4 (40,-2) 150,-2", _PINK),
        ("14,3 (60,6) 184,4", _ICE),
        ("10,9 (40,13) 120,11", _PINK),
    ):
        _tube(e, tail, inks)
    e.shape(star(0, 0, 19), "F0F4FF F F F", _ICE[1])
    e.shape(star(0, 0, 9), "FFE858 E D 0")


def _slot_machine(e: Easel, number: int) -> None:
    e.line("15,26 19,24 19,10", "g", 1.6)
    e.dots("19,9", "F02838 C D F", 2.6)
    e.shade(e.whole("0,0 (14,0) 15,8 15,40 0,40", "B8C0D8 7 B F", RIM), "707898 8 B F0")
    e.box(-10, 4, 10, 9, ("E83098 D D 0", "FFE858 E D F0")[number % 2], "#")
    for reel in (-9, 0, 9):
        e.box(reel - 4, 14, reel + 4, 26, "w", "#")
        e.line([(reel - 2, 17), (reel + 2, 17), (reel - 1, 23)], "D80010 4 0 0", 1.4)
    e.box(-9, 31, 9, 35, "#")


def _palm(e: Easel) -> None:
    _tube(e, "6,82 (8,50) 0,26", ("785018 6 . .", "FFE858 E F F"))
    for side in e.sides():
        for frond in ("0,26 (8,6) 20,10", "0,26 (16,14) 24,28", "0,26 (14,26) 16,42"):
            _tube(side, frond, ("186838 2 . .", "70FF98 A B F"))


def _cocktail(e: Easel) -> None:
    _tube(e, "0,48 -15,24 15,24 0,48 0,70 -9,72 9,72", _PINK)
    _tube(e, "0,36 12,12", _ICE)
    e.dots("2,32", "70FF98 A B F", 3)
