"""A list: a line for each hand and up card."""

import re

from winjack.storage.chart_forms.blocks import (
    FLAGS,
    ChartSheet,
    RowBlock,
    SheetRow,
    column_role,
    hand_of,
    kind_from_columns,
)
from winjack.storage.chart_forms.dates import DATE_ADVICE, date_numbers
from winjack.storage.chart_forms.grids import grid_header
from winjack.storage.chart_forms.lines import SheetCell, SheetLine
from winjack.storage.chart_forms.names import (
    PREFIXES,
    column_named,
    up_cards_named,
)

_CHANGES_THE_PLAY = re.compile(r"split|surrender|double|count|\btc\b|index|cards|fallback|else|otherwise")
_DECIMAL = re.compile(r"-?(\d*\.|0,)\d{2,}(e-?\d+)?%?")


def is_list_header(line: SheetLine) -> bool:
    return {"hand", "up", "play"} <= set(map(column_role, line.names)) and not grid_header(line)


def _list_roles(top: SheetLine, lines: list[SheetLine], sheet: ChartSheet) -> dict[int, str]:
    """The role of each column that is read, by its index. Raises InputError if the columns are unclear."""
    roles: dict[int, str] = {}
    for index, heading in enumerate(top.cells):
        values = {line[index].name for line in lines} - {""}
        has_decimals = any(map(_DECIMAL.fullmatch, values))
        role = "" if has_decimals else column_role(heading.name)
        if role in ("soft", "hard", "pair") and (odd := values - FLAGS.keys()):
            role = "kind" if odd <= PREFIXES.keys() else role
            if role != "kind":
                raise heading.error(
                    f"{heading.quoted_text} is a flag, so it takes only true or false, 1 or 0"
                )
        if role and role != "aside":
            if role in roles.values():
                raise heading.error(f"{heading.quoted_text} is a second column for the {role}: keep one")
            roles[index] = role
        elif values and not has_decimals and _CHANGES_THE_PLAY.search(heading.name):
            advice = (
                "give each hand and up card one play; those that go by the count are a player's deviations"
            )
            raise heading.error(f"the column {heading.quoted_text} may change the play: {advice}")
        elif heading.name:
            sheet.ignored_columns.append(heading)
    if missing := {"hand", "up", "play"} - set(roles.values()):
        raise top[0].error(f"the list has no column for the {missing.pop()}")
    return roles


def read_list(lines: list[SheetLine], sheet: ChartSheet) -> None:
    """Add the list's lines to the sheet, as one block of rows for each kind of hand."""
    start = next(index for index, line in enumerate(lines) if is_list_header(line))
    top, sheet.preamble = lines[start], lines[:start]
    body = [line for line in lines[start:] if line.names != top.names]
    roles = _list_roles(top, [line for line in body if len(line.filled) > 2], sheet)
    hand_column, up_column, play_column = (
        {r: index for index, r in roles.items()}[role] for role in ("hand", "up", "play")
    )
    above = [line.as_one_cell for line in sheet.preamble]
    blocks: dict[str, RowBlock] = {}
    for line in body:
        if line.is_comment or not (line[play_column].name or column_named(line[up_column].name)):
            sheet.remarks.append(line)
            above, blocks = [*above, line.as_one_cell], {}
            continue
        if len(line.cells) > len(top.cells):
            advice = 'put a hand with a comma in quotes, as in "A,7"'
            raise line[0].error(f"{line.cells[-1].quoted_text} is under no column of the header: {advice}")
        if not (columns := up_cards_named(line[up_column].name)):
            advice = DATE_ADVICE if date_numbers(line[up_column].name) else "use 2 to 10, T or A"
            raise line[0].error(f"{line[up_column].quoted_text} is not an up card: {advice}")
        kind, hand = kind_from_columns(line, roles), hand_of(line, hand_column, roles)
        if (key := kind.name if kind else "") not in blocks:
            blocks[key], above = RowBlock([*above, *filter(None, [kind])]), []
            sheet.blocks.append(blocks[key])
        _row_to_extend(blocks[key], hand, line[up_column].name).cells.extend(
            (column, line[play_column]) for column in columns
        )


def _row_to_extend(block: RowBlock, hand: SheetCell, up: str) -> SheetRow:
    """The row to add this hand's cell to.

    A hand that meets an up card again starts another row, as the second A,A does in a grid.
    """
    row = next((row for row in reversed(block.rows) if row.hand.name == hand.name), None)
    if row is None or (column_named(up) != "T" and column_named(up) in dict(row.cells)):
        block.rows.append(row := SheetRow(hand, []))
    return row
