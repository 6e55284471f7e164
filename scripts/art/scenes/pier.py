"""Starfish Pier, from the beach on a bright morning."""

from random import Random

import numpy as np

from scripts.art.scenes.common import (
    along,
    arch,
    bird,
    cloud,
    couple,
    pennant,
    person,
    railing,
    ring,
    ripples,
    sailboat,
    scatter,
    star,
    union,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

LINE = "304060 0 k 0"
CORAL, MINT, LEMON, BLUE = "F86068 C m 3", "48C8B0 3 c 5", "FFE058 E w 8", "3878D8 9 k 0"
CANDY = (CORAL, LEMON, MINT, BLUE)
HORIZON, DECK = 214, 236


def _sea(p: Picture, chance: Random) -> None:
    p.fade(p.y < HORIZON, ["68B8F8 B c 8", "A8E0FF B c 8", "F0FCFF F cw 8"], 0, HORIZON)
    for x, y, size in ((70, 60, 1.1), (330, 44, 0.7), (620, 160, 0.9), (30, 170, 0.7), (380, 150, 0.6)):
        cloud(p.at(x, y, size), WHITE, "D0E0F8 BF cw 7", ". . . 0")
    p.fade(p.y >= HORIZON, ["2078C8 9 ck 4", "20A8D0 3 c 7", "70E0D8 B c 8"], HORIZON, 350)
    ripples(p, chance, p.y > HORIZON, HORIZON + 2, 170, "D8F8FF F w 0")
    sailboat(p.at(22, 222, 0.8), BLUE, CORAL, DARK_EDGE)


def _ferris_wheel(p: Picture) -> None:
    seats = ring(0, 0, 94, 14, 0.25)
    for seat in ring(0, 0, 94, 28, 0.5):
        p.line([(0, 0), seat], "6078A8 8 k 0")
    p.line(star(0, 0, 94, 76, 14) + star(0, 0, 94, 76, 14)[:1], "F86068 C m .")
    for radius, width in ((94, 3), (76, 2), (40, 2)):
        p.line([*ring(0, 0, radius, 56), (0, -radius)], "E04058 4 k 0", width)
    p.line("-46,122 0,0 46,122|-30,80 30,80|-30,80 44,120|30,80 -44,120", WHITE, 4, LINE)
    for number, (x, y) in enumerate(seats):
        car = p.at(x, y)
        car.line("-8,4 -8,14|8,4 8,14", LINE)
        if number % 3:
            car.fill(car.disc(-3, 11, 2.4) | car.disc(3, 11, 2.4), "A86040 6 k 0")
        car.shape("-10,5 ~0,-5 10,5", CANDY[number % 4], LINE)
        car.shape("-10,14 10,14 ~9,22 ~-9,22", CANDY[number % 4], LINE)
    _starfish(p.at(0, 0, 0.7))


def _starfish(p: Picture) -> None:
    points = star(0, 0, 38, 8)
    body = p.shape(" ".join(f"~{x:.2f},{y:.2f}" for x, y in points), "FF8838 C m 4", "883018 0 k 0")
    p.fill(p.rim(body, 2, 2), "E05828 4 m 0")
    p.fill(union(p.disc(x, y, 1.3) for reach in (6, 12, 18) for x, y in ring(0, 0, reach, 5)), "FFF0C0 E w 8")


def _dome(p: Picture, paint: str) -> None:
    dome = p.shape("-40,0 ~-50,-30 ~-8,-40 0,-54 ~8,-40 ~50,-30 40,0", WHITE, LINE)
    girth = np.maximum(dome.sum(1, keepdims=True), 1) * np.ptp(p.x[0, :2])
    p.fill(dome & ((p.x / girth * 7 + 0.5) % 2 < 1), paint)
    p.wash(p.rim(dome, 6, 0), "304060 . . .", 0.25)
    p.box(-44, -2, 44, 4, WHITE, LINE)


def _pavilion(p: Picture) -> None:
    p.box(166, 104, 254, 150, "FFF8E8 F w 8", LINE)
    for x in range(178, 250, 16):
        p.shape(arch(x, 113, 4, 130), BLUE)
    _dome(p.at(210, 102, 1.1), CORAL)
    _starfish(p.at(210, 30, 0.85, 8))
    roof = p.shape("92,166 130,134 290,134 328,166", MINT, LINE)
    p.fill(roof & ((p.x - 210) / p.y * 22 % 1 < 0.2), "289888 B k 0")
    p.box(92, 166, 328, DECK, "FFF8E8 F w 8", LINE)
    for x in (132, 160, 260, 288):
        p.fade(p.shape(arch(x, 196, 9, 228)), [BLUE, "98D8F8 B c 4"], 196, 228, LINE)
        p.line(f"{x},196 {x},228|{x - 9},207 {x + 8},207", WHITE)
    p.shape(arch(210, 192, 24, DECK), CORAL, LINE)
    p.shape(arch(210, 198, 18, DECK), "283860 1 k 0", LINE)
    for x in (92, 328):
        p.box(x - 17, 140, x + 17, DECK, "FFE8C8 EF w 8", LINE)
        p.box(x + 12, 140, x + 17, DECK, "E0C0B0 7 cw 6")
        for top in (152, 198):
            p.shape(arch(x - 1, top, 6, top + 26), BLUE, LINE)
        p.box(x - 19, 184, x + 19, 188, CORAL, LINE)
        pennant(p.at(x, 116), LEMON, LINE, LINE)
        _dome(p.at(x, 138, 0.48), BLUE)
    p.shape("110,162 ~210,138 310,162 310,190 ~210,166 110,190", "2858B0 1 k 0", LINE)
    p.line("113,164 ~210,141 307,164|113,186 ~210,163 307,186", "FFE058 E m .")
    letter(p, "STARFISH PIER", 210, 164, 15, WHITE, 2.6, arch=10, wide=1.1)


def _boardwalk(p: Picture) -> None:
    p.wash(p.box(50, 268, 640, 296), "104880 1 . .", 0.4)
    for x in range(58, 660, 42):
        p.line(f"{x},246 {x + 42},278|{x + 42},246 {x},278", "584038 0 k 0")
        p.oval(x, 289, 8, 2, WHITE)
        p.fill(p.box(x - 3, 240, x + 3, 288, "805840 6 k 0", DARK_EDGE) & (p.y > 278), "386048 2 k 0")
        p.line(f"{x},292 {x + 2},296 {x - 2},300 {x + 1},306", "186890 1 k 0", 3)
    booth = p.at(384, DECK)
    booth.box(-17, -28, 17, 0, LEMON, LINE)
    booth.box(-13, -24, 13, -13, "283860 1 k 0")
    booth.fill(
        booth.shape("-22,-26 0,-46 22,-26", WHITE, LINE) & (booth.x / (booth.y + 48.01) * 3 % 2 < 1), CORAL
    )
    for x, his, hers in ((210, WHITE, LEMON), (432, BLUE, CORAL), (598, CORAL, WHITE)):
        couple(p.at(x, DECK, 0.8), his, hers, "F0B890 C w 8", LINE)
    person(p.at(358, DECK, 0.55), CORAL, "F0B890 C w 8", True, LINE)
    p.line("361,226 360,198", LINE)
    p.oval(360, 194, 4.5, 5.5, CORAL, LINE)
    railing(p, 52, 640, DECK - 9, DECK, 6, "FFFFFF F k 0")
    p.box(48, DECK, 641, DECK + 5, WHITE, LINE)
    for number, (x, y) in enumerate(along(f"56,{DECK + 6} 644,{DECK + 6}", 14)):
        p.at(x, y).shape("-7,0 7,0 ~6,8 ~-6,8", CANDY[number % 4], DARK_EDGE)


def _gull(p: Picture) -> None:
    for wing in ("4,-2 ~10,-22 20,-22 44,-14 ~22,-12 12,2", "-4,0 ~-10,-20 -20,-22 -46,-18 ~-20,-10 -12,4"):
        p.fill(p.shape(wing, "E8F0F8 F w 8", LINE) & (abs(p.x) > 33), LINE)
    p.shape("-22,10 -18,3 ~0,-6 12,-2 ~20,-7 21,1 ~10,10 -10,9", WHITE, LINE)
    p.shape("20,-2 29,1 20,2", "FFA020 6 m 0")
    p.dots([(16, -2)], LINE)


def _beach(p: Picture, chance: Random) -> None:
    tide = p.y - 346 + p.x / 26 - np.sin(p.x / 37) * 5 - np.sin(p.x / 11) * 1.5
    p.fill((abs(tide + 16) < 1 + np.sin(p.x / 23) * 1.5) | (tide > -4), WHITE)
    p.shade(tide > 3, ["D0B888 E7 mw 6", "FFE8B0 E w 8", "FFE8B0 E w 8"], tide / 60, DARK_EDGE)
    p.dots(scatter(chance, 220, 0, 366, 640, 420), "C8A870 6 m 0")
    _starfish(p.at(300, 390).flattened(0.7).at(0, 0, turn=20))
    p.shape("60,396 150,390 172,408 74,416", MINT, LINE)
    shade = p.at(84, 404, turn=-12)
    shade.line("0,0 0,-70", LINE, 2)
    top = shade.shape("-54,-50 ~0,-106 54,-50 ~0,-58", WHITE, LINE)
    p.fill(top & ((np.arctan2(shade.x / 2, shade.y + 80) * 2.6 + 0.5) % 2 < 1), CORAL)
    for x, top_row in ((500, 376), (548, 376), (524, 362)):
        p.at(x, top_row).shape(
            f"-12,0 -7,0 -7,4 -3,4 -3,0 3,0 3,4 7,4 7,0 12,0 14,{404 - top_row} -14,{404 - top_row}",
            "E8C080 6E w 7",
            "987040 6 k 0",
        )
    p.shape(arch(524, 390, 5, 404), "987040 0 k 0")
    pennant(p.at(524, 364, 0.8), CORAL, LINE)


def paint(p: Picture) -> None:
    chance = Random(5)
    _sea(p, chance)
    _ferris_wheel(p.at(506, 114))
    _pavilion(p)
    _boardwalk(p)
    _beach(p, chance)
    _gull(p.at(346, 76, 0.9, -8))
    _gull(p.at(56, 104, 0.62, 10))
    for x, y, size in ((132, 26, 0.9), (286, 22, 0.7), (616, 22, 0.8), (396, 24, 0.6)):
        bird(p.at(x, y, size), "FFFFFF F k 0", "7090B8 8 . .")
