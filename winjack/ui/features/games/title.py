"""The title picture, with the ways into the game."""

from functools import partial

from pygame import Rect, Surface

from winjack.ui import actions
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts.picture_screen import Destination, PictureScreen
from winjack.ui.shell.commands import Command, Do, PlayMode
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.toolkit import Menu

_WAYS: dict[str, tuple[Command, str]] = {
    "T&our": (PlayMode("tour"), "From a kitchen table to the world championship of 1988."),
    "Tou&rnament": (PlayMode("tournament"), "Outlast six rivals, or your friends at this keyboard."),
    "&Daily": (PlayMode("daily"), "Twenty rounds, the same for everyone today. Can you make par?"),
    "&Learn": (Do.LEARN, "New to blackjack? The dealer teaches it in five hands."),
    "&Top Ten": (Do.TOP_TEN, "The best games that have been played here."),
    "&Games": (Do.CHOOSE_GAME, "Choose among all the games in the house."),
}
_STRICT = ("&Learn", "&Top Ten")


class TitleScreen(PictureScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        ways = {"&Play": Destination(host.show_table, f"Sit down at the table. {actions.ACCEPT.key} plays.")}
        for label, (command, about) in _WAYS.items():
            if label in _STRICT or not host.settings.strict:
                ways[label] = Destination(partial(host.do, command), about)
        self.offer(ways)

    def menus(self) -> list[Menu]:
        return menus.picture_menus(self)

    def picture(self, canvas: Canvas) -> Surface:
        return art.title(canvas.mode)

    def place_of(self, canvas: Canvas, area: Rect) -> Rect:
        return super().place_of(canvas, area).move(0, -canvas.down(10 if canvas.aspect < 1.2 else 17))


def show_title(host: Host) -> None:
    host.show(TitleScreen(host))
