"""The travel map. The game draws the route over it, and a name plate under each landmark."""

from random import Random

from scripts.art.scenes.common import arch, bird, cactus, fir, ring, rough, sailboat, star, union
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

LINE = "483020 0 k 0"
RED, GOLD, NAVY, GREEN = "D83830 C m 3", "FFD040 E w 8", "282860 1 k 0", "489048 2 c 4"

WEST = (
    "-20,40 ~30,26 ~70,44 ~110,18 ~170,34 ~205,16 ~252,24 ~244,62 ~262,100 ~228,130 ~262,165 ~240,215 "
    "~252,262 ~214,296 ~186,276 ~150,300 ~112,278 ~92,318 ~60,296 ~22,280 ~34,200 ~4,160 -20,170 -20,40"
)
EAST = (
    "660,20 ~600,30 ~540,8 ~470,26 ~420,18 ~396,56 ~440,80 ~428,118 ~384,140 ~396,196 ~440,206 ~436,262 "
    "~474,288 ~500,250 ~516,208 ~570,196 ~612,220 ~606,276 ~630,300 660,296 660,20"
)
ISLE = "~-46,0 ~-26,-18 ~-8,-8 ~14,-24 ~44,-8 ~28,4 ~34,18 ~4,16 ~-10,4 ~-32,18"


def _land(p: Picture, chance: Random) -> None:
    land = union(p.shape(rough(coast, chance, 1.5)) for coast in (WEST, EAST))
    for x, y, size in ((34, 334, 0.4), (540, 306, 0.5), (578, 314, 0.25), (372, 100, 0.3), (150, 374, 1.2)):
        land |= p.at(x, y, size).shape(ISLE)
    land |= p.at(470, 372, 1.4, flip=True).shape(ISLE)
    p.box(0, 0, 640, 420, "5CA8D0 3B c 7")
    p.fill((p.x % 80 < 1) | (p.rows % round(80 * p.scale[1]) == 0), "70B8DC B . .")
    p.fill(p.grown(land, 14), "70BCDC 3BBB . .")
    p.fill(p.grown(land, 7), "98D8E8 B cw 8")
    p.fill(p.moved(land, 2, 3), "A07848 6 k 0", LINE)
    p.fill(land, "D0DC90 AE w 8", LINE)
    regions = (
        (60, 215, 95, 125, "F0CC88 E . ."),
        (190, 235, 70, 70, "A0CC78 A . ."),
        (440, 200, 85, 95, "ECDC90 E . ."),
        (600, 190, 75, 75, "A0CC78 A . ."),
        (530, 40, 140, 85, "F4F8FC F . ."),
    )
    for x, y, across, down, paint in regions:
        p.wash(land * (1 - p.around(x, y, across, down)) * 3.5, paint)
    p.fill(p.rim(land, -2, -2), "FFF4C8 F . .")
    for river in (
        "130,72 ~118,110 ~132,160 ~168,176 ~150,212 ~186,236 ~176,262 186,284",
        "560,118 ~540,140 ~566,166 552,203",
    ):
        p.fill(p.line(river, width=4) & land, "5CA8D0 9 c 4", "88B8A0 . . .")
    p.oval(180, 241, 32, 7, "5CA8D0 9 c 4")


def _mountain(p: Picture, rock: str = "C0A078 7 w 8", shadow: str = "887058 8 m 3") -> None:
    peak = p.shape("-16,0 -7,-14 -5,-13 0,-23 8,-10 10,-12 17,0", rock)
    p.shape("0,-23 8,-10 10,-12 17,0 3,0 -1,-8 2,-13", shadow)
    p.fill(peak & p.shape("-6,-14 0,-24 6,-14 2,-16 -1,-12 -3,-16"), WHITE)
    p.line("-16,0 -7,-14 -5,-13 0,-23 8,-10 10,-12 17,0", LINE)


