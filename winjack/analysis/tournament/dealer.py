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
    """The dealer's drawing, as a Markov chain whose states are the totals that take another card.

    If a card leads from total to total with the chances Q, and from a total to an end with the chances R,
    then the chances X of finally reaching each end satisfy X = R + Q X, which is solved as (I - Q) X = R.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._ends = rules, dealer_ends(rules)
        totals = [(points, False) for points in range(2, 22)] + [(points, True) for points in range(11, 22)]
        self._drawing = [each for each in totals if rules.dealer.hits(*each)]
        # Places are numbered with those totals first and the ends after them.
        self._places = np.eye(len(self._drawing) + len(self._ends))
        after = [[self._place(*_plus(*each, card.value)) for card in CARDS] for each in self._drawing]
        self._steps = self._places[after]
        self._starts: dict[Showing, Floats] = {}

    def _place(self, points: int, soft: bool) -> int:
        if (points, soft) in self._drawing:
            return self._drawing.index((points, soft))
        end = DealerHand.of(points)
        return len(self._drawing) + self._ends.index(end if end in self._ends else DealerHand(BUST))

    def _after_two_cards(self, showing: Showing) -> Floats:
        """Where the dealer's first two cards lead: a row for each hole card, or one if that is exposed."""
        if showing not in self._starts:
            shown, insurable = (showing.points, showing.soft), showing.hidden and showing.under_ace
            blackjack = len(self._drawing) + self._ends.index(BLACKJACKS[insurable])
            hands = [_plus(*shown, card.value) for card in CARDS] if showing.hidden else [shown]
            places = [blackjack if hand[0] == 21 else self._place(*hand) for hand in hands]
            self._starts[showing] = self._places[places]
        return self._starts[showing]

    def end_chances(self, showing: Showing, cards: Floats) -> Floats:
        """The chance of each of `dealer_ends`, before any peek."""
        count, places = len(self._drawing), self._after_two_cards(showing)
        start = cards @ places if showing.hidden else places[0]
        step = cards @ self._steps
        onwards = np.linalg.solve(self._places[:count, :count] - step[:, :count], step[:, count:])
        # Rounding may leave a trace of a chance on an end that cannot be reached.
        chances: Floats = (start[count:] + start[:count] @ onwards).round(14)
        return chances
