"""How the dealer's hand may end. Here and in `hands`, a drawn card does not change the next one's odds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.states import BLACKJACKS, CARDS
from winjack.engine import BUST, Card, DealerHand, Rules, total


class Showing(NamedTuple):
    """What the players see of the dealer's two cards."""

    points: int
    soft: bool
    hidden: bool  # Whether the hole card is face down.
    under_ace: bool
    peeked: bool  # Whether a blackjack would end the round before anybody plays.

    @classmethod
    def of(cls, rules: Rules, up: Card, hole: Card | None) -> "Showing":
        cards = (up, hole) if hole else (up,)
        return cls(*total(cards), hole is None, up.rank == "A", rules.dealer.finds_blackjack(up))


def card_odds(rules: Rules, unseen: Sequence[int] | None = None) -> Floats:
    """The chance of each card value, ace first. With no count, or under 13 cards left, the shoe is full."""
    if unseen and sum(unseen) >= len(unseen):
        counts = np.array([*unseen[:9], sum(unseen[9:])], float)
    else:
        counts = np.bincount([card.value - 1 for card in rules.shoe.deck]).astype(float)
    odds: Floats = counts / counts.sum()
    return odds


def showings(rules: Rules) -> dict[Showing, float]:
    """All that the dealer can show, with the chance of each."""
    deck, found = rules.shoe.deck, dict[Showing, float]()
    ranks = Counter(Card(card.rank) for card in deck)
    for up, ups in ranks.items():
        for hole, holes in ranks.items():
            showing = Showing.of(rules, up, hole if rules.dealer.exposes_hole(up) else None)
            found[showing] = found.get(showing, 0) + ups * holes / len(deck) ** 2
    return found


def dealer_ends(rules: Rules) -> tuple[DealerHand, ...]:
    """The dealer's final hands that settle differently. The two blackjacks come last."""
    lowest = min(rules.dealer.hard_stand, rules.dealer.soft_stand)
    on_22 = [DealerHand.of(22)] if rules.dealer.pushes_on_22 else []
    return (*map(DealerHand, range(lowest, BUST + 1)), *on_22, *BLACKJACKS)


def _plus(points: int, soft: bool, value: int) -> tuple[int, bool]:
    """A total after one more card."""
    hard = (points - 10 if soft else points) + value
    soft = (soft or value == 1) and hard <= 11
    return (hard + 10 if soft else hard), soft


class DealerOdds:
    """The dealer's drawing. Each total that takes a card passes its chance on to those that it can become."""

    def __init__(self, rules: Rules) -> None:
        self._ends = dealer_ends(rules)
        totals = [(points, False) for points in range(2, 22)] + [(points, True) for points in range(11, 22)]
        # With its aces counted as 1 a hand only grows, so in this order no total leads to an earlier one.
        totals.sort(key=lambda each: each[0] - 10 * each[1])
        self._drawing = [each for each in totals if rules.dealer.hits(*each)]
        # Places are numbered with those totals first and the ends after them.
        self._steps = [[self._place(*_plus(*each, card.value)) for card in CARDS] for each in self._drawing]
        self._starts: dict[Showing, list[int]] = {}

    def _place(self, points: int, soft: bool) -> int:
        if (points, soft) in self._drawing:
            return self._drawing.index((points, soft))
        end = DealerHand.of(points)
        return len(self._drawing) + self._ends.index(end if end in self._ends else DealerHand(BUST))

    def _after_two_cards(self, showing: Showing) -> list[int]:
        """Where the dealer's first two cards lead: a place for each hole card, or one if that is exposed."""
        if showing not in self._starts:
            shown, insurable = (showing.points, showing.soft), showing.hidden and showing.under_ace
            blackjack = len(self._drawing) + self._ends.index(BLACKJACKS[insurable])
            hands = [_plus(*shown, card.value) for card in CARDS] if showing.hidden else [shown]
            self._starts[showing] = [blackjack if hand[0] == 21 else self._place(*hand) for hand in hands]
        return self._starts[showing]

    def end_chances(self, showing: Showing, cards: Floats) -> Floats:
        """The chance of each of `dealer_ends`, before any peek."""
        # For so few sums, lists are faster than arrays.
        odds, chances = cards.tolist(), [0.0] * (len(self._drawing) + len(self._ends))
        for place, share in zip(self._after_two_cards(showing), odds if showing.hidden else [1], strict=True):
            chances[place] += share
        for start, places in enumerate(self._steps):
            if reached := chances[start]:
                for card, place in enumerate(places):
                    chances[place] += reached * odds[card]
        # The last digits would decide between equally good bets, so they must not depend on the sums' order.
        return np.array(chances[len(self._drawing) :]).round(14)
