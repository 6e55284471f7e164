"""The coach's words, as a card that lies on the free felt of either table."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from winjack.analysis.coach.habits import habit_words, place_of
from winjack.session.currency import Money
from winjack.session.play.scene import Scene
from winjack.ui.graphics.canvas import Align, Canvas, wrap
from winjack.ui.graphics.modes import BLACK, WHITE
from winjack.ui.tables.classic.view import ClassicView

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict
    from winjack.ui.tables.seven.view import SevenView


class Note(NamedTuple):
    heading: str
    text: str
    mistake: bool


def note_on(verdict: "Verdict", money: Money, heading: str = "Your last play") -> Note:
    from winjack.analysis.coach.judge import sentence

    if verdict.cost:
        return Note(heading, sentence(verdict, money), True)
    return Note(heading, f"✓ {habit_words(place_of(verdict.situation), verdict.play)} is right.", False)


def draw_note(view: "ClassicView | SevenView", scene: Scene, note: Note) -> bool:
    """Says whether there was room for it among the cards."""
    canvas = view.canvas
    if isinstance(view, ClassicView):
        # Between the small print under the tray and the Hand Manager.
        manager = view.hand_rows(1 + sum(len(seat.hands) for seat in scene.seats))[0].inflate(6, 0)
        top = view.tray.bottom + 2 * canvas.small.height + 4 + canvas.down(6)
        width = min(manager.w, view.lettering.x - manager.x - 2)
        card = _Card.fitting(canvas, Rect(manager.x, top, width, manager.y - 5 - top), note)
        if card:
            card.draw(canvas, note, "left")
        return card is not None
    # In place of the felt's lettering, above the three middle seats.
    layout, gap = view.layout, canvas.down(3)
    left, right = (layout.hands(seat, 1)[0].rect for seat in (2, 4))
    top = max(layout.tray.bottom, layout.shoe.bottom, layout.dealer.bottom + canvas.font.height + gap)
    room = Rect(left.x, top, right.right - left.x, left.y - gap - top)
    hands = [place.rect for seat in view.hands for place in seat]
    card = _Card.fitting(canvas, room, note) if room.collidelist(hands) < 0 else None
    if card:
        outlined = [hand.inflate(6, 2 * gap) for hand in hands]
        _wipe(canvas, layout.lettering.inflate(4, 0).union(room), outlined)
        card.rect.centery = room.centery
        card.draw(canvas, note, "center")
    return card is not None


def _wipe(canvas: Canvas, rect: Rect, spared: list[Rect]) -> None:
    parts = [rect.clip(other) for other in spared if rect.colliderect(other)]
    pictures = [(canvas.surface.subsurface(part).copy(), part) for part in parts]
    canvas.fill(rect, canvas.theme.felt)
    canvas.surface.blits(pictures)


class _Card(NamedTuple):
    rect: Rect
    lines: list[str]
    small: bool
    bar: int  # the heading's height, or 0

    @classmethod
    def fitting(cls, canvas: Canvas, room: Rect, note: Note) -> "_Card | None":
        """At the top of the room. The large letters are the first to go, and then the heading."""
        for face, headed in ((canvas.font, True), (canvas.small, True), (canvas.small, False)):
            lines, bar = wrap(note.text, (room.w - 8) // face.width), (face.height + 3) * headed
            height = bar + len(lines) * (face.height + 1) + 2 * canvas.down(3)
            if height <= room.h:
                return cls(Rect(room.topleft, (room.w, height)), lines, face is canvas.small, bar)
        return None

    def draw(self, canvas: Canvas, note: Note, align: Align) -> None:
        rect, theme, margin = self.rect, canvas.theme, canvas.down(3)
        canvas.box(rect, theme.note if note.mistake else WHITE, WHITE if theme.felt == BLACK else BLACK)
        if self.bar:
            title = Rect(rect.x + 1, rect.y + 1, rect.w - 2, self.bar - 2)
            canvas.fill(title, BLACK if note.mistake else theme.menu)
            canvas.line(title.bottomleft, (title.right - 1, title.bottom))
            canvas.text(note.heading, title, WHITE if note.mistake else BLACK, "center", small=self.small)
        pitch = (rect.h - self.bar - 2 * margin) // len(self.lines)
        line = Rect(rect.x + 4, rect.y + self.bar + margin, rect.w - 8, pitch)
        for words in self.lines:
            canvas.text(words, line, align=align, small=self.small)
            line.y += pitch
