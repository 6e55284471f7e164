"""The many ways in which people spell a chart's rows, columns and cells."""

import re
import unicodedata
from functools import lru_cache

from winjack.strategy.chart import Cell
from winjack.strategy.rows import (
    COARSER,
    EXPOSED_COLUMNS,
    PAIR_ROWS,
    RESCUE_ROWS,
    ROWS,
    SIZES,
    UP_COLUMNS,
    finest_row,
    pair_row,
)

# In a row that is only partly set, this word marks the cells that follow basic strategy.
BASIC = "basic"
HEADER = ",".join(("hand", *UP_COLUMNS))
HANDS = "hard 4 to hard 21, soft 12 to soft 21, or pair 2 to pair A"
FURTHER_HANDS = "hard 15 with 4 cards (3 to 10), free soft 18, or doubled 16 (6 to 21)"
# Programs list these totals, but only a lone card has them, and no play is asked of one.
ONE_CARD_TOTALS = ("hard 2", "hard 3", "soft 11")
KINDS = {"hard": "hard", "soft": "soft"} | dict.fromkeys(
    ("pair", "pairs", "split", "splits", "splitting"), "pair"
)
PREFIXES = KINDS | {"h": "hard", "s": "soft", "p": "pair", "pair of": "pair"}
VERSUS = r"(?:versus|vs?\.?|against)"

_ROWS = (*ONE_CARD_TOTALS[:2], *ROWS[:18], ONE_CARD_TOTALS[2], *ROWS[18:])
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_VALUES = (
    {str(value): value for value in range(1, 11)}
    | {word: value for value, word in enumerate(_RANK_WORDS, 1)}
    | {"11": 1, "a": 1, "deuce": 2}
    | dict.fromkeys((*"tjqk", "jack", "queen", "king"), 10)
)
_RANK = f"({'|'.join(sorted(_RANK_VALUES.keys() - {'1'}))})"
_PLAYS = {
    spelling: letter
    for letter, spellings in {
        "h": "h hit",
        "s": "s st stand stay stick",
        "d": "d dd db dbl double",
        "p": "p sp spl split y yes",
        "r": "r sr su sur surr surrender",
        "n": "n no -",
    }.items()
    for spelling in spellings.split()
}
# A two-letter code gives a first choice, and then what to do where that is not allowed.
_CELLS = {cell.lower(): cell for cell in Cell} | {
    **dict.fromkeys(("dh", "ddh", "dbh"), Cell.DOUBLE),
    **dict.fromkeys(("dds", "dbs"), Cell.DOUBLE_ELSE_STAND),
    **dict.fromkeys(("rh", "uh", "suh", "srh"), Cell.SURRENDER),
    **dict.fromkeys(("us", "sus", "srs"), Cell.SURRENDER_ELSE_STAND),
    **dict.fromkeys(("up", "usp", "rsp", "sup", "srp"), Cell.SURRENDER_ELSE_SPLIT),
    **dict.fromkeys(("yn", "pn", "ps", "pd", "sph", "split if das"), Cell.SPLIT_IF_DOUBLE),
    **dict.fromkeys(("n", "no split", "don't split", "do not split", "never split"), Cell.NO_SPLIT),
}
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("〜∼", "~")
    | dict.fromkeys("\u200b\ufeff")
    | {"_": " ", "’": "'", "≦": "≤", "≧": "≥"}
)
_LONGEST_NAME = 200
# A soft hand may be written with both of its totals, as in "7/17", "7 or 17" or "17 (7)".
_BOTH_TOTALS = re.compile(r"(\d\d?) ?(?:[/\\|,(]|or) ?(\d\d?)\)?")
_FINER = re.compile(
    r"(?P<free>free )?(?P<hands>.+?)"
    r"(?:(?:,? with |, | ?\(| )(?P<cards>\d\d?)(?: ?\+| or more)?[ -]?cards?(?: or more)?\)?)?"
)


@lru_cache(maxsize=1024)
def normalize_name(text: str) -> str:
    """Text without the differences that mean nothing: case, spacing, kinds of dash, a spreadsheet's marks."""
    text = unicodedata.normalize("NFKC", text.strip()[:_LONGEST_NAME]).translate(_PUNCTUATION)
    text = " ".join(text.lower().split()).removeprefix("=").strip("'\"")
    return re.sub(r"^0*(\d+?)(?:[.,]0+)?$", r"\1", re.sub(r"^\*\*(.+)\*\*$", r"\1", text))


