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
# A hand in each suit, and then in mixed suits; or just the one, where suits make no difference.
Suitings = tuple[Hand, ...]


@cache
def cards_for(points: int, soft: bool, size: int) -> tuple[Card, ...]:
    """Some that make such a hand, for a chart to read."""
    hard = points - 10 * soft
    values = [1] * soft + [1 + (hard >= 2 * size and not soft)] * (size - soft)
    for place in range(soft, size):
        values[place] += min(hard - sum(values), 10 - values[place])
    return tuple(CARDS[value - 1] for value in values)


def _values(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted([card.value for card in cards]))


def _with_bonuses(rules: Rules, bonuses: Iterable[Bonus]) -> Rules:
    return replace(rules, house=replace(rules.house, bonuses=tuple(bonuses)))


class Hands:
    """The hands here have no suits, but for those that stand for a suited bonus.

    The engine tries every bonus for every answer, so a hand is shown only those that could concern it.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, bonuses = rules, rules.house.bonuses
        named = [(bonus, _values(parse_cards(bonus.ranks or ""))) for bonus in bonuses]
        self._by_values = {
            values: _with_bonuses(rules, (bonus for bonus, its in named if its in ((), values)))
            for values in {(), *(its for _, its in named)}
        }
        self._by_bonus = {bonus: _with_bonuses(rules, [bonus] if bonus else []) for bonus in (None, *bonuses)}
        self._alike: dict[object, Hand] = {}
        self.suitings, self.taking = cache(self._suitings), cache(self._taking)
        self.plays, self.gains = cache(self._plays), cache(self._gains)

    def _concerning(self, hand: Hand) -> Rules:
        return self._by_values.get(_values(hand.cards), self._by_values[()])

    def _bonus(self, hand: Hand) -> Bonus | None:
        return hand.bonus(self._concerning(hand)) if self._rules.house.bonuses else None

    def _plays(self, hand: Hand, full: bool, under_ace: bool) -> tuple[Play, ...]:
        rules = self._by_bonus[self._bonus(hand)]
        return hand.plays(rules, rules.player.max_hands if full else 1, under_ace)

    def _gains(self, hand: Hand) -> tuple[tuple[Settlement, ...], bool]:
        """Against each of DEALERS; and whether it is live."""
        rules = self._by_bonus[self._bonus(hand)]
        return tuple([hand.settle(rules, dealer) for dealer in DEALERS]), hand.live(rules)

    def charges(self) -> tuple[Settlement | None, ...]:
        return tuple(split_charge(self._rules, dealer) for dealer in DEALERS)

    def _taking(self, hand: Hand) -> list[Suitings]:
        """For each rank."""
        taken = (hand.take(card) for card in CARDS)
        # Only a split looks at the order of the cards.
        return [
            self.suitings(each._replace(cards=tuple(sorted(each.cards))) if each.size == 3 else each)
            for each in taken
        ]

    def _suitings(self, hand: Hand) -> Suitings:
        mixed = self._standing_for(hand)
        if not self._concerning(hand).house.names_suits:
            return (mixed,)
        suited = (hand._replace(cards=tuple([Card(rank, suit) for rank, _ in hand.cards])) for suit in SUITS)
        found = [self._standing_for(each) if self._bonus(each) else mixed for each in suited]
        return (*found, mixed) if any(each != mixed for each in found) else (mixed,)

    def _standing_for(self, hand: Hand) -> Hand:
        """One hand serves for all that differ only in the cards that make their bonus."""
        if bonus := self._bonus(hand):
            return self._alike.setdefault((hand._replace(cards=()), bonus), hand)
        return hand.essentials(self._by_bonus[None])
