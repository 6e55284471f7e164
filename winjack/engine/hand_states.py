"""The answers of `Hand`, kept so that a round need not work them out again."""

from collections.abc import Callable
from functools import lru_cache, partial
from sys import intern
from typing import TypeVar

import winjack.engine.events as ev
from winjack.engine.cards import Card
from winjack.engine.hand import BUST, DealerHand, Hand, Settlement
from winjack.engine.rules import Play, Rules, drops_a_fraction

K = TypeVar("K")
V = TypeVar("V")


class _Answers(dict[K, V]):
    """Works out each answer when it is first asked for. Looking one up again calls no Python code."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, question: K) -> V:
        return self.setdefault(question, self._work_out(question))


class HandState:
    """A hand under some rules. Hands that differ in nothing that those rules look at share one state."""

    __slots__ = (
        *("_states", "after", "asked_only_for_a_choice", "hand"),
        *("as_dealers", "dealer_hits", "likeness", "live", "plays", "settlements", "stands", "taking"),
    )

    def __init__(self, states: "HandStates", hand: Hand) -> None:
        rules = states.rules
        self._states, self.hand = states, hand
        self.live, self.stands = hand.live(rules), hand.stands(rules)
        self.asked_only_for_a_choice = not self.stands and hand.asked_only_for_a_choice(rules)
        self.dealer_hits = rules.dealer.hits(hand.points, hand.soft)  # Whether she would, if it were hers.
        # What it is to settle against. A blackjack and a bust take the dealer's cards to tell.
        self.as_dealers = None if hand.blackjack or hand.points == BUST else DealerHand.of(hand.points)
        # This is equal for hands that have the same total, size and stakes. Text keeps its hash.
        self.likeness = intern(repr((hand.points, hand.soft, hand.size, hand.doubled, hand.free)))
        self.taking = _Answers(self._take)  # The state after each card.
        self.after = _Answers(self._after)  # The state after each play, before any card is dealt for it.
        self.plays = _Answers(
            self._plays
        )  # The plays, by the seat's number of hands and whether an ace is up.
        self.settlements = _Answers(partial(hand.settle, rules))  # The settlement against each dealer's hand.

    def _take(self, card: Card) -> "HandState":
        if card.suit and not self._states.by_suit:
            return self.taking[Card(card.rank)]
        return self._states.of(self.hand.take(card))

    def _after(self, play: Play) -> "HandState":
        return self._states.of(self.hand.after(play, self._states.rules))

    def _plays(self, hands_and_ace: tuple[int, bool]) -> tuple[Play, ...]:
        return self.hand.plays(self._states.rules, *hands_and_ace)


class UpCard:
    """What some rules say of the dealer's up card."""

    def __init__(self, rules: Rules, card: Card) -> None:
        dealer, self.value, self.ace = rules.dealer, card.value, card.rank == "A"
        self.exposes_hole, self.insurable = dealer.exposes_hole(card), dealer.insurable(card)
        self.peeks, self.finds_blackjack = dealer.peeks_under(card), dealer.finds_blackjack(card)
        self.early_surrender = rules.surrenders_early(card)


class HandStates:
    """All the hands that have been met under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.by_suit = rules, rules.house.depends_on_suits
        self._states: dict[Hand, HandState] = {}
        self.no_cards = self.of(Hand())
        self.up_cards = _Answers(partial(UpCard, rules))
        self.paid = lru_cache(maxsize=1024)(self._paid)

    def of(self, hand: Hand) -> HandState:
        if not self.by_suit and any(card.suit for card in hand.cards):
            hand = hand._replace(cards=tuple([Card(card.rank) for card in hand.cards]))
        hand = hand.without_unused_cards(self.rules)
        return self._states.get(hand) or self._states.setdefault(hand, HandState(self, hand))

    def _paid(self, seat: int, place: int, settled: Settlement, bet: int) -> ev.HandSettled:
        house = self.rules.house
        rate = settled.rate(house)
        rounded = drops_a_fraction(bet * settled.bets, rate) or drops_a_fraction(bet * settled.free, rate)
        return ev.HandSettled(seat, place, settled.outcome, settled.gain(house, bet), rounded, settled.bonus)


hand_states = lru_cache(maxsize=16)(HandStates)
