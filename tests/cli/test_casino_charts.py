"""A casino game's chart on paper, in a file, and checked."""

import json
import random
from dataclasses import replace

import pytest

from tests.random_rules import random_rules
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.edge import edge
from winjack.cli import main
from winjack.storage.charts import chart_csv, load_chart, parse_chart
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart

HEADER = "hand,2,3,4,5,6,7,8,9,T,A\n"


@pytest.fixture
def run(capsys):
    return lambda *words: (main(list(map(str, words))), capsys.readouterr().out)


@pytest.mark.parametrize("game", ["spanish", "free-bets", "switch", "charlie"])
def test_a_saved_chart_is_the_same_strategy(run, tmp_path, game):
    rules, path = load_profile(game).rules, tmp_path / "chart.csv"
    assert run("chart", "--profile", game, "--output", path)[0] == 0
    filled, basic = fill(rules, load_chart(path)), basic_strategy(rules)
    assert (filled, filled.points) == (basic, basic.points)
    assert "Every cell agrees" in run("check", path, "--profile", game)[1]


@pytest.mark.parametrize("seed", (0, 1, 3, 4))
def test_so_it_is_under_any_rules(seed):
    rules = random_rules(random.Random(seed))
    basic = basic_strategy(replace(rules, shoe=replace(rules.shoe, decks=None)))
    assert parse_chart(chart_csv(basic), "chart").over(basic) == basic


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ("vegas-strip", set()),
        ("charlie", {"4 cards or more"}),
        ("spanish", {"4 cards or more", "After a double"}),
        ("free-bets", {"Free hands"}),
        ("switch", {"Points for a switch"}),
        ("atlantic-city-1979", {"before the peek"}),
    ],
)
def test_the_text_has_what_the_game_needs_and_no_more(run, game, shown):
    text = run("chart", "--profile", game)[1]
    parts = ("4 cards or more", "After a double", "Free hands", "Points for a switch", "before the peek")
    assert {part for part in parts if part in text} == shown
    assert len(text.splitlines()) < 110


def checked(run, tmp_path, game, rows, *flags):
    (tmp_path / "mine.csv").write_text(HEADER + rows)
    return run("check", tmp_path / "mine.csv", "--profile", game, *flags)[1]


@pytest.mark.parametrize(
    ("game", "row", "place", "play"),
    [
        ("charlie", "soft 20 with 4 cards,S", ("soft 20", "2"), "S, S with 4 cards"),
        ("charlie", "soft 20,S" + ",basic" * 9, ("soft 20", "2"), "S"),
        (
            "charlie",
            "soft 20,H" + ",basic" * 9 + "\nsoft 20 with 3 cards,S",
            ("soft 20", "2"),
            "H, S with 3 cards",
        ),
        ("vegas-strip", "hard 12 with 3 cards,,,,H", ("hard 12", "5"), "S, H with 3 cards"),
        ("spanish", "doubled 20,R" + ",basic" * 9, ("doubled 20", "2"), "R"),
    ],
)
def test_one_change_costs_the_whole_difference(run, tmp_path, game, row, place, play):
    [change] = json.loads(checked(run, tmp_path, game, row, "--json"))["differences"]
    rules = load_profile(game).rules
    lost = edge(rules, chart=Chart()) - edge(rules, chart=load_chart(tmp_path / "mine.csv"))
    assert ((change["hand"], change["up"]), change["play"]) == (place, play)
    assert change["cost"] == pytest.approx(lost, abs=1e-11)
    assert lost > 0


def test_a_rescue_that_the_rules_lack_is_shown_and_said_to_be_unused(run, tmp_path):
    text = checked(run, tmp_path, "vegas-strip", "doubled 15-16" + ",R" * 10)
    assert "line 2: doubled 15 to 16" in text
    assert "has no rescue" in text


def test_a_chart_in_json_has_what_the_text_has(capsys, tmp_path):
    def chart(profile, *more):
        assert main(["chart", "--profile", profile, "--json", *more]) == 0
        return json.loads(capsys.readouterr().out)

    plain = chart("vegas-strip", "--output", str(tmp_path / "chart.csv"))
    assert list(plain["chart"]["hard 12"].items()) == list(zip("23456789TA", "HHSSSHHHHH", strict=True))
    assert plain["chart"]["pair A"]["6"] == "P" and not plain["points"] and (tmp_path / "chart.csv").exists()
    assert chart("spanish")["chart"]["doubled 16"]["A"] == "R"
    points = chart("switch")["points"]
    assert points["hard 11"]["6"] > 0 > points["hard 16"]["T"]
