"""Basic strategy: the best chart for some rules, from a full shoe.

Each cell gets the play that is best for all the hands that read it, taken together. Which hands those
are depends on the other cells, so the chart starts from best play and is improved until it settles.
"""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, FaceUp
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.family import Problem, TwoCards, dealing_of
from winjack.analysis.solver.opening import WholeRound
from winjack.analysis.solver.plan import CELLS, Plays
from winjack.analysis.solver.splits import Split
from winjack.analysis.solver.states import answers_for
from winjack.analysis.solver.unseen import by_value, unseen_after
from winjack.engine import RANKS, Card, Play, Rules
from winjack.errors import check_type
from winjack.strategy.chart import TOTAL_CELLS, Cell, Chart
from winjack.strategy.rows import COLUMNS, PAIR_ROWS, ROWS

_MOST_PASSES = 12
_TRACE = 1e-9  # the weight of hands that never come up, so that their cells make sense too
_NOISE = 1e-11
# In the order of preference among equals.
_TOTAL_CELLS = np.array([CELLS.index(cell) for cell in (Cell.STAND, *TOTAL_CELLS)])
_HITTING = np.array([[Cell.HIT, Cell.DOUBLE, Cell.SURRENDER].count(cell) for cell in CELLS])
_NO_SPLIT = CELLS.index(Cell.NO_SPLIT)


def _face_ups(rules: Rules) -> tuple[FaceUp, ...]:
    hidden = [(value,) for value in range(1, 11)]
    if not any(rules.dealer.exposes_hole(Card(rank)) for rank in RANKS):
        return tuple(hidden)
    return tuple(sorted(hidden + list(combinations_with_replacement(range(1, 11), 2))))


def _first_best(values: Floats) -> Ints:
    """Along the first axis, the first of the highest, where rounding alone breaks no tie."""
    most = values.max(axis=0)
    best: Ints = (values >= most - _NOISE * np.abs(most)).argmax(axis=0)
    return best