def _country(p: Picture) -> None:
    for x, y, size in ((112, 58, 1), (136, 62, 1.25), (120, 82, 1), (106, 166, 0.9), (122, 186, 1.05)):
        _mountain(p.at(x, y, size))
    for x, y, size in ((448, 56, 1), (474, 62, 1.4), (580, 62, 1.5), (612, 72, 1.2), (600, 102, 1.1)):
        _mountain(p.at(x, y, size), "D0DCF0 F w 8", "8090C0 9 c 3")
    for x, y, size in ((498, 148, 0.9), (520, 156, 1.1), (622, 134, 0.9)):
        _mountain(p.at(x, y, size))
    for x, y in ((138, 378), (164, 372), (452, 370), (486, 374), (470, 366)):
        _mountain(p.at(x, y, 0.7))
    for x, y in ((172, 56), (186, 64), (162, 72), (200, 48), (456, 126), (470, 138), (580, 138), (594, 152)):
        fir(p.at(x, y, 0.42), "307848 2 k 0")
    for x, y in (
        (214, 182),
        (228, 194),
        (198, 192),
        (228, 116),
        (146, 108),
        (590, 186),
        (608, 178),
        (622, 196),
    ):
        p.line(f"{x},{y} {x},{y - 6}", LINE, 2)
        p.fill(p.rim(p.disc(x, y - 10, 6, "60AC50 2 c 8", LINE), 2, 3), "388040 20 ck 3")
    for x, y in ((40, 172), (84, 284), (112, 222)):
        cactus(p.at(x, y, 0.19), "388040 2 k 0", "")
    p.shape("54,168 60,162 61,151 78,151 80,162 87,168", "D07848 C m 5", LINE)
    for x, y in ((456, 244), (470, 258), (482, 232), (490, 190), (522, 184), (26, 62)):
        p.at(x, y).line("-9,0 ~-3,-9 4,0|3,-3 ~8,-7 13,0", "A08850 6 k 0")


def _sea_life(p: Picture) -> None:
    for x, y in (
        *((322, 22), (372, 34), (296, 128), (356, 136), (282, 246), (250, 306), (410, 306)),
        *((140, 316), (500, 318), (14, 236), (590, 350), (240, 380), (340, 360), (50, 392), (380, 400)),
    ):
        p.at(x, y).line("-9,0 ~-6,2 -4,-2 ~0,3 4,-2 ~6,2 9,0", "E0F4FC F k 0")
    whale = p.at(322, 116)
    whale.shape(
        "-22,0 ~-24,-16 ~-4,-16 ~10,-2 15,-11 11,-17 17,-14 23,-17 19,-10 ~18,-2 12,0", "486090 9 k 0", LINE
    )
    whale.disc(-14, -6, 1.4, WHITE)
    whale.line("-12,-17 ~-12,-28 -19,-23|-12,-17 ~-11,-29 -4,-24|-26,1 18,1", "FFFFFF F k 0")
    serpent = p.at(400, 288)
    serpent.line("-16,0 ~-12,-12 -19,-17|-6,0 ~1,-17 8,0|16,0 ~21,-12 26,0", "48A868 A m 4", 5, LINE)
    serpent.oval(-22, -18, 6, 3.5, "48A868 A m 8", LINE)
    serpent.dots([(-22, -19)], LINE)
    sailboat(p.at(346, 56, 0.7), "884820 6 k 0", RED, LINE)
    for x, y in ((378, 232), (396, 242)):
        bird(p.at(x, y, 0.7), "FFFFFF F k 0")


def _compass(p: Picture) -> None:
    p.disc(0, 0, 25, "FFF4D0 F w 8", LINE)
    p.line([*ring(0, 0, 21, 40), (0, -21)], "C09050 6 c .")
    for turn in (45, 135, 225, 315, 0, 90, 180, 270):
        point = p.at(0, 0, 0.65 if turn % 90 else 1, turn)
        point.shape("0,0 -6,-6 0,-33 6,-6", GOLD, LINE)
        point.shape("0,0 0,-33 6,-6", "D83830 4 m 0" if turn == 0 else NAVY)
    letter(p, "N", 0, -41, 9, NAVY, 2)


