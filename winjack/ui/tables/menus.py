"""The menus that both tables share."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from winjack.engine.rules import Play
from winjack.session.settings import SPEEDS
from winjack.ui.toolkit import Item, Menu
from winjack.ui.toolkit.widgets import Action

if TYPE_CHECKING:
    from winjack.ui.shell.app import App
    from winjack.ui.tables.base import TableScreen

PLAY_LABELS = {
    Play.HIT: "&Hit",
    Play.STAND: "&Stand",
    Play.SPLIT: "S&plit",
    Play.DOUBLE: "&Double",
    Play.SURRENDER: "Su&rrender",
}
PLAY_KEYS = {
    Play.HIT: "Home",
    Play.STAND: "End",
    Play.SPLIT: "Ctrl+P",
    Play.DOUBLE: "Ctrl+D",
    Play.SURRENDER: "Ctrl+N",
}


def opens(app: "App", name: str) -> Action:
    """Calls the function of this name under `winjack.ui`, whose module is left out of start-up."""
    module, _, function = name.rpartition(".")
    return lambda: getattr(import_module(f"winjack.ui.{module}"), function)(app)


def show_help(app: "App") -> None:
    opens(app, "features.help.window.show_help")()


def system_menu(app: "App") -> Menu:
    def items() -> list[Item | None]:
        full = app.display.fullscreen
        return [
            Item("&Restore", app.toggle_fullscreen, why_not="" if full else "The window is not full screen."),
            Item("Mi&nimize", app.display.window.minimize),
            Item("Ma&ximize", app.toggle_fullscreen, "F11", "The screen is full already." if full else ""),
            None,
            Item("&Close", app.quit, "Alt+F4"),
            None,
            Item("A&bout...", opens(app, "features.help.about.about")),
        ]

    return Menu("", items)


def file_menu(app: "App", label: str = "&File") -> Menu:
    return Menu(
        label,
        lambda: [
            Item("&New Game...", opens(app, "features.games.boxes.new_game"), "F2"),
            Item(
                "Restore &Last Game",
                opens(app, "features.games.boxes.restore_last_game"),
                why_not="" if app.session.can_restore else "There is no earlier game to restore.",
            ),
            None,
            Item("&Open...", opens(app, "features.rules.files.open_rules")),
            Item("&Save...", opens(app, "features.rules.files.save_rules")),
            Item("&Resume", opens(app, "features.rules.files.resume_rules")),
            None,
            Item("E&xit", app.quit),
        ],
    )


def play_menu(screen: "TableScreen") -> Menu:
    return Menu(
        "&Play",
        lambda: [
            Item(label, partial(screen.play, play), PLAY_KEYS[play], screen.refusal(play))
            for play, label in PLAY_LABELS.items()
        ],
    )


def why_no_count(app: "App") -> str:
    if app.game.profile.rules.shoe.decks is None:
        return "There is nothing to count in an infinite shoe."
    return "The cards played and the count are shown only between rounds." if app.game.table.turn else ""


def show_default_stat(app: "App") -> None:
    if why := why_no_count(app):
        app.screen.say(why)
    elif app.game.profile.count.default_stat == "count":
        opens(app, "features.counting.boxes.show_count")()
    else:
        opens(app, "features.counting.boxes.cards_played")()


def hints_menu(app: "App") -> Menu:
    def items() -> list[Item | None]:
        no_hand = "" if app.game.table.turn else "There is a hint only while a hand is in play."
        return [
            Item("&Hint...", opens(app, "features.advice.hint.hint"), "Shift+F1", no_hand),
            Item("&Basic Strategy...", opens(app, "features.advice.basic_chart.basic_chart")),
            Item("Strategy &Lab...", opens(app, "features.lab.window.lab")),
            None,
            Item(
                "&Cards Played...",
                opens(app, "features.counting.boxes.cards_played"),
                why_not=why_no_count(app),
            ),
            Item(
                "&Show Count...", opens(app, "features.counting.boxes.show_count"), "F10", why_no_count(app)
            ),
            Item("Set &Values...", opens(app, "features.counting.boxes.set_values"), "F5"),
            Item("&Default Stat...", opens(app, "features.counting.boxes.default_stat")),
        ]

    return Menu("&Hints", items)


def rules_menu(app: "App") -> Menu:
    return Menu(
        "&Rules",
        lambda: [
            Item("&House...", opens(app, "features.rules.boxes.house_rules")),
            Item("&Dealer...", opens(app, "features.rules.boxes.dealer_rules")),
            Item("&Player...", opens(app, "features.rules.boxes.player_rules")),
            Item("&Shoe...", opens(app, "features.rules.boxes.shoe_rules")),
            None,
            Item("Chip &Values...", opens(app, "features.rules.chips.chip_values")),
            Item(
                "Chip &Colors...",
                opens(app, "features.rules.chips.chip_colors"),
                why_not=""
                if app.canvas.mode.colorful
                else "This video mode has too few colors to choose from.",
            ),
        ],
    )


def options_menu(app: "App", own: Sequence[Item | None] = ()) -> Menu:
    """`own` are the items of one table alone."""
    settings = app.settings

    def change(name: str, value: object) -> None:
        setattr(settings, name, value)
        app.session.save_settings()

    def toggle_sound() -> None:
        app.speaker.muted = not app.speaker.muted
        change("sound", not app.speaker.muted)

    def items() -> list[Item | None]:
        in_play = "Finish the round before changing tables." if app.game.table.turn else ""
        other_table = "Seven-Seat &Table..." if app.game.classic else "Classic &Table..."
        speeds = zip(SPEEDS, ("Slo&w", "&Normal", "&Fast", "&Instant"), strict=True)
        return [
            *own,
            *(
                Item(f"{label} Dealing", partial(change, "speed", speed), checked=settings.speed == speed)
                for speed, label in speeds
            ),
            None,
            Item("&Video...", opens(app, "features.options.video.video")),
            Item("&Sound", toggle_sound, checked=not app.speaker.muted),
            Item("St&rict 1988", partial(change, "strict", not settings.strict), checked=settings.strict),
            None,
            Item(other_table, opens(app, "features.games.boxes.change_table"), why_not=in_play),
        ]

    return Menu("&Options", items)


def last_menus(app: "App") -> list[Menu]:
    """Train, which 1988 did not have, and Help."""
    train = Menu("&Train", lambda: import_module("winjack.ui.features.training.menu").items(app))
    manual = Menu(
        "H&elp",
        lambda: [
            Item("&Help on This", partial(show_help, app), "F1"),
            Item("&Contents", opens(app, "features.help.window.show_contents")),
            Item("&Keys", opens(app, "features.help.window.show_keys")),
            Item("&Rules in Force", opens(app, "features.help.window.show_rules")),
            None,
            Item("&About...", opens(app, "features.help.about.about")),
        ],
    )
    return [manual] if app.settings.strict else [train, manual]
