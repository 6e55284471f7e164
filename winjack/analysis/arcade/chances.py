"""The chance of clearing a table, from any number of markers and any score still needed.

A round is summed up by how likely it is to spend so many markers and score so much. The chance of failing
with m markers is then the average, over those results, of the chance of failing with what is left, which is
a convolution along the score. The best play depends on how far behind the player is, so several plans are
tried, from the safest to the boldest, and each cell of the table takes the best of them.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from winjack.analysis.arcade.build import Build
from winjack.analysis.arcade.hands import SPLIT, Hands, common_hands
from winjack.analysis.arcade.scoring import Numbers, Settled
from winjack.analysis.arcade.worth import (
    best_plan,
    finished_hands,
    over_endings,
    share_not_returned,
    solve,
    with_all_axes,
    with_endings,
)
from winjack.analysis.solver.draws import Floats

CELLS = 255  # The target is divided into this many steps at most.
MOST_MARKERS = 40
_WIDTH = 2 * (CELLS + 1)  # A convolution by Fourier transform needs twice the room, or it wraps around.
# Each plan makes the most of the score to some power, and says whether it may double and split.
_PLANS = ((0, False), (1, False), (3, False), (0.5, True), (2, True))
_MOST_SPENT = 4  # A hand that spends more is counted as spending this.


def spectrum(values: Floats) -> NDArray[np.complex128]:
    return np.fft.rfft(values, _WIDTH)


def from_spectrum(values: NDArray[np.complex128]) -> Floats:
    return np.fft.irfft(values, _WIDTH)[..., : CELLS + 1]


class Results:
    """Sorts the finished hands of one build by the markers that they spend and the steps that they score."""

    def __init__(self, hands: Hands, settled: Settled, step: float, ups: slice = slice(None)) -> None:
        self._endings = hands.endings[:, ups]
        score, spent = with_all_axes(settled.score), with_all_axes(settled.spent)
        # In most builds the up card changes no result, and then the up cards are added together first.
        self._by_up_card = score.shape[2] > 1 or spent.shape[2] > 1
        score, spent = (each[:, :, ups] if each.shape[2] > 1 else each for each in (score, spent))
        steps = np.minimum(score / step, CELLS)
        whole = steps.astype(np.intp)
        # A score that falls between two steps is shared between them, so that its average stays the same.
        self._upper_share = np.subtract(steps, whole, out=steps)
        self._shape = (3, len(self._endings), _MOST_SPENT + 1, CELLS + 2)
        rows = np.arange(3 * len(self._endings)).reshape(3, -1, 1, 1) * (_MOST_SPENT + 1)
        self._cell = ((rows + np.minimum(spent, _MOST_SPENT).astype(np.intp)) * (CELLS + 2) + whole).ravel()

    def of(self, finished: Floats) -> Floats:
        """How often each result comes about, by way of playing, ending, markers spent and steps scored."""
        if self._by_up_card:
            chances = finished[:, None] * self._endings
        else:
            chances = with_endings(self._endings, finished)[:, :, None]
        upper, size = chances * self._upper_share, int(np.prod(self._shape))
        chances -= upper
        cells = np.zeros(size) + np.bincount(self._cell, chances.ravel(), size)
        cells[1:] += np.bincount(self._cell, upper.ravel(), size)[:-1]
        return cells.reshape(self._shape)[..., : CELLS + 1]


def _round_spectrum(hands: Hands, results: Floats) -> NDArray[np.complex128]:
    """The results of a whole round, by markers spent. A round that returns its stake is played again."""
    rounds = np.zeros((2 * _MOST_SPENT + 1, CELLS + 1))
    rounds[: _MOST_SPENT + 1] = np.delete(results, SPLIT, axis=0).sum(axis=(0, 1))
    # The two hands of a split face the same dealer, so they are independent only once her ending is given.
    halves = results[SPLIT]
    if halves.any():
        weights = 0.5 / np.maximum(halves.sum(axis=(1, 2)), 1e-300)
        spent = np.flatnonzero(halves.any(axis=(0, 2)))
        spectra = spectrum(halves[:, spent])
        both = from_spectrum(np.einsum("e,eaf,ebf->abf", weights, spectra, spectra))
        np.add.at(rounds, spent[:, None] + spent, both)
    rounds[:2, 0] += hands.both_blackjack, hands.dealer_blackjack
    pushes = rounds[0, 0]
    returned = pushes * (1 - share_not_returned(pushes))
    rounds[1, 0] += pushes - returned
    return spectrum(rounds[1:] / (1 - returned))


class Chances:
    """`failing` is the chance of failing, by markers left and steps still needed."""

    def __init__(self, build: Build, target: int) -> None:
        self.step = max(1.0, target / CELLS)
        best = solve(common_hands(build.deck), build, tolerance=0.2)
        hands, settled, self.worth = best.hands, best.settled, best.worth
        results = Results(hands, settled, self.step)
        rounds = [_round_spectrum(hands, results.of(best.finished))]
        for power, raises in _PLANS:
            gains = over_endings(hands, (settled.score > 0) * (settled.score / max(best.worth, 1)) ** power)
            charge = (best.finished * gains).sum() / best.markers
            plan = best_plan(hands, build, gains - charge * best.spent, raises=raises)
            rounds.append(_round_spectrum(hands, results.of(finished_hands(hands, plan))))
        with_one_marker = np.array([False, *(not raises for _, raises in _PLANS)])
        all_plans, costs = np.array(rounds), np.arange(1, 2 * _MOST_SPENT + 1)

        self.failing = np.ones((MOST_MARKERS + 1, CELLS + 1))
        self.failing[:, 0] = 0
        spectra = spectrum(self.failing)
        for markers in range(1, MOST_MARKERS + 1):
            plans = all_plans[with_one_marker] if markers == 1 else all_plans
            after = (plans * spectra[np.maximum(markers - costs, 0)]).sum(axis=1)
            self.failing[markers, 1:] = from_spectrum(after).min(axis=0)[1:].clip(0, 1)
            spectra[markers] = spectrum(self.failing[markers])

    def cell(self, markers: Numbers, needed: Numbers) -> tuple[Numbers, Numbers]:
        steps = np.ceil(np.clip(needed / self.step - 1e-9, 0, CELLS))
        return np.clip(markers, 0, MOST_MARKERS).astype(np.intp), steps.astype(np.intp)

    def of_clearing(self, markers: int, needed: int) -> float:
        return 1 - float(self.failing[self.cell(markers, needed)])


@lru_cache(maxsize=8)
def chances_for(build: Build, target: int) -> Chances:
    return Chances(build, target)
