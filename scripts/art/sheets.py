"""The sprite sheets of a mode, laid out as winjack.ui.graphics.art cuts them, and the icon files."""

import io
import struct
from typing import get_args

import pygame

from scripts.art import cards, dealer, four_colors, furniture, looks, players, room, signs, title
from scripts.art.inks import surface
from scripts.art.maps import Map
from winjack.engine.cards import DECK, RANKS
from winjack.ui.graphics.art import FULLNESS_STEPS, MESSAGE_KINDS, CardSize, FaceMood, Mood, Pose
from winjack.ui.graphics.modes import MODES, VideoMode


def _sheet(mode: VideoMode, pictures: list[Map], columns: int = 0) -> pygame.Surface:
    columns = columns or len(pictures)
    width, height = len(pictures[0][0]), len(pictures[0])
    sheet = pygame.Surface((width * columns, height * -(-len(pictures) // columns)), pygame.SRCALPHA)
    for place, picture in enumerate(pictures):
        sheet.blit(surface(picture, mode), (place % columns * width, place // columns * height))
    return sheet


def make_sheets(mode: VideoMode) -> dict[str, pygame.Surface]:
    levels = [step / FULLNESS_STEPS for step in range(FULLNESS_STEPS + 1)]
    sheets = {
        "shoe.png": _sheet(mode, [furniture.shoe(mode, level) for level in levels]),
        "machine.png": surface(furniture.machine(mode), mode),
        "tray.png": _sheet(mode, [furniture.tray(mode, level) for level in levels]),
        "messages.png": _sheet(mode, [signs.message_icon(mode, kind) for kind in MESSAGE_KINDS]),
        "logo.png": surface(signs.logo(mode), mode),
        "wall.png": surface(room.wall(mode), mode),
        "emblem.png": surface(room.emblem(mode), mode),
        "title.png": surface(title.title(mode), mode),
    }
    bodies = [dealer.body(mode, pose) for pose in get_args(Pose)]
    sheets["dealer.png"] = _sheet(mode, bodies + [dealer.head(mode, mood) for mood in get_args(Mood)])
    for look in players.LOOKS:
        sheets[f"face-{look}.png"] = _sheet(mode, [players.face(mode, look, h) for h in get_args(FaceMood)])
    for size in get_args(CardSize):
        deck = [cards.card_face(mode, card, size) for card in DECK]
        sheets[f"cards-{size}.png"] = _sheet(mode, [*deck, cards.card_back(mode, size)], len(RANKS))
        deck = [four_colors.card_face(mode, card, size) for card in DECK]
        sheets[f"four-colors-{size}.png"] = _sheet(mode, deck, len(RANKS))
    return sheets | {f"looks/{name}.png": make(mode) for name, make in looks.SHEETS.items()}


def make_icons() -> dict[str, bytes]:
    """The icon as PNG, and in the containers of Windows and macOS, which both hold PNGs."""
    picture = surface(signs.icon(MODES["vga"]))

    def png(size: int) -> bytes:
        scale = pygame.transform.smoothscale if size % 32 else pygame.transform.scale
        file = io.BytesIO()
        pygame.image.save(scale(pygame.transform.scale(picture, (512, 512)), (size, size)), file, "png")
        return file.getvalue()

    images = {size: png(size) for size in (16, 32, 48, 64, 128, 256)}
    ico = struct.pack("<3H", 0, 1, len(images))
    offset = len(ico) + 16 * len(images)
    for size, data in images.items():
        ico += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    kinds = {
        b"ic11": images[32],
        b"ic12": images[64],
        b"ic07": images[128],
        b"ic08": images[256],
        b"ic09": png(512),
    }
    icns = b"".join(kind + struct.pack(">I", 8 + len(data)) + data for kind, data in kinds.items())
    return {
        "icon.png": images[256],
        "icon.ico": ico + b"".join(images.values()),
        "icon.icns": b"icns" + struct.pack(">I", 8 + len(icns)) + icns,
    }
