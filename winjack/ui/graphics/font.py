"""The fixed-pitch pixel fonts, two for each video mode."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import pygame

from winjack.resources import resource
from winjack.ui.graphics.modes import Color, VideoMode

FontSize = Literal["system", "small"]

# The sixteen hexadecimal digits, three pixels by five, with an octal digit for each row.
_DIGITS = (
    *("75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122"),
    *("75757", "75717", "25755", "65656", "34443", "65556", "74647", "74644"),
)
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
        """One line of text on a transparent background. The surface is shared: copy it to change it."""
        return self._rendered(text, color)

    def _glyph(self, char: str) -> list[bytes]:
        if char not in self._glyphs:
            if digits := self._hex.get(char):
                step = len(digits) // self.height
                rows = [int(digits[at : at + step], 16) for at in range(0, len(digits), step)]
            else:
                rows = self._missing_glyph(ord(char))
            self._glyphs[char] = [f"{row:0{self.width}b}".encode().translate(_BITS_TO_PIXELS) for row in rows]
        return self._glyphs[char]

    def _missing_glyph(self, point: int) -> list[int]:
        """A character that the font lacks shows its code, so that no two names look alike.

        That is four small digits, two over two, or where they do not fit, four rows of a dot for each bit.
        A fifth digit, which only rare characters have, is a row of dots on top.
        """
        plane, digits = point >> 16, [point >> shift & 15 for shift in (12, 8, 4, 0)]
        if self.width >= 8 and self.height >= 12:
            upper, lower = (
                [int(a) << 4 | int(b) for a, b in zip(_DIGITS[left], _DIGITS[right], strict=True)]
                for left, right in (digits[:2], digits[2:])
            )
            rows, width = [plane, *upper, 0, *lower], 7
        else:
            rows, width = [plane, *(16 | digit for digit in digits), 31], 5
        above = [0] * ((self.height - len(rows)) // 2)
        return ([*above, *(row << (self.width - width) for row in rows)] + [0] * self.height)[: self.height]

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
