"""What graphs and gauges share."""

from pygame import Rect

from winjack.ui.graphics import BLACK, WHITE, Canvas

LADDER: list[int] = [figure * 10**power for power in range(60) for figure in (1, 2, 5)]


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is at least this."""
    return next(step for step in LADDER if step >= least)


def draw_gauge(canvas: Canvas, rect: Rect, share: float, text: str = "") -> None:
    """Draw a progress bar that is filled to a share of its length."""
    canvas.box(rect)
    canvas.text(text, rect, align="center")
    with canvas.clip(Rect(rect.x + 1, rect.y + 1, round((rect.w - 2) * share), rect.h - 2)):
        canvas.fill(rect, canvas.theme.band)
        canvas.text(text, rect, WHITE if canvas.mode.colorful or canvas.mode.mono else BLACK, "center")
