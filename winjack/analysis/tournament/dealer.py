"""How the dealer's hand may end. Here and in `hands`, a drawn card does not change the next one's odds."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.states import BLACKJACKS, CARDS
from winjack.engine import BUST, Card, DealerHand, Rules, total


class Showing(NamedTuple):
    """What the players see of the dealer's two cards."""

    points: int
    soft: bool
    hidden: bool  # the hole card
    under_ace: bool
    peeked: bool  # a blackjack would end the round before anybody plays

    @classmethod
    def of(cls, rules: Rules, up: Card, hole: Card | None) -> "Showing":
        cards = (up, hole) if hole else (up,)
        return cls(*total(cards), hole is None, up.rank == "A", rules.dealer.finds_blackjack(up))


def card_odds(rules: Rules, unseen: Sequence[int] | None = None) -> Floats:
    """Of each value, the ace first. With no count, or less than a suit left, those of a full shoe."""
    if unseen and sum(unseen) >= len(unseen):
        counts = np.array([*unseen[:9], sum(unseen[9:])], float)
    else:
        counts = np.bincount([card.value - 1 for card in rules.shoe.deck]).astype(float)
    odds: Floats = counts / counts.sum()
    return odds


def showings(rules: Rules) -> dict[Showing, float]:
    """With the chance of each."""
    deck, found = rules.shoe.deck, dict[Showing, float]()
    ranks = Counter(Card(card.rank) for card in deck)
    for up, ups in ranks.items():
        for hole, holes in ranks.items():
            showing = Showing.of(rules, up, hole if rules.dealer.exposes_hole(up) else None)
            found[showing] = found.get(showing, 0) + ups * holes / len(deck) ** 2
    return found


def dealer_ends(rules: Rules) -> tuple[DealerHand, ...]:
    """Those that a hand can tell apart. The two blackjacks come last."""
    lowest = min(rules.dealer.hard_stand, rules.dealer.soft_stand)
    on_22 = [DealerHand.of(22)] * rules.dealer.pushes_on_22
    return (*map(DealerHand, range(lowest, BUST + 1)), *on_22, *BLACKJACKS)


def _plus(points: int, soft: bool, value: int) -> tuple[int, bool]:
    hard = points - 10 * soft + value
    soft = (soft or value == 1) and hard <= 11
    return hard + 10 * soft, soft


def end_odds(rules: Rules, showing: Showing, cards: Floats) -> Floats:
    """The chance of each of `dealer_ends`, before any peek."""
    ends = dealer_ends(rules)
    certain: dict[DealerHand, Floats] = dict(zip(ends, np.eye(len(ends)), strict=True))

    def draw(then: Callable[[int, bool], Floats], points: int, soft: bool) -> Floats:
        odds: Floats = cards @ np.array([then(*_plus(points, soft, card.value)) for card in CARDS])
        return odds

    @cache
    def onwards(points: int, soft: bool) -> Floats:
        if rules.dealer.hits(points, soft):
            return draw(onwards, points, soft)
        return certain.get(DealerHand.of(points), certain[DealerHand(BUST)])

    def from_two(points: int, soft: bool) -> Floats:
        insurable = showing.hidden and showing.under_ace
        return certain[BLACKJACKS[insurable]] if points == 21 else onwards(points, soft)

    if not showing.hidden:
        return from_two(showing.points, showing.soft)
    return draw(from_two, showing.points, showing.soft)
