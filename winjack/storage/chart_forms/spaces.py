"""Charts whose cells are separated by spaces.

Spaces also stand inside names, titles and remarks, so each line is cut according to what it holds. A line
that is neither a header nor a row stays in one piece.
"""

import re
from collections.abc import Iterator
from itertools import takewhile

from winjack.storage.chart_forms.blocks import column_role
from winjack.storage.chart_forms.lines import MOST_CELLS, Source
from winjack.storage.chart_forms.names import BASIC, cell_named, column_named, names_a_hand, normalize_name
from winjack.storage.text import counted, quoted

# Vertical rules count as spaces, as in "12 | H H S".
_WORD = re.compile(r"[^\s|│┃║]+")
_WORD_OR_TOTAL = re.compile(rf"(?:hard|soft|pair) (?:\d\d?|[at])\b|{_WORD.pattern}", re.IGNORECASE)
_MOST_WORDS_IN_NAME = 8
_FEWEST_HEADINGS = 3


def spaced_rows(text: str, source: Source) -> Iterator[tuple[int, list[str]]]:
    """The cells of each line, with its number."""
    columns = 0  # This is the number of plays in a row of the grid that is being read.
    list_roles: list[str] = []  # This says what each column holds, if a list is being read.
    for number, line in enumerate(text.split("\n"), 1):
        words = _WORD.findall(line)
        whole = [" ".join(words)]
        if not words or words[0].startswith("#") or len(words) > 2 * MOST_CELLS:
            yield number, whole
        elif roles := _list_roles(words):
            list_roles = roles
            yield number, words
        elif list_roles:
            yield number, _list_entry(words, list_roles) or whole
        elif header := _grid_header(words):
            columns = len(header) - 1
            yield number, header
        elif columns and (row := _grid_row(words, columns)):
            if len(row) - 1 != columns:
                fault = f"{quoted(row[0])} has {counted(len(row) - 1, 'cell')} under {columns} columns"
                raise source.error(number, f"{fault}: fill each one, or separate the cells with commas")
            yield number, row
        else:
            yield number, _key_entries(words) or whole


def _is_play(word: str) -> bool:
    name = normalize_name(word)
    return name == BASIC or cell_named(name) is not None


def _key_entries(words: list[str]) -> list[str]:
    """The codes and their meanings, if the line is a key: ``B double else stand``, ``H hit S stand``."""
    for cells in ([words[0], " ".join(words[1:])], words):
        codes, meanings = cells[::2], cells[1::2]
        if all(len(code) <= 2 and code.isalpha() for code in codes) and all(
            len(meaning) > 2 and _is_play(meaning) for meaning in meanings
        ):
            return cells
    return []


def _list_roles(words: list[str]) -> list[str]:
    roles = [column_role(normalize_name(word)) for word in words]
    is_header = all(roles) and len(set(roles)) == len(roles) and {"hand", "up", "play"} <= set(roles)
    return roles if is_header else []


def _list_entry(words: list[str], roles: list[str]) -> list[str]:
    """Any words beyond the number of columns belong to the hand's name, as in ``hard 16 T S``."""
    start = roles.index("hand")
    end = start + 1 + max(len(words) - len(roles), 0)
    cells = [*words[:start], " ".join(words[start:end]), *words[end:]]
    return cells if len(cells) > start and names_a_hand(normalize_name(cells[start])) else []


def _grid_header(words: list[str]) -> list[str]:
    """The corner and the headings, if the line ends in a run of up cards, dealer's totals or hands."""

    def is_heading(word: str) -> bool:
        return bool(column_named(normalize_name(word))) or names_a_hand(normalize_name(word))

    fewest = 1 if normalize_name(words[0]) == "hand" else _FEWEST_HEADINGS
    for cells in (words, _WORD_OR_TOTAL.findall(" ".join(words))):
        headings = list(takewhile(is_heading, reversed(cells)))[::-1]
        corner = cells[: len(cells) - len(headings)]
        # The first cut fails on "hard 18 hard 19", and a row of numbers repeats itself as no header does.
        cut_in_name = len(headings) < _FEWEST_HEADINGS and cells is words
        if len(headings) >= fewest and not cut_in_name and len(set(headings)) == len(headings):
            return [" ".join(corner), *headings]
    return []


def _grid_row(words: list[str], columns: int) -> list[str]:
    """The hand's name and the cells after it, if the line is a row."""
    # The name never ends in a play, or a surplus S after "16" would be read as "16 S", which is soft 16.
    lengths = (
        length
        for length in range(min(len(words), _MOST_WORDS_IN_NAME), 0, -1)
        if not _is_play(words[length - 1])
        and names_a_hand(normalize_name(" ".join(words[:length]).rstrip(":")))
    )
    if length := next(lengths, 0):
        cells = words[length:]
        codes = [cell for cell in cells if len(cell) <= 2 or _is_play(cell)]
        # A line such as "17+ stand" is a play in words.
        in_words = len(cells) == 1 < columns and len(cells[0]) > 2
        is_row = len(codes) * 3 > len(cells) * 2 and not in_words
    else:
        # Plays under a mistyped name are a row too, so that the name is reported.
        length = max(len(words) - columns, 1)
        cells = words[length:]
        is_row = len(cells) >= _FEWEST_HEADINGS and all(map(_is_play, cells)) and not _is_play(words[0])
    return [" ".join(words[:length]).rstrip(":"), *cells] if is_row else []
