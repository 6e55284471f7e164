"""Puts a table together from its parts. Only the layout that is in use is imported, for a quick start."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from winjack.match.table_kinds import is_casino_game
from winjack.modes.mode import Mode
from winjack.storage.users import User
from winjack.ui.graphics import Canvas
from winjack.ui.shell.host import Host
from winjack.ui.table.parts import Betting, Presenter
from winjack.ui.table.past import TableView
from winjack.ui.table.presenter import FreePlayPresenter, ModePresenter
from winjack.ui.table.screen import TableScreen


def open_free_play(host: Host) -> None:
    mode = host.session.free_play
    plain = host.settings.strict and not is_casino_game(mode.match.profile.rules)
    if mode.match.kind.seats > 1:
        from winjack.ui.table.layouts.seven.presenter import open_seven_seats

        open_seven_seats(host, mode, plain)
        return
    mode.autoplay = False
    if not plain:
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
    from winjack.ui.table.layouts.classic.layout import ClassicLayout

    table = TableScreen(host, mode)
    # The presenter is made after the layout is in place, so that it can add buttons to it.
    layout = table.layout = ClassicLayout(table)
    table.begin(layout, ChipBetting(table, layout) if mode.takes_bets else Betting(), presenter(table))


def view_of(seats: int, canvas: Canvas, area: Rect, bar: Rect, user: User) -> TableView:
    """The picture for a past round of so many seats, with a bar of buttons at its foot."""
    from winjack.ui.table.layouts.classic.view import ClassicView
    from winjack.ui.table.layouts.seven.view import SevenView

    above = Rect(area.topleft, (area.w, bar.y - 1 - area.y))
    return ClassicView(canvas, area) if seats <= 2 else SevenView(canvas, above, user)
