"""The dealer, from the table's edge up. Her head and her body are drawn apart, so that each can move."""

from scripts.art.canvas import Canvas, Pixels, Point, box, curve, grown, oval, sprites, stroke
from scripts.art.maps import Map, mirrored
from winjack.ui.graphics.art import DEALER_SIZE, Mood, Pose
from winjack.ui.graphics.modes import VideoMode

WIDTH, HEIGHT, EDGE = DEALER_SIZE
MIDDLE = WIDTH / 2
# The eyes, the brows and the mouth.
FACES: dict[Mood, tuple[str, str, str]] = {
    "calm": ("open", "level", "level"),
    "blink": ("shut", "level", "level"),
    "glad": ("glad", "raised", "smile"),
    "amazed": ("wide", "raised", "round"),
    "sorry": ("open", "sorry", "wry"),
    "talk": ("open", "level", "talk"),
    "aside": ("aside", "level", "level"),
}
# The elbow and the wrist of the arm on the left, then of that on the right, from the middle outwards.
ARMS: dict[Pose, tuple[tuple[Point, Point], tuple[Point, Point]]] = {
    "rest": (((43, 80), (35, 89)), ((43, 80), (35, 89))),
    "draw": (((43, 80), (35, 89)), ((46, 77), (63, 83))),
    "deal": (((43, 80), (35, 89)), ((40, 80), (17, 87))),
}


def _side(points: list[Point], way: int) -> list[Point]:
    return [(MIDDLE + way * x, y) for x, y in points]


def _both(half: list[Point]) -> list[Point]:
    return _side(half, 1) + _side(half[::-1], -1)


def _hair_behind(canvas: Canvas, mode: VideoMode) -> None:
    crown = curve((0, 1.5), (16, 0), (26, 8), (26, 22))
    fall = curve((26, 22), (27, 31), (33, 37), (30, 46)) + curve((30, 46), (29, 55), (18, 58), (8, 54))
    hair = canvas.inside(_both(crown + fall))
    canvas.patch(hair, "h")
    for way in (-1, 1):
        under = [(8, 40), (17, 28), *curve((19, 30), (23, 42), (20, 50), (9, 54))]
        canvas.fill(canvas.inside(_side(under, way)) & hair, "H" if mode.colorful else "#")
        for wave in (
            curve((21, 16), (24, 26), (22, 32), (26, 40)),
            curve((26, 40), (28, 47), (24, 52), (20, 53)),
        ):
            canvas.fill(stroke(canvas, _side(wave, way), 0.7, 0.9) & hair, "L")


def _hair_before(canvas: Canvas, mode: VideoMode) -> None:
    """Two waves from a side parting."""
    left = [*curve((5, 11), (0, 19), (-12, 18), (-17, 32)), *curve((-21, 30), (-25, 6), (-6, 1), (5, 4))]
    right = [*curve((5, 11), (9, 18), (15, 20), (17, 32)), *curve((21, 30), (24, 10), (14, 3), (5, 4))]
    waves = canvas.inside(_side(left, 1)) | canvas.inside(_side(right, 1))
    face = canvas.inside(oval(MIDDLE, 30, 17, 21))
    canvas.fill({(x, y + 2) for x, y in waves} & face, "d")
    canvas.fill(grown(waves) & face, "#")
    canvas.fill(waves, "h")
    for lock, ink in (
        (curve((2, 6), (-6, 4), (-16, 8), (-20, 20)), "L"),
        (curve((1, 10), (-5, 12), (-14, 13), (-18, 25)), "L"),
        (curve((8, 6), (14, 7), (18, 12), (20, 20)), "L"),
        (curve((5, 3), (5, 6), (5, 11)), "H"),
        (curve((2, 8), (-6, 8), (-15, 10), (-19, 23)), "H"),
        (curve((7, 10), (12, 12), (16, 17), (18, 24)), "H"),
    ):
        if mode.size[1] > 200 or ink == "L":
            canvas.fill(stroke(canvas, _side(lock, 1), 0.8, 0.6 / canvas.scale[1]), ink)


