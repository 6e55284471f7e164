import json
from math import exp

import pytest

from tests.analysis.simulation.games import HERE, needs_compiler
from winjack.analysis.counting import survey
from winjack.cli import main
from winjack.storage.players import load_player

GAME = ["--profile", str(HERE / "six-decks.yaml")]


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(words), *capsys.readouterr())


@needs_compiler
@pytest.mark.parametrize("game", [GAME, ["--profile", "switch"]], ids=["six decks", "two hands"])
def test_the_saved_player_does_on_fresh_rounds_what_was_promised(command, game):
    table = [*game, "--others", "1", "--rounds", "4M", "--json"]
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
    status, out, err = command("bets", *GAME, "--player", "zen", *options, "--rounds", "4M", "--seed", "1")
    assert status == 0 and "even the smallest bets need a bankroll of" in err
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

    monkeypatch.setattr(survey, "advance", interrupt)
    assert command("bets", "--spread", "8", "--rounds", "1e12", "--output", "me.yaml") == (130, "", "")
    assert not (tmp_path / "me.yaml").exists()


@needs_compiler
def test_a_deviation_that_loses_is_warned_of(command):
    options = ("--player", "hi-lo-i18", "--spread", "8", "--watch", "--rounds", "2M", "--seed", "1")
    status, _, err = command("bets", "--profile", "european", *options)
    assert status == 0 and "hard 11 against A" in err
