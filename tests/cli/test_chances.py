import json
import shlex

import pytest

from winjack.cli import main

SIX_DECKS = """
house: {insurable_blackjack_pushes: true}
dealer: {peek: ace_and_ten, always_draws: false}
player: {surrender: false, split_on: value, resplit_aces: false, max_hands: 4}
shoe: {decks: 6}
"""
DEALT = "--stacks 10000,10100 --bets 5000,2000"


@pytest.fixture
def command(capsys):
    return lambda line, *words: (main(["chances", *shlex.split(line), *words]), *capsys.readouterr())


@pytest.fixture
def answer(command, tmp_path):
    def ask(line, profile=SIX_DECKS):
        (path := tmp_path / "game.yaml").write_text(profile)
        status, out, err = command(line, "--profile", str(path), "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return ask


# These come from a separate exact solution on the infinite shoe, without splits or insurance.
@pytest.mark.parametrize(
    ("line", "best", "chance"),
    [
        ("--stacks 13000,10000", range(2900, 3000), 0.676),
        ("--stacks 13000,10000 --bets 500", [5000], 0.435),
        ("--stacks 10000,10100 --bets 5000 --rounds-left 1 --limits 500,5000", [5000], 0.719),
        ("--stacks 130,100 --limits 5,50", [29], 0.676),
    ],
)
def test_the_last_hand_matches_an_exact_solution(answer, line, best, chance):
    found = answer(line)
    assert list(found) == ["best", "chance", "bets"]
    assert found["best"] in best
    assert found["chance"] == pytest.approx(chance, abs=0.001)
    assert {"bet": found["best"], "chance": found["chance"]} in found["bets"]


def test_the_minimum_throws_a_lead_away(answer):
    assert answer("--stacks 13000,10000")["bets"][0] == {
        "bet": 500,
        "chance": pytest.approx(1 - 0.435, abs=0.001),
    }


def test_a_lead_counts_for_less_with_more_rounds_to_go(answer):
    last, early = (
        answer(f"--stacks 18000,10000,9000 --rounds-left {rounds}")["chance"] for rounds in (1, 30)
    )
    assert 18 / 37 - 0.02 < early < last


def test_one_who_cannot_escape_the_elimination_has_no_chance(answer):
    line = "--stacks 600,20000,20000 --rounds-left 20"
    assert answer(f"{line} --eliminations 1")["chance"] == 0 < answer(line)["chance"]


OPEN = "dealer: {show_hole_card: true}\nshoe: {decks: infinite}\nhouse: {insurable_blackjack_pushes: true}"


def test_a_hand_in_play_is_the_first_that_is_not_finished(answer):
    # The dealer and the leader have 20, and the first split hand 21. The second wins with an 8 or a 9.
    hands = "--hands 'T T stood, 8 3 T stood / 8 4' --up T --hole T"
    found = answer(f"--stacks 20000,19000 --bets 500,2000 {hands}", OPEN)
    plays = {each["play"]: each["chance"] for each in found["plays"]}
    assert (found["seat"], found["hand"], plays["stand"]) == (2, 2, 0)
    assert plays["double"] == pytest.approx(2 / 13, abs=1e-4)


def test_a_doubled_hand_loses_two_bets(answer):
    line = "--stacks 20000,17000 --bets 2000,500 --up T --hole T --hands '6 5 2 {}, T T'"
    assert answer(line.format("doubled"), OPEN)["chance"] == 1
    # Against 18,000 the only hope is a tie, by doubling 20 and drawing an ace.
    assert answer(line.format("stood"), OPEN)["chance"] == pytest.approx(1 / 26, abs=1e-4)


def test_insurance_is_asked_of_the_first_who_has_not_answered(answer):
    line = "--stacks 20000,19000 --bets 500,4000 --hands 'T T declined, A K' --up A --insurance"
    found = answer(line, SIX_DECKS.replace("decks: 6", "decks: infinite"))
    assert found["plays"] == [
        {"play": "insure", "chance": 1},
        {"play": "decline", "chance": round(9 / 13, 4)},
    ]


def test_a_double_that_cannot_be_paid_for_is_not_offered(answer):
    found = answer("--stacks 6000,7000 --bets 5000,500 --hands '6 5, T 7' --up 6")
    assert {each["play"] for each in found["plays"]} == {"hit", "stand"}


def test_the_text_names_the_seat_and_its_best_move(command):
    assert command("--stacks 13000,10000 --bets 500")[1].startswith("Seat 2: bet 5,000. That wins")
    assert command(f"{DEALT} --hands 'T 8 5, T T' --up 9")[1].startswith("Seat 2: stand. That wins")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "--stacks"),
        ("--stacks 13000", "2 to 7 stacks, not 1"),
        ("--stacks " + "9000," * 8, "2 to 7 stacks, not 8"),
        ("--stacks 13,000,10,000", "write 13000"),
        ("--stacks 13000,lots", "lots"),
        ("--stacks 13000,400", "seat 2's stack of 400 is short"),
        ("--stacks 13000,10000 --bets 6000", "seat 1 cannot bet 6,000"),
        ("--stacks 3000,10000 --bets 4000", "500 to 3,000"),
        ("--stacks 13000,10000 --bets 500,500,500", "3 bets for 2 stacks"),
        ("--stacks 13000,10000 --limits 500", "two numbers"),
        ("--stacks 13000,10000 --limits 5000,500", "is above the most"),
        ("--stacks 13000,10000 --rounds-left 0", "--rounds-left"),
        ("--stacks 13000,10000 --eliminations 1", "before the last"),
        ("--stacks 13000,10000 --profile switch", "switch needs two"),
        ("--stacks 13000,10000 --up 6", "needs the hands"),
        ("--stacks 13000,10000 --hands 'T 6, T 7' --up 6", "name all 2 bets"),
        (DEALT, "everybody has bet"),
        (f"{DEALT} --hands 'T 6, T 7'", "up card"),
        (f"{DEALT} --up 6 --hands 'T 6'", "all 2 seats"),
        (f"{DEALT} --up 6 --hands 'T,6,T,7'", "spaces between"),
        (f"{DEALT} --up 6 --hands 'T 6 stand, T 7'", "neither a card nor stood"),
        (f"{DEALT} --up 6 --hands 'T 6 stood, T 7 stood'", "nothing left to play"),
        (f"{DEALT} --up 6 --hands 'T 6, T 2 3'", "not marked as stood"),
        (f"{DEALT} --up 6 --hands 'T 6 9 2, T 7'", "cannot take another card"),
        (f"{DEALT} --up 6 --hands '6 5 doubled, T 7'", "has taken a card"),
        (f"{DEALT} --up 6 --hands '2 3 4 9 doubled, T 7'", "cannot double"),
        (f"{DEALT} --up 6 --hands '8 3 / 9 3, T 7'", "cannot have been split"),
        (f"{DEALT} --up 6 --hands '8 3 9 doubled / 8 3, T 7'", "15,000 at stake"),
        (f"{DEALT} --up 6 --hands 'T 6, T 6 surrendered'", "before its turn"),
        (f"{DEALT} --up 6 --hands 'T 6, T 7' --insurance", "only under an ace"),
        (f"{DEALT} --up T --hands 'T 6, T 7' --early", "no early surrender"),
        (f"{DEALT} --up 6 --hands 'T 6, T 7' --profile double-exposure", "name the hole card"),
    ],
)
def test_bad_input_gets_one_line_that_names_its_cause(command, line, cause):
    status, out, err = command(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
