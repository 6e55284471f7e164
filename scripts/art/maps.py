"""Pixel maps: pictures as rows of text, one character a pixel, with a full stop for nothing."""

from functools import cache
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"

Map = list[str]


@cache
def read_maps(path: str, adapter: str = "vga") -> dict[str, Map]:
    """Read a source file: a line ``: NAME ...`` heads indented rows, with the maps side by side.

    A first column named ``rows`` says which adapters get each row: v, e (EGA and Hercules) or c.
    """
    tag = "e" if adapter == "hercules" else adapter[0]
    maps: dict[str, Map] = {}
    names: list[str] = []
    for line in (ASSETS / path).read_text(encoding="utf-8").splitlines():
        if line.startswith(": "):
            names = line.split()[1:]
        elif line.startswith("  "):
            columns = dict(zip(names, line.split(), strict=True))
            if tag in columns.pop("rows", tag):
                for name, row in columns.items():
                    maps.setdefault(name, []).append(row)
    for name, rows in maps.items():
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"{path}: the rows of {name} differ in length")
    return maps


def mirrored(rows: Map) -> Map:
    return [row[::-1] for row in rows]


def turned(rows: Map) -> Map:
    return mirrored(rows[::-1])


def recolored(rows: Map, old: str, new: str) -> Map:
    table = str.maketrans(old, new)
    return [row.translate(table) for row in rows]


def squeezed(rows: Map, height: int) -> Map:
    """Drop the rows that will be missed least, which are repeated ones first."""
    rows = list(rows)

    def gap(upper: int, lower: int) -> int:
        return sum(a != b for a, b in zip(rows[upper], rows[lower], strict=True))

    def loss(y: int) -> tuple[int, int, int]:
        repeats = -sum(row == rows[y] for row in rows[max(0, y - 2) : y + 3])
        if y == len(rows) - 1:
            return (99 if gap(y, y - 1) else 0), repeats, y
        return gap(y - 1, y) + gap(y, y + 1) - gap(y - 1, y + 1), min(gap(y - 1, y), gap(y, y + 1)), repeats

    while len(rows) > height:
        del rows[min(range(1, len(rows)), key=loss) if len(rows) > 1 else 0]
    return rows
