"""The two tables."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from winjack.ui.shell.app import App
    from winjack.ui.shell.host import Screen


def table_screen(app: "App") -> "Screen":
    if app.game.classic:
        from winjack.ui.tables.classic.table import ClassicTable

        return ClassicTable(app)

    from winjack.ui.tables.seven.table import SevenTable

    return SevenTable(app)
