"""Digits on the screen, so that the mouse alone can fill in a number."""

from collections.abc import Mapping
from functools import partial

from winjack.ui.graphics import Box, Canvas, Grid
from winjack.ui.platform.inputs import Mouse
from winjack.ui.toolkit.dialog import Panel
from winjack.ui.toolkit.edit import Edit
from winjack.ui.toolkit.widgets import Button, Widget


class Keypad(Widget):
    """Buttons that type into a field. They leave the focus there, so that Enter always gives the answer."""

    focusable = False

    def __init__(self, keys: Mapping[str, Box], field: Edit) -> None:
        super().__init__(field.box)
        self._field = field
        field.plain_number = True
        self.keys = Panel(Button(box, label, partial(self._press, label)) for label, box in keys.items())
        for widget in (self, *self.keys.widgets):
            widget.enabled = field.enabled

    def _press(self, label: str) -> None:
        text = self._field.text
        if label == "←":
            self._retype(text[:-1])
        elif label == "-":
            self._retype(text[1:] if text.startswith("-") else "-" + text)
        else:
            self._field.typed(label)

    def _retype(self, text: str) -> None:
        self._field.set_text("")
        self._field.typed(text)

    def under(self, pos: tuple[int, int]) -> bool:
        return any(key.under(pos) for key in self.keys.widgets)

    def mouse(self, mouse: Mouse) -> None:
        self.keys.mouse(mouse)

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self.keys.place(canvas, grid)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self.keys.draw(canvas)

    def spoken_lines(self) -> list[str]:
        return []
