"""A field with two arrows, so that the mouse alone can set it."""

from collections.abc import Callable, Sequence

from pygame import Rect

from winjack.errors import InputError
from winjack.storage.yaml_tree import Node
from winjack.ui import actions
from winjack.ui.graphics import BLACK, Box, Canvas, Grid
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.edit import Edit
from winjack.ui.toolkit.widgets import nothing

_ARROWS_WIDTH = 14
_FASTER_EVERY_TICKS = 150
_KEY_STEPS = {actions.UP: 1, actions.DOWN: -1, actions.PAGE_UP: 10, actions.PAGE_DOWN: -10}
_PAD_STEPS = {actions.RIGHT: 1, actions.LEFT: -1, actions.PAGE_DOWN: 10, actions.PAGE_UP: -10}


class Spinner(Edit):
    """A field whose arrows, the wheel, Up, Down, PgUp and PgDn step through values. Anything may be typed."""

    numeric = pad_changes_sideways = True
    role = "spin box"

    def __init__(self, box: Box, text: str, on_change: Callable[[str], object] = nothing) -> None:
        super().__init__(box, text, on_change)
        self._arrows = Rect()
        self._pressed = 0

    def stepped(self, steps: int) -> str:
        """The text that is so many steps up from the present one."""
        raise NotImplementedError

    def stride(self, ticks: int) -> int:
        """How many steps each repeat takes once an arrow has been held for so many ticks."""
        return 1

    def step(self, steps: int) -> None:
        before = self.text
        self.set_text(self.stepped(steps))
        if self.text != before:
            self.on_change(self.text)

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self._arrows = Rect(self.rect.right - _ARROWS_WIDTH, self.rect.y, _ARROWS_WIDTH, self.rect.h)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        whole, arrows = self.rect, self._arrows
        self.rect = Rect(whole.topleft, (whole.w - arrows.w + 1, whole.h))
        super().draw(canvas, focused)
        self.rect = whole
        canvas.box(arrows)
        if not self.usable:
            return
        rows = 2 if canvas.aspect > 2 else 4
        margin = 1 + max(1, (arrows.h - 2 - 2 * rows) // 3)
        for row in range(rows):
            half = (row + 1) * 4 // rows
            for y in (arrows.y + margin + row, arrows.bottom - 1 - margin - row):
                canvas.fill(Rect(arrows.centerx - half, y, 2 * half, 1), BLACK)

    def key(self, key: Key) -> bool:
        steps = actions.lookup(_PAD_STEPS if key.pad else _KEY_STEPS, key)
        if steps is None:
            return super().key(key)
        # Right leads to a higher number or to the next word, and the next word is a step down.
        self.step(-steps if key.pad and not self.numeric else steps)
        return True

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "wheel":
            self.step(-mouse.turn)
        elif mouse.kind == "up":
            self._pressed = 0
        elif mouse.click and self._arrows.collidepoint(mouse.pos):
            self._pressed, self.ticks_held = 1 if mouse.pos[1] < self._arrows.centery else -1, 0
            self.step(self._pressed)
        elif not self._pressed:
            super().mouse(mouse)

    def tick(self) -> bool:
        if not (self._pressed and self.repeats()):
            return False
        self.step(self._pressed * self.stride(self.ticks_held))
        return True


class NumberSpinner(Spinner):
    def __init__(
        self,
        box: Box,
        value: int | None,
        limits: tuple[int, int],
        on_change: Callable[[str], object] = nothing,
    ) -> None:
        super().__init__(box, "" if value is None else self.written(value), on_change)
        self.low, self.high = limits
        self._first_value = 1 if value is None else value

    def written(self, number: int) -> str:
        return str(number)

    def moved(self, number: int, steps: int) -> int:
        return number + steps

    def parse(self) -> int:
        """The number as typed, which may be out of range. Raises InputError if it is no number."""
        return Node(self.text).integer(allowed=f"{self.low:,} to {self.high:,}")

    @property
    def number(self) -> int | None:
        """The typed number, or None if it is not a number or is out of range."""
        try:
            number = self.parse()
        except InputError:
            return None
        return number if self.low <= number <= self.high else None

    def stride(self, ticks: int) -> int:
        return max(1, min(int(10 ** min(ticks // _FASTER_EVERY_TICKS, 9)), (self.high - self.low) // 100))

    def stepped(self, steps: int) -> str:
        try:
            number = self.moved(self.parse(), steps)
        except InputError:
            number = self._first_value
        return self.written(max(self.low, min(self.high, number)))


class WordSpinner(Spinner):
    numeric = False

    def __init__(
        self, box: Box, value: str, words: Sequence[str], on_change: Callable[[str], object] = nothing
    ) -> None:
        super().__init__(box, value, on_change)
        self._words = words

    def stepped(self, steps: int) -> str:
        """Stepping down goes forward through the words, as it does in a list."""
        known, text = [word.lower() for word in self._words], self.text.strip().lower()
        return self._words[(known.index(text) - steps) % len(known) if text in known else 0]
