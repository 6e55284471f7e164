"""The S.S. Largesse under a full moon, as a steamship line's poster would have her."""

from random import Random

import numpy as np

from scripts.art.canvas import Point
from scripts.art.scenes.common import (
    along,
    bulbs,
    couple,
    pennant,
    ripples,
    rounded,
    sparkle,
    stars,
    suit,
    union,
)
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import DARK_EDGE
from scripts.art.scenes.picture import Picture

NIGHT, LINE = "081028 0 k 0", "101838 0 k 0"
IVORY, GOLD, RED, FOAM = "FFF4D8 F w 8", "F0C060 E c 8", "E04828 C m 4", "D8F0F0 F w 8"
MOON, HORIZON = (440, 128), 255
# The ship's lines all run to this point.
VANISHING = (760, HORIZON)


def _aft(x: float, y: float, size: float) -> Point:
    """Where a point level with the stem comes to, so far aft that things look this size."""
    return VANISHING[0] + (x - VANISHING[0]) * size, VANISHING[1] + (y - VANISHING[1]) * size


def _sky(p: Picture, chance: Random) -> None:
    p.box(0, 0, 640, HORIZON, "0C1C48 0 k 0")
    halos = ("102858 10 k 0", "163868 1 k 0", "1E4C7C 1 kkkc 1", "2C6890 19 kc 2", "5090A8 9 c 4")
    for radius, paint in zip((350, 270, 205, 160, 128), halos, strict=True):
        p.disc(*MOON, radius, paint)
    stars(p, chance, 70, 230)
    moon = p.shade(
        p.disc(*MOON, 106), ["FFFCE8 F w 8", "FFF0C0 F w 8", "F0D898 EF w 8"], p.around(470, 100, 150)
    )
    for x, y, radius in ((486, 70, 15), (516, 116, 10), (452, 46, 7), (506, 92, 4), (526, 150, 6)):
        p.fill(p.rim(p.disc(x, y, radius, "F0DCA8 EF . .") & moon, -2, -2), "D8C088 7 c 4")
    for x, y, size in ((580, 172, 1), (56, 190, 0.9), (110, 62, 0.6)):
        bank = p.at(x, y, size)
        for left, top, right in ((-34, -16, 26), (-70, -8, 50), (-44, 0, 84)):
            bar = bank.shape(rounded(left, top, right, top + 9, 4.5), "78A8C0 3 c 4")
            p.fill(p.rim(bar, 0, -1), IVORY)
    for x, y, size in ((46, 104, 9), (250, 34, 7), (596, 52, 9)):
        sparkle(p, x, y, size)
    p.fade(p.y >= HORIZON, ["206888 1 kc 2", "103860 1 k 0", "0C2048 10 k 0"], HORIZON, 330)
    ripples(p, chance, p.y > HORIZON, HORIZON, 130, "F8E8B0 E w 8", (560, 34))


def _funnel(p: Picture, which: str) -> None:
    funnel = p.shape("-34,40 -24,-104 ~6,-118 38,-96 34,60")
    p.shade(
        funnel, ["701818 4 mk 0", "D03820 4 m 0", "F87040 C m 0", "C03020 4 m 0"], (p.x + 32) / 68, ". . k 8"
    )
    band = p.y + 6 * np.cos(p.x / 24) - p.x / 8
    p.fill(funnel & (band < -72), IVORY)
    p.fill(funnel & (band < -79), NIGHT)
    suit(p.at(3, -46, 1.5), which, IVORY, DARK_EDGE)


def _decks(p: Picture) -> None:
    for size, which in ((0.44, "d"), (0.55, "h"), (0.69, "s")):
        _funnel(p.at(*_aft(136, 34, size), size), which)
    for top, fore, stern, beam in ((30, 0.75, 0.4, 62), (52, 0.785, 0.365, 76), (74, 0.82, 0.33, 88)):
        x, y = _aft(170, top, fore)
        side = [(x, y), _aft(170, top, stern), _aft(170, 130, stern), _aft(170, 130, fore)]
        p.shade(p.shape(side), [IVORY, "B8C8D8 7 w 8"], (p.x - 300) / 260, LINE)
        front = p.at(x, y)
        face = front.shape(f"0,0 ~{-beam / 2},-12 {-beam},8 {-beam},40 0,40")
        front.shade(face, ["7898B8 7 c 6", IVORY], 1 + front.x / beam, LINE)
        for a, b in along(f"-7,6 ~{-beam / 2},-3 {6 - beam},13", 9):
            front.box(a - 2.5, b, a + 2.5, b + 6, "204068 1 k 0")
        for size in 1 / np.arange(1 / fore + 0.02, 1 / stern - 0.04, 0.04 / fore):
            p.at(*_aft(170, top + 8, size), size).box(-3 * size, 0, 5 * size, 9, "E09820 6 k 0")


