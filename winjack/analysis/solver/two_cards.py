"""The two-card hands of a family, as dealt or after a split, each played without splitting."""

from math import prod

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.card_bonuses import card_bonuses_for, ways_to_deal
from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.solver.family import Family, chosen
from winjack.analysis.solver.states import STOOD
from winjack.engine import Card, Hand


class TwoCards:
    """A table of two-card hands, with an *entry* for each draw.

    Where ranks or suits matter, a draw has an entry for each pair of cards, with its share of the draw.
    `left` has the cards in the shoe, for each of DECK. A split hand's `first` card may be known, and gone.
    """

    def __init__(self, family: Family, left: Floats, first: Card | None = None) -> None:
        self.family, problem, root = family, family.problem, family.root
        numbers = family.draws.numbers
        hands = np.flatnonzero(2 - len(root.cards) == draws.SIZE[numbers])
        card_bonuses, found = card_bonuses_for(problem.tables), {}
        start = Hand.of([first] if first else [], root.from_split, root.free)
        for draw in hands.tolist() if card_bonuses.starts else ():
            values = (*root.cards, *np.repeat(draws.VALUES, draws.COUNTS[numbers[draw]]).tolist())
            if values in card_bonuses.starts:
                found[draw] = list(ways_to_deal(start, values[start.size :], left, problem.setup.finite))
        self.hands = np.repeat(hands, [len(found.get(draw, [draw])) for draw in hands.tolist()])
        self.states, self.codes = family.states[self.hands], family.draws.codes[self.hands]
        self.legal = problem.legal(self.states)
        self.options = family.options(self.hands)
        self.shares = np.ones((len(self.hands), 1))
        self._against_blackjack = problem.tables.blackjacks[STOOD, self.states]
        for draw, ways in found.items():
            entries = slice(at := int(np.argmax(self.hands == draw)), at + len(ways))
            card_bonuses.correct(self.options[:, entries], family, draw, [way[:2] for way in ways])
            self.shares[entries, 0] = [share for *_, share in ways]
            self._against_blackjack[entries] = [
                problem.tables.settlement_indices(hand)[1:] for hand, *_ in ways
            ]
        self.play()

    def play(self) -> None:
        """Choose each entry's play. Call this again after changing `options`."""
        self.choice = self.family.choose(self.legal, self.hands, self.options)
        self.values = chosen(self.options, self.choice)

    @property
    def against_blackjack(self) -> Floats:
        return self.family.problem.against_blackjack(self._against_blackjack)

    def entries(self, *drawn: int) -> Flags:
        flags: Flags = self.codes == draws.code_of(drawn)
        return flags

    def total(self, values: Floats, entries: Flags | slice = slice(None)) -> Floats:
        """The sum of the values of some entries, each weighted by its share."""
        shares, values = self.shares[entries, 0], values[entries]
        total: Floats = shares.dot(values.reshape(len(shares), prod(values.shape[1:]))).reshape(
            values.shape[1:]
        )
        return total
