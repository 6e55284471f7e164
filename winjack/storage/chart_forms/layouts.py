"""Finding out how a file separates its cells, and whether it is a grid or a list."""

from collections.abc import Iterator
from pathlib import Path

from winjack.errors import InputError
from winjack.storage.chart_forms.blocks import ChartSheet
from winjack.storage.chart_forms.grids import grid_header, is_stray_row, read_grid
from winjack.storage.chart_forms.lines import (
    SheetLine,
    Source,
    csv_rows,
    sheet_lines,
    split_side_by_side,
    transpose_where_needed,
)
from winjack.storage.chart_forms.lists import is_list_header, read_list
from winjack.storage.chart_forms.names import HEADER
from winjack.storage.chart_forms.spaces import spaced_rows

_SEPARATORS = ",;\t|"
# An .xlsx or .ods file starts as any ZIP archive does. The second mark is of .xls, or of a locked workbook.
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_workbook(path: str | Path) -> bool:
    """Whether the file starts as a workbook does, whatever its name."""
    try:
        if not Path(path).is_file():  # A pipe cannot be read twice.
            return False
        with Path(path).open("rb") as file:
            return file.read(4) in _WORKBOOK_MARKS
    except (OSError, ValueError):
        return False


def separated_lines(text: str, source: Source) -> Iterator[list[SheetLine]]:
    """The text's lines as each separator would cut them, starting with the commonest separator."""
    for separator in sorted(_SEPARATORS, key=text.count, reverse=True):
        yield sheet_lines(csv_rows(text, source, separator), source)


def has_header(lines: list[SheetLine]) -> bool:
    return any(map(is_list_header, lines)) or any(map(grid_header, transpose_where_needed(lines)))


def chart_lines(text: str, source: Source) -> list[SheetLine]:
    """The text's lines, cut in the first way that reveals a header. There are none if no way does."""
    for lines in separated_lines(text, source):
        if has_header(lines):
            return lines
    lines = sheet_lines(spaced_rows(text, source), source)
    return lines if has_header(lines) else []


def is_chart(text: str) -> bool:
    """Whether the text has a chart's header and some plays, even if it has mistakes too."""
    try:
        lines = chart_lines(text, Source(""))
    except InputError:
        return False
    return any(line.play_count for line in lines) or text.strip().lower() == HEADER.lower()


def resembles_chart(text: str) -> bool:
    """Whether the text was probably meant as a chart, because it has a header or a row of plays."""
    source = Source("")
    try:
        uncut = sheet_lines(enumerate([line] for line in text.split("\n")), source)
        return any(map(is_stray_row, uncut)) or bool(chart_lines(text, source))
    except InputError:
        return False


def no_header(source: Source) -> InputError:
    need = f"a chart starts with {HEADER}, and a list with hand,upcard,move"
    return InputError(f"{source}: there is no header to say which up card each play is for: {need}")


def read_sheet(lines: list[SheetLine]) -> ChartSheet:
    """Sort the lines of a file or a worksheet, which must have a header, into rows and remarks."""
    sheet = ChartSheet()
    if any(map(is_list_header, lines)):
        read_list(lines, sheet)
    else:
        for part in split_side_by_side(list(transpose_where_needed(lines))):
            read_grid(part, sheet)
    return sheet
