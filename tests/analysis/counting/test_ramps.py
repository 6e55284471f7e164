"""The fit is tried on a made-up game, whose true edges are known."""

from itertools import combinations_with_replacement
from math import exp

import numpy as np
import pytest

from winjack.analysis.counting.ramps import fit_ramp
from winjack.analysis.counting.survey import AtCount, Survey, take_survey
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.storage.profiles import load_profile
from winjack.strategy.player import Player

RULES = load_profile("vegas-strip").rules
COUNTS = np.arange(-8, 9)
SHARES = np.exp(-abs(COUNTS) / 1.8) / np.exp(-abs(COUNTS) / 1.8).sum()
EDGES = 0.005 * COUNTS - 0.002
SQUARE = 1.3


def surveyed(rounds=10**8, seed=1, edges=EDGES):
    chance, each = np.random.default_rng(seed), SHARES * rounds / 2
    halves = [chance.normal(each * edges, np.sqrt(each * SQUARE)) for _ in range(2)]
    rows = (
        zip(COUNTS.tolist(), *np.array([each, gains, each * SQUARE]).tolist(), strict=True)
        for gains in halves
    )
    return Survey(tuple(tuple(AtCount(*row) for row in half) for half in rows), seed)


def true_score(bets, edges=EDGES):
    ev = bets @ (SHARES * edges)
    return 1e6 * ev * abs(ev) / np.maximum(bets**2 @ SHARES * SQUARE - ev**2, 1e-9)


def bets_of(ramp):
    return np.array([Player(bets=ramp.bets).bet(count) for count in COUNTS.tolist()])


@pytest.mark.parametrize(("spread", "watch"), [(4, False), (8, False), (1, True), (6, True)])
def test_no_ramp_is_3_percent_better(spread, watch):
    lowest = int(not watch)
    rising = np.array(list(combinations_with_replacement(range(lowest, spread + 1), 8)))
    best = true_score(np.hstack([np.full((len(rising), 9), lowest), rising])).max()
    for seed in range(5):
        bets = bets_of(fit_ramp(surveyed(seed=seed), RULES, spread, watch=watch))
        assert bets.min() == lowest and bets.max() <= spread
        assert true_score(bets) >= 0.97 * best


def test_a_count_that_is_upside_down_gets_falling_bets():
    bets = bets_of(fit_ramp(surveyed(edges=EDGES[::-1]), RULES, 8))
    assert (bets[0], bets[-1]) == (8, 1)


def test_the_gain_is_not_flattered_and_its_error_is_true():
    ramps = [fit_ramp(surveyed(2 * 10**6, seed), RULES, 8, watch=True) for seed in range(300)]
    misses = np.array([(ramp.ev - bets_of(ramp) @ (SHARES * EDGES)) / ramp.stderr for ramp in ramps])
    assert abs(misses.mean()) < 0.15
    assert misses.std() == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(("risk", "ruin"), [({}, exp(-2)), ({"kelly": 0.5}, exp(-4)), ({"ruin": 0.05}, 0.05)])
def test_a_bankroll_scales_the_bets_to_the_wanted_risk(risk, ruin):
    plain, ramp = (fit_ramp(surveyed(), RULES, 8, **more) for more in ({}, {"bankroll": 6000, **risk}))
    bets = bets_of(ramp)
    assert bets.min() > 1 and bets.max() <= 8 * bets.min()
    assert 0.7 * ruin < ramp.risk_of_ruin <= ruin
    assert true_score(bets) >= 0.98 * true_score(bets_of(plain))
    assert not (ramp.too_risky or ramp.at_table_limit)


def test_the_tables_limits_hold_whatever_the_bankroll():
    poor, rich = (fit_ramp(surveyed(), RULES, 10, bankroll=bankroll) for bankroll in (50, 10**7))
    assert poor.too_risky and bets_of(poor).min() == 1
    assert (
        rich.at_table_limit and bets_of(rich).max() == RULES.house.max_bet_units / RULES.house.min_bet_units
    )


@pytest.mark.parametrize(
    ("survey", "options", "words"),
    [
        (surveyed(edges=EDGES - 0.015), {}, "no bets of 1 to 8 beat this game"),
        (surveyed(edges=EDGES - 0.1), {"watch": True}, "no bets of 1 to 8 beat this game"),
        (surveyed(2000, 3), {}, "can be shown to beat this game in 2,000 rounds"),
        (surveyed(), {"ruin": 5}, "ruin cannot be 5"),
        (surveyed(), {"kelly": 0}, "kelly cannot be 0"),
        (surveyed(), {"kelly": 1, "ruin": 0.1}, "give one of them"),
    ],
)
def test_there_is_no_made_up_answer(survey, options, words):
    with pytest.raises(InputError, match=words):
        fit_ramp(survey, RULES, 8, **options)


def test_a_survey_can_be_cancelled():
    with pytest.raises(InputError, match="stopped"):
        take_survey(RULES, Player(), rounds=10**12, progress=Progress(cancelled=True))
