"""A keyboard on the screen, with which a game pad fills in any field."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.dialog import Dialog
from winjack.ui.toolkit.edit import Edit
from winjack.ui.toolkit.pronunciation import key_words
from winjack.ui.toolkit.widgets import Callback, Widget

_DIGITS = "1234567890-./"
_PAGES = {
    "ABC": (_DIGITS, "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"),
    "abc": (_DIGITS, "abcdefghijklm", "nopqrstuvwxyz"),
    "#+é": (",:'_*+%&()!\\~", "àáâäåçèéêëíîï", "ñóôöøúùüßÉÖÜÅ"),
}
_PAGE, _SPACE, _ERASE, _DONE = "Page", "Space", "Erase", "Done"
_LAST_ROW = (_PAGE,) * 3 + (_SPACE,) * 4 + (_ERASE,) * 3 + (_DONE,) * 3  # A wide key fills several columns.
_SHORTCUTS = {actions.BACK: _ERASE, actions.TYPE_SPACE: _SPACE, actions.MENUS: _DONE}


class _Layout(NamedTuple):
    pages: Mapping[str, tuple[str, ...]]
    last_row: tuple[str, ...]
    width: int


_FULL = _Layout(_PAGES, _LAST_ROW, 55)
_NUMBER_PAD = _Layout({"123": ("789", "456", "123", "-0.")}, (_ERASE, _DONE, _DONE), 22)
_ROW_HEIGHT = 1.6


class _KeyCaps(Widget):
    """The rows of keys. The cursor goes round at every edge."""

    def __init__(self, layout: _Layout, field: Edit, done: Callback, row: int) -> None:
        self._layout, self._field, self._done = layout, field, done
        self.page, self.row, self.column = 0, row, 0
        super().__init__(Box(1.7, 2, layout.width - 3, len(self.rows) * _ROW_HEIGHT), "Keyboard")

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [*map(tuple, list(self._layout.pages.values())[self.page]), self._layout.last_row]

    @property
    def chosen(self) -> str:
        return self.rows[self.row][self.column]

    def _caps(self) -> dict[str, Rect]:
        width, height = self.rect.w // len(self.rows[0]), self.rect.h // len(self.rows)
        caps: dict[str, Rect] = {}
        for row, names in enumerate(self.rows):
            for column, name in enumerate(names):
                cap = Rect(self.rect.x + column * width, self.rect.y + row * height, width - 3, height - 2)
                caps[name] = cap.union(caps.get(name, cap))
        return caps

    def draw(self, canvas: Canvas, focused: bool) -> None:
        next_page = list(_PAGES)[(self.page + 1) % len(_PAGES)]
        for name, cap in self._caps().items():
            paper, ink = (BLACK, WHITE) if name == self.chosen else (WHITE, BLACK)
            canvas.rounded(cap, paper)
            canvas.text(next_page if name == _PAGE else name, cap, ink, "center")

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(self._layout.pages)

    def _press(self, name: str) -> None:
        if name == _PAGE:
            self._turn(1)
        elif name == _DONE:
            self._done()
        elif name == _ERASE:
            self._field.erase()
        else:
            self._field.typed(" " if name == _SPACE else name)

    def key(self, key: Key) -> bool:
        if step := actions.lookup(actions.UPRIGHT_STEPS, key):
            self.row = (self.row + step) % len(self.rows)
        elif step := actions.lookup(actions.SIDEWAYS_STEPS, key):
            before = self.chosen
            while self.chosen == before:
                self.column = (self.column + step) % len(self.rows[0])
        elif step := actions.lookup(actions.PAGE_STEPS, key):
            self._turn(step)
        elif not key.pad and actions.ACCEPT.pressed(key):
            self._done()
        elif name := actions.lookup(_SHORTCUTS, key):
            # The real space bar's text arrives in `typed`.
            if name in self._layout.last_row and (key.pad or name != _SPACE):
                self._press(name)
        elif actions.ACCEPT.pressed(key):
            self._press(self.chosen)
        else:
            return False
        return True

    def typed(self, text: str) -> None:
        self._field.typed(text)

    def mouse(self, mouse: Mouse) -> None:
        for name, cap in self._caps().items():
            if mouse.click and cap.collidepoint(mouse.pos):
                self._press(name)

    def spoken_value(self) -> str:
        return key_words(self.chosen)


class _Draft(Edit):
    """It shows its caret although the keys have the focus."""

    focusable = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, True)


class ScreenKeyboard(Dialog):
    """It edits a copy of the focused field's text, so that going back leaves the field as it was."""

    def __init__(self, owner: Dialog, field: Edit) -> None:
        self._owner, self._field = owner, field
        self._layout = layout = _NUMBER_PAD if field.plain_number else _FULL
        self.draft = _Draft(Box(1.5, 0.4, layout.width - 3), field.text, limit=field.limit)
        self.caps = _KeyCaps(layout, self.draft, self._done, 0 if field.numeric else 1)
        size = layout.width, self.caps.box.h + 2.3
        super().__init__("Keyboard", size, [self.draft, self.caps], topic="pads")

    def pad_legend(self) -> list[str]:
        offered = self._layout.last_row
        parts = [f"{action.pad}: {name.lower()}" for action, name in _SHORTCUTS.items() if name in offered]
        if _PAGE in offered:
            parts.append(f"{actions.PAGE_UP.pad}, {actions.PAGE_DOWN.pad}: page")
        return [f"{actions.ACCEPT.pad}: type", *parts, f"{actions.CANCEL.pad}: cancel"]

    def lay_out(self, canvas: Canvas) -> None:
        """To leave the question in view, the number pad lies over the field's own keys.

        The full keyboard keeps to the half of the screen that the field is not in.
        """
        field, (across, down) = self._field.rect, canvas.mode.cell
        if self._layout is _NUMBER_PAD:
            self.at = field.x / across + self.size[0] / 2 - 1.5, field.y / down + self.size[1] / 2 - 1
        else:
            self.at = 40, 19 if field.centery < canvas.surface.height * 0.55 else 6
        super().lay_out(canvas)

    def _done(self) -> None:
        self.close()
        self._field.replace_text(self.draft.text)
        self._owner.move_focus(1)

    def tick(self) -> bool:
        if self._owner.closed or not self._field.usable:
            self.close()
        return super().tick()
