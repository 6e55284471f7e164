"""Basic strategy: the best chart for some rules, from a full shoe.

Each cell gets the play that is best for all the hands that read it, taken together. Which hands those
are depends on the other cells, so the chart starts from best play and is improved until it settles.
"""

from functools import lru_cache
from itertools import compress, product
from math import ceil

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, FaceUp
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.plan import CELLS, ROW_INDEX
from winjack.analysis.solver.problem import Problem, deal_setup_of
from winjack.analysis.solver.splits import Split
from winjack.analysis.solver.states import CARDS, insurance_rates, play_bits, rule_tables_for
from winjack.analysis.solver.switching import Switching
from winjack.analysis.solver.two_cards import TwoCards
from winjack.analysis.solver.unseen import by_value, face_up_for, unseen_after
from winjack.analysis.solver.whole_round import WholeRound, hole_ace_differs
from winjack.engine import RANKS, Card, Play, Rules
from winjack.errors import check_type
from winjack.strategy.chart import TOTAL_CELLS, Cell, Chart
from winjack.strategy.rows import ALL_ROWS, COARSER, COLUMNS, PAIR_ROWS, RESCUE_ROWS, ROWS

_MOST_PASSES = 12
_FACE_UPS_IN_A_PART = 16
_TINY_WEIGHT = 1e-9  # Hands that never come up get this weight, so that their cells make sense too.
_ROUNDING_ERROR = 1e-11
_TIE_BREAK = 1e-5  # In a row, the hands of its finer rows count just enough to break its ties.
_LEAST_GAIN_FOR_A_ROW = 1e-10  # A finer cell is listed only if it adds this much to the edge.
# Of cells that are equally good, the earliest of these is chosen.
_TOTAL_CELLS = np.array([CELLS.index(cell) for cell in (Cell.STAND, *TOTAL_CELLS)])
_PAIR_ROWS, _RESCUE_ROWS = ([ROW_INDEX[row] for row in rows] for rows in (PAIR_ROWS, RESCUE_ROWS))
_FINER = [(ROW_INDEX[row], ROW_INDEX[coarser]) for row, coarser in COARSER.items()]
_NO_SPLIT = CELLS.index(Cell.NO_SPLIT)


def _face_ups(rules: Rules) -> tuple[FaceUp, ...]:
    hidden = [(value,) for value in range(1, 11)]
    if not any(rules.dealer.exposes_hole(Card(rank)) for rank in RANKS):
        return tuple(hidden)
    return tuple(
        sorted({*hidden, *(face_up_for(*cards, hole_ace_differs(rules)) for cards in product(CARDS, CARDS))})
    )


def _needs_finer_rows(rules: Rules) -> tuple[bool, bool]:
    """Whether the chart needs rows for the number of cards, and whether it needs rows for a free stake."""
    player = rules.player
    early = player.early_surrender != "none" and player.surrender and player.surrender_any_cards
    return early or any(not bonus.for_blackjack for bonus in rules.house.bonuses), player.free_bets


def _first_best(values: Floats) -> Ints:
    """The index of the first highest value along the first axis, ignoring differences from rounding."""
    most = values.max(axis=0)
    best: Ints = (values >= most - _ROUNDING_ERROR * np.abs(most)).argmax(axis=0)
    return best


