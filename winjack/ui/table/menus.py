"""The menus that the tables and the picture screens share."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from winjack.match.table_kinds import TABLE_KINDS
from winjack.modes.registry import MODES
from winjack.session.settings import SPEEDS
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.parts.picture_screen import PictureScreen
from winjack.ui.shell.commands import Command, Do, EditRules, PlayMode, ShowHelp
from winjack.ui.shell.host import Host
from winjack.ui.table.wording import why_no_count
from winjack.ui.toolkit import Menu, MenuItems

if TYPE_CHECKING:  # The home screen has menus too, and should not wait for a table to load.
    from winjack.ui.table.screen import TableScreen

_RULE_SECTIONS = ("house", "dealer", "player", "shoe")
_CASINO_RULES = {"V&ariants...": Do.VARIANTS, "&Bonuses...": Do.BONUSES, "S&ide Bets...": Do.SIDE_BETS}
_SPEED_LABELS = dict(zip(SPEEDS, ("Slo&w", "&Normal", "&Fast", "&Instant"), strict=True))
NO_HAND = "There is a hint only while a hand is in play."


def item(host: Host, action: Action | str, command: Command, disabled: str = "") -> Action:
    """A menu item that gives a command. One that has no key needs only a label."""
    if isinstance(action, str):
        action = Action(command.name.lower() if isinstance(command, Do) else repr(command), action)
    return action.bind(partial(host.do, command), disabled)


def exit_item(host: Host) -> Action:
    return Action("exit", "E&xit", handler=host.quit)


def keys_item(host: Host) -> Action:
    return item(host, "Keys an&d Buttons...", Do.KEYS)


def unless_strict(host: Host, *items: Action | None) -> MenuItems:
    """The items that 1988 did not have."""
    return [] if host.settings.strict else list(items)


# File


def file_items(host: Host) -> MenuItems:
    """The File menu of free play."""
    no_last_game = "" if host.session.can_restore else "There is no earlier game to restore."
    in_play = "Finish the round before you cash out." if host.game.table.turn else ""
    modes = (item(host, entry.label, PlayMode(name)) for name, entry in MODES.items())
    return [
        item(host, actions.NEW_GAME, Do.NEW_GAME),
        *unless_strict(host, item(host, actions.CHOOSE_GAME, Do.CHOOSE_GAME)),
        item(host, "Restore &Last Game", Do.RESTORE_LAST_GAME, no_last_game),
        *unless_strict(
            host,
            item(host, "&Cash Out...", Do.CASH_OUT, in_play),
            item(host, actions.HOME, Do.TITLE),
            None,
            *modes,
        ),
        None,
        item(host, "&Open...", Do.OPEN_RULES),
        item(host, "&Save...", Do.SAVE_RULES),
        item(host, "&Resume", Do.RESUME_RULES),
        None,
        exit_item(host),
    ]


def ways_out(host: Host) -> MenuItems:
    """The end of the File menu in a mode other than free play, which waits where it is left."""
    free_play = Action("free_play", "&Free Play", handler=host.show_table)
    return [free_play, item(host, actions.HOME, Do.TITLE), None, exit_item(host)]


# Play and Hints


def play_menu(table: "TableScreen") -> Menu:
    def items() -> MenuItems:
        return [table.play_action(play)._replace(disabled=table.refusal(play)) for play in actions.PLAYS]

    return Menu("&Play", items)


def show_default_stat(host: Host) -> None:
    if why := why_no_count(host.game):
        host.screen.show_error(why)
    else:
        host.do(Do.SHOW_COUNT if host.game.profile.count.default_stat == "count" else Do.CARDS_PLAYED)


def _count_items(host: Host) -> MenuItems:
    no_count = why_no_count(host.game)
    return [
        item(host, "&Cards Played...", Do.CARDS_PLAYED, no_count),
        item(host, actions.SHOW_COUNT, Do.SHOW_COUNT, no_count),
    ]


def free_play_hints_menu(host: Host) -> Menu:
    def items() -> MenuItems:
        has_hint = host.game.table.turn or host.game.pending_profile.rules.side_bets.offered
        return [
            item(host, actions.HINT, Do.HINT, "" if has_hint else NO_HAND),
            item(host, "&Basic Strategy...", Do.BASIC_STRATEGY),
            item(host, "Strategy &Lab...", Do.LAB),
            *unless_strict(host, item(host, "Counter's &Workshop...", Do.WORKSHOP)),
            None,
            *_count_items(host),
            item(host, actions.SET_VALUES, Do.SET_VALUES),
            item(host, "&Default Stat...", Do.DEFAULT_STAT),
        ]

    return Menu("&Hints", items)


def seek_help(table: "TableScreen", command: Do) -> None:
    """Open the Hint or the chart in a mode that takes note of such help."""
    table.mode.note_help()
    table.save()
    table.host.do(command)


def hints_items(table: "TableScreen") -> MenuItems:
    """The hints of a mode whose rules cannot be changed."""
    host = table.host
    return [
        table.presenter.hint_action(),
        Action("basic_strategy", "&Basic Strategy...", handler=partial(seek_help, table, Do.BASIC_STRATEGY)),
        None,
        *_count_items(host),
    ]


# Rules and Options


def rules_menu(host: Host) -> Menu:
    def items() -> MenuItems:
        few_colors = "" if host.canvas.mode.colorful else "This video mode has too few colors to choose from."
        casino = (item(host, label, command) for label, command in _CASINO_RULES.items())
        return [
            *(item(host, f"&{name.title()}...", EditRules(name)) for name in _RULE_SECTIONS),
            *unless_strict(host, None, *casino),
            None,
            item(host, "Chip &Values...", Do.CHIP_VALUES),
            item(host, "Chip &Colors...", Do.CHIP_COLORS, few_colors),
        ]

    return Menu("&Rules", items)


def _change_setting(host: Host, name: str, value: object) -> None:
    setattr(host.settings, name, value)
    host.session.save_settings()


def _picture_and_sound(host: Host, *looks: Action) -> MenuItems:
    def toggle_sound() -> None:
        host.speaker.muted = not host.speaker.muted
        _change_setting(host, "sound", not host.speaker.muted)

    return [
        item(host, "&Video...", Do.VIDEO),
        *unless_strict(host, *looks, item(host, "Co&mfort...", Do.COMFORT), None),
        Action("sound", "&Sound").bind(toggle_sound, checked=not host.speaker.muted),
        *unless_strict(host, item(host, "M&usic and Effects...", Do.SOUND), host.narrator.switch),
    ]


def common_options(host: Host, *looks: Action) -> MenuItems:
    """The options that change no game. `looks` are a table's own items to go beside Video."""
    settings, change = host.settings, partial(_change_setting, host)

    speeds = (
        Action(speed, f"{label} Dealing").bind(
            partial(change, "speed", speed), checked=settings.speed == speed
        )
        for speed, label in _SPEED_LABELS.items()
    )
    celebrations = Action("celebrations", "Ce&lebrations").bind(
        partial(change, "celebrations", not settings.celebrations), checked=settings.celebrations
    )
    asking = settings.ask_before_risky_plays
    ask = Action("ask_before_risky_plays", "As&k Before Hitting 17").bind(
        partial(change, "ask_before_risky_plays", not asking), checked=asking
    )
    return [
        *speeds,
        None,
        *unless_strict(host, celebrations, ask, keys_item(host), None),
        *_picture_and_sound(host, *looks),
    ]


