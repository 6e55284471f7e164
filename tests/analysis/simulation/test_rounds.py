"""The kernel against the game's own engine, round for round."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np
import pytest

from tests.analysis.games import changed
from tests.analysis.simulation.games import FLAT, SIX_DECKS, random_chart, random_player, with_method
from tests.random_rules import random_rules
from winjack.analysis.simulation import kernel
from winjack.analysis.simulation.blocks import BlockPlayer
from winjack.analysis.simulation.hands import CARDS, cards_for
from winjack.analysis.simulation.kernel import SUIT
from winjack.analysis.simulation.tables import player_tables, shoe_shape
from winjack.engine.cards import RANKS, SUITS, Card, parse_cards, total
from winjack.engine.events import (
    CardDealt,
    DealerDrew,
    HandSettled,
    HoleTurned,
    InsuranceSettled,
    Played,
    Refilled,
    SideBetSettled,
)
from winjack.engine.round import Phase
from winjack.engine.rules import Play, ShoeRules
from winjack.engine.shoe import FiniteShoe, ShoePosition, StackedShoe
from winjack.engine.table import Table
from winjack.engine.tally import Tally
from winjack.strategy.chart import Chart
from winjack.strategy.counting import CountSystem
from winjack.strategy.player import Deviation, Player
from winjack.strategy.rows import COLUMNS, PAIR_ROWS, ROWS

# So many units to the minimum bet that the engine rounds nothing, as the simulator does not.
UNIT = 5040
LIMITS = {"min_bet_units": UNIT, "max_bet_units": 10 * UNIT}


def numbers(cards):
    return [RANKS.index(card.rank) + SUIT * SUITS.index(card.suit) for card in cards]


def as_cards(numbers):
    return [Card(RANKS[number & kernel.RANK], SUITS[number // SUIT]) for number in numbers]


def kernel_rounds(which, shape, seat, shoe, seed):
    """Each round's gain and bet from one shoe, and the cards as each left them. None is the kernel's own."""
    dealer, totals, left = BlockPlayer(which, shape, [], seed), [(0.0, 0.0)], []
    seat = seat.in_lists() if which is kernel else seat
    while True:
        cards, by_shoe = (
            dealer._zeros(kernel.LANES * shape.stride, np.intc),
            dealer._zeros(kernel.RAW_RESULTS),
        )
        instance, by_band, _ = dealer.new_kernel(seat, 0, cards)
        instance.shoes.shuffle()
        if shoe:
            cards[: shape.size] = numbers(shoe)
        if instance.play_shoes(0, 1, len(totals), by_shoe) < len(totals):
            return np.diff(totals, axis=0), left
        totals.append((by_shoe[0], np.dot(by_band[::3], seat.bets)))
        left.append(cards[: shape.stride])


class RefilledAlike(FiniteShoe):
    """The engine's shoe, with its discards and its fresh decks shuffled into the kernel's order."""

    def refill(self):
        fresh = super().refill()
        order, self.refill_order = self.refill_order[: self.left], self.refill_order[self.left :]
        assert Counter(order) == Counter(self._cards[-self.left :])
        self._cards[-self.left :] = order
        return fresh


@lru_cache(1)
def charts_by_count(player):
    return cache(
        lambda count: player.deviating(count).over(player.chart) if player.deviations else player.chart
    )


def engine_rounds(table, player, rules, more, met, company):
    """Each round's gain and bet, with a `Tally` kept from the cards that the table shows."""
    (others, basic), each_has = company, 1 + rules.player.switch
    tally, showing, gains = Tally(rules.shoe.decks or 1, (), rules.shoe.deck), [], Counter()

    def watch(events):
        nonlocal tally
        for event in events:
            if isinstance(event, HandSettled | InsuranceSettled | SideBetSettled):
                gains[event.seat] += event.gain
            if isinstance(event, Refilled):
                met["fresh deck" if event.fresh_deck else "refill"] += 1
                tally = tally.refilled(event.fresh_deck, showing)
            elif isinstance(event, CardDealt | DealerDrew | HoleTurned) and event.card:
                tally.see(event.card)
                showing.append(event.card)
            elif isinstance(event, HandSettled) and event.bonus:
                met["suited bonus" if event.bonus.suits else "bonus"] += 1
            elif isinstance(event, Played):
                met["free"] += bool(event.free)

    rounds, chart_at, first = [], charts_by_count(player), others * each_has
    while more():
        showing.clear()
        count = player.betting_count(tally)
        bets = [int(bet * UNIT) for bet in player.hands(count) for _ in range(each_has)]
        aside = dict.fromkeys(player.side_bets_at(count) if bets else (), UNIT)
        met.update([*aside, f"{len(player.hands(count))} hands"])
        met["side count"] += count != player.playing_count(tally)
        theirs = [UNIT] * (first + each_has * (not bets))
        watch(table.bet(*theirs, *bets, side_bets=[{}] * len(theirs) + [aside] * len(bets)))
        while table.phase is not Phase.SETTLE:
            situation, count = table.situation(), player.playing_count(tally)
            if table.turn[0] < len(theirs):
                play = Play.DECLINE if situation.insurance else basic.play(situation, rules)
            elif situation.insurance:
                play = Play.INSURE if player.insures(count) else Play.DECLINE
            else:
                play = chart_at(count).play(situation, rules)
                met["deviation"] += play is not player.chart.play(situation, rules)
                met["most hands"] += situation.hands == rules.player.max_hands > 2
                met["early"] += situation.early and play is Play.SURRENDER
                met["rescue"] += situation.doubled and play is Play.SURRENDER
            met[play] += 1
            watch(table.play(play))
        assert gains.total() == table.record.result.net
        net = sum(gain for seat, gain in gains.items() if seat >= len(theirs))
        gains.clear()
        rounds.append((net / UNIT, sum(bets) / UNIT))
        met["long round"] += rules.shoe.continuous and len(table.record.cards) > shoe_shape(rules).per_round
        table.next_round()
    return rounds


