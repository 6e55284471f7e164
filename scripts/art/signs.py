"""The word mark, the signs of message boxes and the program's icon."""

from itertools import pairwise

from scripts.art.canvas import Canvas, Pixels, Point, box, curve, grown, oval, pixel_scale, sprites, stroke
from scripts.art.cards import card_face, pip
from scripts.art.maps import Map, recolored
from winjack.engine.cards import Card
from winjack.ui.graphics.art import MessageKind
from winjack.ui.graphics.modes import VideoMode


def message_icon(mode: VideoMode, kind: MessageKind) -> Map:
    canvas = Canvas.of(mode, 32, 32)
    canvas.fill(canvas.inside(oval(16, 16, 15.9, 15.9)), "#")
    if kind == "note":
        arms = [((16, 7), (16, 25)), ((8.2, 11.5), (23.8, 20.5)), ((8.2, 20.5), (23.8, 11.5))]
        mark = set().union(*(stroke(canvas, curve(*arm), 2, 1.8) for arm in arms))
    else:
        mark = canvas.inside(box(13.6, 22, 18.4, 26.4))
        if kind == "question":
            hook = curve((11, 11), (11, 5), (21.5, 5), (21.5, 11)) + curve(
                (21.5, 11), (21.5, 15), (16, 14), (16, 18)
            )
            mark |= stroke(canvas, hook, 2.4, 1.6)
        else:
            mark |= canvas.inside([(13, 5), (19, 5), (17.8, 19.4), (14.2, 19.4)])
    canvas.fill(mark, "w")
    return canvas.rows


def lettering(canvas: Canvas, x: float, baseline: float) -> Pixels:
    """The name in bold, slanted letters with slab serifs."""

    def stem(at: float, top: float) -> list[list[Point]]:
        return [curve((at, top), (at, 0), steps=24), curve((at - 2.5, top), (at, top))]

    back = curve((13, 15), (9, 20), (0, 19), (0, 8)) + curve((0, 8), (0, -2), (9, -1), (13, 4))
    zigzag: list[Point] = [(2, 29), (8, 0), (15, 25), (22, 0), (29, 29)]
    w = [curve(*ends, steps=30) for ends in pairwise(zigzag)]
    hook = curve((13, 29), (13, 8), steps=24) + curve((13, 8), (13, -2), (1, -3), (1, 6))
    arch = curve((0, 10), (5, 20), (12, 20), (12, 11)) + curve((12, 11), (12, 0))
    # Each letter is its advance and its strokes.
    letters = [
        (35, [*w, curve((0, 29), (4, 29)), curve((27, 29), (31, 29))]),
        (12, [*stem(1, 17), curve((1, 26), (1, 28))]),
        (20, [*stem(0, 17), arch]),
        (22, [hook, curve((7, 29), (17, 29))]),
        (22, [back, curve((13, 17), (13, 0), steps=20)]),
        (21, [back]),
        (0, [*stem(0, 29), curve((12, 17), (1, 7), steps=20), curve((5, 10), (13, 0), steps=20)]),
    ]
    pixels: Pixels = set()
    for advance, paths in letters:
        for path in paths:
            pixels |= stroke(canvas, [(x + a + b * 0.14, baseline - b) for a, b in path], 2.9, 1.6)
        x += advance
    return {(x, y) for x, y in pixels if y < canvas.at((0, baseline + 2))[1]}


def logo(mode: VideoMode) -> Map:
    canvas = Canvas.of(mode, 256, 76)
    canvas.stamp(card_face(mode, Card("A", "s"), "medium"), 0, 0)
    jack = card_face(mode, Card("J", "h"), "medium")
    canvas.stamp(jack, canvas.at((38, 0))[0], canvas.height - len(jack))
    word = lettering(canvas, 95, 48)
    if mode.mono:
        canvas.fill(word, "#")
    else:
        drop = 1 + (pixel_scale(mode)[1] == 1)
        canvas.fill({(x + 2, y + drop) for x, y in word}, "#" if not mode.colorful else "g")
        canvas.patch(word, "r")
    for suit, x in zip("shcd", (146, 162, 178, 194), strict=True):
        canvas.center(pip(mode, suit, "medium"), *canvas.at((x, 63)))
    for left, right in ((98, 135), (205, 243)):
        y = canvas.at((0, 63))[1]
        canvas.fill({(x, y) for x in range(canvas.at((left, 0))[0], canvas.at((right, 0))[0])}, "#")
    return canvas.rows


def icon(mode: VideoMode) -> Map:
    """A jack behind the ace of spades, on a square of felt."""
    canvas = Canvas(32, 32)
    canvas.patch(grown(canvas.inside(box(2, 2, 30, 30))), "q")
    ranks, pips = sprites("ranks", mode), sprites("pips", mode)
    canvas.shape(box(3, 3, 20, 25), "w")
    canvas.stamp(recolored(ranks["small-J"], "#", "r"), 4, 4)
    canvas.stamp(recolored(pips["small-h"], "#", "r"), 4, 15)
    canvas.shape(box(13, 7, 30, 29), "w")
    canvas.stamp(pips["large-s"], 15, 10)
    return canvas.rows
