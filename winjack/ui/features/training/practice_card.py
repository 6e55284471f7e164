"""What stands beside a practice hand: the verdict on the last play, and the score."""

from pygame import Rect

from winjack.analysis.coach.habits import habit_words, play_word
from winjack.analysis.coach.judge import Verdict, sentence
from winjack.engine import Play
from winjack.modes.practice.memory import LEARNED_AFTER
from winjack.modes.practice.practice import JudgedPlays, Practice
from winjack.strategy.counting import count_text
from winjack.ui.graphics import BLACK, WHITE, Canvas, Color, wrap
from winjack.ui.toolkit import bar_height


def _row(canvas: Canvas, line: Rect, name: str, value: str, ink: Color, *, small: bool = False) -> None:
    small = small or (len(name) + len(value) + 1) * canvas.font.width > line.w
    used = canvas.text(value, line, ink, "right", small=small)
    canvas.text(name, Rect(line.topleft, (line.w - used.w, line.h)), ink, small=small)


def _words(practice: Practice, verdict: Verdict) -> str:
    if verdict.lapse:
        return sentence(verdict, practice.match.money)
    if verdict.cost:
        return f"{sentence(verdict, practice.match.money)} {verdict.why}".rstrip()
    place = verdict.place
    habit = habit_words(place, verdict.play)
    if verdict.play is not verdict.advised:
        return f"{habit} costs nothing here, though the chart says {play_word(place, verdict.advised)}."
    if verdict.why:
        return f"{habit} is the play. {verdict.why}"
    to_go = LEARNED_AFTER - practice.memory.streak(place)
    if not practice.memory.cost(place) or to_go < 0:
        return f"{habit} is the play."
    return f"{habit} is the play. " + (f"{to_go} more to learn it." if to_go else "You have learned it!")


def _before_the_play(practice: Practice) -> str:
    waiting = practice.hands.to_learn(practice.memory, practice.memory.kind)
    if not waiting:
        return "Only the play counts here, not whether the hand is won."
    warning = "Take care: this one has caught you out before.\n\n" * (practice.state.place in waiting)
    return f"{warning}You have {len(waiting)} hand{'s' * (len(waiting) > 1)} still to learn."


def _draw_gains(
    canvas: Canvas, room: Rect, practice: Practice, verdict: Verdict, gains: dict[Play, float]
) -> int:
    """What each play was worth, at the foot of the room if there is any. Returns the height that it takes."""
    step = canvas.small.height + 1
    plays = sorted(gains, key=lambda play: -gains[play])
    if step * (len(plays) + 1) + 2 > room.h:
        plays = [play for play in plays if play in (verdict.play, verdict.advised)]
    if step * (len(plays) + 1) + 2 > room.h:
        return 0
    top = room.bottom - step * (len(plays) + 1) - 2
    canvas.line((room.x, top), (room.right - 1, top))
    line = Rect(room.x, top + 2, room.w, step)
    canvas.text("Worth on average", line, align="right", small=True)
    for play in plays:
        line.y += step
        name = ("►" if play is verdict.play else " ") + play_word(verdict.place, play).capitalize()
        _row(canvas, line, name, practice.match.money.estimate(gains[play], signed=True), BLACK, small=True)
    return room.bottom - top


def _draw_heading(canvas: Canvas, bar: Rect, verdict: Verdict | None) -> None:
    theme = canvas.theme
    heading, paper, ink = "Your play?", theme.menu, BLACK
    if verdict and verdict.wrong:
        heading, paper, ink = (
            f"× Better: {play_word(verdict.place, verdict.advised).capitalize()}",
            theme.bad,
            WHITE,
        )
    elif verdict:
        heading = "✓ Right"
        if canvas.mode.colorful:
            paper, ink = theme.good, WHITE
    canvas.fill(bar, paper)
    canvas.line(bar.bottomleft, (bar.right - 1, bar.bottom))
    canvas.text(heading, bar, ink, "center")


def draw_verdict(
    canvas: Canvas, rect: Rect, practice: Practice, judged: tuple[Verdict, JudgedPlays] | None
) -> None:
    canvas.box(rect)
    bar = Rect(rect.x + 2, rect.y + 2, rect.w - 4, bar_height(canvas))
    _draw_heading(canvas, bar, judged[0] if judged else None)
    room = Rect(rect.x + 5, bar.bottom + canvas.down(5), rect.w - 10, 0)
    room.h = rect.bottom - canvas.down(4) - room.y
    words = _words(practice, judged[0]) if judged else _before_the_play(practice)
    if practice.state.count is not None and not (judged and not judged[1].gains):
        words = f"The count is {count_text(practice.state.count)}.\n" + "\n" * (not judged) + words
    if judged and judged[1].gains:
        least = len(wrap(words, room.w // canvas.small.width)) * canvas.small.height
        spare = Rect(room.x, room.y + least, room.w, room.h - least)
        room.h -= _draw_gains(canvas, spare, practice, judged[0], judged[1].gains)
    small = len(wrap(words, room.w // canvas.font.width)) * canvas.font.height > room.h
    face = canvas.small if small else canvas.font
    line = Rect(room.x, room.y, room.w, face.height)
    for text in wrap(words, room.w // face.width):
        canvas.text(text, line, small=small)
        line.y += line.h


def draw_score(canvas: Canvas, rect: Rect, practice: Practice) -> None:
    canvas.box(rect, BLACK, canvas.theme.lettering)
    score, line = practice.state.score, Rect(rect.x + 6, rect.y + 2, rect.w - 12, (rect.h - 3) // 3)
    for name, value in (
        ("Hands right", f"{score.right} of {score.hands}"),
        ("In a row", f"{score.streak} (best {practice.memory.best_streak})"),
        ("Mistakes cost", practice.match.money.estimate(score.cost)),
    ):
        _row(canvas, line, name, value, WHITE)
        line.y += line.h