def head(mode: VideoMode, mood: Mood) -> Map:
    canvas, parts = Canvas.of(mode, WIDTH, HEIGHT), sprites("faces", mode)
    _hair_behind(canvas, mode)
    canvas.shape(box(MIDDLE - 6, 44, MIDDLE + 6, 58), "d")
    jaw = curve((0, 9), (12, 9), (17, 16), (17, 29)) + curve((17, 29), (17, 42), (9, 51.5), (0, 51.5))
    face = canvas.inside(_both(jaw))
    canvas.patch(face, "s")
    canvas.fill({(x, y) for x, y in face if (x + 2, y + 1) not in face}, "d")
    eye, brow, mouth = FACES[mood]
    for way in (-1, 1):
        canvas.fill(canvas.inside(oval(MIDDLE + way * 10.5, 38, 3.2, 2)), "p")
        eyes, brows = parts[f"eye-{eye}"], parts[f"brow-{brow}"]
        if way > 0:
            # Both pupils look the same way.
            flipped = mirrored(parts["eye-open"])
            eyes = mirrored(eyes) if eye != "aside" else _looking_out(flipped)
            brows = mirrored(brows)
        canvas.center(eyes, *canvas.at((MIDDLE + way * 8.4, 30)))
        canvas.center(brows, *canvas.at((MIDDLE + way * 8.4, 24)))
        canvas.shape(oval(MIDDLE + way * 18, 41, 2, 3), "y")
    canvas.center(parts["nose"], *canvas.at((MIDDLE, 36.5)))
    canvas.center(parts[f"mouth-{mouth}"], *canvas.at((MIDDLE, 45)))
    _hair_before(canvas, mode)
    _collar(canvas)
    inks = str.maketrans("hHL", "kKU" if mode.colorful else "#ww" if mode.mono else "r#w")
    return [row.translate(inks) for row in canvas.rows]


def _looking_out(eye: Map) -> Map:
    return [
        row.replace("weeew", "wwwee").replace("we#ew", "wwwe#").replace("..###...", "....###.") for row in eye
    ]


def _collar(canvas: Canvas) -> None:
    for way in (-1, 1):
        canvas.shape(_side([(0, 58), (7, 53), (10, 57), (5, 63)], way), "w")
    for way in (-1, 1):
        canvas.shape(_side([(1, 60), (9, 57), (9, 66), (1, 63)], way), "r")
    canvas.shape(box(MIDDLE - 2, 59, MIDDLE + 2, 64), "R")


def _arm(canvas: Canvas, way: int, elbow: Point, wrist: Point) -> None:
    def limb(start: Point, end: Point, width: float) -> Pixels:
        return stroke(canvas, _side(curve(start, end, steps=20), way), width, width)

    def beyond(length: float, aside: float = 0) -> Point:
        across, down = wrist[0] - elbow[0], wrist[1] - elbow[1]
        size = (across**2 + down**2) ** 0.5
        return wrist[0] + (across * length - down * aside) / size, wrist[1] + (
            down * length + across * aside
        ) / size

    sleeve = limb((27, 66), elbow, 8) | limb(elbow, beyond(-2), 6.2)
    canvas.patch(sleeve, "w")
    canvas.fill({(x, y) for x, y in sleeve if (x + 2, y + 2) not in sleeve}, "i")
    garter = limb((32, 71), (34, 72.5), 12) - limb((25, 65), (30.5, 69.5), 12.2)
    canvas.fill(garter & limb((27, 66), elbow, 8), "r")
    canvas.patch(limb(beyond(-1), beyond(0), 5.4), "w")
    canvas.patch(limb(beyond(4, 3), beyond(8, 8), 1.7), "s")
    canvas.patch(limb(beyond(4), beyond(7), 4.6), "s")
    for aside in (-3.3, 0, 3.3):
        finger = limb(beyond(8, aside), beyond(13.5 - abs(aside) / 3, aside), 1.4)
        canvas.fill(grown(finger) - limb(beyond(4), beyond(7), 4.6), "#")
        canvas.fill(finger, "s")


def body(mode: VideoMode, pose: Pose) -> Map:
    canvas = Canvas.of(mode, WIDTH, HEIGHT)
    trunk = [(0, 55), *curve((8, 55), (22, 57), (30, 59)), (27, 72), (25, EDGE), (0, EDGE)]
    canvas.shape(_both(trunk), "w")
    for way, (elbow, wrist) in zip((-1, 1), ARMS[pose], strict=True):
        _arm(canvas, way, elbow, wrist)
    weave = ["BBBB", "BBBb", "BBBB", "BbBB"] if mode.name == "vga" else "B"
    for way in (-1, 1):
        lapel = curve((12, 56), (12, 68), (6, 74), (0, 80))
        side = [(22, 58), *curve((21, 64), (23, 72), (26, 74)), (25, EDGE), (0, EDGE)]
        waistcoat = canvas.inside(_side(lapel[::-1] + side, way))
        canvas.patch(waistcoat, weave)
        canvas.fill(stroke(canvas, _side(lapel, way), 0.9, 0.9) & grown(waistcoat), "y")
    canvas.shape(box(MIDDLE + 13, 71, MIDDLE + 21, 75), "y")
    for y in (68, 73):
        canvas.fill({canvas.at((MIDDLE - 0.5, y)), canvas.at((MIDDLE + 0.5, y))}, "#")
    return canvas.rows
