"""What the arcade remembers from run to run: high scores, unlocks, the collection and the daily runs."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from winjack.analysis.arcade.items import Item
from winjack.analysis.arcade.scores import short_number
from winjack.modes.arcade.rules import TABLES, TABLES_PER_FLOOR, TITLE
from winjack.modes.arcade.run import Run
from winjack.storage.store import Count

MOST_SCORES = 10
INITIALS = 3


class HighScore(NamedTuple):
    initials: str
    score: Count
    tables: Count
    level: Count
    deck: str
    number: int
    assisted: bool
    day: date


@dataclass
class Records:
    scores: list[HighScore] = field(default_factory=list)  # The best comes first.
    initials: str = "YOU"
    runs: Count = 0  # The runs that were played to their end.
    wins: Count = 0
    level_won: Count = 0
    most_tables: Count = 0
    best_hand: Count = 0
    seen: set[str] = field(default_factory=set)
    won_with: set[str] = field(default_factory=set)
    numbers_tried: set[int] = field(default_factory=set)
    daily: dict[date, str] = field(default_factory=dict)  # Each day's line to share.
    seen_tips: set[str] = field(default_factory=set)  # The window shows each of its tips once.
    bought: set[str] = field(default_factory=set)  # The items that were bought on tour.

    @property
    def level(self) -> int:
        """The highest level that is open, if the catalog has so many."""
        return self.level_won + 1

    def is_unlocked(self, item: Item) -> bool:
        reached = {
            "tables": self.most_tables,
            "runs": self.runs,
            "wins": self.wins,
            "level": self.level_won,
            "hand": self.best_hand,
        }
        return (
            item.unlock is None or item.id in self.bought or reached[item.unlock.record] >= item.unlock.least
        )

    def place_of(self, run: Run) -> int | None:
        """Where a run would come in the high scores, counted from 0."""
        place = sum(each.score >= run.total_score for each in self.scores)
        return place if run.ranked and run.total_score and place < MOST_SCORES else None

    def enter(self, run: Run, initials: str, day: date) -> None:
        if (place := self.place_of(run)) is not None:
            self.initials = (
                "".join(filter(str.isprintable, initials)).strip().upper()[:INITIALS] or self.initials
            )
            score = HighScore(
                self.initials,
                run.total_score,
                run.cleared,
                run.level,
                run.deck_id,
                run.number,
                run.assisted,
                day,
            )
            self.scores = [*self.scores[:place], score, *self.scores[place:]][:MOST_SCORES]


def share_line(run: Run) -> str:
    """A run in one line of plain text. A table is # if cleared at once, + after a lost life, and X if not."""
    marks = ["+" if table in run.failed_at else "#" for table in range(min(run.cleared, TABLES))]
    if run.cleared in run.failed_at and not run.won:
        marks.append("X")
    tower = "".join(marks).ljust(TABLES, ".")
    floors = " ".join(tower[first : first + TABLES_PER_FLOOR] for first in range(0, TABLES, TABLES_PER_FLOOR))
    which = str(run.day) if run.day else f"run {run.number}, level {run.level}"
    notes = [f"{run.cleared} tables" if run.cleared > TABLES else "", "assisted" if run.assisted else ""]
    notes.append("" if run.ranked else "not a first try")
    return ", ".join(
        filter(None, [f"WinJack {TITLE} {which}: {floors} {short_number(run.total_score)}", *notes])
    )
