"""The dealing shoe, the shuffling machine and the discard tray, seen from above and to the left."""

from math import cos, sin, tau

from scripts.art.canvas import Canvas, Pixels, Point, inked, oval, shrunk
from scripts.art.cards import back_cloth, pip
from scripts.art.maps import Map, recolored
from winjack.ui.graphics.modes import VideoMode

WIDTH, HEIGHT = 104, 100


def _moved(points: list[Point], x: float, y: float) -> list[Point]:
    return [(a + x, b + y) for a, b in points]


def _swept(start: Point, end: Point, by: Point) -> list[Point]:
    """The face that an edge makes as it runs away from the viewer."""
    return [start, end, *_moved([end, start], *by)]


def _edges(canvas: Canvas, pixels: Pixels) -> None:
    """Fill a face with the edges of cards, which run parallel to its left side."""
    starts: dict[int, int] = {}
    for x, y in pixels:
        starts[y] = min(x, starts.get(y, x))
    canvas.patch(pixels, "w")
    canvas.fill({(x, y) for x, y in pixels if (x - starts[y]) % 3 == 2}, "x")


def _back(canvas: Canvas, mode: VideoMode, points: list[Point], cloth: Map | None) -> None:
    pixels = canvas.inside(points)
    canvas.patch(pixels, "w")
    field = shrunk(shrunk(pixels), 1, int(mode.name == "vga"))
    canvas.fill(field, cloth or "B")
    canvas.fill(shrunk(field), cloth or back_cloth(mode))


def _inlay(canvas: Canvas, mode: VideoMode, x: float, y: float) -> None:
    """The four suits, set into the wood."""
    for place, suit in enumerate("shcd"):
        sign = recolored(pip(mode, suit, "small"), "#r", "yy" if mode.colorful else "##")
        canvas.center(sign, *canvas.at((x + 11 * (place - 1.5), y)))


