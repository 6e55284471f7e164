"""What each letter of a pixel map means on each adapter."""

import pygame

from scripts.art.maps import Map
from winjack.ui.graphics.modes import MODES, SIXTEEN, VideoMode

# VGA's colour, then the number among the sixteen for EGA, for CGA, and for black and white.
# Two numbers make a chequered dither.
INKS = {
    "#": ("000000", "0", "0", "0"),
    "w": ("FFFFFF", "F", "F", "F"),
    "r": ("D80010", "4", "D", "0"),  # red
    "R": ("900010", "40", "B0", "0F"),  # dark red
    "b": ("1838C0", "1", "B", "0"),  # blue
    "B": ("000080", "1", "0", "0"),  # navy
    "a": ("5C8CFF", "9", "B", "F"),  # azure
    "y": ("FFD830", "E", "B", "F"),  # gold
    "o": ("C88A10", "6", "B", "F"),  # dark gold
    "f": ("108838", "2", "B", "0"),  # foliage
    "g": ("B8C0CC", "7", "B", "F"),  # steel
    "s": ("FFE0BC", "F", "F", "F"),  # skin
    "d": ("EDB98C", "F", "F", "F"),  # skin in shade
    "p": ("FFBCA4", "F", "F", "F"),  # cheeks
    "n": ("C88860", "F", "F", "F"),  # a fine nose
    "l": ("D02030", "C", "D", "0"),  # lips
    "e": ("3868D0", "1", "0", "0"),  # eyes
    "i": ("F0F0F0", "F", "B", "F"),  # white hair
    "I": ("707888", "8", "0", "0"),
    "j": ("F8C848", "E", "D", "F"),  # fair hair
    "J": ("986010", "6", "0", "0"),
    "k": ("B86428", "6", "0", "0"),  # chestnut hair
    "K": ("582808", "0", "F", "F"),
    "t": ("B06C30", "6", "D", "F"),  # wood
    "T": ("7C4018", "60", "D0", "0F"),
    "u": ("48200C", "0", "0", "0"),
    "U": ("DC9C58", "E6", "F", "F"),
    "x": ("9098A4", "7", "0", "0"),  # the gap between two cards
    "z": ("005400", "02", ".", "."),  # shadow on the felt
    "m": ("D80010", "4", "B", "F"),  # the wedge in the shoe
    "c": ("A86838", "6", "F", "F"),  # dark skin
    "C": ("804820", "6", "F", "F"),
    "v": ("582890", "5", "D", "F"),  # violet
    "M": ("F050A8", "D", "D", "0"),  # neon pink
    "O": ("FF9848", "C", "D", "F"),  # sunset
    "V": ("600818", "40", "0", "0"),  # the curtain
    "N": ("206878", "3", "B", "F"),  # the niche, and its rays
    "Q": ("388898", "3B", "B", "F"),
    "q": ("008000", "2", "B", "0"),  # felt
    # The four-colour deck's hearts, diamonds and clubs. The green leans to blue, since a pure green and a red
    # look alike with the commonest colour blindnesses.
    "E": ("E01800", "4", "D", "0"),
    "D": ("1020E0", "1", "B", "0"),
    "G": ("009070", "3", "B0", "0"),
}


def surface(rows: Map, mode: VideoMode = MODES["vga"]) -> pygame.Surface:
    """Paint a map in the colours of a mode."""
    column = 3 if mode.mono else ("vga", "ega", "cga").index(mode.name)
    palette = [pygame.Color(0, 0, 0)]
    tables = [bytearray(256), bytearray(256)]
    for letter, choices in INKS.items():
        ink = choices[column]
        if ink == ".":
            continue
        for table, digit in zip(tables, (ink[0], ink[-1]), strict=True):
            table[ord(letter)] = len(palette)
            palette.append(pygame.Color(SIXTEEN[int(digit, 16)] if column else f"#{ink}"))
    if unknown := set().union(*rows) - {".", *INKS}:
        raise ValueError(f"there is no ink {min(unknown)!r}")
    pixels = bytearray()
    for y, row in enumerate(rows):
        line = bytearray(row.encode().translate(tables[y % 2]))
        line[1::2] = row[1::2].encode().translate(tables[1 - y % 2])
        pixels += line
    indexed = pygame.image.frombuffer(pixels, (len(rows[0]), len(rows)), "P")
    indexed.set_palette(palette)
    indexed.set_colorkey(0)
    painted = pygame.Surface(indexed.get_size(), pygame.SRCALPHA)
    painted.blit(indexed, (0, 0))
    return painted
