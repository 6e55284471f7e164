"""The title picture: the house at night from across the street, beside the home screen's signboard."""

from math import dist
from random import Random

from scripts.art.canvas import Canvas, Pixels, Point, box, curve, grown, oval, shrunk, stroke
from scripts.art.cards import big_pip, card_face
from scripts.art.maps import Map, recolored
from scripts.art.signs import lettering
from winjack.engine.cards import parse_cards
from winjack.ui.graphics.modes import VideoMode

WIDTH, HEIGHT, MIDDLE, STREET = 640, 440, 320, 352
_ZOOM = 0.76  # The house is laid out at full width, and then made smaller to leave room for the signboard.
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def _blend(first: str, second: str, sixteenths: int) -> Map:
    return ["".join(second if cell < sixteenths else first for cell in row) for row in _BAYER]


def _sky(canvas: Canvas, mode: VideoMode, chance: Random) -> None:
    inks = "#BvMO" if mode.colorful else "###w" if mode.mono else "##r"
    bands, horizon = 16 * (len(inks) - 1) - (0 if mode.colorful else 9), 300
    for band in range(bands):
        tile = _blend(inks[band // 16], inks[band // 16 + 1], band % 16)
        canvas.fill(canvas.inside(box(0, horizon * band / bands, WIDTH, STREET)), tile)
    for star in range(150):
        x, y = canvas.at((chance.uniform(0, WIDTH), chance.uniform(0, 1) ** 1.5 * 170))
        canvas.fill({(x, y)} if star % 12 else grown({(x, y)}) | {(x - 2, y), (x + 2, y)}, "w")
    canvas.fill(canvas.inside(oval(56, 62, 22, 22)) - canvas.inside(oval(45, 55, 20, 20)), "y")


def _town(canvas: Canvas, mode: VideoMode, chance: Random) -> None:
    x = -8.0
    while x < WIDTH:
        width, top = chance.uniform(26, 48), chance.uniform(215, 285)
        canvas.shape(
            box(x, top, x + width, STREET), "B" if mode.colorful else "#", "#" if mode.colorful else "a"
        )
        for left in range(int(x) + 5, int(x + width) - 5, 8):
            for floor in range(int(top) + 7, STREET - 8, 12):
                if chance.random() < 0.42:
                    canvas.fill(canvas.inside(box(left, floor, left + 4, floor + 5)), chance.choice("yya"))
        x += width + chance.uniform(0, 7)


def _palm(canvas: Canvas, mode: VideoMode, foot: float, top: Point) -> None:
    x, y = top
    tree = stroke(canvas, curve((foot, STREET + 6), (foot, y + 70), top, steps=120), 3.6, 3)
    for across, down in (
        (-58, 22),
        (-52, -12),
        (-24, -36),
        (20, -38),
        (50, -16),
        (58, 20),
        (-30, 44),
        (32, 44),
    ):
        spine = curve(top, (x + across * 0.55, y + down * 0.4 - 24), (x + across, y + down), steps=22)
        tree |= stroke(canvas, spine, 1.4, 1.4)
        for step, (a, b) in enumerate(spine[2::2]):
            leaf = 13 - abs(step - 4) * 1.3
            tree |= canvas.inside([(a - 2.4, b), (a + 2.4, b), (a + across / 14, b + leaf)])
    canvas.patch(tree, "#", "f" if mode.colorful else "a")


def _bulbs_round(canvas: Canvas, corners: list[Point]) -> None:
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        for number, (x, y) in enumerate(curve(start, end, steps=2 * round(dist(start, end) / 30))[:-1]):
            canvas.shape(oval(x, y, 3.2, 3.2), "w" if number % 2 else "y")


def _house(canvas: Canvas, mode: VideoMode) -> None:
    edge = "#" if mode.colorful else "w"
    canvas.shape(box(128, 236, 512, STREET), ["uuuuuuuuuuu#"] if mode.colorful else "#", edge)
    for suit, x in zip("shdc", (166, 226, 414, 474), strict=True):
        arch = [
            (x - 21, 340),
            *curve((x - 21, 296), (x - 21, 268), (x + 21, 268), (x + 21, 296)),
            (x + 21, 340),
        ]
        canvas.shape(arch, "y" if mode.colorful else "a")
        canvas.fill(shrunk(shrunk(canvas.inside(arch)), 1, 0), "B")
        sign = recolored(big_pip(mode, suit, 19), "#rw", "wM#" if mode.colorful else "wa#")
        canvas.center(sign, *canvas.at((x, 311)))
    canvas.shape(box(272, 280, 368, STREET), "o" if mode.colorful else "#")
    for left in (278, 322):
        canvas.shape(box(left, 290, left + 40, STREET), _blend("y", "w", 6) if mode.colorful else "w")
        canvas.shape(box(left + (33 if left < 300 else 4), 314, left + (36 if left < 300 else 7), 330), "o")
    # A couple on their way in.
    for x, tall, hem in ((306, 0, 6), (333, 4, 10)):
        figure = canvas.inside(oval(x, 309 + tall, 4.2, 5)) | canvas.inside(
            [
                (x - 8, 316 + tall),
                (x + 8, 316 + tall),
                (x + 5, 330),
                (x + hem, 350),
                (x - hem, 350),
                (x - 5, 330),
            ]
        )
        canvas.fill(figure | (set() if tall else canvas.inside(box(x - 7, 304, x + 7, 307))), "#")
    awning = [(270, 258), (370, 258), (384, 282), (256, 282)]
    canvas.shape(awning, ["rrrrrrrrwwwwwwww"])
    for x in range(264, 384, 16):
        canvas.fill(canvas.inside(oval(x, 282, 8, 5)), ["rrrrrrrrwwwwwwww"])


def _sign(canvas: Canvas, mode: VideoMode) -> None:
    for card, x, y in zip(
        parse_cards("Jh Kd Js Qc As"), (204, 436, 260, 380, 320), (102, 102, 84, 84, 74), strict=True
    ):
        canvas.center(card_face(mode, card, "medium"), *canvas.at((x, y)))

    def board(margin: float) -> list[Point]:
        left, right, top, foot = 96 + margin, 544 - margin, 116 + margin, 246 - margin
        waist, point = (top + foot) / 2, 30 - margin / 2
        return [
            (left, waist),
            (left + point, top),
            (right - point, top),
            (right, waist),
            (right - point, foot),
            (left + point, foot),
        ]

    canvas.shape(board(0), "#" if mode.mono else "r", "w" if mode.mono else "#")
    canvas.shape(board(14), "#", "y")
    _bulbs_round(canvas, board(7))
    large = Canvas(canvas.width, canvas.height, (canvas.scale[0] * 2.15, canvas.scale[1] * 2.15))
    word = lettering(large, 71, 98)
    glow: Pixels = grown(grown(grown(grown(word))))
    if not mode.mono:
        canvas.fill(grown(grown(glow)) if mode.colorful else set(), ["R#", "#R"])
        canvas.fill(glow if mode.colorful else grown(grown(word)), "R" if mode.colorful else "r")
    canvas.patch(word, "y" if mode.colorful else "w", "r")
    canvas.fill(shrunk(shrunk(shrunk(word), 1, 0), 1, 1), "w")


def _car(canvas: Canvas, mode: VideoMode) -> None:
    """A long convertible with fins."""
    paint = "w" if mode.mono else "M"
    canvas.shape([(548, 346), (538, 330), (541, 330), (556, 346)], "a")
    canvas.shape(box(500, 339, 514, 347), "w")
    side = [
        (440, 336),
        (482, 345),
        (560, 345),
        *curve((590, 345), (612, 346), (614, 354)),
        (612, 366),
        (448, 366),
    ]
    canvas.shape(side, paint)
    canvas.shape([(446, 350), (608, 353), (608, 355), (447, 355)], "w")
    canvas.shape(box(440, 362, 456, 366), "g")
    canvas.shape(box(604, 361, 619, 365), "g")
    canvas.shape(oval(611, 351, 2.5, 3), "y")
    for x in (480, 580):
        for radius, ink in ((12, "#"), (8, "w"), (3.5, "g")):
            canvas.shape(oval(x, 366, radius, radius), ink)


def _carpet(canvas: Canvas, mode: VideoMode) -> None:
    corners: list[Point] = [(280, STREET), (360, STREET), (370, STREET + 14), (270, STREET + 14)]
    canvas.shape(corners, "w" if mode.mono else "r")


def _signboard(canvas: Canvas, mode: VideoMode) -> None:
    """The board is left empty, since the game writes its modes on it."""
    left, top, right, foot = 368, 39, 631, 347
    for x in (410, 584):
        canvas.shape(box(x, foot, x + 10, STREET + 8), "g")
    canvas.shape(box(left, top, right, foot), "#" if mode.mono else "r", "w" if mode.mono else "#")
    canvas.shape(box(left + 12, top + 12, right - 12, foot - 12), "#", "y")
    corners = box(left + 6, top + 6, right - 6, foot - 6)
    _bulbs_round(canvas, corners)


def title(mode: VideoMode) -> Map:
    canvas, chance = Canvas.of(mode, WIDTH, HEIGHT), Random(1988)
    _sky(canvas, mode, chance)
    _town(canvas, mode, chance)
    canvas.fill(canvas.inside(box(0, STREET, WIDTH, HEIGHT)), "#")
    canvas.shape(box(-2, STREET, WIDTH + 2, STREET + 12), "I" if mode.colorful else ["a#", "#a"])
    # The lights, in the wet street.
    for _ in range(70):
        x, y = chance.gauss(MIDDLE, 150), chance.uniform(STREET + 16, STREET + 34)
        canvas.fill(canvas.inside(box(x, y, x + chance.uniform(5, 26), y + 1.4)), chance.choice("oRRB"))
    _palm(canvas, mode, 356, (344, 120))
    for left, parts in ((-56, (_house, _carpet, _sign)), (-104, (_car,))):
        small = Canvas(canvas.width, canvas.height, (canvas.scale[0] * _ZOOM, canvas.scale[1] * _ZOOM))
        for draw in parts:
            draw(small, mode)
        canvas.stamp(small.rows, *canvas.at((left, STREET * (1 - _ZOOM) + 1)))
    _signboard(canvas, mode)
    return canvas.rows
