"""What the counting trainer draws: a system's weights, a question's figures and the discard tray."""

from fractions import Fraction

from pygame import Rect

from winjack.engine import RANKS, SUITS, Card
from winjack.session.training.drills import decks_text
from winjack.strategy.counting import CountSystem, count_text
from winjack.ui.graphics import BLACK, GREY, WHITE, Canvas, Color, Pattern
from winjack.ui.parts.cards import picture
from winjack.ui.parts.name_plate import short_name

# The ranks run from low to high, which is how a system is learned.
_RANK_ORDER = (*RANKS[1:], RANKS[0])


def line_at(canvas: Canvas, rect: Rect, share: float) -> Rect:
    """The place for a line of text across `rect`. `share` runs from 0 at its top to 1 at its bottom."""
    room = rect.inflate(-2 * canvas.font.width, -2 * canvas.down(5))
    return Rect(room.x, room.y + round((room.h - canvas.font.height) * share), room.w, canvas.font.height)


def draw_weights(canvas: Canvas, rect: Rect, system: CountSystem, ink: Color = BLACK) -> None:
    """Draw a card of each rank above its weight, at the bottom of `rect`."""
    cards = [Card(rank, SUITS[place % len(SUITS)]) for place, rank in enumerate(_RANK_ORDER)]
    if system.red_sevens:
        at = _RANK_ORDER.index("7")
        cards[at : at + 1] = Card("7", "h"), Card("7", "s")
    pitch = rect.w // len(cards)
    left = rect.centerx - pitch * len(cards) // 2
    line = Rect(left, rect.bottom - canvas.font.height, pitch, canvas.font.height)
    longest = max(len(count_text(system.weight(card))) for card in cards)
    small, crowded = longest * canvas.font.width >= pitch, longest * canvas.small.width >= pitch
    for number, card in enumerate(cards):
        face = picture(canvas, card, "small")
        top = canvas.blit(face, face.get_rect(midbottom=(line.centerx, line.y - canvas.down(2)))).y
        label = line.inflate(pitch if crowded else 0, 0)
        if crowded and number % 2:
            label.top, label.h = top - canvas.small.height - 1, canvas.small.height
        canvas.text(count_text(system.weight(card)), label, ink, "center", small=small)
        line.x += pitch


def draw_facts(canvas: Canvas, rect: Rect, facts: dict[str, str]) -> None:
    """Draw four named figures to the right of a tray: three above a line, and the result under it."""
    side = Rect(rect.x + rect.w * 2 // 5, rect.y, rect.w * 4 // 7, rect.h)
    for share, (name, value) in zip((0.3, 0.42, 0.54, 0.72), facts.items(), strict=True):
        line = line_at(canvas, side, share)
        canvas.text(name, line, WHITE)
        canvas.text(value, line, canvas.theme.highlight, "right")
    rule = line_at(canvas, side, 0.63)
    canvas.line(rule.midleft, rule.midright, WHITE)


class Tray:
    """The discard tray, seen from the side. Its walls are as high as all the shoe's cards would be."""

    def __init__(self, canvas: Canvas, room: Rect, middle: int, decks: int, deck_size: int) -> None:
        self._canvas, self._decks, self._deck_size = canvas, decks, deck_size
        self._deck = (room.h - 3 * canvas.font.height - canvas.down(12)) // decks
        self._floor = room.bottom - canvas.font.height - canvas.down(14)
        self.rect = Rect(0, 0, 10 * canvas.font.width, self._deck * decks)
        self.rect.midbottom = middle, self._floor

    def level(self, decks: float | Fraction) -> int:
        """The y coordinate of the top of a pile of so many decks."""
        return self._floor - round(self._deck * decks)

    def _pile(self, middle: int, cards: int) -> None:
        canvas, top = self._canvas, self.level(cards / self._deck_size)
        pile = Rect(middle - self.rect.w // 2, top, self.rect.w, self._floor - top)
        canvas.fill(pile, WHITE)
        edges = Pattern(("#", "."), GREY) if canvas.mode.colorful else Pattern(("#####.", "......"))
        canvas.fill(pile.inflate(-4, -2), edges)

    def _caption(self, text: str, middle: int, y: int) -> None:
        line = Rect(middle - 100, y, 200, self._canvas.font.height)
        self._canvas.text(text, line, WHITE, "center")

    def draw(self, cards: int) -> None:
        canvas, walls = self._canvas, self.rect.inflate(12, 0)
        ink, thick = canvas.theme.lettering, canvas.down(4)
        for x in (walls.x, walls.right - 3):
            canvas.fill(Rect(x, walls.y, 3, walls.h), ink)
        canvas.fill(Rect(walls.x - 4, walls.bottom, walls.w + 8, thick), ink)
        self._pile(walls.centerx, cards)
        self._caption(f"Holds {decks_text(self._decks)}", walls.centerx, self._floor + canvas.down(8))

    def draw_one_deck(self, middle: int) -> None:
        self._pile(middle, self._deck_size)
        self._caption(decks_text(1), middle, self._floor + self._canvas.down(8))

    def draw_ruler(self, step: Fraction, guess: Fraction, name: str) -> None:
        """Mark the decks off on the tray's right, and the player's guess on its left."""
        canvas, x, height = self._canvas, self.rect.right + 9, self._canvas.font.height
        for mark in range(1, int(self._decks / step) + 1):
            decks = mark * step
            whole, y = decks.denominator == 1, self.level(decks)
            canvas.fill(Rect(x, y, 12 if whole else 5, 1), WHITE)
            if whole:
                canvas.text(str(decks), Rect(x + 16, y - height // 2, 40, height), WHITE)
        if 0 <= guess <= self._decks:
            line = Rect(0, self.level(guess) - height // 2, 9 * canvas.font.width, height)
            line.right = self.rect.x - 9
            canvas.text(f"{short_name(name, 8)}►", line, canvas.theme.highlight, "right")
