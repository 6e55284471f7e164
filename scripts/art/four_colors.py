"""The four-colour deck, whose cards have one large index and one large picture."""

from scripts.art import courts
from scripts.art.canvas import Canvas, inked, pixel_scale, shrunk, sprites
from scripts.art.cards import ace_of_spades, big_pip, blank, pip
from scripts.art.large_ranks import large_rank
from scripts.art.maps import Map, recolored
from winjack.engine.cards import Card
from winjack.ui.graphics.art import CardSize, index_width
from winjack.ui.graphics.modes import VideoMode

_INKS = {"s": "#", "h": "E", "d": "D", "c": "G"}
# The height of a rank and of the pen that draws it, by the height of the screen.
_RANK_HEIGHTS = {
    "large": {480: (28, 4), 350: (20, 3), 348: (20, 3), 200: (12, 2)},
    "medium": {480: (20, 3), 350: (15, 2), 348: (15, 2), 200: (9, 1)},
}
_RANK_WIDTHS = {"large": (17, 4), "medium": (13, 3)}


def _dyed(mode: VideoMode, rows: Map, suit: str) -> Map:
    """Give a sign of the standard deck its new colour. In black and white it stays solid or hollow."""
    if mode.mono:
        return rows
    if mode.colorful or suit != "c":
        return recolored(rows, "r" if suit in "dh" else "#", _INKS[suit])
    # CGA has no colour left for clubs, so they get a dither inside an outline. The smallest would blur.
    if len(rows) < 8:
        return rows
    sign = Canvas(len(rows[0]), len(rows))
    sign.stamp(rows, 0, 0)
    sign.fill(shrunk(inked(rows)), _INKS[suit])
    return sign.rows


def _index(mode: VideoMode, card: Card, size: CardSize) -> Map:
    """The card's upper left corner."""
    down = pixel_scale(mode)[1]
    if size == "small":
        rank, sign = sprites("ranks", mode)[f"large-{card.rank}"], pip(mode, card.suit, "small")
    else:
        (width, across), (height, thick) = _RANK_WIDTHS[size], _RANK_HEIGHTS[size][mode.size[1]]
        rank = large_rank(card.rank, (width, height), (across, thick))
        sign = big_pip(mode, card.suit, 17) if size == "large" else pip(mode, card.suit, "large")
    top = max(2, round(down * (4 if size == "large" else 3)))
    gap = 1 if size == "small" else max(1, round(3 * down))
    corner = Canvas(index_width(mode, size, four_colors=True), top + len(rank) + gap + len(sign))
    middle = (corner.width + 1) / 2
    # CGA's colours are too pale for thin strokes on white.
    ink = _INKS[card.suit] if mode.colorful else "#"
    corner.center(recolored(rank, "#", ink), middle, top + len(rank) / 2)
    corner.center(_dyed(mode, sign, card.suit), middle, corner.height - len(sign) / 2)
    return corner.rows


def _court(mode: VideoMode, card: Card, size: CardSize, width: int, height: int) -> Map:
    """The standard deck's figure, in a robe of the suit's colour."""
    picture = Canvas(width, height)
    if size == "small":
        picture.center(courts.bust(mode, str(card), width, height))
    elif height < 26:
        picture.center(courts.two_heads(mode, str(card), width - 2, height))
    else:
        picture.center(["#" * width] * height)
        picture.center(courts.figure(mode, str(card), size, width - 2, height - 2, None))
    if mode.mono:
        return picture.rows
    if mode.colorful:
        return recolored(picture.rows, "rb", "II" if card.suit == "s" else 2 * _INKS[card.suit])
    return recolored(picture.rows, "rbay", {"s": "#w#w", "h": "EEEw", "d": "DDDw", "c": "GGGw"}[card.suit])


def card_face(mode: VideoMode, card: Card, size: CardSize) -> Map:
    face, left = blank(mode, size), index_width(mode, size, four_colors=True)
    top = max(2, round(face.height * 0.05))
    if card.rank in "JQK":
        width = face.width - (left + 1 if size == "small" else 2 * index_width(mode, size))
        margin = {"large": 3, "medium": 2, "small": 1}[size]
        face.stamp(_court(mode, card, size, width, face.height - 2 * top), face.width - width - margin, top)
    else:
        if size == "small":
            sign = pip(mode, card.suit, "large")
        elif str(card) == "As":
            sign = ace_of_spades(mode, size)
        else:
            sign = big_pip(mode, card.suit, 39 if size == "large" else 25)
        middle = (left + face.width) / 2 - 1
        face.center(_dyed(mode, sign, card.suit), middle, face.height - round(1.6 * top) - len(sign) / 2)
    face.stamp(_index(mode, card, size), 0, 0)
    return face.rows
