"""The full-screen pictures of the tour."""

import pygame

from scripts.art.scenes import ending, kitchen, world
from scripts.art.scenes.picture import Picture
from winjack.ui.graphics.modes import VideoMode

PAINTERS = {
    "kitchen": kitchen.paint,
    "map": world.paint,
    "ending": ending.paint,
}


def make_scene(mode: VideoMode, name: str) -> pygame.Surface:
    picture = Picture(mode)
    PAINTERS[name](picture)
    return picture.finished()
