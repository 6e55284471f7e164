"""The Strategy Lab's window: its pages, the progress of the run, and the buttons."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from winjack.scheduler import Pending
from winjack.storage.kinds import FileKind
from winjack.storage.text import counted, write_atomic
from winjack.ui import actions
from winjack.ui.features.lab.controls import TextList, showing_errors
from winjack.ui.features.lab.lab_run import LabRun
from winjack.ui.features.lab.line_up import LineUp
from winjack.ui.features.lab.state import LabState
from winjack.ui.features.lab.text import bullet_lines, sentence
from winjack.ui.graphics import Canvas
from winjack.ui.parts.graphs import draw_gauge
from winjack.ui.shell.commands import Do, ShowHelp
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Box,
    Callback,
    Dialog,
    Divider,
    Picture,
    Tabs,
    Text,
    Widget,
    button_row,
    nothing,
)

if TYPE_CHECKING:
    from winjack.ui.features.lab.results import Results

_WIDTH = 77
_LABELS = ("&Setup", "C&urves", "Rank&ing", "&Figures", "&Verdict", "&By Count")
_PAGES = {label.replace("&", ""): label for label in _LABELS}


def _duration(seconds: float) -> str:
    for size, unit in ((365 * 86400, "years"), (86400, "days"), (3600, "hours"), (60, "minutes")):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{max(1, round(seconds))} s"


def _progress(lab_run: LabRun) -> str:
    now = lab_run.snapshot
    if lab_run.running and not now.rounds:
        return "Getting ready..."
    if lab_run.running:
        left = now.seconds * (now.planned - now.rounds) / now.rounds
        return f"{now.rounds:,} rounds so far; {_duration(left)} to go."
    done = "Done:" if now.rounds == now.planned else "Cancelled after"
    return f"{done} {counted(now.rounds, 'round')}."


def _load_results() -> None:
    """Import the slow modules on a worker, so that neither Run nor the first results hold up a frame."""
    import winjack.api.simulate
    import winjack.ui.features.lab.results  # noqa: F401


class LabWindow(Dialog):
    """The Strategy Lab. Closing it leaves the run going."""

    def __init__(self, host: Host) -> None:
        super().__init__("Strategy Lab", (_WIDTH, 22), topic="lab")
        self._host, self._state = host, host.plugin(LabState)
        self._line_up = LineUp(self._state)
        Pending[None]().ask(None, _load_results)
        self._results: tuple[LabRun, Results] | None = None
        self._pages = Tabs(Box(1, 0.35, 75, 1.4), _PAGES, self._state.page, self._show_page, columns=6)
        self._nothing_yet = Text(Box(1.5, 9, 74), self._why_no_results, "center")
        self._losing_plays = TextList(
            Box(1.5, 2.5, 74, 14.25), lambda: bullet_lines(self._line_up.losing_plays())
        ).named("Losing plays")
        actions: dict[str, Callback] = {
            "&Run": self._run_or_ask,
            "&Cancel Run": self._state.cancel,
            "E&xport CSV...": self._export,
            "&Workshop": self._to_workshop,
            "&Put Away": self.close,
            "&Help": partial(host.do, ShowHelp()),
        }
        if host.settings.strict:
            del actions["&Workshop"]
        _, cancel, export, *_ = buttons = button_row(_WIDTH, 20.1, actions)
        for place, button in enumerate(buttons):  # The buttons are closer than usual, because there are many.
            button.box = button.box._replace(x=button.box.x + 0.5 * ((len(buttons) - 1) / 2 - place))
        cancel.enabled = lambda: self._state.running
        export.enabled = lambda: self._has_figures
        self._foot: list[Widget] = [
            *(Divider(Box(0, y, _WIDTH, 0.1)) for y in (1.75, 17.5)),
            Picture(Box(1.5, 17.8, 74), self._draw_progress),
            Picture(Box(1.5, 18.85, 74), self._draw_remark),
            *buttons,
        ]
        self._state.show(True)
        self._arrange()
        self.focus = self._pages

    def close(self) -> None:
        super().close()
        self._state.show(False)

    @property
    def _has_figures(self) -> bool:
        return bool(self._state.lab_run and self._state.lab_run.snapshot.rounds)

    def _results_now(self) -> "Results | None":
        lab_run = self._state.lab_run
        if not (lab_run and lab_run.snapshot.rounds):
            return None
        if not self._results or self._results[0] is not lab_run:
            from winjack.ui.features.lab.results import Results

            self._results = lab_run, Results(self._state, lab_run)
        return self._results[1]

    def _arrange(self) -> None:
        page, results = self._state.page, self._results_now()
        shown = self._line_up.widgets if page == "Setup" else results.pages[page] if results else []
        if page == "Verdict" and not shown and self._line_up.losing_plays():
            shown = [self._losing_plays]
        self.widgets = [self._pages, *(shown or [self._nothing_yet]), *self._foot]
        if self.focus not in self.widgets or not self.focus.usable:
            self.focus = self._pages

    def lay_out(self, canvas: Canvas) -> None:
        self._arrange()
        super().lay_out(canvas)

    def _show_page(self, page: str) -> None:
        self._state.page = self._pages.value = page
        self.lay_out(self._host.canvas)

    def tick(self) -> bool:
        return self._line_up.tick() | super().tick()

    # The buttons' actions

    def _run_or_ask(self) -> None:
        if self._state.running:
            question = "A run is going on. Give it up and start again?"
            self._host.ask(question, {"&Yes": self._run, "&No": nothing}, title=self.title, default=1)
        else:
            self._run()

    def _run(self) -> None:
        page = self._state.page
        self._show_page("Setup")
        with showing_errors(self._host, self):
            self._line_up.check()
            self._state.start()
            self._show_page("Curves" if page == "Setup" else page)

    def _to_workshop(self) -> None:
        self.close()
        self._host.do(Do.WORKSHOP)

    def _export(self) -> None:
        from winjack.ui.parts.file_box import ask_to_save

        if not (results := self._results_now()):
            return
        if not results.bankroll.number:
            self._show_page("Figures")
        with showing_errors(self._host, self):
            # What is saved is what was on view when the button was pressed.
            save = partial(write_atomic, data=results.csv())
            ask_to_save(self._host, "Export the Results", "csv", "lab.csv", save, FileKind.RESULTS)

    # The status lines

    def _why_no_results(self) -> str:
        running = self._state.running
        return "The first rounds will be in shortly." if running else "Press Run to see results here."

    def _draw_progress(self, canvas: Canvas, rect: Rect) -> None:
        if not (lab_run := self._state.lab_run):
            canvas.text("Run deals every contestant the same shuffles, under the rules in force.", rect)
            return
        words = canvas.text(_progress(lab_run), rect)
        cell = canvas.font.width
        if not lab_run.running:
            seed = Rect(words.right + cell, rect.y, rect.right - words.right - cell, rect.h)
            canvas.text(f"Seed {lab_run.snapshot.seed}", seed, align="right")
            return
        bar = Rect(rect.right - 18 * cell, words.y, 18 * cell, words.h)
        canvas.text(lab_run.percent, Rect(bar.x - 6 * cell, rect.y, 5 * cell, rect.h), align="right")
        draw_gauge(canvas, bar, lab_run.snapshot.progress)

    def _draw_remark(self, canvas: Canvas, rect: Rect) -> None:
        lab_run, changed = self._state.lab_run, ""
        if lab_run and lab_run.rules != self._host.game.profile.rules:
            changed = "rules"
        elif lab_run and lab_run.players != self._line_up.players:
            changed = "contestants"
        elif lab_run and lab_run.others != self._state.setup.others:
            changed = "other players"
        if changed:
            warning = f"! The {changed} have changed since this run began. Run it again."
            canvas.text(warning, rect, paper=canvas.theme.note)
        elif lab_run and lab_run.running and not lab_run.snapshot.compiled:
            canvas.text(
                f"This copy runs slowly. Put this away and play on; {actions.HELP.key} says more.", rect
            )
        elif lab_run and lab_run.running:
            canvas.text("You can put this window away and play while the run goes on.", rect)
        elif lab_run and lab_run.snapshot.warnings:
            canvas.fit(f"! {sentence(lab_run.snapshot.warnings[0])}", rect)
        elif lab_run and self._has_figures and self._state.page == "Curves" and not lab_run.snapshot.raw:
            canvas.text("Steady lines have the luck taken out. Jagged ones are the real results.", rect)
        else:
            canvas.text("Money is counted in minimum bets.", rect)


def lab(host: Host) -> None:
    host.open(LabWindow(host))
