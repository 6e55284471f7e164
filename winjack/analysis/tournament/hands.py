"""The best way to play a hand, whatever its endings are worth.

The solver makes the most of the chips. In a tournament two bets may be worth no more than one, or everything,
so here the worth of each ending is given. An *ending* is what a finished hand gains, in opening bets, against
each of the dealer's ends. Splits are left to the caller, and bonuses for particular cards are not foreseen.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.states import CARDS
from winjack.analysis.tournament.dealer import dealer_ends
from winjack.engine import Hand, Play, Rules

_LAST_STAGE = 100  # Hands of one or two cards are valued last, and no other needs this many stages.


class _Node(NamedTuple):
    stage: int  # It can only become nodes of an earlier stage.
    surrender_under_ace: bool
    double_costs: bool
    stand: int | None  # An ending. A lone card must take another, so it has none.
    surrender: int | None  # An ending.
    hit: Ints | None  # The node after each card.
    double: Ints | None


class _Batch(NamedTuple):
    """Nodes of one stage that allow the same plays. NumPy values them together much faster than singly."""

    nodes: Ints
    surrender_under_ace: bool
    double_costs: bool
    stand: Ints | None
    surrender: Ints | None
    hit: Ints | None
    double: Ints | None


class HandGraph:
    """Every hand that the rules can tell apart is a node, numbered after all those that it can become."""

    def __init__(self, rules: Rules, most_cards: int = 0) -> None:
        """`most_cards` keeps hands apart by their size up to so many cards, even if the rules do not."""
        self.rules, self.ends = rules, dealer_ends(rules)
        self._most_cards = max([3, most_cards, *(bonus.cards or 0 for bonus in rules.house.bonuses)])
        self._numbers: dict[object, int] = {}
        self._endings: dict[tuple[float, ...], int] = {}
        self._nodes: list[_Node] = []
        self._below: list[int] = []  # For each node, a bit for itself and each one that it can become.
        self._schedules: dict[frozenset[int], list[_Batch]] = {}
        self._settled: dict[object, tuple[float, ...]] = {}
        for card in CARDS:
            for switched in {False, rules.player.switch}:
                self._add(Hand.of([card], switched=switched))
            for free in {False, rules.player.free_bets}:
                self._add(Hand.of([card], from_split=True, free=free))
        self.endings = np.array(list(self._endings))
        self.size = len(self._nodes)

    def _key(self, hand: Hand) -> object:
        split_ace = hand.from_split and 0 < hand.size <= 2 and hand.cards[0].rank == "A"
        return hand.points, hand.soft, min(hand.size, self._most_cards), split_ace, hand[4:]

    def node(self, hand: Hand) -> int:
        """The node of a hand that is still to be played."""
        return self._numbers[self._key(hand)]

    def gains(self, hand: Hand) -> tuple[float, ...]:
        """What a hand gains against each of the dealer's ends if it stands, which is its ending."""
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
        stand = self._ending(hand) if Play.STAND in plays else None
        children = {int(node) for nodes in (hit, double) if nodes is not None for node in nodes}
        if hand.size in (1, 2):
            stage = _LAST_STAGE - hand.size
        else:
            stage = max((self._nodes[child].stage + 1 for child in children), default=0)
        self._numbers[key] = number = len(self._nodes)
        costs = double is not None and hand.costs(Play.DOUBLE, rules)
        self._nodes.append(_Node(stage, under_ace, costs, stand, surrender, hit, double))
        self._below.append(reduce(or_, (self._below[child] for child in children), 1 << number))
        return number

    def _batches(self, starts: frozenset[int]) -> list[_Batch]:
        """These nodes and all that they can become, in an order in which they can be valued."""
        if starts not in self._schedules:
            groups: dict[object, list[int]] = {}
            below = reduce(or_, (self._below[start] for start in starts))
            numbers = [number for number in range(below.bit_length()) if below >> number & 1]
            for number in sorted(numbers, key=lambda number: self._nodes[number].stage):
                node = self._nodes[number]
                lacks = [option is None for option in (node.stand, node.surrender, node.hit, node.double)]
                kind = node.stage, node.surrender_under_ace, node.double_costs, *lacks
                groups.setdefault(kind, []).append(number)
            self._schedules[starts] = [self._batch(group) for group in groups.values()]
        return self._schedules[starts]

    def _batch(self, numbers: list[int]) -> _Batch:
        nodes = [self._nodes[number] for number in numbers]
        first = nodes[0]

        def column(name: str) -> Ints | None:
            return None if getattr(first, name) is None else np.array([getattr(each, name) for each in nodes])

        options = map(column, ("stand", "surrender", "hit", "double"))
        return _Batch(np.array(numbers), first.surrender_under_ace, first.double_costs, *options)

    def best(
        self, starts: Iterable[int], worth: Floats, cards: Floats, can_pay: Flags, under_ace: Flags
    ) -> Floats:
        """What the best play makes of these nodes and all that they can become, by node, measure and case.

        `worth` is by ending, measure and case. The first measure chooses the plays, and any others are only
        carried along. `can_pay`, for a double, and `under_ace` are by case. Other nodes are left unset.
        """
        # With one row for each node or ending, and with `take` in place of indexing, NumPy is much quicker
        # on small arrays. A champion's play makes many of those.
        values, shape = np.empty((self.size, worth[0].size)), worth.shape[1:]
        worth = worth.reshape(len(worth), -1)

        def better(value: Floats, option: Floats, allowed: Flags | None = None) -> Floats:
            if allowed is None and shape[0] == 1:
                return np.maximum(value, option)
            value, option = value.reshape(-1, *shape), option.reshape(-1, *shape)
            gains = option[:, :1] > value[:, :1]
            return np.where(gains if allowed is None else gains & allowed, option, value).reshape(
                len(value), -1
            )

        double_allowed = None if np.count_nonzero(can_pay) == can_pay.size else can_pay
        for nodes, surrender_under_ace, double_costs, stand, surrender, hit, double in self._batches(
            frozenset(starts)
        ):
            if stand is None:
                assert hit is not None
                values[nodes] = cards @ values.take(hit, 0)
                continue
            value = worth.take(stand, 0)
            if hit is not None:
                value = better(value, cards @ values.take(hit, 0))
            if double is not None:
                value = better(
                    value, cards @ values.take(double, 0), double_allowed if double_costs else None
                )
            if surrender is not None:
                value = better(value, worth.take(surrender, 0), None if surrender_under_ace else ~under_ace)
            values[nodes] = value
        return values.reshape(self.size, *shape)

    def best_with_endings(
        self, starts: Iterable[int], worth: Floats, cards: Floats, can_pay: Flags, under_ace: Flags
    ) -> Floats:
        """Like `best` for a `worth` by ending and case. After its measure comes the chance of each ending."""
        # Carried along, a measure that is 1 for one ending and 0 for the rest becomes that ending's chance.
        count, cases = worth.shape
        measures = np.empty((count, 1 + count, cases))
        measures[:, 0], measures[:, 1:] = worth, np.eye(count)[..., None]
        return self.best(starts, measures, cards, can_pay, under_ace)

    def after(self, hand: Hand, play: Play, values: Floats, worth: Floats, cards: Floats) -> float:
        """The value of any play but a split, from what `best` gave for this hand in one measure and case."""
        node = self._nodes[self.node(hand)]
        if play is Play.HIT or play is Play.DOUBLE:
            drawn = node.hit if play is Play.HIT else node.double
            assert drawn is not None
            return float(cards.dot(values.take(drawn)))
        ending = node.stand if play is Play.STAND else node.surrender
        assert ending is not None
        return float(worth.item(ending))
