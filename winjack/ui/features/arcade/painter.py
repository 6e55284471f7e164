"""The arcade's neon style: its colors in each video mode, and the panels and lettering of every screen."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from winjack.ui.graphics import (
    BLACK,
    DOTS,
    WHITE,
    Align,
    Canvas,
    Color,
    Grid,
    Paint,
    Pattern,
    VideoMode,
    modes,
    wrap,
)
from winjack.ui.graphics.felts import parse_colors
from winjack.ui.graphics.font import Font
from winjack.ui.parts.prompt import prompt_line

# Every screen is laid out in these units, which are stretched over the space above the prompt line.
WIDTH, HEIGHT = 630, 400
LINE = 15  # A line of the small font fits this height in every video mode.


class Colors(NamedTuple):
    ice: Color
    pink: Color
    gold: Color
    lime: Color
    quiet: Color  # Words that matter less have this color.
    frame: Color
    panel: Color
    tile: Color  # An item's picture lies on this.
    empty: Paint  # This fills the unlit part of a bar, and outlines an empty slot.
    chips: Color
    multiplier: Color
    on_color: Color  # Words have this color on the two above.


@cache
def colors_of(mode: VideoMode) -> Colors:
    if mode.palette is None:
        words = "50E0FF FF58B8 FFD830 70F070 A8A0D8 6040B0 100828 302058 382870 1868E0 E02050 FFFFFF"
        return Colors(*parse_colors(words.split()))
    if mode.colorful:
        bright = modes.LIGHT_CYAN, modes.LIGHT_MAGENTA, modes.YELLOW, modes.LIGHT_GREEN
        return Colors(
            *bright, modes.GREY, modes.LIGHT_BLUE, BLACK, BLACK, modes.DARK_GREY, modes.BLUE, modes.RED, WHITE
        )
    cyan, magenta = (WHITE, WHITE) if mode.mono else (modes.LIGHT_CYAN, modes.LIGHT_MAGENTA)
    empty = Pattern(DOTS, magenta, BLACK)
    return Colors(cyan, magenta, WHITE, cyan, cyan, magenta, BLACK, BLACK, empty, cyan, magenta, BLACK)


@lru_cache(maxsize=32)
def _headline(face: Font, text: str, scale: tuple[int, int], top: Color, bottom: Color) -> Surface:
    """Enlarged letters whose upper half has one color and whose lower half has another."""
    letters = face.render(text, bottom).copy()
    letters.blit(face.render(text, top), (0, 0), (0, 0, letters.width, face.height * 9 // 20))
    return pygame.transform.scale_by(letters, scale)


class Painter:
    """Draws on a canvas. `rect` turns the layout's units into pixels, and all else takes pixels."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas, self.colors = canvas, colors_of(canvas.mode)
        self.prompt = prompt_line(canvas, area)
        self.area = area.move_to(h=self.prompt.y - 1 - area.y)
        self.grid = Grid(area.topleft, (area.w / WIDTH, self.area.h / HEIGHT))

    def rect(self, x: float, y: float, w: float, h: float = LINE) -> Rect:
        left, top = self.grid.point(x, y)
        right, bottom = self.grid.point(x + w, y + h)
        return Rect(left, top, right - left, bottom - top)

    def panel(self, rect: Rect, edge: Color | None = None, paper: Color | None = None) -> Rect:
        """Draw a plate with a neon edge, and return the area for its words."""
        self.canvas.rounded(rect, paper or self.colors.panel, edge or self.colors.frame, thick=2)
        return rect.inflate(-14, -2 * self.canvas.down(3))

    def small(self, text: str, rect: Rect, color: Color = WHITE, align: Align = "left") -> Rect:
        return self.canvas.text(text, rect, color, align, small=True)

    def pair(self, name: str, value: str, rect: Rect, color: Color = WHITE) -> None:
        """Write a name at the left of a line, and its value at the right."""
        used = self.small(name, rect, self.colors.quiet).w + 4
        rest = Rect(rect.x + used, rect.y, rect.w - used, rect.h)
        if rect.h >= self.canvas.font.height and rect.h > self.rect(0, 0, 0).h + 1:
            self.canvas.fit(value, rest, color, "right")
        else:
            self.small(value, rest, color, "right")

    def paragraph(
        self, text: str, rect: Rect, color: Color = WHITE, align: Align = "left", *, small: bool = False
    ) -> None:
        """Write wrapped text in the middle of an area, in the larger font if that fits."""
        canvas = self.canvas
        for face in [canvas.small] if small else [canvas.font, canvas.small]:
            lines = wrap(text, rect.w // face.width)
            if len(lines) * face.height <= rect.h:
                break
        most = max(1, rect.h // face.height)
        if len(lines) > most:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
        pitch = min(face.height + canvas.down(3), rect.h // len(lines))
        line = Rect(rect.x, rect.centery - len(lines) * pitch // 2, rect.w, pitch)
        for words in lines:
            canvas.text(words, line, color, align, small=face is canvas.small)
            line.y += pitch

    def headline(
        self, text: str, rect: Rect, color: Color, align: Align = "center", top: Color = WHITE
    ) -> None:
        """Write a line as large as the area allows."""
        if not text:
            return
        face = self.canvas.font
        down = max(1, rect.h // face.height)
        across = min(down, rect.w // (len(text) * face.width))
        if across < 1:
            self.small(text, rect, color, align)
            return
        picture = _headline(face, text, (across, min(down, across + 1)), top, color)
        x = {"left": rect.x, "center": rect.centerx - picture.width // 2, "right": rect.right - picture.width}
        place = picture.get_rect(x=x[align], y=rect.y + (rect.h - picture.height + 1) // 2)
        self.canvas.blit(picture, place)
        self.canvas.written.append((text, place))

    def letters(self, rect: Rect) -> int:
        """How many letters of the small font fit across an area."""
        return rect.w // self.canvas.small.width

    def bar(self, rect: Rect, share: float, color: Color) -> None:
        """Draw a row of lamps, of which a share is lit."""
        lamps = rect.w // 6
        lit = lamps if share >= 1 else min(lamps - 1, max(int(share * lamps), 1 if share > 0 else 0))
        for number in range(lamps):
            self.canvas.fill(
                Rect(rect.x + 6 * number, rect.y, 4, rect.h), color if number < lit else self.colors.empty
            )

    def picture(self, picture: Surface, rect: Rect) -> Rect:
        """Draw a picture in the middle of an area, which it may not leave."""
        with self.canvas.clip(rect):
            return self.canvas.blit(picture, picture.get_rect(center=rect.center))
