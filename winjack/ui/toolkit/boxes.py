"""Message boxes."""

from collections.abc import Mapping
from functools import partial

from winjack.ui.graphics import Box, art, wrap
from winjack.ui.toolkit.dialog import Dialog, button_row
from winjack.ui.toolkit.widgets import Callback, Picture, Text

_MOST_COLUMNS, _MOST_LINES = 52, 16


class MessageBox(Dialog):
    """A message with a button for each answer.

    A button closes the box and then runs its callback. Escape chooses the last answer.
    """

    def __init__(
        self,
        text: str,
        answers: Mapping[str, Callback],
        *,
        title: str = "WinJack",
        kind: art.MessageKind = "warning",
        default: int = 0,
        topic: str = "",
    ) -> None:
        lines = wrap(text, _MOST_COLUMNS)[:_MOST_LINES]
        columns, rows = max(map(len, lines)), max(2, len(lines))
        buttons_width = sum(max(9, len(label) + 2) + 1.5 for label in answers)
        width = max(columns + 10, buttons_width + 2, len(title) + 4)
        actions = {label: partial(self._answer, action) for label, action in answers.items()}
        buttons = button_row(width, rows + 1.6, actions, default)
        icon = Picture(Box(2, 0.8, 4, 2), lambda c, rect: c.blit(art.message_icon(c.mode, kind), rect))
        words = Text(Box(8, 0.8, columns, 1.9 if len(lines) == 1 else rows + 0.1), text)
        super().__init__(title, (width, rows + 3.8), [icon, words, *buttons], topic=topic)
        self.text = text
        self.focus = buttons[default]
        self._escape = buttons[-1].action

    def _answer(self, action: Callback) -> None:
        self.close()
        action()

    def cancel(self) -> None:
        self._escape()
