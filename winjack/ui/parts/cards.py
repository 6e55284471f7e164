"""Cards on the felt: fanned, sliding, turning and being shuffled."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import get_args

import pygame
from pygame import Rect, Surface

from winjack.engine import Card, Rules
from winjack.engine import events as ev
from winjack.match.table_kinds import has_machine
from winjack.match.view import Scene
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts import flashing
from winjack.ui.parts.animation import Step, between, ease


def picture(canvas: Canvas, card: Card | None, size: art.CardSize = "large") -> Surface:
    """A card's face, or the back of a card for None."""
    if card:
        return art.card_face(canvas.mode, card, size, canvas.comfort.four_color_deck)
    return art.card_back(canvas.mode, size, canvas.look.back)


def index_width(canvas: Canvas, size: art.CardSize) -> int:
    """How much of a card's left side must show for its rank and suit to be read."""
    return art.index_width(canvas.mode, size, canvas.comfort.four_color_deck)


def index_height(canvas: Canvas, size: art.CardSize = "small") -> int:
    """How much of a card's top must show for its rank and suit to be read."""
    height, four_colors = art.card_size(canvas.mode, size)[1], canvas.comfort.four_color_deck
    if size == "large":
        return height * (3 if four_colors else 2) // 5
    if size == "medium" and four_colors:
        return height * 5 // 7
    return 23 if canvas.aspect < 1.2 else 18 if canvas.aspect < 2 else 14


def fan_width(canvas: Canvas, size: art.CardSize, cards: int) -> int:
    """The least width at which so many overlapping cards all show their rank and suit."""
    return art.card_size(canvas.mode, size)[0] + max(0, cards - 1) * index_width(canvas, size)


def size_that_fits(canvas: Canvas, width: int, cards: int, largest: art.CardSize) -> art.CardSize:
    """The largest size in which a row of so many cards shows every rank and suit, or else the smallest."""
    sizes: tuple[art.CardSize, ...] = get_args(art.CardSize)
    fitting = (size for size in sizes[sizes.index(largest) :] if fan_width(canvas, size, cards) <= width)
    return next(fitting, "small")


def rows_needed(canvas: Canvas, width: int, cards: int) -> int:
    """How many rows of small cards a hand needs for every rank and suit to show."""
    return next((n for n in (1, 2, 3) if fan_width(canvas, "small", ceil(cards / n)) <= width), 4)


class Fan:
    """Lays a hand's cards from left to right, centred on `middle`, and closer together when room is short."""

    def __init__(
        self, canvas: Canvas, room: Rect, middle: int, size: art.CardSize, widest_step: int, rows: int = 1
    ) -> None:
        self._canvas, self._room, self._middle = canvas, room, middle
        self.size: art.CardSize = size
        self._widest_step, self._rows = widest_step, rows
        self._width = art.card_size(canvas.mode, size)[0]

    def place(self, index: int, count: float) -> tuple[int, int]:
        """The top left corner of one of `count` cards.

        `count` is fractional while a card is on its way, so that the others make room smoothly.
        """
        if self._rows > 1:
            # Each row leaves the indices of the one behind it in view.
            length = ceil(ceil(count) / self._rows)
            row, index = divmod(index, length)
            x, y = Fan(self._canvas, self._room, self._middle, self.size, self._widest_step).place(
                index, length
            )
            return x, y + row * index_height(self._canvas)
        gaps = max(0, count - 1)
        step = min(self._widest_step, (self._room.w - self._width) / max(1, gaps))
        width = self._width + step * gaps
        left = max(self._room.x, min(self._middle - width / 2, self._room.right - width))
        return round(left + step * index), self._room.y

    def extent(self, count: int) -> Rect:
        """The rectangle that so many cards cover."""
        size = art.card_size(self._canvas.mode, self.size)
        return Rect(self.place(0, count), size).unionall(
            [Rect(self.place(n, count), size) for n in range(count)]
        )

    def draw(
        self,
        cards: Sequence[Card | None],
        step: Step | None,
        share: float,
        shoe: tuple[int, int],
        tray: tuple[int, int],
    ) -> None:
        """Draw the hand, with the step that is happening to it, if any."""
        canvas, eased = self._canvas, ease(share)
        arriving = isinstance(step, ev.CardDealt | ev.DealerDrew)
        count = len(cards) + (eased if arriving else 0)
        index = index_width(canvas, self.size), index_height(canvas, self.size)
        for number, card in enumerate(cards):
            image, (x, y) = picture(canvas, card, self.size), self.place(number, count)
            if isinstance(step, ev.Cleared):
                x, y = between((x, y), tray, share * share)
            elif number == 0 and isinstance(step, ev.Peeked):
                x -= round(self._width / 4 * (sin(pi * share) if flashing.allowed(canvas) else 1))
            elif number == 0 and isinstance(step, ev.HoleTurned):
                image = picture(canvas, step.card if share > 0.5 else None, self.size)
                width = max(2, round(image.width * abs(cos(pi * share))))
                x += (image.width - width) // 2 - round(self._width / 3 * sin(pi * share))
                image = pygame.transform.scale(image, (width, image.height))
            canvas.blit(image, (x, y))
            if card:
                canvas.card_indices.append(Rect((x, y), index))
        if isinstance(step, ev.CardDealt | ev.DealerDrew):
            end = self.place(len(cards), len(cards) + 1)
            canvas.blit(picture(canvas, step.card, self.size), between(shoe, end, eased))

    def draw_swap(self, other: "Fan", hands: Sequence[Sequence[Card]], share: float) -> None:
        """Draw this hand and another, as their second cards pass one over and one under."""
        canvas, fans, eased = self._canvas, (self, other), (1 - cos(pi * share)) / 2
        for fan, cards in zip(fans, hands, strict=True):
            canvas.blit(picture(canvas, cards[0], fan.size), fan.place(0, 2))
        for fan, to, cards, way in zip(fans, fans[::-1], hands, (-1, 1), strict=True):
            image = picture(canvas, cards[1], fan.size)
            x, y = between(fan.place(1, 2), to.place(1, 2), eased)
            canvas.blit(image, (x, y + way * round(image.height / 3 * sin(pi * share))))


def draw_shoe_and_tray(canvas: Canvas, scene: Scene, rules: Rules, shoe: Rect, tray: Rect) -> None:
    """Draw the shoe and the discard tray, or the shuffling machine that replaces both."""
    if has_machine(rules):
        canvas.blit(art.machine(canvas.mode, canvas.look), shoe)
    else:
        canvas.blit(art.discard_tray(canvas.mode, scene.tray_fullness, canvas.look), tray)
        canvas.blit(art.shoe(canvas.mode, scene.shoe_fullness, canvas.look), shoe)


def draw_shuffle_or_burn(
    canvas: Canvas, step: Step | None, share: float, shoe: tuple[int, int], tray: tuple[int, int]
) -> None:
    """Draw a shuffle, halfway between the tray and the shoe, or the burnt card on its way to the tray."""
    back = art.card_back(canvas.mode, "medium", canvas.look.back)
    if isinstance(step, ev.Burnt):
        canvas.blit(back, between(shoe, tray, ease(share)))
    elif isinstance(step, ev.Shuffled | ev.Refilled):
        x, y = between(tray, shoe, 0.5)
        for card in range(12):
            apart = max(0, min(1, share * 6, card / 2 + 1 - share * 7 + 1)) * (1 if card % 2 else -1)
            canvas.blit(back, (x + round(apart * back.width * 0.8), y + canvas.down(12) - card // 2))
