"""The value of the whole problem, played best or by a chart."""

from functools import lru_cache

from winjack.analysis.solver import plan
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Problem, dealing_of
from winjack.analysis.solver.opening import WholeRound, face_ups_under
from winjack.analysis.solver.shortage import check_round
from winjack.analysis.solver.states import answers_for, insurance_rates
from winjack.analysis.solver.unseen import Cards, Unseen, as_cards, by_value, unseen_after
from winjack.engine import Rules
from winjack.errors import check_type, whole_number
from winjack.strategy.chart import Cell, Chart
from winjack.strategy.rows import COLUMNS, Place


@lru_cache(maxsize=512)
def _by_face_up(rules: Rules, unseen: Unseen | None, chart: Chart | None, wager: int | None) -> Floats:
    if unseen:
        check_round(rules, unseen)
    face_ups = face_ups_under(rules.dealer)
    cells = None if chart is None else plan.cells_against(fill(rules, chart), face_ups)
    dealing = dealing_of(rules, unseen and by_value(unseen), face_ups)
    problem = Problem(rules, dealing, answers_for(rules).rates(wager), cells)
    return WholeRound(problem, unseen).value(insurance_rates(rules.house, wager))


def edge(rules: Rules, *, seen: Cards = (), chart: Chart | None = None, wager: int | None = None) -> float:
    """The player's expected gain in one round, per unit bet, with insurance only where it gains.

    The round is dealt from a full shoe less `seen`, and played best by the exact cards, or by `chart`
    (with basic strategy where that is silent). With `wager`, payoffs are rounded as for that bet.
    """
    check_type("rules", rules, Rules)
    if chart is not None:
        check_type("chart", chart, Chart)
    wager = None if wager is None else whole_number(wager, key="wager")
    return float(_by_face_up(rules, unseen_after(rules, as_cards(seen)), chart, wager).sum())


@lru_cache(maxsize=512)
def _row_costs(rules: Rules, row: str, cell: Cell) -> dict[str, float]:
    """Columns never meet in a round, so one pass prices a cell in all of them."""
    full = unseen_after(rules, ())
    changed = Chart.of({(row, column): cell for column in COLUMNS})
    lost = _by_face_up(rules, full, Chart(), None) - _by_face_up(rules, full, changed, None)
    costs = dict.fromkeys(COLUMNS, 0.0)
    for face_up, cost in zip(face_ups_under(rules.dealer), lost.tolist(), strict=True):
        costs[plan.column_of(face_up)] += cost
    return costs


def cell_costs(rules: Rules, chart: Chart) -> dict[Place, float]:
    """For each cell that differs from basic strategy, how far that one change lowers the edge."""
    changes = chart.changes_from(basic_strategy(rules))
    return {(row, column): _row_costs(rules, row, cell)[column] for (row, column), cell in changes.items()}
