"""Panels and dialogs, which group controls and handle focus, underlined letters, Enter and Escape."""

from collections.abc import Iterable, Mapping

from pygame import Rect

from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, Grid
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.description import Description
from winjack.ui.toolkit.frame import Frame, bar_height, draw_caption
from winjack.ui.toolkit.reading import Reading
from winjack.ui.toolkit.widgets import Button, Callback, Tabs, Widget, live

# This is the largest interior of a dialog that fits every video mode.
MOST_COLUMNS, MOST_ROWS = 77, 22
_FOCUS_STEPS = {actions.NEXT_CONTROL: 1, actions.PREVIOUS_CONTROL: -1, **actions.ARROW_STEPS}


def button_row(
    width: float, y: float, callbacks: Mapping[str, Callback], default: int | None = 0
) -> list[Button]:
    """Make buttons that are centred across a width. `default` is the index of the one that Enter presses."""
    widths = [max(9, len(label.replace("&", "")) + 3) for label in callbacks]
    x = (width - sum(widths) - 1.5 * (len(widths) - 1)) / 2
    buttons = []
    for number, (label, callback) in enumerate(callbacks.items()):
        buttons.append(Button(Box(x, y, widths[number]), label, callback, default=number == default))
        x += widths[number] + 1.5
    return buttons


class Panel:
    """A group of controls that take the mouse. They are drawn, and reached by Tab, in the order given."""

    def __init__(self, widgets: Iterable[Widget] = ()) -> None:
        self.widgets = list(widgets)
        self.focus: Widget | None = None
        self.held: Widget | None = None

    def add(self, *widgets: Widget) -> None:
        self.widgets += widgets

    def place(self, canvas: Canvas, grid: Grid) -> None:
        for widget in self.widgets:
            widget.place(canvas, grid)

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if live(widget.visible):
                first = len(canvas.written)
                widget.draw(canvas, widget is self.focus)
                widget.drawn_text = canvas.written[first:]

    def focus_on(self, widget: Widget) -> None:
        """Do nothing, because only a dialog has a keyboard focus."""

    def mouse(self, mouse: Mouse) -> bool:
        """Pass the mouse to the control that it concerns, and say whether there was one."""
        target = self.held
        if mouse.kind in ("down", "wheel") and not target:
            target = next((w for w in reversed(self.widgets) if w.under(mouse.pos) and w.usable), None)
            if target and mouse.click:
                self.held = target
                if target.focusable and target is not self.focus:
                    self.focus_on(target)
        elif mouse.kind == "up" and not mouse.right:
            self.held = None
        if target:
            target.mouse(mouse)
        return target is not None

    def on_blur(self) -> None:
        """Release any held control, because whatever has come in front will get the real button release."""
        self.mouse(Mouse("up", (-1, -1)))

    def tick(self) -> bool:
        """Advance by one tick of the clock, and return whether the panel must be drawn again."""
        return bool(self.held and self.held.tick())


