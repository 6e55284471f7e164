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
        *players, "--rounds", "50k", "--raw", "--seed", "1", "--bankroll", "250", "--output", "a.csv"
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
        (["--error", "0"], "--error: '0' is not a standard error"),
        (["--error", "nan"], "--error: 'nan' is not a standard error"),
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


def test_the_text_ranks_by_score_and_a_bigger_bettor_beats_nobody(command, tmp_path):
    (tmp_path / "wild.yaml").write_text("bets: {0: 10, 2: 60}")
    (tmp_path / "watcher.yaml").write_text("bets: {0: 0, 2: 1}")
    words = (
        *REFERENCE[:2],
        "--player",
        "wild.yaml",
        "--player",
        "watcher.yaml",
        "--seed",
        "1",
        "--rounds",
        "2M",
    )
    wild, watcher = json.loads(command(*words, "--json")[1])["players"]
    assert wild["ev"] > watcher["ev"] > 0 and (wild["played"], watcher["played"] < 0.2) == (1, True)
    assert (
        wild["score"]
        == pytest.approx(1e6 * (wild["ev"] / wild["sd"]) ** 2)
        == pytest.approx(1e6 / wild["n0"])
    )
    assert wild["risk_of_ruin_range"][0] < wild["risk_of_ruin"] < wild["risk_of_ruin_range"][1]
    out = command(*words)[1]
    assert out.index("watcher") < out.index("wild") and "beats" not in out
    assert "wild gains more than watcher" in out and "But watcher has the better SCORE" in out


def test_a_player_who_only_watches_has_no_gain_and_no_n0(command, tmp_path):
    (tmp_path / "idle.yaml").write_text("bets: {0: 0}")
    (idle,) = json.loads(command("--player", "idle.yaml", "--rounds", "5k", "--json")[1])["players"]
    assert [idle[key] for key in ("ev", "sd", "played", "score", "n0", "risk_of_ruin")] == [
        0,
        0,
        0,
        0,
        None,
        0,
    ]
    assert "idle placed no bet." in command("--player", "idle.yaml", "--rounds", "5k", "--output", "a.csv")[1]


@pytest.mark.parametrize(
    ("player", "shoe", "others", "words"),
    [
        ("bets: {0: [1, 1]}", "", "6", "2 bets and 6 other players need 8 seats: a table has 7"),
        ("bets: {0: [1, 1, 1, 1, 1, 1, 1, 1]}", "", "0", "the count 0 has 8 hands"),
        ("name: A", "player: {switch: true}", "3", "need 8 seats, as each has two hands to switch"),
        ("side_count: {A: -2}", "shoe: {continuous: true}", "0", "a shuffling machine has no count"),
        ("true_count: {decks: half}", "shoe: {decks: infinite}", "0", "an infinite shoe has no count"),
        ("bets: {0: 0, 1: 1}", "shoe: {continuous: true}", "0", "a shuffling machine has no count"),
        ("count: {5: 0.3}", "", "0", "'0.3' is not a weight: use a whole number or a half"),
        ("true_count: {round: up}", "", "0", "use floor, truncate or nearest"),
    ],
)
def test_an_impossible_table_gets_one_line(command, tmp_path, player, shoe, others, words):
    (tmp_path / "me.yaml").write_text(player)
    (tmp_path / "game.yaml").write_text(f"name: Game\n{shoe}")
    status, out, err = command("--player", "me.yaml", "--profile", "game.yaml", "--others", others)
    assert (status, out, err.count("\n")) == (2, "", 1) and words in err


def test_simulate_and_check_warn_of_a_deviation_that_loses_with_no_hole_card(command, capsys):
    words, losing = ("hi-lo-i18", "--profile", "european"), "D on hard 11 against A at +1 or more loses"
    status, out, err = command("--player", *words, "--rounds", "2k", "--json")
    assert status == 0 and json.loads(out)["rounds"] == 2000 and losing in err
    assert main(["check", *words]) == 0 and losing in capsys.readouterr().err


@needs_compiler
def test_a_run_goes_to_its_error_or_says_why_not(command):
    status, out, err = command(*REFERENCE, "--error", "6e-4", "--json")
    assert (status, err) == (0, "") and 5.5e-4 < json.loads(out)["players"][0]["stderr"] <= 6e-4
    status, out, err = command(*REFERENCE, "--error", "1e-9", "--rounds", "20k", "--json")
    (warning,) = json.loads(out)["warnings"]
    assert status == 0 and warning in err and "after 20,000 rounds" in warning
    status, out, err = command(*REFERENCE, "--error", "1e-9")
    assert (status, out, err.count("\n")) == (2, "", 1) and "would take over 10 billion rounds" in err
