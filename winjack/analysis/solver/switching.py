"""A whole round of two hands that may swap their second cards.

Each hand is valued by its own cards alone, as `WholeRound` has it. The four cards have their exact chance.
"""

from collections import defaultdict
from itertools import product

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Family, chosen
from winjack.analysis.solver.problem import Root
from winjack.analysis.solver.states import SURRENDERED
from winjack.analysis.solver.whole_round import WholeRound, insurance_gain, offers_early_surrender
from winjack.engine import RANKS, Card, Hand
from winjack.strategy.chart import Chart, switch_row
from winjack.strategy.rows import Place

_TINY_WEIGHT = 1e-9  # Face-ups that never come up get this weight, so that they get points too.


def _conditional(values: Floats, chances: Floats) -> Floats:
    return values / np.where(chances > 0, chances, np.inf)


class Switching:
    """Arrays are by a hand's first card, its second and the face-up.

    `played` must have been made without early surrender, which is handled here.
    """

    def __init__(self, played: WholeRound) -> None:
        self._round, self._problem = played, played.problem
        problem, first, player = played.problem, played.first, played.problem.rules.player
        by_rank = player.split and player.split_on == "rank"
        self._cards = [Card(rank) for rank in (RANKS if by_rank else RANKS[:10])]
        shape = len(self._cards), len(self._cards), len(problem.setup.face_ups)
        self._chances, self._kept, self._against_blackjack, self._given_up = np.zeros((4, *shape))
        self._surrenders = np.zeros(shape, bool)  # Where the chart surrenders.
        given_up = problem.blackjack_gains[SURRENDERED, first.states]
        against_blackjack = first.against_blackjack
        for (one, card), (two, other) in product(enumerate(self._cards), repeat=2):
            entries, values, choice = first.entries(card.value, other.value), first.values[:, 0], first.choice
            if player.split and player.is_pair(card, other):
                # Where tens pair by rank, the pair has already taken two cards of its rank.
                matching = (
                    max(0, played.ranks[one] - 2 * problem.setup.finite) if by_rank and one > 8 else None
                )
                values, choice = played.values_as_a_pair(card.value, matching)
            self._chances[one, two] = played.chances.played[entries][0]
            self._kept[one, two] = _conditional(first.total(values, entries), self._chances[one, two])
            self._against_blackjack[one, two] = first.total(against_blackjack, entries)
            self._given_up[one, two] = given_up[entries][0]
            self._surrenders[one, two] = choice[entries][0] == plan.SURRENDER
        self._blackjacks = np.array([[Hand.of((a, b)).blackjack for b in self._cards] for a in self._cards])
        self._switched = np.where(self._blackjacks[..., None], self._plain_21(), self._kept)

    def _plain_21(self) -> Floats:
        problem, hand = self._problem, np.zeros(1, np.int64)
        family = Family(problem, *problem.step_chances(Root(BLACKJACK, switched=True)))
        options = family.options(hand)
        choice = family.choose(problem.legal(family.states[hand]), hand, options)
        return _conditional(chosen(options, choice)[0, 0], family.chances(hand).played[0, 0])

    def _rows(self, switched: bool) -> list[list[str]]:
        rules = self._problem.rules
        return [
            [switch_row(Hand.of((a, b), switched=switched), rules) for b in self._cards] for a in self._cards
        ]

    def points(self) -> dict[Place, int]:
        """Each row's mean value, in hundredths of a bet."""
        face_ups = self._problem.setup.face_ups
        columns = [None if face_up == BLACKJACK else plan.column_of(face_up) for face_up in face_ups]
        weights = self._chances * (self._round.shares + _TINY_WEIGHT) + _TINY_WEIGHT**2
        sums: dict[Place, Floats] = defaultdict(lambda: np.zeros(2))
        for switched, values in enumerate((self._kept, self._switched)):
            rows = self._rows(bool(switched))
            for (one, two, at), value in np.ndenumerate(values):
                if column := columns[at]:
                    sums[rows[one][two], column] += weights[one, two, at] * np.array([value, 1])
        return {place: round(100 * value / weight) for place, (value, weight) in sums.items()}

    def _points_of(self, chart: Chart, switched: bool) -> Floats:
        columns = [plan.column_of(face_up) for face_up in self._problem.setup.face_ups]
        return np.array(
            [[[chart.points[row, up] for up in columns] for row in rows] for rows in self._rows(switched)]
        )

    def _rank_shares(self) -> Floats:
        """For four cards, the share of their values' chance that these ranks of tens have."""
        ranks, finite = np.array(self._round.ranks, float), self._problem.setup.finite
        cards = np.indices((len(self._cards),) * 4)
        shares = np.ones(cards.shape[1:])
        for place, card in enumerate(cards if len(self._cards) > 10 else ()):
            left = ranks[card] - finite * (cards[:place] == card).sum(axis=0)
            tens = ranks[9:].sum() - finite * (cards[:place] > 8).sum(axis=0)
            shares *= np.where(card > 8, left.clip(min=0) / np.maximum(tens, 1), 1)
        return shares

    def value(self, chart: Chart | None) -> Floats:
        """What each face-up adds to the mean value of the two hands."""
        problem, count = self._problem, len(self._cards)
        units, shares = draws.UNIT[[card.value - 1 for card in self._cards]], self._rank_shares()
        codes, code_of = np.unique(sum(np.ix_(units, units, units, units)), return_inverse=True)
        openings = problem.openings(codes)
        by_code = (openings.played, openings.early, insurance_gain(problem, openings, self._round.insurance))
        may_surrender = (
            offers_early_surrender(problem.rules, problem.setup.face_ups) & ~self._blackjacks[..., None]
        )
        points = chart and (self._points_of(chart, False), self._points_of(chart, True))
        total = np.zeros(len(problem.setup.face_ups))
        # The hands are a b and c d. One `a` is taken at a time, so the arrays are by b, c, d and the face-up.
        for a, places in enumerate(code_of.reshape((count,) * 4)):
            played, early, insurance = (each[places] * shares[a, ..., None] for each in by_code)

            def hands(table: Floats, a: int = a) -> tuple[Floats, Floats]:
                return table[a][:, None, None], table[None]

            def swapped(table: Floats, a: int = a) -> Floats:
                both: Floats = table[a][None, None] + table.swapaxes(0, 1)[:, :, None]
                return both

            gain = swapped(self._switched) - sum(hands(self._kept))
            switches = swapped(points[1]) > sum(hands(points[0])) if points else gain > 0
            declined = [
                played * kept + early * against + insurance
                for kept, against in zip(hands(self._kept), hands(self._against_blackjack), strict=True)
            ]
            value = sum(declined) + played * gain * switches
            if may_surrender.any():
                given_up = [(played + early) * each for each in hands(self._given_up)]
                asked = [each > 0 for each in hands(may_surrender * (self._surrenders if chart else 1.0))]
                better = np.maximum if chart is None else lambda _, surrendered: surrendered
                one, two = map(np.where, asked, map(better, declined, given_up), declined)
                # A hand that surrenders leaves the other to play alone.
                either = np.where(
                    asked[0] & asked[1], better(given_up[0] + two, one + given_up[1]), one + two
                )
                value = np.where(asked[0] | asked[1], better(value, either), value)
            total += value.sum(axis=(0, 1, 2))
        return total * self._round.shares / 2
