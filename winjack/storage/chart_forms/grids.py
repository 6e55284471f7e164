"""A grid: a header of up cards, and a row of plays for each hand."""

import re
from dataclasses import dataclass, replace

from winjack.storage.chart_forms.blocks import (
    ChartSheet,
    RowBlock,
    SheetRow,
    column_role,
    hand_of,
    kind_from_columns,
)
from winjack.storage.chart_forms.lines import SheetCell, SheetLine
from winjack.storage.chart_forms.names import (
    HEADER,
    cell_named,
    column_named,
    is_number,
    names_a_hand,
)
from winjack.storage.chart_forms.titles import title_of
from winjack.strategy.rows import UP_COLUMNS

# A row with a number under such a heading holds only sometimes, which a chart cannot say in that way.
_CONDITION_HEADING = re.compile(r"(true |running )?count|tc|rc|(number of |no\.? of |# ?(of )?)cards")
_CONDITION = re.compile(r"[<>=≤≥]* ?[-+]?\d+\+?")


@dataclass(frozen=True)
class GridHeader:
    hand: int  # This is the index of the column that names the hand.
    columns: dict[int, str]
    others: dict[int, SheetCell]  # These are the headings of the columns that hold no plays.

    @property
    def roles(self) -> dict[int, str]:
        return {
            index: column_role(heading.name) for index, heading in self.others.items() if index != self.hand
        }


