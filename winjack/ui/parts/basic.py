"""Basic strategy for whoever shows or plays it. NumPy is loaded on the worker, so it holds up no frame."""

from typing import TYPE_CHECKING, Self

from winjack.engine import Rules
from winjack.scheduler import Pending

if TYPE_CHECKING:
    from winjack.strategy.chart import Chart


class BasicStrategy(Pending["Chart"]):
    def under(self, rules: Rules) -> Self:
        def work() -> "Chart":
            from winjack.analysis.solver.basic import basic_strategy

            return basic_strategy(rules)

        self.ask(rules, work)
        return self
