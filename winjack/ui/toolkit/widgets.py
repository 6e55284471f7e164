"""The plain controls: text, buttons, check boxes and radio buttons."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Generic, Self, TypeVar

import pygame
from pygame import Rect

from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Align, Box, Canvas, Color, Grid, mnemonic, wrap
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.description import Written, phrase, read
from winjack.ui.toolkit.pronunciation import label_words

T = TypeVar("T")
Callback = Callable[[], object]
BUTTON_HEIGHT = 1.5


def live(value: T | Callable[[], T]) -> T:
    """The present value of something that may be given as a function."""
    return value() if callable(value) else value


def nothing(*_: object) -> None:
    pass


class Widget:
    """A control. `enabled` and `visible` may be set to functions, which are asked at each use."""

    focusable = True
    ticks_held = 0
    pad_words = "OK"  # What a pad's A button does here, for the legend.
    pad_changes_sideways = False  # Whether a pad's Left and Right set the value, and Up and Down pass by.
    role = ""  # What kind of control speech calls it.
    spoken_name = ""  # Without this, speech takes its label, or else the words that stand before it.
    drawn_text: Written = ()  # The text that it drew last.

    def __init__(self, box: Box, label: str = "") -> None:
        self.box = box
        self.label = label
        self.rect = Rect()
        self.enabled: bool | Callable[[], bool] = True
        self.visible: bool | Callable[[], bool] = True

    @property
    def usable(self) -> bool:
        return live(self.visible) and live(self.enabled)

    def place(self, canvas: Canvas, grid: Grid) -> None:
        self.rect = grid.rect(self.box)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def under(self, pos: tuple[int, int]) -> bool:
        """Whether a click at this position is meant for the control."""
        return self.focusable and bool(self.rect.collidepoint(pos))

    def answers(self, letter: str) -> bool:
        """Whether the control has this letter underlined."""
        return mnemonic(self.label) == letter

    def trigger(self, letter: str) -> None:
        """Act on the control's underlined letter, which has just been typed."""

    def focus_gained(self) -> None:
        pass

    def key(self, key: Key) -> bool:
        """Take a key while focused, and say whether it was used."""
        return False

    def keeps_pad_arrow(self, key: Key) -> bool:
        """Whether a direction on a pad is offered to `key`. Otherwise it moves the focus.

        A control that uses all four must let one of them lead out of it, at least at its edge.
        """
        return not (self.pad_changes_sideways and actions.find(actions.UPRIGHT_STEPS, key))

    def typed(self, text: str) -> None:
        pass

    def mouse(self, mouse: Mouse) -> None:
        """Take a press or a turn of the wheel over the control, and then every move until the release."""

    def tick(self) -> bool:
        """Advance by one tick while the mouse holds the control. Return whether it must be drawn again."""
        return False

    def repeats(self) -> bool:
        """Count a tick, and say whether an arrow that is held down acts again in it."""
        self.ticks_held += 1
        return self.ticks_held > 20 and self.ticks_held % 3 == 0

    def named(self, spoken_name: str) -> Self:
        """Give speech a name for a control that has no label, and return the control."""
        self.spoken_name = spoken_name
        return self

    def spoken_value(self) -> str:
        """What the control is set to, or which of its parts is chosen."""
        return ""

    def spoken_lines(self) -> list[str]:
        """What it tells the player without having the focus. Unless a subclass knows better, what it drew."""
        return [] if self.focusable else read(self.drawn_text)

    def spoken_details(self) -> list[str]:
        """What it holds that is too long to be said unasked."""
        return []


