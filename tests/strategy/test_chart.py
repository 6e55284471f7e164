import json
from dataclasses import replace

import pytest

from winjack.engine.cards import parse_card, parse_cards
from winjack.engine.rules import DealerRules, Play, PlayerRules, Rules
from winjack.engine.situation import Situation
from winjack.errors import InputError
from winjack.strategy.chart import Chart, columns_in_play, locate
from winjack.strategy.rows import EXPOSED_COLUMNS, RESCUE_ROWS, ROWS, UP_COLUMNS

ALL = "stand hit double split surrender"


def situation(cards, up="T", plays=ALL, hole=None):
    legal = tuple(map(Play, plays.split()))
    return Situation(
        parse_cards(cards), parse_card(up), hole and parse_card(hole), legal, 2, False, 1, None, None
    )


@pytest.mark.parametrize(
    ("cell", "plays", "play", "row"),
    [
        ("H", ALL, "hit", "pair 8"),
        ("H", "stand split", "stand", "pair 8"),
        ("S", ALL, "stand", "pair 8"),
        ("D", ALL, "double", "pair 8"),
        ("D", "stand hit split", "hit", "pair 8"),
        ("D", "stand split", "stand", "pair 8"),
        ("Ds", ALL, "double", "pair 8"),
        ("Ds", "stand hit split", "stand", "pair 8"),
        ("R", ALL, "surrender", "pair 8"),
        ("R", "stand hit split", "hit", "pair 8"),
        ("Rs", "stand hit split", "stand", "pair 8"),
        ("Rp", ALL, "surrender", "pair 8"),
        ("Rp", "stand hit split", "split", "pair 8"),
        ("Rp", "stand hit double surrender", "double", "hard 16"),
        ("P", ALL, "split", "pair 8"),
        ("P", "stand hit", "hit", "hard 16"),
        ("Ph", ALL, "split", "pair 8"),
        ("-", ALL, "double", "hard 16"),
    ],
)
def test_each_cell_and_its_fallback(cell, plays, play, row):
    chart = Chart.of({("pair 8", "T"): cell, ("hard 16", "T"): "D"})
    assert chart.decide(situation("8 8", "K", plays), Rules()) == (play, row, "T")


@pytest.mark.parametrize("barred", ["double", "double_after_split"])
def test_ph_splits_only_if_a_double_may_follow(barred):
    chart = Chart.of({("pair 2", "T"): "Ph", ("hard 4", "T"): "H"})
    assert chart.play(situation("2 2"), Rules(player=PlayerRules(**{barred: False}))) is Play.HIT


@pytest.mark.parametrize(
    ("asked", "place"),
    [
        (situation("A A", "A"), ("pair A", "A")),
        (situation("A A", "2", "stand hit"), ("soft 12", "2")),
        (situation("J K", "Q", "stand hit"), ("hard 20", "T")),
        (situation("A A A 6", "9", "stand hit"), ("soft 19", "9")),
        (situation("T 6", "T", "stand hit", hole="4"), ("hard 16", "hard 14")),
        (situation("K Q", "6", hole="A"), ("pair T", "soft 17")),
    ],
)
def test_where_a_hand_is_looked_up(asked, place):
    assert locate(asked) == place


def test_a_chart_never_insures():
    assert Chart().play(situation("T T", "A", "insure decline"), Rules()) is Play.DECLINE


def test_the_columns_that_rules_can_lead_to():
    assert columns_in_play(Rules()) == UP_COLUMNS
    assert columns_in_play(Rules(dealer=DealerRules(show_hole_card=True))) == EXPOSED_COLUMNS
    tens_show = Rules(dealer=DealerRules(hole_card_exceptions=frozenset("TJQK")))
    assert columns_in_play(tens_show) == (*"23456789A", *(f"hard {points}" for points in range(12, 21)))


def test_charts_are_values():
    base = Chart.of({("hard 16", "T"): "H", ("hard 12", "4"): "S"})
    edit = Chart().replace("hard 16", "T", "Rs")
    merged = edit.over(base)
    assert dict(merged.items()) == {("hard 12", "4"): "S", ("hard 16", "T"): "Rs"}
    assert merged.changes_from(base) == edit
    assert {edit.replace("hard 16", "T", None), Chart()} == {Chart()}
    assert (bool(edit), bool(Chart()), merged.covers(Rules())) == (True, False, False)
    assert Chart.from_data(json.loads(json.dumps(merged.to_data()))) == merged


