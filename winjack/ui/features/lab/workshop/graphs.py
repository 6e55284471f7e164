"""The workshop's two graphs: the bet at each count, and where the bankroll may go."""

import pygame
from pygame import Rect

from winjack.analysis.counting.ramp_text import Amount
from winjack.analysis.counting.ramps import Ramp
from winjack.analysis.simulation.figures import SIGNIFICANT_ERRORS
from winjack.session.workshop import WorkshopOptions
from winjack.strategy.counting import count_text
from winjack.strategy.player import Player
from winjack.ui.graphics import BLACK, Canvas, modes

_MOMENTS = 40


def _frame(canvas: Canvas, rect: Rect, title: str, first: str, last: str) -> Rect:
    """Draw the words above and below a plot, and give its place."""
    row = canvas.small.height + 2
    plot = Rect(rect.x + 1, rect.y + row + 1, rect.w - 2, rect.h - 2 * row - 3)
    canvas.outline(plot.inflate(2, 2))
    canvas.text(title, Rect(rect.topleft, (rect.w, row)), align="center", small=True)
    under = Rect(plot.x, plot.bottom + 2, plot.w, row)
    canvas.text(first, under, small=True)
    canvas.text(last, under, align="right", small=True)
    return plot


def draw_ramp(canvas: Canvas, rect: Rect, ramp: Ramp) -> None:
    counts, player = range(ramp.bets[0][0] - 2, ramp.bets[-1][0] + 3), Player(bets=ramp.bets)
    plot = _frame(canvas, rect, "Bet by count", count_text(counts[0]), count_text(counts[-1]))
    top = ramp.bet_range[1]
    for place, count in enumerate(counts):
        left, right = (plot.x + plot.w * each // len(counts) for each in (place, place + 1))
        if bet := player.bet(count):
            height = max(1, round(0.92 * plot.h * bet / top))
            bar = Rect(left + 1, plot.bottom - height, max(1, right - left - 2), height)
            canvas.fill(bar, modes.BLUE if canvas.mode.colorful else BLACK)


def graphs_words(ramp: Ramp, wishes: WorkshopOptions, amount: Amount) -> str:
    """Both graphs, for speech."""
    gain, deviation = ramp.gain_over(wishes.hours * wishes.pace)
    low, high = (max(0, ramp.bankroll + gain + side * SIGNIFICANT_ERRORS * deviation) for side in (-1, 1))
    first, last = (count_text(ramp.bets[end][0]) for end in (0, -1))
    return (
        f"Graph of the bet by count, which rises from a count of {first} to {last}.\n"
        f"Graph of the bankroll: after {wishes.hours:,} hours, "
        f"{amount(low)} to {amount(high)}, 19 times in 20."
    )


def draw_outlook(canvas: Canvas, rect: Rect, ramp: Ramp, wishes: WorkshopOptions, amount: Amount) -> None:
    """Draw the expected bankroll, in the band that holds it 19 times in 20. The bottom edge is ruin."""
    moments = [
        ramp.gain_over(wishes.hours * wishes.pace * (at / _MOMENTS) ** 2) for at in range(_MOMENTS + 1)
    ]
    plot = _frame(canvas, rect, "Bankroll, 19 in 20", "Now", f"{wishes.hours:,} h")
    low, high = (
        max(0, ramp.bankroll + moments[-1][0] + side * SIGNIFICANT_ERRORS * moments[-1][1])
        for side in (-1, 1)
    )

    def trace(side: int) -> list[tuple[float, float]]:
        heights = (
            max(0, ramp.bankroll + gain + side * SIGNIFICANT_ERRORS * sd) / (1.3 * high)
            for gain, sd in moments
        )
        return [
            (plot.x + (plot.w - 1) * (at / _MOMENTS) ** 2, plot.bottom - 1 - (plot.h - 1) * height)
            for at, height in enumerate(heights)
        ]

    if not canvas.mode.mono:
        pygame.draw.polygon(canvas.surface, modes.LIGHT_CYAN, [*trace(1), *reversed(trace(-1))])
    for side in (-1, 0, 1):
        pygame.draw.lines(canvas.surface, BLACK, False, trace(side), 1 if side else canvas.down(3))
    words = Rect(plot.x + 2, plot.y + 1, plot.w - 4, canvas.small.height + 1)
    canvas.text(f"{amount(low)} to {amount(high)}", words, align="right", small=True)
