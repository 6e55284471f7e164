"""Measuring a workbook before python-calamine opens it.

That library holds each sheet as a full rectangle, and copies a text for each cell that shows it. So a file
of two kilobytes can ask for more memory than there is, which ends the process with no exception to catch.
Both .xlsx and .ods files are ZIP archives of XML, so one pass over that XML finds what they would need.
"""

import io
import re
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from winjack.errors import InputError
from winjack.storage.chart_forms.lines import MOST_CELLS, MOST_LINES, SIZE_LIMIT

MOST_WORKBOOK_BYTES = 10 << 20  # This applies to the file, and again to its unpacked XML.
_MOST_AREA = 200_000  # This counts the cells from A1 to the last one that is filled, summed over the sheets.
_MOST_PARTS = 1000
_MOST_ELEMENTS = 300_000
_MOST_CHARACTERS = 50_000_000  # This limits the number of filled cells times the length of the longest text.
_XLSX_MAIN_PART = re.compile(r"workbook\w*\.xml$", re.IGNORECASE)
_ODS_MANIFEST = "META-INF/manifest.xml"
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")
# A sheet holds rows, and a row holds cells. A text that .xlsx cells share ("si") is measured like a cell.
_LEVELS = {"table:table": 1, "table:table-row": 2, "row": 2, "c": 3, "si": 3} | dict.fromkeys(_ODS_CELLS, 3)
_CELL_LEVEL = 3

CellRange = tuple[tuple[int, int], tuple[int, int]]  # A range is its first and last (row, column), from 0.


def check_area(cells: int) -> None:
    if cells > _MOST_AREA:
        raise too_large(f"the limit is {_MOST_AREA:,} cells in all")


def too_large(limit: str) -> InputError:
    return InputError(f"the workbook is too large: {limit}")


@dataclass
class CheckedWorkbook:
    """A workbook that is safe to open."""

    archive: io.BytesIO
    is_ods: bool = False
    # These are the merged cells of each .ods sheet, by name. The library reports them only for .xlsx.
    merged_ranges: dict[str, list[CellRange]] = field(default_factory=dict)


def check_workbook(data: bytes) -> CheckedWorkbook:
    """Raise InputError if the workbook is too large. A damaged one raises the errors of zipfile or expat.

    The result holds only the XML that was measured, so the library cannot read anything that was not.
    """
    checked, unpacked = CheckedWorkbook(io.BytesIO()), 0
    scanner = _Scanner(checked.merged_ranges)
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(checked.archive, "w") as copy:
        parts = {part.filename: part for part in archive.infolist()}
        if len(parts) > _MOST_PARTS:
            raise too_large(f"the limit is {_MOST_PARTS:,} sheets, pictures and other parts")
        checked.is_ods = "mimetype" in parts
        if not (checked.is_ods or any(_XLSX_MAIN_PART.search(name) for name in parts)):
            raise InputError(
                "this is not an .xlsx or .ods workbook: save the chart as one of those, or as CSV"
            )
        # These two come first, because they tell what the rest is.
        for name in sorted(parts, key=lambda name: name not in ("mimetype", _ODS_MANIFEST)):
            part = parts[name]
            if name != "mimetype" and not name.lower().endswith((".xml", ".rels")):
                continue
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("no spreadsheet uses this compression")
            with archive.open(part) as file:
                content = file.read(MOST_WORKBOOK_BYTES + 1 - unpacked)
            unpacked += len(content)
            if unpacked > MOST_WORKBOOK_BYTES:
                raise too_large("the limit is 10 MB when it is unpacked")
            if name == "mimetype":
                if b"spreadsheet" not in content:
                    raise InputError("this is a document, not a workbook: copy the chart into a spreadsheet")
                content = b"application/vnd.oasis.opendocument.spreadsheet"  # A template is read alike.
            elif name == _ODS_MANIFEST and b"encryption-data" in content:
                raise InputError("the workbook has a password: save it without one")
            elif content:
                scanner.scan(content)
            copy.writestr(name, content)
    checked.archive.seek(0)
    return checked


def _number(attributes: dict[str, str], name: str, default: int = 1) -> int:
    """An attribute that counts something. Raises ValueError if it does not."""
    number = int(attributes.get(name, default))
    if number < 0:
        raise ValueError(f"{name} is negative")
    return number


