"""What the commands make of people's own files, and what they leave alone."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from winjack.cli import main

HEADER = "hand,2,3,4,5,6,7,8,9,T,A\n"
ROUND = {"bets": [10], "cards": "T 9 T 8", "plays": "stand"}
FILES = {
    "rules.yaml": ("a profile", "shoe: {decks: 6}\n"),
    "me.yaml": ("a player file", "name: Ζωή\ncount: zen\n"),
    "mine.csv": ("a chart", HEADER + "hard 16" + ",S" * 10),
    "rounds.jsonl": ("a file of round records", json.dumps(ROUND)),
    "book.xlsx": ("a spreadsheet's workbook", "PK\x03\x04\0\0"),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, (_, text) in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    return lambda words: (main(words.split()), *capsys.readouterr())


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("command", "own"),
    [
        ("--profile", "rules.yaml"),
        ("edge --profile", "rules.yaml"),
        ("edge --chart", "mine.csv"),
        ("simulate --rounds 10 --player", "me.yaml"),
        ("replay", "rounds.jsonl"),
    ],
)
def test_a_file_of_the_wrong_kind_is_called_that(run, command, own, name):
    # A workbook may hold a chart, so it is of the wrong kind only for the other commands.
    right = (own, "book.xlsx") if own == "mine.csv" else (own,)
    wrong = name if name not in right else "rules.yaml" if own == "mine.csv" else "book.xlsx"
    status, out, err = run(f"{command} {wrong}")
    assert (status, out) == (2, "")
    assert f"{wrong}: this is {FILES[wrong][0]}, not {FILES[own][0]}" in err


def test_check_tells_each_kind_whatever_the_name(run):
    for name, words in (("rules.yaml", "profile"), ("me.yaml", "player"), ("mine.csv", "is a chart")):
        Path(name).rename("file.txt")
        status, out, _ = run("check file.txt")
        assert status == 0 and words in out.splitlines()[0]
        Path("file.txt").unlink()
    assert "count: hi-lo" in run("check hi-lo")[1]


def test_check_prices_what_differs_from_basic_strategy(run):
    answer = json.loads(run("check mine.csv --profile european --json")[1])
    differences = answer["differences"]
    assert {(d["hand"], d["up"], d["play"], d["basic"]) for d in differences} == {
        ("hard 16", up, "S", "H") for up in "789TA"
    }
    # No round meets two up cards, so the costs add up.
    assert sum(d["cost"] for d in differences) == pytest.approx(answer["basic_ev"] - answer["player_ev"])
    edge = json.loads(run("edge --chart mine.csv --profile european --json")[1])
    assert answer["player_ev"] == edge["player_ev"]
    assert "hard 16  7        S      H      0.0" in run("check mine.csv --profile european")[1]


def test_several_files_make_one_chart(run):
    Path("soft.csv").write_text(HEADER + "18" + ",H" * 10)
    Path("aces.csv").write_text(HEADER + "18" + ",H" * 10)
    Path("all.csv").write_text(FILES["mine.csv"][1] + "\nsoft 18" + ",H" * 10)
    whole = run("edge --json --chart all.csv")
    assert whole == run("edge --json --chart mine.csv soft.csv") != run("edge --json --chart mine.csv")
    assert whole == run("edge --chart mine.csv --chart soft.csv --json")
    for chart in ("[mine.csv, soft.csv]", "{hard: mine.csv, Soft: aces.csv}"):
        Path("me.yaml").write_text(f"chart: {chart}")
        answer = json.loads(run("check me.yaml --json")[1])
        assert (answer["kind"], list(answer["chart"])) == ("player", ["hard 16", "soft 18"])


@pytest.mark.parametrize("form", ["table: classic\ncount:\n  weights: {}", "count: {}"])
@pytest.mark.parametrize(
    ("weights", "tens", "warnings"),
    [
        ("{T: -2}", [-2, -1, -1, -1], ["J, Q and K keep the weight -1", "a deck adds up to -4"]),
        ("{10: -2, J: -2, Q: -2, A: 2}", [-2, -2, -2, -1], ["K keeps the weight -1"]),
        ("{Tens: -2, A: 3}", [-2] * 4, []),
        ("{tens: -2, K: 0}", [-2, -2, -2, 0], ["a deck adds up to -8"]),
    ],
)
def test_weights_keep_their_meaning_and_warn(run, form, weights, tens, warnings):
    Path("w.yaml").write_text(form.replace("{}", weights))
    status, out, err = run("check w.yaml --json")
    count = json.loads(out)["count"]
    assert (status, [count.get("weights", count)[rank] for rank in "TJQK"]) == (0, tens)
    assert len(err.splitlines()) == len(warnings) and all(warning in err for warning in warnings)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --player me.yaml --output me.yaml", "is read by this command"),
        ("simulate --profile empty.csv --output ./empty.csv", "is read by this command"),
        ("simulate --output me.yaml", "is a player file"),
        ("simulate --output mine.csv", "is a chart"),
        ("simulate --output budget.csv", "exists, and is not a sheet of simulation results"),
        ("simulate --output nowhere/out.csv", "there is no such folder"),
        ("simulate --output .", "it names a folder"),
        ("stats --output mine.csv", "is a chart"),
        ("chart --output budget.csv", "exists, and is not a chart"),
    ],
)
def test_nothing_is_written_over_and_no_work_is_begun(run, monkeypatch, command, cause):
    Path("empty.csv").touch()
    Path("budget.csv").write_text("rent,500\n")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    for work in ("simulate.Run", "stats.export_csv", "chart.basic_strategy"):
        monkeypatch.setattr(f"winjack.cli.{work}", None)
    status, out, err = run(command)
    assert (status, out) == (2, "") and cause in err
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


@pytest.mark.parametrize("command", ["simulate --rounds 10", "stats", "chart"])
def test_a_command_may_replace_its_own_output(run, command):
    assert [run(f"{command} --output out.csv")[0] for _ in range(2)] == [0, 0]
    assert Path("out.csv").read_bytes().isascii()


def test_a_sheet_with_other_letters_is_marked_as_utf8(run):
    run("simulate --rounds 10 --player me.yaml --output out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfkind,")
    assert next(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))["name"] == "Ζωή"
    home = Path(os.environ["WINJACK_HOME"])
    home.mkdir(exist_ok=True)
    (home / "history.jsonl").write_text(json.dumps(ROUND | {"game": "日本"}) + "\n")
    run("stats --output rounds.csv")
    assert Path("rounds.csv").read_bytes().startswith(b"\xef\xbb\xbfgame,")


def test_redirected_output_is_utf8_whatever_the_code_page(run):
    command = [sys.executable, "-m", "winjack", "check", "me.yaml"]
    assert "Ζωή" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()


def test_a_records_fields_take_any_case_and_a_near_miss_warns_once(run):
    pays = {"house": {"payoffs": {"blackjack": "6/5"}}}
    dealt = {"Bets": [10], "CARDS": "A 9 T 8"}
    lines = [dealt | {"rule": pays, "about": "x"}, dealt | {"rule": pays}, dealt | {"Rules": pays}]
    Path("r.jsonl").write_text("\n".join(map(json.dumps, lines)))
    status, out, err = run("replay r.jsonl --json")
    assert (status, [json.loads(line)["net"] for line in out.splitlines()]) == (0, [15, 15, 12])
    assert err == "winjack: warning: line 1: the field 'rule' is ignored: did you mean rules?\n"


def test_a_fixed_divider_and_percentages(run):
    Path("p.yaml").write_text("shoe: {min_bottom: 25%, max_bottom: 1/4, min_cut: 12.5 %}")
    shoe = json.loads(run("check p.yaml --json")[1])["shoe"]
    assert [shoe[key] for key in ("min_bottom", "max_bottom", "min_cut")] == ["1/4", "1/4", "1/8"]
    assert run("simulate --profile p.yaml --rounds 500")[0] == 0
