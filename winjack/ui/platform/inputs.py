"""Keys and clicks in the game's own terms, the same on every keyboard layout."""

import sys
from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame

from winjack.ui.platform.layouts import symbol_on

_MAC = sys.platform == "darwin"
# Input waits this long after a change, so that a double press cannot act on what the player has not seen.
GUARD_SECONDS = 0.2
_DOUBLE_CLICK_SECONDS = 0.4
_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_DIVIDE: "/",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
    **{key: chr(key).upper() for key in range(pygame.K_a, pygame.K_z + 1)},
}
KEY_NAMES = frozenset(_NAMES.values())  # Any other key is named by the character that it types.
_KEYPAD = {
    # Each key has one name without Num Lock, and another with it.
    getattr(pygame, f"K_KP{digit}"): (name, str(digit))
    for digit, name in enumerate(("", "End", "Down", "PgDn", "Left", "", "Right", "Home", "Up", "PgUp"))
}
# On layouts that have no Latin letters, a key gets the letter that it has on an American keyboard.
_LETTERS_BY_SCAN_CODE = {pygame.KSCAN_A + place: pygame.K_a + place for place in range(26)}
_OTHER_SCRIPTS = range(0x370, 0x110000)


class Key(NamedTuple):
    name: str  # It is "Enter", "F1", a capital letter, or the digit or symbol that was typed.
    alt: bool
    ctrl: bool
    shift: bool
    repeat: bool  # Whether this comes from holding the key down.
    event: pygame.Event
    pad: bool = False  # Whether it is a button of a game pad. Its name is then one of `pads.BUTTONS`.

    @property
    def plain(self) -> str:
        """The name of a key of the keyboard, unless Alt or Ctrl is held."""
        return "" if self.alt or self.ctrl or self.pad else self.name

    @property
    def letter(self) -> str:
        """The letter, digit or symbol in lower case, to compare with a label's underlined letter.

        It is the same with Alt or Ctrl held, and empty for a key with a longer name, such as Enter.
        """
        return self.name.lower() if len(self.name) == 1 and not self.pad else ""

    @property
    def character(self) -> str:
        """The capital letter, digit or symbol that was typed without Alt or Ctrl. Otherwise it is empty."""
        return self.plain if len(self.plain) == 1 else ""

    def without_modifiers(self) -> "Key":
        return self._replace(alt=False, ctrl=False, shift=False)

    @property
    def chord(self) -> str:
        """The key as a menu writes it, such as "Ctrl+D" or "Shift+F1"."""
        shift = self.shift and len(self.name) > 1  # A typed character already shows the effect of Shift.
        modifiers = (("Ctrl+", self.ctrl), ("Alt+", self.alt), ("Shift+", shift))
        return "".join(prefix for prefix, held in modifiers if held) + self.name


class Typed(NamedTuple):
    """Text for a field, with its accents composed."""

    text: str


class Mouse(NamedTuple):
    kind: Literal["down", "up", "move", "wheel"]
    pos: tuple[int, int]  # It is in the pixels of the game's picture, before that is scaled to the window.
    right: bool = False
    double: bool = False
    turn: int = 0  # How far the wheel has turned. Down is positive.

    @property
    def click(self) -> bool:
        return self.kind == "down" and not self.right


class DoubleClickFilter:
    """Detects the second half of a double click or press whose first half opened or closed a box or menu.

    It would land on something that the player has not seen, such as the Table Bet under a button.
    """

    def __init__(self) -> None:
        self._clicked_on: object = None
        self._chord, self._until = "", 0.0

    def ignores_click(self, mouse: Mouse, front: object) -> bool:
        """Whether to ignore this click. `front` is the dialog, menu or screen that would get it."""
        if not mouse.click:
            return False
        before, self._clicked_on = self._clicked_on, front
        return mouse.double and front is not before

    def is_key(self, key: Key, now: float) -> bool:
        """Whether to ignore this key."""
        if key.chord != self._chord:
            self._chord = ""
        return bool(self._chord) and now < self._until

    def expect(self, key: Key, now: float) -> None:
        """Note that this key has changed what is in front, so that a quick second press is ignored."""
        self._chord, self._until = key.chord, now + GUARD_SECONDS


class Inputs:
    """Turns pygame's events into `Key`, `Typed` and `Mouse`."""

    def __init__(self, to_frame: Callable[[tuple[int, int]], tuple[int, int]]) -> None:
        self._to_frame = to_frame
        self._held: set[int] = set()
        self.dragging = False
        self.with_text = False  # Whether the desktop was sending text input when these events were made.
        self._pos = (0, 0)
        self._last_click = (float("-inf"), pygame.Rect())

    def read(self, event: pygame.Event, now: float) -> Key | Typed | Mouse | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.MOUSEWHEEL:
                return Mouse("wheel", self._pos, turn=-event.y)
            case pygame.MOUSEMOTION:
                self._pos = self._to_frame(event.pos)
                return Mouse("move", self._pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in (1, 3):
                return self._button(event, now)
        return None

    def _key(self, event: pygame.Event) -> Key | None:
        repeat = event.key in self._held
        self._held.add(event.key)
        typed = event.unicode if event.unicode.isprintable() else ""
        alt, ctrl = bool(event.mod & pygame.KMOD_ALT), bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        place, shift = getattr(event, "scancode", None), bool(event.mod & pygame.KMOD_SHIFT)
        if typed and typed == chr(event.key % 0x110000) and not self.with_text:
            typed = symbol_on(typed, shift)
        elif typed and ord(typed.lower()[0]) != event.key and alt:
            # AltGr and Option give a key another character. AltGr comes as an Alt, perhaps with Ctrl.
            return Key(typed, False, False, shift, repeat, event)
        alt = alt and not (_MAC and self.with_text)  # On a Mac, Option also begins an accent.
        if place in _LETTERS_BY_SCAN_CODE and event.key in _OTHER_SCRIPTS:
            event = pygame.Event(event.type, event.dict | {"key": _LETTERS_BY_SCAN_CODE[place]})
        elif pygame.K_0 <= event.key <= pygame.K_9 and not shift and typed not in tuple("+-*/"):
            # French digits need Shift. Accept them without it, unless the bare key is a symbol that the game
            # uses.
            typed = chr(event.key)
        num_lock = _MAC or bool(event.mod & pygame.KMOD_NUM)  # A Mac has no Num Lock.
        keypad_name, keypad_digit = _KEYPAD.get(event.key, ("", ""))
        name = _NAMES.get(event.key) or typed or (keypad_digit if num_lock else keypad_name)
        if not name:
            return None
        name = "+" if name == "=" else name  # On many layouts, = is the + key without Shift.
        return Key(name, alt, ctrl, shift, repeat, event)

    def _button(self, event: pygame.Event, now: float) -> Mouse:
        self._pos = self._to_frame(event.pos)
        right = event.button == pygame.BUTTON_RIGHT
        self.dragging = event.type == pygame.MOUSEBUTTONDOWN
        if not self.dragging:
            return Mouse("up", self._pos, right)
        when, near = self._last_click
        double = not right and now - when <= _DOUBLE_CLICK_SECONDS and near.collidepoint(self._pos)
        near = pygame.Rect(self._pos, (1, 1)).inflate(8, 6)
        self._last_click = float("-inf") if double or right else now, near
        return Mouse("down", self._pos, right, double)
