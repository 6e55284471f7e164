"""The faces and the back of the cards."""

from scripts.art import courts
from scripts.art.canvas import Canvas, Point, curve, inked, oval, pixel_scale, shrunk, sprites
from scripts.art.maps import Map, mirrored, recolored, turned
from winjack.engine.cards import Card
from winjack.ui.graphics.art import CardSize, card_size, index_width
from winjack.ui.graphics.modes import VideoMode

# For each number, how far down the pips of the side columns lie, and those of the middle one.
_THIRDS = (0, 1 / 3, 2 / 3, 1)
LAYOUTS = {
    "2": ((), (0, 1)),
    "3": ((), (0, 0.5, 1)),
    "4": ((0, 1), ()),
    "5": ((0, 1), (0.5,)),
    "6": ((0, 0.5, 1), ()),
    "7": ((0, 0.5, 1), (0.25,)),
    "8": ((0, 0.5, 1), (0.25, 0.75)),
    "9": (_THIRDS, (0.5,)),
    "T": (_THIRDS, (1 / 6, 5 / 6)),
}

# The right half of each suit sign, from top to bottom, as curves in a square from -1 to 1.
_LOBE_AND_STEM: list[list[Point]] = [
    [(1, 0.25), (1, 0.75), (0.3, 0.8), (0.07, 0.35)],
    [(0.07, 0.35), (0.1, 0.85), (0.42, 1)],
    [(0.42, 1), (0, 1)],
]
_OUTLINES: dict[str, list[list[Point]]] = {
    "s": [[(0, -1.05), (0.25, -0.5), (1, -0.25), (1, 0.25)], *_LOBE_AND_STEM],
    "h": [[(0, -0.5), (0.15, -1.15), (1, -1.1), (1, -0.4)], [(1, -0.4), (1, 0.1), (0.25, 0.45), (0, 1.05)]],
    "d": [[(0, -1.08), (0.35, -0.45), (0.92, 0)], [(0.92, 0), (0.35, 0.45), (0, 1.08)]],
    "c": [
        [(0, -1), (0.5, -1), (0.58, -0.45), (0.2, -0.13)],
        [(0.2, -0.13), (0.6, -0.42), (1, -0.15), (1, 0.25)],
        *_LOBE_AND_STEM,
    ],
}


def _outline(suit: str, x: float, y: float, across: float, down: float) -> list[Point]:
    half = [point for controls in _OUTLINES[suit] for point in curve(*controls)]
    return [(x + a * across, y + b * down) for a, b in (*half, *((-a, b) for a, b in reversed(half)))]


def _ink(suit: str) -> str:
    return "r" if suit in "dh" else "#"


def _hollow(mode: VideoMode, suit: str) -> bool:
    return suit in "dh" and not mode.colorful


def pip(mode: VideoMode, suit: str, size: str) -> Map:
    name = f"hollow-{size}-{suit}" if _hollow(mode, suit) else f"{size}-{suit}"
    return _outlined(mode, recolored(sprites("pips", mode)[name], "#", _ink(suit)))


def _outlined(mode: VideoMode, rows: Map) -> Map:
    """CGA's magenta is too pale to stand alone on white, so there it fills a black outline."""
    if mode.name != "cga" or not any("r" in row for row in rows):
        return rows

    def ink(x: int, y: int) -> str:
        row, column = rows[y], [each[x] for each in rows]
        within = all("r" in side for side in (row[:x], row[x:], column[:y], column[y:]))
        return "#" if row[x] == "r" else "r" if within else row[x]

    return ["".join(ink(x, y) for x in range(len(row))) for y, row in enumerate(rows)]


def blank(mode: VideoMode, size: CardSize) -> Canvas:
    width, height = card_size(mode, size)
    # The white is rounded as well as the outline, which black felt hides.
    corner = ["...", ".##", ".#"] if size == "large" and mode.size[1] > 200 else ["..", ".#"]
    top = [start.ljust(width - len(start), "w") + start[::-1] for start in corner]
    top[0] = top[0].replace("w", "#")
    rows = top + ["#" + "w" * (width - 2) + "#"] * (height - 2 * len(top)) + top[::-1]
    card = Canvas(width, height)
    card.stamp(rows, 0, 0)
    return card


def _index(mode: VideoMode, card: Card, size: CardSize) -> Map:
    """The card's upper left corner."""
    down = pixel_scale(mode)[1]
    rank = sprites("ranks", mode)[f"{'large' if size == 'large' else 'small'}-{card.rank}"]
    sign = pip(mode, card.suit, "medium" if size == "large" else "small")
    top = max(2, round(down * (4 if size == "large" else 3)))
    gap = 2 if down == 1 else 1
    corner = Canvas(index_width(mode, size), top + len(rank) + gap + len(sign))
    middle = corner.width // 2 + (1.5 if corner.width % 2 else 0.5)
    corner.center(
        recolored(rank, "#", "#" if mode.name == "cga" else _ink(card.suit)),
        middle - (card.rank == "T"),
        top + len(rank) / 2,
    )
    corner.center(sign, middle, corner.height - len(sign) / 2)
    return corner.rows


