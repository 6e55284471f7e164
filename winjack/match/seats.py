"""The seven seats between rounds: the player's bets, and how each seat has done since the game began."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from winjack.engine import MOST_SEATS, Outcome
from winjack.engine import events as ev
from winjack.match.bankroll_history import BankrollHistory, streak_after
from winjack.match.view import Scene
from winjack.storage.store import Count

_SEATS = range(MOST_SEATS)
_EACH_SEAT = Meta(min_length=MOST_SEATS, max_length=MOST_SEATS)


@dataclass
class SeatStatus:
    """How many hands have ended each way at one seat.

    `bet` and `net` are in the currency's minor unit, which outlasts a change of chips.
    """

    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    busts: int = 0
    doubles: int = 0
    splits: int = 0
    bet: int = 0
    net: int = 0


@dataclass
class Seats:
    # A bet of 0 leaves a seat to the computer.
    bets: Annotated[list[Count], _EACH_SEAT] = field(default_factory=lambda: [0] * MOST_SEATS)
    status: Annotated[list[SeatStatus], _EACH_SEAT] = field(
        default_factory=lambda: [SeatStatus() for _ in _SEATS]
    )
    # How the player's own money has gone, over all of their seats.
    story: BankrollHistory = field(default_factory=BankrollHistory)
    # Each regular's money in the minor unit, or 0 before buying in, and their run of wins or losses.
    purses: Annotated[list[int], _EACH_SEAT] = field(default_factory=lambda: [0] * MOST_SEATS)
    runs: Annotated[list[int], _EACH_SEAT] = field(default_factory=lambda: [0] * MOST_SEATS)

    @property
    def dealers_winnings(self) -> int:
        return -sum(status.net for status in self.status)

    @property
    def taken(self) -> tuple[int, ...]:
        """The seats that the player has bet on, counted from 1."""
        return tuple(seat for seat, bet in enumerate(self.bets, 1) if bet)

    def raise_bet(self, seat: int, step: int, within_limits: Callable[[int], int]) -> None:
        self.bets[seat] = within_limits(self.bets[seat] + step)

    def lower_bet(self, seat: int, step: int, within_limits: Callable[[int], int]) -> None:
        """Lowering the minimum, or taking off the last step, gives the seat up."""
        bet = self.bets[seat]
        self.bets[seat] = within_limits(bet - step) if bet > within_limits(step) else 0

    def pair_up(self) -> None:
        """Make the bets fit a game of switch. A bet on seat 7 moves to the last pair, if that is free."""
        *paired, odd = self.bets
        pairs = list(map(max, paired[::2], paired[1::2]))
        pairs[-1] = pairs[-1] or odd
        self.bets = [*(bet for bet in pairs for _ in range(2)), 0]

    def record_round(self, events: Iterable[ev.Event], unit: int, mine: Sequence[int]) -> None:
        """Count a finished round, in which the player had the seats `mine`, counted from 1."""
        scene = Scene()
        for event in events:
            scene.apply(event)
        if mine:
            self.story.record_round(sum(scene.seats[seat - 1].gain for seat in mine) * unit)
        for number, seat in enumerate(scene.seats):
            is_regulars = number + 1 not in mine and not self.bets[number]
            # In a round that was saved before there were purses, nobody has bought in.
            if is_regulars and self.purses[number] and (gain := seat.gain):
                self.purses[number] += gain * unit
                self.runs[number] = streak_after(self.runs[number], gain)
        for status, seat in zip(self.status, scene.seats, strict=False):
            status.bet += seat.staked * unit
            status.net += seat.gain * unit
            status.splits += len(seat.hands) - 1
            for hand in seat.hands:
                outcome = hand.result and hand.result.outcome
                status.doubles += hand.doubled
                status.blackjacks += outcome is Outcome.BLACKJACK
                status.busts += hand.total.points > 21
                status.pushes += outcome is Outcome.PUSH
                status.wins += outcome in (Outcome.WIN, Outcome.BLACKJACK)
                status.losses += outcome not in (Outcome.PUSH, Outcome.WIN, Outcome.BLACKJACK)