def grid_header(line: SheetLine) -> GridHeader | None:
    """The line as a header, or None if it is not one."""
    names = line.names
    columns = {index: column for index, name in enumerate(names) if (column := column_named(name))}
    # A row whose plays are numbers repeats itself, as no header does.
    least = 1 if "hand" in names else max(3, min(len(columns) * 2 // 3, len(UP_COLUMNS) - 1))
    if len(set(columns.values())) < least or line.play_count > max(len(columns) // 3, 1):
        return None
    if "hand" in names:
        hand = names.index("hand")
    elif 0 in columns:
        # The header has no corner cell, so each row is one cell longer than it.
        return GridHeader(
            0, {index + 1: column for index, column in columns.items()}, {0: line[0].with_text("")}
        )
    else:
        before = [index for index in range(min(columns)) if column_role(names[index]) == "hand"]
        hand = min(columns) - 1
        hand = before[-1] if before and column_role(names[hand]) in ("kind", "soft", "pair") else hand
    left = range(max(hand + 1, min(columns)) if hand < min(columns) else min(columns))
    others = {
        index: cell
        for index, cell in enumerate(line.cells)
        if index not in columns and (cell.name or index in left)
    }
    return GridHeader(hand, columns, others)


def _check_header(header: GridHeader, line: SheetLine) -> None:
    missing = [column for column in UP_COLUMNS if column not in header.columns.values()]
    if missing and len(missing) < len(UP_COLUMNS):
        raise line[0].error(f"the header has no column for {', '.join(missing)}: use {HEADER}")
    # The second block may leave out columns, so only its spelling shows a mistyped one.
    for heading in header.others.values() if missing else ():
        if re.search(r"\d", heading.name):
            advice = "use hard 4 to hard 20, or soft 12 to soft 20"
            raise heading.error(f"{heading.quoted_text} is not a dealer's total: {advice}")


def _is_row(line: SheetLine, header: GridHeader) -> bool:
    """Whether a line under this header is a row of the chart, and not a title or a remark."""
    name = line[header.hand].name
    filled = sum(bool(line[index].name) for index in header.columns)
    if line.is_comment:
        return False
    if filled and (names_a_hand(name) or filled == len(header.columns) > 1):
        return True
    # A line of numbers is no remark. As a row it is refused, and the file is not taken for an empty chart.
    if sum(is_number(line[index].name) for index in header.columns) >= len(UP_COLUMNS) - 1:
        return True
    # A key to the codes ("H,Hit") and a remark are not rows, but plays under a mistyped name are.
    spelt_out = sum(len(each) > 2 and cell_named(each) is not None for each in line.names)
    is_key = cell_named(name) or 0 < spelt_out < line.play_count
    return line.play_count >= min(2, len(header.columns)) and filled > 0 and not is_key


def is_stray_row(line: SheetLine) -> bool:
    """Whether the line ends in a run of plays, however they are separated."""
    codes = [code for name in line.names for code in re.split(r"[\s,;|]+", name) if code][-8:]
    short = all(len(code) <= 2 for code in codes) or len(set(codes)) < 4
    return (
        len(codes) == 8
        and all(map(cell_named, codes))
        and short
        and set(codes) != {"-"}
        and not line.is_comment
    )


def _rejoin_name(line: SheetLine, header: GridHeader) -> SheetLine:
    """The line with a name such as A,7 put together again, where its comma was typed without quotes."""
    start = end = header.hand
    width, after = max(header.columns) + 1, line[start + 2].name
    length = len(line.cells)
    if after.startswith(("always ", "never ")):  # This one cell stands for a whole row of plays.
        length += width
    while length - (end - start) > width and re.match(r"\d|[atjqk]\b", line[end + 1].name):
        end += 1
    hand = line[start].with_text(",".join(cell.text for cell in line.cells[start : end + 1]))
    return replace(line, cells=(*line.cells[:start], hand, *line.cells[end + 1 :])) if end > start else line


def _row(line: SheetLine, header: GridHeader) -> SheetRow:
    hand = hand_of(line, header.hand, header.roles)
    for index, cell in enumerate(line.cells):
        if not cell.name or index == header.hand or index in header.columns:
            continue
        if index not in header.others:
            raise cell.error(f"{hand.quoted_text} has {cell.quoted_text} under no column of the header")
        if _CONDITION_HEADING.fullmatch(header.others[index].name) and _CONDITION.fullmatch(cell.name):
            advice = (
                "a count belongs in a player's deviations, and cards in a name such as hard 16 with 3 cards"
            )
            raise cell.error(f"the column {header.others[index].quoted_text} may change the play: {advice}")
        if index > header.hand and header.others[index].name.isdigit() and cell_named(cell.name):
            raise header.others[index].error(
                f"{header.others[index].quoted_text} is not an up card: use {HEADER}"
            )
    given = [line[index] for index in header.columns if line[index].name]
    if len(given) == 1 and (always := re.fullmatch(r"always (.+)|(.+) always|(never split)", given[0].name)):
        play = given[0].with_text(always[1] or always[2] or always[3])
        return SheetRow(hand, [(column, play) for column in header.columns.values()])
    return SheetRow(hand, [(column, line[index]) for index, column in header.columns.items()])


def _side_titles(line: SheetLine, header: GridHeader) -> list[SheetCell]:
    """The titles that stand on a row's own line, to the left of its hand or in a column for the kind."""
    roles = header.roles
    if kind := kind_from_columns(line, roles):
        return [kind]
    left = [index for index in range(min(header.hand, *header.columns)) if roles.get(index) != "aside"]
    return [line[index] for index in left if line[index].name and not line[index].name.isdigit()]


def read_grid(lines: list[SheetLine], sheet: ChartSheet) -> None:
    """Add the lines to the sheet, as blocks of rows and as remarks."""
    header, block, side = None, RowBlock(), list[str]()

    def current_block() -> RowBlock:
        """The block that the next row will go in. A new one is started if the last already has rows."""
        nonlocal block
        block = RowBlock() if block.rows else block
        return block

    for line in lines:
        if found := grid_header(line):
            _check_header(header := found, line)
            current_block().corner = header.others[header.hand]
            for index, role in header.roles.items():
                if index < header.hand and title_of(header.others[index].text).table:
                    block.above.append(header.others[index])
                elif index > header.hand and role in ("", "aside"):
                    sheet.ignored_columns.append(header.others[index])
            side = []
        elif header and _is_row(line, header):
            line = _rejoin_name(line, header)
            titles = _side_titles(line, header)
            if titles and side != (side := [title.name for title in titles]):
                current_block().above += titles
            if not (current_block() if line.after_gap else block).rows:
                sheet.blocks.append(block)
            block.rows.append(_row(line, header))
        elif is_stray_row(line):
            raise line[0].error(f"these plays are not in cells under a header such as {HEADER}")
        else:
            first = line.filled[0]
            current_block().above.append(
                first if title_of(first.text).table and line.play_count < 2 else line.as_one_cell
            )
            (sheet.remarks if header else sheet.preamble).append(line)
            side = []
