"""Aunt Vi's Kitchen, under the lamp. The ending is set in the same room."""

import numpy as np

from scripts.art.scenes.common import arch, card, ring, rounded, suit, union
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import BLACK, DARK_EDGE, WHITE
from scripts.art.scenes.picture import Mask, Picture

LINE = "402018 0 k 0"
WOOD, DARK_WOOD, PALE_WOOD = "A05C28 6 m 8", "683414 60 k 0", "D08C48 6E m 8"
CREAM, CHINA_BLUE, RED = "FFF4D8 F w 8", "3860B8 9 c 0", "D02830 4 m 0"
FUR, STRIPE = "F09030 CE w 8", "B85418 6 k 0"
STEEL = "C8D0D8 7 w 8"


def walls(p: Picture, paper: str, stripe: str, sprig: str) -> None:
    wall = p.box(0, 0, 640, 190, paper)
    p.fill(wall & (p.x % 32 < 10), stripe)
    sprigs = [(x, y + x % 64 // 2.4) for x in range(21, 640, 32) for y in range(-8, 180, 26)]
    p.fill(union(p.at(x, y).shape("0,-3 3,0 0,3 -3,0") for x, y in sprigs) & wall, sprig)
    p.fill(p.box(0, 182, 640, 300, "985828 6 k 0") & (p.x % 16 < 1), "683414 0 m 4")
    p.box(-1, 178, 641, 184, PALE_WOOD, LINE)
    floor, depth = p.box(0, 300, 640, 420, "E0C898 7 kc 3", LINE), np.maximum(p.y - 130, 1)
    p.fill(floor & (((p.x - 320) / depth * 5 // 1 + 2000 // depth) % 2 == 0), "38686C 3 k 0")


def window(p: Picture) -> Mask:
    """The glass, for the scene to paint its view on."""
    p.box(444, 28, 596, 162, CREAM, LINE)
    return p.box(452, 36, 588, 156, BLACK, LINE)


def curtains(p: Picture) -> None:
    p.fill(p.box(518, 36, 522, 156) | p.box(452, 92, 588, 96), CREAM, LINE)
    for side in (p.at(520, 0), p.at(520, 0, flip=True)):
        cloth = side.shape(
            "46,24 90,24 ~90,90 84,116 92,160 ~80,165 68,160 76,116 ~50,90", "D03838 C m 8", LINE
        )
        side.fill(side.line("58,26 ~60,84 79,114 76,160|72,26 ~72,80 81,114 84,160") & cloth, "982028 4 k 0")
        side.box(74, 112, 87, 118, CREAM, LINE)
    frill = p.box(428, 16, 612, 32) | union(p.oval(x, 32, 11.5, 8) for x in range(439, 611, 23))
    p.fill(p.rim(p.fill(frill, "D03838 C m 8", LINE), 0, 3), CREAM)
    p.box(436, 162, 604, 168, CREAM, LINE)


def _stove(p: Picture) -> None:
    p.box(520, 206, 641, 318, "F0E8D0 F w 8", LINE)
    p.box(516, 200, 641, 208, "484850 8 k 0", ". . w 8")
    p.line(rounded(534, 232, 650, 300, 6), LINE)
    p.box(548, 240, 640, 244, STEEL, LINE)
    p.shape(rounded(554, 254, 630, 286, 5), "383038 8 k 0")
    for x in range(540, 640, 22):
        p.disc(x, 219, 4.5, RED, LINE)
    kettle = p.at(612, 199)
    kettle.line("-11,-20 ~-13,-38 ~13,-38 11,-20", LINE, 3)
    kettle.shape("-14,-8 -27,-22 -22,-24 -12,-16 ~0,-31 14,-16 ~19,-8 17,0 -16,0", "E08848 C c 8", LINE)
    kettle.line("-8,-5 ~-9,-15 -2,-19", CREAM, 2)


def _fridge(p: Picture) -> None:
    p.box(20, 310, 134, 324, LINE)
    body = p.shape(rounded(12, 62, 142, 316, 22))
    p.shade(body, ["70B0A0 3 c 6", "A8E0C8 B c 8", "A8E0C8 B c 8", "C8F4DC BF cw 8"], (p.x - 12) / 130, LINE)
    p.fill(p.rim(body, 6, 0), "68A898 3 ck 4")
    p.line("12,134 141,134|12,137 141,137", LINE)
    p.line("22,120 22,86 ~22,71 38,71", WHITE, 2)
    for top, foot in ((100, 126), (146, 190)):
        p.shape(rounded(123, top, 130, foot, 3), STEEL, LINE)
    radio = p.at(76, 61)
    radio.shape(arch(0, -40, 27, 0), "884018 6 m 8", LINE)
    radio.fill(radio.shape(arch(0, -33, 18, -14), "F0D090 E w 8", LINE) & (radio.x % 6 < 2), LINE)
    for x in (-14, 0, 14):
        radio.disc(x, -7, 3, CREAM, LINE)


def furniture(p: Picture) -> None:
    _fridge(p)
    _stove(p)


def table(p: Picture) -> None:
    p.wash(p.oval(330, 398, 250, 30), "201010 0 k 0", 0.5)
    for x in (190, 450):
        p.shape(
            f"{x - 11},350 {x + 11},350 ~{x + 16},390 {x + 7},421 {x - 7},421 ~{x - 16},390", DARK_WOOD, LINE
        )
    angle = np.arcsin(np.clip((p.x - 320) / 238, -1, 1))
    drop = p.y - 248 - 60 * np.cos(angle) - np.sin(angle * 22) * 2
    skirt = p.fill((abs(p.x - 320) < 226 + (p.y - 248) / 7) & (p.y > 248) & (drop < 62), CREAM, LINE)

    def gingham(cloth: Mask, warp: Mask, weft: Mask) -> None:
        p.fill(cloth & (warp | weft), "F09888 CF mw 7")
        p.fill(cloth & warp & weft, "D83838 C m 4")

    gingham(skirt, angle * 11 % 2 < 1, drop % 28 < 14)
    p.wash(skirt, "501828 4 . .", 0.25)
    p.wash(skirt * np.sin(angle * 22 + 1), "501828 4 . .", 0.3)
    top, depth = p.oval(320, 248, 226, 60, CREAM, "882028 4 k 0"), np.maximum(p.y + 60, 1)
    gingham(top, (p.x - 320) / depth * 12 % 2 < 1, 9000 / depth % 2 < 1)


def cat_head(p: Picture) -> None:
    p.shape("-21,-4 -22,-30 -8,-18 8,-18 22,-30 21,-4 ~27,6 ~16,19 ~-16,19 ~-27,6", FUR, LINE)
    p.oval(0, 10, 11, 8, CREAM)
    for side in (p, p.at(0, 0, flip=True)):
        side.shape("12,-16 19,-24 19,-11", "F8A8A0 C m 0")
        side.line("6,-17 5,-10|23,1 18,2", STRIPE, 2)
        side.shape("4,0 ~9,-9 16,-2 ~11,5", "B0E040 A c 8", LINE)
        side.oval(10, -2, 1.6, 4, BLACK)
        side.line("0,8 ~2,14 7,11", LINE)
        side.line("14,8 34,5|14,11 33,14", "FFF4D8 F k 0")
    p.line("0,-18 0,-8", STRIPE, 2)
    p.shape("-3.5,5 3.5,5 0,9.5", "D05060 4 m 0")


def _cat(p: Picture) -> None:
    p.wash(p.oval(6, 0, 40, 8), "501828 4 . .", 0.4)
    body = p.shape("-16,-62 ~-26,-36 -19,0 28,0 ~40,-14 ~30,-44 14,-62", FUR, LINE)
    p.fill(body & p.line("12,-50 26,-50|14,-40 32,-39|20,-29 36,-26|23,-19 36,-14", width=3), STRIPE)
    p.shape("-13,-58 9,-58 ~8,-36 -3,-24 ~-16,-38", CREAM)
    p.line("-4,-24 -4,-2|10,-26 9,-2|10,-14 ~16,-34 26,-30", LINE)
    for x in (-12, 3):
        p.oval(x, -1, 7.5, 4.5, CREAM, LINE)
    tail = p.line("30,-4 ~50,2 ~34,14 8,11", FUR, 9, LINE)
    p.fill(tail & (p.x % 10 < 3), STRIPE)
    p.line("-15,-57 ~-2,-46 13,-58", CHINA_BLUE, 4)
    p.disc(-2, -48, 3, "FFD830 E w 8", LINE)
    cat_head(p.at(-3, -73, turn=-7))


def _pie(p: Picture) -> None:
    p.wash(p.oval(-4, 12, 50, 12), "501828 4 . .", 0.4)
    p.shape("-44,-4 44,-4 37,12 ~0,26 -37,12", "5880C8 9 c 3", LINE)
    crust = "E8B058 E w 8"
    p.fill(union(p.oval(x, y * 0.36 - 5, 6, 4) for x, y in ring(0, 0, 42, 24)), crust, LINE)
    filling = p.oval(0, -7, 38, 14, "981030 4 k 0", "A86828 6 k 0")
    p.fill(filling & (((p.x + p.y * 2.2) % 17 < 5) | ((p.x - p.y * 2.2) % 17 < 5)), crust)
    p.line("-12,-26 ~-20,-36 ~-6,-44 -13,-56|8,-26 ~0,-38 ~15,-48 7,-62", "FFF4D8 F w 8", 2)


def teacup(p: Picture) -> None:
    p.oval(0, 0, 21, 7, WHITE, LINE)
    p.line("11,-14 ~24,-17 ~22,-5 9,-5", WHITE, 3, LINE)
    p.fill(p.shape("-14,-17 14,-17 ~13,2 ~-13,2", WHITE, LINE) & (abs(p.y + 8) < 2), CHINA_BLUE)
    p.oval(0, -17, 13, 4, "884018 6 k 0", LINE)


def _pennies(p: Picture) -> None:
    for x, y, count in (
        (372, 252, 7),
        (392, 260, 4),
        (374, 270, 2),
        (404, 282, 1),
        (238, 288, 1),
        (222, 281, 1),
    ):
        for coin in range(count):
            p.oval(x + coin % 3 - 1, y - coin * 3.6, 9, 4, "E08840 6 c 8", "582410 0 k 0")
        p.oval(x + (count - 1) % 3 - 1, y - (count - 1) * 3.6, 5, 2, "FFC078 E w .")


def _lamp(p: Picture) -> None:
    p.wash(p.shape("264,74 376,74 520,250 120,250") * (1.25 - p.y / 260), "FFF0A0 E c 8", 0.6)
    p.glow(320, 78, 110, 70, "FFF8D0 F w 8", 0.7)
    p.line("320,0 320,24", "402018 0 w 8", 3)
    p.disc(320, 76, 13, "FFFFF0 F w 8", DARK_EDGE)
    shade = p.shape("258,74 ~264,26 320,24 ~376,26 382,74")
    shade |= union(p.oval(x, 73, 9, 5) for x in range(267, 380, 18))
    p.fade(shade, ["48A050 2 c 7", "B8D850 A c 8", "FFD048 E w 8"], 22, 58, LINE)
    p.fill(shade & (p.y > 57), "FFE8A0 E w 8")
    p.line("310,25 ~286,32 282,57|330,25 ~354,32 358,57|316,25 ~306,38 306,57|324,25 ~334,38 334,57", LINE)
    p.line("263,57 377,57|277,40 ~320,36 363,40", LINE)
    for x, which in zip(range(275, 380, 18), "hcdshc", strict=True):
        suit(p.at(x, 67, 0.58), which, RED if which in "hd" else LINE)
    p.oval(320, 24, 12, 4, "C88A10 6 k 0", LINE)


def _chair(p: Picture) -> None:
    for x in range(-30, 31, 15):
        p.line(f"{x * 1.2},-50 {x},10", PALE_WOOD if abs(x) < 30 else WOOD, 4 if abs(x) < 30 else 7, LINE)
    p.shape("-44,-46 ~-48,-62 ~0,-74 ~48,-62 44,-46 ~0,-56", WOOD, LINE)
    suit(p.at(0, -60, 0.45), "h", LINE)


def _sampler(p: Picture) -> None:
    p.line("172,38 202,22 232,38", LINE)
    p.box(154, 38, 250, 112, WOOD, LINE)
    p.box(159, 43, 245, 107, CREAM, LINE)
    letter(p, "AUNT VI'S", 202, 56, 11.5, "B01828 4 k 0", 2, wide=0.9)
    letter(p, "KITCHEN", 202, 94, 11.5, "284898 1 k 0", 2)
    suit(p.at(202, 75, 0.7), "h", RED)
    p.line("168,76 ~176,70 ~182,80 190,75|236,76 ~228,70 ~222,80 214,75", "388838 2 c 0", 2)


def _view(p: Picture) -> None:
    glass = p.fade(window(p), ["182060 1 k 0", "603888 5 k 0", "E06868 C m 2", "FFB060 E m 6"], 36, 150)
    p.fill(p.disc(545, 62, 11) & ~p.disc(540, 58, 10), "FFF4C0 E w 8")
    p.dots([(490, 52), (504, 74), (484, 80), (510, 48), (562, 84), (530, 84)], WHITE)
    p.fill(glass & neighbours(p), "201838 0 k 0")
    p.fill(p.box(484, 138, 490, 145) | p.box(498, 138, 504, 145), "FFD860 E w 8")
    curtains(p)


def neighbours(p: Picture) -> Mask:
    """The roofs and trees across the way."""
    return p.shape(
        "450,160 450,140 ~462,124 474,134 494,116 502,123 502,115 507,115 507,127 514,134 512,146 "
        "552,146 ~548,126 ~566,112 ~580,128 590,134 590,160"
    )


def _clock(p: Picture) -> None:
    p.disc(0, 0, 19, "D02830 4 m 8", LINE)
    p.disc(0, 0, 14.5, CREAM, LINE)
    p.dots(ring(0, 0, 12, 12), LINE)
    p.line("0,-11 0,0 -5,7", LINE, 2)


def paint(p: Picture) -> None:
    walls(p, "E0A858 E6 ck 2", "D09448 6 k 0", "B04830 4 . .")
    furniture(p)
    note = p.at(70, 180, turn=-5)
    note.box(-20, -24, 20, 24, WHITE, LINE)
    note.line("-13,-10 12,-10|-13,-2 6,-2|-13,6 13,6|-13,14 2,14", CHINA_BLUE)
    note.disc(0, -22, 4, RED, LINE)
    _lamp(p)
    _sampler(p)
    _clock(p.at(404, 116))
    _chair(p.at(320, 192))
    table(p)
    p.wash(p.around(320, 170, 330, 260) - 0.55, "381828 . . .", 0.75)
    _view(p)
    _pie(p.at(182, 232))
    teacup(p.at(270, 212))
    for x, y, turn, name in ((286, 258, -14, "Jh"), (326, 260, 12, "As")):
        card(p.at(x, y, 1.2).flattened(0.75).at(0, 0, turn=turn), name)
    for sheet in range(4):
        back = p.at(350, 216 - sheet * 2).flattened(0.45).at(0, 0, turn=70)
        back.shape(rounded(-17, -23, 17, 23, 3), WHITE, LINE)
    back.box(-13, -19, 13, 19, "3860B8 9 c 3")
    _pennies(p)
    _cat(p.at(458, 256, 1.08))
