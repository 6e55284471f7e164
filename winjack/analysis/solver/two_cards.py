"""The two-card hands of a family, as dealt or after a split, each played without splitting."""

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.solver.family import Family, chosen
from winjack.analysis.solver.named import dealt, named_for
from winjack.analysis.solver.states import STOOD
from winjack.engine import Card, Hand


class TwoCards:
    """There is an entry for each draw; but where its ranks or suits matter, one for each, with its share.

    `left` has the cards in the shoe, for each of DECK. A split hand's `first` card may be known, and gone.
    """

    def __init__(self, family: Family, left: Floats, first: Card | None = None) -> None:
        self.family, problem, root = family, family.problem, family.root
        hands = np.flatnonzero(2 - len(root.cards) == draws.SIZE[: len(family.all)])
        named, found = named_for(problem.answers), {}
        start = Hand.of([first] if first else [], root.from_split, root.free)
        for draw in hands.tolist() if named.starts else ():
            values = (*root.cards, *np.repeat(draws.VALUES, draws.COUNTS[draw]).tolist())
            if values in named.starts:
                found[draw] = list(dealt(start, values[start.size :], left, problem.dealing.finite))
        self.hands = np.repeat(hands, [len(found.get(draw, [draw])) for draw in hands.tolist()])
        self.states = family.states[self.hands]
        self.legal = problem.legal(self.states)
        self.options = family.options(self.hands)
        self.shares = np.ones((len(self.hands), 1))
        self._against_blackjack = problem.answers.blackjacks[STOOD, self.states]
        for draw, ways in found.items():
            entries = slice(at := int(np.argmax(self.hands == draw)), at + len(ways))
            named.correct(self.options[:, entries], family, draw, [way[:2] for way in ways])
            self.shares[entries, 0] = [share for *_, share in ways]
            self._against_blackjack[entries] = [problem.answers.places_of(hand)[1:] for hand, *_ in ways]
        self.play()

    def play(self) -> None:
        """Choose among the options as they now stand."""
        self.choice = self.family.problem.choose(self.legal, self.family.rows[self.hands], self.options)
        self.values = chosen(self.options, self.choice)

    @property
    def against_blackjack(self) -> Floats:
        return self.family.problem.against_blackjack(self._against_blackjack)

    def entries(self, *drawn: int) -> Flags:
        flags: Flags = draws.CODES[self.hands] == draws.code_of(drawn)
        return flags

    def total(self, values: Floats, entries: Flags | slice = slice(None)) -> Floats:
        """The sum over some entries, each by its share."""
        total: Floats = np.tensordot(self.shares[entries, 0], values[entries], axes=1)
        return total
