"""The Habits page: the five mistakes that have cost the most."""

from functools import partial

from pygame import Rect

from winjack.match.currency import Money
from winjack.session.statistics.totals import Habit, Totals
from winjack.session.statistics.words import how_often
from winjack.storage.text import counted
from winjack.ui.graphics import BLACK, CHECKS, WHITE, Canvas, Pattern
from winjack.ui.toolkit import Box, Button, Callback, Picture, Text, Widget


def _draw_habit(number: int, habit: Habit, most: float, money: Money, canvas: Canvas, rect: Rect) -> None:
    letter, half = canvas.font.width, rect.h // 2
    badge = Rect(rect.x, rect.y, 4 * letter, rect.h)
    canvas.rounded(badge, BLACK)
    canvas.text(str(number), badge, WHITE, "center")
    words = Rect(badge.right + 2 * letter, rect.y, rect.w - 21 * letter, half)
    canvas.fit(habit.words, words)
    canvas.fit(f"{how_often(habit)}. Better: {habit.advice}.", words.move(0, half), canvas.theme.link)
    cost = Rect(words.right + letter, rect.y, 14 * letter, half)
    canvas.fit(money.estimate(habit.cost), cost, canvas.theme.bad)
    bar = Rect(cost.x, cost.bottom + 1, max(3, round(cost.w * habit.cost / most)), half - canvas.down(4))
    canvas.box(bar, canvas.theme.bad if canvas.mode.colorful else Pattern(CHECKS, canvas.theme.band))


def habits_page(totals: Totals, practice: Callback) -> list[Widget]:
    habits, money = totals.habits(), totals.money
    if not habits:
        plays = counted(totals.decisions, "play")
        praise = f"Not one mistake in {plays}. Well played!" if totals.decisions else "No play to judge yet."
        if totals.missed:
            praise = "Your departures from the chart have gained, for the cards unseen."
        return [
            Text(Box(2, 9, 73), praise, "center"),
            Text(Box(2, 10.6, 73), "If a costly habit creeps in, it will be listed here.", "center"),
        ]
    widgets: list[Widget] = [Text(Box(8, 2.4, 40), "What you do, and what to do instead")]
    widgets.append(Text(Box(61, 2.4, 14), "Cost so far"))
    for number, habit in enumerate(habits):
        draw = partial(_draw_habit, number + 1, habit, habits[0].cost or 1, money)
        widgets.append(Picture(Box(2, 3.9 + 2.85 * number, 73, 2.2), draw))
    advice = Text(Box(2, 18.1, 58, 1.5), "Practice deals you these hands until you know them.")
    return [*widgets, advice, Button(Box(61.5, 18.1, 14), "&Practice...", practice)]