def _home(p: Picture) -> None:
    p.box(7, -33, 12, -22, "A04830 4 k 0", LINE)
    p.box(-16, -17, 16, 0, "FFF0C0 F w 8", LINE)
    p.shape("-21,-16 -12,-29 12,-29 21,-16", RED, LINE)
    p.box(-3, -11, 3, 0, "3860B8 1 k 0")
    for x in (-12, 7):
        p.box(x, -12, x + 5, -6, "FFC030 E c 8", LINE)
    p.line("10,-36 ~6,-40 ~16,-41 15,-45", "887868 8 k 0")


def _steamer(p: Picture) -> None:
    for x in (-13, -5):
        p.shape(f"{x},-18 {x},-32 {x - 2},-36 {x + 5},-36 {x + 3},-32 {x + 3},-18", "282028 0 k 0")
    for left, top, right in ((-17, -21, 11), (-22, -13, 15)):
        p.box(left, top, right, top + 8, WHITE, LINE)
        for x in range(left + 2, right - 2, 5):
            p.box(x, top + 3, x + 2, top + 6, NAVY)
    p.disc(20, -9, 8.5, "D83830 C m 8", LINE)
    p.line("12,-9 28,-9|20,-17 20,-1|14,-15 26,-3|14,-3 26,-15", LINE)
    p.shape("-28,-5 16,-5 16,0 -23,0", RED, LINE)


def _roadhouse(p: Picture) -> None:
    p.box(-20, -15, 20, 0, "C07840 6 m 5", LINE)
    p.box(-23, -17, 23, -14, "784020 4 k 0", LINE)
    for x in (-15, -3, 9):
        p.box(x, -10, x + 6, 0 if x == -3 else -4, LINE)
    p.line("-8,-17 -8,-24|8,-17 8,-24", LINE, 2)
    p.shape("-19,-30 ~0,-47 19,-30 ~0,-14", WHITE, LINE)
    p.disc(0, -30, 7, "2898B8 3 c 4", LINE)
    p.disc(0, -30, 3, "000000 0 k 0")


def _casino(p: Picture) -> None:
    for left, top, right in ((-22, -20, -9), (8, -25, 21), (-10, -31, 8)):
        p.box(left, top, right, 0, "402070 1 k 0", LINE)
        p.dots([(x, y) for x in range(left + 3, right - 1, 3) for y in range(top + 4, -10, 5)], GOLD)
    p.box(-24, -10, 23, -5, "F858B0 D m 8", LINE)
    p.shape("12,-46 ~-12,-48 -26,-28 ~-8,-40 12,-37", "F858B0 D m 4", LINE)
    p.shape(star(14, -41, 11, 5), WHITE, LINE)


def _pier(p: Picture) -> None:
    p.disc(10, -25, 15, ". . w 8")
    p.line([*ring(10, -25, 15, 24), (10, -40)], "C02838 4 k 0", 2)
    for x, y in ring(10, -25, 15, 8):
        p.line([(10, -25), (x, y)], LINE)
        p.disc(x, y, 2.5, GOLD, LINE)
    p.line("3,-6 10,-25 17,-6", LINE, 2)
    p.box(-24, -16, -8, -6, WHITE, LINE)
    p.shape("-27,-16 ~-24,-25 -16,-28 ~-8,-25 -5,-16", RED, LINE)
    p.box(-18, -13, -14, -6, NAVY)
    p.line("|".join(f"{x},-5 {x},1" for x in range(-24, 28, 8)), LINE, 2)
    p.box(-30, -7, 28, -4, "C08850 6 w 8", LINE)


