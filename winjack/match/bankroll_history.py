"""How a game has gone. Amounts are in the currency's minor unit, which outlasts a change of chips."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from winjack.storage.store import Count

_MOST_POINTS = 240


def streak_after(run: int, gain: int) -> int:
    """How many rounds in a row are won, or if negative, lost. A push neither adds to a run nor ends it."""
    if gain > 0:
        return max(run, 0) + 1
    return min(run, 0) - 1 if gain < 0 else run


@dataclass
class BankrollHistory:
    """The player's own rounds at one table. Every amount is counted from what the game began with."""

    rounds: Count = 0
    net: int = 0
    peak: Count = 0
    biggest_win: Count = 0
    streak: Count = 0  # The rounds won in a row. A push neither adds to it nor ends it.
    longest_streak: Count = 0
    curve: list[int] = field(default_factory=list)  # The net at intervals of `every` rounds.
    every: Annotated[int, Meta(ge=1)] = 1

    def record_round(self, net: int) -> None:
        self.rounds += 1
        self.net += net
        self.streak = max(0, streak_after(self.streak, net))
        self.peak, self.biggest_win = max(self.peak, self.net), max(self.biggest_win, net)
        self.longest_streak = max(self.longest_streak, self.streak)
        if self.rounds % self.every == 0:
            self.curve.append(self.net)
        if len(self.curve) >= _MOST_POINTS:
            # Every other point is dropped, so that a long game takes no more room than a short one.
            self.curve, self.every = self.curve[1::2], 2 * self.every

    @property
    def points(self) -> list[tuple[int, int]]:
        """The points of the graph, from the start to now. Each is a number of rounds and the net by then."""
        kept = [(self.every * number, net) for number, net in enumerate([0, *self.curve])]
        return kept if kept[-1][0] == self.rounds else [*kept, (self.rounds, self.net)]
