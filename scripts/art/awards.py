"""The tour's stars, and its bus."""

from pygame import SRCALPHA, Surface

from scripts.art import easel
from scripts.art.canvas import inked, shrunk, sprites
from scripts.art.easel import Easel, ray
from winjack.ui.graphics.modes import VideoMode

_GOLD, _RIM = "FFD830 E D F", "885808 6 D 0"


def star(mode: VideoMode, lit: bool, large: bool) -> Surface:
    """Solid when lit and faint when not, whether the paper is black or white."""
    return (_large_star if large else _small_star)(mode, lit)


def _small_star(mode: VideoMode, lit: bool) -> Surface:
    rows = sprites("stars", mode)["tile" if mode.mono else "star"]
    e = Easel(mode, 0, 0)
    e.surface = Surface((len(rows[0]), len(rows)), SRCALPHA)
    if mode.name == "cga" and not lit:  # its five rows cannot hold an outline, so a dot keeps the place
        e.paint({(x, len(rows) // 2) for x in range(5, len(rows[0]) - 5)}, "808898 8 B .")
        return e.surface
    for mark, ink in zip("#y", (_RIM, _GOLD) if lit else ("808898 8 B .", ". . . F0"), strict=True):
        e.paint({(x, y) for x, y in inked(rows) if rows[y][x] == mark}, ink)
    return e.surface


def _large_star(mode: VideoMode, lit: bool) -> Surface:
    e = Easel(mode, 28, 28).at(14, 15.2)
    whole = e.inside(easel.star(0, 0, 15.4, 0.48))
    face = shrunk(whole)
    if not lit:
        e.paint(whole - face, "808898 8 B F0")
    elif mode.mono:
        e.oval(0, -1.2, 14, 14, "#")
        e.shape(easel.star(0, -0.8, 13, 0.45), "w")
    else:
        e.paint(whole, _RIM)
        e.paint(face, _GOLD)
        for point in range(5):
            facet = [(0, 0), ray(0, 0, 16, point / 5), ray(0, 0, 8, (point + 0.5) / 5)]
            e.shape(facet, "E8A418 E6 D .", on=face)
    return e.surface


def bus(mode: VideoMode) -> Surface:
    e = Easel(mode, 34, 16)
    coach = e.shape("1,2.5 29,2.5 33,7 33,13 1,13", _GOLD, "#")
    e.box(0, 9.4, 34, 11, "D82828 4 . .", on=coach)
    for x in range(3, 28, 6):
        e.box(x, 4.4, x + 4 + (x > 25), 8, "204878 1 0 0", on=coach)
    for x in (8, 26):
        e.oval(x, 13, 3.2, 3, "#")
        e.dots([(x, 13)], "w", 1)
    return e.surface
