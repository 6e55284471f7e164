"""A tournament's menus and the way out of it, and how its table is put together."""

from winjack.modes.tournament.mode import TournamentMode
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.tournament.betting import TypedBetting
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.table.layouts.tournament.hint import TournamentHint
from winjack.ui.table.layouts.tournament.layout import TournamentLayout
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.risky_plays import RiskyPlays
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Callback, MenuItems, nothing


def open_tournament(host: Host, mode: TournamentMode, on_leave: Callback, on_end: Callback) -> None:
    """`on_leave` is called when the player steps away from a tournament that will wait.

    `on_end` is called when the final standings have been seen, or with no winner yet, on giving up.
    """
    table = TableScreen(host, mode)
    flow = TournamentFlow(table, mode, on_end)
    betting = TypedBetting(flow)
    table.begin(
        TournamentLayout(flow, betting), betting, TournamentPresenter(flow, on_leave), flow, RiskyPlays(table)
    )


class TournamentPresenter(ModePresenter):
    leave_label = "&Leave"

    def __init__(self, flow: TournamentFlow, on_leave: Callback) -> None:
        super().__init__(flow.table)
        self.flow, self._on_leave = flow, on_leave

    def show_next_screen(self) -> None:
        """From the podium there is nothing to come back to."""
        if self.flow.celebration:
            self.flow.on_end()
        else:
            self._on_leave()

    def go_on(self) -> None:
        self.flow.go_on()

    def file_items(self) -> MenuItems:
        flow = self.flow
        over = "The tournament is over." if flow.tournament.winner is not None else ""
        still_in = "" if flow.all_out else "That is for when every person is out."
        return [
            self.leave_action,
            Action("finish_rest", "Finish the &Rest").bind(flow.finish_rest, over or still_in),
            Action("give_up", "&Give Up...").bind(self._ask_to_give_up, over),
            None,
            *menus.ways_out(self.host),
        ]

    def _ask_to_give_up(self) -> None:
        answers = {"&Give Up": self.flow.on_end, "Play On": nothing}
        question = "Give up this tournament? It cannot be taken up again."
        self.host.ask(question, answers, default=1, topic="tournaments")

    def hints_items(self) -> MenuItems:
        """Statistics is left out, because the history has none of a tournament's rounds."""
        return menus.hints_items(self.table)

    def hint_action(self) -> Action:
        not_now = "There is a hint only at your own turn." if self.flow.person is None else ""
        return actions.HINT.bind(lambda: self.host.open(TournamentHint(self.flow)), not_now)
