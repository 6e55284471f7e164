"""Works out which symbol a key types. Without text input, the desktop reports only the unshifted key."""

import pygame

# Each family of layouts maps an unshifted key to its symbol with Shift, for the symbols that the game uses.
_AMERICAN = {"8": "*", ",": "<", ".": ">", "=": "+"}
_GERMAN = {"+": "*", "7": "/", "<": ">"}  # Italian, Spanish and Nordic layouts are alike.
_FRENCH = {":": "/", "<": ">", "=": "+"}  # The Belgian layout is alike.
_JAPANESE = {";": "+", ":": "*", ",": "<", ".": ">"}
_SWISS = {"1": "+", "3": "*", "7": "/", "<": ">"}


def _place_of(symbol: str) -> int:
    """The scan code of the key that types this symbol without Shift, or 0 if there is none."""
    # This wrapper of get_pressed() is pygame's only way to look a key up in the layout.
    return int(pygame.key.ScancodeWrapper(range(512))[ord(symbol)])  # type: ignore[arg-type]


def symbol_on(key: str, shift: bool) -> str:
    """The symbol that a key types. The layout is recognized by which symbols it has without Shift."""
    if not shift:
        # The French 6 key is reported as a 6, though it types a minus. No other key there has that symbol.
        return "-" if key == "6" and not _place_of("-") else key
    if _place_of("a") == pygame.KSCAN_Q:
        return _FRENCH.get(key, key)
    families = ("+", _GERMAN), ("@", _JAPANESE), ("$", _SWISS)
    return next((shifted for mark, shifted in families if _place_of(mark)), _AMERICAN).get(key, key)
