"""The casino's games and side bets, simulated, against a separate solver's values."""

import random
from dataclasses import replace
from statistics import stdev

import pytest

from tests.analysis.games import changed
from tests.analysis.simulation.games import FLAT, SIX_DECKS, needs_compiler, random_chart, random_player
from tests.analysis.simulation.test_figures import many_runs
from tests.analysis.simulation.test_run import results
from tests.analysis.solver.test_casino import FIGURES
from winjack.analysis.simulation.run import Run, simulate
from winjack.analysis.solver.edge import edge
from winjack.errors import InputError
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.player import Player, SideBet

pytestmark = needs_compiler
GAMES = sorted({row["profile"] for row in FIGURES})


@pytest.mark.parametrize("name", GAMES)
def test_each_game_on_the_infinite_shoe(name):
    rules = changed(load_profile(name).rules, decks=None)
    (ours,) = simulate(rules, [Player()], 300_000, seed=1).players
    assert ours.average_bet == (2 if name == "switch" else 1)
    assert abs(ours.ev - ours.average_bet * edge(rules, chart=Player().chart)) < 3.5 * ours.stderr
    (best,) = (
        float(row["on_infinite_shoe"]) for row in FIGURES if (row["profile"], row["bet"]) == (name, "main")
    )
    assert abs(ours.edge - best) < 3e-4 + 3.5 * ours.stderr


@pytest.mark.parametrize("name", sorted({row["profile"] for row in FIGURES if row["bet"] != "main"}))
def test_each_side_bet_from_a_full_shoe(name):
    rules = changed(load_profile(name).rules, continuous=True)
    values = {row["bet"]: float(row["value"]) for row in FIGURES if row["profile"] == name}
    del values["main"]
    plain = Player(chart=random_chart(random.Random(1)))
    players = [plain, *(replace(plain, side_bets=(SideBet(bet),)) for bet in values)]
    gaps = simulate(rules, players, 200_000, seed=1).differences
    for gap, value in zip(gaps, values.values(), strict=False):
        assert abs(gap.ev - value) < 3.5 * gap.stderr < abs(value) / 4


def test_a_machines_errors_hold_the_full_shoes_value_95_times_in_100():
    rules = changed(SIX_DECKS, decks=1, continuous=True)
    truth, runs = edge(rules, chart=FLAT.chart), [run[0] for run in many_runs(rules, [FLAT], 600, 10_000)]
    stated = sum(each.stderr for each in runs) / 600
    assert stated == pytest.approx(stdev(each.ev for each in runs), rel=0.1)
    assert 0.925 < sum(abs(each.ev - truth) < 2 * each.stderr for each in runs) / 600 < 0.98
    assert abs(sum(each.ev for each in runs) / 600 - truth) < 3.5 * stated / 600**0.5


@pytest.mark.parametrize("shoe", [{"decks": 1}, {"decks": None}, {"decks": 2, "continuous": True}])
def test_everything_at_once_gives_the_same_bits_on_any_threads_compiled_or_not(shoe):
    keys = {"switch": True, "free_bets": True, "early_surrender": "ten", "blackjack_takes": "original"}
    rules = changed(load_profile("spanish").rules, **keys, **shoe)
    rules = replace(rules, side_bets=load_profile("charlie").rules.side_bets)
    side_bets = tuple(map(SideBet, rules.side_bets.offered))
    players = [replace(random_player(random.Random(1), rules), side_bets=side_bets)]
    one, three, plain = (
        simulate(rules, players, 4001, seed=5, **how)
        for how in ({"threads": 1}, {"threads": 3}, {"fast": False})
    )
    assert (one.compiled, plain.compiled) == (True, False)
    assert results(one) == results(three) == results(plain)
    assert bool(one.players[0].by_count) == (shoe == {"decks": 1})


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (load_player("hi-lo"), "a shuffling machine has no count: leave out count"),
        (Player(side_bets=(SideBet("over_13", 5),)), "no count: leave out the counts of side_bets"),
        (Player(side_bets=(SideBet("bust"),)), "bust is not on offer: use pairs, over_13 or under_13"),
    ],
)
def test_a_player_that_the_game_has_no_place_for(player, words):
    with pytest.raises(InputError, match=words):
        Run(load_profile("macau").rules, [player], 100)
