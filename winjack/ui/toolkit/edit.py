"""A line of text to type in. pygame-gui does the editing; its drawing is smoothed, so ours replaces it."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from winjack.storage.text import plain
from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, Grid
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.pronunciation import key_words
from winjack.ui.toolkit.widgets import Widget, nothing

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

EDIT_HEIGHT = 1.25
_PASTE = actions.Action("paste", "Paste", ("Ctrl+V",), repeats=True)
_DIALOG_ACTIONS = (
    actions.NEXT_CONTROL,
    actions.ACCEPT,
    actions.CANCEL,
    actions.UP,
    actions.DOWN,
    actions.PAGE_UP,
    actions.PAGE_DOWN,
)
# A desktop may have no clipboard, and text that is not valid Unicode cannot pass through one.
_CLIPBOARD_ERRORS = (pygame.error, ValueError)


@cache
def editor() -> "UITextEntryLine":
    """The one editor that all fields share. It is too slow to import before the first frame."""
    import pygame_gui

    pygame.font.init()
    manager = pygame_gui.UIManager((1, 1), enable_live_theme_updates=False)
    entry = pygame_gui.elements.UITextEntryLine(Rect(0, 0, 40, 30), manager)
    repeat = pygame.key.get_repeat()
    manager.set_focus_set(entry)  # This changes the key repeat of the whole game, so it is put back.
    pygame.key.set_repeat(*repeat)
    # Without a shape the entry edits a plain string. With one it also lays the text out in its own font,
    # which fails on characters that have no width.
    entry.drawable_shape = None
    entry.paste_text_enabled = False  # `Edit` pastes, so that it can clean the text first.
    return entry


def _clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except _CLIPBOARD_ERRORS:
        return ""


class Edit(Widget):
    takes_any_text = True  # Whether a pad is offered the keyboard on the screen.
    numeric = False  # Whether that keyboard opens at its digits.
    plain_number = False  # Whether a number pad takes its place, because the field needs no other keys.
    pad_words = "type"
    role = "text field"

    def __init__(
        self, box: Box, text: str, on_change: Callable[[str], object] = nothing, *, limit: int = 20
    ) -> None:
        super().__init__(box._replace(h=EDIT_HEIGHT))
        self.on_change = on_change
        self.limit = limit
        self._char_width = 8
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text = text
        self._anchor, self._caret = 0, len(text)
        self._scroll = 0  # This is the index of the first character that shows.

    def focus_gained(self) -> None:
        self.set_text(self.text)

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self._char_width = canvas.font.width

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect)
        room = (self.rect.w - 6) // self._char_width
        self._scroll = max(self._caret - room, min(self._scroll, self._caret)) if focused else 0
        shown, line = self.text[self._scroll : self._scroll + room], self.rect.inflate(-6, 0)
        place = canvas.text(shown, line, dim=not self.usable)
        if not focused:
            return
        low, high = (max(0, min(room, at - self._scroll)) for at in sorted((self._anchor, self._caret)))
        selection = Rect(
            place.x + low * self._char_width, place.y, (high - low) * self._char_width or 2, place.h
        )
        canvas.fill(selection, BLACK)
        canvas.blit(canvas.font.render(shown[low:high], WHITE), selection)

    def _change(self, text: str, anchor: int, caret: int) -> None:
        changed = text != self.text
        self.text, self._anchor, self._caret = text, anchor, caret
        if changed:
            self.on_change(text)

    def _edit(self, event: pygame.Event) -> None:
        """Let pygame-gui move the caret, select, delete, cut or copy."""
        entry = editor()
        entry.set_text(self.text)
        entry.edit_position, entry.select_range = self._caret, sorted((self._anchor, self._caret))
        with suppress(*_CLIPBOARD_ERRORS):
            entry.process_event(event)
        caret, (low, high) = entry.edit_position, entry.select_range
        other_end = low if caret == high else high
        anchor = other_end if low != high else caret
        self._change(entry.get_text(), anchor, caret)

    def _insert(self, text: str) -> None:
        """Put text in place of the selection, if all of it fits.

        pygame-gui is not asked, because it drops the characters that its own font lacks.
        """
        low, high = sorted((self._anchor, self._caret))
        before, after = self.text[:low], self.text[high:]
        # Some keyboards, such as the Vietnamese, send an accent after its letter.
        before = before[:-1] + unicodedata.normalize("NFC", before[-1:] + text)
        if text and len(before + after) <= max(self.limit, len(self.text)):
            self._change(before + after, len(before), len(before))

    def replace_text(self, text: str) -> None:
        """Change the text as typing would, so that `on_change` hears of it."""
        self._change(text, len(text), len(text))

    def erase(self) -> None:
        """Delete the selection, or else the character before the caret."""
        low, high = sorted((self._anchor, self._caret))
        low = low if low < high else max(0, low - 1)
        self._change(self.text[:low] + self.text[high:], low, low)

    def key(self, key: Key) -> bool:
        if key.pad or actions.find(_DIALOG_ACTIONS, key.without_modifiers()):
            return False
        if _PASTE.matches(key):
            self._insert(plain(_clipboard_text()))
        else:
            self._edit(key.event)
        return True

    def typed(self, text: str) -> None:
        for character in filter(str.isprintable, text):
            self._insert(character)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.double:
            self.focus_gained()
        elif mouse.click or mouse.kind == "move":
            place = self._scroll + round((mouse.pos[0] - self.rect.x - 3) / self._char_width)
            self._caret = max(0, min(len(self.text), place))
            if mouse.click:
                self._anchor = self._caret

    def spoken_value(self) -> str:
        return key_words(self.text.strip()) or "blank"
