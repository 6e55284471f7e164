"""Which of the three tables each row belongs to. A bare 16 may be hard, soft, or a pair of eights."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from winjack.errors import InputError
from winjack.storage.chart_forms.blocks import ChartSheet, RowBlock, SheetRow
from winjack.storage.chart_forms.dates import DATE_ADVICE, date_numbers, pair_behind_date
from winjack.storage.chart_forms.lines import SheetCell
from winjack.storage.chart_forms.names import FURTHER_HANDS, HANDS, cell_named, is_bare, rows_named
from winjack.storage.chart_forms.titles import SURRENDER, title_of
from winjack.strategy.chart import TOTAL_CELLS, Cell
from winjack.strategy.rows import SOFT_ROWS, UP_COLUMNS, is_further, pair_row

_TITLES = "put the title Hard, Soft or Pairs over them"
_SPLITS = set(Cell) - set(TOTAL_CELLS)


@dataclass
class TablePart:
    """A block's rows, each with the rows of the chart that it stands for."""

    block: RowBlock
    table: str = ""  # This is "" if nothing names the table, and bare totals are then taken as hard.
    # This is the title that names the table, if it stands right over this block.
    title: SheetCell | None = None
    hands: list[tuple[str, ...]] = field(default_factory=list)

    @property
    def bare(self) -> list[SheetRow]:
        return [row for row in self.block.rows if is_bare(row.hand.name)]


def _plays(row: SheetRow) -> set[Cell | None]:
    return {cell_named(cell.name) for _, cell in row.cells}


def _totals(row: SheetRow, table: str = "hard") -> list[int]:
    names = [name for name in rows_named(row.hand.name, table) if not is_further(name)]
    return [int(name[5:].replace("T", "10").replace("A", "11")) for name in names]


def _continues(before: TablePart, block: RowBlock) -> bool:
    """Whether a block's first total is next to the last one before it."""
    rows = before.block.rows[-1], block.rows[0]
    last, first = (_totals(row, before.table or "hard") if is_bare(row.hand.name) else [] for row in rows)
    return not set(last) & set(first) and any(abs(one - other) == 1 for one in last for other in first)


def _is_surrender_table(block: RowBlock) -> bool:
    """Whether the block says only yes or no, and never yes against a 5 or a 6 as a table of pairs would."""
    marks = [(column, cell_named(cell.name)) for row in block.rows for column, cell in row.cells if cell.name]
    yes = (Cell.SPLIT, Cell.SURRENDER)
    return all(play is Cell.NO_SPLIT or (play in yes and column not in ("5", "6")) for column, play in marks)


def _assign_tables(sheet: ChartSheet) -> Iterator[TablePart]:
    """Each block with the table that its title, or the block before it, puts it in."""
    before: TablePart | None = None
    corners: set[str] = set()
    unknown: InputError | None = None
    names = (row.hand.name for block in sheet.blocks for row in block.rows)
    has_soft = any(hand in SOFT_ROWS for name in names for hand in rows_named(name, "hard")) or any(
        title_of(sheet_cell.text).table == "soft" for block in sheet.blocks for sheet_cell in block.headings
    )
    for block in sheet.blocks:
        headings = block.headings
        titles = {sheet_cell: title_of(sheet_cell.text) for sheet_cell in headings}
        named = [sheet_cell for sheet_cell in headings if titles[sheet_cell].table]
        named.sort(key=lambda sheet_cell: titles[sheet_cell].table != SURRENDER)
        part = TablePart(block, before.table if before and before.table != SURRENDER else "")
        if named:
            part.table, part.title, unknown = titles[named[-1]].table, named[-1], None
            if part.table == SURRENDER and not _is_surrender_table(block):
                part.table, part.title = "", None
        elif before:
            unknown_words = [
                sheet_cell
                for sheet_cell in headings
                if titles[sheet_cell].unknown_words and sheet_cell.name not in corners
            ]
            continues = _continues(before, block)
            same_columns = block.rows[0].cells[0][0] in dict(before.block.rows[0].cells)
            # A remark between two rows is no title, except where a soft table could start.
            could_start = part.table != "soft" and _totals(block.rows[0])[:1] in ([12], [13]) and not has_soft
            if unknown_words and (block.corner or not continues or could_start):
                unknown = unknown_words[-1].error(
                    f"{unknown_words[-1].quoted_text} is not a known title, so the totals under it may be "
                    f"hard, soft or pairs: {_TITLES}"
                )
            elif block.corner and part.table in ("soft", "pair") and not continues and same_columns:
                unknown = block.corner.error(f"another table of bare totals starts here: {_TITLES}")
        if unknown and part.bare:
            raise unknown
        if block.corner:
            corners.add(block.corner.name)
        yield (before := part)


