"""The tower by itself. `winjack --arcade` shows it while the items and the solver load."""

from pygame import Rect

from winjack.ui.graphics import BLACK, Canvas
from winjack.ui.graphics.scenes import scene
from winjack.ui.shell.host import Host, Screen


class WarmingUpScreen(Screen):
    def draw(self, canvas: Canvas, area: Rect) -> None:
        picture = scene(canvas.mode, "tower")
        canvas.fill(area, BLACK)
        canvas.blit(picture, picture.get_rect(midtop=area.midtop))


def show_tower(host: Host) -> None:
    host.show(WarmingUpScreen(host))
