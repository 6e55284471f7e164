"""The fixed-pitch pixel fonts, two for each video mode."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import pygame

from winjack.resources import resource
from winjack.ui.graphics.modes import Color, VideoMode

FontSize = Literal["system", "small"]

_PLACEHOLDER = "\ufffd"
_KEPT_TEXTS = 512
_BITS_TO_PIXELS = bytes.maketrans(b"01", b"\0\1")


class Font:
    """A font file: its width, height and underline row, then a line of hex rows for each character."""

    def __init__(self, path: Path) -> None:
        header, *lines = path.read_text(encoding="ascii").splitlines()
        self.width, self.height, self.underline = map(int, header.split())
        self._hex = {chr(int(line[:4], 16)): line[5:] for line in lines}
        self._glyphs: dict[str, list[bytes]] = {}
        self._rendered = lru_cache(_KEPT_TEXTS)(self._draw)

    def has(self, char: str) -> bool:
        return char in self._hex

    def render(self, text: str, color: Color) -> pygame.Surface:
        """One line of text on a transparent ground. The surface is shared: copy it to change it."""
        return self._rendered(text, color)

    def _glyph(self, char: str) -> list[bytes]:
        if char not in self._hex:
            char = _PLACEHOLDER
        if char not in self._glyphs:
            rows = self._hex[char]
            step = len(rows) // self.height
            self._glyphs[char] = [
                f"{int(rows[at : at + step], 16):0{self.width}b}".encode().translate(_BITS_TO_PIXELS)
                for at in range(0, len(rows), step)
            ]
        return self._glyphs[char]

    def _draw(self, text: str, color: Color) -> pygame.Surface:
        surface = pygame.Surface((self.width * len(text), self.height), pygame.SRCALPHA)
        if text:
            pixels = b"".join(map(b"".join, zip(*map(self._glyph, text), strict=True)))
            ink = pygame.image.frombuffer(pixels, surface.get_size(), "P")
            ink.set_palette([color, color])
            ink.set_colorkey(0)
            surface.blit(ink, (0, 0))
        return surface


def font(mode: VideoMode, size: FontSize = "system") -> Font:
    return _load(size, mode.name.removesuffix("-mono"))


@cache
def _load(size: FontSize, adapter: str) -> Font:
    return Font(resource("assets", "fonts", f"{size}-{adapter}.hex"))
