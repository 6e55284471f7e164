"""The menus that both tables share."""

from collections.abc import Iterable, Sequence
from functools import partial

from winjack.engine import Play
from winjack.match.table_kinds import TABLE_KINDS
from winjack.session.settings import SPEEDS
from winjack.ui.parts.stage import PictureScreen
from winjack.ui.shell.commands import Command, Do, EditRules, PlayDaily, ShowHelp
from winjack.ui.shell.host import Host
from winjack.ui.table.screen import PLAY_KEYS, PLAY_LABELS, TableScreen
from winjack.ui.toolkit import Item, Menu

_SECTIONS = ("house", "dealer", "player", "shoe")
_CASINO = {"V&ariants...": Do.VARIANTS, "&Bonuses...": Do.BONUSES, "S&ide Bets...": Do.SIDE_BETS}


def item(host: Host, label: str, command: Command, key: str = "", why_not: str = "") -> Item:
    return Item(label, partial(host.do, command), key, why_not)


def file_items(host: Host) -> list[Item | None]:
    no_last_game = "" if host.session.can_restore else "There is no earlier game to restore."
    in_play = "Finish the round before you cash out." * bool(host.game.table.turn)
    ours = [item(host, "&Cash Out...", Do.CASH_OUT, why_not=in_play), item(host, "Title &Picture", Do.TITLE)]
    outings = [
        item(host, "To&ur", Do.TOUR),
        item(host, "Tourna&ment...", Do.TOURNAMENT),
        item(host, "&Daily Game", PlayDaily()),
    ]
    return [
        item(host, "&New Game...", Do.NEW_GAME, "F2"),
        *(() if host.settings.strict else [item(host, "Choose a &Game...", Do.CHOOSE_GAME, "F4")]),
        item(host, "Restore &Last Game", Do.RESTORE_LAST_GAME, why_not=no_last_game),
        *(() if host.settings.strict else [*ours, None, *outings]),
        None,
        item(host, "&Open...", Do.OPEN_RULES),
        item(host, "&Save...", Do.SAVE_RULES),
        item(host, "&Resume", Do.RESUME_RULES),
        None,
        Item("E&xit", host.quit),
    ]


def play_menu(screen: TableScreen) -> Menu:
    def play_item(play: Play) -> Item:
        return Item(PLAY_LABELS[play], partial(screen.play, play), PLAY_KEYS[play], screen.refusal(play))

    return Menu("&Play", lambda: list(map(play_item, PLAY_LABELS)))


def show_default_stat(host: Host) -> None:
    if why := host.game.why_no_count:
        host.screen.show_error(why)
    else:
        host.do(Do.SHOW_COUNT if host.game.profile.count.default_stat == "count" else Do.CARDS_PLAYED)


def hints_menu(host: Host) -> Menu:
    def items() -> list[Item | None]:
        has_hint = host.game.table.turn or host.game.pending_profile.rules.side_bets.offered
        no_hand = "" if has_hint else "There is a hint only while a hand is in play."
        return [
            item(host, "&Hint...", Do.HINT, "Shift+F1", no_hand),
            item(host, "&Basic Strategy...", Do.BASIC_STRATEGY),
            item(host, "Strategy &Lab...", Do.LAB),
            *(() if host.settings.strict else [item(host, "Counter's &Workshop...", Do.WORKSHOP)]),
            None,
            item(
                host,
                "&Cards Played...",
                Do.CARDS_PLAYED,
                why_not=host.game.why_no_count,
            ),
            item(host, "&Show Count...", Do.SHOW_COUNT, "F10", host.game.why_no_count),
            item(host, "Set &Values...", Do.SET_VALUES, "F5"),
            item(host, "&Default Stat...", Do.DEFAULT_STAT),
        ]

    return Menu("&Hints", items)


def rules_menu(host: Host) -> Menu:
    def items() -> list[Item | None]:
        few = "" if host.canvas.mode.colorful else "This video mode has too few colors to choose from."
        rules = [item(host, f"&{name.title()}...", EditRules(name)) for name in _SECTIONS]
        casino = [None, *(item(host, label, command) for label, command in _CASINO.items())]
        values = item(host, "Chip &Values...", Do.CHIP_VALUES)
        colors = item(host, "Chip &Colors...", Do.CHIP_COLORS, why_not=few)
        return [*rules, *(() if host.settings.strict else casino), None, values, colors]

    return Menu("&Rules", items)


