"""The desktop's own message box, for errors that come before the game has a window."""

import os
from contextlib import suppress


def alert(text: str) -> None:
    import pygame

    # With these drivers the box would be invisible, and would wait for ever to be closed.
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box("WinJack", text, "error")
