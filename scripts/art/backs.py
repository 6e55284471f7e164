"""The backs of the tour's cards: a pattern, and the house's sign on a crest."""

from typing import NamedTuple

from pygame import Surface

from scripts.art import furniture
from scripts.art.canvas import Pixels, shrunk, sprites
from scripts.art.cards import blank
from scripts.art.easel import Easel, Ink
from scripts.art.inks import surface
from scripts.art.motifs import MOTIFS
from winjack.ui.graphics.art import CardSize
from winjack.ui.graphics.modes import VideoMode


class Back(NamedTuple):
    inks: tuple[Ink, Ink, Ink]  # of the pattern in backs.txt
    frame: Ink
    crest: Ink


_BACKS = {
    "kitchen": Back(("E8F0FF F F F", "88B0E8 9F B F0", "3868C0 9 B0 0"), "3868C0 9 0 0", "FFF8E8 F F F"),
    "riverboat": Back(("105838 2 0 0", "D8B848 E B F", "F8F0E0 F D 0"), "D8B848 6 0 0", "083020 0 0 0"),
    "saloon": Back(("A83818 4 D 0", "F0C878 E F F", "30B0B0 3 0 F"), "583018 6 0 0", "F0C878 E F F"),
    "neon": Back(("180C30 0 0 0", "E83098 D D F", "78F8FF B B F"), "38D8F0 B B 0", "180C30 0 0 0"),
    "pier": Back(("FFF0B0 F F F", "E03030 C D 0", "w"), "2860D8 9 0 0", "A0E0F8 B B F"),
    "liner": Back(("142858 1 0 0", "w", "w"), "E03030 4 D 0", "142858 1 0 0"),
    "villa": Back(("FFF8E8 F F F", "2858B0 1 0 0", "F8A020 C D 0"), "F8A020 6 D 0", "FFF8E8 F F F"),
    "harbor": Back(("B01818 4 D 0", "F0B838 E 0 F", "w"), "201010 0 0 0", "201010 0 0 0"),
    "summit": Back(("88B8E8 3 B F", "FFFFFF F F 0", "3858A8 1 0 0"), "C89820 6 0 0", "201040 0 0 0"),
}


def _weave(e: Easel, field: Pixels, style: str) -> None:
    """The pattern is centred, so that it meets both edges alike."""
    tile = sprites("backs", e.mode)[style]
    left, top = e.surface.width // 2, e.surface.height // 2
    for mark, ink in zip("123", _BACKS[style].inks, strict=True):
        e.paint(
            {(x, y) for x, y in field if tile[(y - top) % len(tile)][(x - left) % len(tile[0])] == mark}, ink
        )


def back(mode: VideoMode, size: CardSize, style: str) -> Surface:
    e, design = Easel(mode, 0, 0), _BACKS[style]
    e.surface = surface(blank(mode, size).rows, mode)
    (width, height), (across, down) = e.surface.size, e.grid.scale
    left = 4 if size == "large" else 3
    top = max(2, round(left * down))
    field = e.paint(
        {(x, y) for x in range(left, width - left) for y in range(top, height - top)}, design.frame
    )
    _weave(e, shrunk(field, 1 + (size != "small"), 1 + (down == 1 and size != "small")), style)
    if size == "large" or (size == "medium" and not e.low):
        crest = e.at(width / 2 / across, height / 2 / down, 0.72 if size == "large" else 0.48)
        crest.oval(0, 0, 34, 38, design.frame, "#")
        crest.oval(0, 0, 31, 34, design.crest)
        MOTIFS[style](crest)
    return e.surface


def cloth(mode: VideoMode, style: str) -> Surface:
    """Enough of the pattern for the cards in the shoe or the tray."""
    e = Easel(mode, furniture.WIDTH, furniture.HEIGHT)
    _weave(e, {(x, y) for x in range(e.surface.width) for y in range(e.surface.height)}, style)
    return e.surface
