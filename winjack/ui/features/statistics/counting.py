"""The Counting box: what the user's system has gained, and how well it has been followed."""

from functools import partial

from winjack.match.currency import minor_money
from winjack.scheduler import Pending, Progress
from winjack.session.statistics.counting import Counted, CountLedger, read_counting
from winjack.session.statistics.counting_words import followed_lines, gain_rows, left_out
from winjack.strategy.player import Player
from winjack.ui.features.statistics.gauge import Gauge
from winjack.ui.features.statistics.result import draw_sum
from winjack.ui.parts.own_system import SystemBox, system_name
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Dialog, Group, Picture, Text, button_row

_WIDTH = 74


class _CountingBox(Dialog):
    def __init__(self, host: Host, player: Player, game: str | None, currency: str) -> None:
        span = "All Time" if game is None else "This Game"
        super().__init__(f"Counting: {span}", (_WIDTH, 19.6), topic="statistics")
        self._host, self._game, self._currency = host, game, currency
        self._reading: Pending[CountLedger] = Pending()
        self._reading.ask(None, partial(self._read, player, self._reading.progress))
        self._gauge = Gauge(Box(14, 8.6, 46, 1.5), self._reading.progress)
        self._waiting = [Text(Box(2, 6.8, 70), "Going through your rounds...", "center"), self._gauge]
        buttons = button_row(_WIDTH, 17.6, {"Close": self.cancel, "&System...": self._change})
        self.add(Text(Box(2, 0.5, 70), f"By {system_name(host, 60)}", "center"), *self._waiting, *buttons)

    def _read(self, player: Player, progress: Progress) -> CountLedger:
        home = self._host.session.home
        home.flush()
        return read_counting(home.path, player, progress)

    def cancel(self) -> None:
        self._reading.progress.cancelled = True
        self.close()

    def _change(self) -> None:
        def reopen() -> None:
            self.cancel()
            show_counting(self._host, self._game, self._currency)

        self._host.open(SystemBox(self._host, reopen))

    def tick(self) -> bool:
        if not self._waiting or self.closed:
            return super().tick()
        if self._reading.waiting:
            return self._gauge.stale
        self.widgets, self._waiting = [each for each in self.widgets if each not in self._waiting], []
        if ledger := self._reading.value:
            self._show(ledger.by_currency(self._game).get(self._currency, Counted()))
        else:
            self.add(Text(Box(2, 7, 70, 4.1), self._reading.error, "center"))
        self.lay_out(self._host.canvas)
        return True

    def _show(self, sums: Counted) -> None:
        self.add(Text(Box(2, 14.2, 70, 3.1), "\n".join(left_out(sums)), "center"))
        if not sums.rounds:
            self.add(Text(Box(2, 7, 70), "There is no round with a count to go by yet.", "center"))
            return
        rows, lines = gain_rows(sums, minor_money(self._currency)), followed_lines(sums)
        self.add(
            Picture(Box(2, 2, 70, 7.4), lambda canvas, rect: draw_sum(canvas, rect, rows)),
            Group(Box(2, 9.9, 70, 3.9), "As your system says"),
            Text(Box(4, 11.2, 33, 2.1), "\n".join(lines[::3])),
            Text(Box(38, 11.2, 33, 2.1), "\n".join(lines[1:3])),
        )


def show_counting(host: Host, game: str | None, currency: str) -> None:
    """Someone who has no system chooses one first."""
    if player := host.session.own_system.player:
        host.open(_CountingBox(host, player, game, currency))
    else:
        host.open(SystemBox(host, partial(show_counting, host, game, currency)))
