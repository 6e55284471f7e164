"""The value of a split, as a weighted sum of single hands with more and more pair cards gone.

A hand's second card either matches the pair or does not, and "does not" is "any card" less "matches".
Multiplied out over every way that the second cards can fall, that leaves only two kinds of term: a
hand with any second card, and a hand of two pair cards, each with some further pair cards gone.
"""

from functools import cache
from math import prod

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import Dealing
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Problem, Root, StepChances, TwoCards
from winjack.analysis.solver.states import CARDS
from winjack.engine import Hand, Play, Rules

EXACT_UP_TO = 64  # cards in the shoe; beyond that the later layers are extrapolated


def most_hands(rules: Rules, value: int, held: int = 1) -> int:
    """How many hands a pair can become, at a seat that holds `held` with it."""
    again = Hand.of([CARDS[value - 1]] * 2, from_split=True).barred(Play.SPLIT, rules, held + 1)
    return 2 if again else rules.player.max_hands - held + 1


def _layers_needed(dealing: Dealing, value: int, limit: int) -> int:
    # At most limit - 2 resplits, and limit - 2 other hands whose second card is taken for a match.
    layers = 2 * limit - 3
    return max(1, min(layers, dealing.counts[value - 1] - 1)) if dealing.finite else layers


def split_root(dealing: Dealing, value: int, limit: int, *, alone: bool = False) -> Root:
    """The family of hands that splitting a pair into at most `limit` calls for.

    A pair that is solved `alone` has time for one more layer.
    """
    layers, cards = _layers_needed(dealing, value, limit), sum(dealing.counts)
    if not dealing.finite:
        layers = 1
    elif cards > EXACT_UP_TO:
        # Tens are resplit most often, and their hands are few.
        layers = min(layers, (2 if cards > 160 else 3) + 3 * (value == 10) + alone)
    return Root((value,), True, layers)


@cache
def _weights(limit: int) -> tuple[Floats, Floats]:
    """How often each layer's hand counts, and (negatively) its pair. docs/solver.md derives these."""
    length = 2 * limit - 2
    any_card, pair = np.zeros((2, length))
    # Row d is the chance that d hands are done and the next is to draw, as a polynomial in "a card matches".
    paths = np.zeros((limit + 1, length))
    paths[0, 0] = 1
    for hands in range(2, limit):
        for done in range(hands):
            any_card += paths[done]
            pair += paths[done]
            if done + 1 < hands:
                paths[done + 1] += paths[done] - np.roll(paths[done], 1)
        paths = np.roll(paths, 1, axis=1)
    any_card += (limit - np.arange(limit + 1)) @ paths
    return any_card, pair


@cache
def _extrapolation(known: int, wanted: int) -> Floats:
    """Lagrange's weights: from a polynomial's first values to more of them."""

    def weight(at: int, point: int) -> float:
        return prod((at - other) / (point - other) for other in range(known) if other != point)

    return np.array([[weight(at, point) for point in range(known)] for at in range(wanted)], float)


def _all_layers(values: Floats, chances: Floats) -> Floats:
    """A hand's value changes smoothly as pair cards go, once it is divided by the chance of its cards."""
    known = chances[: len(values)]
    per_hand = values / np.where(known > 0, known, np.inf)
    return _extrapolation(len(values), len(chances)) @ per_hand * chances


class Split:
    def __init__(self, problem: Problem, steps: StepChances, limit: int) -> None:
        self.problem, self.limit = problem, limit
        (self.card,) = steps.root.cards
        self.first = first = TwoCards(problem, steps)
        self._layers = _layers_needed(problem.dealing, self.card, limit)
        chances = problem.openings(draws.multiples(draws.code_of([self.card]), 2, self._layers + 3)).played
        self._any_card = _all_layers(first.values.sum(axis=0), chances[:-1])
        self._pair = _all_layers(first.values[first.place(self.card)], chances[1:])

    def resplitting(self, matching: int | None) -> Floats:
        """By face-up, the value if every new pair is split again up to the limit.

        `matching` is how many cards left would make a new pair, or None if all of that value would.
        """
        matches = self._matches(matching)
        any_card, pair = (weights[: self._layers, None] for weights in _weights(self.limit))
        terms = any_card * matches[:-1] * self._any_card - pair * matches[1:] * self._pair
        value: Floats = terms.sum(axis=0)
        return value

    def value(self, matching: int | None) -> Floats:
        """By face-up, the value with new pairs split again or not: as the chart says, or as is better."""
        once, again = 2 * self._any_card[0], self.resplitting(matching)
        cells, first = self.problem.cells, self.first
        if cells is None:
            return np.where(again > once, again, once)
        plays = ((*first.plays[first.place(self.card)], Play.SPLIT),)
        wish = plan.cell_plays(plays, self.problem.rules.player)[0, cells[plan.pair_index(self.card)]]
        return np.where(wish == plan.SPLIT, again, once)

    def _matches(self, matching: int | None) -> Floats:
        """By number and face-up, the chance that so many more cards of the pair's value all match it."""
        dealing = self.problem.dealing
        chances = np.ones((self._layers + 1, len(dealing.face_ups)))
        if matching is not None:
            gone = dealing.finite * np.arange(self._layers)[:, None]
            shown = np.array([2 + face_up.count(self.card) for face_up in dealing.face_ups])
            left = dealing.counts[self.card - 1] - dealing.finite * shown - gone
            chances[1:] = np.cumprod((matching - gone).clip(min=0) / left.clip(min=1), axis=0)
        return chances
