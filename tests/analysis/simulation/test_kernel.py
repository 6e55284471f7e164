"""The kernel against the game's own engine, and its shuffles against chance."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from tests.analysis.simulation.games import FLAT, SIX_DECKS, random_chart, random_counter
from tests.random_rules import random_rules
from winjack.analysis.simulation import kernel
from winjack.analysis.simulation.blocks import Dealer
from winjack.analysis.simulation.compiler import PLAIN, fastest_kernel
from winjack.analysis.simulation.tables import seat_for, shoe_shape
from winjack.engine.cards import RANKS, Card
from winjack.engine.events import CardDealt, DealerDrew, HoleTurned, Refilled
from winjack.engine.rules import Play, ShoeRules
from winjack.engine.shoe import Bookmark, FiniteShoe, StackedShoe
from winjack.engine.table import Phase, Table
from winjack.strategy.player import Player

# So many units to the minimum bet that the engine rounds nothing, as the simulator does not.
UNIT = 5040


@pytest.fixture(scope="module")
def compiled():
    seats = [seat_for(SIX_DECKS, FLAT, FLAT.chart)]
    found = fastest_kernel(None, lambda new: Dealer(new, shoe_shape(SIX_DECKS), seats, 0).play(0, 1))
    assert found.compiled
    return found


def kernel_rounds(which, shape, seat, ranks, seed):
    """Each round's gain and bet from one shoe, and the cards that came after its end."""
    row = (
        (lambda values, kind=float: np.array(values, kind)) if which.compiled else lambda values, _=0: values
    )
    seat = seat if which.compiled else seat.in_lists()
    totals = [(0.0, 0.0)]
    while True:
        cards = row(ranks + [0] * (shape.stride - shape.size), np.uint8)
        by_shoe, sums = row([0.0, 0.0]), row([0.0, 0.0])
        _, played = which.play_shoes(
            cards, row([0, seed], np.uint32), 1, len(totals), tuple(shape), seat.tables, seat.counting,
            seat.ramp, row([0] * 32, np.uint16), by_shoe, row([0.0] * 3 * kernel.COUNT_ROWS), sums,
        )  # fmt: skip
        if played < len(totals):
            return np.diff(totals, axis=0), [Card(RANKS[rank]) for rank in cards[shape.size :]]
        totals.append((by_shoe[0], sums[0]))


class RefilledAlike(FiniteShoe):
    """The engine's shoe, with its discards shuffled into the kernel's order."""

    def refill(self):
        assert not super().refill()
        order = self.refill_order[: self.left]
        assert Counter(card.rank for card in order) == Counter(
            card.rank for card in self._cards[-self.left :]
        )
        self._cards[-self.left :] = order
        return False


def engine_rounds(table, player, rules, more, met):
    """Each round's gain and bet, with a count kept from the cards that the table shows."""
    decks, seen = rules.shoe.decks or 1, []

    def watch(events):
        for event in events:
            if isinstance(event, Refilled):
                met["refill"] += 1
                del seen[:before]
            elif isinstance(event, CardDealt | DealerDrew | HoleTurned) and event.card:
                seen.append(player.system.weights[RANKS.index(event.card.rank)])

    def count():
        return player.system.index(sum(seen), 52 * decks - len(seen), decks)

    @cache
    def chart_at(count):
        return player.deviating(count).over(player.chart)

    rounds = []
    while more():
        before, bet = len(seen), player.bet(count())
        watch(table.bet(int(bet * UNIT)))
        while table.phase is not Phase.SETTLE:
            situation = table.situation()
            if situation.insurance:
                play = Play.INSURE if player.insures(count()) else Play.DECLINE
            else:
                play = chart_at(count()).play(situation, rules)
                met["deviation"] += play is not player.chart.play(situation, rules)
                met["most hands"] += situation.hands == rules.player.max_hands > 2
            met[play] += 1
            watch(table.play(play))
        rounds.append((table.record.result.net / UNIT, float(bet)))
        table.next_round()
    return rounds


