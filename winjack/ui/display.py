"""The desktop's window, and the frame's way into it: 4:3, letterboxed and sharp."""

import os
import sys

import pygame
from pygame import Rect, Surface

from winjack.errors import InputError
from winjack.ui import art
from winjack.ui.modes import BLACK
from winjack.ui.quiet import quiet_stderr

_BASE = (640, 480)
_SCAN_LINE_DARKNESS = 110


def picture_area(window: tuple[int, int]) -> Rect:
    width = max(4, min(window[0], window[1] * 4 // 3))
    height = width * 3 // 4
    return Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest window that leaves room for the desktop's own bars; a whole multiple if one is near."""
    most = min(desktop[0] * 0.96 / _BASE[0], desktop[1] * 0.9 / _BASE[1])
    scale = int(most) if int(most) >= 0.8 * most else most
    return int(_BASE[0] * scale), int(_BASE[1] * scale)


class Scaler:
    """Enlarges frames of one size to one area: whole multiples, then a smooth step for the remainder.

    Smoothing a whole 1080p picture is too slow for a frame. So only the frame's own few rows are widened,
    and each row of the window is then a copy of one of them, or a blend of two.
    """

    def __init__(self, frame: Surface, area: Rect, scan_lines: bool) -> None:
        self._frame = frame
        self._whole = Surface((frame.width * max(1, area.w // frame.width), frame.height), 0, frame)
        exact = self._whole.width == area.w
        self._wide = self._whole if exact else Surface((area.w, frame.height), 0, frame)
        self._rows: list[tuple[Surface, tuple[int, int]]] = []
        dark = Surface((area.w, 1), 0, frame)
        dark.set_alpha(_SCAN_LINE_DARKNESS)
        pitch = area.h / frame.height
        for y in range(area.h):
            row, part = divmod(y * frame.height, area.h)
            spill = part + frame.height - area.h
            place = (area.x, area.y + y)
            self._rows.append((self._row(row), place))
            if spill > 0 and row + 1 < frame.height:
                below = self._row(row + 1)
                below.set_alpha(min(255, 255 * spill // frame.height))
                self._rows.append((below, place))
            # Uneven scan lines shimmer, so they keep a whole pitch even where the rows do not.
            if scan_lines and y % max(2, round(pitch)) == max(2, round(pitch)) - 1:
                self._rows.append((dark, place))

    def _row(self, row: int) -> Surface:
        return self._wide.subsurface(0, row, self._wide.width, 1)

    def draw(self, window: Surface) -> None:
        pygame.transform.scale(self._frame, self._whole.size, self._whole)
        if self._wide is not self._whole:
            pygame.transform.smoothscale(self._whole, self._wide.size, self._wide)
        window.fblits(self._rows)


class Display:
    def __init__(self, scale: int | None = None, fullscreen: bool = False) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        if sys.platform == "linux" and os.environ.get("DISPLAY"):
            # Without a GPU, X11's accelerated path is ten times slower than its plain one.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        try:
            with quiet_stderr():
                pygame.display.init()
            # With no screen SDL falls back on a window that nobody can see.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no display was found")
            desktop = pygame.display.get_desktop_sizes()[0]
            self._windowed = (_BASE[0] * scale, _BASE[1] * scale) if scale else opening_size(desktop)
            pygame.display.set_icon(art.icon())
            pygame.display.set_caption("WinJack")
            self.fullscreen = fullscreen
            self._open()
        except pygame.error as error:
            raise InputError(f"cannot open a window ({error}): start the game on a desktop") from None
        self._caption = ""
        self._scaling: tuple[object, ...] = ()
        pygame.key.set_repeat(350, 50)

    def _open(self) -> None:
        if self.fullscreen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)

    @property
    def window(self) -> Surface:
        window = pygame.display.get_surface()
        assert window is not None
        return window

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._windowed = self.window.size
        self.fullscreen = not self.fullscreen
        self._open()

    def show(self, frame: Surface, caption: str, scan_lines: bool) -> None:
        window = self.window
        area = picture_area(window.size)
        if (scaling := (frame, window.size, scan_lines)) != self._scaling:
            self._scaling, self._scaler = scaling, Scaler(frame, area, scan_lines)
        for bar in (
            (0, 0, area.x, window.height),
            (area.right, 0, window.width, window.height),
            (0, 0, window.width, area.y),
            (0, area.bottom, window.width, window.height),
        ):
            window.fill(BLACK, bar)
        self._scaler.draw(window)
        if caption != self._caption:
            self._caption = caption
            pygame.display.set_caption(caption)
        pygame.display.flip()

    def to_frame(self, pos: tuple[int, int], frame: tuple[int, int]) -> tuple[int, int]:
        """The frame's pixel under the mouse."""
        # The mouse is reported in the window's units, which on a scaled display are not the surface's pixels.
        area = picture_area(pygame.display.get_window_size())
        return (
            int((pos[0] - area.x + 0.5) * frame[0] // area.w),
            int((pos[1] - area.y + 0.5) * frame[1] // area.h),
        )
