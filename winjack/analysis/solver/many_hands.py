"""`exact_values` for many decisions, each with its own cards unseen, such as those of a history.

Most of the time for one small hand goes on starting NumPy's operations, and not on their arithmetic. So hands
that the rules treat alike are solved together, with their shoes where the solver usually has the face-ups.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.advice import (
    Known,
    checked_problem,
    exact_values,
    matching_cards,
    play_values,
    roots_for,
)
from winjack.analysis.solver.card_bonuses import card_bonuses_for
from winjack.analysis.solver.dealer import Shoes
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.problem import Problem, Root, StepChances, step_chances
from winjack.analysis.solver.questions import hands_to_switch
from winjack.analysis.solver.states import RuleTables
from winjack.analysis.solver.unseen import by_value
from winjack.engine import Rules, Situation
from winjack.errors import InputError

_MOST_VALUES = 60_000  # A batch has no more than this many draws, counted once for each of its shoes.


class _ManyShoes(Problem):
    """One problem with a column for each of some shoes, which take the place of its own."""

    def __init__(self, problem: Problem, counts: Ints) -> None:
        setup = problem.setup
        super().__init__(problem.rules, setup._replace(face_ups=setup.face_ups * len(counts)), problem.rates)
        self._shoes = Shoes(setup, counts)

    def _shown_and_blackjack(self, codes: Ints) -> tuple[Floats, Floats]:
        return self._shoes.openings(codes)

    def step_chances(self, *roots: Root) -> tuple[StepChances, ...]:
        def table(_: object, codes: Ints, __: object) -> tuple[Floats, Ints]:
            return self._shoes.bust_or_below(codes)

        return step_chances(self.setup, self.tables.steps, roots, table, len(self.setup.face_ups))


@lru_cache(maxsize=1024)
def _likeness(tables: RuleTables, root: Root) -> bytes:
    """This is equal for first cards that are played and paid alike after every draw."""
    return tables.kinds[root.states].tobytes()


def _kind(problem: Problem, situation: Situation) -> Hashable:
    """This is equal for decisions that can be solved together. It is None where ranks or suits matter."""
    whole, *halves = roots_for(problem, situation)
    bonuses = card_bonuses_for(problem.tables)
    if bonuses.starts and (
        bonuses.may_apply(situation.hand) or (halves and whole.cards[0] in bonuses.firsts)
    ):
        return None
    if halves and matching_cards(problem.rules, situation) is not None:
        return None
    hand = (whole, *halves) if halves else _likeness(problem.tables, whole)
    hands = situation.hands if halves or problem.tables.split_charge is not None else 0
    return hand, hands, situation.plays, situation.doubled, problem.setup.face_ups, problem.rates.tobytes()


def _solve_together(batch: list[tuple[Situation, Problem]]) -> Known:
    # One hand stands for all. For a split, it must be the one whose shoe has the most pair cards.
    pair = batch[0][0].cards[0].value - 1
    model, problem = max(batch, key=lambda each: each[1].setup.counts[pair])
    unseen = np.array([by_value(situation.unseen or ()) for situation, _ in batch], np.int64)
    shown = draws.counts_of(
        draws.code_of((*(card.value for card in model.cards), *problem.setup.face_ups[0]))
    )
    values = play_values(_ManyShoes(problem, unseen + shown), model).T.tolist()
    return {
        situation: dict(zip(model.plays, each, strict=True))
        for (situation, _), each in zip(batch, values, strict=True)
    }


def _batches(rules: Rules, hands: Iterable[Situation]) -> Iterable[list[tuple[Situation, Problem]]]:
    alike = defaultdict(list)
    for situation in hands:
        with suppress(InputError):
            problem = checked_problem(rules, situation, situation.wager)
            if kind := _kind(problem, situation):
                alike[kind].append((situation, problem))
    for group in alike.values():
        situation, problem = group[0]
        size = max(1, _MOST_VALUES // sum(root.codes().size for root in roots_for(problem, situation)))
        yield from (group[first : first + size] for first in range(0, len(group), size))


def exact_values_of(rules: Rules, situations: Iterable[Situation]) -> Known:
    """Each decision's `exact_values`, with rounded payoffs. Those that have no exact answer are left out."""
    asked, hands = dict.fromkeys(situations), []
    for situation in asked:
        if situation.unseen and situation.switching:
            hands += hands_to_switch(rules, situation)
        elif situation.unseen and not situation.question:
            hands.append(situation)
    known: Known = {}
    for batch in _batches(rules, hands):
        if len(batch) > 1:
            known |= _solve_together(batch)
    found: Known = {}
    for situation in asked:
        with suppress(InputError):
            found[situation] = exact_values(rules, situation, rounded=True, known=known)
    return found
