"""What is to be solved, and the chances of the dealer's endings that it calls for."""

from dataclasses import replace
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, Dealing, FaceUp, bust_or_below, openings
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.states import BUST_OF, CARDS, SURRENDERED, answers_for, states_after
from winjack.analysis.solver.unseen import by_value, one_deck
from winjack.engine import Rules

# Exposed hole cards make up to 65 face-ups, and the dealer's table for all of them would take 80 MB.
_FACE_UPS_AT_ONCE = 22


class Root(NamedTuple):
    """The first cards of a family. A split that is still to be made has one pair card and some layers."""

    cards: tuple[int, ...]
    from_split: bool = False
    layers: int = 0
    free: bool = False
    switched: bool = False

    @property
    def room(self) -> int:
        return 21 - sum(self.cards)

    @property
    def states(self) -> Ints:
        return states_after(self.cards, self.from_split, self.free, self.switched)

    def codes(self, hands: Ints | None = None) -> Ints:
        """The codes of the cards gone from the shoe, by draw and layer. By default every draw is included."""
        drawn = draws.CODES[: draws.COUNT_UP_TO_PIPS[self.room]] if hands is None else draws.CODES[hands]
        times = (2, self.layers + 2) if self.layers else (1, 2)
        return drawn[:, None] + draws.multiples(draws.code_of(self.cards), *times)


class StepChances(NamedTuple):
    """For each step of each hand, the chance that the dealer ends at or before it. A last row is a bust's."""

    root: Root
    chances: Floats


def step_chances(dealing: Dealing, steps: Ints, roots: tuple[Root, ...]) -> tuple[StepChances, ...]:
    """The slow part of the solver. It depends on no payoff, and on no rule that leaves the steps alone."""
    codes = [root.codes() for root in roots]
    found = [np.zeros((steps.shape[1], len(c) + 1, c.shape[1], len(dealing.face_ups))) for c in codes]
    for first in range(0, len(dealing.face_ups), _FACE_UPS_AT_ONCE):
        some = slice(first, first + _FACE_UPS_AT_ONCE)
        part = replace(dealing, face_ups=dealing.face_ups[some])
        table, rows = bust_or_below(part, np.concatenate([each.ravel() for each in codes]))
        for root, each, chances in zip(roots, codes, found, strict=True):
            mine, rows = rows[: each.size].reshape(each.shape), rows[each.size :]
            for endings, out in zip(steps[root.states[:-1]].T, chances, strict=True):
                places = endings[:, None] * table.shape[1] + mine
                table.reshape(-1, table.shape[2]).take(places, axis=0, out=out[:-1, :, some], mode="clip")
        del table
    return tuple(map(StepChances, roots, found))


def dealing_of(rules: Rules, counts: tuple[int, ...] | None, face_ups: tuple[FaceUp, ...]) -> Dealing:
    """`counts` is by value, or None for the infinite shoe."""
    dealer, shoe = rules.dealer, counts or by_value(one_deck(rules))
    return Dealing(shoe, bool(counts), dealer.hard_stand, dealer.soft_stand, face_ups, dealer.pushes_on_22)


class PeekChances(NamedTuple):
    played: Floats  # The chance that no blackjack is found at the start, so that the hand is played.
    early: Floats  # The chance of a dealer's blackjack that is found at the start.
    late: Floats  # The chance of a dealer's blackjack that is found after the hand has been played.


class Problem:
    """What is to be solved: some rules, a shoe, what each settlement gains, and the way of playing.

    `rates` has a column for each set of rates; with more than one, the dealer must show one thing only.
    `cells` is a chart, by row and what the dealer shows, or None for best play by the exact cards.
    """

    def __init__(self, rules: Rules, dealing: Dealing, rates: Floats, cells: Ints | None = None) -> None:
        self.rules, self.dealing, self.cells = rules, dealing, cells
        self.answers = answers = answers_for(rules)
        ups = [CARDS[shown[0] - 1] if len(shown) == 1 else None for shown in dealing.face_ups]
        self.peeks: Flags = np.array([up is None or rules.dealer.peeks_under(up) for up in ups])
        self.insurable: Flags = np.array([up is not None and up.rank == "A" for up in ups])
        self._under_ace = np.array([int(shown[0] == 1) for shown in dealing.face_ups])
        self.rates = rates.reshape(len(rates), -1)
        self.blackjack_gains = self.against_blackjack(answers.blackjacks)  # By final play and state.

    @cached_property
    def step_gains(self) -> Floats:
        """What each step's chance is multiplied by, by final play and state.

        Let C(e) be the chance that the dealer ends at or before e, and g(e) the hand's gain there over a
        bust's. Standing is worth the sum of g(e) (C(e) - C(e - 1)). With g = 0 after the last ending, that is
        the sum of C(e) (g(e) - g(e + 1)), to which only the steps, where g changes, add anything.
        """
        places, steps = self.answers.ordinary[:SURRENDERED], self.answers.steps[None]
        places = np.append(places, places[:, BUST_OF[: places.shape[1]], :1], axis=2)
        before, after = (self.rates[np.take_along_axis(places, at, axis=2)] for at in (steps, steps + 1))
        drops: Floats = before - after
        return drops

    def step_chances(self, *roots: Root) -> tuple[StepChances, ...]:
        return step_chances(self.dealing, self.answers.steps, roots)

    @cached_property
    def finds_blackjacks_late(self) -> bool:
        unpeeked = compress(self.dealing.face_ups, ~self.peeks)
        return any(face_up[0] in BLACKJACK for face_up in unpeeked)

    def openings(self, codes: Ints) -> PeekChances:
        shown, blackjack = openings(self.dealing, codes)
        early = blackjack * self.peeks
        return PeekChances(shown - early, early, blackjack - early)

    def legal(self, states: Ints) -> Ints:
        """The `bits` of the legal plays, by state and face-up."""
        return self.answers.legal[states][:, self._under_ace]

    def choose(self, legal: Ints, rows: Ints, options: Floats) -> Ints:
        """The play that is made, by hand and face-up. Every layer follows the first."""
        choice: Ints
        if self.cells is None:
            choice = np.where(plan.AMONG[:, legal], options[:, :, 0], -np.inf).argmax(axis=0)
        else:
            choice = plan.cell_plays(self.rules.player)[legal, self.cells[rows]]
        return choice

    def decided(self, places: Ints, chances: PeekChances) -> Floats:
        """The value of hands that are already decided, given their `RuleTables.settlement_indices`."""
        ordinary, blackjack = self.rates[places[:, 0]], self.against_blackjack(places[:, 1:])
        value: Floats = (
            ordinary[:, None] * (chances.played - chances.late) + blackjack[:, None] * chances.late
        )
        return value

    def against_blackjack(self, places: Ints) -> Floats:
        """The gain against a blackjack, by face-up. The last axis of `places` is for BLACKJACKS."""
        return self.rates[places[..., self.insurable.astype(int)]].reshape(*places.shape[:-1], -1)
