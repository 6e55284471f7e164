"""The main window's frame: border, title bar and its three boxes."""

from functools import cached_property

from pygame import Rect, Surface

from winjack.ui.graphics import BLACK, CLEAR, WHITE, Canvas

_BORDER = 5


def bar_height(canvas: Canvas) -> int:
    """The height of a title bar, a menu bar or a menu's item."""
    return canvas.font.height + 2


def draw_caption(canvas: Canvas, bar: Rect, title: str) -> None:
    width = min(bar.w, (len(title) + 2) * canvas.font.width)
    canvas.fill(Rect(bar.centerx - width // 2, bar.y, width, bar.h), BLACK)
    canvas.text(title, bar.inflate(-2 * canvas.font.width, 0), WHITE, "center")


class Frame:
    """Draws the frame. `client` is the area inside it, below the menu bar."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        down = max(3, canvas.down(_BORDER))
        self._inside = inside = canvas.surface.get_rect().inflate(-2 * _BORDER, -2 * down)
        height, box = bar_height(canvas), 2 * canvas.font.width + 5
        self.system_box = Rect(inside.x, inside.y, box, height)
        self.zoom_box = Rect(inside.right - box, inside.y, box, height)
        self.icon_box = self.zoom_box.move(-box - 1, 0)
        self._title = Rect(self.system_box.right + 1, inside.y, inside.w - 3 * (box + 1), height)
        self.menu_bar = Rect(inside.x, inside.y + height + 1, inside.w, height)
        top = self.menu_bar.bottom + 1
        self.client = Rect(inside.x, top, inside.w, inside.bottom - top)

    def draw(self, title: str) -> None:
        self._canvas.blit(self._picture, (0, 0))
        draw_caption(self._canvas, self._title, title)

    @cached_property
    def _picture(self) -> Surface:
        canvas, inside = Canvas(self._canvas.mode), self._inside
        screen = canvas.surface.get_rect()
        canvas.fill(self.client, CLEAR)
        for side in (
            (0, 0, screen.w, inside.y),
            (0, inside.bottom, screen.w, inside.y),
            (0, 0, inside.x, screen.h),
            (inside.right, 0, inside.x, screen.h),
        ):
            canvas.fill(Rect(side), canvas.theme.border)
        canvas.outline(screen)
        canvas.outline(inside.inflate(2, 2))
        for x in (self.system_box.right, self.zoom_box.x - 1):
            canvas.line((x, 0), (x, inside.y - 1))
            canvas.line((x, inside.bottom), (x, screen.bottom))
        for y in (self.system_box.bottom, inside.bottom - self.system_box.h - 1):
            canvas.line((0, y), (inside.x - 1, y))
            canvas.line((inside.right, y), (screen.right, y))
        canvas.fill(Rect(inside.topleft, (inside.w, self.client.y - inside.y)), BLACK)
        canvas.fill(self._title, canvas.theme.title)
        for box in (self.system_box, self.icon_box, self.zoom_box):
            canvas.fill(box, WHITE)
        bar = Rect(0, 0, self.system_box.w - 6, 3 if canvas.aspect > 1.2 else 4)
        bar.center = self.system_box.center
        canvas.outline(bar)
        canvas.arrow(self.icon_box, "down")
        canvas.arrow(self.zoom_box, "up")
        return canvas.with_transparency()
