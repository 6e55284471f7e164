"""Keeps an impatient key or click from acting on something that the player has not seen."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from winjack.ui import actions
from winjack.ui.graphics import Canvas
from winjack.ui.platform.inputs import GUARD_SECONDS, Key
from winjack.ui.toolkit import Dialog, Edit

# Presses of one key, or clicks on one spot, that are closer together than this count as one run.
PAUSE_SECONDS = 0.55
# A change must be on view this long before the same key or spot can answer it.
_LOOK_SECONDS = 0.35
_NEAR_PIXELS = 10  # Clicks within this many pixels count as being on one spot.


class _Run(NamedTuple):
    """A run of quick presses of one key."""

    last: float
    first_view: object  # What was on view when the run began.


class InputDebouncer:
    """Lets a run of quick presses act only on what was on view when it began. Other keys are not delayed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._runs: dict[Hashable, _Run] = {}
        self._last_press: Hashable = None
        self._last_click = (-99, -99)
        self._view: object = None
        self._shown_at = self._new_hand_at = float("-inf")

    def show(self, view: object, new_hand: bool) -> None:
        """Note what has come to rest on the table. `new_hand` means that more has changed than one card."""
        if view != self._view:
            self._view, self._shown_at = view, self._clock()
            self._new_hand_at = self._shown_at if new_hand else self._new_hand_at

    def note_press(self, press: Hashable) -> None:
        """Note a key press. Pass the same value for keys that have the same meaning."""
        now, run = self._clock(), self._runs.get(press)
        again, self._last_press = press == self._last_press, press
        if run and now - run.last < PAUSE_SECONDS:
            self._runs[press] = _Run(now, run.first_view)
        else:
            too_soon = now < (self._shown_at + _LOOK_SECONDS if again else self._new_hand_at + GUARD_SECONDS)
            # Only an early repeat blocks the presses after it. A different key that is a little early just
            # waits.
            self._runs[press] = _Run(now, "unseen" if too_soon and again else self._view)

    def note_click(self, pos: tuple[int, int]) -> None:
        if max(abs(a - b) for a, b in zip(pos, self._last_click, strict=True)) > _NEAR_PIXELS:
            self._runs.pop("click", None)
            self._last_press = None
        self._last_click = pos
        self.note_press("click")

    def forget(self) -> None:
        """End all runs. A menu or a dialog has come between, so whatever follows is deliberate."""
        self._runs.clear()
        self._last_press = None

    @property
    def repeated(self) -> bool:
        """Whether the last press belongs to a run that began before what is now on view."""
        run = self._runs.get(self._last_press)
        return run is not None and run.first_view != self._view

    @property
    def holds(self) -> bool:
        """Whether the last press must not act now, as it is a repeat or a new hand has only just come."""
        return self.repeated or self._clock() < self._new_hand_at + GUARD_SECONDS


class EnterDebouncer:
    """Keeps the Enter that cleared a round away from also dismissing whatever comes up next."""

    def __init__(self, clock: Callable[[], float], seconds: float = 2) -> None:
        """After so many seconds, someone who keeps pressing Enter is let through."""
        self._clock, self._until = clock, clock() + seconds
        self._guard = InputDebouncer(clock)
        self._guard.note_press(actions.GO_ON)
        self._guard.show(self, new_hand=True)

    def stops(self, key: Key, typing: bool = False) -> bool:
        """Whether to ignore this key. `typing` means that a text field has the focus."""
        goes_on = actions.GO_ON.matches(key)
        if not key.repeat:
            is_text = typing and not actions.ACCEPT.matches(key)  # In a field, Space only types a space.
            self._guard.note_press(actions.GO_ON if goes_on and not is_text else key.chord)
        return goes_on and self._guard.repeated and self._clock() < self._until


class ResultBox(Dialog):
    guard: EnterDebouncer | None = None

    def lay_out(self, canvas: Canvas) -> None:
        """A pad starts on the default button, since in a field its way of going on would start typing."""
        opening = self.focus is None
        super().lay_out(canvas)
        if opening and isinstance(self.focus, Edit):
            self.focus = actions.by_device(self.focus, self._default_button() or self.focus)

    def key(self, key: Key) -> bool:
        return bool(self.guard and self.guard.stops(key, isinstance(self.focus, Edit))) or super().key(key)
