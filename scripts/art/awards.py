"""The tour's stars and medals, and its bus."""

from collections.abc import Callable

from pygame import SRCALPHA, Surface

from scripts.art import easel
from scripts.art.canvas import Pixels, grown, inked, shrunk, sprites
from scripts.art.easel import Easel, Ink, both, path, ray
from winjack.ui.graphics.modes import VideoMode

_GOLD, _RIM, _OLD_GOLD = "FFD830 E D F", "885808 6 D 0", "C88A10 6 D F"


def star(mode: VideoMode, lit: bool, large: bool) -> Surface:
    """Solid when lit and faint when not, whether the paper is black or white."""
    return (_large_star if large else _small_star)(mode, lit)


def _small_star(mode: VideoMode, lit: bool) -> Surface:
    rows = sprites("stars", mode)["tile" if mode.mono else "star"]
    e = Easel(mode, 0, 0)
    e.surface = Surface((len(rows[0]), len(rows)), SRCALPHA)
    for mark, ink in zip("#y", (_RIM, _GOLD) if lit else ("808898 8 B .", ". . . F0"), strict=True):
        e.paint({(x, y) for x, y in inked(rows) if rows[y][x] == mark}, ink)
    return e.surface


def _large_star(mode: VideoMode, lit: bool) -> Surface:
    e = Easel(mode, 28, 28).at(14, 15.2)
    whole = e.inside(easel.star(0, 0, 15.4, 0.48))
    face = shrunk(whole)
    if not lit:
        e.paint(whole - face, "808898 8 B F0")
    elif mode.mono:
        e.oval(0, -1.2, 14, 14, "#")
        e.shape(easel.star(0, -0.8, 13, 0.45), "w")
    else:
        e.paint(whole, _RIM)
        e.paint(face, _GOLD)
        for point in range(5):
            facet = [(0, 0), ray(0, 0, 16, point / 5), ray(0, 0, 8, (point + 0.5) / 5)]
            e.shape(facet, "E8A418 E6 D .", on=face)
    return e.surface


def _cards(e: Easel) -> tuple[Pixels, Pixels]:
    front, behind = e.inside("-3,-6 8,-6 8,9 -3,9"), e.inside("-8,-9 3,-9 3,6 -8,6")
    return front | behind, grown(front) - front | e.inside("2.5,-3 6,1.5 2.5,6 -1,1.5")


def _half(e: Easel, text: str) -> Pixels:
    return e.inside(both(path(text)))


