"""A game pad with no hardware: SDL's virtual joystick, whose presses take the same way as a real pad's."""

import ctypes
import sys
from functools import cache
from pathlib import Path

from tests.driver import pygame
from winjack.ui.toolkit import Button
from winjack.ui.toolkit.screen_keyboard import ScreenKeyboard

# These are the numbers of SDL_GameControllerButton and SDL_GameControllerAxis.
_IN_ORDER = "A B X Y Back Guide Start LS RS LB RB Up Down Left Right"
BUTTONS = {name: number for number, name in enumerate(_IN_ORDER.split())}
_TRIGGERS = {"LT": 4, "RT": 5}
_GAME_CONTROLLER, _AXES, _FULL = 1, 6, 32767


@cache
def _sdl():
    """The copy of SDL that pygame has loaded. Outside Windows, a module's handle finds its libraries too."""
    on_windows = sys.platform == "win32"
    sdl = ctypes.CDLL(
        str(Path(pygame.__file__).with_name("SDL2.dll") if on_windows else pygame.joystick.__file__)
    )
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_JoystickSetVirtualButton.argtypes = ctypes.c_void_p, ctypes.c_int, ctypes.c_uint8
    sdl.SDL_JoystickSetVirtualAxis.argtypes = ctypes.c_void_p, ctypes.c_int, ctypes.c_int16
    sdl.SDL_JoystickInstanceID.argtypes = sdl.SDL_JoystickClose.argtypes = (ctypes.c_void_p,)
    return sdl


def why_no_pad():
    try:
        _sdl()
        pygame.joystick.init()
    except (OSError, AttributeError, pygame.error) as error:
        return f"SDL's virtual joystick cannot be loaded: {error}"
    return ""


def _length(action):
    return len(action.label)


class VirtualPad:
    """`press` settles afterwards, as the driver's does. `tap`, `hold` and `release` let no time pass."""

    def __init__(self, driver, holding=()):
        self.driver, self._joystick = driver, None
        driver.loop.start_pads()
        self.plug_in(holding)

    def plug_in(self, holding=()):
        index = _sdl().SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, len(BUTTONS), 0)
        assert index >= 0
        self._joystick = _sdl().SDL_JoystickOpen(index)
        for name in _TRIGGERS:
            self.set(name, False)
        for name in holding:
            self.set(name, True)
        self._deliver()

    def unplug(self):
        if self._joystick:
            sdl, own = _sdl(), _sdl().SDL_JoystickInstanceID(self._joystick)
            instances = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickDetachVirtual(instances.index(own))
            sdl.SDL_JoystickClose(self._joystick)
            self._joystick = None

    def set(self, name, down):
        if name in _TRIGGERS:
            _sdl().SDL_JoystickSetVirtualAxis(self._joystick, _TRIGGERS[name], _FULL if down else -_FULL - 1)
        else:
            _sdl().SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[name], down)

    def _deliver(self):
        pygame.event.pump()
        if not self.driver.bursts:
            self.driver.loop.step()

    def hold(self, name):
        self.set(name, True)
        self._deliver()

    def release(self, name):
        self.set(name, False)
        self._deliver()

    def push_stick(self, right, down):
        for axis, share in enumerate((right, down)):
            _sdl().SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * _FULL))
        self._deliver()

    def tap(self, name, release=True):
        self.hold(name)
        if release:
            self.release(name)

    def nudge(self, name):
        """Tap a button without drawing a frame, which takes most of the time of a long walk."""
        for down in (True, False):
            self.set(name, down)
            self.driver.loop._router.handle_all(self.driver.now)

    def press(self, *names):
        for name in names:
            self.tap(name)
            self.driver.settle()

    # What a player does with several presses

    def tap_until(self, name, arrived):
        for _ in range(150):
            if arrived():
                return
            self.nudge(name)
        raise AssertionError(f"{name} never led there: {self.driver.text}")

    def menu(self, title, item):
        """Choose the item with the shortest label that starts so."""
        bar = self.driver.app.menu_bar
        self.press("Start")
        self.tap_until("Right", lambda: bar._menus()[bar._open].label.replace("&", "") == title)
        wanted = min((each for each in bar._items if each and each.plain_label.startswith(item)), key=_length)
        self.tap_until("Down", lambda: bar._items[bar._highlighted] is wanted)
        self.press("A")

    def go_to(self, widget):
        """Move the focus of the front dialog to a control, with the D-pad alone."""
        dialog = self.driver.dialog
        self.tap_until("Down", lambda: dialog.focus is widget)

    def push_button(self, label):
        buttons = (each for each in self.driver.dialog.widgets if isinstance(each, Button) and each.usable)
        self.go_to(next(each for each in buttons if each.label.replace("&", "") == label))
        self.press("A")

    def type(self, text):
        """Fill in the focused field with the keyboard on the screen."""
        self.press("A")
        assert isinstance(self.driver.dialog, ScreenKeyboard)
        caps, draft = self.driver.dialog.caps, self.driver.dialog.draft
        self.tap_until("X", lambda: not draft.text)
        for letter in text:
            cap = "Space" if letter == " " else letter
            self.tap_until("RB", lambda cap=cap: any(cap in row for row in caps.rows))
            self.tap_until("Down", lambda cap=cap: cap in caps.rows[caps.row])
            self.tap_until("Right", lambda cap=cap: cap == caps.chosen)
            self.tap("A")
        self.press("Start")
