"""The Glass Eye, a roadhouse in the desert at noon."""

from random import Random

from scripts.art.scenes.common import (
    bird,
    bulbs,
    cactus,
    cloud,
    person,
    railing,
    ring,
    rough,
    rounded,
    scatter,
    suit,
    union,
    wheel,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import BLACK, DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

LINE = "402010 0 k 0"
PLANK, BEAM, SHADOW = "B87040 6 m 6", "E8B878 E w 8", "482818 0 k 0"
RED, CREAM = "D03020 4 m 3", "FFF0C8 F w 8"
GREEN, PALE_GREEN = "387838 2 k 0", "80B850 A c 8"
HORIZON = 222


def _mesa(p: Picture, outline: str, chance: Random) -> None:
    rock = p.fade(
        p.shape(rough(outline, chance, 1.2)), ["D06038 C m 4", "E08850 C6 m 4"], 110, HORIZON, DARK_EDGE
    )
    for y in (122, 139, 150, 172, 186):
        p.fill(rock & p.line(rough(f"0,{y} 640,{y + 5}", chance, 1, 14), width=2), "B84830 4 . .")
    gullies = [(x, chance.uniform(150, 185)) for x in range(0, 640, 17)]
    p.fill(rock & union(p.shape(f"{x},100 {x + 5},100 {x + 2},{y}") for x, y in gullies), "A84030 4 k 0")
    p.fill(p.rim(rock, 13, 0), "883838 4 k 0")
    p.fill(p.rim(rock, -1, -2), "F8B078 E w 8")


def _desert(p: Picture, chance: Random) -> None:
    p.fade(p.y < HORIZON, ["1870C8 9 c 7", "48B0E0 9B c 8", "A8E0E0 B c 8", "F8F0C8 F w 8"], 0, HORIZON)
    p.glow(64, 40, 90, 90, "FFFFE0 F w 8", 0.9)
    p.disc(64, 40, 19, "FFFFF0 F w 8", DARK_EDGE)
    for x, y, size in ((196, 70, 0.8), (590, 44, 0.7), (130, 112, 0.4)):
        cloud(p.at(x, y, size).flattened(0.7), WHITE, "C8D8F0 7F cw 8", DARK_EDGE)
    for x, y, size in ((236, 26, 1), (264, 40, 0.7)):
        bird(p.at(x, y, size), LINE)
    far = "130,224 160,204 164,184 204,184 208,200 232,208 236,176 244,176 248,208 300,224"
    p.shape(far, "C098A8 7D mw 6")
    _mesa(p, "-20,226 -20,118 70,114 78,126 82,168 100,178 103,132 114,130 119,184 176,226", chance)
    _mesa(p, "500,226 548,176 554,106 600,102 606,112 660,110 660,226", chance)
    p.fade(p.y >= HORIZON, ["F8D890 E w 8", "E8B060 E6 w 8", "C87840 6 mw 6"], HORIZON, 420)
    p.line(f"0,{HORIZON} 640,{HORIZON}", DARK_EDGE)
    for x, y in scatter(chance, 110, 0, HORIZON + 4, 640, 420):
        tuft = p.at(x, y, 0.35 + (y - HORIZON) / 170)
        if chance.random() < 0.5:
            tuft.line("-5,-4 -1,0 -2,-7|0,0 2,-7|1,0 6,-4", "887838 6 k 0")
        else:
            tuft.oval(0, 0, 3, 1.4, "B07040 6 m 0")
    p.shape("0,286 640,298 640,352 0,326", "686068 8 k 0", "F8E0B0 F w 8")
    for x in range(-10, 640, 64):
        p.line([(x, 306 + x / 34), (x + 32, 307 + x / 34)], "FFD840 E w 8", 3)


def _eye(p: Picture) -> None:
    for x in (-44, 44):
        p.line(f"{x},20 {x},74|{x},36 {-x},74", SHADOW, 3)
    for turn in range(-54, 55, 18):
        p.at(0, 62, turn=turn * 0.8).shape(f"-5,-80 0,{-118 - abs(turn) / 7} 5,-80", "281818 0 k 0")
    p.shape("-104,0 ~0,-88 104,0 ~0,84", "D03020 4 m 0", LINE)
    bulbs(p, "-95,0 ~0,-77 95,0 ~0,74 -95,0", 12, "FFE860 E w 8", size=2.2)
    white = p.shape("-84,0 ~0,-66 84,0 ~0,63", WHITE, LINE)
    p.fill(p.rim(white, 0, -6), "C0D0E0 7 cw 6")
    p.shade(
        p.disc(-6, 0, 29) & white,
        ["C0F8B0 A c 8", "28B8B8 3 c 6", "104878 1 c 4"],
        p.around(-6, 0, 30) * 1.6 - 0.6,
        LINE,
    )
    for inner, outer in zip(ring(-6, 0, 15, 20), ring(-6, 0, 25, 20), strict=True):
        p.line([inner, outer], "107890 B k .")
    p.disc(-6, 0, 15, BLACK)
    suit(p.at(-6, 0, 0.8), "s", "F0F0F0 F w 8")
    p.oval(-21, -14, 6, 4.5, WHITE)


def _roadhouse(p: Picture, chance: Random) -> None:
    p.shape("262,268 560,268 590,282 276,280", "A86840 6 mk 3")
    p.shape("510,196 566,212 566,266 510,266", "985830 6 mk 3", LINE)
    p.line("508,193 572,212", "A8B0B0 7 w 8", 4, LINE)
    p.box(530, 226, 552, 244, "386878 3 c 8", LINE)
    front = p.shape("272,266 272,156 300,156 300,138 484,138 484,156 512,156 512,266", PLANK, LINE)
    p.fill(front & (p.rows % round(7 * p.scale[1]) == 0), "905028 4 . .")
    for x, y in scatter(chance, 26, 274, 158, 490, 200):
        p.box(x, y, x + 18, y + 2, "D09058 6E . .")
    p.line("268,156 299,156 299,137 485,137 485,156 516,156", BEAM, 4, LINE)
    p.box(290, 160, 494, 192, CREAM, LINE)
    p.line("293,163 490,163 490,188 293,188 293,163", "209898 3 c .")
    letter(p, "THE GLASS EYE", 392, 176, 17, "B82018 4 k 0", 3.2, wide=0.95)
    p.box(304, 141, 480, 158, SHADOW)
    letter(p, "CARDS  EATS  GAS", 392, 149.5, 9.6, CREAM, 1.6, wide=1.25)
    p.box(272, 210, 512, 266, "683820 60 k 0")
    for x in (296, 446):
        p.box(x, 224, x + 42, 248, "F8C858 E c 8", BEAM)
        p.line(f"{x + 21},224 {x + 21},248|{x},236 {x + 42},236", SHADOW, 2)
    p.box(372, 218, 412, 266, "180C08 0 k 0", BEAM)
    for side in (p.at(392, 0), p.at(392, 0, flip=True)):
        side.fill(side.shape("1,234 ~10,234 19,227 19,256 1,253", BEAM) & (side.x % 5 < 1), PLANK)
    roof = p.shape("270,198 514,198 526,215 258,215", "B8C0C0 7 w 8", LINE)
    p.fill(roof & ((p.x - 392) / (p.y + 60) * 40 % 1 < 0.3), "808890 8 k 0")
    person(p.at(428, 266, 1.3), "3858A0 9 c 8", "E8A878 C w 8", edge=LINE)
    p.oval(428, 229, 10, 1.8, CREAM, LINE)
    for x in (266, 352, 440, 518):
        p.box(x - 2, 216, x + 2, 266, BEAM, LINE)
    railing(p, 268, 350, 252, 266, 7, BEAM)
    railing(p, 442, 516, 252, 266, 7, BEAM)
    p.box(258, 266, 526, 271, PLANK, LINE)
    p.box(366, 271, 418, 275, BEAM, LINE)


def _pump(p: Picture) -> None:
    p.shape(rounded(-9, -38, 9, 0, 4), RED, LINE)
    p.box(-6, -32, 6, -21, WHITE, LINE)
    p.disc(0, -45, 7, WHITE, LINE)
    suit(p.at(0, -45, 0.45), "d", RED)
    p.line("10,-30 ~20,-24 ~18,-2 10,-12", LINE, 2)


def _bus(p: Picture) -> None:
    p.oval(6, 9, 108, 6, "403840 0 k 0")
    for x, wide, tall, paint in (
        (-62, 26, 11, "985028 6 m 4"),
        (-33, 18, 15, RED),
        (-12, 30, 9, "3858A0 1 c 8"),
    ):
        p.box(x, -62 - tall, x + wide, -60, paint, LINE)
    railing(p, -68, 28, -67, -60, 12, LINE)
    body = p.shape("-100,0 -100,-34 ~-98,-61 -70,-61 76,-61 ~94,-61 97,-36 100,-28 100,0")
    p.fade(body, [WHITE, "C0C8D8 7 w 8"], -60, -20, LINE)
    p.fill(body & p.shape("-101,-30 40,-30 ~74,-30 92,-2 92,1 -101,1"), "209898 3 c 8")
    p.line("-100,-30 40,-30 ~74,-30 92,-2", DARK_EDGE)
    p.fill(body & p.line("-100,-11 78,-11|-100,-7 82,-7|-100,-3 84,-3"), "D8E8E8 F k 0")
    letter(p, "DESERT FLYER", -14, -21, 9.6, "FFFFFF F k 0", 1.6, slant=0.25, wide=1.2)
    for x in range(-84, 60, 24):
        p.shape(f"{x + 4},-52 {x + 23},-52 {x + 19},-36 {x},-36", "284058 1 k 0")
        if x not in (-60, 12):
            p.fill(p.disc(x + 11, -44, 3.4) | p.oval(x + 11, -37.5, 6, 2), "E8B890 C m 8")
    p.shape("68,-53 87,-53 ~92,-46 93,-34 66,-34", "70B8D8 9 k 0", LINE)
    p.oval(98, -18, 3, 4, "FFE860 E w 8", LINE)
    p.box(88, -4, 104, 1, WHITE, LINE)
    for x in (-58, 58):
        wheel(p, x, 1, 12, ". . w 8")


def _skull(p: Picture) -> None:
    p.line("-30,-26 ~-30,-10 0,-10 ~30,-10 30,-26", CREAM, 4, LINE)
    p.shape("-12,-14 12,-14 ~15,0 6,8 5,20 -5,20 -6,8 ~-15,0", CREAM, LINE)
    p.fill(p.oval(-6, -2, 3, 4) | p.oval(6, -2, 3, 4) | p.line("-2,12 -2,17|2,12 2,17"), LINE)


def paint(p: Picture) -> None:
    chance = Random(3)
    _desert(p, chance)
    for x, y, size in ((196, 236, 0.3), (232, 228, 0.18), (36, 232, 0.24)):
        cactus(p.at(x, y, size), GREEN, "")
    _eye(p.at(392, 66))
    _roadhouse(p, chance)
    _pump(p.at(546, 282))
    _bus(p.at(132, 286, 1.05))
    p.oval(622, 376, 34, 5, "A86840 6 mk 3")
    cactus(p.at(604, 374, 1.35), GREEN, PALE_GREEN, "204020 0 w 8")
    _skull(p.at(190, 384, turn=-10))
    for x, y, turn in ((60, 398, 0), (40, 372, -30), (78, 370, 25), (92, 402, 60), (60, 346, -10)):
        pad = p.at(x, y, turn=turn)
        pad.oval(0, 0, 13, 18, "589048 2 c 4", LINE)
        pad.dots([*ring(0, 0, 8, 7), (0, 0)], CREAM)
        pad.disc(0, -19, 3.5, "F04880 D m 8", LINE)
    for _ in range(16):
        p.at(440 + chance.uniform(-5, 5), 384, turn=chance.uniform(0, 180)).line(
            "-18,0 ~0,-30 18,2 ~4,16 -8,6", "784820 0 k 0"
        )
