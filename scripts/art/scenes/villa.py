"""Villa Naranja on its cliff, from a terrace across the bay in the afternoon."""

from random import Random

from scripts.art.scenes.common import (
    arch,
    bird,
    cloud,
    couple,
    foliage,
    railing,
    ripples,
    rough,
    sailboat,
    scatter,
    union,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

LINE = "584058 0 k 0"
WALL, SHADE, TILE = "FFFCF0 F w 8", "B8B8E0 7 c 6", "E06830 C m 3"
SHUTTER, DOORWAY = "2070C0 9 k 0", "403858 1 k 0"
LEAVES = ("184828 20 k 0", "307830 2 k 0", "78B038 A c 5")
BLOSSOM = ("901860 5 mk 2", "E03890 D m 4", "FF88C0 DF w 8")
HORIZON = 168


def _bay(p: Picture, chance: Random) -> None:
    p.fade(p.y < HORIZON, ["3880D8 9B c 8", "88C0E8 B c 8", "FFE8B8 EF w 8"], 0, HORIZON)
    for x, y, size in ((270, 66, 0.8), (606, 40, 0.75)):
        cloud(p.at(x, y, size).flattened(0.8), "FFF8E8 F w 8", "E8C8C0 7F cw 7", DARK_EDGE)
    p.shape("90,169 ~150,150 ~190,120 ~230,146 320,169", "98A0D0 97 cm 6")
    p.shape("0,126 ~60,120 ~110,152 190,170 0,174", "6888A8 3 mk 0")
    p.fade(p.y >= HORIZON, ["1848A8 1 kc 4", "1068C8 19 kc 4", "18A0D0 3 c 7"], HORIZON, 330)
    for x, y in scatter(chance, 22, 10, 152, 110, 166):
        p.box(x, y, x + 5, y + 3, WALL)
        p.box(x, y - 1, x + 5, y, "E06830 C . .")
    p.glow(330, 310, 170, 70, "58E8D0 B . .", 1.2)
    ripples(p, chance, p.y > HORIZON, HORIZON + 2, 130, "78C8F0 B c 8")
    ripples(p, chance, p.y > HORIZON, HORIZON + 2, 50, "FFF8D8 F w 8", (150, 26))
    sailboat(p.at(236, 196, 0.65), WALL, WALL, DARK_EDGE)
    sailboat(p.at(176, 252, 1.5), "884020 6 k 0", "FF9020 E m 8", DARK_EDGE)


def _cliff(p: Picture, chance: Random) -> None:
    outline = "660,176 304,176 298,200 316,226 310,256 290,282 276,312 380,322 520,340 660,350 660,176"
    rock = p.shape(rough(outline, chance, 3))
    p.fill(p.moved(rock, -5, 3) & (p.y > 296), WHITE)
    p.fade(rock, ["E0B070 6 m 0", "B88058 6 m 0"], 180, 330, LINE)
    for x, y in sorted(scatter(chance, 64, 296, 170, 650, 320), key=lambda point: point[1]):
        crag = p.at(x, y, chance.uniform(0.7, 1.4))
        face = crag.shape(rough("-12,4 2,-4 13,4 10,44 -14,34 -12,4", chance, 2)) & rock
        p.fill(face, chance.choice(("E8B878 E6 m 2", "D09860 6 m 0")))
        p.fill(p.rim(face, 5, 0), "885860 60 k 0")
        p.fill(p.rim(face, -1, -2), "FFE8B0 E w 8")
    for x, y in ((482, 262), (612, 240), (556, 306)):
        for across, down, size in ((-14, 3, 0.7), (0, 0, 1), (13, 6, 0.6)):
            foliage(p.at(x + across, y + down, size), chance, 11, 8, LEAVES, leaf=5)
    p.shape("306,313 ~308,284 ~324,274 ~340,292 342,317", "283058 1 k 0")
    for flight in (p.at(430, 190), p.at(378, 228, flip=True), p.at(430, 266)):
        steps = " ".join(f"{-7 * step},{5 * step} {-7 * step - 7},{5 * step}" for step in range(8))
        flight.shape(f"6,0 {steps} -56,45 -44,45 6,9", WALL, LINE)
    p.box(346, 308, 388, 313, "A87040 6 w 8", LINE)


def _wing(p: Picture, left: float, top: float, right: float, side: float) -> None:
    p.box(left, top, right + side, 172, SHADE, LINE)
    p.box(left, top, right, 172, WALL)
    p.box(left, top, right, top + 5, SHADE)
    rise = min(18, (right - left) / 2)
    eaves = left - 6, right + side + 6
    roof = p.shape(
        [(eaves[0], top), (left + 20, top - rise), (right + side - 20, top - rise), (eaves[1], top)],
        TILE,
        LINE,
    )
    p.fill(roof & (p.x % 5 < 1), "A84020 4 k 0")


def _window(p: Picture) -> None:
    p.box(-9, 0, 9, 17, SHUTTER)
    p.box(-4, 0, 4, 17, "283048 0 c 6")
    p.box(-10, 17, 10, 19, SHADE)


def _villa(p: Picture, chance: Random) -> None:
    for x, tall in ((584, 56), (604, 68), (626, 48), (378, 50)):
        cypress = p.at(x, 172).shape(
            f"-5,0 ~-16,{-tall * 0.7} 0,{-tall * 2} ~16,{-tall * 0.7} 5,0", LEAVES[0]
        )
        p.fill(p.rim(cypress, -3, 0), "487838 2 kc 2")
    _wing(p, 500, 48, 540, 14)
    for x in (511, 529):
        p.shape(arch(x, 58, 5.5, 80), DOORWAY)
    _wing(p, 396, 84, 506, 12)
    for x in (414, 451, 488):
        _window(p.at(x, 93))
    _wing(p, 512, 122, 566, 12)
    _window(p.at(540, 136))
    p.box(344, 122, 506, 172, WALL, LINE)
    railing(p, 344, 505, 112, 122, 4, LINE)
    letter(p, "VILLA NARANJA", 425, 131, 10, "D05810 4 k 0", 1.8, wide=1.25)
    for x in range(363, 500, 31):
        p.shape(arch(x, 141, 11, 172), SHADE)
        p.shape(arch(x + 1, 144, 9, 172), DOORWAY)
    couple(p.at(426, 170, 0.72), WALL, "FF9020 C m 8", "E8A878 C w 8")
    p.box(298, 174, 641, 190, WALL, LINE)
    p.box(298, 186, 641, 190, SHADE)
    p.box(298, 170, 641, 174, SHADE, LINE)
    for x, y, across, down in ((508, 122, 9, 14), (340, 122, 9, 8), (470, 186, 20, 8), (560, 186, 14, 11)):
        for step in (2, 1, 0):
            trail = p.at(x + step * chance.uniform(-5, 5), y + step * down * 0.8, 1 - step * 0.3)
            foliage(trail, chance, across, down, BLOSSOM, leaf=4)
    for x, y in ((318, 142), (596, 152)):
        p.line(f"{x},{y} {x},174", "583820 0 k 0", 3)
        foliage(p.at(x, y), chance, 16, 13, LEAVES, leaf=5)
        for a, b in ((-10, -5), (0, -10), (10, -4), (-4, 2), (6, 7), (-11, 7), (14, 4)):
            p.disc(x + a, y + b, 2.4, "FF9818 E m 8")


def _orange(p: Picture) -> None:
    fruit = p.disc(0, 0, 11)
    p.shade(fruit, ["FFD860 E w 8", "FF9010 CE m 8", "D05008 C m 8"], p.around(-4, -4, 17), "582808 0 k 0")


def _bough(p: Picture, chance: Random) -> None:
    p.line("-6,150 ~20,70 90,40 ~140,20 200,14|30,80 ~30,30 60,-4|90,40 ~120,50 140,66", "503020 0 k 0", 6)
    tufts = (
        (4, 10),
        (40, 14),
        (84, 8),
        (128, 8),
        (170, 10),
        (10, 50),
        (56, 46),
        (104, 44),
        (6, 94),
        (44, 82),
    )
    p.fill(union(p.disc(x, y, 22) for x, y in tufts), LEAVES[0])
    for paint in ("205828 2 k 0", "408830 2 k 0", "80B838 A c 4"):
        for x, y in (*tufts, (140, 56), (204, 14), (4, 126)):
            for _ in range(3):
                leaf = p.at(
                    x + chance.uniform(-14, 14), y + chance.uniform(-14, 10), turn=chance.uniform(-30, 170)
                )
                leaf.shape("0,0 ~12,-11 28,0 ~12,11", paint, "103018 0 k 0")
                leaf.line("0,0 22,0", "184828 20 kc 8")
    for x, y in ((28, 40), (74, 74), (96, 28), (142, 80), (160, 34), (30, 112), (52, 6)):
        _orange(p.at(x, y))


def _terrace(p: Picture, chance: Random) -> None:
    for x in range(14, 640, 34):
        post = p.at(x, 356).shape("-7,0 7,0 ~2,10 ~15,34 4,44 8,50 -8,50 -4,44 ~-15,34 ~-2,10", WALL, LINE)
        p.fill(p.rim(post, 4, 0), SHADE)
    p.box(-1, 344, 641, 356, WALL, LINE)
    p.box(0, 353, 640, 356, SHADE)
    p.fill(p.box(-1, 406, 641, 420, TILE, LINE) & ((p.x + (p.y - 406) * (320 - p.x) / 150) % 40 < 1.5), LINE)
    for x, y in ((86, 328), (104, 326), (122, 328), (95, 313), (114, 312)):
        _orange(p.at(x, y, 0.9))
    p.fill(
        p.shape("70,330 138,330 ~130,346 104,345 ~78,346", "2070C0 9 c 8", LINE) & (abs(p.y - 335) < 1.3),
        "FFFFFF F k 0",
    )
    for x, y in ((620, 346), (586, 352), (630, 384)):
        foliage(p.at(x, y), chance, 24, 16, BLOSSOM, DARK_EDGE, 6)


def paint(p: Picture) -> None:
    chance = Random(7)
    _bay(p, chance)
    _cliff(p, chance)
    _villa(p, chance)
    for x, y in ((330, 40), (352, 52)):
        bird(p.at(x, y, 0.8), "FFFFFF F k 0")
    _bough(p, chance)
    _terrace(p, chance)
