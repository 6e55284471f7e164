"""A chart's three tables side by side with their legend, for the screen and for paper."""

from collections.abc import Callable, Sequence

from pygame import Rect

from winjack.engine import Rules
from winjack.strategy.chart import Cell, Chart, columns_in_play
from winjack.strategy.rows import Place
from winjack.ui.graphics import Box, Canvas
from winjack.ui.parts.cells import MEANINGS, TITLES, draw_cell, draw_legend, shown_cell
from winjack.ui.parts.chart_grid import ChartGrid
from winjack.ui.toolkit import Picture, Text, Widget

WIDTH, HEIGHT = 77, 20.2
# The corner that the legend leaves free, under the two short tables.
SPARE = Box(29, 16.8, 46.8, 3.4)


class Sheet:
    """`chart` gives None until the chart is ready."""

    def __init__(self, rules: Rules, columns: Sequence[str], chart: Callable[[], Chart | None]) -> None:
        self._chart = chart
        self._all_columns = columns_in_play(rules)
        self.grids: list[ChartGrid] = []
        self.widgets: list[Widget] = [Picture(Box(SPARE.x, 12.7, SPARE.w, 4), self._draw_legend)]
        for number, (title, rows) in enumerate(list(TITLES.items())[: 2 + rules.player.split]):
            x = 0.8 + 25.3 * number
            self.grids.append(ChartGrid(Box(x, 1.15, 24.3, len(rows) + 1.05), rows, columns, self._paint))
            self.widgets += [Text(Box(x + 2.9, 0.15, 21.3), title, "center"), self.grids[-1]]

    def shown(self, place: Place) -> Cell | None:
        return shown_cell(self._chart(), place)

    def _paint(self, canvas: Canvas, rect: Rect, place: Place) -> None:
        draw_cell(canvas, rect, self.shown(place))

    def _draw_legend(self, canvas: Canvas, rect: Rect) -> None:
        rows = [row for grid in self.grids for row in grid.rows]
        used = {self.shown((row, column)) for row in rows for column in self._all_columns}
        draw_legend(canvas, rect, [cell for cell in MEANINGS if cell in used], rows=4)
