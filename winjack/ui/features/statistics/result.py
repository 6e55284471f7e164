"""The Result page: the bankroll's graph, and the result taken apart."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import Rect

from winjack.session.statistics.totals import Totals
from winjack.session.statistics.words import Row, result_rows
from winjack.storage.text import counted
from winjack.ui.graphics import BLACK, GREY, WHITE, Canvas, Color, Pattern
from winjack.ui.graphics.modes import LIGHT_MAGENTA
from winjack.ui.parts.graphs import round_step
from winjack.ui.toolkit import Box, Picture, Widget

Point = tuple[int, int]
# A line's style is its pattern of dashes, and whether it is thick.
_ACTUAL, _EXPECTED, _FLAWLESS = ("#", True), ("######....", True), ("##...", False)


def _pixels(points: Sequence[Point]) -> Iterator[Point]:
    for (x0, y0), (x1, y1) in pairwise(points):
        length = max(abs(x1 - x0), abs(y1 - y0))
        for step in range(length):
            yield x0 + round((x1 - x0) * step / length), y0 + round((y1 - y0) * step / length)
    yield points[-1]


def _draw_line(canvas: Canvas, points: Sequence[Point], style: tuple[str, bool], ink: Color) -> None:
    dashes, thick = style
    size = (2, canvas.down(2)) if thick else (1, 1)
    for x, y in _pixels(points):
        if dashes[x % len(dashes)] == "#":
            canvas.surface.fill(ink, ((x, y), size))


class _Graph:
    def __init__(self, canvas: Canvas, rect: Rect, totals: Totals) -> None:
        self.canvas, self.totals = canvas, totals
        self.base = totals.bankroll or 0
        amounts = [0, *(amount for segment in totals.segments for amount in segment[1:])]
        low, high = self.base + min(amounts), self.base + max(amounts)
        step = round_step(-((low - high) // 4))
        self.marks = range(low // step * step, max(high, low + 1) + step, step)
        signed, trim = totals.bankroll is None, step % 10**totals.money.decimals == 0
        self.labels = [totals.money.text(mark, signed, trim) for mark in self.marks]
        left, small = max(map(len, self.labels)) * canvas.small.width + 6, canvas.small.height
        self.rect = rect
        top = canvas.font.height + canvas.down(8)
        self.plot = Rect(rect.x + left + 2, rect.y + top, rect.w - left - 4, rect.h - top - small - 4)

    def point(self, rounds: int, amount: int) -> Point:
        plot, low, high = self.plot, self.marks[0], self.marks[-1]
        x = plot.x + (plot.w - 2) * min(rounds, self.totals.rounds) // self.totals.rounds
        return x, plot.bottom - 1 - round((plot.h - 1) * (self.base + amount - low) / (high - low))

    def draw_axes(self) -> None:
        canvas, plot, small = self.canvas, self.plot, self.canvas.small.height
        faint = GREY if canvas.mode.colorful else Pattern(("#...........",))
        for mark, label in zip(self.marks, self.labels, strict=True):
            y = self.point(0, mark - self.base)[1]
            canvas.fill(Rect(plot.x, y, plot.w, 1), faint)
            room = Rect(self.rect.x, y - small // 2, plot.x - self.rect.x - 6, small)
            canvas.text(label, room, align="right", small=True)
        rounds = self.totals.rounds
        for number in range(0, rounds + 1, round_step(rounds / 7)):
            x, text = self.point(number, 0)[0], f"{number:,}" if number else "0"
            canvas.line((x, plot.bottom), (x, plot.bottom + 1))
            room = Rect(0, plot.bottom + 3, len(text) * canvas.small.width, small)
            room.centerx = x
            canvas.text(text, room.clamp(self.rect), small=True)
        canvas.text(
            "Rounds", Rect(plot.x + 3 * canvas.small.width, plot.bottom + 3, plot.w, small), small=True
        )
        canvas.line(plot.topleft, plot.bottomleft)
        canvas.line(plot.bottomleft, (plot.right - 1, plot.bottom))

    def draw_lines(self) -> None:
        canvas, totals = self.canvas, self.totals
        actual, expected, flawless = ([self.point(0, 0)] for _ in range(3))
        for number, segment in enumerate(totals.segments, 1):
            rounds = number * totals.stride
            actual += [self.point(rounds, amount) for amount in (segment.low, segment.high, segment.net)]
            expected.append(self.point(rounds, segment.expected))
            flawless.append(self.point(rounds, segment.edge))
        theme = canvas.theme
        red = theme.bad if canvas.mode.colorful or canvas.mode.mono else LIGHT_MAGENTA
        lines = [
            ("Winnings" if totals.bankroll is None else "Bankroll", actual, _ACTUAL, theme.link),
            ("Expected from your play", expected, _EXPECTED, red),
        ]
        if totals.mistakes:
            lines.append(("With no mistakes", flawless, _FLAWLESS, BLACK))
        key = Rect(self.rect.x, self.rect.y, self.rect.w, canvas.font.height)
        key.x += (key.w - sum(len(line[0]) * canvas.font.width + 54 for line in lines) + 20) // 2
        for name, points, style, ink in lines:
            _draw_line(canvas, points, style, ink)
            _draw_line(canvas, [(key.x, key.centery), (key.x + 28, key.centery)], style, ink)
            key.x = canvas.text(name, key.move(34, 0)).right + 20


def draw_sum(canvas: Canvas, rect: Rect, rows: Sequence[Row]) -> None:
    letter = canvas.font.width
    figures = min(24, max(len(row.text) for row in rows) + 1) * letter
    remarks = max(len(row.remark) for row in rows) * letter
    line = Rect(rect.x, rect.y, 12 * letter + figures, (rect.h - 3) // len(rows))
    line.x += max(0, (rect.w - line.w - 3 * letter - remarks) // 2)
    for row in rows:
        if row is rows[-1]:
            canvas.line((line.x - 2, line.y + 1), (line.right + 2, line.y + 1))
            line.y += 3
            canvas.fill(line.inflate(6, 0), BLACK if canvas.mode.mono else canvas.theme.note)
        reverse = row is rows[-1] and canvas.mode.mono
        ink = canvas.theme.good if row.amount > 0 else canvas.theme.bad if row.amount else BLACK
        canvas.text(row.name, line, WHITE if reverse else BLACK)
        amount = Rect(line.right - figures, line.y, figures, line.h)
        canvas.fit(row.text, amount, WHITE if reverse else ink, "right")
        left = line.right + 3 * letter
        canvas.fit(row.remark, Rect(left, line.y, rect.right - left, line.h))
        line.y += line.h


def _graph_words(totals: Totals) -> str:
    text, last = partial(totals.money.text, signed=True), totals.segments[-1]
    low, high = (
        min(0, *(each.low for each in totals.segments)),
        max(0, *(each.high for each in totals.segments)),
    )
    return (
        f"Graph of your winnings over {counted(totals.rounds, 'round')}: "
        f"lowest {text(low)}, highest {text(high)}, "
        f"and {text(last.net)} at the end, where {text(last.expected)} was expected."
    )


def result_page(totals: Totals) -> list[Widget]:
    def draw_graph(canvas: Canvas, rect: Rect) -> None:
        graph = _Graph(canvas, rect, totals)
        graph.draw_axes()
        graph.draw_lines()

    rows = result_rows(totals)
    extra = 1.15 * (len(rows) - 4)  # Side bets and a system add rows, which take room from the graph.
    return [
        Picture(Box(1.5, 2.4, 73.5, 12 - extra), draw_graph, partial(_graph_words, totals)),
        Picture(Box(2, 14.8 - extra, 73, 4.9 + extra), lambda canvas, rect: draw_sum(canvas, rect, rows)),
    ]
