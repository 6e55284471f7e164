"""The value of every play, for all the hands that can grow from some first cards: a *family*.

Values are joint, as in `dealer`: a hand's value times its chance. Arrays are by draw, then by layer
(how many more pair cards are gone, after a split), then by what the dealer shows.
"""

from functools import cached_property

import numpy as np

from winjack.analysis.solver import plan
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.problem import PeekChances, Problem, StepChances
from winjack.analysis.solver.states import (
    BUST_OF,
    DOUBLED,
    DOUBLED_FREE,
    RESCUED,
    STOOD,
    SURRENDERED,
    play_bits,
)
from winjack.engine import HAND_PLAYS, Play
from winjack.strategy.chart import Cell

_ROUNDING = 1e-12  # Values that differ by this share of their size are equal.
_HIT, _RESCUE = play_bits([Play.HIT]), plan.CELLS.index(Cell.SURRENDER)


def chosen(options: Floats, choice: Ints) -> Floats:
    """Pick the value of the chosen play for each hand and face-up."""
    values: Floats = np.take_along_axis(options, choice[None, :, None], axis=0)[0]
    return values


class Family:
    """A family of hands, played out.

    `stand`, `hit` and `value` are counted up from a bust's loss. A bust is then worth nothing, and a hit is
    the plain sum of the hands that it can lead to.
    """

    def __init__(self, problem: Problem, chances: StepChances) -> None:
        self.problem = problem
        self.root, self._chances = chances
        self.draws, self.states = self.root.draws, self.root.states
        self.all = np.arange(len(self.states) - 1)
        self.stand = self._stand_values(STOOD, slice(None))
        self.hit = np.zeros_like(self.stand)
        self.value = np.empty_like(self.stand)  # This holds for a hand of three cards or more.
        self.hits = self._solve_hits()

    @cached_property
    def rows(self) -> Ints:
        """The finest row of a chart for each draw."""
        rows: Ints = plan.state_rows()[self.states[:-1]]
        return rows

    def choose(self, legal: Ints, hands: Ints, options: Floats) -> Ints:
        """The play that is made with some draws, by hand and face-up. Every layer follows the first."""
        problem = self.problem
        choice: Ints
        if problem.cells is None:
            values = np.where(plan.IS_LEGAL[:, legal], options[:, :, 0], -np.inf)
            # Equal plays may differ in later layers, so rounding must not choose: the first is taken.
            slack = _ROUNDING * np.abs(options[:, :, 0]).max(axis=0)
            choice = (values >= values.max(axis=0) - slack).argmax(axis=0)
        else:
            choice = plan.cell_plays(problem.rules.player)[legal, problem.cells[self.rows[hands]]]
        return choice

    def chances(self, hands: Ints) -> PeekChances:
        return self.problem.openings(self.root.codes(hands))

    @cached_property
    def _all_chances(self) -> PeekChances:
        """The chances of every draw, with a last row of zeros for a bust."""
        return PeekChances(*(np.append(each, 0 * each[:1], axis=0) for each in self.chances(self.all)))

    def _stand_values(self, final_play: int, hands: Ints | slice) -> Floats:
        problem, states = self.problem, self.states[hands]
        gains = problem.step_gains[final_play].take(states, axis=0)[..., None, :, :]
        value: Floats = gains[..., 0, :] * self._chances[0][hands]
        for step in range(1, len(self._chances)):
            value += gains[..., step, :] * self._chances[step][hands]
        if problem.finds_blackjacks_late:
            over_bust = (
                problem.blackjack_gains[final_play][states]
                - problem.blackjack_gains[final_play, BUST_OF[states]]
            )
            value += over_bust[..., None, :] * self._all_chances.late[hands]
        return value

    def decided(self, final_play: int, states: Ints, chances: PeekChances) -> Floats:
        return self.problem.decided(self.problem.tables.decided[final_play].take(states, axis=0), chances)

    def lost(self, chances: PeekChances, final_play: int = STOOD) -> Floats:
        """What these hands would lose by a bust."""
        return self.decided(final_play, self.states[-1:], chances)

    @cached_property
    def _doubled(self) -> Floats:
        """Every draw as a doubled hand that may be rescued, counted up from its loss by a bust."""
        problem, chances = self.problem, self._all_chances
        stand = self._stand_values(DOUBLED, slice(None))
        rescue = self.decided(RESCUED, self.states, chances) - self.lost(chances, DOUBLED)
        if problem.cells is None:
            rescues = rescue[:, 0] > stand[:, 0]
        else:
            rescues = problem.cells[plan.RESCUE_ROW_OF[self.states]] == _RESCUE
        return np.where((rescues & problem.tables.may_rescue[self.states, None])[:, None], rescue, stand)

    def _double(self, final_play: int, hands: Ints, chances: PeekChances) -> Floats:
        one_more = self.draws.with_one_more.take(hands, axis=1)
        if final_play == DOUBLED and self.problem.tables.rescues:
            ends = self._doubled[one_more]
        elif one_more.size > len(self.all):
            ends = self._stand_values(final_play, slice(None))[one_more]
        else:
            ends = self._stand_values(final_play, one_more)
        value: Floats = ends.sum(axis=0) + self.lost(chances, final_play)
        return value

    def _solve_hits(self) -> Flags:
        """Fill in `hit` from the highest totals down, and return where hands of three or more cards hit."""
        problem, hit, value, otherwise = self.problem, self.hit, self.value, self.stand
        legal = problem.legal(self.states[:-1])
        hits: Flags = legal & _HIT > 0
        if problem.cells is not None:
            hits = plan.cell_plays(problem.rules.player)[legal, problem.cells[self.rows]] == plan.HIT
        if problem.tables.doubles_or_surrenders_late:
            chances = PeekChances(*(each[:-1] for each in self._all_chances))
            options = self._options(self.all, chances)
            otherwise = chosen(options, self.choose(legal & ~_HIT, self.all, options)) - self.lost(chances)
        value[: len(otherwise)] = otherwise
        for level, next_draws in self.draws.levels:
            by_hitting, hitting = hit[level], hits[level, None]
            np.add.reduce(value.take(next_draws, axis=0), axis=0, out=by_hitting)
            if problem.cells is None:
                # A split hand knows of only one other pair card, so every layer is played as the first is.
                hitting &= by_hitting[:, :1] > otherwise[level, :1]
            np.copyto(value[level], by_hitting, where=hitting)
        return hits

    def options(self, hands: Ints, doubled: bool = False, chances: PeekChances | None = None) -> Floats:
        """The value of each of HAND_PLAYS for some draws. It is 0 for a split, and arbitrary if illegal.

        A caller that has the draws' `chances` already may pass them.
        """
        chances = chances or self.chances(hands)
        values = self._options(hands, chances)
        if doubled:
            values[plan.STAND] = self._stand_values(DOUBLED, hands) + self.lost(chances, DOUBLED)
            values[plan.SURRENDER] = self.decided(RESCUED, self.states[hands], chances)
        return values

    def _options(self, hands: Ints, chances: PeekChances) -> Floats:
        values = np.zeros((len(HAND_PLAYS), len(hands), *self.stand.shape[1:]))
        values[plan.STAND] = self.stand[hands] + (lost := self.lost(chances))
        values[plan.HIT] = self.hit[hands] + lost
        values[plan.DOUBLE] = self._double(DOUBLED, hands, chances)
        if (free := self.problem.tables.doubles_free[self.states[hands]]).any():
            values[plan.DOUBLE, free] = self._double(DOUBLED_FREE, hands[free], self.chances(hands[free]))
        values[plan.SURRENDER] = self.decided(SURRENDERED, self.states[hands], chances)
        return values
