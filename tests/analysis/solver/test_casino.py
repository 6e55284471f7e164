"""The casino's games against `reference/casino.csv`, and the solver's parts against each other."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from tests.analysis.games import changed
from tests.analysis.solver.test_reference import rows
from tests.random_rules import any_bets, random_rules
from winjack import Card, Chart, Phase, Play, Table, advise, basic_strategy, edge, load_profile, situation_of
from winjack.analysis.solver import whole_round
from winjack.analysis.solver.chart_values import chart_values
from winjack.analysis.solver.edge import _by_face_up, cell_costs
from winjack.analysis.solver.questions import early_values, switch_values
from winjack.analysis.solver.side_bets import side_bet_values
from winjack.engine import RANKS, Hand
from winjack.engine.situation import EARLY_ANSWERS, SWITCH_ANSWERS
from winjack.storage.profiles import BUILT_IN

FIGURES = rows("casino.csv")


def rules_of(name, **keys):
    return changed(load_profile(name).rules, **keys)


@pytest.mark.parametrize("row", FIGURES, ids=lambda row: f"{row['profile']} {row['bet']}")
def test_each_value_is_the_references(row):
    rules, value = rules_of(row["profile"]), float(row["value"])
    if row["bet"] != "main":
        assert side_bet_values(rules)[row["bet"]] == pytest.approx(value, abs=1e-7)
        return
    assert edge(rules) == pytest.approx(value, abs=3e-5)
    assert edge(changed(rules, decks=None)) == pytest.approx(float(row["on_infinite_shoe"]), abs=1e-8)


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_games_chart_is_close_to_best_play(name):
    rules = rules_of(name, decks=None)
    assert basic_strategy(rules).covers(rules)
    assert -1e-12 < edge(rules) - edge(rules, chart=Chart()) < 3e-4


@pytest.mark.parametrize(
    ("name", "row", "column", "cell"),
    [
        ("atlantic-city-1979", "hard 5", "A", "R"),
        ("atlantic-city-1979", "hard 14", "T", "R"),
        ("spanish", "doubled 16", "8", "R"),
        ("spanish", "doubled 17", "T", "S"),
        ("spanish", "hard 17 with 6 cards", "9", "H"),
        ("free-bets", "pair 8", "T", "P"),
        ("free-bets", "free hard 17", "9", "H"),
    ],
)
def test_well_known_cells(name, row, column, cell):
    chart = basic_strategy(rules_of(name))
    assert chart[chart.row_for(row, column), column].startswith(cell)


def test_an_old_chart_speaks_for_hands_of_any_length_and_pays_for_it():
    rules = rules_of("charlie", decks=None)
    plain = Chart.of({("hard 16", "2"): "S"})
    assert basic_strategy(rules)["hard 16", "2"] == "S"
    lost = edge(rules, chart=Chart()) - edge(rules, chart=plain)
    assert cell_costs(rules, plain) == {("hard 16", "2"): pytest.approx(lost)}
    assert lost > 1e-5


@pytest.mark.parametrize("keys", [{}, {"surrender": True, "early_surrender": "ten", "insurance_pays": 3}])
def test_a_round_of_switch_is_the_mean_of_its_deals(keys):
    rules, up = rules_of("switch", decks=None, **keys), Card("T")
    cards = [Card(rank) for rank in RANKS[:10]]

    @cache
    def worth(at):
        if at.switching:
            return max(switch_values(rules, at, worth).values())
        return max(advise(rules, at).ev.values())

    total, start = 0.0, situation_of(rules, "2 2", up)
    for dealt in product(cards, repeat=4):
        hands = sorted((dealt[:2], dealt[2:]), key=lambda hand: Hand.of(hand).blackjack)
        at = replace(start, cards=hands[0], other=hands[1], plays=SWITCH_ANSWERS)
        if keys and not at.hand.blackjack:
            value = max(early_values(rules, replace(at, plays=EARLY_ANSWERS), worth, 1 / 13, None).values())
        else:
            value = 12 / 13 * worth(at) - sum(not Hand.of(hand).blackjack for hand in hands) / 2 / 13
        total += value * 4 ** sum(card == up for card in dealt) / 13**4
    solved = _by_face_up(rules, None, None, None)[whole_round.face_ups_under(rules).index((10,))]
    assert solved == pytest.approx(total * 4 / 13, abs=1e-12)


@pytest.mark.parametrize("seed", range(12))
def test_every_decision_at_the_table_has_a_value_for_each_play(seed):
    """And no play is worth more to one who follows the chart afterwards than to one who plays best."""
    rng = random.Random(seed)
    rules = changed(random_rules(rng), decks=None)
    table = Table(rules, seed=seed)
    for _ in range(15):
        table.bet(*any_bets(rng, rules, 1)[0])
        while table.phase is not Phase.SETTLE:
            at = table.situation()
            best, by_chart = advise(rules, at, rounded=True).ev, chart_values(rules, at, rounded=True)
            assert tuple(best) == tuple(by_chart) == at.plays
            assert all(by_chart[play] <= best[play] + 1e-9 for play in at.plays), at
            assert by_chart.get(Play.STAND) == pytest.approx(best.get(Play.STAND))
            table.play(Play.SPLIT if Play.SPLIT in at.plays else rng.choice(at.plays))
        table.next_round()