class _ChartPass:
    """One pass over the chart, which finds the best cells for the hands that the last pass leads to."""

    def __init__(self, round_: WholeRound, columns: Ints) -> None:
        self.round = round_
        self.player = round_.problem.rules.player
        self.columns = columns
        face_ups = round_.problem.setup.face_ups
        self._face_up_weights = (round_.shares + _TINY_WEIGHT) * [
            face_up != BLACKJACK for face_up in face_ups
        ]
        finer = _needs_finer_rows(round_.problem.rules)
        self._finer, self._rows = any(finer), plan.state_rows(*finer)
        # What each play gains over standing, by state and face-up.
        self._gains = np.zeros((plan.SURRENDER + 1, len(round_.problem.tables.legal), len(face_ups)))

    def _sum_by_column(self, values: Floats) -> Floats:
        """Add up the face-ups of each column, and give each face-up its column's sum."""
        pooled = np.zeros((len(COLUMNS), *values.shape[:-1]))
        np.add.at(pooled, self.columns, np.moveaxis(values * self._face_up_weights, -1, 0))
        return np.moveaxis(pooled[self.columns], 0, -1)

    def _count(self, first: TwoCards, weights: Floats, trace: float = 0) -> None:
        """Add the gains of a family of hands, whose two-card hands come up as often as `weights` says."""
        family, options, weights = first.family, first.options[:, :, 0], weights * first.shares
        np.add.at(
            self._gains.swapaxes(0, 1),
            first.states,
            ((options - options[plan.STAND]) * weights).swapaxes(0, 1),
        )
        # A longer hand counts once for each order of cards that leads to it.
        entries = np.zeros(family.hits.shape)
        np.add.at(entries, first.hands, weights * (first.choice == plan.HIT))
        goes_on = family.hits | (entries > 0)
        later = draws.orders(entries, goes_on) - entries
        later += trace * (draws.SIZE[: len(entries), None] > 1)
        gains = {plan.HIT: family.hit[:-1, 0] - family.stand[:-1, 0]}
        if family.problem.tables.doubles_or_surrenders_late:
            options = family.options(family.all)[:, :, 0]
            gains |= {play: options[play] - options[plan.STAND] for play in (plan.DOUBLE, plan.SURRENDER)}
        by_state = np.argsort(family.states[:-1], kind="stable")
        states, runs = np.unique(family.states[by_state], return_index=True)
        for play, gain in gains.items():
            self._gains[play, states] += np.add.reduceat((later * gain)[by_state], runs)

    def _total_cells(self) -> Ints:
        """The best cell for each of ALL_ROWS and each face-up, treating every row as a total."""
        problem, states = self.round.problem, np.arange(self._gains.shape[1])
        # A cell gains as much as the play that it leads to, which depends on the state's legal plays.
        plays = plan.cell_plays(self.player)[:, _TOTAL_CELLS].T[:, problem.legal(states)].clip(min=plan.STAND)
        gains = np.zeros((len(_TOTAL_CELLS), len(ALL_ROWS), len(self.columns)))
        by_state = np.take_along_axis(self._gains, plays, axis=0)
        np.add.at(gains.swapaxes(0, 1), self._rows[states], by_state.swapaxes(0, 1))
        if not self._finer:
            plain = _first_best(self._sum_by_column(gains[:, : len(ROWS)]))
            return _TOTAL_CELLS.take(plain.take(plan.PLAIN_ROW_OF, axis=0, mode="clip"))
        own = self._sum_by_column(gains)
        gains, finer = own.copy(), np.zeros_like(own)
        for row, coarser in reversed(_FINER):
            finer[:, coarser] += finer[:, row] + own[:, row]
        gains += _TIE_BREAK * finer
        best, face_ups = _first_best(gains), np.arange(len(self.columns))
        for row, coarser in _FINER:
            lost = own[best[row], row, face_ups] - own[best[coarser], row, face_ups]
            best[row] = np.where(lost > _LEAST_GAIN_FOR_A_ROW, best[row], best[coarser])
        return _TOTAL_CELLS[best]

    def _rescue_cells(self) -> Ints:
        family = self.round.first.family
        hands = np.flatnonzero(draws.SIZE == 3)
        options = family.options(hands, doubled=True)[:, :, 0]
        gains = np.zeros((len(ALL_ROWS), len(self.columns)))
        gain = (options[plan.SURRENDER] - options[plan.STAND]) * family.problem.tables.may_rescue[
            family.states[hands], None
        ]
        np.add.at(gains, plan.RESCUE_ROW_OF[family.states[hands]], gain)
        return np.where(
            self._sum_by_column(gains[_RESCUE_ROWS]) > 0, CELLS.index(Cell.SURRENDER), CELLS.index(Cell.STAND)
        )

    def _pair_options(self, split: Split) -> tuple[Floats, Ints]:
        """The value of each play of a pair, and the `play_bits` of those legal anywhere in its column."""
        first = self.round.first
        pair = first.entries(split.card, split.card)
        options = first.total(first.options[:, :, 0].swapaxes(0, 1), pair)
        pairings = self.round.pairings(split.card)
        options[plan.SPLIT] = sum(
            (shares + _TINY_WEIGHT) * split.value_with_resplits(left) for left, shares in pairings
        )
        options[plan.SPLIT] /= sum(shares + _TINY_WEIGHT for _, shares in pairings)
        legal = plan.IS_LEGAL[:, first.legal[pair][0] | play_bits([Play.SPLIT])]
        # Where only some of a column's face-ups allow a play, the others fall back on their best.
        options = np.where(legal, options, np.where(legal, options, -np.inf).max(axis=0))
        legal = legal @ (self.columns[:, None] == self.columns)
        return np.where(legal, self._sum_by_column(options), -np.inf), (1 << np.arange(len(legal))) @ legal

    def _pair_cells(self, options: Floats, legal: Ints, total_cells: Ints) -> Ints:
        best = _first_best(options)
        else_hit = options[plan.HIT] > options[plan.STAND]
        else_split = options[plan.SPLIT] > options[: plan.SPLIT].max(axis=0)
        cases = {
            Cell.SURRENDER_ELSE_SPLIT: (best == plan.SURRENDER) & else_split,
            Cell.NO_SPLIT: best == plan.cell_plays(self.player)[legal, total_cells],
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
        weights = self.round.orders * np.ones(len(self.columns))
        pairs = []
        for split in self.round.splits:
            options, legal = self._pair_options(split)
            pair = first.entries(split.card, split.card)
            pairs.append(
                (plan.pair_index(split.card), first.family.rows[first.hands[pair][0]], options, legal)
            )
            alike = 1 / 4 if split.card == 10 and self.player.split_on == "rank" else 1
            splits = _first_best(options) == plan.SPLIT
            was_split = splits if old is None else old[plan.pair_index(split.card)] != _NO_SPLIT
            weights[pair] -= alike * was_split
            if splits.any():
                halves = {split.first, split.second}
                for half in sorted(halves, key=lambda half: half.family.root.free):
                    self._count(half, self._split_weights(split, alike) * splits / len(halves))
        self._count(first, weights, _TINY_WEIGHT)
        cells = self._total_cells()
        cells[_PAIR_ROWS] = _NO_SPLIT
        cells[_RESCUE_ROWS] = (
            self._rescue_cells() if self.round.problem.tables.rescues else CELLS.index(Cell.STAND)
        )
        for row, total_row, options, legal in pairs:
            cells[row] = self._pair_cells(options, legal, cells[total_row])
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
        weights[split.first.entries(split.card)] *= 1 - alike + alike * (2 * matches) ** (split.limit - 2)
        return weights


def basic_strategy(rules: Rules) -> Chart:
    """The complete chart for these rules, with the exposed-hole block if they can expose the hole card."""
    check_type("rules", rules, Rules)
    return _best_chart(rules)


def _played(rules: Rules, face_ups: tuple[FaceUp, ...], cells: Ints | None, early: bool = True) -> WholeRound:
    unseen = unseen_after(rules, ())
    setup = deal_setup_of(rules, unseen and by_value(unseen), face_ups)
    problem = Problem(rules, setup, rule_tables_for(rules).rates(None), cells)
    return WholeRound(problem, unseen, insurance_rates(rules.house, None), early=early)


def _best_cells(rules: Rules, face_ups: tuple[FaceUp, ...], columns: Ints) -> Ints:
    cells = None
    for _ in range(_MOST_PASSES):
        old, cells = cells, _ChartPass(_played(rules, face_ups, cells), columns).cells()
        if old is not None and (old == cells).all():
            break
    assert cells is not None
    return cells


@lru_cache(maxsize=32)
def _best_chart(rules: Rules) -> Chart:
    face_ups = _face_ups(rules)
    columns = np.array([COLUMNS.index(plan.column_of(face_up)) for face_up in face_ups])
    cells = np.zeros((len(ALL_ROWS), len(face_ups)), int)
    # No column depends on another, so an exposed hole card's many are solved in parts, to save memory.
    parts = ceil(len(face_ups) / _FACE_UPS_IN_A_PART)
    for part in range(parts):
        some = columns % parts == part
        cells[:, some] = _best_cells(rules, tuple(compress(face_ups, some)), columns[some])
    shown = np.ones(cells.shape, bool)
    shown[_RESCUE_ROWS] = rules.player.double and rules.player.double_rescue
    for row, coarser in _FINER:
        shown[row] = cells[row] != cells[coarser]
    chart = Chart.of(
        {(ALL_ROWS[row], COLUMNS[columns[at]]): CELLS[cells[row, at]] for row, at in np.argwhere(shown)}
    )
    if not rules.player.switch:
        return chart
    return chart.with_points(Switching(_played(rules, face_ups, cells, early=False)).points())


def fill(rules: Rules, chart: Chart) -> Chart:
    """Complete a chart with basic strategy wherever it has no cell."""
    return chart.over(basic_strategy(rules))
