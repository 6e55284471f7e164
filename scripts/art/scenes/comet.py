"""The Silver Comet, on a corner of a wet street at midnight."""

from random import Random

from scripts.art.scenes.common import (
    along,
    bulbs,
    neon,
    person,
    ring,
    rounded,
    scatter,
    sparkle,
    star,
    union,
    wheel,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import BLACK, DARK_EDGE, WHITE
from scripts.art.scenes.picture import Picture

PINK, ICE, LIME, AMBER = "FF38A8 D m .", "28D8F8 B c .", "58F078 A c .", "FFB030 E m ."
WALL, LINE, SILVER = "181838 0 k 0", "080818 0 k 0", "C8D8F0 7 w 8"
CURB = 272


def _street(p: Picture, chance: Random) -> None:
    p.fade(p.y < CURB, ["040410 0 k 0", "081030 0 k 0", "103858 1 k 0", "206878 13 k 0"], 0, 250)
    # The rest of the strip runs away to the left.
    for left, right, top in (
        (0, 20, 196),
        (16, 44, 160),
        (44, 70, 180),
        (66, 104, 122),
        (100, 160, 150),
        (590, 640, 110),
    ):
        p.box(left, top, right, CURB, "0C142C 0 k 0", "204868 1 c 4")
        panes = [(x, y) for x in range(left + 4, right - 4, 7) for y in range(top + 6, CURB - 20, 9)]
        p.fill(union(p.box(x, y, x + 3, y + 3) for x, y in panes if chance.random() < 0.4), "5890B0 3 c 8")
    p.shape(rounded(72, 140, 98, 232, 5), LINE, "58F078 A c 8")
    neon(
        p,
        union(letter(p, sign, 85, 153 + step * 16.5, 11, weight=1.6) for step, sign in enumerate("MOTEL")),
        LIME,
        reach=3,
    )
    glass = p.at(32, 214, turn=-10)
    neon(p, glass.line("-15,-16 15,-16 0,2 -15,-16|0,2 0,20|-8,20 8,20|2,-8 12,-26"), PINK, reach=3)
    p.fade(p.y >= CURB, ["101830 0 k 0", "080818 0 k 0"], CURB, 420)


def _comet(p: Picture) -> None:
    p.glow(540, 62, 120, 100, "3878D8 1 . .", 0.9)
    for x in (526, 554):
        p.line(f"{x},80 {x},{CURB}", "586890 8 c 8", 3)
    p.line([(526 + step % 2 * 28, 90 + step * 14) for step in range(14)], "384868 8 c 8")
    p.shape("530,28 ~300,-22 118,84 ~320,26 524,96", "101028 0 k 0")
    tails = (
        ("524,30 ~330,-16 150,58", PINK),
        ("512,44 ~300,-2 112,92", ICE),
        ("508,58 ~340,16 196,66", AMBER),
        ("512,72 ~370,32 250,62", ICE),
        ("520,88 ~420,52 330,62", PINK),
    )
    for tail, paint in tails:
        neon(p, p.line(tail, width=2), paint)
        x, y = along(tail, 20)[-1]
        sparkle(p, x - 10, y + 4, 7)
    p.shape(star(540, 60, 56, 29), "182050 1 k 0")
    neon(p, p.line([*star(540, 60, 56, 29), (540, 4)], width=2), ICE)
    points = star(540, 60, 42, 20)
    for number, point in enumerate(points):
        p.shape([(540, 60), point, points[number - 1]], "8898C8 7 c 4" if number % 2 else WHITE)


def _casino(p: Picture) -> None:
    p.shape("150,272 150,112 ~150,88 190,88 470,88 ~504,88 504,112 504,272", WALL, "405080 1 c 8")
    p.fade(p.box(152, 96, 502, 190), [WALL, "381860 1 k 0"], 96, 190)
    for edge in ("158,184 158,114 ~158,96 190,96 210,96", "496,184 496,114 ~496,96 470,96 444,96"):
        neon(p, p.line(edge), ICE, reach=3)
    neon(p, letter(p, "THE SILVER", 330, 103, 18, weight=2, slant=0.25, wide=1.25), ICE)
    name = letter(p, "COMET", 328, 148, 46, weight=8, slant=0.25, wide=1.5)
    neon(p, p.grown(name, 2), PINK, "FF38A8 D m 0", 5)
    p.fade(name, [WHITE, "88B8F0 B w 8"], 124, 148)
    p.fade(name & (p.y > 148), ["484898 9 c 6", "FFD0F0 F w 8"], 148, 170)
    p.fade(p.box(156, 204, 500, CURB), ["FFF0B0 E w 8", "E88848 C m 6"], 204, CURB)
    for x in range(164, 490, 19):
        p.box(x, 246, x + 12, 266, "883058 4 k 0")
        p.box(x + 2, 249, x + 10, 254, "FFF8D0 F c 8")
    for x in (210, 446):
        p.box(x - 36, 204, x + 36, CURB, WALL, DARK_EDGE)
        planet = p.at(x, 238, turn=-20 if x < 320 else 20)
        globe = planet.disc(0, 0, 14)
        neon(p, globe & ~planet.disc(0, 0, 12), AMBER if x < 320 else LIME, reach=3)
        orbit = planet.flattened(0.25).line([*ring(0, 0, 28, 32), (0, -28)])
        neon(p, orbit & ~(globe & (planet.y < 0)), ICE, reach=3)
    p.box(288, 212, 368, CURB, "FFF8E0 F w 8", LINE)
    p.line("308,212 308,272|328,212 328,272|348,212 348,272|288,226 368,226", "C08838 6 k 0", 2)
    canopy = p.shape("116,176 ~328,196 548,176 530,200 ~328,226 134,200", "B81870 5 m 0", ". . k 8")
    p.fill(p.rim(canopy, 0, -3) | p.rim(canopy, 0, 3), SILVER)
    bulbs(p, "130,184 ~328,204 534,184", 10, WHITE, "FFD850 E w 8", size=2)
    bulbs(p, "140,193 ~328,217 524,193", 10, "FFD850 E w 8", WHITE, size=2)
    p.box(0, CURB, 640, CURB + 4, "485070 8 c 4")
    person(p.at(276, CURB + 2, 1.3), "B01838 4 k 0", "E8B088 C w 8", edge=LINE)
    person(p.at(338, CURB + 2, 1.25), LINE, gown=True)


def _passer_by(p: Picture) -> None:
    person(p, LINE, gown=True, edge="5890B0 9 c 8")
    p.line("3,-16 3,-34", SILVER)
    p.shape("-12,-31 ~3,-48 18,-31 ~13,-34 8,-31 ~3,-34 -2,-31 ~-7,-34", "F03858 C m 8", DARK_EDGE)


def _car(p: Picture, paint: str, shine: str, taxi: bool = False) -> None:
    p.wash(p.shape("80,-17 190,-30 190,8 80,-11") * (1 - (p.x - 80) / 110), "FFF8C0 E . .", 0.8)
    if taxi:
        p.box(-16, -49, 2, -42, WHITE, LINE)
        outline = "-78,-4 -78,-24 -50,-26 -38,-42 18,-42 34,-26 76,-24 80,-4"
        glass = "-43,-26 -34,-38 15,-38 27,-26"
    else:
        outline = "-78,-4 -80,-27 -70,-24 -36,-36 8,-37 36,-23 80,-15 82,-4"
        glass = "-52,-25 -32,-33 6,-34 25,-23"
    body = p.shape(outline, paint, LINE)
    p.fill(p.rim(body, 0, -2), shine)
    p.fill(p.shape(glass, "102848 1 k 0") & (abs(p.x + p.y + 44) < 4), "58C8F0 B c 8")
    p.line("-10,-35 -10,-24", paint, 3)
    band = body & (abs(p.y + 16) < 3)
    p.fill(band & ((p.x // 4 + (p.y > -16)) % 2 == 0) if taxi else band & (p.y > -15), LINE)
    p.box(76, -18, 82, -12, WHITE)
    p.box(-81, -21, -76, -14, "FF3030 C m 8")
    for x in (-48, 48):
        p.fill(p.disc(x, -4, 14) & body, BLACK)
        wheel(p, x, -3, 11, DARK_EDGE)


def paint(p: Picture) -> None:
    chance = Random(4)
    _street(p, chance)
    _comet(p)
    _casino(p)
    p.disc(604, 176, 26, LINE)
    neon(p, letter(p, "21", 604, 176, 22, weight=2) | p.line([*ring(604, 176, 26, 32), (604, 150)]), AMBER)
    _passer_by(p.at(132, CURB + 2, 1.2))
    p.mirror(~p.nothing(), CURB + 4, 1.25)
    for x, y, paint, shine, flip in (
        (92, 300, "F0B820 E c 8", "FFF0A0 F w 8", False),
        (536, 298, "E02040 4 m 8", "FFA0C0 D w 8", True),
    ):
        p.oval(x, y + 8, 88, 7, LINE)
        bare = p.pixels.copy()
        _car(p.at(x, y, flip=flip), paint, shine, not flip)
        p.mirror(p.pixels != bare, y + 8)
    for x, y in scatter(chance, 14, 0, 320, 640, 416):
        p.fill(p.oval(x, y, 11, 3) & ~p.oval(x, y, 9, 2), "6888B8 9 c .")
    rain = "|".join(f"{x},{y} {x - 3},{y + 10}" for x, y in scatter(chance, 170, 0, 0, 640, 420))
    p.wash(p.line(rain), "A0C8F0 9 . .", 0.4)