def _pips(face: Canvas, mode: VideoMode, card: Card, size: CardSize) -> None:
    sign = pip(mode, card.suit, "small" if size == "medium" and face.height < 30 else size)
    sides, middle = LAYOUTS[card.rank]
    top = round(face.height * 0.085)
    span = face.height - 2 * top - len(sign)
    side = index_width(mode, size) + (1 if len(sign[0]) == 9 else 2)
    columns = (
        (side, sides),
        (face.width - side - len(sign[0]), sides),
        ((face.width - len(sign[0])) // 2, middle),
    )
    for x, places in columns:
        for place in places:
            if place > 0.5:
                face.stamp(turned(sign), x, top + span - round((1 - place) * span))
            else:
                face.stamp(sign, x, top + round(place * span))


def _symmetric(rows: Map) -> Map:
    return [row[: (len(row) + 1) // 2] + row[: len(row) // 2][::-1] for row in rows]


def big_pip(mode: VideoMode, suit: str, width: int) -> Map:
    across, down = pixel_scale(mode)
    sign = Canvas(round(width * across) | 1, round(width * 1.12 * down))
    x, y = sign.width / 2, sign.height / 2
    pixels = sign.inside(_outline(suit, x, y, x, y))
    sign.fill(pixels, _ink(suit))
    if _hollow(mode, suit):
        sign.fill(shrunk(shrunk(shrunk(pixels), 1, 0), 1, int(down > 0.5)), "w")
    return _outlined(mode, _symmetric(sign.rows))


def ace_of_spades(mode: VideoMode, size: CardSize) -> Map:
    """The large sign, with its ornament."""
    rows = big_pip(mode, "s", 43 if size == "large" else 25)
    spade = Canvas(len(rows[0]), len(rows))
    spade.stamp(rows, 0, 0)
    inner = shrunk(shrunk(inked(rows)), 1, int(len(rows) > 24))
    inner = {(x, y) for x, y in inner if y < len(rows) * 0.82}
    if len(rows) > 20:
        spade.fill(inner - shrunk(inner), "w")
    spade.center(sprites("ornaments", mode)[f"lily-{size}"], y=spade.height * 0.5)
    return spade.rows


def _ace_of_spades(face: Canvas, mode: VideoMode, size: CardSize) -> None:
    face.center(ace_of_spades(mode, size), y=face.height * (0.45 if size == "large" else 0.5))
    if size == "large":
        scroll = sprites("ornaments", mode)["scroll"]
        face.center([a + b[1:] for a, b in zip(scroll, mirrored(scroll), strict=True)], y=face.height * 0.8)


def _court(face: Canvas, mode: VideoMode, card: Card, size: CardSize) -> None:
    left = index_width(mode, size)
    top = max(2, round(face.height * 0.05))
    width, height = face.width - 2 * left, face.height - 2 * top
    sign = pip(mode, card.suit, "medium") if size == "large" else None
    if face.height < 30:
        # There are no rows to spare for a frame, or for a prop.
        face.center(courts.two_heads(mode, str(card), width - 2, height))
        return
    face.center(["#" * width] * height)
    face.center(courts.figure(mode, str(card), size, width - 2, height - 2, sign))


def _small(face: Canvas, mode: VideoMode, card: Card) -> None:
    middle = (face.width + index_width(mode, "small")) / 2 - 0.5
    if card.rank in "JQK":
        bust = courts.bust(mode, str(card), face.width - 13, face.height - 4)
        face.stamp(bust, 11, 2)
    else:
        sign = pip(mode, card.suit, "large")
        face.center(sign, middle, face.height - max(2, face.height // 10) - len(sign) / 2)


def card_face(mode: VideoMode, card: Card, size: CardSize) -> Map:
    face = blank(mode, size)
    if size == "small":
        _small(face, mode, card)
    elif card.rank in LAYOUTS:
        _pips(face, mode, card, size)
    elif card.rank != "A":
        _court(face, mode, card, size)
    elif card.suit == "s":
        _ace_of_spades(face, mode, size)
    else:
        face.center(big_pip(mode, card.suit, 27 if size == "large" else 19))
    index = _index(mode, card, size)
    face.stamp(index, 0, 0)
    if size != "small":
        face.stamp(turned(index), face.width - len(index[0]), face.height - len(index))
    return face.rows


def back_cloth(mode: VideoMode) -> Map:
    return sprites("ornaments", mode)["back"]


def card_back(mode: VideoMode, size: CardSize) -> Map:
    back = blank(mode, size)
    across, down = pixel_scale(mode)
    margin = 4 if size == "large" else 3
    left, top = margin, max(2, round(margin * down))
    field = {(x, y) for x in range(left, back.width - left) for y in range(top, back.height - top)}
    back.fill(field, "B")
    if size != "small":
        field = shrunk(field, 2, 1 + (down == 1))
        back.fill(field, "y" if mode.colorful else "a")
        field = shrunk(field)
        back.fill(field, "B")
    # The pattern is centred, so that the mirrored quarters join without a seam.
    tile = back_cloth(mode)
    shift, drop = -(back.width // 2) % len(tile[0]), -(back.height // 2) % len(tile)
    back.fill(shrunk(field), [row[shift:] + row[:shift] for row in tile[drop:] + tile[:drop]])
    crest = back.height > 30 and size != "small"
    if crest:
        x, y, radius = back.width / 2, back.height / 2, 15 if size == "large" else 10
        back.shape(oval(x, y, radius * across, radius * 1.3 * down), "y", "B")
        back.shape(oval(x, y, (radius - 3) * across, (radius * 1.3 - 3.4) * down), "r", "B")
    rows = _symmetric(back.rows)
    back.stamp(rows, 0, 0)
    if crest:
        back.center(recolored(sprites("pips", mode)[f"{size}-s"], "#", "w"))
    return back.rows
