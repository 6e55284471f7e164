"""The many ways in which people spell a chart's rows, columns and cells."""

import re
import unicodedata

from winjack.strategy.chart import EXPOSED_COLUMNS, PAIR_ROWS, ROWS, UP_COLUMNS, Cell, pair_row

_RANK_VALUES = {str(value): value for value in range(1, 11)} | {"11": 1, "a": 1, "ace": 1, "ten": 10}
_RANK_VALUES |= dict.fromkeys("tjqk", 10)
_RANK = r"(1[01]|[2-9atjqk]|ace|ten)"
_KINDS = {"hard": "hard", "soft": "soft"} | dict.fromkeys(
    ("pair", "pairs", "split", "splits", "splitting"), "pair"
)
_PREFIXES = _KINDS | {"h": "hard", "s": "soft", "p": "pair", "pair of": "pair"}
_TITLE_WORDS = {
    "the",
    "your",
    "player",
    "players",
    "s",
    "hand",
    "hands",
    "total",
    "totals",
    "table",
    "strategy",
}
_CELLS = {cell.lower(): cell for cell in Cell} | {
    "dh": Cell.DOUBLE,
    "d/h": Cell.DOUBLE,
    "d/s": Cell.DOUBLE_ELSE_STAND,
    "rh": Cell.SURRENDER,
    "r/h": Cell.SURRENDER,
    "r/s": Cell.SURRENDER_ELSE_STAND,
    "r/p": Cell.SURRENDER_ELSE_SPLIT,
    "p/h": Cell.SPLIT_IF_DOUBLE,
    "y": Cell.SPLIT,
    "y/n": Cell.SPLIT_IF_DOUBLE,
    "n": Cell.NO_SPLIT,
    "hit": Cell.HIT,
    "stand": Cell.STAND,
    "double": Cell.DOUBLE,
    "split": Cell.SPLIT,
    "surrender": Cell.SURRENDER,
}
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u200b\ufeff") | {"_": " "})
_LONGEST_NAME = 200


def tidy(text: str) -> str:
    """Text without the differences that mean nothing: case, spacing, kinds of dash, a spreadsheet's marks."""
    text = unicodedata.normalize("NFKC", text.strip()[:_LONGEST_NAME]).translate(_DASHES)
    text = " ".join(text.lower().split()).removeprefix("=").strip("'\"")
    return re.sub(r"^0*(\d+?)(?:[.,]0+)?$", r"\1", text)


def cell_named(name: str) -> Cell | None:
    """The cell that a tidy name stands for. The functions below take tidy names too."""
    return _CELLS.get(name)


def column_named(name: str) -> str | None:
    if name in _RANK_VALUES:
        return UP_COLUMNS[_RANK_VALUES[name] - 2]
    match = re.fullmatch(r"(h|s|hard|soft)[ -]?(\d\d?)", name)
    column = f"{_PREFIXES[match[1]]} {match[2]}" if match else None
    return column if column in EXPOSED_COLUMNS else None


def table_titled(title: str) -> str | None:
    """Which table a title opens: hard, soft or pair; "" for some other table; None if it opens none."""
    words = set(re.findall(r"[a-z]+|\d+", re.sub(r"\(.*\)", "", title)))
    kinds = {_KINDS[word] for word in words & _KINDS.keys()}
    # "Dealer hits soft 17" is about the rules, and must not make the totals under it soft.
    if len(kinds) == 1 and words <= _TITLE_WORDS | _KINDS.keys():
        return kinds.pop()
    return "" if kinds or "surrender" in words else None


def rows_named(name: str, table: str) -> tuple[str, ...]:
    """The rows that a name stands for, if any, where a bare number belongs to the given table."""
    if match := re.fullmatch(r"(hard|soft|pair of|pairs|pair|split|[hsp])[ :-]*(\W?[\datjqk].*)", name):
        table, name = _PREFIXES[match[1]], match[2]
        rows = _span(name, table)
        if table == "soft" and rows == ("pair A",):
            return ("soft 12",)
        return rows if all(row.startswith(table) for row in rows) else ()
    return _span(name, table)


def _span(name: str, table: str) -> tuple[str, ...]:
    if row := _row(name, table):
        return (row,)
    if match := re.fullmatch(
        r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|up|higher|above|over))", name
    ):
        return _between(_row(match[1] or match[2], table), "")
    if match := re.fullmatch(r"(?:<=|≤) ?(.+)|(.+?) (?:or|and|&) (?:less|lower|below|under)", name):
        return _between("", _row(match[1] or match[2], table))
    if match := re.fullmatch(r"(.+?) ?(?:-|to|\.\.) ?(.+)", name):
        return _between(_row(match[1], table), _row(match[2], table))
    return ()


def _between(low: str | None, high: str | None) -> tuple[str, ...]:
    """The rows of one table from `low` to `high`, where "" is that end of the table."""
    if low is None or high is None:
        return ()
    rows = [row for row in ROWS if row[:4] == (low or high)[:4]]
    low, high = low or rows[0], high or rows[-1]
    return tuple(rows[rows.index(low) : rows.index(high) + 1]) if high in rows else ()


def _row(name: str, table: str) -> str | None:
    if table == "pair" and name.removesuffix("s") in _RANK_VALUES and name != "1":
        return pair_row(_RANK_VALUES[name.removesuffix("s")])
    if (row := f"{table} {name}") in ROWS and row not in PAIR_ROWS:
        return row
    if match := re.fullmatch(rf"{_RANK} ?[-,./+]? ?{_RANK}", name):
        low, high = sorted(_RANK_VALUES[rank] for rank in match.groups())
        if low == high:
            return pair_row(low)
        # In "9-11" the 11 is a total, not an ace.
        if low == 1 and not ("11" in name and "-" in name):
            return f"soft {11 + high}"
    return None
