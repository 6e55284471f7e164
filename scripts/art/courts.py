"""Jacks, queens and kings: drawn heads and props, on robes that are cut to fit each card."""

from typing import NamedTuple

from scripts.art.canvas import Canvas, Pixels, Point, box, curve, oval, sprites
from scripts.art.maps import Map, mirrored, recolored, turned
from winjack.ui.modes import VideoMode


class Court(NamedTuple):
    hat: str
    face: str
    prop: str
    robe: str
    sleeves: str
    breast: str
    # The inks of the hair, its lines, and the robe's first and second colours.
    inks: str
    looks_right: bool = False


COURTS = {
    "Ks": Court("crown-points", "king-full", "sword", "stole", "lattice", "chevron", "iIbr", True),
    "Kh": Court("crown-leaves", "king-forked", "sword", "sash", "dots", "lattice", "jJrb"),
    "Kd": Court("crown-arches", "king-profile", "axe", "cross", "stripes", "chequer", "kKrb"),
    "Kc": Court("crown-arches", "king-forked", "sceptre", "stole", "dots", "chequer", "iIrb"),
    "Qs": Court("tiara-fan", "queen-veil", "sceptre", "cross", "dots", "chevron", "kKrb", True),
    "Qh": Court("tiara-pearls", "queen-locks", "rose", "stole", "flowers", "lattice", "jJrb"),
    "Qd": Court("tiara-fan", "queen-veil", "tulip", "sash", "flowers", "stripes", "jJbr"),
    "Qc": Court("tiara-pearls", "queen-locks", "daisy", "yoke", "flowers", "chevron", "kKbr"),
    "Js": Court("cap-flat", "jack-profile", "spear", "sash", "stripes", "chequer", "jJbr", True),
    "Jh": Court("cap-feather", "jack-profile", "halberd", "yoke", "stripes", "lattice", "jJrb"),
    "Jd": Court("cap-flat", "jack-bob", "pennant", "cross", "lattice", "stripes", "kKrb"),
    "Jc": Court("cap-feather", "jack-bob", "spear", "stole", "chevron", "dots", "kKbr", True),
}

# In these cloths 1 is the ground and y the figure.
CLOTHS = {
    "lattice": ["y11111", "1y111y", "11y1y1", "111y11", "11y1y1", "1y111y"],
    "chevron": ["y11111", "yy111y", "1yy1yy", "11yyy1", "111y11"],
    "dots": ["1111", "1y11", "1111", "111y"],
    "stripes": ["11y1"],
    "chequer": ["11yy", "11yy", "yy11", "yy11"],
    "flowers": ["1w1111", "wyw111", "1w1111", "111111", "1111y1", "111111"],
}

# A figure is laid out on this many units, with its waist halfway down.
WIDTH, HEIGHT = 43, 84
WAIST = HEIGHT / 2
SHOULDERS = [
    (-2, WAIST + 3),
    *curve((-2, 34), (3, 26), (16, 24)),
    *curve((30, 24), (40, 25), (45, 31)),
    (45, WAIST + 3),
]