@pytest.mark.parametrize(
    "data", [[], {"hard 16": "S"}, {"hard 22": {"T": "S"}}, {"hard 16": {"T": "P"}}, {"pair 8": {"T": ["P"]}}]
)
def test_wrong_data_is_refused(data):
    with pytest.raises(InputError):
        Chart.from_data(data)


FINER = Chart.of(
    {
        ("hard 15", "T"): "R",
        ("hard 15 with 4 cards", "T"): "S",
        ("hard 15 with 6 cards", "T"): "H",
        ("free hard 15", "T"): "D",
        ("free hard 15 with 5 cards", "T"): "S",
    }
)


@pytest.mark.parametrize(
    ("cards", "free", "row"),
    [
        ("T 5", False, "hard 15"),
        ("T 3 2", False, "hard 15"),
        ("8 3 2 2", False, "hard 15 with 4 cards"),
        ("6 3 2 2 2", False, "hard 15 with 4 cards"),
        ("5 A A A A A A A A A A", False, "hard 15 with 6 cards"),
        ("T 5", True, "free hard 15"),
        ("8 3 2 2", True, "free hard 15"),
        ("4 3 2 2 2 2", True, "free hard 15 with 5 cards"),
    ],
)
def test_a_hand_reads_its_finest_cell_that_is_set(cards, free, row):
    assert FINER.decide(replace(situation(cards, plays="stand hit"), free=free), Rules()).row == row


def test_a_cell_hides_only_the_finer_cells_under_it():
    assert Chart().over(FINER) == FINER
    assert Chart.of({("hard 15", "T"): "H"}).over(FINER) == Chart.of({("hard 15", "T"): "H"})
    fifth = Chart.of({("hard 15 with 5 cards", "T"): "S"}).over(FINER)
    assert fifth == FINER.replace("hard 15 with 5 cards", "T", "S").replace("hard 15 with 6 cards", "T", None)


@pytest.mark.parametrize(
    "row", ["hard 15", "hard 15 with 4 cards", "free hard 15", "free hard 15 with 9 cards"]
)
@pytest.mark.parametrize("cell", ["Ds", None])
def test_the_changes_laid_over_the_base_give_the_chart_again(row, cell):
    base = FINER.replace("hard 16", "T", "H")
    changed = base.replace(row, "T", cell).over(Chart.of({("hard 15", "T"): "R"}))
    changes = changed.changes_from(base)
    assert changes.over(base) == changed
    assert changes.get("hard 16", "T") is None


def test_a_whole_chart_needs_the_rescue_and_the_points_where_the_rules_do():
    plain = Chart.of({(row, up): "S" for row in ROWS for up in UP_COLUMNS})
    rescue, switch = (Rules(player=PlayerRules(**{key: True})) for key in ("double_rescue", "switch"))
    assert [plain.covers(rules) for rules in (Rules(), rescue, switch)] == [True, False, False]
    assert Chart.of({(row, up): "S" for row in RESCUE_ROWS for up in UP_COLUMNS}).over(plain).covers(rescue)
    assert Chart().over(plain.with_points({("hard 5", "2"): 0})).covers(switch)


@pytest.mark.parametrize(("cell", "play"), [("R", "surrender"), ("S", "stand")])
def test_a_doubled_hand_reads_the_rescue(cell, play):
    asked = replace(situation("A 2 3", plays="stand surrender"), doubled=True)
    assert Chart.of({("doubled 16", "T"): cell}).decide(asked, Rules()) == (play, "doubled 16", "T")


@pytest.mark.parametrize(
    ("pair", "total", "split", "play"),
    [("Rp", "H", True, "surrender"), ("P", "R", True, "decline"), ("P", "R", False, "surrender")],
)
def test_it_surrenders_early_where_it_would_later(pair, total, split, play):
    chart, rules = (
        Chart.of({("pair 8", "T"): pair, ("hard 16", "T"): total}),
        Rules(player=PlayerRules(split=split)),
    )
    assert chart.play(situation("8 8", plays="surrender decline"), rules) == play


@pytest.mark.parametrize(
    ("cards", "other", "gain", "play"),
    [("K 6", "5 A", 170, "switch"), ("K A", "5 6", -180, "keep"), ("K 6", "5 6", 0, "keep")],
)
def test_it_switches_for_more_points_and_a_switched_21_is_no_blackjack(cards, other, gain, play):
    points = {"hard 16": -50, "soft 16": -20, "hard 11": 10, "soft 21": 90, "blackjack": 100}
    chart = Chart().with_points({(row, "T"): value for row, value in points.items()})
    asked = replace(situation(cards, plays="switch keep"), other=parse_cards(other))
    assert (chart.switch_gain(asked, Rules()), chart.play(asked, Rules())) == (gain, play)
