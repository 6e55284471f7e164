"""The shoes that are solved together, against each one solved by itself."""

import random
from fractions import Fraction

import pytest

from tests.analysis.games import SIX_DECKS, changed
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.removals import edges_after_removals
from winjack.engine import Bonus
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart

SUITED_SEVENS = Bonus(ranks="7 7 7", suits="same", pays=Fraction(20))
GAMES = {
    "classic": load_profile("classic").rules,
    "free bets": load_profile("free-bets").rules,
    "switch by rank": changed(load_profile("switch").rules, split_on="rank"),
    "one deck that runs out of a value": changed(SIX_DECKS, decks=1, early_surrender="ten", surrender=True),
    "late doubles and a bonus for suits": changed(
        SIX_DECKS, decks=2, double_any_cards=True, double_rescue=True, bonuses=(SUITED_SEVENS,)
    ),
    "a hole card that shows beside a king": changed(SIX_DECKS, hole_card_exceptions=("K",), split=False),
}


@pytest.mark.parametrize("name", GAMES)
def test_each_shoe_has_the_edge_that_it_has_by_itself(name):
    rules = GAMES[name]
    edges = edges_after_removals(rules, basic_strategy(rules))
    assert len(edges) == 1 + 10 + 55
    for removal in [(), (7,), (1, 1), (7, 7), (5, 10), *random.Random(name).sample(sorted(edges), 2)]:
        seen = " ".join("A23456789K"[value - 1] for value in removal)
        assert edges[removal] == pytest.approx(edge(rules, seen=seen, chart=Chart()), abs=1e-13, rel=0)
