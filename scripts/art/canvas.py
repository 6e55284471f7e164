"""Outlined shapes, laid out in square units and drawn on an adapter's own pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

from scripts.art.maps import Map, read_maps
from winjack.ui.graphics.modes import VideoMode

Point = tuple[float, float]
Pixels = set[tuple[int, int]]


def sprites(name: str, mode: VideoMode) -> dict[str, Map]:
    return read_maps(f"sprites/source/{name}.txt", mode.name)


def pixel_scale(mode: VideoMode) -> Point:
    """How many of this mode's pixels cover one of VGA's, across and down."""
    return mode.size[0] / 640, mode.size[1] / 480


def curve(*controls: Point, steps: int = 12) -> list[Point]:
    """Points along a Bézier curve."""
    points = []
    for step in range(steps + 1):
        t, row = step / steps, controls
        while len(row) > 1:
            row = tuple((a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(row))
        points.append(row[0])
    return points


def oval(x: float, y: float, across: float, down: float) -> list[Point]:
    turns = [step * math.tau / 48 for step in range(48)]
    return [(round(x + across * math.cos(turn), 6), round(y + down * math.sin(turn), 6)) for turn in turns]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def grown(pixels: Pixels) -> Pixels:
    return pixels | {p for x, y in pixels for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))}


def shrunk(pixels: Pixels, across: int = 1, down: int = 1) -> Pixels:
    return {
        (x, y)
        for x, y in pixels
        if {(x - across, y), (x + across, y), (x, y - down), (x, y + down)} <= pixels
    }


def inked(rows: Map) -> Pixels:
    return {(x, y) for y, row in enumerate(rows) for x, ink in enumerate(row) if ink != "."}


class Canvas:
    def __init__(self, width: int, height: int, scale: Point = (1, 1), ground: str = ".") -> None:
        self.width, self.height, self.scale = width, height, scale
        self._grid = [[ground] * width for _ in range(height)]

    @classmethod
    def of(cls, mode: VideoMode, width: int, height: int) -> "Canvas":
        """A canvas that looks as large in this mode as so many pixels do on VGA."""
        across, down = pixel_scale(mode)
        return cls(round(width * across), round(height * down), (across, down))

    @property
    def rows(self) -> Map:
        return ["".join(row) for row in self._grid]

    def at(self, point: Point) -> tuple[int, int]:
        return math.floor(point[0] * self.scale[0]), math.floor(point[1] * self.scale[1])

    def inside(self, points: Sequence[Point]) -> Pixels:
        """The pixels whose centres lie within a polygon."""
        corners = [(x * self.scale[0], y * self.scale[1]) for x, y in (*points, points[0])]
        crossings: dict[int, list[float]] = {}
        for (x0, y0), (x1, y1) in pairwise(corners):
            for y in range(math.ceil(min(y0, y1) - 0.5), math.ceil(max(y0, y1) - 0.5)):
                crossings.setdefault(y, []).append(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0))
        pixels: Pixels = set()
        for y, xs in crossings.items():
            xs.sort()
            for left, right in zip(xs[::2], xs[1::2], strict=True):
                pixels.update((x, y) for x in range(math.ceil(left - 0.5), math.ceil(right - 0.5)))
        return pixels

    def fill(self, pixels: Pixels, ink: str | Map) -> None:
        """Colour pixels with one ink or with a tile."""
        tile = [ink] if isinstance(ink, str) else ink
        for x, y in pixels:
            if 0 <= x < self.width and 0 <= y < self.height:
                row = tile[y % len(tile)]
                self._grid[y][x] = row[x % len(row)]

    def patch(self, pixels: Pixels, ink: str | Map, outline: str = "#") -> None:
        self.fill(grown(pixels) - pixels, outline)
        self.fill(pixels, ink)

    def shape(self, points: Sequence[Point], ink: str | Map, outline: str = "#") -> None:
        self.patch(self.inside(points), ink, outline)

    def stamp(self, rows: Map, left: int, top: int) -> None:
        for y, row in enumerate(rows, top):
            if 0 <= y < self.height:
                line = self._grid[y]
                for x, ink in enumerate(row, left):
                    if ink != "." and 0 <= x < self.width:
                        line[x] = ink

    def center(self, rows: Map, x: float | None = None, y: float | None = None) -> None:
        """Stamp a map about a pixel position, or about the middle."""
        x, y = self.width / 2 if x is None else x, self.height / 2 if y is None else y
        self.stamp(rows, math.floor(x - len(rows[0]) / 2 + 0.5), math.floor(y - len(rows) / 2 + 0.5))


def stroke(canvas: Canvas, path: list[Point], across: float, down: float) -> Pixels:
    """What an oval nib covers along a path of close points."""
    return set().union(*(canvas.inside(oval(x, y, across, down)[::3]) for x, y in path))
