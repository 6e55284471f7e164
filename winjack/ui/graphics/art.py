"""The cards and other pictures, cut from the sheets in assets/sprites. The surfaces are shared."""

from functools import cache, lru_cache
from typing import Literal, get_args

import pygame

from winjack.engine import RANKS, SUITS, Card
from winjack.modes.look import HOUSE, Look
from winjack.resources import resource
from winjack.ui.graphics.felts import felt_for
from winjack.ui.graphics.modes import VideoMode

CardSize = Literal["large", "medium", "small"]
MessageKind = Literal["note", "question", "warning"]
Mood = Literal["calm", "blink", "glad", "amazed", "sorry", "talk", "aside"]
Pose = Literal["rest", "draw", "deal"]
FaceMood = Literal["plain", "glad", "glum"]

# These sizes are in VGA's pixels. The dealer's third number is the row where the table's edge crosses her.
DEALER_SIZE, FACE_SIZE = (168, 108, 84), (32, 34)
BOSS_SIZE, HEATS = (64, 72), 4
ARCADE_COLUMNS = 16  # The arcade's sheets have so many pictures in a row.
ITEM_SIZE = 48  # The arcade's charms and other items are square.
MESSAGE_KINDS: tuple[MessageKind, ...] = ("note", "question", "warning")
# The shoe and the tray are drawn empty, full, and at the steps between.
FULLNESS_STEPS = 20

# Each pair is the width of a card and of its index strip, on a screen of 640 columns and then of 720.
_WIDTHS = {"large": ((71, 13), (79, 15)), "medium": ((49, 11), (55, 12)), "small": ((30, 11), (34, 11))}
_FOUR_COLOR_INDEX_WIDTHS = {"large": 22, "medium": 16, "small": 13}
_HEIGHTS = {
    "large": {480: 96, 350: 70, 348: 70, 200: 40},
    "medium": {480: 64, 350: 47, 348: 47, 200: 27},
    "small": {480: 40, 350: 29, 348: 29, 200: 17},
}


def card_size(mode: VideoMode, size: CardSize = "large") -> tuple[int, int]:
    return _WIDTHS[size][mode.size[0] > 640][0], _HEIGHTS[size][mode.size[1]]


def index_width(mode: VideoMode, size: CardSize = "large", four_colors: bool = False) -> int:
    """How much of a card's left side must show for its rank and suit to be read."""
    return _FOUR_COLOR_INDEX_WIDTHS[size] if four_colors else _WIDTHS[size][mode.size[0] > 640][1]


def card_face(
    mode: VideoMode, card: Card, size: CardSize = "large", four_colors: bool = False
) -> pygame.Surface:
    place = SUITS.index(card.suit or "s") * len(RANKS) + RANKS.index(card.rank)
    if four_colors:
        return _sprites(f"{mode.name}/four-colors-{size}.png", len(RANKS), len(SUITS))[place]
    return _cards(mode, size)[place]


def card_back(mode: VideoMode, size: CardSize = "large", style: str = "house") -> pygame.Surface:
    if style == "house":
        return _cards(mode, size)[len(SUITS) * len(RANKS)]
    return _backs(mode, style)[get_args(CardSize).index(size)].subsurface((0, 0), card_size(mode, size))


def shoe(mode: VideoMode, fullness: float, look: Look = HOUSE) -> pygame.Surface:
    """The dealing shoe, with its mouth at the lower left."""
    return _shoe_or_tray(mode, "shoe", FULLNESS_STEPS + 1, _fullness_step(fullness), look)


def machine(mode: VideoMode, look: Look = HOUSE) -> pygame.Surface:
    """The shuffling machine, of the shoe's size and with its mouth in the same place."""
    return _shoe_or_tray(mode, "machine", 1, 0, look)


def discard_tray(mode: VideoMode, fullness: float, look: Look = HOUSE) -> pygame.Surface:
    return _shoe_or_tray(mode, "tray", FULLNESS_STEPS + 1, _fullness_step(fullness), look)


def message_icon(mode: VideoMode, kind: MessageKind) -> pygame.Surface:
    return _sprites(f"{mode.name}/messages.png", len(MESSAGE_KINDS))[MESSAGE_KINDS.index(kind)]


def logo(mode: VideoMode) -> pygame.Surface:
    """The game's name as a logo, drawn for a white background."""
    return _sprites(f"{mode.name}/logo.png")[0]


def dealer(
    mode: VideoMode, pose: Pose, mood: Mood, style: str = "house"
) -> tuple[pygame.Surface, pygame.Surface]:
    """The body, and the head to draw over it at the same place."""
    poses, moods = get_args(Pose), get_args(Mood)
    parts = _sprites(_sheet_name(mode, "dealer", style), len(poses) + len(moods))
    return parts[poses.index(pose)], parts[len(poses) + moods.index(mood)]


