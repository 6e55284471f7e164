"""A marker's worth within a few percent, in about a millisecond, for comparing many builds in a shop.

It plays the common hands as `worth` does, but lets the next card's chance ignore the dealer's up card. A
draw is then the same for all up cards, so it is one matrix product for all the hands of one length.
"""

from functools import lru_cache

import numpy as np

from winjack.analysis.arcade.build import Build
from winjack.analysis.arcade.hands import DOUBLED, PLAIN, SPLIT, Hands, common_hands, kept_with_hands
from winjack.analysis.arcade.worth import Solution, first_hands, solve, splits_for
from winjack.analysis.solver.draws import Floats, Ints

_LONGEST = 7  # A hand of this many cards always stands.


@kept_with_hands
def _draws(hands: Hands) -> list[tuple[Ints, Ints, Floats]]:
    """For each length: the hands that may draw, those that they can become, and the chances between them."""
    found, draw = [], hands.draw.mean(axis=0)
    for size in range(2, _LONGEST):
        before = np.flatnonzero((hands.size == size) & (hands.points < 21))
        after, places = np.unique(hands.after[:, before], return_inverse=True)
        chances = np.zeros((len(before), len(after)))
        np.add.at(chances, (np.arange(len(before)), places.reshape(10, -1)), draw[:, before])
        found.append((before, after, chances))
    return found


def _play(hands: Hands, build: Build, standing: Floats) -> Floats:
    """How often each finished hand comes about under the best play. Here the hand is the first axis."""
    values, choices = standing.transpose(2, 0, 1).copy(), []
    for before, after, chances in reversed(_draws(hands)):
        drawing, best = (
            (chances @ values.take(after, 0).reshape(-1, 30)).reshape(-1, 3, 10),
            values.take(before, 0),
        )
        draws = drawing > best  # By way of playing: whether to hit, to hit a split hand, and to double.
        np.maximum(best[:, :DOUBLED], drawing[:, :DOUBLED], out=best[:, :DOUBLED])
        draws[:, DOUBLED] = False
        if build.double and (build.double_late or before is _draws(hands)[0][0]):
            draws[:, DOUBLED] = drawing[:, DOUBLED] > best[:, PLAIN]
            draws[:, PLAIN] &= ~draws[:, DOUBLED]
            np.maximum(best[:, PLAIN], drawing[:, DOUBLED], out=best[:, PLAIN])
        values[before] = best
        choices.append(draws)
    finished = np.zeros(values.shape)
    splits = splits_for(hands, values.transpose(1, 2, 0)) & build.split
    finished[:, :DOUBLED] = first_hands(hands, splits).transpose(2, 0, 1)
    for (before, after, chances), draws in zip(_draws(hands), reversed(choices), strict=True):
        here = finished.take(before, 0)
        leaving = here.take((PLAIN, SPLIT, PLAIN), axis=1) * draws
        finished[after] += (chances.T @ leaving.reshape(-1, 30)).reshape(-1, 3, 10)
        here[:, :DOUBLED] -= leaving[:, :DOUBLED]
        here[:, PLAIN] -= leaving[:, DOUBLED]
        finished[before] = here
    return np.ascontiguousarray(finished.transpose(1, 2, 0))


@lru_cache(maxsize=1)
def estimate(build: Build, ceiling: int | None = None) -> Solution:
    return solve(common_hands(build.deck), build, tolerance=0.33, play=_play, ceiling=ceiling)
