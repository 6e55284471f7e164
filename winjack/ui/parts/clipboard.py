"""Copying a result for the player to paste elsewhere."""

import pygame

from winjack.ui.shell.host import Host


def copy_text(host: Host, text: str) -> bool:
    """Put text on the clipboard, or tell the player why not. Return whether it is there."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        host.message(f"The result could not be copied: {error}")
        return False
    host.speaker.play("chip")
    return True
