import json

import pytest

from winjack.engine.cards import parse_card, parse_cards
from winjack.engine.rules import DealerRules, Play, PlayerRules, Rules
from winjack.engine.situation import Situation
from winjack.errors import InputError
from winjack.strategy.chart import Chart, columns_in_play, locate
from winjack.strategy.rows import EXPOSED_COLUMNS, UP_COLUMNS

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
