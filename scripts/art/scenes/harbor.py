"""The Twin Lanterns, afloat in an eastern harbour at dusk."""

from random import Random

import numpy as np

from scripts.art.scenes.common import (
    along,
    arch,
    bulbs,
    couple,
    railing,
    ring,
    ripples,
    stars,
    streak,
    suit,
    union,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, LIGHT_EDGE
from scripts.art.scenes.picture import Picture

LINE = "200C18 0 k 0"
RED, GOLD, LAMP = "D02820 4 m 0", "FFC840 E w 8", "FFE090 E w 8"
SHORE, WATERLINE = 246, 288


def _city(p: Picture, chance: Random) -> None:
    sky = ["102848 1 k 0", "185868 13 k 0", "409888 3 kc 1", "B8C898 B c 4", "FFC888 EF c 7"]
    p.fade(p.y < SHORE, sky, 0, 190)
    stars(p, chance, 30, 50)
    for x, y, length in ((24, 74, 44), (604, 60, 40)):
        streak(p, x, y, length, "285868 1 k 0", "F0B090 C m 8")
    hills = "0,246 0,150 ~40,104 ~90,170 ~200,120 ~330,190 ~450,140 ~540,176 ~606,96 640,140 640,246"
    p.shape(hills, "487880 38 kc 2")
    for paint, low, high in (("305068 1 k 0", 160, 204), ("1C3050 10 k 0", 196, 228)):
        x = -6
        while x < 640:
            wide, top = chance.randrange(14, 28), chance.randrange(low, high)
            p.box(x, top, x + wide, SHORE, paint)
            if wide % 3 == 0:
                half = wide / 2
                p.at(x + half, top).shape(f"{-half},0 -1,-7 0,-20 1,-7 {half},0", paint)
            panes = [(a, b) for a in range(x + 3, x + wide - 2, 4) for b in range(top + 4, SHORE, 7)]
            p.dots([(a + c, b) for a, b in panes if chance.random() < 0.35 for c in (0, 1)], "E8D890 E c 8")
            x += wide + chance.randrange(6)
    p.fade(p.y >= SHORE, ["409088 3 kc 2", "185060 1 k 0", "081828 0 k 0"], SHORE, 380)


def _roof(p: Picture, half: float, ridge: float, rise: float) -> None:
    eaves = f"{-half},-14 ~{16 - half},2 {48 - half},2 {half - 48},2 ~{half - 16},2 {half},-14"
    roof = p.shape(f"{eaves} ~{ridge + 10},-6 {ridge},{-rise} {-ridge},{-rise} ~{-ridge - 10},-6")
    p.fade(roof, ["104838 20 k 0", "289868 2 k 0"], -rise, 0, "200C18 0 k 8")
    p.fill(roof & (p.x / np.maximum(p.y + 90, 1) * 11 % 1 < 0.2), "0C3028 0 c 8")
    p.line(eaves, "E89828 6 m 8", 3, LINE)
    bulbs(p, eaves, 9, "FFFCD8 F w 8", size=1.4)
    for x in (-half + 4, half - 4):
        p.line(f"{x},-8 {x},4", LINE)
        p.oval(x, 7, 4, 5, "FF5030 C m 8", LINE)


def _story(p: Picture, half: int, tall: float) -> None:
    hall = p.fade(p.box(-half, -tall, half, 0), ["F08830 C c 8", LAMP], -tall, -8, LINE)
    p.fill(hall & ((p.x % 6 < 1) | (abs(p.y + tall - 12) < 1.2)), "B05020 6 k 0")
    for x in range(-half, half + 1, 24):
        p.box(x - 3, -tall, x + 3, 0, RED, LINE)
    p.box(-half - 8, -8, half + 8, 0, "801818 4 k 0", LINE)
    railing(p, -half - 8, half + 7, -9, 0, 8, GOLD)


def _pavilion(p: Picture) -> None:
    for foot, half, tall, ridge in ((122, 36, 36, 26), (186, 84, 42, 44), (266, 108, 56, 90)):
        _story(p.at(320, foot), half, tall)
        _roof(p.at(320, foot - tall), half + 36, ridge, 32 if half < 50 else 24)
    p.line("286,44 ~290,54 300,54 340,54 ~350,54 354,44", GOLD, 4, LINE)
    p.shape("315,52 320,24 325,52", GOLD, LINE)
    p.disc(320, 44, 5.5, GOLD, LINE)
    p.shape(arch(320, 230, 21, 266), RED, LINE)
    p.shape(arch(320, 234, 17, 266), "FFF8D0 F w 8", LINE)
    couple(p.at(320, 266, 0.85), LINE, LINE)
    p.box(240, 209, 400, 228, "380C10 0 k 0", GOLD)
    letter(p, "TWIN LANTERNS", 320, 218.5, 11, GOLD, 2, wide=1.1)
    barge = p.at(320, WATERLINE)
    sheer = "-190,-36 ~-170,-21 -130,-21 130,-21 ~170,-21 190,-36"
    hull = barge.shape(f"{sheer} ~180,-4 150,0 -150,0 ~-180,-4", "901C20 4 m 0", LINE)
    p.fill(p.rim(hull, 0, -3), GOLD)
    for x in range(176, 470, 18):
        p.at(x, 279).line("-6,4 -6,-4 6,-4 6,4 -1,4 -1,0 2,0", "E8A838 E k 8")


def _lantern(p: Picture, which: str) -> None:
    p.glow(0, 0, 104, 104, "FF9848 . . .", 0.9)
    post = "46,152 52,40 ~72,-20 ~54,-84 10,-76 ~-8,-72 -12,-84"
    p.line(post, "581820 0 k 0", 6, "E8A838 6 m 8")
    p.line("0,-74 0,-44", GOLD, 2, DARK_EDGE)
    paper = ["FFF8B0 F w 8", "FFB038 E w 8", "F04820 C m 8", "A01020 4 m 6"]
    p.shade(p.oval(0, 0, 47, 43), paper, p.around(0, 0, 49, 45), "500C18 0 k 0")
    for half in (15, 29, 40):
        p.line([(x * half / 43, y) for x, y in (*ring(0, 0, 43, 40), (0, -43))], "D04820 C k 0")
    suit(p.at(0, 0, 1.9), which, "701018 4 k 0")
    for y in (-47, 39):
        p.box(-19, y, 19, y + 8, GOLD, LINE)
    p.line("0,47 0,58", GOLD, 2)
    p.fill(p.shape("-4,60 4,60 9,90 -9,90", "F04028 C m 8", LINE) & (p.x % 3 < 1), "901020 4 k 0")
    p.disc(0, 58, 4.5, GOLD, LINE)


def _junk(p: Picture) -> None:
    for x, size in ((34, 0.66), (-34, 0.52), (0, 1)):
        mast = p.at(x, -14, size)
        mast.line("0,8 0,-92", LINE, 2)
        sail = mast.shape("10,-4 8,-70 -14,-96 ~-40,-60 -36,-8")
        mast.fade(sail, ["E86838 C m 8", "982828 4 m 8"], -90, 0, LINE)
        p.fill(
            p.grown(sail, 1) & mast.line("10,-17 -40,-25|10,-31 -40,-44|10,-45 -36,-64|10,-58 -30,-82"), LINE
        )
    hull = p.shape(
        "-52,-24 -28,-22 -26,-13 ~20,-8 54,-20 ~44,0 30,2 -36,2 ~-48,-6", "301820 0 k 0", "A06038 6 w 8"
    )
    p.fill(hull & union(p.box(x, -18, x + 4, -13) for x in (-45, -37)), LAMP)


def _floating_light(p: Picture) -> None:
    p.glow(0, -4, 30, 22, "FF9848 . . .", 0.7)
    for x, y in along("0,6 0,22", 5):
        p.oval(x + y % 3 - 1, y, 11 - y / 3, 0.8, "E08838 6 m 8")
    p.fade(p.box(-7, -15, 7, 0), ["F06030 C m 6", "FFF0A8 E w 8"], -15, -3, LINE)
    p.shape("-15,-7 -7,-2 -5,-6 0,-2 5,-6 7,-2 15,-7 ~10,4 ~-10,4", "F078A0 D m 4", LINE)


def paint(p: Picture) -> None:
    chance = Random(8)
    _city(p, chance)
    ripples(p, chance, p.y > SHORE, SHORE + 1, 90, "388888 3 c 4")
    _lantern(p.at(124, 112), "s")
    _lantern(p.at(516, 112, flip=True), "h")
    bare = p.pixels.copy()
    _pavilion(p)
    p.mirror(p.pixels != bare, WATERLINE, squash=1.7)
    p.line(f"150,{WATERLINE} 490,{WATERLINE}", LIGHT_EDGE)
    for x in (124, 516):
        ripples(p, chance, p.y > SHORE, 296, 44, "F06830 C m 8", (x, 14))
    _junk(p.at(56, 282, 0.95))
    _junk(p.at(596, 258, 0.5))
    _junk(p.at(572, 280, 0.66))
    for x, y, size in ((214, 340, 0.8), (440, 352, 0.9), (60, 366, 1.1), (590, 384, 1.25), (170, 392, 1.3)):
        _floating_light(p.at(x, y, size))
