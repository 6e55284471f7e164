"""The presenter that a mode gets unless it brings its own, and the one for free play."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import PurePath

from winjack.engine import Phase
from winjack.match.table_kinds import is_casino_game
from winjack.storage.text import plain
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.parts import Presenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Menu, MenuItems

_PHASE_TOPICS = {Phase.CUT: "cutting", Phase.BET: "betting", Phase.INSURANCE: "insurance"}


def topic_of_phase(table: TableScreen) -> str:
    engine_table = table.game.table
    return _PHASE_TOPICS.get(engine_table.phase, "playing" if engine_table.turn else "results")


def shows_plain_table(host: Host) -> bool:
    """Whether free play should look as it did in 1988, which knew none of the casinos' newer games."""
    return host.settings.strict and not is_casino_game(host.session.game.profile.rules)


class ModePresenter(Presenter):
    leave_label = "&Leave"

    def __init__(self, table: TableScreen) -> None:
        self.table, self.host = table, table.host

    @property
    def title(self) -> str:
        return f"WinJack - {self.table.mode.title}"

    @property
    def topic(self) -> str:
        return self.table.mode.help_topic

    @property
    def leave_action(self) -> Action:
        return actions.LEAVE.bind(self.leave, label=self.leave_label)

    def immediate_actions(self) -> Iterable[Action]:
        return [self.leave_action]

    def leave(self) -> None:
        self.table.mode.on_leave()
        self.table.save()
        self.show_next_screen()

    def show_next_screen(self) -> None:
        """Show whatever the player comes to on leaving the table."""
        self.host.do(Do.TITLE)

    def go_on(self) -> None:
        mode = self.table.mode
        # The demo ends between rounds, and a mode that deals by itself is never between them.
        if mode.finished or (self.host.time_up and not mode.takes_bets):
            self.leave()
        else:
            self.table.perform(mode.next_round)

    def menus(self) -> Sequence[Menu]:
        table, host = self.table, self.host
        return [
            Menu("&File", self.file_items),
            *table.betting.menus(),
            menus.play_menu(table),
            *self.own_menus(),
            menus.help_menu(host),
        ]

    def file_items(self) -> MenuItems:
        return [self.leave_action, None, *menus.ways_out(self.host)]

    def own_menus(self) -> Sequence[Menu]:
        """The menus between Play and Help. None of them may change the mode's rules."""
        return [Menu("&Hints", self.hints_items), Menu("&Options", partial(menus.common_options, self.host))]

    def hints_items(self) -> MenuItems:
        return [*menus.hints_items(self.table), None, menus.item(self.host, "S&tatistics...", Do.STATISTICS)]

    def hint_action(self) -> Action | None:
        """Set cards are a lesson or a test, so there is no Hint for them."""
        table = self.table
        hint = actions.HINT.bind(
            partial(menus.seek_help, table, Do.HINT), "" if table.game.table.turn else menus.NO_HAND
        )
        return None if table.game.set_cards else hint


class FreePlayPresenter(Presenter):
    def __init__(self, table: TableScreen) -> None:
        self.table, self.host = table, table.host

    @property
    def title(self) -> str:
        """In 1988 it gave the name of the file."""
        settings = self.host.settings
        name = plain(PurePath(settings.loaded_file).name) if settings.strict else self.host.session.game_name
        return f"WinJack - {name}"

    @property
    def topic(self) -> str:
        return topic_of_phase(self.table)

    @property
    def game_over_words(self) -> str:
        return f"The game is over. {actions.NEW_GAME.key} starts a new one."

    def menus(self) -> Sequence[Menu]:
        host = self.host
        return [
            Menu("&File", partial(menus.file_items, host)),
            *self.table.betting.menus(),
            menus.play_menu(self.table),
            menus.free_play_hints_menu(host),
            menus.rules_menu(host),
            Menu("&Options", partial(menus.free_play_options, host)),
            *menus.train_menus(host),
            menus.help_menu(host),
        ]

    def go_on(self) -> None:
        self.table.perform(self.table.mode.next_round)

    def leave(self) -> None:
        self.host.do(Do.TITLE)

    def hint_action(self) -> Action | None:
        return menus.item(self.host, actions.HINT, Do.HINT)

    @property
    def pauses_between_rounds(self) -> bool:
        """The table of 1988 has no room for several hands, so it waits until they are cleared away."""
        return shows_plain_table(self.host) and not self.table.layout.plain

    def on_rest(self) -> None:
        if self.pauses_between_rounds and not self.table.game.round:
            self.host.show_table()
        elif self.table.game.over:
            self.host.do(Do.GAME_OVER)
