"""A file's lines of cells, arranged so that hands run down the side and tables lie one under another."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from winjack.errors import InputError
from winjack.storage.chart_forms.names import BASIC, cell_named, column_named, names_a_hand, normalize_name
from winjack.storage.chart_forms.titles import title_of
from winjack.storage.text import quoted
from winjack.strategy.rows import UP_COLUMNS

MOST_LINES = 5000
MOST_CELLS = 100
SIZE_LIMIT = f"a chart has {MOST_LINES:,} lines of {MOST_CELLS} cells at most"
_HORIZONTAL_RULE = re.compile(r"[-=:+ \u2500-\u257f]{3,}")
# A formula that fails leaves a code such as #REF! or #N/A, which must not pass for a comment.
_FORMULA_ERROR = re.compile(r"#[\w/]+[!?]|#n/?[avd]")


class Source(NamedTuple):
    """Where lines come from: a file, and the worksheet if the file is a workbook."""

    file: str
    worksheet: str = ""

    def __str__(self) -> str:
        return f"{self.file}, sheet {quoted(self.worksheet)}" if self.worksheet else self.file

    def error(self, line: int, message: str) -> InputError:
        return InputError(f"{self}, line {line}: {message}")


class SheetCell(NamedTuple):
    """One cell of a file."""

    text: str
    name: str  # This is the text after `normalize_name`.
    source: Source
    line_number: int

    @property
    def quoted_text(self) -> str:
        return quoted(self.text)

    def error(self, message: str) -> InputError:
        return self.source.error(self.line_number, message)

    def with_text(self, text: str) -> "SheetCell":
        return self._replace(text=text, name=normalize_name(text))


@dataclass(frozen=True)
class SheetLine:
    """A line that is not blank. Indexing past its end gives an empty cell."""

    cells: tuple[SheetCell, ...]  # There is always at least one.
    after_gap: bool

    def __getitem__(self, index: int) -> SheetCell:
        return self.cells[index] if index < len(self.cells) else self.cells[0].with_text("")

    @property
    def names(self) -> list[str]:
        return [cell.name for cell in self.cells]

    @property
    def filled(self) -> list[SheetCell]:
        return [cell for cell in self.cells if cell.name]

    @cached_property
    def play_count(self) -> int:
        return sum(name == BASIC or cell_named(name) is not None for name in self.names)

    @property
    def is_comment(self) -> bool:
        first = self.filled[0].name
        return first.startswith("#") and not _FORMULA_ERROR.fullmatch(first)

    @property
    def as_one_cell(self) -> SheetCell:
        return self.cells[0].with_text(", ".join(cell.text.strip() for cell in self.filled))


class Worksheet(NamedTuple):
    """One sheet of a workbook."""

    source: Source
    lines: list[SheetLine]
    hidden: bool = False


def sheet_lines(rows: Iterable[tuple[int, Sequence[str]]], source: Source) -> list[SheetLine]:
    """The lines that are not blank, from rows of text that each come with their line number."""
    lines: list[SheetLine] = []
    after_gap = False
    for number, texts in rows:
        length = len(texts)
        while length and not texts[length - 1].strip():
            length -= 1
        if len(lines) == MOST_LINES or length > MOST_CELLS:
            raise source.error(number, SIZE_LIMIT)
        cells = tuple(SheetCell(text, normalize_name(text), source, number) for text in texts[:length])
        is_blank = all(not cell.name or _HORIZONTAL_RULE.fullmatch(cell.name) for cell in cells)
        if not is_blank:
            lines.append(SheetLine(cells, after_gap))
        after_gap = is_blank
    return lines


def csv_rows(text: str, source: Source, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each line, with its number."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            # A stray quote has swallowed the rows after it.
            if any("\n" in cell and cell.count(separator) >= len(UP_COLUMNS) for cell in cells):
                raise csv.Error
            yield reader.line_num, cells
    except csv.Error:
        raise source.error(reader.line_num, "this is not CSV: look for a quote that is not closed") from None


def transpose_where_needed(lines: list[SheetLine]) -> Iterator[SheetLine]:
    """The lines, with each table that has its hands across the top transposed."""
    index = 0
    while index < len(lines):
        above = lines[index - 1] if index else None
        if not (size := _transposed_size(lines, index, above)):
            yield lines[index]
            index += 1
            continue
        table, start = lines[index : index + size], _first_filled(lines[index + 1])
        # Titles that stood over the hands now stand beside them.
        titled = above and not above.play_count and any(title_of(cell.text).table for cell in above.cells[1:])
        for across in range(start, max(len(line.cells) for line in table)):
            side = above[across] if above and titled and across > start else table[0][0].with_text("")
            cells = (side, *(line[across] for line in table))
            if any(cell.name for cell in cells):
                yield SheetLine(cells, False)
        index += size


def _first_filled(line: SheetLine) -> int:
    return line.cells.index(line.filled[0])


def _transposed_size(lines: list[SheetLine], index: int, above: SheetLine | None) -> int:
    """How many lines make a transposed table that starts here, if one does."""
    top = lines[index]
    if top.play_count > 1 or index + 1 == len(lines):
        return 0
    start = _first_filled(lines[index + 1])
    headings = [name for name in top.names[start + 1 :] if name]
    hands = [name for name in headings if names_a_hand(name)]
    if len(hands) * 2 <= len(headings) or all(column_named(name) in UP_COLUMNS for name in hands):
        return 0
    size = 1
    while index + size < len(lines) and (line := lines[index + size]).play_count:
        if column_named(line[start].name) not in UP_COLUMNS:
            break
        size += 1
    if {column_named(line[start].name) for line in lines[index + 1 : index + size]} != set(UP_COLUMNS):
        return 0
    # A table of pairs against exposed totals has the ten cards down its side too.
    pairs = "pair" in (title_of(top[start].text).table, above and title_of(above.as_one_cell.text).table)
    return 0 if pairs and all(map(column_named, hands)) else size


def split_side_by_side(lines: list[SheetLine]) -> Iterator[list[SheetLine]]:
    """The tables that stand side by side, each as a sheet of its own."""
    edge = next(filter(None, map(_right_edge, lines)), None)
    if edge is None:
        yield lines
        return
    for part in (slice(edge), slice(edge, None)):
        cut = (replace(line, cells=line.cells[part]) for line in lines)
        yield from split_side_by_side([line for line in cut if line.filled])


def _right_edge(line: SheetLine) -> int | None:
    """Where a header's up cards end, if a second set of them follows after a corner of its own."""
    columns = [column_named(name) for name in line.names]
    if not all(columns.count(column) > 1 for column in UP_COLUMNS):
        return None
    complete = (index for index in range(len(columns)) if set(UP_COLUMNS) <= set(columns[:index]))
    edge = next((index for index in complete if not columns[index]), None)
    return edge if edge and set(UP_COLUMNS) <= set(columns[edge:]) else None
