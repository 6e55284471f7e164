"""The ending: the kitchen at dawn, with the cup on the table and the cat in the cup."""

from random import Random

import numpy as np

from scripts.art.scenes import kitchen
from scripts.art.scenes.common import along, cactus, card, fir, sailboat, scatter, sparkle, star, suit
from scripts.art.scenes.kitchen import CREAM, FUR, LINE, STRIPE
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, WHITE
from scripts.art.scenes.picture import Mask, Picture

GOLD, PALE_GOLD, DARK_GOLD = "FFC828 E w 8", "FFF8C0 F w 8", "A86408 6 m 2"
PARTY = ("F04058 C m 8", "40A0F0 B c 4", "FFD830 E w 8", "48C068 A c 8", "C060E0 D m 4")


def _postcards(p: Picture) -> None:
    def postcard(x: float, y: float, turn: float, sky: str, ground: str) -> Picture:
        view = p.at(x, y, turn=turn)
        view.box(-23, -17, 23, 17, WHITE, LINE)
        view.box(-20, -14, 20, 14, sky)
        view.box(-20, 7, 20, 14, ground)
        view.disc(0, -17, 3, "E03040 4 m 0", LINE)
        return view

    desert = postcard(48, 104, -8, "FFB860 E c 8", "C06030 6 m 4")
    cactus(desert.at(-6, 11, 0.24), "287038 2 k 0", "")
    desert.disc(11, -4, 4, "E04828 C m 0")
    night = postcard(97, 102, 7, "282060 1 k 0", "F050A8 D m 4")
    night.shape(star(8, -4, 8, 3.4), WHITE)
    night.line("1,-4 ~-8,-4 -16,4|2,0 ~-5,0 -9,5", "58F0F0 B c 8")
    sea = postcard(46, 164, 6, "88D0F8 B c 6", "2060C0 1 k 0")
    sailboat(sea.at(0, 9, 0.7), "D03030 4 m 0", "FFD830 E m 8", DARK_EDGE)
    moon = postcard(96, 172, -6, "183868 1 k 0", "287898 3 c 4")
    moon.disc(9, -4, 8, CREAM)
    moon.shape("-16,2 -8,2 -8,-6 -4,-6 -4,2 0,2 0,-6 4,-6 4,2 14,1 10,9 -14,9", "E04030 C m 8", DARK_EDGE)
    alps = postcard(50, 210, -7, "208070 3 k 0", "E8F0FF F w 8")
    alps.shape("-20,8 -6,-11 2,0 8,-6 20,8", WHITE)
    fir(alps.at(10, 12, 0.4), "104030 2 k 0")
    east = postcard(48, 256, 5, "582870 5 k 0", "282050 1 c 4")
    for x in (-9, 9):
        east.line(f"{x},-14 {x},10", GOLD)
        east.oval(x, -2, 6, 7, "F04830 C m 8")


def _gild(p: Picture, mask: Mask, half: float) -> None:
    shine = [DARK_GOLD, GOLD, PALE_GOLD, GOLD, GOLD, "E09818 E6 mw 5", DARK_GOLD, GOLD]
    p.shade(mask, shine, (p.x / half + 1) / 2, LINE)