class Text(Widget):
    """Plain text, wrapped to its box.

    Use it for anything that a user wrote, because `&` is shown as it is.
    """

    focusable = False

    def __init__(
        self, box: Box, text: str | Callable[[], str], align: Align = "left", *, small: bool = False
    ) -> None:
        super().__init__(box)
        self.text = text
        self.align = align
        self.small = small

    def draw(self, canvas: Canvas, focused: bool) -> None:
        text, line = live(self.text), self.rect.copy()
        if self.box.h < 2:
            canvas.text(text, line, align=self.align, small=self.small, dim=not self.usable)
            return
        face = canvas.small if self.small else canvas.font
        line.h = face.height + 1 if self.small else int(canvas.mode.cell[1])
        lines, most = wrap(text, line.w // face.width), self.rect.h // line.h
        for words in [*lines[: most - 1], " ".join(lines[most - 1 :])]:
            canvas.text(words, line, align=self.align, small=self.small)
            line.y += line.h

    def spoken_lines(self) -> list[str]:
        return live(self.text).split("\n")


class Label(Widget):
    """The name of the control that follows it, which its underlined letter focuses."""

    focusable = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.label(self.label, self.rect, dim=not self.usable)

    def spoken_lines(self) -> list[str]:
        return [label_words(self.label)]


class Group(Label):
    """A named outline around some controls. The name takes its first row."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        row = int(canvas.mode.cell[1])
        canvas.outline(Rect(self.rect.x, self.rect.y + row // 2, self.rect.w, self.rect.h - row // 2))
        name = Rect(self.rect.x + canvas.font.width, self.rect.y, 0, row)
        name.w = len(self.label.replace("&", "")) * canvas.font.width
        canvas.fill(name.inflate(6 if self.label else 0, 0), WHITE)
        canvas.label(self.label, name, dim=not self.usable)


class Picture(Widget):
    """Speech reads the text in it, unless there are `words` to say in its place, as a graph needs."""

    focusable = False

    def __init__(
        self, box: Box, paint: Callable[[Canvas, Rect], object], words: str | Callable[[], str] | None = None
    ) -> None:
        super().__init__(box)
        self._paint, self._words = paint, words

    def spoken_lines(self) -> list[str]:
        return super().spoken_lines() if self._words is None else live(self._words).split("\n")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._paint(canvas, self.rect)


class Divider(Widget):
    focusable = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.fill(Rect(self.rect.topleft, (self.rect.w, 1)), BLACK)


class Button(Widget):
    pad_words = "press"
    stands_for: actions.Action | None = None
    role = "button"

    def __init__(self, box: Box, label: str, action: Callback, *, default: bool = False) -> None:
        super().__init__(box._replace(h=BUTTON_HEIGHT) if box.h == 1 else box, label)
        self.action = action
        self.default = default
        self.thick = default  # A dialog moves the thick outline to whichever button Enter would press.
        self._down = False

    @classmethod
    def of(cls, box: Box, action: actions.Action) -> "Button":
        """A button with an action's label and handler."""
        button = cls(box, action.label, action.handler)
        button.stands_for = action
        return button

    def draw(self, canvas: Canvas, focused: bool) -> None:
        paper, ink = (BLACK, WHITE) if self._down else (WHITE, BLACK)
        if self.thick:
            canvas.rounded(self.rect.inflate(4, 2), BLACK)
        canvas.rounded(self.rect, paper, thick=2 if self.thick and canvas.aspect < 1.2 else 1)
        label = self.stands_for.honest_label(self.label) if self.stands_for else self.label
        place = canvas.label(label, self.rect, ink, "center", dim=not self.usable)
        if focused:
            draw_focus(canvas, place, ink, paper)

    def trigger(self, letter: str) -> None:
        self.action()

    def key(self, key: Key) -> bool:
        if not actions.SELECT.matches(key):
            return False
        if not key.repeat:
            self.action()
        return True

    def mouse(self, mouse: Mouse) -> None:
        if mouse.right or mouse.kind == "wheel":
            return
        was_down, over = self._down, bool(self.rect.collidepoint(mouse.pos))
        self._down = over and mouse.kind != "up"
        if mouse.kind == "up" and was_down and over and self.usable:
            self.action()


def draw_focus(canvas: Canvas, text: Rect, ink: Color = BLACK, paper: Color = WHITE) -> None:
    canvas.dotted(text.inflate(6, 2), ink, paper)


def _mark_rect(canvas: Canvas, row: Rect) -> Rect:
    height = canvas.down(13) | 1 if canvas.aspect < 2 else 7
    return Rect(row.x, row.y + (row.h - height) // 2, 13, height)


def _draw_label_beside_mark(canvas: Canvas, row: Rect, label: str, focused: bool, dim: bool) -> None:
    place = canvas.label(label, Rect(row.x + 19, row.y, row.w - 19, row.h), dim=dim)
    if focused:
        draw_focus(canvas, place)


def draw_radio(canvas: Canvas, row: Rect, chosen: bool) -> None:
    ring = _mark_rect(canvas, row)
    pygame.draw.ellipse(canvas.surface, BLACK, ring)
    pygame.draw.ellipse(canvas.surface, WHITE, ring.inflate(-2 if canvas.aspect < 2 else -4, -2))
    if chosen:
        pygame.draw.ellipse(canvas.surface, BLACK, ring.inflate(-6, -6 if ring.h > 9 else -4))


class Check(Widget):
    pad_words = "tick"
    role = "check box"

    def __init__(
        self, box: Box, label: str, value: bool, on_change: Callable[[bool], object] = nothing
    ) -> None:
        super().__init__(box, label)
        self.value = value
        self.on_change = on_change

    def draw(self, canvas: Canvas, focused: bool) -> None:
        square = _mark_rect(canvas, self.rect)
        canvas.box(square)
        if self.value:
            right, bottom = square.right - 1, square.bottom - 1
            canvas.line(square.topleft, (right, bottom))
            canvas.line((square.x, bottom), (right, square.y))
        _draw_label_beside_mark(canvas, self.rect, self.label, focused, not self.usable)

    def trigger(self, letter: str = "") -> None:
        self.value = not self.value
        self.on_change(self.value)

    def key(self, key: Key) -> bool:
        if actions.SELECT.pressed(key):
            self.trigger()
        return actions.SELECT.matches(key)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click:
            self.trigger()

    def spoken_value(self) -> str:
        return "checked" if self.value else "not checked"


class Choice(Widget, Generic[T]):
    """A group of radio buttons that fill its box row by row.

    It is one Tab stop, and arrows move within it.
    """

    pad_changes_sideways = True
    role = "radio buttons"

    def __init__(
        self,
        box: Box,
        options: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object] = nothing,
        *,
        columns: int = 1,
    ) -> None:
        super().__init__(box)
        self.options = dict(options)
        self.value = value
        self.on_change = on_change
        self.columns = columns
        self.packed = False  # If true, the options lie in one row, and each is as wide as its label.
        self.gap = 2.5  # The number of cells between options that are laid out so.
        self.places: dict[T, Rect] = {}

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        x, y, width, height = self.box
        width, height = width / self.columns, height / ceil(len(self.options) / self.columns)
        for number, option in enumerate(self.options):
            row, column = divmod(number, self.columns)
            span = self.columns - column if number == len(self.options) - 1 else 1
            self.places[option] = grid.rect((x + column * width, y + row * height, span * width, height))
            if self.packed:
                self.places[option] = grid.rect((x, y, len(self.options[option]) + 4, height))
                x += len(self.options[option]) + 4 + self.gap

    def draw(self, canvas: Canvas, focused: bool) -> None:
        marked = self.value if self.value in self.options else next(iter(self.options))
        for option, row in self.places.items():
            draw_radio(canvas, row, option == self.value)
            _draw_label_beside_mark(
                canvas, row, self.options[option], focused and option == marked, not self.usable
            )

    def choose(self, option: T) -> None:
        if option != self.value:
            self.value = option
            self.on_change(option)

    def answers(self, letter: str) -> bool:
        return letter in map(mnemonic, self.options.values())

    def trigger(self, letter: str) -> None:
        self.choose(next(option for option, label in self.options.items() if mnemonic(label) == letter))

    def key(self, key: Key) -> bool:
        step = actions.lookup(actions.ARROW_STEPS, key)
        if step:
            self.step(step)
        return bool(step)

    def step(self, step: int) -> None:
        options = list(self.options)
        place = options.index(self.value) + step if self.value in options else 0
        self.choose(options[place % len(options)])

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click:
            for option, row in list(self.places.items()):
                if row.collidepoint(mouse.pos):
                    self.choose(option)
                    return

    def spoken_value(self) -> str:
        if self.value not in self.options:
            return "none chosen"
        place = f"{list(self.options).index(self.value) + 1} of {len(self.options)}"
        return phrase(label_words(self.options[self.value]), place)


class Tabs(Choice[str]):
    """Radio buttons in the shape of index tabs."""

    role, spoken_name = "tabs", "Page"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        for option, tab in self.places.items():
            chosen = option == self.value
            with canvas.clip(Rect(tab.x, tab.y, tab.w, tab.h + 1 if chosen else tab.h)):
                shape = Rect(tab.x, tab.y, tab.w - 3, 2 * tab.h)
                canvas.rounded(shape, BLACK if chosen else WHITE)
            ink, paper = (WHITE, BLACK) if chosen else (BLACK, WHITE)
            place = canvas.label(self.options[option], tab.move(-1, 1), ink, "center")
            if focused and chosen:
                draw_focus(canvas, place, ink, paper)