def compare(which, rng, rules, player, seat, met):
    shape = shoe_shape(rules)
    if rules.shoe.decks is None:
        ranks = [rng.randrange(13) for _ in range(shape.size)]
        shape = shape._replace(least_behind=0, most_behind=0)
        ours, later = kernel_rounds(which, shape, seat, ranks, rng.getrandbits(32))
        shoe = StackedShoe([Card(RANKS[rank]) for rank in ranks[1:]] + later)
        theirs = engine_rounds(Table(rules, shoe=shoe), player, rules, lambda: shoe.drawn < shape.size, met)
    else:
        seed = rng.getrandbits(32)
        twin, shoe = (kind(rules.shoe, seed, Bookmark()) for kind in (FiniteShoe, RefilledAlike))
        for each in (twin, shoe):
            each.cut(shape.size // 2)
        ranks = [RANKS.index(twin.draw().rank) for _ in range(shape.size - 1)]
        burnt = next(rank for rank in range(13) if ranks.count(rank) < 4 * rules.shoe.decks)
        shape = shape._replace(least_behind=twin.bookmark().behind, most_behind=twin.bookmark().behind)
        ours, shoe.refill_order = kernel_rounds(which, shape, seat, [burnt, *ranks], seed)
        table = Table(rules, shoe=shoe)
        theirs = engine_rounds(table, player, rules, lambda: table.phase is Phase.BET, met)
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-9)


def test_the_kernel_and_the_engine_agree_round_for_round(compiled):
    met = Counter()
    for seed in range(GAMES := 60):
        rng = random.Random(seed)
        rules = random_rules(rng)
        rules = replace(rules, house=replace(rules.house, min_bet_units=UNIT, max_bet_units=10 * UNIT))
        if seed % 3 == 0:
            rules = replace(rules, shoe=ShoeRules(1, min_bottom=Fraction(1, 100), max_bottom=Fraction(1, 20)))
        player = random_counter(rng, rules) if rules.shoe.decks else Player(chart=random_chart(rng))
        seat = seat_for(rules, player, player.chart)
        for shoe in range(max(8 // (rules.shoe.decks or 4), 1)):
            which = PLAIN if shoe == 1 or (shoe == 0 and seed % 2) else compiled
            compare(which, rng, rules, player, seat, met)
    rare = [what for what in (*Play, "refill", "deviation", "most hands") if met[what] < GAMES // 6]
    assert not rare


def shuffled(which, shoes, size, infinite=False):
    words = np.random.default_rng(1).integers(0, 2**32, shoes * (size + 2), np.uint32)
    cards = np.zeros(shoes * size, np.uint8)
    which.shuffle(words, shoes, size, infinite, cards, size)
    return cards.reshape(shoes, size)


def assert_even(counts):
    """Pearson's chi-squared, within four of its standard deviations."""
    counts = np.array(counts).ravel()
    freedom = len(counts) - 1
    assert ((counts - counts.mean()) ** 2 / counts.mean()).sum() < freedom + 4 * (2 * freedom) ** 0.5


def test_every_order_of_a_shuffle_is_as_likely(compiled):
    orders = Counter(map(bytes, shuffled(compiled, 60_000, 5)))
    assert len(orders) == 120
    assert_even(list(orders.values()))


@pytest.mark.parametrize("infinite", [False, True])
def test_every_rank_is_as_likely_at_every_depth(compiled, infinite):
    cards = shuffled(compiled, 20_000, 104, infinite)
    assert_even([(cards == rank).sum(axis=0) for rank in range(13)])
    assert ((cards == 12).sum(axis=1) == 8).all() != infinite


def test_every_order_of_the_discards_is_as_likely():
    rng, orders = random.Random(1), Counter()
    for _ in range(12_000):
        cards = [0, 1, 2, 3, 9, 9, 0, 0, 0, 0]
        kernel.refill(cards, 0, 4, 6, False, rng.getrandbits(32))
        orders[tuple(cards[6:])] += 1
    assert len(orders) == 24
    assert_even(list(orders.values()))


def test_the_divider_falls_evenly_from_the_least_bottom_to_the_most():
    rules = replace(SIX_DECKS, shoe=ShoeRules(1, min_bottom=Fraction(5, 52), max_bottom=Fraction(16, 52)))
    shape, seat = shoe_shape(rules), seat_for(rules, FLAT, FLAT.chart).in_lists()
    lengths = Counter()
    for twelfth in range(12):
        # Nothing but tens: each round takes four cards, after the burnt one.
        _, played = kernel.play_shoes(
            [9] * shape.stride, [(2 * twelfth + 1) * 2**32 // 24, 0], 1, 99, shape, seat.tables,
            seat.counting, seat.ramp, [0] * 32, [0, 0], [0] * 3 * kernel.COUNT_ROWS, [0, 0],
        )  # fmt: skip
        lengths[played] += 1
    assert lengths == Counter(next(n for n in range(14) if 51 - 4 * n < behind) for behind in range(5, 17))
