"""Scroll bars and lists."""

from collections.abc import Callable, Sequence

from pygame import Rect

from winjack.ui import actions
from winjack.ui.graphics import BLACK, CHECKS, WHITE, Box, Canvas, Color, Grid, Pattern
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.description import phrase, read, texts_in
from winjack.ui.toolkit.widgets import Widget, nothing


def _value_after_key(key: Key, value: int, low: int, high: int, page: int, *, sideways: bool) -> int | None:
    """The value after a scrolling key, not yet kept within its limits. It is None for any other key."""
    steps = {
        actions.UP: -1,
        actions.DOWN: 1,
        actions.PAGE_UP: -page,
        actions.PAGE_DOWN: page,
        actions.FIRST: low - value,
        actions.LAST: high - value,
    }
    if sideways:
        steps |= {actions.LEFT: -1, actions.RIGHT: 1}
    step = actions.lookup(steps, key)
    return None if step is None else value + step


def stays_in_column(key: Key, row: int, rows: int) -> bool:
    """Whether a pad's direction is Up or Down, and stays among the rows. A held one stops at the end."""
    step = actions.lookup(actions.UPRIGHT_STEPS, key)
    return step is not None and (key.repeat or 0 <= row + step < rows)


def stays_in_grid(key: Key, row: int, rows: int) -> bool:
    """The same for a grid, which only its top and its bottom lead out of."""
    return bool(actions.find(actions.SIDEWAYS_STEPS, key)) or stays_in_column(key, row, rows)


class ScrollBar(Widget):
    """A scroll bar. It is vertical if its box is narrower than three cells, and otherwise horizontal."""

    role = "scroll bar"

    def __init__(
        self, box: Box, low: int, high: int, value: int, on_change: Callable[[int], object] = nothing
    ) -> None:
        super().__init__(box)
        self.low, self.high, self.value = low, high, value
        self.page = max(1, (high - low) // 10)
        self.on_change = on_change
        self._axis = 1 if box.w < 3 else 0  # The index, in a position or a size, of the way that it runs.
        self.pad_changes_sideways = not self._axis
        self._arrow_length = 1
        self._drag_offset: int | None = None  # How far along the thumb the mouse is holding it.
        self._pressed: tuple[int, int] | None = None

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self._arrow_length = canvas.font.height + 2 if self._axis else 18

    def set(self, value: int) -> None:
        value = max(self.low, min(self.high, value))
        if value != self.value:
            self.value = value
            self.on_change(value)

    @property
    def _travel(self) -> int:
        """How many pixels the thumb can move."""
        return max(1, self.rect.size[self._axis] - 3 * self._arrow_length + 2)

    @property
    def _thumb(self) -> int:
        """How many pixels from the start of the bar the thumb begins."""
        return self._arrow_length - 1 + self._travel * (self.value - self.low) // max(1, self.high - self.low)

    def _part(self, start: int) -> Rect:
        x, y, w, h = self.rect
        return (
            Rect(x, y + start, w, self._arrow_length)
            if self._axis
            else Rect(x + start, y, self._arrow_length, h)
        )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, canvas.theme.track)
        first, last = self._part(0), self._part(self.rect.size[self._axis] - self._arrow_length)
        canvas.box(first)
        canvas.box(last)
        canvas.arrow(first, "up" if self._axis else "left")
        canvas.arrow(last, "down" if self._axis else "right")
        if self.high > self.low:
            thumb = self._part(self._thumb)
            canvas.box(thumb)
            if focused:
                canvas.fill(thumb.inflate(-6, -2 - 2 * canvas.down(2)), Pattern(CHECKS))

    def keeps_pad_arrow(self, key: Key) -> bool:
        if self._axis:
            return stays_in_column(key, self.value - self.low, self.high - self.low + 1)
        return super().keeps_pad_arrow(key)

    def key(self, key: Key) -> bool:
        value = _value_after_key(key, self.value, self.low, self.high, self.page, sideways=True)
        if value is not None:
            self.set(value)
        return value is not None

    def mouse(self, mouse: Mouse) -> None:
        along = mouse.pos[self._axis] - self.rect.topleft[self._axis]
        if mouse.kind == "wheel":
            self.set(self.value + mouse.turn)
        elif mouse.kind == "up":
            self._drag_offset = self._pressed = None
        elif mouse.kind == "move" and self._drag_offset is not None:
            share = (along - self._drag_offset - self._arrow_length + 1) / self._travel
            self.set(self.low + round(share * (self.high - self.low)))
        elif mouse.click and 0 <= along - self._thumb < self._arrow_length:
            self._drag_offset = along - self._thumb
        elif mouse.click:
            arrow = not self._arrow_length <= along < self.rect.size[self._axis] - self._arrow_length
            self._pressed, self.ticks_held = (along, 1 if arrow else self.page), 0
            self._step(*self._pressed)

    def _step(self, along: int, step: int) -> None:
        if not 0 <= along - self._thumb < self._arrow_length:
            self.set(self.value + (step if along > self._thumb else -step))

    def tick(self) -> bool:
        if self._pressed and self.repeats():
            self._step(*self._pressed)
            return True
        return False

    def spoken_value(self) -> str:
        return str(self.value)


