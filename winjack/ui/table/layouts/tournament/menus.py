"""The tournament's menu bar. Nothing on it touches free play."""

from collections.abc import Callable
from functools import partial

from winjack.engine import Play
from winjack.ui.shell.commands import Do, ShowHelp
from winjack.ui.table import menus
from winjack.ui.table.layouts.tournament.hint import TournamentHint
from winjack.ui.table.layouts.tournament.moves import PersonsMoves
from winjack.ui.table.screen import PLAY_KEYS, PLAY_LABELS
from winjack.ui.toolkit import Item, Menu, nothing


def tournament_menus(table: PersonsMoves, leave: Callable[[], None]) -> list[Menu]:
    host = table.host

    def give_up() -> None:
        host.ask(
            "Give up this tournament? It cannot be taken up again.",
            {"&Give Up": table.finished, "Play On": nothing},
            default=1,
            topic="tournaments",
        )

    def file_items() -> list[Item | None]:
        over = "The tournament is over." * (table.tournament.winner is not None)
        still_in = "That is for when every person is out." * (not table.all_out)
        return [
            Item("&Leave", leave, "Esc"),
            Item("&Finish the Rest", table.finish_rest, why_not=over or still_in),
            Item("&Give Up...", give_up, why_not=over),
            None,
            Item("E&xit", host.quit),
        ]

    def play_item(play: Play) -> Item:
        return Item(PLAY_LABELS[play], partial(table.play, play), PLAY_KEYS[play], table.refusal(play))

    def hint_items() -> list[Item | None]:
        not_now = "There is a hint only at your own turn." * (table.person is None)
        return [Item("&Hint...", lambda: host.open(TournamentHint(table)), "Shift+F1", not_now)]

    manual = [
        menus.item(host, "&Help on This", ShowHelp(), "F1"),
        menus.item(host, "&Contents", ShowHelp("contents")),
        None,
        menus.item(host, "&About...", Do.ABOUT),
    ]
    return [
        Menu("&File", file_items),
        Menu("&Play", lambda: list(map(play_item, PLAY_LABELS))),
        Menu("&Hints", hint_items),
        Menu("&Options", partial(menus.comforts, host)),
        Menu("H&elp", lambda: manual),
    ]