@lru_cache(maxsize=256)
def cell_named(name: str) -> Cell | None:
    """The cell that a tidy name stands for. The functions below take tidy names too."""
    name = re.sub(r" (the|your) (pair|hand|cards)$", "", name)
    if name in _CELLS:
        return _CELLS[name]
    name = re.sub(r" ?down\b|\bif (allowed|possible)\b|[()]", "", name).strip()
    parts = re.split(r" ?/ ?|,? ?\b(?:or else|or|else|otherwise)\b ?| ", name)
    letters = [_PLAYS.get(part, "?") for part in parts if part]
    # Hitting and standing are always allowed, so neither is a first choice: H/P is P/H.
    return _CELLS.get("".join(sorted(letters, key="rpdhsn?".index))) if 0 < len(letters) < 3 else None


@lru_cache(maxsize=256)
def column_named(name: str) -> str | None:
    """The column that a name stands for: an up card or the dealer's exposed total."""
    name = re.sub(rf"^(?:(?:dealer(?:'?s)?|up ?card|up|{VERSUS}|d(?!e)) ?:? ?)+", "", name)
    # "10/J/Q/K" is one up card, but "8-8" is a hand.
    parts = ["t"] if re.fullmatch("(10|t)jqk", name) else re.split(r" or |[-/,( ]+", name.rstrip(")"))
    values = {_RANK_VALUES.get(part) for part in parts}
    if len(values) == 1 and (value := values.pop()) and len(set(parts)) == len(parts):
        return UP_COLUMNS[value - 2]
    match = re.fullmatch(r"(h|s|hard|soft)[ -]?(\d\d?)", name)
    column = f"{PREFIXES[match[1]]} {match[2]}" if match else None
    return column if column in EXPOSED_COLUMNS else None


def up_cards_named(name: str) -> tuple[str, ...]:
    """The up cards that a name stands for: one, or several as in ``2-6`` and ``9, 10 or A``."""
    if column := column_named(name):
        return (column,)
    found: list[str] = []
    for part in re.split(r" ?(?:,? ?\b(?:or|and)\b|[,/&]) ?", name):
        ends = [column_named(end) for end in re.split(r" ?(?:[-~]|\bto\b|\bthrough\b) ?", part)]
        if len(ends) > 2 or not set(ends) <= set(UP_COLUMNS):
            return ()
        first, last = UP_COLUMNS.index(str(ends[0])), UP_COLUMNS.index(str(ends[-1]))
        if first > last:
            return ()
        found += UP_COLUMNS[first : last + 1]
    return tuple(found)


def is_number(name: str) -> bool:
    return re.fullmatch(r"[-+]?\d{0,9}[.,]?\d{1,20}", name) is not None


@lru_cache(maxsize=1024)
def names_a_hand(name: str) -> bool:
    """Whether it could be the name of a row in one of the tables."""
    return bool(rows_named(name, "hard") or rows_named(name, "pair"))


def is_bare(name: str) -> bool:
    """Whether the name is a bare one such as ``16``, whose hand depends on the table that it stands in."""
    return len({rows_named(name, table) for table in ("hard", "soft", "pair")}) > 1


@lru_cache(maxsize=1024)
def rows_named(name: str, table: str) -> tuple[str, ...]:
    """The rows that a name stands for, if any, where a bare number belongs to the given table."""
    name = re.sub(r"^[(\[](.+)[)\]]$", r"\1", name)
    rows = _rows_with_kind(name, table) or _rows_in_list(name, table)
    if not rows and (match := re.fullmatch(r"(.+?) ?\((.+)\)", name)):
        # "A,7 (18)" names one hand twice.
        for kind in (table, "hard", "soft"):
            if rows_named(match[1], kind) == rows_named(match[2], kind) != ():
                return rows_named(match[1], kind)
    return rows or _rescue_rows(name) or _finer_rows(name)


def _rescue_rows(name: str) -> tuple[str, ...]:
    """The rows for a name such as ``doubled 16`` or ``rescue 12-16``."""
    match = re.fullmatch(r"(?:doubled|rescue) (.+)", name)
    rows = [row.replace("hard", "doubled") for row in _rows_in_range(match[1], "hard")] if match else []
    fits = all(row.startswith("doubled") for row in rows)
    return tuple(row for row in rows if fits and row in RESCUE_ROWS)


def _finer_rows(name: str) -> tuple[str, ...]:
    """The rows for a name such as ``hard 12-16 with 4 cards`` or ``free A,7 (3+ cards)``.

    Titles do not apply to these, so the name itself must say hard or soft.
    """
    match = _FINER.fullmatch(name)
    if not match or not (match["free"] or match["cards"]):
        return ()
    cards, totals = int(match["cards"] or SIZES[0]), _rows_with_kind(match["hands"], "hard")
    if totals != _rows_with_kind(match["hands"], "pair") or (match["cards"] and cards not in SIZES[1:]):
        return ()
    rows = tuple(finest_row(row, cards, bool(match["free"])) for row in totals if row not in ONE_CARD_TOTALS)
    return rows if all(row in COARSER for row in rows) else ()


