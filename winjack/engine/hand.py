"""A player's hand: which plays it allows, and how it comes out."""

from dataclasses import dataclass

from winjack.engine.cards import Card, total
from winjack.engine.rules import Outcome, Play, PlayerRules

HAND_PLAYS = (Play.STAND, Play.HIT, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
RESTRICTED_ACE = "a split ace gets one card only under these rules"


def is_blackjack(cards: list[Card] | tuple[Card, ...]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


@dataclass(slots=True)
class Hand:
    cards: list[Card]
    wager: int
    from_split: bool = False
    surrendered: bool = False
    done: bool = False

    @property
    def points(self) -> int:
        return total(self.cards).points

    @property
    def blackjack(self) -> bool:
        return not self.from_split and is_blackjack(self.cards)

    @property
    def live(self) -> bool:
        """Whether the dealer's draw can still matter to it."""
        return not (self.surrendered or self.blackjack or self.points > 21)

    def plays(self, rules: PlayerRules, hands: int = 1) -> tuple[Play, ...]:
        """The plays that the rules allow, funds aside, at a seat that holds this many hands."""
        return tuple(play for play in HAND_PLAYS if not self.barred(play, rules, hands))

    def barred(self, play: Play, rules: PlayerRules, hands: int = 1) -> str:
        """Why the rules bar a play, or "" if they allow it."""
        if play is Play.STAND:
            return ""
        split_ace = self.from_split and self.cards[0].rank == "A"
        if split_ace and not rules.play_split_aces and play is not Play.SPLIT:
            return RESTRICTED_ACE
        if play is Play.HIT:
            return ""
        if not getattr(rules, play):
            return "these rules do not allow it"
        if len(self.cards) != 2:
            return "that takes a hand of two cards"
        if play is Play.SPLIT:
            if not rules.alike(*self.cards):
                return f"the two cards are not of the same {rules.split_on}"
            if hands >= rules.max_hands:
                return f"a seat may hold {rules.max_hands} hands at most"
            return "aces may be split only once" if split_ace and not rules.resplit_aces else ""
        if self.from_split and not getattr(rules, f"{play}_after_split"):
            return "these rules do not allow it after a split"
        if play is Play.DOUBLE and not rules.doubles_on(self.points):
            return f"these rules allow it on {rules.double_on} only"
        return ""

    def outcome(self, dealer_points: int, dealer_blackjack: bool, blackjacks_push: bool) -> Outcome:
        points = self.points
        if self.surrendered:
            return Outcome.SURRENDER
        if points > 21:
            return Outcome.LOSE
        if dealer_blackjack:
            return Outcome.PUSH if self.blackjack and blackjacks_push else Outcome.DEALER_BLACKJACK
        if self.blackjack:
            return Outcome.BLACKJACK
        if dealer_points > 21 or points > dealer_points:
            return Outcome.WIN
        return Outcome.PUSH if points == dealer_points else Outcome.LOSE
