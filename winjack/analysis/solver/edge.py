"""The value of the whole game, played best or by a chart."""

from functools import lru_cache

from winjack.analysis.solver import plan
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Game, deal_of
from winjack.analysis.solver.opening import Round, showings_under
from winjack.analysis.solver.rates import Rates, flat_rates, insurance_rates
from winjack.analysis.solver.shortage import check_round
from winjack.analysis.solver.unseen import Cards, Unseen, as_cards, by_value, unseen_after
from winjack.engine.rules import Rules
from winjack.strategy.chart import COLUMNS, Cell, Chart, Place


@lru_cache(maxsize=512)
def _by_showing(rules: Rules, unseen: Unseen | None, chart: Chart | None, wager: int | None) -> Floats:
    if unseen:
        check_round(rules, unseen)
    showings = showings_under(rules.dealer)
    cells = None if chart is None else plan.cells_against(fill(rules, chart), showings)
    deal = deal_of(rules, unseen and by_value(unseen), showings)
    game = Game(rules, deal, Rates.of(flat_rates(rules.house, wager)), cells)
    return Round(game, unseen).value(insurance_rates(rules.house, wager))


def edge(rules: Rules, *, seen: Cards = (), chart: Chart | None = None, wager: int | None = None) -> float:
    """The player's expected gain in one round, per unit bet, with insurance only where it gains.

    The round is dealt from a full shoe less `seen`, and played best by the exact cards, or by `chart`
    (with basic strategy where that is silent). With `wager`, payoffs are rounded as for that bet.
    """
    return float(_by_showing(rules, unseen_after(rules, as_cards(seen)), chart, wager).sum())


@lru_cache(maxsize=512)
def _row_costs(rules: Rules, row: str, cell: Cell) -> dict[str, float]:
    """Columns never meet in a round, so one pass prices a cell in all of them."""
    full = unseen_after(rules, ())
    changed = Chart.of({(row, column): cell for column in COLUMNS})
    lost = _by_showing(rules, full, Chart(), None) - _by_showing(rules, full, changed, None)
    costs = dict.fromkeys(COLUMNS, 0.0)
    for showing, cost in zip(showings_under(rules.dealer), lost.tolist(), strict=True):
        costs[plan.column_of(showing)] += cost
    return costs


def cell_costs(rules: Rules, chart: Chart) -> dict[Place, float]:
    """For each cell that differs from basic strategy, how far that one change lowers the edge."""
    changes = chart.changes_from(basic_strategy(rules))
    return {(row, column): _row_costs(rules, row, cell)[column] for (row, column), cell in changes.items()}
