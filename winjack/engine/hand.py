"""A hand as the rules see it: which plays it allows, and how it is settled.

The solver and the simulator tabulate these answers, so a rule that is read only here holds in them too.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from winjack.engine.bonuses import Bonus
from winjack.engine.cards import VALUES, Card
from winjack.engine.rules import HouseRules, Outcome, Play, Rules, gain

HAND_PLAYS = (Play.STAND, Play.HIT, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
# Python 3.11 is slow to look up an enum's member, and these are compared at every decision.
_STAND, _HIT, _DOUBLE, _SPLIT, _SURRENDER = HAND_PLAYS
_WIN, _BLACKJACK, _PUSH = Outcome.WIN, Outcome.BLACKJACK, Outcome.PUSH
_LOSE, _DEALER_BLACKJACK, _SURRENDERED = Outcome.LOSE, Outcome.DEALER_BLACKJACK, Outcome.SURRENDER
RESTRICTED_ACE = "a split ace gets one card only under these rules"
BUST = 22  # This stands for every total over 21.
# No rule looks at the cards of a longer hand, and keeping them would make too many hands to tabulate.
_CARDS_KEPT = 3


class DealerHand(NamedTuple):
    """What settling a hand needs to know about the dealer's cards."""

    points: int
    blackjack: bool = False
    insurable: bool = False  # The dealer's blackjack was hidden behind an ace.
    on_22: bool = False  # The dealer busted with exactly 22.

    @classmethod
    def of(cls, points: int) -> "DealerHand":
        """The dealer's hand with this total, when it is not a blackjack."""
        return cls(min(points, BUST), on_22=points == 22)


class Settlement(NamedTuple):
    """How a hand ended, and which stakes are paid or lost on it."""

    outcome: Outcome
    bets: int  # This is the player's own stake that is settled, counted in opening bets.
    free: int = 0  # This is the house's free stake, which counts only when the hand wins.
    bonus: Bonus | None = None  # This is the best bonus that a winning hand qualifies for.

    def rate(self, house: HouseRules) -> Fraction:
        rate = house.payoffs.rate(self.outcome)
        return max(rate, self.bonus.pays) if self.bonus else rate

    def value(self, house: HouseRules) -> Fraction:
        """The gain for each unit of the opening bet, before rounding."""
        return (self.bets + self.free) * self.rate(house)

    def gain(self, house: HouseRules, bet: int) -> int:
        rate = self.rate(house)
        return gain(bet * self.bets, rate) + gain(bet * self.free, rate)


# Building a named tuple takes longer than settling a hand, so each is built once.
_settlement = lru_cache(maxsize=256, typed=True)(Settlement)


def split_charge(rules: Rules, dealer: DealerHand) -> Settlement | None:
    """The one bet that a split seat loses when a dealer's blackjack takes only the original bet."""
    once = dealer.blackjack and rules.dealer.blackjack_takes == "original"
    return Settlement(Outcome.DEALER_BLACKJACK, 1) if once else None


