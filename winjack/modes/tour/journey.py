"""One tour, as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from winjack.engine.rng import Rng
from winjack.match.match import Match
from winjack.modes.tour.boss import Heat
from winjack.modes.tour.memory import Rivalry
from winjack.modes.tour.progress import Stay
from winjack.modes.tournament import TournamentState
from winjack.storage.store import Count

Whereabouts = Literal["map", "stop", "table", "challenge", "puzzles", "tournament", "ending"]


def drawn_number(seed: int, draw: int) -> int:
    return Rng(seed, draw).next() >> 1


@dataclass
class Journey:
    seed: Count
    at: str  # The key of the stop that the player is at.
    game: Match  # The match at that stop's table, which holds the bankroll.
    where: Whereabouts = "map"
    stop_name: str = ""  # The home screen shows it without reading the stops' files.
    stays: dict[str, Stay] = field(default_factory=dict)  # One for each stop that has been visited.
    tournaments: dict[str, TournamentState] = field(default_factory=dict)  # The unfinished ones, by stop.
    draws: Count = 0  # How many numbers the seed has given. Each match and each tournament takes one.
    bus_rides: Count = 0
    champion: bool = False
    boss_acts: Heat = Heat.NONE  # What the pit boss will do when the round on the table is cleared.
    prize: Count = 0  # It is paid when the round is cleared, so that it is no part of the round's result.
    # The stops whose fares are paid. A tour that was saved without any has its open stops free.
    tickets: list[str] | None = None
    loan: Count = 0  # What is still owed.
    other_hands: Count = 0  # The hands of challenges and tournaments.
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    event: str = ""  # The one that is waiting for the player's choice.
    events_seen: list[str] = field(default_factory=list)
    consequences: list[str] = field(default_factory=list)  # The events that will happen at later stops.
    met_boss: bool = False
    said: list[str] = field(default_factory=list)  # The lines that have been spoken during this visit.

    @property
    def stay(self) -> Stay:
        """What the player has done at the stop that they are at."""
        return self.stays.setdefault(self.at, Stay())

    @property
    def hands(self) -> int:
        return self.game.rounds + self.other_hands

    def draw_number(self) -> int:
        """The seed of the next match or tournament."""
        self.draws += 1
        return drawn_number(self.seed, self.draws)
