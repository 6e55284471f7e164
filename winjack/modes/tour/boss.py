"""The pit boss, who counts along by Hi-Lo and watches how the bets move.

A change of bet fits the count if it goes the way that the count has gone since the last change, and a raise
also needs a good count. By chance half of anyone's changes would fit, so one that fits draws heat only while
the recent bets as a whole rise with the count. One that does not fit cools him, and so does time.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from statistics import StatisticsError, correlation
from typing import Annotated

from msgspec import Meta

from winjack.storage.store import Count

# He remembers this many rounds, and needs to have seen this many to judge.
_REMEMBERED, _FEWEST = 60, 8
_GOOD_COUNT, _BEST_COUNT = 1, 5
_SUSPICIOUS = 0.7  # The correlation of bets and counts from which he takes note.
_COOLING = 40  # So many rounds at one bet take a point off.
_MISFIT = 2  # A change of bet that does not fit the count takes so many points off.
_POINTS = (0, 2, 5, 9)  # The points at which each `Heat` begins.


class Heat(IntEnum):
    NONE = 0
    WATCHED = 1
    SHUFFLED = 2
    BARRED = 3


@dataclass
class PitBoss:
    # Each recent bet, with the count at which it was made.
    seen: list[tuple[Annotated[int, Meta(ge=1)], int]] = field(default_factory=list)
    changed_at: int = 0  # The count when the bet last changed.
    level_rounds: Count = 0  # How many rounds have been played since that change.
    points: Count = 0

    @property
    def heat(self) -> Heat:
        return max(heat for heat in Heat if self.points >= _POINTS[heat])

    def _in_step(self) -> bool:
        bets = [bet for bet, _ in self.seen]
        # Nobody bets less than the minimum or more than their top bet, however far the count goes.
        counts = [max(_GOOD_COUNT, min(_BEST_COUNT, count)) for _, count in self.seen]
        try:
            return len(bets) >= _FEWEST and correlation(bets, counts) >= _SUSPICIOUS
        except StatisticsError:  # The bet or the count has never changed.
            return False

    def watch(self, bet: int, count: int) -> None:
        """`count` is the true count, rounded down, at which the bet was made."""
        last = self.seen[-1][0] if self.seen else bet
        self.seen = [*self.seen[1 - _REMEMBERED :], (bet, count)]
        if bet == last:
            self.level_rounds += 1
            if self.level_rounds % _COOLING == 0:
                self.points = max(0, self.points - 1)
            return
        fits = count > self.changed_at and count >= _GOOD_COUNT if bet > last else count < self.changed_at
        if not fits:
            self.points = max(0, self.points - _MISFIT)
        elif self._in_step():
            self.points += 1
        self.changed_at, self.level_rounds = count, 0
