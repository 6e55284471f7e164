"""The one place that names both tables. Start-up loads only the one that is in use."""

from pygame import Rect

from winjack.match.table_kinds import is_casino_game
from winjack.ui.graphics import Canvas
from winjack.ui.shell.host import Host
from winjack.ui.table.screen import TableScreen, TableView


def table_screen(host: Host) -> TableScreen:
    if host.game.kind.seats == 1 and host.settings.strict and not is_casino_game(host.game.profile.rules):
        from winjack.ui.table.layouts.classic.strict import StrictTable

        return StrictTable(host)
    if host.game.kind.seats == 1:
        from winjack.ui.table.layouts.classic.betting import BettingTable

        return BettingTable(host)

    from winjack.ui.table.layouts.seven.table import SevenTable

    return SevenTable(host)


def view_of(seats: int, canvas: Canvas, area: Rect, bar: Rect) -> TableView:
    """The picture for a past round of so many seats, with a bar of buttons at its foot."""
    from winjack.ui.table.layouts.classic.view import ClassicView
    from winjack.ui.table.layouts.seven.view import SevenView

    above = Rect(area.topleft, (area.w, bar.y - 1 - area.y))
    return ClassicView(canvas, area) if seats <= 2 else SevenView(canvas, above)
