"""The workshop's fourth step: the bets for a bankroll. Every change shows at once, from the one survey."""

from collections.abc import Iterator
from math import ceil

from pygame import Rect

from winjack.analysis.counting import ramp_text
from winjack.analysis.counting.ramp_text import chance_text
from winjack.analysis.counting.ramps import Ramp
from winjack.ui.features.lab.controls import AmountField, RoundNumberField, TextList, WholeField, heading
from winjack.ui.features.lab.text import sentence
from winjack.ui.features.lab.workshop.graphs import draw_outlook, draw_ramp, graphs_words
from winjack.ui.features.lab.workshop.state import WorkshopPage, WorkshopState
from winjack.ui.graphics import Canvas
from winjack.ui.toolkit import Box, Check, Label, Picture, Text, Widget


def _line(counts: str, bet: str, share: str, edge: str) -> str:
    return f"{counts:<11}{bet:>8}{share:>7}{edge:>8}"


def figure_rows(state: WorkshopState, ramp: Ramp) -> Iterator[tuple[str, str]]:
    wishes = state.design.wishes
    gain, sd = ramp.gain_over(wishes.pace)
    yield "An hour", f"{state.amount(gain, True)}, swings of {state.amount(sd)}"
    yield from ramp_text.score_rows(ramp)
    yield "Needed", f"{state.amount(ceil(ramp.bankroll_for(wishes.risk / 100)))} for {wishes.risk}% risk"
    yield "Ruin, ever", f"{chance_text(ramp.risk_of_ruin)} ({ramp_text.ruin_range(ramp)})"
    yield f"In {wishes.hours:,} h", chance_text(ramp.ruin(ramp.bankroll, wishes.hours * wishes.pace))
    yield "Doubling", f"{chance_text(ramp.goal_chance(ramp.bankroll, ramp.bankroll))} before ruin"
    yield "You play", f"{ramp.played:.0%} of the rounds"


class BetsPage(WorkshopPage):
    needs_indices = needs_survey = True

    def __init__(self, state: WorkshopState) -> None:
        super().__init__(state)
        results: list[Widget] = [
            heading(Box(1.5, 5.2, 38), _line("Count", "Bet", "Often", "Edge")),
            TextList(Box(1.5, 6.2, 38, 7.25), self._lines).named("Bets by count"),
            Picture(Box(40.5, 5.3, 35, 8.3), self._draw_graphs, self._graphs_words),
            Picture(Box(1.5, 13.9, 74, 4), self._draw_figures),
        ]
        for widget in results:
            widget.visible = lambda: state.ramp is not None
        self.widgets = [
            Label(Box(1.5, 2.1, 14, 1.25), f"Ban&kroll, {state.money.code}:"),
            state.field(AmountField, Box(16, 2.1, 14), "Bankroll", "bankroll"),
            Label(Box(32, 2.1, 17, 1.25), "&Risk of ruin, %:"),
            state.field(WholeField, Box(49, 2.1, 8), "Risk of ruin", "risk"),
            Label(Box(59, 2.1, 8, 1.25), "&Spread:"),
            state.field(WholeField, Box(67, 2.1, 8.5), "Spread", "spread"),
            Label(Box(1.5, 3.65, 14, 1.25), "H&ours of play:"),
            state.field(RoundNumberField, Box(16, 3.65, 14), "Hours", "hours"),
            Label(Box(32, 3.65, 17, 1.25), "Ro&unds an hour:"),
            state.field(WholeField, Box(49, 3.65, 8), "Rounds an hour", "pace"),
            Check(Box(59, 3.65, 16.5, 1.25), "&Watch if bad", self.design.wishes.watch, self._watch),
            *results,
            Text(Box(8, 9, 61, 4), lambda: state.no_bets_reason, "center"),
        ]
        self.tick()

    def tick(self) -> bool:
        warnings, before = self.state.bets.warnings if self.state.bets else [], self.advice
        usual = "Change anything above, and the bets follow at once."
        self.advice = f"! {sentence(warnings[0])}" if warnings else usual
        return self.advice != before

    def _watch(self, watch: bool) -> None:
        self.design.wishes.watch = watch
        self.state.changed()

    def _lines(self) -> list[str]:
        steps = self.state.ramp.steps if self.state.ramp else ()
        return [_line(*ramp_text.step_cells(step, self.state.amount)) for step in steps]

    def _draw_graphs(self, canvas: Canvas, rect: Rect) -> None:
        if ramp := self.state.ramp:
            left = Rect(rect.topleft, (rect.w * 2 // 5, rect.h))
            right = Rect(left.right + canvas.font.width, rect.y, rect.w - left.w - canvas.font.width, rect.h)
            draw_ramp(canvas, left, ramp)
            draw_outlook(canvas, right, ramp, self.design.wishes, self.state.amount)

    def _graphs_words(self) -> str:
        ramp = self.state.ramp
        return graphs_words(ramp, self.design.wishes, self.state.amount) if ramp else ""

    def _draw_figures(self, canvas: Canvas, rect: Rect) -> None:
        cell, row = canvas.font.width, rect.h // 4
        for place, (name, value) in enumerate(
            figure_rows(self.state, self.state.ramp) if self.state.ramp else ()
        ):
            x, y, indent = rect.x + place // 4 * 38 * cell, rect.y + place % 4 * row, 9 + 3 * (place // 4)
            canvas.fit(name, Rect(x, y, (indent - 1) * cell, row))
            canvas.fit(value, Rect(x + indent * cell, y, (37 - indent - place // 4) * cell, row))
