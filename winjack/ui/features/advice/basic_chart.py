"""Basic strategy for the rules in force, with the hand in play marked."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from winjack.engine import Rules, Situation
from winjack.storage.charts import save_chart
from winjack.storage.kinds import FileKind
from winjack.strategy.chart import Chart, column_for, locate, switch_places
from winjack.strategy.rows import Place, is_further
from winjack.ui import actions
from winjack.ui.features.advice import sheet
from winjack.ui.features.advice.chart_picture import save_chart_picture
from winjack.ui.features.advice.further_sheets import FurtherSheet, further_sheets
from winjack.ui.features.advice.wording import answer_name
from winjack.ui.graphics import Canvas
from winjack.ui.parts.basic import BasicStrategy
from winjack.ui.parts.cells import pages, place_text
from winjack.ui.parts.file_box import ask_to_save
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Choice, Description, Dialog, Label, Text, Widget


def _place(situation: Situation, rules: Rules, chart: Chart | None) -> Place | None:
    """The cell to mark. A pair that is not split keeps its own, which shows its total's play."""
    if situation.insurance or situation.switching:
        return None
    if situation.early:
        situation = replace(situation, plays=situation.open_plays(rules))
    if chart and is_further((decision := chart.decide(situation, rules)).row):
        return decision.row, decision.column
    return locate(situation)


class BasicChart(Dialog):
    def __init__(self, host: Host) -> None:
        game = host.game
        self._host, self._profile = host, game.profile
        rules, table = game.profile.rules, game.table
        self._basic = BasicStrategy().under(rules)
        # A rival's hand is not pointed out, because the plays that it can afford would betray a secret bet.
        self._situation = situation = table.situation() if game.players_turn else None
        self.marked = _place(situation, rules, None) if situation else None
        self._pages = pages(rules)
        column = column_for(situation) if situation and not situation.insurance else None
        holding = (name for name, page in self._pages.items() if column in page)
        self._page = next(holding, next(iter(self._pages)))
        self._main = sheet.Sheet(rules, self._pages[self._page], lambda: self._basic.value)
        self.sheet: sheet.Sheet | FurtherSheet = self._main
        self._sheets: list[sheet.Sheet | FurtherSheet] = []  # This is filled in once the chart is ready.
        self._opened = False
        x, y, width, _ = sheet.SPARE
        close = Button(Box(x + width - 10, 20.1, 10), "Close", self.close, default=True)
        exports = [
            Button(Box(x, 20.1, 17), "Export &CSV...", partial(self._export, ".csv")),
            Button(Box(x + 18.5, 20.1, 17), "Export &PNG...", partial(self._export, ".png")),
        ]
        for button in exports:
            button.enabled = lambda: self._basic.value is not None
        self._more = Button(Box(1.5, 20.1, 26), "", lambda: self._show(self._next()))
        self._more.visible = lambda: len(self._sheets) > 1
        self._buttons = [self._more, *exports, close]
        self._controls: list[Widget] = []
        if len(self._pages) > 1:
            names = {name: name for name in self._pages}
            box = Box(x + 9, y + 0.85, 32, 1.1 + 1.1 * (len(names) > 2))
            self._controls.append(Label(Box(x, y + 0.85, 8, 1.1), "A&gainst"))
            self._controls.append(Choice(box, names, self._page, self._show_page, columns=2))
            self._controls.append(Text(Box(x, y - 0.1, width), self._remark, small=True))
        else:
            self._controls.append(Text(Box(x, y + 0.5, width, 2.1), self._remark))
        super().__init__("Basic Strategy", (sheet.WIDTH, 22), topic="basic-strategy")
        self._show(self._main)
        self._show_page(self._page)
        if len(self._pages) == 1:
            self.focus = close

    def draw(self, canvas: Canvas) -> None:
        if not self._opened and (chart := self._basic.value):
            self._open_at_the_hand(chart)
        super().draw(canvas)

    def _open_at_the_hand(self, chart: Chart) -> None:
        self._opened, situation = True, self._situation
        self.marked = _place(situation, self._profile.rules, chart) if situation else None
        self._show_page(self._page)
        if situation and situation.switching:
            self._show(self._sheets[-1])
        else:
            holding = (each for each in self._sheets[1:] if any(grid.marked for grid in each.grids))
            self._show(next(holding, self._main))
        if len(self._sheets) > 1:
            for (
                button
            ) in self._buttons:  # They move down, because the More button would touch the hard table.
                button.box = button.box._replace(y=20.35)

    def _show_page(self, page: str) -> None:
        self._page, situation, rules = page, self._situation, self._profile.rules
        for grid in self._main.grids:
            grid.columns, grid.marked = self._pages[page], self.marked
        if chart := self._basic.value:
            marked = [self.marked] if self.marked else []
            kept, swapped = switch_places(situation, rules) if situation and situation.switching else ([], [])
            self._sheets = [
                self._main,
                *further_sheets(chart, rules, self._pages[page], marked, kept + swapped),
            ]
            kind = self.sheet.name.split()[0]
            self._show(next((each for each in self._sheets if each.name.startswith(kind)), self._main))

    def _next(self) -> sheet.Sheet | FurtherSheet:
        return self._sheets[(self._sheets.index(self.sheet) + 1) % len(self._sheets)]

    def _show(self, shown: sheet.Sheet | FurtherSheet) -> None:
        self.sheet, self.widgets = shown, [*shown.widgets, *self._controls, *self._buttons]
        if self._sheets:
            self._more.label = f"&More: {self._next().name}"

    def _remark(self) -> str:
        chart, situation, rules = self._basic.value, self._situation, self._profile.rules
        if chart is None:
            return self._basic.error or "Working out the chart for these rules..."
        notes = sheet.notes(chart, rules) if self.sheet is self._main else []
        if not situation:
            return " ".join(notes) or "Your hand is at the side, the dealer's on top."
        if situation.insurance:
            return "A chart never insures: ask for a Hint."
        play = answer_name(chart.play(situation, rules), situation, rules).lower()
        if self.marked:
            return "\n".join([f"{place_text(self.marked)}: {play}.", *notes[: len(self._pages) == 1]])
        kept, swapped = (
            sum(chart.points[each] for each in hands) for hands in switch_places(situation, rules)
        )
        return f"{kept} points if kept, {swapped} if switched: {play}."

    def _export(self, suffix: str) -> None:
        def save(path: Path) -> None:
            chart = self._basic.value
            assert chart is not None
            if suffix == ".csv":
                save_chart(chart, path)
            else:
                save_chart_picture(chart, self._profile, path)

        kind = FileKind.CHART if suffix == ".csv" else FileKind.PICTURE
        ask_to_save(self._host, "Export Chart", suffix, f"basic-strategy{suffix}", save, kind)

    def describe(self) -> Description:
        """The tables' titles and the legend explain nothing that the spoken rows do not."""
        whole = super().describe()
        keys = f"{actions.NEXT_LINE.key} and {actions.PREVIOUS_LINE.key} read the chart by rows."
        remark = self._remark() if self._situation or not self._basic.value else ""
        return whole._replace(lines=[whole.lines[0], remark, keys])


def basic_chart(host: Host) -> None:
    host.open(BasicChart(host))
