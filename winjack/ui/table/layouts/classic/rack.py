"""The rack of chips that a bet is made from."""

from pygame import Rect

from winjack.engine import CHIP_TYPES, ChipSet
from winjack.match.currency import money_for
from winjack.ui.graphics import BLACK, Canvas
from winjack.ui.parts.chips import draw_chips, most_chips, stack_height


class Rack:
    """Shows a stack of each chip above its value. The more the player can afford, the taller it is."""

    def __init__(self, canvas: Canvas, room: Rect) -> None:
        self._canvas = canvas
        width = room.w // CHIP_TYPES
        self.columns = [Rect(room.x + n * width, room.y, width, room.h) for n in range(CHIP_TYPES)]

    def chip_at(self, pos: tuple[int, int]) -> int | None:
        return next((chip for chip, column in enumerate(self.columns) if column.collidepoint(pos)), None)

    def draw(self, chips: ChipSet, spare: int, chosen: int) -> None:
        canvas, money = self._canvas, money_for(chips)
        for number, (chip, column) in enumerate(zip(chips.types, self.columns, strict=True)):
            label = Rect(column.x, 0, column.w, canvas.small.height + 1 + (canvas.aspect < 2))
            label.bottom = column.bottom
            paper, ink = (
                (canvas.theme.lettering, BLACK) if number == chosen else (BLACK, canvas.theme.lettering)
            )
            canvas.fill(label, paper)
            canvas.text(money.chip_label(chip.units), label, ink, "center", small=True)
            most = most_chips(canvas, column.w - 2, label.y - column.y)
            if count := stack_height(spare // chip.units, chip.max_shown, 1, most):
                draw_chips(canvas, label.midtop, column.w - 2, number, chip.color, count)
