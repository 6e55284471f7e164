"""A table of the player's hands by the dealer's cards, whatever its cells show."""

from collections.abc import Callable, Sequence
from itertools import groupby

from pygame import Rect

from winjack.strategy.rows import BLACKJACK_ROW, Place, plain_row
from winjack.ui import actions
from winjack.ui.graphics import BLACK, CHECKS, WHITE, Box, Canvas, Grid, Pattern
from winjack.ui.parts.cells import MEANINGS, place_text
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit import Widget, nothing, phrase, read, stays_in_grid, texts_in

# A painter fills the inside of one cell, between the grid's lines.
CellPainter = Callable[[Canvas, Rect, Place], object]


def row_heading(row: str) -> str:
    """A row's heading: ``16``, ``A,7`` or ``8,8``.

    A further row has the heading of its total, and its table's title tells it apart.
    """
    if row == BLACKJACK_ROW:
        return "BJ"
    kind, _, name = plain_row(row).partition(" ")
    if kind == "soft":
        other = int(name) - 11
        return f"A,{'A' if other == 1 else 'T' if other == 10 else other}"
    return f"{name},{name}" if kind == "pair" else name


def column_heading(column: str) -> str:
    """A column's heading: the up card, or the dealer's exposed total. A soft total is written ``A6``."""
    return row_heading(column).replace(",", "") if " " in column else column


