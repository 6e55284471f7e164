"""Stacks of chips, and banks of seven stacks."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from winjack.engine import CHIP_TYPES, ChipSet
from winjack.engine.money import ChipBank
from winjack.match.currency import money_for
from winjack.ui.graphics import BLACK, CLEAR, WHITE, Canvas, Color, Pattern, VideoMode, chip_paint, modes
from winjack.ui.graphics.felts import felt_for
from winjack.ui.graphics.modes import DARK_GREY

_LEAST_CONTRAST = 2.2


def _seam(mode: VideoMode, color: Color) -> Color:
    """The colour of the line between two chips, in the modes that have colours."""
    if sum(color) < 200:
        return DARK_GREY
    return BLACK if mode.palette else (color[0] * 3 // 5, color[1] * 3 // 5, color[2] * 3 // 5)


def draw_stack(canvas: Canvas, rect: Rect, chip: int, color: Color, ground: Color) -> None:
    """Draw a flat stack: a rectangle in the chip's colour, with seams in the modes that have colours."""
    dark_chip = sum(color) < 200 if canvas.mode.colorful else True
    edge = WHITE if ground != WHITE and (ground == BLACK or dark_chip) else BLACK
    canvas.box(rect, chip_paint(canvas.mode, chip, color), edge)
    if canvas.mode.colorful:
        seam = _seam(canvas.mode, color)
        pitch, fill, (x, top, width, height) = canvas.down(4), canvas.surface.fill, rect
        for y in range(top + height - 1 - pitch, top + 2, -pitch):
            fill(seam, (x + 1, y, width - 2, 1))


def chip_thickness(canvas: Canvas) -> int:
    return 5 if canvas.aspect < 1.2 else 4 if canvas.aspect < 2 else 2


def stack_size(canvas: Canvas, width: int, count: int) -> tuple[int, int]:
    """The width and height of a stack of chips, including its top face."""
    return width, count * chip_thickness(canvas) + canvas.down(width / 3.3) + 1


