"""A tournament as one entrant sees it at their turn: no secret amount, no hole card, and nobody's style."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from winjack.analysis.tournament.formats import TournamentFormat
from winjack.engine import Hand, Play, Rules, Situation


class PlayOff(StrEnum):
    """What the tied entrants play for."""

    TO_STAY = "stay"
    TO_WIN = "win"


class Wager(NamedTuple):
    amount: int
    secret: bool = False


Move = Wager | Play


class Contender(NamedTuple):
    """Somebody who is still in."""

    entrant: int
    stack: int  # before this round's bet; at a play-off's table, the chips lent for it
    kept: int  # their own chips, which a play-off does not touch
    has_secret: bool  # their secret bet is still to come
    past_bets: tuple[int, ...]  # one for each round, the play-offs aside
    last_gain: int
    bet: int | None = None  # None until it is placed, and while it is another's secret
    secret: bool = False
    insured: bool = False
    hands: tuple[Hand, ...] = ()

    @property
    def stakes(self) -> int:
        """How many opening bets of their own their hands have on the table."""
        paid_doubles = sum(hand.doubled and not hand.doubled_free for hand in self.hands)
        return sum(not hand.free for hand in self.hands) + paid_doubles


@dataclass(frozen=True, slots=True)
class EntrantView:
    rules: Rules
    format: TournamentFormat
    round: int  # from 1; a play-off has the number of the round that was tied
    play_off: PlayOff | None
    seats: tuple[Contender, ...]  # from the button
    waiting: tuple[Contender, ...]  # those who sit out a play-off
    seat: int  # the viewer's
    hand: int  # which of their hands is in play
    situation: Situation | None  # None while the bets are made
    unseen: tuple[int, ...] | None  # as a situation's

    @property
    def me(self) -> Contender:
        return self.seats[self.seat]

    @property
    def others(self) -> tuple[Contender, ...]:
        return self.seats[: self.seat] + self.seats[self.seat + 1 :]

    @property
    def rounds_to_go(self) -> int:
        """How many come after this one, up to and including the next that decides something."""
        return 0 if self.play_off else self.format.next_deciding(self.round) - self.round

    @property
    def deciding(self) -> bool:
        return not self.rounds_to_go

    @property
    def for_the_title(self) -> bool:
        """Whether the most chips after this round win the tournament."""
        two_left = len(self.seats) + len(self.waiting) == 2
        last = self.round == self.format.rounds or self.play_off is PlayOff.TO_WIN
        return self.deciding and (last or two_left)

    @property
    def most_bet(self) -> int:
        return min(self.format.max_bet, self.me.stack)

    def allowed(self, amount: int) -> int:
        """The nearest bet at or under this one that the viewer may make."""
        return self.format.allowed(amount, self.me.stack)
