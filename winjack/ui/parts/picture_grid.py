"""Small pictures in rows on a black ground, of which the arrows or a click choose one."""

from math import ceil

from pygame import Rect

from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit import Box, Widget, stays_in_grid


class PictureGrid(Widget):
    role = "pictures"

    def __init__(self, box: Box, count: int, columns: int, chosen: int = 0) -> None:
        super().__init__(box)
        self._count, self._columns, self.chosen = count, columns, chosen

    def cell(self, number: int) -> Rect:
        width, height = self.rect.w // self._columns, self.rect.h // ceil(self._count / self._columns)
        row, column = divmod(number, self._columns)
        left = self.rect.x + self.rect.w % self._columns // 2
        return Rect(left + column * width, self.rect.y + row * height, width, height)

    def draw_item(self, canvas: Canvas, number: int, cell: Rect) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.fill(self.rect, BLACK)
        for number in range(self._count):
            self.draw_item(canvas, number, self.cell(number))
        canvas.outline(self.cell(self.chosen).inflate(-4, -2), WHITE, 1 + focused)

    def keeps_pad_arrow(self, key: Key) -> bool:
        return stays_in_grid(key, self.chosen // self._columns, ceil(self._count / self._columns))

    def key(self, key: Key) -> bool:
        steps = {actions.LEFT: -1, actions.RIGHT: 1, actions.UP: -self._columns, actions.DOWN: self._columns}
        if step := actions.lookup(steps, key):
            self.chosen = (self.chosen + step) % self._count
        return step is not None

    def mouse(self, mouse: Mouse) -> None:
        self.chosen = next(
            (n for n in range(self._count) if self.cell(n).collidepoint(mouse.pos)), self.chosen
        )

    def spoken_value(self) -> str:
        return f"{self.chosen + 1} of {self._count}"
