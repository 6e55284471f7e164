"""A line of text to type in. pygame-gui does the editing; its drawing is smoothed, so ours replaces it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, Grid
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.widgets import Widget, nothing

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

EDIT_HEIGHT = 1.25
_LEFT_TO_THE_DIALOG = (
    actions.NEXT_CONTROL,
    actions.ACCEPT,
    actions.CANCEL,
    actions.UP,
    actions.DOWN,
    actions.PAGE_UP,
    actions.PAGE_DOWN,
)


@cache
def editor() -> "UITextEntryLine":
    """The one editor that all fields share. It is too slow to import before the first frame."""
    import pygame_gui

    pygame.font.init()
    manager = pygame_gui.UIManager((1, 1), enable_live_theme_updates=False)
    entry = pygame_gui.elements.UITextEntryLine(Rect(0, 0, 40, 30), manager)
    repeat = pygame.key.get_repeat()
    manager.set_focus_set(entry)  # this changes the key repeat of the whole game
    pygame.key.set_repeat(*repeat)
    return entry


class Edit(Widget):
    def __init__(
        self, box: Box, text: str, on_change: Callable[[str], object] = nothing, *, limit: int = 20
    ) -> None:
        super().__init__(box._replace(h=EDIT_HEIGHT))
        self.on_change = on_change
        self._limit = limit
        self._cell = 8
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text = text
        self._anchor, self._caret = 0, len(text)
        self._first = 0  # the first character that shows

    def focus_gained(self) -> None:
        self.set_text(self.text)

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self._cell = canvas.font.width

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect)
        room = (self.rect.w - 6) // self._cell
        self._first = max(self._caret - room, min(self._first, self._caret)) if focused else 0
        shown, line = self.text[self._first : self._first + room], self.rect.inflate(-6, 0)
        place = canvas.text(shown, line, dim=not self.usable)
        if not focused:
            return
        low, high = (max(0, min(room, at - self._first)) for at in sorted((self._anchor, self._caret)))
        selection = Rect(place.x + low * self._cell, place.y, (high - low) * self._cell or 2, place.h)
        canvas.fill(selection, BLACK)
        canvas.blit(canvas.font.render(shown[low:high], WHITE), selection)

    def _edit(self, event: pygame.Event) -> None:
        entry = editor()
        entry.set_text_length_limit(max(self._limit, len(self.text)))
        entry.set_text(self.text)
        entry.edit_position, entry.select_range = self._caret, [self._anchor, self._caret]
        # A desktop may have no clipboard.
        with suppress(pygame.error):
            entry.process_event(event)
        self._caret = min(entry.edit_position, len(entry.get_text()))
        low, high = entry.select_range
        self._anchor = self._caret if low == high else low if high == self._caret else high
        if (text := "".join(filter(str.isprintable, entry.get_text()))) != self.text:
            self.text = text
            self._anchor = self._caret = min(self._caret, len(text))
            self.on_change(text)

    def key(self, key: Key) -> bool:
        if actions.find(_LEFT_TO_THE_DIALOG, key.without_modifiers()):
            return False
        self._edit(key.event)
        return True

    def typed(self, text: str) -> None:
        self._edit(pygame.Event(pygame.TEXTINPUT, text=text))

    def mouse(self, mouse: Mouse) -> None:
        if mouse.double:
            self.focus_gained()
        elif mouse.click or mouse.kind == "move":
            place = self._first + round((mouse.pos[0] - self.rect.x - 3) / self._cell)
            self._caret = max(0, min(len(self.text), place))
            if mouse.click:
                self._anchor = self._caret
