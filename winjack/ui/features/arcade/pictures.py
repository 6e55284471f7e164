"""The pictures of the arcade's items and bosses. One that a player has added gets a stand-in."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from winjack.resources import resource
from winjack.ui.graphics import VideoMode, art

STAND_IN = "unknown"


@cache
def names_on(sheet: str) -> list[str]:
    """The names of the pictures on the sheet of "items" or of "bosses", in their order."""
    return resource("assets", "sprites", f"arcade-{sheet}.txt").read_text(encoding="utf-8").split()


def _picture(mode: VideoMode, sheet: str, name: str) -> Surface:
    names = names_on(sheet)
    return art.arcade_sheet(mode, sheet, len(names))[names.index(name if name in names else STAND_IN)]


def item_picture(mode: VideoMode, name: str) -> Surface:
    return _picture(mode, "items", name)


def boss_picture(mode: VideoMode, name: str) -> Surface:
    return _picture(mode, "bosses", name)


@cache
def marker_picture(mode: VideoMode) -> Surface:
    picture = item_picture(mode, "marker")
    return picture.subsurface(picture.get_bounding_rect())


@lru_cache(maxsize=16)
def doubled(picture: Surface) -> Surface:
    return pygame.transform.scale_by(picture, 2)


@lru_cache(maxsize=128)
def dimmed(picture: Surface) -> Surface:
    """A picture with three pixels in four taken out, which looks dim in any palette."""
    copy = picture.copy()
    for row in range(0, copy.height, 2):
        copy.fill((0, 0, 0, 0), (0, row, copy.width, 1))
    for column in range(0, copy.width, 2):
        copy.fill((0, 0, 0, 0), (column, 0, 1, copy.height))
    return copy
