"""One frame at a video mode's own resolution, and the shapes and text that can be drawn on it."""

import io
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from winjack.modes.look import AS_USUAL, HOUSE, Comfort, Look
from winjack.storage.text import write_atomic
from winjack.ui.graphics.felts import felt_for
from winjack.ui.graphics.font import Font, font
from winjack.ui.graphics.modes import BLACK, WHITE, Color, VideoMode
from winjack.ui.graphics.paint import CHECKS, Paint, Pattern, theme

Align = Literal["left", "center", "right"]
_TILE = 96


class Box(NamedTuple):
    """A place and a size in character cells."""

    x: float
    y: float
    w: float
    h: float = 1


class Grid(NamedTuple):
    """Turns character cells into pixels."""

    origin: tuple[int, int]
    cell: tuple[float, float]

    def point(self, x: float, y: float) -> tuple[int, int]:
        return self.origin[0] + round(x * self.cell[0]), self.origin[1] + round(y * self.cell[1])

    def rect(self, box: tuple[float, float, float, float]) -> Rect:
        x, y, w, h = box
        return Rect(self.point(x, y), (round(w * self.cell[0]), round(h * self.cell[1])))


@lru_cache(maxsize=64)
def _tile(pattern: Pattern) -> Surface:
    unit = Surface((len(pattern.rows[0]), len(pattern.rows)))
    for y, row in enumerate(pattern.rows):
        for x, mark in enumerate(row):
            unit.set_at((x, y), pattern.ink if mark == "#" else pattern.paper)
    tile = Surface((_TILE, _TILE))
    tile.fblits((unit, (x, y)) for x in range(0, _TILE, unit.width) for y in range(0, _TILE, unit.height))
    return tile


@lru_cache(maxsize=64)
def _dithered(face: Font, text: str, color: Color) -> Surface:
    glyphs = face.render(text, color)
    image = Surface(glyphs.size, pygame.SRCALPHA)
    image.blit(glyphs, (0, 0))
    for y, x in ((y, x) for y in range(image.height) for x in range(image.width)):
        if CHECKS[y % 2][x % 2] == "#":
            image.set_at((x, y), (0, 0, 0, 0))
    return image


def save_png(image: Surface, path: str | Path) -> None:
    # Saving straight to a file, pygame does not notice a full disk.
    png = io.BytesIO()
    pygame.image.save(image, png, "png")
    write_atomic(path, png.getvalue())


def save_enlarged_png(image: Surface, times: int, path: str | Path) -> None:
    """No mode has over 256 colours, and with a palette a large picture is saved three times as fast."""
    import numpy as np

    pixels = np.frombuffer(pygame.image.tobytes(image, "RGBX"), np.uint32)
    colors = np.unique(pixels)
    indexed = pygame.image.frombytes(colors.searchsorted(pixels).astype(np.uint8).tobytes(), image.size, "P")
    indexed.set_palette(colors.view(np.uint8).reshape(-1, 4)[:, :3].tolist())
    save_png(pygame.transform.scale_by(indexed, times), path)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: max(0, length - 1)] + "…"


def wrap(text: str, length: int) -> list[str]:
    return [line for part in text.split("\n") for line in textwrap.wrap(part, max(1, length)) or [""]]


def mnemonic(label: str) -> str:
    """The letter that follows `&` in a label, in lower case."""
    return label.partition("&")[2][:1].lower()


CLEAR = (1, 2, 3)  # This colour stands for transparency, since it is in no palette.


