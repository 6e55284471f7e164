import json

import pytest

from tests.arcade import CATALOG
from winjack.cli import main
from winjack.modes.arcade.catalog import load_catalog
from winjack.resources import resource


@pytest.fixture
def command(capsys):
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())


def test_the_json_counts_runs_tables_and_every_charm(command):
    words = "arcade", "--bot", "random", "--runs", "3", "--seed", "1", "--json"
    status, out, err = command(*words)
    answer = json.loads(out)
    assert (status, err, list(answer)) == (0, "", ["runs", "wins", "cleared", "charms"])
    assert (answer["runs"], sum(answer["cleared"]), len(answer["cleared"])) == (3, 3, 16)
    assert list(answer["charms"]) == list(CATALOG.charms) and answer["wins"] == answer["cleared"][15]
    assert 3 <= sum(each["bought"] for each in answer["charms"].values()) <= 15
    assert command(*words)[1] == out
    assert "random won" in command(*words[:-1])[1]


@pytest.mark.parametrize(
    "words", ["--bot wizard", "--bot random --level 7", "--bot random --runs 0", "--bot random --deck x"]
)
def test_a_wrong_option_gets_one_line(command, words):
    status, out, err = command("arcade", *words.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and words.split()[-2] in err


@pytest.mark.parametrize("path", sorted(resource("config", "arcade").iterdir()), ids=lambda path: path.name)
def test_check_reads_the_shipped_files(command, path):
    status, out, _ = command("check", path, "--json")
    assert status == 0 and {each["id"] for each in json.loads(out)["items"]} <= CATALOG.items.keys()


def charm(body):
    return f"charms:\n  acorn: {{name: Acorn, text: A nut., {body}}}\n"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (charm("effects: [{mult: lots}]"), "charms.acorn.effects.1.mult"),
        (charm("effects: [{times: 1000}]"), "charms.acorn.effects.1.times"),
        (charm("effects: [{mult: 1, chips: 1}]"), "charms.acorn.effects.1"),
        (charm("effects: [{mult: 1, when: {suit: hearts}}]"), "charms.acorn.effects.1.when.suit"),
        (charm("effects: [{mult: 1, when: {total: 21 to 4}}]"), "charms.acorn.effects.1.when.total"),
        (charm("effects: [{mult: 1, when: {holds: [Z]}}]"), "charms.acorn.effects.1.when.holds"),
        (charm("effects: [{mult: 1, on: loss}]"), "charms.acorn.effects.1.on"),
        (charm("effects: [{cash: 1, on: clear, when: {total: 20}}]"), "charms.acorn.effects.1.on"),
        (charm("rules: {surrender: 1}"), "charms.acorn.rules.surrender"),
        (charm("rarity: common"), "charms.acorn"),
        ("charms:\n  crown: {name: Crown, text: Again., effects: [{mult: 1}]}", "charms.crown"),
        ("bosses:\n  cat: {text: Hiss., rules: {markers: -1}}", "bosses.cat"),
        ("bosses:\n  cat: {name: Cat, text: Hiss., effects: [{grows: 1}]}", "bosses.cat.effects.1"),
        ("tricks:\n  wink: {name: Wink, text: Wink., does: stack}", "tricks.wink"),
        ("starting_decks:\n  b: {name: B, text: B., adds: [8, 8, 8, 8, 8, 8, 8]}", "starting_decks.b"),
        ("starting_decks:\n  b: {name: B, text: B., starts_with: [nut]}", "starting_decks.b.starts_with"),
    ],
)
def test_a_wrong_file_gets_one_line_with_its_key_and_spoils_no_other_item(command, tmp_path, text, key):
    (tmp_path / "arcade").mkdir()
    path = tmp_path / "arcade" / "mine.yaml"
    path.write_text(text + "\nlevels:\n  myth: {name: Myth, text: Harder., rules: {markers: -1}}\n")
    status, out, err = command("check", path)
    assert (status, out, err.count("\n")) == (2, "", 1) and f"mine.yaml, line 2: {key}: " in err
    catalog = load_catalog(tmp_path)
    assert catalog.errors == [err.removeprefix("winjack: ").strip()]
    assert catalog.items.keys() - CATALOG.items.keys() == {"myth"}


def test_a_file_of_items_is_not_taken_for_a_profile(command, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(charm("effects: [{mult: 1}]"))
    assert "Acorn (charm acorn): A nut." in command("check", path)[1]
    assert "the arcade's items" in command("edge", "--profile", path)[2]
