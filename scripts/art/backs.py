"""The backs of the tour's cards."""

from pygame import Surface

from scripts.art import cards, furniture
from scripts.art.easel import Easel
from scripts.art.inks import surface
from scripts.art.maps import recolored
from winjack.session.look import SCENES
from winjack.ui.graphics.art import CardSize
from winjack.ui.graphics.modes import VideoMode

_GROUNDS = dict(zip(SCENES, "rRTMNbOfv", strict=True))


def back(mode: VideoMode, size: CardSize, style: str) -> Surface:
    return surface(recolored(cards.card_back(mode, size), "B", _GROUNDS[style]), mode)


def cloth(mode: VideoMode, style: str) -> Surface:
    e = Easel(mode, furniture.WIDTH, furniture.HEIGHT)
    e.box(0, 0, furniture.WIDTH, furniture.HEIGHT, _GROUNDS[style])
    return e.surface
