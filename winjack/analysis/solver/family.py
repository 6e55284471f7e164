"""The value of every play, for all the hands that can grow from some first cards: a *family*.

Values are joint, as in `dealer`: a hand's value times its chance. Arrays are by draw, then by layer
(how many more pair cards are gone, after a split), then by what the dealer shows.
"""

from dataclasses import replace
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, Dealing, FaceUp, bust_or_below, openings
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.plan import Plays
from winjack.analysis.solver.states import (
    BUST_OF,
    CARDS,
    DOUBLED,
    STATES,
    STOOD,
    SURRENDERED,
    answers_for,
    states_after,
)
from winjack.engine import HAND_PLAYS, Play, Rules

_ONE_MORE = ((Play.STAND, Play.HIT),)
_FACE_UPS_AT_ONCE = 22  # exposed hole cards make up to 65, whose dealer's table would take 80 MB


class Root(NamedTuple):
    """The first cards of a family. For a split still to be made: the one pair card, and some layers."""

    cards: tuple[int, ...]
    from_split: bool = False
    layers: int = 0

    @property
    def room(self) -> int:
        return 21 - sum(self.cards)

    @property
    def states(self) -> Ints:
        return states_after(self.cards, self.from_split)

    def codes(self, hands: Ints | None = None) -> Ints:
        """All that is gone from the shoe, by draw (all that fit, or these) and layer."""
        drawn = draws.CODES[: draws.END[self.room]] if hands is None else draws.CODES[hands]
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
    dealer = rules.dealer
    return Dealing(counts or (4,) * 9 + (16,), bool(counts), dealer.hard_stand, dealer.soft_stand, face_ups)


class Openings(NamedTuple):
    played: Floats  # the chance that the hand gets played: no blackjack is found at the start
    early: Floats  # of a dealer's blackjack that is found at the start
    late: Floats  # of one that is found after the hand has been played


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
        # The gains, by mark and state, against each ordinary ending and against a blackjack.
        self.gains = rates.reshape(len(rates), -1).take(answers.ordinary, axis=0)
        self.blackjack_gains = rates[answers.blackjacks[..., self.insurable * 1]].reshape(3, len(STATES), -1)

    @cached_property
    def step_gains(self) -> Floats:
        """What each step's chance is multiplied by, by mark and state.

        Let C(e) be the chance that the dealer ends at or before e, and g(e) the hand's gain there over a
        bust's. Standing is worth the sum of g(e) (C(e) - C(e - 1)). With g = 0 after the last ending, that is
        the sum of C(e) (g(e) - g(e + 1)), to which only the steps, where g changes, add anything.
        """
        gains = self.gains[:SURRENDERED]
        drops = -np.diff(gains, axis=2, append=gains[:, BUST_OF, :1])
        return np.take_along_axis(drops, self.answers.steps[None, :, :, None], axis=2)

    def step_chances(self, *roots: Root) -> tuple[StepChances, ...]:
        return step_chances(self.dealing, self.answers.steps, roots)

    @cached_property
    def finds_blackjacks_late(self) -> bool:
        unpeeked = compress(self.dealing.face_ups, ~self.peeks)
        return any(face_up[0] in BLACKJACK for face_up in unpeeked)

    def openings(self, codes: Ints) -> Openings:
        shown, blackjack = openings(self.dealing, codes)
        early = blackjack * self.peeks
        return Openings(shown - early, early, blackjack - early)


