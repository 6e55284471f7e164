"""What the player has done at one stop."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from winjack.match.grading import Marks
from winjack.modes.tour.boss import PitBoss
from winjack.storage.store import Count, Measure

STARS_TO_GO_ON = 2
ALLOWANCE = 0.25  # What the mistakes of a clean run may cost in all, in bets.
LONGEST_RUN = 999


class Star(StrEnum):
    MONEY = "money"
    TOURNAMENT = "tournament"
    CLEAN_PLAY = "clean play"
    PUZZLES = "puzzles"


@dataclass
class Stay:
    stars: list[Star] = field(default_factory=list)
    ahead: int = 0  # The winnings here since the last bus ride, in chip units.
    run: list[Measure] = field(default_factory=list)  # What each round of the clean run lost to mistakes.
    puzzle: Count = 0  # How many puzzles in a row have been solved.
    wrong_answers: Count = 0
    tournaments: Count = 0  # How many have ended here.
    rounds: Count = 0
    boss: PitBoss = field(default_factory=PitBoss)
    barred_on: date | None = None

    def enter(self, net: int, marks: Marks) -> None:
        """The run is the longest stretch of the latest rounds that stays within the allowance."""
        self.ahead += net
        self.rounds += 1
        if not marks.helped:
            self.run.append(marks.cost)
        elif self.run:
            # A round with the Hint adds nothing to the run, but its mistakes still count against it.
            self.run[-1] += marks.cost
        while sum(self.run) > ALLOWANCE or len(self.run) > LONGEST_RUN:
            del self.run[0]
