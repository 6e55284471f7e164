import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.random_rules import random_rules
from winjack.analysis.coach.habits import INSURANCE, CellTally, place_of
from winjack.analysis.coach.judge import judge_for
from winjack.engine.cards import total
from winjack.engine.profile import Profile
from winjack.engine.rules import Play
from winjack.modes.practice.hands import PracticeHands
from winjack.modes.practice.memory import Memory
from winjack.modes.practice.practice import Practice, PracticeScore, judge_plays
from winjack.session.session import Session
from winjack.storage.profile_data import change_profile
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store

SAMPLE = json.loads((Path(__file__).parents[1] / "data/format-1/practice.json").read_text())
INFINITE = change_profile(Profile(), {"shoe.decks": "infinite"})
DEAR, CHEAP = ("hard 11", "6"), ("hard 12", "3")


@pytest.fixture
def session(tmp_path):
    with Store(tmp_path) as store:
        yield Session(store)


@pytest.fixture
def memory(session):
    return Memory(session.store)


@pytest.fixture
def practice(session, memory):
    return lambda profile, seed: Practice(
        session, profile, PracticeHands(profile.rules), memory, Random(seed)
    )


def next_hand(game):
    return game.next_round() if game.settled else game.begin()


def chosen(memory, times=500):
    hands, chance = PracticeHands(INFINITE.rules), Random(1)
    return Counter(hands.choose(memory, chance) for _ in range(times))


def finish(game):
    while game.match.table.turn:
        plays = game.match.table.legal_plays
        game.apply(Play.STAND if Play.STAND in plays else plays[-1])


def test_a_newcomer_gets_a_wide_spread_with_few_obvious_hands(memory):
    places = chosen(memory)
    obvious = sum(n for (row, _), n in places.items() if row in ("hard 5", "hard 6", "hard 19", "hard 20"))
    assert len(places) > 150 and obvious < 10 and INSURANCE not in places


def test_a_hand_comes_more_often_the_more_it_costs_and_less_once_learned(memory):
    others = {("soft 18", column): CellTally(1, 1, 0.2) for column in "23456"}
    memory.history = {DEAR: CellTally(2, 2, 0.7), CHEAP: CellTally(2, 2, 0.04), **others}
    before = chosen(memory)
    assert before[DEAR] > 3 * before[CHEAP] > 30
    for _ in range(3):
        memory.note(DEAR, 0)
    assert chosen(memory)[DEAR] < before[DEAR] / 8
    assert DEAR not in PracticeHands(INFINITE.rules).to_learn(memory, "weak")
    memory.history = {DEAR: CellTally(3, 3, 1.0)}
    assert PracticeHands(INFINITE.rules).to_learn(memory, "weak") == [DEAR]


@pytest.mark.parametrize(
    ("kind", "fits"),
    [
        ("soft", lambda cards: total(cards).soft),
        ("pairs", lambda cards: len(cards) == 2 and cards[0].rank == cards[1].rank),
        ("stiff", lambda cards: not total(cards).soft and 12 <= total(cards).points <= 16),
    ],
)
def test_one_kind_of_hand_alone(practice, memory, kind, fits):
    memory.kind, memory.history = kind, {DEAR: CellTally(9, 9, 3), INSURANCE: CellTally(9, 9, 1)}
    game = practice(INFINITE, 2)
    for _ in range(40):
        next_hand(game)
        situation = game.match.table.situation()
        assert fits(situation.cards) and not situation.insurance
        finish(game)
    assert game.unsaved_rounds == []


