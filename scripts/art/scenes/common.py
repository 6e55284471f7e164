"""What more than one scene has in it. A piece with no place given stands at the picture's origin."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from scripts.art.canvas import Point
from scripts.art.scenes.lettering import letter
from scripts.art.scenes.paints import BLACK, WHITE
from scripts.art.scenes.picture import HEIGHT, WIDTH, Mask, Outline, Picture, spread, traced

_SUITS = {
    "h": "0,10 ~-11,0 ~-11,-10 ~-2,-10 0,-4 ~2,-10 ~11,-10 ~11,0",
    "d": "0,-11 8,0 0,11 -8,0",
    "s": "0,-11 ~10,-2 ~10,7 ~3,7 1,4 4,11 -4,11 -1,4 ~-3,7 ~-10,7 ~-10,-2",
    "c": "1,4 4,11 -4,11 -1,4 ~-4,8 ~-11,6 ~-10,-3 -3,-2 ~-7,-7 ~0,-13 ~7,-7 3,-2 ~10,-3 ~11,6 ~4,8",
}


def union(masks: Iterable[Mask]) -> Mask:
    first, *others = masks
    for mask in others:
        first = first | mask
    return first


def along(outline: Outline, spacing: float) -> list[Point]:
    """Evenly spaced points from one end of a line to the other."""
    points = np.array(traced(outline))
    walked = np.concatenate(([0], np.hypot(*np.diff(points, axis=0).T).cumsum()))
    marks = np.linspace(0, walked[-1], max(2, round(walked[-1] / spacing) + 1))
    return list(zip(*(np.interp(marks, walked, axis).tolist() for axis in points.T), strict=True))


def ring(x: float, y: float, radius: float, count: int, start: float = 0) -> list[Point]:
    """Clockwise from the top."""
    turns = [(step + start) * math.tau / count for step in range(count)]
    return [(x + radius * math.sin(turn), y - radius * math.cos(turn)) for turn in turns]


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> list[Point]:
    pairs = zip(ring(x, y, outer, points), ring(x, y, inner, points, 0.5), strict=True)
    return [point for pair in pairs for point in pair]


def rough(outline: Outline, chance: Random, amount: float, spacing: float = 7) -> list[Point]:
    """A line broken up like a coast or a crag."""
    points = []
    for ends in pairwise(traced(outline)):
        points += along(ends, spacing)[:-1]
    return [(x + chance.uniform(-amount, amount), y + chance.uniform(-amount, amount)) for x, y in points]


def scatter(chance: Random, count: int, left: float, top: float, right: float, foot: float) -> list[Point]:
    return [(chance.uniform(left, right), chance.uniform(top, foot)) for _ in range(count)]


def stars(p: Picture, chance: Random, count: int, foot: float) -> None:
    p.dots(scatter(chance, count, 0, 0, WIDTH, foot), "8890C8 9 c .")
    p.dots(scatter(chance, count // 2, 0, 0, WIDTH, foot * 0.8), WHITE)
    for x, y in scatter(chance, count // 16, 0, 0, WIDTH, foot * 0.7):
        p.at(x, y).line("-2,0 2,0|0,-2 0,2", WHITE)


def sparkle(p: Picture, x: float, y: float, size: float, edge: str = "") -> None:
    p.shape(star(x, y, size, size / 4.5, 4), WHITE, edge)


def cloud(p: Picture, light: str, shadow: str, edge: str = "") -> None:
    puffs = ((-44, -2, 11), (-27, -9, 16), (-5, -19, 21), (19, -11, 17), (38, -4, 13), (53, 1, 8))
    mask = p.fill(union(p.disc(*puff) for puff in puffs) & (p.y < 5), shadow, edge)
    p.fill(mask & union(p.disc(x - 2, y - 4, size) for x, y, size in puffs), light)


def streak(p: Picture, x: float, y: float, length: float, paint: str, lining: str) -> None:
    """A long evening cloud, lit from below."""
    parts = ((0, 0, 1, 3.5), (-0.25, -4, 0.5, 4), (0.2, -6, 0.3, 4), (0.55, 5, 0.6, 2))
    mask = union(p.oval(x + a * length, y + b, c * length, d) for a, b, c, d in parts)
    p.fill(p.rim(p.fill(mask, paint), 0, 2), lining)


def foliage(
    p: Picture,
    chance: Random,
    across: float,
    down: float,
    paints: Sequence[str],
    edge: str = "",
    leaf: float = 7,
) -> Mask:
    """A crown of leafy clumps. The paints run from shadow to light, which comes from the upper left."""
    crown = p.oval(0, 0, across, down)
    crown |= union(
        p.disc(x, y * down / across, leaf * chance.uniform(0.6, 1)) for x, y in ring(0, 0, across, 19)
    )
    p.fill(crown, paints[0], edge)
    for layer, paint in enumerate(paints[1:], 1):
        clumps = p.nothing()
        for _ in range(round(across * down / leaf**2 * 3.4 / layer)):
            turn, reach = chance.uniform(0, math.tau), chance.random() ** 0.5 * (1.1 - 0.2 * layer)
            x, y = (reach * math.cos(turn) - 0.12 * layer), (reach * math.sin(turn) - 0.2 * layer)
            clumps |= p.oval(x * across, y * down, leaf * (0.95 - 0.17 * layer), leaf * (0.6 - 0.11 * layer))
        p.fill(clumps & crown, paint)
    return crown


def ripples(
    p: Picture, chance: Random, water: Mask, top: float, count: int, paint: str, about: Point | None = None
) -> None:
    """Glints that lengthen as they come nearer: all over, or in a path with this middle and width."""
    mask = p.nothing()
    for _ in range(count):
        near = chance.random() ** 1.4
        x = chance.gauss(about[0], about[1] * (0.5 + near)) if about else chance.uniform(0, WIDTH)
        y, half = top + near * (HEIGHT - top), chance.uniform(2, 7) * (1 + near * 2)
        mask |= p.oval(x, y, half, 0.6 + near * 0.7)
    p.fill(mask & water, paint)


def bulbs(p: Picture, outline: Outline, spacing: float, *paints: str, size: float = 1.6) -> None:
    points = along(outline, spacing)
    for first, paint in enumerate(paints):
        p.fill(union(p.disc(x, y, size) for x, y in points[first :: len(paints)]), paint)


def neon(p: Picture, tube: Mask, paint: str, core: str = WHITE, reach: int = 4) -> None:
    for step in (reach * 2, reach):
        p.wash(p.grown(tube, step), paint.split()[0] + " . . .", 0.25)
    p.fill(spread(tube, 1, int(p.scale[1] > 0.5)), paint)
    p.fill(tube, core)


def arch(x: float, top: float, half: float, foot: float) -> str:
    left, right, spring = x - half, x + half, top + half
    return f"{left},{foot} {left},{spring} ~{left},{top} ~{right},{top} {right},{spring} {right},{foot}"


def rounded(left: float, top: float, right: float, foot: float, radius: float) -> str:
    return (
        f"{left},{top + radius} ~{left},{top} {left + radius},{top} {right - radius},{top} ~{right},{top} "
        f"{right},{top + radius} {right},{foot - radius} ~{right},{foot} {right - radius},{foot} "
        f"{left + radius},{foot} ~{left},{foot} {left},{foot - radius} {left},{top + radius}"
    )


def railing(p: Picture, left: float, right: float, top: float, foot: float, step: float, paint: str) -> None:
    p.line("|".join(f"{x},{top} {x},{foot}" for x in np.arange(left, right + 0.1, step)), paint)
    p.box(left, top, right + 1, top + 1.5, paint)


def pennant(p: Picture, paint: str, pole: str, edge: str = "") -> None:
    p.shape("0,-20 ~6,-22 ~11,-16 19,-17 ~11,-11 ~6,-15 0,-12", paint, edge)
    p.line("0,0 0,-21", pole)


def suit(p: Picture, which: str, paint: str = "", edge: str = "") -> Mask:
    return p.shape(_SUITS[which], paint, edge)


def card(p: Picture, name: str) -> None:
    paint = "D01020 4 m 0" if name[1] in "hd" else BLACK
    p.shape(rounded(-19, -26, 19, 26, 4), WHITE, "402820 0 k 0")
    letter(p, name[0], -11, -16, 11, paint, 2)
    suit(p.at(2, 6, 1.15), name[1], paint)


def person(p: Picture, clothes: str, skin: str = "", gown: bool = False, edge: str = "") -> None:
    """Thirty high, and in silhouette unless given a skin."""
    if gown:
        body = p.shape("-3,-22 3,-22 5,-15 2,-16 ~4,-10 6,0 -6,0 ~-4,-10 -2,-16 -5,-15")
        hat = p.oval(0, -27.5, 5, 1.3)
    else:
        body = p.shape("-4,-23 4,-23 6,-12 3.5,-12 3.5,0 1,0 0,-10 -1,0 -3.5,0 -3.5,-12 -6,-12")
        hat = p.box(-4.5, -29, 4.5, -28) | p.box(-2.5, -32, 2.5, -28)
    p.fill(body | hat | p.disc(0, -25.5, 3), clothes, edge)
    p.fill(p.disc(0, -25, 2.5) & ~hat, skin)


def couple(p: Picture, his: str, hers: str, skin: str = "", edge: str = "") -> None:
    person(p.at(-5, 0), his, skin, edge=edge)
    person(p.at(5, 0, 0.95), hers, skin, True, edge)


def bird(p: Picture, paint: str, edge: str = "") -> None:
    p.shape("-11,-2 ~-5,-7 0,-1 ~5,-8 12,-4 ~5,-4 0,2.5 ~-5,-3", paint, edge)


def wheel(p: Picture, x: float, y: float, radius: float, edge: str = "") -> None:
    p.disc(x, y, radius, "101018 0 k 0", edge)
    p.disc(x, y, radius * 0.64, "F0F0F0 F w 8")
    p.disc(x, y, radius * 0.38, "8890A0 8 k 0")


def sailboat(p: Picture, hull: str, sail: str, edge: str = "") -> None:
    p.shape("0,-30 ~-4,-14 -14,-6 0,-6", WHITE, edge)
    p.shape("2,-26 ~10,-16 12,-6 2,-6", sail, edge)
    p.shape("-15,-4 15,-4 10,1 -11,1", hull, edge)


def cactus(p: Picture, paint: str, light: str, edge: str = "") -> None:
    limbs = "0,0 0,-92|0,-34 -9,-34 ~-21,-34 -21,-46 -21,-66|0,-46 8,-46 ~20,-46 20,-58 20,-76"
    plant = p.fill(p.line(limbs, width=11) | p.line("0,0 0,-90", width=15), paint, edge)
    ribs = "-4,0 -4,-92|1,0 1,-94|-23,-44 -23,-68|18,-55 18,-78"
    p.fill(p.line(ribs, width=1.4) & plant, light)


def fir(p: Picture, paint: str, snow: str = "", edge: str = "") -> None:
    """Forty high."""
    tiers = [(-1 - 8 * tier, 13 - 2.6 * tier) for tier in range(4)]
    boughs = [p.shape(f"{-half},{y} 0,{y - 16} {half},{y} 0,{y + 2}") for y, half in tiers]
    p.fill(union(boughs) | p.box(-1.5, 0, 1.5, 4), paint, edge)
    for y, half in tiers if snow else ():
        p.shape(f"{-half},{y} {-half / 2},{y - 7} -1,{y - 6} {half / 3},{y - 3} {-half / 2},{y - 2}", snow)
