"""A mode's picture by itself. It is the first frame, while the mode that a flag has asked for loads."""

from pygame import Rect

from winjack.ui.graphics import BLACK, Canvas
from winjack.ui.graphics.scenes import scene
from winjack.ui.shell.host import Host, Screen


class WarmingUpScreen(Screen):
    def __init__(self, host: Host, picture: str) -> None:
        super().__init__(host)
        self._picture = picture

    def draw(self, canvas: Canvas, area: Rect) -> None:
        picture = scene(canvas.mode, self._picture)
        canvas.fill(area, BLACK)
        canvas.blit(picture, picture.get_rect(midtop=area.midtop))
