"""How much better than a full shoe the unseen cards are, for someone who plays basic strategy.

Solving each round's shoe would take a hundred times as long as all the rest of its judging, so the edge is
worked out from the effects of removing one card and two cards from the full shoe.

The edge of a fixed strategy is an average over all the ways to draw a round from the unseen cards. Such an
average is a sum of terms (Hoeffding's decomposition): one for the full shoe, one for each single card that
has been removed, one for each pair, and so on. With n of N cards unseen, the terms for k cards have the
weight C(N - k, k) / C(n, k), which is 1 when just those k cards are gone. So

    gain = (N - 1) / n * (sum of the single effects of the cards seen)
         + (N - 2)(N - 3) / (n (n - 1)) * (sum of the pair effects of all pairs of cards seen).

The single effects alone overstate what a Hi-Lo bettor gains, by a tenth in six decks and a fifth in one.
With the pairs, the error in that sum is under a hundredth.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import comb
from operator import mul

import numpy as np

from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.removals import edges_after_removals
from winjack.analysis.solver.unseen import by_value
from winjack.engine import Rules, Tally

_VALUES = 10
_PAIRS = list(combinations_with_replacement(range(_VALUES), 2))


@dataclass(frozen=True)
class RemovalEffects:
    """What removing cards from the full shoe adds to the edge, while the chart stays as it is."""

    singles: tuple[float, ...]  # The effect of removing one card of each value, with the ace first.
    pairs: tuple[float, ...]  # The effect of removing each of _PAIRS, beyond that of its cards alone.

    @cached_property
    def forms(self) -> Floats:
        """Half of each pair's effect, by its values. The last two rows are the diagonal and `singles`."""
        halves, (first, second) = np.zeros((_VALUES, _VALUES)), zip(*_PAIRS, strict=True)
        halves[first, second] = halves[second, first] = np.array(self.pairs) / 2
        return np.vstack((halves, halves.diagonal(), self.singles))


@lru_cache(maxsize=16)
def removal_effects(rules: Rules) -> RemovalEffects:
    chart = basic_strategy(rules)
    if rules.house.insurance_pays <= 2:
        # Basic strategy declines such insurance, but `edge` takes it wherever it gains. At 1/1 it never does.
        rules = replace(rules, house=replace(rules.house, insurance_pays=Fraction(1)))
    assert rules.shoe.decks
    size, edges = rules.shoe.decks * len(rules.shoe.deck), edges_after_removals(rules, chart)
    singles = [edges[(value,)] - edges[()] for value in range(1, _VALUES + 1)]
    weight = (size - 1) / (size - 2)
    pairs = [edges[a + 1, b + 1] - edges[()] - weight * (singles[a] + singles[b]) for a, b in _PAIRS]
    return RemovalEffects(tuple(singles), tuple(pairs))


def richness(effects: RemovalEffects, tally: Tally) -> float:
    """What the cards seen add to basic strategy's edge, per unit bet."""
    seen, unseen = by_value(tally.seen), sum(tally.unseen)
    if unseen < 2:
        return 0.0
    size = sum(seen) + unseen
    # There are a × b pairs of two values, and (a × a - a) / 2 pairs of one.
    *by_card, diagonal, singles = effects.forms.dot(np.array(seen, float)).tolist()
    pairs = sum(map(mul, by_card, seen)) - diagonal
    gain: float = singles * (size - 1) / unseen + pairs * comb(size - 2, 2) / comb(unseen, 2)
    return gain
