"""The cards and other pictures, cut from the sheets in assets/sprites. The surfaces are shared."""

from functools import cache
from typing import Literal, get_args

import pygame

from winjack.engine import RANKS, SUITS, Card
from winjack.resources import resource
from winjack.ui.graphics.modes import VideoMode

CardSize = Literal["large", "medium", "small"]
MessageKind = Literal["note", "question", "warning"]
Mood = Literal["calm", "blink", "glad", "amazed", "sorry", "talk", "aside"]
Pose = Literal["rest", "draw", "deal"]
Humor = Literal["plain", "glad", "glum"]

# In VGA's pixels. The dealer's third figure is the row of the table's edge.
DEALER_SIZE, FACE_SIZE = (168, 108, 84), (32, 34)
MESSAGE_KINDS: tuple[MessageKind, ...] = ("note", "question", "warning")
# The shoe and the tray are drawn empty, full, and at the steps between.
FULLNESS_STEPS = 20

# The width of a card and of its index strip, on 640 and on 720 columns.
_WIDTHS = {"large": ((71, 13), (79, 15)), "medium": ((49, 11), (55, 12)), "small": ((30, 11), (34, 11))}
_HEIGHTS = {
    "large": {480: 96, 350: 70, 348: 70, 200: 40},
    "medium": {480: 64, 350: 47, 348: 47, 200: 27},
    "small": {480: 40, 350: 29, 348: 29, 200: 17},
}


def card_size(mode: VideoMode, size: CardSize = "large") -> tuple[int, int]:
    return _WIDTHS[size][mode.size[0] > 640][0], _HEIGHTS[size][mode.size[1]]


def index_width(mode: VideoMode, size: CardSize = "large") -> int:
    """How much of a card's left side must show for its rank and suit to be read."""
    return _WIDTHS[size][mode.size[0] > 640][1]


def card_face(mode: VideoMode, card: Card, size: CardSize = "large") -> pygame.Surface:
    place = SUITS.index(card.suit or "s") * len(RANKS) + RANKS.index(card.rank)
    return _cards(mode, size)[place]


def card_back(mode: VideoMode, size: CardSize = "large") -> pygame.Surface:
    return _cards(mode, size)[len(SUITS) * len(RANKS)]


def shoe(mode: VideoMode, fullness: float) -> pygame.Surface:
    """The dealing shoe, with its mouth at the lower left."""
    return _sprites(f"{mode.name}/shoe.png", FULLNESS_STEPS + 1)[_step(fullness)]


def machine(mode: VideoMode) -> pygame.Surface:
    """The shuffling machine, of the shoe's size and with its mouth in the same place."""
    return _sprites(f"{mode.name}/machine.png")[0]


def discard_tray(mode: VideoMode, fullness: float) -> pygame.Surface:
    return _sprites(f"{mode.name}/tray.png", FULLNESS_STEPS + 1)[_step(fullness)]


def message_icon(mode: VideoMode, kind: MessageKind) -> pygame.Surface:
    return _sprites(f"{mode.name}/messages.png", len(MESSAGE_KINDS))[MESSAGE_KINDS.index(kind)]


def logo(mode: VideoMode) -> pygame.Surface:
    """The word mark, for a white ground."""
    return _sprites(f"{mode.name}/logo.png")[0]


def dealer(mode: VideoMode, pose: Pose, mood: Mood) -> tuple[pygame.Surface, pygame.Surface]:
    """Her body, and her head to draw over it at the same place."""
    poses, moods = get_args(Pose), get_args(Mood)
    parts = _sprites(f"{mode.name}/dealer.png", len(poses) + len(moods))
    return parts[poses.index(pose)], parts[len(poses) + moods.index(mood)]


def face(mode: VideoMode, look: str, humor: Humor) -> pygame.Surface:
    humors = get_args(Humor)
    return _sprites(f"{mode.name}/face-{look}.png", len(humors))[humors.index(humor)]


def wall(mode: VideoMode) -> pygame.Surface:
    return _sprites(f"{mode.name}/wall.png")[0]


def emblem(mode: VideoMode) -> pygame.Surface:
    return _sprites(f"{mode.name}/emblem.png")[0]


def title(mode: VideoMode) -> pygame.Surface:
    return _sprites(f"{mode.name}/title.png")[0]


@cache
def icon(size: int = 32) -> pygame.Surface:
    return pygame.transform.scale(_sprites("icon.png")[0], (size, size))


def _step(fullness: float) -> int:
    """Only a holder with no cards at all is drawn empty."""
    return max(1, round(min(fullness, 1) * FULLNESS_STEPS)) if fullness > 0 else 0


def _cards(mode: VideoMode, size: CardSize) -> list[pygame.Surface]:
    return _sprites(f"{mode.name}/cards-{size}.png", len(RANKS), len(SUITS) + 1)


@cache
def _sprites(name: str, columns: int = 1, rows: int = 1) -> list[pygame.Surface]:
    sheet = pygame.image.load(resource("assets", "sprites", name))
    # The usual pixel order of a screen, which is the quickest to copy from.
    sheet = sheet.convert(pygame.Surface((1, 1), pygame.SRCALPHA)) if pygame.display.get_init() else sheet
    width, height = sheet.get_width() // columns, sheet.get_height() // rows
    return [
        sheet.subsurface(x * width, y * height, width, height) for y in range(rows) for x in range(columns)
    ]
