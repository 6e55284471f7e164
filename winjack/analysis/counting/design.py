"""The balanced count of a given level that follows a game's removal effects best."""

import numpy as np

from winjack.analysis.counting.ratings import removal_effects, values_in
from winjack.engine import RANKS, Rules
from winjack.errors import InputError, whole_number
from winjack.scheduler import Progress
from winjack.strategy.counting import CountSystem

MOST_LEVEL = 10


def design(rules: Rules, level: int, progress: Progress | None = None) -> CountSystem:
    """Find the best balanced whole weights for betting, from -level to level and alike for all tens.

    A correlation depends on the weights only through three sums: of the weights, of their squares, and of
    their products with the removal effects. So the ranks are taken one at a time, and for each value of the
    first two sums only the highest third sum is kept. The tens come last, and must bring the first sum to 0.
    """
    level = whole_number(level, 1, MOST_LEVEL, "level")
    effects = np.array(list(removal_effects(rules, progress).values()))
    values = list(values_in(rules).values())
    effects -= effects[values].mean()
    if np.abs(effects).max() < 1e-12:
        raise InputError("no card's removal changes this game's edge, so no count can follow it")
    *others, ten_effect = effects.tolist()
    weights, middle = range(-level, level + 1), len(others) * level
    best = np.full((2 * middle + 1, middle * level + 1), -np.inf)
    best[middle, 0], choices = 0, []
    for effect in others:
        # The roll never wraps round, because the array has room for every sum.
        tried = np.array([np.roll(best, (w, w * w), axis=(0, 1)) + w * effect for w in weights])
        best = tried.max(axis=0)
        choices.append(tried.argmax(axis=0) - level)

    tens, squares, found = values.count(9), np.arange(best.shape[1]), []
    for ten in weights:
        place = middle - tens * ten
        spread = squares + tens * ten**2
        fits = (best[place] + tens * ten * ten_effect) / np.sqrt(spread.clip(min=1e-9))
        # A multiple of some weights fits as well as they do, and is harder to keep.
        found += [(round(fits[at], 12), -spread[at], ten, place, at) for at in np.flatnonzero(spread > 0)]
    _, _, ten, place, at = max(found)
    chosen = [ten] * len(RANKS[RANKS.index("T") :])
    for choice in reversed(choices):
        chosen.insert(0, weight := int(choice[place, at]))
        place, at = place - weight, at - weight**2
    return CountSystem(f"Designed, level {level}", tuple(chosen))
