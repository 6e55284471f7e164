"""A progress bar that shows how far the history has been read."""

from winjack.scheduler import Progress
from winjack.ui.graphics import Canvas
from winjack.ui.parts.graphs import draw_gauge
from winjack.ui.toolkit import Box, Widget


class Gauge(Widget):
    focusable = False

    def __init__(self, box: Box, progress: Progress) -> None:
        super().__init__(box)
        self._progress, self._drawn = progress, 0

    @property
    def stale(self) -> bool:
        return int(100 * self._progress.share) != self._drawn

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._drawn = int(100 * self._progress.share)
        draw_gauge(canvas, self.rect, self._drawn / 100, f"{self._drawn}%")
