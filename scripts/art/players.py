"""The faces of the seven-seat table's regulars and of the users, each on a tile of its own colour."""

from typing import NamedTuple

from scripts.art.canvas import Canvas, Point, box, curve, grown, oval, sprites
from scripts.art.maps import Map, recolored
from winjack.ui.graphics.art import FACE_SIZE, FaceMood
from winjack.ui.graphics.modes import VideoMode

WIDTH, HEIGHT = FACE_SIZE
X = WIDTH / 2
Shapes = list[tuple[list[Point], str]]


def _both(half: list[Point]) -> list[Point]:
    return [(X + x, y) for x, y in half] + [(X - x, y) for x, y in reversed(half)]


def _ovals(ink: str, *places: tuple[float, float, float, float]) -> Shapes:
    return [(oval(X + x, y, across, down), ink) for x, y, across, down in places]


_FRINGE = _both([(0, 6), (7, 7), (10, 12), (10, 16), (7, 12.5), (0, 11.5)])
_BEARD = _both([(0, 23), (5, 23), (9, 19), (9, 26), (5, 32), (0, 33)])
_MOUSTACHE = _both([(0, 22), (4, 21.5), (8, 25.5), (6, 26), (3, 24), (0, 24)])


# What would be white on white there, in four colours and in two.
_COARSE = ({"U": "r", "y": "r"}, {"U": "#", "y": "R"})


class Look(NamedTuple):
    inks: str  # of the hair, the brows, the clothes, the tile and the skin
    eyes: str
    behind: Shapes
    before: Shapes


LOOKS = {
    "cowboy": Look("kKrasd", "eyes", _ovals("h", (0, 17, 10.5, 7)), [
        (_MOUSTACHE, "h"),
        (_both([(0, 2.5), (3, 1), (7, 2), (8, 10), (0, 10)]), "U"),
        (box(X - 8, 7.5, X + 8, 10), "K"),
        (_both([*curve((0, 10), (12, 10), (15, 6)), *curve((15, 8), (14, 13), (0, 13))]), "U"),
    ]),
    "granny": Look("iIvfsd", "glasses", _ovals("h", (0, 5, 5.5, 4), (-9, 16, 3.5, 6), (9, 16, 3.5, 6)), [
        (_FRINGE, "h"), *_ovals("w", (-5, 32, 1.3, 1.3), (0, 33, 1.3, 1.3), (5, 32, 1.3, 1.3)),
    ]),
    "professor": Look("IKtbcC", "glasses", _ovals("i", (-10, 14, 3.5, 4.5), (10, 14, 3.5, 4.5)), [
        (_both([(0, 29), (3, 28), (2, 33), (0, 34)]), "i"),
    ]),
    "duchess": Look("K#bRsd", "lashes", _ovals("h", (0, 18, 13, 12)), [
        (_FRINGE, "h"),
        (_both([(0, 1), (2, 5), (5, 3), (6, 6), (8, 5), (7, 9), (0, 8)]), "y"),
        *_ovals("y", (-10, 25, 1.4, 2), (10, 25, 1.4, 2)),
    ]),
    "gambler": Look("K#fodn", "eyes", _ovals("h", (0, 16, 10, 6)), [
        (_both([(0, 3.5), (3, 2), (8, 3.5), (9, 11), (0, 11)]), "I"),
        (box(X - 9, 8, X + 9, 11), "r"),
        ([(X - 14, 12), (X + 14, 9.5), (X + 13, 12), (X - 12, 14)], "I"),
    ]),
    "skipper": Look("iIBMsd", "eyes", [(_BEARD, "h")], [
        (_BEARD, "h"),
        (_both([(0, 2), (10, 3), (12, 6), (9, 9), (0, 9)]), "w"),
        (_both([(0, 9), (9, 9), (10, 12), (0, 13.5)]), "B"),
        *_ovals("y", (0, 6.5, 2, 1.6)),
    ]),
    "rocker": Look("M#yvcC", "shades", _ovals("h", (0, 13, 14, 12)), [
        (_both([(0, 9), (9, 10), (10, 13), (0, 12)]), "a"),
        *_ovals("y", (-10, 26, 1.6, 2.4), (10, 26, 1.6, 2.4)),
    ]),
}  # fmt: skip

