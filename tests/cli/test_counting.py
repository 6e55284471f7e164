import json

import pytest

from winjack.api import counts, indices
from winjack.cli import main
from winjack.storage.players import load_player
from winjack.strategy.counting import ALL_SYSTEMS, Decks, Rounding, TrueCount

EUROPEAN = ("--profile", "european")


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(words), *capsys.readouterr())


def test_counts_rates_each_system_and_last_the_designed_one(command, tmp_path):
    words = "--player", "zen", "--player", "red-7", "--design", "2", "--output", "new.yaml", "--json"
    status, out, err = command("counts", *EUROPEAN, *words)
    answer = json.loads(out)
    assert (status, err, list(answer["removal"])) == (0, "", list("A23456789T"))
    zen, red, designed = answer["systems"]
    assert set(zen) == {"name", "weights", "betting", "insurance", "playing"}
    assert (zen["name"], zen["weights"]["K"], red["weights"]["7"]) == ("Zen", -2, 0.5)
    assert designed["betting"] > zen["betting"]
    assert load_player(tmp_path / "new.yaml").system.weights == tuple(designed["weights"].values())


def test_counts_in_words(command, tmp_path):
    (tmp_path / "me.yaml").write_text("name: Mine\ncount: hi-opt-2\nside_count: {A: -2}\nbets: {0: 900}")
    status, out, _ = command("counts", *EUROPEAN, "--all", "--player", "me.yaml")
    assert status == 0
    for words in ("European", "Mine", "side count", "Betting", *(each.name for each in ALL_SYSTEMS.values())):
        assert words in out


def test_indices_are_spelt_as_in_a_player_file(command, tmp_path):
    words = "--top", "30", "--rounding", "truncate", "--estimate", "half", "--output", "new.yaml", "--json"
    status, out, err = command("indices", *EUROPEAN, *words)
    answer, saved = json.loads(out), load_player(tmp_path / "new.yaml")
    assert (status, err, len(answer["deviations"])) == (0, "", 30)
    assert all(each.pop("gain") > 0 for each in answer["deviations"])
    (tmp_path / "pasted.yaml").write_text(json.dumps({"deviations": answer["deviations"]}))
    assert load_player(tmp_path / "pasted.yaml").deviations == saved.deviations
    assert (saved.insure_at, saved.bets) == (answer["insure_at"], load_player("hi-lo").bets)
    assert saved.true_count == TrueCount(Decks.HALF, Rounding.TRUNCATE)


def test_indices_in_words(command):
    status, out, _ = command("indices", *EUROPEAN, "--player", "ko", "--top", "2")
    assert status == 0
    for words in ("running counts, from -20", "Insure at +", "hard 16", "with all"):
        assert words in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("counts --profile macau", "a shuffling machine has no count"),
        ("indices --profile macau", "a shuffling machine has no count"),
        ("counts --profile endless.yaml", "an infinite shoe has no count"),
        ("indices --profile endless.yaml --player basic", "an infinite shoe has no count"),
        ("counts --design 0", "--design"),
        ("counts --output new.yaml", "add --design"),
        ("counts --design 1 --output endless.yaml", "not written over"),
        ("indices --top -1", "--top"),
        ("indices --player me.yaml --output me.yaml", "not written over"),
        ("indices --output endless.yaml", "not written over"),
    ],
)
def test_bad_input_gets_one_line(command, tmp_path, words, cause):
    files = {"endless.yaml": "shoe: {decks: infinite}", "me.yaml": "count: zen"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    status, out, err = command(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert {path.name: path.read_text() for path in tmp_path.glob("*.yaml")} == files


@pytest.mark.parametrize(("module", "job"), [(counts, "removal_effects"), (indices, "find_indices")])
def test_ctrl_c_leaves_no_answer(command, monkeypatch, module, job):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(module, job, interrupted)
    name = module.__name__.rpartition(".")[2]
    assert command(name, "--json") == (130, "", "winjack: stopped before there was an answer\n")
