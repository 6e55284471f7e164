"""Bonuses that name particular cards: three ranks, or a blackjack's suits. A state knows only values.

Given a card's value, its rank and suit tell nothing of the values of any other cards. So a hand that can
still fit such a bonus is valued as its state is, and then corrected: the third cards of each value that make
it fit are a known share of that value's, and for that share the bonus takes the place of playing on.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np

from winjack.analysis.solver import plan
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.states import RuleTables
from winjack.engine import DECK, Hand, parse_cards

Places = tuple[int, ...]  # The result of `RuleTables.settlement_indices`.
_OF_VALUE = {value: [at for at, card in enumerate(DECK) if card.value == value] for value in range(1, 11)}


class CardBonuses:
    def __init__(self, tables: RuleTables) -> None:
        self._answers = tables
        # For a hand's first two values, in order, these are the third values that may earn a bonus.
        self._thirds: dict[tuple[int, ...], set[int]] = defaultdict(set)
        bonuses = tables.rules.house.bonuses
        for bonus in bonuses:
            for *first_two, third in permutations(parse_cards(bonus.ranks)) if bonus.ranks else ():
                self._thirds[tuple(card.value for card in first_two)].add(third.value)
        suited = any(bonus.for_blackjack and bonus.suits for bonus in bonuses)
        self.starts = {*self._thirds, *([(1, 10), (10, 1)] if suited else [])}
        self.firsts = {first for first, _ in self.starts}
        self._fits = lru_cache(maxsize=4096)(self._paying_third_cards)

    def may_apply(self, hand: Hand) -> bool:
        """Whether a bonus may depend on this hand's ranks or suits."""
        return tuple(card.value for card in hand.cards[:2]) in self.starts and not hand.doubled

    def _paying_third_cards(self, hand: Hand) -> list[tuple[int, Places, list[int]]]:
        """The third cards that earn a bonus, as indices in DECK, grouped by their value and their payment."""
        found: dict[tuple[int, Places], list[int]] = defaultdict(list)
        for value in self._thirds.get(tuple(card.value for card in hand.cards), ()):
            for at in _OF_VALUE[value]:
                if (longer := hand.take(DECK[at])).bonus(self._answers.rules):
                    found[value, self._answers.settlement_indices(longer)].append(at)
        return [(*key, cards) for key, cards in found.items()]

    def correct(
        self, options: Floats, family: Family, draw: int, hands: Sequence[tuple[Hand, Floats]]
    ) -> None:
        """Correct the options of some hands of one draw. Each comes with the cards left, for each of DECK."""
        problem, gains = family.problem, dict[tuple[int, Places], Floats]()
        for number, (hand, left) in enumerate(hands):
            if hand.bonus(self._answers.rules):
                places = np.array([self._answers.settlement_indices(hand)])
                options[plan.STAND, number] = problem.decided(places, family.chances(np.array([draw])))[0]
            for value, paid, cards in self._fits(hand):
                if (value, paid) not in gains:
                    longer = family.draws.with_one_more[value - 1, draw : draw + 1]
                    chances = family.chances(longer)
                    played_on = family.value[longer] + family.lost(chances)
                    gains[value, paid] = (problem.decided(np.array([paid]), chances) - played_on)[0]
                share = left[cards].sum() / (left[_OF_VALUE[value]].sum() or 1)
                options[plan.HIT, number] += share * gains[value, paid]


card_bonuses_for = lru_cache(maxsize=8)(CardBonuses)


def ways_to_deal(
    hand: Hand, values: Sequence[int], left: Floats, finite: bool
) -> Iterator[tuple[Hand, Floats, float]]:
    """Each way for a hand to take cards of these values: the hand, the cards then left, and its share."""
    if not values:
        yield hand, left, 1.0
        return
    places = _OF_VALUE[values[0]]
    # Where no such card is left the hand is worth nothing, and any shares will do.
    shares = left[places] / left[places].sum() if left[places].any() else np.eye(len(places))[-1]
    for at, share in zip(places, shares.tolist(), strict=True):
        if share:
            rest = left.copy()
            rest[at] = max(0, rest[at] - finite)
            for longer, fewer, later in ways_to_deal(hand.take(DECK[at]), values[1:], rest, finite):
                yield longer, fewer, share * later
