"""Decisions that are solved together, against each one solved by itself."""

import random
from contextlib import suppress

import pytest

from tests.analysis.games import SIX_DECKS, changed
from tests.random_rules import random_rules
from winjack.analysis.solver import many_hands
from winjack.analysis.solver.advice import exact_values
from winjack.analysis.solver.unseen import situation_of
from winjack.engine import DECK
from winjack.errors import InputError
from winjack.storage.profiles import load_profile

# Several have the same total, and the soft 14 and the pair of threes have very many draws.
HANDS = (
    "K 6",
    "9 7",
    "8 8",
    "4 5 7",
    "2 3 4 7",
    "A 5 K",
    "7 7",
    "6 8",
    "K K",
    "K Q",
    "A 3",
    "3 3",
    "A A",
    "6 4",
)


def decisions(rng, rules, hands, ups):
    """Each hand comes with several shoes, of which the last may be too short to have an answer."""
    shoe = list(rules.shoe.deck) * rules.shoe.decks
    for hand in hands:
        for up in ups:
            for left in (len(shoe) - 9, 45, 24, 8):
                hole = (
                    "5" if rules.dealer.exposes_hole(next(each for each in DECK if each.rank == up)) else None
                )
                other = rng.choice(("", "Q 5", "9 9")) if rules.player.switch else ""
                seen = rng.sample(shoe, max(0, len(shoe) - left))
                with suppress(InputError):  # The cards seen may leave too few for the hand.
                    yield situation_of(rules, hand, up, hole=hole, seen=seen, other=other)


def assert_alike(rules, situations):
    alone = {}
    for situation in situations:
        with suppress(InputError):
            alone[situation] = exact_values(rules, situation, rounded=True)
    together = many_hands.exact_values_of(rules, situations)
    assert together.keys() == alone.keys() and len(alone) > 3
    for situation, values in alone.items():
        assert together[situation] == pytest.approx(values, abs=1e-12, rel=0), situation


@pytest.mark.parametrize("name", ["classic", "spanish", "switch", "free-bets", "single-deck-6-5", "european"])
def test_in_the_shipped_games(name):
    rules = load_profile(name).rules
    assert_alike(rules, list(decisions(random.Random(name), rules, HANDS, "6K")))


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules(seed):
    rng = random.Random(seed)
    rules = changed(random_rules(rng), decks=rng.choice((2, 6)))
    assert_alike(
        rules, list(decisions(rng, rules, [*HANDS[:6], *rng.sample(HANDS[6:], 2)], rng.choice("A49K")))
    )


def test_hands_that_play_alike_are_solved_in_one_pass(monkeypatch):
    passes, play_values = [], many_hands.play_values
    monkeypatch.setattr(many_hands, "play_values", lambda *each: passes.append(1) or play_values(*each))
    monkeypatch.setattr("winjack.analysis.solver.advice.play_values", None)
    situations = [
        situation_of(SIX_DECKS, hand, "9", seen=seen) for hand in HANDS[:2] for seen in ("2", "K K")
    ]
    assert (len(many_hands.exact_values_of(SIX_DECKS, situations)), passes) == (4, [1])
