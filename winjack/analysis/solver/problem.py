"""What is to be solved, and the chances of the dealer's endings that it calls for."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, DealSetup, FaceUp, bust_or_below, openings
from winjack.analysis.solver.draws import DrawSet, Flags, Floats, Ints
from winjack.analysis.solver.states import CARDS, rule_tables_for, states_after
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
    one_card: bool = False  # The rules give the hand one more card only, so larger draws are left out.
    only: DrawSet | None = None  # These are the only draws to be solved, if a chart leads to no others.

    @property
    def room(self) -> int:
        return 10 if self.one_card else 21 - sum(self.cards)

    @property
    def draws(self) -> DrawSet:
        return self.only or draws.all_up_to(self.room)

    @property
    def states(self) -> Ints:
        states = states_after(self.cards, self.from_split, self.free, self.switched)
        return states[np.append(self.draws.numbers, -1)] if self.one_card or self.only else states

    def codes(self, hands: Ints | None = None) -> Ints:
        """The codes of the cards gone from the shoe, by draw and layer. By default every draw is included."""
        drawn = self.draws.codes if hands is None else self.draws.codes[hands]
        code = draws.code_of(self.cards)
        return drawn[:, None] + (draws.multiples(code, 2, self.layers + 2) if self.layers else code)


class StepChances(NamedTuple):
    """For each step of each hand, the chance that the dealer ends at or before it. A last row is a bust's."""

    root: Root
    chances: Floats


def step_chances(
    setup: DealSetup,
    steps: Ints,
    roots: tuple[Root, ...],
    endings_of: Callable[[DealSetup, Ints, Ints | None], tuple[Floats, Ints]] = bust_or_below,
    at_once: int = _FACE_UPS_AT_ONCE,
) -> tuple[StepChances, ...]:
    """The slow part of the solver. It depends on no payoff, and on no rule that leaves the steps alone.

    `endings_of` is asked for so many face-ups `at_once`.
    """
    codes = [root.codes() for root in roots]
    found = [np.zeros((steps.shape[1], len(c) + 1, c.shape[1], len(setup.face_ups))) for c in codes]
    lowest = None
    if len(setup.face_ups) > 1:
        # The endings before a hand's first step are never needed. Steps that pad its row count for nothing.
        lowest = np.concatenate([steps[root.states[:-1], 0].repeat(root.layers or 1) for root in roots])
    for first in range(0, len(setup.face_ups), at_once):
        some = slice(first, first + at_once)
        part = setup._replace(face_ups=setup.face_ups[some])
        table, rows = endings_of(part, np.concatenate([each.ravel() for each in codes]), lowest)
        for root, each, chances in zip(roots, codes, found, strict=True):
            mine, rows = rows[: each.size].reshape(each.shape), rows[each.size :]
            for endings, out in zip(steps.take(root.states[:-1], axis=0).T, chances, strict=True):
                places = endings[:, None] * table.shape[1] + mine
                table.reshape(-1, table.shape[2]).take(places, axis=0, out=out[:-1, :, some], mode="clip")
        del table
    return tuple(map(StepChances, roots, found))


def deal_setup_of(rules: Rules, counts: tuple[int, ...] | None, face_ups: tuple[FaceUp, ...]) -> DealSetup:
    """`counts` is by value, or None for the infinite shoe."""
    dealer, shoe = rules.dealer, counts or by_value(one_deck(rules))
    return DealSetup(shoe, bool(counts), dealer.hard_stand, dealer.soft_stand, face_ups, dealer.pushes_on_22)


class PeekChances(NamedTuple):
    played: Floats  # The chance that no blackjack is found at the start, so that the hand is played.
    early: Floats  # The chance of a dealer's blackjack that is found at the start.
    late: Floats  # The chance of a dealer's blackjack that is found after the hand has been played.


