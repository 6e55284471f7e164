"""The sheets that follow the three tables in a casino game: its exceptions, and the points for a switch."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from winjack.engine import Rules
from winjack.strategy.chart import Chart
from winjack.strategy.rows import BLACKJACK_ROW, Place
from winjack.strategy.tables import (
    POINTS_RULE,
    exception_rules,
    exceptions,
    merged_rescue_rows,
    point_tables,
    rescue_headings,
)
from winjack.ui.features.advice import sheet
from winjack.ui.parts.cells import draw_points, draw_sparse_cell
from winjack.ui.parts.chart_grid import CellPainter, ChartGrid
from winjack.ui.toolkit import Text, Widget

_ROOM = (20.2, 12.4, 12.4)  # These are the lines in each column. The notes shorten the last two.
_HEADS, _GAP = 2, 0.3
_POINT_TITLES = ("Points: hard totals", "Points: soft totals", "Points: pairs")


class FurtherSheet(NamedTuple):
    name: str
    grids: list[ChartGrid]
    widgets: list[Widget]


class _TablePart(NamedTuple):
    """The rows of a table that fit in one column of a sheet."""

    column: int  # The numbering continues from one sheet to the next.
    y: float
    title: str
    rows: Sequence[str]


def _lay_out_tables(tables: Mapping[str, Sequence[str]]) -> Iterator[_TablePart]:
    column, y = 0, 0.0
    for title, rows in tables.items():
        while rows:
            room = int(_ROOM[column % len(_ROOM)] - y - _HEADS)
            # A short table is kept whole, and a long one never starts with fewer than three rows in a column.
            if room < (len(rows) if len(rows) < 7 else 3):
                column, y = column + 1, 0
                continue
            yield _TablePart(column, y, title, rows[:room])
            y, rows = y + len(rows[:room]) + _HEADS + _GAP, rows[room:]


def _sheet(
    name: str, parts: Sequence[_TablePart], columns: Sequence[str], paint: CellPainter, notes: str
) -> FurtherSheet:
    made = FurtherSheet(name, [], [Text(sheet.LEGEND, notes, small=True)])
    for column, y, title, rows in parts:
        heading, grid = sheet.titled_grid(column % len(_ROOM), y, title, rows, columns, paint)
        made.grids.append(grid)
        made.widgets.extend((heading, grid))
    return made


def _points_sheet(chart: Chart, tables: Sequence[Sequence[str]], columns: Sequence[str]) -> FurtherSheet:
    notes = f"{POINTS_RULE} Shaded points are below zero."
    # A blackjack's three figures crowd their row, so they go in the notes if they are all the same.
    if len(worth := {chart.points[BLACKJACK_ROW, column] for column in columns}) == 1:
        notes += f" A blackjack has {worth.pop()}."
        tables = [[row for row in rows if row != BLACKJACK_ROW] for rows in tables]
    parts = [_TablePart(at, 0, _POINT_TITLES[at], rows) for at, rows in enumerate(tables)]
    return _sheet(
        "Switch points", parts, columns, lambda c, rect, at: draw_points(c, rect, chart.points[at]), notes
    )


def further_sheets(
    chart: Chart,
    rules: Rules,
    columns: Sequence[str],
    marked: Sequence[Place] = (),
    switching: Sequence[Place] = (),
) -> list[FurtherSheet]:
    """The list is empty if the three main tables say it all. `marked` and `switching` are highlighted."""
    low = merged_rescue_rows(chart, columns)
    marked = [(low[-1] if row in low else row, column) for row, column in marked]
    parts = list(_lay_out_tables(exceptions(chart, columns, [row for row, _ in marked])))
    count = parts[-1].column // len(_ROOM) + 1 if parts else 0
    sheets = []
    for number in range(count):
        own = [part for part in parts if part.column // len(_ROOM) == number]
        notes = " ".join(exception_rules([row for part in own for row in part.rows]))
        name = "Exceptions" + f" {number + 1} of {count}" * (count > 1)
        sheets.append(
            _sheet(
                name, own, columns, lambda c, rect, place: draw_sparse_cell(c, rect, chart.get(*place)), notes
            )
        )
    for grid in (grid for each in sheets for grid in each.grids):
        grid.row_headings, grid.marked = rescue_headings(chart, columns), next(filter(grid.has, marked), None)
    if tables := point_tables(chart, rules):
        sheets.append(_points_sheet(chart, tables, columns))
        for grid in sheets[-1].grids:
            grid.ringed = switching
    return sheets
