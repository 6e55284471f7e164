"""One place in a chart, with its finer rows and its pair: what deviations gain there, and the best ones."""

from collections.abc import Sequence
from math import inf

import numpy as np

from winjack.analysis.counting.worth import Worth, lineage
from winjack.analysis.solver import plan
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.states import bits
from winjack.engine import Play, Rules
from winjack.strategy.chart import Cell, cells_for
from winjack.strategy.player import Deviation
from winjack.strategy.rows import Place

_NOT_SET = -1
_MOST_TRIES = 24
_FIRST_PLAYS = bits([Play.DOUBLE, Play.SURRENDER])
_FALLBACK = 1e-5  # how much a cell's second choice counts: enough to tell Rs from R where both surrender
_NOISE = 1e-15
_PLAINEST_FIRST = tuple(map(Cell, ("H", "S", "P", "D", "Ds", "R", "Rs", "Rp", "-")))


def _rank(deviation: Deviation) -> tuple[float, float]:
    """As in `Player.deviating`, the highest wins."""
    return deviation.counts[0], -deviation.counts[1]


class Cells:
    """Deviations are played as the simulator plays them: see `Chart.over` and `Chart.decide`."""

    def __init__(self, rules: Rules, worth: Worth, place: Place) -> None:
        self._column, self._counts, self._chart = place[1], worth.counts, worth.chart
        self._decisions, self._plays = list(worth.decisions(place)), plan.cell_plays(rules.player)
        self._rows = worth.rows(place)

    def _set(self, deviations: Sequence[Deviation]) -> dict[str, Ints]:
        """By row and count, the cell that deviations put there."""
        cells: dict[str, Ints] = {}
        for each in sorted(deviations, key=_rank):
            holds = (each.counts[0] <= self._counts) & (self._counts < each.counts[1])
            cells[each.hand] = np.where(holds, plan.CELLS.index(each.play), cells.get(each.hand, _NOT_SET))
        return cells

    def _read(self, row: str, cells: dict[str, Ints]) -> Ints:
        found = np.array(plan.CELLS.index(self._chart[self._chart.row_for(row, self._column), self._column]))
        for each in lineage(row):
            if each in cells:
                found = np.where(cells[each] == _NOT_SET, found, cells[each])
        return found

    def _by_count(self, cells: dict[str, Ints], staked: bool, under: str = "") -> Floats:
        """The worth of the decisions that the row `under` can speak for, or of all."""
        total, counts = np.zeros(len(self._counts)), np.arange(len(self._counts))
        for each in self._decisions:
            if under and under != each.pair and under not in lineage(each.row):
                continue
            by_total, by_pair = self._read(each.row, cells), self._read(each.pair or each.row, cells)
            ways = (
                [(each.legal, 1.0)] if staked else [(each.legal, 1), (each.legal & ~_FIRST_PLAYS, _FALLBACK)]
            )
            for legal, share in ways:
                play = self._plays[legal, by_pair]
                play = np.where(play == plan.BY_TOTAL, self._plays[legal, by_total], play).clip(
                    min=plan.STAND
                )
                total = total + share * (each.staked if staked else each.flat)[play, counts]
        return total

    def gain(self, deviation: Deviation, others: Sequence[Deviation]) -> float:
        """What it adds to the others, in each round, at the player's bets."""
        before, after = (self._by_count(self._set(each), True) for each in (others, (*others, deviation)))
        return float((after - before).sum())

    def _spans(self, rivals: Sequence[Deviation]) -> tuple[tuple[Ints, Ints], tuple[Ints, Ints]]:
        """By count, the run of places in `counts` whose index would hold there against a row's deviations.

        The first answer is for `at_or_above`, and the second for `below`.
        """
        counts = self._counts
        first, end = np.zeros_like(counts), np.full_like(counts, len(counts))
        for each in rivals:
            low, high = each.counts
            holds = (low <= counts) & (counts < high)
            first[holds] = first[holds].clip(min=np.count_nonzero(counts <= low))
            end[holds] = end[holds].clip(max=np.count_nonzero(counts < high) if low == -inf else 0)
        after = np.arange(len(counts)) + 1
        return (first, after), (after, end)

    def _best_beside(self, others: Sequence[Deviation]) -> tuple[float, Deviation]:
        """The deviation that adds most for a flat bettor, so that an index does not depend on the bets."""
        cells, counts, found = self._set(others), self._counts, list[tuple[float, Deviation]]()
        for row in self._rows:
            codes = [cell for cell in _PLAINEST_FIRST if cell in cells_for(row)]
            tried = np.array([[plan.CELLS.index(cell)] for cell in codes])
            adds = self._by_count(cells | {row: tried}, False, row) - self._by_count(cells, False, row)
            spans = self._spans([each for each in others if each.hand == row])
            for is_above, (first, end) in zip((True, False), spans, strict=True):
                # Each count adds its gain to a run of indices, which is marked at its ends and summed.
                marks = np.zeros((len(counts) + 1, len(codes)))
                np.add.at(marks, first, adds.T)
                np.subtract.at(marks, np.maximum(first, end), adds.T)
                gains = marks[:-1].cumsum(axis=0).T - _NOISE * (np.arange(len(codes))[:, None] + len(found))
                cell, at = np.unravel_index(gains.argmax(), gains.shape)
                limits = (int(counts[at]), None) if is_above else (None, int(counts[at]))
                found.append((float(gains[cell, at]), Deviation(row, self._column, codes[cell], *limits)))
        return max(found, key=lambda each: each[0])

    def best(self, least: float) -> list[Deviation]:
        """Deviations are added while one gains so much. Each addition may move those that came before."""
        chosen: list[Deviation] = []
        for _ in range(_MOST_TRIES):
            gain, new = self._best_beside(chosen)
            if gain < least:
                break
            earlier, chosen = chosen, [*chosen, new]
            for old in earlier:
                chosen.remove(old)
                gain, moved = self._best_beside(chosen)
                chosen += [moved] * (gain >= least)
        return chosen
