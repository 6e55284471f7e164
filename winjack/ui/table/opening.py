"""Puts a table together from its parts. Only the layout that is in use is imported, for a quick start."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from winjack.match.match import MOST_HANDS
from winjack.modes.mode import Mode
from winjack.storage.users import User
from winjack.ui.graphics import Canvas
from winjack.ui.shell.host import Host
from winjack.ui.table.parts import Betting, Presenter
from winjack.ui.table.past import TableView
from winjack.ui.table.presenter import FreePlayPresenter, ModePresenter, shows_plain_table
from winjack.ui.table.risky_plays import RiskyPlays
from winjack.ui.table.screen import TableScreen


def open_free_play(host: Host) -> None:
    mode = host.session.free_play
    plain = shows_plain_table(host)
    if mode.match.kind.seats > 1:
        from winjack.ui.table.layouts.seven.presenter import open_seven_seats

        open_seven_seats(host, mode, plain)
        return
    mode.autoplay = False
    if not plain or (mode.match.round and len(mode.match.round.bets) > 1):
        open_table(host, mode, FreePlayPresenter)
        return

    from winjack.ui.table.layouts.classic.bank_betting import BankBetting
    from winjack.ui.table.layouts.classic.strict import StrictLayout

    table = TableScreen(host, mode)
    layout = StrictLayout(table)
    table.begin(layout, BankBetting(table, layout), FreePlayPresenter(table))


def open_table(
    host: Host, mode: Mode[Any], presenter: Callable[[TableScreen], Presenter] = ModePresenter
) -> None:
    """Show a mode at the classic table."""
    from winjack.ui.table.layouts.classic.chip_betting import ChipBetting
    from winjack.ui.table.layouts.classic.cutting import Cutting
    from winjack.ui.table.layouts.classic.layout import ClassicLayout

    table = TableScreen(host, mode)
    # The presenter is made after the layout is in place, so that it can add buttons to it.
    layout = table.layout = ClassicLayout(table)
    if mode.takes_bets:
        betting = ChipBetting(table, layout)
        table.begin(layout, betting, presenter(table), Cutting(layout, betting.cut), RiskyPlays(table))
    else:
        table.begin(layout, Betting(), presenter(table), RiskyPlays(table))


def view_of(seats: int, canvas: Canvas, area: Rect, bar: Rect, user: User) -> TableView:
    """The picture for a past round of so many seats, with a bar of buttons at its foot."""
    from winjack.ui.table.layouts.classic.view import ClassicView
    from winjack.ui.table.layouts.seven.view import SevenView

    above = Rect(area.topleft, (area.w, bar.y - 1 - area.y))
    return ClassicView(canvas, area) if seats <= MOST_HANDS else SevenView(canvas, above, user)
