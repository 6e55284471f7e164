"""The Grand Aurora, high in the mountains on the night of the world championship."""

from random import Random

import numpy as np

from scripts.art.scenes.common import (
    along,
    arch,
    couple,
    fir,
    pennant,
    rough,
    rounded,
    scatter,
    star,
    stars,
    suit,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

LINE = "181430 0 k 0"
SNOW, BLUE_SNOW, PINE = "E0ECFF F w 8", "8098D8 9 c 5", "0C2030 0 k 0"
STONE, SLATE, GOLD, RED = "F8D8A0 E w 8", "403078 5 m 0", "FFD040 E w 8", "D82838 4 m 3"
FLAGS = ("F04050 C m 8", "FFD040 E w 8", "50C8F8 B c 8", "60E080 A c 8")
MIDDLE, GROUND = 384, 258


def _aurora(p: Picture, chance: Random) -> None:
    p.fade(p.y < 420, ["080820 0 k 0", "141848 0 k 0", "203070 1 k 0"], 0, 220)
    stars(p, chance, 170, 200)
    x = p.x // 2 * 2
    for hem, tall, phase in ((70 - x / 16, 60, 2), (96 + x / 30, 84, 0)):
        hem = hem + 22 * np.sin(x / 62 + phase) + 8 * np.sin(x / 23 + phase * 2)
        folds = 1 + 0.2 * np.sin(x / 3.1) * np.sin(x / 13 + phase) + 0.2 * np.sin(x / 31)
        height = ((hem - p.y) / tall / folds).round(4)
        curtain = height > 0
        p.wash(curtain * (1 - abs(height - 0.75) * 1.9), "B040D0 5 . .", 0.6)
        p.wash(curtain * (1 - height * 1.2), "20E890 2 . .", 1.1)
        p.wash(curtain * (1 - height * 4), "C8FFC8 A . .", 1.1)
        p.wash(~curtain * (1 + height * 6), "20E890 . . .", 0.5)
        # With few colours, a curtain is upright strokes that thin out as they rise.
        for reach, every, paint in (
            (0.7, 8, ". . m 8"),
            (0.45, 4, ". . c 8"),
            (0.22, 2, ". . c 8"),
            (0.06, 1, ". . w 8"),
        ):
            p.fill(curtain & (height < reach) & (p.columns % every == 0), paint)


def _peak(p: Picture, chance: Random) -> None:
    west = rough("-150,170 -84,84 -62,74 -30,26 0,0", chance, 3)
    mass = p.shape([*west, *rough("0,0 26,40 48,48 90,110 150,170 160,170", chance, 3)])
    p.fade(mass, ["C8F0E8 F w 8", "98B8E0 9F c 8", "384888 9 kc 4"], 0, 150, DARK_EDGE)
    lee = p.shape([*rough("0,-4 -8,36 12,62 -4,100 24,170", chance, 3), (24, 172), (170, 172), (170, -4)])
    p.fade(mass & lee, ["5868B0 9 kc 2", "202860 1 k 0"], 0, 90)
    for x, y in scatter(chance, 22, -80, 24, 80, 130):
        crag = p.at(x, y, flip=x > 0).shape("0,0 3,6 -4,12 -3,16 -13,23 -7,11") & mass
        p.fill(crag & ~lee, "485898 1 k 0")
        p.fill(crag & lee, "7888C8 9 c .")


def _windows(p: Picture, chance: Random, half: int, top: float) -> None:
    for y in np.arange(top + 7, -24, 17):
        p.box(-half, y + 13, half, y + 14, "E8C8A0 . . .")
        for x in range(8 - half, half - 4, 12):
            p.shape(
                arch(x, y, 3, y + 10),
                chance.choice(("FFF8B0 F k 0", "FFC840 E k 0", "FFE880 E k 0")),
                "603848 0 . .",
            )


def _block(p: Picture, chance: Random, half: int, top: float) -> None:
    p.fade(p.box(-half, top, half, 0), ["886888 6 w 8", "D8A070 6 w 8"], top, -10, LINE)
    p.box(half - 3, top, half, 0, "705070 60 c 4")
    _windows(p, chance, half, top)
    for x in range(8 - half, half - 4, 12):
        p.shape(arch(x, -17, 3.5, -2), "FFF8D0 F m 0", "603848 0 . .")


def _mansard(p: Picture, half: int) -> None:
    roof = p.shape(f"{-half - 3},0 {8 - half},-22 {half - 8},-22 {half + 3},0", SLATE, "181430 0 k 8")
    p.fill(roof & (p.y < -16 + np.sin(p.x / 3) * 1.5), SNOW)
    for x in range(14 - half, half - 8, 24):
        p.at(x, -2).shape("-3,0 -3,-7 0,-11 3,-7 3,0", GOLD, LINE)
    p.box(-half - 3, -1, half + 3, 2, SNOW, LINE)


def _spire(p: Picture, flag: str) -> None:
    pennant(p.at(0, -42, 0.8), flag, SNOW)
    cone = p.shape("-19,0 ~-6,-16 0,-46 ~6,-16 19,0", SLATE, "181430 0 k 8")
    p.fill(p.rim(cone, -4, 0), SNOW)
    p.box(-19, -1, 19, 2, SNOW, LINE)


def _palace(p: Picture, chance: Random) -> None:
    for x in (-100, 100):
        _block(p.at(x, 0), chance, 56, -78)
        _mansard(p.at(x, -78), 56)
    dome = p.shape("-30,-146 ~-36,-178 ~-4,-186 0,-200 ~4,-186 ~36,-178 30,-146")
    p.shade(dome, ["E09820 6 m 6", "FFF8C0 F w 8", GOLD, "985818 6 m 3"], (p.x + 32) / 64, LINE)
    p.line("0,-196 ~-20,-176 -16,-146|0,-196 ~20,-176 16,-146|0,-196 0,-146", "A86818 6 k 0")
    p.shape(star(0, -209, 12, 5), WHITE, LINE)
    _block(p, chance, 44, -112)
    p.box(-32, -146, 32, -112, STONE, LINE)
    p.box(-36, -148, 36, -145, SNOW, LINE)
    p.shape("-49,-111 -22,-122 ~0,-162 22,-122 49,-111", SNOW, LINE)
    p.disc(0, -127, 11, GOLD, LINE)
    suit(p.at(0, -127, 0.7), "s", LINE)
    for number, (x, top) in enumerate(((-164, -95), (164, -95), (-58, -112), (58, -112))):
        _block(p.at(x, 0), chance, 14, top)
        _spire(p.at(x, top), FLAGS[number])
    p.box(-82, -66, 82, -44, "281850 1 k 0", LINE)
    p.line("-81,-65 80,-65 80,-45 -81,-45 -81,-65", "FFD040 E m .")
    letter(p, "GRAND AURORA", 0, -55, 12, "FFF0A0 E w 8", 2, wide=1.15)
    p.shape(arch(0, -34, 17, 0), "FFFCE0 F w 8", LINE)
    p.shape("-26,-24 ~0,-54 26,-24 ~0,-34", RED, LINE)
    couple(p.at(0, 0, 0.72), LINE, "C01830 4 k 0")


def _terrace(p: Picture, chance: Random) -> None:
    crag = p.shape(
        rough("196,256 574,256 612,290 660,310 660,430 120,430 168,330 176,286 196,256", chance, 3)
    )
    p.fade(crag, ["303868 1 k 0", "141838 0 k 0"], 260, 360, "8098D8 9 c 8")
    for x, y in sorted(scatter(chance, 34, 170, 290, 640, 360), key=lambda point: point[1]):
        rock = p.at(x, y).shape(rough("-26,60 -16,12 0,0 14,10 28,60 -26,60", chance, 2)) & crag
        p.fade(rock, ["384078 1 k 0", "141838 0 k 0"], y, y + 50)
        p.fill(p.rim(rock, -2, -4) & (p.y < y + 26), "90A8E0 9 c 8")
    p.box(194, GROUND, 574, 288, "685880 8 kc 2", LINE)
    p.box(190, GROUND, 578, GROUND + 4, SNOW, LINE)
    p.shape("262,266 506,266 498,276 506,286 262,286 270,276", "B81830 4 k 0", GOLD)
    letter(p, "WORLD CHAMPIONSHIP", MIDDLE, 276, 11, WHITE, 2, wide=1.1)
    for x in (212, 238, 530, 556):
        p.shape(arch(x, 268, 7, 288), "FFC860 E w 8", LINE)


def _cable_car(p: Picture) -> None:
    p.line("-2,-52 ~10,-40 0,-20", "C0C8E0 7 w 8", 4, LINE)
    p.line("-13,-59 11,-46", "C0C8E0 7 w 8", 5, LINE)
    cabin = p.shape(
        "-26,-20 26,-20 ~33,-18 34,4 ~33,26 26,26 -26,26 ~-33,26 -34,4 ~-33,-18", "E03038 C m 8", LINE
    )
    p.fill(p.rim(cabin, 3, 4), "901830 4 mk 4")
    p.shape(rounded(-29, -25, 29, -18, 3), SNOW, LINE)
    for x in (-19, 0, 19):
        pane = p.box(x - 7, -13, x + 7, 4, "FFE890 E w 8", LINE)
        p.fill(pane & (p.disc(x, -5, 3.2) | p.oval(x, 4, 6, 6)), "483048 0 k 0")
    p.fill(cabin & (abs(p.y - 12) < 1.5), "FFFFFF F w 0")


def _slopes(p: Picture, chance: Random) -> None:
    for x, y in along("-4,290 ~80,290 180,336", 13) + along("590,300 644,286", 13):
        fir(p.at(x, y + chance.uniform(-8, 8), chance.uniform(0.7, 1.1)), PINE, "6880C0 9 c 5")
    p.fade(
        p.shape("0,312 ~120,306 ~330,392 ~540,340 640,350 640,421 0,421"),
        [SNOW, BLUE_SNOW],
        300,
        440,
        DARK_EDGE,
    )
    p.fade(
        p.shape("0,390 ~140,356 ~330,420 ~520,384 640,392 640,421 0,421"),
        [SNOW, BLUE_SNOW],
        370,
        450,
        "8098D8 9 k 0",
    )
    for x, y, size in ((26, 400, 2.6), (78, 412, 1.8), (612, 410, 2.4), (562, 404, 1.4)):
        fir(p.at(x, y, size), PINE, "B0C8F0 B c 8", ". . w 8")
    for number, (x, y) in enumerate(along("130,356 ~330,410 520,378", 48)):
        pennant(p.at(x, y), FLAGS[number % 4], LINE, LINE)


def paint(p: Picture) -> None:
    chance = Random(9)
    _aurora(p, chance)
    for x, y, size in ((200, 140, 1), (590, 104, 1.2), (60, 128, 1.15)):
        _peak(p.at(x, y, size), chance)
    p.wash((p.y - 230) / 70, "283070 1 k 0")
    for x, turn in ((262, -20), (300, -5), (474, 8), (512, 24)):
        light = p.at(x, 190, turn=turn)
        p.wash(light.shape("-2,0 -17,-240 17,-240 2,0") * (1 + light.y / 420), "FFFFE0 F w 8", 0.7)
    p.line("0,112 206,226", "D0D8F0 7 w 8", 1.6, DARK_EDGE)
    _terrace(p, chance)
    _palace(p.at(MIDDLE, GROUND), chance)
    _cable_car(p.at(92, 215))
    _slopes(p, chance)
