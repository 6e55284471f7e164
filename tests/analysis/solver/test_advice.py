from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.analysis.games import SIX_DECKS, changed
from tests.analysis.solver.every_order import table_after
from winjack.analysis.solver import splits
from winjack.analysis.solver.advice import advice_1988, advise
from winjack.analysis.solver.unseen import situation_of, unseen_after
from winjack.engine.cards import RANKS, parse_cards
from winjack.engine.rules import Play, Rules
from winjack.errors import InputError

CLASSIC = Rules()


def dealt(rules, cards, plays="", bet=10):
    """The decision after these cards, in the order of dealing, with a full shoe behind them."""
    cards = parse_cards(cards)
    situation = table_after(rules, bet, cards, plays.split()).situation()
    return replace(situation, unseen=unseen_after(rules, cards[:1] + cards[2:]))


def only(situation, cards):
    left = Counter(cards.split())
    return replace(situation, unseen=tuple(left[rank] for rank in RANKS))


def test_insurance_is_the_value_of_the_side_bet():
    advice = advise(CLASSIC, dealt(CLASSIC, "9 5 7 A"))
    assert advice.ev == pytest.approx({Play.INSURE: 64 / 205 - 141 / 205 / 2, Play.DECLINE: 0})
    assert advice.best is Play.DECLINE


def test_insurance_needs_no_more_than_the_hole_card():
    question = dealt(CLASSIC, "9 5 7 A", bet=5)
    advice = advise(CLASSIC, only(question, "K 2"), rounded=True)
    assert advice.ev[Play.INSURE] == pytest.approx((4 - 2) / 2 / 5)
    assert advice.best is Play.INSURE
    assert advise(CLASSIC, only(question, "K 2 2")).best is Play.DECLINE


def test_an_odd_wager_makes_surrender_worse():
    situation = dealt(CLASSIC, "T 5 6 T", bet=3)
    assert advise(CLASSIC, situation).best is Play.SURRENDER
    advice = advise(CLASSIC, situation, rounded=True)
    assert advice.ev[Play.SURRENDER] == pytest.approx(-2 / 3)
    assert advice.best is Play.HIT


def test_the_chance_of_busting_knows_what_the_peek_told():
    assert advise(CLASSIC, dealt(CLASSIC, "T 5 6 9")).bust_chance == pytest.approx((8 * 16 - 3) / 205)
    # The hole card must be a nine, which leaves eight kings among eleven cards.
    twelve = only(dealt(CLASSIC, "T 5 2 A", "decline"), "9 9 9 9 K K K K K K K K")
    assert advise(CLASSIC, twelve).bust_chance == pytest.approx(8 / 11)


def test_only_the_plays_on_offer_are_valued():
    poor = replace(dealt(CLASSIC, "8 5 8 6"), plays=(Play.STAND, Play.HIT))
    assert list(advise(CLASSIC, poor).ev) == [Play.STAND, Play.HIT]


def test_aces_that_may_not_be_split_again():
    rules = changed(CLASSIC, resplit_aces=False)
    assert list(advise(rules, dealt(rules, "A 5 A 9 A 3", "split")).ev) == [Play.STAND]
    rules = changed(rules, play_split_aces=True)
    advice = advise(rules, dealt(rules, "A 5 A 9 A 3", "split"))
    assert advice.best is Play.HIT
    assert advice.bust_chance == 0


def test_a_jack_and_a_king_are_no_pair_by_rank():
    assert Play.SPLIT not in advise(CLASSIC, situation_of(CLASSIC, "J K", "6")).ev


def test_a_split_hand_has_only_the_resplits_that_are_left():
    rules = changed(CLASSIC, decks=None, max_hands=5)
    pair = dealt(rules, "8 5 8 6 8 3", "split")
    for held in (2, 3, 4):
        fresh = changed(rules, max_hands=6 - held)
        expected = advise(fresh, situation_of(fresh, "8 8", "6")).ev[Play.SPLIT]
        assert advise(rules, replace(pair, hands=held)).ev[Play.SPLIT] == pytest.approx(expected)


def test_21_on_a_split_hand_gets_no_bonus():
    rules = changed(CLASSIC, decks=None)
    plain = advise(rules, situation_of(rules, "7 7 7", "6")).ev[Play.STAND]
    assert advise(rules, dealt(rules, "A 5 A 6 K 3", "split")).ev == pytest.approx({Play.STAND: plain})
    assert advise(rules, situation_of(rules, "A K", "6")).ev == pytest.approx({Play.STAND: 1.5})
    assert advise(rules, situation_of(rules, "A K", "T")).ev == pytest.approx({Play.STAND: 1.5 * 12 / 13})


@pytest.mark.parametrize(("hand", "up"), [("2 2", "6"), ("8 8", "T"), ("T T", "6"), ("A A", "5")])
@pytest.mark.parametrize("decks", [2, 4])
def test_extrapolated_resplits_are_close_to_those_worked_out_in_full(monkeypatch, decks, hand, up):
    rules = changed(CLASSIC, decks=decks, split_on="value")
    situation = situation_of(rules, hand, up)
    quick = advise(rules, situation).ev[Play.SPLIT]
    monkeypatch.setattr(splits, "EXACT_UP_TO", 1000)
    assert quick == pytest.approx(advise(rules, situation).ev[Play.SPLIT], abs=1e-6)


@pytest.mark.parametrize(
    ("hand", "up", "hole", "play"),
    [
        ("T 6", "T", None, Play.HIT),
        ("4 4 4 4", "T", None, Play.HIT),
        ("6 5", "6", None, Play.DOUBLE),
        ("2 4 5", "6", None, Play.HIT),
        ("A 3 4", "5", None, Play.STAND),
        ("8 8", "7", None, Play.SPLIT),
        ("T 9", "T", "K", Play.HIT),
    ],
)
def test_the_1988_hint_ignores_the_cards_gone_and_never_surrenders(hand, up, hole, play):
    situation = situation_of(CLASSIC, hand, up, hole=hole)
    assert advice_1988(CLASSIC, only(situation, "K")) is play


def test_the_1988_hint_insures_only_at_a_rate_that_gains():
    assert advice_1988(CLASSIC, only(dealt(CLASSIC, "9 5 7 A"), "K")) is Play.DECLINE
    generous = changed(CLASSIC, insurance_pays=Fraction(3))
    assert advice_1988(generous, dealt(generous, "9 5 7 A")) is Play.INSURE


def test_the_last_few_cards():
    situation = situation_of(CLASSIC, "T 9", "9")
    assert advise(CLASSIC, only(situation, "9 K")).ev[Play.STAND] == pytest.approx(0.5)
    for unseen in ("", "K", "2 K"):
        with pytest.raises(InputError, match="too short"):
            advise(CLASSIC, only(situation, unseen))


def test_a_hand_that_the_peek_would_have_ended_is_refused():
    with pytest.raises(InputError, match="gives the dealer a blackjack"):
        advise(CLASSIC, only(situation_of(CLASSIC, "T 9", "A"), "K K K K K"))


def test_threads_get_the_same_answers():
    situations = [situation_of(SIX_DECKS, f"{rank} {rank}", "7") for rank in RANKS]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda situation: advise(SIX_DECKS, situation), situations))
    assert together == [advise(SIX_DECKS, situation) for situation in situations]
