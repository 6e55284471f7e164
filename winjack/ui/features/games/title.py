"""The title picture, with the ways into the game."""

from functools import partial

from pygame import Rect

from winjack.ui.graphics import BLACK, Canvas, Grid, art
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do, ShowHelp
from winjack.ui.shell.host import Host, Screen
from winjack.ui.tables import menus
from winjack.ui.toolkit import Action, Box, Button, Dialog, Item, Menu

_WIDTH, _GAP = 11.5, 1.2  # six fit across


class TitleScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._ways: dict[str, tuple[Action, str]] = {
            "&Play": (host.show_table, "Sit down at the table. Enter plays."),
            "&Learn": (partial(host.do, Do.LEARN), "New to blackjack? The dealer teaches it in five hands."),
            "&Top Ten": (partial(host.do, Do.TOP_TEN), "The best games that have been played here."),
        }
        if not host.settings.strict:
            self._ways["&Games"] = (
                partial(host.do, Do.CHOOSE_GAME),
                "Choose among all the games in the house.",
            )
        left = (80 - len(self._ways) * (_WIDTH + _GAP) + _GAP) / 2
        buttons = [
            Button(Box(left + number * (_WIDTH + _GAP), 0, _WIDTH), label, action)
            for number, (label, (action, _)) in enumerate(self._ways.items())
        ]
        # It is never drawn as a box, but gives the buttons their keys.
        self._choices = Dialog("", (0, 0), buttons)
        self._choices.focus = buttons[0]

    def menus(self) -> list[Menu]:
        ways = [Item(label, action) for label, (action, _) in self._ways.items()]
        options = [menus.item(self.host, "&Video...", Do.VIDEO)]
        manual = [
            menus.item(self.host, "&Contents", ShowHelp("contents"), "F1"),
            menus.item(self.host, "&About...", Do.ABOUT),
        ]
        return [
            Menu("&File", lambda: [*ways, None, Item("E&xit", self.host.quit)]),
            Menu("&Options", lambda: options),
            Menu("H&elp", lambda: manual),
        ]

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and not key.repeat:
            self.host.show_table()
        else:
            self._choices.key(key)

    def mouse(self, mouse: Mouse) -> None:
        self._choices.mouse(mouse)

    def let_go(self) -> None:
        self._choices.let_go()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        picture, prompt, cell = art.title(canvas.mode), prompt_line(canvas, area), canvas.mode.cell
        canvas.fill(area, BLACK)
        canvas.blit(
            picture,
            picture.get_rect(midtop=(area.centerx, area.y - canvas.down(10 if canvas.aspect < 1.2 else 17))),
        )
        self._choices.place(canvas, Grid((area.x, prompt.y - round(1.85 * cell[1])), (area.w / 80, cell[1])))
        for button in self._choices.widgets:
            button.draw(canvas, button is self._choices.focus)
        draw_prompt(canvas, prompt, self._ways[(self._choices.focus or button).label][1])


def show_title(host: Host) -> None:
    host.show(TitleScreen(host))
