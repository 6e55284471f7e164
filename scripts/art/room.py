"""The wall behind the dealer, with the far edge of the table, and the emblem on the felt."""

from scripts.art.canvas import Canvas, box, curve, oval, shrunk, stroke
from scripts.art.cards import big_pip
from scripts.art.maps import Map, recolored
from winjack.ui.graphics.art import DEALER_SIZE
from winjack.ui.graphics.modes import VideoMode

WIDTH, MIDDLE, EDGE, RIM = 640, 320, DEALER_SIZE[2], 7


def wall(mode: VideoMode) -> Map:
    canvas = Canvas.of(mode, WIDTH, EDGE + RIM)
    if mode.name == "vga":
        folds = ["uuVuVVVVVVRVRRRRVRVVVVVu", "uVuVVVVVVRVRRRRRRVVVVVuV"]
    elif mode.colorful:
        folds = ["##r#r#rrrrrrrrrrr#r#r#r#", "#r#r#rrrrrrrrrrrrr#r#r##"]
    else:
        folds = ["a" + "#" * 23, "#" * 24] if mode.mono else ["r#r" + "#" * 21, "#r" + "#" * 22]
    canvas.fill(canvas.inside(box(0, 0, WIDTH, EDGE)), folds)
    arch = [
        (MIDDLE - 64, EDGE),
        *curve((MIDDLE - 64, 40), (MIDDLE - 64, -24), (MIDDLE + 64, -24), (MIDDLE + 64, 40), steps=40),
    ]
    niche = canvas.inside([*arch, (MIDDLE + 64, EDGE + 8), (MIDDLE - 64, EDGE + 8)])
    canvas.patch(niche, "y")
    light = shrunk(shrunk(niche), 1, int(mode.size[1] > 200))
    canvas.patch(light, {"vga": "N", "ega": "N", "cga": ["a#", "#a"]}.get(mode.name, "w"))
    # Rays, as in a picture palace.
    for turn in range(-5, 6, 2) if mode.colorful else ():
        ray = [
            (MIDDLE, EDGE + 10),
            (MIDDLE + 26 * turn - 13, -20 + 3 * turn**2),
            (MIDDLE + 26 * turn + 13, -20 + 3 * turn**2),
        ]
        canvas.fill(canvas.inside(ray) & light, "Q")
    for x in (MIDDLE - 86, MIDDLE + 86):
        canvas.shape(oval(x, 46, 3, 7), "o")
        canvas.shape([(x - 6, 18), (x + 6, 18), (x + 11, 37), (x - 11, 37)], "y")
        canvas.fill(canvas.inside([(x - 3, 18), (x + 1, 18), (x + 1, 37), (x - 6, 37)]), "w")
    canvas.shape(box(-2, EDGE, WIDTH + 2, EDGE + RIM - 1 / canvas.scale[1]), "t")
    canvas.fill(canvas.inside(box(0, EDGE, WIDTH, EDGE + 2)), "U")
    return canvas.rows


def emblem(mode: VideoMode) -> Map:
    """A spade in a wreath, woven into the felt where the dealer's cards will lie."""
    canvas = Canvas.of(mode, 132, 84)
    ink = "z" if mode.name == "vga" else "f" if mode.colorful else "a"
    for way in (-1, 1):
        branch = curve(
            (66 - 8 * way, 80), (66 + 50 * way, 80), (66 + 62 * way, 34), (66 + 36 * way, 6), steps=40
        )
        canvas.fill(stroke(canvas, branch, 0.9, 0.9), ink)
        for (x, y), (a, b) in zip(branch[6::4], branch[9::4], strict=False):
            across, down = a - x, b - y
            for side in (-1, 1):
                tip = x + across * 1.2 - side * down * 0.9, y + down * 1.2 + side * across * 0.9
                canvas.fill(stroke(canvas, curve((x, y), tip)[4:], 2, 2), ink)
    spade = recolored(big_pip(mode, "s", 45), "#", ink)
    canvas.center(spade, y=canvas.height * 0.48)
    if not mode.colorful:
        canvas.fill({(x, y) for x in range(canvas.width) for y in range(canvas.height) if (x + y) % 2}, ".")
    return canvas.rows
