"""The entrants' portraits, and the close-up of one who speaks."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from winjack.resources import resource
from winjack.ui.graphics import BLACK, WHITE, Canvas, VideoMode, art, modes, wrap
from winjack.ui.parts.room import Wall


@cache
def _looks() -> set[str]:
    return {path.stem.removeprefix("face-") for path in resource("assets", "sprites", "vga").glob("face-*")}


def _likeness(mode: VideoMode, humor: art.FaceMood) -> Surface:
    """Draw a plain head and shoulders with an expression, because a real person may look like anybody."""
    canvas = Canvas(mode, art.face(mode, "cowboy", "plain").size)
    surface, (width, height) = canvas.surface, canvas.surface.size

    def part(x: float, y: float, w: float, h: float) -> Rect:
        return Rect(round(x * width), round(y * height), max(1, round(w * width)), max(1, round(h * height)))

    surface.fill(modes.BLUE if mode.colorful else BLACK)
    pygame.draw.ellipse(surface, canvas.theme.menu, part(0.06, 0.76, 0.88, 0.7))
    pygame.draw.ellipse(surface, canvas.theme.note if mode.colorful else WHITE, part(0.19, 0.08, 0.62, 0.66))
    mouth, turn = part(0.41, 0.52, 0.19, 0.05), {"glad": -1, "plain": 0, "glum": 1}[humor]
    corners = (mouth.move_to(x=x, w=2).move(0, turn * mouth.h) for x in (mouth.x - 2, mouth.right))
    for mark in (part(0.37, 0.27, 0.06, 0.1), part(0.57, 0.27, 0.06, 0.1), mouth, *corners):
        surface.fill(BLACK, mark)
    return surface


@lru_cache(maxsize=64)
def portrait(mode: VideoMode, look: str, humor: art.FaceMood, times: int = 1) -> Surface:
    """An entrant's face, enlarged `times` times. A look that has no picture gets a plain head."""
    face = art.face(mode, look, humor) if look in _looks() else _likeness(mode, humor)
    return pygame.transform.scale_by(face, times)


def draw_portrait(canvas: Canvas, picture: Surface, place: Rect) -> None:
    canvas.box(place.inflate(2, 2), BLACK, canvas.theme.lettering)
    canvas.blit(picture, place)


def draw_close_up(wall: Wall, look: str, humor: art.FaceMood, name: str, words: str) -> None:
    """Draw a speaker's face and speech bubble on the wall, where they hide no card."""
    canvas, room = wall.canvas, wall.right
    picture = portrait(canvas.mode, look, humor, 2)
    place = picture.get_rect(midright=room.midright)
    draw_portrait(canvas, picture, place)
    bubble = Rect(room.x - 4, room.y, place.x - room.x - 5, room.h)
    canvas.rounded(bubble)
    y, half = bubble.centery, canvas.down(5)
    tail = [(bubble.right - 1, y - half), (place.x + 2, y + half), (bubble.right - 1, y + half)]
    pygame.draw.polygon(canvas.surface, WHITE, tail)
    pygame.draw.lines(canvas.surface, BLACK, False, tail)
    for face in (canvas.font, canvas.small):
        lines = wrap(f"{name}: {words}", (bubble.w - 10) // face.width)
        if len(lines) * face.height <= bubble.h - 4:
            break
    line = Rect(bubble.x + 6, y - len(lines) * face.height // 2, bubble.w - 8, face.height)
    for number, text in enumerate(lines):
        canvas.text(text, line.move(0, number * face.height), small=face is canvas.small)
