"""A screen that is one large picture, with a row of buttons at its foot."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect, Surface

from winjack.ui import actions
from winjack.ui.graphics import BLACK, Canvas, Grid
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host, Screen
from winjack.ui.toolkit import Box, Button, Callback, Description, Dialog, read
from winjack.ui.toolkit.description import Written

_GAP, _WIDTH = 1.0, 77


class Destination(NamedTuple):
    """What one of a picture screen's buttons does."""

    action: Callback
    about: str  # The prompt line says this while the button has the focus.


class PictureScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.ways: Mapping[str, Destination] = {}
        # This dialog is never drawn as a box. It only gives the buttons their keyboard handling.
        self.choices = Dialog("", (0, 0))
        self._scenery: Written = ()

    def offer(self, ways: Mapping[str, Destination], first: int = 0) -> None:
        """Replace the buttons with one for each label. The one at index `first` gets the focus."""
        self.ways, names = ways, [label.replace("&", "") for label in ways]
        spare = min(7.0, (_WIDTH - len("".join(names))) / len(names) - _GAP)
        left = (80 + _GAP - sum(len(name) + spare + _GAP for name in names)) / 2
        self.choices.widgets = []
        for (label, way), name in zip(ways.items(), names, strict=True):
            self.choices.add(Button(Box(left, 0, len(name) + spare), label, way.action))
            left += len(name) + spare + _GAP
        self.choices.focus = self.choices.widgets[first]

    @property
    def in_round(self) -> bool:
        return False

    @property
    def slide_offset(self) -> float:
        """How many rows of text below their usual place the buttons are, while they slide up into view."""
        return 0

    def escape(self) -> None:
        self.host.do(Do.TITLE)

    def show_error(self, text: str) -> None:
        self.host.speaker.play("refuse")
        self.note = text
        self.host.narrator.say(text)

    def key(self, key: Key) -> None:
        self.note = ""
        if not actions.CANCEL.matches(key):
            self.choices.key(key)
        elif not key.repeat:
            self.escape()

    def mouse(self, mouse: Mouse) -> None:
        self.choices.mouse(mouse)

    def on_blur(self) -> None:
        self.choices.on_blur()

    def prompt(self) -> str:
        return self.ways[self.choices.focus.label].about if self.choices.focus else ""

    def picture(self, canvas: Canvas) -> Surface:
        raise NotImplementedError

    def draw_scenery(self, canvas: Canvas, area: Rect, buttons: int) -> None:
        """Draw whatever lies on the picture. `buttons` is the y coordinate of the top of the buttons."""

    def place_of(self, canvas: Canvas, area: Rect) -> Rect:
        """Where the picture lies."""
        return self.picture(canvas).get_rect(midtop=area.midtop)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        prompt, cell = prompt_line(canvas, area), canvas.mode.cell
        top = prompt.y - round((1.85 - self.slide_offset) * cell[1])
        canvas.fill(area, BLACK)
        canvas.blit(self.picture(canvas), self.place_of(canvas, area))
        first = len(canvas.written)
        self.draw_scenery(canvas, area.move_to(h=prompt.y - area.y), top)
        self._scenery = canvas.written[first:]
        self.choices.place(canvas, Grid((area.x, top), (area.w / 80, cell[1])))
        for button in self.choices.widgets:
            button.draw(canvas, button is self.choices.focus)
        draw_prompt(canvas, prompt, self.note or self.prompt(), bool(self.note))

    def spoken_lines(self) -> list[str]:
        """What lies on the picture, in words. Unless a screen knows better, speech reads what it drew."""
        return read(self._scenery)

    def describe(self) -> Description:
        buttons = self.choices.describe()
        return buttons._replace(
            lines=self.spoken_lines(), afterthoughts=[self.prompt(), *buttons.afterthoughts]
        )


def draw_caption_panel(canvas: Canvas, area: Rect, top: int) -> Rect:
    """Draw a dark panel from `top` down to the bottom of `area`, and return the area for its text."""
    card = Rect(area.x, top, area.w, area.bottom - top)
    canvas.fill(card, canvas.felt.plate)
    canvas.fill(card.move_to(h=canvas.down(4) + 1), BLACK)
    canvas.fill(card.move_to(h=canvas.down(2), y=top + 1), canvas.theme.lettering)
    return Rect(card.x + 12, top + canvas.down(7), card.w - 24, card.h - canvas.down(7))
