"""The Train menu, and what it keeps running beside the table."""

from typing import TYPE_CHECKING

from winjack.ui.menus import opens
from winjack.ui.toolkit import Item
from winjack.ui.train.quiz import Quiz

if TYPE_CHECKING:
    from winjack.ui.app import App


def items(app: "App") -> list[Item | None]:
    return [
        Item("&Coach...", opens(app, "train.coach.coach_options")),
        Item("&Statistics...", opens(app, "train.statistics.statistics")),
        None,
        Item("&Practice...", opens(app, "train.practice.practice")),
        Item("Counting &Trainer...", opens(app, "train.trainer.trainer")),
    ]


def install(app: "App") -> None:
    """Start whatever the player left switched on."""
    # The coach's module imports the App's, which imports this one.
    opens(app, "train.coach.install")()
    app.companion(Quiz)
