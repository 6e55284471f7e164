"""Shoes of which only the count is known, from very rich in high cards to very poor."""

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.engine import Rules
from winjack.strategy.counting import CountSystem

# In standard deviations of a card's weight. Hi-Lo's true count is +4 at -0.09, and -22 at 0.5.
TILTS = (-0.5, -0.22, -0.09, 0.0, 0.09, 0.22, 0.5)


class Tilted:
    """Of all the ways to reach a count, by far the most leave shares that go as exp(t × weight), for some t.

    That is what maximises the logarithm of the number of ways, the entropy, for a given mean weight.
    """

    def __init__(self, rules: Rules, system: CountSystem) -> None:
        weights = np.array([float(system.weight(card)) for card in rules.shoe.deck])
        values = np.eye(10)[[card.value - 1 for card in rules.shoe.deck]]
        shares = np.exp(np.outer(TILTS, (weights - weights.mean()) / weights.std()))
        shares /= shares.sum(axis=1, keepdims=True)
        self.weights: Floats = weights @ values / values.sum(axis=0)  # the mean, by value
        self.shares: Floats = shares @ values  # by tilt and value
        self.richness: Floats = shares @ weights  # by tilt: a card's mean weight
