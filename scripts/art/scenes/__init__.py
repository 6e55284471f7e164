"""The full-screen pictures of the tour and the arcade."""

import pygame

from scripts.art.scenes import (
    comet,
    ending,
    harbor,
    kitchen,
    liner,
    pier,
    riverboat,
    saloon,
    summit,
    tower,
    villa,
    world,
)
from scripts.art.scenes.picture import Picture
from winjack.ui.graphics.modes import VideoMode

PAINTERS = {
    "kitchen": kitchen.paint,
    "riverboat": riverboat.paint,
    "saloon": saloon.paint,
    "neon": comet.paint,
    "pier": pier.paint,
    "liner": liner.paint,
    "villa": villa.paint,
    "harbor": harbor.paint,
    "summit": summit.paint,
    "map": world.paint,
    "ending": ending.paint,
    "tower": tower.paint,
    "roof": tower.paint_roof,
}


def make_scene(mode: VideoMode, name: str) -> pygame.Surface:
    picture = Picture(mode)
    PAINTERS[name](picture)
    return picture.finished()
