"""A chart's three tables side by side with their legend, for the screen and for paper."""

from collections.abc import Callable, Sequence

from pygame import Rect

from winjack.engine import Rules
from winjack.strategy.chart import Cell, Chart, columns_in_play
from winjack.strategy.rows import Place
from winjack.strategy.tables import surrenders_early, with_finer_cells
from winjack.ui.graphics import Box, Canvas
from winjack.ui.parts.cells import MEANINGS, TITLES, draw_cell, draw_legend, shown_cell
from winjack.ui.parts.chart_grid import CellPainter, ChartGrid
from winjack.ui.toolkit import Picture, Text, Widget

WIDTH, HEIGHT = 77, 20.2
# The legend leaves this corner free, under the two short tables.
SPARE = Box(29, 16.8, 46.8, 3.4)
LEGEND = Box(SPARE.x, 12.7, SPARE.w, 4)


def titled_grid(
    across: int, y: float, title: str, rows: Sequence[str], columns: Sequence[str], paint: CellPainter
) -> tuple[Text, ChartGrid]:
    """A table in the first, second or third column of a sheet."""
    x = 0.8 + 25.3 * across
    grid = ChartGrid(Box(x, y + 1.15, 24.3, len(rows) + 1.05), rows, columns, paint)
    return Text(Box(x + 2.9, y + 0.15, 21.3), title, "center"), grid


def notes(chart: Chart, rules: Rules) -> list[str]:
    """The footnotes that explain this game's exceptions and its early surrender."""
    return ["A folded cell has an exception."] * bool(with_finer_cells(chart)) + [
        "Surrender early at any R."
    ] * surrenders_early(rules)


class Sheet:
    """The three main tables with their legend. `chart` returns None until the chart has been solved."""

    name = "Main tables"

    def __init__(self, rules: Rules, columns: Sequence[str], chart: Callable[[], Chart | None]) -> None:
        self._chart = chart
        self._all_columns = columns_in_play(rules)
        self._with_exceptions: set[Place] | None = None
        self.grids: list[ChartGrid] = []
        self.widgets: list[Widget] = [Picture(LEGEND, self._draw_legend)]
        for number, (title, rows) in enumerate(list(TITLES.items())[: 2 + rules.player.split]):
            heading, grid = titled_grid(number, 0, title, rows, columns, self._paint)
            self.grids.append(grid)
            self.widgets += [heading, grid]

    def shown(self, place: Place) -> Cell | None:
        return shown_cell(self._chart(), place)

    def _paint(self, canvas: Canvas, rect: Rect, place: Place) -> None:
        if self._with_exceptions is None and (chart := self._chart()):
            self._with_exceptions = with_finer_cells(chart)
        draw_cell(canvas, rect, self.shown(place), place in (self._with_exceptions or ()))

    def _draw_legend(self, canvas: Canvas, rect: Rect) -> None:
        rows = [row for grid in self.grids for row in grid.rows]
        used = {self.shown((row, column)) for row in rows for column in self._all_columns}
        # The later sheets have no legend of their own.
        used.update(chart.further.values() if (chart := self._chart()) else ())
        draw_legend(canvas, rect, [cell for cell in MEANINGS if cell in used], rows=4)
