"""The entrants' portraits, and the close-up of one who speaks."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from winjack.modes.look import USER_FACES
from winjack.resources import resource
from winjack.ui.graphics import BLACK, WHITE, Canvas, VideoMode, art, wrap
from winjack.ui.parts.room import Wall


@cache
def _looks() -> set[str]:
    return {path.stem.removeprefix("face-") for path in resource("assets", "sprites", "vga").glob("face-*")}


@lru_cache(maxsize=64)
def portrait(mode: VideoMode, look: str, mood: art.FaceMood, times: int = 1) -> Surface:
    """An entrant's face, enlarged `times` times. A look that has no picture gets the first of the users'."""
    face = art.face(mode, look if look in _looks() else USER_FACES[0], mood)
    return pygame.transform.scale_by(face, times)


def draw_portrait(canvas: Canvas, picture: Surface, place: Rect) -> None:
    canvas.box(place.inflate(2, 2), BLACK, canvas.theme.lettering)
    canvas.blit(picture, place)


def draw_close_up(wall: Wall, look: str, mood: art.FaceMood, name: str, words: str) -> None:
    """Draw a speaker's face and speech bubble on the wall, where they hide no card."""
    canvas, room = wall.canvas, wall.right
    picture = portrait(canvas.mode, look, mood, 2)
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
