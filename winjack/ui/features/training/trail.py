"""The box that follows a wrong count. It shows the count after each card, to reveal where it slipped."""

from math import ceil

from pygame import Rect

from winjack.session.training.drills import CountedCards, has_whole_weights
from winjack.strategy.counting import count_text
from winjack.ui.features.training.answers import GuardedBox
from winjack.ui.graphics import WHITE, Box, Canvas
from winjack.ui.parts.cards import picture
from winjack.ui.parts.room import dialog_felt_color
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Picture, ScrollBar, Text, button_row

_ACROSS, _MOST_ROWS, _ROW_HEIGHT = 12, 4, 3.7


class CardByCardBox(GuardedBox):
    """Shows the cards of a trail. It opens scrolled to the card at index `first`."""

    def __init__(self, host: Host, trail: CountedCards, words: str, first: int = 0) -> None:
        longest = max(len(count_text(count)) for count in trail.counts)
        self._across = _ACROSS if longest < 7 and has_whole_weights(trail.system) else _ACROSS * 2 // 3
        rows = ceil(len(trail.cards) / self._across)
        self._rows = min(rows, _MOST_ROWS)
        height = self._rows * _ROW_HEIGHT + 0.5
        super().__init__(host, "Card by Card", (72, height + 6.6))
        self._trail = trail
        hidden = rows - self._rows
        self._bar = ScrollBar(
            Box(68.25, 2.8, 2.25, height), 0, hidden, min(hidden, first // self._across)
        ).named("Cards")
        self._bar.page, self._bar.visible = self._rows, hidden > 0
        self.add(
            Text(Box(1.5, 0.5, 69, 2.1), words, "center"),
            Picture(Box(1.5, 2.8, 66.9 if hidden else 69, height), self._draw_cards),
            Text(Box(1.5, height + 3.1, 69), self._legend, "center"),
            *button_row(72, height + 4.6, {"OK": self.cancel}),
            self._bar,
        )

    def _legend(self) -> str:
        before = count_text(self._trail.counts[self._bar.value * self._across])
        return f"Weights are beside the cards. The count, from {before}, is below."

    def _draw_cards(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, dialog_felt_color(canvas))
        trail, room = self._trail, rect.inflate(-8, -canvas.down(10))
        pitch, first = room.w // self._across, self._bar.value * self._across
        steps = list(zip(trail.cards, trail.counts[1:], strict=True))[first:][: self._rows * self._across]
        for number, (card, count) in enumerate(steps):
            row, column = divmod(number, self._across)
            corner = room.x + column * pitch, room.y + row * room.h // self._rows + canvas.down(3)
            face = canvas.blit(picture(canvas, card, "small"), corner)
            beside = Rect(face.right + 1, face.y, pitch - face.w - 1, canvas.small.height)
            if (worth := trail.system.weight(card)) and -10 < worth < 10:
                canvas.text(count_text(worth), beside, WHITE, small=True)
            under = Rect(face.centerx - pitch // 2, face.bottom + canvas.down(2), pitch, canvas.font.height)
            canvas.fit(count_text(count), under, canvas.theme.lettering, "center")

    def key(self, key: Key) -> bool:
        return self._bar.key(key) or super().key(key)

    def mouse(self, mouse: Mouse) -> bool:
        if mouse.kind == "wheel":
            self._bar.mouse(mouse)
        return mouse.kind == "wheel" or super().mouse(mouse)
