"""Values that a script can pass, but no file can hold: none may give a silently wrong answer."""

from functools import partial

import numpy as np
import pytest

from winjack import (
    Card,
    DealerRules,
    HouseRules,
    InputError,
    Outcome,
    Payoffs,
    PlayerRules,
    Record,
    Rules,
    ShoeRules,
    Table,
    advise,
    basic_strategy,
    edge,
    events,
    load_profile,
    parse_cards,
    replay,
    situation_of,
)
from winjack.engine.money import Banks, Cash, ChipBank
from winjack.engine.shoe import StackedShoe


@pytest.mark.parametrize(
    ("section", "key", "value"),
    [
        (Payoffs, "blackjack", 1.2),
        (HouseRules, "insurance_pays", "3/1"),
        (HouseRules, "min_bet_units", 2.5),
        (DealerRules, "hard_stand", 17.5),
        (DealerRules, "hole_card_exceptions", frozenset({"X"})),
        (PlayerRules, "split", "no"),
        (ShoeRules, "decks", "infinite"),
        (ShoeRules, "min_cut", 0.1),
    ],
)
def test_a_rule_of_the_wrong_kind_is_refused(section, key, value):
    with pytest.raises(InputError) as caught:
        section(**{key: value})
    assert caught.value.key.endswith(key)


def test_exceptions_may_be_a_list():
    assert hash(DealerRules(hole_card_exceptions=["T", "K"])) == hash(
        DealerRules(hole_card_exceptions=frozenset("KT"))
    )


def test_cards_made_by_hand_are_read_as_written():
    situation = situation_of(Rules(), ["10", "6"], 5, seen=[Card("10"), Card("a")])
    assert (*situation.cards, situation.up) == parse_cards("T 6 5")
    assert situation.unseen == (15, 16, 16, 16, 15, 15, 16, 16, 16, 14, 16, 16, 16)
    with pytest.raises(InputError, match="'Z' is not a card"):
        edge(Rules(), seen=[Card("Z")])


def test_a_record_takes_plays_as_words_like_the_table():
    record = Record(Rules(), (10,), parse_cards("T 9 6 A 5"), ("decline", "hit", "stand"))
    assert replay(record).outcomes == (Outcome.WIN,)


def test_numpy_integers_are_whole_numbers():
    rules = Rules(shoe=ShoeRules(np.int64(6)), dealer=DealerRules(np.int32(17)))
    ours, plain = Table(rules, seed=np.int64(5)), Table(Rules(shoe=ShoeRules(6)), seed=5)
    events = ours.cut(np.int64(100)) + ours.bet(np.int64(10))
    assert events == plain.cut(100) + plain.bet(10) and type(events[1].bets[0]) is int


@pytest.mark.parametrize(
    "call",
    [
        edge,
        basic_strategy,
        Table,
        replay,
        lambda it: situation_of(it, "T 6", "T"),
        lambda it: advise(it, None),
    ],
)
def test_a_profile_is_not_taken_for_its_rules(call):
    with pytest.raises(InputError, match="not Profile"):
        call(load_profile("classic"))


@pytest.mark.parametrize(
    "call",
    [
        lambda: Rules(house=DealerRules()),
        lambda: edge(Rules(), chart={}),
        lambda: edge(Rules(), wager=2.5),
        lambda: advise(Rules(), "T 6"),
    ],
)
def test_other_arguments_of_the_wrong_kind_are_bad_input(call):
    with pytest.raises(InputError):
        call()


def state_of(table, shoe, banks):
    chips = [(bank.counts[:], bank.odd) for bank in (banks.bankroll, banks.player_bet)]
    return table.phase, table.turn and table.situation(), shoe.drawn, chips


@pytest.mark.parametrize("cards", ["", "8 9 8", "8 9 8 7", "8 9 8 7 8", "8 9 8 7 8 3", "5 2 6 A 9 3"])
def test_an_action_that_the_shoe_cannot_finish_changes_nothing(cards):
    shoe, banks = StackedShoe(parse_cards(cards)), Banks(ChipBank((1, 5, 25), (3, 1, 4)))
    table = Table(Rules(), shoe=shoe, purse=banks)
    actions = [
        partial(table.bet, 10),
        *(partial(table.play, play) for play in ("decline", "split", "double")),
    ]
    short = 0
    for action in actions * 3:
        before = state_of(table, shoe, banks)
        try:
            action()
        except InputError as error:
            short += "needs more" in str(error)
            assert state_of(table, shoe, banks) == before
    assert short >= 3


def test_after_three_refused_doubles_the_round_is_settled_on_its_own_wager():
    table = Table(Rules(), shoe=StackedShoe(parse_cards("5 T 6 T")), purse=(cash := Cash(100)))
    table.bet(10)
    for _ in range(3):
        with pytest.raises(InputError):
            table.play("double")
    assert table.play("stand")[0] == events.Played(0, 0, "stand", 0)
    assert (table.record.plays, table.record.result.net, cash.worth) == (("stand",), -10, 90)
