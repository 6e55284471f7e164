"""The simulator's results against exact values and published ones, and its errors against its scatter."""

import random
from dataclasses import replace
from fractions import Fraction
from math import hypot
from statistics import stdev

import numpy as np
import pytest

from tests.analysis.games import changed
from tests.analysis.simulation.games import COUNTER, FLAT, HERE, SIX_DECKS, needs_compiler, random_chart
from tests.random_rules import random_rules
from winjack.analysis.simulation.blocks import BlockPlayer
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.figures import Figures, differences, figures
from winjack.analysis.simulation.luck import luck_tables
from winjack.analysis.simulation.run import simulate
from winjack.analysis.simulation.sums import Sums, sums_of_shoes
from winjack.analysis.simulation.tables import player_tables, shoe_shape
from winjack.analysis.solver.edge import edge
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.player import Player

pytestmark = needs_compiler


def infinite(rules):
    # The solver insures where that gains, and these players never do.
    return changed(rules, insurance_pays=Fraction(2), decks=None)


@pytest.fixture(scope="module")
def reference_run():
    return simulate(SIX_DECKS, [FLAT, COUNTER], 10_000_000, seed=1)


# From a separate simulator, over two and three billion rounds. For flat bets hhoppe/blackjack publishes
# -0.00427, and the Wizard of Odds -0.00426.
@pytest.mark.parametrize(
    ("player", "ev", "stderr", "sd", "average_bet"),
    [(0, -0.00428, 3e-5, 1.154, 1), (1, 0.00701, 5e-5, 2.457, 1.503)],
)
def test_the_reference_figures(reference_run, player, ev, stderr, sd, average_bet):
    ours = reference_run.players[player]
    assert abs(ours.ev - ev) < 4 * hypot(ours.stderr, stderr)
    assert ours.curve[-1].stderr == pytest.approx(sd / 10e6**0.5, rel=0.05)
    assert ours.stderr < ours.curve[-1].stderr / 7
    assert ours.sd == pytest.approx(sd, rel=0.005)
    assert ours.average_bet == pytest.approx(average_bet, rel=0.005)


def test_the_reference_back_counter():
    """From the same simulator, over 600 million rounds."""
    (ours,) = simulate(
        SIX_DECKS, [load_player(HERE / "back-counter.yaml")], 5_000_000, seed=1, others=3
    ).players
    assert abs(ours.ev - 0.0125) < 4 * hypot(ours.stderr, 1e-4)
    assert (ours.sd, ours.average_bet, ours.played) == pytest.approx((2.279, 0.982, 0.262), rel=0.006)


def test_the_rows_by_count_hold_the_variance_of_the_whole(reference_run):
    counter = reference_run.players[1]
    squares = sum(r.share * COUNTER.bet(r.count) ** 2 * (r.sd**2 + r.edge**2) for r in counter.by_count)
    assert squares - counter.ev**2 == pytest.approx(counter.sd**2, rel=1e-4)


def test_the_table_by_count_adds_up_to_the_whole(reference_run):
    flat, counter = reference_run.players
    assert sum(row.share for row in flat.by_count) == pytest.approx(1)
    assert sum(row.share * row.edge for row in flat.by_count) == pytest.approx(flat.ev)
    weighted = [(row.share * COUNTER.bet(row.count), row.edge) for row in counter.by_count]
    assert sum(bets for bets, _ in weighted) == pytest.approx(counter.average_bet)
    assert sum(bets * gain for bets, gain in weighted) == pytest.approx(counter.ev)
    assert flat.by_count[0].label.endswith("or less")
    assert flat.by_count[-1].label.endswith("or more")


def test_a_true_count_is_worth_about_half_a_percent(reference_run):
    edges = {row.count: row.edge for row in reference_run.players[0].by_count}
    assert (edges[3] - edges[-3]) / 6 == pytest.approx(0.005, abs=0.001)


@pytest.mark.parametrize("profile", ["classic", "double-exposure-ii", "european"])
def test_flat_bettors_on_the_infinite_shoe_get_the_exact_value(profile):
    rules = infinite(load_profile(profile).rules)
    players = [load_player(name) for name in ("basic", "mimic-dealer", "never-bust")]
    for player, ours in zip(players, simulate(rules, players, 200_000, seed=2).players, strict=True):
        assert abs(ours.ev - edge(rules, chart=player.chart)) < 4 * ours.stderr
        assert ours.by_count == ()


@pytest.mark.parametrize("seed", range(8))
def test_any_chart_under_any_rules_gets_the_exact_value(seed):
    rng = random.Random(seed)
    # Without its points, which the solver fills in.
    rules, chart = infinite(random_rules(rng)), random_chart(rng).with_points({})
    (ours,) = simulate(rules, [Player(chart=chart)], 200_000, seed=seed).players
    assert abs(ours.ev - ours.average_bet * edge(rules, chart=chart)) < 4 * ours.stderr


