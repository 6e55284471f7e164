"""``advise``, ``edge`` and ``chart``. The six-deck figures are from Eric Farmer's calculator."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from winjack.cli import main
from winjack.storage.charts import load_chart

USUAL_CHART = Path(__file__).parents[1] / "analysis" / "solver" / "reference" / "six-decks.csv"


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def casino(tmp_path):
    def casino(decks=6, hands=4):
        path = tmp_path / "casino.yaml"
        path.write_text(
            "house: {insurable_blackjack_pushes: true}\ndealer: {peek: ace_and_ten}\n"
            f"player: {{surrender: false, split_on: value, resplit_aces: false, max_hands: {hands}}}\n"
            f"shoe: {{decks: {decks}}}\n"
        )
        return path

    return casino


def test_advise(run, casino):
    words = ("advise", "--hand", "7h,7S", "--up", "3", "--profile", casino(1, 2))
    answer = json.loads(run(*words, "--json")[1])
    expected = {"stand": -0.21940038, "hit": -0.38826515, "double": -0.77653030, "split": 0.02952158}
    assert answer == {"best": "split", "ev": pytest.approx(expected, abs=1e-8)}
    status, text, _ = run(*words)
    assert status == 0
    assert text.startswith("7h 7s (hard 14) against 3: split.")
    assert "+0.029522" in text


def test_advise_with_the_hole_card_exposed(run):
    words = (
        "advise",
        "--hand",
        "T 9",
        "--up",
        "K",
        "--hole",
        "8",
        "--profile",
        "double-exposure-ii",
        "--json",
    )
    assert json.loads(run(*words)[1])["ev"]["stand"] == pytest.approx(1)


def test_edge(run, casino):
    assert json.loads(run("edge", "--profile", casino(), "--json")[1]) == {
        "player_ev": pytest.approx(-0.00402862, abs=1e-6),
        "side_bets": {},
    }
    assert "The house has an edge of 0.4029%" in run("edge", "--profile", casino())[1]
    assert "The player has an edge of 0.1831%" in run("edge", "--profile", casino(1))[1]


def test_a_chart_is_a_little_worse_than_the_exact_cards(run, casino):
    answer = json.loads(run("edge", "--profile", casino(), "--chart", USUAL_CHART, "--json")[1])
    assert -0.0041 < answer["player_ev"] < -0.00404


def test_tens_beyond_the_shoes_stand_for_any_ten_value(run, casino):
    def answer(seen):
        return run("edge", "--profile", casino(1), "--seen", seen, "--json")[:2]

    assert answer("T T T T T T") == answer("T J J Q K K") != answer("T")


@pytest.mark.parametrize(
    ("profile", "words", "best", "other"),
    [
        ("atlantic-city-1979", ("--hand", "3 4", "--up", "A", "--early"), "surrender", "decline"),
        ("spanish", ("--hand", "5 6 4", "--up", "T", "--doubled"), "surrender", "stand"),
        ("switch", ("--hand", "T 6", "--other", "5 T", "--up", "8"), "switch", "keep"),
    ],
)
def test_advice_on_the_casinos_questions(run, profile, words, best, other):
    answer = json.loads(run("advise", "--profile", profile, *words, "--json")[1])
    assert (answer["best"], set(answer["ev"])) == (best, {best, other})
    assert answer["ev"].get("surrender") == {"spanish": -1, "atlantic-city-1979": -0.5}.get(profile)


def test_a_free_hand_cannot_lose(run):
    words = "advise", "--profile", "free-bets", "--hand", "8 8", "--up", "T", "--free", "--json"
    values = json.loads(run(*words)[1])["ev"]
    assert 0 < values["stand"] < values["split"]


def test_side_bets_are_valued_for_the_same_shoe(run):
    def suited(seen):
        return json.loads(run("edge", "--profile", "fun-deck", "--seen", seen, "--json")[1])["side_bets"]

    # Three suits of 13 cards and one of 12, without its king: three royal matches among the suited pairs.
    pairs, alike = 51 * 50, 3 * 13 * 12 + 12 * 11
    assert suited("Kh") == {"suited": pytest.approx((3.5 * (alike - 6) + 26 * 6) / pairs - 1)}
    assert suited("5 5 5 5") == pytest.approx(suited("5c 5d 5h 5s"))
    assert suited("5 5")["suited"] < suited("5h 5s")["suited"]


def test_chart(run, casino, tmp_path):
    status, text, _ = run("chart", "--profile", casino())
    assert status == 0
    assert "soft 18  S   Ds  Ds  Ds  Ds  S   S   H   H   H\n" in text
    assert "exposed" not in text
    assert "exposed" in run("chart", "--profile", "double-exposure-ii")[1]
    assert run("chart", "--profile", casino(), "--output", tmp_path / "basic.CSV")[0] == 0
    assert load_chart(tmp_path / "basic.CSV") == load_chart(USUAL_CHART)


ONE_DECK = ("--profile", "single-deck-6-5")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (("advise", "--hand", "T 6 9", "--up", "5"), "T 6 9 is bust"),
        (("advise", "--hand", "T", "--up", "5"), "two cards"),
        (("advise", "--hand", "T 1", "--up", "5"), "--hand: '1' is not a card"),
        (("advise", "--hand", "T 6", "--up", "5", "--hole", "1"), "--hole: '1' is not a card"),
        (("edge", "--seen", "5 X"), "--seen: 'X' is not a card"),
        (("edge", "--seen", "A A A", "--seen", "A A", *ONE_DECK), "too many A cards: 5"),
        (("advise", "--hand", "T 6", "--up", "5 5"), "--up: '5 5' is 2 cards"),
        (("advise", "--hand", "T 6", "--up", "A", "--hole", "K"), "blackjack"),
        (("advise", "--hand", "T 6", "--up", "K", "--profile", "double-exposure-ii"), "hole card"),
        (("advise", "--hand", "A A A A", "--up", "A", *ONE_DECK), "too many A cards: 5"),
        (("advise", "--hand", "Kh Kh", "--up", "2", *ONE_DECK), "too many Kh"),
        (("edge", "--seen", "T " * 17, *ONE_DECK), "too many ten-value cards: 17"),
        (("edge", "--seen", "A 2 3 4 5 6 7 8 9 T J Q " * 4, *ONE_DECK), "4 cards unseen"),
        (("edge", "--seen", "A 2 3 4 5 6 7 8 9 T J Q K " * 4, *ONE_DECK), "0 cards unseen"),
        (("advise", "--hand", "T 6", "--up", "T", "--early"), "no early surrender under T"),
        (("advise", "--hand", "T 6", "--up", "T", "--free"), "no free bets"),
        (("advise", "--hand", "5 6 4", "--up", "T", "--doubled"), "no rescue"),
        (("advise", "--hand", "T 6", "--up", "T", "--other", "9 T"), "no switch"),
        (("advise", "--hand", "T 6", "--up", "T", "--other", "9", "--profile", "switch"), "two cards"),
        (("advise", "--hand", "5 6", "--up", "T", "--doubled", "--profile", "spanish"), "5 6 cannot be"),
        (("edge", "--seen", "T " * 73, "--profile", "spanish"), "have only 72"),
        (("edge", "--chart", "missing.csv"), "missing.csv"),
        (("chart", "--output", "chart.pdf"), "chart.pdf"),
        (("chart", "--output", ""), ".csv or .png"),
    ],
)
def test_bad_input_gets_one_line(run, words, named):
    status, out, error = run(*words)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert named in error


def test_the_commands_do_without_pygame():
    script = (
        "import sys; from winjack.cli import main\n"
        "assert not any([main(['edge']), main(['chart']), main(['advise', '--hand', '9 9', '--up', '7'])])\n"
        "assert 'pygame' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
