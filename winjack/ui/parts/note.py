"""The coach's words: praise on a card that hangs on the wall, and mistakes explained by the dealer."""

import re
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from winjack.match.currency import Money
from winjack.ui.graphics import BLACK, WHITE, Canvas, wrap
from winjack.ui.parts.dealer import draw_bubble_tail
from winjack.ui.parts.room import Wall

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict


class Note(NamedTuple):
    heading: str
    text: str
    mistake: bool


def note_on(verdict: "Verdict", money: Money, heading: str = "Your last play") -> Note:
    from winjack.analysis.coach.habits import habit_words, place_of
    from winjack.analysis.coach.judge import sentence

    if verdict.caveat:
        return Note(heading, verdict.caveat, False)
    if verdict.wrong:
        return Note(heading, f"{sentence(verdict, money)} {verdict.why}".rstrip(), True)
    return Note(heading, f"✓ {habit_words(place_of(verdict.situation), verdict.play)} is right.", False)


class NoteCard(NamedTuple):
    rect: Rect
    lines: list[str]
    small: bool
    bar: int  # The height of the heading.

    @classmethod
    def fitting(cls, canvas: Canvas, room: Rect, note: Note, large: bool) -> "NoteCard | None":
        """Lay a note out at the top of `room`, or return None if it does not fit.

        With `large`, the normal font is tried before the small one.
        """
        for face in (canvas.font, canvas.small) if large else (canvas.small,):
            lines, bar = wrap(note.text, (room.w - 8) // face.width), face.height + 3
            height = bar + len(lines) * (face.height + 1) + 2 * canvas.down(3)
            if height <= room.h:
                return cls(Rect(room.topleft, (room.w, height)), lines, face is canvas.small, bar)
        return None

    def draw(self, canvas: Canvas, note: Note) -> None:
        rect, theme, margin = self.rect, canvas.theme, canvas.down(3)
        canvas.box(rect, theme.note if note.mistake else WHITE, WHITE if theme.felt == BLACK else BLACK)
        title = Rect(rect.x + 1, rect.y + 1, rect.w - 2, self.bar - 2)
        canvas.fill(title, BLACK if note.mistake else theme.menu)
        canvas.line(title.bottomleft, (title.right - 1, title.bottom))
        canvas.text(note.heading, title, WHITE if note.mistake else BLACK, "center", small=self.small)
        pitch = (rect.h - self.bar - 2 * margin) // len(self.lines)
        line = Rect(rect.x + 4, rect.y + self.bar + margin, rect.w - 8, pitch)
        for words in self.lines:
            canvas.text(words, line, small=self.small)
            line.y += pitch


def draw_note(wall: Wall, note: Note) -> None:
    """Draw a note on the wall beside the dealer, where it hides no card. A long one hangs over the tray."""
    canvas = wall.canvas
    for room in (wall.left.inflate(0, 2 * canvas.down(4)), wall.long_note_area):
        if card := NoteCard.fitting(canvas, room, note, large=room.h < wall.area.h):
            card.draw(canvas, note)
            return


def draw_explanation(wall: Wall, note: Note) -> None:
    """Have the dealer say a note. It stays on the wall, where it hides neither the shoe nor a card.

    As much as fits is in the large font: all of it, or else the first two sentences, which give the cost and
    the better play. The heading is left out where that makes room for them, or for the longest notes.
    """
    canvas, room, large, small = wall.canvas, wall.speech, wall.canvas.font, wall.canvas.small
    sentences = re.split(r"(?<=\.) ", note.text)
    verdict, reason = " ".join(sentences[:2]), " ".join(sentences[2:])
    settings = (
        ((note.heading, large), (note.text, large)),
        ((note.heading, small), (note.text, large)),
        ((note.heading, small), (verdict, large), (reason, small)),
        ((note.text, large),),
        ((verdict, large), (reason, small)),
        ((note.heading, small), (note.text, small)),
        ((note.text, small),),
    )
    for parts in settings:
        lines = [
            (line, face) for text, face in parts if text for line in wrap(text, (room.w - 10) // face.width)
        ]
        if (height := sum(face.height for _, face in lines) + 2) < room.h:
            break
    bubble = room.move_to(h=max(height, min(room.h, height + canvas.down(4))))
    canvas.rounded(bubble)
    draw_bubble_tail(wall, bubble.x, min(wall.right.centery, bubble.centery))
    y = bubble.y + 1 + (bubble.h - height + 1) // 2
    for number, (words, face) in enumerate(lines):
        line = Rect(bubble.x + 6, y, bubble.w - 8, face.height)
        is_heading = not number and parts[0][0] == note.heading
        if is_heading:
            line.y -= 1
            canvas.fill(Rect(line.x - 2, line.y, line.w, line.h), canvas.theme.bad)
        canvas.text(words, line, WHITE if is_heading else BLACK, small=face is small)
        y += face.height
