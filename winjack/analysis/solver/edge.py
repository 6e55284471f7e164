"""The value of a whole round, played best or by a chart."""

from functools import lru_cache
from typing import NamedTuple

from winjack.analysis.solver import plan
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.problem import Problem, deal_setup_of
from winjack.analysis.solver.shortage import check_round
from winjack.analysis.solver.states import insurance_rates, rule_tables_for
from winjack.analysis.solver.switching import Switching
from winjack.analysis.solver.unseen import Cards, Unseen, as_cards, by_value, unseen_after
from winjack.analysis.solver.whole_round import WholeRound, face_ups_under
from winjack.engine import Card, Rules
from winjack.errors import check_type, whole_number
from winjack.strategy.chart import Cell, Chart
from winjack.strategy.rows import COLUMNS, Place
from winjack.strategy.tables import differences


@lru_cache(maxsize=512)
def _by_face_up(
    rules: Rules, unseen: Unseen | None, chart: Chart | None, wager: int | None, gone: tuple[Card, ...] = ()
) -> Floats:
    if unseen:
        check_round(rules, unseen)
    face_ups = face_ups_under(rules)
    chart = None if chart is None else fill(rules, chart)
    cells = None if chart is None else plan.cells_against(chart, face_ups)
    setup = deal_setup_of(rules, unseen and by_value(unseen), face_ups)
    problem = Problem(rules, setup, rule_tables_for(rules).rates(wager), cells)
    return round_values(problem, unseen, chart, wager, gone)


def round_values(
    problem: Problem,
    unseen: Unseen | None,
    chart: Chart | None,
    wager: int | None = None,
    gone: tuple[Card, ...] = (),
) -> Floats:
    """What each of the problem's face-ups adds to the value of a round."""
    house, switch = problem.rules.house, problem.rules.player.switch
    played = WholeRound(problem, unseen, insurance_rates(house, wager), gone, early=not switch)
    return Switching(played).value(chart) if switch else played.value()


def edge(rules: Rules, *, seen: Cards = (), chart: Chart | None = None, wager: int | None = None) -> float:
    """The player's expected gain in one round, per unit bet, with insurance only where it gains.

    The round is dealt from a full shoe less `seen`, and played best by the exact cards, or by `chart`
    (with basic strategy where that is silent). With `wager`, payoffs are rounded as for that bet.
    Side bets are left out. Under switch, it is the mean of the two hands.
    """
    check_type("rules", rules, Rules)
    if chart is not None:
        check_type("chart", chart, Chart)
    wager = None if wager is None else whole_number(wager, key="wager")
    cards = as_cards(seen)
    suited = tuple(sorted(card for card in cards if card.suit)) if rules.house.depends_on_suits else ()
    return float(_by_face_up(rules, unseen_after(rules, cards), chart, wager, suited).sum())


@lru_cache(maxsize=512)
def _costs_in_row(rules: Rules, row: str, cell: Cell) -> dict[str, float]:
    """What a cell costs in each column of a row. A round uses one column, so one pass does for all."""
    full = unseen_after(rules, ())
    changed = Chart.of({(row, column): cell for column in COLUMNS})
    lost = _by_face_up(rules, full, Chart(), None) - _by_face_up(rules, full, changed, None)
    costs = dict.fromkeys(COLUMNS, 0.0)
    for face_up, cost in zip(face_ups_under(rules), lost.tolist(), strict=True):
        costs[plan.column_of(face_up)] += cost
    return costs


def cell_costs(rules: Rules, chart: Chart) -> dict[Place, float]:
    """For each cell that differs from basic strategy, with its finer cells, how far it lowers the edge."""
    costs = {}
    for (row, column), cells in differences(chart, basic_strategy(rules), rules).items():
        if list(cells) == [(row, column)]:
            costs[row, column] = _costs_in_row(rules, row, cells[row, column])[column]
        else:
            costs[row, column] = edge(rules, chart=Chart()) - edge(rules, chart=Chart.of(cells))
    return costs


class Prices(NamedTuple):
    edge: float
    basic_edge: float
    costs: dict[Place, float]


def prices(rules: Rules, chart: Chart) -> Prices:
    return Prices(edge(rules, chart=chart), edge(rules, chart=Chart()), cell_costs(rules, chart))
