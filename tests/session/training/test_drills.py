import json
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from winjack.engine.cards import parse_cards
from winjack.engine.profile import Profile
from winjack.errors import InputError
from winjack.session.training import drills
from winjack.session.training.drills import CountedCards, TrayQuestion, TrueCountQuestion, read_number
from winjack.session.training.trainer import Score, Trainer
from winjack.storage.store import Store
from winjack.strategy.counting import HI_LO, SYSTEMS, count_text

SAMPLE = json.loads((Path(__file__).parents[2] / "data/format-1/trainer.json").read_text())


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "3": 3, " +2 ": 2, "-0": 0, "−4": -4, "- 4": -4, "3.": 3, ".5": 0.5, "2,5": 2.5, "2½": 2.5,
        "2 1/2": 2.5, "-1 1/4": -1.25, "¾": 0.75, "11/2": 5.5,
    }.items(),
)  # fmt: skip
def test_numbers_are_read_as_people_type_them(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["", " ", "-", ".", "two", "1e9", "nan", "1/0", "1.2.3", "--1", "1 2", "²"])
def test_anything_else_is_refused(text):
    with pytest.raises(InputError, match="number"):
        read_number(text)


def test_a_running_count_must_be_whole():
    assert read_number("2.0", whole=True) == 2
    with pytest.raises(InputError, match="whole number"):
        read_number("2.5", whole=True)


def test_counts_and_decks_in_words():
    counts = (0, 3, -12, Fraction(9, 4), Fraction(-4, 3))
    assert list(map(count_text, counts)) == ["0", "+3", "-12", "+2.3", "-1.3"]
    decks = (Fraction(1, 2), 1, Fraction(7, 4), 6)
    assert list(map(drills.decks_text, decks)) == ["½ deck", "1 deck", "1¾ decks", "6 decks"]


def test_a_trail_has_the_count_after_each_card():
    cards = parse_cards("5 K 7 A 2 4")
    assert CountedCards(HI_LO, cards, start=2).counts == [2, 3, 2, 2, 1, 2, 3]
    assert CountedCards(SYSTEMS["zen"], cards).counts == [0, 2, 0, 1, 0, 1, 3]


def test_no_answer_to_a_countdown_is_a_safe_guess():
    chance = Random(1)
    trails = [drills.countdown(HI_LO, chance) for _ in range(400)]
    assert all(len(set(trail.cards)) == len(trail.cards) == 46 for trail in trails)
    assert max(Counter(trail.count for trail in trails).values()) < 100


@pytest.mark.parametrize("decks", [2, 4, 6, 8, 10])
def test_each_pile_has_one_right_answer_and_differs_from_the_last(decks):
    step = Fraction(1, 4 if decks == 2 else 2)
    for seed in range(20):
        questions = drills.tray_questions(decks, Random(seed))
        assert len(questions) == 10 and all(a.answer != b.answer for a, b in pairwise(questions))
        for question in questions:
            right = [n * step for n in range(41) if question.accepts(n * step)]
            assert right == [question.answer] and abs(right[0] * 52 - question.cards) <= 3
        assert all(q.left > 0 and q.running for q in drills.true_count_questions(decks, Random(seed)))


def test_a_closer_answer_than_was_asked_for_is_right():
    assert TrayQuestion(6, 133).accepts(Fraction(26, 10)) and not TrayQuestion(6, 133).accepts(
        Fraction(29, 10)
    )


@pytest.mark.parametrize(
    ("running", "left", "right"),
    [(6, 2, [3]), (4, 3, [1]), (5, 3, [1, 2]), (-4, 3, [-2, -1]), (7, 2, [3, 4])],
)
def test_a_true_count_may_be_rounded_in_the_usual_ways(running, left, right):
    question = TrueCountQuestion(6, (6 - left) * 52, running)
    assert [n for n in range(-9, 10) if question.accepts(Fraction(n))] == right
    assert question.accepts(Fraction(running, left))


def test_a_best_is_more_right_answers_and_then_less_time(tmp_path):
    with Store(tmp_path) as store:
        scores = [Score(0, 1), Score(7, 50), Score(7, 50), Score(6, 9), Score(7, 49), Score(8, 99)]
        trainer = Trainer(store)
        assert [trainer.enter("tray 4", score) for score in scores] == [False, True, False, False, True, True]
    with Store(tmp_path) as store:
        assert Trainer(store).bests == {"tray 4": Score(8, 99)}


def test_the_stored_sample_opens(tmp_path):
    (tmp_path / "trainer.json").write_text(json.dumps(SAMPLE))
    with Store(tmp_path) as store:
        trainer = Trainer(store)
    assert trainer.quiz and trainer.system(Profile()).name == "Zen"
    assert trainer.bests[drills.countdown_name(HI_LO, 1)] == Score(1, 31.5)
    assert trainer.bests[drills.round_name(drills.TRUE_COUNT, 4)] == Score(10, 62.3)


@pytest.mark.parametrize(
    "damage", [{"system": "red 7"}, {"quiz": 1}, {"bests": []}, {"bests": {"a": {"right": 1, "seconds": -1}}}]
)
def test_a_damaged_file_is_reported_and_none_of_it_is_used(tmp_path, damage):
    (tmp_path / "trainer.json").write_text(json.dumps(SAMPLE | damage))
    with Store(tmp_path) as store:
        trainer = Trainer(store)
        assert "damaged" in store.notices()[0]
    assert (trainer.quiz, trainer.bests, trainer.system(Profile())) == (False, {}, HI_LO)


def test_the_tray_holds_spanish_decks_of_48():
    assert TrayQuestion(12, 528, 48).answer == 11
    assert TrueCountQuestion(12, 528, 3, 48).answer == 3
    for decks in range(2, 13):
        for question in drills.tray_questions(decks, Random(decks), 48):
            assert 0 < question.answer < decks and abs(question.cards - 48 * question.answer) <= 3
        for question in drills.true_count_questions(decks, Random(decks), 48):
            assert question.cards % 24 == 0 and question.answer * question.left == question.running
