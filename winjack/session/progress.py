"""How far a user has come in each mode, for the home screen and the list of users.

It reads only a few fields of each saved record, so that it needs neither the modes, which are slow to load,
nor the user's lock. A record that is damaged counts as missing here, and its own mode deals with it.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import TypeVar

from msgspec import DecodeError, Struct, field, json

from winjack.modes.daily.calendar import Scorecard, streaks
from winjack.modes.look import SCENES
from winjack.modes.tournament_record import TOURNAMENT_RECORD, TournamentRecord

T = TypeVar("T")


class _Stay(Struct):
    stars: list[str] = []


class TourProgress(Struct):
    stop_name: str = ""
    stays: dict[str, _Stay] = {}
    champion: bool = False
    at: str = ""
    where: str = "map"

    @property
    def picture(self) -> str:
        """The picture of where the tour was left. A shipped stop's file has the name of its picture."""
        return self.at if self.where != "map" and self.at in SCENES else "map"

    @property
    def stars(self) -> int:
        return sum(len(stay.stars) for stay in self.stays.values())


class _Daily(Struct):
    days: dict[date, Scorecard] = {}


class _Format(Struct):
    rounds: int


class _Ladder(Struct):
    round: int = 1


class WaitingTournament(Struct):
    form: _Format
    ladder: _Ladder


class _Tournament(Struct):
    tournament: WaitingTournament | None = None


class _Tutorial(Struct):
    lesson: int = -1


class _ArcadeScore(Struct, array_like=True):
    initials: str
    score: int


class ArcadeProgress(Struct):
    runs: int = 0
    wins: int = 0
    scores: list[_ArcadeScore] = []  # The best comes first.


class WaitingRun(Struct):
    table: int = 0  # The tables are counted from 0.


class _Arcade(Struct):
    run: WaitingRun | None = None
    records: ArcadeProgress = field(default_factory=ArcadeProgress)


class _Badges(Struct):
    earned: dict[str, date] = {}


class Progress:
    """`record` gives the JSON text that is saved under a name, or None."""

    def __init__(self, record: Callable[[str], str | None], now: datetime) -> None:
        self._record, self._now = record, now

    def _read(self, name: str, kind: type[T]) -> T:
        with suppress(DecodeError):
            return json.decode(self._record(name) or "{}", type=kind)
        return kind()

    @cached_property
    def tour(self) -> TourProgress:
        return self._read("tour-game", TourProgress)

    @property
    def today(self) -> date:
        return self._now.date()

    @cached_property
    def daily_cards(self) -> dict[date, Scorecard]:
        return self._read("daily-game", _Daily).days

    @property
    def daily_games(self) -> int:
        return sum(card.finished for card in self.daily_cards.values())

    @property
    def streak(self) -> int:
        zone = (self._now.utcoffset() or timedelta()) // timedelta(minutes=1)
        return streaks(self.daily_cards, self.today, zone)[0]

    @property
    def waiting_tournament(self) -> WaitingTournament | None:
        return self._read("tournament-game", _Tournament).tournament

    @property
    def tournament_record(self) -> TournamentRecord:
        return self._read(TOURNAMENT_RECORD, TournamentRecord)

    @property
    def lesson(self) -> int:
        """The tutorial's lesson that is on the table, counted from 1, or 0."""
        return self._read("tutorial-game", _Tutorial).lesson + 1

    @cached_property
    def arcade(self) -> ArcadeProgress:
        return self._read("arcade", _Arcade).records

    @property
    def waiting_run(self) -> WaitingRun | None:
        return self._read("arcade", _Arcade).run

    @property
    def badges(self) -> int:
        return len(self._read("badges", _Badges).earned)
