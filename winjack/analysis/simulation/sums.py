"""The sums that are kept of a run's rounds, from which all its figures follow."""

from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np

GAIN, ROUNDS, ESTIMATE = 0, 1, 2  # These are places in `Sums.totals`.
# The scatter of fewer shoes than this is itself too unsure to give an error.
ENOUGH_SHOES = 30


@dataclass(frozen=True)
class Sums:
    """All that is kept of some rounds. The first axis of each array is the player."""

    rounds: int
    shoes: np.ndarray
    # Each shoe has its GAIN, its ROUNDS, and its ESTIMATE: the gain less its luck, or as it is in a raw run.
    totals: np.ndarray
    products: np.ndarray  # Entry [a, i, b, j] is the sum over the shoes of player a's i times player b's j.
    bets: np.ndarray
    squares: np.ndarray
    played: np.ndarray  # This counts the rounds that had a bet.
    # For each count, this has the rounds, the gains for a bet of one, and their squares.
    by_count: np.ndarray
    # For each count and group of shoes, this has the rounds, and their gains less their luck for a bet of
    # one. A raw run has no groups.
    by_group: np.ndarray
    # A run that starts with too few shoes for an error has a longer run here, which gives only its errors.
    longer: "Sums | None" = None

    @property
    def raw(self) -> bool:
        return not self.by_group.size

    def __add__(self, other: "Sums") -> "Sums":
        sums = {name: own + getattr(other, name) for name, own in vars(self).items() if name != "longer"}
        return replace(self, **sums)


def sums_of_shoes(by_shoe: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the `shoes`, `totals` and `products` of `Sums`, from each player's results for the same shoes."""
    players, kinds = len(by_shoe), len(by_shoe[0])
    products = np.zeros((players, kinds) * 2)
    for a, b in combinations_with_replacement(range(players), 2):
        # Players who use more cards reach shoes that the others do not, and there the others gain nothing.
        shoes = min(by_shoe[a].shape[1], by_shoe[b].shape[1])
        # A dot product would add in an order that depends on the processor, and so give other last digits.
        products[a, :, b] = (by_shoe[a][:, None, :shoes] * by_shoe[b][:, :shoes]).sum(axis=2)
        products[b, :, a] = products[a, :, b].T
    places = [GAIN, ROUNDS, ESTIMATE if kinds > ESTIMATE else GAIN]
    products = products.take(places, 1).take(places, 3)
    totals = np.array([each.sum(axis=1) for each in by_shoe])
    return np.array([each.shape[1] for each in by_shoe]), totals.take(places, 1), products
