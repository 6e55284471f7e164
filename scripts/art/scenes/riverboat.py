"""The Magnolia Belle, coming down the river at sunset."""

from random import Random

from scripts.art.scenes.common import (
    along,
    arch,
    bird,
    bulbs,
    couple,
    foliage,
    pennant,
    person,
    railing,
    ring,
    ripples,
    streak,
    union,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

LINE = "381828 0 k 0"
TRIM, CABIN, LAMP = "FFF0E0 F w 8", "885068 5 k 0", "FFD858 E c 8"
RED, GOLD, TREE = "C82830 4 m 0", "FFC840 E w 8", "181820 0 k 0"
SHORE, WATERLINE = 240, 276


def _sky(p: Picture, chance: Random) -> None:
    sky = ["502860 5 mk 4", "A83868 5C m 4", "F06848 C m 6", "FFA848 CE mw 7", "FFE078 E mw 6"]
    p.fade(p.y < SHORE, sky, 0, 225)
    p.glow(96, 204, 170, 120, "FFF0A0 . . .", 0.8)
    p.disc(96, 202, 33, "FFFCD8 F w 8", ". C m 0")
    for x, y, length in ((130, 178, 60), (560, 122, 70), (420, 52, 84), (170, 112, 56)):
        streak(p, x, y, length, "B84868 5 m 3", "FFC070 E w 8")
    for paint, low, high in (("C06060 C4 mk 4", 224, 234), ("683050 5 k 0", 232, 242)):
        woods = union(p.oval(x, chance.uniform(low, high), 13, 10) for x in range(0, 650, 11))
        p.fill(woods, paint)
    river = ["F8B058 CE m 4", "A04060 5 k 0", "502858 1 k 0", "201838 10 k 0"]
    p.fade(p.y >= SHORE, river, SHORE, 400)
    for x, y, size in ((176, 140, 0.7), (152, 150, 0.55), (194, 154, 0.5)):
        bird(p.at(x, y, size), LINE)


def _stack(p: Picture, x: float, top: float, chance: Random) -> None:
    puffs = [(x + 6 + step**1.5 * 3.4, top - 12 - step**0.6 * 6, 5 + step * 0.8) for step in range(13)]
    smoke = union(p.oval(a, b + chance.uniform(-3, 3), size * 1.3, size * 0.7) for a, b, size in puffs)
    p.fill(p.rim(p.fill(smoke, "583058 8 k 0"), -1, 3), "E88070 C m 6")
    pipe = p.box(x - 7, top + 8, x + 7, 180, "281828 0 k 0")
    p.fill(p.rim(pipe, -2, 0), "D07058 C c 8")
    p.at(x, top).shape("-7,10 -13,-6 -6,0 -5,-8 0,-1 5,-8 6,0 13,-6 7,10", "281828 0 k 0")
    for y in (top + 10, top + 18, 140):
        p.box(x - 8, y, x + 8, y + 2.5, GOLD)


def _deck(p: Picture, left: int, right: int, top: int, foot: int, chance: Random) -> None:
    p.box(left + 14, top, right - 6, foot, CABIN, LINE)
    bays = range(left, right, 20)
    for x in bays[1:]:
        p.shape(arch(x + 10, top + 8, 4.5, foot - 6), chance.choice((LAMP, LAMP, "FFF0A8 E c 8")))
    if foot - top > 27:
        person(p.at(left + 9, foot, 0.65), LINE, gown=True)
    frieze = p.box(left, top, right, top + 9) & ~union(p.oval(x + 10, top + 10, 9, 7) for x in bays)
    p.fill(frieze | union(p.box(x - 1, top, x + 1, foot) for x in (*bays, right)), TRIM)
    railing(p, left, right, foot - 8, foot, 4, TRIM)
    p.box(left - 6, top - 3, right + 6, top + 1, TRIM, LINE)
    p.box(left - 6, top - 5, right + 6, top - 3, RED)


def _paddle_wheel(p: Picture) -> None:
    p.disc(0, 0, 40, "481828 0 k 0")
    for turn in range(8, 368, 24):
        blade = p.at(0, 0, turn=turn)
        blade.line("0,0 0,-42", "F04838 C m 8", 2)
        blade.box(-2.5, -47, 2.5, -33, "F04838 C m 8", LINE)
    for radius in (20, 34):
        p.line([*ring(0, 0, radius, 30), (0, -radius)], "F04838 C m 8", 2)
    p.line("0,0 -58,8", TRIM, 4, LINE)
    p.disc(0, 0, 6, GOLD, LINE)


def _steamer(p: Picture, chance: Random) -> None:
    _stack(p, 262, 66, chance)
    _stack(p, 228, 60, chance)
    p.line("236,98 254,112|236,112 254,98|236,98 254,98|236,112 254,112", LINE)
    p.box(292, 124, 340, 152, TRIM, LINE)
    for x in (296, 310, 324):
        p.box(x + 1, 129, x + 11, 141, LAMP, LINE)
    p.shape("285,124 ~300,120 ~306,108 316,106 ~326,108 ~332,120 347,124", RED, LINE)
    pennant(p.at(316, 106), "3858B0 1 k 0", LINE)
    for string in ("148,188 ~196,150 221,84", "269,88 ~370,140 490,126"):
        p.line(string, LINE)
        bulbs(p, string, 11, "FFF8C0 F w 0")
    pennant(p.at(490, 147), RED, LINE)
    p.line("490,146 490,180", LINE)
    _paddle_wheel(p.at(540, 238))
    _deck(p, 270, 450, 154, 180, chance)
    _deck(p, 210, 490, 180, 210, chance)
    _deck(p, 190, 490, 232, 262, chance)
    p.box(184, 208, 496, 229, TRIM, LINE)
    letter(p, "MAGNOLIA BELLE", 346, 218.5, 13, "B01828 4 k 0", 2.4, wide=1.5)
    p.line("148,262 148,186|150,200 112,238", LINE, 2)
    p.line("168,256 108,238", TRIM, 4, LINE)
    couple(p.at(176, 260, 0.75), LINE, LINE)
    hull = p.shape(f"126,255 ~160,262 200,262 512,262 506,{WATERLINE} 154,{WATERLINE} ~136,270", TRIM, LINE)
    p.fill(hull & (abs(p.y - 271) < 2.5), RED)


def _oak(p: Picture, chance: Random, boughs: str) -> None:
    p.line(boughs, TREE, 7)
    for bough in boughs.split("|"):
        for x, y in along(bough, 30):
            foliage(p.at(x, y - 10), chance, 25, 12, (TREE, "283830 20 k 0"), leaf=6)
    for bough in boughs.split("|"):
        for x, y in along(bough, 9):
            drop, sway = chance.uniform(14, 52), chance.uniform(-3, 3)
            moss = p.at(x, y).shape(
                f"-3.5,0 3.5,0 ~{3 + sway},{drop / 2} {sway},{drop} ~{sway - 3},{drop / 2}", "404840 8 k 0"
            )
            p.fill(p.rim(moss, -1, 0), "988868 7 c .")


def _magnolia(p: Picture) -> None:
    for turn in (20, 100, 170, 250, 310):
        leaf = p.at(0, 0, turn=turn)
        leaf.shape("0,0 ~-15,-24 0,-46 ~15,-24", "285838 2 ck 2", "487848 A c 8")
        leaf.line("0,0 0,-42", "487848 A c 8")
    for size, start, paint in ((1, 0, "F0C8C8 7F mw 8"), (0.7, 30, WHITE)):
        for turn in range(start, 360, 60):
            p.at(0, 0, size, turn).shape("0,0 ~-19,-20 0,-30 ~19,-20", paint, "B08090 8 k 0")
    p.disc(0, 0, 4.5, "F0B030 E m 4", DARK_EDGE)


def paint(p: Picture) -> None:
    chance = Random(2)
    _sky(p, chance)
    ripples(p, chance, p.y > SHORE, SHORE + 2, 110, "FFE898 E w 8", (96, 18))
    bare = p.pixels.copy()
    _steamer(p, chance)
    p.mirror(p.pixels != bare, WATERLINE, squash=1.3)
    ripples(p, chance, p.y > WATERLINE, WATERLINE, 50, "B05870 5 m 4")
    p.fill(union(p.oval(chance.uniform(504, 606), chance.uniform(270, 282), 7, 3) for _ in range(26)), TRIM)
    p.line("116,279 ~140,272 ~170,281 230,278", TRIM, 2)
    p.shape("0,-5 30,-5 ~14,110 ~22,250 ~26,330 70,366 ~150,376 190,421 0,421", TREE)
    _oak(p, chance, "0,70 ~50,30 140,30|0,16 ~80,-4 186,8|0,124 ~20,104 52,104")
    _oak(p, chance, "650,50 ~600,24 540,18|650,96 ~630,76 600,76")
    p.shape("640,340 ~560,370 470,421 640,421", TREE)
    for _ in range(34):
        x, lean, tall = (
            chance.choice((30, 540)) + chance.uniform(0, 100),
            chance.uniform(-12, 12),
            chance.uniform(60, 110),
        )
        reed = p.at(x, 421)
        reed.line(f"0,0 ~0,{-tall / 2} {lean},{-tall}", "303820 2 kc 4", 1.6)
        if tall > 88:
            reed.oval(lean, -tall, 2.4, 8, "482018 0 k 0", "A85840 6 m 8")
    _magnolia(p.at(52, 384))
    _magnolia(p.at(118, 404, 0.7, 40))
