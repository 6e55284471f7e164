"""Odd rules, for which nothing is published: the solver against every order of a small shoe."""

import random
from fractions import Fraction

import pytest

from tests.analysis.games import changed
from tests.analysis.solver.every_order import EveryOrder, can_run_out, seen_before
from tests.random_rules import random_rules
from winjack.analysis.solver.advice import advise
from winjack.analysis.solver.basic import fill
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.unseen import situation_of
from winjack.engine.cards import Card, parse_cards
from winjack.engine.rules import Payoffs, Rules
from winjack.errors import InputError
from winjack.strategy.chart import Chart, cells_for
from winjack.strategy.rows import ALL_ROWS, COLUMNS, RESCUE_ROWS, ROWS

NEVER_ROUNDED = 5040
ODD_PAYOFFS = Payoffs(*map(Fraction, ("-3/2", "-4/5", "-1/3", "1/4", "6/5", "-1/2")))
UPSIDE_DOWN = Payoffs(*map(Fraction, ("2", "1/2", "1/5", "-2", "-1", "3")))
SHOES = (
    "A A A 9 9 9 9 9 T T T T T T T T",
    "A A 8 8 8 8 8 K K K K K K K K",
    "6 6 6 9 9 9 9 9 9 Q Q Q Q Q Q",
    "5 5 5 7 7 7 T T T T T T T T T",
    "8 8 8 8 8 8 T T T T T K K K K",
    "A A J J J J J J J Q Q Q Q Q Q",
)


def small_game(rules, **keys):
    """For one seat."""
    return changed(rules, decks=6, min_bet_units=1, max_bet_units=NEVER_ROUNDED, switch=False, **keys)


def shoe_for(rules, cards):
    return parse_cards(cards.replace("T", "J") if rules.shoe.without_tens else cards)


def any_small_game(rng, **keys):
    """Bonuses for a suit or for one rank of tens are tested apart: `edge` does not see the up card's."""
    rules = random_rules(rng)
    bonuses = [each for each in rules.house.bonuses if not (each.suits or set(each.ranks or "") & set("JQK"))]
    return small_game(rules, bonuses=bonuses, **keys)


def check_best_play(rules, shoe, bet):
    rounded = bet != NEVER_ROUNDED
    game = EveryOrder(rules, shoe, bet, lambda at: advise(rules, at, rounded=rounded).best, explore=True)
    solved = edge(rules, seen=seen_before(rules, shoe), wager=bet if rounded else None)
    assert solved == pytest.approx(game.value(), abs=1e-11)
    tried = list(game.tried())
    assert tried
    for situation, values in tried:
        assert advise(rules, situation, rounded=rounded).ev == pytest.approx(values, abs=1e-11), situation


def check_chart(rules, shoe, bet, rng):
    cells = {(row, column): rng.choice(cells_for(row)) for row in ROWS for column in COLUMNS}
    further = (row for row in ALL_ROWS[len(ROWS) :] if row in RESCUE_ROWS or rng.random() < 0.3)
    cells |= {(row, column): rng.choice(cells_for(row)) for row in further for column in COLUMNS}
    chart = fill(rules, Chart.of(cells))

    def by_chart(situation):
        return (
            advise(rules, situation, rounded=True).best
            if situation.insurance
            else chart.play(situation, rules)
        )

    solved = edge(rules, seen=seen_before(rules, shoe), chart=chart, wager=bet)
    assert solved == pytest.approx(EveryOrder(rules, shoe, bet, by_chart).value(), abs=1e-11)


@pytest.mark.parametrize(
    ("shoe", "keys"),
    [
        (0, {"peek": "none", "payoffs": ODD_PAYOFFS, "max_hands": 2, "play_split_aces": True}),
        (0, {"peek": "ace_and_ten", "insurance_pays": Fraction(5, 2), "max_hands": 3}),
        (1, {"payoffs": UPSIDE_DOWN, "max_hands": 2, "soft_stand": 20, "hard_stand": 13}),
        (2, {"show_hole_card": True, "hole_card_exceptions": frozenset("9"), "max_hands": 3}),
        (3, {"hard_stand": 21, "double_on": "10-11", "surrender_after_split": False, "max_hands": 2}),
        (4, {"hole_card_exceptions": frozenset("K"), "max_hands": 3, "auto_stand": True}),
        (5, {"hole_card_exceptions": frozenset("AQ"), "split_on": "value", "max_hands": 2, "peek": "none"}),
    ],
)
def test_each_value_is_the_mean_over_every_order(shoe, keys):
    check_best_play(small_game(Rules(), **keys), parse_cards(SHOES[shoe]), NEVER_ROUNDED)


LOW_CARDS = "3 3 3 3 3 T T T T T T T T T"
ANY_CARDS = {"double_any_cards": True, "surrender_any_cards": True, "double_rescue": True}


@pytest.mark.parametrize(
    ("shoe", "keys"),
    [
        (SHOES[3], {"free_bets": True, "pushes_on_22": True, "max_hands": 3}),
        (SHOES[0], {"free_bets": True, "peek": "none", "blackjack_takes": "original", "max_hands": 3}),
        (SHOES[1], {"peek": "none", "blackjack_takes": "original_and_busted", "double_rescue": True}),
        (SHOES[1], {"peek": "ace_and_ten", "early_surrender": "ace_and_ten", "insurance_pays": 5}),
        (
            SHOES[0],
            {"show_hole_card": True, "surrender_against_ace": False, "hard_stand": 20, "soft_stand": 21},
        ),
        (LOW_CARDS, {**ANY_CARDS, "split": False, "bonuses": [{"cards": 4, "pays": 2}]}),
        (SHOES[3], {"always_wins": "twenty_one", "bonuses": [{"ranks": "7 7 5", "pays": 3}]}),
    ],
)
def test_the_casinos_rules(shoe, keys):
    check_best_play(small_game(Rules(), **{"max_hands": 2} | keys), parse_cards(shoe), NEVER_ROUNDED)