class ChartGrid(Widget):
    """A grid of cells, with a line of column headings and a column of row headings inside its box.

    All cells have the same size in whole pixels, so a little of the box may be unused. With a `cursor`, the
    grid takes the keyboard and the mouse. `on_press` is called with 1 for Space or a click, and -1 for a
    right click. Set `marked` to point out a cell without a cursor. `rows` and `columns` may be changed at any
    time.
    """

    role, spoken_name = "by row and column", "Chart"

    def __init__(
        self,
        box: Box,
        rows: Sequence[str],
        columns: Sequence[str],
        paint: CellPainter,
        *,
        cursor: Place | None = None,
        on_move: Callable[[Place], object] = nothing,
        on_press: Callable[[Place, int], object] = nothing,
    ) -> None:
        super().__init__(box)
        self.rows, self.columns = rows, columns
        self.cursor = cursor
        self.marked: Place | None = None
        # These cells get a ring too, but their headings are not highlighted.
        self.ringed: Sequence[Place] = ()
        self.row_headings: dict[str, str] = {}  # These replace the usual headings of some rows.
        self.focusable = cursor is not None
        self.on_move, self.on_press = on_move, on_press
        self._paint = paint
        self._first_cell = Rect()  # This is the top left cell, with the lines above it and to its left.
        self._has_row_lines = True
        self._row_head_width = 0

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        # On a screen 200 pixels high, lines between the rows would crowd the letters.
        self._has_row_lines = canvas.aspect < 2
        self._row_head_width = 3 * canvas.small.width + 5
        width = (self.rect.w - self._row_head_width - 1) // len(self.columns)
        height = (self.rect.h - 1) // (len(self.rows) + 1)
        self._first_cell = Rect(self.rect.x + self._row_head_width, self.rect.y + height, width, height)

    def cell_rect(self, place: Place) -> Rect:
        """The inside of a cell."""
        x, y, width, height = self._first_cell
        across, down = self.columns.index(place[1]), self.rows.index(place[0])
        line = 1 if self._has_row_lines or down == 0 else 0
        return Rect(x + across * width + 1, y + down * height + line, width - 1, height - line)

    def has(self, place: Place) -> bool:
        return place[0] in self.rows and place[1] in self.columns

    def draw(self, canvas: Canvas, focused: bool) -> None:
        first, last = (self.cell_rect((self.rows[at], self.columns[at])) for at in (0, -1))
        canvas.fill(first.union(last).inflate(2, 2), BLACK)
        pointed = self.cursor or self.marked
        if pointed and not self.has(pointed):
            pointed = None
        for column in self.columns:
            head = self.cell_rect((self.rows[0], column)).move(0, -self._first_cell.h)
            self._draw_head(canvas, head, column_heading(column), bool(pointed and pointed[1] == column))
        for row in self.rows:
            head = self.cell_rect((row, self.columns[0]))
            head.update(self.rect.x, head.y, self._row_head_width - 1, head.h)
            self._draw_head(
                canvas,
                head,
                self.row_headings.get(row) or row_heading(row),
                bool(pointed and pointed[0] == row),
            )
            for column in self.columns:
                self._paint(canvas, self.cell_rect((row, column)), (row, column))
        for place in filter(self.has, self.ringed):
            self._draw_ring(canvas, self.cell_rect(place), solid=True)
        if pointed:
            self._draw_ring(canvas, self.cell_rect(pointed), solid=focused or not self.cursor)

    @staticmethod
    def _draw_head(canvas: Canvas, rect: Rect, text: str, inverted: bool) -> None:
        if inverted:
            canvas.fill(rect.inflate(0, 1), BLACK)
        canvas.text(text, rect, WHITE if inverted else BLACK, "center", small=True)

    @staticmethod
    def _draw_ring(canvas: Canvas, cell: Rect, solid: bool) -> None:
        """Draw a black ring inside a white one, so that it shows among cells of any color."""
        ring = cell.inflate(4, 2 * canvas.down(2))
        canvas.outline(ring.inflate(6, 2 * canvas.down(3)), WHITE, 3)
        canvas.outline(ring, BLACK if solid else Pattern(CHECKS), 3)

    def move_to(self, place: Place) -> None:
        if place != self.cursor:
            self.cursor = place
            self.on_move(place)

    def keeps_pad_arrow(self, key: Key) -> bool:
        return self.cursor is not None and stays_in_grid(key, self.rows.index(self.cursor[0]), len(self.rows))

    def key(self, key: Key) -> bool:
        if self.cursor is None:
            return False
        if actions.SELECT.matches(key):
            if not key.repeat:
                self.on_press(self.cursor, 1)
            return True
        rows, columns = len(self.rows), len(self.columns)
        steps = {
            actions.UP: (-1, 0),
            actions.DOWN: (1, 0),
            actions.LEFT: (0, -1),
            actions.RIGHT: (0, 1),
            actions.PAGE_UP: (-rows, 0),
            actions.PAGE_DOWN: (rows, 0),
            actions.FIRST: (0, -columns),
            actions.LAST: (0, columns),
        }
        step = actions.lookup(steps, key)
        if step is None:
            return False
        down, across = step
        row = max(0, min(rows - 1, self.rows.index(self.cursor[0]) + down))
        column = max(0, min(columns - 1, self.columns.index(self.cursor[1]) + across))
        self.move_to((self.rows[row], self.columns[column]))
        return True

    def mouse(self, mouse: Mouse) -> None:
        x, y, width, height = self._first_cell
        row, column = (mouse.pos[1] - y) // height, (mouse.pos[0] - x) // width
        if mouse.kind == "down" and 0 <= row < len(self.rows) and 0 <= column < len(self.columns):
            place = self.rows[row], self.columns[column]
            self.move_to(place)
            self.on_press(place, -1 if mouse.right else 1)

    # Speech

    def _spoken_cell(self, place: Place) -> str:
        """What was drawn in a cell, with a play's code spelt out."""
        drawn = phrase(*read(texts_in(self.drawn_text, self.cell_rect(place))))
        return next((words for cell, words in MEANINGS.items() if cell == drawn), drawn)

    def spoken_value(self) -> str:
        return phrase(place_text(self.cursor), self._spoken_cell(self.cursor)) if self.cursor else ""

    def spoken_lines(self) -> list[str]:
        return []

    def spoken_details(self) -> list[str]:
        """A line for each row, in which columns that are alike are said together."""
        lines = []
        for row in self.rows:
            runs = []
            for words, alike in groupby(((row, column) for column in self.columns), self._spoken_cell):
                first, *others = (place_text(place).partition(" against ")[2] for place in alike)
                runs.append(f"Against {first}{f' to {others[-1]}' if others else ''}: {words or 'blank'}.")
            lines.append(
                " ".join([f"{place_text((row, self.columns[0])).partition(' against ')[0]}.", *runs])
            )
        return lines
