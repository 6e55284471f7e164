"""Free play at the seven-seat table: its title bar and its menus, and how it is put together."""

from collections.abc import Sequence
from functools import partial

from winjack.modes.free_play import FreePlay
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import shorten
from winjack.ui.shell.commands import EditStrategy
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.seven.autoplay import Autoplay
from winjack.ui.table.layouts.seven.betting import SeatBetting
from winjack.ui.table.layouts.seven.boxes import bet_unit_size
from winjack.ui.table.layouts.seven.captions import winnings_text
from winjack.ui.table.layouts.seven.layout import SevenLayout
from winjack.ui.table.layouts.seven.state import SevenState
from winjack.ui.table.presenter import FreePlayPresenter
from winjack.ui.table.risky_plays import RiskyPlays
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Menu, MenuItems

_TOGGLES = {
    "show_points": "Show &Points",
    "show_count": "Show &Count",
    "show_advice": "Show &Advice",
    "steady_outline": "Steady &Outline",
}
_HELP_PAGES = {
    "game": "Rules of the &Game",
    "seven-seats": "&Playing the Game",
    "seven-options": "&Options",
    "autoplay": "A&utoplay",
}


def open_seven_seats(host: Host, mode: FreePlay, plain: bool) -> None:
    table = TableScreen(host, mode)
    betting = SeatBetting(table, mode)
    autoplay = Autoplay(betting)
    layout = SevenLayout(betting, autoplay, plain)
    table.begin(layout, betting, SevenPresenter(layout, autoplay), autoplay, RiskyPlays(table))


class SevenPresenter(FreePlayPresenter):
    def __init__(self, layout: SevenLayout, autoplay: Autoplay) -> None:
        super().__init__(layout.table)
        self._layout, self.autoplay, self._state = layout, autoplay, self.host.plugin(SevenState)
        self.before_move()

    def before_move(self) -> None:
        self._winnings_before_move = self.table.game.seats.dealers_winnings

    @property
    def title(self) -> str:
        """It gives the dealer's winnings, but not before the cards on view tell of them."""
        table = self.table
        winnings = self._winnings_before_move if table.busy else table.game.seats.dealers_winnings
        return f"{shorten(super().title, 28)} - {winnings_text(table.money, winnings)}"

    @property
    def topic(self) -> str:
        return "autoplay" if self.autoplay.on else "seven-seats"

    def menus(self) -> Sequence[Menu]:
        host = self.host
        return [
            Menu("&Game", self._game_items),
            menus.play_menu(self.table),
            Menu("&Autoplay", self._autoplay_items),
            menus.free_play_hints_menu(host),
            menus.rules_menu(host),
            Menu("&Options", self._option_items),
            *menus.train_menus(host),
            menus.help_menu(host, _HELP_PAGES.items()),
        ]

    def _game_items(self) -> MenuItems:
        *items, exit_item = menus.file_items(self.host)
        return [*items, actions.SEAT_STATUS.bind(self._layout.show_status), None, exit_item]

    def _autoplay_items(self) -> MenuItems:
        autoplay = self.autoplay
        return [
            menus.item(self.host, "&Strategy...", EditStrategy(self._state.chosen)),
            None,
            Action("start_autoplay", "Autoplay O&n").bind(autoplay.start, checked=autoplay.on),
            actions.STOP_AUTOPLAY.bind(autoplay.stop, checked=not autoplay.on),
        ]

    def _option_items(self) -> MenuItems:
        toggles = (
            Action(name, label).bind(partial(self._toggle, name), checked=getattr(self._state.options, name))
            for name, label in _TOGGLES.items()
        )
        unit = Action("bet_unit_size", "&Bet Unit Size...", handler=partial(bet_unit_size, self.host))
        return [unit, None, *toggles, None, *menus.free_play_options(self.host)]

    def _toggle(self, name: str) -> None:
        options = self._state.options
        setattr(options, name, not getattr(options, name))
        options.save(self.host.session.store)
        hidden = not self.table.game.profile.rules.player.show_count
        if name == "show_points" and options.show_points and hidden:
            self.table.show_info("The Player Rules in force hide the totals.")