def _rows_with_kind(name: str, table: str) -> tuple[str, ...]:
    """The rows for a name that may give its kind before or after, as in ``soft 18`` or ``18S``."""
    match = re.fullmatch(r"(hard|soft|pair of|pairs|pair|split|[hsp])[ :-]*(.+)", name)
    if match and (rows := _in_table(match[2], PREFIXES[match[1]])):
        return rows
    if match := re.fullmatch(r"(.+?)[ (-]*(hard|soft|pair)\)?|(1[2-9]|2[01]) ?(s)|(\d+) ?([hp])", name):
        hand, kind = filter(None, match.groups())
        return _in_table(hand, PREFIXES[kind])
    return _rows_in_range(name, table)


def _in_table(name: str, table: str) -> tuple[str, ...]:
    """The rows for a name, provided that they are all in this table."""
    rows = _rows_in_range(name, table)
    if table == "soft" and rows == ("pair A",):
        return ("soft 12",)
    return rows if all(row.startswith(table) for row in rows) else ()


def _rows_in_list(name: str, table: str) -> tuple[str, ...]:
    """The rows for a name that lists several hands, as in ``9-9 or 5-5``."""
    for separator in (r",? (?:or|and) |, | ?[&;] ?", "/", ","):
        first, *others = parts = [part.strip() for part in re.split(separator, name)]
        # "9,10" and "ten and six" may be the two cards of one hand.
        if others and (" or " in name or not all(part in _RANK_VALUES for part in parts)):
            rows = _rows_with_kind(first, table)
            spelt_kind = rows and first.startswith(tuple(KINDS))
            found = [rows, *(_rows_with_kind(part, rows[0][:4] if spelt_kind else table) for part in others)]
            if all(found):
                return tuple(row for rows in found for row in rows)
    return ()


def _rows_in_range(name: str, table: str) -> tuple[str, ...]:
    """The rows for one hand, or for a range such as ``5-8``, ``17+`` or ``under 9``."""
    if row := _row(name, table):
        return (row,)
    if match := re.fullmatch(
        r"(?:>=|≥) ?(.+)|(.+?) ?(?:[+~]|(?:or|and|&) (?:more|up|higher|above|over))", name
    ):
        return _between(_row(match[1] or match[2], table), "")
    if match := re.fullmatch(r"(?:<=|≤|~) ?(.+)|(.+?) (?:or|and|&) (?:less|lower|below|under)", name):
        return _between("", _row(match[1] or match[2], table))
    if match := re.fullmatch(r"(?:>|over) ?(.+)|(?:<|under) ?(.+)", name):
        above = _between(_row(match[1], table), "")[1:] if match[1] else ()
        return above or (_between("", _row(match[2], table))[:-1] if match[2] else ())
    for mark in re.finditer(r" ?(?:[-~]|to|through|\.\.) ?", name):
        if rows := _between(_row(name[: mark.start()], table), _row(name[mark.end() :], table)):
            return rows
    return ()


def _between(low: str | None, high: str | None) -> tuple[str, ...]:
    """The rows of one table from `low` to `high`, where "" is that end of the table."""
    if low is None or high is None:
        return ()
    rows = [row for row in _ROWS if row[:4] == (low or high)[:4]]
    low, high = low or rows[0], high or rows[-1]
    return tuple(rows[rows.index(low) : rows.index(high) + 1]) if high in rows else ()


def _row(name: str, table: str) -> str | None:
    """The row for the name of a single hand."""
    singular = re.sub(r"(?<=six)es$|'?s$", "", name)
    if singular in _RANK_VALUES and singular != "1" and (table == "pair" or singular != name):
        return pair_row(_RANK_VALUES[singular])
    if (row := f"{table} {name}") in _ROWS and row not in PAIR_ROWS:
        return row
    if match := _BOTH_TOTALS.fullmatch(name):
        low, high = sorted(map(int, match.groups()))
        if high - low == 10 and f"soft {high}" in _ROWS:
            return f"soft {high}"
    if match := re.fullmatch(rf"{_RANK} ?[-,./+:;|&]? ?{_RANK}", name):
        low, high = sorted(_RANK_VALUES[rank] for rank in match.groups())
        if low == high:
            return pair_row(low)
        # In "9-11" the 11 is a total, not an ace.
        if low == 1 and not ("11" in name and "-" in name):
            return f"soft {11 + high}"
    return None
