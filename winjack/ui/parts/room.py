"""What both tables are set in, outside Strict 1988: the wall, the felt, and the signs on them."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from winjack.engine import Rules
from winjack.ui.graphics import (
    BLACK,
    CHECKS,
    CLEAR,
    WHITE,
    Canvas,
    Color,
    Paint,
    Pattern,
    VideoMode,
    art,
    modes,
)
from winjack.ui.parts.house_words import ribbon_lines


def cloth(canvas: Canvas) -> Paint:
    """EGA's one green glares, so it is toned down, and words lie on plates."""
    ega = canvas.mode.colorful and canvas.mode.palette
    return Pattern(CHECKS, modes.GREEN, BLACK) if ega else canvas.theme.felt


def patch_of_felt(canvas: Canvas) -> Color:
    """For a dialog, where words lie straight on it: in EGA they read far better on blue."""
    return modes.BLUE if canvas.mode.colorful and canvas.mode.palette else canvas.theme.felt


def deep_green(mode: VideoMode) -> Color:
    return (0x00, 0x48, 0x00) if mode.palette is None else BLACK


def rail_paints(mode: VideoMode) -> tuple[Color, Paint, Paint, Paint]:
    """Its edges, then its lit, plain and shaded parts."""
    if mode.palette is None:
        return BLACK, (0xD8, 0x98, 0x50), (0xA8, 0x64, 0x28), (0x70, 0x3C, 0x14)
    if mode.colorful:
        lit, shaded = (Pattern(CHECKS, ink, modes.BROWN) for ink in (modes.YELLOW, BLACK))
        return BLACK, lit, modes.BROWN, shaded
    leather = Pattern(CHECKS, BLACK, WHITE if mode.mono else modes.LIGHT_MAGENTA)
    return WHITE, leather, leather, leather


def draw_plate(canvas: Canvas, rect: Rect) -> Rect:
    """A dark plate with a bright edge. Returns the room on it."""
    canvas.box(rect, deep_green(canvas.mode), canvas.theme.lettering)
    return rect.inflate(-6, -2)


def draw_tag(
    canvas: Canvas, text: str, middle: tuple[int, int], lit: bool = False, small: bool = False
) -> Rect:
    """A few words on a plate of their own size."""
    face = canvas.small if small else canvas.font
    rect = Rect(0, 0, len(text) * face.width + 8, face.height + 2 + 2 * (canvas.aspect < 2))
    rect.center = middle
    if lit:
        canvas.box(rect, canvas.theme.note)
    else:
        draw_plate(canvas, rect)
    canvas.text(text, rect, BLACK if lit else WHITE, "center", small=small)
    return rect


class Wall:
    """The top of a table's area. The dealer stands in the middle, with room for words on either side."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas, self.area = canvas, area
        self.rect = art.wall(canvas.mode).get_rect(midtop=area.midtop)
        self.dealer = art.dealer(canvas.mode, "rest", "calm")[0].get_rect(midtop=area.midtop)
        self.edge = area.y + canvas.down(art.DEALER_SIZE[2] * canvas.mode.size[0] / 640)
        top, width = area.y + canvas.down(5), area.w * 35 // 100
        self.left = Rect(area.x + 6, top, width, self.edge - canvas.down(5) - top)
        self.right = self.left.move(area.w - width - 12, 0)
        self.hanging = Rect(self.left.topleft, (width - 22, area.h))  # for what is too long for the wall

    def backdrop(self) -> Canvas:
        """The wall and the bare felt, on a canvas of their own."""
        canvas = Canvas(self.canvas.mode)
        canvas.fill(self.area, cloth(canvas))
        canvas.blit(art.wall(canvas.mode), self.rect)
        return canvas

    def draw_sign(self, lines: Sequence[str]) -> None:
        canvas, pitch = self.canvas, self.canvas.small.height + self.canvas.down(2)
        width = min(self.left.w, max(18, *map(len, lines)) * canvas.small.width + 20)
        sign = Rect(0, 0, width, len(lines) * pitch + 2 * canvas.down(7))
        sign.center = self.left.centerx - (self.left.w - width) // 8, self.left.centery
        canvas.box(sign, canvas.theme.lettering)
        canvas.box(sign.inflate(-6, -2 - 2 * canvas.down(1.4)), BLACK)
        for number, text in enumerate(lines):
            line = Rect(sign.x + 4, sign.y + canvas.down(7) + number * pitch, sign.w - 8, pitch)
            canvas.text(text, line, WHITE if number else canvas.theme.lettering, "center", small=True)


def ribbon_height(canvas: Canvas) -> int:
    return canvas.font.height + canvas.small.height + 2 + 2 * (canvas.aspect < 2)


@lru_cache(maxsize=4)
def _ribbon(mode: VideoMode, lines: tuple[str, ...]) -> tuple[Surface, list[tuple[str, Rect]]]:
    canvas, (blackjack, dealer, insurance) = Canvas(mode, (1, 1)), lines
    ink, paper, letter = canvas.theme.lettering, deep_green(mode), canvas.font.width
    height, tail = ribbon_height(canvas), 22
    band = Rect(tail, 0, (len(blackjack + insurance) + 5) * letter, height)
    band.w = max(band.w, len(dealer) * canvas.small.width)
    whole = band.inflate(2 * tail, 0)
    canvas = Canvas(mode, whole.size)
    canvas.fill(whole, CLEAR)
    corners = [(0, 0), (whole.w - 1, 0), (band.right + 6, height // 2)]
    corners += [(whole.w - 1, height - 1), (0, height - 1), (band.x - 7, height // 2)]
    pygame.draw.polygon(canvas.surface, paper, corners)
    pygame.draw.polygon(canvas.surface, ink, corners, 1)
    top = Rect(0, 1 + (canvas.aspect < 2), (len(blackjack + insurance) + 3) * letter, canvas.font.height)
    top.centerx = band.centerx
    used = canvas.text(blackjack, top, ink)
    canvas.text("♦", top.move(used.w + letter, 0), WHITE)
    canvas.text(insurance, top, ink, "right")
    canvas.text(dealer, Rect(band.x, top.bottom, band.w, canvas.small.height), WHITE, "center", small=True)
    return canvas.cut_out(), canvas.written


def draw_ribbon(canvas: Canvas, middle: tuple[int, int], rules: Rules) -> None:
    """The rules in force, printed across the felt."""
    picture, words = _ribbon(canvas.mode, ribbon_lines(rules))
    place = canvas.blit(picture, picture.get_rect(center=middle))
    canvas.written += [(text, rect.move(place.topleft)) for text, rect in words]
