"""The capitals that the signs need, as strokes six wide and ten high."""

from scripts.art.scenes.picture import Mask, Picture, traced

_ROUND = "3,0 ~6,0 6,3.5 6,6.5 ~6,10 3,10 ~0,10 0,6.5 0,3.5 ~0,0 3,0"
_OPEN = "6,2 ~5.5,0 3,0 ~0,0 0,3.5 0,6.5 ~0,10 3,10"
_LOOP = "0,10 0,0 3,0 ~6,0 ~6,5.5 3,5.5 0,5.5"
STROKES = {
    "A": "0,10 3,0 6,10|1,7 5,7",
    "B": "0,5 3,5 ~6,5 ~6,10 3,10 0,10 0,0 3,0 ~5.5,0 ~5.5,5 3,5",
    "C": f"{_OPEN} ~5.5,10 6,8",
    "D": "0,0 2,0 ~6,0 6,4 6,6 ~6,10 2,10 0,10 0,0",
    "E": "5.5,0 0,0 0,10 5.5,10|0,5 4.5,5",
    "F": "5.5,0 0,0 0,10|0,5 4.5,5",
    "G": f"{_OPEN} ~6,10 6,7 6,5.5 3.5,5.5",
    "H": "0,0 0,10|6,0 6,10|0,5 6,5",
    "I": "0,0 0,10",
    "J": "5,0 5,7 ~5,10 ~0,10 0,7",
    "K": "0,0 0,10|6,0 0,6|2,4 6,10",
    "L": "0,0 0,10 5,10",
    "M": "0,10 0,0 4,7 8,0 8,10",
    "N": "0,10 0,0 6,10 6,0",
    "O": _ROUND,
    "P": _LOOP,
    "R": f"{_LOOP}|3,5.5 6,10",
    "S": "5.8,2 ~5.4,0 3,0 ~0,0 ~0,4.4 3,5 ~6,5.6 ~6,10 3,10 ~0.4,10 0,8",
    "T": "0,0 6,0|3,0 3,10",
    "U": "0,0 0,7 ~0,10 ~6,10 6,7 6,0",
    "V": "0,0 3,10 6,0",
    "W": "0,0 2,10 4.5,2 7,10 9,0",
    "Y": "0,0 3,5.5 6,0|3,5.5 3,10",
    "1": "0,2 2,0 2,10",
    "2": "0,2.5 ~0,0 ~6,0 ~6,4.5 0,10 6,10",
    "'": "0.5,0 0,3",
    ".": "0,9.6 0,10",
}


def letter(
    p: Picture,
    text: str,
    x: float,
    y: float,
    height: float,
    paint: str = "",
    weight: float = 0,
    edge: str = "",
    *,
    slant: float = 0,
    arch: float = 0,
    wide: float = 1,
) -> Mask:
    """Write about a point. The ends of an arched line hang so far below its middle."""
    unit, pen, paths = height / 10, 0.0, []
    gap = 1.6 + max(weight, 1.2) / unit / wide
    for sign in text:
        strokes = [traced(part) for part in STROKES[sign].split("|")] if sign != " " else []
        paths += [[(pen + a, b - 5) for a, b in path] for path in strokes]
        pen += max((a for path in strokes for a, _ in path), default=1.5) + gap
    half, mask = (pen - gap) / 2, p.nothing()
    for path in paths:
        mask |= p.line(
            [
                (x + ((a - half) * wide - b * slant) * unit, y + b * unit + arch * (a / half - 1) ** 2)
                for a, b in path
            ],
            width=weight,
        )
    return p.fill(mask, paint, edge)
