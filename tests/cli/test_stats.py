import csv
import json

import pytest

from tests import histories
from winjack.cli import main
from winjack.storage.store import Store

RULES = {"shoe": {"decks": "infinite"}, "dealer": {"peek": "ace_and_ten"}, "chips": {"currency": "USD"}}
STANDS_ON_16 = {
    "rules": RULES,
    "bets": [20],
    "cards": "T 9 6 T",
    "plays": "stand",
    "game": "=1+1",
    "round": 1,
}
COST = 20 * (0.540430 - 0.5)  # standing against surrendering, on an infinite shoe


@pytest.fixture
def home(tmp_path):
    return histories.append(tmp_path / "home", [json.dumps(STANDS_ON_16) + "\n", "oops\n"])


def test_json_adds_up_and_damage_is_reported_apart(home, capsys):
    assert main(["stats", "--json"]) == 0
    out, err = capsys.readouterr()
    answer = json.loads(out)
    assert (answer["rounds"], answer["net"], answer["damaged"]) == (1, -20, 1)
    assert answer["mistakes"] == pytest.approx(-COST, abs=1e-4)
    assert answer["edge"] + answer["mistakes"] + answer["luck"] == -20
    assert sum(answer["currencies"]["USD"][part] for part in ("edge", "mistakes", "luck")) == -1000
    assert "1 damaged line" in err and "line 2: 'oops'" in err


def test_the_text_names_the_habit(home, capsys):
    assert main(["stats"]) == 0
    out = capsys.readouterr().out
    assert "Your result  -$10.00   1 round, $10 bet" in out
    assert "1. Standing on 16 against a 10, 1 time out of 1, cost $0.40. Better: surrender." in out


def test_no_history_is_an_invitation_and_makes_no_folder(tmp_path, capsys):
    assert main(["stats"]) == main(["stats", "--json"]) == 0
    text, data = capsys.readouterr().out.splitlines()
    assert "No rounds yet" in text
    assert [json.loads(data)[key] for key in ("rounds", "net", "edge", "mistakes", "luck")] == [0] * 5
    assert not (tmp_path / "home").exists()


def test_csv_has_a_row_for_each_round_and_no_formula(home, tmp_path):
    assert main(["stats", "--output", str(tmp_path / "rounds.csv")]) == 0
    (row,) = csv.DictReader((tmp_path / "rounds.csv").read_text(encoding="utf-8").splitlines())
    assert (row["game"], row["chip_unit"], row["hands"], row["dealer"]) == ("'=1+1", "0.5", "T 6", "9 T")
    assert row["misplayed"] == "Standing on 16 against a 10"
    assert float(row["edge"]) + float(row["mistakes"]) + float(row["luck"]) == int(row["net"]) == -20


@pytest.mark.parametrize(("name", "why"), [("a.txt", "end it in .csv"), ("nowhere/a.csv", "no such folder")])
def test_a_bad_output_is_one_line(home, tmp_path, capsys, name, why):
    assert main(["stats", "--output", str(tmp_path / name)]) == 2
    (error,) = capsys.readouterr().err.splitlines()
    assert why in error


def test_a_history_that_is_a_folder_is_one_line(tmp_path, capsys):
    (tmp_path / "home" / "history.jsonl").mkdir(parents=True)
    assert main(["stats"]) == 2
    assert "it is a folder" in capsys.readouterr().err


def test_it_runs_beside_the_game_and_touches_only_the_cache(home):
    def files():
        return {path: path.stat().st_mtime_ns for path in home.rglob("*") if "cache" not in path.parts[-2:]}

    with Store(home) as game:
        game.flush()
        game.back_up()
        before = files()
        assert main(["stats"]) == 0
        assert (files(), game.notices()) == (before, [])


def test_side_bets_are_booked_apart_and_within_the_sum(tmp_path, capsys):
    rules = RULES | {"side_bets": {"pairs": {"any": "11/1"}, "over_13": {"any": "1/1"}}}
    plain = {"rules": rules, "bets": [20, 20], "cards": "Ts 9s 9c Th 9d Tc", "plays": "stand stand"}
    mine = plain | {"side_bets": [{"pairs": 13}, {"over_13": 5}], "mine": [1]}
    lost = mine | {"cards": "Ts 9s 9c Kh 9d Tc"}
    histories.append(tmp_path / "home", [json.dumps(line) + "\n" for line in (plain, mine, lost)])
    assert main(["stats", "--json", "--output", str(tmp_path / "rounds.csv")]) == 0
    answer = json.loads(capsys.readouterr().out)
    # One hand in 13 is a pair, so at 11 to 1 a stake of 13 loses 1.
    pairs = {"times": 2, "won": 1, "staked": 26, "net": 130, "edge": -2, "luck": 132}
    assert answer["side_bets"] == {"pairs": pytest.approx(pairs)}
    assert (answer["net"], answer["main_game"]["net"]) == (170, 40)
    assert answer["edge"] == pytest.approx(answer["main_game"]["edge"] - 2)
    dollars = answer["currencies"]["USD"]
    for book in (answer, answer["main_game"], dollars, dollars["main_game"]):
        assert book["edge"] + book["mistakes"] + book["luck"] == book["net"]
    rows = list(csv.DictReader((tmp_path / "rounds.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["net"], row["pairs_net"]) for row in rows] == [("0", ""), ("163", "143"), ("7", "-13")]
    assert "over_13_net" not in rows[0]
    assert main(["stats"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "Side bets +$65.00 -$1.00 expected on $13 bet Your result +$85.00" in text
    assert "Pairs 2 1 $13 +$65.00 -$1.00 -7.7%" in text


def test_it_reads_the_last_users_history_or_a_named_ones(home, capsys):
    Store(home, "Bob").close()
    for flags, rounds in (([], 0), (["--user", "player"], 1), (["--user", "Bob"], 0)):
        assert main(["stats", "--json", *flags]) == 0
        assert json.loads(capsys.readouterr().out)["rounds"] == rounds
    assert main(["stats", "--user", "Cy"]) == 2
    assert "'Cy' is not a user: use 'Player' or 'Bob'" in capsys.readouterr().err
