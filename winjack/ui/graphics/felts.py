"""The cloth and the rail of each style of table, in each video mode."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import winjack.ui.graphics.modes as modes
from winjack.ui.graphics.modes import BLACK, SIXTEEN, WHITE, Color, VideoMode
from winjack.ui.graphics.paint import CHECKS, Paint, Pattern


class Felt(NamedTuple):
    cloth: Paint
    plain: Color  # the cloth as one colour
    plate: Color  # under words
    shadow: Color  # of the shoe and the tray
    lettering: Color
    rail: tuple[Color, Paint, Paint, Paint]  # its edges, then its lit, plain and shaded parts


class _Design(NamedTuple):
    """EGA's colours are numbers among the sixteen, and two together are a dither."""

    vga: str  # the cloth, its figure, the plates, the shadow, the lettering, and the rail from lit to shaded
    ega: str  # the cloth, its figure, the lettering and the rail
    figure: str = ""  # a row at a time, with a slash between rows and a number for so many blanks
    rail: tuple[str, ...] = CHECKS  # with fewer than eight colours


_DESIGNS = {
    "house": _Design("008000 008000 004800 005400 FFFF55 D89850 A86428 703C14", "20 2 E E6 6 06"),
    "kitchen": _Design(
        "D87868 A82424 581010 701818 FFF0B0 E0F4E8 88C8B0 4C8874", "C 4 E F 3 30", "", ("#.......",)
    ),
    "riverboat": _Design(
        "681430 802440 380818 480C20 FFD868 E8B848 582414 341008",
        "40 0 E E 6 4",
        "3#/2#1#/1#3#/2#1#/3#",
        ("##", "..", ".."),
    ),
    "saloon": _Design(
        "806030 6C4C24 38240C 54401C FFE090 8C6848 5C4028 382414",
        "60 0 E 7 8 0",
        "##2##2##",
        ("#########...", "............", "...#########", "............"),
    ),
    "neon": _Design(
        "180C30 48187C 000000 08041C 55FFFF FFA0E0 E82898 801060",
        "0 1 B F D 5",
        "",
        ("##....", "..##..", "....##"),
    ),
    "pier": _Design(
        "088898 28A4B0 04404C 046070 FFF078 FFFFFF E04038 982420",
        "31 3 E F C 4",
        "2##4##/1#2#2#2#/#4##4#",
        ("######......",),
    ),
    "liner": _Design(
        "183C88 2850A0 081C48 102860 FFD868 FFFFFF D8D8D0 9098A4",
        "1 9 E F 7 8",
        "2#/#####/2#/2#/#1#1#/1###",
        ("#", "."),
    ),
    "villa": _Design(
        "B05018 C06428 542008 7C3410 FFF0B0 F0E8D0 2858B0 183470",
        "64 6 E F 9 1",
        "2#/1#1#/#1#1#/1#1#/2#",
        ("#...#...", ".#.#.#.#", "..#...#.", ".#.#.#.#"),
    ),
    "harbor": _Design(
        "0C5C50 187060 042C28 084038 FFD868 F0B838 B01818 680C0C",
        "30 0 E E 4 40",
        "######/5#/####1#/#4#/######",
        ("######..", "#....#..", "#..###..", "#......."),
    ),
    "summit": _Design(
        "482878 5C3C90 201040 301858 FFE070 FFF0A0 D0A030 886018",
        "51 9 E F E6 6",
        "3#/1#1#1#/2###/#######/2###/1#1#1#/3#",
        ("#...", "....", "..#.", "...."),
    ),
}


def _weave(mode: VideoMode, style: str) -> tuple[str, ...]:
    """The tile of a cloth's figure. Its sides divide 96, as a canvas needs."""
    tall = 48 if mode.size[1] > 400 else 32 if mode.size[1] > 200 else 24
    if style == "kitchen":
        half = tall // 2
        return tuple(
            ("#" * 24 + ("#.", ".#")[y % 2] * 12) if y < half else ("#.", ".#")[y % 2] * 12 + "." * 24
            for y in range(tall)
        )
    if style == "neon":
        return ("#" * 48, *["#".ljust(48, ".")] * (tall - 1))
    figure = [
        "".join("." * int(c) if c.isdigit() else c for c in row) for row in _DESIGNS[style].figure.split("/")
    ]
    rows = [*figure, *[""] * (tall // 2 - len(figure))]
    return tuple((" " * indent + row).ljust(48) for indent in (0, 24) for row in rows)


def _ega(digits: str) -> Paint:
    colors = [SIXTEEN[int(digit, 16)] for digit in digits]
    return Pattern(CHECKS, *colors) if len(colors) > 1 else colors[0]


def _first(paint: Paint) -> Color:
    return paint.ink if isinstance(paint, Pattern) else paint


def _colors(words: Sequence[str]) -> list[Color]:
    return [(int(word[:2], 16), int(word[2:4], 16), int(word[4:], 16)) for word in words]


@cache
def felt_of(mode: VideoMode, style: str) -> Felt:
    design = _DESIGNS[style]
    if mode.palette is None:
        plain, figure, plate, shadow, lettering, lit, rail, shaded = _colors(design.vga.split())
        cloth: Paint = plain if figure == plain else Pattern(_weave(mode, style), figure, plain)
        return Felt(cloth, plain, plate, shadow, lettering, (BLACK, lit, rail, shaded))
    if mode.colorful:
        cloth, ink, letters, top, middle, foot = map(_ega, design.ega.split())
        plain = _first(cloth)
        if not isinstance(cloth, Pattern):
            cloth = Pattern(_weave(mode, style), _first(ink), plain)
        return Felt(cloth, plain, BLACK, plain, _first(letters), (BLACK, top, middle, foot))
    leather = Pattern(design.rail, BLACK, WHITE if mode.mono else modes.LIGHT_MAGENTA)
    lettering = WHITE if mode.mono else modes.LIGHT_CYAN
    return Felt(BLACK, BLACK, BLACK, BLACK, lettering, (WHITE, leather, leather, leather))