def most_chips(canvas: Canvas, width: int, height: int) -> int:
    """How many chips a stack of this width can have within this height."""
    return max(1, (height - stack_size(canvas, width, 0)[1]) // chip_thickness(canvas))


def _brightness(color: Color) -> float:
    """Relative luminance plus 0.05, so that the ratio of two is their contrast as WCAG 2 defines it."""
    red, green, blue = (float((part / 255) ** 2.2) for part in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def _stands_out(color: Color, ground: Color) -> bool:
    dim, bright = sorted((_brightness(color), _brightness(ground)))
    return bright / dim >= _LEAST_CONTRAST


def _edge(mode: VideoMode, style: str, color: Color) -> Color:
    """A chip has a black edge, unless neither that nor its colour would show on the cloth or a plate."""
    felt = felt_for(mode, style)
    cloth = (felt.cloth.ink, felt.cloth.paper) if isinstance(felt.cloth, Pattern) else (felt.cloth,)
    shows = all(_stands_out(color, ground) or _stands_out(BLACK, ground) for ground in (*cloth, felt.plate))
    return BLACK if shows else WHITE


@lru_cache(maxsize=256)
def _chips_picture(mode: VideoMode, felt: str, width: int, chip: int, color: Color, count: int) -> Surface:
    measure = Canvas(mode, (1, 1))
    canvas, thick = Canvas(mode, stack_size(measure, width, count)), chip_thickness(measure)
    surface = canvas.surface
    top = Rect((0, 0), stack_size(canvas, width, 0))
    paint = chip_paint(mode, chip, color)
    rim = WHITE if isinstance(paint, Pattern) and "#" in "".join(paint.rows) else BLACK
    edge = _edge(mode, felt, color) if mode.colorful else rim
    seam = _seam(mode, color)
    marks, mark = modes.BLUE if sum(color) > 560 else WHITE, max(2, width // 7)
    surface.fill(CLEAR)
    # The stack is drawn in columns of pixels. Each column's side starts at the front edge of the oval top.
    for x in range(width):
        across = (2 * x + 1) / width - 1
        half = top.h / 2 * (1 - across**2) ** 0.5
        back, front = round(top.h / 2 - half), round(top.h / 2 + half) - 1
        canvas.fill(Rect(x, back, 1, front - back + count * thick + 1), edge)
        if not 0 < x < width - 1:
            continue
        canvas.fill(Rect(x, back + 1, 1, front - back + count * thick - 1), paint)
        for number in range(count):
            y = front + number * thick
            if mode.colorful or not number or x < 3 or x >= width - 3:
                surface.set_at((x, y), seam if mode.colorful else rim)
            # No two chips of a real stack lie with their marks in line.
            if mode.colorful and (x + (count - number) * 5) % (3 * mark) < mark:
                surface.fill(marks, (x, y + 1, 1, thick - 1))
    if mode.colorful and top.h > 5:
        pygame.draw.ellipse(surface, marks, top.inflate(-width // 3, -4), 1)
    return canvas.with_transparency()


def draw_chips(
    canvas: Canvas, foot: tuple[int, int], width: int, chip: int, color: Color, count: int
) -> Rect:
    """Draw a round stack of so many chips, standing on the point `foot`."""
    picture = _chips_picture(canvas.mode, canvas.look.felt, width, chip, color, count)
    return canvas.blit(picture, picture.get_rect(midbottom=foot))


def pile_of(chips: ChipSet, amount: int) -> ChipBank:
    """Make up an amount in the largest chips possible."""
    pile = ChipBank(chips.units)
    pile.add(max(0, amount))
    return pile


def draw_stacks(
    canvas: Canvas, room: Rect, chips: ChipSet, pile: ChipBank, widest: int = 30
) -> dict[int, Rect]:
    """Draw stacks side by side at the bottom of `room`, and no taller than it.

    Return each chip's rectangle.
    """
    counts = {chip: count for chip, count in reversed(list(enumerate(pile.counts))) if count}
    # The stacks overlap rather than grow thin.
    step = min(widest + 1, (room.w - widest) / max(1, len(counts) - 1))
    x, most, stacks = room.centerx - step * (len(counts) - 1) / 2, most_chips(canvas, widest, room.h), {}
    for number, (chip, count) in enumerate(counts.items()):
        foot = round(x + number * step), room.bottom
        stacks[chip] = draw_chips(canvas, foot, widest, chip, chips.types[chip].color, min(count, most))
    return stacks


def stack_height(count: int, max_shown: int, least: int, most: int) -> int:
    """A height from `least` to `most`, which stops growing at `max_shown` chips, or 0 for no chips.

    The first chips add the most height, so that small numbers of them can be told apart.
    """
    shown = min(count, max_shown)
    if not shown:
        return 0
    share: float = ((shown - 1) / max(1, max_shown - 1)) ** 0.75
    return least + round((most - least) * share)


def draw_pile(canvas: Canvas, foot: tuple[int, int], chips: ChipSet, amount: int, tallest: int) -> None:
    """Draw an amount in the largest chips possible, as flat stacks side by side on the point `foot`."""
    stacks = [(chip, count) for chip, count in enumerate(pile_of(chips, amount).counts) if count][::-1]
    width = min(26, 84 // max(1, len(stacks)))
    x = foot[0] - len(stacks) * (width + 1) // 2
    for chip, count in stacks:
        height = min(tallest, 3 + count * canvas.down(4))
        stack = Rect(x, foot[1] - height, width, height)
        draw_stack(canvas, stack, chip, chips.types[chip].color, canvas.theme.felt)
        x += width + 1


class BankLayout:
    """Draws a bank of chips as seven stacks on a line, with the bank's value under it."""

    def __init__(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        self.value = Rect(rect.x, rect.bottom - canvas.font.height - 1, rect.w, canvas.font.height + 1)
        self.line = self.value.y - canvas.small.height - 3
        width = rect.w // CHIP_TYPES
        left = rect.x + (rect.w - width * CHIP_TYPES) // 2
        self.stacks = [
            Rect(left + n * width, rect.y, width, self.value.y - rect.y) for n in range(CHIP_TYPES)
        ]

    def stack_at(self, pos: tuple[int, int]) -> int | None:
        return next((chip for chip, stack in enumerate(self.stacks) if stack.collidepoint(pos)), None)

    def draw(
        self,
        canvas: Canvas,
        name: str,
        bank: ChipBank,
        chips: ChipSet,
        *,
        ground: Color,
        labels: bool = True,
        chosen: int | None = None,
    ) -> None:
        money, small = money_for(chips), canvas.small.height
        ink, accent = (BLACK, BLACK) if ground == WHITE else (WHITE, canvas.theme.lettering)
        rack = Rect(self.stacks[0].x, self.line, self.stacks[0].w * CHIP_TYPES, small + 3)
        paper = WHITE if ground == WHITE else BLACK
        if labels:
            canvas.fill(rack, paper)
        canvas.fill(Rect(rack.topleft, (rack.w, 1)), accent)
        for number, (chip, count, column) in enumerate(
            zip(chips.types, bank.counts, self.stacks, strict=True)
        ):
            room = self.line - column.y - small - 1
            height = stack_height(count, chip.max_shown, max(4, 1 + canvas.down(4)), room)
            if count:
                stack = Rect(column.x + 2, self.line - height, column.w - 4, height)
                draw_stack(canvas, stack, number, chip.color, ground)
            if labels:
                if 0 < count < 10_000:
                    above = Rect(column.x, self.line - height - small - 1, column.w, small)
                    canvas.text(str(count), above, ink, "center", small=True)
                under = Rect(column.x, self.line + 1, column.w, small + 2)
                if number == chosen:
                    canvas.fill(under, accent)
                label = money.chip_label(chip.units)
                canvas.text(label, under, paper if number == chosen else accent, "center", small=True)
        worth, line = money.text(bank.worth), self.value.inflate(-4, 0)
        used = canvas.fit(worth, line, ink, "right")
        line.w -= used.w + 4
        if len(name) * canvas.small.width <= line.w:
            canvas.fit(name, line, accent)