class Family:
    """A family of hands, played out.

    `stand` and `hit` are counted up from a bust's loss. A bust is then worth nothing, and a hit is
    the plain sum of the hands that it can lead to.
    """

    def __init__(self, problem: Problem, chances: StepChances) -> None:
        self.problem = problem
        self.root, self._chances = chances
        self.states = self.root.states
        self.rows = plan.STATE_ROWS[self.states[:-1]]
        self.may_hit = problem.answers.may_hit[self.states[:-1]]
        self.stand = self._showdown(STOOD, slice(None))
        self.hit = np.zeros_like(self.stand)
        self.hits = self._play_out()

    @cached_property
    def _late_blackjacks(self) -> Floats:
        late: Floats = np.zeros_like(self._chances[0])
        late[:-1] = self.problem.openings(self.root.codes()).late
        return late

    def _showdown(self, mark: int, hands: Ints | slice) -> Floats:
        problem, states = self.problem, self.states[hands]
        gains = problem.step_gains[mark].take(states, axis=0)[..., None, :, :]
        value: Floats = gains[..., 0, :] * self._chances[0][hands]
        for step in range(1, len(self._chances)):
            value += gains[..., step, :] * self._chances[step][hands]
        if problem.finds_blackjacks_late:
            over_bust = problem.blackjack_gains[mark] - problem.blackjack_gains[mark, BUST_OF]
            value += over_bust.take(states, axis=0)[..., None, :] * self._late_blackjacks[hands]
        return value

    def _play_out(self) -> Flags:
        """Fill in `hit` from the highest totals down. Says, by draw and face-up, where later hands hit."""
        problem, room = self.problem, self.root.room
        stand, hit = self.stand, self.hit
        hits = np.repeat(self.may_hit[:, None], len(problem.dealing.face_ups), axis=1)
        if problem.cells is not None:
            hitting_cells = plan.cell_plays(_ONE_MORE, problem.rules.player)[0] == plan.HIT
            hits &= hitting_cells[problem.cells][self.rows]
        value = np.empty_like(stand)
        for pips in range(room, -1, -1):
            level = draws.WITH_PIPS[pips]
            np.add.reduce(value.take(draws.MORE[: room - pips, level], axis=0), axis=0, out=hit[level])
            if problem.cells is None:
                # Every layer follows the first: a split hand knows of one other pair card only.
                hits[level] &= hit[level, 0] > stand[level, 0]
            value[level] = np.where(hits[level, None], hit[level], stand[level])
        return hits

    def options(self, hands: Ints) -> Floats:
        """The value of each of HAND_PLAYS, legal or not, for some draws. A split's is left at zero."""
        problem, bust = self.problem, self.states[-1:]
        played, _, late = problem.openings(self.root.codes(hands))

        def decided(mark: int, states: Ints) -> Floats:
            """The value of hands that the dealer's draw cannot change."""
            ordinary, blackjack = problem.gains[mark, states, 0], problem.blackjack_gains[mark, states]
            value: Floats = ordinary[:, None] * (played - late) + blackjack[:, None] * late
            return value

        values = np.zeros((len(HAND_PLAYS), len(hands), *self.stand.shape[1:]))
        values[plan.STAND] = self.stand[hands] + (lost := decided(STOOD, bust))
        values[plan.HIT] = self.hit[hands] + lost
        one_more = draws.MORE[:, hands].clip(max=len(self.rows))
        values[plan.DOUBLE] = self._showdown(DOUBLED, one_more).sum(axis=0) + decided(DOUBLED, bust)
        values[plan.SURRENDER] = decided(SURRENDERED, self.states[hands])
        return values

    def choose(self, hands: Ints, plays: tuple[Plays, ...], options: Floats) -> Ints:
        """The play that is made, by hand and face-up."""
        choice: Ints
        if self.problem.cells is None:
            choice = np.where(plan.allowed(plays)[..., None], options[:, :, 0], -np.inf).argmax(axis=0)
        else:
            cells = self.problem.cells[self.rows[hands]]
            choice = np.take_along_axis(plan.cell_plays(plays, self.problem.rules.player), cells, axis=1)
        return choice


class TwoCards:
    """The two-card hands of a family, as dealt or after a split, each played without splitting."""

    def __init__(self, problem: Problem, chances: StepChances) -> None:
        self.family = family = Family(problem, chances)
        self.hands = np.flatnonzero(2 - len(family.root.cards) == draws.SIZE)
        self.states = family.states[self.hands]
        self.plays = tuple(problem.answers.plays[state] for state in self.states.tolist())
        self.options = family.options(self.hands)
        self.choice = family.choose(self.hands, self.plays, self.options)
        self.values = np.take_along_axis(self.options, self.choice[None, :, None], axis=0)[0]

    def place(self, *drawn: int) -> int:
        return int(np.argmax(draws.CODES[self.hands] == draws.code_of(drawn)))
