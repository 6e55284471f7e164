"""The tour's stars and medals, and its bus."""

from pygame import Surface

from scripts.art import easel
from scripts.art.easel import Easel
from winjack.ui.graphics.modes import VideoMode


def star(mode: VideoMode, lit: bool, large: bool) -> Surface:
    size = 28 if large else 12
    e = Easel(mode, size, size)
    e.shape(easel.star(size / 2, size * 0.55, size * 0.48), "y" if lit else "#", "#" if lit else "g")
    return e.surface


def badge(mode: VideoMode, icon: str, lit: bool) -> Surface:
    e = Easel(mode, 36, 36)
    e.oval(18, 18, 16, 15, "y" if lit else "9098A4 7 0F 0F", "#")
    return e.surface


def bus(mode: VideoMode) -> Surface:
    e = Easel(mode, 34, 16)
    e.box(1, 2, 33, 12, "y", "#")
    for x in (8, 26):
        e.oval(x, 13, 3, 3, "#")
    return e.surface
