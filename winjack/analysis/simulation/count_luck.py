"""The luck of how a shoe's count runs, which is left when that of each card is taken out.

A shoe that stays rich gains more, above all for a player who then bets more. So the count is read at a few
depths, and gives each shoe two figures: its *level*, the sum of those true counts, and its *swing*, the sum
of their squares. Each is measured from its mean over all shuffles, which is known exactly. So any fixed
multiples of the two have a mean of zero, and can be taken from the shoe's gain without biasing it. The best
multiples are fitted to a trial on other shuffles.
"""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np

_READINGS = 8  # More would take out little more.
_RAREST_BAND = 0.005


class Readings(NamedTuple):
    """Where the count is read. A true count is here (running count - mean) × scale."""

    seen: np.ndarray  # For each reading, this has the number of cards seen.
    means: np.ndarray
    scales: np.ndarray
    usual_swing: float


def readings_for(weights: Sequence[int], first_running: int, deepest: int) -> Readings:
    """`weights` has each card of the shoe, and at least `deepest` of those are always seen.

    The sum of n weights that are drawn from N has n times the mean of one, and n (N - n) / (N - 1) times its
    variance. Divided by one's deviation and the N - n unseen, it has a mean square of n / (N - n) / (N - 1).
    """
    size = len(weights)
    mean = sum(weights) / size
    deviation = sqrt(fsum((weight - mean) * (weight - mean) for weight in weights) / size)
    seen = (2 * np.arange(_READINGS if deviation else 0) + 1) * max(deepest, 0) // (2 * _READINGS)
    return Readings(
        seen=seen.astype(np.intc),
        means=first_running + seen * mean,
        scales=1 / (deviation * (size - seen)),
        usual_swing=fsum(seen / (size - seen)) / (size - 1),
    )


class CountLuck(NamedTuple):
    """What a shoe's level and swing are worth to one player."""

    per_level: float
    per_swing: float
    # The table by count must add up to the whole, so each band's gains for a bet of one give up this share of
    # the luck. The shares times the bets add up to 1.
    shares: np.ndarray

    def of_shoes(self, levels: np.ndarray, swings: np.ndarray) -> np.ndarray:
        return np.asarray(self.per_level * levels + self.per_swing * swings)


def fit_count_luck(
    above_usual: np.ndarray, levels: np.ndarray, swings: np.ndarray, rounds: np.ndarray, bets: np.ndarray
) -> CountLuck | None:
    """Fit the trial's shoes, each of which gained so much `above_usual`. `rounds` and `bets` go by band.

    There is no answer if the count never moved, or the player hardly ever bet.
    """
    # A band's error in the sum of its gains goes by the root of its rounds, so these shares widen all the
    # errors alike. A rare band gets none, since a run may never come to it.
    shares = np.sqrt(rounds * bets) * (rounds >= _RAREST_BAND * rounds.sum())
    # These are the equations of least squares, solved by Cramer's rule. A library's solver would give other
    # last digits on another processor. Raising the diagonal keeps two figures that move as one solvable.
    (ll, ls, lg), (_, ss, sg) = (
        [fsum(one * other) for other in (levels, swings, above_usual)] for one in (levels, swings)
    )
    ll, ss = 1.001 * ll, 1.001 * ss
    determinant = ll * ss - ls * ls
    if not (determinant and shares.any()):
        return None
    per_level, per_swing = (lg * ss - sg * ls) / determinant, (sg * ll - lg * ls) / determinant
    return CountLuck(per_level, per_swing, shares / fsum(shares * bets))
