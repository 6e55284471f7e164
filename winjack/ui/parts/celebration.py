"""Banners and celebrations for a round's result. They are drawn over the game, and never hold it up."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from random import Random

from pygame import Rect, Surface

from winjack.engine import DECK, ChipSet
from winjack.modes.look import Look
from winjack.ui.graphics import BLACK, CLEAR, WHITE, Canvas, VideoMode, art, modes
from winjack.ui.parts import flashing
from winjack.ui.parts.cards import picture
from winjack.ui.parts.chips import draw_chips
from winjack.ui.parts.room import ribbon_height


class CelebrationLevel(IntEnum):
    """How much a result is celebrated. Each level adds to the one before."""

    NONE = 0
    WIN = 1
    BLACKJACK = 2  # The banner gets running lights.
    BIG = 3  # There is a fountain of chips.
    RECORD = 4  # There is a cascade of cards.


_TICKS = {CelebrationLevel.BLACKJACK: 100, CelebrationLevel.BIG: 170, CelebrationLevel.RECORD: 400}
# Whatever passes a place makes it flash. Any denser, and the fountain or the cascade would flash too much of
# the screen too often.
_FOUNTAIN_CHIPS, _TICKS_A_CHIP, _TICKS_A_TRAIL_CARD = 23, 4, 4


def banner_letters(canvas: Canvas) -> int:
    """How many letters of small print a banner holds."""
    return (canvas.surface.width - 60) // canvas.small.width


def _clear_place(canvas: Canvas, frame: Rect) -> Rect | None:
    """The nearest place at most half its height away in which a banner hides no card's index."""
    steps = sorted(range(-frame.h // 2, frame.h // 2 + 1), key=abs)
    places = (frame.move(0, step) for step in steps)
    return next((place for place in places if place.collidelist(canvas.card_indices) < 0), None)


def draw_banner(
    canvas: Canvas,
    middle: tuple[int, int],
    text: str,
    more: Sequence[str],
    cheer: CelebrationLevel,
    ticks: int = 0,
    low: bool = False,
) -> None:
    """Draw a result's banner, with the phrases in `more` as small print under the text.

    It keeps clear of the indices of the cards that have been drawn: it moves a little, or else takes smaller
    letters, or else goes up on the wall. The bulbs run round as `ticks` counts up. `low` keeps a banner
    with small print in the smaller letters.
    """
    theme, wide = canvas.theme, canvas.surface.width - 60
    loud = cheer >= CelebrationLevel.BLACKJACK
    may_be_large = (
        cheer >= CelebrationLevel.WIN
        and 2 * len(text) * canvas.font.width < wide
        and ((loud and not low) or not more)
    )
    small_print = sum(len(words) + 3 for words in more) * canvas.small.width
    border = (18, 2 * canvas.down(8)) if loud else (0, 0)
    for large in (True, False) if may_be_large else (False,):
        scale = 2 if large else 1
        letter, line = canvas.font.width * scale, canvas.font.height * scale
        box = Rect(0, 0, min(wide, max(len(text) * letter, small_print) + 24), 0)
        box.h = max(
            ribbon_height(canvas), line + (canvas.small.height + 2 if more else 0) + (0 if large else 2)
        )
        box.center = middle
        if frame := _clear_place(canvas, box.inflate(border)):
            break
    frame = frame or box.inflate(border).move_to(top=canvas.surface.get_clip().top + canvas.down(8))
    box.center = frame.center
    paper, ink = (theme.note, BLACK) if cheer is CelebrationLevel.WIN else (canvas.felt.plate, WHITE)
    if loud:
        paper, ink = BLACK, theme.lettering
        canvas.blit(_lights(canvas.mode, canvas.look, frame.size, flashing.beat(canvas, ticks) % 3), frame)
    canvas.box(box, paper, BLACK if cheer is CelebrationLevel.WIN else ink)
    top = Rect(box.x + 2, box.y, box.w - 4, box.h - (canvas.small.height + 1 if more else 0))
    (canvas.large if large else canvas.fit)(text, top, ink, "center")
    x = box.centerx - small_print // 2
    for words in more:
        place = Rect(x, top.bottom - 1, (len(words) + 3) * canvas.small.width, canvas.small.height)
        canvas.text(words, place, WHITE if loud else ink, "center", small=True)
        x = place.right


@lru_cache(maxsize=3)
def _lights(mode: VideoMode, look: Look, size: tuple[int, int], turn: int) -> Surface:
    """A banner's frame of bulbs. They repeat every three turns."""
    canvas, frame = Canvas(mode, size, look), Rect((0, 0), size)
    width, height = 5, canvas.down(5)
    canvas.box(
        frame,
        modes.RED if mode.colorful else BLACK if mode.mono else modes.LIGHT_MAGENTA,
        canvas.theme.lettering if mode.mono else BLACK,
    )
    path = frame.inflate(-4 - width, -2 - height - (1 if canvas.aspect < 1.2 else 0))
    corners = [path.topleft, path.topright, path.bottomright, path.bottomleft]
    number = 0
    for start, end, count in zip(corners, corners[1:] + corners[:1], (path.w // 13, 3) * 2, strict=True):
        for step in range(count):
            x, y = (a + (b - a) * step // count for a, b in zip(start, end, strict=True))
            bulb, number = Rect(x - width // 2, y - height // 2, width, height), number + 1
            if (number - turn) % 3:
                canvas.fill(bulb, WHITE if (number - turn) % 3 == 1 else canvas.theme.lettering)
    return canvas.surface


@cache
def _fountain() -> list[tuple[float, float, int]]:
    """Each chip's speed across, its speed upwards and its type."""
    rng = Random(0)
    return [(rng.uniform(-3.6, 3.6), rng.uniform(7, 11.5), rng.randrange(7)) for _ in range(_FOUNTAIN_CHIPS)]


class Celebration:
    """A celebration in progress. It moves in VGA's pixels, a tick at a time, and the same way each time."""

    def __init__(self, cheer: CelebrationLevel, chips: ChipSet, caption: str = "") -> None:
        self.cheer, self.caption, self._chips = cheer, caption, chips
        self.ticks = 0
        self._trails: Surface | None = None
        self._trails_drawn_to = 0

    @property
    def going(self) -> bool:
        return self.ticks < _TICKS.get(self.cheer, 0)

    def stop(self) -> None:
        self.ticks, self._trails = max(_TICKS.values()), None

    def draw(self, canvas: Canvas, area: Rect, origin: tuple[int, int]) -> None:
        if not (self.going and flashing.allowed(canvas)):
            return
        if self.cheer is CelebrationLevel.RECORD:
            self._draw_cascade(canvas, area)
        if self.cheer >= CelebrationLevel.BIG:
            self._draw_fountain(canvas, area, origin)

    def _draw_fountain(self, canvas: Canvas, area: Rect, origin: tuple[int, int]) -> None:
        for number, (across, up, chip) in enumerate(_fountain()):
            age = self.ticks - _TICKS_A_CHIP * number
            y = origin[1] - (up * age - 0.135 * age**2) / canvas.aspect
            if age > 0 and y < area.bottom:
                foot = round(origin[0] + across * age), round(y)
                draw_chips(canvas, foot, 24, chip, self._chips.types[chip].color, 1)

    def _draw_cascade(self, canvas: Canvas, area: Rect) -> None:
        if self._trails is None or self._trails.size != area.size:
            self._trails, self._trails_drawn_to = (
                Surface(area.size, 0, canvas.surface),
                max(0, self.ticks - 30),
            )
            self._trails.fill(CLEAR)
            self._trails.set_colorkey(CLEAR)
        width, height = art.card_size(canvas.mode, "medium")
        floor = area.h - height
        for tick in range(self._trails_drawn_to, self.ticks):
            for number in range(max(0, (tick - 150) // 22), min(12, tick // 22 + 1)):
                if (age := tick - 22 * number) % _TICKS_A_TRAIL_CARD == 0:
                    across = (2.4 + number * 7 % 5 * 0.55) * (-1) ** number
                    card = picture(canvas, DECK[(-1 - number // 4 - 13 * number) % len(DECK)], "medium")
                    self._trails.blit(
                        card, ((area.w - width) / 2 + across * (age + 22), floor * (1 - _bounce(age)))
                    )
        self._trails_drawn_to = self.ticks
        canvas.blit(self._trails, area)


def _bounce(age: int) -> float:
    """The height, as a share of the area, of a dropped card after so many ticks.

    Each arc is the parabola half² - time², with the time counted from its top. A bounce keeps three quarters
    of the speed, so the next arc's `half` is three quarters as long. Its top comes the old `half` plus the
    new one after the last top.
    """
    time, half = age / 30, 1.0  # `half` is the time from the top of this arc to the floor.
    while time > half and half > 0.05:
        time, half = time - half - 0.75 * half, 0.75 * half
    return 0.8 * max(0.0, half**2 - time**2)
