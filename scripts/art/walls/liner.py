"""The card room of the S.S. Largesse, far out at sea."""

from scripts.art.easel import Easel, ray
from scripts.art.walls.parts import BRASS, gull

LEDGE = "E0B040 E F F", "8C4C20 6 B0 F0"
_NAVY, _TEAK = "142858 1 0 0", "B87038 6 B0 F0"


def draw(e: Easel) -> None:
    e.box(0, 0, 640, 84, "E8ECE8 F F F")
    for x in range(50, 640, 90):
        e.line([(x, 0), (x, 66)], "B0B8C0 7 B F0-")
        e.dots([(x + way, y) for way in (-4, 4) for y in range(4, 66, 8)], "9098A4 8 0 0", 0.8)
    e.box(0, 66, 640, 84, "6C3418 60 0 0", "#")
    e.box(0, 66, 640, 69, BRASS)
    for x in range(4, 640, 40):
        e.box(x, 73, x + 32, 82, "844420 6 D0 0F:")
    _helm(e.at(320))
    for x in (28, 214, 426, 606):
        _porthole(e.at(x, 40), x)
    _lifebuoy(e.at(516, 34))
    for left in (0, 386):
        _flags(e.at(left))


def _helm(e: Easel) -> None:
    e.box(-68, -2, 68, 85, BRASS, "#")
    e.box(-65, -2, 65, 85, _NAVY, "#")
    for spoke in range(8):
        turn = (spoke + 0.5) / 8
        e.line([(0, 48), ray(0, 48, 54, turn)], _TEAK, 3.4, "#")
        e.line([ray(0, 48, far, turn) for far in (53, 61)], _TEAK, 6, "#")
    e.ring(0, 48, 43, 43, _TEAK, 7)
    e.ring(0, 48, 43, 43, "E0B040 E . .")


def _porthole(e: Easel, place: int) -> None:
    e.shade(e.oval(0, 0, 21, 21, "E0B040 E D F0", "#"), "A87820 6 D F0")
    glass = e.oval(0, 0, 15, 15, "98D0F8 B B F", "#")
    e.shape("-16,4 (-8,0) 0,4 (8,8) 16,3 16,16 -16,16", "2060B0 9 0 0", on=glass)
    e.line("-8,9 -2,9", "w")
    if place == 426:
        e.shape("-9,4 -4,-8 -1,-4 3,-10 9,5", "w", "586080 8 0 0", on=glass)
    else:
        gull(e.at(place % 7 - 3, -5, 0.7), "384858 8 0 0")
    e.dots([ray(0, 0, 18.4, n / 8) for n in range(8)], "684810 0 0 0", 1)


def _lifebuoy(e: Easel) -> None:
    e = e.at(0, 0, 0.86)
    buoy = e.paint(e.disc(0, 0, 21) - e.disc(0, 0, 11), "w", "#")
    for turn in range(4):
        e.line([(0, 0), ray(0, 0, 24, turn / 4 + 0.125)], "E03030 4 D 0", 10, on=buoy)
    e.box(-58, 24, 58, 42, _NAVY, "000000 0 F F")
    e.write("S.S. LARGESSE", 0, 33.5, "y")


def _flags(e: Easel) -> None:
    inks = ("E03030 4 D 0", "FFD830 E B F", "2050C0 1 0 0", "w")
    e.line("0,1 254,1", "#")
    for number, x in enumerate(range(8, 244, 19)):
        flag = e.box(x, 2, x + 12, 12, inks[number % 4], "#")
        figure = ("0,2 12,2 0,12", "3,5 9,5 9,9 3,9", "0,2 6,2 6,12 0,12")[number % 3]
        e.at(x).shape(figure, inks[(number + 1) % 4], on=flag)
