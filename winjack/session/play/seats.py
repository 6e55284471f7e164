"""The seven seats between rounds: the player's bets, and how each seat has done since the game began."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from winjack.engine import events as ev
from winjack.engine.cards import Card, total
from winjack.engine.rules import MOST_SEATS, Outcome, Play
from winjack.storage.home import Count

_EACH_SEAT = Meta(min_length=MOST_SEATS, max_length=MOST_SEATS)


@dataclass
class Status:
    """Counts of hands; `bet` and `net` are in the currency's minor unit, which outlasts a change of chips."""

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
    status: Annotated[list[Status], _EACH_SEAT] = field(
        default_factory=lambda: [Status() for _ in range(MOST_SEATS)]
    )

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

    def enter(self, events: Iterable[ev.Event], unit: int) -> None:
        """Count a finished round."""
        hands: list[list[list[Card]]] = [[[]] for _ in self.status]
        for event in events:
            match event:
                case ev.CardDealt(seat, hand, card):
                    hands[seat][hand].append(card)
                case ev.Played(seat, hand, play, stake) if stake:
                    status = self.status[seat]
                    status.bet += stake * unit
                    status.doubles += play is Play.DOUBLE
                    if play is Play.SPLIT:
                        status.splits += 1
                        hands[seat].insert(hand + 1, [hands[seat][hand].pop()])
                case ev.HandSettled(seat, hand, outcome, gain):
                    status = self.status[seat]
                    status.net += gain * unit
                    if outcome is Outcome.PUSH:
                        status.pushes += 1
                    elif outcome in (Outcome.WIN, Outcome.BLACKJACK):
                        status.wins += 1
                        status.blackjacks += outcome is Outcome.BLACKJACK
                    else:
                        status.losses += 1
                        status.busts += total(hands[seat][hand]).points > 21
                case ev.BetsPlaced(bets):
                    for status, bet in zip(self.status, bets, strict=True):
                        status.bet += bet * unit
                case ev.InsuranceSettled(seat, gain):
                    self.status[seat].net += gain * unit
