"""The box that chooses the user's own system: a built-in player, or a player file."""

from pathlib import Path

from winjack.storage.players import NAMES, built_in_player, load_player
from winjack.storage.text import counted
from winjack.strategy.counting import count_text
from winjack.strategy.player import Player
from winjack.ui.graphics import shorten
from winjack.ui.parts.file_box import ask_to_open
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Callback, Dialog, Label, ListBox, Text, button_row

_DEFAULT_PLAYER = "hi-lo-i18"


def _summary(player: Player) -> str:
    bets = [player.bet(count) for count, _ in player.bets]
    return "\n".join(
        [
            f"Count: {player.system.name}",
            f"Bets: {float(min(bets)):g} to {float(max(bets)):g} minimums" if bets else "Bets: not judged",
            "Insures: " + ("never" if player.insure_at is None else f"from {count_text(player.insure_at)}"),
            *(["  in games where that gains"] if player.drops_losing_insurance else []),
            counted(len(player.deviations), "deviation"),
            "Chart: " + ("its own" if player.chart else "basic strategy"),
        ]
    )


class SystemBox(Dialog):
    def __init__(self, host: Host, then: Callback) -> None:
        super().__init__("My System", (70, 17), topic="own-system")
        self._host, self._then = host, then
        self._players = [built_in_player(name) for name in NAMES]
        own = host.session.own_system.player
        if own and own not in self._players:
            self._players.insert(0, own)
        self._list = ListBox(Box(2, 1.7, 38, 10.25), (), on_open=lambda _: self._keep()).named("System")
        names = [shorten(player.name, 34) for player in self._players]
        self._list.set_items(names, self._players.index(own or built_in_player(_DEFAULT_PLAYER)))
        self.add(
            Label(Box(2, 0.5, 38), "&Players"),
            self._list,
            Text(Box(42, 1.7, 27, 8.1), lambda: _summary(self._chosen)),
            Text(Box(2, 12.3, 66, 2.1), "The coach, Practice, Statistics and the trainer share it."),
            *button_row(70, 14.9, {"OK": self._keep, "Open &File...": self._open, "Cancel": self.cancel}),
        )

    @property
    def _chosen(self) -> Player:
        return self._players[self._list.selected or 0]

    def _open(self) -> None:
        def use(path: Path) -> None:
            self._players.insert(0, player := load_player(path))
            self._list.set_items([shorten(player.name, 34), *self._list.items], 0)
            self.focus_on(self._list)

        ask_to_open(self._host, "Open Player", ".yaml", use)

    def _keep(self) -> None:
        self._host.session.own_system.keep(self._chosen)
        self.close()
        self._then()


def system_name(host: Host, room: int, otherwise: str = "none chosen") -> str:
    player = host.session.own_system.player
    return shorten(player.name, room) if player else otherwise