# What is raised on each medal, and what is cut out of that.
_ICONS: dict[str, Callable[[Easel], tuple[Pixels, Pixels]]] = {
    "cards": _cards,
    "spade": lambda e: (_half(e, "0,-10 (4,-4 12,-1) 8,5 (4,8) 1,4 4,10 0,10"), set()),
    "heart": lambda e: (_half(e, "0,-4 (3,-11 12,-8) 9,0 (6,5) 0,10"), set()),
    "seven": lambda e: (e.inside("-7,-8 8,-8 8,-5 (2,1) 1,9 -4,9 (-3,2) 3,-4 -7,-4"), set()),
    "chips": lambda e: (
        e.disc(0, 0, 9.6),
        e.disc(0, 0, 5.4) - e.disc(0, 0, 3.6)
        | set().union(*(e.disc(*ray(0, 0, 8.6, n / 6), 1.7) for n in range(6))),
    ),
    "crown": lambda e: (_half(e, "0,-9 4,-1 10,-6 8,8 0,8"), e.trace("-8,4 8,4")),
    "cup": lambda e: (
        _half(e, "0,-8 6,-8 (6,2) 1.5,3 1.5,6 6,7 6,9.5 0,9.5")
        | e.trace("-6,-6 (-13,-6) -5,1")
        | e.trace("6,-6 (13,-6) 5,1"),
        set(),
    ),
    "star": lambda e: (e.inside(easel.star(0, 0.6, 11, 0.45)), set()),
    "book": lambda e: (
        _half(e, "0,-4 (4,-8) 10,-6 10,7 (4,5) 0,8"),
        e.trace("0,-5 0,8")
        | set().union(*(e.trace([(x, y), (x + 4, y)]) for x in (-8, 3) for y in (-2, 2.6))),
    ),
    "key": lambda e: (
        e.disc(-5, 0, 5.4) | e.inside("0,-2 11,-2 11,6 8,6 8,2 6,2 6,5 3,5 3,2 0,2"),
        e.disc(-6, 0, 2),
    ),
    "eye": lambda e: (e.inside("-11,0 (0,-14) 11,0 (0,14) -11,0"), e.disc(0, 0, 4.6) - e.disc(-1, -1, 1.5)),
    "bus": lambda e: (
        e.inside("-10,-6 8,-6 10,-2 10,5 -10,5") | e.disc(-5, 6, 2.6) | e.disc(5, 6, 2.6),
        set().union(*(e.at(x).inside("0,-4 4,-4 4,0 0,0") for x in (-8, -2.5, 3))),
    ),
    "calendar": lambda e: (
        e.inside("-8,-7 8,-7 8,8 -8,8") | e.trace("-4,-9 -4,-7", 2) | e.trace("4,-9 4,-7", 2),
        e.trace("-8,-3.5 8,-3.5") | e.trace("-4,2 -1,5 4,-1", 2),
    ),
    "flame": lambda e: (
        e.inside("0,10 (-10,9 -9,0) -5,-5 -4,-1 (-3,-7) 2,-11 (1,-4 12,0) 7,7 (4,10) 0,10"),
        e.inside("0,8 (-5,6) 0,0 (5,6) 0,8"),
    ),
    "skull": lambda e: (
        _half(e, "0,-9 (10,-9 10,3) 5,4 5,9 0,9"),
        e.disc(-4, -1, 2.6) | e.disc(4, -1, 2.6) | e.trace("-2,6 -2,9") | e.trace("2,6 2,9"),
    ),
    "question": lambda e: (
        e.trace("-5,-4 (-5,-10 6,-10) 5,-4 (5,-1 0,-2) 0,2", 3.6) | e.disc(0, 8, 2.2),
        set(),
    ),
}
_ENAMELS: tuple[Ink, ...] = ("B81828 4 0 0", "582890 5 0 0", "107038 2 0 0", "1838A0 1 0 0")


def badge(mode: VideoMode, icon: str, lit: bool) -> Surface:
    """Enamel in a gold rosette. One that is not yet won is a blank of grey tin, without the rosette."""
    e = Easel(mode, 36, 36).at(18, 18)
    raised, cut = _ICONS[icon](e)
    if not lit:
        e.oval(0, 0, 15, 15, "A8ACB8 7 . .", "707888 8 B F0")
        e.paint(raised - cut, "787E8C 8 B F0")
        return e.surface
    rosette = e.shape(easel.star(0, 0, 17.4, 0.88, 16), _GOLD, "684008 0 0 0")
    e.shade(rosette, _OLD_GOLD, 1, 2)
    e.oval(0, 0, 13, 13, _ENAMELS[(list(_ICONS).index(icon) + 2) % len(_ENAMELS)])
    e.paint(raised - cut, "FFF8D8 F F F")
    return e.surface


def bus(mode: VideoMode) -> Surface:
    e = Easel(mode, 34, 16)
    coach = e.shape("1,2.5 29,2.5 33,7 33,13 1,13", _GOLD, "#")
    e.box(0, 9.4, 34, 11, "D82828 4 . .", on=coach)
    for x in range(3, 28, 6):
        e.box(x, 4.4, x + 4 + (x > 25), 8, "204878 1 0 0", on=coach)
    for x in (8, 26):
        e.oval(x, 13, 3.2, 3, "#")
        e.dots([(x, 13)], "w", 1)
    return e.surface
