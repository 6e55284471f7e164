"""The surroundings of every table outside Strict 1988: the wall, the felt, and the signs on them."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from winjack.engine import Rules
from winjack.modes.look import Look
from winjack.ui.graphics import BLACK, CLEAR, WHITE, Canvas, Color, VideoMode, art, modes
from winjack.ui.graphics.felts import Felt, felt_for
from winjack.ui.parts.house_words import ribbon_lines


def dialog_felt_color(canvas: Canvas) -> Color:
    """The colour of felt in a dialog. Text lies straight on it, and in EGA reads far better on blue."""
    return modes.BLUE if canvas.mode.colorful and canvas.mode.palette else canvas.theme.felt


def draw_felt(canvas: Canvas, rect: Rect, style: str) -> None:
    """Draw a sample of a table's style: its cloth, its emblem if there is room, and its rail."""
    felt, emblem = felt_for(canvas.mode, style), art.emblem(canvas.mode, style)
    rail = rect.move_to(h=min(rect.h // 4, canvas.down(16))).move_to(bottom=rect.bottom)
    cloth = rect.move_to(h=rect.h - rail.h)
    canvas.fill(cloth, felt.cloth)
    if cloth.contains(place := emblem.get_rect(center=cloth.center)):
        canvas.blit(emblem, place)
    draw_rail(canvas, rail, felt)


def draw_rail(canvas: Canvas, rail: Rect, felt: Felt) -> None:
    edge, lit, plain, shaded = felt.rail
    for share, paint in ((0, lit), (0.12, plain), (0.85, shaded)):
        canvas.fill(rail.move(0, round(rail.h * share)).clip(rail), paint)
    canvas.fill(Rect(rail.topleft, (rail.w, 1)), edge)


def draw_plate(canvas: Canvas, rect: Rect) -> Rect:
    """Draw a dark plate with a bright edge, and return the area inside it."""
    canvas.box(rect, canvas.felt.plate, canvas.theme.lettering)
    return rect.inflate(-6, -2)


def draw_tag(
    canvas: Canvas, text: str, middle: tuple[int, int], lit: bool = False, small: bool = False
) -> Rect:
    """Draw a few words on a plate that just fits them."""
    face = canvas.small if small else canvas.font
    rect = Rect(0, 0, len(text) * face.width + 8, face.height + (4 if canvas.aspect < 2 else 2))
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
        self.rect = art.wall(canvas.mode, canvas.look.room).get_rect(midtop=area.midtop)
        self.dealer = art.dealer(canvas.mode, "rest", "calm", canvas.look.dealer)[0].get_rect(
            midtop=area.midtop
        )
        self.edge = area.y + canvas.down(art.DEALER_SIZE[2] * canvas.mode.size[0] / 640)
        top, width = area.y + canvas.down(5), area.w * 35 // 100
        self.left = Rect(area.x + 6, top, width, self.edge - canvas.down(5) - top)
        self.right = self.left.move(area.w - width - 12, 0)
        # The dealer's longest words may fill this area, which ends above the shoe.
        left, bottom = (
            area.centerx + 8 * canvas.font.width,
            self.edge + (canvas.down(10) if canvas.aspect < 2 else 0),
        )
        self.speech = Rect(left, area.y, area.right - 1 - left, bottom - area.y)
        # A note that is too long for the wall hangs down into this area.
        self.long_note_area = Rect(self.left.topleft, (width - 22, area.h))

    def backdrop(self) -> Canvas:
        """Draw the wall and the bare felt on a new canvas."""
        canvas = Canvas(self.canvas.mode, look=self.canvas.look)
        canvas.fill(self.area, canvas.felt.cloth)
        canvas.blit(art.wall(canvas.mode, canvas.look.room), self.rect)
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
    return canvas.font.height + canvas.small.height + (4 if canvas.aspect < 2 else 2)


@lru_cache(maxsize=4)
def _ribbon(mode: VideoMode, look: Look, lines: tuple[str, ...]) -> tuple[Surface, list[tuple[str, Rect]]]:
    canvas, (blackjack, dealer, insurance) = Canvas(mode, (1, 1), look), lines
    ink, paper, letter = canvas.theme.lettering, canvas.felt.plate, canvas.font.width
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
    top = Rect(
        0, 2 if canvas.aspect < 2 else 1, (len(blackjack + insurance) + 3) * letter, canvas.font.height
    )
    top.centerx = band.centerx
    used = canvas.text(blackjack, top, ink)
    canvas.text("♦", top.move(used.w + letter, 0), WHITE)
    canvas.text(insurance, top, ink, "right")
    canvas.text(dealer, Rect(band.x, top.bottom, band.w, canvas.small.height), WHITE, "center", small=True)
    return canvas.with_transparency(), canvas.written


def draw_ribbon(canvas: Canvas, middle: tuple[int, int], rules: Rules) -> None:
    """Draw the rules in force on a ribbon across the felt."""
    picture, words = _ribbon(canvas.mode, canvas.look, ribbon_lines(rules))
    place = canvas.blit(picture, picture.get_rect(center=middle))
    canvas.written += [(text, rect.move(place.topleft)) for text, rect in words]
