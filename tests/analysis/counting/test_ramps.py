"""The fit is tried on a made-up game, whose true edges are known."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from math import exp, log

import numpy as np
import pytest

from tests.analysis.games import changed
from tests.analysis.simulation.games import needs_compiler
from winjack.analysis.counting.count_table import tabulate
from winjack.analysis.counting.ramp_search import BetLimits
from winjack.analysis.counting.ramps import fit_ramp
from winjack.analysis.counting.several_hands import choose_hands
from winjack.analysis.counting.survey import AtCount, Survey, take_survey
from winjack.analysis.simulation.run import simulate
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.storage.profiles import load_profile
from winjack.strategy.player import Player, SideBet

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


def fit(survey, spread, **limits):
    return fit_ramp(survey, RULES, BetLimits(spread, **limits))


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
        bets = bets_of(fit(surveyed(seed=seed), spread, watch=watch))
        assert bets.min() == lowest and bets.max() <= spread
        assert true_score(bets) >= 0.97 * best


def test_a_count_that_is_upside_down_gets_falling_bets():
    bets = bets_of(fit(surveyed(edges=EDGES[::-1]), 8))
    assert (bets[0], bets[-1]) == (8, 1)


def test_the_gain_is_not_flattered_and_its_error_is_true():
    ramps = [fit(surveyed(2 * 10**6, seed), 8, watch=True) for seed in range(300)]
    misses = np.array([(ramp.ev - bets_of(ramp) @ (SHARES * EDGES)) / ramp.stderr for ramp in ramps])
    assert abs(misses.mean()) < 0.15
    assert misses.std() == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(("risk", "ruin"), [({}, exp(-2)), ({"kelly": 0.5}, exp(-4)), ({"ruin": 0.05}, 0.05)])
def test_a_bankroll_scales_the_bets_to_the_wanted_risk(risk, ruin):
    plain, ramp = (fit(surveyed(), 8, **more) for more in ({}, {"bankroll": 6000, **risk}))
    bets = bets_of(ramp)
    assert bets.min() > 1 and bets.max() <= 8 * bets.min()
    assert 0.7 * ruin < ramp.risk_of_ruin <= ruin
    # At a risk R, a bankroll B gains -2 B / ln R times (ev/sd)², so the best SCORE sets the most that it can.
    assert bets @ (SHARES * EDGES) >= 0.95 * -2 * 6000 / log(ruin) * true_score(bets_of(plain)) / 1e6
    assert not (ramp.too_risky or ramp.at_table_limit)


def every_rising_ramp(lowest, spread):
    """The counts up to 0 lose, and the rare ones from +6 up share a bet."""
    rising = np.array(list(combinations_with_replacement(range(lowest, lowest * spread + 1), 6)))
    return np.hstack([np.full((len(rising), 9), lowest), rising, rising[:, -1:], rising[:, -1:]])


@pytest.mark.parametrize("bankroll", [1000, 1100, 1400, 1800, 2500])
def test_with_a_bankroll_no_ramp_within_the_risk_gains_2_percent_more(bankroll):
    ramps = np.vstack([every_rising_ramp(lowest, 8) for lowest in (1, 2, 3)])
    ev = ramps @ (SHARES * EDGES)
    risk = np.exp(-2 * ev * bankroll / (ramps**2 @ SHARES * SQUARE - ev**2))
    ramp = fit(surveyed(10**11), 8, bankroll=bankroll, ruin=0.05)
    assert ramp.risk_of_ruin <= 0.05 and not ramp.too_risky
    assert bets_of(ramp) @ (SHARES * EDGES) >= 0.98 * ev[risk <= 0.05].max()


def test_a_risk_that_cannot_be_met_gets_the_safest_bets():
    ramps = every_rising_ramp(1, 8)
    ev = ramps @ (SHARES * EDGES)
    least = np.exp(-2 * ev * 300 / (ramps**2 @ SHARES * SQUARE - ev**2)).min()
    ramp = fit(surveyed(10**11), 8, bankroll=300, ruin=0.05)
    assert ramp.too_risky and ramp.risk_of_ruin == pytest.approx(least, rel=0.01)


@pytest.mark.parametrize(
    ("name", "bets", "renamed"),
    [
        ("Hi-Lo 1-8, Illustrious 18", ((1, 1), (4, 8)), "Hi-Lo 1-6, Illustrious 18"),
        ("Plan 2026-2027", ((1, 1), (4, 8)), "Plan 2026-2027"),
        ("Weeks 1-4 at 2-10", ((0, 0), (1, 2), (4, (10, 10))), "Weeks 1-4 at 1-6"),
        ("Weeks 1-4", (), "Weeks 1-4"),
    ],
)
def test_only_a_players_old_bets_are_changed_in_its_name(name, bets, renamed):
    assert fit(surveyed(), 6).given_to(Player(name, bets=bets)).name == renamed


@pytest.mark.parametrize(("correlation", "hands"), [(0, 2), (1, 1)])
def test_a_second_hand_is_played_only_if_it_lessens_the_swings(correlation, hands):
    """Two hands that always end alike are one bet of twice the size, which only uses up more cards."""
    one = surveyed(edges=EDGES + 0.02)
    doubled = [
        [row._replace(squares=2 * (1 + correlation) * row.squares) for row in half] for half in one.halves
    ]
    two = Survey(doubled, 1, ((0, 2),))
    chosen = choose_hands(RULES, BetLimits(20, watch=True, bankroll=200), 2, 0, one, two)
    assert (chosen[0][1], chosen[-1][1]) == (1, hands)


@needs_compiler
@pytest.mark.parametrize("rising", [False, True])
def test_a_survey_tells_exactly_what_any_bets_gain_on_its_cards(monkeypatch, rising):
    """The side bet stays at one minimum bet, and the hands change with the count."""
    if rising:  # The luck of the count is fitted to the bets, so it is the same only for flat ones.
        monkeypatch.setattr("winjack.analysis.simulation.run._EARLY_BLOCKS", None)
    rules = changed(RULES, max_bet_units=2 * RULES.house.min_bet_units)
    rules = replace(rules, side_bets=replace(rules.side_bets, pairs={"any": Fraction(11)}))
    player = Player(side_bets=(SideBet("pairs", at_or_above=1),), insure_at=3)
    survey = take_survey(rules, player, hands=((0, 1), (2, 2)), rounds=200_000, seed=5)
    table = tabulate(survey)[1]
    bettor = replace(player, bets=((0, 1), (1, 5), (2, (7, 7))) if rising else ((0, 1), (2, (1, 1))))
    bets = np.array([bettor.hands(table.lowest_count + place)[0] for place in range(len(table.rounds))])
    (played,) = simulate(changed(rules, max_bet_units=1000), [bettor], 100_000, seed=5).players
    assert (table.ev(bets), table.sd(bets)) == pytest.approx((played.ev, played.sd), rel=1e-4)
    # The survey has this from 32 groups of shoes, which fix it within about 13%.
    assert table.ratio_error(bets) * table.sd(bets) == pytest.approx(played.stderr, rel=0.35)


def test_the_tables_limits_hold_whatever_the_bankroll():
    poor, rich = (fit(surveyed(), 10, bankroll=bankroll) for bankroll in (50, 10**7))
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
        fit(survey, 8, **options)


def test_a_survey_can_be_cancelled():
    with pytest.raises(InputError, match="stopped"):
        take_survey(RULES, Player(), rounds=10**12, progress=Progress(cancelled=True))
