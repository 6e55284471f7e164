import json
from pathlib import Path

import pytest

from winjack.cli import main
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.modes.tour.puzzles import moves_to_decision, solve
from winjack.modes.tour.stops import STAKE, load_stop, load_stops
from winjack.modes.tour.tunes import parse_tune
from winjack.resources import resource

KITCHEN = Path(__file__).with_name("old-stop.yaml").read_text(encoding="utf-8")
SHIPPED = resource("config", "tour", "kitchen.yaml").read_text(encoding="utf-8")


def own_stop(folder, text, name="attic.yaml", encoding="utf-8"):
    (folder / "tour").mkdir(parents=True, exist_ok=True)
    (folder / "tour" / name).write_text(text, encoding=encoding)
    return folder / "tour" / name


def test_every_stop_is_unlike_the_others(stops):
    assert len(stops) >= 8 and [stop.championship for stop in stops] == [False] * (len(stops) - 1) + [True]
    for part in ("picture", "tune", "map"):
        assert len({getattr(stop, part) for stop in stops}) == len(stops)
    assert all(len(set(parts)) == len(stops) for parts in zip(*(stop.look for stop in stops), strict=True))
    games = {(r.dealer, r.player, r.shoe, r.house.payoffs) for r in (stop.profile.rules for stop in stops)}
    assert len(games) == len(stops)


def test_a_fresh_stake_covers_ten_rounds_anywhere(stops):
    assert max(stop.least for stop in stops) * 10 <= STAKE


def test_each_puzzles_best_play_is_on_offer_and_is_not_the_usual_one(stops):
    for stop in stops:
        for puzzle in stop.puzzles:
            game = Match(stop.profile, set_cards=True)
            game.set_bankroll(STAKE)
            deal, plays = moves_to_decision(stop.profile.rules, puzzle)
            for move in (deal, *plays):
                game.apply(move)
            situation, (best, values, usual) = game.table.situation(), solve(stop.profile.rules, puzzle)
            assert (situation.cards, situation.up) == (puzzle.hand, puzzle.up)
            assert set(values) == set(situation.plays) and best is not usual
            assert sorted(values.values())[-2] < values[best] - 0.01
        answers = [solve(stop.profile.rules, puzzle).best for puzzle in stop.puzzles]
        assert len(answers) >= 6 and len(set(answers)) > 1 and stop.clean_rounds <= 20


def test_notes_are_tuned_to_a_440():
    assert parse_tune("A4 a5:2 - C4 F#5 Bb3", 100)[::2] == (
        *((440, 82), (880, 182), (0, 82)),
        *((262, 82), (740, 82), (233, 82)),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_anyone_can_add_a_stop_with_a_game_of_their_own(tmp_path, encoding):
    own_stop(tmp_path, "shoe: {decks: 3}\n", "three.profile")
    text = KITCHEN.replace("Aunt Vi's Kitchen", "Café René").replace("order: 10", "order: 15")
    text = text.replace("profile: downtown", "profile: three.profile").replace("  shoe: {decks: 1}\n", "")
    own_stop(tmp_path, text + "look: {dealer: House}\n", encoding=encoding)
    stop = load_stops(tmp_path)[1]
    assert (stop.key, stop.name, stop.profile.rules.shoe.decks) == ("attic", "Café René", 3)
    assert stop.look == ("kitchen", "house", "kitchen", "kitchen")


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("money: 35", "mony: 35", "the nearest known key is money"),
        ("money: 35\n", "", "needs the key money"),
        ("money: 35", "money: lots", "money: 'lots' is not a whole number"),
        ("picture: kitchen", "picture: moon", "picture: 'moon' is not allowed"),
        ("profile: downtown", "profile: uptown", "uptown"),
        ("decks: 1", "decks: 0", "changes: shoe.decks"),
        ("[2, 20]", "[20, 2]", "bets.2: 2 is out of range"),
        ("[2, 20]", "[600, 900]", "bets.1: 600 is out of range: use 1 to 500"),
        ("[185, 125]", "[185]", "map: 1 given"),
        ("tune: C5", "tune: H5", "tune: 'H5' is not a note"),
        ("Pearl: steady", "Pearl: lucky", "'lucky' is not allowed"),
        ("Pearl: steady", "Opal: steady", "'Opal' is not allowed"),
        ("hand: 5h 3c", "hand: 5h 3x", "puzzles.1.hand: '3x' is not a card"),
        ("hand: 5h 3c", "hand: Ah Kc", "puzzles.1: under these rules the cards do not lead"),
        ("hand: 5h 3c", "hand: Kh 9c 8d", "puzzles.1: under these rules the cards do not lead"),
        ("up: 6s", "up: 6s, hole: 9d", "cannot have the key hole"),
        ("up: 6s", "up: 6s, ask: switch", "do not lead"),
        ("arrival:", "arrival: [", "not valid YAML"),
    ],
)
def test_a_wrong_file_gets_one_line_and_closes_only_its_stop(tmp_path, stops, right, wrong, words):
    assert right in KITCHEN
    path, errors = own_stop(tmp_path, KITCHEN.replace(right, wrong)), []
    assert load_stops(tmp_path, errors.append) == stops
    (line,) = str(*errors).splitlines()
    assert str(path) in line and words in line


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("goal: chips", "goal: fame", "challenges.1.goal: 'fame' is not allowed"),
        ("start: 50, ", "", "the goal chips needs the key start"),
        ("goal: doubles", "goal: doubles, rival: Tex", "the goal doubles cannot have the key rival"),
        ("goal: doubles", "goal: doubles, switch: true", "challenges.2.switch: it takes a game of switch"),
        ("hands: 8", "hands: 40", "challenges.1.hands: 40 is out of range"),
        ("[5, 50]", "[5, 5000]", "challenges.1.bets.2: 5000 is out of range"),
        ("Second Helpings", "Egg Money", "two have the same name"),
        ("gone: Ks Kd Qc Qh Js", "gone: Ks Kd Kc Kh Ks", "gone"),
    ],
)
def test_a_wrong_challenge_or_puzzle_is_named(tmp_path, right, wrong, words):
    assert right in SHIPPED
    with pytest.raises(InputError, match=words):
        load_stop(own_stop(tmp_path, SHIPPED.replace(right, wrong)))


def test_a_file_of_another_kind_is_called_that(tmp_path, capsys):
    path = own_stop(tmp_path, "shoe: {decks: 3}\n")
    with pytest.raises(InputError, match="this is a profile, not a stop of the tour"):
        load_stop(path)
    assert main(["edge", "--profile", str(own_stop(tmp_path, KITCHEN))]) == 2
    assert "this is a stop of the tour, not a profile" in capsys.readouterr().err


def test_check_solves_the_puzzles_and_refuses_a_usual_one(tmp_path, capsys):
    assert main(["check", "--json", str(own_stop(tmp_path, KITCHEN))]) == 0
    # The single-deck chart of any book on the game.
    assert [each["best"] for each in json.loads(capsys.readouterr().out)["puzzles"]] == [
        "double",
        "split",
        "double",
    ]
    assert main(["check", str(own_stop(tmp_path, KITCHEN.replace("hand: 6d 6c", "hand: 8d 8c")))]) == 2
    assert "puzzles.2: the best play, split, is the usual one" in capsys.readouterr().err
