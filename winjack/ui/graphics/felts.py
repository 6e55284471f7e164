"""The cloth and the rail of each style of table, in each video mode."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import winjack.ui.graphics.modes as modes
from winjack.ui.graphics.modes import BLACK, SIXTEEN, WHITE, Color, VideoMode
from winjack.ui.graphics.paint import CHECKS, Paint, Pattern


class Felt(NamedTuple):
    cloth: Paint
    plain: Color  # This stands in for the cloth where one colour is needed.
    plate: Color  # This is the background of words on the felt.
    shadow: Color  # The shoe and the tray cast this shadow.
    lettering: Color
    rail: tuple[Color, Paint, Paint, Paint]  # These are its edge and its lit, plain and shaded parts.


class _Design(NamedTuple):
    """A style of table, as words separated by spaces.

    `vga` has hexadecimal colours for the cloth, its motif, the plates, the shadow, the lettering, and the
    rail from lit to shaded. `ega` has the same without the plates and the shadow: each digit is one of the
    sixteen colours, and two digits together are a dither.

    `rail` is the rail's tile in modes with fewer than eight colours, and `figure` is the motif that repeats
    over the cloth. In both, each word is a row of pixels, and `#` is ink.
    """

    vga: str
    ega: str
    rail: str
    figure: str = ""


_DESIGNS = {
    "house": _Design("008000 008000 004800 005400 FFFF55 D89850 A86428 703C14", "20 2 E E6 6 06", "#. .#"),
    "kitchen": _Design(
        "A82424 D07060 581010 701818 FFF0B0 E0F4E8 88C8B0 4C8874", "4 C E F 3 30",
        "#.#.#.###### .#.#.####### #.#.#.###### .#.#.#.#.#.# #.#.#.#.#.#. .#.#.#.#.#.#",
    ),
    "riverboat": _Design(
        "681430 842844 380818 480C20 FFD868 E8B848 582414 341008", "40 0 E E 6 4", "# # .",
        "...# ..#.# .#...# ..#.# ...#",
    ),
    "saloon": _Design(
        "806030 6C4C24 38240C 54401C FFE090 8C6848 5C4028 382414", "60 0 E 7 8 0",
        "###########. ............ #####.###### ............", ".#...# #.....# #.....# #.....# .#####",
    ),
    "neon": _Design(
        "180C30 48187C 000000 08041C 55FFFF FFA0E0 E82898 801060", "0 1 B F D 5", "####.. ..#### ##..##"
    ),
    "pier": _Design(
        "088898 28A4B0 04404C 046070 FFF078 FFFFFF E04038 982420", "31 3 E F C 4",
        "#.#.#.#.#.#.############ .#.#.#.#.#.#############",
        "..##....## .#..#..#..# #....##....#",
    ),
    "liner": _Design(
        "183C88 2850A0 081C48 102860 FFD868 FFFFFF D8D8D0 9098A4", "1 9 E F 7 8", "# .",
        "...# .##### ...# #..#..# .#####",
    ),
    "villa": _Design(
        "B05018 C46C30 542008 7C3410 FFF0B0 F0E8D0 2858B0 183470", "64 6 E F 9 1",
        "...##... ..####.. .######. ..####..", "..# .#.# #.#.# .#.# ..#",
    ),
    "harbor": _Design(
        "0C5C50 1C7464 042C28 084038 FFD868 F0B838 B01818 680C0C", "30 0 E E 4 40",
        "######.. ##..##.. ##...... ########", "..## .#..# #....# .#..# ..## ..#",
    ),
    "summit": _Design(
        "482878 604094 201040 301858 FFE070 FFF0A0 D0A030 886018", "51 9 E F E6 6", "###. #### #.## ####",
        "...# .#.#.# ..### ####### ..### .#.#.# ...#",
    ),
}  # fmt: skip


def _cloth_tile(mode: VideoMode, style: str) -> tuple[str, ...]:
    """The repeating tile of a cloth. Its sides must divide 96, the size of the canvas's own tiles."""
    wide, tall = 48, 48 if mode.size[1] > 400 else 32 if mode.size[1] > 200 else 24
    if style == "kitchen" and mode.colorful:
        threads = [(row * 12, y < tall // 2) for y, row in enumerate(CHECKS * (tall // 2))]
        return tuple("#" * 24 + row if striped else row + "." * 24 for row, striped in threads)
    if style in ("kitchen", "neon"):
        # With few colours, solid grid lines would distract from the cards, so they are dotted.
        across, down = (1, 1) if mode.colorful else (6, tall // 8)
        tall, wide = (tall // 2, wide // 2) if style == "kitchen" else (tall, wide)
        rows = ["#".ljust(across, ".") * (wide // across)]
        rows += ["#" if y % down == 0 else "" for y in range(1, tall)]
        return tuple(row.ljust(wide) for row in rows)
    rows = _DESIGNS[style].figure.split()[:: 1 if mode.size[1] > 200 else 2]
    wide, tall = (wide, tall) if mode.colorful else (96, tall * 2 if tall < 32 else 96)
    rows += [""] * (tall // 2 - len(rows))
    return tuple((" " * indent + row).ljust(wide) for indent in (0, wide // 2) for row in rows)


def _ega(digits: str) -> Paint:
    colors = [SIXTEEN[int(digit, 16)] for digit in digits]
    return Pattern(CHECKS, *colors) if len(colors) > 1 else colors[0]


def _main_color(paint: Paint) -> Color:
    return paint.ink if isinstance(paint, Pattern) else paint


def parse_colors(words: Sequence[str]) -> list[Color]:
    return [(int(word[:2], 16), int(word[2:4], 16), int(word[4:], 16)) for word in words]


@cache
def felt_for(mode: VideoMode, style: str) -> Felt:
    design = _DESIGNS[style]
    if mode.palette is None:
        plain, figure, plate, shadow, lettering, lit, rail, shaded = parse_colors(design.vga.split())
        cloth: Paint = plain if figure == plain else Pattern(_cloth_tile(mode, style), figure, plain)
        return Felt(cloth, plain, plate, shadow, lettering, (BLACK, lit, rail, shaded))
    if mode.colorful:
        cloth, figure_paint, letters, top, middle, foot = map(_ega, design.ega.split())
        plain = _main_color(cloth)
        if not isinstance(cloth, Pattern):
            cloth = Pattern(_cloth_tile(mode, style), _main_color(figure_paint), plain)
        return Felt(cloth, plain, BLACK, plain, _main_color(letters), (BLACK, top, middle, foot))
    ink = WHITE if mode.mono else modes.LIGHT_MAGENTA
    cloth = BLACK if style == "house" else Pattern(_cloth_tile(mode, style), ink, BLACK)
    rail_pattern = Pattern(tuple(design.rail.split()), BLACK, ink)
    lettering = WHITE if mode.mono else modes.LIGHT_CYAN
    return Felt(cloth, BLACK, BLACK, BLACK, lettering, (WHITE, rail_pattern, rail_pattern, rail_pattern))
