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
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.tables import seat_for, shoe_shape
from winjack.engine.cards import RANKS, Card
from winjack.engine.events import CardDealt, DealerDrew, HoleTurned, Refilled
from winjack.engine.rules import Play, ShoeRules
from winjack.engine.shoe import Bookmark, FiniteShoe, StackedShoe
from winjack.engine.table import Phase, Table
from winjack.strategy.counting import CountSystem
from winjack.strategy.player import Player

# So many units to the minimum bet that the engine rounds nothing, as the simulator does not.
UNIT = 5040


@pytest.fixture(scope="module")
def compiled():
    pytest.importorskip("_winjack_kernel", reason="installed with no C compiler")
    assert compiled_kernel(), "the kernel's source has changed since it was compiled: install again"
    return compiled_kernel()


def kernel_rounds(which, shape, seat, ranks, seed):
    """Each round's gain and bet from one shoe, and the cards that came after its end."""
    dealer, totals = Dealer(which, shape, [], seed), [(0.0, 0.0)]
    seat = seat.in_lists() if which is kernel else seat
    while True:
        cards, by_shoe = dealer._zeros(kernel.LANES * shape.stride, np.intc), dealer._zeros(2)
        gambler, by_band = dealer.seated(seat, 0, cards)
        gambler.shoes.shuffle()
        cards[:] = ranks + [0] * (len(cards) - shape.size)
        if gambler.play_shoes(0, 1, len(totals), by_shoe) < len(totals):
            return np.diff(totals, axis=0), [Card(RANKS[rank]) for rank in cards[shape.size : shape.stride]]
        totals.append((by_shoe[0], np.dot(by_band[::3], seat.bets)))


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
            which = kernel if shoe == 1 or (shoe == 0 and seed % 2) else compiled
            compare(which, rng, rules, player, seat, met)
    rare = [what for what in (*Play, "refill", "deviation", "most hands") if met[what] < GAMES // 6]
    assert not rare


def test_shoes_side_by_side_are_played_as_each_is_alone(compiled):
    for seed in range(12):
        rng = random.Random(seed)
        shoe = ShoeRules(1 + seed % 2, min_bottom=Fraction(1, 100), max_bottom=Fraction(1, 2))
        rules = replace(random_rules(rng), shoe=shoe)
        player = random_counter(rng, rules)
        seat, dealer = seat_for(rules, player, player.chart), Dealer(compiled, shoe_shape(rules), [], seed)
        together, alone = np.zeros((2, 2 * kernel.LANES))
        cards = np.zeros(kernel.LANES * dealer.shape.stride, np.intc)
        dealer.seated(seat, 0, cards)[0].play(10**6, together)
        gambler = dealer.seated(seat, 0)[0]
        gambler.shoes.shuffle()
        for lane in range(kernel.LANES):
            gambler.play_shoes(lane, 1, 10**6, alone)
        # Refills draw their order as they come, so only the number of rounds is the same for those.
        refilled = cards.reshape(kernel.LANES, -1)[:, dealer.shape.size :].any(axis=1)
        assert (together[1::2] == alone[1::2]).all() and (together[::2] == alone[::2])[~refilled].all()


def test_the_largest_weights_are_counted_exactly(compiled):
    rng, met = random.Random(1), Counter()
    rules = replace(SIX_DECKS, house=replace(SIX_DECKS.house, min_bet_units=UNIT, max_bet_units=10 * UNIT))
    for last in (-32_000, -31_999):
        system = CountSystem("Vast", (32_000,) * 6 + (0,) + (-32_000,) * 5 + (last,))
        bets = tuple((count, Fraction(n + 1)) for n, count in enumerate(range(-128_000, 128_001, 32_000)))
        player = Player(chart=FLAT.chart, count=system, bets=bets, insure_at=32_000)
        for _ in range(4):
            compare(compiled, rng, rules, player, seat_for(rules, player, player.chart), met)
    assert met[Play.INSURE] and met[Play.DECLINE]


@pytest.mark.parametrize("which", ["plain", "compiled"])
def test_the_generator_is_numpys_sfc64(compiled, which):
    ours, theirs = (kernel if which == "plain" else compiled).Sfc64(2**64 - 1, 7, 0), np.random.SFC64()
    theirs.state = theirs.state | {"state": {"state": np.array([2**64 - 1, 7, 0, 1], np.uint64)}}
    assert [ours.word() for _ in range(100)] == theirs.random_raw(118)[18:].tolist()


def test_a_choice_is_even_where_plain_scaling_would_favor_some():
    """Among 3 * 2**52 choices, scaling 54 bits gives every third one twice."""
    chance = kernel.Sfc64(1, 2, 3)
    assert_even(list(Counter(chance.below(3 * 2**52) % 3 for _ in range(6000)).values()))


def shuffled(which, shoes, size, infinite=False):
    cards = np.zeros(kernel.LANES * size, np.intc)
    source, found = which.Shoes((size, size, infinite, 0, 0), 1, 0, cards), []
    for _ in range(shoes // kernel.LANES):
        source.shuffle()
        found.append(cards.reshape(-1, size).copy())
    return np.concatenate(found)


def assert_even(counts):
    """Pearson's chi-squared, within four of its standard deviations."""
    counts = np.array(counts).ravel()
    freedom = len(counts) - 1
    assert ((counts - counts.mean()) ** 2 / counts.mean()).sum() < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("depths", [(0, 1), (3, 4), (20, 51), (50, 51)])
def test_every_two_cards_of_a_deck_are_as_likely_at_any_two_depths(compiled, depths):
    first, second = shuffled(compiled, 100_000, 52)[:, depths].T
    expected = len(first) * (16 - 4 * np.eye(13)) / (52 * 51)
    counts = np.bincount(13 * first + second).reshape(13, 13)
    assert ((counts - expected) ** 2 / expected).sum() < 168 + 4 * (2 * 168) ** 0.5


def test_a_shoe_tells_nothing_of_the_one_beside_it_or_after_it(compiled):
    tops = shuffled(compiled, 100_000, 52)[:, 0]
    for apart in (1, kernel.LANES):
        assert_even(np.bincount(13 * tops[apart:] + tops[:-apart]))


@pytest.mark.parametrize("infinite", [False, True])
def test_every_rank_is_as_likely_at_every_depth(compiled, infinite):
    cards = shuffled(compiled, 20_000, 104, infinite)
    assert_even([(cards == rank).sum(axis=0) for rank in range(13)])
    assert ((cards == 12).sum(axis=1) == 8).all() != infinite


def test_every_order_of_the_discards_is_as_likely():
    cards, orders = [0, 1, 2, 3, 9, 9, 0, 0, 0, 0], Counter()
    shoes = kernel.Shoes((6, 10, False, 0, 0), 1, 0, cards)
    for _ in range(12_000):
        shoes.refill(0, 4)
        orders[tuple(cards[6:])] += 1
    assert len(orders) == 24
    assert_even(list(orders.values()))


def test_the_divider_falls_evenly_from_the_least_bottom_to_the_most():
    rules = replace(SIX_DECKS, shoe=ShoeRules(1, min_bottom=Fraction(5, 52), max_bottom=Fraction(16, 52)))
    dealer, seat = Dealer(kernel, shoe_shape(rules), [], 1), seat_for(rules, FLAT, FLAT.chart).in_lists()
    gambler, behind = dealer.seated(seat, 0)[0], Counter()
    for _ in range(100):
        gambler.shoes.shuffle()
        # Nothing but tens: each round takes four cards, after the burnt one.
        gambler.cards[:], by_shoe = [9] * len(gambler.cards), [0] * 2 * kernel.LANES
        gambler.play_shoes(0, kernel.LANES, 999, by_shoe)
        for lane, rounds in enumerate(by_shoe[1::2]):
            cards = lane * dealer.shape.stride + 52 - gambler.shoes.dividers[lane]
            assert rounds == next(n for n in range(14) if 51 - 4 * n < cards)
            behind[cards] += 1
    assert sorted(behind) == list(range(5, 17))
    assert_even(list(behind.values()))


def test_machine_code_from_another_source_is_not_used(compiled, monkeypatch):
    monkeypatch.setattr(compiled, "SOURCE_CRC", compiled.SOURCE_CRC ^ 1)
    assert compiled_kernel.__wrapped__() is None