class Robe(Canvas):
    """Whatever is sewn on one end of the figure is sewn on the other."""

    def both(self, points: list[Point]) -> Pixels:
        pixels = self.inside(points)
        return pixels | {(self.width - 1 - x, self.height - 1 - y) for x, y in pixels}

    def panel(self, points: list[Point], ink: str | Map) -> None:
        self.patch(self.both(points) & self.both(SHOULDERS), ink)

    def band(self, path: list[Point], width: float, ink: str, jewels: str, spacing: int = 3) -> None:
        """A trimming that runs more down than across, with a row of jewels along its middle."""
        half = width / 2
        edges = [(x - half, y) for x, y in path] + [(x + half, y) for x, y in reversed(path)]
        self.panel(edges, ink)
        body = self.both(SHOULDERS)
        rows: dict[int, list[int]] = {}
        for x, y in self.inside(edges):
            rows.setdefault(y, []).append(x)
        for y, xs in sorted(rows.items()):
            count, place = divmod(self.height // 2 - y, spacing)
            middle = (min(xs) + max(xs)) // 2
            if place == 1 and len(xs) > 2 and (middle, y) in body:
                spots = {(middle, y), (middle, y - 1)} if spacing > 3 else {(middle, y)}
                self.fill(spots, jewels[count % len(jewels)])


def _robe(court: Court, width: int, height: int) -> Robe:
    robe = Robe(width, height, (width / WIDTH, height / HEIGHT), "w")
    breast = recolored(CLOTHS[court.breast], "1", "2")
    spacing = 3 if height > 50 else 2
    fur = ("w", "#", spacing + 1) if court.hat.startswith("crown") else ("y", "2", spacing)
    robe.panel(SHOULDERS, CLOTHS[court.sleeves])
    if court.robe == "stole":
        left, right = curve((12, 23), (11, 34), (15.5, 43)), curve((33, 23), (33, 34), (27.5, 43))
        robe.panel(left + right[::-1], breast)
        robe.panel(oval(22.5, 24, 10, 8), "y")
        robe.panel(oval(22.5, 23, 7, 6), "1")
        robe.band(left, 5, *fur)
        robe.band(right, 5, *fur)
    elif court.robe == "sash":
        sash = curve((36, 23), (32, 34), (20.5, 43))
        robe.panel([(11, 23), *sash, (4, 43), *curve((4, 43), (12, 36), (11, 23))], breast)
        robe.band(curve((11, 23), (12, 35), (4, 43)), 3.4, "y", "1", spacing)
        robe.panel(oval(22.5, 24, 10, 7), "y")
        robe.band(sash, 8, *fur)
    elif court.robe == "cross":
        left, right = curve((9, 23), (12, 35), (22, 43)), curve((36, 23), (32, 35), (21, 43))
        robe.panel(left + right[::-1], breast)
        robe.band(left, 5.5, *fur)
        robe.band(right, 5.5, *fur)
    else:
        robe.panel(box(14, 24, 29, 43), breast)
        robe.band([(13.5, 24), (13.5, 43)], 3.2, "y", "1", spacing)
        robe.band([(29.5, 24), (29.5, 43)], 3.2, "y", "1", spacing)
        robe.panel(oval(22.5, 23, 16, 12), ["y2yy"])
        robe.panel(oval(22.5, 22, 12, 9), "1")
    if court.robe in ("cross", "stole") and height > 40:
        robe.panel(oval(WIDTH / 2, WAIST, 4.4, 4.6), "y")
        robe.panel(oval(WIDTH / 2, WAIST, 1.6, 2), "1")
    return robe


def _dyed(rows: Map, court: Court, mode: VideoMode) -> Map:
    return recolored(rows, "hH12", court.inks)


def head(mode: VideoMode, name: str, size: str) -> Map:
    court, parts = COURTS[name], sprites(f"courts-{size}", mode)
    rows = _dyed(parts[court.hat] + parts[court.face], court, mode)
    return mirrored(rows) if court.looks_right else rows


def figure(mode: VideoMode, name: str, size: str, width: int, height: int, pip: Map | None) -> Map:
    """The double-ended picture within a court card's frame."""
    court, parts = COURTS[name], sprites(f"courts-{size}", mode)
    canvas = _robe(court, width, height)
    face, prop, hand = head(mode, name, size), parts[court.prop], parts["hand"]
    margin = int(height > 40)
    left = width - len(hand[0]) - 1
    canvas.stamp(face, min(round(width * 0.53 - len(face[0]) / 2), left - len(face[0])), margin)
    grip = margin + len(parts["sword"])
    # Shafts stand off centre in some props, and the hand must be on them.
    shaft = (prop[-1].index("#") + prop[-1].rindex("#")) // 2 - len(prop[0]) // 2
    canvas.stamp(prop, left, grip - len(prop))
    canvas.stamp(hand, left + shaft, grip)
    if pip:
        canvas.stamp(pip, 1, 1)
    rows = _dyed(canvas.rows, court, mode)
    upper = rows[: height // 2]
    waist = rows[height // 2][: (width + 1) // 2]
    return upper + [waist + waist[: width // 2][::-1]] * (height % 2) + turned(upper)


def bust(mode: VideoMode, name: str, width: int, height: int) -> Map:
    """The head and shoulders that fit on a small card."""
    court, face = COURTS[name], head(mode, name, "medium")
    canvas = Canvas(width, height)
    chin = round(height * 0.8)
    shoulders = canvas.inside(oval(width / 2, height, width / 2 + 1, height * 0.3))
    canvas.patch(shoulders, CLOTHS["dots"])
    canvas.fill({(x, y) for x, y in shoulders if abs(x + 0.5 - width / 2) < 2}, "y")
    canvas.stamp(face, (width - len(face[0])) // 2, chin - len(face))
    return _dyed(canvas.rows, court, mode)
