"""One seat in a round: its money, its bets and its hands, and what they come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from operator import attrgetter

import winjack.engine.events as ev
from winjack.engine.cards import Card, is_blackjack, total
from winjack.engine.hand import DealerHand, Hand, split_charge
from winjack.engine.hand_states import HandStates
from winjack.engine.rules import Rules, drops_a_fraction, gain
from winjack.engine.side_bets import Stakes

_dealer_on = cache(DealerHand.of)
_LOST = Fraction(-1)
_is_live = attrgetter("live")


def dealers_hand(rules: Rules, cards: Sequence[Card]) -> DealerHand:
    points = total(cards).points
    if points == 21 and is_blackjack(cards):
        return DealerHand(21, blackjack=True, insurable=rules.dealer.insurable(cards[1]))
    return _dealer_on(points)


def covers(funds: int | None, amount: int) -> bool:
    """Funds of None are unlimited."""
    return funds is None or funds >= amount


@dataclass(slots=True)
class Account:
    """What one purse has staked in a round."""

    bankroll: int | None  # This is what the purse held before the round.
    opening: int  # This is the sum of the opening bets and side bets.
    added: int = 0  # This is the sum staked on doubles, splits and insurance.

    @property
    def worth(self) -> int | None:
        return None if self.bankroll is None else self.bankroll - self.opening - self.added

    def net(self, gain: int) -> int:
        """Nobody loses more than the bankroll, whatever the payoffs."""
        return gain if self.bankroll is None or gain > -self.bankroll else -self.bankroll


class PlayingSeat:
    __slots__ = (
        *("_all_states", "account", "bet", "cards", "first_two", "gain", "insurance"),
        *("number", "settled_hands", "settled_side_bets", "side_bets", "states"),
    )

    def __init__(
        self, states: HandStates, number: int, bet: int, side_bets: Stakes, account: Account
    ) -> None:
        self._all_states, self.number, self.account = states, number, account
        self.bet, self.side_bets, self.insurance = bet, side_bets, 0
        self.states = [states.no_cards]  # There is a state, and a list of cards, for each hand.
        self.cards: list[list[Card]] = [[]]
        self.first_two: tuple[
            Card, ...
        ] = ()  # These stay as they were dealt, even after a split or a switch.
        self.gain = 0  # This is the sum of all that has been settled.
        self.settled_hands: list[ev.HandSettled] = []
        self.settled_side_bets: list[ev.SideBetSettled] = []

    @property
    def hands(self) -> list[Hand]:
        return [state.hand.with_cards(cards) for state, cards in zip(self.states, self.cards, strict=True)]

    @property
    def first_hand(self) -> Hand:
        return self.states[0].hand

    def split(self, hand: int) -> None:
        states = self._all_states
        self.states[hand : hand + 1] = map(states.of, self.states[hand].hand.split(states.rules))
        self.cards.insert(hand + 1, [self.cards[hand].pop()])

    def switch(self, other: "PlayingSeat") -> None:
        for seat, giver in ((self, other), (other, self)):
            seat.cards[0][1] = giver.first_two[1]
            seat.states[0] = self._all_states.of(Hand.of(seat.cards[0], switched=True))

    def needs_dealer(self) -> bool:
        """Whether the dealer's draw can still change what this seat wins."""
        return "bust" in self.side_bets or any(map(_is_live, self.states))

    def settle_insurance(self, dealer_has_blackjack: bool) -> ev.InsuranceSettled:
        stake, self.insurance, pays = self.insurance, 0, self._all_states.rules.house.insurance_pays
        rate = pays if dealer_has_blackjack else _LOST
        # The stake is the bet divided by what insurance pays, rounded down.
        rounded = stake * pays.numerator != self.bet * pays.denominator or drops_a_fraction(stake, rate)
        self.gain += (gained := gain(stake, rate))
        return ev.InsuranceSettled(self.number, gained, rounded)

    def settle(self, dealer: DealerHand, dealers_cards: Sequence[Card]) -> None:
        """Settle the hands and the side bets."""
        rules = self._all_states.rules
        for place, state in enumerate(self.states):
            charge = split_charge(rules, dealer) if state.hand.from_split and not place else None
            hand = self._all_states.paid(self.number, place, charge or state.settlements[dealer], self.bet)
            self.settled_hands.append(hand)
            self.gain += hand.gain
        for name, stake in self.side_bets.items():
            lines, rate = rules.side_bets.settle(name, self.first_two, dealers_cards)
            side = ev.SideBetSettled(
                self.number, name, lines, gain(stake, rate), drops_a_fraction(stake, rate)
            )
            self.settled_side_bets.append(side)
            self.gain += side.gain
