"""Shapes painted straight in a mode's colours, for pictures that need more inks than there are letters."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from itertools import pairwise
from math import cos, dist, pi, sin, tau

import pygame

from scripts.art.canvas import Canvas, Pixels, Point, box, curve, grown, oval
from scripts.art.inks import INKS
from scripts.art.maps import Map
from winjack.ui.graphics.font import FontSize, font
from winjack.ui.graphics.modes import SIXTEEN, WHITE, VideoMode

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
Outline = str | Sequence[Point]  # text is read by `path`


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


def both(half: Sequence[Point]) -> list[Point]:
    """A symmetric outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def path(text: str) -> list[Point]:
    """Points written as "0,9 17,29". Those between brackets pull a curve from the one before to the next."""
    points: list[Point] = []
    for pulls, end in re.findall(r"(?:\((.*?)\) )?(\S+)", text):
        controls = [(float(x), float(y)) for x, y in (word.split(",") for word in (*pulls.split(), end))]
        points += curve(points[-1], *controls)[1:] if pulls else controls
    return points


def ray(x: float, y: float, far: float, turn: float) -> Point:
    """`turn` is a share of the full circle, clockwise from straight up."""
    return x + far * sin(turn * tau), y - far * cos(turn * tau)


def _points(outline: Outline) -> Sequence[Point]:
    return path(outline) if isinstance(outline, str) else outline


class Easel:
    """Measured in VGA's pixels. Each stroke returns what it covered; `on` keeps it within other pixels."""

    def __init__(self, mode: VideoMode, width: int, height: int) -> None:
        self.mode, self.grid = mode, Canvas.of(mode, width, height)
        self.low = mode.size[1] == 200
        self.surface = pygame.Surface((self.grid.width, self.grid.height), pygame.SRCALPHA)
        self._origin: Point = (0, 0)
        self._zoom: Point = (1, 1)

    def at(self, x: float, y: float = 0, zoom: float = 1, way: int = 1) -> "Easel":
        """The same picture, measured from another point. A `way` of -1 mirrors it."""
        moved = copy(self)
        moved._origin, moved._zoom = self._place((x, y)), (self._zoom[0] * zoom * way, self._zoom[1] * zoom)
        return moved

    def sides(self) -> tuple["Easel", "Easel"]:
        return self.at(0, way=-1), self

    def _place(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._zoom[0], self._origin[1] + point[1] * self._zoom[1]

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """The one that lies just outwards of a point, so that mirrored halves match."""
        x, y = self._place((x + 0.01, y))
        return self.grid.at((x, y))

    def inside(self, outline: Outline) -> Pixels:
        return self.grid.inside([self._place(point) for point in _points(outline)])

    def disc(self, x: float, y: float, across: float, down: float = 0) -> Pixels:
        return self.inside(oval(x, y, across, down or across)) or {self.pixel(x, y)}

    def trace(self, outline: Outline, width: float = 1) -> Pixels:
        """What a round nib covers along a path. It leaves no gaps, however few the rows."""
        pixels: Pixels = set()
        points, thick = _points(outline), width * self._zoom[1] > 1.2
        for start, end in pairwise(points):
            (x0, y0), (x1, y1) = self.pixel(*start), self.pixel(*end)
            steps = max(1, abs(x1 - x0), abs(y1 - y0))
            if width < 3 or not thick:
                pixels |= {
                    (x0 + round((x1 - x0) * n / steps), y0 + round((y1 - y0) * n / steps))
                    for n in range(steps + 1)
                }
            if thick:
                share = width / 2 / (dist(start, end) or 1)
                a, b = (end[1] - start[1]) * share, (start[0] - end[0]) * share
                corners = (start, 1), (end, 1), (end, -1), (start, -1)
                pixels |= self.inside([(x + way * a, y + way * b) for (x, y), way in corners])
        for point in points if thick else ():
            pixels |= self.inside(oval(*point, width / 2, width / 2)[::3])
        return pixels

    def paint(self, pixels: Pixels, ink: Ink, edge: Ink = "", on: Pixels | None = None) -> Pixels:
        if edge:
            self.paint(grown(pixels) - pixels, edge, on=on)
        pixels, tile = pixels if on is None else pixels & on, _tile(ink, self.mode)
        for x, y in pixels:
            row = tile[y % len(tile)]
            if (color := row[x % len(row)]) is not None:
                self.surface.set_at((x, y), color)
        return pixels

    def shape(self, outline: Outline, ink: Ink, edge: Ink = "", on: Pixels | None = None) -> Pixels:
        return self.paint(self.inside(outline), ink, edge, on)

    def whole(self, half: str, ink: Ink, edge: Ink = "", on: Pixels | None = None) -> Pixels:
        """A symmetric shape from its right half."""
        return self.shape(both(path(half)), ink, edge, on)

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
        """Never thinner than a row."""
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
        return self.paint(self.disc(x, y, across, down), ink, edge, on)

    def ring(self, x: float, y: float, across: float, down: float, ink: Ink, width: float = 1) -> Pixels:
        points = oval(x, y, across, down)
        return self.line([*points, points[0]], ink, width)

    def line(
        self, outline: Outline, ink: Ink, width: float = 1, edge: Ink = "", on: Pixels | None = None
    ) -> Pixels:
        return self.paint(self.trace(outline, width), ink, edge, on)

    def fine(self, outline: Outline, ink: Ink, on: Pixels | None = None) -> None:
        """A line that would only be noise on 200 rows."""
        if not self.low:
            self.line(outline, ink, on=on)

    def dots(
        self, outline: Outline, ink: Ink, size: float = 0.5, edge: Ink = "", on: Pixels | None = None
    ) -> Pixels:
        return self.paint(set().union(*(self.disc(x, y, size) for x, y in _points(outline))), ink, edge, on)

    def shade(self, pixels: Pixels, ink: Ink, across: int = 2, down: int = 1) -> None:
        """The rim of a shape on the side away from the light, or with negative steps towards it."""
        self.paint({(x, y) for x, y in pixels if (x + across, y + down) not in pixels}, ink)

    def stamp(self, rows: Map, x: float, y: float, inks: Mapping[str, Ink] | None = None) -> None:
        """A pixel map about a point, with other inks for some of its letters."""
        column, row = self.pixel(x, y)
        left, top = column - len(rows[0]) // 2, row - len(rows) // 2
        for letter in set().union(*rows) - {"."}:
            pixels = {
                (left + a, top + b) for b, line in enumerate(rows) for a, c in enumerate(line) if c == letter
            }
            self.paint(pixels, (inks or {}).get(letter, letter))

    def write(
        self, text: str, x: float, y: float, ink: Ink, edge: Ink = "", size: FontSize = "small"
    ) -> None:
        """In the mode's own font, about a point."""
        words = font(self.mode, size).render(text, WHITE)
        column, row = self.pixel(x, y)
        left, top = column - words.width // 2, row - words.height // 2
        self.paint({(left + a, top + b) for a, b in covered(words)}, ink, edge)


def covered(picture: pygame.Surface) -> Pixels:
    return {(x, y) for x in range(picture.width) for y in range(picture.height) if picture.get_at((x, y)).a}


def sheet(pictures: Sequence[pygame.Surface], columns: int = 0) -> pygame.Surface:
    columns = columns or len(pictures)
    width, height = max(each.width for each in pictures), max(each.height for each in pictures)
    whole = pygame.Surface((width * columns, height * -(-len(pictures) // columns)), pygame.SRCALPHA)
    for place, picture in enumerate(pictures):
        whole.blit(picture, (place % columns * width, place // columns * height))
    return whole
