"""The arcade's items and bosses, drawn from the lists of strokes in assets/sprites/source/arcade-*.txt."""

from functools import cache

from pygame import Surface

from scripts.art.canvas import grown
from scripts.art.dealers import DARK, FAIR, OLIVE, PALE, RUDDY, TANNED
from scripts.art.easel import NOTHING, Easel, covered, star
from scripts.art.figure import Face, Skin, draw_features, draw_skull
from scripts.art.maps import ASSETS
from winjack.ui.graphics.art import BOSS_SIZE, ITEM_SIZE
from winjack.ui.graphics.modes import VideoMode

# The pictures lie on black, so every color but black itself stays bright where there are few of them.
_INKS = {
    "black": "000000 0 0 0",
    "coal": "383850 8 B0 F0:",
    "white": "FFFFFF F F F",
    "cream": "F8E8B8 F F F",
    "steel": "B8C0D0 7 B F",
    "slate": "707890 8 B0 F0",
    "red": "E82030 C D F0",
    "wine": "981028 4 D0 F0:",
    "pink": "FF78C0 D D F0",
    "rose": "FF58B8 D D F",
    "orange": "FF8820 C D F",
    "gold": "FFD830 E B F",
    "brass": "C88A10 6 B0 F0",
    "wood": "A86028 6 D F0",
    "lime": "70E850 A B F",
    "green": "18A040 2 B F0",
    "ice": "80F0FF B B F",
    "blue": "3870F0 9 B F0",
    "navy": "202888 1 B0 F0:",
    "violet": "9848E0 5 D F0",
    "skin": "FFD0A0 F F F",
    # These two are for marks on something white, which the colors above would be too faint for.
    "scarlet": "D80010 4 D 0",
    "shine": "FFFFFF F F 0",
}
_SKINS = {
    "fair": FAIR,
    "pale": PALE,
    "ruddy": RUDDY,
    "tanned": TANNED,
    "olive": OLIVE,
    "dark": DARK,
    "metal": Skin("B8C0D0 7 B F", "808898 8 B F", "404858 0 0 0", NOTHING),
}
_JAWS = {
    "round": "19,29 (21,48) 9,53 0,54",
    "square": "18,29 19,45 (17,54) 9,54 0,54",
    "narrow": "16,29 (16,44) 5,54 0,55",
}


@cache
def drawings(kind: str) -> dict[str, list[str]]:
    """The strokes of each picture in a source file, by its name."""
    strokes: dict[str, list[str]] = {}
    for line in (ASSETS / f"sprites/source/arcade-{kind}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(": "):
            latest = strokes[line[2:]] = []
        elif line.startswith("  "):
            latest += [stroke.strip() for stroke in line.split("|")]
    return strokes


def _draw(e: Easel, stroke: str, given_ink: str = "white") -> None:
    """Draw one stroke. The notation is explained at the top of arcade-parts.txt."""
    verb, name, *words = stroke.split()
    if verb == "twice":
        for side in e.sides():
            _draw(side, stroke.removeprefix("twice "), given_ink)
    elif verb == "use":
        x, y, zoom = map(float, words[:3] or (0, 0, 1))
        for each in drawings("parts")[name]:
            _draw(e.at(x, y, zoom), each, words[3] if words[3:] else given_ink)
    elif verb == "face":
        jaw, eyes, nose, lips, *expression = words
        lipstick = "" if lips == "plain" else "D02030 C D 0"
        face = Face(_SKINS[name], _JAWS[jaw], eyes, "385878 1 0 0", "#", nose, lipstick)
        draw_skull(e, face)
        draw_features(e, face, *expression)
    else:
        name = name.replace("given", given_ink)
        edge = "" if "~" in name or name == "black" else _INKS["black"]
        _draw_shape(e, verb, _INKS[name.strip("~")], edge, words)


def _draw_shape(e: Easel, verb: str, ink: str, edge: str, words: list[str]) -> None:
    if verb in ("shape", "both"):
        (e.shape if verb == "shape" else e.whole)(" ".join(words), ink, edge)
    elif verb in ("line", "dots"):
        size, points = float(words[0]), " ".join(words[1:])
        (e.line if verb == "line" else e.dots)(points, ink, size, edge if size > 2 else "")
    elif verb == "text":
        e.write(words[2], float(words[0]), float(words[1]), ink, size="system")
    else:
        x, y, size, *more = map(float, words)
        if verb == "oval":
            e.oval(x, y, size, more[0] if more else size, ink, edge)
        elif verb == "ring":
            e.paint(e.disc(x, y, size) - e.disc(x, y, size - more[0]), ink, edge)
        elif verb == "star":
            e.shape(star(x, y, size, more[1] if more else 0.45, int(more[0]) if more else 5), ink, edge)
        elif verb == "box":
            e.box(x, y, size, more[0], ink, edge)
        else:
            raise ValueError(f"there is no stroke {verb!r}")


def item(mode: VideoMode, name: str) -> Surface:
    e = Easel(mode, ITEM_SIZE, ITEM_SIZE).at(ITEM_SIZE / 2, ITEM_SIZE / 2)
    for stroke in drawings("items")[name]:
        _draw(e, stroke)
    return e.surface


def boss(mode: VideoMode, name: str) -> Surface:
    e = Easel(mode, *BOSS_SIZE).at(BOSS_SIZE[0] / 2, 6)
    for stroke in drawings("bosses")[name]:
        _draw(e, stroke)
    if not mode.colorful:
        # Black hair and black coats would be lost on a dark wall.
        solid = covered(e.surface)
        e.paint(grown(solid) - solid, "w")
    return e.surface
