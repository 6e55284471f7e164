"""Files that WinJack does not read are refused with their real cause.

Those in tests/data/other-files were written for this project, in forms that people bring.
"""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.workbooks import write_workbook
from winjack.cli import main
from winjack.storage.players import load_player
from winjack.strategy.player import Deviation

CASES = Path(__file__).parents[1] / "data" / "other-files"
READERS = ["check", "simulate --player", "counts --player", "edge --chart", "edge --profile"]
# This is the Zen count, from the ace to the king.
ZEN = (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2, -2, -2, -2)


@pytest.fixture
def run(capsys):
    return lambda words, path: (main([*words.split(), str(path)]), *capsys.readouterr())


def refusal(run, command, path):
    status, out, err = run(command, path)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    return err


def suggested_player(message, folder):
    """The player that comes of following the message."""
    lines = re.findall(r"'(\w+: .*?)'", message)
    (folder / "me.yaml").write_text("\n".join(lines))
    return load_player(folder / "me.yaml")


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("ramp.csv", "a bet ramp", {"bets": ((0, 1), (2, 3), (4, 6))}),
        ("ramp.json", "a bet ramp", {"bets": ((1, 1), (2, 3), (4, 6))}),
        ("tags.csv", "tags", {"weights": ZEN}),
        ("tags-wide.md", "tags", {"weights": ZEN}),
        (
            "indices.md",
            "a table of indices",
            {
                "insure_at": 3,
                "deviations": (Deviation("hard 14", "T", "S", 9), Deviation("hard 8", "6", "D", 2)),
            },
        ),
    ],
)
def test_a_counters_table_is_refused_with_lines_that_work(run, tmp_path, command, name, kind, expected):
    message = refusal(run, command, CASES / name)
    assert kind in message
    player = suggested_player(message, tmp_path)
    assert (vars(player) | {"weights": player.system.weights}).items() >= expected.items()


@pytest.mark.parametrize(
    ("text", "kind", "is_converted"),
    [
        ("My ramp\nTC;Units\n+1;1,5\n", "a bet ramp", True),
        ("TC 1 2 3\nUnits 1 2 4\n", "a bet ramp", True),
        ("true count,bet\n1,25\n2,50\n", "a bet ramp", False),
        ("true count,units,hands\n1,1,1\n2,4,2\n", "a bet ramp", False),
        ("A,2,3,4,5,6,7,8,9,10\n-1,1,1,1,1,1,0,0,0,-1\n", "tags", True),
        (",2,3,4,5,6,7,8,9,T,A\nHi-Lo,1,1,1,1,1,0,0,0,-1,-1\nKO,1,1,1,1,1,1,0,0,-1,-1\n", "tags", False),
        ("tags: {2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, T: -1, A: -1}", "tags", True),
        ("tag,rank\n" + "".join(f"(1),{rank}\n" for rank in "23456789TA"), "tags", False),
        ("hand,upcard,index,play\n16,T,0,S\n12,4,0,H\n", "a table of indices", False),
    ],
)
def test_a_table_that_could_mean_two_things_gets_only_an_example(run, tmp_path, text, kind, is_converted):
    (tmp_path / "table.txt").write_text(text)
    message = refusal(run, "check", tmp_path / "table.txt")
    assert kind in message and ("such as" not in message) == is_converted
    player = suggested_player(message, tmp_path)
    assert "1,5" not in text or player.bets == ((1, Fraction(3, 2)),)


@pytest.mark.parametrize("command", READERS)
def test_a_chart_in_json_is_called_that(run, command):
    assert "this is a chart in JSON" in refusal(run, command, CASES / "nested-chart.json")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("bare-grid.txt", "there is no header"), ("number-codes.txt", "line 2: hard 9 against 2 is '0'")],
)
def test_check_gives_the_cause_that_edge_gives(run, name, cause):
    message = refusal(run, "check", CASES / name)
    assert cause in message and message == refusal(run, "edge --chart", CASES / name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("Dear Sam,\nsee you on Thursday\n", "no kind of file that WinJack reads"),
        ("shoe: {decks: 6}\npairs: {any: 11/1}\n", "indent it under 'side_bets:'"),
        ("count: zen\nramp: {1: 2}\n", "unknown key 'ramp'"),
        ("chart: {hard: nowhere.csv}\n", "file not found"),
        ("shoe:\n\tdecks: 6\n", "a tab is used to indent"),
    ],
)
def test_a_mistake_in_one_of_our_own_files_keeps_its_cause(run, tmp_path, text, cause):
    (tmp_path / "file.txt").write_text(text)
    assert cause in refusal(run, "check", tmp_path / "file.txt")


def test_pairs_that_are_spelt_out_do_not_differ_from_basic_strategy(run, tmp_path):
    def differences(path, profile="vegas-strip"):
        answer = json.loads(run(f"check --json --profile {profile}", path)[1])
        return [(each["hand"], each["up"], each["play"]) for each in answer["differences"]]

    assert differences(CASES / "pairs-spelt-out.csv") == []
    (tmp_path / "mine.csv").write_text(
        "hand,2,3,4,5,6,7,8,9,T,A\npair 4,H,H,H,Ph,Ph,H,H,H,H,H\npair 5,D,D,D,D,D,D,D,H,H,H\n"
    )
    assert differences(tmp_path / "mine.csv") == [("pair 5", "9", "H")]


def test_check_names_the_sheets_of_a_workbook(run, tmp_path):
    path = write_workbook(tmp_path / "book.xlsx", {"Soft": [["hand", *range(2, 12)], [18, *"S" * 10]]})
    assert "sheet 'Soft', line 2: soft 18" in run("check", path)[1]
    (read,) = json.loads(run("check --json", path)[1])["read"]
    assert read == {"file": str(path), "sheet": "Soft", "line": 2, "as": "soft 18, under 'Soft'"}
