"""The arcade's buttons, and the pointer with which any item is asked to explain itself."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade.painter import LINE, Painter, colors_of
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, mnemonic
from winjack.ui.platform.inputs import Mouse
from winjack.ui.toolkit import Button, Callback, Panel, phrase

BUTTONS_TOP, BUTTON_HEIGHT = 363, 34
_STEPS = {actions.LEFT: -1, actions.RIGHT: 1, actions.PREVIOUS_CONTROL: -1, actions.NEXT_CONTROL: 1}


def lettered(label: str, handler: Callback, disabled: str = "") -> Action:
    """An action whose key is the letter that its label underlines, unless the player needs it elsewhere."""
    action = Action(label, label, (mnemonic(label).upper(),), handler=handler, disabled=disabled)
    return action.leaving_keys_to(actions.GO_ON, actions.LEAVE)


def button_row(
    row: Sequence[Action], left: float, right: float, margin: float = 48
) -> list[tuple[Action, Box]]:
    """Center buttons between two edges at the foot of the screen. Each has at most so much margin."""
    widths = [8 * len(action.label.replace("&", "")) for action in row]
    spare = min(margin, (right - left - sum(widths)) / len(row) - 6)
    x, placed = (left + right + 6 - sum(width + spare + 6 for width in widths)) / 2, []
    for action, width in zip(row, widths, strict=True):
        placed.append((action, Box(x, BUTTONS_TOP, width + spare, BUTTON_HEIGHT)))
        x += width + spare + 6
    return placed


class _NeonButton(Button):
    dim = False  # It still takes a click, so that it can say why nothing happens.

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colors = colors_of(canvas.mode)
        if self.thick != self._down:
            canvas.rounded(self.rect, colors.gold, WHITE, thick=2)
            canvas.label(self.label, self.rect, BLACK, "center")
        elif self.dim:
            # The frame is faint and not the letters, since a price that cannot be paid must still be read.
            canvas.outline(self.rect, colors.empty, 2)
            canvas.label(self.label, self.rect, colors.quiet, "center")
        else:
            canvas.rounded(self.rect, colors.panel, colors.ice, thick=2)
            canvas.label(self.label, self.rect, WHITE, "center")


class Buttons(Panel):
    """Only the buttons that were last drawn can be clicked."""

    def __init__(self, choose: Callable[[Action], None], offered: Callable[[], list[Action]]) -> None:
        super().__init__()
        self._choose, self._offered = choose, offered
        self._known: dict[str, _NeonButton] = {}

    def _press(self, action_id: str) -> None:
        """The game may have moved on since the button was drawn, so its action is looked up afresh."""
        if action := next((each for each in self._offered() if each.id == action_id), None):
            self._choose(action)

    def show(self, painter: Painter, placed: Iterable[tuple[Action, Box]], lit: str = "") -> None:
        """Draw a button for each action. `lit` is the id of the one that stands out."""
        self.widgets = []
        for action, box in placed:
            # A button is kept from frame to frame, because it remembers that the mouse holds it.
            button = self._known.setdefault(action.id, _NeonButton(box, "", action.handler))
            button.label, button.action = action.honest_label(action.label), partial(self._press, action.id)
            button.rect, button.thick, button.dim = (
                painter.rect(*box),
                action.id == lit,
                bool(action.disabled),
            )
            self.add(button)
        self.draw(painter.canvas)


class Spot(NamedTuple):
    """Something that explains itself when it is pointed at."""

    key: Hashable
    box: Box  # It is in the painter's units.
    title: str
    text: str
    remark: str = ""  # This stands opposite the title.
    by_keys: bool = True  # Whether the arrows stop at it.

    @property
    def words(self) -> str:
        return f"{phrase(self.title, self.remark)}. {self.text}"


class Pointer:
    """Follows the mouse and the arrows over a screen's spots. Whichever moved last has its spot explained."""

    def __init__(self, spots: Callable[[], Sequence[Spot]]) -> None:
        self._spots = spots
        self.focused: Hashable = None
        self._hovered: Hashable = None
        self._moved = False

    @property
    def spot(self) -> Spot | None:
        if self._hovered is None and self.focused is None:
            return None
        spots = {spot.key: spot for spot in self._spots()}
        return spots.get(self._hovered) or spots.get(self.focused)

    @property
    def key(self) -> Hashable:
        return spot.key if (spot := self.spot) else None

    def focus(self, key: Hashable) -> None:
        self.focused, self._hovered = key, None

    def clear(self) -> None:
        self.focus(None)

    def actions(self) -> list[Action]:
        rows = {actions.UP: -1, actions.DOWN: 1}
        return [
            *(action.bind(partial(self._step, step)) for action, step in _STEPS.items()),
            *(action.bind(partial(self._change_row, step)) for action, step in rows.items()),
        ]

    def _step(self, step: int) -> None:
        keys, key = [spot.key for spot in self._spots() if spot.by_keys], self.key
        if keys:
            self.focus(keys[(keys.index(key) + step) % len(keys) if key in keys else min(step, 0)])

    def _change_row(self, step: int) -> None:
        if not (here := self.spot):
            if stops := [spot for spot in self._spots() if spot.by_keys]:
                self.focus((stops[0] if step > 0 else min(stops, key=lambda spot: spot.box.y)).key)
            return
        beyond = [spot for spot in self._spots() if spot.by_keys and (spot.box.y - here.box.y) * step > 0]
        if beyond:
            nearest = min(
                beyond, key=lambda spot: (abs(spot.box.y - here.box.y), abs(spot.box.x - here.box.x))
            )
            self.focus(nearest.key)

    def mouse(self, painter: Painter, mouse: Mouse) -> Hashable:
        """Follow the mouse, and return the key of the spot that it is over, if any."""
        over = next(
            (each.key for each in self._spots() if painter.rect(*each.box).collidepoint(mouse.pos)), None
        )
        self._moved |= over != self._hovered
        self._hovered = over
        return over

    def tick(self) -> bool:
        """Whether the mouse has come to another spot. The window does not draw again for a mere move."""
        moved, self._moved = self._moved, False
        return moved


def draw_explanation(painter: Painter, box: Box, spot: Spot) -> None:
    colors = painter.colors
    inside = painter.panel(painter.rect(*box), colors.gold)
    heading = painter.rect(box.x + 8, box.y + 3, box.w - 16, LINE + 5)
    used = painter.canvas.text(spot.title, heading, colors.gold)
    painter.small(
        spot.remark, Rect(used.right, heading.y, heading.right - used.right, heading.h), colors.ice, "right"
    )
    painter.paragraph(spot.text, Rect(heading.x, heading.bottom, heading.w, inside.bottom - heading.bottom))
