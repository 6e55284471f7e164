"""The coach's words, as a card that lies on the free felt."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from winjack.analysis.coach.habits import habit_words, place_of
from winjack.session.currency import Money
from winjack.ui.graphics import BLACK, WHITE, Align, Canvas, wrap

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict


class Note(NamedTuple):
    heading: str
    text: str
    mistake: bool


def note_on(verdict: "Verdict", money: Money, heading: str = "Your last play") -> Note:
    from winjack.analysis.coach.judge import sentence

    if verdict.cost:
        return Note(heading, sentence(verdict, money), True)
    return Note(heading, f"✓ {habit_words(place_of(verdict.situation), verdict.play)} is right.", False)


class NoteCard(NamedTuple):
    rect: Rect
    lines: list[str]
    small: bool
    bar: int  # the heading's height, or 0

    @classmethod
    def fitting(cls, canvas: Canvas, room: Rect, note: Note) -> "NoteCard | None":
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
