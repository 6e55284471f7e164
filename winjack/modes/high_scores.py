"""What outlasts a game: the top ten, and the player's records."""

from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from winjack.match.match import Match
from winjack.storage.iso4217 import DECIMALS
from winjack.storage.store import Count, Store
from winjack.storage.text import plain

PLACES, LONGEST_NAME = 10, 12
# Records are announced only after some rounds, because at first nearly every win would be one.
_ROUNDS_BEFORE_RECORDS, _LEAST_STREAK = 10, 5
_STORED = "top-ten"


@dataclass
class Finish:
    """A game that has ended. Amounts are in the currency's minor unit."""

    game: str
    name: str
    currency: Annotated[str, Meta(pattern="^[A-Z]{3}$")]
    start: Annotated[int, Meta(ge=1)]
    end: Count
    peak: Count
    rounds: Count
    day: date
    number: int | None = None  # The game's number. Older lists do not have it.

    def __post_init__(self) -> None:
        if self.currency not in DECIMALS:
            raise ValueError(self.currency)

    @property
    def merit(self) -> tuple[Fraction, Fraction]:
        """Its end and its peak as multiples of its start, so that any two games can be compared."""
        return Fraction(self.end, self.start), Fraction(self.peak, self.start)


@dataclass
class _Saved:
    name: str = "Player"  # The name that was last given.
    top_ten: list[Finish] = field(default_factory=list)
    biggest_wins: dict[str, Count] = field(default_factory=dict)  # By table and currency.
    longest_streak: Count = 0
    rounds: Count = 0  # They are counted only until records begin.


class HighScores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._saved = store.load(_STORED, _Saved) or _Saved()

    @property
    def name(self) -> str:
        """The name that was last given, or else the user's."""
        return self._store.user.name[:LONGEST_NAME] if self._saved.name == _Saved.name else self._saved.name

    @property
    def top_ten(self) -> list[Finish]:
        return self._saved.top_ten

    def save(self) -> None:
        self._store.save(_STORED, self._saved)

    def finish_of(self, match: Match) -> Finish | None:
        """A game on credit, or one in which no round was played, has no place in the list."""
        history, end = match.history, match.worth
        if not (match.kind.has_banks and history.rounds):
            return None
        start = max(1, end - history.net)
        peak, code = start + history.peak, match.money.code
        return Finish(match.id, self.name, code, start, end, peak, history.rounds, date.today(), match.number)

    def ranked(self, finish: Finish | None) -> list[Finish]:
        """The list with this game in it, if it is good enough.

        A restored game replaces its own entry. Games of one number have the same cards, so only the best
        of them has a place.
        """
        finishes = self.top_ten
        if finish:
            finishes = [each for each in finishes if each.game != finish.game] + [finish]
        best: dict[int | str, Finish] = {}
        for each in sorted(finishes, key=lambda each: each.merit, reverse=True):
            best.setdefault(each.game if each.number is None else each.number, each)
        return list(best.values())[:PLACES]

    def enter(self, finish: Finish, name: str) -> None:
        self._saved.name = finish.name = plain(name)[:LONGEST_NAME] or self.name
        self._saved.top_ten = self.ranked(finish)
        self.save()

    def note_round(self, match: Match, net: int) -> str:
        """Take note of the round just played, and name the record that it has broken, if any."""
        saved, key, streak = self._saved, f"{match.profile.table} {match.money.code}", match.history.streak
        biggest, longest = saved.biggest_wins.get(key, 0), saved.longest_streak
        counts = saved.rounds >= _ROUNDS_BEFORE_RECORDS
        saved.rounds = min(saved.rounds + 1, _ROUNDS_BEFORE_RECORDS)
        saved.biggest_wins[key], saved.longest_streak = max(biggest, net), max(longest, streak)
        if counts and 0 < biggest < net:
            return "your biggest win"
        return f"{streak} wins in a row" if counts and streak > max(longest, _LEAST_STREAK - 1) else ""