class ListBox(Widget):
    """A list of lines of plain text, of which one may be selected.

    A double click opens a line. Typing a letter jumps to the next line that starts with it, unless `jumps` is
    false.
    """

    jumps = True
    role = "list"

    def __init__(
        self,
        box: Box,
        items: Sequence[str],
        on_select: Callable[[int], object] = nothing,
        on_open: Callable[[int], object] = nothing,
        *,
        pitch: float = 1,
    ) -> None:
        super().__init__(box)
        self.on_select, self.on_open = on_select, on_open
        self._rows = int((box.h - 0.25) / pitch)
        self._bar = ScrollBar(Box(box.x + box.w - 2.25, box.y, 2.25, box.h), 0, 0, 0)
        self._bar.page = self._rows
        self._on_bar = False
        self.set_items(items)

    def set_items(self, items: Sequence[str], selected: int | None = None) -> None:
        self.items, self.selected = items, selected
        self._bar.high, self._bar.value = max(0, len(items) - self._rows), 0
        self._scroll_to_selection()

    def select(self, index: int) -> None:
        if self.items:
            self.selected = max(0, min(len(self.items) - 1, index))
            self._scroll_to_selection()
            self.on_select(self.selected)

    def _scroll_to_selection(self) -> None:
        if self.selected is not None:
            self._bar.set(max(self.selected - self._rows + 1, min(self.selected, self._bar.value)))

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self._bar.place(canvas, grid)
        self._bar.rect.right = self.rect.right

    @property
    def in_view(self) -> range:
        return range(self._bar.value, min(len(self.items), self._bar.value + self._rows))

    def row_rect(self, row: int) -> Rect:
        height = (self.rect.h - 2) // self._rows
        return Rect(
            self.rect.x + 1, self.rect.y + 1 + row * height, self._bar.rect.x - self.rect.x - 1, height
        )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect)
        self._bar.draw(canvas, False)
        for row, index in enumerate(self.in_view):
            self.draw_item(canvas, index, self.row_rect(row))
        if focused:
            canvas.dotted(self.rect.inflate(6, 4))

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        canvas.fill(line, BLACK if index == self.selected else WHITE)
        canvas.text(self.items[index], line.inflate(-6, 0), self.ink(index), dim=not self.usable)

    def ink(self, index: int) -> Color:
        return WHITE if index == self.selected else BLACK

    def keeps_pad_arrow(self, key: Key) -> bool:
        return stays_in_column(key, -1 if self.selected is None else self.selected, len(self.items))

    def key(self, key: Key) -> bool:
        at = -1 if self.selected is None else self.selected
        index = _value_after_key(key, at, 0, len(self.items) - 1, self._rows, sideways=False)
        if index is None and self.jumps and key.character:
            later = ((at + 1 + step) % len(self.items) for step in range(len(self.items)))
            index = next(
                (i for i in later if self.items[i].lstrip("[").upper().startswith(key.character)), None
            )
        if index is not None:
            self.select(index)
        return index is not None

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "down":
            self._on_bar = bool(self._bar.rect.collidepoint(mouse.pos))
        if self._on_bar or mouse.kind == "wheel":
            self._bar.mouse(mouse)
        elif mouse.click:
            row = max(0, min(self._rows - 1, (mouse.pos[1] - self.rect.y - 1) // self.row_rect(0).h))
            if (index := self._bar.value + row) < len(self.items):
                again = mouse.double and index == self.selected
                self.select(index)
                if again:
                    self.on_open(index)

    def tick(self) -> bool:
        return self._bar.tick()

    def spoken_item(self, index: int) -> str:
        """A line as it was drawn, since a subclass may add to its text, unless it was cut short."""
        row = index - self._bar.value
        drawn = phrase(*read(texts_in(self.drawn_text, self.row_rect(row)))) if index in self.in_view else ""
        return drawn if drawn and "…" not in drawn else self.items[index]

    def spoken_value(self) -> str:
        if self.selected is None or self.selected >= len(self.items):
            return f"none of {len(self.items):,} chosen" if self.items else "empty"
        return phrase(self.spoken_item(self.selected), f"{self.selected + 1:,} of {len(self.items):,}")
