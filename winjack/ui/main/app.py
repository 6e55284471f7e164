"""The window, with the tables and the features plugged in."""

from winjack.ui.features.training.coach import Coach
from winjack.ui.features.training.quiz import Quiz
from winjack.ui.main.commands import action_for
from winjack.ui.shell.commands import Command
from winjack.ui.shell.window import Window
from winjack.ui.tables.choice import table_screen


class App(Window):
    # The player may have left these switched on.
    first_companions = (Coach, Quiz)

    def show_table(self) -> None:
        self.show(table_screen(self))

    def do(self, command: Command) -> None:
        action_for(command)(self)
