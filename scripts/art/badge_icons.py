"""The badges' icons. After adding one, run ``python -m scripts.art.badge_icons`` to make its pictures.

An icon fills a circle of radius 11 about 0,0. It is a list of shapes separated by semicolons, each of which
is raised, or cut out of those before it if it starts with "cut". `easel.path` reads the points.

    fill POINTS           a polygon
    both POINTS           a symmetric polygon, from its right half
    line WIDTH POINTS     a stroke
    disc RADIUS POINTS    a disc at each point
    star RADIUS POINTS    a star at each point
    turn COUNT SHAPE      that shape, repeated round the centre
"""

from math import cos, sin, tau

import pygame
from pygame import Surface

from scripts.art import easel
from scripts.art.canvas import Pixels
from scripts.art.easel import Easel, both, path
from scripts.art.maps import ASSETS
from winjack.ui.graphics.modes import MODES, VideoMode

_RED, _PURPLE, _GREEN, _BLUE = "B81828 4 0 0", "582890 5 0 0", "107038 2 0 0", "1838A0 1 0 0"
# Each icon has the colour of its enamel, and its shapes.
ICONS = {
    "arc": (_GREEN, "disc 2.2 -9,-3 -7.5,2.5 -4,6.5 4,6.5 7.5,2.5 9,-3 0,9; fill -3,-8 3,-8 3,0 -3,0"),
    "balloon": (_BLUE, "both 0,-11 (12,-11 9,0) 2.5,4 0,4; fill -2.5,7 2.5,7 2.5,11 -2.5,11; "
                       "cut line 1 0,-11 0,4"),
    "bird": (_PURPLE, "fill -11,7 -3,-1 (-1,-11 8,-10) 7,-6 11,-4 7,-3 (7,6) -2,5; line 1.4 2,5 2,10; "
                      "cut disc 1.2 4,-6"),
    "bolt": (_PURPLE, "fill 5,-11 -7,2 -1,2 -4,11 8,-3 1.5,-3"),
    "book": (_GREEN, "both 0,-4 (4,-8) 10,-6 10,7 (4,5) 0,8; cut line 1 0,-5 0,8; cut line 1 -8,-2 -4,-2; "
                     "cut line 1 3,-2 7,-2; cut line 1 -8,2.6 -4,2.6; cut line 1 3,2.6 7,2.6"),
    "broom": (_GREEN, "line 2.4 8,-9 0,1; fill -3,-2 4,4 -1,11 -10,4; cut line 1 -2,3 -6,8"),
    "bulb": (_PURPLE, "disc 7 0,-4; fill -3.5,2 3.5,2 3,10 -3,10; cut line 1 -4,5.5 4,5.5"),
    "burst": (_RED, "turn 8 fill -3,-3 0,-12 3,-3; cut disc 2.4 0,0"),
    "bus": (_PURPLE, "fill -10,-6 8,-6 10,-2 10,5 -10,5; disc 2.6 -5,6 5,6; cut fill -8,-4 -4,-4 -4,0 -8,0; "
                     "cut fill -2.5,-4 1.5,-4 1.5,0 -2.5,0; cut fill 3,-4 7,-4 7,0 3,0"),
    "calendar": (_BLUE, "fill -8,-7 8,-7 8,8 -8,8; line 2 -4,-9 -4,-7; line 2 4,-9 4,-7; "
                        "cut line 1 -8,-3.5 8,-3.5; cut line 2 -4,2 -1,5 4,-1"),
    "cards": (_GREEN, "fill -8,-9 3,-9 3,6 -8,6; cut fill -4,-7 8,-7 8,9 -4,9; fill -3,-6 8,-6 8,9 -3,9; "
                      "cut fill 2.5,-3 6,1.5 2.5,6 -1,1.5"),
    "chair": (_RED, "fill -6,-10 -2.5,-10 -2.5,0 7,0 7,10 4,10 4,3.5 -3,3.5 -3,10 -6,10"),
    "chips": (_GREEN, "disc 9.6 0,0; cut disc 5.4 0,0; disc 3.6 0,0; cut turn 6 disc 1.7 0,-8.6"),
    "clock": (_BLUE, "disc 10 0,0; cut line 2 0,-7 0,0 5,3"),
    "clover": (_GREEN, "disc 4.6 0,-5.5 -5.5,1.5 5.5,1.5; both 0,-2 1,4 4,10 0,10"),
    "constellation": (_BLUE, "star 4.4 -7,4 7,-4; disc 2 -3,-6 2,7; line 1 -7,4 -3,-6 2,7 7,-4"),
    "crown": (_RED, "both 0,-9 4,-1 10,-6 8,8 0,8; cut line 1 -8,4 8,4"),
    "cup": (_RED, "both 0,-8 6,-8 (6,2) 1.5,3 1.5,6 6,7 6,9.5 0,9.5; line 1 -6,-6 (-13,-6) -5,1; "
                  "line 1 6,-6 (13,-6) 5,1"),
    "drop": (_BLUE, "both 0,-11 (3,-4 11,3) 5,8 (3,10) 0,10; cut line 1.4 -4,2 (-4,6) -1,7"),
    "eye": (_RED, "fill -11,0 (0,-14) 11,0 (0,14) -11,0; cut disc 4.6 0,0; disc 1.5 -1,-1"),
    "flag": (_GREEN, "line 2 -7,-9 -7,10; fill -7,-9 9,-9 9,3 -7,3; cut fill -3,-9 1,-9 1,-3 -3,-3; "
                     "cut fill 1,-3 5,-3 5,3 1,3; cut fill 5,-9 9,-9 9,-3 5,-3"),
    "flame": (_RED, "fill 0,10 (-10,9 -9,0) -5,-5 -4,-1 (-3,-7) 2,-11 (1,-4 12,0) 7,7 (4,10) 0,10; "
                    "cut fill 0,8 (-5,6) 0,0 (5,6) 0,8"),
    "four-stars": (_PURPLE, "star 5.6 -5,-4.5 5,-4.5 -5,5.5 5,5.5"),
    "gem": (_BLUE, "both 0,-7 6,-7 11,-2 0,11; cut line 1 -11,-2 11,-2; cut line 1 -4,-2 0,9 4,-2"),
    "glasses": (_PURPLE, "disc 5.2 -5.6,1 5.6,1; cut disc 3 -5.6,1 5.6,1; line 1.4 -10,-1 -7,-7; "
                         "line 1.4 10,-1 7,-7"),
    "graph": (_GREEN, "line 2.6 -9,7 -3,-1 1,3 6,-4; fill 1,-7 9,-9 9,0"),
    "hand": (_RED, "fill -5,0 7,0 6,9 -3,9 -10,2 -8,0 -5,3; line 2.2 -4,0 -5,-7; line 2.2 -0.5,0 -1,-10; "
                   "line 2.2 3,0 3.4,-9; line 2.2 6,1 7.5,-5"),
    "hat": (_PURPLE, "both 0,-9 6,-9 5,4 10,4 10,7.5 0,7.5; cut line 1.4 -6,1.5 6,1.5"),
    "heart": (_RED, "both 0,-4 (3,-11 12,-8) 9,0 (6,5) 0,10"),
    "horseshoe": (_GREEN, "line 4 -5,-8 (-14,12 14,12) 5,-8; line 2.4 -8,-8 -4,-8; line 2.4 8,-8 4,-8"),
    "house": (_GREEN, "both 0,-10 11,0 7,0 7,8 0,8; cut fill -2,2 2,2 2,8 -2,8"),
    "joystick": (_RED, "disc 4 2,-7; line 2.4 2,-6 -1,4; fill -8,4 8,4 8,9 -8,9; fill 4,1 7,1 7,4 4,4"),
    "lift": (_GREEN, "both 0,-11 9,-1 3.5,-1 3.5,9 0,9"),
    "metronome": (_BLUE, "both 0,-10 2.5,-10 8,9 0,9; cut line 1.6 0,5 4,-5; line 1.6 4,-5 8,-9"),
    "moon": (_BLUE, "disc 9.6 0,0; cut disc 8 5,-3; star 3.6 5,-3"),
    "mortarboard": (_BLUE, "both 0,-8 11,-3 0,2; both 0,4 6,1.5 6,6 0,8.5; line 1.4 9.5,-3 9.5,5"),
    "octopus": (_PURPLE, "disc 6.4 0,-4; line 2 -4,0 (-5,7) -10,4; line 2 4,0 (5,7) 10,4; line 2 -2,1 -3,10; "
                         "line 2 2,1 3,10; cut disc 1.4 -2.6,-3 2.6,-3"),
    "pencil": (_RED, "fill 4,-10 10,-4 -2,7 -9,9 -7,2; cut line 1 -7,1 -1,7; cut line 1 2,-8 8,-2"),
    "question": (_PURPLE, "line 3.6 -5,-4 (-5,-10 6,-10) 5,-4 (5,-1 0,-2) 0,2; disc 2.2 0,8"),
    "seven": (_PURPLE, "fill -7,-8 8,-8 8,-5 (2,1) 1,9 -4,9 (-3,2) 3,-4 -7,-4"),
    "shield": (_BLUE, "both 0,-10 (4,-7) 8,-7 (9,6) 0,11; cut line 2 -4,0 -1,3 4,-3"),
    "shirt": (_BLUE, "both 0,-5 3,-8 7,-7 11,-2 8,1 5.5,-1 5.5,9 0,9"),
    "skull": (_PURPLE, "both 0,-9 (10,-9 10,3) 5,4 5,9 0,9; cut disc 2.6 -4,-1 4,-1; cut line 1 -2,6 -2,9; "
                       "cut line 1 2,6 2,9"),
    "snowflake": (_BLUE, "turn 6 line 1.4 0,0 0,-10; turn 6 line 1 -3,-9 0,-6 3,-9"),
    "sofa": (_RED, "fill -7,-7 7,-7 7,0 -7,0; both 0,1.5 6,1.5 6,-2 10.5,-2 10,6 8,6 8,9 6,9 6,6 0,6; "
                   "cut line 1 0,-7 0,0"),
    "spade": (_BLUE, "both 0,-10 (4,-4 12,-1) 8,5 (4,8) 1,4 4,10 0,10"),
    "stairs": (_GREEN, "fill -9,8 -9,3 -4,3 -4,-1 0,-1 0,-5 4,-5 4,-9 8,-9 8,8"),
    "star": (_BLUE, "star 11 0,0.6"),
    "suitcase": (_GREEN, "fill -9,-4 9,-4 9,8 -9,8; line 1.6 -3,-4 -3,-8 3,-8 3,-4; cut line 1 -5,-4 -5,8; "
                         "cut line 1 5,-4 5,8"),
    "sun": (_RED, "disc 5.4 0,0; turn 8 line 1.8 0,-8 0,-10.5"),
    "target": (_RED, "disc 10 0,0; cut disc 7.6 0,0; disc 5.2 0,0; cut disc 2.4 0,0"),
    "tower": (_PURPLE, "both 0,-12 1,-7 3,-7 3,-2 5.5,-2 5.5,10 0,10; "
                       "cut disc 1.2 -2.5,2 2.5,2 -2.5,6.5 2.5,6.5"),
    "tyre": (_GREEN, "fill -10,8 (-14,-14 14,-14) 10,8; cut disc 4.4 0,0; disc 1.6 0,0"),
    "wings": (_BLUE, "both 0,3 (3,-3) 11,-4 (10,6) 2,9 0,6; "
                     "line 1.4 -5,-7 (-5,-11 5,-11) 5,-7 (5,-4 -5,-4) -5,-7"),
}  # fmt: skip


