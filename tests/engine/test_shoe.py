import random
import weakref
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from winjack.engine import events as ev
from winjack.engine.cards import DECK
from winjack.engine.rng import Rng
from winjack.engine.round import Phase
from winjack.engine.rules import Play, PlayerRules, Rules, ShoeRules
from winjack.engine.shoe import ShoePosition, new_shoe
from winjack.engine.table import Table
from winjack.errors import InputError

ONE_DECK = ShoeRules(1)


def draw(shoe, count):
    return [shoe.draw() for _ in range(count)]


def cut_shoe(rules, seed, depth):
    shoe = new_shoe(rules, seed)
    shoe.cut(depth)
    return shoe


def chi_square(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_splitmix64_gives_its_published_numbers():
    # The algorithm's usual test vector, which many independent implementations check.
    chance = Rng(1234567)
    assert [chance.next() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_every_order_is_as_likely_across_the_shuffles_of_one_seed():
    orders = Counter()
    for shuffle in range(4800):
        items = [0, 1, 2, 3]
        Rng(7, 0, shuffle).shuffle(items)
        orders[tuple(items)] += 1
    assert chi_square(orders, list(permutations(range(4)))) < 49.7  # 23 degrees of freedom, p = 0.001


def test_the_infinite_shoe_is_even_and_needs_no_cut():
    rules = ShoeRules(None)
    assert chi_square(Counter(draw(new_shoe(rules, 3), 5200)), DECK) < 88.0  # 51 degrees, p = 0.001
    assert Table(Rules(shoe=rules)).phase is Phase.BET


@pytest.mark.parametrize("decks", [1, 2, 4, 6, 8, 10])
def test_a_shoe_holds_whole_decks(decks):
    assert Counter(draw(new_shoe(ShoeRules(decks), 1), 52 * decks)) == Counter(DECK * decks)


def test_a_cut_swaps_the_portions_and_burns_the_top_card():
    order = draw(new_shoe(ONE_DECK, 5), 52)
    assert draw(cut_shoe(ONE_DECK, 5, 20), 51) == order[21:] + order[:20]
    assert draw(new_shoe(ONE_DECK, 6), 52) != order


def test_neither_portion_may_be_under_the_minimum_cut():
    table = Table(Rules(shoe=ONE_DECK))
    assert table.cut_range == (7, 45)  # 52/8 is 6.5
    for action in (lambda: table.cut(6), lambda: table.cut(46), lambda: table.bet(10)):
        with pytest.raises(InputError):
            action()
    assert table.cut(7) == [ev.Burnt()]


def test_the_divider_takes_every_place_allowed_and_no_other():
    behind = Counter()
    for seed in range(400):
        shoe = cut_shoe(ONE_DECK, seed, 26)
        while not shoe.divider_out:
            shoe.draw()
        behind[shoe.left + 1] += 1  # the card that brought it out was behind it too
    assert set(behind) == {9, 10, 11, 12, 13}  # 3/16 and 1/4 of 52, rounded down
    assert chi_square(behind, range(9, 14)) < 18.5  # 4 degrees, p = 0.001


@pytest.mark.parametrize("decks", [2, None])
def test_a_bookmark_gives_the_same_cards_to_come(decks):
    rules = ShoeRules(decks)
    shoe = new_shoe(rules, 9)
    if decks:
        shoe.shuffle()
        shoe.cut(30)
    draw(shoe, 17)
    assert draw(new_shoe(rules, 9, shoe.position()), 60) == draw(shoe, 60)


@pytest.mark.parametrize(
    "mark", [ShoePosition(0, 52, 9, 1), ShoePosition(0, 9, 9, 0), ShoePosition(0, 9, 9, 53)]
)
def test_a_bookmark_outside_the_shoe_is_refused(mark):
    with pytest.raises(InputError):
        new_shoe(ONE_DECK, 0, mark)


def test_an_empty_shoe_goes_on_with_the_discards_and_then_a_fresh_deck():
    shoe = cut_shoe(ONE_DECK, 2, 26)
    played = draw(shoe, 40)
    shoe.discard()
    on_table = draw(shoe, 11)
    assert shoe.refill() is False
    again = draw(shoe, shoe.left)
    assert sorted(again + on_table) == sorted(DECK)
    assert again[1:] != played
    assert shoe.refill() is True
    assert sorted(draw(shoe, shoe.left)) == sorted(DECK)
    shoe.shuffle()
    assert shoe.left == 52


def test_seven_seats_that_empty_one_deck_finish_the_round_and_then_shuffle():
    rules = Rules(
        player=PlayerRules(split_on="value"),
        shoe=ShoeRules(1, min_bottom=Fraction(1, 52), max_bottom=Fraction(1, 26)),
    )
    table, rng, refills = Table(rules, seed=1), random.Random(1), 0
    for _ in range(60):
        if table.phase is Phase.CUT:
            table.cut()
        events = table.bet(*[2] * 7)
        while table.turn:
            greedy = [play for play in (Play.SPLIT, Play.HIT) if play in table.legal_plays]
            events += table.play(greedy[0] if greedy else rng.choice(table.legal_plays))
        kinds = [type(event) for event in events]
        refills += ev.Refilled in kinds
        assert (ev.Shuffled(52) in table.next_round()) == (ev.DividerOut in kinds)
        assert ev.DividerOut in kinds or ev.Refilled not in kinds
    assert refills > 5


def test_a_table_that_is_discarded_in_mid_round_is_freed_at_once():
    table = Table(Rules(), seed=1)
    table.cut()
    table.bet(2)
    discarded = weakref.ref(table)
    del table
    assert discarded() is None
