"""The drills that give no more help than a casino would: judging the tray, and counting a full table."""

from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import NamedTuple

from winjack.engine import MOST_SEATS, Card, total
from winjack.session.training.drills import QUESTIONS, TrueCountQuestion, has_whole_weights, tray_questions
from winjack.strategy.counting import CountSystem, TrueCount, true_count

BY_EYE = "by eye"
TABLES = 4
MOST_IN_A_HAND = 5
_DECKS = 6
_TRUE_COUNTS = (-4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8)
# Fewer decks than this cannot be judged by eye, and a casino would not deal them.
_LEAST_LEFT = Fraction(3, 4)


@dataclass(frozen=True)
class ByEyeQuestion(TrueCountQuestion):
    """Asks for the true count, given only the running count and the sight of the tray."""

    method: TrueCount = field(default_factory=TrueCount)

    def _true_count_with(self, unseen: int) -> Fraction:
        return true_count(self.running, self.method.judged(unseen, self.deck_size), self.deck_size)

    @property
    def unseen(self) -> int:
        return self.decks * self.deck_size - self.cards

    @property
    def answer(self) -> Fraction:
        return self._true_count_with(self.unseen)

    def accepts(self, answer: Fraction) -> bool:
        """Accept the system's true count, rounded or not, for any estimate that Judge the Tray accepts."""
        slack = self.deck_size // (4 if self.decks > 2 else 8)
        low, high = sorted(self._true_count_with(self.unseen + off) for off in (-slack, slack))
        if answer.denominator == 1:
            return self.method.rounded(low) <= answer <= self.method.rounded(high)
        return low - Fraction(1, 10) <= answer <= high + Fraction(1, 10)


def by_eye_questions(
    system: CountSystem, method: TrueCount, decks: int, rng: Random, deck_size: int
) -> list[ByEyeQuestion]:
    """Make a round of questions with different answers. As in a real shoe, large counts come late."""
    piles: list[int] = []
    while len(piles) < QUESTIONS:
        trays = tray_questions(decks, rng, deck_size)
        piles += [tray.cards for tray in trays if tray.cards <= (decks - _LEAST_LEFT) * deck_size]
    step = 1 if has_whole_weights(system) else Fraction(1, 2)
    counts = sorted(rng.sample(_TRUE_COUNTS, QUESTIONS), key=abs)
    questions = []
    for cards, count in zip(sorted(piles[:QUESTIONS]), counts, strict=True):
        running = round((count + rng.random()) * (decks - cards / deck_size) / step) * step
        questions.append(ByEyeQuestion(decks, cards, running, deck_size, method))
    return rng.sample(questions, QUESTIONS)


class FullTable(NamedTuple):
    """A round as it lies before the dealer clears it."""

    dealer: list[Card]
    hands: list[list[Card]]

    @property
    def cards(self) -> list[Card]:
        return [card for hand in (*self.hands, self.dealer) for card in hand]


def full_tables(deck: tuple[Card, ...], rng: Random) -> list[FullTable]:
    """Deal some rounds from one shoe, and play them by a rough rule so that they look real."""
    shoe = rng.sample(deck * _DECKS, len(deck) * _DECKS)

    def drawn(cards: list[Card], stands_on: int) -> list[Card]:
        while len(cards) < MOST_IN_A_HAND and total(cards).points < (17 if total(cards).soft else stands_on):
            cards.append(shoe.pop())
        return cards

    def dealt() -> FullTable:
        dealer, *hands = ([shoe.pop(), shoe.pop()] for _ in range(1 + MOST_SEATS))
        hands = [drawn(hand, 13 if 2 <= dealer[1].value <= 6 else 17) for hand in hands]
        return FullTable(drawn(dealer, 17), hands)

    return [dealt() for _ in range(TABLES)]