def _pixels(e: Easel, shape: str, angle: float = 0) -> Pixels:
    kind, _, rest = shape.partition(" ")
    size = 0.0
    if kind not in ("fill", "both"):
        number, _, rest = rest.partition(" ")
        size = float(number)
    if kind == "turn":
        return set().union(*(_pixels(e, rest, tau * step / size) for step in range(int(size))))
    points = [(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)) for x, y in path(rest)]
    match kind:
        case "fill":
            return e.inside(points)
        case "both":
            return e.inside(both(points))
        case "line":
            return e.trace(points, size)
        case "disc":
            return set().union(*(e.disc(x, y, size) for x, y in points))
        case "star":
            return set().union(*(e.inside(easel.star(x, y, size, 0.45)) for x, y in points))
    raise ValueError(f"there is no shape called {kind!r}")


def _badge(mode: VideoMode, icon: str, lit: bool) -> Surface:
    """Enamel in a gold rosette. One that is not yet won is a blank of grey tin, without the rosette."""
    e, (enamel, shapes) = Easel(mode, 36, 36).at(18, 18), ICONS[icon]
    raised: Pixels = set()
    for shape in shapes.split("; "):
        pixels = _pixels(e, shape.removeprefix("cut "))
        raised = raised - pixels if shape.startswith("cut ") else raised | pixels
    if not lit:
        e.oval(0, 0, 15, 15, "A8ACB8 7 . .", "707888 8 B F0")
        e.paint(raised, "787E8C 8 B F0")
        return e.surface
    rosette = e.shape(easel.star(0, 0, 17.4, 0.88, 16), "FFD830 E D F", "684008 0 0 0")
    e.shade(rosette, "C88A10 6 D F", 1, 2)
    e.oval(0, 0, 13, 13, enamel)
    e.paint(raised, "FFF8D8 F F F")
    return e.surface


def badge_sheet(icon: str, mode: VideoMode) -> Surface:
    """The badge before it is won, and after."""
    return easel.sheet([_badge(mode, icon, lit) for lit in (False, True)])


if __name__ == "__main__":
    for each in MODES.values():
        for name in ICONS:
            pygame.image.save(
                badge_sheet(name, each), ASSETS / "sprites" / each.name / f"looks/badge-{name}.png"
            )
