"""The workshop's window: its five steps, the progress of long work, and the buttons."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.errors import InputError
from winjack.strategy.player import uncountable
from winjack.ui.features.lab.controls import WholeField
from winjack.ui.features.lab.count_fields import WeightField
from winjack.ui.features.lab.text import sentence
from winjack.ui.features.lab.workshop.bets_page import BetsPage
from winjack.ui.features.lab.workshop.count_page import CountPage
from winjack.ui.features.lab.workshop.game_page import GamePage
from winjack.ui.features.lab.workshop.indices_page import IndicesPage
from winjack.ui.features.lab.workshop.state import WorkshopPage, WorkshopState
from winjack.ui.features.lab.workshop.table_page import TITLE, TablePage
from winjack.ui.graphics import Canvas
from winjack.ui.parts.graphs import draw_gauge
from winjack.ui.shell.commands import ShowHelp
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Callback, Dialog, Divider, Picture, Tabs, Widget, button_row

_WIDTH = 77
_STOP, _RESUME = "Br&eak Off", "R&esume"
_STEPS = {name: f"{at}. &{name}" for at, name in enumerate(("Game", "Count", "Indices", "Bets", "Table"), 1)}


class WorkshopWindow(Dialog):
    """Each step starts the jobs that it needs when it is shown. Closing the window ends them."""

    def __init__(self, host: Host) -> None:
        super().__init__(TITLE, (_WIDTH, 22), topic="workshop")
        self.state = state = WorkshopState(host)
        pages: tuple[Callable[[WorkshopState], WorkshopPage], ...] = (
            *(GamePage, CountPage, IndicesPage, BetsPage),
            partial(TablePage, leave=self.close),
        )
        self._pages = dict(zip(_STEPS, pages, strict=True))
        self._step = "Bets" if state.surveyed else "Game"
        self._page = self._pages[self._step](state)
        self._tabs = Tabs(Box(1, 0.35, 70, 1.4), _STEPS, self._step, self._show_page, columns=5)
        actions: dict[str, Callback] = {
            "< Pre&vious": partial(self._go, -1),
            "&Next >": partial(self._go, 1),
            _STOP: self._stop_or_resume,
            "Close": self.close,
            "&Help": partial(host.do, ShowHelp()),
        }
        back, forward, self._stop, *_ = buttons = button_row(_WIDTH, 20.1, actions, default=1)
        back.enabled, forward.enabled = lambda: self._step != "Game", lambda: self._step != "Table"
        self._stop.enabled = lambda: bool(state.job or state.error)
        self._foot: list[Widget] = [
            *(Divider(Box(0, y, _WIDTH, 0.1)) for y in (1.75, 18.2)),
            Picture(Box(1.5, 18.6, 74), self._draw_status),
            *buttons,
        ]
        self._percent = 0
        self._arrange()

    def close(self) -> None:
        super().close()
        self.state.cancel()

    def _arrange(self) -> None:
        self.widgets = [self._tabs, *self._page.widgets, *self._foot]
        self.focus = self.focus if self.focus is self._tabs else None
        if self.focus is None:
            self.focus_on(next((w for w in self._page.widgets if w.focusable and w.usable), self._tabs))

    def _go(self, way: int) -> None:
        self.focus = None
        self._show_page(list(_STEPS)[list(_STEPS).index(self._step) + way])

    def _show_page(self, step: str) -> None:
        state, order = self.state, list(_STEPS)
        onward = order.index(step) > order.index(self._step)
        # The count can be put right on its own page, but the game only on the first.
        stuck = state.refusal if step != "Count" or uncountable(state.design.rules) else ""
        if onward and (why := self._wrong_field() or stuck):
            self._tabs.value, self.focus = self._step, self.focus or self._tabs
            state.host.message(why)
            return
        self._step = self._tabs.value = step
        self._page, state.error = self._pages[step](state), ""
        if not self._page.needs_indices or (state.index_plays is not None and not self._page.needs_survey):
            state.cancel()
        if self._page.needs_indices:
            state.work(self._page.needs_survey)
        self._arrange()
        self.lay_out(state.host.canvas)

    def _wrong_field(self) -> str:
        try:
            for widget in self._page.widgets:
                if isinstance(widget, WholeField | WeightField):
                    widget.read()
        except InputError as error:
            return sentence(str(error))
        return ""

    def _stop_or_resume(self) -> None:
        if self.state.job:
            self.state.cancel("Stopped. Press Resume to go on.")
        else:
            self.state.error = ""
            self.state.work(self._page.needs_survey)

    def tick(self) -> bool:
        state, before = self.state, self._percent
        if (ended := state.collect()) and self._page.needs_indices:
            state.work(self._page.needs_survey)
        self._percent = int(100 * state.job.pending.progress.share) if state.job else 0
        return self._page.tick() | super().tick() | ended | (self._percent != before)

    def draw(self, canvas: Canvas) -> None:
        self._stop.label = _RESUME if self.state.error else _STOP
        super().draw(canvas)

    def _draw_status(self, canvas: Canvas, rect: Rect) -> None:
        state, cell = self.state, canvas.font.width
        if (
            warning := self._wrong_field()
            or (self._step in ("Game", "Count") and state.refusal)
            or state.error
        ):
            canvas.fit(f"! {warning}", rect)
        elif state.job:
            words = canvas.text(f"{state.job.doing}...", rect)
            bar = Rect(rect.right - 30 * cell, words.y, 30 * cell, words.h)
            canvas.text(f"{self._percent}%", Rect(bar.x - 6 * cell, rect.y, 5 * cell, rect.h), align="right")
            draw_gauge(canvas, bar, self._percent / 100)
        else:
            canvas.fit(self._page.advice, rect)


def workshop(host: Host) -> None:
    host.open(WorkshopWindow(host))
