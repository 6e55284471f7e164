"""The kernel's generator and its shuffles, against chance."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from tests.analysis.simulation.games import FLAT, SIX_DECKS
from winjack.analysis.simulation import kernel
from winjack.analysis.simulation.blocks import BlockPlayer
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.kernel import SUIT, Sfc64
from winjack.analysis.simulation.tables import player_tables, shoe_shape
from winjack.engine.rules import Rules, ShoeRules


@pytest.mark.parametrize("which", ["plain", "compiled"])
def test_the_generator_is_numpys_sfc64(compiled, which):
    ours, theirs = (Sfc64 if which == "plain" else compiled.Sfc64)(2**64 - 1, 7, 0), np.random.SFC64()
    theirs.state = theirs.state | {"state": {"state": np.array([2**64 - 1, 7, 0, 1], np.uint64)}}
    assert [ours.word() for _ in range(100)] == theirs.random_raw(118)[18:].tolist()


def test_a_choice_is_even_where_plain_scaling_would_favor_some():
    """Among 3 * 2**52 choices, scaling 54 bits gives every third one twice."""
    chance = Sfc64(1, 2, 3)
    assert_even(list(Counter(chance.below(3 * 2**52) % 3 for _ in range(6000)).values()))


def shuffled(which, shoes, suited=False, **keys):
    """Each shoe's cards; or from a machine, each round's."""
    shape = shoe_shape(Rules(shoe=ShoeRules(**keys)))
    cards = np.zeros((kernel.LANES, shape.stride), np.intc)
    source, found = which.Shoes(shape, suited, 1, 0, cards.ravel()), []
    while sum(map(len, found)) < shoes:
        source.shuffle()
        found.append(cards[:, : shape.size].copy().reshape(-1, shape.per_round or shape.size))
    return np.concatenate(found) if suited else np.concatenate(found) & kernel.RANK


def in_deck(cards):
    return cards // SUIT * 13 + (cards & kernel.RANK)


def assert_even(counts):
    """Pearson's chi-squared, within four of its standard deviations."""
    counts = np.array(counts).ravel()
    freedom = len(counts) - 1
    assert ((counts - counts.mean()) ** 2 / counts.mean()).sum() < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("depths", [(0, 1), (3, 4), (20, 51), (50, 51)])
def test_every_two_cards_of_a_deck_are_as_likely_at_any_two_depths(compiled, depths):
    first, second = shuffled(compiled, 100_000, decks=1)[:, depths].T
    expected = len(first) * (16 - 4 * np.eye(13)) / (52 * 51)
    counts = np.bincount(13 * first + second).reshape(13, 13)
    assert ((counts - expected) ** 2 / expected).sum() < 168 + 4 * (2 * 168) ** 0.5


def test_a_shoe_tells_nothing_of_the_one_beside_it_or_after_it(compiled):
    tops = shuffled(compiled, 100_000, decks=1)[:, 0]
    for apart in (1, kernel.LANES):
        assert_even(np.bincount(13 * tops[apart:] + tops[:-apart]))


@pytest.mark.parametrize("without_tens", [False, True])
@pytest.mark.parametrize("shoe", [{"decks": 2}, {"decks": None}, {"decks": 2, "continuous": True}])
def test_every_card_is_as_likely_at_every_depth_and_suits_change_no_rank(compiled, shoe, without_tens):
    cards = shuffled(compiled, 8000, True, without_tens=without_tens, **shoe)
    assert (cards & kernel.RANK == shuffled(compiled, 8000, without_tens=without_tens, **shoe)).all()
    places = [place for place in range(52) if place % 13 != 9 or not without_tens]
    cards = in_deck(cards)
    assert np.unique(cards).tolist() == places
    assert_even([(cards == place).sum(axis=0) for place in places])
    most = max((cards == place).sum(axis=1).max() for place in places)
    assert (most == 2) == bool(shoe["decks"])


