"""The back bar of the Glass Eye."""

from scripts.art.easel import Easel
from scripts.art.walls.parts import BRASS, RIM, bands, scatter

LEDGE = "A07C54 7 F F", "5C4028 8 D0 F0"
_BONE, _TIMBER = "F0E8D0 F F F", "A87038 6 D F"
_GLASS = ("388848 2 B F", "C88020 E D F0", "88B8D0 B F F", "902028 C D F0")


def draw(e: Easel) -> None:
    for row, y in enumerate(range(0, 84, 12)):
        e.box(0, y, 640, y + 12, ("583820 60 0 0", "4C301C 60 0 0", "644028 60 0 0")[row % 3])
        e.line([(0, y), (640, y)], "281408 0 0D| 0F:")
        for x in range(row * 53 % 110, 640, 110):
            e.line([(x, y), (x, y + 11)], "281408 0 D F")
    for x, y in scatter(1, 60, 0, 0, 640, 84):
        e.line([(x, y), (x + 14, y)], "3C2414 . . .")
    _window(e.at(320))
    _skull(e.at(214, 20))
    _poster(e.at(24, 12))
    _shelves(e.at(404))
    _doors(e.at(596))


def _window(e: Easel) -> None:
    e.box(-68, -2, 68, 84, _TIMBER, "#")
    view = e.box(-63, -2, 63, 84, "#", "#")
    bands(e.at(-320), 0, 84, ("58A8E0 9 B F", "88C8E8 9B B F", "C8E0D8 B BF F", "F8E0A8 BF F F"), view)
    e.shape(
        "-63,66 -60,40 -44,38 -41,52 -30,64 34,64 40,48 58,47 63,60 63,84 -63,84", "C86838 C D F0", on=view
    )
    e.box(-63, 66, 63, 84, "E8C078 E DF F0,")
    e.line("52,70 52,30", "388848 2 0 0", 4)
    e.line("45,40 45,50 52,52 59,46 59,36", "388848 2 0 0", 3)


def _skull(e: Easel) -> None:
    for side in e.sides():
        side.shape("6,0 (22,4 30,0) 33,-14 (36,6 22,10) 7,7", "D8C8A0 7 B F", "#")
    e.shade(e.whole("0,-2 9,-1 12,12 7,20 5,35 0,37", _BONE, "#"), "C0B090 7 F F")
    for side in e.sides():
        side.oval(6, 12, 3, 3.4, "#")
        side.oval(2, 30, 1, 2.6, "#")


def _poster(e: Easel) -> None:
    e.shape("-16,0 17,1 16,46 11,54 -15,52", "E8D098 EF F F", "#")
    e.box(-12, 4, 13, 8, "u")
    e.oval(0, 26, 6, 8, "C09868 6 D F0", "u")
    e.whole("0,12 5,12 6,18 12,19 12,21 0,21", "u")
    e.whole("0,27 7,27 0,37", "u")
    for y in (41, 46):
        e.line([(-10, y), (10, y)], "u")


def _shelves(e: Easel) -> None:
    for y, count in ((36, 5), (78, 11)):
        e.box(-6, y, 146, y + 4, _TIMBER, "#")
        for n in range(count):
            bottle, tall = e.at(4 + n * 13, y - 1), 20 + n * 5 % 9
            bottle.whole(
                f"0,{-tall} 1.6,{-tall} 1.6,{7 - tall} 4.6,{11 - tall} 4.6,0 0,0", _GLASS[(n + y) % 4], "#"
            )
            bottle.box(-3, -9, 3, -3, "F0E8D0 F 0 0")
    eye = e.at(108, 18)
    for ink, width in (("883038 4 0 0", 5), ("FF7070 C D F", 2)):
        eye.line("-32,0 (0,-25) 32,0 (0,25) -32,0", ink, width)
    eye.oval(0, 0, 9, 9, "50D8D0 B B F")
    eye.oval(0, 0, 4, 4.4, "#")
    eye.dots("-3,-3", "w", 1.6)


def _doors(e: Easel) -> None:
    e.box(-38, 4, 38, 84, _TIMBER, RIM)
    e.box(-33, 9, 33, 84, "F8E0A8 E B 0", "#")
    for side in e.sides():
        door = side.shape("1,26 (16,24 18,38) 32,38 32,78 1,74", "985828 6 D F", "#")
        for y in range(43, 72, 5):
            side.line([(6, y), (27, y)], "u", 1.6, on=door)
    e.line("-4,2 (-8,14 8,14) 4,2", BRASS, 2.4, "#")
