"""The two boxes that lie on the classic table itself, leaving the cards in view and the menus working."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.engine import Phase, Play
from winjack.engine.round import ANSWERS
from winjack.engine.rules import gain
from winjack.match.match import Match
from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Canvas, Pattern
from winjack.ui.parts.questions import switch_words
from winjack.ui.platform.inputs import Key
from winjack.ui.toolkit import Box, Dialog, Picture, ScrollBar, Text, button_row


class CutBox(Dialog):
    """The box in which the cards were cut in 1988."""

    def __init__(self, game: Match, cut: Callable[[int], None]) -> None:
        low, high = game.table.cut_range
        self._cards = low + high
        self._bar = ScrollBar(Box(1.5, 3.7, 28, 1.15), low, high, game.suggested_cut)
        self._bar.spoken_name = "Cut at card"
        self._bar.visible = not game.numbered
        self._cut: Callable[[], None] = lambda: cut(self._bar.value)
        widgets = [
            Text(Box(0.5, 0.3, 30), lambda: f"Cut at card {self._bar.value} of {self._cards}", "center"),
            Picture(Box(1.5, 1.5, 28, 1.9), self._draw_pack),
            self._bar,
            Text(Box(0.5, 3.7, 30), "The game's number chose it." if game.numbered else "", "center"),
            *button_row(31, 5.4, {"&Cut": self._cut}),
        ]
        super().__init__("Cut", (31, 7.4), widgets)

    def lay_out(self, canvas: Canvas) -> None:
        # On 200 lines the felt's lettering reaches further down.
        self.at = 37.4, 17.5 if canvas.aspect > 2 else 16.85
        super().lay_out(canvas)

    def _draw_pack(self, canvas: Canvas, rect: Rect) -> None:
        pack = Rect(rect.x, rect.y + rect.h // 4, rect.w, rect.h - rect.h // 4)
        canvas.box(pack, Pattern(("#..",)))
        card = Rect(pack.x + pack.w * self._bar.value // self._cards - 3, rect.y, 7, rect.h)
        canvas.fill(card.inflate(4, 0), WHITE)
        canvas.box(card, BLACK if canvas.mode.mono else canvas.theme.highlight)

    def key(self, key: Key) -> bool:
        """The cards must be cut, so the box cannot be cancelled."""
        if actions.GO_ON.pressed(key):
            self._cut()
            return True
        return not actions.CANCEL.matches(key) and super().key(key)


def _question(game: Match) -> tuple[str, str]:
    """The title of the box, and the question in it."""
    table, house = game.table, game.profile.rules.house
    if table.phase is Phase.SWITCH:
        return "Switch", switch_words(table)
    which = f": Hand {table.turn[0] + 1}" if table.turn and len(table.hands) > 1 else ""
    wager = table.situation().wager
    if table.phase is Phase.INSURANCE:
        return f"Insurance{which}", f"Insure for {game.money.text(house.insurance_stake(wager))}?"
    result = gain(wager, house.payoffs.surrender)
    return f"Surrender{which}", f"{'Settle for' if result > 0 else 'Give up'} {game.money.text(abs(result))}?"


class QuestionBox(Dialog):
    """Early surrender, insurance or the switch. Enter and Escape say no, but a pad's A says yes."""

    def __init__(self, game: Match, answer: Callable[[Play], None], strict: bool) -> None:
        self._strict = strict
        # Beside the hand it would cover a second hand, the side bets, or the ribbon's word on surrender.
        self._high = game.table.phase is not Phase.INSURANCE or len(game.table.hands) > 1
        self._high |= bool(game.profile.rules.side_bets.offered)
        (title, words), (yes, no) = _question(game), ANSWERS[game.table.phase]
        self._accept, self._decline = partial(answer, yes), partial(answer, no)
        width = max(34 if strict else 24, len(words) + 2)
        buttons = button_row(width, 0, {actions.YES.label: self._accept, actions.NO.label: self._decline}, 1)
        super().__init__(title, (width, 0), [Text(Box(0, 0, width), words, "center"), *buttons])
        self.focus, self._yes = buttons[1], buttons[0]
        buttons[0].stands_for, buttons[1].stands_for = actions.YES, actions.NO

    def lay_out(self, canvas: Canvas) -> None:
        # On 200 lines the usual height would cover the dealer's total.
        low = canvas.aspect > 2 or not self._strict
        rows, middle, question, answers = (3.6, 11.95, 0.35, 1.7) if low else (4.8, 11.55, 0.8, 2.5)
        high = self._high or canvas.aspect > 2  # On 200 lines it would cover the player's total.
        right, down = (78, 8.7) if high else (77, 15.3 + 0.55 * canvas.aspect)
        beside = right - self.size[0] / 2, down
        self.size, self.at = (self.size[0], rows), (37.5, middle) if self._strict else beside
        for widget in self.widgets:
            widget.box = widget.box._replace(y=answers if widget.focusable else question)
        super().lay_out(canvas)

    def draw(self, canvas: Canvas) -> None:
        focus, self.focus = self.focus, actions.by_device(self.focus, self._yes)
        super().draw(canvas)
        self.focus = focus

    def key(self, key: Key) -> bool:
        """Only the keys of Yes and No answer, and not the letters that their buttons may once have had."""
        if answer := actions.lookup({actions.YES: self._accept, actions.NO: self._decline}, key):
            if not key.repeat:
                answer()
            return True
        if key.pad:
            return bool(actions.find(actions.ARROW_STEPS, key))
        return not key.character and super().key(key)

    def cancel(self) -> None:
        self._decline()
