"""A box that asks for a number, to be typed or clicked in."""

from collections.abc import Mapping
from fractions import Fraction

from winjack.errors import InputError
from winjack.session.training.drills import read_number
from winjack.ui import actions
from winjack.ui.graphics import Box, Canvas
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Dialog, Edit, Keypad

PAD_WIDTH = 17.5
# This is long enough to outlast a double press or a double click.
_GUARD_SECONDS = 0.3
_LONGEST_ANSWER = 9


def key_block(x: float, y: float) -> dict[str, Box]:
    """Lay out keys as on a calculator, under a field at this position."""
    keys = {"←": Box(x + 12, y, 5.5)}
    for number, label in enumerate("789456123-0."):
        row, column = divmod(number, 3)
        keys[label] = Box(x + 6 * column, y + 2 + 1.8 * row, 5.5)
    return keys


def how_to_answer() -> str:
    typing = actions.if_mouse("Type it, or click it in.", "Type it.")
    return actions.by_device(typing, f"{actions.ACCEPT.key} brings up the digits.")


class GuardedBox(Dialog):
    """A dialog that ignores the second half of a double press or click.

    That would otherwise act on what the box has just shown, or on what lies under it once it has closed.
    """

    def __init__(self, host: Host, title: str, size: tuple[float, float]) -> None:
        super().__init__(title, size, topic="trainer")
        self.host = host
        self._leaving = False
        self.guard()

    def guard(self) -> None:
        self._guarded_until = self.host.clock() + _GUARD_SECONDS

    @property
    def guarded(self) -> bool:
        return self.host.clock() < self._guarded_until

    def cancel(self) -> None:
        """Vanish now, but stay open for a moment to swallow a second press."""
        self._leaving = True
        self.guard()

    def tick(self) -> bool:
        if self._leaving and not self.guarded:
            self.close()
        return super().tick()

    def draw(self, canvas: Canvas) -> None:
        if not self._leaving:
            super().draw(canvas)

    def key(self, key: Key) -> bool:
        if actions.CANCEL.pressed(key):
            self.close()
            return True
        return self._leaving or (self.guarded and actions.GO_ON.matches(key)) or super().key(key)

    def mouse(self, mouse: Mouse) -> bool:
        return self._leaving or (self.guarded and mouse.kind == "down") or super().mouse(mouse)


class AnswerBox(GuardedBox):
    """A dialog with a field and a keypad, which work only while a question is open."""

    def __init__(
        self, host: Host, title: str, size: tuple[float, float], field: Box, keys: Mapping[str, Box]
    ) -> None:
        super().__init__(host, title, size)
        self.asking = False
        self.complaint = ""  # This says why the last answer could not be read as a number.
        self.field = Edit(field, "", self._edited, limit=_LONGEST_ANSWER).named("Your answer")
        self.field.enabled = lambda: self.asking
        self.keypad = Keypad(keys, self.field)
        self.add(self.field, self.keypad)

    def _edited(self, text: str) -> None:
        # The key that turned the last card or played the last hand may well be pressed once too often.
        if text.isspace() or (text.isalpha() and self.guarded):
            self.field.set_text("")

    def ask(self) -> None:
        self.asking, self.complaint = True, ""
        self.field.set_text("")
        self.focus_on(self.field)
        self.guard()

    def take_answer(self, *, whole: bool = False) -> Fraction | None:
        """End the question and return the number in the field.

        If it is no number, ask again and return None.
        """
        try:
            number = read_number(self.field.text, whole=whole)
        except InputError as error:
            self.complaint = str(error)
            self.focus_on(self.field)
            self.host.speaker.play("refuse")
            return None
        self.asking, self.complaint = False, ""
        self.guard()
        return number

    def key(self, key: Key) -> bool:
        if self.asking and actions.ACCEPT.matches(key) and self.field.text and not self._leaving:
            # Whoever has typed an answer has seen the question.
            self._guarded_until = 0.0
        return super().key(key)

    def mouse(self, mouse: Mouse) -> bool:
        if self.held is self.keypad:
            self.focus = self.field
        return super().mouse(mouse)