def face(mode: VideoMode, look: str, humor: FaceMood) -> pygame.Surface:
    humors = get_args(FaceMood)
    return _sprites(f"{mode.name}/face-{look}.png", len(humors))[humors.index(humor)]


def wall(mode: VideoMode, style: str = "house") -> pygame.Surface:
    return _sprites(_sheet_name(mode, "wall", style))[0]


def emblem(mode: VideoMode, style: str = "house") -> pygame.Surface:
    return _sprites(_sheet_name(mode, "emblem", style))[0]


def pit_boss(mode: VideoMode, heat: int) -> pygame.Surface:
    """The pit boss. As the heat rises he is bored, then watches, then frowns, and at last smiles."""
    return _sprites(f"{mode.name}/looks/boss.png", HEATS)[max(0, min(heat, HEATS - 1))]


def star(mode: VideoMode, lit: bool, large: bool = False) -> pygame.Surface:
    return _sprites(f"{mode.name}/looks/star-{'large' if large else 'small'}.png", 2)[lit]


def badge(mode: VideoMode, icon: str, lit: bool) -> pygame.Surface:
    return _sprites(f"{mode.name}/looks/badge-{icon}.png", 2)[lit]


def bus(mode: VideoMode) -> pygame.Surface:
    """The tour bus, which faces right."""
    return _sprites(f"{mode.name}/looks/bus.png")[0]


def arcade_sheet(mode: VideoMode, sheet: str, count: int) -> list[pygame.Surface]:
    return _sprites(f"{mode.name}/looks/arcade-{sheet}.png", ARCADE_COLUMNS, -(-count // ARCADE_COLUMNS))


def title(mode: VideoMode) -> pygame.Surface:
    return _sprites(f"{mode.name}/title.png")[0]


@cache
def icon(size: int = 32) -> pygame.Surface:
    return pygame.transform.scale(_sprites("icon.png")[0], (size, size))


def _fullness_step(fullness: float) -> int:
    """Which picture of the shoe or tray to show. It is drawn empty only if it holds no cards at all."""
    return max(1, round(min(fullness, 1) * FULLNESS_STEPS)) if fullness > 0 else 0


def _sheet_name(mode: VideoMode, part: str, style: str) -> str:
    return f"{mode.name}/{part}.png" if style == "house" else f"{mode.name}/looks/{part}-{style}.png"


def _backs(mode: VideoMode, style: str) -> list[pygame.Surface]:
    """A card back in the three sizes and then as a bare pattern, each in a cell of the shoe's size."""
    return _sprites(f"{mode.name}/looks/back-{style}.png", len(get_args(CardSize)) + 1)


@lru_cache(maxsize=64)
def _shoe_or_tray(mode: VideoMode, name: str, steps: int, step: int, look: Look) -> pygame.Surface:
    """The sprite exists only in the house style, so other looks repaint its cards and shadow."""
    picture = _sprites(f"{mode.name}/{name}.png", steps)[step].copy()
    if look.felt != "house" and mode.colorful:
        shadow = pygame.mask.from_threshold(picture, felt_for(mode, "house").shadow, (1, 1, 1, 255))
        shadow.to_surface(picture, setcolor=felt_for(mode, look.felt).shadow, unsetcolor=None)
    if look.back != "house":
        cards = pygame.mask.from_surface(_sprites(f"{mode.name}/looks/{name}-cards.png", steps)[step])
        # A sheet that was loaded before the window opened has its pixels in another order than later ones.
        pattern = picture.copy()
        pattern.blit(_backs(mode, look.back)[-1])
        cards.to_surface(picture, setsurface=pattern, unsetcolor=None)
    return picture


def _cards(mode: VideoMode, size: CardSize) -> list[pygame.Surface]:
    return _sprites(f"{mode.name}/cards-{size}.png", len(RANKS), len(SUITS) + 1)


@cache
def _sprites(name: str, columns: int = 1, rows: int = 1) -> list[pygame.Surface]:
    sheet = pygame.image.load(resource("assets", "sprites", name))
    # A sheet is quickest to copy when its pixels are in the same order as the screen's.
    sheet = sheet.convert(pygame.Surface((1, 1), pygame.SRCALPHA)) if pygame.display.get_init() else sheet
    width, height = sheet.get_width() // columns, sheet.get_height() // rows
    return [
        sheet.subsurface(x * width, y * height, width, height) for y in range(rows) for x in range(columns)
    ]
