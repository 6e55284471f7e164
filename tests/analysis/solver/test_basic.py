"""Basic strategy, and what it costs to stray from it."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from tests.analysis.games import SIX_DECKS, changed
from tests.random_rules import random_rules
from winjack.analysis.solver.advice import advise
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.chart_values import chart_values
from winjack.analysis.solver.edge import cell_costs, edge
from winjack.analysis.solver.unseen import situation_of
from winjack.engine.cards import RANKS, Card, total
from winjack.engine.hand import Hand
from winjack.engine.rules import Payoffs, Play, Rules
from winjack.strategy.chart import Chart, cells_for
from winjack.strategy.rows import COLUMNS, PAIR_ROWS, ROWS, UP_COLUMNS

STRAYS_AGAINST = "TA"
MIMIC = Chart.of(
    {
        (row, column): "-" if row in PAIR_ROWS else "H" if int(row[5:]) < 17 else "S"
        for row, column in product(ROWS, STRAYS_AGAINST)
    }
)


@pytest.mark.parametrize(
    ("keys", "cells"),
    [
        ({"soft_stand": 18}, {("hard 11", "A"): "D", ("soft 18", "2"): "Ds", ("soft 19", "6"): "Ds"}),
        ({"soft_stand": 18, "surrender": True, "surrender_after_split": False}, {("pair 8", "A"): "Rp"}),
        ({"surrender": True}, {("hard 15", "T"): "R", ("hard 16", "9"): "R", ("hard 15", "A"): "H"}),
        ({"peek": "none"}, {("hard 11", "T"): "H", ("pair 8", "T"): "-", ("pair A", "A"): "-"}),
        ({"decks": 1}, {("hard 8", "6"): "D", ("pair 7", "T"): "S", ("soft 18", "A"): "S"}),
        ({"double_after_split": False}, {("pair 4", "5"): "-", ("pair 2", "3"): "-", ("pair 6", "2"): "-"}),
    ],
)
def test_the_well_known_changes_to_the_chart(keys, cells):
    chart = basic_strategy(changed(SIX_DECKS, **keys))
    assert {place: chart[place] for place in cells} == cells


@pytest.mark.parametrize("seed", range(8))
def test_on_the_infinite_shoe_a_chart_is_as_good_as_best_play(seed):
    # A cell cannot tell apart the suits, or a hand that was split from one that was dealt.
    rules = random_rules(random.Random(seed), casino=False)
    rules = changed(rules, decks=None, surrender_after_split=False)
    assert basic_strategy(rules).covers(rules)
    assert edge(rules, chart=Chart()) == pytest.approx(edge(rules), abs=1e-9)


@pytest.mark.parametrize("rules", [Rules(), changed(SIX_DECKS, decks=1, soft_stand=18)])
def test_no_other_cell_gains(rules):
    rng = random.Random(1)
    rows = ["hard 12", "hard 16", "soft 18", *rng.sample(ROWS, 5)]
    for row in rows:
        for cell in cells_for(row):
            costs = cell_costs(rules, Chart.of({(row, column): cell for column in UP_COLUMNS}))
            assert min(costs.values(), default=0) > -1e-12, (row, cell)


def test_the_exposed_block_is_there_only_when_the_rules_can_expose():
    assert basic_strategy(Rules()).get("hard 19", "hard 20") is None
    exposed = basic_strategy(changed(Rules(), hole_card_exceptions=frozenset("K"), surrender=False))
    assert all(exposed.get(row, column) for row, column in product(ROWS, COLUMNS))
    assert (exposed["hard 19", "hard 20"], exposed["pair T", "hard 16"]) == ("H", "P")


def test_filling_keeps_the_cells_that_are_set():
    chart = fill(SIX_DECKS, Chart.of({("hard 16", "T"): "S"}))
    assert (chart["hard 16", "T"], chart["hard 16", "9"]) == ("S", "H")


def test_a_cell_costs_what_changing_it_alone_takes_from_the_edge():
    rules = changed(Rules(), hole_card_exceptions=frozenset("TJQK"))
    cells = {("hard 20", "6"): "H", ("pair 8", "hard 16"): "-", ("hard 5", "7"): "H"}
    costs = cell_costs(rules, Chart.of(cells))
    assert set(costs) == {("hard 20", "6"), ("pair 8", "hard 16")}
    for place, cost in costs.items():
        assert cost == pytest.approx(
            edge(rules, chart=Chart()) - edge(rules, chart=Chart.of({place: cells[place]}))
        )
        assert cost > 0


def charged(rules, chart, wager):
    """The mean sum over a round of what a chart's plays lose against basic strategy's. It never splits."""
    basic, lost = basic_strategy(rules), 0.0
    full = Counter(
        {Card(rank): 4 * rules.shoe.decks for rank in RANKS[:9]} | {Card("T"): 16 * rules.shoe.decks}
    )
    for up in map(Card, STRAYS_AGAINST):
        hands = {(): full[up] / full.total()}
        while hands:
            later = defaultdict(float)
            for cards, chance in hands.items():
                left = full - Counter((*cards, up))
                if len(cards) >= 2:
                    situation = replace(situation_of(rules, cards, up), wager=wager)
                    values, play = chart_values(rules, situation, rounded=True), chart.play(situation, rules)
                    ends = left[Card("T")] / left.total() * (up.rank == "A")
                    lost += chance * (1 - ends) * (values[basic.play(situation, rules)] - values[play])
                    if play is not Play.HIT:
                        continue
                for card, count in left.items():
                    if total((*cards, card)).points <= 21:
                        later[tuple(sorted((*cards, card)))] += chance * count / left.total()
            hands = later
    return lost


def test_a_mimic_of_the_dealer_is_charged_what_the_two_edges_differ_by():
    payoffs = Payoffs(win=Fraction(6, 5), dealer_blackjack=Fraction(-3, 2))
    rules = changed(Rules(), decks=1, split_on="value", payoffs=payoffs)
    expected = edge(rules, chart=Chart(), wager=7) - edge(rules, chart=MIMIC, wager=7)
    assert charged(rules, MIMIC, 7) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("seed", range(4))
def test_on_the_infinite_shoe_chart_values_are_the_best_values(seed):
    rng = random.Random(seed)
    # A chart that does not split aces does not resplit them either, although that can be best once they are.
    rules = changed(
        random_rules(rng, casino=False),
        decks=None,
        payoffs=Payoffs(),
        play_split_aces=False,
        resplit_aces=False,
    )
    for _ in range(30):
        up, hole, first, second = (Card(rng.choice(RANKS)) for _ in range(4))
        hole = hole if rules.dealer.exposes_hole(up) else None
        if hole and total((up, hole)).points == 21:
            continue
        hand = Hand.of([first, rng.choice((first, second))], from_split=rng.random() < 0.5)
        situation = situation_of(rules, hand.cards, up, hole=hole)
        situation = replace(situation, from_split=hand.from_split, plays=hand.plays(rules))
        assert chart_values(rules, situation) == pytest.approx(advise(rules, situation).ev, abs=1e-9)


def test_chart_values_ignore_the_cards_gone_but_for_the_other_half_of_a_split():
    rules = changed(Rules(), decks=1)
    fresh = situation_of(rules, "8 T", "6")
    assert chart_values(rules, situation_of(rules, "8 T", "6", seen="5 5 5")) == pytest.approx(
        advise(rules, fresh).ev
    )
    split = replace(situation_of(rules, "8 T", "6", seen="8"), from_split=True, hands=2)
    assert chart_values(rules, split) == pytest.approx(advise(rules, split).ev)


def test_chart_values_price_insurance_and_hands_that_a_refilled_shoe_dealt():
    rules = changed(Rules(), decks=1)
    question = replace(situation_of(rules, "9 7", "A"), plays=(Play.INSURE, Play.DECLINE), wager=5)
    insured = (16 * 4 - 33 * 2) / 49 / 5
    assert chart_values(rules, question, rounded=True) == pytest.approx(
        {Play.INSURE: insured, Play.DECLINE: 0}
    )
    five_fours = situation_of(Rules(), "4 4 4 4 4", "6")
    assert 0.6 < chart_values(rules, five_fours)[Play.STAND] < 0.8
