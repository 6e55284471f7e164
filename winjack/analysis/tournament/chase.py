"""The chance of reaching a target in so many rounds, for somebody who bets and doubles for nothing else."""

from functools import lru_cache

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.tournament.odds import DESPERATE, POOR, RICH, RoundOdds

_STEPS = 64  # a stack is counted in these parts of the target
_LIMITS = np.array([0, 1, 2, 3, 4, 6, 8, 11, 16, 22, 32])  # maximum bets; nobody needs over half the target
_FINER = 4  # the limits between those are interpolated, to this part of a step
MOST_ROUNDS = 10  # further ones add little


class Chase:
    """With no round left, the chance is 1 at the target and 0 under it. With one more, it is the most
    that any bet and way of playing make of it:

        P(n, x) = max of the sum over the gains g of p(g) × P(n - 1, x + g × bet)
    """

    def __init__(self, odds: RoundOdds) -> None:
        stacks, bets = np.arange(_STEPS + 1)[:, None], np.arange(_LIMITS[-1] + 1)
        after = np.rint(stacks[..., None] + bets[:, None] * odds.gains).clip(0, _STEPS).astype(int)
        ways = np.array([odds.overall(way) for way in (POOR, RICH, DESPERATE)]).T
        # By limit, stack, bet and way: a double takes the bet twice.
        allowed = (bets <= _LIMITS[:, None, None])[..., None] & (
            bets[:, None] * [1, 2, 2] <= stacks[..., None]
        )
        tables = [np.tile(stacks.T == _STEPS, (len(_LIMITS), 1)).astype(float)]
        for _ in range(MOST_ROUNDS):
            tables.append((tables[-1][:, after] @ ways * allowed).max(axis=(2, 3)))
        limits = np.arange(_LIMITS[-1] * _FINER + 1) / _FINER
        blend = np.array([np.interp(limits, _LIMITS, row) for row in np.eye(len(_LIMITS))]).T
        self._tables = (blend @ np.array(tables)).reshape(len(tables), -1)

    def chance(self, rounds: int, stack: Floats, target: Floats, max_bet: int) -> Floats:
        """Of passing the target, from at or under it."""
        scale = _STEPS / np.maximum(target, 1)
        limit = np.minimum(scale * (max_bet * _FINER), _LIMITS[-1] * _FINER).astype(int)
        step = np.minimum(stack * scale, _STEPS - 1).astype(int)
        chances: Floats = self._tables[min(rounds, MOST_ROUNDS)].take(limit * (_STEPS + 1) + step)
        return chances


@lru_cache(maxsize=4)
def chase_for(odds: RoundOdds) -> Chase:
    return Chase(odds)
