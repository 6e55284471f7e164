"""The paints of the scenes, and the dithers that they make on each adapter.

A paint is four words, such as ``"FF9848 CE mw 5"``: VGA's colour, a mix of the sixteen for EGA, a mix of
``kcmw`` (black, cyan, magenta, white) for CGA, and the eighths that are lit in black and white. A full stop
in place of a word leaves that adapter's picture as it was.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from winjack.ui.graphics.modes import SIXTEEN, VideoMode

Colors = NDArray[np.int32]

BAYER = np.array(((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5)))
VGA_COLORS = 150

BLACK, WHITE = "000000 0 k 0", "FFFFFF F w 8"
# Edges for the adapters that have too few colours to tell two shapes apart without one.
DARK_EDGE, LIGHT_EDGE = ". . k 0", ". . c 8"


def channels(colors: Colors) -> Colors:
    return np.stack((colors >> 16, colors >> 8 & 255, colors & 255), axis=-1)


def blended(first: Colors, second: Colors, sixteenths: Colors | int) -> Colors:
    share = np.asarray(sixteenths, np.int32)[..., None]
    return _packed((channels(first) * (16 - share) + channels(second) * share) // 16)


def _packed(rgb: Colors) -> Colors:
    return rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2]


def brightness(colors: Colors) -> Colors:
    return channels(colors) @ (3, 6, 1)


def _ranked(colors: Colors) -> Colors:
    """Brightest first, so that any two dithers line up and a blend of them is as tidy as either."""
    return colors[np.argsort(-brightness(colors), kind="stable")]


@cache
def cells(paint: str, mode: VideoMode) -> Colors | None:
    """The colour for each of the sixteen ranks of `BAYER`."""
    word = paint.split()[3 if mode.mono else ("vga", "ega", "cga").index(mode.name)]
    if word == ".":
        return None
    if mode.palette is None:
        return np.full(16, int(word, 16), np.int32)
    if mode.mono:
        word = "F" * int(word) + "0" * (8 - int(word))
    elif not mode.colorful:
        word = word.translate(str.maketrans("kcmw", "0BDF"))
    mix = _packed(np.array([SIXTEEN[int(digit, 16)] for digit in word], np.int32))
    return _ranked(mix.repeat(16 // len(mix)))


def ramp(paints: Sequence[str], mode: VideoMode) -> Colors:
    """The cells of each step from the first paint, through the others, to the last."""
    stops = [stop for paint in paints if (stop := cells(paint, mode)) is not None]
    steps = []
    for first, second in pairwise(stops):
        if mode.palette is None:
            # Four solid shades from one paint to the next, each dithered into its neighbour.
            ranks = np.arange(16)
            steps += [blended(first, second, (step * 4 + ranks[::-1]) // 16 * 4) for step in range(16)]
        else:
            for step in range(4):
                steps.append(_ranked(np.where(np.arange(16) % 4 < step, second, first)))
    return np.array([*steps, stops[-1]])


def reduced(pixels: Colors) -> tuple[Colors, NDArray[np.uint8]]:
    """A palette of at most `VGA_COLORS`, and each pixel's place in it. Rare in-between shades go first."""
    colors, places, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    rgb, weights = channels(colors), np.sqrt(counts).astype(np.int64)
    kept = [int(counts.argmax())]
    misses, nearest = np.full(len(colors), 1 << 30), np.zeros(len(colors), np.uint8)
    while True:
        miss = (rgb - rgb[kept[-1]]) ** 2 @ (3, 4, 2)
        nearest[miss < misses] = len(kept) - 1
        misses = np.minimum(misses, miss)
        if len(kept) == min(len(colors), VGA_COLORS):
            return rgb[kept], nearest[places].reshape(pixels.shape)
        kept.append(int((misses * weights).argmax()))