def _hull(p: Picture) -> None:
    p.line("214,110 220,18", GOLD, 2)
    pennant(p.at(220, 32, 0.8), RED, GOLD)
    bulbs(p, "168,84 ~204,66 219,32", 8, IVORY, size=1.2)
    bulbs(p, "500,116 ~550,180 582,196", 8, IVORY, size=1.2)
    couple(p.at(186, 100, 0.75), IVORY, RED)
    far = p.shape("168,88 ~124,100 96,128 ~160,180 172,290 198,298")
    p.shade(far, ["40789C 9 c 4", "183058 1 kc 4"], (p.x - 100) / 90, ". . w 8")
    near = p.shape("168,88 ~250,122 340,140 586,204 ~596,236 580,268 198,298 ~192,170")
    p.shade(near, ["040818 0 k 0", "0C1830 0 k 0", "284870 1 k 0"], (p.x - 190) / 420, "78A8C0 9 c 8")
    p.fill((near | far) & (p.y > 284 - abs(p.x - 197) / 17), "D03820 4 m 4")
    p.line("97,128 ~124,100 168,88 ~250,122 340,140 586,204", IVORY, 4)
    p.line("168,88 ~192,170 198,296", "A8D0E0 B w 8", 2)
    for y, fore, count in ((132, 0.68, 18), (176, 0.86, 24), (212, 0.86, 24)):
        for size in 1 / np.geomspace(1 / fore, 3.05, count):
            p.at(*_aft(180, y, size), size).disc(0, 0, 3.8, "FFD868 E w 8")
    letter(p.at(274, 152, turn=13), "S.S. LARGESSE", 0, 0, 13, GOLD, 2)
    anchor = p.at(207, 172, turn=4)
    anchor.line("0,-14 0,14|-6,-8 6,-8|-11,4 ~-9,14 0,14 ~9,14 11,4", "88B0C8 7 c 8", 3)


def _waves(p: Picture) -> None:
    for crest in (
        "198,300 ~170,250 ~110,262 30,296 ~120,284",
        "196,300 ~220,246 ~300,268 470,280 ~590,262 630,270 ~420,300",
    ):
        p.fill(p.rim(p.shape(crest, FOAM), 0, 7), "68B0C8 B c 5")
    for spray in ("188,282 ~166,250 ~116,260 70,280", "210,278 ~230,248 ~300,266 400,276"):
        for step, (x, y) in enumerate(along(spray, 13)):
            p.disc(x, y + 2, max(3, 8 - step / 2), FOAM)
            p.disc(x + step % 3 * 2, y - 11 + step / 2 - step % 2 * 4, 1.4, FOAM)
    curls = "194,294 ~166,264 ~126,274 96,282|202,294 ~228,262 ~290,276 350,280"
    p.line(curls, "68B0C8 3 c 0", 2)
    rows = (("287098 9 kc 0", 302), ("1C5480 1 k 0", 320), ("143C68 1 k 0", 342), ("0C2850 10 k 0", 366))
    for number, (paint, top) in enumerate(rows):
        span = 40 + number * 12
        depth = p.y - top - 10 * abs(np.sin((p.x / span + number / 2) * np.pi))
        p.fill(depth > 0, paint)
        p.fill((depth > 0) & (depth < 2.6), "90D0D8 B c 8")


def paint(p: Picture) -> None:
    _sky(p, Random(6))
    _decks(p)
    _hull(p)
    _waves(p)
    letter(p, "CROSS IN STYLE", 320, 394, 14, GOLD, 2, wide=1.5)
    p.fill(union(p.box(x, y, x + 140, y + 1) for x in (30, 470) for y in (389, 394, 399)), GOLD)
    frame = p.shape("8,24 16,24 16,16 24,16 24,8 616,8 616,16 624,16 624,24 632,24 632,412 8,412")
    p.fill(~frame, NIGHT)
    p.fill(p.grown(frame, 2) & ~frame, GOLD)
