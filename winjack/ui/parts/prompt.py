"""The prompt line at the bottom of the window."""

from pygame import Rect

from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.toolkit import bar_height


def prompt_line(canvas: Canvas, area: Rect) -> Rect:
    return Rect(area.x, area.bottom - bar_height(canvas), area.w, bar_height(canvas))


def draw_prompt(canvas: Canvas, line: Rect, text: str, urgent: bool = False) -> None:
    paper = canvas.theme.note if urgent else WHITE
    canvas.fill(line.inflate(0, 1).move(0, -1), BLACK)
    canvas.fill(line, paper)
    text, line = f"! {text}" if urgent else text, line.inflate(-canvas.font.width, 0)
    # The later sentences are only advice, so they are dropped whole before the first is cut short.
    while len(text) * canvas.small.width > line.w and ". " in text:
        text = text.rpartition(". ")[0] + "."
    canvas.fit(text, line)