def _liner(p: Picture) -> None:
    for x in (-12, -1, 10):
        funnel = p.shape(f"{x - 3},-18 {x - 1},-31 {x + 5},-31 {x + 3},-18", RED, LINE)
        p.fill(funnel & (p.y < -28), LINE)
    p.shape("-22,-11 -18,-19 20,-19 24,-11", WHITE, LINE)
    p.shape("-33,-14 30,-11 27,0 -26,0", NAVY, LINE)
    p.dots([(x, -15) for x in range(-15, 19, 3)], NAVY)
    p.dots([(x, -7) for x in range(-23, 25, 4)], WHITE)
    p.line("-30,1 ~-20,-3 ~-10,2 36,0", WHITE, 2)


def _villa(p: Picture) -> None:
    for left, top, right in ((-18, -16, 8), (2, -29, 15)):
        p.box(left, top, right, 0, WHITE, LINE)
        p.shape(
            f"{left - 3},{top} {left + 3},{top - 6} {right - 3},{top - 6} {right + 3},{top}",
            "E87030 C m 3",
            LINE,
        )
    for x, top, foot in ((-12, -11, 0), (-4, -11, 0), (8.5, -25, -17), (8.5, -11, -4)):
        p.shape(arch(x, top, 2.5, foot), "2868B0 1 k 0")
    p.line("25,0 25,-8", LINE, 2)
    p.disc(25, -13, 8, GREEN, LINE)
    for x, y in ring(25, -13, 4.5, 4, 0.3):
        p.disc(x, y, 1.8, "FFA020 E m 8")
    p.oval(-24, -12, 3.5, 12, "286038 2 k 0", DARK_EDGE)


def _pavilion(p: Picture) -> None:
    p.box(-11, -26, 11, -3, "D83830 4 m 8", LINE)
    p.box(-4, -12, 4, -3, GOLD, LINE)
    for tier in (p.at(0, -15), p.at(0, -27, 0.75)):
        tier.shape("-24,-5 ~-10,-3 -5,-10 5,-10 ~10,-3 24,-5 ~20,0 14,0 -14,0 ~-20,0", "287868 2 k 0", LINE)
    for x in (-25, 25):
        p.line(f"{x},-20 {x},-3", LINE)
        p.oval(x, -13, 5, 6, "FF8030 C m 8", LINE)
    p.shape("-29,-4 29,-4 24,1 -24,1", "784020 6 k 0", LINE)


def _palace(p: Picture) -> None:
    _mountain(p.at(0, -8, 2.1), "D0DCF0 F w 8", "8090C0 9 c 3")
    p.box(-20, -14, 20, 0, GOLD, LINE)
    for x, top in ((-20, -18), (20, -18), (0, -23)):
        p.box(x - 5, top, x + 5, 0, "FFF0C0 E w 8", LINE)
        p.shape(f"{x - 7},{top} {x},{top - 12} {x + 7},{top}", "7838A0 5 k 0", LINE)
        p.box(x - 1, top + 4, x + 2, top + 9, NAVY)
    for x in (-12, -8, 8, 11):
        p.box(x, -10, x + 2, -5, NAVY)
    p.shape(arch(0, -8, 3, 0), NAVY)


def paint(p: Picture) -> None:
    _land(p, Random(10))
    _country(p)
    _sea_life(p)
    _compass(p.at(322, 284, 0.95))
    for landmark, x, y in (
        (_home, 185, 125),
        (_steamer, 180, 245),
        (_roadhouse, 70, 235),
        (_casino, 60, 105),
        (_pier, 262, 62),
        (_liner, 318, 190),
        (_villa, 425, 185),
        (_pavilion, 565, 255),
        (_palace, 525, 80),
    ):
        landmark(p.at(x, y - 3, 1.1))
    border = p.fill(~p.box(5, 5, 635, 415), "FFF4D0 F w 8", LINE)
    p.fill(border & ((p.x + 20) // 40 % 2 != (p.y + 20) // 40 % 2), "A04030 4 k 0")
