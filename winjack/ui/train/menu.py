"""The Train menu, and what it keeps running beside the table."""

from typing import TYPE_CHECKING

from winjack.ui.menus import opens
from winjack.ui.toolkit import Item

if TYPE_CHECKING:
    from winjack.ui.app import App


def items(app: "App") -> list[Item | None]:
    return [
        Item("&Coach...", opens(app, "train.coach.coach_options")),
        Item("&Statistics...", opens(app, "train.statistics.statistics")),
    ]


def install(app: "App") -> None:
    """Start whatever the player left switched on."""
