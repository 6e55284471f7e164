"""The two boxes that lie on the classic table itself, leaving the cards in view and the menus working."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.engine.rules import Play
from winjack.session.game import Game
from winjack.ui.canvas import Canvas
from winjack.ui.inputs import Key
from winjack.ui.modes import BLACK, WHITE
from winjack.ui.paint import Pattern
from winjack.ui.toolkit import Box, Dialog, Picture, ScrollBar, Text, button_row


class CutBox(Dialog):
    def __init__(self, game: Game, cut: Callable[[int], None]) -> None:
        low, high = game.table.cut_range
        self._cards = low + high
        self._bar = ScrollBar(Box(1.5, 3.7, 28, 1.15), low, high, game.numbers_cut)
        self._bar.visible = not game.numbered
        widgets = [
            Text(Box(0.5, 0.3, 30), lambda: f"Cut at card {self._bar.value} of {self._cards}", "center"),
            Picture(Box(1.5, 1.5, 28, 1.9), self._draw_pack),
            self._bar,
            Text(Box(0.5, 3.7, 30), "The game's number chose it." * game.numbered, "center"),
            *button_row(31, 5.4, {"&Cut": lambda: cut(self._bar.value)}),
        ]
        super().__init__("Cut", (31, 7.4), widgets, at=(37.4, 16.85))

    def _draw_pack(self, canvas: Canvas, rect: Rect) -> None:
        pack = Rect(rect.x, rect.y + rect.h // 4, rect.w, rect.h - rect.h // 4)
        canvas.box(pack, Pattern(("#..",)))
        card = Rect(pack.x + pack.w * self._bar.value // self._cards - 3, rect.y, 7, rect.h)
        canvas.fill(card.inflate(4, 0), WHITE)
        canvas.box(card, BLACK if canvas.mode.mono else canvas.theme.highlight)

    def key(self, key: Key) -> bool:
        if key.plain == "Space" and not key.repeat:
            key = Key("Enter", False, False, False, False, key.event)
        return key.plain != "Esc" and super().key(key)


class InsuranceBox(Dialog):
    def __init__(self, game: Game, answer: Callable[[Play], None]) -> None:
        stake = game.profile.rules.house.insurance_stake(game.table.situation().wager)
        self._decline = partial(answer, Play.DECLINE)
        buttons = button_row(34, 2.5, {"&Yes": partial(answer, Play.INSURE), "&No": self._decline}, default=1)
        question = Text(Box(0.5, 0.8, 33), f"Insure for {game.money.text(stake)}?", "center")
        super().__init__("Insurance", (34, 4.8), [question, *buttons], at=(37.5, 11.55))
        self.focus = buttons[1]

    def cancel(self) -> None:
        self._decline()
