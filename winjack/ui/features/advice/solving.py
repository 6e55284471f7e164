"""Questions for the solver. Each loads it on the thread that asks, so NumPy never holds up a frame."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from winjack.engine import Play, Rules, Situation
from winjack.errors import InputError
from winjack.strategy.chart import Chart

if TYPE_CHECKING:
    from winjack.analysis.solver.advice import Advice
    from winjack.analysis.solver.edge import Prices


class Hint(NamedTuple):
    # The play that the 1988 Hint gave, or for a newer kind of question, the best on an infinite shoe.
    play: Play
    exact: "Advice | None" = None
    lost: float = 0.0  # What `play` loses against the best play, per unit bet.
    refusal: str = ""  # Why there are no exact values.

    @property
    def best(self) -> Play | None:
        """Where the answer of 1988 ties for best, it is the one named."""
        if self.exact is None:
            return None
        return self.exact.best if self.lost else self.play


class SideEdge(NamedTuple):
    now: float
    full: float  # The value from a full shoe.


def asked_in_1988(situation: Situation) -> bool:
    return not (situation.early or situation.switching or situation.doubled)


def hint_for(rules: Rules, situation: Situation, exact: bool) -> Hint:
    from winjack.analysis.solver.advice import TIE, advice_1988, advise

    if asked_in_1988(situation):
        play = advice_1988(rules, situation)
    else:
        play = advise(rules, replace(situation, unseen=None, unseen_cards=None)).best
    if not exact:
        return Hint(play)
    try:
        advice = advise(rules, situation, rounded=True)
    except InputError as error:
        return Hint(play, refusal=str(error))
    lost = advice.ev[advice.best] - advice.ev[play]
    return Hint(play, advice, lost if lost > TIE else 0.0)


def side_edges(rules: Rules, unseen_cards: tuple[int, ...] | None) -> dict[str, SideEdge]:
    from winjack.analysis.solver.side_bets import side_bet_values

    full = side_bet_values(rules)
    now = side_bet_values(rules, unseen_cards) if unseen_cards else full
    return {name: SideEdge(now[name], full[name]) for name in full}


def prices_of(rules: Rules, chart: Chart) -> "Prices":
    from winjack.analysis.solver.edge import prices

    return prices(rules, chart)
