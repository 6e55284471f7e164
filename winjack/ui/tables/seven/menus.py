"""The seven-seat table's menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from winjack.ui.tables import menus
from winjack.ui.tables.seven.boxes import bet_unit_size
from winjack.ui.toolkit import Item, Menu

if TYPE_CHECKING:
    from winjack.ui.tables.seven.table import SevenTable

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


def menu_bar(table: "SevenTable") -> list[Menu]:
    app, options = table.app, table.croupier.options

    def game_items() -> list[Item | None]:
        *items, leave = menus.file_menu(app).items()
        return [*items, Item("Seat S&tatus...", table.show_status, "F3"), None, leave]

    def show_strategy() -> None:
        from winjack.ui.features.advice.strategy import strategy

        strategy(app, table.croupier.chosen)

    def autoplay_items() -> list[Item | None]:
        on = table.croupier.autoplay
        return [
            Item("&Strategy...", show_strategy),
            None,
            Item("Autoplay O&n", table.start_autoplay, checked=on),
            Item("Autoplay O&ff", table.stop_autoplay, "Esc", checked=not on),
        ]

    def switch(name: str) -> None:
        setattr(options, name, not getattr(options, name))
        options.save(app.session.home)
        if name == "show_points" and options.show_points and not app.game.profile.rules.player.show_count:
            table.tell("The Player Rules in force hide the totals.")

    def option_items() -> list[Item | None]:
        switches = (
            Item(label, partial(switch, name), checked=getattr(options, name))
            for name, label in _SWITCHES.items()
        )
        own = [Item("&Bet Unit Size...", partial(bet_unit_size, app)), None, *switches, None]
        return list(menus.options_menu(app, own).items())

    *train, manual = menus.last_menus(app)

    def show_page(topic: str) -> None:
        from winjack.ui.features.help.window import HelpWindow

        app.open(HelpWindow(app, topic))

    def help_items() -> list[Item | None]:
        items = list(manual.items())
        pages = [Item(label, partial(show_page, topic)) for topic, label in _PAGES.items()]
        return [*items[:2], *pages, *items[2:]]

    return [
        Menu("&Game", game_items),
        menus.play_menu(table),
        Menu("&Autoplay", autoplay_items),
        menus.hints_menu(app),
        menus.rules_menu(app),
        Menu("&Options", option_items),
        *train,
        Menu(manual.label, help_items),
    ]
