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
    """What a mode makes of any colour: the colour itself, or an ordered dither of two that it has."""
    if mode.palette is None or color in mode.palette:
        return color

    def mix(pair: tuple[Color, Color]) -> tuple[float, int, Color, Color]:
        paper, ink = pair
        span = [b - a for a, b in zip(paper, ink, strict=True)]
        want = [c - a for a, c in zip(paper, color, strict=True)]
        length = sum(step * step for step in span)
        level = max(0, min(16, round(16 * sum(s * w for s, w in zip(span, want, strict=True)) / length)))
        miss = sum((w - s * level / 16) ** 2 for s, w in zip(span, want, strict=True))
        # Two colours far apart make a coarse dither, so a near pair is worth a small miss.
        return miss + length * level * (16 - level) / 4000, level, ink, paper

    _, level, ink, paper = min(map(mix, combinations(mode.palette, 2)))
    return Pattern(tuple("".join(".#"[cell < level] for cell in row) for row in _BAYER), ink, paper)


def chip_paint(mode: VideoMode, chip: int, color: Color) -> Paint:
    """A chip type's colour, or its pattern where there are too few colours to tell seven apart."""
    if mode.colorful:
        return shade(mode, color)
    paper = WHITE if mode.mono or chip == 1 else (modes.LIGHT_MAGENTA, modes.LIGHT_CYAN)[chip in (2, 4, 5)]
    return Pattern(_CHIP_PATTERNS[chip], BLACK, paper)


class Theme(NamedTuple):
    felt: Color
    lettering: Color  # the felt's printing
    highlight: Color  # what should catch the eye on the felt
    title: Paint
    menu: Color
    border: Paint
    band: Color  # a dialog's thick frame
    track: Paint
    desktop: Paint  # behind a dialog that is too large for the window
    note: Color  # paper that stands out from white
    # Ink on white paper. Never the only sign of anything: without colours these are black.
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
