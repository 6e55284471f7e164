"""The wall behind the dealer at each stop of the tour.

The dealer covers the middle 100 pixels of 640, and the sign much of the left.
"""

from pygame import Surface

from scripts.art.easel import Easel
from scripts.art.room import EDGE, RIM, WIDTH
from scripts.art.walls import harbor, kitchen, liner, neon, pier, riverboat, saloon, summit, villa
from winjack.ui.graphics.modes import VideoMode

_ROOMS = {
    "kitchen": kitchen, "riverboat": riverboat, "saloon": saloon, "neon": neon, "pier": pier,
    "liner": liner, "villa": villa, "harbor": harbor, "summit": summit,
}  # fmt: skip


def wall(style: str, mode: VideoMode) -> Surface:
    e, room = Easel(mode, WIDTH, EDGE + RIM), _ROOMS[style]
    room.draw(e)
    lit, plain = room.LEDGE
    e.box(-2, EDGE, WIDTH + 2, EDGE + RIM - 1 / e.grid.scale[1], plain, "#")
    e.box(0, EDGE, WIDTH, EDGE + 2, lit)
    return e.surface