def _title_from_names(parts: list[TablePart], names: Sequence[str]) -> None:
    """Title a lone untitled table from a heading or a file name that mentions its kind, if its rows fit."""
    if not parts or any(part.table for part in parts):
        return
    first = parts[0].block
    rows = [row for part in parts for row in part.block.rows]
    for sheet_cell in (*first.headings, *map(first.rows[0].hand.with_text, names)):
        title = title_of(sheet_cell.text)
        kind = title.mentioned
        found = [hand for row in rows for hand in _hands(row, kind, rows) or ("",)] if kind else [""]
        found = [hand for hand in found if not is_further(hand)]
        fits = all(hand.startswith(kind) or (kind, hand) == ("soft", "pair A") for hand in found)
        # A name such as "split-test" is not enough, unless the plays agree.
        shown = any(_looks_like(kind, row) for row in rows)
        if kind and fits and (title.table or shown):
            for part in parts:
                part.table, part.title = kind, sheet_cell
            return


def _looks_like(kind: str, row: SheetRow) -> bool:
    """Whether the row's plays are typical of soft hands or of pairs, whichever `kind` names."""
    doubles = _plays(row) & {Cell.DOUBLE, Cell.DOUBLE_ELSE_STAND}
    if kind == "soft":
        return bool(doubles) and not any(8 <= total <= 12 for total in _totals(row))
    return kind == "pair" and bool(_plays(row) & _SPLITS)


