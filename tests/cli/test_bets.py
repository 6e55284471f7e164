import json
from math import exp
from pathlib import Path

import pytest

from tests.analysis.simulation.games import HERE, needs_compiler
from winjack.analysis.counting import survey
from winjack.cli import main
from winjack.storage.players import load_player

TRIP = Path(__file__).parents[1] / "data" / "trip"
GAME = ["--profile", str(HERE / "six-decks.yaml")]


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(words), *capsys.readouterr())


@needs_compiler
@pytest.mark.parametrize("game", [GAME, ["--profile", "switch"]], ids=["six decks", "two hands"])
def test_the_saved_player_does_on_fresh_rounds_what_was_promised(command, game):
    table = [*game, "--others", "1", "--rounds", "1M", "--json"]
    status, out, err = command(
        "bets", *table, "--spread", "6", "--watch", "--seed", "1", "--output", "me.yaml"
    )
    answer, saved = json.loads(out), load_player("me.yaml")
    assert (status, err) == (0, "")
    assert {str(count): bet for count, bet in saved.bets} == answer["bets"]
    assert (saved.bet(-1), saved.bet(20), saved.insure_at) == (0, 6, 3)
    assert answer["score"] == pytest.approx(1e6 / answer["n0"])
    assert answer["n0"] == pytest.approx((answer["sd"] / answer["ev"]) ** 2)
    assert answer["risk_of_ruin"] == pytest.approx(exp(-2000 * answer["ev"] / answer["sd"] ** 2))

    (fresh,) = json.loads(command("simulate", *table, "--player", "me.yaml", "--seed", "2")[1])["players"]
    assert fresh["ev"] == pytest.approx(answer["ev"], abs=4 * fresh["stderr"])
    for key in ("sd", "played", "average_bet"):
        assert fresh[key] == pytest.approx(answer[key], rel=0.03)


@needs_compiler
def test_the_text_gives_the_risks_and_warns_of_a_small_bankroll(command):
    options = ("--spread", "12", "--bankroll", "100", "--ruin", "2%", "--hours", "8", "--goal", "50")
    status, out, err = command("bets", *GAME, "--player", "zen", *options, "--rounds", "1M", "--seed", "1")
    assert status == 0 and "even the safest bets need a bankroll of" in err
    for words in ("SCORE", "N0", "an hour of 100 rounds", "in 8 h", "winning 50 first", "for a risk of 2%"):
        assert words in out