def _on_felt(canvas: Canvas, mode: VideoMode) -> Map:
    """Cast a shadow, where the felt is not black."""
    if mode.colorful:
        solid = inked(canvas.rows)
        canvas.fill({(x + step, y + step * 2 // 3) for x, y in solid for step in (2, 3)} - solid, "z")
    return canvas.rows


def shoe(mode: VideoMode, fullness: float, cloth: Map | None = None) -> Map:
    canvas = Canvas.of(mode, WIDTH, HEIGHT)
    away = (-10, -30)
    wall: list[Point] = [(28, 92), (28, 84), (44, 50), (99, 50), (99, 92)]
    canvas.shape(_moved(wall, *away), "u" if mode.mono else "T")
    canvas.shape(_moved(_swept((44, 50), (99, 50), (1, 3)), *away), "U")
    canvas.shape(_swept((12, 88), (97, 88), away), "u")
    canvas.shape(_swept((96, 50), (96, 88), away), "u")
    canvas.shape(_swept((95, 50), (99, 50), away), "U")
    # The wedge that pushes the cards follows them down the shoe.
    end = 45 + round(40 * fullness)
    deep = (-9, -27)
    canvas.shape(_swept((end, 50), (end + 9, 56), deep), "m")
    canvas.shape([(end, 50), (end + 9, 56), (end + 9, 86), (end - 17, 86)], "R")
    if fullness:
        _edges(canvas, canvas.inside(_swept((45, 48), (end + 1, 48), deep)))
        _edges(canvas, canvas.inside([(45, 48), (end + 1, 48), (end - 17, 86), (27, 86)]))
    canvas.shape(_swept((12, 88), (28, 88), away), "t")
    canvas.shape(_swept((12, 88), (12, 92), away), "T")
    plate = _swept((27, 86), (45, 48), away)
    canvas.shape(plate, "t" if mode.mono else "T")
    mouth = canvas.inside(oval(24, 68, 12, 22)) & shrunk(canvas.inside(plate), 2, 0)
    canvas.patch(mouth, (cloth or back_cloth(mode)) if fullness else "u", "y")
    if fullness:
        _back(canvas, mode, _swept((9, 84), (27, 83), (-7.5, -23)), cloth)
    side: list[Point] = [
        (12, 93),
        (12, 88),
        (26, 86),
        (44, 48),
        (48, 48),
        (38, 72),
        (86, 72),
        (94, 50),
        (99, 50),
        (99, 93),
    ]
    wood = canvas.inside(side)
    canvas.patch(wood, "t")
    canvas.fill({(x, y) for x, y in wood if (x, y - 1) not in wood}, "U")
    canvas.fill({(x, y) for x, y in wood if (x, y + 2) not in wood and (x, y - 1) in wood}, "T")
    _inlay(canvas, mode, 62, 82)
    return _on_felt(canvas, mode)


def machine(mode: VideoMode, cloth: Map | None = None) -> Map:
    """Spent cards go in at the top, round the wheel behind its window, and out at the foot."""
    canvas = Canvas.of(mode, WIDTH, HEIGHT)
    away = (-10, -24)
    case, shade = ("#", "#") if mode.mono else ("R" if mode.colorful else "#", "V")
    trim = "#" if mode.colorful else "w"
    canvas.shape(_swept((12, 88), (36, 88), away), "g")
    canvas.shape(_swept((12, 88), (12, 92), away), "x")
    canvas.shape(_swept((34, 90), (34, 44), away), shade, trim)
    canvas.shape(_swept((34, 44), (44, 32), away), "r", trim)
    canvas.shape(_swept((44, 32), (99, 32), away), "g")
    canvas.shape(_swept((54, 28), (90, 28), (-7, -16)), "#")
    _edges(canvas, canvas.inside(_swept((58, 26), (86, 26), (-5, -21))))
    _back(canvas, mode, _swept((9, 85), (32, 83), (-7, -18)), cloth)
    front: list[Point] = [(12, 93), (12, 89), (34, 86), (34, 44), (44, 32), (99, 32), (99, 93)]
    canvas.shape(front, case, trim)
    canvas.shape(oval(67, 58, 24, 22), "y")
    canvas.shape(oval(67, 58, 20, 18), "B")
    for spoke in range(12):
        turn = spoke * tau / 12
        path = [
            (67 + far * cos(turn + far / 40), 58 + 0.9 * far * sin(turn + far / 40)) for far in range(6, 19)
        ]
        canvas.fill({canvas.at(point) for point in path} | {canvas.at((x + 1, y)) for x, y in path}, "w")
    canvas.shape(oval(67, 58, 4, 4), "y")
    if mode.colorful:
        _inlay(canvas, mode, 66, 87)
    return _on_felt(canvas, mode)


def tray(mode: VideoMode, fullness: float, cloth: Map | None = None) -> Map:
    canvas = Canvas.of(mode, WIDTH, HEIGHT)
    away = (-12, -28)
    left, right, floor, rim = 30, 88, 86, 38
    canvas.shape(_swept((left - 4, floor + 2), (right + 4, floor + 2), (-14, -33)), "t")
    canvas.shape(_swept((left - 4, floor + 2), (left - 4, floor + 7), (-14, -33)), "T")
    canvas.shape(_swept((left - 4, floor + 2), (right + 4, floor + 2), (0, 5)), "T")
    canvas.shape(_moved(_swept((left, rim), (right, rim), (0, floor - rim)), *away), "t")
    _inlay(canvas, mode, 47, 21)
    canvas.shape(_swept((right, rim), (right, floor), away), "T")
    canvas.shape(_swept((left, floor), (right, floor), away), "u")
    canvas.shape(_moved(_swept((left, rim), (right + 3, rim), (-1, -3)), *away), "U")
    canvas.shape(_swept((right, rim), (right + 4, rim), away), "U")
    canvas.shape(_swept((right, rim), (right + 4, rim), (0, floor + 1 - rim)), "t")
    if fullness:
        top = floor - 1 - 43 * fullness
        deep = (-11, -26)
        canvas.shape(_swept((left + 2, top), (left + 2, floor), deep), ["g", "x"])
        canvas.shape(_swept((left + 2, top), (right - 2, top), (0, floor - top)), ["w", "x"])
        _back(canvas, mode, _swept((left + 2, top), (right - 2, top), deep), cloth)
    return _on_felt(canvas, mode)
