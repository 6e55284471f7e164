"""The terrace of the Twin Lanterns, over the harbour at night."""

from itertools import product

from scripts.art.easel import Easel
from scripts.art.walls.parts import BRASS, bands, ripples, scatter

LEDGE = "F0B838 E F F", "901414 4 D F0"
_LACQUER, _LIGHT = "B81C1C 4 D F", "FFE088 E F F"


def draw(e: Easel) -> None:
    bands(e, 0, 62, ("081030 0 0 0", "102050 01 0 0", "1C3870 1 0 0", "305888 1 0 0"))
    e.dots(scatter(9, 50, 0, 8, 640, 34), "C8D0FF 7 B F")
    e.oval(600, 25, 10, 10, "F8F0D0 F F F")
    e.shape(
        "0,44 (60,20) 130,40 (200,26) 300,50 (440,22) 520,38 (580,34) 640,46 640,62 0,62", "101C38 01 0 0"
    )
    for x in range(20, 620, 17):
        tall = 10 + x * 7 % 23
        e.box(x, 62 - tall, x + 13, 62, "080C20 0 0 0", "284070 8 B0 F0")
        for a, b in product((2, 6, 10), range(5, tall - 1, 5)):
            if (a * b + x + b // 5) % 7 < 5:
                e.box(x + a, 62 - b, x + a + 2, 64 - b, _LIGHT if x % 3 else "88E0F0 B B F")
    e.box(0, 62, 640, 84, "0C2040 01 0 0")
    ripples(e, 63, 84, "C8A858 6 B F")
    _junk(e.at(512, 72))
    _moon_gate(e.at(320))
    e.box(0, 0, 640, 8, "380808 0 0 0", BRASS)
    for x in range(0, 640, 16):
        e.at(x).line("0,7 0,1 11,1 11,5 5,5" if not e.low else "0,7 0,1 11,1", "D83028 C D F", 1.4)
    for side in e.at(320).sides():
        _lantern(side.at(102))
        side.box(304, 8, 322, 84, _LACQUER, "#")
        side.box(303, 12, 322, 16, BRASS, "#")


def _moon_gate(e: Easel) -> None:
    e.oval(0, 50, 68, 66, _LACQUER, "#")
    e.ring(0, 50, 65, 63, "F0B838 E . .")
    paper = e.oval(0, 50, 60, 58, "F8DC98 EF B F", "#")
    for side in e.sides():
        for x in (38, 50):
            side.line([(x, 84), (x + 3, 0)], "88A058 2 0 0", 2, on=paper)
            for y in range(x - 24, 80, 22):
                side.at(x + 2, y).shape(
                    "0,0 (-6,0) -11,6 (-4,5) 0,0 (6,-1) 9,5 (3,4) 0,0", "587838 2 0 0", on=paper
                )


def _lantern(e: Easel) -> None:
    e.line("0,8 0,64", BRASS)
    e.shade(e.oval(0, 36, 21, 17, "E82820 C D F", "#"), "A81418 4 D F0", 3, 2)
    e.oval(0, 36, 10, 12, "FF8840 CE DF F")
    e.oval(0, 36, 4, 7, _LIGHT)
    for across in (7, 15):
        e.ring(0, 36, across, 17, "901414 4 0 0")
    for y in (17, 52):
        e.box(-8, y, 8, y + 3.4, BRASS, "#")
    e.whole("0,60 2,60 4,76 0,76", "F0B838 E B F0|", "#")


def _junk(e: Easel) -> None:
    for x, zoom in ((-28, 0.66), (28, 0.6), (0, 1)):
        mast = e.at(x, -4, zoom)
        sail = mast.shape("-10,-2 -8,-40 4,-52 (20,-30) 20,-4", "D04828 C D F", "#")
        for y in range(-40, -4, 9):
            mast.line([(-10, y + 4), (20, y - 2)], "601810 4 0 0", on=sail)
    e.shape("-44,-8 -28,-3 26,-3 30,-11 44,-12 36,7 -30,7", "482414 6 0 0", "000000 0 B F")
    e.dots("-16,1 -4,1 8,1 20,1 36,-6", _LIGHT, 1.3)
