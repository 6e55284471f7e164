"""The Train menu, and what it keeps running beside the table."""

from typing import TYPE_CHECKING

from winjack.ui.features.training.quiz import Quiz
from winjack.ui.tables.menus import opens
from winjack.ui.toolkit import Item

if TYPE_CHECKING:
    from winjack.ui.shell.app import App


def items(app: "App") -> list[Item | None]:
    return [
        Item("&Coach...", opens(app, "features.training.coach.coach_options")),
        Item("&Statistics...", opens(app, "features.statistics.statistics")),
        None,
        Item("&Practice...", opens(app, "features.training.practice.practice")),
        Item("Counting &Trainer...", opens(app, "features.training.trainer.trainer")),
    ]


def install(app: "App") -> None:
    """Start whatever the player left switched on."""
    # The coach's module imports the App's, which imports this one.
    opens(app, "features.training.coach.install")()
    app.companion(Quiz)
