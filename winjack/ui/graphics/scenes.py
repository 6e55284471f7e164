"""The tour's full-screen pictures: one for each stop, the map and the ending. The surfaces are shared."""

from functools import lru_cache

import pygame

from winjack.ui.graphics.art import _sprites
from winjack.ui.graphics.modes import VideoMode


def scene(mode: VideoMode, name: str) -> pygame.Surface:
    """A picture as wide as the screen, and as high as 420 of VGA's 480 rows."""
    return _load_scene(mode.name, name)


@lru_cache(maxsize=3)
def _load_scene(adapter: str, name: str) -> pygame.Surface:
    # This bypasses the sprites' own cache, which would keep a megabyte for each picture ever seen.
    return _sprites.__wrapped__(f"scenes/{adapter}/{name}.png")[0]