def compare(which, rng, rules, player, seat, met, stack=(), company=(0, None)):
    """`stack` is the cards on top of a shoe of decks, or the only ones in the infinite shoe.

    `company` is how many others sit at the table, and their chart.
    """
    shape, seed = shoe_shape(rules, seat.most_seats), rng.getrandbits(32)
    if rules.shoe.decks is None:
        cards = rng.choices(stack or rules.shoe.deck, k=shape.size)
        ours, left = kernel_rounds(which, shape._replace(least_behind=0, most_behind=0), seat, cards, seed)
        shoe = StackedShoe(as_cards(left[-1][1:]))
        theirs = engine_rounds(
            Table(rules, shoe=shoe), player, rules, lambda: shoe.drawn < shape.size, met, company
        )
    elif rules.shoe.continuous:
        (ours, left), theirs = kernel_rounds(which, shape, seat, None, seed), []
        for cards, start in zip(left, reversed(range(0, shape.size, shape.per_round)), strict=True):
            shoe = StackedShoe(as_cards(cards[start:]))
            theirs += engine_rounds(Table(rules, shoe=shoe), player, rules, [False, True].pop, met, company)
            from_machine = as_cards(cards[start:][: min(shoe.drawn, len(rules.shoe.deck) * rules.shoe.decks)])
            assert not Counter(from_machine) - Counter(rules.shoe.deck * rules.shoe.decks)
    else:
        shoe = RefilledAlike(rules.shoe, seed, ShoePosition())
        shoe.cut(shape.size // 2)
        shoe._cards.sort(key=lambda card: stack.index(card) if card in stack else len(stack))
        shape = shape._replace(least_behind=shoe.position().behind, most_behind=shoe.position().behind)
        ours, left = kernel_rounds(which, shape, seat, shoe._cards, seed)
        shoe.refill_order, table = as_cards(left[-1][shape.size :]), Table(rules, shoe=shoe)
        theirs = engine_rounds(table, player, rules, lambda: table.phase is Phase.BET, met, company)
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-9)


