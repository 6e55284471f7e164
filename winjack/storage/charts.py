"""Chart files: CSV, as a spreadsheet saves it."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from winjack.errors import InputError
from winjack.storage.chart_forms.names import cell_named, column_named, rows_named, table_titled, tidy
from winjack.storage.text import plain, quoted, read_text, write_atomic
from winjack.strategy.chart import EXPOSED_COLUMNS, ROWS, UP_COLUMNS, Cell, Chart, Place, cells_for

# In a row that is only partly set, this word marks the cells that follow basic strategy.
BASIC = "basic"
HEADER = ",".join(("hand", *UP_COLUMNS))
HANDS = "hard 4 to hard 21, soft 12 to soft 21, or pair 2 to pair A"
_MOST_LINES = 500
_MOST_CELLS = 64


def load_chart(path: str | Path) -> Chart:
    return parse_chart(read_text(path), str(path))


def save_chart(chart: Chart, path: str | Path) -> None:
    write_atomic(path, chart_csv(chart))


def chart_csv(chart: Chart) -> str:
    """The rows that the chart sets, with the block for an exposed hole card only if it sets any of that."""
    blocks = []
    for columns in (UP_COLUMNS, EXPOSED_COLUMNS):
        rows = [row for row in ROWS if any(chart.get(row, column) for column in columns)]
        if rows or columns is UP_COLUMNS:
            lines = [[row, *(chart.get(row, column) or BASIC for column in columns)] for row in rows]
            blocks.append("".join(",".join(line) + "\n" for line in [["hand", *columns], *lines]))
    return "\n".join(blocks)


def parse_chart(text: str, source: str) -> Chart:
    """Read a chart from its text. `source` names it in errors."""
    return _Reader(plain(source), text).chart()


@dataclass(frozen=True)
class _Line:
    number: int
    cells: list[str]  # as they were typed
    names: list[str]  # tidy

    def name(self, at: int) -> str:
        return self.names[at] if at < len(self.names) else ""

    def quote(self, at: int) -> str:
        return quoted(self.cells[at] if at < len(self.cells) else "")

    @property
    def plays(self) -> int:
        return sum(name == BASIC or cell_named(name) is not None for name in self.names)


@dataclass(frozen=True)
class _Header:
    hand: int  # where the row's name stands
    columns: dict[int, str]
    others: frozenset[int]  # the places of columns that are not the chart's, such as notes


def _header(line: _Line) -> _Header | None:
    columns = {at: column for at, name in enumerate(line.names) if (column := column_named(name))}
    if len(columns) < (1 if "hand" in line.names else 3) or line.plays > len(columns) // 3:
        return None
    others = {at for at, name in enumerate(line.names) if name and at not in columns}
    if "hand" in line.names:
        hand = line.names.index("hand")
    elif 0 in columns:
        # No corner cell, so each row is one cell longer than the header.
        return _Header(0, {at + 1: column for at, column in columns.items()}, frozenset())
    else:
        hand = min(columns) - 1
    return _Header(hand, columns, frozenset(others.union(range(min(hand, *columns)))))


class _Reader:
    def __init__(self, source: str, text: str) -> None:
        self._source = source
        self._cells: dict[Place, tuple[Cell | None, int]] = {}
        self._table = ""
        self._unsure: InputError | None = None
        self._bare_totals_are_hard = False
        separator = max(",;\t|", key=text.count)
        readings = (self._split(text, each) for each in (separator, *",;\t|".replace(separator, "")))
        self._lines = next((lines for lines in readings if any(map(_header, lines))), [])

    def _split(self, text: str, separator: str) -> list[_Line]:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        lines = []
        try:
            for cells in reader:
                while cells and not cells[-1].strip():
                    cells.pop()
                if cells:
                    lines.append(_Line(reader.line_num, cells, list(map(tidy, cells[:_MOST_CELLS]))))
                if len(lines) > _MOST_LINES:
                    raise self._error(reader.line_num, f"a chart has {_MOST_LINES:,} lines at most")
                if any("\n" in cell and cell.count(separator) >= len(UP_COLUMNS) for cell in cells):
                    raise csv.Error  # a stray quote has swallowed rows
        except csv.Error:
            raise self._error(
                reader.line_num, "this is not CSV: look for a quote that is not closed"
            ) from None
        return lines

    def _error(self, number: int, message: str) -> InputError:
        return InputError(f"{self._source}, line {number}: {message}")

    def chart(self) -> Chart:
        if not self._lines:
            raise InputError(f"{self._source}: there is no header: a chart starts with {HEADER}")
        header = None
        for line in self._lines:
            if found := _header(line):
                header = self._checked(found, line)
                self._read_title(line.name(header.hand))
            elif header and self._is_row(line, header):
                for title in line.names[: min(header.hand, *header.columns)]:
                    self._read_title(title)
                self._read_row(_joined(line, header), header)
            elif self._is_stray_row(line):
                raise self._error(
                    line.number, f"these plays are not in cells under a header such as {HEADER}"
                )
            else:
                self._read_title(next((name for name in line.names if name), ""))
        if self._unsure and not self._bare_totals_are_hard:
            raise self._unsure
        return Chart.of({place: cell for place, (cell, _) in self._cells.items() if cell})

    def _checked(self, header: _Header, line: _Line) -> _Header:
        columns = set(header.columns.values())
        missing = [column for column in UP_COLUMNS if column not in columns]
        if missing and len(missing) < len(UP_COLUMNS):
            raise self._error(line.number, f"the header has no column for {', '.join(missing)}: use {HEADER}")
        if missing:
            # The second block may leave out columns, so only its spelling shows a mistyped one.
            for at in header.others:
                if re.search(r"\d", line.name(at)):
                    message = "is not a dealer's total: use hard 4 to hard 20, or soft 12 to soft 20"
                    raise self._error(line.number, f"{line.quote(at)} {message}")
        return header

    def _read_title(self, title: str) -> None:
        table = table_titled(title)
        if table is not None:
            self._table = table

    def _is_row(self, line: _Line, header: _Header) -> bool:
        name = line.name(header.hand)
        filled = sum(bool(line.name(at)) for at in header.columns)
        if filled and (rows_named(name, self._table or "hard") or filled == len(header.columns) > 1):
            return True
        # A key to the codes ("H,Hit") and a remark are not rows, but plays under a mistyped name are.
        spelt_out = any(len(each) > 2 and cell_named(each) for each in line.names)
        return (
            line.plays >= min(2, len(header.columns)) and filled > 0 and not (spelt_out or cell_named(name))
        )

    @staticmethod
    def _is_stray_row(line: _Line) -> bool:
        codes = [code for cell in line.cells for code in re.split(r"[\s,;|]+", cell.lower()) if code][-8:]
        return (
            len(codes) == 8
            and all(len(code) <= 2 and cell_named(code) for code in codes)
            and set(codes) != {"-"}
        )

    def _read_row(self, line: _Line, header: _Header) -> None:
        rows = self._rows(line, header)
        for at, name in enumerate(line.names):
            if name and at != header.hand and at not in header.columns and at not in header.others:
                raise self._error(
                    line.number, f"{rows[0]} has {line.quote(at)} under no column of the header"
                )
        for at, column in header.columns.items():
            for row in rows:
                self._set(row, column, line, at)

    def _rows(self, line: _Line, header: _Header) -> tuple[str, ...]:
        name = line.name(header.hand)
        rows = rows_named(name, self._table or "hard")
        if not rows:
            where = f" of the {self._table} table" if self._table else ""
            raise self._error(line.number, f"{line.quote(header.hand)} is not a hand{where}: use {HANDS}")
        if self._table == "soft" and rows == ("pair A",) and not name.startswith("p"):
            cells = {cell_named(line.name(at)) for at in header.columns}
            return ("soft 12",) if cells <= set(cells_for("soft 12")) else rows
        # An untitled 16 may be soft, unless the chart spells soft hands otherwise, or has a 9 or a 17+ too.
        if rows == rows_named(name, "pair") or self._table:
            self._bare_totals_are_hard |= rows[0].startswith("soft")
        elif name.isdigit() and rows_named(name, "soft"):
            advice = f"write hard {name} or soft {name}, or put a title such as Hard over it"
            self._unsure = self._unsure or self._error(line.number, f"{name!r} may be hard or soft: {advice}")
        else:
            self._bare_totals_are_hard = True
        return rows

    def _set(self, row: str, column: str, line: _Line, at: int) -> None:
        name = line.name(at)
        cell = cell_named(name)
        if name != BASIC and cell not in cells_for(row):
            fault = f"is {line.quote(at)}" if name else "is empty"
            allowed = ", ".join(cells_for(row))
            raise self._error(line.number, f"{row} against {column} {fault}: use {allowed} or {BASIC}")
        earlier, number = self._cells.setdefault((row, column), (cell, line.number))
        if earlier is not cell:
            both = f"{cell or BASIC} here but {earlier or BASIC} on line {number}"
            raise self._error(line.number, f"{row} against {column} is {both}: keep one")


def _joined(line: _Line, header: _Header) -> _Line:
    """The line with a name such as A,7 put together again, where its comma was typed without quotes."""
    start = end = header.hand
    while len(line.names) - (end - start) > max(header.columns) + 1 and re.match(
        r"\d|[atjqk]\b", line.name(end + 1)
    ):
        end += 1
    if end == start:
        return line
    cells = [*line.cells[:start], ",".join(line.cells[start : end + 1]), *line.cells[end + 1 :]]
    return _Line(line.number, cells, list(map(tidy, cells[:_MOST_CELLS])))
