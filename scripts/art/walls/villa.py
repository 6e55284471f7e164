"""The courtyard of the Villa Naranja, above its groves."""

from scripts.art.easel import Easel, ray
from scripts.art.walls.parts import bands, scatter

LEDGE = "F0E8D0 F F F", "C87848 6 D F0"
_CLAY, _GLAZE, _ORANGE = "C85C30 4 D F0", "2858B0 1 0 0", "FF9018 C D F"


def draw(e: Easel) -> None:
    e.box(0, 0, 640, 84, "F8ECD4 F F F")
    for x, y in scatter(6, 70, 0, 8, 640, 66):
        e.line([(x, y), (x + 4, y)], "E8D4B0 7 . .")
    e.box(0, 66, 640, 84, "FFFFFF B B F", _GLAZE)
    for x in range(8, 640, 16):
        e.at(x).whole("0,67 8,75 0,83", _GLAZE)
        e.dots([(x, 75)], "y", 2.4)
    for x in range(6, 640, 12):
        e.shade(e.at(x).whole("0,-2 6,-2 6,4 (5,9) 0,9", _CLAY, "#"), "903818 6 D 0")
    _arch(e.at(320), 56)
    _arch(e.at(520, 14, 0.84), 46)
    for x in (216, 424, 22):
        _orange_tree(e.at(x))
    _guitar(e.at(604))


def _arch(e: Easel, half: int) -> None:
    stones = e.whole(f"0,-6 ({half},-6 {half + 12},20) {half + 9},46 0,46", "F8ECD4 F F F", "#")
    for stone in range(-5, 6, 2):
        e.shape(
            [(0, 46), ray(0, 46, 90, (stone - 0.5) / 22), ray(0, 46, 90, (stone + 0.5) / 22)],
            _CLAY,
            on=stones,
        )
    view = e.whole(f"0,3 ({half - 8},3 {half + 2},22) {half},46 {half},85 0,85", "#", "#")
    bands(e.at(-320), 0, 60, ("60A8E8 9 B F", "90C8F0 9B B F", "C8E4F0 B B F"), view)
    e.shape("-60,48 -38,36 -20,46 10,40 40,34 60,46 60,86 -60,86", "9890C0 7 D0 F0", on=view)
    e.shape("-60,54 (0,44) 60,56 60,86 -60,86", "D0B868 E6 F F", on=view)
    for y in (58, 67, 78):
        trees = [(x + y % 3 * 4, y) for x in range(-60, 60, y // 5)]
        e.dots(trees, "388040 2 B F0", y / 17, on=view)
        e.dots(trees, "FF9018 C . .", 1.1, on=view)


def _orange_tree(e: Easel) -> None:
    e.line("0,46 0,70", "684020 6 0 0", 3.4)
    e.shade(e.whole("0,68 12,68 12,72 10,72 7,85 0,85", _CLAY, "#"), "903818 6 D 0")
    crown = e.dots([(0, 33), *(ray(0, 33, 12, n / 9) for n in range(9))], "287038 2 0 0", 8, "#")
    for x, y in scatter(8, 26, -18, 14, 16, 50):
        e.line([(x, y), (x + 2, y - 1)], "58A850 A . .", on=crown)
    e.dots("-11,26 1,20 11,28 -2,33 -12,40 9,41 0,46", _ORANGE, 3, "984808 0 0 0")


def _guitar(e: Easel) -> None:
    body = e.whole("0,40 (13,39 13,49) 9,55 (20,64 17,79) 0,79", "E8A848 E6 D F", "#")
    e.shade(body, "B87028 6 D F0")
    e.box(-2.4, 18, 2.4, 50, "u")
    e.box(-3.6, 11, 3.6, 20, "T", "#")
    e.oval(0, 54, 4.4, 4.4, "#")
    e.box(-6, 67, 6, 70, "u")
    e.fine("0,20 0,67", "w")