class Problem:
    """What is to be solved: some rules, a shoe, what each settlement gains, and the way of playing.

    `rates` has a column for each set of rates; with more than one, the dealer must show one thing only.
    `cells` is a chart, by row and what the dealer shows, or None for best play by the exact cards.
    """

    worth_caching = True  # Whether a later problem is likely to need the same chances.

    def __init__(self, rules: Rules, setup: DealSetup, rates: Floats, cells: Ints | None = None) -> None:
        self.rules, self.setup, self.cells = rules, setup, cells
        self.tables = rule_tables_for(rules)
        ups = [CARDS[shown[0] - 1] if len(shown) == 1 else None for shown in setup.face_ups]
        peeks = [up is None or rules.dealer.peeks_under(up) for up in ups]
        self.peeks: Flags = np.array(peeks)
        self.finds_blackjacks_late = any(
            shown[0] in BLACKJACK and not peek for shown, peek in zip(setup.face_ups, peeks, strict=True)
        )
        self.insurable: Flags = np.array([up is not None and up.rank == "A" for up in ups])
        self._blackjack_kind = self.insurable.astype(int)
        self._under_ace = np.array([int(shown[0] == 1) for shown in setup.face_ups])
        self.rates = rates.reshape(len(rates), -1)

    @cached_property
    def blackjack_gains(self) -> Floats:
        """The gain against a dealer's blackjack, by final play, state and face-up."""
        return self.against_blackjack(self.tables.blackjacks)

    @cached_property
    def step_gains(self) -> Floats:
        """What each step's chance is multiplied by, by final play and state.

        Let C(e) be the chance that the dealer ends at or before e, and g(e) the hand's gain there over a
        bust's. Standing is worth the sum of g(e) (C(e) - C(e - 1)). With g = 0 after the last ending, that is
        the sum of C(e) (g(e) - g(e + 1)), to which only the steps, where g changes, add anything.
        """
        before, after = self.rates.take(self.tables.around_steps, axis=0)
        drops: Floats = before - after
        return drops

    def needs_split(self, value: int) -> bool:
        """Whether a whole round must solve the split of this pair. A chart may yet be changed to make it."""
        return True

    def as_charted(self, root: Root) -> Root:
        """The family without the draws that no first play leads to. Every column must have the same cells."""
        assert self.cells is not None
        plays, every = plan.cell_plays(self.rules.player), root.draws.numbers
        # Any hand of two cards may draw too, since a pair has a row of its own.
        goes_on = draws.SIZE[every] <= max(0, 2 - len(root.cards))
        # The hands of a free split share their draws with those that the player pays for.
        for free in {root.free, root.free or (root.from_split and self.rules.player.free_bets)}:
            states = root._replace(free=free).states[:-1]
            legal = self.tables.legal[states, self._under_ace[0]]
            play = plays[legal, self.cells[plan.state_rows()[states], 0]]
            goes_on |= (play == plan.HIT) | (play == plan.DOUBLE)
        reached = draws.orders(1.0 * (every == 0), goes_on)
        return root._replace(only=DrawSet(np.flatnonzero(reached), root.room))

    def step_chances(self, *roots: Root) -> tuple[StepChances, ...]:
        return step_chances(self.setup, self.tables.steps, roots)

    def openings(self, codes: Ints) -> PeekChances:
        shown, blackjack = self._shown_and_blackjack(codes)
        early = blackjack * self.peeks
        return PeekChances(shown - early, early, blackjack - early)

    def _shown_and_blackjack(self, codes: Ints) -> tuple[Floats, Floats]:
        return openings(self.setup, codes)

    def legal(self, states: Ints) -> Ints:
        """The `play_bits` of the legal plays, by state and face-up."""
        return self.tables.legal.take(states, axis=0).take(self._under_ace, axis=1)

    def decided(self, places: Ints, chances: PeekChances) -> Floats:
        """The value of hands that are already decided, given their `RuleTables.settlement_indices`."""
        ordinary = self.rates.take(places[:, :1], axis=0)
        value: Floats = ordinary * chances.played
        if self.finds_blackjacks_late:
            value += (self.against_blackjack(places[:, 1:])[:, None] - ordinary) * chances.late
        return value

    def against_blackjack(self, places: Ints) -> Floats:
        """The gain against a blackjack, by face-up. The last axis of `places` is for BLACKJACKS."""
        by_face_up = places.take(self._blackjack_kind, axis=-1)
        return self.rates.take(by_face_up, axis=0).reshape(*places.shape[:-1], -1)
