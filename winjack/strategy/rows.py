"""The names of a chart's rows and columns.

Every chart has the Hard, Soft and Split tables. Casino games add two kinds of further row. A *finer* row
speaks for some of a total's hands: "hard 15 with 4 cards" (or more), "free hard 15" (the house's stake), or
"free hard 15 with 4 cards". Where its cell is not set, the next coarser row holds. And "doubled 15" says
whether to rescue.
"""

from typing import NamedTuple

from winjack.engine import RANKS
from winjack.engine.bonuses import MOST_CARDS

UP_COLUMNS = ("2", "3", "4", "5", "6", "7", "8", "9", "T", "A")
HARD_ROWS = tuple(f"hard {points}" for points in range(4, 22))
SOFT_ROWS = tuple(f"soft {points}" for points in range(12, 22))
PAIR_ROWS = tuple(f"pair {rank}" for rank in UP_COLUMNS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
# The dealer's total while the hole card shows. A 21 is a blackjack, which leaves nothing to decide.
EXPOSED_COLUMNS = HARD_ROWS[:-1] + SOFT_ROWS[:-1]
COLUMNS = UP_COLUMNS + EXPOSED_COLUMNS
BLACKJACK_ROW = "blackjack"  # only among the points for a switch
SIZES = range(2, MOST_CARDS + 1)

Place = tuple[str, str]  # a row and a column


class HandKind(NamedTuple):
    """Which of a total's hands a finer row speaks for."""

    free: bool = False
    cards: int = 2  # or more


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
    """For a hand of so many cards, whose total has this row."""
    return "free " * free + row + f" with {min(cards, MOST_CARDS)} cards" * (cards > 2)


RESCUE_ROWS = tuple(map(rescue_row, range(6, 22)))
# For each finer row, the next coarser one.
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
    """The row of the three tables that a finer one comes under; any other is itself."""
    return row.removeprefix("free ").partition(" with ")[0]


def is_further(row: str) -> bool:
    """Whether it is a finer row or the rescue's."""
    return row in COARSER or row in RESCUE_ROWS
