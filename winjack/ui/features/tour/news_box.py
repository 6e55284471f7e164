"""The box in which the tour tells its news, and the pictures for it."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import Rect, Surface, transform

from winjack.modes.tour.progress import Star
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, art, modes, wrap
from winjack.ui.parts.debounce import EnterDebouncer, ResultBox
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, Picture, Text, button_row

Painter = Callable[[Canvas, Rect], object]
_WIDTH, _PICTURE = 68, 14
_MEDAL_COLORS = (modes.BROWN, modes.GREY, modes.YELLOW)


class NewsBox(ResultBox):
    """A picture, some words, and answers that close it.

    Enter gives the first answer, and Escape the one at index `escape`. `later` is for words that are still
    being worked out, and that follow the others.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        paint: Painter,
        text: str,
        answers: Mapping[str, Callback],
        *,
        escape: int = -1,
        later: Callable[[], str] | None = None,
    ) -> None:
        self.text, self._on_escape = text, list(answers.values())[escape]
        columns = _WIDTH - _PICTURE - 6
        rows = max(4.4, len(wrap(text, columns)) + 0.1)

        def framed(canvas: Canvas, rect: Rect) -> None:
            canvas.fill(rect, BLACK)
            with canvas.clip(rect):
                paint(canvas, rect)

        widgets = [
            Picture(Box(1.5, 0.7, _PICTURE, 4.4), framed, ""),
            Text(Box(_PICTURE + 4, 0.7, columns, rows), text),
        ]
        if later:
            widgets.append(Text(Box(1.5, rows + 1.2, _WIDTH - 3, 3.1), later))
            rows += 3.4
        actions = {label: partial(self._answer, action) for label, action in answers.items()}
        super().__init__(
            title, (_WIDTH, rows + 3.5), [*widgets, *button_row(_WIDTH, rows + 1.4, actions)], topic="tour"
        )
        self.guard = EnterDebouncer(host.clock)

    def _answer(self, action: Callback) -> None:
        self.close()
        action()

    def cancel(self) -> None:
        self._answer(self._on_escape)


def centred(picture: Callable[[Canvas], Surface]) -> Painter:
    return lambda canvas, rect: canvas.blit(image := picture(canvas), image.get_rect(center=rect.center))


def paint_bus(canvas: Canvas, rect: Rect) -> None:
    """Its outline and its wheels are black, so it needs a light ground."""
    canvas.box(rect, WHITE if canvas.mode.mono else canvas.theme.menu)
    centred(lambda canvas: transform.scale_by(art.bus(canvas.mode), 3))(canvas, rect)


def portrait(look: str, mood: art.FaceMood = "plain") -> Painter:
    return centred(lambda canvas: transform.scale_by(art.face(canvas.mode, look, mood), 2))


def dealers_portrait(style: str, mood: art.Mood = "glad") -> Painter:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, WHITE if canvas.mode.mono else canvas.theme.menu)
        with canvas.clip(rect.inflate(-2, -2)):
            for part in art.dealer(canvas.mode, "rest", mood, style):
                canvas.blit(part, part.get_rect(midtop=rect.midtop))

    return paint


def draw_stars(canvas: Canvas, middle: tuple[int, int], stars: list[Star], large: bool = False) -> None:
    """In a row, each kind in its own place."""
    for place, kind in enumerate(Star):
        star = art.star(canvas.mode, kind in stars, large)
        canvas.blit(star, star.get_rect(center=middle).move(round((place - 1.5) * (star.width + 2)), 0))


def draw_medals(canvas: Canvas, middle: tuple[int, int], won: int, width: int) -> None:
    """Bronze, silver and gold in a row, each `width` wide. One that has not been won is an empty ring."""
    for place, color in enumerate(_MEDAL_COLORS):
        disc = Rect(0, 0, width, max(7, canvas.down(width)))
        disc.center = middle[0] + (place - 1) * (width + width // 5), middle[1]
        if place >= won:
            pygame.draw.ellipse(canvas.surface, modes.DARK_GREY if canvas.mode.colorful else WHITE, disc, 1)
            continue
        disc.y += disc.h // 5
        top = disc.y - disc.h * 2 // 5
        ribbon = [(disc.left + 2, top), (disc.right - 3, top), disc.center]
        pygame.draw.polygon(canvas.surface, modes.LIGHT_RED if canvas.mode.colorful else WHITE, ribbon)
        pygame.draw.ellipse(canvas.surface, BLACK, disc.inflate(2, 2))
        pygame.draw.ellipse(canvas.surface, color if canvas.mode.colorful else canvas.theme.lettering, disc)
        if width > 20:
            canvas.text(str(len(_MEDAL_COLORS) - place), disc, BLACK, "center")
