"""Which symbol a key has, while the desktop is not being asked for text and gives only the bare key."""

import pygame

# For each family of layouts, the symbols that the game uses and that need Shift.
_AMERICAN = {"8": "*", ",": "<", ".": ">", "=": "+"}
_GERMAN = {"+": "*", "7": "/", "<": ">"}  # and Italian, Spanish and Nordic
_FRENCH = {":": "/", "<": ">", "=": "+"}  # and Belgian
_JAPANESE = {";": "+", ":": "*", ",": "<", ".": ">"}
_SWISS = {"1": "+", "3": "*", "7": "/", "<": ">"}


def _place_of(symbol: str) -> int:
    """The scan code of the key that has it without Shift, or 0."""
    # This wrapper of get_pressed() is pygame's only way to look a key up in the layout.
    return int(pygame.key.ScancodeWrapper(range(512))[ord(symbol)])  # type: ignore[arg-type]


def symbol_on(key: str, shift: bool) -> str:
    if not shift:
        return "-" if key == "6" and not _place_of("-") else key
    if _place_of("a") == pygame.KSCAN_Q:
        return _FRENCH.get(key, key)
    families = ("+", _GERMAN), ("@", _JAPANESE), ("$", _SWISS)
    return next((shifted for mark, shifted in families if _place_of(mark)), _AMERICAN).get(key, key)
