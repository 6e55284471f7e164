import numpy as np
import pytest

from winjack.analysis.counting.risk import Outlook, kelly_for

GAME, BANKROLL = Outlook(ev=0.02, sd=1), 30


@pytest.fixture(scope="module")
def walks():
    """Even-money bets that win 51 times in 100."""
    steps = np.random.default_rng(1).random((4000, 4000), np.float32) < 0.51
    return np.cumsum(2 * steps.astype(np.int16) - 1, axis=1, dtype=np.int16)


@pytest.mark.parametrize("rounds", [300, 1000, 4000])
def test_the_risk_of_a_trip_is_that_of_a_random_walk(walks, rounds):
    ruined = (walks[:, :rounds].min(axis=1) <= -BANKROLL).mean()
    assert GAME.ruin(BANKROLL, rounds) == pytest.approx(ruined, abs=3 * (ruined / len(walks)) ** 0.5)


def test_the_goal_and_endless_play_follow_the_gamblers_ruin():
    odds = 49 / 51
    assert GAME.ruin(BANKROLL) == pytest.approx(odds**30, abs=1e-3)
    assert GAME.goal_chance(20, BANKROLL) == pytest.approx((1 - odds**30) / (1 - odds**50), abs=1e-3)
    assert GAME.bankroll_for(odds**30) == pytest.approx(30, abs=0.05)


def test_kellys_bets_have_their_well_known_risks():
    assert (kelly_for(0.1353), kelly_for(0.0183)) == pytest.approx((1, 0.5), abs=1e-3)


def test_an_hour_scatters_as_the_walks_do(walks):
    assert GAME.gain_over(100) == pytest.approx((walks[:, 99].mean(), walks[:, 99].std()), abs=0.4)