def test_the_kernel_and_the_engine_agree_round_for_round(compiled):
    met = Counter()
    for seed in range(GAMES := 48):
        rng = random.Random(seed)
        rules = changed(random_rules(rng, casino=seed % 6 != 0), **LIMITS)
        if seed % 3 == 0:
            rules = changed(rules, decks=1, min_bottom=Fraction(1, 100), max_bottom=Fraction(1, 20))
        if seed % 8 == 1:  # it takes four keys, which seldom come together by chance
            keys = {"surrender": True, "show_hole_card": False, "peek": "ace_and_ten"}
            rules = changed(rules, early_surrender="ace_and_ten", **keys)
        player = random_player(rng, rules)
        seat = player_tables(rules, player, player.chart)
        for shoe in range(max(8 // (rules.shoe.decks or 4), 1)):
            which = kernel if shoe == 1 or (shoe == 0 and seed % 2) else compiled
            compare(which, rng, rules, player, seat, met)
    wanted = (*Play, *vars(rules.side_bets), "refill", "deviation", "most hands", "long round", "bonus")
    rare = [what for what in (*wanted, "early", "rescue", "free") if met[what] < GAMES // 6]
    assert not rare


def test_they_agree_at_a_real_table_with_every_way_of_counting_and_betting(compiled):
    met = Counter()
    for seed in range(GAMES := 16):
        rng = random.Random(seed)
        rules = changed(random_rules(rng, casino=True), switch=seed % 4 == 0, **LIMITS)
        if seed % 4 < 3:
            rules = changed(rules, decks=1 + seed % 2, continuous=False, min_bottom=Fraction(1, 100))
        if seed % 8 < 2:
            keys = {"surrender": True, "show_hole_card": False, "peek": "ace_and_ten"}
            rules = changed(rules, early_surrender="ace_and_ten", **keys)
        player = with_method(rng, rules, random_player(rng, rules))
        room = 7 // (1 + rules.player.switch) - player.most_hands
        company = rng.choice((0, room, rng.randint(0, room))), random_chart(rng)
        seat = player_tables(rules, player, player.chart, *company)
        for shoe in range(6 if seed % 4 < 3 else 1):
            compare(kernel if shoe == 1 else compiled, rng, rules, player, seat, met, company=company)
    wanted = (*Play, "0 hands", "1 hands", "2 hands", "3 hands", "side count", "refill", "deviation", "early")
    assert not [what for what in wanted if met[what] < GAMES // 4]


@pytest.mark.parametrize("switch", [False, True])
def test_suits_follow_their_cards_through_splits_and_switches(compiled, switch):
    bonuses = [
        {"ranks": "7 7 7", "suits": "s", "pays": Fraction(5)},
        {"ranks": "7 7 7", "suits": "same", "pays": Fraction(3)},
        {"ranks": "A 7 T", "suits": "h", "pays": Fraction(4)},
        {"ranks": "A 7 7", "suits": "same", "pays": Fraction(2)},
        {"total": "blackjack", "suits": "h", "pays": Fraction(7)},
    ]
    rules = changed(SIX_DECKS, decks=None, switch=switch, bonuses=bonuses, play_split_aces=True, **LIMITS)
    rng, met = random.Random(1), Counter()
    player = Player(chart=random_chart(rng))
    seat = player_tables(rules, player, player.chart)
    for _ in range(30):
        compare(compiled, rng, rules, player, seat, met, [Card(r, s) for r in "A777K" for s in "hs"])
    assert met["suited bonus"] > 50 and met[Play.SPLIT] > 50


def test_early_surrender_goes_by_the_count_and_spares_the_switch_and_the_insurance(compiled):
    rules = changed(SIX_DECKS, decks=2, switch=True, surrender=True, early_surrender="ace_and_ten", **LIMITS)
    rng, met = random.Random(1), Counter()
    deviations = tuple(Deviation(row, up, "R", 0, 3) for row in ROWS[::2] for up in "TA")
    player = Player(chart=random_chart(rng), insure_at=-1, deviations=deviations)
    seat = player_tables(rules, player, player.chart)
    for _ in range(40):
        compare(compiled, rng, rules, player, seat, met)
    assert min(met["early"], met["deviation"], met[Play.INSURE]) > 10


def test_two_seats_that_hold_a_whole_deck_go_on_with_a_fresh_one(compiled):
    rules = changed(SIX_DECKS, decks=1, without_tens=True, switch=True, max_hands=10, **LIMITS)
    rng, met = random.Random(1), Counter()
    greedy = Chart.of({(row, up): "P" if row in PAIR_ROWS else "H" for row in ROWS for up in COLUMNS})
    deviations = tuple(Deviation(f"hard {points}", "9", "S", 6) for points in (20, 21))
    player = Player(chart=greedy.over(random_chart(rng)), deviations=deviations)
    seat = player_tables(rules, player, player.chart)
    stack = parse_cards("9c Kc Kd 9d Kh Ks 9h Qc Qd Qh Qs Jc Jd Jh Js")  # twelve hands, against 18
    for which in (compiled, kernel) * 5:
        compare(which, rng, rules, player, seat, met, stack)
    assert met["fresh deck"]


@pytest.mark.parametrize("ace", [-1, -2], ids=["balanced on 52", "balanced on 48"])
def test_they_count_spanish_decks_alike(compiled, ace):
    rng, met = random.Random(1), Counter()
    rules = changed(SIX_DECKS, decks=2, without_tens=True, min_bottom=Fraction(1, 100), **LIMITS)
    rules = changed(rules, max_bottom=Fraction(1, 50))
    system = CountSystem("", (ace, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1))
    player = replace(
        with_method(rng, rules, random_player(rng, rules)), count=system, side_count=system.weights
    )
    seat = player_tables(rules, player, player.chart, 0, player.chart)
    for which in (kernel, *[compiled] * 10):
        compare(which, rng, rules, player, seat, met, company=(0, player.chart))
    assert met["refill"] and met["deviation"] and met["side count"]


def test_shoes_side_by_side_are_played_as_each_is_alone(compiled):
    for seed in range(12):
        rng = random.Random(seed)
        shoe = ShoeRules(1 + seed % 2, min_bottom=Fraction(1, 100), max_bottom=Fraction(1, 2))
        rules = replace(random_rules(rng), shoe=replace(shoe, continuous=seed % 4 == 3))
        player = random_player(rng, rules)
        seat, dealer = (
            player_tables(rules, player, player.chart),
            BlockPlayer(compiled, shoe_shape(rules), [], seed),
        )
        together, alone = np.zeros((2, kernel.RAW_RESULTS, kernel.LANES))
        cards = np.zeros(kernel.LANES * dealer.shape.stride, np.intc)
        dealer.new_kernel(seat, 0, cards)[0].play(10**6, together.ravel())
        instance = dealer.new_kernel(seat, 0, unplayed := np.zeros_like(cards))[0]
        instance.shoes.shuffle()
        # More cards are drawn as they are needed, so only the number of rounds is the same for those shoes.
        refilled = (cards != unplayed).reshape(kernel.LANES, -1).any(axis=1)
        for lane in range(kernel.LANES):
            instance.play_shoes(lane, 1, 10**6, alone.ravel())
        assert (together == alone)[1].all() and (together == alone)[0][~refilled].all()


def test_the_largest_weights_are_counted_exactly(compiled):
    rng, met, rules = random.Random(1), Counter(), changed(SIX_DECKS, **LIMITS)
    for last in (-32_000, -31_999, Fraction(-63_999, 2)):
        system = CountSystem("Vast", (32_000,) * 6 + (0,) + (-32_000,) * 5 + (last,))
        bets = tuple((count, Fraction(n + 1)) for n, count in enumerate(range(-128_000, 128_001, 32_000)))
        player = Player(chart=FLAT.chart, count=system, bets=bets, insure_at=32_000)
        for _ in range(4):
            compare(compiled, rng, rules, player, player_tables(rules, player, player.chart), met)
    assert met[Play.INSURE] and met[Play.DECLINE]


def test_there_are_cards_for_every_total_and_number_of_them():
    hands = {(*total(cards), 2): cards for cards in combinations_with_replacement(CARDS, 2)}
    while hands:
        for points, soft, size in hands:
            cards = cards_for(points, soft, size)
            assert (*total(cards), len(cards)) == (points, soft, size)
        longer = [(*cards, card) for cards in hands.values() for card in CARDS]
        hands = {(*total(cards), len(cards)): cards for cards in longer if total(cards).points <= 21}
