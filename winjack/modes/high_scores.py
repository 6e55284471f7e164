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
# Until then nearly every win would be a record.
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
    number: int | None = None  # the game's number, which older lists do not have

    def __post_init__(self) -> None:
        if self.currency not in DECIMALS:
            raise ValueError(self.currency)

    @property
    def merit(self) -> tuple[Fraction, Fraction]:
        """Against what it began with, so that games of any bankroll or currency can be compared."""
        return Fraction(self.end, self.start), Fraction(self.peak, self.start)


@dataclass
class HighScores:
    name: str = "Player"  # the last one given
    top_ten: list[Finish] = field(default_factory=list)
    biggest_wins: dict[str, Count] = field(default_factory=dict)  # by table and currency
    longest_streak: Count = 0
    rounds: Count = 0  # counted only until records begin

    @staticmethod
    def load(store: Store) -> "HighScores":
        return store.load(_STORED, HighScores) or HighScores()

    def finish_of(self, game: Match) -> Finish | None:
        """A game on credit, or with no round played, has no place in the list."""
        story, end = game.story, game.worth
        if not (game.kind.has_banks and story.rounds):
            return None
        start = max(1, end - story.net)
        return Finish(
            game.id,
            self.name,
            game.money.code,
            start,
            end,
            start + story.peak,
            story.rounds,
            date.today(),
            game.number,
        )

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

    def enter(self, store: Store, finish: Finish, name: str) -> None:
        self.name = finish.name = plain(name)[:LONGEST_NAME] or self.name
        self.top_ten = self.ranked(finish)
        store.save(_STORED, self)

    def broken_by(self, store: Store, game: Match, net: int) -> str:
        """Take note of the round just played, and name the record that it has broken, if any."""
        key, streak = f"{game.profile.table} {game.money.code}", game.story.streak
        biggest, longest = self.biggest_wins.get(key, 0), self.longest_streak
        counts = self.rounds >= _ROUNDS_BEFORE_RECORDS
        self.rounds = min(self.rounds + 1, _ROUNDS_BEFORE_RECORDS)
        self.biggest_wins[key], self.longest_streak = max(biggest, net), max(longest, streak)
        store.save(_STORED, self)
        if counts and 0 < biggest < net:
            return "your biggest win"
        return f"{streak} wins in a row" if counts and streak > max(longest, _LEAST_STREAK - 1) else ""