class _Improvement:
    """One pass: the best cells for the hands that come up when a round is played as given."""

    def __init__(self, round_: WholeRound, columns: Ints) -> None:
        self.round = round_
        self.player = round_.problem.rules.player
        self.columns = columns
        face_ups = round_.problem.dealing.face_ups
        self._counts_for = (round_.shares + _TRACE) * [face_up != BLACKJACK for face_up in face_ups]
        # What each cell gains over standing, by cell, row and face-up.
        self._gains = np.zeros((len(CELLS), len(ROWS), len(face_ups)))

    def _pooled(self, values: Floats) -> Floats:
        """Add up the face-ups of each column, and give each face-up its column's sum."""
        pooled = np.zeros((len(COLUMNS), *values.shape[:-1]))
        np.add.at(pooled, self.columns, np.moveaxis(values * self._counts_for, -1, 0))
        return np.moveaxis(pooled[self.columns], 0, -1)

    def _count(self, first: TwoCards, weights: Floats, trace: float = 0) -> None:
        """Take in a family of hands, whose two-card hands come up as often as `weights` says."""
        family, options = first.family, first.options[:, :, 0]
        # A two-card hand gains what the cell's play, among its legal ones, is worth over standing.
        plays = plan.cell_plays(first.plays, self.player).clip(min=plan.STAND)
        gains = (options - options[plan.STAND])[plays, np.arange(len(plays))[:, None]] * weights[:, None]
        np.add.at(self._gains.swapaxes(0, 1), family.rows[first.hands], gains)
        # A longer hand can only hit or stand, and counts once for each order of cards that leads to it.
        entries, goes_on = np.zeros(family.hits.shape), family.hits.copy()
        entries[first.hands], goes_on[first.hands] = weights, first.choice == plan.HIT
        later = draws.orders(entries, goes_on) - entries + trace * (draws.SIZE[: len(entries), None] > 1)
        later[~family.may_hit] = 0
        runs = np.flatnonzero(np.diff(family.rows, prepend=-1))
        by_row = np.zeros(self._gains.shape[1:])
        hitting = np.add.reduceat(later * (family.hit[:-1, 0] - family.stand[:-1, 0]), runs)
        np.add.at(by_row, family.rows[runs], hitting)
        self._gains += _HITTING[:, None, None] * by_row

    def _pair_options(self, split: Split) -> tuple[Floats, Plays]:
        first = self.round.first
        place = first.place(split.card, split.card)
        options = first.options[:, place, 0].copy()
        pairings = self.round.pairings(split.card)
        options[plan.SPLIT] = sum((shares + _TRACE) * split.resplitting(left) for left, shares in pairings)
        options[plan.SPLIT] /= sum(shares + _TRACE for _, shares in pairings)
        plays = (*first.plays[place], Play.SPLIT)
        return np.where(plan.allowed((plays,)), self._pooled(options), -np.inf), plays

    def _pair_cells(self, options: Floats, plays: Plays, total_cells: Ints) -> Ints:
        best = _first_best(options)
        else_hit = options[plan.HIT] > options[plan.STAND]
        else_split = options[plan.SPLIT] > options[: plan.SPLIT].max(axis=0)
        cases = {
            Cell.SURRENDER_ELSE_SPLIT: (best == plan.SURRENDER) & else_split,
            Cell.NO_SPLIT: best == plan.cell_plays((plays,), self.player)[0, total_cells],
            Cell.SPLIT: best == plan.SPLIT,
            Cell.DOUBLE: (best == plan.DOUBLE) & else_hit,
            Cell.DOUBLE_ELSE_STAND: best == plan.DOUBLE,
            Cell.SURRENDER: (best == plan.SURRENDER) & else_hit,
            Cell.SURRENDER_ELSE_STAND: best == plan.SURRENDER,
            Cell.HIT: best == plan.HIT,
        }
        return np.select(list(cases.values()), [CELLS.index(cell) for cell in cases], CELLS.index(Cell.STAND))

    def cells(self) -> Ints:
        first, old = self.round.first, self.round.problem.cells
        weights = self.round.orders[:, None] * np.ones(len(self.columns))
        pairs = []
        for split in self.round.splits:
            options, plays = self._pair_options(split)
            place = first.place(split.card, split.card)
            pairs.append((plan.pair_index(split.card), first.family.rows[first.hands[place]], options, plays))
            alike = 1 / 4 if split.card == 10 and self.player.split_on == "rank" else 1
            splits = _first_best(options) == plan.SPLIT
            was_split = splits if old is None else old[plan.pair_index(split.card)] != _NO_SPLIT
            weights[place] -= alike * was_split
            if splits.any():
                self._count(split.first, self._split_weights(split, alike) * splits)
        self._count(first, weights, _TRACE)
        cells = _TOTAL_CELLS[_first_best(self._pooled(self._gains[_TOTAL_CELLS]))]
        cells[-len(PAIR_ROWS) :] = _NO_SPLIT
        for row, total_row, options, plays in pairs:
            cells[row] = self._pair_cells(options, plays, cells[total_row])
        return cells

    @staticmethod
    def _split_weights(split: Split, alike: float) -> Floats:
        """About how often each split hand is played by its total; a pair is only at the limit.

        `alike` is the share of two cards of this value that are a pair. Each such pair makes two hands, so
        every second card counts 2 × alike. But a second card of the same value is played by its total only
        if it is no pair (1 - alike), or if it is one (alike) and the seat is full. That takes limit - 2
        other resplits, each about as likely as a match on either of two hands: 2 × matches. These weights
        only tip close cells; the chart's value is then worked out exactly.
        """
        weights = np.full((len(split.first.hands), 1), 2.0 * alike)
        matches = alike * (4 if split.card == 10 else 1) / len(RANKS)
        weights[split.first.place(split.card)] *= 1 - alike + alike * (2 * matches) ** (split.limit - 2)
        return weights


def basic_strategy(rules: Rules) -> Chart:
    """The complete chart for these rules, with the exposed-hole block if they can expose the hole card."""
    check_type("rules", rules, Rules)
    return _best_chart(rules)


@lru_cache(maxsize=32)
def _best_chart(rules: Rules) -> Chart:
    face_ups, unseen = _face_ups(rules), unseen_after(rules, ())
    dealing = dealing_of(rules, unseen and by_value(unseen), face_ups)
    rates = answers_for(rules).rates(None)
    columns = np.array([COLUMNS.index(plan.column_of(face_up)) for face_up in face_ups])
    cells = None
    for _ in range(_MOST_PASSES):
        played = WholeRound(Problem(rules, dealing, rates, cells), unseen)
        old, cells = cells, _Improvement(played, columns).cells()
        if old is not None and (old == cells).all():
            break
    assert cells is not None
    return Chart.of(
        {
            (row, COLUMNS[column]): CELLS[cell]
            for row, row_cells in zip(ROWS, cells.tolist(), strict=True)
            for column, cell in zip(columns.tolist(), row_cells, strict=True)
        }
    )


def fill(rules: Rules, chart: Chart) -> Chart:
    """A chart with basic strategy wherever it is silent."""
    return chart.over(basic_strategy(rules))
