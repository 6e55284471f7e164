"""The Statistics window: its pages, what they cover, and the reading of the history behind them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from winjack.engine import parse_cards
from winjack.scheduler import Pending
from winjack.session.statistics.export import export_csv
from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.reckoning import read_statistics
from winjack.session.statistics.rounds import PastRound
from winjack.session.statistics.totals import Totals
from winjack.session.statistics.words import damage_report
from winjack.storage.kinds import FileKind
from winjack.storage.text import counted, plain
from winjack.strategy.player import Player
from winjack.ui.features.statistics.accuracy import AccuracyPage
from winjack.ui.features.statistics.counting import CountingBox
from winjack.ui.features.statistics.gauge import Gauge
from winjack.ui.features.statistics.habits import habits_page
from winjack.ui.features.statistics.result import result_page
from winjack.ui.features.statistics.rounds import RoundsPage
from winjack.ui.features.statistics.side_bets import side_bets_page
from winjack.ui.graphics import Canvas, Grid, art, shorten
from winjack.ui.parts.cards import picture
from winjack.ui.parts.file_box import ask_to_save
from winjack.ui.parts.own_system import SystemBox, system_name
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Choice, Dialog, Divider, Picture, Tabs, Text, Widget, button_row

_PAGES = {"result": "&Result", "accuracy": "&Accuracy", "habits": "&Habits", "rounds": "R&ounds"}
_SIDE_PAGE = {"side bets": "&Side Bets"}  # Only someone who has played a side bet gets this page.
# A quicker reading shows no gauge, which would only flash.
_GAUGE_DELAY_SECONDS = 0.4
_INVITATION = (
    "Play a few hands, then come back. You will see your bankroll beside what was to be expected, "
    "how much of your result is luck, and which habits cost you the most."
)


class _NarrowTabs(Tabs):
    """Tabs that are only as wide as their names, so that five fit in a row."""

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        x, y, _, height = self.box
        for page, label in self.options.items():
            self.places[page] = grid.rect((x, y, width := len(label) + 1.4, height))
            x += width


class _ExportBox(Dialog):
    def __init__(self, host: Host, path: Path, game: str | None, player: Player | None) -> None:
        self._host, self._name = host, plain(path.name)
        self._saved: Pending[int] = Pending()
        self._saved.ask(
            path, partial(export_csv, host.session.store.path, path, game, self._saved.progress, player)
        )
        self._gauge = Gauge(Box(2, 2, 40, 1.4), self._saved.progress)
        widgets = [Text(Box(2, 0.6, 40), f"Writing {self._name}", "center"), self._gauge]
        super().__init__("Export", (44, 6.2), widgets, topic="statistics")
        self.add(*button_row(44, 4.1, {"Cancel": self.cancel}))

    def cancel(self) -> None:
        self._saved.progress.cancelled = True
        self.close()

    def tick(self) -> bool:
        if not self._saved.waiting and not self.closed:
            self.close()
            if (rounds := self._saved.value) is None:
                self._host.message(self._saved.error)
            else:
                self._host.message(f"Saved {counted(rounds, 'round')} in {self._name}.", kind="note")
        return self._gauge.stale


def _draw_blackjack(canvas: Canvas, rect: Rect) -> None:
    width = art.card_size(canvas.mode)[0]
    for number, card in enumerate(parse_cards("As Jh")):
        x = rect.centerx - width * 3 // 4 + number * width // 2
        canvas.blit(picture(canvas, card), (x, rect.y + number * canvas.down(8)))


class StatisticsBox(Dialog):
    """Every page judges by the user's system, or by basic strategy if none has been chosen.

    `replacing` is the box in which another system has just been chosen. This one then goes on from there.
    """

    def __init__(self, host: Host, replacing: "StatisticsBox | None" = None) -> None:
        self._player, self._replacing = host.session.own_system.player, replacing
        title = f"Statistics, by {system_name(host, 50)}" if self._player else "Statistics"
        super().__init__(title, (77, 22), topic="statistics")
        self._host, self._store, self._game = host, host.session.store, host.game.id
        self._currency = host.game.money.code
        self._reading: Pending[Ledger] = Pending()
        self._reading.ask(self._game, self._read)
        self.ledger: Ledger | None = None
        self._rounds: RoundsPage | None = None
        self._tabs = Tabs(Box(1, 0.35, 44, 1.4), _PAGES, "result", self._arrange, columns=len(_PAGES))
        spans = {False: "This &game", True: "All &time"}
        self._all_time = Choice(Box(48.5, 0.35, 27, 1.25), spans, False, self._arrange, columns=2).named(
            "Period"
        )
        self._gauge = Gauge(Box(16, 10, 45, 1.5), self._reading.progress)
        self.add(
            Text(Box(2, 8.2, 73), "Going through your rounds...", "center"),
            self._gauge,
            Text(Box(2, 12.3, 73), "Each is read only once, so next time will be quick.", "center"),
            *button_row(77, 20.2, {"Cancel": self.cancel}),
        )
        self._slow, self._opened = False, host.clock()
        for widget in self.widgets:
            widget.visible = lambda: self._slow

    def _read(self) -> Ledger:
        self._store.flush()
        return read_statistics(self._store.path, self._game, self._reading.progress, self._player)

    def cancel(self) -> None:
        self._reading.progress.cancelled = True
        self.close()

    def tick(self) -> bool:
        if self.ledger is None and not self.closed:
            if self._reading.waiting:
                was_slow, self._slow = self._slow, self._host.clock() > self._opened + _GAUGE_DELAY_SECONDS
                return self._slow and (self._gauge.stale or not was_slow)
            self.ledger = self._reading.value
            if self.ledger is None:
                self.close()
                self._host.message(self._reading.error)
                return True
            if self.ledger.sides:
                pages = _PAGES | _SIDE_PAGE
                self._tabs = _NarrowTabs(
                    Box(1, 0.35, 47, 1.4), pages, "result", self._arrange, columns=len(pages)
                )
                self._all_time.box = Box(49.8, 0.35, 26.6, 1.25)
            self._all_time.value = self._game not in self.ledger.games
            if earlier := self._replacing:
                self._all_time.value, self._tabs.value = earlier._all_time.value, earlier._tabs.value
                self._currency, self._replacing = earlier._currency, None
            self._arrange()
            if earlier:
                self._counting()
            return True
        if self._rounds and self is self._host.dialogs[-1]:
            self._rounds.tick()
        return super().tick()

    @property
    def _only_game(self) -> str | None:
        return None if self._all_time.value else self._game

    def _currencies(self) -> dict[str, Totals]:
        assert self.ledger
        book = self.ledger.all_time if self._all_time.value else self.ledger.games.get(self._game)
        return book.totals if book else {}

    def _totals_on_view(self) -> Totals | None:
        currencies = self._currencies()
        return currencies.get(self._currency) or next(iter(currencies.values()), None)

    def _arrange(self, _: object = None) -> None:
        """Put in the widgets of the page that is chosen."""
        assert self.ledger
        currencies, self._rounds = self._currencies(), None
        totals = self._totals_on_view()
        label = "Close" if self.ledger.rounds else "&Play"
        close = Button(Box(65.5, 20.2, 10), label, self.close, default=True)
        self.widgets = []
        if self.ledger.rounds:
            self.add(Divider(Box(0, 1.75, 77, 1)), self._tabs, self._all_time)
        else:
            close.box = Box(33.5, 17, 10, 1.5)
        page, first = self._page(totals) if totals else (self._empty_page(), None)
        self.add(*page, *self._buttons(totals, list(currencies)), close)
        self.held = None
        self.focus = first or (self.focus if self.focus in self.widgets else None)
        self.lay_out(self._host.canvas)

    def _page(self, totals: Totals) -> tuple[list[Widget], Widget | None]:
        """The chosen page's widgets, and the one that takes the keyboard."""
        match self._tabs.value:
            case "accuracy":
                accuracy = AccuracyPage(totals, self._host.game.profile.rules, self._player)
                return accuracy.widgets, accuracy.table
            case "rounds":
                self._rounds = RoundsPage(
                    self._store.path,
                    totals,
                    self._only_game,
                    self._player,
                    self._replay,
                    self._store.user.name,
                )
                return self._rounds.widgets, self._rounds.list
            case "habits":
                return habits_page(totals, self._practice), None
            case "side bets":
                return side_bets_page(totals), None
        return result_page(totals), None

    def _empty_page(self) -> list[Widget]:
        heading = "This game has just begun." if self.ledger and self.ledger.rounds else "How good are you?"
        return [
            Picture(Box(28, 3.2, 21, 6), _draw_blackjack),
            Text(Box(2, 10.4, 73), heading, "center"),
            Text(Box(10, 12.2, 57, 4.1), _INVITATION, "center"),
        ]

    def _buttons(self, totals: Totals | None, codes: list[str]) -> list[Button]:
        assert self.ledger
        actions: dict[str, Callable[[], object]] = {}
        if totals:
            actions["&Export CSV..."] = self._export
            actions["Cou&nting..."] = self._counting
        if totals and len(codes) > 1:
            following = codes[(codes.index(totals.currency) + 1) % len(codes)]
            actions[f"&Currency: {totals.currency}"] = partial(self._show_currency, following)
        if self.ledger.damaged:
            report = "\n".join(shorten(line, 104) for line in damage_report(self.ledger))
            label = counted(self.ledger.damaged, "&damaged line")
            actions[label] = partial(self._host.message, report, kind="note")
        buttons, x = [], 1.5
        margin, gap = (2, 1.5) if len(actions) < 4 else (0.4, 0.4)
        for label, action in actions.items():
            buttons.append(Button(Box(x, 20.2, len(label) + margin), label, action))
            x += len(label) + margin + gap
        return buttons

    def _show_currency(self, code: str) -> None:
        self._currency = code
        self._arrange()
        self.focus = next(widget for widget in self.widgets if widget.answers("c"))

    def _counting(self) -> None:
        """Someone who has no system chooses one first."""
        host, totals = self._host, self._totals_on_view()

        def choose_system() -> None:
            host.open(SystemBox(host, read_again))

        def read_again() -> None:
            if box:
                box.close()
            self.close()
            host.open(StatisticsBox(host, replacing=self))

        box = None
        if not self._player:
            choose_system()
        elif totals:
            box = CountingBox(host, totals, self._all_time.value, choose_system)
            host.open(box)

    def _practice(self) -> None:
        self.close()
        self._host.do(Do.PRACTICE)

    def _export(self) -> None:
        def export(path: Path) -> None:
            self._host.open(_ExportBox(self._host, path, self._only_game, self._player))

        ask_to_save(self._host, "Export Rounds", ".csv", "rounds.csv", export, FileKind.ROUNDS)

    def _replay(self, round_: PastRound, number: int) -> None:
        from winjack.ui.features.statistics.replay import Replay

        def come_back() -> None:
            self._host.show_table()
            self.closed = False
            self._host.open(self)

        self.on_blur()
        self.close()
        self._host.show(Replay(self._host, round_, number, come_back))


def statistics(host: Host) -> None:
    host.open(StatisticsBox(host))
