"""The promenade deck of the Magnolia Belle at sundown."""

from scripts.art.easel import Easel, ray
from scripts.art.walls.parts import BRASS, bands, gull, ripples, scatter

LEDGE = "E8B848 E F F", "582414 4 D0 F0"
_PAINT, _BANK = "F8F0E0 F F F", "302040 0 0 0"


def draw(e: Easel) -> None:
    bands(
        e, 0, 56, ("683078 5 D0 0", "B04878 5C D 0F:", "E87060 C D 0F:", "F8A858 CE DF F0", "FCD880 E F F0:")
    )
    e.oval(410, 52, 17, 17, "FFF4C0 F B F")
    e.dots(scatter(3, 34, 0, 50, 380, 58) + scatter(4, 16, 445, 50, 640, 58), _BANK, 6)
    e.box(0, 56, 640, 84, "48386C 1 0 0")
    ripples(e, 58, 84, "B06888 5 D F")
    for y in range(58, 82, 4):
        e.box(410 - (90 - y) / 2 + y % 8, y, 410 + (90 - y) / 2 - y % 8, y + 1.5, "FCD880 E B F")
    for x in (196, 24):
        _cypress(e.at(x))
    gull(e.at(452, 28), _BANK)
    gull(e.at(470, 35, 0.7), _BANK)
    _wheel(e.at(574, 72))
    for x in range(6, 512, 10):
        e.at(x).whole("0,70 1,70 1,74 2.6,79 1,84 0,84", _PAINT)
    e.box(0, 67, 512, 70, _PAINT, "#")
    for x in range(64, 640, 128):
        _arch(e.at(x))
    for x in range(0, 641, 128):
        e.shade(e.box(x - 3, 10, x + 3, 84, _PAINT, "#"), "C8B8A8 7 F F", 2, 0)
        e.box(x - 5, 28, x + 5, 31, BRASS, "#")
    for x in (256, 384):
        e.oval(x, 42, 7, 8, "FFF4C0 E F F", "#")
        e.box(x - 4, 50, x + 4, 53, BRASS, "#")


def _cypress(e: Easel) -> None:
    e.whole("0,30 2,30 3,56 8,62 0,62", _BANK)
    e.dots("-16,32 -7,27 4,25 14,30 22,34", _BANK, 6)
    for x in range(-20, 26, 5):
        e.line([(x, 34), (x, 42 + x * 7 % 9)], _BANK, 1.6)


def _wheel(e: Easel) -> None:
    red = "D02828 4 B F"
    e.oval(0, 0, 50, 50, "301828 0 0 0")
    for spoke in range(16):
        e.line([(0, 0), ray(0, 0, 50, spoke / 16 + 0.02)], red, 2)
        e.line([ray(0, 0, far, spoke / 16 + 0.02) for far in (44, 54)], red, 6, "#")
    for size in (26, 41):
        e.ring(0, 0, size, size, red, 2.4)
    e.oval(0, 0, 9, 9, BRASS, "#")
    e.dots(scatter(5, 22, -60, 8, 62, 13), "w", 3)


def _arch(e: Easel) -> None:
    """Fretwork between two posts."""
    for side in e.sides():
        side.shape("0,0 64,0 64,30 (58,8 30,6) 0,6", _PAINT, "#")
    e.box(-64, 0, 64, 4, _PAINT)
    for side in e.sides():
        side.dots("55,7", "683078 5 0 0", 3)
        side.dots("46,5 59,15 38,4", "683078 5 0 0", 1.6)