def many_runs(rules, players, runs, rounds, raw=False, count_luck=False):
    """Give each run's figures and differences. A player may be given as its tables."""
    seats = [player_tables(rules, each, each.chart) if isinstance(each, Player) else each for each in players]
    shape = shoe_shape(rules, max(seat.most_seats for seat in seats))
    luck = [luck_tables(seat, shape) for seat in seats if not raw]
    for seed in range(runs):
        dealer = BlockPlayer(compiled_kernel(), shape, seats, seed, luck)
        sums = (dealer.with_count_luck() if count_luck else dealer).play(0, rounds)
        each = [figures(sums, at, "", "count", ()) for at in range(len(players))]
        yield (*each, *differences(sums, each))


@pytest.mark.parametrize("raw", [False, True])
def test_two_errors_hold_the_true_value_95_times_in_100(raw):
    rules = infinite(SIX_DECKS)
    timid = Player(chart=FLAT.chart.replace("hard 16", "7", "S").replace("hard 11", "6", "H"))
    truths = [edge(rules, chart=player.chart) for player in (FLAT, timid)]
    truths.append(truths[1] - truths[0])
    for truth, results in zip(
        truths, zip(*many_runs(rules, [FLAT, timid], 600, 10_000, raw), strict=True), strict=True
    ):
        held = sum(abs(each.ev - truth) < 2 * each.stderr for each in results)
        assert 0.925 < held / 600 < 0.98


@pytest.mark.parametrize("raw", [False, True])
def test_the_errors_of_a_counter_match_the_scatter_between_seeds(raw):
    flat, counter, gap = zip(*many_runs(SIX_DECKS, [FLAT, COUNTER], 600, 10_000, raw), strict=True)
    for results, truth in ((flat, -0.00428), (counter, 0.00701), (gap, 0.01129)):
        stated = sum(each.stderr for each in results) / 600
        assert stated == pytest.approx(stdev(each.ev for each in results), rel=0.1)
        assert 0.925 < sum(abs(each.ev - truth) < 2 * each.stderr for each in results) / 600 < 0.98
    assert gap[0].stderr < 0.85 * hypot(flat[0].stderr, counter[0].stderr)


@pytest.mark.parametrize(("decks", "rounds"), [(6, 45), (6, 700), (1, 100)])
def test_the_errors_of_a_few_shoes_match_the_scatter_between_seeds(decks, rounds):
    runs = list(many_runs(changed(SIX_DECKS, decks=decks), [FLAT, COUNTER], 300, rounds))
    for results in zip(*runs, strict=True):
        stated = sum(each.stderr for each in results) / len(results)
        assert stated == pytest.approx(stdev(each.ev for each in results), rel=0.2)
    for count in (-3, 0, 2):
        rows = [row for flat, *_ in runs for row in flat.by_count if row.count == count]
        edge = np.average([row.edge for row in rows], weights=[row.share for row in rows])
        assert stdev((row.edge - edge) / row.stderr for row in rows) == pytest.approx(1, rel=0.25)


@pytest.mark.parametrize("raw", [False, True])
@pytest.mark.parametrize("rounds", [1, 3, 30])
def test_a_few_rounds_that_end_alike_are_not_taken_as_exact(rounds, raw):
    results = [each for (each,) in many_runs(SIX_DECKS, [FLAT], 200, rounds, raw)]
    assert sum(abs(each.ev + 0.00428) < 2 * each.stderr for each in results) / 200 > 0.9
    rows = [row for each in results for row in each.by_count]
    # Each count is worth about half a percent.
    assert sum(abs(row.edge - 0.005 * (row.count - 1)) < 2 * row.stderr for row in rows) / len(rows) > 0.9


def test_rounds_from_one_shoe_are_not_taken_as_independent():
    # 100 shoes of 25 rounds, each all won or all lost, are 100 coin tosses and not 2,500.
    shoes = np.array([[25.0, 25], [-25.0, 25]] * 50)
    each, no_counts = np.full(2, 2500.0), np.zeros(0)
    by_shoe = sums_of_shoes([shoes.T, (shoes * [-1, 1]).T])
    sums = Sums(2500, *by_shoe, each, each, each, no_counts, no_counts)
    one, other = (figures(sums, at, "", None, ()) for at in range(2))
    assert one.sd == pytest.approx(1, rel=1e-3)
    assert one.stderr == pytest.approx(stdev([1, -1] * 50) / 10)
    assert differences(sums, [one, other])[0].stderr == pytest.approx(2 * one.stderr)


def test_the_risk_of_ruin_and_the_rounds_for_an_edge_to_show():
    winner = Figures("", 10**6, 0.01, 0.002, 2.0, 1.0, "", (), ())
    assert winner.risk_of_ruin(200) == pytest.approx(0.36788, abs=1e-5)  # one Kelly bankroll is twice this
    assert winner.risk_of_ruin(400) == pytest.approx(0.13534, abs=1e-5)
    assert winner.rounds_to_show == pytest.approx(160_000)
    assert replace(winner, ev=-0.01).risk_of_ruin(10**9) == 1
    assert replace(winner, ev=0.0).rounds_to_show == float("inf")
