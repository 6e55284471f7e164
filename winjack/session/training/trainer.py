"""What the counting trainer remembers: the player's choices and personal bests."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, convert

from winjack.engine import Profile
from winjack.engine.declaration import OneOf
from winjack.session.training.drills import weights_name
from winjack.storage.store import Measure, Store
from winjack.strategy.counting import ALL_SYSTEMS, CountSystem, TrueCount, system_with

if TYPE_CHECKING:
    from winjack.strategy.player import Player

IN_FORCE, OWN = "in-force", "own"
DECKS_IN_A_ROW = 3
LEAST_RIGHT = 8  # A personal best needs this many of the ten questions right.
SYSTEM_NAMES = {IN_FORCE: "In force", OWN: "My system"} | {
    key: each.name for key, each in ALL_SYSTEMS.items()
}


@dataclass(frozen=True)
class Score:
    right: Annotated[int, Meta(ge=0, lt=10**9)]
    seconds: Measure = 0.0

    def beats(self, other: "Score | None") -> bool:
        """More right answers win, and then less time."""
        best = other or Score(0)
        return (self.right, -self.seconds) > (best.right, -best.seconds)


class Trainer:
    def __init__(self, store: Store, own: Callable[[], "Player | None"] = lambda: None) -> None:
        self._store, self._own = store, own
        self.system_name = IN_FORCE  # It is one of SYSTEM_NAMES.
        self._last_own_weights = ""  # The weights that the user's own system had when it was last looked at.
        self.quiz = False  # Whether to ask for the count during play.
        self.streak = 0  # The right answers in a row during play, since the program started.
        self.runs: dict[str, list[float]] = {}
        self.bests: dict[str, Score] = {}
        store.load("trainer", self._read)

    def _read(self, data: dict[str, Any]) -> None:
        system = OneOf(SYSTEM_NAMES).checked(data["system"])
        self.quiz, self.bests = convert((data["quiz"], data["bests"]), tuple[bool, dict[str, Score]])
        self.system_name, self._last_own_weights = system, convert(data.get("met", ""), str)

    def save(self) -> None:
        data = {
            "system": self.system_name,
            "quiz": self.quiz,
            "bests": self.bests,
            "met": self._last_own_weights,
        }
        self._store.save("trainer", data)

    @property
    def player(self) -> "Player | None":
        return self._own()

    def follow_own(self) -> None:
        """Switch to the user's own system if its weights are new. Another may be chosen afterwards."""
        if self.player and (weights := weights_name(self.player.system)) != self._last_own_weights:
            self.system_name, self._last_own_weights = OWN, weights
            self.save()

    @property
    def method(self) -> TrueCount:
        return self.player.true_count if self.system_name == OWN and self.player else TrueCount()

    @property
    def flash_name(self) -> str:
        """The name under which the flash cards' best is stored. It changes when the indices do."""
        from winjack.storage.player_writer import player_to_data

        data = player_to_data(self.player) if self.player else {}
        asked = [data.get(key) for key in ("insure_at", "bets", "deviations")]
        return f"flash {zlib.crc32(repr(asked).encode())}"

    def system(self, profile: Profile) -> CountSystem:
        if self.system_name == OWN and self.player:
            return self.player.system
        return ALL_SYSTEMS.get(self.system_name) or system_with(profile.count.weights)

    def count_deck(self, drill: str, seconds: float | None) -> Score | None:
        """Record a deck that was counted correctly in so many seconds. None records a wrong count.

        One count in five can be guessed. So only several right in a row make a score, which is the slowest of
        their times.
        """
        if seconds is None:
            self.runs[drill] = []
            return None
        run = self.runs[drill] = [*self.runs.get(drill, ()), seconds][-DECKS_IN_A_ROW:]
        return Score(1, max(run)) if len(run) == DECKS_IN_A_ROW else None

    def enter(self, drill: str, score: Score) -> bool:
        """Keep a score if it is the best of its drill so far, and say whether it is."""
        if not score.beats(self.bests.get(drill)):
            return False
        self.bests[drill] = score
        self.save()
        return True
