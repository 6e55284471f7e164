"""What the player has done at one stop."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from winjack.match.grading import Marks
from winjack.modes.tour.attempt import Attempt
from winjack.modes.tour.boss import PitBoss
from winjack.modes.tour.challenges import MEDALS
from winjack.storage.store import Count

STARS_TO_GO_ON = CHALLENGES_FOR_A_STAR = 2
PUZZLES_IN_A_ROW = 3
_COST_OF_A_ROUND = 0.05  # A mistake takes back one clean round for each such share of a bet that it cost.


class Star(StrEnum):
    """The values are saved with the player, and name the badges, so they must never change."""

    CLEAN_PLAY = "clean play"
    CHALLENGE = "money"
    TOURNAMENT = "tournament"
    PUZZLES = "puzzles"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()


@dataclass
class Stay:
    stars: list[Star] = field(default_factory=list)
    ahead: int = 0  # The winnings here since the last bus ride, in chip units.
    clean: Count = 0  # The rounds that count towards Clean Play.
    puzzle: Count = 0  # How many puzzles in a row have been solved.
    answers: Count = 0  # How many puzzles have been answered, rightly or not.
    wrong_answers: Count = 0
    tournaments: Count = 0  # How many have ended here.
    tournaments_won: Count = 0
    rounds: Count = 0
    boss: PitBoss = field(default_factory=PitBoss)
    barred_on: date | None = None
    # How many medals each challenge has given, by its name.
    medals: dict[str, Annotated[int, Meta(ge=0, le=len(MEDALS))]] = field(default_factory=dict)
    attempt: Attempt | None = None  # The try at a challenge that has been paid for, and has not ended.
    tries: Count = 0  # How many of those have ended here.
    bus_rides_known: Count = 0  # How many of the player's bus rides the dealer has heard of.

    def enter(self, net: int, marks: Marks) -> None:
        """A round with the Hint adds nothing to Clean Play, but its mistakes still count against it."""
        self.ahead += net
        self.rounds += 1
        if lost := rounds_taken_back(marks):
            self.clean = max(0, self.clean - lost)
        elif not marks.helped:
            self.clean += 1


def rounds_taken_back(marks: Marks) -> int:
    return int(round(marks.cost / _COST_OF_A_ROUND, 6))