def _position(reference: str) -> tuple[int, int]:
    """The row and column, counted from 1, of a cell such as "B7"."""
    if not (match := re.fullmatch(r"([A-Z]{1,3})(\d+)", reference.upper())):
        raise ValueError("a cell has no position")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column


def _refuse_declaration(*_: object) -> None:
    raise ValueError("no spreadsheet declares entities or attributes")


class _Scanner:
    """Follows the rows and cells in a workbook's XML, and raises InputError as soon as a limit is passed."""

    def __init__(self, merged_ranges: dict[str, list[CellRange]]) -> None:
        self._merged_ranges = merged_ranges
        self._elements = self._filled_cells = self._area = self._longest_text = self._text_length = 0
        self._open_levels = [0]
        self._start_sheet("")

    def scan(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
        self._start_sheet("")
        parser.Parse(xml, True)

    def _start_sheet(self, name: str) -> None:
        self._sheet = name
        self._height = self._width = 0
        # Positions count from 1. An .ods row or cell may be repeated, and then these are its last position.
        self._row = self._cell_row = self._column = 0
        self._row_repeats = self._cell_repeats = 1

    @staticmethod
    def _name(tag: str) -> str:
        """The library knows .ods tags by their whole names, and .xlsx tags whatever their prefix."""
        return tag if tag in _LEVELS or tag == "text:s" else tag.rpartition(":")[2]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise too_large("it has far more cells or formatting than a chart needs")
        tag = self._name(tag)
        if level := _LEVELS.get(tag):
            if level <= self._open_levels[-1]:
                raise ValueError("a sheet, a row or a cell is inside another")
            self._open_levels.append(level)
            self._text_length = 0
        match tag:
            case "table:table":
                self._start_sheet(attributes.get("table:name", ""))
            case "table:table-row":
                self._row_repeats = _number(attributes, "table:number-rows-repeated") or 1
                self._row, self._column = self._row + self._row_repeats, 0
            case _ if tag in _ODS_CELLS:
                self._start_ods_cell(attributes)
            case "text:s":  # This is a run of spaces.
                self._add_text(_number(attributes, "text:c"))
            case "row":
                self._row = _number(attributes, "r", self._row + 1)
            case "c" if "r" in attributes:
                self._cell_row, self._column = _position(attributes["r"])
            case "c":
                self._cell_row, self._column = self._row, self._column + 1
            case "v" | "is" if self._open_levels[-1] == _CELL_LEVEL:  # This is the value of an .xlsx cell.
                self._count_filled_cell()
            case "sst" if _number(attributes, "uniqueCount") > _MOST_ELEMENTS:
                raise too_large("it has far more text than a chart needs")

    def _end(self, tag: str) -> None:
        tag = self._name(tag)
        if tag in _LEVELS:
            self._open_levels.pop()
        if tag == "row":
            self._column = 0

    def _start_ods_cell(self, attributes: dict[str, str]) -> None:
        self._cell_repeats = _number(attributes, "table:number-columns-repeated") or 1
        self._cell_row, self._column = self._row, self._column + self._cell_repeats
        values = [
            text for name, text in attributes.items() if name.startswith("office:") or "formula" in name
        ]
        if not values:
            return
        self._count_filled_cell()
        self._add_text(sum(map(len, values)))
        rows = _number(attributes, "table:number-rows-spanned")
        columns = _number(attributes, "table:number-columns-spanned")
        if rows * columns > 1:
            top, left = self._row - self._row_repeats, self._column - self._cell_repeats
            merged = (top, left), (self._row + rows - 2, self._column + columns - 2)
            self._merged_ranges.setdefault(self._sheet, []).append(merged)

    def _count_filled_cell(self) -> None:
        if self._cell_row > MOST_LINES or self._column > MOST_CELLS:
            where = f"row {min(self._cell_row, 10**9):,}, column {min(self._column, 10**9):,} is filled"
            raise too_large(f"{where}, but {SIZE_LIMIT}")
        self._area -= self._height * self._width
        self._height, self._width = max(self._height, self._cell_row), max(self._width, self._column)
        self._area += self._height * self._width
        check_area(self._area)
        self._filled_cells += self._row_repeats * self._cell_repeats
        self._add_text(0)

    def _add_text(self, length: int) -> None:
        if self._open_levels[-1] != _CELL_LEVEL:
            return
        self._text_length += length
        self._longest_text = max(self._longest_text, self._text_length)
        if self._longest_text * self._filled_cells > _MOST_CHARACTERS:
            raise too_large("it has far more text than a chart needs")
