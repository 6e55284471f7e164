"""Shoes of which only the count is known, from very rich in high cards to very poor."""

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.engine import Rules
from winjack.strategy.counting import CountSystem

# Each tilt is in standard deviations of a card's weight. Hi-Lo's true count is +4 at -0.09, and -22 at 0.5.
TILTS = (-0.5, -0.22, -0.09, 0.0, 0.09, 0.22, 0.5)


class TiltedShoes:
    """The likeliest mix of cards for each of several counts.

    Of all the ways to reach a count, by far the most leave each card's share in proportion to exp(t ×
    weight), for some tilt t. That is the mix with the greatest entropy for a given mean weight.
    """

    def __init__(self, rules: Rules, system: CountSystem) -> None:
        weights = np.array([float(system.weight(card)) for card in rules.shoe.deck])
        values = np.eye(10)[[card.value - 1 for card in rules.shoe.deck]]
        shares = np.exp(np.outer(TILTS, (weights - weights.mean()) / weights.std()))
        shares /= shares.sum(axis=1, keepdims=True)
        self.weights: Floats = weights @ values / values.sum(axis=0)  # The mean weight of each card value.
        self.shares: Floats = shares @ values  # Each value's share of each shoe.
        self.unseen_weight: Floats = shares @ weights  # The mean weight of a card in each shoe.
