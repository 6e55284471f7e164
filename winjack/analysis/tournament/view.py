"""A tournament as one entrant sees it at their turn: no secret amount, no hole card, and nobody's style."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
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
    stack: int  # Their chips before this round's bet, or in a play-off the chips lent for it.
    kept: int  # Their own chips, which a play-off does not touch.
    has_secret: bool  # Whether their secret bet is still to come.
    past_bets: tuple[int, ...]  # There is one for each round, but none for a play-off.
    last_gain: int
    bet: int | None = None  # This is None until it is placed, and while it is somebody else's secret.
    secret: bool = False
    insured: bool = False
    hands: tuple[Hand, ...] = ()

    @property
    def stakes(self) -> int:
        """How many opening bets of their own their hands have on the table."""
        paid_doubles = sum(hand.doubled and not hand.doubled_free for hand in self.hands)
        return sum(not hand.free for hand in self.hands) + paid_doubles


@dataclass(frozen=True)
class EntrantView:
    rules: Rules
    format: TournamentFormat
    round: int  # Rounds count from 1, and a play-off has the number of the round that was tied.
    play_off: PlayOff | None
    seats: tuple[Contender, ...]  # They are in betting order, from the button.
    waiting: tuple[Contender, ...]  # These sit out a play-off.
    seat: int  # The viewer's place in `seats`.
    hand: int  # Which of the viewer's hands is in play.
    situation: Situation | None  # This is None while the bets are made.
    unseen: tuple[int, ...] | None  # The same as `Situation.unseen`.

    @property
    def me(self) -> Contender:
        return self.seats[self.seat]

    @property
    def others(self) -> tuple[Contender, ...]:
        return self.seats[: self.seat] + self.seats[self.seat + 1 :]

    @cached_property
    def rounds_to_go(self) -> int:
        """How many rounds come after this one, up to and including the next that decides something."""
        return 0 if self.play_off else self.format.next_deciding(self.round) - self.round

    @cached_property
    def deciding(self) -> bool:
        return not self.rounds_to_go

    @cached_property
    def for_the_title(self) -> bool:
        """Whether the most chips after this round win the tournament."""
        two_left = len(self.seats) + len(self.waiting) == 2
        last = self.round == self.format.rounds or self.play_off is PlayOff.TO_WIN
        return self.deciding and (last or two_left)

    def before_bet(self, seat: int) -> "EntrantView":
        """What everybody could see when this seat was to bet, less all that a champion's bet ignores.

        It leaves out the count, who is who and their last gains, so that equal standings give equal views.
        """

        def then(who: Contender, has_bet: bool) -> Contender:
            has_secret = who.has_secret or (who.secret and not has_bet)
            bet = who.bet if has_bet and not who.secret else None
            return Contender(
                0, who.stack, who.kept, has_secret, who.past_bets, 0, bet, who.secret and has_bet
            )

        seats = tuple([then(who, place < seat) for place, who in enumerate(self.seats)])
        return EntrantView(
            self.rules, self.format, self.round, self.play_off, seats, self.waiting, seat, 0, None, None
        )

    @property
    def most_bet(self) -> int:
        return min(self.format.max_bet, self.me.stack)

    def allowed(self, amount: int) -> int:
        """The nearest bet at or under this one that the viewer may make."""
        return self.format.allowed(amount, self.me.stack)
