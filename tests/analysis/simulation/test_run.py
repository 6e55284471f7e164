import csv
import gc
import io
import random
import time
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.analysis.simulation.games import COUNTER, FLAT, SIX_DECKS, needs_compiler, random_counter
from winjack.analysis.simulation import report
from winjack.analysis.simulation.blocks import block_sizes
from winjack.analysis.simulation.figures import Difference, Figures
from winjack.analysis.simulation.hands import HandAnswers
from winjack.analysis.simulation.rounds import parse_rounds
from winjack.analysis.simulation.rows import HandRows
from winjack.analysis.simulation.run import MOST_POINTS, Run, simulate
from winjack.analysis.simulation.tables import player_tables
from winjack.engine.rules import Payoffs, ShoeRules
from winjack.errors import InputError
from winjack.storage.sheet import sheet_csv
from winjack.strategy.player import Player

pytestmark = needs_compiler


def results(snapshot):
    return (
        snapshot.rounds,
        [replace(each, curve=(), estimates=()) for each in snapshot.players],
        snapshot.differences,
    )


@pytest.mark.parametrize("decks", [1, 6, None])
def test_a_seed_gives_the_same_bits_on_any_threads_compiled_or_not(decks):
    house = replace(SIX_DECKS.house, payoffs=Payoffs(blackjack=Fraction(6, 5)), insurance_pays=Fraction(3))
    rules = replace(SIX_DECKS, house=house, shoe=ShoeRules(decks, min_bottom=Fraction(1, 100)))
    players = [FLAT, random_counter(random.Random(1), rules)] if decks else [FLAT]
    one, three, plain = (
        simulate(rules, players, 7001, seed=5, **how)
        for how in ({"threads": 1}, {"threads": 3}, {"fast": False})
    )
    assert (one.compiled, plain.compiled, one.rounds) == (True, False, 7001)
    assert results(one) == results(three) == results(plain)
    assert results(one) != results(simulate(rules, players, 7001, seed=6))


def test_the_luck_of_the_count_is_the_same_when_threads_share_a_block_or_nothing_is_compiled(monkeypatch):
    monkeypatch.setattr("winjack.analysis.simulation.run._EARLY_BLOCKS", 0)
    monkeypatch.setattr("winjack.analysis.simulation.run._MOST_IN_PLAY", 3)
    rules, players = replace(SIX_DECKS, shoe=ShoeRules(1)), [FLAT, COUNTER, FLAT]
    one, two, plain = (
        simulate(rules, players, 2500, **how) for how in ({"threads": 1}, {"threads": 2}, {"fast": False})
    )
    assert results(one) == results(two) == results(plain)


def test_a_player_does_the_same_in_any_company():
    alone = simulate(SIX_DECKS, [COUNTER], 50_000)
    together = simulate(SIX_DECKS, [FLAT, COUNTER, COUNTER], 50_000)
    assert together.players[1] == alone.players[0]
    assert together.players[2].name == f"{COUNTER.name} (2)"
    assert (together.differences[2].ev, together.differences[2].stderr) == (0, 0)
    assert "the same result" in report.comparison(together.differences[2])


@pytest.mark.parametrize("how", [{"threads": 2}, {"fast": False}])
def test_a_cancelled_run_has_the_figures_of_a_shorter_one(how):
    run = Run(SIX_DECKS, [FLAT, COUNTER], 10**12, seed=3, **how)
    assert (run.snapshot().players, run.snapshot().finished) == ((), False)
    run.start()
    while run.snapshot().rounds < 6000:
        time.sleep(0.005)
    run.cancel()
    assert run.wait(30)
    last = run.snapshot()
    assert last.finished
    assert last is run.snapshot()
    assert results(last) == results(simulate(SIX_DECKS, [FLAT, COUNTER], last.rounds, seed=3))


def test_a_run_that_is_cancelled_at_once_has_no_figures():
    run = Run(SIX_DECKS, [FLAT], 10**9)
    run.cancel()
    assert run.start().wait(30)
    assert (run.snapshot().rounds, run.snapshot().players) == (0, ())
    assert len(report.report_sheet(run.snapshot())) == 1


def test_a_curve_is_bounded_and_ends_on_the_result():
    (player,) = simulate(SIX_DECKS, [FLAT], 5_000_000).players
    rounds = [point.rounds for point in player.curve]
    assert 40 < len(rounds) <= MOST_POINTS
    assert rounds == sorted(set(rounds))
    assert [point.rounds for point in player.estimates] == rounds
    assert player.estimates[-1] == (5_000_000, player.ev, player.stderr)


@pytest.mark.parametrize("rounds", [1, 2, 1999, 2001, 123_456_789])
def test_blocks_add_up_to_the_rounds(rounds):
    assert sum(block_sizes(rounds)) == rounds


def test_a_run_stops_at_its_error_in_the_same_place_on_any_threads():
    one, three = (simulate(SIX_DECKS, [FLAT, COUNTER], None, error=5e-4, threads=n) for n in (1, 3))
    assert results(one) == results(three) == results(simulate(SIX_DECKS, [FLAT, COUNTER], one.rounds))
    assert 4.7e-4 < max(player.stderr for player in one.players) <= 5e-4
    assert (one.progress, one.warnings) == (1, [])


def test_a_large_error_is_not_trusted_to_a_few_rounds():
    assert 100_000 <= simulate(SIX_DECKS, [FLAT], None, error=1).rounds < 110_000


