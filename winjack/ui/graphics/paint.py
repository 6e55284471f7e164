"""Colours and fill patterns, and which of them each video mode uses for what."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import winjack.ui.graphics.modes as modes
from winjack.ui.graphics.modes import BLACK, WHITE, Color, VideoMode


class Pattern(NamedTuple):
    """A repeating tile, in which `#` is ink and anything else is paper."""

    rows: tuple[str, ...]
    ink: Color = BLACK
    paper: Color = WHITE


Paint = Color | Pattern

CHECKS = ("#.", ".#")
DOTS = ("#...", "..#.")
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_CHIP_PATTERNS = (
    ("##......", "....##.."),
    (".",),
    ("##..",),
    ("##..", "..##"),
    ("###...", ".###..", "..###.", "...###", "#...##", "##...#"),
    ("##......", "########"),
    ("#",),
)


@lru_cache(maxsize=256)
def shade(mode: VideoMode, color: Color) -> Paint:
    """The colour itself if the mode has it, or else an ordered dither of two colours that it has."""
    if mode.palette is None or color in mode.palette:
        return color

    def mix(pair: tuple[Color, Color]) -> tuple[float, int, Color, Color]:
        # Mixtures of two colours lie on the line between them. Projecting the wanted colour onto that line
        # gives the nearest one, as the number of pixels in 16 that are ink.
        paper, ink = pair
        span = [b - a for a, b in zip(paper, ink, strict=True)]
        want = [c - a for a, c in zip(paper, color, strict=True)]
        length = sum(step * step for step in span)
        level = max(0, min(16, round(16 * sum(s * w for s, w in zip(span, want, strict=True)) / length)))
        miss = sum((w - s * level / 16) ** 2 for s, w in zip(span, want, strict=True))
        # Two colours far apart make a coarse dither, so a close pair wins even if it is a little off.
        return miss + length * level * (16 - level) / 4000, level, ink, paper

    _, level, ink, paper = min(map(mix, combinations(mode.palette, 2)))
    return Pattern(tuple("".join(".#"[cell < level] for cell in row) for row in _BAYER), ink, paper)


def chip_paint(mode: VideoMode, chip: int, color: Color) -> Paint:
    """A chip type's colour, or its pattern where there are too few colours to tell seven apart."""
    if mode.colorful:
        return shade(mode, color)
    if mode.mono or chip == 1:
        paper = WHITE
    elif chip in (2, 4, 5):
        paper = modes.LIGHT_CYAN
    else:
        paper = modes.LIGHT_MAGENTA
    return Pattern(_CHIP_PATTERNS[chip], BLACK, paper)


class Theme(NamedTuple):
    felt: Color
    lettering: Color  # The words printed on the felt have this colour.
    highlight: Color  # This marks what should catch the eye on the felt.
    title: Paint
    menu: Color
    border: Paint
    band: Color  # A dialog's thick frame has this colour.
    track: Paint
    desktop: Paint  # This shows behind a dialog that is too large for the window.
    note: Color  # This is a background that stands out from white.
    # These are for text on white. They are black in some modes, so none may be the only sign of anything.
    good: Color = BLACK
    bad: Color = BLACK
    link: Color = BLACK


def theme(mode: VideoMode) -> Theme:
    if mode.colorful:
        felt = (0x00, 0x80, 0x00) if mode.palette is None else modes.GREEN
        return Theme(
            felt=felt,
            lettering=modes.YELLOW,
            highlight=modes.YELLOW,
            title=modes.LIGHT_BLUE,
            menu=modes.LIGHT_CYAN,
            border=modes.GREY,
            band=modes.LIGHT_BLUE,
            track=Pattern(CHECKS, modes.GREY),
            desktop=Pattern(CHECKS, modes.CYAN, modes.BLUE),
            note=modes.YELLOW,
            good=felt,
            bad=modes.RED,
            link=modes.BLUE,
        )
    cyan, magenta = (WHITE, BLACK) if mode.mono else (modes.LIGHT_CYAN, modes.LIGHT_MAGENTA)
    return Theme(
        felt=BLACK,
        lettering=cyan,
        highlight=WHITE if mode.mono else magenta,
        title=Pattern(CHECKS) if mode.mono else magenta,
        menu=cyan,
        border=Pattern(DOTS),
        band=magenta,
        track=Pattern(DOTS),
        desktop=Pattern(CHECKS, BLACK, cyan),
        note=cyan,
    )
