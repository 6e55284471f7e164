"""The dialog that shows every badge, earned or not."""

from math import ceil

from pygame import Rect

from winjack.modes.badges import BADGES, Collection
from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.parts.toast import PARTS
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Dialog, Text, Widget, button_row

_COLUMNS, _WIDTH = 9, 66
_KEYS = list(BADGES)
_ROWS = ceil(len(_KEYS) / _COLUMNS)
_STEPS = {actions.LEFT: -1, actions.RIGHT: 1, actions.UP: -_COLUMNS, actions.DOWN: _COLUMNS}


class _BadgeGrid(Widget):
    def __init__(self, box: Box, collection: Collection) -> None:
        super().__init__(box)
        self._earned = collection.earned
        self.chosen = next((_KEYS.index(key) for key in reversed(self._earned) if key in BADGES), 0)

    def _cell(self, number: int) -> Rect:
        (row, column), width, height = divmod(number, _COLUMNS), self.rect.w // _COLUMNS, self.rect.h // _ROWS
        return Rect(self.rect.x + column * width, self.rect.y + row * height, width, height)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.fill(self.rect, BLACK)
        for number, (key, badge) in enumerate(BADGES.items()):
            earned, cell = key in self._earned, self._cell(number)
            medal = art.badge(canvas.mode, "question" if badge.secret and not earned else badge.icon, earned)
            canvas.blit(medal, medal.get_rect(center=cell.center))
        canvas.outline(self._cell(self.chosen).inflate(-4, -2), WHITE, 2 if focused else 1)

    def key(self, key: Key) -> bool:
        if step := actions.lookup(_STEPS, key):
            self.chosen = (self.chosen + step) % len(_KEYS)
        return step is not None

    def mouse(self, mouse: Mouse) -> None:
        self.chosen = next(
            (n for n in range(len(_KEYS)) if self._cell(n).collidepoint(mouse.pos)), self.chosen
        )


class BadgeBox(Dialog):
    def __init__(self, host: Host) -> None:
        self._earned = host.session.badges.earned
        self._grid = _BadgeGrid(Box(1.5, 0.5, _WIDTH - 3, 2.6 * _ROWS), host.session.badges)
        top = 2.6 * _ROWS + 0.9
        widgets = [
            self._grid,
            Text(Box(1.5, top, _WIDTH - 3, 3.1), self._about),
            *button_row(_WIDTH, top + 3.5, {"OK": self.close}),
        ]
        title = f"Badges: {len(self._earned.keys() & BADGES.keys())} of {len(BADGES)}"
        super().__init__(title, (_WIDTH, top + 5.6), widgets, topic="badges")

    def _about(self) -> str:
        key = _KEYS[self._grid.chosen]
        badge, day = BADGES[key], self._earned.get(key)
        if badge.secret and not day:
            return "A secret\nYou will know it when it happens."
        unlocks = ""
        if badge.unlocks:
            part, style = badge.unlocks
            unlocks = f"It unlocks the {style.title()} {PARTS[part]} in Options > Felt and Cards."
        heading = f"{badge.name}, earned on {day}" if day else badge.name
        return f"{heading}\n{badge.about}\n{unlocks}"


def badges(host: Host) -> None:
    host.open(BadgeBox(host))
