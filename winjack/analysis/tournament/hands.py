"""The best way to play a hand, whatever its endings are worth.

The solver makes the most of the chips. In a tournament two bets may be worth no more than one, or everything,
so here the worth of each ending is given. An *ending* is what a finished hand gains, in opening bets, against
each of the dealer's ends. Splits are left to the caller, and bonuses for particular cards are not foreseen.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.states import CARDS
from winjack.analysis.tournament.dealer import dealer_ends
from winjack.engine import Hand, Play, Rules


class _Node(NamedTuple):
    stand: int  # an ending
    surrender: int | None = None
    surrender_under_ace: bool = False
    hit: Ints | None = None  # the node after each card
    double: Ints | None = None
    double_costs: bool = False


class HandGraph:
    """Every hand that the rules can tell apart is a node, numbered after all those that it can become."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.ends = rules, dealer_ends(rules)
        self._most_cards = max([3, *(bonus.cards or 0 for bonus in rules.house.bonuses)])
        self._numbers: dict[object, int] = {}
        self._endings: dict[tuple[float, ...], int] = {}
        self._nodes: list[_Node] = []
        self._below: list[set[int]] = []
        self._settled: dict[object, tuple[float, ...]] = {}
        for card in CARDS:
            self._add(Hand.of([card]))
            for free in {False, rules.player.free_bets}:
                self._add(Hand.of([card], from_split=True, free=free))
        self.endings = np.array(list(self._endings))
        self.size = len(self._nodes)

    def _key(self, hand: Hand) -> object:
        split_ace = hand.from_split and 0 < hand.size <= 2 and hand.cards[0].rank == "A"
        return hand.points, hand.soft, min(hand.size, self._most_cards), split_ace, hand[4:]

    def node(self, hand: Hand) -> int:
        """For a hand that is still to be played."""
        return self._numbers[self._key(hand)]

    def gains(self, hand: Hand) -> tuple[float, ...]:
        """Its ending, if it stands."""
        rules = self.rules
        key = hand.points, hand.blackjack, hand.bonus(rules), hand[4:]
        if key not in self._settled:
            self._settled[key] = tuple(float(hand.settle(rules, end).value(rules.house)) for end in self.ends)
        return self._settled[key]

    def _ending(self, hand: Hand) -> int:
        return self._endings.setdefault(self.gains(hand), len(self._endings))

    def _add(self, hand: Hand) -> int:
        if (key := self._key(hand)) in self._numbers:
            return self._numbers[key]
        rules, hand = self.rules, hand._replace(cards=()) if hand.size > 2 else hand
        plays = (Play.HIT,) if hand.size == 1 else hand.plays(rules)
        hit, double = (
            np.array([self._add(hand.after(play, rules).take(card)) for card in CARDS])
            if play in plays
            else None
            for play in (Play.HIT, Play.DOUBLE)
        )
        surrender = self._ending(hand.after(Play.SURRENDER, rules)) if Play.SURRENDER in plays else None
        under_ace = surrender is not None and Play.SURRENDER in hand.plays(rules, under_ace=True)
        # A lone card must take another, so it has no ending of its own.
        stand = self._ending(hand) if Play.STAND in plays else -1
        self._numbers[key] = number = len(self._nodes)
        self._nodes.append(_Node(stand, surrender, under_ace, hit, double, hand.costs(Play.DOUBLE, rules)))
        after = (self._below[node] for nodes in (hit, double) if nodes is not None for node in set(nodes))
        self._below.append({number}.union(*after))
        return number

    def best(
        self, starts: Iterable[int], worth: Floats, cards: Floats, can_pay: Flags, under_ace: Flags
    ) -> Floats:
        """What best play makes of these nodes and all below them, by node, case and measure.

        `worth` is by ending, case and measure. The first measure chooses the plays, and any others are only
        carried along. `can_pay`, for a double, and `under_ace` are by case.
        """
        values = np.zeros((self.size, *worth.shape[1:]))
        flat = values.reshape(self.size, -1)
        always, can_pay, no_ace = np.True_, can_pay[:, None], ~under_ace[:, None]
        for number in sorted(set[int]().union(*(self._below[start] for start in starts))):
            node, value = self._nodes[number], values[number]
            if node.stand < 0:
                flat[number] = cards @ flat[node.hit]
                continue
            value[:] = worth[node.stand]
            options = []
            for nodes, allowed in (
                (node.hit, always),
                (node.double, can_pay if node.double_costs else always),
            ):
                if nodes is not None:
                    options.append(((cards @ flat[nodes]).reshape(value.shape), allowed))
            if node.surrender is not None:
                options.append((worth[node.surrender], always if node.surrender_under_ace else no_ace))
            for option, allowed in options:
                np.copyto(value, option, where=(option[:, :1] > value[:, :1]) & allowed)
        return values

    def after(self, hand: Hand, play: Play, values: Floats, worth: Floats, cards: Floats) -> Floats:
        """The value of any play but a split, from those that `best` gave for this hand."""
        node = self._nodes[self.node(hand)]
        if play in (Play.HIT, Play.DOUBLE):
            return np.tensordot(cards, values[node.hit if play is Play.HIT else node.double], 1)
        ending: Floats = worth[node.stand if play is Play.STAND else node.surrender]
        return ending
