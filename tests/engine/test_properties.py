"""Random rules and random actions, watched by an onlooker who knows only the events and the written rules."""

import random
from collections import Counter
from dataclasses import replace
from math import floor

import pytest

from tests.random_rules import any_bets, random_rules
from winjack.engine import events as ev
from winjack.engine.cards import DECK, RANKS, Card
from winjack.engine.money import Banks, ChipBank
from winjack.engine.replay import replay
from winjack.engine.round import Phase
from winjack.engine.rules import Play
from winjack.engine.shoe import StackedShoe
from winjack.engine.table import Table, all_stakes
from winjack.errors import InputError


def points(cards):
    hard = sum(min(RANKS.index(card.rank) + 1, 10) for card in cards)
    return hard + 10 if hard < 12 and any(card.rank == "A" for card in cards) else hard


class Onlooker:
    def __init__(self, rules):
        self.rules = rules
        self.decks, self.seen = rules.shoe.decks, Counter()
        self.hands, self.dealer = [], []

    def watch(self, events):
        for event in events:
            match event:
                case ev.Shuffled():
                    self.decks, self.seen = self.rules.shoe.decks, Counter()
                case ev.Refilled(fresh_deck=fresh):
                    self.decks += fresh
                    showing = [card for seat in self.hands for hand in seat for card in hand] + self.dealer
                    self.seen = Counter(card.rank for card in showing)
                case ev.BetsPlaced(bets, sides):
                    self.bets, self.hands, self.dealer, self.hole = bets, [[[]] for _ in bets], [], None
                    self.wagers, self.insured = [[bet] for bet in bets], {}
                    self.own_stakes = [[bet] for bet in bets]
                    self.free, self.doubled, self.sides = [[0] for _ in bets], set(), sides
                    self.staked, self.gains = sum(bets) + sum(sum(each.values()) for each in sides), 0
                case ev.CardDealt(seat, hand, card):
                    self.hands[seat][hand].append(card)
                case ev.DealerDrew(card) | ev.HoleTurned(card) if card:
                    self.dealer.append(card)
                    self.hole = card if isinstance(event, ev.HoleTurned) else self.hole
                case ev.Played():
                    self.played(event)
                case ev.InsuranceSettled(seat, gain):
                    stake = self.insured.pop(seat)
                    won = len(self.dealer) == 2 and points(self.dealer) == 21
                    assert gain == (floor(stake * self.rules.house.insurance_pays) if won else -stake)
                    self.gains += gain
                case ev.HandSettled():
                    self.settled(event)
                case ev.SideBetSettled(seat, name, lines, gain):
                    rates = dict(getattr(self.rules.side_bets, name))
                    assert gain == floor(self.sides[seat][name] * (sum(map(rates.get, lines)) or -1))
                    self.gains += gain
            if card := getattr(event, "card", None):
                self.seen[card.rank] += 1

    def settled(self, event):
        seat, hand, outcome, takes = event.seat, event.hand, event.outcome, self.rules.dealer.blackjack_takes
        wager, rate = self.wagers[seat][hand], getattr(self.rules.house.payoffs, outcome)
        if outcome == "dealer_blackjack" and takes == "original":
            wager = self.bets[seat] * (hand == 0)
        elif outcome == "dealer_blackjack" and takes == "original_and_busted":
            wager = self.own_stakes[seat][hand]
        rate = max(rate, event.bonus.pays) if event.bonus else rate
        assert event.gain == floor(wager * rate) + floor(self.free[seat][hand] * rate) * (outcome == "win")
        self.gains += event.gain

    def is_free(self, play, cards):
        if not self.rules.player.free_bets or len(cards) != 2:
            return False
        if play is Play.DOUBLE:
            return points(cards) in (9, 10, 11)
        return play is Play.SPLIT and cards[0].rank not in "TJQK"

    def played(self, event):
        seat, hand, bet = event.seat, event.hand, self.bets[event.seat]
        free = bet * self.is_free(event.play, self.hands[seat][hand])
        prices = {
            Play.INSURE: floor(bet / self.rules.house.insurance_pays),
            Play.DOUBLE: bet - free,
            Play.SPLIT: bet - free,
        }
        assert (event.stake, event.free) == (prices.get(event.play, 0), free)
        self.staked += event.stake
        if event.play is Play.INSURE:
            self.insured[seat] = event.stake
        elif event.play is Play.DOUBLE:
            self.wagers[seat][hand] += event.stake
            self.free[seat][hand] += free
            self.doubled.add((seat, hand))
        elif event.play is Play.SPLIT:
            self.hands[seat].insert(hand + 1, [self.hands[seat][hand].pop()])
            for stakes in (self.wagers, self.own_stakes):
                stakes[seat].insert(hand + 1, event.stake)
            self.free[seat].insert(hand + 1, free)
        elif event.play is Play.SWITCH:
            one, other = self.hands[seat][0], self.hands[seat + 1][0]
            one[1], other[1] = other[1], one[1]

    def allowed(self, seat, hand, phase, bankroll):
        if phase is Phase.EARLY_SURRENDER:
            assert (
                self.dealer[0].rank
                in {"ten": "TJQK", "ace_and_ten": "ATJQK"}[self.rules.player.early_surrender]
            )
            return {Play.SURRENDER, Play.DECLINE}
        if phase is Phase.SWITCH:
            assert self.rules.player.switch and seat % 2 == 0
            return {Play.SWITCH, Play.KEEP}
        if phase is Phase.INSURANCE:
            assert (self.dealer[0].rank, self.hole) == ("A", None)
            stake = floor(self.bets[seat] / self.rules.house.insurance_pays)
            return {Play.DECLINE, Play.INSURE} if 0 < stake <= bankroll else {Play.DECLINE}
        rules, cards = self.rules.player, self.hands[seat][hand]
        assert points(cards) <= 21
        if (seat, hand) in self.doubled:
            assert rules.double_rescue and not self.free[seat][hand]
            return {Play.STAND, Play.SURRENDER}
        split, two, funds = len(self.hands[seat]) > 1, len(cards) == 2, bankroll >= self.bets[seat]
        split_ace = split and cards[0].rank == "A"
        free = rules.play_split_aces or not split_ace
        low, high = map(int, rules.double_on.replace("any", "2-21").split("-"))
        alike = cards[0].rank == cards[1].rank or (
            rules.split_on == "value"
            and points(cards[:2]) == 20
            and "A" not in (cards[0].rank, cards[1].rank)
        )
        room = len(self.hands[seat]) < rules.max_hands and (rules.resplit_aces or not split_ace)
        doubles = rules.double and low <= points(cards) <= high and (rules.double_after_split or not split)
        doubles &= (two or rules.double_any_cards) and (funds or self.is_free(Play.DOUBLE, cards))
        surrenders = rules.surrender and (two or rules.surrender_any_cards) and not self.free[seat][hand]
        surrenders &= rules.surrender_against_ace or self.dealer[0].rank != "A"
        conditions = {
            Play.STAND: True,
            Play.HIT: free,
            Play.DOUBLE: free and doubles,
            Play.SPLIT: rules.split and two and (funds or self.is_free(Play.SPLIT, cards)) and alike and room,
            Play.SURRENDER: free and surrenders and (rules.surrender_after_split or not split),
        }
        return {play for play, holds in conditions.items() if holds}


