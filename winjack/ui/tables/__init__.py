"""The two tables."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from winjack.ui.app import App
    from winjack.ui.screen import Screen


def table_screen(app: "App") -> "Screen":
    from winjack.ui.tables.classic import ClassicTable

    return ClassicTable(app)
