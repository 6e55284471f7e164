"""The Accuracy page: the strategy chart, with each cell shaded by how often it was played right."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pygame import Rect

from winjack.analysis.coach.habits import CellTally, place_words
from winjack.engine import Rules
from winjack.session.statistics.totals import Totals
from winjack.session.statistics.words import percent_right, questions_asked
from winjack.storage.text import counted
from winjack.strategy.chart import Cell, Chart, columns_in_play
from winjack.strategy.counting import count_text
from winjack.strategy.player import Deviation, Player
from winjack.strategy.rows import ROWS, UP_COLUMNS, Place, plain_row
from winjack.ui.graphics import BLACK, CHECKS, DOTS, WHITE, Canvas, Paint, Pattern, modes
from winjack.ui.parts.basic import BasicStrategy
from winjack.ui.parts.cells import MEANINGS, TITLES, pages, shown_cell
from winjack.ui.parts.chart_grid import ChartGrid
from winjack.ui.toolkit import Box, Button, Picture, Text, Widget

_LEVELS = ("Always", "Mostly", "Sometimes", "Seldom")
_ROW = 0.86
_LONGEST_HEADING = 58
# Each scale darkens from right to wrong, so that it can be read without telling colors apart.
_VGA: Sequence[Paint] = ((0xC8, 0xF8, 0xC0), (0xFF, 0xC8, 0x30), (0xF0, 0x60, 0x30), (0x90, 0x00, 0x00))
_ORANGE = Pattern(DOTS, modes.RED, modes.YELLOW)
_EGA: Sequence[Paint] = (modes.LIGHT_GREEN, _ORANGE, modes.LIGHT_RED, modes.RED)
_CGA: Sequence[Paint] = (modes.LIGHT_CYAN, Pattern(CHECKS, modes.LIGHT_MAGENTA), modes.LIGHT_MAGENTA, BLACK)
_MONO: Sequence[Paint] = (WHITE, Pattern(DOTS), Pattern(("###.", "#.##")), BLACK)


def level_of(tally: CellTally) -> int:
    """An index into _LEVELS: right every time, three times in four, one time in three, or less."""
    right = tally.met - tally.missed
    return 0 if not tally.missed else 1 if 4 * right >= 3 * tally.met else 2 if 3 * right >= tally.met else 3


def _draw_heat(canvas: Canvas, rect: Rect, level: int, text: str) -> None:
    mode = canvas.mode
    paper = (_MONO if mode.mono else _VGA if mode.palette is None else _EGA if mode.colorful else _CGA)[level]
    canvas.fill(rect, paper)
    if text and isinstance(paper, Pattern):
        width = len(text) * canvas.small.width + 1
        canvas.fill(Rect(rect.x + (rect.w - width) // 2, rect.y, width, rect.h), paper.paper)
    canvas.text(text, rect, WHITE if level == len(_LEVELS) - 1 else BLACK, "center", small=True)


@lru_cache(maxsize=4)
def _chart_of(player: Player | None, basic: Chart | None) -> Chart | None:
    return player.chart.over(basic) if player and basic else basic


def _index_words(deviations: Sequence[Deviation], short: bool) -> str:
    """Such as "stand from +2". The short form has the chart's letters for the plays."""
    parts = []
    for each in deviations:
        limits = {"from": each.at_or_above, "below": each.below}
        counts = " to ".join(f"{word} {count_text(at)}" for word, at in limits.items() if at is not None)
        parts.append(f"{each.play if short else MEANINGS[each.play].lower()} {counts}")
    return "; ".join(parts)


class _Table(ChartGrid):
    """One of the page's three tables. Only the one that was last in use shows its cursor."""

    def __init__(self, page: "AccuracyPage", box: Box, rows: Sequence[str], columns: Sequence[str]) -> None:
        super().__init__(box, rows, columns, page.paint, cursor=(rows[0], columns[0]))
        self._page = page

    def focus_gained(self) -> None:
        self._page.table = self

    def draw(self, canvas: Canvas, focused: bool) -> None:
        cursor, self.cursor = self.cursor, self.cursor if self._page.table is self else None
        super().draw(canvas, True)
        self.cursor = cursor


