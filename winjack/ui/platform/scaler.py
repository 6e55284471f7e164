"""Enlarging a frame to the window, with even strokes and in a fraction of a frame's time."""

from itertools import groupby
from operator import itemgetter
from typing import cast

import pygame
from pygame import Rect, Surface

_SCAN_LINE_DARKNESS = 110
_BAND = 8  # This many rows at a time are compared with the last frame.


class Scaler:
    """Enlarges frames of one size into one area, by a whole multiple and then smoothly for the remainder.

    Smoothing a whole 1080p picture is too slow. So only the frame's own rows are widened, and only those
    that changed. Each row of the window is then a copy of one of them, or a blend of two.
    """

    def __init__(self, frame: Surface, area: Rect, scan_lines: bool) -> None:
        self._frame = frame
        self._last_bands = [b""] * -(-frame.height // _BAND)
        self._multiplied = Surface((frame.width * max(1, area.w // frame.width), frame.height), 0, frame)
        exact = self._multiplied.width == area.w
        self._widened = self._multiplied if exact else Surface((area.w, frame.height), 0, frame)
        # Each row of the frame has a list of blits, which draw the window's rows that begin in it.
        self._blits: list[list[tuple[Surface, tuple[int, int]]]] = [[] for _ in range(frame.height)]
        dark = Surface((area.w, 1), 0, frame)
        dark.set_alpha(_SCAN_LINE_DARKNESS)
        # Uneven scan lines shimmer, so they keep a whole pitch even where the rows do not.
        pitch = max(2, round(area.h / frame.height))
        for y in range(area.h):
            row, part = divmod(y * frame.height, area.h)
            # If this row of the window overlaps the frame's next row, that is blended in by the overlap.
            spill = part + frame.height - area.h
            layers = [_rows(self._widened, row, 1)]
            if spill > 0 and row + 1 < frame.height:
                layers.append(_rows(self._widened, row + 1, 1))
                layers[-1].set_alpha(min(255, 255 * spill // frame.height))
            if scan_lines and y % pitch == pitch - 1:
                layers.append(dark)
            self._blits[row] += [(layer, (area.x, area.y + y)) for layer in layers]

    def draw(self, window: Surface) -> None:
        """Bring the window, which holds what was drawn last time, up to date with the frame."""
        for changed, bands in groupby(enumerate(self._changed_bands()), itemgetter(1)):
            if changed:
                tops = [band * _BAND for band, _ in bands]
                self._draw_rows(window, tops[0], min(self._frame.height - tops[0], _BAND * len(tops)))

    def _changed_bands(self) -> list[bool]:
        size, changed = _BAND * self._frame.get_pitch(), []
        with memoryview(cast(bytes, self._frame.get_buffer())) as pixels:
            for band, shown in enumerate(self._last_bands):
                now = pixels[band * size : (band + 1) * size]
                # Unlike ==, this compares a memoryview at the speed of memory.
                changed.append(not shown.startswith(now))
                if changed[-1]:
                    self._last_bands[band] = bytes(now)
        return changed

    def _draw_rows(self, window: Surface, top: int, count: int) -> None:
        frame, whole, wide = (
            _rows(image, top, count) for image in (self._frame, self._multiplied, self._widened)
        )
        pygame.transform.scale(frame, whole.size, whole)
        if self._widened is not self._multiplied:
            pygame.transform.smoothscale(whole, wide.size, wide)
        # The row above may be blended with the first of these.
        window.fblits([blit for blits in self._blits[max(0, top - 1) : top + count] for blit in blits])


def _rows(image: Surface, top: int, count: int) -> Surface:
    return image.subsurface(0, top, image.width, count)
