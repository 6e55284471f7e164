"""The names of a chart's rows and columns.

Every chart has the Hard, Soft and Split tables. Casino games add two kinds of further row. A *finer* row is
an exception that covers only some of a total's hands: "hard 15 with 4 cards" (or more), "free hard 15"
(staked by the house), or "free hard 15 with 4 cards". Where its cell is not set, the next coarser row
applies. A *rescue* row, such as "doubled 15", says whether to surrender after a double.
"""

from typing import NamedTuple

from winjack.engine import RANKS
from winjack.engine.bonuses import MOST_CARDS

UP_COLUMNS = ("2", "3", "4", "5", "6", "7", "8", "9", "T", "A")
HARD_ROWS = tuple(f"hard {points}" for points in range(4, 22))
SOFT_ROWS = tuple(f"soft {points}" for points in range(12, 22))
PAIR_ROWS = tuple(f"pair {rank}" for rank in UP_COLUMNS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
# These are the dealer's totals while the hole card shows. A 21 is a blackjack, so there is no column for it.
EXPOSED_COLUMNS = HARD_ROWS[:-1] + SOFT_ROWS[:-1]
COLUMNS = UP_COLUMNS + EXPOSED_COLUMNS
BLACKJACK_ROW = "blackjack"  # This row exists only in the table of points for a switch.
SIZES = range(2, MOST_CARDS + 1)

Place = tuple[str, str]  # A place is a row's name and a column's name.


class HandKind(NamedTuple):
    """Which of a total's hands a finer row covers."""

    free: bool = False
    cards: int = 2  # The hand has at least this many cards.


def total_name(points: int, soft: bool) -> str:
    """The row of a player's total, or the column of the dealer's exposed one."""
    return f"soft {points}" if soft else f"hard {points}"


def up_column(value: int) -> str:
    """The column of an up card of this value, the ace being 1."""
    return RANKS[value - 1]


def pair_row(value: int) -> str:
    return f"pair {RANKS[value - 1]}"


def rescue_row(points: int) -> str:
    return f"doubled {points}"


def finest_row(row: str, cards: int, free: bool) -> str:
    """The most specific row for a hand with this total's row, this many cards, and a free stake or not."""
    if free:
        row = f"free {row}"
    return f"{row} with {min(cards, MOST_CARDS)} cards" if cards > 2 else row


RESCUE_ROWS = tuple(map(rescue_row, range(6, 22)))
# This gives each finer row the next coarser one, which applies where the finer row's cell is not set.
COARSER = {
    finest_row(row, cards, free): finest_row(row, cards - 1, free) if cards > 2 else row
    for free in (False, True)
    for row in HARD_ROWS + SOFT_ROWS
    for cards in SIZES
    if free or cards > 2
}
FINER = {
    finest_row(row, cards, free): HandKind(free, cards)
    for free in (False, True)
    for row in HARD_ROWS + SOFT_ROWS
    for cards in SIZES
    if free or cards > 2
}
ALL_ROWS = (*ROWS, *COARSER, *RESCUE_ROWS)


def plain_row(row: str) -> str:
    """The row of the three main tables that a finer row belongs to. Any other row is returned as it is."""
    return row.removeprefix("free ").partition(" with ")[0]


def is_further(row: str) -> bool:
    """Whether the row is outside the three main tables: a finer row or a rescue row."""
    return row in COARSER or row in RESCUE_ROWS
