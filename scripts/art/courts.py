"""Jacks, queens and kings: drawn heads and props, on robes that are cut to fit each card."""

from typing import NamedTuple

from scripts.art.canvas import Canvas, Pixels, Point, curve, oval, sprites
from scripts.art.maps import Map, mirrored, recolored, turned
from winjack.ui.graphics.modes import VideoMode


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
    "dots": ["1111", "y111", "1111", "11y1"],
    "stripes": ["y111"],
    "chequer": ["11yy", "11yy", "yy11", "yy11"],
    "flowers": ["w11111", "yw111w", "w11111", "111111", "111y11", "111111"],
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


def _cloth(mode: VideoMode, name: str, ground: str, robe: Robe) -> Map:
    """A cloth centred on the waist, so that the two ends of the figure meet without a seam."""
    tile = CLOTHS[name]
    if _coarse(mode) and ground == "2":
        tile = ["1y", "y1"] if mode.mono else ["1"]
    elif _coarse(mode):
        tile = ["y111"] if name == "stripes" else ["y11111", "111111", "111y11", "111111"]
    shift = -(robe.width // 2) % len(tile[0])
    return recolored([row[shift:] + row[:shift] for row in tile], "1", ground)


def _coarse(mode: VideoMode) -> bool:
    """On 200 rows, fine patterns and level trimmings turn to noise."""
    return mode.size[1] == 200


def _robe(mode: VideoMode, court: Court, width: int, height: int) -> Robe:
    robe = Robe(width, height, (width / WIDTH, height / HEIGHT), "w")
    breast = _cloth(mode, court.breast, "2", robe)
    spacing = 3 if height > 50 else 2
    fur = ("w", "#", spacing + 1) if court.hat.startswith("crown") else ("y", "2", spacing)
    collars: list[tuple[list[Point], str | Map]] = []
    robe.panel(SHOULDERS, _cloth(mode, court.sleeves, "1", robe))
    if court.robe == "stole":
        left, right = curve((12, 23), (11, 34), (15.5, 43)), curve((33, 23), (33, 34), (27.5, 43))
        collars = [(oval(22.5, 24, 10, 8), "y"), (oval(22.5, 23, 7, 6), "1")]
        bands = [(left, 5.0, *fur), (right, 5.0, *fur)]
    elif court.robe == "sash":
        left, right = curve((12, 23), (7, 33), (7, 43)), curve((35, 23), (30, 33), (20.7, 43))
        collars = [(oval(22.5, 24, 10, 7), "y")]
        hem = curve((36, 23), (36, 33), (36, 43))
        robe.panel(left + hem[::-1], breast)
        bands = [(left, 3.4, "y", "1", spacing), (hem, 3.4, "y", "1", spacing), (right, 8, *fur)]
    elif court.robe == "cross":
        left, right = curve((9, 23), (12, 35), (22, 43)), curve((36, 23), (32, 35), (21, 43))
        bands = [(left, 5.5, *fur), (right, 5.5, *fur)]
    else:
        left, right = [(13.5, 24), (13.5, 43)], [(29.5, 24), (29.5, 43)]
        bands = [(left, 3.2, "y", "1", spacing), (right, 3.2, "y", "1", spacing)]
    if court.robe != "sash":
        robe.panel(left + right[::-1], breast)
    for points, ink in [] if _coarse(mode) else collars:
        robe.panel(points, ink)
    for path, breadth, ground, jewels, gap in bands:
        robe.band(path, breadth, ground, ground if height < 30 else jewels, gap)
    if court.robe == "yoke" and not _coarse(mode):
        robe.panel(oval(22.5, 23, 16, 12), ["y2yy"])
        robe.panel(oval(22.5, 22, 12, 9), "1")
    if court.robe in ("cross", "stole") and height > 40:
        robe.panel(oval(WIDTH / 2, WAIST, 4.4, 4.6), "y")
        robe.panel(oval(WIDTH / 2, WAIST, 1.6, 2), "1")
    if not mode.colorful:
        robe.stamp(recolored(robe.rows, "y", "w"), 0, 0)
    return robe


def _dyed(rows: Map, court: Court) -> Map:
    return recolored(rows, "hH12", court.inks)


def head(mode: VideoMode, name: str, size: str) -> Map:
    court, parts = COURTS[name], sprites(f"courts-{size}", mode)
    hat = parts[court.hat]
    if mode.mono and not court.hat.startswith("cap"):
        # White gold would be lost on the card, so a crown is black with white jewels.
        hat = recolored(hat, "yorb1", "##www")
    rows = _dyed(hat + parts[court.face], court)
    return mirrored(rows) if court.looks_right else rows


def figure(mode: VideoMode, name: str, size: str, width: int, height: int, pip: Map | None) -> Map:
    """The double-ended picture within a court card's frame."""
    court, parts = COURTS[name], sprites(f"courts-{size}", mode)
    canvas = _robe(mode, court, width, height)
    face, prop, hand = head(mode, name, size), parts[court.prop], parts["hand"]
    if mode.mono and court.prop != "sword":
        prop = recolored(prop, "g", "#")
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
    rows = _dyed(canvas.rows, court)
    upper = rows[: height // 2]
    waist = rows[height // 2][: (width + 1) // 2]
    return upper + [waist + waist[: width // 2][::-1]] * (height % 2) + turned(upper)


def _coarse_bust(mode: VideoMode, name: str, width: int, height: int) -> Map:
    """On 200 rows: a head that is drawn for them, over a plain robe with a collar."""
    court, parts = COURTS[name], sprites("courts-coarse", mode)
    rows = parts[name[0]][:height]
    rows = rows + [rows[-1]] * (height - len(rows))
    robe = "#" if mode.mono else "r" if name[1] in "dh" else "a"
    hair = "#" if mode.mono or name[1] in "cs" else "r"
    canvas = Canvas(width, height)
    canvas.center(
        recolored(mirrored(rows) if court.looks_right else rows, "h1y", hair + robe + "wa"[not mode.mono])
    )
    return canvas.rows


def two_heads(mode: VideoMode, name: str, width: int, height: int) -> Map:
    upper = _coarse_bust(mode, name, width, height // 2)
    return upper + [upper[-1]] * (height % 2) + turned(upper)


def bust(mode: VideoMode, name: str, width: int, height: int) -> Map:
    """The head and shoulders that fit on a small card."""
    if _coarse(mode):
        return _coarse_bust(mode, name, width, height)
    court, face = COURTS[name], head(mode, name, "medium")
    canvas = Canvas(width, height)
    shoulders = canvas.inside(oval(width / 2, height - 1, width / 2 - 1, height * 0.3))
    shoulders = {(x, y) for x, y in shoulders if y < height - 1}
    canvas.patch(shoulders, CLOTHS["dots"])
    canvas.stamp(face, (width - len(face[0])) // 2, max(0, round(height * 0.75) - len(face)))
    return _dyed(canvas.rows, court)
