"""A hand as the rules see it: which plays it allows, and how it is settled.

The solver and the simulator tabulate these answers, so a rule that is read only here holds in them too.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from winjack.engine.cards import VALUES, Card, total
from winjack.engine.rules import HouseRules, Outcome, Play, Rules

HAND_PLAYS = (Play.STAND, Play.HIT, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
RESTRICTED_ACE = "a split ace gets one card only under these rules"
BUST = 22  # every total over 21
_CARDS_KEPT = 2  # no rule looks at the cards of a longer hand, and there would be too many to tabulate


def is_blackjack(cards: list[Card] | tuple[Card, ...]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


class DealerHand(NamedTuple):
    """All that settling may know of the dealer's cards."""

    points: int
    blackjack: bool = False
    insurable: bool = False  # a blackjack that was hidden behind an ace


class Settlement(NamedTuple):
    outcome: Outcome
    bets: int  # the hand's wager, in opening bets

    def rate(self, house: HouseRules) -> Fraction:
        return house.payoffs.rate(self.outcome)


class Hand(NamedTuple):
    """It holds only what a rule may ask, so hands that are equal here are played and paid alike."""

    points: int = 0
    soft: bool = False
    size: int = 0  # not kept once it is bust
    cards: tuple[Card, ...] = ()
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False

    @classmethod
    def of(cls, cards: Iterable[Card], from_split: bool = False) -> "Hand":
        return reduce(cls.take, cards, cls(from_split=from_split))

    def take(self, card: Card) -> "Hand":
        points, soft, size, cards = self[:4]
        value = VALUES[card.rank]
        hard = points - 10 * soft + value
        if hard > 21:
            return Hand(BUST, False, 0, (), *self[4:])
        soft = (soft or value == 1) and hard <= 11
        return Hand(hard + 10 * soft, soft, size + 1, (*cards, card) if size < _CARDS_KEPT else (), *self[4:])

    def after(self, play: Play) -> "Hand":
        """Marked as doubled or surrendered. Any card is still to be taken."""
        if play is Play.DOUBLE:
            return self._replace(doubled=True)
        return self._replace(surrendered=True) if play is Play.SURRENDER else self

    def split(self) -> list["Hand"]:
        return [Hand.of([card], from_split=True) for card in self.cards]

    @property
    def blackjack(self) -> bool:
        return self.points == 21 and self.size == 2 and not self.from_split

    def live(self, rules: Rules) -> bool:
        """Whether the dealer's draw can still matter to it."""
        return not (self.surrendered or self.points == BUST or self.blackjack)

    def stands(self, rules: Rules) -> bool:
        """Whether it stands by itself."""
        return self.doubled or not self.live(rules) or (rules.player.auto_stand and self.points == 21)

    def plays(self, rules: Rules, hands: int = 1) -> tuple[Play, ...]:
        """The plays open to it, funds aside, at a seat that holds this many hands."""
        if self.stands(rules):
            return (Play.STAND,)
        return tuple([play for play in HAND_PLAYS if not self.barred(play, rules, hands)])

    def barred(self, play: Play, rules: Rules, hands: int = 1) -> str:
        """Why the rules bar a play, or "" if they allow it."""
        player = rules.player
        if play is Play.STAND:
            return ""
        split_ace = self.from_split and self.cards and self.cards[0].rank == "A"
        if split_ace and not player.play_split_aces and play is not Play.SPLIT:
            return RESTRICTED_ACE
        if play is Play.HIT:
            return ""
        if not getattr(player, play):
            return "these rules do not allow it"
        if self.size != 2:
            return "that takes a hand of two cards"
        if play is Play.SPLIT:
            if not player.alike(*self.cards):
                return f"the two cards are not of the same {player.split_on}"
            if hands >= player.max_hands:
                return f"a seat may hold {player.max_hands} hands at most"
            return "aces may be split only once" if split_ace and not player.resplit_aces else ""
        if self.from_split and not getattr(player, f"{play}_after_split"):
            return "these rules do not allow it after a split"
        if play is Play.DOUBLE and not player.doubles_on(self.points):
            return f"these rules allow it on {player.double_on} only"
        return ""

    def settle(self, rules: Rules, dealer: DealerHand) -> Settlement:
        """The first outcome that fits."""
        if self.surrendered:
            outcome = Outcome.SURRENDER
        elif self.points == BUST:
            outcome = Outcome.LOSE
        elif dealer.blackjack:
            ties = self.blackjack and (rules.house.insurable_blackjack_pushes or not dealer.insurable)
            outcome = Outcome.PUSH if ties else Outcome.DEALER_BLACKJACK
        elif self.blackjack:
            outcome = Outcome.BLACKJACK
        elif dealer.points == BUST or self.points > dealer.points:
            outcome = Outcome.WIN
        else:
            outcome = Outcome.PUSH if self.points == dealer.points else Outcome.LOSE
        return Settlement(outcome, 1 + self.doubled)
