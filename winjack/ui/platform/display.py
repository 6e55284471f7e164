"""The desktop's window, which shows each frame enlarged and letterboxed at 4:3."""

import os

import pygame
from pygame import Rect, Surface

from winjack.errors import InputError
from winjack.ui.graphics import BLACK, art
from winjack.ui.platform.quiet import quiet_stderr
from winjack.ui.platform.scaler import Scaler

_BASE = (640, 480)


def picture_area(window: tuple[int, int]) -> Rect:
    width = max(4, min(window[0], window[1] * 4 // 3))
    height = width * 3 // 4
    return Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


def _largest_scale(desktop: tuple[int, int]) -> float:
    """The largest scale that leaves room for the desktop's own bars."""
    return min(desktop[0] * 0.96 / _BASE[0], desktop[1] * 0.9 / _BASE[1])


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest window that fits, rounded down to a whole multiple of the picture if that loses little."""
    most = _largest_scale(desktop)
    scale = int(most) if int(most) >= 0.8 * most else most
    return int(_BASE[0] * scale), int(_BASE[1] * scale)


def fitted(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """Adjust a size so that the window fits on the screen and, if there is room, is large enough to read."""
    if size[0] > desktop[0] or size[1] > desktop[1]:
        most = _largest_scale(desktop)
        size = int(_BASE[0] * most), int(_BASE[1] * most)
    return min(desktop[0], max(size[0], _BASE[0])), min(desktop[1], max(size[1], _BASE[1]))


class Display:
    def __init__(
        self, scale: int | None = None, fullscreen: bool = False, size: tuple[int, int] | None = None
    ) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Without this, an input method's list of suggested words is invisible.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "WinJack"  # pygame sets it to the script's file name.
        try:
            with quiet_stderr():
                pygame.display.init()
            # Without a GPU, X11's accelerated path is ten times slower than its plain one. Wayland has no
            # plain path, and its desktops set DISPLAY too, so only the driver that SDL chose can decide this.
            if pygame.display.get_driver() == "x11":
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            # With no screen SDL falls back on a window that nobody can see.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no display was found")
            desktop = pygame.display.get_desktop_sizes()[0]
            size = (_BASE[0] * scale, _BASE[1] * scale) if scale else size or opening_size(desktop)
            self._size = fitted(size, desktop)
            self.window = pygame.Window("WinJack", self._size, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = fitted(_BASE, desktop)
            self.window.set_icon(art.icon())
            self.window.get_surface()
        except pygame.error as error:
            raise InputError(f"cannot open a window ({error}): start the game on a desktop") from None
        self.fullscreen = self.takes_text = False
        pygame.key.stop_text_input()
        self._scaling: tuple[object, ...] = ()
        pygame.key.set_repeat(350, 50)
        if fullscreen:
            self.toggle_fullscreen()

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def take_text(self, field: Rect | None, frame: tuple[int, int]) -> None:
        """Turn text input on only for a field, since an input method would swallow the keys that play."""
        if field and not self.takes_text:
            area = picture_area(self.window.size)
            bottom_left = area.x + field.x * area.w // frame[0], area.y + field.bottom * area.h // frame[1]
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(Rect(bottom_left, (1, 1)))
        elif self.takes_text and not field:
            pygame.key.stop_text_input()
        self.takes_text = bool(field)

    def new_size(self) -> tuple[int, int] | None:
        """The window's size, if the player has changed it since this was last asked."""
        size, least = self.window.size, self.window.minimum_size
        # Full screen has the desktop's size, which may still be reported just after it has ended.
        if self.fullscreen or size == self._size or size in pygame.display.get_desktop_sizes():
            return None
        self._size, readable = size, (max(size[0], least[0]), max(size[1], least[1]))
        if readable != size:  # Not every desktop enforces the minimum size.
            self.window.size = readable
        return readable

    def repaint(self) -> None:
        """The desktop may have changed the window's pixels, so the next frame is drawn whole."""
        self._scaling = ()

    def show(self, frame: Surface, caption: str, scan_lines: bool) -> None:
        surface = self.window.get_surface()
        if (scaling := (frame, surface.size, scan_lines)) != self._scaling:
            self._scaling, self._scaler = scaling, Scaler(frame, picture_area(surface.size), scan_lines)
            surface.fill(BLACK)
        self._scaler.draw(surface)
        if caption != self.window.title:
            self.window.title = caption
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()

    def to_frame(self, pos: tuple[int, int], frame: tuple[int, int]) -> tuple[int, int]:
        """The frame's pixel under the mouse."""
        # The mouse is reported in the window's units, which on a scaled display are not the surface's pixels.
        area = picture_area(self.window.size)
        return (
            int((pos[0] - area.x + 0.5) * frame[0] // area.w),
            int((pos[1] - area.y + 0.5) * frame[1] // area.h),
        )