class Dialog(Panel):
    """A box with a title. Its size and its controls' boxes are in cells of its interior.

    It is centred on the screen, or on the cell `at`. Escape calls `cancel`, which a subclass may override.
    """

    takes_every_key = False  # Whether it also gets the keys that are otherwise the window's, such as F1.

    def __init__(
        self,
        title: str,
        size: tuple[float, float],
        widgets: Iterable[Widget] = (),
        *,
        topic: str = "",
        at: tuple[float, float] | None = None,
    ) -> None:
        super().__init__(widgets)
        assert size[0] <= MOST_COLUMNS and size[1] <= MOST_ROWS
        self.title = title
        self.size = size
        self.topic = topic  # The name of its page in the help.
        self.at = at
        self.spoken_lines: list[str] | None = None  # Speech says these in place of the text in the dialog.
        self.closed = False
        self.rect = Rect()

    def close(self) -> None:
        self.closed = True

    def cancel(self) -> None:
        self.close()

    def lay_out(self, canvas: Canvas) -> None:
        screen, cell = canvas.surface.get_rect(), canvas.mode.cell
        edge, title = (7, canvas.down(4) + 2), bar_height(canvas)
        inside = Grid((0, 0), cell).rect((0, 0, *self.size))
        self.rect = Rect(0, 0, inside.w + 2 * edge[0], inside.h + edge[1] + title + 2)
        self.rect.center = Grid((0, 0), cell).point(*self.at) if self.at else screen.center
        # Keep the dialog between the menu bar and the prompt line if it fits, or else below the menu bar.
        client = Frame(canvas).client
        rooms = Rect(client.topleft, (client.w, client.h - title - 1)), client
        self.rect.clamp_ip(screen)
        if room := next((room for room in rooms if self.rect.h <= room.h), None):
            self.rect.y = max(room.y, min(self.rect.y, room.bottom - self.rect.h))
        self._inside = inside.move(self.rect.x + edge[0], self.rect.y + title + 2)
        self.place(canvas, Grid(self._inside.topleft, cell))
        if not (self.focus in self.widgets and self.focus.usable):
            self.move_focus(1)

    def draw(self, canvas: Canvas) -> None:
        self.lay_out(canvas)
        canvas.outline(self.rect.inflate(2, 2), WHITE if canvas.theme.felt == BLACK else BLACK)
        canvas.box(self.rect, WHITE, BLACK if canvas.theme.felt == BLACK else WHITE)
        canvas.fill(self.rect.inflate(-6, -4), canvas.theme.band)
        canvas.fill(self._inside, WHITE)
        bar = Rect(self._inside.x, self.rect.y + 2, self._inside.w, bar_height(canvas))
        draw_caption(canvas, bar, self.title)
        pressed_by_enter = self._default_button()
        for widget in self.widgets:
            if isinstance(widget, Button):
                widget.thick = widget is pressed_by_enter
        super().draw(canvas)

    def focus_on(self, widget: Widget) -> None:
        self.focus = widget
        widget.focus_gained()

    def move_focus(self, step: int, start: Widget | None = None) -> None:
        start = start or self.focus
        at = self.widgets.index(start) if start in self.widgets else -1
        for distance in range(1, len(self.widgets) + 1):
            widget = self.widgets[(at + step * distance) % len(self.widgets)]
            if widget.focusable and widget.usable:
                self.focus_on(widget)
                return
        self.focus = None

    def _default_button(self) -> Button | None:
        """The button that Enter presses: the focused one, or else the dialog's default."""
        if isinstance(self.focus, Button):
            return self.focus
        return next((w for w in self.widgets if isinstance(w, Button) and w.default and w.usable), None)

    def key(self, key: Key) -> bool:
        """Take a key, and say whether it meant anything here."""
        if key.pad and self._steer_by_pad(key):
            return True
        if self.focus and self.focus.usable and not key.alt and self.focus.key(key):
            return True
        if step := actions.lookup(_FOCUS_STEPS, key):
            self.move_focus(step)
        elif key.repeat:
            return False
        elif actions.CANCEL.matches(key):
            self.cancel()
        elif actions.ACCEPT.matches(key) and (button := self._default_button()) and button.usable:
            button.action()
        else:
            return bool(key.letter) and not key.ctrl and self._trigger(key.letter)
        return True

    @property
    def _page_tabs(self) -> Tabs | None:
        return next((w for w in self.widgets if isinstance(w, Tabs) and w.usable), None)

    def _steer_by_pad(self, key: Key) -> bool:
        """Turn the page or move the focus, and return whether the button was for that."""
        if (step := actions.lookup(actions.PAGE_STEPS, key)) and (tabs := self._page_tabs):
            tabs.step(step)
            return True
        step = actions.lookup(actions.ARROW_STEPS, key)
        if not step or (self.focus and self.focus.usable and self.focus.keeps_pad_arrow(key)):
            return False
        self.move_focus(step)
        return True

    def pad_legend(self) -> list[str]:
        """What a pad's buttons do here. The last part is the one to show where there is room for one only."""
        focus = self.focus
        parts = [f"{actions.ACCEPT.pad}: {focus.pad_words if focus else 'OK'}", f"{actions.CANCEL.pad}: back"]
        if focus and focus.pad_changes_sideways:
            parts.append(f"{actions.LEFT.pad}, {actions.RIGHT.pad}: change")
        if self._page_tabs:
            parts.append(f"{actions.PAGE_UP.pad}, {actions.PAGE_DOWN.pad}: page")
        return [*parts, f"{actions.PREVIOUS_CONTROL.pad}, {actions.NEXT_CONTROL.pad}: next control"]

    def _trigger(self, letter: str) -> bool:
        """Use the control that has this letter underlined, and return whether there is one."""
        widget = next((w for w in self.widgets if w.usable and w.answers(letter)), None)
        if widget is None:
            return False
        if not widget.focusable:
            self.move_focus(1, widget)
        elif not isinstance(widget, Button):
            self.focus_on(widget)
        widget.trigger(letter)
        return True

    def describe(self) -> Description:
        reading = Reading(self.widgets)
        focus = reading.control(self.focus) if self.focus else None
        lines = reading.lines() if self.spoken_lines is None else self.spoken_lines
        return Description([f"{self.title}, dialog", *lines], focus, [reading.answers()], reading.details())
