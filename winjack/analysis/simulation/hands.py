"""What the engine says of each hand, asked once, whatever the dealer shows."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from winjack.engine import RANKS, SUITS, Bonus, Card, DealerHand, Hand, Play, Rules, Settlement, parse_cards
from winjack.engine.hand import split_charge

CARDS = tuple(map(Card, RANKS))
# All that the dealer's hand can end as, in the kernel's order.
DEALERS = (
    DealerHand(21, blackjack=True),
    DealerHand(21, blackjack=True, insurable=True),
    *map(DealerHand.of, (22, 23, *range(4, 22))),
)
# This holds a hand in each suit and then in mixed suits, or just one hand if suits make no difference.
SuitVariants = tuple[Hand, ...]


@cache
def cards_for(points: int, soft: bool, size: int) -> tuple[Card, ...]:
    """Make up cards with this total and size, so that a chart can be asked about them."""
    hard = points - 10 if soft else points
    # A hard hand starts from twos if it can, since an ace might make it soft. A soft hand keeps one ace.
    values = [2 if hard >= 2 * size and not soft else 1] * size
    for place in range(1 if soft else 0, size):
        values[place] += min(hard - sum(values), 10 - values[place])
    return tuple(CARDS[value - 1] for value in values)


def _values(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted([card.value for card in cards]))


def _with_bonuses(rules: Rules, bonuses: Iterable[Bonus]) -> Rules:
    return replace(rules, house=replace(rules.house, bonuses=tuple(bonuses)))


class HandAnswers:
    """Asks the engine about hands, and caches its answers.

    A hand has suits here only if it earns a suited bonus. The engine tries every bonus for every answer, so
    each hand is given rules with only the bonuses that could apply to it.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, bonuses = rules, rules.house.bonuses
        named = [(bonus, _values(parse_cards(bonus.ranks or ""))) for bonus in bonuses]
        self._by_values = {
            values: _with_bonuses(rules, (bonus for bonus, its in named if its in ((), values)))
            for values in {(), *(its for _, its in named)}
        }
        self._by_bonus = {bonus: _with_bonuses(rules, [bonus] if bonus else []) for bonus in (None, *bonuses)}
        self._representatives: dict[object, Hand] = {}
        self.suit_variants, self.after_each_rank = cache(self._suit_variants), cache(self._after_each_rank)
        self.plays, self.gains = cache(self._plays), cache(self._gains)

    def _rules_for(self, hand: Hand) -> Rules:
        return self._by_values.get(_values(hand.cards), self._by_values[()])

    def _bonus(self, hand: Hand) -> Bonus | None:
        return hand.bonus(self._rules_for(hand)) if self._rules.house.bonuses else None

    def _plays(self, hand: Hand, full: bool, under_ace: bool) -> tuple[Play, ...]:
        rules = self._by_bonus[self._bonus(hand)]
        return hand.plays(rules, rules.player.max_hands if full else 1, under_ace)

    def _gains(self, hand: Hand) -> tuple[tuple[Settlement, ...], bool]:
        """Settle the hand against each of DEALERS, and say whether the dealer must draw against it."""
        rules = self._by_bonus[self._bonus(hand)]
        return tuple([hand.settle(rules, dealer) for dealer in DEALERS]), hand.live(rules)

    def charges(self) -> tuple[Settlement | None, ...]:
        return tuple(split_charge(self._rules, dealer) for dealer in DEALERS)

    def _after_each_rank(self, hand: Hand) -> list[SuitVariants]:
        """The hands that this one becomes by taking a card of each rank."""
        taken = (hand.take(card) for card in CARDS)
        # Only a split looks at the order of the cards.
        return [
            self.suit_variants(each._replace(cards=tuple(sorted(each.cards))) if each.size == 3 else each)
            for each in taken
        ]

    def _suit_variants(self, hand: Hand) -> SuitVariants:
        mixed = self._representative(hand)
        if not self._rules_for(hand).house.depends_on_suits:
            return (mixed,)
        suited = (hand._replace(cards=tuple([Card(rank, suit) for rank, _ in hand.cards])) for suit in SUITS)
        found = [self._representative(each) if self._bonus(each) else mixed for each in suited]
        return (*found, mixed) if any(each != mixed for each in found) else (mixed,)

    def _representative(self, hand: Hand) -> Hand:
        """One hand serves for all that differ only in the cards that make their bonus."""
        if bonus := self._bonus(hand):
            return self._representatives.setdefault((hand._replace(cards=()), bonus), hand)
        return hand.without_unused_cards(self._by_bonus[None])
