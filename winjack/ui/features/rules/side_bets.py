"""The Side Bets dialog: each bet with its house edge, and the pay table of the one that is selected."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame import Rect

from winjack.engine import Profile, Rules
from winjack.engine.side_bets import PAY_TABLES, SIDE_BET_RULES, SIDE_RATE
from winjack.scheduler import Pending
from winjack.ui.features.rules.house_edge import edge_summary
from winjack.ui.graphics import Canvas, mnemonic
from winjack.ui.parts.form import FOOTER, ROW, Form, Summary
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Check, Group, Label, ListBox, Text, Widget

_NAMES = tuple(PAY_TABLES)
_LIST_LABEL, _OFFER_LABEL = "&Bet and edge", "&Offer this bet"
_METHOD = "Of what is staked on this bet, on the first round after a shuffle."
# A line that the game does not list starts at the rate that casinos often pay.
_USUAL_RATES = {
    "pairs": {"any": "6/1", "colored": "12/1", "perfect": "25/1"},
    "poker": {
        "flush": "5/1",
        "straight": "10/1",
        "trips": "30/1",
        "straight_flush": "40/1",
        "suited_trips": "100/1",
    },
    "twenties": {
        "any": "4/1",
        "suited": "9/1",
        "matched": "19/1",
        "queens": "125/1",
        "queens_and_blackjack": "1000/1",
    },
    "suited": {"any": "5/2", "royal": "25/1"},
    "match": {"any": "4/1", "suited": "9/1"},
    "bust": {"3": "2/1", "4": "2/1", "5": "4/1", "6": "18/1", "7": "50/1", "8": "250/1"},
}
_Edges = dict[str, float]  # This holds the house's edge in percent for each bet on offer.


def _edges(*both: Rules) -> list[_Edges]:
    # NumPy takes several frames to load, so this runs only on the worker thread.
    from winjack.analysis.solver.side_bets import side_bet_values

    return [{name: -100 * value for name, value in side_bet_values(each).items()} for each in both]


def _underlined(labels: Iterable[str]) -> Iterator[str]:
    """Give each label its own underlined character, preferring a digit or the first letter of a word."""
    taken = {mnemonic(_LIST_LABEL), mnemonic(_OFFER_LABEL)}
    for label in labels:
        free = [at for at, letter in enumerate(label.lower()) if letter.isalnum() and letter not in taken]
        at = min(free, key=lambda at: (not f" {label}"[at].isspace(), not label[at].isdigit()))
        taken.add(label[at].lower())
        yield f"{label[:at]}&{label[at:]}"


class _BetList(ListBox):
    jumps = False

    def __init__(self, box: Box, edge_words: Callable[[str], str]) -> None:
        super().__init__(box, [rule.label for rule in SIDE_BET_RULES.values()], pitch=ROW)
        self._edge_words, self.selected = edge_words, 0

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        super().draw_item(canvas, index, line)
        name = (len(self.items[index]) + 1) * canvas.font.width
        room = Rect(line.x + name, line.y, line.w - name - 3, line.h)
        canvas.fit(self._edge_words(_NAMES[index]), room, self.ink(index), "right")


class SideBetsBox(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Side Bets", (77, 15.2 + FOOTER), "pay-tables")
        self._edges = Pending[list[_Edges]]()
        self._offers: dict[str, Check] = {}
        self._lines: dict[str, dict[str, Check]] = {}
        self._bet_of: dict[Widget, int] = {}
        self._list = _BetList(Box(2, 1.6, 20, len(_NAMES) * ROW + 0.25), self._edge_words)
        note = "A figure below zero is an edge for you."
        self.add(
            Label(Box(2, 0.4, 20), _LIST_LABEL), self._list, Text(Box(2, 12.3, 20, 2.5), note, small=True)
        )
        for index, name in enumerate(_NAMES):
            first = len(self.widgets)
            self._build_table(name, Box(23.5, 0.4, 52, 14.4))
            for widget in self.widgets[first:]:
                self._bet_of[widget], widget.visible = index, partial(self._shows, index)
        self._list.select(next((at for at, name in enumerate(_NAMES) if self._offers[name].value), 0))
        self.footer()

    def initial(self, key: str) -> Any:
        _, name, line = key.split(".")
        return (_USUAL_RATES.get(name, {}) | super().initial("side_bets").get(name, {})).get(line, "1/1")

    def _build_table(self, name: str, box: Box) -> None:
        rule, lines, x = SIDE_BET_RULES[name], PAY_TABLES[name].lines, box.x + 1.5
        listed = dict(getattr(self.base.rules.side_bets, name))
        offer = Check(Box(x, box.y + 3.5, 20, ROW), _OFFER_LABEL, bool(listed), partial(self._offered, name))
        self.add(Group(box, rule.label), Text(Box(x, box.y + 1.2, box.w - 3, 2.2), rule.help), offer)
        self._offers[name], self._lines[name] = offer, {}
        for row, (line, label) in enumerate(zip(lines, _underlined(lines.values()), strict=True)):
            y = box.y + 5.1 + 1.5 * row
            check = Check(Box(x, y, 29.5, ROW), label, line in listed, partial(self._ticked, name))
            self.add(check)
            self._lines[name][line] = check
            key, called = f"side_bets.{name}.{line}", f"{rule.label}, {lines[line].lower()}"
            fields = self.fraction(x + 30, y, key, called, most=SIDE_RATE.most)
            self.only_if(partial(getattr, check, "value"), *fields)

    def _offered(self, name: str, on: bool) -> None:
        """Turn a bet on or off. Turning it on ticks the lines that the game had, or all if it had none."""
        listed = dict(getattr(self.base.rules.side_bets, name))
        for line, check in self._lines[name].items():
            check.value = on and (line in listed or not listed)
        self.edited()

    def _ticked(self, name: str, _: bool) -> None:
        self._offers[name].value = any(check.value for check in self._lines[name].values())
        self.edited()

    def changes(self) -> dict[str, object]:
        rates = super().changes()
        return {
            f"side_bets.{name}": {
                line: rates[f"side_bets.{name}.{line}"] for line, check in lines.items() if check.value
            }
            for name, lines in self._lines.items()
        }

    def _shows(self, index: int) -> bool:
        return self._list.selected == index

    def focus_on(self, widget: Widget) -> None:
        self._list.selected = self._bet_of.get(widget, self._list.selected)
        super().focus_on(widget)

    def _request_edges(self, draft: Profile) -> list[_Edges] | None:
        """The edges under the edited rules and under the old ones, or None until the solver has them."""
        self._edges.ask(draft.rules, partial(_edges, draft.rules, self.base.rules))
        return self._edges.value

    def _edge_words(self, name: str) -> str:
        if not self._offers[name].value:
            return "-"
        if not self.draft or self._edges.error:
            return "?"
        if (edges := self._request_edges(self.draft)) is None:
            return "..."
        return f"{edges[0][name]:,.{2 if abs(edges[0][name]) < 1000 else 0}f}%"

    def summary(self, draft: Profile) -> Summary:
        name, edges = _NAMES[self._list.selected or 0], self._request_edges(draft)
        if not (pays := getattr(draft.rules.side_bets, name)):
            return Summary(
                f"{SIDE_BET_RULES[name].label} is not on offer.", "Offer it to see its house edge."
            )
        if edges is None:
            return Summary(f"House edge: {'unknown' if self._edges.error else 'working...'}", "", _METHOD)
        before = None if pays == getattr(self.base.rules.side_bets, name) else edges[1].get(name)
        return edge_summary(
            self.host, edges[0][name], before, "Change a rate to see what it is worth.", _METHOD
        )


def side_bets(host: Host) -> None:
    host.open(SideBetsBox(host))
