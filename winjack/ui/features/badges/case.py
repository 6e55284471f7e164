"""The dialog that shows every badge, earned or not."""

from math import ceil

from pygame import Rect

from winjack.modes.badges import BADGES, Collection
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts.picture_grid import PictureGrid
from winjack.ui.parts.toast import PARTS
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Dialog, Text, button_row

_COLUMNS, _WIDTH = 12, 72
_KEYS = list(BADGES)
_ROWS = ceil(len(_KEYS) / _COLUMNS)
_ROW_HEIGHT = 2.25


class _BadgeGrid(PictureGrid):
    spoken_name = "Badges"

    def __init__(self, box: Box, collection: Collection) -> None:
        self._earned = collection.earned
        latest = next((_KEYS.index(key) for key in reversed(self._earned) if key in BADGES), 0)
        super().__init__(box, len(_KEYS), _COLUMNS, latest)

    def draw_item(self, canvas: Canvas, number: int, cell: Rect) -> None:
        badge, earned = BADGES[_KEYS[number]], _KEYS[number] in self._earned
        medal = art.badge(canvas.mode, "question" if badge.secret and not earned else badge.icon, earned)
        canvas.blit(medal, medal.get_rect(center=cell.center))


class BadgeBox(Dialog):
    def __init__(self, host: Host) -> None:
        self._earned = host.session.badges.earned
        self._grid = _BadgeGrid(Box(1.5, 0.5, _WIDTH - 3, _ROW_HEIGHT * _ROWS), host.session.badges)
        top = _ROW_HEIGHT * _ROWS + 0.9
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