def _hands(row: SheetRow, table: str, table_rows: list[SheetRow]) -> tuple[str, ...]:
    """The chart's rows that this row stands for. The table's other rows show how its numbers are meant."""
    name = row.hand.name
    if pair := pair_behind_date(name):
        return (pair,)
    numbers = {int(other.hand.name) for other in table_rows if other.hand.name.isdecimal()}
    if name.isdecimal() and table == "pair" and len(numbers & {12, 14, 16, 18, 20}) > 1:
        # These pairs are named by their totals, with aces as 2 or 22.
        total = int(name)
        return (pair_row(total % 20 // 2 or 10),) if total % 2 == 0 and 2 <= total <= 22 else ()
    if table == "soft" and name != "1":
        # Soft hands may be named by the card beside the ace. If there is a 10 or an 11, the numbers could
        # instead be totals with the ace as 1.
        others = [total for other in table_rows if is_bare(other.hand.name) for total in _totals(other)]
        if is_bare(name) and others and min(others) == 2 and max(others) <= 9:
            return tuple(f"soft {11 + card}" for card in _totals(row))
    return rows_named(name, table if table in ("soft", "pair") else "hard")


def _pair_or_soft_aces(
    row: SheetRow, hands: tuple[str, ...], table: str, sheet: ChartSheet
) -> tuple[str, ...]:
    """Decide whether a row of two aces is the pair or soft 12, since the same cards are both."""
    splits = bool(_plays(row) & _SPLITS)
    under_pairs = table == "pair" and not row.hand.name.startswith("s")
    if hands == ("soft 12",) and (Cell.SPLIT in _plays(row) or under_pairs):
        return ("pair A",)
    if hands != ("pair A",) or splits or row.hand.name.startswith("p") or table == "pair":
        return hands
    twins = (other for block in sheet.blocks for other in block.rows if other.hand.name == row.hand.name)
    return ("soft 12",) if table == "soft" or any(_plays(twin) & _SPLITS for twin in twins) else hands


def assign_rows(sheet: ChartSheet, names: Sequence[str]) -> list[TablePart]:
    """Decide which hands each row stands for.

    `names` are those of the worksheet and the file, which may serve as the title of a lone table.
    """
    parts = list(_assign_tables(sheet))
    _title_from_names(parts, names)
    for part in parts:
        table_rows = [row for other in parts if other.table == part.table for row in other.block.rows]
        for row in part.block.rows:
            if row.hand.name.startswith(SURRENDER):
                hands = rows_named(row.hand.name.removeprefix(SURRENDER).strip(), "hard")
            else:
                hands = _pair_or_soft_aces(row, _hands(row, part.table, table_rows), part.table, sheet)
            if not hands:
                raise _not_a_hand(row.hand, part.table)
            part.hands.append(hands)
    return parts


def _not_a_hand(hand: SheetCell, table: str) -> InputError:
    if date_numbers(hand.name):
        return hand.error(f"{hand.quoted_text} is not a hand: {DATE_ADVICE}")
    if re.fullmatch(r"\d+[.,]1", hand.name):
        advice = "a spreadsheet seems to have taken it for a number: write a ten as T, as in T,T"
        return hand.error(f"{hand.quoted_text} is not a hand: {advice}")
    if table == "soft" and hand.name.isdecimal() and int(hand.name) < 11:
        advice = f"write A,{hand.name} if it is the card beside the ace, or a total such as soft 18"
        return hand.error(f"{hand.quoted_text} is not a hand of the soft table: {advice}")
    if re.search("card|free|doubled|rescue", hand.name):
        return hand.error(f"{hand.quoted_text} is not a hand: use a form such as {FURTHER_HANDS}")
    where = f" of the {table} table" if table else ""
    return hand.error(f"{hand.quoted_text} is not a hand{where}: use {HANDS}")


def check_total_not_split(part: TablePart, row: SheetRow) -> None:
    if is_bare(row.hand.name) and part.table in ("", "hard") and Cell.SPLIT in _plays(row):
        advice = "write pairs as in 8,8 or pair 8, or put the title Pairs over them"
        raise row.hand.error(
            f"{row.hand.quoted_text} is split here, so it seems to be a pair, not a total: {advice}"
        )


def check_pairs_not_transposed(part: TablePart) -> None:
    """Raise InputError if a table of pairs seems to be transposed.

    It has the same ten cards on both sides, so only its plays show which way it lies.
    """
    if part.table == "pair" and len(part.bare) == len(UP_COLUMNS):
        splits = Counter(
            up for row in part.bare for up, cell in row.cells if cell_named(cell.name) is Cell.SPLIT
        )
        if splits["A"] > len(UP_COLUMNS) // 2 and not splits["5"]:
            advice = "write them as 2-2, 3-3 and so on, or turn the table over"
            raise part.bare[0].hand.error(f"this table seems to have its pairs across the top: {advice}")


def check_untitled_totals(parts: list[TablePart]) -> None:
    """Raise InputError if untitled totals that were taken as hard could be soft.

    Call it only for a chart with no soft rows.
    """
    untitled = [row for part in parts if not part.table for row in part.bare]
    shown = any(not row.hand.name.isdecimal() or int(row.hand.name) < 12 for row in untitled)
    for part in parts:
        if part.title or part.table not in ("", "hard"):
            continue
        totals = {total for row in part.bare for total in _totals(row)}
        plain = {int(row.hand.name) for row in part.bare if row.hand.name.isdecimal()}
        for row in part.bare:
            name, lowest = row.hand.name, min(_totals(row))
            # No hard hand doubles there, but a table that runs on through 11 and 12 is hard all the same.
            odd = _looks_like("soft", row)
            if odd and lowest < 8 and max(plain, default=0) < 12:
                advice = f"write A,{lowest} or hard {lowest}, or {_TITLES}"
                raise row.hand.error(f"{name!r} may be a hard total, or the card beside an ace: {advice}")
            if lowest >= 12 and ((odd and not totals >= set(range(11, lowest))) or not (shown or part.table)):
                advice = f"write hard {name} or soft {name}, or put a title such as Hard over it"
                raise row.hand.error(f"{name!r} may be hard or soft: {advice}")
