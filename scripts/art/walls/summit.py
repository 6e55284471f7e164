"""The championship hall of the Grand Aurora, among the peaks."""

from math import sin

from scripts.art.easel import Easel, star
from scripts.art.walls.parts import BRASS, bands, scatter

LEDGE = "FFFFFF F F F", "B8BCD0 7 B F0"
_MARBLE, _VEIN, _SNOW = "F0F0F8 F F F", "B0B4CC 7 B F0", "F0F8FF F F F"


def draw(e: Easel) -> None:
    bands(e, 0, 84, ("080C28 0 0 0", "101C48 01 0 0", "1C3468 1 0 0", "305088 1 0 0"))
    e.dots(scatter(12, 70, 0, 0, 640, 50), "w")
    for x in range(640):
        y, tall = 27 + 9 * sin(x / 41) + 4 * sin(x / 13), 15 + 5 * sin(x / 3.1) + 3 * sin(x * 1.7)
        for share, ink in (
            (1.4, "483888 5. D., ."),
            (1, "208878 3. B.: F.,"),
            (0.55, "38C890 2 B. F.:"),
            (0.2, "A0FFC8 A B F."),
        ):
            e.line([(x, y - tall * share), (x, y)], ink)
    for x, top in ((60, 44), (140, 50), (200, 36), (470, 46), (610, 44), (545, 30), (420, 54)):
        _peak(e.at(x, top))
    e.line("400,18 640,52", "9098B0 7 F F")
    _cable_car(e.at(590, 45))
    _drape(e.at(320))
    for x in (10, 250, 390, 630):
        _column(e.at(x))
    _trophy(e.at(440, 30))
    e.box(0, 0, 640, 3, BRASS, "#")
    for x in (*range(30, 240, 16), *range(410, 620, 16)):
        e.at(x).whole("0,4 6,4 0,14", ("D82830 C D F", "w", "3868D8 9 B F0", "y")[x // 16 % 4], "#")


def _peak(e: Easel) -> None:
    rock = e.shape("0,0 12,10 20,14 70,60 -70,60 -22,20 -12,15", "485888 8 0 0", "101C48 0 F F")
    e.shape("0,0 30,20 26,28 16,22 10,32 2,23 -8,33 -14,25 -30,30 -20,10", _SNOW, on=rock)
    e.shape("0,0 30,20 26,28 16,22 10,32 2,23 5,13", "98B0E0 9 B F0", on=rock)


def _cable_car(e: Easel) -> None:
    e.line("0,0 0,8", "g", 1.6)
    e.whole("0,8 9,8 11,14 10,24 0,24", "D82830 C D F", "#")
    for x in (-7, 1):
        e.box(x, 11, x + 6, 17, "FFE088 E F 0")


def _drape(e: Easel) -> None:
    e.box(-66, 0, 66, 84, "A01830 4 D 0F:")
    for x in range(-60, 66, 12):
        e.box(x, 0, x + 3, 84, "781024 40 D0 0")
    for side in e.sides():
        side.shape("0,0 66,0 66,8 (36,26) 0,6", "C82840 C D 0", BRASS)
        for x, y in ((52, 30), (46, 44), (54, 56)):
            side.shape(star(x, y, 5), "FFD830 E F F")


def _column(e: Easel) -> None:
    e.box(-8, 0, 8, 84, _MARBLE, "#")
    for x in (-4, 0, 4):
        e.line([(x, 12), (x, 76)], _VEIN)
    for y in (4, 77):
        e.box(-11, y, 11, y + 7, BRASS, "#")


def _trophy(e: Easel) -> None:
    for side in e.sides():
        side.line("11,4 (26,0 22,18) 8,20", "y", 2.4, "#")
    e.shade(e.whole("0,0 14,0 (14,22) 3,26 2,34 9,39 0,39", "FFD830 E F F", "#"), "C88A10 6 B F0", 3, 0)
    e.line("-8,4 -7,14", "FFFFFF F . .", 2)
    e.shape(star(0, 12, 5.4), "C88A10 6 D 0")
    e.box(-13, 40, 13, 55, "282030 0 0 0", "000000 7 F F")
    e.box(-7, 44, 7, 49, BRASS)
