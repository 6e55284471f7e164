"""Files that people bring but WinJack does not read: bet ramps, tags, indices, and charts in JSON.

Whichever reader is given one fails for some incidental reason, such as a YAML error. These checks run after
that failure, so that the message can name the real cause.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from winjack.errors import InputError
from winjack.storage.chart_forms.counting_tables import INDICES, RAMP, TAGS, CountingTable, counting_table
from winjack.storage.chart_forms.layouts import is_workbook, separated_lines
from winjack.storage.chart_forms.lines import SheetLine, Source, sheet_lines
from winjack.storage.chart_forms.names import HEADER, cell_named, column_named, names_a_hand, normalize_name
from winjack.storage.chart_forms.titles import title_of
from winjack.storage.profile_data import TOP_KEYS
from winjack.storage.text import plain, read_text
from winjack.storage.yaml_syntax import yaml_root
from winjack.storage.yaml_tree import Node, normalize_key

_MOST_BYTES = 1 << 17  # These files are small, and a second look at a large one would delay its refusal.
# A file of any kind may have these keys, so they do not make it a profile or a player file.
_COMMON_KEYS = {"name", "description", "format", "title", "version", "author", "source", "notes", "rules"}
_KEYS = {
    RAMP: {"ramp", "bet_ramp", "spread", "bet_spread"},
    TAGS: {"tags", "weights", "card_values"},
    INDICES: {"indices", "indexes", "index_plays"},
}
_OWN_KEYS = {*TOP_KEYS, "bets", "deviations"}


def refuse_other_file(path: str | Path) -> None:
    """Raise InputError with the real cause if the file is one of these. Otherwise, do nothing."""
    if found := _identify(path):
        raise InputError(f"{plain(str(path))}: this is {found}") from None


def _identify(path: str | Path) -> str | None:
    """What the file is and what to do with it, in words that complete "this is"."""
    with suppress(InputError, OSError, ValueError, RecursionError):
        if not Path(path).is_file():  # A pipe cannot be read twice.
            return None
        if is_workbook(path):
            return _identify_workbook(path)
        if Path(path).stat().st_size > _MOST_BYTES:
            return None
        text = read_text(path)
        if (root := _mapping(text)) is not None:
            return _identify_mapping(root, "JSON" if text.lstrip().startswith("{") else "YAML")
        return next(filter(None, map(_identify_table, _possible_tables(text))), None)
    return None


def _advice(table: CountingTable) -> str:
    return f"{table.kind}, which goes in a player file: there, write {table.player_lines}"


def _identify_table(lines: list[SheetLine]) -> str | None:
    table = counting_table(lines)
    return _advice(table) if table else None


def _identify_workbook(path: str | Path) -> str | None:
    from winjack.storage.chart_forms.workbooks import read_workbook

    found = [_identify_table(sheet.lines) for sheet in read_workbook(path) if sheet.lines]
    return found[0] if found and all(found) else None


def _possible_tables(text: str) -> Iterator[list[SheetLine]]:
    source = Source("")
    yield from separated_lines(text, source)
    yield sheet_lines(enumerate(line.split() for line in text.split("\n")), source)


def _mapping(text: str) -> Node | None:
    """The file's keys and values, if it is a JSON object or a YAML mapping."""
    try:
        root = Node(json.loads(text))
    except (ValueError, RecursionError):
        try:
            root = yaml_root(text, "")
        except InputError:
            return None
    return root if root.is_mapping else None


def _identify_mapping(root: Node, syntax: str) -> str | None:
    given = {value.key: value for _, value in root.pairs(normalize_key) if value.key not in _COMMON_KEYS}
    # A profile or a player file with a mistake has keys of its own, and its reader names that mistake.
    if _holds_chart(root) and not given.keys() & _OWN_KEYS:
        return f"a chart in {syntax}, which is not read: save it as CSV, under the header {HEADER}"
    if {column_named(key) for key in given} >= {"2", "6", "T", "A"}:
        return _advice(_converted(TAGS, ["rank", "tag"], root))
    for table, keys in _KEYS.items():
        if len(given) == 1 and given.keys() <= keys:
            header = ["count", "units" if "unit" in _description(root) else "bet"]
            return _advice(_converted(table, header if table is RAMP else ["rank", "tag"], *given.values()))
    return None


def _description(root: Node) -> str:
    return " ".join(value.token() for _, value in root.pairs(normalize_key))


def _holds_chart(node: Node) -> bool:
    """Whether plays stand under a hand, or under a table's name, at any depth of the node."""
    for key, value in node.pairs() if node.is_mapping else ():
        name = normalize_name(key.text())
        if _holds_chart(value) or ((names_a_hand(name) or title_of(name).table) and _holds_plays(value)):
            return True
    return False


def _holds_plays(node: Node) -> bool:
    """Whether a group or a list has a play in it, at any depth."""
    values = [value for _, value in node.pairs()] if node.is_mapping else node.items() if node.is_list else []
    return any(cell_named(value.token()) or _holds_plays(value) for value in values)


def _converted(table: CountingTable, header: list[str], node: Node) -> CountingTable:
    """The table with its own line for a player file, if the node's keys and values can be read as one."""
    if not node.is_mapping:
        return table
    rows = [
        header,
        *([key.token(), value.token()] for key, value in node.pairs() if value.key not in _COMMON_KEYS),
    ]
    found = counting_table(sheet_lines(enumerate(rows), Source("")))
    return found if found and found.kind == table.kind else table
