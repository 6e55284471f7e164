"""Questions for the solver. Each loads it on the thread that asks, so NumPy never holds up a frame."""

from typing import TYPE_CHECKING, NamedTuple

from winjack.engine import Play, Rules, Situation
from winjack.errors import InputError
from winjack.strategy.chart import Chart
from winjack.strategy.rows import Place

if TYPE_CHECKING:
    from winjack.analysis.solver.advice import Advice


class Hint(NamedTuple):
    play: Play  # the answer of 1988
    exact: "Advice | None" = None
    lost: float = 0.0  # by that answer against the best, per unit bet
    refusal: str = ""  # why there are no exact values

    @property
    def best(self) -> Play | None:
        """Where the answer of 1988 ties for best, it is the one named."""
        if self.exact is None:
            return None
        return self.exact.best if self.lost else self.play


class Prices(NamedTuple):
    edge: float
    basic_edge: float
    costs: dict[Place, float]


def hint_for(rules: Rules, situation: Situation, exact: bool) -> Hint:
    from winjack.analysis.solver.advice import TIE, advice_1988, advise

    play = advice_1988(rules, situation)
    if not exact:
        return Hint(play)
    try:
        advice = advise(rules, situation, rounded=True)
    except InputError as error:
        return Hint(play, refusal=str(error))
    lost = advice.ev[advice.best] - advice.ev[play]
    return Hint(play, advice, lost if lost > TIE else 0.0)


def prices_of(rules: Rules, chart: Chart) -> Prices:
    from winjack.analysis.solver.edge import cell_costs, edge

    return Prices(edge(rules, chart=chart), edge(rules, chart=Chart()), cell_costs(rules, chart))
