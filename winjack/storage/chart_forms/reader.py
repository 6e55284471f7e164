"""Building one chart from the rows and remarks of one or more files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

from winjack.errors import InputError
from winjack.storage.chart_forms.blocks import ChartSheet, SheetRow
from winjack.storage.chart_forms.counting_tables import counting_table
from winjack.storage.chart_forms.grids import is_stray_row
from winjack.storage.chart_forms.layouts import chart_lines, has_header, no_header, read_sheet
from winjack.storage.chart_forms.lines import SheetCell, SheetLine, Source, Worksheet
from winjack.storage.chart_forms.names import BASIC, HEADER, ONE_CARD_TOTALS, cell_named, is_bare, rows_named
from winjack.storage.chart_forms.remarks import (
    WrittenPlay,
    code_meaning,
    key_codes,
    written_play_error,
    written_play_in,
)
from winjack.storage.chart_forms.tables import (
    TablePart,
    assign_rows,
    check_pairs_not_transposed,
    check_total_not_split,
    check_untitled_totals,
)
from winjack.storage.chart_forms.titles import SURRENDER
from winjack.storage.text import counted, plain
from winjack.strategy.chart import Cell, Chart, cells_for
from winjack.strategy.rows import COARSER, RESCUE_ROWS, ROWS, SOFT_ROWS, UP_COLUMNS, Place

_WITH_SURRENDER = {
    Cell.HIT: Cell.SURRENDER,
    Cell.STAND: Cell.SURRENDER_ELSE_STAND,
    Cell.SPLIT: Cell.SURRENDER_ELSE_SPLIT,
}
_WITH_SURRENDER |= {cell: cell for cell in _WITH_SURRENDER.values()}


@dataclass
class ChartReader:
    """Add each file, and then call `chart` for the result or `describe` for how it was read."""

    # Each place has its play, the cell that gave it, and whether that was in an untitled row.
    _cells: dict[Place, tuple[Cell | None, SheetCell, bool]] = field(default_factory=dict)
    _files: list[tuple[ChartSheet, list[TablePart]]] = field(default_factory=list)
    _surrenders: list[tuple[tuple[str, ...], SheetRow]] = field(default_factory=list)
    _written_plays: list[WrittenPlay] = field(default_factory=list)
    _skipped_sheets: list[tuple[SheetCell, str]] = field(default_factory=list)  # Each has its reason.

    def add(self, text: str, file: str, title: str = "") -> None:
        """Read a text file. `file` names it in errors, and may serve as its title."""
        source = Source(plain(file))
        if not text.strip():
            raise InputError(f"{source}: the file is empty: a chart starts with {HEADER}")
        if not (lines := chart_lines(text, source)):
            raise no_header(source)
        self._add_sheet(read_sheet(lines), [PurePath(source.file).stem], title)

    def add_workbook(self, worksheets: list[Worksheet], file: str, title: str = "") -> None:
        """Read each sheet that has a header as a file of its own. The others may hold a key or remarks."""
        source = Source(plain(file))
        charts = [each for each in worksheets if has_header(each.lines) and not _is_for_counting(each)]
        if not charts:
            raise no_header(source)
        notes: list[SheetLine] = []
        for worksheet in worksheets:
            if worksheet in charts:
                continue
            if worksheet.hidden or _is_for_counting(worksheet):
                reason = "it is hidden" if worksheet.hidden else "it is about counting"
                self._skipped_sheets.append((SheetCell("", "", worksheet.source, 1), reason))
            elif any(is_stray_row(line) or line.play_count >= len(UP_COLUMNS) for line in worksheet.lines):
                raise no_header(worksheet.source)
            else:
                notes += worksheet.lines
        sheets = [read_sheet(worksheet.lines) for worksheet in charts]
        # A key on one sheet holds for all, unless another has its own meaning for the same code.
        shared_key = _key([*notes, *(line for sheet in sheets for line in (*sheet.preamble, *sheet.remarks))])
        for worksheet, sheet in zip(charts, sheets, strict=True):
            names = [worksheet.source.worksheet]
            if len(charts) == 1:
                names.append(PurePath(source.file).stem)
            self._add_sheet(sheet, names, title, shared_key)
        self._add_sheet(ChartSheet(preamble=notes), [], "")

    def _add_sheet(
        self, sheet: ChartSheet, names: list[str], title: str, shared_key: dict[str, Cell] | None = None
    ) -> None:
        remarks = [*sheet.preamble, *sheet.remarks]
        key = (shared_key or {}) | _key(remarks)
        keys = {line.as_one_cell for line in remarks if key_codes(line)}
        for block in sheet.blocks:
            block.above = [sheet_cell for sheet_cell in block.above if sheet_cell not in keys]
            for row in block.rows:
                row.cells[:] = [(column, _decoded(cell, key)) for column, cell in row.cells]
        if title and sheet.blocks:
            sheet.blocks[0].above.insert(0, sheet.blocks[0].rows[0].hand.with_text(title))
        written_plays = (
            written_play_in(line, index < len(sheet.preamble)) for index, line in enumerate(remarks)
        )
        self._written_plays += filter(None, written_plays)
        parts = assign_rows(sheet, names)
        self._files.append((sheet, parts))
        for part in parts:
            check_pairs_not_transposed(part)
            for row, hands in zip(part.block.rows, part.hands, strict=True):
                if part.table == SURRENDER or row.hand.name.startswith(SURRENDER):
                    self._surrenders.append((hands, row))
                    continue
                check_total_not_split(part, row)
                for hand in hands:
                    for column, sheet_cell in row.cells if hand not in ONE_CARD_TOTALS else ():
                        self._set((hand, column), sheet_cell, is_bare(row.hand.name) and not part.title)

    def _set(self, place: Place, sheet_cell: SheetCell, untitled: bool) -> None:
        row, column = place
        cell = cell_named(sheet_cell.name)
        # A finer cell that is not set follows the chart's own coarser row, which need not be basic strategy.
        if row in COARSER and not sheet_cell.name:
            return
        if cell not in cells_for(row) and (sheet_cell.name != BASIC or row in COARSER):
            fault = f"is {sheet_cell.quoted_text}" if sheet_cell.name else "is empty"
            advice = f"use {', '.join(cells_for(row))} or {'an empty cell' if row in COARSER else BASIC}"
            if cell is None and sheet_cell.name.isalpha() and len(sheet_cell.name) < 4:
                advice += f", or say what it means on a line such as {sheet_cell.name.upper()} = surrender"
            raise sheet_cell.error(f"{row} against {column} {fault}: {advice}")
        earlier, first, was_untitled = self._cells.setdefault(place, (cell, sheet_cell, untitled))
        if earlier is not cell:
            both = f"{cell or BASIC} here but {earlier or BASIC} {_position_text(first, sheet_cell)}"
            advice = "keep one"
            same_line = (first.source, first.line_number) == (sheet_cell.source, sheet_cell.line_number)
            if (untitled or was_untitled) and not same_line:
                advice += ", or put the title Hard, Soft or Pairs over each table"
            if first.source.file == sheet_cell.source.file and first.source != sheet_cell.source:
                advice += ", or hide the sheet that is not wanted"
            raise sheet_cell.error(f"{row} against {column} is {both}: {advice}")

    def chart(self) -> Chart:
        if not any(row in SOFT_ROWS for row, _ in self._cells):
            for _, parts in self._files:
                check_untitled_totals(parts)
        cells = {place: cell for place, (cell, _, _) in self._cells.items() if cell}
        for hands, row in self._surrenders:
            for hand in hands:
                _add_surrender(cells, hand, row)
        for written in self._written_plays:
            _apply_written_play(cells, written)
        return Chart.of(cells)

    def describe(self) -> Iterator[tuple[SheetCell, str]]:
        """What was made of each part of the files, with the cell at which it starts."""
        for sheet, parts in self._files:
            notes = [
                (heading, f"the column {heading.quoted_text} is not read")
                for heading in sheet.ignored_columns
            ]
            notes += [(part.block.rows[0].hand, _describe_part(part)) for part in parts]
            titles = {part.title.line_number for part in parts if part.title}
            for line in (*sheet.preamble, *sheet.remarks):
                remark = line.as_one_cell
                if remark.line_number not in titles:
                    notes.append((remark, f"{remark.quoted_text} is {self._use_of(line)}"))
            yield from sorted(notes, key=lambda note: (note[0].source, note[0].line_number))
        for start, reason in self._skipped_sheets:
            yield start, f"this sheet is skipped, because {reason}"

    def _use_of(self, remark: SheetLine) -> str:
        if key_codes(remark):
            return "a key"
        cell = remark.as_one_cell
        return (
            "a play in words" if any(play.sheet_cell == cell for play in self._written_plays) else "skipped"
        )


def _key(lines: list[SheetLine]) -> dict[str, Cell]:
    return {code: cell for line in lines for code, cell in key_codes(line).items()}


def _decoded(cell: SheetCell, key: dict[str, Cell]) -> SheetCell:
    """The cell with the usual code for whatever its own code means under this key."""
    return cell._replace(name=(code_meaning(cell.name, key) or cell.name).lower())


def _is_for_counting(worksheet: Worksheet) -> bool:
    return counting_table(worksheet.lines) is not None


def _position_text(first: SheetCell, here: SheetCell) -> str:
    line = f"on line {first.line_number}"
    return line if first.source == here.source else f"{line} of {first.source}"


def _describe_part(part: TablePart) -> str:
    hands = [hand for hands in part.hands for hand in hands]
    words = _describe_rows([hand for hand in hands if hand not in ONE_CARD_TOTALS])
    if part.title:
        words += f", under {part.title.quoted_text}"
    words += "".join(f"; no hand is {hand}" for hand in hands if hand in ONE_CARD_TOTALS)
    return f"surrender of {words}" if part.table == SURRENDER else words


def _describe_rows(hands: list[str]) -> str:
    """The rows in short, such as "hard 5 to 21, soft 18"."""
    runs: list[list[str]] = []
    rows = ROWS + RESCUE_ROWS
    for index, row in enumerate(rows):
        if row in hands and index and rows[index - 1] in hands and rows[index - 1][:4] == row[:4]:
            runs[-1][1:] = row.split()[1:]
        elif row in hands:
            runs.append([row])
    if finer := len(COARSER.keys() & hands):
        runs.append([f"{counted(finer, 'row')} by number of cards or for free hands"])
    return ", ".join(" to ".join(run) for run in runs) or "no rows"


def _add_surrender(cells: dict[Place, Cell], hand: str, row: SheetRow) -> None:
    """Add a row of the surrender table to the cells, whose present plays become what to do otherwise."""
    for column, sheet_cell in row.cells:
        mark, otherwise = cell_named(sheet_cell.name), cells.get((hand, column))
        if sheet_cell.name and mark not in (Cell.SPLIT, Cell.SURRENDER, Cell.NO_SPLIT):
            raise sheet_cell.error(
                f"surrender of {hand} against {column} is {sheet_cell.quoted_text}: use Y or N"
            )
        if otherwise is None:
            raise sheet_cell.error(f"{hand} has only its surrenders: give it a row in its own table too")
        if mark in (Cell.SPLIT, Cell.SURRENDER):
            if otherwise not in _WITH_SURRENDER:
                raise sheet_cell.error(f"{hand} against {column} cannot be both surrender and {otherwise}")
            cells[hand, column] = _WITH_SURRENDER[otherwise]


def _apply_written_play(cells: dict[Place, Cell], written: WrittenPlay) -> None:
    """Apply a play in words.

    It may repeat what the cells say, or fill in missing cells, but never overrule one.
    """
    hands = [hand for hand in rows_named(written.hands, "hard") if hand not in ONE_CARD_TOTALS]
    # Of the totals that may be soft, only "17 or more" is a common way to speak of hard hands.
    could_be_soft = is_bare(written.hands) and bool(set(rows_named(written.hands, "soft")) & set(SOFT_ROWS))
    could_be_soft &= hands != list(rows_named("17+", "hard"))
    play = Cell.NO_SPLIT if written.never and written.play is Cell.SPLIT else written.play
    for place in ((hand, column) for hand in hands for column in written.columns):
        if (cell := cells.get(place)) is None:
            unclear = could_be_soft or not written.definite or (written.never and play is not Cell.NO_SPLIT)
            if unclear or play not in cells_for(place[0]):
                raise written_play_error(written.sheet_cell)
            cells[place] = play
        elif written.definite and _makes_play(cell, written.play) == written.never:
            raise written_play_error(written.sheet_cell, f", but {place[0]} against {place[1]} is {cell}")


def _makes_play(cell: Cell, play: Cell) -> bool:
    """Whether the cell makes this play, either as its first choice or where it may not surrender."""
    return cell[0] == play or _WITH_SURRENDER.get(play) is cell
