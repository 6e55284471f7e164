"""Basic strategy for the rules in force, with the hand in play marked."""

from functools import partial
from pathlib import Path

from winjack.storage.charts import save_chart
from winjack.storage.kinds import FileKind
from winjack.strategy.chart import locate
from winjack.ui.features.advice import sheet
from winjack.ui.features.advice.chart_picture import save_chart_picture
from winjack.ui.parts.basic import BasicStrategy
from winjack.ui.parts.cells import pages, place_text
from winjack.ui.parts.file_box import ask_to_save
from winjack.ui.shell.host import Host
from winjack.ui.tables.base import TableScreen
from winjack.ui.toolkit import Box, Button, Choice, Dialog, Label, Text


class BasicChart(Dialog):
    def __init__(self, host: Host) -> None:
        # The practice table has a game of its own.
        game = host.screen.game if isinstance(host.screen, TableScreen) else host.game
        self._host, self._profile = host, game.profile
        rules, table = game.profile.rules, game.table
        self._basic = BasicStrategy().under(rules)
        self._situation = situation = table.situation() if table.turn else None
        self.marked = locate(situation) if situation and not situation.insurance else None
        self._pages = pages(rules)
        holding = (name for name, page in self._pages.items() if self.marked and self.marked[1] in page)
        first = next(holding, next(iter(self._pages)))
        self.sheet = sheet.Sheet(rules, self._pages[first], lambda: self._basic.value)
        for grid in self.sheet.grids:
            grid.marked = self.marked
        x, y, width, _ = sheet.SPARE
        close = Button(Box(x + width - 10, 20.1, 10), "Close", self.close, default=True)
        exports = [
            Button(Box(x, 20.1, 17), "Export &CSV...", partial(self._export, ".csv")),
            Button(Box(x + 18.5, 20.1, 17), "Export &PNG...", partial(self._export, ".png")),
        ]
        for button in exports:
            button.enabled = lambda: self._basic.value is not None
        widgets = [*self.sheet.widgets]
        if len(self._pages) > 1:
            names = {name: name for name in self._pages}
            box = Box(x + 9, y + 0.85, 32, 1.1 + 1.1 * (len(names) > 2))
            widgets.append(Label(Box(x, y + 0.85, 8, 1.1), "A&gainst"))
            widgets.append(Choice(box, names, first, self._turn, columns=2))
            widgets.append(Text(Box(x, y - 0.1, width), self._remark, small=True))
        else:
            widgets.append(Text(Box(x, y + 0.5, width, 2.1), self._remark))
        widgets += [*exports, close]
        super().__init__("Basic Strategy", (sheet.WIDTH, 22), widgets, topic="basic-strategy")
        if len(self._pages) == 1:
            self.focus = close

    def _turn(self, page: str) -> None:
        for grid in self.sheet.grids:
            grid.columns = self._pages[page]

    def _remark(self) -> str:
        chart, situation = self._basic.value, self._situation
        if chart is None:
            return self._basic.error or "Working out the chart for these rules..."
        if situation and self.marked:
            return f"{place_text(self.marked)}: {chart.play(situation, self._profile.rules)}."
        if situation:
            return "A chart never insures: ask for a Hint."
        return "Your hand is at the side, the dealer's on top."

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


def basic_chart(host: Host) -> None:
    host.open(BasicChart(host))
