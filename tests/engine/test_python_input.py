"""Values that a script can pass, but no file can hold: none may give a silently wrong answer."""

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
    edge,
    parse_cards,
    replay,
    situation_of,
)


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
