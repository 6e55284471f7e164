"""One seat in a round: its bets and its hands, and what they come to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

import winjack.engine.events as ev
from winjack.engine.cards import Card, is_blackjack, total
from winjack.engine.hand import DealerHand, Hand, split_charge
from winjack.engine.rules import Rules, gain
from winjack.engine.side_bets import Stakes

_NO_CARDS = Hand()
_dealer_on = cache(DealerHand.of)


def _rounded(wager: int, rate: Fraction) -> bool:
    """Whether paying this wager at this rate drops a fraction of a unit."""
    return wager * rate.numerator % rate.denominator != 0


def dealers_hand(rules: Rules, cards: Sequence[Card]) -> DealerHand:
    points = total(cards).points
    if points == 21 and is_blackjack(cards):
        return DealerHand(21, blackjack=True, insurable=rules.dealer.insurable(cards[1]))
    return _dealer_on(points)


@dataclass(slots=True)
class PlayingSeat:
    number: int
    bet: int
    side_bets: Stakes
    hands: list[Hand] = field(default_factory=lambda: [_NO_CARDS])
    cards: list[list[Card]] = field(default_factory=lambda: [[]])  # There is a list for each hand.
    first_two: tuple[Card, ...] = ()  # These stay as they were dealt, even after a split or a switch.
    insurance: int = 0

    def take(self, hand: int, card: Card) -> None:
        self.hands[hand] = self.hands[hand].take(card)
        self.cards[hand].append(card)

    def split(self, hand: int, rules: Rules) -> None:
        self.hands[hand : hand + 1] = self.hands[hand].split(rules)
        self.cards.insert(hand + 1, [self.cards[hand].pop()])

    def switch(self, other: "PlayingSeat") -> None:
        for seat, giver in ((self, other), (other, self)):
            seat.cards[0][1] = giver.first_two[1]
            seat.hands[0] = Hand.of(seat.cards[0], switched=True)

    def needs_dealer(self, rules: Rules) -> bool:
        """Whether the dealer's draw can still change what this seat wins."""
        return "bust" in self.side_bets or any(hand.live(rules) for hand in self.hands)

    def settle_insurance(self, rules: Rules, dealer_has_blackjack: bool) -> ev.InsuranceSettled:
        stake, self.insurance, pays = self.insurance, 0, rules.house.insurance_pays
        rate = pays if dealer_has_blackjack else Fraction(-1)
        rounded = _rounded(self.bet, 1 / pays) or _rounded(stake, rate)
        return ev.InsuranceSettled(self.number, gain(stake, rate), rounded)

    def settle_hands(self, rules: Rules, dealer: DealerHand) -> Iterator[ev.HandSettled]:
        for place, hand in enumerate(self.hands):
            charge = split_charge(rules, dealer) if hand.from_split and not place else None
            settled = charge or hand.settle(rules, dealer)
            rate, won = settled.rate(rules.house), settled.gain(rules.house, self.bet)
            rounded = rate.denominator > 1 and (
                _rounded(self.bet * settled.bets, rate) or _rounded(self.bet * settled.free, rate)
            )
            yield ev.HandSettled(self.number, place, settled.outcome, won, rounded, settled.bonus)

    def settle_side_bets(self, rules: Rules, dealer: Sequence[Card]) -> Iterator[ev.SideBetSettled]:
        for name, stake in self.side_bets.items():
            lines, rate = rules.side_bets.settle(name, self.first_two, dealer)
            yield ev.SideBetSettled(self.number, name, lines, gain(stake, rate), _rounded(stake, rate))
