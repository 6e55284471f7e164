"""Chart files. They are read from text or from a workbook, and written as CSV."""

from collections.abc import Iterable
from pathlib import Path

from winjack.storage.chart_forms.layouts import is_workbook
from winjack.storage.chart_forms.names import BASIC
from winjack.storage.chart_forms.reader import ChartReader
from winjack.storage.kinds import FileKind, expecting
from winjack.storage.text import read_text, write_atomic
from winjack.strategy.chart import Chart
from winjack.strategy.rows import ALL_ROWS, COARSER, EXPOSED_COLUMNS, UP_COLUMNS


def read_charts(files: Iterable[tuple[str | Path, str]]) -> ChartReader:
    """Read files that make one chart together. Each comes with its title, or with "" if it has none."""
    reader = ChartReader()
    for path, title in files:
        if is_workbook(path):
            _add_workbook(reader, path, title)
        else:
            with expecting(FileKind.CHART, path):
                reader.add(read_text(path), str(path), title)
    return reader


def _add_workbook(reader: ChartReader, path: str | Path, title: str) -> None:
    # Only a workbook needs python-calamine.
    from winjack.storage.chart_forms.workbooks import read_workbook

    worksheets = read_workbook(path)
    with expecting(FileKind.WORKBOOK, path):
        reader.add_workbook(worksheets, str(path), title)


def load_chart(*paths: str | Path) -> Chart:
    return read_charts((path, "") for path in paths).chart()


def parse_chart(text: str, source: str) -> Chart:
    """Read a chart from its text. `source` names it in errors."""
    reader = ChartReader()
    reader.add(text, source)
    return reader.chart()


def save_chart(chart: Chart, path: str | Path) -> None:
    write_atomic(path, chart_csv(chart))


def chart_csv(chart: Chart) -> str:
    """The rows that the chart sets, as CSV.

    The block for an exposed hole card is written only if it has a cell.
    """
    blocks = []
    for columns in (UP_COLUMNS, EXPOSED_COLUMNS):
        rows = [row for row in ALL_ROWS if any(chart.get(row, column) for column in columns)]
        if rows or columns is UP_COLUMNS:
            lines = [[row, *(_code(chart, row, column) for column in columns)] for row in rows]
            blocks.append("".join(",".join(line) + "\n" for line in [["hand", *columns], *lines]))
    return "\n".join(blocks)


def _code(chart: Chart, row: str, column: str) -> str:
    return chart.get(row, column) or ("" if row in COARSER else BASIC)
