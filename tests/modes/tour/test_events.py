from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from tests.touring import go_to
from winjack.engine.cards import DECK
from winjack.modes.look import USER_FACES
from winjack.modes.tour.events import aftermath, happenings, with_amounts
from winjack.modes.tour.progress import Star
from winjack.modes.tour.propositions import PROPOSITIONS

BETS = {key: each for key, each in happenings().items() if each.bet}


@pytest.mark.parametrize("key", BETS)
def test_a_bets_stated_odds_are_those_of_all_its_outcomes(key):
    bet = BETS[key].bet
    pool, draws, player_wins = PROPOSITIONS[bet.game]
    outcomes = list(combinations(pool, draws) if pool is DECK else product(pool, repeat=draws))
    assert Fraction(sum(map(player_wins, outcomes)), len(outcomes)) == Fraction(*bet.odds)
    assert f"{{{bet.wins}}}" in BETS[key].text and f"{{{bet.risks}}}" in BETS[key].text

    chance = Random(key)
    results = [aftermath(BETS[key], BETS[key].choices[1], chance).stakes for _ in range(2000)]
    assert set(results) == {bet.wins, -bet.risks}
    assert results.count(bet.wins) / 2000 == pytest.approx(float(Fraction(*bet.odds)), abs=0.04)


def test_every_event_has_a_choice_and_the_first_is_free():
    events = happenings()
    assert sum(each.place != "later" for each in events.values()) >= 24
    following = {choice.then for each in events.values() for choice in each.choices if choice.then}
    assert following == {key for key, each in events.items() if each.place == "later"}
    for each in events.values():
        assert len(each.choices) >= 2 and each.face in (*USER_FACES, "granny")
        assert each.choices[0].pays >= 0 and not each.choices[0].takes_bet
        for text in (each.text, *(aftermath(each, choice, Random(1)).text for choice in each.choices)):
            assert with_amounts(text, str)


def test_a_kindness_is_repaid_at_a_later_stop_and_a_restart_changes_nothing(open_tour, stops):
    tour = go_to(open_tour(), "kitchen")
    tour.state.events_seen, tour.state.event = [], "hitchhiker"
    tour.events.choose(tour.events.waiting.choices[1])
    assert tour.cash == 2 * (500 - 8) and not tour.events.waiting
    tour.stay.stars = [Star.PUZZLES, Star.CLEAN_PLAY]
    tour.travel(stops[1])
    tour.save()
    tour = open_tour()
    assert tour.events.waiting.title == "The Bandleader"
    tour.events.choose(tour.events.waiting.choices[0])
    assert tour.cash == 2 * (500 - 8 - 400 + 50)