def check_decision(table, banks, onlooker):
    seat, hand = table.turn
    allowed = onlooker.allowed(seat, hand, table.phase, banks.bankroll.worth)
    before = table.situation()
    assert set(before.plays) == allowed
    assert (list(before.cards), before.up, before.hole) == (
        onlooker.hands[seat][hand],
        onlooker.dealer[0],
        onlooker.hole,
    )
    if onlooker.decks:
        each = {rank: 0 if rank == "T" and table.rules.shoe.without_tens else 4 for rank in RANKS}
        assert before.unseen == tuple(each[rank] * onlooker.decks - onlooker.seen[rank] for rank in RANKS)
        assert min(before.unseen) >= 0
    for play in set(Play) - allowed:
        with pytest.raises(InputError):
            table.play(play)
    assert table.situation() == before


@pytest.mark.parametrize("seed", range(100))
def test_money_legality_and_records_hold_for_any_rules_and_actions(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    units = sorted(rng.sample(range(1, 60), 7))
    banks = Banks(ChipBank(units, [rng.randint(0, 3) for _ in units]))
    table, onlooker = Table(rules, seed=seed, purse=banks), Onlooker(rules)
    for _ in range(30):
        if table.phase is Phase.CUT:
            table.cut(rng.randint(*table.cut_range))
        bets, sides = any_bets(rng, rules, rng.choice((1, 1, 2, 7)))
        banks.collect(max(0, all_stakes(bets, sides) + rng.randrange(60) - banks.worth))
        start = banks.worth
        onlooker.watch(table.bet(*bets, side_bets=sides))
        while table.turn:
            one, other = rng.sample([banks.bankroll, banks.player_bet], 2)
            for _ in range(rng.randrange(6)):
                one.move_chip(rng.randrange(7), other)
            assert banks.worth == start - onlooker.staked
            check_decision(table, banks, onlooker)
            plays = table.legal_plays
            onlooker.watch(table.play(Play.SPLIT if Play.SPLIT in plays else rng.choice(plays)))
        record = table.record
        assert banks.worth == max(0, start + onlooker.gains) == start + record.result.net
        assert min(*banks.bankroll.counts, *banks.player_bet.counts) >= 0
        assert onlooker.insured == {}
        assert Counter(record.result.dealer) == Counter(onlooker.dealer)
        assert replay(replace(record, result=None)) == record.result
        onlooker.watch(table.next_round())


def seen_until_the_hole_turns(rules, cards, seed):
    rng, table = random.Random(seed), Table(rules, shoe=StackedShoe(cards))
    seen = table.bet(rules.house.max_bet_units, rules.house.max_bet_units)
    while table.turn:
        seen += [table.situation(), *table.play(rng.choice(table.legal_plays))]
    return seen[: [type(item) for item in seen].index(ev.HoleTurned)]


def test_nothing_that_is_shown_depends_on_a_hidden_hole_card():
    for seed in range(300):
        rng = random.Random(seed)
        rules, cards = random_rules(rng), rng.choices(DECK, k=200)
        # Under an up card that is peeked at, a blackjack is rightly given away.
        ranks = [
            rank
            for rank in RANKS
            if points([Card(rank), cards[5]]) != 21 or not rules.dealer.peeks_under(cards[5])
        ]
        one, other = ([*cards[:2], Card(rank, "s"), *cards[3:]] for rank in rng.sample(ranks, 2))
        assert seen_until_the_hole_turns(rules, one, seed) == seen_until_the_hole_turns(rules, other, seed)
