"""Shapes painted straight in a mode's colours, for pictures that need more inks than there are letters."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import cos, dist, pi, sin

import pygame

from scripts.art.canvas import Canvas, Pixels, Point, box, grown, oval
from scripts.art.inks import INKS
from scripts.art.maps import Map
from winjack.ui.graphics.modes import SIXTEEN, VideoMode

# A letter of `INKS`, or four words like its entries: "FFD830 E B F". A full stop paints nothing.
# Two numbers are a chequered dither, unless one of these signs follows them.
Ink = str
_DITHERS = {
    "": ("01", "10"),
    "-": ("0", "1"),
    "|": ("01",),
    ":": ("1000", "0010"),
    ",": ("1000", "0000", "0010", "0000"),
}
NOTHING = ". . . ."


@cache
def _tile(ink: Ink, mode: VideoMode) -> list[list[pygame.Color | None]]:
    column = 3 if mode.mono else ("vga", "ega", "cga").index(mode.name)
    word = (INKS.get(ink) or ink.split())[column]
    if not column:
        return [[None if word == "." else pygame.Color(f"#{word}")]]
    pair = [None if digit == "." else pygame.Color(SIXTEEN[int(digit, 16)]) for digit in (word * 2)[:2]]
    return [[pair[int(mark)] for mark in row] for row in _DITHERS[word[2:]]]


def star(x: float, y: float, radius: float, waist: float = 0.42, points: int = 5) -> list[Point]:
    turns = [(step * pi / points, radius * (waist if step % 2 else 1)) for step in range(2 * points)]
    return [(x + far * sin(turn), y - far * cos(turn)) for turn, far in turns]


def both(x: float, half: Sequence[Point]) -> list[Point]:
    """A symmetric outline from its right half, which is measured from `x`."""
    return [(x + a, b) for a, b in half] + [(x - a, b) for a, b in reversed(half)]


class Easel:
    """Measured in VGA's pixels. Each stroke returns what it covered; `on` keeps it within other pixels."""

    def __init__(self, mode: VideoMode, width: int, height: int) -> None:
        self.mode, self.grid = mode, Canvas.of(mode, width, height)
        self.low = mode.size[1] == 200
        self.surface = pygame.Surface((self.grid.width, self.grid.height), pygame.SRCALPHA)

    def inside(self, points: Sequence[Point]) -> Pixels:
        return self.grid.inside(points)

    def paint(self, pixels: Pixels, ink: Ink, edge: Ink = "", on: Pixels | None = None) -> Pixels:
        if edge:
            self.paint(grown(pixels) - pixels, edge, on=on)
        pixels, tile = pixels if on is None else pixels & on, _tile(ink, self.mode)
        for x, y in pixels:
            row = tile[y % len(tile)]
            if (color := row[x % len(row)]) is not None:
                self.surface.set_at((x, y), color)
        return pixels

    def shape(self, points: Sequence[Point], ink: Ink, edge: Ink = "", on: Pixels | None = None) -> Pixels:
        return self.paint(self.inside(points), ink, edge, on)

    def box(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        ink: Ink,
        edge: Ink = "",
        on: Pixels | None = None,
    ) -> Pixels:
        """Never thinner than a pixel."""
        pixels = self.inside(box(left, top, right, bottom))
        return self.paint(pixels or self.trace([(left, top), (right - 1, top)]), ink, edge, on)

    def oval(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        ink: Ink,
        edge: Ink = "",
        on: Pixels | None = None,
    ) -> Pixels:
        return self.paint(self.inside(oval(x, y, across, down)) or {self.grid.at((x, y))}, ink, edge, on)

    def trace(self, path: Sequence[Point], width: float = 1) -> Pixels:
        """What a round nib covers along a path. It leaves no gaps, however few the rows."""
        pixels: Pixels = set()
        for start, end in pairwise(path):
            (x0, y0), (x1, y1) = self.grid.at(start), self.grid.at(end)
            steps = max(1, abs(x1 - x0), abs(y1 - y0))
            pixels |= {
                (round(x0 + (x1 - x0) * n / steps), round(y0 + (y1 - y0) * n / steps))
                for n in range(steps + 1)
            }
            if width > 1:
                far = dist(start, end) or 1
                a, b = (end[1] - start[1]) * width / 2 / far, (start[0] - end[0]) * width / 2 / far
                pixels |= self.inside(
                    [
                        (x + way * a, y + way * b)
                        for (x, y), way in ((start, 1), (end, 1), (end, -1), (start, -1))
                    ]
                )
        for point in path if width > 1 else ():
            pixels |= self.inside(oval(*point, width / 2, width / 2)[::3])
        return pixels

    def line(
        self, path: Sequence[Point], ink: Ink, width: float = 1, edge: Ink = "", on: Pixels | None = None
    ) -> Pixels:
        return self.paint(self.trace(path, width), ink, edge, on)

    def shade(self, pixels: Pixels, ink: Ink, across: int = 2, down: int = 1) -> None:
        """The rim of a shape on the side away from the light, or with negative steps towards it."""
        self.paint({(x, y) for x, y in pixels if (x + across, y + down) not in pixels}, ink)

    def stamp(self, rows: Map, x: float, y: float, inks: Mapping[str, Ink] | None = None) -> None:
        """A pixel map about a point, with other inks for some of its letters."""
        x, y = self.grid.at((x, y))
        left, top = x - len(rows[0]) // 2, y - len(rows) // 2
        for letter in set().union(*rows) - {"."}:
            pixels = {
                (left + a, top + b) for b, row in enumerate(rows) for a, c in enumerate(row) if c == letter
            }
            self.paint(pixels, (inks or {}).get(letter, letter))
