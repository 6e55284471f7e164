"""Game pads, whose buttons become `Key`s. Any number can be plugged in and pulled out at any time."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from winjack.ui.platform.inputs import Key

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

# SDL lays every pad out as an Xbox controller, so the buttons have that one's names.
_BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
_TRIGGER_NAMES = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_DIRECTIONS = ("Up", "Down", "Left", "Right")
BUTTONS = frozenset((*_BUTTON_NAMES.values(), *_TRIGGER_NAMES.values()))
# An axis runs to 32,767. It lets go at a lower mark than it presses at, so that a tremor is one press.
_PRESS_AT, _RELEASE_AT = 18_000, 10_000
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.09


class _Pad:
    """One pad, and what is held down on it."""

    def __init__(self, controller: "Controller") -> None:
        self.controller = controller  # Its events stop if this object is dropped.
        self.held: set[str] = set()
        self._stick = dict.fromkeys(_STICK_AXES, 0)
        self._stick_direction = ""

    def note_what_is_held(self) -> None:
        """SDL reports whatever is down when a pad is plugged in as a press, which must not make a play."""
        controller = self.controller
        self.held = {name for button, name in _BUTTON_NAMES.items() if controller.get_button(button)}
        for axis in (*_STICK_AXES, *_TRIGGER_NAMES):
            self.move(axis, controller.get_axis(axis))

    def set(self, name: str, down: bool) -> str:
        """Note the state of a button, and return its name if that is a new press."""
        pressed = down and name not in self.held
        (self.held.add if down else self.held.discard)(name)
        return name if pressed else ""

    def move(self, axis: int, value: int) -> str:
        """Note where an axis stands, and return the name of the button that this presses, if any."""
        if trigger := _TRIGGER_NAMES.get(axis):
            return self.set(trigger, value > (_RELEASE_AT if trigger in self.held else _PRESS_AT))
        if axis not in self._stick:
            return ""
        self._stick[axis] = value
        x, y = self._stick.values()
        reach = {"Up": -y, "Down": y, "Left": -x, "Right": x}
        # The stick points one way at a time, so that a slanting push does not both choose and change.
        if reach.get(self._stick_direction, 0) > _RELEASE_AT:
            return ""
        self.held.discard(self._stick_direction)
        farthest = max(reach, key=reach.__getitem__)
        self._stick_direction = farthest if reach[farthest] > _PRESS_AT else ""
        return self._stick_direction and self.set(farthest, True)


def _key(name: str, repeat: bool) -> Key:
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_UNKNOWN, unicode="", mod=pygame.KMOD_NONE)
    return Key(name, False, False, False, repeat, event, pad=True)


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}  # They are keyed by SDL's instance ids.
        self._has_focus = True
        self._repeating: tuple[_Pad, str] | None = None
        self._repeat_at = 0.0

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._pads)

    def start(self) -> None:
        """Begin to look for pads. On some systems that takes a while, so call it behind the first frame."""
        from pygame._sdl2 import controller

        # SDL would drop the release of a button while another window has the focus. `read` drops the presses.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        with suppress(pygame.error):  # The keyboard and the mouse still work.
            controller.init()
            for index in range(controller.get_count()):
                self._open(index)

    def _open(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # It is some other kind of joystick, or has gone again already.
            controller = Controller(index)
            instance = controller.as_joystick().get_instance_id()
            if instance not in self._pads:
                self._pads[instance] = pad = _Pad(controller)
                pygame.event.pump()
                pad.note_what_is_held()

    def read(self, event: pygame.Event, now: float) -> Key | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._open(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if pad := self._pads.pop(event.instance_id, None):
                pad.held.clear()
                pad.controller.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self._has_focus, self._repeating = event.type == pygame.WINDOWFOCUSGAINED, None
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if pad := self._pad_of(event):
                name = _BUTTON_NAMES.get(event.button, "")
                return self._press(pad, pad.set(name, event.type == pygame.CONTROLLERBUTTONDOWN), now)
            case pygame.CONTROLLERAXISMOTION if pad := self._pad_of(event):
                return self._press(pad, pad.move(event.axis, event.value), now)
        return None

    def _pad_of(self, event: pygame.Event) -> _Pad | None:
        """A pad that has been pulled out is not believed, since its last reports may be noise."""
        pad = self._pads.get(event.instance_id)
        return pad if pad and pad.controller.attached() else None

    def _press(self, pad: _Pad, name: str, now: float) -> Key | None:
        if not (name and self._has_focus):
            return None
        self._repeating = (pad, name) if name in _DIRECTIONS else None
        self._repeat_at = now + _FIRST_REPEAT_SECONDS
        return _key(name, repeat=False)

    def repeated(self, now: float) -> Key | None:
        """The direction that is being held, each time that it is due to act again. No button repeats."""
        if not self._repeating or now < self._repeat_at:
            return None
        pad, name = self._repeating
        if name not in pad.held:
            self._repeating = None
            return None
        self._repeat_at = now + _REPEAT_SECONDS
        return _key(name, repeat=True)
