"""The seven-seat table's menu bar."""

from functools import partial

from winjack.ui.shell.commands import EditStrategy
from winjack.ui.table import menus
from winjack.ui.table.layouts.seven.bets import SevenBets
from winjack.ui.table.layouts.seven.boxes import bet_unit_size
from winjack.ui.toolkit import Item, Menu

_SWITCHES = {
    "show_points": "Show &Points",
    "show_count": "Show &Count",
    "show_advice": "Show &Advice",
    "steady_outline": "Steady &Outline",
}
_PAGES = {
    "game": "Rules of the &Game",
    "seven-seats": "&Playing the Game",
    "seven-options": "&Options",
    "autoplay": "A&utoplay",
}


def menu_bar(table: SevenBets) -> list[Menu]:
    host, options = table.host, table.croupier.options

    def game_items() -> list[Item | None]:
        *items, leave = menus.file_items(host)
        return [*items, Item("Seat S&tatus...", table.show_status, "F3"), None, leave]

    def autoplay_items() -> list[Item | None]:
        on = table.croupier.autoplay
        return [
            menus.item(host, "&Strategy...", EditStrategy(table.croupier.chosen)),
            None,
            Item("Autoplay O&n", table.start_autoplay, checked=on),
            Item("Autoplay O&ff", table.stop_autoplay, "Esc", checked=not on),
        ]

    def switch(name: str) -> None:
        setattr(options, name, not getattr(options, name))
        options.save(host.session.store)
        if name == "show_points" and options.show_points and not host.game.profile.rules.player.show_count:
            table.show_info("The Player Rules in force hide the totals.")

    def option_items() -> list[Item | None]:
        switches = (
            Item(label, partial(switch, name), checked=getattr(options, name))
            for name, label in _SWITCHES.items()
        )
        own = [Item("&Bet Unit Size...", partial(bet_unit_size, host)), None, *switches, None]
        return list(menus.options_menu(host, own).items())

    return [
        Menu("&Game", game_items),
        menus.play_menu(table),
        Menu("&Autoplay", autoplay_items),
        menus.hints_menu(host),
        menus.rules_menu(host),
        Menu("&Options", option_items),
        *menus.last_menus(host, _PAGES.items()),
    ]
