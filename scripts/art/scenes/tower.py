"""The arcade's casino tower: from across the desert at nightfall, and from its roof at dawn."""

from random import Random

from scripts.art.scenes.common import bulbs, card, neon, person, scatter, sparkle, stars, suit, union
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import BLACK, WHITE
from scripts.art.scenes.picture import HEIGHT, WIDTH, Picture

PINK, ICE, LIME, AMBER = "FF38A8 D m 8", "28D8F8 B c 8", "58F078 A c 8", "FFB030 E m 8"
_WALL, _LAMP = "140C30 0 k 0", "FFE080 E w 8"
_HORIZON = 290


def _sun(p: Picture, x: float, y: float, radius: float, horizon: float) -> None:
    """The sun of the decade's posters, cut by bands that widen towards the horizon."""
    p.glow(x, y, radius * 1.7, radius * 1.5, "F03890 5 . .", 0.7)
    disc = p.disc(x, y, radius) & (p.y < horizon)
    for band in range(6):
        top = horizon - 80 + band * 14
        disc &= ~p.box(0, top, WIDTH, top + 2 + band)
    p.fade(disc, ["FFF060 E w 6", "FF9040 C mw 4", "F02890 D m 2"], y - radius, horizon)


def _skyline(p: Picture, chance: Random, horizon: float, tallest: int, wall: str) -> None:
    left = -6
    while left < WIDTH:
        right, top = left + chance.randrange(16, 34), horizon - chance.randrange(8, tallest)
        p.box(left, top, right, horizon, wall, "482878 1 c 4")
        panes = [(x, y) for x in range(left + 3, right - 3, 5) for y in range(int(top) + 4, int(horizon), 7)]
        p.dots([pane for pane in panes if chance.random() < 0.35] or panes[:1], _LAMP)
        left = right + chance.randrange(0, 9)


def _tower(p: Picture, chance: Random) -> None:
    """It is measured from the middle of its foot, and has one tier for each floor of a run."""
    for floor, paint in enumerate((ICE, PINK, LIME, AMBER, ICE)):
        half, foot = 72 - 11 * floor, -48 * floor
        p.box(-half, foot - 48, half, foot, _WALL, "080418 0 k 0")
        p.box(half - 12, foot - 48, half, foot, "28185C 1 k 0")
        panes = [(x, y) for x in range(8 - half, half - 10, 11) for y in (foot - 36, foot - 20)]
        p.fill(union(p.box(x, y, x + 6, y + 9) for x, y in panes), "382870 1 ck 2")
        p.fill(union(p.box(x, y, x + 6, y + 9) for x, y in panes if chance.random() < 0.6), _LAMP)
        neon(
            p, p.line(f"{-half},{foot} {-half},{foot - 47} {half},{foot - 47} {half},{foot}"), paint, reach=3
        )
    p.box(-20, -24, 20, 0, "FFF8E0 F w 8", _WALL)
    p.line("0,-24 0,0|-10,-24 -10,0|10,-24 10,0", "C08838 6 k 0")
    p.shape("-36,-36 36,-36 30,-23 -30,-23", "B81870 5 m 0", BLACK)
    bulbs(p, "-29,-30 30,-30", 7, WHITE, _LAMP)
    p.line("0,-240 0,-256", WHITE, 3)
    spade = suit(p.at(0, -272, 1.9), "s")
    neon(p, p.grown(spade, 1), PINK, PINK)
    p.fill(spade, WHITE)


def _name(p: Picture) -> None:
    neon(p, letter(p, "NEON", 196, 42, 42, weight=4, slant=0.25, wide=1.7), "28D8F8 B c .")
    name = letter(p, "TOWER", 206, 112, 56, weight=11, slant=0.25, wide=1.4)
    neon(p, p.grown(name, 2), "FF38A8 D m .", "FF38A8 D m 0", 5)
    p.fade(name, [WHITE, "88B8F0 B w 8"], 80, 112)
    p.fade(name & (p.y > 112), ["484898 9 c 6", "FFD0F0 F w 8"], 112, 142)
    sparkle(p, 378, 82, 13)


def paint(p: Picture) -> None:
    chance = Random(1988)
    sky = ["040410 0 k 0", "100830 0 k 0", "381060 1 k 0", "901878 5 mkkk 1"]
    p.fade(p.y < _HORIZON, sky, 0, _HORIZON)
    stars(p, chance, 130, 220)
    for reach in (400, 640):
        p.wash(p.shape(f"520,200 {reach - 36},0 {reach + 26},0"), "88B8F0 9 . .", 0.25)
    _sun(p, 520, 226, 116, _HORIZON)
    _skyline(p, chance, _HORIZON, 44, "0C0820 0 k 0")
    p.fade(p.y >= _HORIZON, ["300C50 0 k 0", "080418 0 k 0"], _HORIZON, HEIGHT)
    rows = (f"0,{y} {WIDTH},{y}" for y in (_HORIZON + step * step * 2.4 for step in range(8)))
    rays = (f"{520 + step * 22},{_HORIZON} {520 + step * 110},{HEIGHT}" for step in range(-24, 7))
    p.line("|".join((*rows, *rays)), "D028A0 5 m 8")
    _tower(p.at(520, _HORIZON + 22), chance)
    _name(p)


def paint_roof(p: Picture) -> None:
    chance, horizon = Random(21), 250
    sky = ["101048 1 k 0", "582888 5 k 0", "E04888 D mk 1", "FFB060 E m 2"]
    p.fade(p.y < horizon, sky, 0, horizon)
    stars(p, chance, 15, 80)
    _sun(p, 320, 214, 104, horizon)
    p.fill(p.y >= horizon, "20103C 0 k 0")
    _skyline(p, chance, horizon + 6, 24, "301858 1 k 0")
    _skyline(p, chance, horizon + 40, 40, "180C34 0 k 0")
    p.shape(f"170,280 470,280 {WIDTH},380 {WIDTH},{HEIGHT} 0,{HEIGHT} 0,380", _WALL)
    neon(p, p.line(f"0,380 170,280 470,280 {WIDTH},380"), ICE)
    person(p.at(320, 284, 3.4), BLACK, edge="FFE080 E w 8")
    p.line("308,212 292,196 286,176|332,212 348,196 354,176", BLACK, 7)
    for number, (x, y) in enumerate(((70, 150), (140, 216), (505, 206), (575, 140), (40, 250), (604, 246))):
        card(p.at(x, y, 0.8, chance.uniform(-35, 35)), ("As", "Kh", "Jd", "Ac", "Jh", "Ks")[number])
    for number, (x, y) in enumerate(scatter(chance, 70, 0, 80, WIDTH, 270)):
        p.at(x, y, turn=chance.uniform(0, 90)).box(-3, -1.5, 3, 1.5, (PINK, ICE, LIME, AMBER)[number % 4])
