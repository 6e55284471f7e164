"""The search for the best deviations at one cell of a chart, with its finer rows and its pair."""

from collections.abc import Sequence
from math import inf

import numpy as np

from winjack.analysis.counting.play_values import PlayValues, covering_rows
from winjack.analysis.solver import plan
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.states import play_bits
from winjack.engine import Play, Rules
from winjack.strategy.chart import Cell, cells_for
from winjack.strategy.player import Deviation
from winjack.strategy.rows import Place

_NOT_SET = -1
_MOST_TRIES = 24
_FIRST_PLAYS = play_bits([Play.DOUBLE, Play.SURRENDER])
_SECOND_CHOICE_WEIGHT = (
    1e-5  # A cell's second choice counts just enough to tell Rs from R where both would surrender.
)
_TIE_BREAK = 1e-15
_PLAINEST_FIRST = tuple(map(Cell, ("H", "S", "P", "D", "Ds", "R", "Rs", "Rp", "-")))


def _precedence(deviation: Deviation) -> tuple[float, float]:
    """Where several deviations hold, the one with the highest precedence wins, as in `Player.deviating`."""
    return deviation.counts[0], -deviation.counts[1]


class DeviationSearch:
    """Values deviations as the simulator plays them, which is by `Chart.over` and `Chart.decide`."""

    def __init__(self, rules: Rules, values: PlayValues, place: Place) -> None:
        self._column, self._counts, self._chart = place[1], values.counts, values.chart
        self._decisions, self._plays = list(values.decisions(place)), plan.cell_plays(rules.player)
        self._rows = values.rows(place)

    def _cells_set_by(self, deviations: Sequence[Deviation]) -> dict[str, Ints]:
        """For each row, give the cell that the deviations put there at each count."""
        cells: dict[str, Ints] = {}
        for each in sorted(deviations, key=_precedence):
            holds = (each.counts[0] <= self._counts) & (self._counts < each.counts[1])
            cells[each.hand] = np.where(holds, plan.CELLS.index(each.play), cells.get(each.hand, _NOT_SET))
        return cells

    def _cell_by_count(self, row: str, cells: dict[str, Ints]) -> Ints:
        found = np.array(plan.CELLS.index(self._chart[self._chart.row_for(row, self._column), self._column]))
        for each in covering_rows(row):
            if each in cells:
                found = np.where(cells[each] == _NOT_SET, found, cells[each])
        return found

    def _value_by_count(self, cells: dict[str, Ints], at_bets: bool, under: str = "") -> Floats:
        """Add up the values of all the decisions, or of those that the row `under` covers."""
        total, counts = np.zeros(len(self._counts)), np.arange(len(self._counts))
        for each in self._decisions:
            if under and under != each.pair and under not in covering_rows(each.row):
                continue
            by_total, by_pair = (
                self._cell_by_count(each.row, cells),
                self._cell_by_count(each.pair or each.row, cells),
            )
            ways = (
                [(each.legal, 1.0)]
                if at_bets
                else [(each.legal, 1), (each.legal & ~_FIRST_PLAYS, _SECOND_CHOICE_WEIGHT)]
            )
            for legal, share in ways:
                play = self._plays[legal, by_pair]
                play = np.where(play == plan.BY_TOTAL, self._plays[legal, by_total], play).clip(
                    min=plan.STAND
                )
                total = total + share * (each.at_bets if at_bets else each.flat)[play, counts]
        return total

    def gain(self, deviation: Deviation, others: Sequence[Deviation]) -> float:
        """What this deviation adds to the others in a round, at the player's bets."""
        before, after = (
            self._value_by_count(self._cells_set_by(each), True) for each in (others, (*others, deviation))
        )
        return float((after - before).sum())

    def _index_ranges(self, rivals: Sequence[Deviation]) -> tuple[tuple[Ints, Ints], tuple[Ints, Ints]]:
        """For each count, find which indices would make a new deviation win there over its `rivals`.

        Each answer is the start and the end of a range of places in `counts`. The first is for `at_or_above`,
        and the second for `below`.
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

    def _best_addition(self, others: Sequence[Deviation]) -> tuple[float, Deviation]:
        """Find the deviation that adds most for a flat bettor, so that no index depends on the bets."""
        cells, counts, found = self._cells_set_by(others), self._counts, list[tuple[float, Deviation]]()
        for row in self._rows:
            codes = [cell for cell in _PLAINEST_FIRST if cell in cells_for(row)]
            tried = np.array([[plan.CELLS.index(cell)] for cell in codes])
            adds = self._value_by_count(cells | {row: tried}, False, row) - self._value_by_count(
                cells, False, row
            )
            spans = self._index_ranges([each for each in others if each.hand == row])
            for is_above, (first, end) in zip((True, False), spans, strict=True):
                # Each count adds its gain to a run of indices, which is marked at its ends and summed.
                marks = np.zeros((len(counts) + 1, len(codes)))
                np.add.at(marks, first, adds.T)
                np.subtract.at(marks, np.maximum(first, end), adds.T)
                gains = marks[:-1].cumsum(axis=0).T - _TIE_BREAK * (
                    np.arange(len(codes))[:, None] + len(found)
                )
                cell, at = np.unravel_index(gains.argmax(), gains.shape)
                limits = (int(counts[at]), None) if is_above else (None, int(counts[at]))
                found.append((float(gains[cell, at]), Deviation(row, self._column, codes[cell], *limits)))
        return max(found, key=lambda each: each[0])

    def best(self, least: float) -> list[Deviation]:
        """Add deviations while one gains at least `least`, and choose the earlier ones again after each."""
        chosen: list[Deviation] = []
        for _ in range(_MOST_TRIES):
            gain, new = self._best_addition(chosen)
            if gain < least:
                break
            earlier, chosen = chosen, [*chosen, new]
            for old in earlier:
                chosen.remove(old)
                gain, moved = self._best_addition(chosen)
                chosen += [moved] * (gain >= least)
        return chosen
