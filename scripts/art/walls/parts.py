"""What several walls are made of."""

from collections.abc import Sequence
from random import Random

from scripts.art.canvas import Pixels
from scripts.art.easel import Easel, Ink

# An outline: black among colours, and white where the wall is black.
RIM = "000000 0 F F"
BRASS = "E0B040 E B F"


def bands(e: Easel, top: float, bottom: float, inks: Sequence[Ink], on: Pixels | None = None) -> None:
    """A sky, in stripes that are dithered into each other on VGA."""
    step = (bottom - top) / len(inks)
    for number, ink in reversed(list(enumerate(inks))):
        y = top + (number + 1) * step
        e.box(0, y - step, 640, y, ink, on=on)
        if e.mode.palette is None and number < len(inks) - 1:
            e.paint(
                {(x, row) for row in range(round(y), round(y) + 3) for x in range(row % 2, 640, 2)},
                ink,
                on=on,
            )


def scatter(seed: int, count: int, left: int, top: int, right: int, bottom: int) -> list[tuple[float, float]]:
    chance = Random(seed)
    return [
        (left + chance.random() * (right - left), top + chance.random() * (bottom - top))
        for _ in range(count)
    ]


def ripples(e: Easel, top: int, bottom: int, ink: Ink, on: Pixels | None = None) -> None:
    for x, y in scatter(top, (bottom - top) * (2 if e.low else 4), 0, top, 640, bottom):
        e.line([(x, y), (x + 3 + (y - top) / 3, y)], ink, on=on)


def gull(e: Easel, ink: Ink) -> None:
    e.line("-7,0 (-3,-5) 0,1 (3,-5) 7,0", ink, 1.4)
