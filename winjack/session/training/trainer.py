"""What the counting trainer remembers: the player's choices and personal bests."""

from math import isfinite
from typing import Any, NamedTuple

from winjack.engine.profile import Profile
from winjack.errors import InputError
from winjack.storage.home import Home
from winjack.strategy.counting import SYSTEMS, CountSystem, system_with

IN_FORCE = "in-force"


class Score(NamedTuple):
    right: int
    seconds: float = 0.0

    def beats(self, other: "Score | None") -> bool:
        """More right answers win, and then less time."""
        best = other or Score(0)
        return (self.right, -self.seconds) > (best.right, -best.seconds)


def _score(data: dict[str, Any]) -> Score:
    right, seconds = data["right"], float(data["seconds"])
    if type(right) is not int or not 0 <= right < 10**9 or not (isfinite(seconds) and seconds >= 0):
        raise InputError("a personal best is out of range")
    return Score(right, seconds)


class Trainer:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.system_name = IN_FORCE  # or one of SYSTEMS
        self.quiz = False  # whether to ask for the count in play
        self.streak = 0  # of right answers in play, since the program started
        self.bests: dict[str, Score] = {}
        home.load("trainer", self._read)

    def _read(self, data: dict[str, Any]) -> None:
        bests = {drill: _score(best) for drill, best in data["bests"].items()}
        if data["system"] not in (IN_FORCE, *SYSTEMS) or type(data["quiz"]) is not bool:
            raise InputError("the trainer's choices are not among those offered")
        self.system_name, self.quiz, self.bests = data["system"], data["quiz"], bests

    def save(self) -> None:
        bests = {drill: best._asdict() for drill, best in self.bests.items()}
        self._home.save("trainer", {"system": self.system_name, "quiz": self.quiz, "bests": bests})

    def system(self, profile: Profile) -> CountSystem:
        return SYSTEMS.get(self.system_name) or system_with(profile.count.weights)

    def enter(self, drill: str, score: Score) -> bool:
        """Keep a score if it is the best of its drill so far, and say whether it is."""
        if not score.beats(self.bests.get(drill)):
            return False
        self.bests[drill] = score
        self.save()
        return True