def _change(host: Host, name: str, value: object) -> None:
    setattr(host.settings, name, value)
    host.session.save_settings()


def comforts(host: Host) -> list[Item | None]:
    """The options that change no game."""
    settings, change = host.settings, partial(_change, host)

    def toggle_sound() -> None:
        host.speaker.muted = not host.speaker.muted
        change("sound", not host.speaker.muted)

    speeds, cheering = (
        zip(SPEEDS, ("Slo&w", "&Normal", "&Fast", "&Instant"), strict=True),
        settings.celebrations,
    )
    return [
        *(
            Item(f"{label} Dealing", partial(change, "speed", speed), checked=settings.speed == speed)
            for speed, label in speeds
        ),
        None,
        item(host, "&Video...", Do.VIDEO),
        Item("&Sound", toggle_sound, checked=not host.speaker.muted),
        *[Item("Ce&lebrations", partial(change, "celebrations", not cheering), checked=cheering)][
            settings.strict :
        ],
    ]


def options_menu(host: Host, own: Sequence[Item | None] = ()) -> Menu:
    """`own` are the items of one table alone."""
    settings = host.settings

    def toggle_strict() -> None:
        _change(host, "strict", not settings.strict)
        host.show_table()

    def items() -> list[Item | None]:
        in_play = "Finish the round before changing tables." if host.game.table.turn else ""
        other_table = f"{TABLE_KINDS[host.game.kind.other].name.title()} &Table..."
        return [
            *own,
            *comforts(host),
            *[item(host, "F&elt and Cards...", Do.FELT)][settings.strict :],
            Item("St&rict 1988", toggle_strict, checked=settings.strict),
            None,
            item(host, other_table, Do.CHANGE_TABLE, why_not=in_play),
        ]

    return Menu("&Options", items)


def ways_out(host: Host) -> list[Item | None]:
    """For the File menu of a game other than free play, which waits where it is left."""
    return [
        Item("&Free Play", host.show_table),
        item(host, "Title &Picture", Do.TITLE),
        None,
        Item("E&xit", host.quit),
    ]


def plain_menus(host: Host) -> list[Menu]:
    """Options and Help, where there is no table."""
    options = [item(host, "&Video...", Do.VIDEO)]
    manual = [
        item(host, "&Help on This", ShowHelp(), "F1"),
        item(host, "&Contents", ShowHelp("contents")),
        item(host, "&About...", Do.ABOUT),
    ]
    return [Menu("&Options", lambda: options), Menu("H&elp", lambda: manual)]


def stage_menus(stage: PictureScreen) -> list[Menu]:
    def items() -> list[Item | None]:
        return [
            *(Item(label, way.action) for label, way in stage.ways.items()),
            None,
            Item("E&xit", stage.host.quit),
        ]

    return [Menu("&File", items), *plain_menus(stage.host)]


def last_menus(host: Host, pages: Iterable[tuple[str, str]] = ()) -> list[Menu]:
    """Train, which 1988 did not have, and Help, with any pages of one table alone."""
    training = [
        item(host, "&Learn to Play", Do.LEARN),
        None,
        item(host, "&Coach...", Do.COACH),
        item(host, "&Statistics...", Do.STATISTICS),
        None,
        item(host, "&Practice...", Do.PRACTICE),
        item(host, "Counting &Trainer...", Do.TRAINER),
    ]
    manual = [
        item(host, "&Help on This", ShowHelp(), "F1"),
        item(host, "&Contents", ShowHelp("contents")),
        *(item(host, label, ShowHelp(topic)) for topic, label in pages),
        item(host, "&Keys", ShowHelp("keys")),
        item(host, "&Rules in Force", ShowHelp("in-force")),
        None,
        item(host, "&About...", Do.ABOUT),
    ]
    return [Menu("&Train", lambda: training), Menu("H&elp", lambda: manual)][host.settings.strict :]
