"""A counter's other tables: bet ramps, tags and indices.

They belong in a player file, so none is read. They are recognized in order to say so, with the line that
would stand for the table there. A table that could mean more than one thing gets an example instead.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from winjack.storage.chart_forms.blocks import column_role
from winjack.storage.chart_forms.lines import SheetLine
from winjack.storage.chart_forms.names import (
    VERSUS,
    cell_named,
    column_named,
    is_number,
    names_a_hand,
    rows_named,
)
from winjack.strategy.rows import UP_COLUMNS

_COUNT_HEADING = re.compile(r"\b(count|tc|rc|index|indices)\b")
_BET_HEADING = re.compile(r"\b(units?|bets?|wagers?|stakes?)\b")
_TAG_HEADING = re.compile(r"(card |count )?(tag|weight)s?|count values?")
_FROM_HEADING = re.compile(r"\b(from|or (above|more|higher))\b|>=|≥")
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,3}")
_HAND_AND_UP_CARD = re.compile(rf"(.+?) ?{VERSUS} ?(\w+)")
_MOST_LINES = 1000
_MOST_TITLE_LINES = 10
_MOST_ENTRIES_SHOWN = 12
_MOST_DEVIATIONS_SHOWN = 3


class CountingTable(NamedTuple):
    kind: str  # An example is "a bet ramp".
    player_lines: str  # This completes "in a player file, write".


RAMP = CountingTable("a bet ramp", "a line such as 'bets: {1: 1, 2: 4}', with bets in minimum bets")
TAGS = CountingTable("a table of a count's tags", "a line such as 'count: {2: 1, 7: 0.5, tens: -1, A: -1}'")
INDICES = CountingTable(
    "a table of indices", "a line such as 'deviations: [{hand: hard 16, up: T, at_or_above: 0, play: S}]'"
)

_Recognizer = Callable[[list[str], list[list[str]]], CountingTable | None]


def counting_table(lines: list[SheetLine]) -> CountingTable | None:
    """The kind of counter's table that these lines hold, if they hold one and no chart's row."""
    if len(lines) > _MOST_LINES or any(line.play_count >= len(UP_COLUMNS) for line in lines):
        return None
    rows = [line.names for line in lines if not line.is_comment]
    recognizers: tuple[_Recognizer, ...] = (_indices, _tags, _ramp)
    for table in (rows, _transposed(rows)):
        for start, header in enumerate(table[:_MOST_TITLE_LINES]):
            body = [row + [""] * (len(header) - len(row)) for row in table[start + 1 :]]
            for recognize in recognizers:
                if body and (found := recognize(header, body)):
                    return found
    return None


def _transposed(rows: list[list[str]]) -> list[list[str]]:
    """The longest rows with their columns made into rows. Shorter ones are titles or remarks."""
    width = max(map(len, rows), default=0)
    return [list(column) for column in zip(*(row for row in rows if len(row) == width), strict=True)]


def _columns(header: list[str], heading: re.Pattern[str]) -> list[int]:
    return [index for index, name in enumerate(header) if heading.search(name)]


def _written(number: str) -> str:
    return number.removeprefix("+").replace(",", ".")


def _ramp(header: list[str], body: list[list[str]]) -> CountingTable | None:
    counts = _columns(header, _COUNT_HEADING)
    bets = [index for index in _columns(header, _BET_HEADING) if index not in counts]
    if not (counts and bets) or not any(re.search(r"\d", row[bets[0]]) for row in body):
        return None
    steps = [(row[counts[0]], row[bets[0]]) for row in body]
    # A bet that is not in units may be money, and a further column may give the number of hands.
    is_plain = sum(map(bool, header)) == 2 and "unit" in header[bets[0]] and len(steps) <= _MOST_ENTRIES_SHOWN
    if not (is_plain and all(_WHOLE_NUMBER.fullmatch(count) and is_number(bet) for count, bet in steps)):
        return RAMP
    pairs = ", ".join(f"{_written(count)}: {_written(bet)}" for count, bet in steps)
    return RAMP._replace(player_lines=f"'bets: {{{pairs}}}'")


def _tags(header: list[str], body: list[list[str]]) -> CountingTable | None:
    """Ranks head the columns here. A table with its ranks down the side is found once it is transposed."""
    if _TAG_HEADING.fullmatch(header[0]) and body[0][0] in ("rank", "card"):
        header, body = body[0], [header, *body[1:]]
    ranks = [(index, rank) for index, name in enumerate(header) if (rank := column_named(name))]
    if {rank for _, rank in ranks} != set(UP_COLUMNS):
        return None
    systems = [row for row in body if all(is_number(row[index]) for index, _ in ranks)]
    # A chart whose plays are numbers has hands beside them, and every count tags some rank below zero.
    labels = (name for row in systems for name in row[: ranks[0][0]])
    if any(map(names_a_hand, labels)) or not any(name.startswith("-") for row in systems for name in row):
        return TAGS if any(_TAG_HEADING.fullmatch(row[0]) for row in body) else None
    tags = {(rank, _written(row[index])): None for row in systems for index, rank in ranks}
    if len(tags) != len(UP_COLUMNS):
        return TAGS
    pairs = ", ".join(f"{'tens' if rank == 'T' else rank}: {tag}" for rank, tag in tags)
    return TAGS._replace(player_lines=f"'count: {{{pairs}}}'")


def _indices(header: list[str], body: list[list[str]]) -> CountingTable | None:
    counts = _columns(header, _COUNT_HEADING)
    # A list with a column named "index" may only be numbering its lines.
    if not counts or (header[counts[0]] == "index" and counts[0] == 0):
        return None
    has_up_cards = "up" in map(column_role, header) and "hand" in map(column_role, header)
    if not (has_up_cards or any(_HAND_AND_UP_CARD.fullmatch(name) for row in body for name in row)):
        return None
    try:
        lines = list(_player_lines(header, body, counts[0]))
    except LookupError:
        return INDICES
    return INDICES._replace(player_lines=" and ".join(lines))


def _player_lines(header: list[str], body: list[list[str]], count_column: int) -> Iterator[str]:
    """Raises LookupError unless the table says which play is made, and on which side of each index."""
    plays = [index for index, name in enumerate(header) if name == "then" or column_role(name) == "play"]
    if len(plays) != 1 or not _FROM_HEADING.search(header[count_column]):
        raise LookupError
    deviations, insurance = [], []
    for row in body:
        situation, count, play = next(filter(None, row)), row[count_column], cell_named(row[plays[0]])
        if not _WHOLE_NUMBER.fullmatch(count):
            raise LookupError
        if situation.startswith("insur"):
            insurance.append(f"'insure_at: {int(count)}'")
            continue
        match = _HAND_AND_UP_CARD.fullmatch(situation)
        if not (
            match and play and len(hands := rows_named(match[1], "hard")) == 1 and column_named(match[2])
        ):
            raise LookupError
        where = f"hand: {hands[0]}, up: {column_named(match[2])}"
        deviations.append(f"{{{where}, at_or_above: {int(count)}, play: {play}}}")
    rest = " (with the other rows alike)" if len(deviations) > _MOST_DEVIATIONS_SHOWN else ""
    yield f"'deviations: [{', '.join(deviations[:_MOST_DEVIATIONS_SHOWN])}]'{rest}"
    yield from insurance[:1]
