"""What stands beside a practice hand: the verdict on the last play, and the score."""

from pygame import Rect

from winjack.analysis.coach import Verdict, sentence
from winjack.analysis.habits import habit_words, place_of
from winjack.session.practice.game import Appraisal, PracticeGame
from winjack.ui.canvas import Canvas, wrap
from winjack.ui.modes import BLACK, WHITE, Color
from winjack.ui.toolkit.frame import bar_height


def _row(canvas: Canvas, line: Rect, name: str, value: str, ink: Color, *, small: bool = False) -> None:
    small = small or (len(name) + len(value) + 1) * canvas.font.width > line.w
    used = canvas.text(value, line, ink, "right", small=small)
    canvas.text(name, Rect(line.topleft, (line.w - used.w, line.h)), ink, small=small)


def _words(game: PracticeGame, verdict: Verdict) -> str:
    if verdict.cost:
        return sentence(verdict, game.money)
    habit = habit_words(place_of(verdict.situation), verdict.play)
    if verdict.play is not verdict.advised:
        return f"{habit} costs nothing here, though the chart says {verdict.advised}."
    return f"{habit} is the play. {game.news}"


def draw_verdict(
    canvas: Canvas, rect: Rect, game: PracticeGame, judged: tuple[Verdict, Appraisal] | None
) -> None:
    theme = canvas.theme
    heading, words = "Your play?", "Only the play counts here, not whether the hand is won."
    paper, ink = theme.menu, BLACK
    gains: list[tuple[str, str]] = []
    if judged:
        verdict, appraisal = judged
        heading, words = "× Mistake" if verdict.cost else "✓ Right", _words(game, verdict)
        if canvas.mode.colorful:
            paper, ink = theme.bad if verdict.cost else theme.good, WHITE
        elif verdict.cost:
            paper, ink = BLACK, WHITE
        for play, gain in sorted(appraisal.gains.items(), key=lambda each: -each[1]):
            mark = "►" if play is verdict.play else " "
            gains.append((mark + play.title(), game.money.estimate(gain, signed=True)))
    canvas.box(rect)
    bar = Rect(rect.x + 2, rect.y + 2, rect.w - 4, bar_height(canvas))
    canvas.fill(bar, paper)
    canvas.line(bar.bottomleft, (bar.right - 1, bar.bottom))
    canvas.text(heading, bar, ink, "center")
    inside = Rect(rect.x + 5, bar.bottom + canvas.down(5), rect.w - 10, 0)
    inside.h = rect.bottom - canvas.down(4) - inside.y
    step = canvas.small.height + 1
    line = Rect(inside.x, inside.bottom - step * len(gains), inside.w, step)
    if gains:
        inside.h = line.y - step - 2 - inside.y
        canvas.line((inside.x, inside.bottom), (inside.right - 1, inside.bottom))
        canvas.text("Worth on average", line.move(0, -step), align="right", small=True)
    for name, gain_text in gains:
        _row(canvas, line, name, gain_text, BLACK, small=True)
        line.y += step
    small = len(wrap(words, inside.w // canvas.font.width)) * canvas.font.height > inside.h
    face = canvas.small if small else canvas.font
    line = Rect(inside.x, inside.y, inside.w, face.height)
    for text in wrap(words, inside.w // face.width):
        canvas.text(text, line, small=small)
        line.y += line.h


def draw_score(canvas: Canvas, rect: Rect, game: PracticeGame) -> None:
    score, line = game.score, Rect(rect.x + 2, rect.y, rect.w - 4, rect.h // 3)
    for name, value in (
        ("Hands right", f"{score.right} of {score.hands}"),
        ("In a row", f"{score.streak} (best {game.memory.best_streak})"),
        ("Mistakes cost", game.money.estimate(score.cost)),
    ):
        _row(canvas, line, name, value, WHITE)
        line.y += line.h
