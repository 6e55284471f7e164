"""Mr. Flint, the pit boss. The wall behind him warms as he does, and the shades come off."""

from pygame import Surface

from scripts.art.easel import NOTHING, Easel
from scripts.art.figure import Face, Skin, draw_features, draw_skull
from winjack.ui.graphics.art import BOSS_SIZE
from winjack.ui.graphics.modes import VideoMode

_SKIN = Skin("E8C8A8 F F F", "C09878 7 F F", "886048 8 0 0", NOTHING)
_FLUSHED = _SKIN._replace(plain="F0B098 F F F", shade="D08068 C F F")
_FACE = Face(_SKIN, "18,29 20,44 (18,54) 9,54 0,54", "heavy", "607888 8 0 0", "#", "broad-nose")
# The wall and its blind, then the eyes, the brows and the mouth.
_HEATS = (
    ("385068 1 0 0", "486480 9 B0 F0:", ("shut", "level", "wry")),
    ("887028 6 B 0", "B09840 E6 0 F0", ("aside", "level", "level")),
    ("B04818 4 D 0", "D87028 C 0 F", ("open", "cross", "frown")),
    ("C00818 4 D F", "600008 0 F 0", ("open", "cross", "smile")),
)


def portrait(mode: VideoMode, heat: int) -> Surface:
    width, height = BOSS_SIZE
    wall, slats, features = _HEATS[heat]
    e = Easel(mode, width, height).at(width / 2)
    e.box(-32, 0, 32, height, wall)
    for y in range(3, height, 7):
        e.box(-32, y, 32, y + 2.4, slats)
    e = e.at(0, -1)
    suit = e.whole("0,48 16,48 (26,55) 34,57 34,74 0,74", "282830 0 0 0", "000000 0 F F")
    e.paint({(x, y) for x, y in suit if x % 5 == 2}, "505060 8 . .")
    e.whole("0,46 14,46 14,54 4,74 0,74", "w", "#")
    e.whole("0,57 4,57 2,62 4,74 0,74", "901020 4 D 0", "#")
    e.dots("22,65", "r", 2.6, "000000 0 F F")
    face = _FACE._replace(skin=_FLUSHED if heat == 2 else _SKIN)
    skull = draw_skull(e, face)
    e.oval(-6, 12.5, 4, 1.4, "FFF0E0 F . .")
    for side in e.sides():
        side.shape("14,15 18,18 19,30 16,30 16,22", "606068 8 0 0")
    for y in (16, 19)[: heat + 1]:
        e.fine([(-8, y), (0, y + heat / 2), (8, y)], face.skin.shade, on=skull)
    draw_features(e, face, *features)
    e.fine("0,51 0,53", _SKIN.line)
    e.fine("12,35 15,42", _SKIN.line)
    e.line("-20,34 (-25,40 -20,44) -24,52", "g")
    if heat == 0:
        e.shade(e.whole("0,27 17,26 (17,37 3,38) 2,29 0,29", "#"), "404858 8 . .", -1, -1)
    if heat == 3:
        grin = e.whole("0,44 (8,44) 13,41 (10,51) 0,50", "w", "#")
        for x in (-8, -4, 0, 4, 8):
            e.line([(x, 41), (x, 51)], "9098A4 7 0 0", on=grin)
        e.box(5, 43, 8, 50, "y", on=grin)
        _beckon(e.at(-22, 62))
    return e.surface


def _beckon(e: Easel) -> None:
    e.box(-7, 7, 5, 12, "w", "#")
    e.line("-4,-1 -6,-11 -4,-17 0,-17", _SKIN.plain, 3.4, "#")
    e.shade(e.oval(0, 2, 7, 6, _SKIN.plain, "#"), _SKIN.shade)
    for y in (0, 3):
        e.fine([(1, y), (6, y)], _SKIN.line)
