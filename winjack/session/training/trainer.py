"""What the counting trainer remembers: the player's choices and personal bests."""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, convert

from winjack.engine import Profile
from winjack.engine.declaration import OneOf
from winjack.storage.home import Home, Measure
from winjack.strategy.counting import SYSTEMS, CountSystem, system_with

IN_FORCE = "in-force"
DECKS_IN_A_ROW = 3
LEAST_RIGHT = 8  # of ten questions, for a personal best
SYSTEM_NAMES = {IN_FORCE: "In force"} | {key: system.name for key, system in SYSTEMS.items()}


@dataclass(frozen=True)
class Score:
    right: Annotated[int, Meta(ge=0, lt=10**9)]
    seconds: Measure = 0.0

    def beats(self, other: "Score | None") -> bool:
        """More right answers win, and then less time."""
        best = other or Score(0)
        return (self.right, -self.seconds) > (best.right, -best.seconds)


class Trainer:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.system_name = IN_FORCE  # or one of SYSTEMS
        self.quiz = False  # whether to ask for the count in play
        self.streak = 0  # of right answers in play, since the program started
        self.runs: dict[str, list[float]] = {}
        self.bests: dict[str, Score] = {}
        home.load("trainer", self._read)

    def _read(self, data: dict[str, Any]) -> None:
        system = OneOf(SYSTEM_NAMES).checked(data["system"])
        self.quiz, self.bests = convert((data["quiz"], data["bests"]), tuple[bool, dict[str, Score]])
        self.system_name = system

    def save(self) -> None:
        self._home.save("trainer", {"system": self.system_name, "quiz": self.quiz, "bests": self.bests})

    def system(self, profile: Profile) -> CountSystem:
        return SYSTEMS.get(self.system_name) or system_with(profile.count.weights)

    def count_deck(self, drill: str, seconds: float | None) -> Score | None:
        """Take note of a deck that was counted rightly in this time, or with None, wrongly.

        One count in five can be guessed. So only several in a row make a score, which is the slowest.
        """
        run = self.runs[drill] = (
            [] if seconds is None else [*self.runs.get(drill, ()), seconds][-DECKS_IN_A_ROW:]
        )
        return Score(1, max(run)) if len(run) == DECKS_IN_A_ROW else None

    def enter(self, drill: str, score: Score) -> bool:
        """Keep a score if it is the best of its drill so far, and say whether it is."""
        if not score.beats(self.bests.get(drill)):
            return False
        self.bests[drill] = score
        self.save()
        return True