@pytest.mark.parametrize("error", [1e-7, 5e-324])
def test_an_error_out_of_reach_is_refused_or_else_limited_by_the_rounds(error):
    with pytest.raises(InputError, match=r"over 10 billion rounds, which give about [67]e-07"):
        simulate(SIX_DECKS, [FLAT], None, error=error)
    limited = simulate(SIX_DECKS, [FLAT], 150_000, error=error)
    assert limited.rounds == 150_000
    assert limited.warnings[0].startswith("after 150,000 rounds the standard error is still 0.0001")


@pytest.mark.parametrize("error", [0, -1, float("nan"), float("inf"), 10**400, True, "0.1"])
def test_what_is_not_a_standard_error(error):
    with pytest.raises(InputError, match="not a standard error"):
        Run(SIX_DECKS, [FLAT], None, error=error)


def test_a_few_rounds_prove_nothing():
    snapshot = simulate(SIX_DECKS, [FLAT, replace(FLAT, name="Big", bets=((0, 5),))], 1)
    assert snapshot.players[1].average_bet == 5
    assert all("too few rounds" in report.verdict(player) for player in snapshot.players)
    assert "too few rounds" in report.comparison(snapshot.differences[0])


@pytest.mark.parametrize(
    ("players", "rounds", "words"),
    [
        ([], 10, "0 players"),
        ([FLAT], 0, "0 rounds"),
        ([Player("Whale", bets=((0, 501),))], 10, "Whale: a bet of 501 .* use 1 to 500"),
    ],
)
def test_a_wrong_run_is_refused_before_it_starts(players, rounds, words):
    with pytest.raises(InputError, match=words):
        Run(SIX_DECKS, players, rounds)


@pytest.mark.parametrize(
    "text",
    [
        "1e8",
        "1E+08",
        "100_000_000",
        "100M",
        "100 m",
        "100,000,000",
        "100 000 000",
        "0.1B",
        "100 million",
        "100000k",
    ],
)
def test_rounds_as_people_write_them(text):
    assert parse_rounds(text) == 100_000_000


@pytest.mark.parametrize(
    "text", ["0", "-5", "", "1.5", "1e99", "nan", "inf", "10x", "1,5M", "100.000", "9" * 5000]
)
def test_what_is_not_a_number_of_rounds(text):
    with pytest.raises(InputError, match="not a number of rounds"):
        parse_rounds(text)


def test_verdicts_say_only_what_the_errors_allow():
    player = Figures("Ann", 10**6, 0.005, 0.002, 2.0, 1.0, "", (), ())
    assert report.verdict(player) == "Ann wins 0.50 bets in 100 rounds, give or take 0.40."
    assert report.verdict(replace(player, ev=-0.005)).startswith("Ann loses 0.50")
    assert "too small to tell" in report.verdict(replace(player, ev=0.0039))
    assert dict(report.summary(player, 400))["Risk of losing 400 bets"] == "36.79%"
    assert dict(report.summary(player))["Rounds for the edge to show"] == "640,000"
    assert (
        dict(report.summary(replace(player, ev=0.0039)))["Rounds for the edge to show"] == "too early to say"
    )
    assert report.comparison(Difference("Ann", "Bo", 10**6, -0.003, 0.001)).startswith("Bo beats Ann by 0.30")
    assert "too small to tell" in report.comparison(Difference("Ann", "Bo", 10**6, 0.0019, 0.001))


def test_the_export_holds_every_figure_and_no_formula():
    snapshot = simulate(SIX_DECKS, [replace(FLAT, name='=SUM(1,"2")'), COUNTER], 10_000, seed=4)
    rows = list(csv.DictReader(io.StringIO(sheet_csv(report.report_sheet(snapshot)))))
    assert (rows[0]["name"], rows[0]["seed"], rows[0]["rounds"]) == ('\'=SUM(1,"2")', "4", "10000")
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    assert [float(row["ev"]) for row in rows[:3]] == [
        each.ev for each in snapshot.players + snapshot.differences
    ]
    for kind, part in (("count", "by_count"), ("curve", "curve")):
        expected = [each.stderr for player in snapshot.players for each in getattr(player, part)]
        assert [float(row["stderr"]) for row in rows if row["kind"] == kind] == expected
    assert {row["kind"] for row in rows} == {"player", "difference", "count", "curve"}
    curves = [row for row in rows if row["kind"] == "curve"]
    assert [
        (int(row["rounds"]), float(row["estimate"]), float(row["estimate_stderr"])) for row in curves
    ] == [each for player in snapshot.players for each in player.estimates]


def test_the_export_of_a_raw_run_has_its_curve_and_no_estimates():
    snapshot = simulate(SIX_DECKS, [FLAT], 4000, seed=4, raw=True)
    *_, last = csv.DictReader(io.StringIO(sheet_csv(report.report_sheet(snapshot))))
    assert (last["kind"], float(last["ev"]), last["estimate"]) == ("curve", snapshot.players[0].ev, "")


def test_making_a_players_tables_leaves_no_rows_for_the_cycle_collector():
    gc.collect()
    gc.disable()
    try:
        player_tables(SIX_DECKS, FLAT, FLAT.chart, 1, FLAT.chart.replace("hard 16", "7", "S"))
        assert not [each for each in gc.get_objects() if isinstance(each, HandRows | HandAnswers)]
    finally:
        gc.enable()
