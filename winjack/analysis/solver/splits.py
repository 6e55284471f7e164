"""The value of a split, as a weighted sum of single hands with more and more pair cards gone.

A hand's second card either matches the pair or does not, and "does not" is "any card" less "matches".
Multiplied out over every way that the second cards can fall, that leaves only two kinds of term: a
hand with any second card, and a hand of two pair cards, each with some further pair cards gone.
"""

from functools import cache
from math import prod

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.card_bonuses import card_bonuses_for
from winjack.analysis.solver.dealer import DealSetup
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.problem import Problem, Root, StepChances
from winjack.analysis.solver.states import CARDS, play_bits
from winjack.analysis.solver.two_cards import TwoCards
from winjack.engine import Hand, Play, Rules

EXACT_UP_TO = 64  # In a shoe of more cards than this, the later layers are extrapolated.


def most_hands(rules: Rules, value: int, held: int = 1) -> int:
    """How many hands a pair can become, at a seat that holds `held` with it."""
    again = Hand.of([CARDS[value - 1]] * 2, from_split=True).barred(Play.SPLIT, rules, held + 1)
    return 2 if again else rules.player.max_hands - held + 1


def _layers_needed(setup: DealSetup, value: int, limit: int) -> int:
    # At most limit - 2 resplits, and limit - 2 other hands whose second card is taken for a match.
    layers = 2 * limit - 3
    return max(1, min(layers, setup.counts[value - 1] - 1)) if setup.finite else layers


def split_root(problem: Problem, value: int, limit: int, *, alone: bool = False) -> Root:
    """The family of hands that splitting a pair into at most `limit` calls for.

    A pair that is solved `alone` has time for one more layer.
    """
    setup = problem.setup
    layers, cards = _layers_needed(setup, value, limit), sum(setup.counts)
    if not setup.finite:
        layers = 1
    elif cards > EXACT_UP_TO:
        # Tens are resplit most often, and their hands are few.
        extra = (3 if value == 10 else 0) + (1 if alone else 0)
        layers = min(layers, (2 if cards > 160 else 3) + extra)
    # Split aces have the most draws of all, but usually get one card. A bonus for aces needs the rest.
    tables = problem.tables
    one_card = value == 1 and not tables.split_aces_draw and value not in card_bonuses_for(tables).firsts
    return Root((value,), True, layers, one_card=one_card)


@cache
def _weights(limit: int) -> Floats:
    """How often each layer's hand counts, and (negatively) its pair.

    Let m stand for "one more card matches the pair", so that m to the power k selects layer k. Let A be the
    value of a split hand with any second card, and P that of one whose second card matches.

    1. With some hands made and d of them done, the next draws its second card. A match (m) adds a hand.
       No match (1 - m) finishes this one, which adds A - mP.
    2. So the chance of reaching each such point is a polynomial in m, which is built up a hand at a time.
    3. At the limit nothing more is split, and each hand that is left adds A.

    Collecting the terms gives a weight for A and one for P in each layer. The seat's first hand has weights
    apart from those of all its others, since under `free_bets` it alone holds the player's stake.
    """
    # Row d is the chance that d hands are done and the next is to draw, as a polynomial in "a card matches".
    paths, any_card, pair = np.zeros((3, limit + 1, 2 * limit - 2))
    paths[0, 0] = 1
    for hands in range(2, limit + 1):
        matched = np.zeros_like(paths)
        for done in range(hands):
            any_card[done] += paths[done]
            if hands < limit:
                pair[done] += paths[done]
                matched[done] = np.roll(paths[done], 1)
            paths[done + 1] += paths[done] - matched[done]
        paths = matched
    return np.array([[any_card[0], pair[0]], [any_card[1:].sum(axis=0), pair[1:].sum(axis=0)]])


@cache
def _extrapolation(known: int, wanted: int) -> Floats:
    """Lagrange's weights, which extend a polynomial's first `known` values to `wanted` values."""

    def weight(at: int, point: int) -> float:
        return prod((at - other) / (point - other) for other in range(known) if other != point)

    return np.array([[weight(at, point) for point in range(known)] for at in range(wanted)], float)


def _all_layers(values: Floats, chances: Floats) -> Floats:
    """Extrapolate the first layers' values to all layers.

    That works since a value changes smoothly as pair cards go, once it is divided by the chance of its cards.
    """
    known = chances[: len(values)]
    per_hand = values / np.where(known > 0, known, np.inf)
    return _extrapolation(len(values), len(chances)) @ per_hand * chances


