"""The Basic Strategy Table: one seat's chart, edited cell by cell and priced as it changes."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.scheduler import Pending
from winjack.storage.charts import load_chart, save_chart
from winjack.storage.kinds import FileKind
from winjack.strategy.chart import Cell, Chart, cells_for, cost_text, rescues
from winjack.strategy.rows import FINER, SIZES, HandKind, Place, finest_row, plain_row
from winjack.strategy.tables import (
    TABLES,
    differences,
    edited_tables,
    fill_edited_tables,
    hands_title,
    plays_text,
    table_of,
    with_cell,
    with_tables,
)
from winjack.ui import actions
from winjack.ui.features.advice.solving import prices_of
from winjack.ui.graphics import Canvas
from winjack.ui.parts.cells import (
    MEANINGS,
    draw_cell,
    draw_corner,
    draw_legend,
    draw_sparse_cell,
    pages,
    place_text,
)
from winjack.ui.parts.chart_grid import ChartGrid
from winjack.ui.parts.file_box import ask_to_open, ask_to_save
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Box,
    Button,
    Check,
    Choice,
    Dialog,
    Group,
    Label,
    ListBox,
    Picture,
    Text,
    Widget,
    button_row,
)

if TYPE_CHECKING:
    from winjack.analysis.solver.edge import Prices

_SIDE, _SIDE_WIDTH = 37.5, 38
_LETTERS = {letter: letter for letter in "HSDRP-"} | {"N": "-"}


def seat_summary(host: Host, seat: int) -> str:
    edited = edited_tables(host.session.seat_charts.chart(seat))
    if len(edited) == len(TABLES):
        return "every table edited"
    return f"{', '.join(edited)} edited" if edited else "basic strategy"


class _CopyBox(Dialog):
    def __init__(
        self, host: Host, seat: int, table: str, copy: Callable[[Chart, Collection[str]], None]
    ) -> None:
        others = {other: f"Seat &{other + 1}" for other in range(MOST_SEATS) if other != seat}
        source = Choice(Box(3.5, 1.5, 12, 7.5), others, next(iter(others)))
        everything = Check(
            Box(3.5, 9.8, 30, 1.25),
            "&All tables" if rescues(host.game.profile.rules) else "&All three tables",
            False,
        )

        def accept() -> None:
            self.close()
            copy(host.session.seat_charts.chart(source.value), TABLES if everything.value else [table])

        summaries = (
            Text(Box(16, 1.5 + 1.25 * row, 27, 1.25), seat_summary(host, other))
            for row, other in enumerate(others)
        )
        widgets = [Group(Box(2, 0.4, 42, 9), f"Copy the {table} table from"), source, *summaries, everything]
        buttons = button_row(46, 11.5, {"OK": accept, "Cancel": self.cancel})
        super().__init__("Copy", (46, 13.6), [*widgets, *buttons], topic="strategy")


class TableEditor(Dialog):
    """Edits go into a draft of all the seat's tables, which is kept only by Save."""

    def __init__(self, host: Host, seat: int, table: str, basic: Pending[Chart]) -> None:
        self._host, self._seat, self._basic = host, seat, basic
        self._rules = host.game.profile.rules
        self._draft = host.session.seat_charts.chart(seat)
        self._filled: tuple[Chart | None, Chart] = None, Chart()
        self._hands = HandKind()  # The Hard and Soft tables show the cells for such hands.
        self._prices: Pending[Prices] = Pending()
        # A cell is priced alone, so its price outlasts changes to the others.
        self._costs: dict[tuple[Place, str], float] = {}
        self._changed: dict[Place, str] = {}  # The text gives a cell's plays, finer cells included.
        self._listed: object = None
        self._pages = pages(self._rules)
        page, columns = next(iter(self._pages.items()))
        box, rows = Box(1, 0.4, 35.5, 19.1), TABLES[table]
        corner = rows[0], columns[0]
        self.grid = ChartGrid(box, rows, columns, self._paint, cursor=corner, on_press=self._cycle)
        # A fourth table takes the place of the label.
        fourth = rescues(self._rules)
        tables = dict(zip(TABLES, ("H&ard", "S&oft", "Sp&lit", "Resc&ue")[: 3 + fourth], strict=False))
        label = Label(Box(_SIDE, 0.4, 8, 1.1), "&Table")
        box = Box(_SIDE, 0.4, 37.9, 1.1) if fourth else Box(_SIDE + 8.5, 0.4, 29.4, 1.1)
        self._table = Choice(box, tables, table, self._show_page, columns=len(tables)).named("Table")
        shown = Text(Box(_SIDE, 18.1, 23, 1.3), lambda: f"Showing {hands_title(self._hands).lower()}")
        more = Button(Box(_SIDE + 24.5, 18.1, 13.5, 1.3), "&More Hands", self._more_hands)
        shown.visible = more.visible = lambda: len(self._kinds_of_hands()) > 1
        page_rows = 1.1 * ((len(self._pages) + 1) // 2) * (len(self._pages) > 1)
        names = {name: name for name in self._pages}
        self._page = Choice(Box(_SIDE + 8.5, 1.5, 29.4, page_rows), names, page, self._show_page, columns=2)
        y = 1.9 + page_rows
        self._list = ListBox(
            Box(_SIDE, y + 5.7, _SIDE_WIDTH, int(8.3 - y) + 0.3), [], self._go_to_change
        ).named("Changes")
        self._list.enabled = lambda: bool(self._changed)
        widgets: list[Widget] = [self.grid, *[label] * (not fourth), self._table]
        if page_rows:
            widgets += [Label(Box(_SIDE, 1.5, 8, 1.1), "A&gainst"), self._page]
        actions = {
            "Sa&ve": self._save,
            "Cancel": self.cancel,
            "R&eset": lambda: self._copy_tables(Chart(), [self._table.value]),
            "&Copy...": lambda: host.open(_CopyBox(host, seat, self._table.value, self._copy_tables)),
            "&Import...": lambda: ask_to_open(host, "Import Chart", ".csv", self._import),
            "E&xport...": lambda: ask_to_save(
                host, "Export Chart", ".csv", f"seat-{seat + 1}.csv", self._export, FileKind.CHART
            ),
        }
        buttons = button_row(77, 20.1, actions)
        for button in (buttons[0], *buttons[2:]):
            button.enabled = lambda: basic.value is not None
        widgets += [
            Picture(Box(_SIDE, y, _SIDE_WIDTH, 2), self._draw_current_cell),
            Picture(Box(_SIDE, y + 2.3, _SIDE_WIDTH, 2), self._draw_edges),
            Label(Box(_SIDE, y + 4.6, 18), "Changes &from basic"),
            Picture(Box(_SIDE + 19, y + 4.6, 2.5, 1), self._draw_change_mark),
            Text(Box(_SIDE + 25, y + 4.6, 10.3), "Cost", "right"),
            self._list,
            Picture(Box(_SIDE, 14.5, _SIDE_WIDTH + 1, 5.05), self._draw_legend),
            shown,
            more,
            *buttons,
        ]
        super().__init__(f"Basic Strategy Table: Seat {seat + 1}", (77, 22), widgets, topic="strategy")

    @property
    def _cursor(self) -> Place:
        assert self.grid.cursor is not None
        return self.grid.cursor

    def cell(self, place: Place) -> Cell | None:
        """What the seat would play there. None until basic strategy is known, and for an empty finer cell."""
        return self._filled_draft().get(*place)

    def _filled_draft(self) -> Chart:
        """The draft with basic strategy in its gaps."""
        if (basic := self._basic.value) and self._filled[0] is not self._draft:
            self._filled = self._draft, self._draft.over(basic)
        return self._filled[1]

    # Moving

    def _kinds_of_hands(self) -> list[HandKind]:
        """The kinds of hands, such as free or long ones, for which either chart has cells of their own."""
        if self._table.value not in ("Hard", "Soft"):
            return [HandKind()]
        further = (*self._filled_draft().further, *(self._basic.value or Chart()).further)
        used = {FINER[row] for row, _ in further if row in FINER} | {
            self._hands,
            HandKind(self._rules.player.free_bets),
        }
        kinds = (HandKind(free, cards) for free in (False, True) for cards in SIZES)
        return [
            kind
            for kind in kinds
            if kind == HandKind() or any(kind.free == free and kind.cards <= most for free, most in used)
        ]

    def _more_hands(self) -> None:
        kinds = self._kinds_of_hands()
        self._hands = kinds[(kinds.index(self._hands) + 1) % len(kinds)]
        self._show_page()
        self.focus_on(self.grid)

    def _show_page(self, _: object = None) -> None:
        grid, (row, column) = self.grid, self._cursor
        if self._table.value not in ("Hard", "Soft"):
            self._hands = HandKind()
        free, cards = self._hands
        rows = {each: finest_row(each, cards, free) for each in TABLES[self._table.value]}
        grid.rows, grid.columns = list(rows.values()), self._pages[self._page.value]
        grid.cursor = (
            rows.get(plain_row(row), grid.rows[0]),
            column if column in grid.columns else grid.columns[0],
        )

    def _go_to_change(self, index: int) -> None:
        self.grid.cursor = row, column = list(self._changed)[index]
        self._table.value = table_of(row)
        differing = (
            each for each in (row, *FINER) if plain_row(each) == row and self._differs((each, column))
        )
        self._hands = FINER.get(next(differing, row), HandKind())
        self._page.value = next(name for name, page in self._pages.items() if column in page)
        self._show_page()

    # Editing

    def _set(self, cell: Cell | None) -> None:
        if (basic := self._basic.value) and cell is not self.cell(self._cursor):
            self._draft = with_cell(self._draft, self._cursor, cell, basic)

    def _cycle(self, place: Place, step: int, letter: str = "") -> None:
        """Go on to the row's next code, or to its next one that starts with a letter."""
        cells: list[Cell | None] = [each for each in cells_for(place[0]) if each.startswith(letter)]
        if place[0] in FINER and not letter:
            cells.append(None)
        cell = self.cell(place)
        if cells:
            self._set(cells[(cells.index(cell) + step) % len(cells)] if cell in cells else cells[0])
        else:
            self._host.speaker.play("refuse")

    def key(self, key: Key) -> bool:
        basic = self._basic.value
        if key.character in _LETTERS:
            self.focus_on(self.grid)
            if not key.repeat:
                self._cycle(self._cursor, 1, _LETTERS[key.character])
        elif self.focus is self.grid and actions.ERASE.matches(key) and basic:
            self._set(basic.get(*self._cursor))
        else:
            used = super().key(key)
            if used and key.letter and self._table.answers(key.letter):
                self.focus_on(self.grid)  # The arrows must go on moving the cursor.
            return used
        return True

    def _copy_tables(self, source: Chart, tables: Collection[str]) -> None:
        self._draft = with_tables(self._draft, source, tables)

    def _import(self, path: Path) -> None:
        self._draft = fill_edited_tables(load_chart(path), self._basic.value or Chart())

    def _export(self, path: Path) -> None:
        save_chart(self._draft.over(self._basic.value or Chart()), path)

    def _save(self) -> None:
        self._host.session.seat_charts.set(self._seat, self._draft)
        self.close()

    # Showing

    def draw(self, canvas: Canvas) -> None:
        self._refresh_prices()
        super().draw(canvas)

    def _refresh_prices(self) -> None:
        draft, basic = self._draft, self._basic.value
        if basic is None:
            return
        self._prices.ask(draft, partial(prices_of, self._rules, draft))
        prices = self._prices.value
        if self._listed != (draft, prices):
            self._listed = draft, prices
            whole, columns = (
                self._filled_draft(),
                {column for page in self._pages.values() for column in page},
            )
            if prices:
                self._costs |= {(at, plays_text(whole, at)): cost for at, cost in prices.costs.items()}
            changes = (
                (place, plays_text(whole, place))
                for place in differences(whole, basic, self._rules)
                if place[1] in columns and table_of(place[0]) in self._table.options
            )
            self._changed = dict(sorted(changes, key=lambda change: -self._costs.get(change, 0)))
            self._list.set_items(list(map(self._change_line, self._changed)))

    def _change_line(self, place: Place) -> str:
        row, column = place
        cell = f"{self.cell(place)}{'*' * (not self._differs(place))}"
        return f"{f'{row[0].upper()}{row[1:]} v {column}':<19}{cell:<3}{self._price(place):>12}"

    def _price(self, place: Place) -> str:
        cost = self._costs.get((place, self._changed.get(place, "")))
        return "" if cost is None else cost_text(cost)

    def _differs(self, place: Place) -> bool:
        basic = self._basic.value
        if basic is None or self.cell(place) is basic.get(*place):
            return False
        # A pair's cell may only spell out the play that basic strategy leaves to its total.
        return table_of(place[0]) != "Split" or place in self._changed

    def _paint(self, canvas: Canvas, rect: Rect, place: Place) -> None:
        draw = draw_sparse_cell if place[0] in FINER else draw_cell
        draw(canvas, rect, self.cell(place), place in self._changed or self._differs(place))

    def _draw_current_cell(self, canvas: Canvas, rect: Rect) -> None:
        place, basic, whole = self._cursor, self._basic.value, self._filled_draft()
        line = Rect(rect.topleft, (rect.w, rect.h // 2))
        if basic is None:
            canvas.fit(self._basic.error or "Working out basic strategy...", line)
            return
        row, column = place
        canvas.fit(f"{place_text(place)}: {whole[whole.row_for(*place), column]}", line)
        price = self._price((plain_row(row), column))
        cost = f" This {'is' if price == 'free' else 'costs'} {price}." * bool(price)
        if self._differs(place):
            remark = f"Basic is {basic.get(*place) or 'empty'}.{cost}"
        elif place in self._changed:
            remark = f"Its exceptions differ.{cost}"
        else:
            remark = "As in basic strategy."
        canvas.fit(remark, line.move(0, line.h))

    def _draw_edges(self, canvas: Canvas, rect: Rect) -> None:
        prices, line = self._prices.value, Rect(rect.topleft, (rect.w, rect.h // 2))
        canvas.fill(rect.inflate(4, 2), canvas.theme.note)
        canvas.outline(rect.inflate(6, 4))
        line = line.inflate(-6, 0)
        if self._prices.crashed:
            canvas.fit(self._prices.error, line)
            return
        if self._prices.error:
            canvas.text("The shoe is too short to give an", line)
            canvas.text("exact edge under these rules.", line.move(0, line.h))
            return
        for name, value in (
            ("Player's edge, these tables", prices and prices.edge),
            ("With basic strategy", prices and prices.basic_edge),
        ):
            figure = canvas.text("" if value is None else f"{value:+.3%}", line, align="right")
            canvas.fit(name, Rect(line.topleft, (line.w - figure.w - 2, line.h)))
            line.y += line.h

    @staticmethod
    def _draw_change_mark(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect)
        draw_corner(canvas, rect.inflate(-2, -2))

    def _draw_legend(self, canvas: Canvas, rect: Rect) -> None:
        draw_legend(canvas, rect, [cell for cell in MEANINGS if cell in cells_for(self._cursor[0])], rows=5)
