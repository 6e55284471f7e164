"""A round that is followed through tabulated hands comes out as it does at the table."""

import random
from dataclasses import replace

import pytest

from tests.random_rules import any_bets, random_rules
from winjack.engine import DECK, Card, Phase, Play, Result, Table, course
from winjack.engine.course import Courses, course_at_the_table
from winjack.engine.money import Cash
from winjack.engine.shoe import StackedShoe
from winjack.errors import InputError


def any_record(rng, rules, spare):
    """`spare` is what the player owns beyond the opening stakes. Few ranks are dealt, so pairs are common."""
    bets, sides = any_bets(rng, rules, rng.randint(1, 7))
    ranks = rng.sample("A23456789TJQK", rng.choice((2, 4, 13)))
    shoe = StackedShoe(rng.choices([card for card in DECK if card.rank in ranks], k=2000))
    staked = sum(bets) + sum(sum(each.values()) for each in sides)
    table = Table(rules, shoe=shoe, purse=Cash(None if spare is None else staked + spare))
    table.bet(*bets, side_bets=sides)
    while table.phase is not Phase.SETTLE:
        table.play(rng.choice(table.legal_plays))
    return table.record, rng.sample(range(len(bets)), rng.randint(0, len(bets)))


def tampered(rng, record):
    def changed(items, others):
        at = rng.randrange(len(items) + 1)
        return (*items[:at], *rng.sample(others, rng.randint(0, 1)), *items[at + rng.randint(0, 1) :])

    return rng.choice(
        (
            replace(record, cards=changed(record.cards, [*DECK, *[Card("5")] * 9])),
            replace(record, plays=changed(record.plays, list(Play))),
            replace(record, bets=changed(record.bets, [0, 1, 7, 10**9])),
            replace(record, side_bets=changed(record.side_bets, [{}, {"pairs": 1}, {"bust": 99}])),
            replace(record, bankroll=rng.randrange(3 * sum(record.bets))),
        )
    )


def answer(find, *question):
    try:
        return find(*question)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("seed", range(40))
def test_a_legal_round_with_ample_funds_needs_no_table(seed, monkeypatch):
    rng = random.Random(seed)
    while (rules := random_rules(rng)).house.insurance_pays < 1:
        pass
    courses = Courses(rules)
    monkeypatch.setattr(course, "course_at_the_table", None)
    for _ in range(30):
        record, seats = any_record(rng, rules, rng.choice((None, 10**6)))
        assert courses.of(record, seats) == course_at_the_table(record, seats)
        whole = courses.of(record, range(len(record.bets)))
        assert Result(tuple(whole.outcomes), tuple(whole.dealer), whole.net) == record.result


@pytest.mark.parametrize("seed", range(40, 80))
def test_a_poor_players_round_or_a_tampered_one_gets_the_tables_answer(seed):
    rng = random.Random(seed)
    courses = Courses(rules := random_rules(rng))
    for _ in range(15):
        record, seats = any_record(rng, rules, rng.choice((None, rng.randrange(120))))
        for each in (record, tampered(rng, record), tampered(rng, record)):
            assert answer(courses.of, each, seats) == answer(course_at_the_table, each, seats)


def test_an_unknown_rule_sends_every_round_to_the_table(monkeypatch):
    rng = random.Random(1)
    while (rules := random_rules(rng)).dealer.peek != "none":
        pass
    monkeypatch.setattr(course, "SUPPORTED_RULES", course.SUPPORTED_RULES - {"dealer.peek"})
    monkeypatch.setattr(course, "course_at_the_table", lambda *_: "at the table")
    assert Courses(rules).of(*any_record(rng, rules, None)) == "at the table"
