import json

import pytest

from tests.analysis.simulation.games import COUNTER, HERE, SIX_DECKS, needs_compiler
from winjack.analysis.simulation.run import Run, simulate
from winjack.cli import main

pytestmark = needs_compiler
REFERENCE = ["--profile", str(HERE / "six-decks.yaml"), "--player", str(HERE / "counter.yaml"), "--seed", "7"]


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["simulate", *words]), *capsys.readouterr())


def test_json_has_the_figures_of_the_run(command):
    status, out, err = command(*REFERENCE, "--rounds", "2e4", "--json")
    answer, (expected,) = json.loads(out), simulate(SIX_DECKS, [COUNTER], 20_000, seed=7).players
    assert (status, err, answer["rounds"]) == (0, "", 20_000)
    assert answer["seconds"] > 0
    for key in ("name", "ev", "stderr", "sd", "average_bet"):
        assert answer["players"][0][key] == getattr(expected, key)


def test_text_compares_players_in_plain_words(command, tmp_path):
    players = ("--player", "basic", "--player", "Mimic Dealer", "--player", "hi-lo")
    status, out, _ = command(
        *players, "--rounds", "50k", "--seed", "1", "--bankroll", "250", "--output", "a.csv"
    )
    assert status == 0
    for words in (
        "50,000 rounds from seed 1",
        "Hi-Lo true count",
        "Risk of losing 250 bets",
        "too small to tell",
    ):
        assert words in out
    assert "Basic strategy beats Mimic the dealer" in out
    assert (tmp_path / "a.csv").read_text().splitlines()[1].startswith("player,Basic strategy,")


def test_not_compiled_the_figures_are_the_same_and_one_line_says_how_to_get_it(command, monkeypatch):
    words = (*REFERENCE, "--rounds", "5000", "--json")
    fast = json.loads(command(*words)[1])
    monkeypatch.setattr("winjack.analysis.simulation.run.compiled_kernel", lambda: None)
    status, out, err = command(*words)
    assert (status, json.loads(out)["players"]) == (0, fast["players"])
    assert err.count("\n") == 1
    assert "install a C compiler" in err


def test_ctrl_c_prints_what_there_is(command, monkeypatch):
    wait = Run.wait

    def interrupted(run, seconds=None):
        if seconds and run.snapshot().rounds:
            raise KeyboardInterrupt
        return wait(run, seconds)

    monkeypatch.setattr(Run, "wait", interrupted)
    status, out, err = command(*REFERENCE, "--rounds", "1e12", "--json")
    answer = json.loads(out)
    assert status == 130
    assert f"stopped after {answer['rounds']:,} of" in err
    assert answer["players"][0]["sd"] > 2


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--rounds", "0"], "--rounds: '0'"),
        (["--threads", "0"], "--threads"),
        (["--player", "hilo2"], "hilo2: file not found: name a file, or one of basic"),
        (["--player", "whale.yaml"], "whale.yaml, line 1: bets: a bet of 600"),
        (["--player", "ko", "--profile", "endless.yaml"], "player ko: an infinite shoe has no count"),
    ],
)
def test_bad_input_gets_one_line(command, tmp_path, words, named):
    (tmp_path / "whale.yaml").write_text("bets: {0: 600}")
    (tmp_path / "endless.yaml").write_text("shoe: {decks: infinite}")
    status, out, err = command(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err
    assert not (tmp_path / "home").exists()