@pytest.mark.parametrize(
    "changes",
    [
        {"shoe.decks": 1, "player.split_on": "value", "player.auto_stand": True},
        {"shoe.decks": "infinite", "dealer.show_hole_card": True, "player.split": False},
        {"shoe.decks": "infinite", "dealer.peek": "none", "house.max_bet_units": 3},
    ],
)
def test_the_engine_deals_the_hand_that_was_chosen(practice, memory, changes):
    profile = change_profile(Profile(), changes)
    memory.history = {INSURANCE: CellTally(5, 5, 1), ("hard 16", "T"): CellTally(5, 5, 1)}
    game, seen = practice(profile, 3), set()
    for _ in range(60):
        next_hand(game)
        assert place_of(game.match.table.situation()) == game.state.place
        seen.add(game.state.place)
        finish(game)
        if profile.rules.shoe.decks:
            assert len(set(game.match.table.record.cards)) == len(game.match.table.record.cards)
    assert (INSURANCE in seen) != profile.rules.dealer.show_hole_card


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("switch", [lambda met: met.switching]),
        ("atlantic-city-1979", [lambda met: met.early]),
        ("spanish", [lambda met: met.doubled, lambda met: len(met.cards) > 3]),
        ("charlie", [lambda met: len(met.cards) > 2]),
        (
            "free-bets",
            [lambda met: met.free, lambda met: Play.SPLIT in met.plays, lambda met: met.hand.points < 12],
        ),
    ],
)
def test_a_game_has_decisions_of_its_own(practice, memory, name, marks):
    profile, memory.kind, met = load_profile(name), "own", []
    game = practice(profile, 1)
    for _ in range(60):
        next_hand(game)
        met.append(game.match.table.situation())
        finish(game)
        assert set(game.match.table.record.cards) <= set(profile.rules.shoe.deck)
    assert all(any(map(mark, met)) for mark in marks)
    assert sum(any(mark(each) for mark in marks) for each in met) > 54


@pytest.mark.parametrize("seed", range(4))
def test_under_any_rules_the_chosen_decision_is_dealt_and_appraised(practice, seed):
    rules = random_rules(Random(seed))
    game = practice(Profile(rules=rules), seed)
    for _ in range(15):
        next_hand(game)
        assert judge_for(rules).place(game.match.table.situation()) == game.state.place
        while game.match.table.turn:
            verdicts = judge_plays(rules, game.match.table.situation()).verdicts.values()
            assert all(verdict.why for verdict in verdicts if verdict.cost)
            game.apply(min(verdicts, key=lambda verdict: verdict.cost).play)
    assert game.state.score.right == 15


def test_practice_insurance_wins_as_often_as_real_insurance():
    hands, chance = PracticeHands(INFINITE.rules), Random(5)
    tens = sum(hands.deal(INSURANCE, 20, chance).cards[1].value == 10 for _ in range(130))
    assert 25 < tens < 55  # 4 in 13 is 40


def test_a_hand_is_scored_once_and_is_right_only_without_a_mistake(practice, memory):
    memory.kind = "stiff"
    game = practice(INFINITE, 4)

    def play_hand(pick):
        next_hand(game)
        while game.match.table.turn:
            verdicts = judge_plays(INFINITE.rules, game.match.table.situation()).verdicts.values()
            game.apply(pick(verdicts, key=lambda verdict: verdict.cost).play)

    play_hand(min)
    play_hand(min)
    assert game.state.score == PracticeScore(hands=2, right=2, streak=2, cost=0)
    play_hand(max)
    assert (game.state.score.hands, game.state.score.right, game.state.score.streak, memory.best_streak) == (
        3,
        2,
        0,
        2,
    )
    assert game.state.score.cost > 0 and game.state.place in game.hands.to_learn(memory, "stiff")


def test_the_stored_sample_opens(tmp_path):
    (tmp_path / "practice.json").write_text(json.dumps(SAMPLE))
    with Store(tmp_path) as store:
        memory = Memory(store)
    assert (memory.kind, memory.best_streak, memory.streak(("hard 16", "7"))) == ("stiff", 12, 3)
    assert PracticeHands(INFINITE.rules).to_learn(memory, "stiff") == [CHEAP]


@pytest.mark.parametrize("damage", [{"kind": "all"}, {"best_streak": -1}, {"hands": {"hard 9": {"2": {}}}}])
def test_a_damaged_file_is_reported_and_none_of_it_is_used(tmp_path, damage):
    (tmp_path / "practice.json").write_text(json.dumps(SAMPLE | damage))
    with Store(tmp_path) as store:
        memory = Memory(store)
        assert "damaged" in store.notices()[0]
    assert (memory.kind, memory.best_streak, memory.cost(CHEAP)) == ("weak", 0, 0)