@pytest.mark.parametrize(
    ("rules", "words", "cause"),
    [
        ("shoe: {decks: infinite}", [], "an infinite shoe has no count"),
        ("shoe: {decks: 6, continuous: true}", [], "a shuffling machine has no count"),
        ("house: {min_bet_units: 10, max_bet_units: 70}", [], "beyond the table's limits: use 1 to 7"),
        (
            "player: {double: false, split: false}\ndealer: {hard_stand: 17, pushes_on_22: true}",
            [],
            "no bets of 1 to 8",
        ),
        ("", ["--ruin", "5"], "ruin cannot be 5"),
        ("", ["--kelly", "half"], "'half' is not a number"),
        ("", ["--kelly", "1", "--ruin", "0.1"], "not allowed with"),
        ("", ["--others", "7"], "--others"),
        ("", ["--others", "6", "--hands", "2"], "need 8 seats"),
        ("", ["--output", "game.yaml"], "is read by this command"),
    ],
)
def test_bad_input_gets_one_line(command, tmp_path, rules, words, cause):
    (tmp_path / "game.yaml").write_text(rules)
    options = ("--profile", "game.yaml", "--spread", "8", "--rounds", "20k", "--seed", "1")
    status, out, err = command("bets", *options, *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_ctrl_c_stops_the_run_and_writes_nothing(command, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(survey, "report_progress", interrupt)
    assert command("bets", "--spread", "8", "--rounds", "1e12", "--output", "me.yaml") == (
        130,
        "",
        "winjack: stopped before there was an answer\n",
    )
    assert not (tmp_path / "me.yaml").exists()


@needs_compiler
def test_a_deviation_that_loses_is_warned_of(command):
    options = ("--player", "hi-lo-i18", "--spread", "8", "--watch", "--rounds", "500k", "--seed", "1")
    status, _, err = command("bets", "--profile", "european", *options)
    assert status == 0 and "hard 11 against A" in err


@needs_compiler
def test_a_risk_that_a_simple_ramp_meets_is_met(command):
    """For this game and player, the ramp 1, 3, 5, 7, 9, 12 has a risk of 3.0% and a SCORE of 37."""
    trip = ["--profile", str(TRIP / "game.yaml"), "--player", str(TRIP / "player.yaml")]
    options = ("--spread", "12", "--bankroll", "1000", "--ruin", "5%", "--rounds", "8M", "--seed", "1")
    status, out, err = command("bets", *trip, *options, "--json")
    answer = json.loads(out)
    assert (status, err) == (0, "")
    assert 0.04 < answer["risk_of_ruin"] <= 0.05 and answer["score"] == pytest.approx(37, abs=4)


@needs_compiler
def test_hi_lo_beats_spanish_decks(command):
    """A SCORE of 14 is known to be available, and the run's standard error is 0.4."""
    options = ("--player", "hi-lo", "--spread", "16", "--rounds", "8M", "--seed", "1", "--json")
    status, out, err = command("bets", "--profile", "spanish", *options)
    assert (status, err) == (0, "") and json.loads(out)["score"] == pytest.approx(14, abs=3)


@needs_compiler
def test_a_bankroll_that_the_table_cannot_use_is_warned_of(command):
    options = ("--spread", "12", "--bankroll", "100000", "--rounds", "1M", "--seed", "1")
    status, _, err = command("bets", "--profile", "vegas-strip", *options)
    assert status == 0 and "the table's limit keeps the bets under" in err


@needs_compiler
@pytest.mark.parametrize(("text", "risk"), [("1/2%", 0.005), ("1/20", 0.05), ("2.5 %", 0.025), ("0.1", 0.1)])
def test_a_risk_is_read_as_it_is_written(command, text, risk):
    options = ("--spread", "12", "--ruin", text, "--rounds", "500k", "--seed", "1", "--json")
    assert json.loads(command("bets", *GAME, *options)[1])["needed"]["risk_of_ruin"] == pytest.approx(risk)


@needs_compiler
def test_a_player_keeps_its_hands_its_side_bets_and_its_name(command, tmp_path):
    (tmp_path / "game.yaml").write_text("shoe: {decks: 6}\nside_bets: {over_13: {any: 1/1}}")
    (tmp_path / "me.yaml").write_text(
        "name: Plan 2026-2027\nbets: {0: 1, 2: [4, 4]}\nside_bets: {over_13: {at_or_above: 1}}"
    )
    table = ["--profile", "game.yaml", "--rounds", "1M", "--json"]
    options = ["--player", "me.yaml", "--spread", "8", "--seed", "1"]
    answer = json.loads(command("bets", *table, *options, "--output", "new.yaml")[1])
    saved = load_player("new.yaml")
    assert (saved.name, saved.hands(-5), saved.hands(20)) == ("Plan 2026-2027", (1,), (8, 8))
    assert list(answer["bets"].values())[-1] == [8, 8] and answer["warnings"] == []

    (fresh,) = json.loads(command("simulate", *table, "--player", "new.yaml", "--seed", "2")[1])["players"]
    assert fresh["ev"] == pytest.approx(answer["ev"], abs=4 * fresh["stderr"])
    assert (fresh["sd"], fresh["average_bet"]) == pytest.approx(
        (answer["sd"], answer["average_bet"]), rel=0.02
    )
    assert list(json.loads(command("bets", *table, *options, "--hands", "1")[1])["bets"].values())[-1] == 8


@needs_compiler
def test_a_survey_goes_to_its_error_or_says_why_not(command):
    options = ("bets", *GAME, "--spread", "8", "--seed", "1", "--json", "--error")
    one, two = (json.loads(command(*options, "6e-4", "--threads", threads)[1]) for threads in "12")
    assert one == two and 4e-4 < one["stderr"] <= 6e-4 and not one["warnings"]
    limited = json.loads(command(*options, "1e-9", "--rounds", "300k")[1])
    assert limited["rounds"] == 300_000 and "the standard error is still" in limited["warnings"][0]
    status, out, err = command(*options, "1e-9")
    assert (status, out, err.count("\n")) == (2, "", 1) and "would take over 10 billion rounds" in err


@needs_compiler
def test_a_raw_survey_has_the_error_of_independent_rounds(command):
    options = ("--spread", "8", "--watch", "--rounds", "4M", "--seed", "1", "--json", "--raw")
    answer = json.loads(command("bets", *GAME, *options)[1])
    assert answer["stderr"] == pytest.approx(answer["sd"] / 2000)
