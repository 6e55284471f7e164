"""Learn to Play: the tutorial at the table."""

from collections.abc import Sequence

from winjack.modes.tutorial import Tutorial
from winjack.ui import actions
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.classic.layout import classic_layout
from winjack.ui.table.opening import open_table
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Menu


class TutorialPresenter(ModePresenter):
    def __init__(self, table: TableScreen, tutorial: Tutorial) -> None:
        super().__init__(table)
        self._tutorial = tutorial

    def own_menus(self) -> Sequence[Menu]:
        """The dealer says what to do, so there is no need of a Hint."""
        return ()

    def on_rest(self) -> None:
        classic_layout(self.table).next_button.label = "Play" if self._tutorial.finished else "Next"

    def prompt(self) -> str:
        if step := self._tutorial.step:
            return f"Click {step[0].title()}, or press {actions.PLAYS[step[0]].shortest_key}."
        return click_or_go_on("to play for yourself" if self._tutorial.finished else "for the next hand")


def learn(host: Host) -> None:
    tutorial = Tutorial(host.session, host.session.game.money.code)
    open_table(host, tutorial, lambda table: TutorialPresenter(table, tutorial))