class AccuracyPage:
    """The letters are basic strategy for `rules`, or the chart of `player`'s system without its indices.

    Each play was judged by the rules of its own round.
    """

    def __init__(self, totals: Totals, rules: Rules, player: Player | None) -> None:
        self._player = player
        self._totals, self._basic = totals, BasicStrategy().under(rules)
        cells = totals.plays_by(lambda place: (plain_row(place[0]), place[1]))
        self._cells = {place: tally for place, tally in cells.items() if place[0] in ROWS}
        # Hands that were played under other rules may need columns that these rules never lead to.
        met = {column for _, column in totals.cells} - set(columns_in_play(rules))
        self._pages = list(pages(rules).values())
        self._exposed_basic = self._basic
        if met:
            exposing = replace(rules.dealer, show_hole_card=True, hole_card_exceptions=frozenset())
            self._exposed_basic = BasicStrategy().under(replace(rules, dealer=exposing))
            every = [UP_COLUMNS, *pages(replace(rules, dealer=exposing)).values()]
            self._pages = [page for page in every if met.union(columns_in_play(rules)).intersection(page)]
        self.tables: list[_Table] = []
        self.widgets: list[Widget] = []
        for number, (title, rows) in enumerate(TITLES.items()):
            box = Box(0.6 + 25.3 * number, 3.1, 25, (len(rows) + 1) * _ROW + 0.1)
            self.tables.append(_Table(self, box, rows, self._pages[0]))
            self.widgets += [Text(Box(box.x + 2.9, 2.05, 21.3), title, "center"), self.tables[-1]]
        self.table = self.tables[0]
        self._point_at_the_worst()
        more = Button(Box(58.5, 18.2, 17), "&More Columns", self._next_columns)
        more.visible = len(self._pages) > 1
        summary, width = self._summary(), 29 if more.visible else 47
        if len(summary) > 2 * width:
            summary = summary.removeprefix("In all, ").replace(", ", " ").replace(" surrender", "")
        self.widgets += [
            Picture(Box(28.8, 13.1, 47, 0.9), self._draw_key),
            Picture(Box(28.8, 14.5, 46.7, 3.4), self._draw_cell_note),
            Text(Box(28.8, 17.95, width, 2.1), summary, small=more.visible or len(summary) > width),
            more,
        ]

    def _point_at_the_worst(self) -> None:
        if cells := self._cells:
            row, column = worst = max(cells, key=lambda place: (cells[place].cost, cells[place].met))
            self._show(next(page for page in self._pages if column in page))
            self.table = next(table for table in self.tables if row in table.rows)
            self.table.cursor = worst

    def _show(self, page: Sequence[str]) -> None:
        for table in self.tables:
            table.columns, table.cursor = page, ((table.cursor or table.rows)[0], page[0])

    def _next_columns(self) -> None:
        self._show(self._pages[(self._pages.index(tuple(self.table.columns)) + 1) % len(self._pages)])

    def _cell(self, place: Place) -> Cell | None:
        own, exposed = (_chart_of(self._player, basic.value) for basic in (self._basic, self._exposed_basic))
        return shown_cell(own, place) or shown_cell(exposed, place)

    def paint(self, canvas: Canvas, rect: Rect, place: Place) -> None:
        if tally := self._cells.get(place):
            _draw_heat(canvas, rect, level_of(tally), self._cell(place) or "•")
        else:
            canvas.fill(rect, WHITE)

    def _draw_key(self, canvas: Canvas, rect: Rect) -> None:
        x = canvas.text("Right:", rect, small=True).right + 6
        for level, name in enumerate(_LEVELS):
            sample = Rect(x, rect.y, 17, rect.h)
            canvas.fill(sample, BLACK)
            _draw_heat(canvas, sample.inflate(-2, -2), level, "")
            x = canvas.text(name, Rect(x + 21, rect.y, rect.w, rect.h), small=True).right + 14

    def _cell_lines(self, place: Place) -> list[str]:
        tally, cell, words = self._cells.get(place), self._cell(place), place_words(place)
        hand = words[0].upper() + words[1:]
        heading = hand + (f": {MEANINGS[cell].lower()}" if cell else "")
        chart = _chart_of(self._player, self._basic.value)
        deviations = self._player.deviations if self._player else ()
        if indices := [each for each in deviations if (each.hand, each.up) == place]:
            heading += f"; {_index_words(indices, short=False)}"
            if len(heading) > _LONGEST_HEADING:
                usual = "" if cell in [each.play for each in indices] else f"{cell}; "
                heading = f"{hand}: {usual}{_index_words(indices, short=True)}"
        elif chart and any((plain_row(row), column) == place for row, column in chart.further):
            heading += ", with exceptions"
        if tally is None:
            return [heading, "You have not had this hand yet.", ""]
        cost = self._totals.money.estimate(self._totals.cost_at(place))
        return [
            heading,
            f"You were right {counted(tally.met - tally.missed, 'time')} out of {tally.met:,}.",
            f"Your mistakes here cost {cost}." if tally.missed else "",
        ]

    def _draw_cell_note(self, canvas: Canvas, rect: Rect) -> None:
        assert self.table.cursor
        canvas.box(rect, canvas.theme.note)
        line = Rect(rect.x + 6, rect.y + 2, rect.w - 12, (rect.h - 3) // 3)
        for text in self._cell_lines(self.table.cursor):
            canvas.fit(text, line)
            line.y += line.h

    def _summary(self) -> str:
        totals = self._totals
        if not totals.decisions:
            return "No play to judge yet."
        words = f"In all, {percent_right(totals.decisions, totals.missed)} right"
        for name, asked in questions_asked(totals).items():
            words += f"; {name}, {percent_right(asked.met, asked.missed)}"
        return f"{words}."