def test_advice_knows_which_suits_and_tens_can_still_make_a_bonus():
    bonuses = [
        {"ranks": "7 7 7", "suits": "same", "pays": 9},
        {"ranks": "7 K A", "pays": 4},
        {"total": "blackjack", "suits": "h", "pays": 3},
    ]
    rules = small_game(Rules(), bonuses=bonuses, split=False)
    shoe = parse_cards("Ah 7s 7s 7s 7s 7h Kh Kh Kh Kh Qs Qs Qs Qs")
    game = EveryOrder(rules, shoe, 10, lambda at: advise(rules, at).best, explore=True)
    assert edge(rules, seen=seen_before(rules, shoe)) <= game.value() + 1e-11
    for situation, values in game.tried():
        assert advise(rules, situation).ev == pytest.approx(values, abs=1e-11), situation
    check_chart(rules, shoe, 10, random.Random(1))


@pytest.mark.parametrize("seed", range(6))
def test_random_rules_with_rounded_payoffs(seed):
    rules = any_small_game(random.Random(seed), max_hands=2)
    check_best_play(rules, shoe_for(rules, SHOES[seed]), bet=7)


@pytest.mark.parametrize("seed", range(6))
def test_any_chart_is_priced_as_the_table_plays_it(seed):
    rng = random.Random(100 + seed)
    rules = any_small_game(rng, max_hands=3)
    check_chart(rules, shoe_for(rules, SHOES[seed] + " 9 9" * (seed < 1)), 3, rng)


def test_resplits_to_five_hands_are_exact_in_a_small_shoe():
    rules = small_game(Rules(), max_hands=5, double_after_split=False)
    shoe = parse_cards("A " * 6 + "9 " * 20)
    check_best_play(rules, shoe, NEVER_ROUNDED)


def test_a_shoe_is_refused_just_when_some_order_of_play_would_empty_it():
    answers = []
    for seed in range(60):
        rng = random.Random(seed)
        rules = small_game(random_rules(rng), max_hands=rng.choice((2, 3)), bonuses=(), without_tens=False)
        ranks = rng.sample("456789TK", 2)
        shoe = [Card(rng.choice(ranks)) for _ in range(rng.randint(3, 14))]
        try:
            edge(rules, seen=seen_before(rules, shoe))
            answers.append(False)
        except InputError as error:
            assert f"{len(shoe)} cards unseen" in str(error)
            answers.append(True)
        assert answers[-1] == can_run_out(rules, shoe), (seed, shoe)
    assert 10 < sum(answers) < 50


def refused(solve, *args, **keys):
    try:
        solve(*args, **keys)
    except InputError as error:
        assert "the shoe is too short" in str(error)
        return True
    return False


def test_blackjacks_and_soft_21s_are_allowed_for_when_a_shoe_is_refused():
    answers = []
    for seed in range(150):
        rng = random.Random(seed)
        rules = small_game(random_rules(rng), max_hands=rng.choice((2, 3)), bonuses=(), without_tens=False)
        ranks = rng.choice(("AT", "ATTK", "AAAAT", "AA9"))
        shoe = [Card(rng.choice(ranks)) for _ in range(rng.randint(4, 8))]
        seen = seen_before(rules, shoe)
        answers.append(refused(edge, rules, seen=seen))
        assert answers[-1] == can_run_out(rules, shoe), (seed, shoe)
        first, hole, second, up = shoe[:4]
        if hole.value + up.value != 11:
            hole = hole if rules.dealer.exposes_hole(up) else None
            situation = situation_of(rules, (first, second), up, hole=hole, seen=seen)
            rest = shoe[4:] if hole else [shoe[1], *shoe[4:]]
            answers.append(refused(advise, rules, situation))
            assert answers[-1] == can_run_out(rules, rest, (first, hole, second, up)), (seed, shoe)
    assert 30 < sum(answers) < len(answers) - 30


def test_the_last_four_cards():
    # Half of the deals are the player's blackjack, at 3/2, and half the dealer's. In half of those the ace
    # is up, and insurance is sure to win the bet back.
    rules = small_game(Rules(), peek="ace_and_ten")
    assert edge(rules, seen=seen_before(rules, parse_cards("A T T T"))) == pytest.approx(3 / 4 - 1 / 4)


@pytest.mark.parametrize(
    ("shoe", "keys"),
    [
        ("A T T T", {"show_hole_card": True, "always_draws": False}),
        ("A T J K", {"peek": "ace_and_ten", "split_on": "value", "max_hands": 4}),
        ("A A A Q", {"peek": "ace_and_ten", "soft_stand": 12}),
    ],
)
def test_a_shoe_that_only_just_lasts_is_solved(shoe, keys):
    rules = small_game(Rules(), payoffs=ODD_PAYOFFS, **keys)
    game = EveryOrder(rules, parse_cards(shoe), NEVER_ROUNDED, lambda at: advise(rules, at).best)
    assert edge(rules, seen=seen_before(rules, parse_cards(shoe))) == pytest.approx(game.value(), abs=1e-11)
