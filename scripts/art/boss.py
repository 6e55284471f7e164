"""Mr. Flint, the pit boss."""

from pygame import Surface

from scripts.art.easel import Easel
from winjack.ui.graphics.art import BOSS_SIZE
from winjack.ui.graphics.modes import VideoMode


def portrait(mode: VideoMode, heat: int) -> Surface:
    e = Easel(mode, *BOSS_SIZE)
    e.box(0, 0, *BOSS_SIZE, "NNvr"[heat])
    e.oval(32, 76, 30, 22, "#", "w")
    e.oval(32, 32, 17, 22, "s", "#")
    for way in (-1, 1):
        e.line([(32 + 3 * way, 26 + heat), (32 + 12 * way, 27 - heat)], "#", 3)
    return e.surface