def assert_any_two_of_a_deck(first, second):
    counts = np.bincount(52 * in_deck(first) + in_deck(second), minlength=52 * 52).reshape(52, 52)
    assert not counts.diagonal().any()
    assert_even(counts[~np.eye(52, dtype=bool)])


def test_a_machine_deals_each_round_from_the_whole_shoe(compiled):
    rounds = shuffled(compiled, 100_000, True, decks=1, continuous=True)
    for depths in ((0, 1), (3, 4), (2, 11)):
        assert_any_two_of_a_deck(*rounds[:, depths].T)
    for depths in ((0, 0), (11, 0), (0, 11)):
        assert_even(np.bincount(52 * in_deck(rounds[1:, depths[0]]) + in_deck(rounds[:-1, depths[1]])))


@pytest.mark.parametrize("decks", [1, 2])
def test_a_long_round_goes_on_with_what_is_left_in_the_machine(compiled, decks):
    shape = shoe_shape(Rules(shoe=ShoeRules(decks, continuous=True)))
    cards = np.zeros(kernel.LANES * shape.stride, np.intc)
    shoes, nexts = compiled.Shoes(shape, True, 1, 0, cards), []
    cards[:12] = range(12)
    for _ in range(20_000):
        laid = shoes.lay_more(0, 0, 12)
        nexts.append(cards[12:laid].copy())
    left = decks - (np.arange(52) < 12)
    for depth in np.transpose(nexts):
        counts, expected = np.bincount(in_deck(depth)), len(depth) * left / left.sum()
        assert not counts[left == 0].any()
        assert ((counts - expected)[left > 0] ** 2 / expected[left > 0]).sum() < 51 + 4 * 102**0.5
    while laid < 52 * decks + 52:
        laid = shoes.lay_more(0, 0, laid)
    assert (np.bincount(in_deck(cards[: 52 * decks])) == decks).all()
    assert sorted(in_deck(cards[52 * decks : laid])) == list(range(52))


def test_every_order_of_the_discards_is_as_likely():
    cards, orders = [0, 1, 2, 3, 9, 9, 0, 0, 0, 0], Counter()
    shoes = kernel.Shoes(shoe_shape(SIX_DECKS), False, 1, 0, cards)
    for _ in range(12_000):
        shoes.lay_more(0, 4, 6)
        orders[tuple(cards[6:])] += 1
    assert len(orders) == 24
    assert_even(list(orders.values()))


def test_the_divider_falls_evenly_from_the_least_bottom_to_the_most():
    rules = replace(SIX_DECKS, shoe=ShoeRules(1, min_bottom=Fraction(5, 52), max_bottom=Fraction(16, 52)))
    dealer, seat = (
        BlockPlayer(kernel, shoe_shape(rules), [], 1),
        player_tables(rules, FLAT, FLAT.chart).in_lists(),
    )
    instance, behind = dealer.new_kernel(seat, 0)[0], Counter()
    for _ in range(100):
        instance.shoes.shuffle()
        # Nothing but tens: each round takes four cards, after the burnt one.
        instance.cards[:], by_shoe = [9] * len(instance.cards), [0] * kernel.RAW_RESULTS * kernel.LANES
        instance.play_shoes(0, kernel.LANES, 999, by_shoe)
        for lane, rounds in enumerate(by_shoe[kernel.LANES :]):
            cards = lane * dealer.shape.stride + 52 - instance.shoes.dividers[lane]
            assert rounds == next(n for n in range(14) if 51 - 4 * n < cards)
            behind[cards] += 1
    assert sorted(behind) == list(range(5, 17))
    assert_even(list(behind.values()))


def test_machine_code_from_another_source_is_not_used(compiled, monkeypatch):
    monkeypatch.setattr(compiled, "SOURCE_CRC", compiled.SOURCE_CRC ^ 1)
    assert compiled_kernel.__wrapped__() is None