class Hand(NamedTuple):
    """A player's hand.

    It holds only what a rule may ask about, so hands that compare equal are played and paid alike.
    """

    points: int = 0
    soft: bool = False
    size: int = 0  # This is the number of cards, or 0 once the hand is bust.
    cards: tuple[Card, ...] = ()
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    free: bool = False  # The house put up the hand's stake.
    doubled_free: bool = False
    switched: bool = False

    @classmethod
    def of(
        cls, cards: Iterable[Card], from_split: bool = False, free: bool = False, switched: bool = False
    ) -> "Hand":
        return reduce(cls.take, cards, cls(from_split=from_split, free=free, switched=switched))

    def take(self, card: Card) -> "Hand":
        """The hand after it is dealt one more card."""
        points, soft, size, cards = self[:4]
        value = VALUES[card.rank]
        hard = points - 10 * soft + value
        if hard > 21:
            return Hand(BUST, False, 0, (), *self[4:])
        soft = (soft or value == 1) and hard <= 11
        return Hand(hard + 10 * soft, soft, size + 1, (*cards, card) if size < _CARDS_KEPT else (), *self[4:])

    def without_unused_cards(self, rules: Rules) -> "Hand":
        """The same hand without the cards that no rule will look at again, so that more hands are equal."""
        if self.size < _CARDS_KEPT or not self.cards or self.bonus(rules):
            return self
        return self._replace(cards=())

    def with_cards(self, cards: Sequence[Card]) -> "Hand":
        """The same hand with its cards put back, suits and all."""
        return self._replace(cards=tuple(cards)) if 0 < self.size <= _CARDS_KEPT else self

    def after(self, play: Play, rules: Rules) -> "Hand":
        """The hand marked as doubled or surrendered. The card for a double is dealt separately."""
        if play is _DOUBLE:
            return self._replace(doubled=True, doubled_free=self.is_free(play, rules))
        return self._replace(surrendered=True) if play is _SURRENDER else self

    def split(self, rules: Rules) -> list["Hand"]:
        stakes = self.free, self.is_free(Play.SPLIT, rules)
        return [Hand.of([card], True, free) for card, free in zip(self.cards, stakes, strict=True)]

    def is_free(self, play: Play, rules: Rules) -> bool:
        """Whether the house would put up the stake for a double or a split."""
        if not rules.player.free_bets or self.size != 2:
            return False
        if play is Play.DOUBLE:
            return 9 <= self.points <= 11
        return play is Play.SPLIT and self.cards[0].value != 10

    def costs(self, play: Play, rules: Rules) -> bool:
        """Whether the player must stake the opening bet again for it."""
        return play in (_DOUBLE, _SPLIT) and not self.is_free(play, rules)

    @property
    def blackjack(self) -> bool:
        return self.points == 21 and self.size == 2 and not (self.from_split or self.switched)

    def bonus(self, rules: Rules) -> Bonus | None:
        """The best-paying bonus that the hand qualifies for, if any."""
        if not rules.house.bonuses or self.doubled:
            return None
        return max(filter(self._fits, rules.house.bonuses), key=lambda bonus: bonus.pays, default=None)

    def _fits(self, bonus: Bonus) -> bool:
        if bonus.cards:
            return self.size >= bonus.cards and bonus.total in (None, self.points)
        if bonus.ranks:
            return len(self.cards) == 3 and bonus.names(self.cards)
        return self.blackjack and (not bonus.suits or (bool(self.cards) and bonus.names(self.cards)))

    def _ended(self, rules: Rules) -> bool:
        return self.surrendered or self.points == BUST or self.blackjack or self.bonus(rules) is not None

    def _always_wins(self, rules: Rules) -> bool:
        always = rules.house.always_wins
        return self.points == 21 and (always == "twenty_one" or (always == "blackjack" and self.blackjack))

    def live(self, rules: Rules) -> bool:
        """Whether the dealer's draw can still matter to it."""
        return not (self._ended(rules) or self._always_wins(rules))

    def stands(self, rules: Rules) -> bool:
        """Whether the hand stands without the player being asked."""
        if self.doubled and (self.free or self.doubled_free or not rules.player.double_rescue):
            return True
        return self._ended(rules) or (rules.player.auto_stand and self.points == 21)

    def asked_only_for_a_choice(self, rules: Rules) -> bool:
        """Whether the hand stands without the player being asked, if it can do nothing else."""
        return rules.player.auto_stand and bool(self.barred(_HIT, rules))

    def plays(self, rules: Rules, hands: int = 1, under_ace: bool = False) -> tuple[Play, ...]:
        """The plays that the rules allow at a seat with this many hands, whatever the player can afford."""
        if self.stands(rules):
            return (_STAND,)
        return tuple([play for play in HAND_PLAYS if not self.barred(play, rules, hands, under_ace)])

    def barred(self, play: Play, rules: Rules, hands: int = 1, under_ace: bool = False) -> str:
        """Why the rules bar a play, or "" if they allow it."""
        player = rules.player
        if play is _STAND:
            return ""
        if self.doubled:
            return "" if play is _SURRENDER else "a doubled hand may only stand or be rescued"
        split_ace = self.from_split and 0 < self.size <= 2 and self.cards[0].rank == "A"
        if split_ace and not player.play_split_aces and play is not _SPLIT:
            return RESTRICTED_ACE
        if play is _HIT:
            return ""
        if not getattr(player, play):
            return "these rules do not allow it"
        if self.size != 2 and (play is _SPLIT or not getattr(player, play + "_any_cards")):
            return "that takes a hand of two cards"
        if play is _SPLIT:
            if not player.is_pair(*self.cards):
                return f"the two cards are not of the same {player.split_on}"
            if hands >= player.max_hands:
                return f"a seat may hold {player.max_hands} hands at most"
            return "aces may be split only once" if split_ace and not player.resplit_aces else ""
        if self.from_split and not getattr(player, f"{play}_after_split"):
            return "these rules do not allow it after a split"
        if play is _DOUBLE:
            return (
                "" if player.doubles_on(self.points) else f"these rules allow it on {player.double_on} only"
            )
        if under_ace and not player.surrender_against_ace:
            return "these rules do not allow it against an ace"
        return "a free hand cannot be given up" if self.free else ""

    def settle(self, rules: Rules, dealer: DealerHand) -> Settlement:
        takes = rules.dealer.blackjack_takes if dealer.blackjack else "all"
        gave_up = self.surrendered and not (self.from_split or self.doubled)
        if takes == "original" and not (self.blackjack or gave_up):
            # A split hand loses nothing here, because `split_charge` takes the seat's one bet.
            return _settlement(_DEALER_BLACKJACK, int(not self.from_split))
        bonus = self.bonus(rules) if rules.house.bonuses else None
        outcome, free = self._outcome(rules, dealer, bonus), self.free + self.doubled_free
        if outcome is _DEALER_BLACKJACK and takes != "all":
            return _settlement(outcome, 1 - self.free)
        bets = 1 + self.doubled - free
        if outcome in (_WIN, _BLACKJACK):
            return _settlement(outcome, bets, free, bonus)
        return _settlement(outcome, bets)

    def _outcome(self, rules: Rules, dealer: DealerHand, bonus: Bonus | None) -> Outcome:
        """The hand's outcome. The order of the tests matters, because the first that applies decides."""
        if self.surrendered:
            return _SURRENDERED
        if self.points == BUST:
            return _LOSE
        if self.points == 21 and self._always_wins(rules):
            return _BLACKJACK if self.blackjack else _WIN
        if dealer.blackjack:
            ties = self.blackjack and (rules.house.insurable_blackjack_pushes or not dealer.insurable)
            return _PUSH if ties else _DEALER_BLACKJACK
        if self.blackjack:
            return _BLACKJACK
        if bonus:
            return _WIN
        if dealer.on_22 and rules.dealer.pushes_on_22:
            return _PUSH
        if dealer.points == BUST or self.points > dealer.points:
            return _WIN
        return _PUSH if self.points == dealer.points else _LOSE
