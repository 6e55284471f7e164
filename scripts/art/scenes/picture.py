"""A full-screen picture, laid out in VGA's pixels and painted on an adapter's own.

It works on whole arrays, as `Canvas` takes too long over a sky and has too few inks for one.
"""

import math
from collections.abc import Sequence
from copy import copy
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from scripts.art.canvas import Point, box, curve, oval, pixel_scale
from scripts.art.scenes.paints import BAYER, blended, brightness, cells, ramp, reduced
from winjack.ui.graphics.modes import VideoMode

WIDTH, HEIGHT = 640, 420

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
# Points, or text such as "0,0 ~5,9 10,0", where a tilde marks a corner to be rounded off.
Outline = str | Sequence[Point]


def traced(outline: Outline) -> list[Point]:
    if not isinstance(outline, str):
        return list(outline)
    words = outline.split()
    corners = [(float(x), float(y)) for x, y in (word.lstrip("~").split(",") for word in words)]

    def towards(here: int, other: int) -> Point:
        (a, b), (c, d) = corners[here], corners[other]
        return ((a + c) / 2, (b + d) / 2) if words[other][0] == "~" else (c, d)

    points = []
    for at, word in enumerate(words):
        if word[0] == "~":
            points += curve(towards(at, at - 1), corners[at], towards(at, (at + 1) % len(words)), steps=8)
        else:
            points.append(corners[at])
    return points


def spread(mask: Mask, across: int = 1, down: int = 1) -> Mask:
    wider = mask.copy()
    for step in range(1, across + 1):
        wider[:, step:] |= mask[:, :-step]
        wider[:, :-step] |= mask[:, step:]
    for step in range(1, down + 1):
        wider[step:] |= mask[:-step]
        wider[:-step] |= mask[step:]
    return wider