def _trophy(p: Picture) -> None:
    p.wash(p.oval(-24, 2, 96, 13), "501828 4 . .", 0.4)
    for side in (p, p.at(0, 0, flip=True)):
        handle = side.line("60,-158 ~84,-186 ~116,-160 ~92,-116 ~52,-104 ~44,-88 60,-88", GOLD, 10, LINE)
        p.fill(p.rim(handle, -3, 3), DARK_GOLD)
    _gild(p, p.shape("-44,-40 ~-10,-46 -8,-66 -10,-88 10,-88 8,-66 ~10,-46 44,-40"), 30)
    _gild(p, p.oval(0, -68, 17, 6), 17)
    p.oval(0, -172, 72, 11, "804808 6 k 0", LINE)
    p.oval(0, -172, 30, 18, FUR, LINE)
    kitchen.cat_head(p.at(0, -192, 1.15, 6))
    _gild(p, p.shape("-70,-170 ~0,-152 70,-170 ~70,-98 12,-82 -12,-82 ~-70,-98"), 70)
    p.line("-71,-171 ~-60,-161 0,-161 ~60,-161 71,-171", PALE_GOLD, 5, LINE)
    for x in (-22, 24):
        p.oval(x, -161, 8, 8, CREAM, LINE)
        p.at(x, -158).line("-3,0 -3,4|3,0 3,4", LINE)
    tail = p.line("48,-168 ~66,-184 ~48,-202 62,-212", FUR, 8, LINE)
    p.fill(tail & (p.y % 10 < 3), STRIPE)
    p.disc(0, -122, 23, PALE_GOLD, "A86408 6 k 0")
    suit(p.at(0, -122, 1.6), "s", "382008 0 k 0")
    for side in (p, p.at(0, 0, flip=True)):
        for step, (x, y) in enumerate(along("10,-93 ~38,-102 33,-138", 9)):
            side.at(x, y, turn=-step * 14).shape("-4,0 ~1,-5 7,-3 ~3,3", "A86408 6 k 0")
    p.box(-60, -40, 60, -6, "502410 40 k 0", ". . w 8")
    p.box(-68, -7, 68, 3, "784020 6 k 0", "281008 0 w 8")
    p.box(-52, -34, 52, -12, GOLD, LINE)
    letter(p, "CHAMPION", 0, -23, 12, "382008 0 k 0", 2)
    for x, y, size in ((-48, -146, 13), (98, -166, 9), (-28, -46, 8)):
        sparkle(p, x, y, size, DARK_EDGE)


def _bunting(p: Picture) -> None:
    for string in ("-6,4 ~130,44 290,-4", "350,-4 ~500,26 646,0"):
        p.line(string, LINE)
        for number, (x, y) in enumerate(along(string, 25)):
            p.at(x, y).shape("-9,0 9,0 0,20", PARTY[number % 5], LINE)


def paint(p: Picture) -> None:
    chance = Random(12)
    kitchen.walls(p, "F0B890 9 ck 2", "F0B890 9 ck 2", "D87868 . . .")
    rays = (np.arctan2(p.y - 140, p.x - 310) * 14 / np.pi + 0.5) % 2 < 1
    p.wash((rays & (p.y < 177)) * (1.25 - p.around(310, 140, 400)), "B83860 1 . .")
    p.fill(rays & (p.y < 177), DARK_EDGE)
    kitchen.furniture(p)
    _postcards(p)
    sky = ["78A8E8 9 c 6", "F8B8C0 DF mw 7", "FFE088 E w 8"]
    glass = p.fade(kitchen.window(p), sky, 36, 140)
    p.fill(glass & p.shape(star(536, 136, 60, 20, 14)), "FFF0B0 F m 4")
    p.disc(536, 136, 19, "FFFFF0 F w 8", "FFC040 C k 0")
    p.fill(glass & kitchen.neighbours(p), "887098 5 k 0")
    kitchen.curtains(p)
    kitchen.table(p)
    p.wash(p.around(340, 150, 380, 260) - 0.6, "583060 . . .", 0.6)
    for beam in ("470,96 518,96 330,300 190,280", "530,110 570,130 470,290 370,304"):
        p.wash(p.shape(beam), "FFF8C8 . . .", 0.25)
    _bunting(p)
    for number, (x, y) in enumerate(scatter(chance, 130, 0, 20, 640, 420)):
        if x > 130 or y > 280:
            p.at(x, y, turn=chance.uniform(0, 180)).box(-3, -1.6, 3, 1.6, PARTY[number % 5], DARK_EDGE)
    p.line("170,40 ~160,60 ~192,70 ~160,90 ~190,104 170,124", PARTY[1], 3, DARK_EDGE)
    p.line("500,262 ~530,262 ~506,290 ~544,296 ~516,322 540,344", PARTY[1], 3, DARK_EDGE)
    _trophy(p.at(310, 270, 1.06))
    kitchen.teacup(p.at(172, 256, 1.15))
    for x, y, turn, name in ((432, 262, -14, "Jh"), (466, 262, 14, "As")):
        card(p.at(x, y).flattened(0.75).at(0, 0, turn=turn), name)
