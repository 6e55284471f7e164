"""Measures flashing in the frames of the real loop, by the definitions of WCAG 2.3.1.

A transition is a change of at least 0.1 in relative luminance between a peak and a valley, where the darker
is below 0.8. A flash is two opposing transitions. A picture fails if more than three flashes in a second
cover a quarter of any area of 341 by 256 pixels in 1024 by 768, which is a third of the screen each way.
Red flashes are counted in the same way, by WCAG 2.0's working definition: a change of more than 20 in
(R - G - B) * 320, to or from a colour that is at least 80% red.
"""

from collections import deque

import numpy as np
import pygame

FRAMES_A_SECOND = 60
MOST_TRANSITIONS, MOST_AREA = 6, 0.25
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)


def linear(pixels):
    return _LINEAR[pixels]


def _luminance(rgb):
    """Everything above 0.9 counts as 0.9, so that a change of 0.1 has its darker side below 0.8."""
    return np.minimum(rgb @ np.float32([0.2126, 0.7152, 0.0722]), 0.9)


def _redness(rgb):
    red, others = rgb[:, 0], rgb[:, 1] + rgb[:, 2]
    return np.where(red >= 4 * others, (red - others) * 320, 0)


class _Transitions:
    """Counts each pixel's transitions in the last second, and the most that any has made."""

    def __init__(self, measure, least, rgb):
        self._measure, self._least = measure, least
        self._peak = measure(rgb)
        self._way = np.zeros(len(rgb), np.int8)
        self._recent, self.count, self.most = deque(), np.zeros(len(rgb), np.int8), 0

    def add(self, places, rgb):
        level, way = self._measure(rgb), self._way[places]
        change = level - self._peak[places]
        goes_on = change * way > 0
        turns = ~goes_on & (abs(change) >= self._least)
        self._peak[places[goes_on | turns]] = level[goes_on | turns]
        turned = places[turns]
        self._way[turned] = np.sign(change[turns])
        self._recent.append(turned)
        if len(self._recent) > FRAMES_A_SECOND:
            self.count[self._recent.popleft()] -= 1
        self.count[turned] += 1
        self.most = self.count[turned].max(initial=self.most)

    @property
    def too_fast(self):
        """The pixels that have flashed more than three times in the last second, and are still at it."""
        latest = np.concatenate(list(self._recent)[-FRAMES_A_SECOND // MOST_TRANSITIONS :])
        return latest[self.count[latest] > MOST_TRANSITIONS]

    def too_fast_together(self, way):
        """Those of them that have just turned lighter, for a `way` of 1, or darker, for -1."""
        turned = self._recent[-1]
        return turned[(self.count[turned] > MOST_TRANSITIONS) & (self._way[turned] == way)]


class FlashMeter:
    """Give it a picture for every sixtieth of a second.

    `area` is the greatest share of a third of the screen that has flashed too often and in step. `flicker` is
    stricter than WCAG, since it adds up pixels that are out of step, as they are where a pattern slides by.
    """

    def __init__(self, surface):
        self._size, self._last = surface.size, self._pixels(surface)
        rgb = self._rgb(self._last)
        self._kinds = _Transitions(_luminance, 0.1, rgb), _Transitions(_redness, 20, rgb)
        self.area = self.flicker = 0

    @staticmethod
    def _pixels(surface):
        return np.frombuffer(pygame.image.tobytes(surface, "RGBX"), np.uint32)

    @staticmethod
    def _rgb(pixels):
        return linear(pixels.view(np.uint8).reshape(-1, 4)[:, :3])

    def add(self, surface=None):
        """Without a surface, the last picture has stayed on view."""
        pixels = self._pixels(surface) if surface else self._last
        changed, self._last = np.flatnonzero(pixels != self._last), pixels
        rgb = self._rgb(pixels[changed])
        for kind in self._kinds:
            kind.add(changed, rgb)
        self.flicker = self._greatest(self.flicker, np.concatenate([kind.too_fast for kind in self._kinds]))
        for kind in self._kinds:
            for way in (-1, 1):
                self.area = self._greatest(self.area, kind.too_fast_together(way))

    def _greatest(self, share, places):
        """The greatest share of a third of the screen, each way, that these pixels cover, or else `share`."""
        w, h = (length // 3 for length in self._size)
        if len(places) <= share * w * h:
            return share
        marked = np.zeros(self._size[::-1], bool)
        marked.flat[places] = True
        sums = np.pad(marked.cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))
        return max(share, (sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w]).max() / (w * h))

    @property
    def transitions(self):
        """The most transitions that any one pixel has made in a second."""
        return max(kind.most for kind in self._kinds)


def watch(driver, seconds, part=None):
    """Run the loop for so long, and measure what it shows, or only that `part` of it."""
    meter = FlashMeter(part or driver.app.canvas.surface)
    for _ in range(round(seconds * FRAMES_A_SECOND)):
        drawn = driver.loop.frames_drawn
        driver.frames()
        meter.add((part or driver.app.canvas.surface) if driver.loop.frames_drawn > drawn else None)
    return meter
