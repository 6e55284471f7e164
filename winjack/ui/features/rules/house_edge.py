"""A form that shows the house edge of the rules as they are edited."""

from functools import lru_cache, partial

from winjack.engine import Profile, Rules
from winjack.engine.declaration import Reach, declared
from winjack.errors import InputError
from winjack.scheduler import Pending
from winjack.storage.profile_data import change_profile
from winjack.ui.graphics import BLACK
from winjack.ui.parts.form import Form, Summary
from winjack.ui.shell.host import Host

_METHOD = "With the best play, on the first round after a shuffle."


@lru_cache(maxsize=4)
def _without_table_rules(rules: Rules) -> Rules:
    """Reset the rules that cannot affect the edge, so that editing them does not start the solver."""
    usual = {each.key: each.default for each in declared(rules) if each.rule.reach is Reach.TABLE}
    return change_profile(Profile(rules=rules), usual).rules


def _edges(rules: Rules, before: Rules) -> tuple[float, float | None]:
    """The house's edge in percent, under the rules now and before."""
    # NumPy takes several frames to load, so this runs only on the worker thread.
    from winjack.analysis.solver.edge import edge

    now = -100 * edge(rules)
    try:
        return now, -100 * edge(before)
    except InputError:
        return now, None


def _edge_words(percent: float) -> str:
    if not percent:
        return "an even game"
    return f"{abs(percent):,.3f}% to {'the house' if percent > 0 else 'you'}"


def edge_summary(host: Host, now: float, before: float | None, unchanged: str, method: str) -> Summary:
    """Describe an edge in percent. If `before` is None, `unchanged` is shown instead of a comparison."""
    now, before = round(now, 3), before and round(before, 3)
    headline = f"House edge: {now:,.3f}%" if now > 0 else "House edge: none, an even game"
    if now < 0:
        headline = f"You have the edge: {-now:,.3f}%"
    if before is None:
        change = unchanged
    elif now == before:
        change = "The same as before."
    else:
        way = "Worse" if now > before else "Better"
        change = f"{way} for you by {abs(now - before):,.3f}. It was {_edge_words(before)}."
    return Summary(headline, change, method, host.canvas.theme.good if now < 0 else BLACK)


class RulesForm(Form):
    def __init__(self, host: Host, title: str, size: tuple[float, float], topic: str) -> None:
        super().__init__(host, title, size, topic)
        self._edge = Pending[tuple[float, float | None]]()
        self._before = _without_table_rules(self.base.rules)

    def summary(self, draft: Profile) -> Summary:
        rules = _without_table_rules(draft.rules)
        self._edge.ask(rules, partial(_edges, rules, self._before))
        if self._edge.crashed:
            return Summary("House edge: unknown", f"{self._edge.error}.")
        if self._edge.error:
            return Summary("House edge: unknown", "One round of these rules could empty the shoe.")
        if (edges := self._edge.value) is None:
            return Summary("House edge: working...", "", _METHOD)
        before = None if draft.rules == self.base.rules else edges[1]
        return edge_summary(self.host, edges[0], before, "Change a rule to see what it is worth.", _METHOD)
