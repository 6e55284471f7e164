"""A snapshot of the standings, which the screen keeps showing until the cards have caught up."""

from typing import NamedTuple, Self

from winjack.modes.tournament import Placing, Tournament


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


class Standings(NamedTuple):
    placings: list[Placing]  # The leader comes first.
    round: int
    next_out: int | None  # The next round after which the shortest stack leaves.
    tied: tuple[int, ...]  # The entrants who are in a play-off, or are about to be.
    for_the_title: bool  # Whether their tie is for first place.
    winner: int | None

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        form, tied, number = tournament.format, tournament.tied, tournament.round
        first_open = number + 1 if tournament.turn is None and not tied else number
        next_out = min((each for each in form.eliminations if each >= first_open), default=None)
        title = bool(tied) and (number == form.rounds or tournament.stacks[tied[0]] < form.min_bet)
        over = tournament.winner is not None
        return cls(tournament.standings, number, None if over else next_out, tied, title, tournament.winner)

    def placing(self, entrant: int) -> Placing:
        return next(each for each in self.placings if each.entrant == entrant)

    @property
    def still_in(self) -> list[Placing]:
        return [each for each in self.placings if each.left_after is None]

    @property
    def in_danger(self) -> list[int]:
        """The entrants who would leave if the next elimination came now."""
        if self.tied:
            return [] if self.for_the_title else list(self.tied)
        last = self.still_in[-1]
        if self.next_out is None or last.place == 1:
            return []
        return [each.entrant for each in self.still_in if each.stack == last.stack]

    def gap(self, entrant: int) -> int:
        """How far an entrant is ahead of all the others, or if negative, behind the leader."""
        others = (each.stack for each in self.still_in if each.entrant != entrant)
        own = self.placing(entrant).stack
        return own - max(others, default=own)