class Split:
    """The split of one pair.

    `pair` is the hand to be split, if its cards are known and gone from `left`, which `TwoCards` describes.
    """

    def __init__(
        self, problem: Problem, steps: StepChances, limit: int, left: Floats, pair: Hand | None = None
    ) -> None:
        self.problem, self.limit = problem, limit
        (self.card,) = steps.root.cards
        self._layers = _layers_needed(problem.setup, self.card, limit)
        chances = problem.openings(draws.multiples(draws.code_of([self.card]), 2, self._layers + 3))
        self._played = chances.played

        known = pair is not None and self.card in card_bonuses_for(problem.tables).firsts
        pair = pair or Hand.of([CARDS[self.card - 1]] * 2)
        halves = pair.split(problem.rules)
        families = {
            free: Family(problem, steps._replace(root=steps.root._replace(free=free)))
            for free in {half.free for half in halves}
        }
        # These are the two hands that are made now, and one that a resplit makes. Mostly they are alike.
        kinds = [*((half.free, half.cards[0] if known else None) for half in halves), (halves[1].free, None)]
        hands = {kind: TwoCards(families[kind[0]], left, kind[1]) for kind in dict.fromkeys(kinds)}
        self.first, self.second, self.later = (hands[kind] for kind in kinds)
        values = {kind: self._any_card_and_pair(each) for kind, each in hands.items()}
        self._first, self._second, self._later = (values[kind] for kind in kinds)

        charge = problem.tables.split_charge
        self._charge = 0 if charge is None or pair.from_split else problem.rates[charge] * chances.late[0]

    def _any_card_and_pair(self, hands: TwoCards) -> tuple[Floats, Floats]:
        any_card, pair = hands.total(hands.values), hands.total(hands.values, hands.entries(self.card))
        return _all_layers(any_card, self._played[:-1]), _all_layers(pair, self._played[1:])

    def value_with_resplits(self, matching: int | None) -> Floats:
        """By face-up, the value if every new pair is split again up to the limit.

        `matching` is how many cards left would make a new pair, or None if all of that value would.
        """
        matches = self._match_chances(matching)
        for_first, for_others = _weights(self.limit)[..., : self._layers, None]

        def worth(hand: tuple[Floats, Floats], weights: Floats) -> Floats:
            any_card, pair = weights
            value: Floats = (any_card * matches[:-1] * hand[0] - pair * matches[1:] * hand[1]).sum(axis=0)
            return value

        value = worth(self._first, for_first) + worth(self._later, for_others) + self._charge
        if self.second is not self.later:
            # The second pair card ends up in one of the later hands, which is valued as the first is.
            value += worth(self._second, for_first) - worth(self._later, for_first)
        return value

    def value(self, matching: int | None) -> Floats:
        """By face-up, the value with new pairs split again or not: as the chart says, or as is better."""
        once, again = (
            self._first[0][0] + self._second[0][0] + self._charge,
            self.value_with_resplits(matching),
        )
        cells, first = self.problem.cells, self.first
        if cells is None:
            alike = first is self.second is self.later
            return (
                np.maximum(once, again)
                if alike or self.problem.setup.finite
                else self._value_with_chosen_resplits(matching)
            )
        legal = first.legal[first.entries(self.card)][0] | play_bits([Play.SPLIT])
        charted = plan.cell_plays(self.problem.rules.player)[legal, cells[plan.pair_index(self.card)]]
        return np.where(charted == plan.SPLIT, again, once)

    def _value_with_chosen_resplits(self, matching: int | None) -> Floats:
        """On the infinite shoe, the value if each resplit is chosen in view of the pairs that wait.

        That can gain only where hands differ: the last split left may be worth more to a free hand.
        """
        # Nothing is played against an exposed blackjack.
        played, same_value = np.where(self._played[:2] > 0, self._played[:2], 1)
        chance = (share := self._match_chances(matching)[1]) * same_value / played
        hands = self._first, self._second, self._later
        # Each kind of hand, where its second card makes a pair and is not split, and where it makes none.
        paired = [pair[0] / same_value for _, pair in hands]
        unpaired = [(any_card[0] - share * pair[0]) / played for any_card, pair in hands]

        @cache
        def waiting(pairs: tuple[int, ...], held: int) -> Floats:
            if not pairs:
                return np.zeros(len(played))
            kept: Floats = paired[pairs[0]] + waiting(pairs[1:], held)
            if held < self.limit:
                kept = np.maximum(kept, split(pairs[0], 2, pairs[1:], held + 1))
            return kept

        def split(one: int, two: int, rest: tuple[int, ...], held: int) -> Floats:
            value: Floats = unpaired[one] + unpaired[two]
            for pairs, count in (((), 0), ((one,), 1), ((two,), 1), ((one, two), 2)):
                value = value + chance**count * (1 - chance) ** (2 - count) * waiting(pairs + rest, held)
            return value

        value: Floats = split(0, 1, (), 2) * self._played[0] + self._charge
        return value

    def _match_chances(self, matching: int | None) -> Floats:
        """By number and face-up, the chance that so many more cards of the pair's value all match it."""
        setup = self.problem.setup
        chances = np.ones((self._layers + 1, len(setup.face_ups)))
        if matching is not None:
            gone = setup.finite * np.arange(self._layers)[:, None]
            shown = np.array([2 + face_up.count(self.card) for face_up in setup.face_ups])
            left = setup.counts[self.card - 1] - setup.finite * shown - gone
            chances[1:] = np.cumprod((matching - gone).clip(min=0) / left.clip(min=1), axis=0)
        return chances
