"""Taking the luck out keeps a result's mean, makes its error far smaller, and states that error truly."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import hypot

import numpy as np
import pytest

from tests.analysis.games import changed
from tests.analysis.simulation.games import (
    COUNTER,
    FLAT,
    SIX_DECKS,
    needs_compiler,
    random_chart,
    random_player,
    with_method,
)
from tests.analysis.simulation.test_figures import many_runs
from tests.analysis.simulation.test_rounds import numbers
from tests.random_rules import random_rules
from winjack.analysis.simulation import kernel
from winjack.analysis.simulation.blocks import BlockPlayer
from winjack.analysis.simulation.count_luck import readings_for
from winjack.analysis.simulation.luck import luck_tables
from winjack.analysis.simulation.run import simulate
from winjack.analysis.simulation.tables import player_tables, shoe_shape
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine.cards import DECK, RANKS, parse_cards
from winjack.engine.side_bets import SideBets
from winjack.storage.profiles import load_profile
from winjack.strategy.counting import CountSystem
from winjack.strategy.player import Deviation, Player, SideBet
from winjack.strategy.rows import ROWS

pytestmark = needs_compiler
SIDE_BETS = SideBets(
    pairs={"any": Fraction(6), "perfect": Fraction(25)},
    twenties={"any": Fraction(4), "queens": Fraction(125), "queens_and_blackjack": Fraction(1000)},
    match={"any": Fraction(4), "suited": Fraction(9)},
    bust={"3": Fraction(1), "4": Fraction(3), "5": Fraction(8)},
)


@cache
def orders(counts):
    """Every order of so many cards of each kind, one in each row."""
    if not any(counts):
        return np.zeros((1, 0), int)
    rests = {kind: orders((*counts[:kind], n - 1, *counts[kind + 1 :])) for kind, n in enumerate(counts) if n}
    return np.vstack([np.insert(rest, 0, kind, axis=1) for kind, rest in rests.items()])


def sums_over_every_order(compiled, rules, player, text, others=0):
    """Deal a shoe of just these cards in every order.

    Give each shoe's luck, level and swing, and the sum of the luck at each count.
    """
    cards, basic = Counter(parse_cards(text)), random_chart(random.Random(2))
    seat, real = player_tables(rules, player, player.chart, others, basic), shoe_shape(rules, 7)
    weights = seat.counting.weights[numbers(cards.elements())].tolist()
    luck = luck_tables(seat, real)._replace(
        readings=readings_for(weights, seat.counting.first_running, len(weights) - 2),
        ranks_in_shoe=[sum(n for card, n in cards.items() if card.rank == rank) for rank in RANKS],
        cards_in_shoe=[cards[card] for card in DECK],
    )
    size = cards.total()
    shape = real._replace(size=size, decks=size // 4, ranks=(0,), least_behind=1, most_behind=1)
    laid = np.zeros((kernel.LANES, shape.stride), np.intc)
    instance, by_band, by_group = BlockPlayer(compiled, shape, [], 1).new_kernel(seat, 0, laid.ravel(), luck)
    instance.shoes.shuffle()
    every, by_shoe, lucks = (
        np.array(numbers(cards))[orders(tuple(cards.values()))],
        np.zeros((kernel.RESULTS, kernel.LANES)),
        [],
    )
    for first in range(0, len(every), kernel.LANES):
        some = every[first : first + kernel.LANES]
        laid[: len(some), :size] = some
        instance.play_shoes(0, len(some), 10**6, by_shoe.ravel())
        lucks.append(by_shoe[2:, : len(some)].copy())
    return np.hstack(lucks), by_band[1::3] - by_group[1::2].reshape(-1, kernel.GROUPS).sum(axis=1)


EXPOSED = {"show_hole_card": False, "hole_card_exceptions": ("Q",)}
EARLY = {"surrender": True, "early_surrender": "ace_and_ten"}


@pytest.mark.parametrize(
    ("game", "keys", "cards", "others", "bets"),
    [
        ("vegas-strip", {}, "As As Qh Qh Qh 8d 8d 8d 8d 8d 8d 5c", 0, ((0, 1), (1, 5))),
        ("vegas-strip", {"max_hands": 3}, "2s 2s 2s 2s 2s 2s 2s 9h 9h 9h Ad Ad", 0, ((0, 1), (1, 5))),
        ("vegas-strip", {}, "As As As Qh Qh Qh Qh 6d 6d 6d 6d 6d", 1, ((0, 3), (1, 0))),
        ("vegas-strip", {}, "As As As Qh Qh Qh Qh 6d 6d 6d 6d 6d", 0, ((0, 0), (1, 3))),
        ("vegas-strip", EARLY, "As As As Qh Qh Qh Qh 6d 6d 6d 6d 6d", 0, ((0, (1, 3)), (1, 2))),
        ("vegas-strip", EXPOSED, "As As Qh Qh Qh Kd 6d 6d 6d 6d 6d 6d", 0, ()),
        ("european", {"blackjack_takes": "original"}, "As As As Qh Qh Qh 8d 8d 8d 8d 8d 8d", 0, ()),
        ("switch", {}, "As As As Qh Qh Qh Qh 6d 6d 6d 6d 6d", 0, ((0, 1), (1, 2))),
        ("spanish", {}, "7s 7s 7s 7s 7s 7s 7h 7h Qh Qh Ad Ad", 0, ()),
        ("free-bets", {}, "5s 5s 5s 5s 5s 6h 6h 6h 6h Qh Qh Qh", 0, ()),
    ],
)
def test_luck_adds_up_to_nothing_over_every_order_of_a_small_shoe(compiled, game, keys, cards, others, bets):
    """The player insures, deviates and places side bets by the count, and the shoe runs out in mid-round."""
    rules, rng = replace(changed(load_profile(game).rules, **keys), side_bets=SIDE_BETS), random.Random(1)
    deviations = tuple(Deviation(row, up, "S", 1) for row in ROWS for up in "T68A")
    aside = (SideBet("pairs", 0), *map(SideBet, ("twenties", "match", "bust")))
    counter = Player(chart=random_chart(rng), bets=bets, insure_at=0, deviations=deviations)
    for player in (counter, replace(counter, side_bets=aside)):
        (lucks, *of_counts), by_count = sums_over_every_order(compiled, rules, player, cards, others)
        assert lucks.std() > 0.3
        assert abs(lucks.mean()) < 1e-12 * lucks.std()
        assert np.abs(by_count).max() < 1e-12 * lucks.std() * len(lucks)
        for each in of_counts:
            assert abs(each.mean()) < 1e-12 * each.std()


def test_under_any_rules_any_players_luck_is_nothing_on_average_and_most_of_its_variance():
    misses, savings = [], []
    for seed in range(12):
        rng = random.Random(seed)
        rules = changed(random_rules(rng, casino=True), min_bet_units=1, max_bet_units=1000)
        player = with_method(rng, rules, random_player(rng, rules))
        others = rng.choice((0, 7 // (1 + rules.player.switch) - player.most_hands))
        seat = player_tables(rules, player, player.chart, others, player.chart)
        ((ours,),) = many_runs(rules, [seat], 1, 50_000)
        if ours.played:
            plain = ours.curve[-1]
            misses.append((ours.ev - plain.ev) / plain.stderr)
            savings.append((plain.stderr / ours.stderr) ** 2)
    assert len(misses) > 9
    assert np.abs(misses).max() < 3.5 and abs(np.mean(misses)) < 3 / len(misses) ** 0.5
    assert np.median(savings) > 8


def test_only_the_gains_and_their_errors_differ_from_a_raw_runs():
    ours, raw = (simulate(SIX_DECKS, [FLAT, COUNTER], 300_000, seed=3, raw=raw) for raw in (False, True))
    for one, other in zip(ours.players, raw.players, strict=True):
        assert (one.sd, one.average_bet, one.curve) == (other.sd, other.average_bet, other.curve)
        assert (other.ev, other.stderr, other.estimates) == (*other.curve[-1][1:], ())
        assert [(row.share, row.sd) for row in one.by_count] == [
            (row.share, row.sd) for row in other.by_count
        ]
    pairs = [*zip(ours.players, raw.players, strict=True), (*ours.differences, *raw.differences)]
    for one, other in pairs + list(zip(ours.players[0].by_count, raw.players[0].by_count, strict=True)):
        gain = "edge" if hasattr(one, "share") else "ev"
        assert abs(getattr(one, gain) - getattr(other, gain)) < 3.5 * hypot(one.stderr, other.stderr)
        assert one.stderr < other.stderr / 5


@pytest.mark.parametrize("game", ["charlie", "double-exposure", "european", "free-bets", "spanish", "switch"])
def test_on_the_infinite_shoe_next_to_no_luck_is_left_with_any_side_bets(game):
    rules = replace(changed(load_profile(game).rules, decks=None), side_bets=SIDE_BETS)
    players = [Player(), Player(side_bets=tuple(map(SideBet, SIDE_BETS.offered)))]
    plain, aside = simulate(rules, players, 50_000).players
    assert plain.stderr < plain.curve[-1].stderr / 30
    assert aside.stderr < plain.curve[-1].stderr / 30


def test_the_errors_by_count_match_the_scatter_between_seeds():
    """Hi-Lo is blind to much of this side bet's edge, so a shoe's rounds at one count are much alike."""
    rules = replace(SIX_DECKS, side_bets=SideBets(under_13={"any": Fraction(1)}))
    runs = [
        run[0] for run in many_runs(rules, [replace(FLAT, side_bets=(SideBet("under_13"),))], 300, 10_000)
    ]
    for count in (-2, 0, 2):
        rows = [next(row for row in run.by_count if row.count == count) for run in runs]
        stated = np.sqrt(np.mean([row.stderr**2 for row in rows]))
        assert stated == pytest.approx(np.std([row.edge for row in rows]), rel=0.12)


def test_the_luck_of_the_count_comes_out_with_no_bias_and_a_true_error():
    """The edge is so high here that most of what the cards' luck leaves is how often the bets are high."""
    rules = load_profile("double-exposure-ii").rules
    player = replace(COUNTER, chart=basic_strategy(rules))
    before, after = (
        [run[0] for run in many_runs(rules, [player], 200, 10_000, count_luck=out)] for out in (False, True)
    )
    moves = [one.ev - other.ev for one, other in zip(before, after, strict=True)]
    assert abs(np.mean(moves)) < 3 * np.std(moves) / len(moves) ** 0.5
    scatter = np.std([run.ev for run in after])
    assert scatter < 0.65 * np.std([run.ev for run in before])
    assert np.mean([run.stderr for run in after]) == pytest.approx(scatter, rel=0.12)
    for count in (-2, 0, 3):
        rows = [next(row for row in run.by_count if row.count == count) for run in after]
        stated = np.sqrt(np.mean([row.stderr**2 for row in rows]))
        assert stated == pytest.approx(np.std([row.edge for row in rows]), rel=0.15)


@pytest.mark.parametrize(
    ("keys", "player"),
    [
        ({}, replace(FLAT, count=CountSystem("None", (0,) * 13))),
        ({}, replace(FLAT, bets=((0, 0), (35, 1)))),
        ({"decks": 1, "min_bottom": Fraction(49, 50), "max_bottom": Fraction(99, 100)}, COUNTER),
    ],
    ids=["no weights", "no bets", "one round to a shoe"],
)
def test_a_count_that_tells_nothing_has_no_luck(keys, player):
    rules = changed(SIX_DECKS, **keys)
    before, after = (next(many_runs(rules, [player], 1, 5000, count_luck=out)) for out in (False, True))
    assert before == after
