"""The worksheets of an .xlsx or .ods workbook, as the lines that a CSV file of each would have."""

import datetime
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from winjack.errors import InputError
from winjack.storage.chart_forms.lines import MOST_CELLS, Source, Worksheet, sheet_lines
from winjack.storage.chart_forms.names import cell_named, names_a_hand, normalize_name
from winjack.storage.chart_forms.workbook_limits import (
    MOST_WORKBOOK_BYTES,
    CellRange,
    check_area,
    check_workbook,
    too_large,
)
from winjack.storage.text import plain, unreadable

_MOST_SHEETS = 50
# zipfile, expat and python-calamine raise these for a file that is not what it claims to be.
_DAMAGE = (
    BadZipFile,
    CalamineError,
    EOFError,
    ExpatError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    zlib.error,
)


def read_workbook(path: str | Path) -> list[Worksheet]:
    file = plain(str(path))
    try:
        with Path(path).open("rb") as opened:
            data = opened.read(MOST_WORKBOOK_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    try:
        return list(_worksheets(data, file))
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    except BaseException as error:
        # A panic in the library's Rust code has no class that can be imported, and is not an Exception.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise InputError(
            f"{file}: the workbook is damaged: open it in a spreadsheet and save it again"
        ) from None


def _worksheets(data: bytes, file: str) -> Iterator[Worksheet]:
    if len(data) > MOST_WORKBOOK_BYTES:
        raise too_large("the limit is 10 MB")
    if not data.startswith(b"PK"):
        raise InputError(
            "this is an old .xls workbook, or has a password: save it as .xlsx or CSV, with none"
        )
    checked = check_workbook(data)
    workbook = CalamineWorkbook.from_filelike(checked.archive)
    if len(workbook.sheet_names) > _MOST_SHEETS:
        raise too_large(f"the limit is {_MOST_SHEETS} sheets")
    area = 0
    for sheet in workbook.sheets_metadata:
        source = Source(file, plain(sheet.name))
        if sheet.visible != SheetVisibleEnum.Visible:
            yield Worksheet(source, [], hidden=True)
        elif sheet.typ == SheetTypeEnum.WorkSheet:
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=not checked.is_ods)
            values = cells.to_python(skip_empty_area=False, preserve_errors=True)
            # Several sheets may be drawn from the same XML, which was measured only once.
            check_area(area := area + sum(map(len, values)))
            rows = [list(map(_text, row)) for row in values]
            merged = checked.merged_ranges.get(sheet.name, []) if checked.is_ods else cells.merged_cell_ranges
            _spread_merged_plays(rows, merged)
            yield Worksheet(source, sheet_lines(enumerate(rows, 1), source))


def _text(value: object) -> str:
    """A cell's value as text. A date stays recognizable, since it may be a hand such as 8-8."""
    match value:
        case CellError():
            return value.value or "#N/A"
        case float() if value.is_integer():
            return str(int(value))
        case float():
            return f"{value:.10g}"
        case datetime.timedelta():
            minutes = round(value.total_seconds() / 60)
            return f"{minutes // 60}:{minutes % 60:02}"
    return str(value)


def _spread_merged_plays(rows: list[list[str]], merged: Iterable[CellRange]) -> None:
    """A play that is merged over several cells holds for them all, though only the first stores it."""
    area = 0
    for (top, left), (bottom, right) in merged:
        if top >= len(rows) or left >= len(rows[top]):
            continue
        bottom, right = min(bottom, len(rows) - 1), min(right, MOST_CELLS - 1)
        check_area(area := area + (abs(bottom - top) + 1) * (max(left, right) + 1))
        play = normalize_name(rows[top][left]).removeprefix("always ")
        # A title such as "Split" may be merged too, but has no hand beside it.
        if cell_named(play) and any(names_a_hand(normalize_name(text)) for text in rows[top][:left]):
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [play] * (right - left + 1)
