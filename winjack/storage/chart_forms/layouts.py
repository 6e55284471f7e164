"""Which layout a file has."""

from collections.abc import Iterator

from winjack.errors import InputError
from winjack.storage.chart_forms.blocks import ChartSheet
from winjack.storage.chart_forms.grids import grid_header, read_grid
from winjack.storage.chart_forms.lines import SheetLine, split_lines, stacked, upright
from winjack.storage.chart_forms.lists import is_list_header, read_list
from winjack.storage.chart_forms.names import (
    HEADER,
    column_named,
    tidy,
)
from winjack.strategy.rows import UP_COLUMNS

_SEPARATORS = ",;\t|"


def _readings(text: str, source: str) -> Iterator[list[SheetLine]]:
    for separator in sorted(_SEPARATORS, key=text.count, reverse=True):
        yield split_lines(text, source, separator)


def _chart_lines(text: str, source: str) -> list[SheetLine]:
    for lines in _readings(text, source):
        if any(map(is_list_header, lines)):
            return lines
        lines = list(upright(lines))
        if any(map(grid_header, lines)):
            return lines
    return []


def is_chart(text: str) -> bool:
    """Whether it is laid out as one, rightly or not."""
    try:
        return any(line.plays for line in _chart_lines(text, "")) or text.strip().lower() == HEADER.lower()
    except InputError:
        return False


def read_sheet(text: str, source: str) -> ChartSheet:
    sheet, lines = ChartSheet(), _chart_lines(text, source)
    if not lines:
        spaced = ({*map(column_named, tidy(line).split())} for line in text.splitlines())
        if any(columns >= set(UP_COLUMNS) for columns in spaced):
            raise InputError(f"{source}: only spaces part its cells: use commas, semicolons or tabs")
        need = f"a chart starts with {HEADER}, and a list with hand,upcard,move"
        raise InputError(f"{source}: there is no header to say which up card each play is for: {need}")
    if any(map(is_list_header, lines)):
        read_list(lines, sheet)
    else:
        for part in stacked(lines):
            read_grid(part, sheet)
    return sheet
