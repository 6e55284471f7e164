"""The values here are the well-known ones for an infinite shoe, where the dealer stands on soft 17."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.histories import basic
from winjack.analysis.coach.habits import habit_words
from winjack.analysis.coach.judge import Judge, judge, sentence
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.unseen import situation_of
from winjack.engine.profile import ChipSet, Profile
from winjack.engine.rules import Play
from winjack.match.currency import money_for
from winjack.storage.profile_data import change_profile
from winjack.strategy.chart import Chart


def rules_with(changes=None):
    usual = {"shoe.decks": "infinite", "dealer.peek": "ace_and_ten"}
    return change_profile(Profile(), usual | (changes or {})).rules


RULES = rules_with()
NO_SURRENDER = rules_with({"player.surrender": False})
STAND_16, HIT_16 = -0.540430, -0.539826  # against a ten


def hand(rules, cards, up, seen="", **fields):
    return replace(situation_of(rules, cards, up, seen=seen), **{"wager": 20} | fields)


def insurance(rules, seen="", wager=20):
    return hand(rules, "9 7", "A", seen, plays=(Play.INSURE, Play.DECLINE), wager=wager)


def test_a_mistake_costs_the_difference_in_value():
    verdict = judge(RULES, hand(RULES, "T 6", "T"), Play.STAND)
    assert verdict.advised is Play.SURRENDER
    assert verdict.cost == pytest.approx(20 * (-0.5 - STAND_16), abs=1e-4)
    money = money_for(ChipSet("USD"))
    assert sentence(verdict, money) == "Standing on 16 against a 10 costs you $0.40 of this $10. Surrender."


def test_a_cost_under_a_cent_is_not_written_as_nothing():
    verdict = judge(NO_SURRENDER, hand(NO_SURRENDER, "T 6", "T", wager=2), Play.STAND)
    assert verdict.cost == pytest.approx(2 * (HIT_16 - STAND_16), abs=1e-5)
    assert "costs you $0.001 of this $1. Hit." in sentence(verdict, money_for(ChipSet("USD")))


@pytest.mark.parametrize("exact", [False, True])
def test_a_right_surrender_is_no_mistake(exact):
    verdict = judge(RULES, hand(RULES, "T 6", "T"), Play.SURRENDER, exact)
    assert (verdict.cost, sentence(verdict, None)) == (0, "")


def test_at_a_wager_that_surrenders_badly_hitting_is_no_mistake_and_nor_is_the_chart():
    odd = hand(RULES, "T 6", "T", wager=3)
    assert [judge(RULES, odd, play).cost for play in (Play.HIT, Play.STAND, Play.SURRENDER)] == [0, 0, 0]
    exact = judge(RULES, odd, Play.SURRENDER, exact=True)
    assert (exact.advised, exact.cost) == (Play.HIT, pytest.approx(3 * HIT_16 + 2, abs=1e-4))


def test_the_best_affordable_play_is_no_mistake_but_its_shortfall_is_known():
    poor = hand(RULES, "6 5", "6", plays=(Play.STAND, Play.HIT, Play.SURRENDER), funds=19)
    assert judge(RULES, poor, Play.HIT).cost == 0
    assert judge(RULES, poor, Play.STAND).advised is Play.HIT
    assert Judge(RULES).gain_over_basic(poor, Play.HIT) == pytest.approx(20 * (0.333690 - 0.667380), abs=1e-4)


@pytest.mark.parametrize("exact", [False, True])
def test_a_split_that_pays_only_by_doubling_is_not_advised_without_the_funds_to_double(exact):
    assert judge(RULES, hand(RULES, "4 4", "6", funds=1000), Play.HIT, exact).advised is Play.SPLIT
    assert judge(RULES, hand(RULES, "4 4", "6", funds=20), Play.HIT, exact).cost == 0
    assert judge(RULES, hand(RULES, "8 8", "6", funds=20), Play.STAND, exact).cost > 0


@pytest.mark.parametrize(("wager", "stake"), [(20, 10), (5, 2)])
def test_insurance_costs_a_thirteenth_of_its_stake(wager, stake):
    assert judge(RULES, insurance(RULES, wager=wager), Play.INSURE).cost == pytest.approx(stake / 13)
    assert judge(RULES, insurance(RULES, wager=wager), Play.DECLINE).cost == 0


def test_insurance_that_pays_enough_is_advised():
    rules = rules_with({"house.insurance_pays": "3/1"})
    verdict = judge(rules, insurance(rules, wager=30), Play.DECLINE)
    assert (verdict.advised, verdict.cost) == (
        Play.INSURE,
        pytest.approx(float(Fraction(4 * 30 - 9 * 10, 13))),
    )


def test_only_the_exact_standard_looks_at_the_cards_gone():
    rules = rules_with({"shoe.decks": 1})
    rich = insurance(rules, seen="2 2 2 3 3 3 4 4 4")  # 16 tens among 40 cards
    assert judge(rules, rich, Play.DECLINE).cost == 0
    assert judge(rules, rich, Play.DECLINE, exact=True).cost == pytest.approx(0.4 * 20 - 0.6 * 10)


def test_basic_strategy_stands_in_where_the_shoe_is_too_short_to_solve():
    rules = rules_with({"shoe.decks": 1})
    last_cards = hand(rules, "2 3", "6", unseen=(0, 2, *[0] * 11))
    assert judge(rules, last_cards, Play.STAND, exact=True).advised is basic(rules)(last_cards) is Play.HIT


@pytest.mark.parametrize("changes", [{}, {"house.payoffs.blackjack": "6/5", "house.insurance_pays": "3/1"}])
def test_large_bets_are_priced_as_if_each_were_solved(changes):
    rules = rules_with(changes)
    for bet in (1, 7, 997, 1000):
        assert Judge(rules).expected(bet) == pytest.approx(bet * edge(rules, chart=Chart(), wager=bet))


def test_habits_are_named_as_players_say_them():
    assert habit_words(("soft 18", "A"), Play.HIT) == "Hitting soft 18 against an ace"
    assert habit_words(("pair T", "8"), Play.SPLIT) == "Splitting 10s against an 8"
    assert habit_words(("pair A", "hard 20"), Play.STAND) == "Standing on two aces against the dealer's 20"
    assert habit_words(("insurance", "A"), Play.INSURE) == "Taking insurance"
