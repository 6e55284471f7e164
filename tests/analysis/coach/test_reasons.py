"""On the infinite shoe the figures can be worked out by hand, or are in every table of dealer outcomes."""

import pytest

from tests.driver import profile_with
from winjack.analysis.coach.judge import judge_for
from winjack.analysis.coach.reasons import explained
from winjack.engine import Play, Table, parse_cards
from winjack.engine.shoe import StackedShoe

RULES = profile_with({"shoe.decks": "infinite", "dealer.soft_stand": 17}).rules


def why(hand, up, play):
    first, second = hand.split()
    table = Table(RULES, shoe=StackedShoe(parse_cards(f"{first} 7 {second} {up}")))
    table.bet(20)
    return explained(RULES, judge_for(RULES).verdict(table.situation(), Play(play), False)).why


@pytest.mark.parametrize(
    ("hand", "up", "play", "words"),
    [
        ("T 3", "6", "hit", "This dealer busts 42% of the time"),
        ("T 5", "7", "stand", "only if this dealer busts, which is 26%"),
        ("T 9", "6", "hit", "a card busts it 85%"),  # 11 ranks of 13
        ("6 5", "5", "hit", "this dealer busts 42%"),
        ("T 9", "A", "insure", "a ten 31% of the time, and it needs 33%"),  # 4 of 13
        ("T T", "6", "surrender", "given up, -50%"),
    ],
)
def test_a_mistake_has_its_reason(hand, up, play, words):
    assert words in why(hand, up, play)


def test_a_right_play_needs_none():
    assert why("T T", "6", "stand") == ""
