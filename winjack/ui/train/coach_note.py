"""The coach's words, as a card that lies on the free felt of either table."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from winjack.analysis.habits import habit_words, place_of
from winjack.session.currency import Money
from winjack.session.scene import Scene
from winjack.ui.canvas import Canvas, wrap
from winjack.ui.modes import BLACK, WHITE
from winjack.ui.tables.classic_view import ClassicView

if TYPE_CHECKING:
    from winjack.analysis.coach import Verdict
    from winjack.ui.tables.seven.view import SevenView


class Note(NamedTuple):
    heading: str
    text: str
    mistake: bool


def note_on(verdict: "Verdict", money: Money, heading: str = "Your last play") -> Note:
    from winjack.analysis.coach import sentence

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
        return _draw_card(canvas, Rect(manager.x, top, width, manager.y - 5 - top), note)
    # In place of the felt's lettering, above the three middle seats.
    layout, gap = view.layout, canvas.down(4)
    left, right = (layout.hands(seat, 1)[0].rect for seat in (2, 4))
    top = max(layout.tray.bottom, layout.shoe.bottom, layout.dealer.bottom + canvas.font.height + gap)
    room = Rect(left.x, top, right.right - left.x, left.y - gap - top)
    if room.collidelist([place.rect for seat in view.hands for place in seat]) >= 0:
        return False
    return _draw_card(canvas, room, note, clear=True)


def _draw_card(canvas: Canvas, room: Rect, note: Note, clear: bool = False) -> bool:
    for small, face in enumerate((canvas.font, canvas.small)):
        lines, pitch = wrap(note.text, (room.w - 8) // face.width), face.height + 1
        bar, margin = face.height + 3, canvas.down(3)
        card = Rect(room.topleft, (room.w, bar + len(lines) * pitch + 2 * margin))
        if card.h > room.h:
            continue
        if clear:
            canvas.fill(room, canvas.theme.felt)
            card.centery = room.centery
        edge = WHITE if canvas.theme.felt == BLACK else BLACK
        canvas.box(card, canvas.theme.note if note.mistake else WHITE, edge)
        title = Rect(card.x + 1, card.y + 1, card.w - 2, bar - 2)
        canvas.fill(title, BLACK if note.mistake else canvas.theme.menu)
        canvas.line(title.bottomleft, (title.right - 1, title.bottom))
        canvas.text(note.heading, title, WHITE if note.mistake else BLACK, "center", small=bool(small))
        line = Rect(card.x + 4, card.y + bar + margin, card.w - 8, pitch)
        for words in lines:
            canvas.text(words, line, align="center" if clear else "left", small=bool(small))
            line.y += pitch
        return True
    return False
