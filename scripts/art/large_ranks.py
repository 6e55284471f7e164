"""The ranks of the four-colour deck, drawn with a broad pen so that they come out bold in any size."""

from itertools import pairwise

from scripts.art.canvas import Canvas, Point, curve
from scripts.art.maps import Map


def _line(*corners: Point) -> list[Point]:
    return [point for ends in pairwise(corners) for point in curve(*ends, steps=40)]


def _bend(*corners: Point) -> list[Point]:
    """A line that passes through every other point, and cuts the corners between them."""
    turns = zip(corners[::2], corners[1::2], corners[2::2], strict=False)
    return [point for turn in turns for point in curve(*turn, steps=40)]


def _ring(left: float, top: float, right: float, bottom: float, corner: float = 2.5) -> list[Point]:
    middle, high, low = (left + right) / 2, top + corner, bottom - corner
    upper = _bend((left, high), (left, top), (middle, top), (right, top), (right, high))
    lower = _bend((right, low), (right, bottom), (middle, bottom), (left, bottom), (left, low))
    return upper + _line((right, high), (right, low)) + lower + _line((left, low), (left, high))


_SIX = _ring(0, 4, 10, 10) + _line((0, 7), (0, 4)) + _bend((0, 4), (0, 0), (6, 0)) + _line((6, 0), (8, 0))
# Where the pen goes, in a square from 0 to 10.
_PATHS: dict[str, list[Point]] = {
    "A": _line((0, 10), (0, 7.5), (4.4, 0), (5.6, 0), (10, 7.5), (10, 10)) + _line((0.5, 7), (9.5, 7)),
    "2": _bend((0, 2), (0, 0), (5, 0), (10, 0), (10, 2.5), (10, 4), (5, 6), (0, 8), (0, 10))
    + _line((0, 10), (10, 10)),
    "3": _bend((0, 1.5), (1, 0), (5, 0), (9.5, 0), (9.5, 2.4), (9.5, 4.7), (4, 4.7))
    + _bend((4, 4.7), (10, 4.7), (10, 7.3), (10, 10), (5, 10), (1, 10), (0, 8.5)),
    "4": _line((8, 10), (8, 0), (7, 0), (0, 6.4), (0, 7), (10, 7)),
    "5": _line((9, 0), (0.6, 0), (0.6, 4), (5, 4))
    + _bend((5, 4), (10, 4), (10, 7), (10, 10), (5, 10), (1, 10), (0, 8.5)),
    "6": _SIX,
    "7": _line((0, 0), (10, 0), (10, 1)) + _bend((10, 1), (4, 5.5), (3.5, 10)),
    "8": _ring(0.7, 0, 9.3, 4.7, 2.3) + _ring(0, 4.7, 10, 10, 2.6),
    "9": [(10 - x, 10 - y) for x, y in _SIX],
    "T": _line((0, 0), (0, 10)) + _ring(4.4, 0, 10, 10, 2),
    "J": _line((5, 0), (10, 0), (10, 7.5)) + _bend((10, 7.5), (10, 10), (5, 10), (0, 10), (0, 7.5)),
    "Q": _ring(0, 0, 10, 8.6) + _line((5, 6), (10, 10)),
    "K": _line((0, 0), (0, 10)) + _line((10, 0), (0, 5.8)) + _line((3.5, 4.3), (10, 10)),
}


def large_rank(rank: str, size: tuple[int, int], pen: tuple[int, int]) -> Map:
    """The pen keeps to whole pixels, so that every stroke is equally thick."""
    glyph, (across, down) = Canvas(*size), pen
    nib = ["#" * across] * down
    if min(pen) >= 4:
        nib[0] = nib[-1] = f".{'#' * (across - 2)}."
    for x, y in _PATHS[rank]:
        glyph.stamp(nib, round(x / 10 * (glyph.width - across)), round(y / 10 * (glyph.height - down)))
    return glyph.rows
