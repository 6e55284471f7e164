"""A booth at the end of Starfish Pier, on a fine day."""

from scripts.art.easel import Easel, ray, star
from scripts.art.walls.parts import bands, gull, ripples

LEDGE = "F0D8A8 E F F", "C09860 6 D F0"
_RED = "E03030 C D 0"
_CARS = ("E03030 C D 0", "FFD830 E F F", "2860D8 1 D 0", "38B058 A F F")


def draw(e: Easel) -> None:
    bands(e, 0, 58, ("58A8F0 9B B F", "78C0F8 B B F", "A0D8F8 B B F", "D0ECF8 BF BF F"))
    for x, y in ((262, 34), (396, 26), (60, 24)):
        e.at(x, y).dots("-14,3 -6,-1 3,-3 11,2 -2,3 18,4", "FFFFFF F F F0,", 5.5)
    e.box(0, 58, 640, 84, "1870B8 1 0B: 0F:")
    ripples(e, 59, 84, "A0D8F8 B B F")
    _lighthouse(e.at(214))
    _sailboat(e.at(412, 60))
    gull(e.at(440, 28), "384858 8 0 0")
    gull(e.at(372, 42, 0.7), "384858 8 0 0")
    _big_wheel(e.at(520, 50))
    _helter_skelter(e.at(604))
    for x in range(20, 640, 40):
        e.box(x - 1.5, 72, x + 1.5, 84, "w", "#")
    e.box(0, 72, 640, 75, "w", "#")
    e.shape(star(26, 58, 16, 0.38), "F88838 C D F", "#")
    e.dots([ray(26, 58, far, n / 5) for n in range(5) for far in (4, 9)], "FFE0A0 E F 0", 0.9)
    for x in range(0, 640, 20):
        e.at(x + 10).whole("0,-2 10,-2 10,6 (9,13) 0,13", _RED if x % 40 else "w", "#")


def _lighthouse(e: Easel) -> None:
    e.shape("-26,64 -14,55 10,54 28,64", "686878 8 0 0", "#")
    tower = e.whole("0,28 5,28 8,56 0,56", "w", "#")
    for y in (33, 45):
        e.box(-9, y, 9, y + 6, _RED, on=tower)
    e.box(-4, 22, 4, 27, "y", "#")
    e.whole("0,16 6,22 0,22", _RED, "#")


def _sailboat(e: Easel) -> None:
    e.shape("1,-22 13,-2 1,-2", "w", "#")
    e.shape("-2,-17 -2,-2 -11,-2", "FFD830 E D F", "#")
    e.shape("-13,1 15,1 10,5 -9,5", "E03030 C F F", "#")


def _big_wheel(e: Easel) -> None:
    for spoke in range(12):
        e.line([(0, 0), ray(0, 0, 36, spoke / 12)], "485880 8 0 0")
    e.ring(0, 0, 36, 36, "2848A0 1 0 0", 2.4)
    e.ring(0, 0, 24, 24, "485880 8 0 0")
    e.line("-18,36 0,0 18,36", "w", 3, "#")
    e.shape(star(0, 0, 9), "F88838 E D F", "#")
    for spoke in range(12):
        e.at(*ray(0, 0, 36, spoke / 12)).whole("0,0 5,0 4,7 0,7", _CARS[spoke % 4], "#")


def _helter_skelter(e: Easel) -> None:
    tower = e.whole("0,28 9,28 19,84 0,84", "FFF0C0 F F F", "#")
    for y in (34, 50, 66):
        e.line([(-22, y + 12), (22, y)], _RED, 6, on=tower)
    e.whole("0,14 (4,24) 14,29 0,29", "2860D8 9 D F0", "#")
