"""Learn to Play: the tutorial at the table."""

from collections.abc import Sequence
from functools import partial

from winjack.engine import Phase
from winjack.modes.tutorial import Tutorial
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.shell.commands import Command, Do, PlayMode
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.opening import open_table
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Menu, nothing

_WHERE_NEXT = (
    "That is the whole game. Where to now? The tour takes you from a kitchen table to the world "
    "championship. The arcade is one wild night, in which every win changes the rules."
)


class TutorialPresenter(ModePresenter):
    def __init__(self, table: TableScreen, tutorial: Tutorial) -> None:
        super().__init__(table)
        self._tutorial = tutorial
        table.celebrations.dealer_remarks.hush()  # Her greeting at another table would show under the lesson.

    def own_menus(self) -> Sequence[Menu]:
        return [Menu("&Hints", lambda: [self.hint_action()])]

    def hint_action(self) -> Action:
        no_hand = "" if self.table.game.table.turn else menus.NO_HAND
        return actions.HINT.bind(partial(menus.seek_help, self.table, Do.HINT), no_hand)

    @property
    def pauses_between_rounds(self) -> bool:
        return self._tutorial.finished

    def go_on(self) -> None:
        finished, host = self._tutorial.finished, self.host
        super().go_on()
        if finished:
            host.session.note_played("free-play")
            host.do(Do.TITLE)
            places: dict[str, Command] = {
                "&Tour": PlayMode("tour"),
                "&Arcade": PlayMode("arcade"),
                "Free &Play": Do.FREE_PLAY,
            }
            answers = {label: partial(host.do, command) for label, command in places.items()}
            host.ask(_WHERE_NEXT, {**answers, "Close": nothing}, title="Learn to Play")

    def prompt(self) -> str | None:
        tutorial = self._tutorial
        if tutorial.awaits_hint:
            key = actions.HINT.key
            return actions.if_mouse(f"Click Hint, or press {key}.", f"Press {key} for the Hint.")
        if tutorial.step and tutorial.match.table.phase is Phase.PLAY:
            plays = [play for play in actions.PLAYS if tutorial.allows(play)]
            keys = " or ".join(actions.PLAYS[play].shortest_key for play in plays)
            return actions.if_mouse(
                f"Click {' or '.join(play.title() for play in plays)}, or press {keys}.",
                f"Press {', or '.join(f'{actions.PLAYS[play].shortest_key} to {play}' for play in plays)}.",
            )
        if tutorial.settled:
            return click_or_go_on("to finish" if tutorial.finished else "for the next hand")
        return None


def learn(host: Host) -> None:
    tutorial = Tutorial(host.session, host.session.game.money.code)
    open_table(host, tutorial, lambda table: TutorialPresenter(table, tutorial))
