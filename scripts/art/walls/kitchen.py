"""Aunt Vi's kitchen, with supper on."""

from scripts.art.easel import Easel

LEDGE = "E0F4E8 F F F", "88C8B0 3 B F0"
_ENAMEL, _CHROME, _COPPER = "F8F8F0 F F F", "A8B0B8 7 B F0", "D07838 6 D F0"


def draw(e: Easel) -> None:
    e.box(0, 0, 640, 84, "F8E49C EF F F")
    for x in range(0, 640, 20):
        e.box(x, 0, x + 3, 60, "F0D078 E FB .")
        for y in range(6 + x % 40 // 3, 56, 14):
            e.dots([(x + 11, y)], "E07868 C D 0", 1.3)
            e.dots([(x + 13, y + 2)], "68A858 2 . .", 1)
    e.box(0, 60, 640, 84, "A8DCD0 B B F", "#")
    for x in range(0, 640, 12):
        e.line([(x, 60), (x, 84)], "78B0A8 3 F F0-")
    e.line("0,72 640,72", "78B0A8 3 F F0|")
    _window(e.at(320))
    _fridge(e)
    _cat_clock(e.at(222, 4))
    _stove(e.at(448))
    _dresser(e.at(510))


def _window(e: Easel) -> None:
    view = e.box(-66, 3, 66, 70, "80C0F0 9 0 0")
    e.dots("-52,58 -36,64 40,62 54,54", "489850 2 B0 F0:", 14, on=view)
    e.box(-72, 68, 72, 73, _ENAMEL, "#")
    for side in e.sides():
        curtain = side.shape("34,2 74,2 74,66 60,66 64,44 (44,34) 34,2", "D83838 4 D F", "#")
        side.dots(
            [(x + y % 2 * 4, y) for x in range(34, 76, 8) for y in range(6, 66, 7)],
            "FFFFFF F F 0",
            1.2,
            on=curtain,
        )
        side.box(63, 42, 75, 46, "w", "#")
    e.box(-78, 0, 78, 3, "t", "#")


def _fridge(e: Easel) -> None:
    e.shade(e.shape("0,8 34,8 (46,8) 46,20 46,85 0,85", _ENAMEL, "#"), "C8D0D0 7 F F", 3, 0)
    e.line("0,34 45,34", "#")
    e.box(37, 40, 40, 58, _CHROME, "#")
    e.box(12, 44, 28, 64, "C8E8FF B B F", "#")
    e.dots("20,44 14,22", "r", 2.2)
    e.dots("26,25", "b", 2.2)
    for y in (50, 55, 60):
        e.line([(15, y), (25, y)], "I")


def _cat_clock(e: Easel) -> None:
    e.line("0,40 (0,62 12,66) 11,54", "#", 3.4)
    e.oval(0, 34, 11, 14, "#")
    e.whole("0,5 5,5 11,0 12,12 (11,22) 0,22", "#")
    for side in e.sides():
        side.oval(5, 12, 3.4, 3.4, "w")
    e.dots("-3.5,12 6.5,12", "#", 1.4)
    e.oval(0, 35, 8, 9, "w")
    e.line("0,28 0,35 5,37", "#")


def _stove(e: Easel) -> None:
    e.line("-36,7 44,7", "u", 2)
    for x, size in ((-28, 8), (36, 6)):
        e.line([(x, 7), (x, 22)], "u", 3)
        e.shade(e.oval(x, 20 + size, size, size, _COPPER, "#"), "985020 4 D 0")
    e.box(-42, 70, 46, 85, _ENAMEL, "#")
    e.dots("-32,78 -20,78 24,78 36,78", "#", 2.6)
    e.box(-10, 75, 14, 81, _CHROME, "#")
    e.line("-8,52 (-8,36 16,36) 16,52", "#", 2.4)
    e.line("-8,62 -19,50", "r", 4, "#")
    e.shade(e.at(4).whole("0,47 (15,47) 16,68 0,68", "D82828 C D 0", "#"), "R")
    e.line("-2,53 -5,60", "w", 2)
    e.dots("-19,43 -14,36 -10,27 -3,21", "w", 3.6, "B8C0CC 7 B 0")


def _dresser(e: Easel) -> None:
    e.box(4, 7, 76, 34, "t", "#")
    e.box(7, 10, 73, 31, "FFFCF0 F F F", "#")
    e.write("NO CREDIT", 40, 21, "C02030 4 0 0")
    for x, tall, jam in ((88, 16, "C02030 4 D 0"), (103, 20, "E89020 6 B F0"), (118, 14, "582890 5 D 0")):
        e.box(x - 5, 34 - tall, x + 5, 34, jam, "#")
        e.box(x - 6, 32 - tall, x + 6, 35 - tall, "w", "#")
    e.box(80, 34, 132, 37, "t", "#")
    pie = e.at(36)
    crust = pie.whole("0,64 (16,64) 23,75 0,75", "E0A050 E6 D F", "#")
    for x in (-9, 0, 9):
        pie.line([(x * 0.7, 68), (x, 72)], "901020 4 0 0", 2, on=crust)
    pie.whole("0,75 24,75 19,84 0,84", _CHROME, "#")
    cat, fur = e.at(98), "E89040 6 0 0"
    cat.line("10,81 (30,82) 24,64", fur, 4, "#")
    cat.whole("0,58 (11,60 16,74) 13,84 0,84", fur, "#")
    cat.whole("0,48 5,48 10,42 11,56 (9,64) 0,64", fur, "#")
    cat.oval(0, 76, 5, 8, "w")
    for side in cat.sides():
        side.line("3,55 7,55", "000000 0 F F", 1.4)
        side.fine("6,59 16,58", "#")
    cat.dots("0,59", "F8B0B0 F D F", 1.2)