class Canvas:
    def __init__(
        self,
        mode: VideoMode,
        size: tuple[int, int] | None = None,
        look: Look = HOUSE,
        comfort: Comfort = AS_USUAL,
    ) -> None:
        self.mode = mode
        # A canvas's look and comfort never change, so a picture that is cached for it stays valid.
        self.look, self.comfort = look, comfort
        self.felt = felt_for(mode, look.felt)
        self.theme = theme(mode)._replace(felt=self.felt.plain, lettering=self.felt.lettering)
        self.surface = Surface(size or mode.size)
        self.font = font(mode)
        self.small = font(mode, "small")
        # Pixels are not square in every mode: this many across look as long as one down.
        self.aspect = mode.size[0] * 3 / (mode.size[1] * 4)
        # This lists each text in the frame with its place, so that tests can check what the player can read.
        self.written: list[tuple[str, Rect]] = []
        self.card_indices: list[Rect] = []  # Where each card in the frame shows its rank and suit.

    def down(self, across: float) -> int:
        """The number of pixels down that look as long as this many across, at least one."""
        return max(1, round(across / self.aspect))

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def with_transparency(self) -> Surface:
        """The picture with its CLEAR pixels made transparent, for drawing over another."""
        self.surface.set_colorkey(CLEAR, pygame.RLEACCEL)
        return self.surface

    def blit(self, image: Surface, at: tuple[int, int] | Rect) -> Rect:
        return self.surface.blit(image, at)

    def fill(self, rect: Rect, paint: Paint) -> None:
        if not isinstance(paint, Pattern):
            self.surface.fill(paint, rect)
            return
        rect, tile = rect.clip(self.surface.get_clip()), _tile(paint)
        with self.clip(rect):
            for x in range(rect.x - rect.x % _TILE, rect.right, _TILE):
                for y in range(rect.y - rect.y % _TILE, rect.bottom, _TILE):
                    self.surface.blit(tile, (x, y))

    def outline(self, rect: Rect, paint: Paint = BLACK, thick: int = 1) -> None:
        down = self.down(thick)
        self.fill(Rect(rect.x, rect.y, rect.w, down), paint)
        self.fill(Rect(rect.x, rect.bottom - down, rect.w, down), paint)
        self.fill(Rect(rect.x, rect.y, thick, rect.h), paint)
        self.fill(Rect(rect.right - thick, rect.y, thick, rect.h), paint)

    def box(self, rect: Rect, paint: Paint = WHITE, edge: Color = BLACK) -> None:
        if isinstance(paint, Pattern) or rect.h > 4 * self.font.height or min(rect.size) < 3:
            self.fill(rect, edge)
            self.fill(rect.inflate(-2, -2), paint)
        else:
            self.surface.blit(_box(rect.size, paint, edge), rect)

    def rounded(self, rect: Rect, paint: Paint = WHITE, edge: Color = BLACK, thick: int = 1) -> None:
        if isinstance(paint, Pattern) or rect.h > 4 * self.font.height:
            self._draw_rounded(rect, paint, edge, thick)
        else:
            self.blit(_rounded(self.mode, rect.size, paint, edge, thick), rect)

    def _draw_rounded(self, rect: Rect, paint: Paint, edge: Color, thick: int) -> None:
        # A corner is a list of how far each row is set in. The taller the pixels, the fewer rows it takes.
        if self.aspect > 2:
            corner = [3, 1]
        elif self.aspect > 1.2:
            corner = [4, 2, 1]
        else:
            corner = [5, 3, 2, 1, 1]
        inner = rect.inflate(-2 * thick, -2 * self.down(thick))
        for shape, fill, insets in ((rect, edge, corner), (inner, paint, [n - 1 for n in corner])):
            self.fill(shape.inflate(0, -2 * len(insets)), fill)
            for row, inset in enumerate(insets):
                for y in (shape.y + row, shape.bottom - 1 - row):
                    self.fill(Rect(shape.x + inset, y, shape.w - 2 * inset, 1), fill)

    def line(self, start: tuple[float, float], end: tuple[float, float], color: Color = BLACK) -> None:
        pygame.draw.line(self.surface, color, start, end)

    def dotted(self, rect: Rect, ink: Color = BLACK, paper: Color = WHITE) -> None:
        """Draw the dotted outline that shows which control has the keyboard's focus."""
        self.outline(rect, Pattern(CHECKS, ink, paper))

    def arrow(
        self, rect: Rect, direction: Literal["up", "down", "left", "right"], color: Color = BLACK
    ) -> None:
        """Draw Windows 2's hollow arrow, centred in a box."""
        upright = direction in ("up", "down")
        half_w, half_h = min(5, rect.w // 2 - 2), min(self.down(5.5), (rect.h - 3) // 2)
        sign = 1 if direction in ("down", "right") else -1
        points = []
        for along, side in ((1, 0), (0, 1), (0, 0.4), (-1, 0.4), (-1, -0.4), (0, -0.4), (0, -1)):
            x, y = (side, along * sign) if upright else (along * sign, side)
            points.append((rect.centerx + round(x * half_w), rect.y + (rect.h - 1) // 2 + round(y * half_h)))
        pygame.draw.polygon(self.surface, color, points, 1)

    def text(
        self,
        text: str,
        rect: Rect,
        color: Color = BLACK,
        align: Align = "left",
        *,
        small: bool = False,
        dim: bool = False,
        paper: Paint | None = None,
    ) -> Rect:
        """Write one plain line, centred in the height of `rect` and shortened to its width."""
        face = self.small if small else self.font
        text = shorten(text, rect.w // face.width)
        place = Rect(rect.x, rect.y + (rect.h - face.height + 1) // 2, len(text) * face.width, face.height)
        place.x += {"left": 0, "center": (rect.w - place.w) // 2, "right": rect.w - place.w}[align]
        if text:
            if paper is not None:
                self.fill(place.inflate(face.width, 0), paper)
            self.surface.blit(_dithered(face, text, color) if dim else face.render(text, color), place)
            self.written.append((text, place))
        return place

    def large(self, text: str, rect: Rect, color: Color = BLACK, align: Align = "left") -> Rect:
        """Write a line at twice the size, if it fits."""
        if 2 * len(text) * self.font.width > rect.w:
            return self.fit(text, rect, color, align)
        picture = pygame.transform.scale_by(self.font.render(text, color), 2)
        place = picture.get_rect(x=rect.x, y=rect.y + (rect.h - picture.height + 1) // 2)
        place.x += {"left": 0, "center": (rect.w - place.w) // 2, "right": rect.w - place.w}[align]
        self.surface.blit(picture, place)
        self.written.append((text, place))
        return place

    def fit(self, text: str, rect: Rect, color: Color = BLACK, align: Align = "left") -> Rect:
        """Write a line in the small font if the system font is too wide for it."""
        return self.text(text, rect, color, align, small=len(text) * self.font.width > rect.w)

    def label(
        self, label: str, rect: Rect, color: Color = BLACK, align: Align = "left", *, dim: bool = False
    ) -> Rect:
        """Write one of our own labels, underlining the letter after `&`."""
        place = self.text(label.replace("&", ""), rect, color, align, dim=dim)
        if (letter := label.find("&")) >= 0:
            width = self.font.width
            self.fill(Rect(place.x + letter * width, place.y + self.font.underline, width - 1, 1), color)
        return place


@lru_cache(maxsize=128)
def _box(size: tuple[int, int], paint: Color, edge: Color) -> Surface:
    """A small box is cached because SDL copies one several times faster than it fills one."""
    picture = Surface(size)
    picture.fill(edge)
    picture.fill(paint, picture.get_rect().inflate(-2, -2))
    return picture


@lru_cache(maxsize=64)
def _rounded(mode: VideoMode, size: tuple[int, int], paint: Color, edge: Color, thick: int) -> Surface:
    """A button's shape is cached because it takes twenty fills, and every frame has several buttons."""
    canvas = Canvas(mode, size)
    canvas.surface.fill(CLEAR)
    canvas._draw_rounded(canvas.surface.get_rect(), paint, edge, thick)
    return canvas.with_transparency()
