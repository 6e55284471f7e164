"""What the player has done at one stop."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from winjack.match.grading import Marking
from winjack.modes.tour.boss import PitBoss
from winjack.storage.store import Count, Measure

STARS_TO_GO_ON = 2
ALLOWANCE = 0.25  # what the mistakes of a clean run may cost in all, in bets
LONGEST_RUN = 999


class Star(StrEnum):
    MONEY = "money"
    TOURNAMENT = "tournament"
    CLEAN_PLAY = "clean play"
    PUZZLES = "puzzles"


@dataclass
class Stay:
    stars: list[Star] = field(default_factory=list)
    ahead: int = 0  # in chip units, since the last bus ride
    run: list[Measure] = field(default_factory=list)  # what each of its rounds lost to mistakes
    puzzle: Count = 0  # how many in a row have been solved
    wrong_answers: Count = 0
    tournaments: Count = 0  # that have ended
    rounds: Count = 0
    boss: PitBoss = field(default_factory=PitBoss)
    barred_on: date | None = None

    def enter(self, net: int, marks: Marking) -> None:
        """The run is the longest stretch of the latest rounds that stays within the allowance."""
        self.ahead += net
        self.rounds += 1
        if not marks.helped:
            self.run.append(marks.cost)
        elif self.run:
            # It adds no round, but asking for the Hint after a mistake must not wipe that out.
            self.run[-1] += marks.cost
        while sum(self.run) > ALLOWANCE or len(self.run) > LONGEST_RUN:
            del self.run[0]