_SHORT_HAIR = _ovals("h", (0, 13, 10.5, 8.5))
# The users choose among these.
LOOKS |= {
    "cap": Look("kKbfsd", "eyes", _ovals("h", (0, 15, 10.5, 6)), [
        (_both([*curve((0, 2), (9, 2), (10, 11)), (0, 11)]), "r"),
        ([(X - 10, 10), (X + 15, 9.5), (X + 14, 12.5), (X - 10, 12.5)], "R"),
        *_ovals("w", (0, 6.5, 2, 1.8)),
    ]),
    "bob": Look("##Masd", "lashes", [(_both([*curve((0, 3), (13, 3), (13, 16)), (13, 26), (0, 26)]), "h")], [
        (_both([(0, 5), (8, 7), (10, 12.5), (0, 12.5)]), "h"),
        *_ovals("r", (8, 8, 2.6, 2)),
    ]),
    "afro": Look("u#rycC", "eyes", _ovals("h", (0, 12, 14, 11)), [
        (_both([(0, 4), (8, 6), (10, 12), (0, 10)]), "h"),
    ]),
    "ponytail": Look("jJfbsd", "lashes", [*_ovals("h", (12, 14, 3.6, 10), (0, 13, 10.5, 9))], [
        (_FRINGE, "h"), *_ovals("M", (9, 6, 2.6, 2.4)),
    ]),
    "quiff": Look("u#wrsd", "shades", _SHORT_HAIR, [
        ([(X - 10, 13), (X - 9, 5), (X - 2, 1), (X + 11, 1.5), (X + 8, 6), (X + 10, 13), (X, 10)], "h"),
    ]),
    "braids": Look("u#yNcC", "lashes", [
        *_ovals("h", *((x, y, 2.6, 3) for x in (-11.5, 11.5) for y in (28, 23, 18)), (0, 13, 11, 9)),
    ], [(_FRINGE, "h"), *_ovals("r", (-11.5, 31.5, 2, 1.6), (11.5, 31.5, 2, 1.6))]),
    "turban": Look("u#wQnC", "eyes", [], [
        (_both([(0, 28), (5, 27), (9, 20), (9, 27), (5, 32), (0, 33)]), "h"),
        (_both([*curve((0, 1), (13, 1), (11, 17)), (7, 12.5), (0, 9)]), "O"),
    ]),
    "headscarf": Look("vKvUnC", "lashes", [
        (_both([*curve((0, 2), (17, 2), (12, 27)), (15, 34), (0, 34)]), "h"),
    ], [
        (_both([(0, 5), (8, 7), (10, 15), (6, 11.5), (0, 10)]), "h"),
    ]),
    "punk": Look("f##Msd", "eyes", [], [
        (_both([(0, 0), (2, 4), (5, 1), (4.5, 6), (3, 11), (0, 12.5)]), "h"),
        *_ovals("y", (10, 22, 1.5, 2)),
    ]),
    "beret": Look("kK#gsd", "glasses", _ovals("h", (0, 18, 12, 9)), [
        *_ovals("r", (2, 7.5, 12.5, 4.6)), (box(X + 1, 1, X + 3, 4), "r"),
    ]),
    "beard": Look("kKfOsd", "eyes", [], [
        (_both([(0, 28), (5, 27), (9.5, 17), (10, 28), (5, 34), (0, 34)]), "h"),
        (_both([*curve((0, 3), (10, 3), (10, 12)), (0, 12)]), "b"),
        *_ovals("w", (0, 2.5, 2.6, 2.2)),
    ]),
    "redhead": Look("OJbqsd", "lashes", _ovals("h", (-10, 25, 5, 6), (10, 25, 5, 6), (0, 14, 13.5, 11)), [
        ([(X - 10, 16), (X - 8, 6), (X + 7, 5), (X + 10, 15), (X + 4, 9), (X - 3, 12)], "h"),
    ]),
    "silver": Look("iIRacC", "glasses", _SHORT_HAIR, [
        (_both([(0, 4), (7, 5), (10, 12), (6, 9), (0, 9.5)]), "h"), (_MOUSTACHE, "h"),
    ]),
    "top-hat": Look("jJ#vsd", "eyes", _ovals("h", (0, 16, 10.5, 6)), [
        (box(X - 7.5, 0, X + 7.5, 11), "#"), (box(X - 7.5, 7, X + 7.5, 10), "r"),
        (box(X - 13, 10, X + 13, 12.5), "#"),
        (_both([(0, 31.5), (5, 30), (5, 34), (0, 33)]), "r"),
    ]),
    "cat": Look("OKrBOO", "lashes", [
        *(([(X + 2 * way, 8), (X + 11 * way, 1), (X + 10 * way, 15)], "s") for way in (-1, 1)),
        *_ovals("s", (0, 21, 12.5, 8)),
    ], [
        *((box(X + x, y, X + x + 7, y + 1), "w") for x in (-15, 8) for y in (22, 26)),
        *_ovals("M", (0, 22.5, 1.8, 1.3)),
    ]),
    "robot": Look("g#Irgg", "shades", [
        (box(X - 1, 2, X + 1, 7), "g"), *_ovals("y", (0, 2.5, 2.2, 2.2)),
        (box(X - 14, 14, X + 14, 22), "y"),
    ], [(box(X - 10.5, 7, X + 10.5, 30), "s")]),
}  # fmt: skip


def face(mode: VideoMode, name: str, humor: FaceMood) -> Map:
    look, parts = LOOKS[name], sprites("faces", mode)
    canvas = Canvas.of(mode, WIDTH, HEIGHT)
    canvas.fill(canvas.inside(box(0, 0, WIDTH, HEIGHT)), "2")
    shoulders = (oval(X, HEIGHT + 2, 15, 8), "1")
    skull = _both(curve((0, 6), (7, 6), (9, 10), (9, 18)) + curve((9, 18), (9, 26), (5, 30), (0, 30)))
    for points, ink in (shoulders, *look.behind, (skull, "s"), *look.before):
        # On 200 rows an outline above and below would leave nothing of a hat.
        pixels = canvas.inside(points)
        flat = mode.size[1] == 200 and (points, ink) in look.before
        canvas.fill({(x + step, y) for x, y in pixels for step in (-1, 1)} if flat else grown(pixels), "#")
        canvas.fill(pixels, _COARSE[mode.mono].get(ink, ink) if flat else ink)
    canvas.center(parts[f"small-{look.eyes}"], *canvas.at((X, 17.6 if mode.size[1] > 200 else 21.7)))
    canvas.center(parts[f"small-{humor}"], *canvas.at((X, 24.6 if mode.name == "vga" else 26.8)))
    inks = look.inks
    if not mode.colorful:
        # Skin stays white and the tile plain, or so few rows would be all noise.
        inks = inks[0] + "#" + ("#w" if mode.mono else "r" + "a") + "ww"
    return recolored(canvas.rows, "hH12sd", inks)
