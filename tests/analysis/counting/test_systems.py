from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from tests.analysis.games import SIX_DECKS, changed
from winjack.analysis.counting.common import Cancelled
from winjack.analysis.counting.design import design
from winjack.analysis.counting.ratings import rate, removal_effects
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.strategy.counting import ALL_SYSTEMS, CountSystem
from winjack.strategy.player import Player

# The Wizard of Odds, in percent: six decks, soft 17 stands, one split, late surrender.
RULES = changed(SIX_DECKS, max_hands=2, surrender=True, surrender_after_split=False)
REMOVAL = (-0.094, 0.069, 0.082, 0.110, 0.141, 0.079, 0.041, -0.008, -0.040, -0.091)
# As Blackjack Apprenticeship lists them, for other rules: betting, playing and insurance.
PUBLISHED = {
    "hi-lo": (0.97, 0.51, 0.76),
    "ko": (0.98, 0.55, 0.78),
    "red-7": (0.98, 0.54, 0.78),
    "hi-opt-1": (0.88, 0.61, 0.85),
    "hi-opt-2": (0.91, 0.67, 0.91),
    "omega-2": (0.92, 0.67, 0.85),
    "zen": (0.96, 0.63, 0.85),
    "halves": (0.99, 0.56, 0.72),
}


def test_removal_effects_are_the_published_ones():
    percents = {rank: 100 * effect for rank, effect in removal_effects(RULES).items()}
    assert percents == pytest.approx(dict(zip("A23456789T", REMOVAL, strict=True)), abs=0.004)


@pytest.mark.parametrize("name", PUBLISHED)
def test_ratings_are_near_the_published_ones(name):
    rating, (betting, playing, insurance) = rate(SIX_DECKS, ALL_SYSTEMS[name]), PUBLISHED[name]
    assert (rating.betting, rating.insurance) == pytest.approx((betting, insurance), abs=0.02)
    assert rating.playing == pytest.approx(playing, abs=0.06)


def test_a_side_count_is_for_the_bet_only():
    plain = Player(count=ALL_SYSTEMS["hi-opt-2"])
    without, with_aces = rate(RULES, plain), rate(RULES, replace(plain, side_count=(-2,) + (0,) * 12))
    together = np.corrcoef([-2, *plain.system.weights[1:]], [*REMOVAL, *REMOVAL[-1:] * 3])[0, 1]
    assert with_aces.betting == pytest.approx(together, abs=0.005)
    assert (with_aces.playing, with_aces.insurance) == (without.playing, without.insurance)


def test_equal_weights_follow_nothing():
    rating = rate(RULES, CountSystem("Flat", (1,) * 13))
    assert (rating.betting, rating.insurance, rating.playing) == (0, 0, 0)


@pytest.mark.parametrize(("tens", "level"), [(4, 1), (4, 2), (3, 2)])
def test_no_balanced_weights_beat_the_designed_ones(tens, level):
    rules = changed(RULES, without_tens=tens == 3)
    *effects, ten = removal_effects(rules).values()
    halves = [np.array(list(product(range(-level, level + 1), repeat=ranks)), np.int8) for ranks in (4, 5)]
    low, high = np.nonzero(np.add.outer(*(each.sum(axis=1, dtype=np.int8) for each in halves)) % tens == 0)
    others = np.hstack([halves[0][low], halves[1][high]])
    every = np.hstack([others, np.tile(-others.sum(axis=1, keepdims=True) // tens, tens)])
    every = every[(np.abs(every).max(axis=1) <= level) & every.any(axis=1)]
    every = every - every.mean(axis=1, keepdims=True)
    effects = np.array([*effects, *[ten] * tens])
    best = (every @ effects / every.std(axis=1)).max() / effects.std() / len(effects)

    system = design(rules, level)
    assert sum(map(system.weight, rules.shoe.deck)) == 0
    assert max(map(abs, system.weights)) <= level
    assert rate(rules, system).betting == pytest.approx(best, abs=1e-9)


@pytest.mark.parametrize("shoe", [{"decks": None}, {"continuous": True}])
def test_a_shoe_without_a_count_is_refused(shoe):
    with pytest.raises(InputError, match="has no count"):
        rate(changed(RULES, **shoe), ALL_SYSTEMS["zen"])


def test_the_work_can_be_cancelled():
    with pytest.raises(Cancelled):
        design(RULES, 1, Progress(cancelled=True))
