"""The desktop's own message box, for when the game has no window to say it in."""

import os
from contextlib import suppress


def alert(text: str) -> None:
    import pygame

    # Nobody could close it on a screen that nobody sees.
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box("WinJack", text, "error")
