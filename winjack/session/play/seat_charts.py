"""The strategy tables that the player has edited, for each of the seven seats."""

from collections.abc import Collection
from typing import Any

from winjack.engine import MOST_SEATS
from winjack.storage.home import Home
from winjack.strategy.chart import Cell, Chart
from winjack.strategy.rows import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, Place

TABLES = {"Hard": HARD_ROWS, "Soft": SOFT_ROWS, "Split": PAIR_ROWS}
_NAME = "tables"


def table_of(row: str) -> str:
    return next(name for name, rows in TABLES.items() if row in rows)


def edited_tables(chart: Chart) -> list[str]:
    """The tables of which a chart sets any cell."""
    rows = {row for (row, _), _ in chart.items()}
    return [name for name in TABLES if rows.intersection(TABLES[name])]


def _only(chart: Chart, tables: Collection[str]) -> Chart:
    rows = {row for name in tables for row in TABLES[name]}
    return Chart.of({place: cell for place, cell in chart.items() if place[0] in rows})


def with_tables(chart: Chart, source: Chart, tables: Collection[str]) -> Chart:
    """A chart with some of its tables replaced by another's."""
    return _only(source, tables).over(_only(chart, TABLES.keys() - tables))


def made_whole(chart: Chart, basic: Chart) -> Chart:
    """A chart with the gaps in its edited tables filled, so that a change of rules leaves them alone."""
    return chart.over(_only(basic, edited_tables(chart)))


def with_cell(chart: Chart, place: Place, cell: Cell, basic: Chart) -> Chart:
    """A chart with one cell changed. A table that is changed back to basic strategy follows it again."""
    table = [table_of(place[0])]
    edited = made_whole(_only(chart, table).replace(*place, cell), basic)
    return with_tables(chart, edited if edited.changes_from(basic) else Chart(), table)


def _read(data: dict[str, Any]) -> list[Chart]:
    return [Chart.from_data(seat) for seat, _ in zip(data["seats"], range(MOST_SEATS), strict=True)]


class SeatCharts:
    """Seats are counted from 0. A chart holds only the edited tables; the rest follow basic strategy."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._charts = home.load(_NAME, _read) or [Chart()] * MOST_SEATS

    def chart(self, seat: int) -> Chart:
        return self._charts[seat]

    def set(self, seat: int, chart: Chart) -> None:
        self._charts[seat] = chart
        self._home.save(_NAME, {"seats": [each.to_data() for each in self._charts]})