class Picture:
    """Each shape returns its mask, and is painted at once if it is given a paint."""

    def __init__(self, mode: VideoMode) -> None:
        self.mode, self.scale = mode, pixel_scale(mode)
        height, width = round(HEIGHT * self.scale[1]), round(WIDTH * self.scale[0])
        self.pixels = np.zeros((height, width), np.int32)
        self.rows, self.columns = np.ogrid[:height, :width]
        self._ranks = BAYER[self.rows % 4, self.columns % 4]
        self._axes, self._origin, self._size = np.diag(self.scale), np.zeros(2), 1.0

    def at(self, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False) -> "Picture":
        """The same picture with its origin moved, and turned clockwise by so many degrees."""
        cos, sin = size * math.cos(math.radians(turn)), size * math.sin(math.radians(turn))
        side, view = -1 if flip else 1, copy(self)
        view._axes = np.array(((cos * side, sin * side), (-sin, cos))) @ self._axes
        view._origin, view._size = self._placed([(x, y)])[0], self._size * size
        return view

    def flattened(self, share: float) -> "Picture":
        """The same picture for things that lie flat, and so look less deep than they are."""
        view = copy(self)
        view._axes = np.diag((1, share)) @ self._axes
        return view

    def _placed(self, points: Sequence[Point]) -> Field:
        # Rounded, so that the last digit of a sine never decides a pixel.
        return (np.array(points) @ self._axes + self._origin).round(4)

    def _coordinate(self, axis: int) -> Field:
        across, down = np.linalg.inv(self._axes)[:, axis]
        x, y = self.columns + 0.5 - self._origin[0], self.rows + 0.5 - self._origin[1]
        field = x * across if not down else y * down if not across else x * across + y * down
        return field.round(4)

    @property
    def x(self) -> Field:
        return self._coordinate(0)

    @property
    def y(self) -> Field:
        return self._coordinate(1)

    def around(self, x: float, y: float, across: float, down: float = 0) -> Field:
        """0 at a point and 1 on an oval about it."""
        return np.sqrt(((self.x - x) / across) ** 2 + ((self.y - y) / (down or across)) ** 2)

    def nothing(self) -> Mask:
        return np.zeros(self.pixels.shape, bool)

    def shape(self, outline: Outline, paint: str = "", edge: str = "") -> Mask:
        corners, mask = self._placed(traced(outline)), self.nothing()
        height, width = mask.shape
        left, top = np.clip(np.floor(corners.min(0)), 0, (width, height)).astype(int)
        right, foot = np.clip(np.ceil(corners.max(0)), 0, (width, height)).astype(int)
        (x0, y0), (x1, y1) = corners.T, np.roll(corners, 1, 0).T
        middles = np.arange(top, foot)[:, None] + 0.5
        row, side = np.nonzero((y0 <= middles) != (y1 <= middles))
        xs = x0[side] + (x1 - x0)[side] * (middles[row, 0] - y0[side]) / (y1 - y0)[side]
        crossings = np.zeros((foot - top, right - left + 1), bool)
        column = np.clip(np.ceil(xs - 0.5), left, right).astype(int) - left
        np.logical_xor.at(crossings, (row, column), True)
        mask[top:foot, left:right] = np.logical_xor.accumulate(crossings, 1)[:, :-1]
        return self.fill(mask, paint, edge)

    def box(
        self, left: float, top: float, right: float, foot: float, paint: str = "", edge: str = ""
    ) -> Mask:
        """It is never so thin as to fall between two rows."""
        foot = max(foot, top + 1.001 / abs(self._axes[1]).sum())
        return self.shape(box(left, top, right, foot), paint, edge)

    def oval(self, x: float, y: float, across: float, down: float, paint: str = "", edge: str = "") -> Mask:
        return self.shape(oval(x, y, across, max(down, 0.6 / abs(self._axes[1]).sum())), paint, edge)

    def disc(self, x: float, y: float, radius: float, paint: str = "", edge: str = "") -> Mask:
        return self.oval(x, y, radius, radius, paint, edge)

    def line(self, outline: Outline, paint: str = "", width: float = 0, edge: str = "") -> Mask:
        """One pixel wide unless told otherwise. In text, a bar lifts the pen."""
        runs = []
        for part in outline.split("|") if isinstance(outline, str) else [outline]:
            for start, end in pairwise(self._placed(traced(part))):
                steps = math.ceil(abs(end - start).max()) or 1
                runs.append(start + np.arange(steps + 1)[:, None] * (end - start) / steps)
        across, down = (max(width * self._size * scale, 1) / 2 for scale in self.scale)
        nib = [
            (a, b)
            for a in np.arange(round(across * 2)) - (round(across * 2) - 1) / 2
            for b in np.arange(round(down * 2)) - (round(down * 2) - 1) / 2
            if (a / across) ** 2 + (b / down) ** 2 <= 1
        ]
        return self._spots((np.concatenate(runs)[:, None] + nib).reshape(-1, 2), paint, edge)

    def dots(self, points: Sequence[Point], paint: str = "") -> Mask:
        return self._spots(self._placed(points), paint, "")

    def _spots(self, places: Field, paint: str, edge: str) -> Mask:
        mask, (x, y) = self.nothing(), np.floor(places).astype(int).T
        seen = (x >= 0) & (x < mask.shape[1]) & (y >= 0) & (y < mask.shape[0])
        mask[y[seen], x[seen]] = True
        return self.fill(mask, paint, edge)

    def moved(self, mask: Mask, across: float, down: float) -> Mask:
        """A mask shifted by at least a pixel each way that it is asked to go."""
        x, y = (
            int(math.copysign(math.ceil(abs(step) * scale), step))
            for step, scale in zip((across, down), self.scale, strict=True)
        )
        margin = max(abs(x), abs(y))
        height, width = mask.shape
        return np.pad(mask, margin, "edge")[margin - y :, margin - x :][:height, :width]

    def rim(self, mask: Mask, across: float, down: float) -> Mask:
        """The side of a shape that faces one way, for a light or a shadow."""
        return mask & ~self.moved(mask, -across, -down)

    def grown(self, mask: Mask, reach: int) -> Mask:
        rows = 0.0
        for step in range(reach):
            rows, before = rows + self.scale[1], rows
            down = round(rows) - round(before)
            mask = spread(spread(mask, 1, 0), 0, down) if step % 2 else spread(mask, 1, down)
        return mask

    def fill(self, mask: Mask, paint: str, edge: str = "") -> Mask:
        if edge and cells(edge, self.mode) is not None:
            self.fill(spread(mask) & ~mask, edge)
        if paint and (colors := cells(paint, self.mode)) is not None:
            places = np.flatnonzero(np.broadcast_to(mask, self.pixels.shape))
            self.pixels.flat[places] = colors[self._ranks.flat[places]]
        return mask

    def shade(self, mask: Mask, paints: Sequence[str], field: Field, edge: str = "") -> Mask:
        """Run through the paints as a field goes from 0 to 1."""
        mask = self.fill(np.broadcast_to(mask, self.pixels.shape), "", edge)
        steps = ramp(paints, self.mode)
        step = np.clip(np.broadcast_to(field, mask.shape)[mask] * len(steps), 0, len(steps) - 1).astype(int)
        self.pixels[mask] = steps[step, self._ranks[mask]]
        return mask

    def fade(self, mask: Mask, paints: Sequence[str], top: float, foot: float, edge: str = "") -> Mask:
        return self.shade(mask, paints, (self.y - top) / (foot - top), edge)

    def wash(self, cover: Mask | Field, paint: str, strength: float = 1) -> None:
        """Lay on a paint that can be seen through: a blend on VGA, and a sprinkling elsewhere."""
        if (colors := cells(paint, self.mode)) is None:
            return
        cover = np.broadcast_to(np.clip(cover, 0, 1) * strength, self.pixels.shape)
        mask = cover > 0
        share, ranks, under = cover[mask], self._ranks[mask], self.pixels[mask]
        if self.mode.palette is None:
            sixteenths = (share * 8 + ranks // 4 / 4).astype(np.int32) * 2
            self.pixels[mask] = blended(under, colors[0], sixteenths)
        else:
            order = ranks if brightness(colors[0]) > 1000 else 15 - ranks
            self.pixels[mask] = np.where(order < (share * 8).astype(int) * 2, colors[ranks], under)

    def glow(self, x: float, y: float, across: float, down: float, paint: str, strength: float = 0.6) -> None:
        self.wash(np.clip(1 - self.around(x, y, across, down), 0, 1) ** 1.5, paint, strength)

    def mirror(self, subject: Mask, shore: float, squash: float = 1) -> None:
        """Show what stands above a shore in the water below it, more faintly the farther from it."""
        depth, (height, width) = self.y - shore, self.pixels.shape
        rows = np.clip((shore - depth * squash) * self.scale[1], 0, height - 1).astype(int)
        sway = ((np.sin(depth * 1.1) + np.sin(depth * 0.43)) * (1 + depth / 36)).round().astype(int)
        if self.mode.palette is None:
            source = rows, np.clip(self.columns + sway, 0, width - 1)
            share = np.where(self.rows % 3 == 0, 3, np.where(depth < 50, 9, 6))
            image = blended(self.pixels, self.pixels[source], share)
        else:
            # A dither turns to noise in ripples, so only its solid runs are shown, on every other row.
            source = rows, np.clip(self.columns + sway // 2, 0, width - 1)
            same = self.pixels == np.roll(self.pixels, 1, 1)
            subject = subject & same & np.roll(same, 1, 1) & np.roll(same, -1, 1) & (self.pixels != 0)
            image = np.where(self.rows % 2 == 0, self.pixels[source], self.pixels)
        np.copyto(self.pixels, image, where=subject[source] & (depth > 0))

    def finished(self) -> pygame.Surface:
        """With a palette, which makes the file much smaller."""
        palette, places = reduced(self.pixels)
        picture = pygame.image.frombytes(places.tobytes(), places.shape[::-1], "P")
        picture.set_palette(palette.tolist())
        return picture
