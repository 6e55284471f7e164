"""A round that is followed without a table comes out as it does at one."""

import random
from dataclasses import replace

import pytest

from tests.random_rules import any_bets, random_rules
from winjack.engine import DECK, Card, Phase, Play, Result, Table, course, events
from winjack.engine.course import Courses
from winjack.engine.money import Cash
from winjack.engine.replay import steps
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


def at_the_table(record, seats):
    choices, happened = {}, []
    for number, (table, latest) in enumerate(steps(record)):
        happened += latest
        if (turn := table.turn) and turn[0] in seats and len((situation := table.situation()).plays) > 1:
            choices[number] = situation, len(events.cards_shown(happened)) + (situation.hole is None)
    kinds = events.HandSettled, events.InsuranceSettled, events.SideBetSettled
    settled = [event for event in happened if isinstance(event, kinds) and event.seat in seats]
    gain = sum(event.gain for event in settled)
    return (
        choices,
        gain if record.bankroll is None else max(gain, -record.bankroll),
        [event for event in settled if isinstance(event, events.SideBetSettled)],
        [list(cards) for seat, hands in enumerate(table.cards) if seat in seats for cards in hands],
        [event.outcome for event in settled if isinstance(event, events.HandSettled)],
        list(table.dealer_shows),
    )


def followed(record, seats):
    found = course.courses_for(record.rules).of(record, seats)
    choices = {number: (each.situation(), each.drawn) for number, each in found.choices.items()}
    return choices, found.net, found.side_bets, found.hands, found.outcomes, found.dealer


def answer(find, *question):
    try:
        return find(*question)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("seed", range(40))
def test_a_legal_round_needs_no_table(seed, monkeypatch):
    rng = random.Random(seed)
    courses = Courses(rules := random_rules(rng))
    monkeypatch.setattr(course, "replay", None)
    for _ in range(30):
        record, seats = any_record(rng, rules, rng.choice((None, 10**6, rng.randrange(120))))
        assert followed(record, seats) == at_the_table(record, seats)
        whole = courses.of(record, range(len(record.bets)))
        assert Result(tuple(whole.outcomes), tuple(whole.dealer), whole.net) == record.result


@pytest.mark.parametrize("seed", range(40, 80))
def test_a_poor_players_round_or_a_tampered_one_gets_the_tables_answer(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    for _ in range(15):
        record, seats = any_record(rng, rules, rng.choice((None, rng.randrange(120))))
        for each in (record, tampered(rng, record), tampered(rng, record)):
            assert answer(followed, each, seats) == answer(at_the_table, each, seats)