def free_play_options(host: Host) -> MenuItems:
    def toggle_strict() -> None:
        _change_setting(host, "strict", not host.settings.strict)
        host.show_table()

    in_play = "Finish the round before changing tables." if host.game.table.turn else ""
    other_table = f"{TABLE_KINDS[host.game.kind.other].name.title()} &Table..."
    strict = Action("strict", "St&rict 1988").bind(toggle_strict, checked=host.settings.strict)
    return [
        *common_options(host, item(host, "F&elt and Cards...", Do.FELT)),
        *([strict, None] if host.settings.strict else [None, strict]),
        item(host, other_table, Do.CHANGE_TABLE, in_play),
    ]


# Train and Help


def train_menus(host: Host) -> list[Menu]:
    """The Train menu, which 1988 did not have."""

    def items() -> MenuItems:
        return [
            item(host, "&Learn to Play", Do.LEARN),
            None,
            item(host, "&Coach...", Do.COACH),
            item(host, "&Statistics...", Do.STATISTICS),
            None,
            item(host, "&Practice...", Do.PRACTICE),
            item(host, "Counting &Trainer...", Do.TRAINER),
        ]

    return [] if host.settings.strict else [Menu("&Train", items)]


def help_menu(host: Host, pages: Iterable[tuple[str, str]] = ()) -> Menu:
    """`pages` are the topics and labels of a table's own pages."""

    def items() -> MenuItems:
        return [
            item(host, actions.HELP, ShowHelp()),
            item(host, "&Contents", ShowHelp("contents")),
            *(item(host, label, ShowHelp(topic)) for topic, label in pages),
            item(host, "&Keys", ShowHelp("keys")),
            item(host, "&Rules in Force", ShowHelp("in-force")),
            None,
            item(host, "&About...", Do.ABOUT),
        ]

    return Menu("H&elp", items)


# Where there is no table


def plain_menus(host: Host) -> list[Menu]:
    options = [*_picture_and_sound(host), *unless_strict(host, None, keys_item(host))]
    manual = [
        item(host, actions.HELP, ShowHelp()),
        item(host, "&Contents", ShowHelp("contents")),
        item(host, "&About...", Do.ABOUT),
    ]
    return [Menu("&Options", lambda: options), Menu("H&elp", lambda: manual)]


def picture_menus(screen: PictureScreen, is_home: bool = False) -> list[Menu]:
    def items() -> MenuItems:
        # A Home button needs no item of its own, because Home Screen follows.
        buttons = ((label, way) for label, way in screen.ways.items() if label != "&Home")
        ways = (Action(label, label, handler=way.action) for label, way in buttons)
        home = [] if is_home else [item(screen.host, actions.HOME, Do.TITLE)]
        return [*ways, None, *home, exit_item(screen.host)]

    return [Menu("&File", items), *plain_menus(screen.host)]
