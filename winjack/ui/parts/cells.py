"""How a chart's cells look and what they are called, and the pages that its columns are shown on."""

from collections.abc import Sequence

from pygame import Rect

from winjack.engine import Rules
from winjack.strategy.chart import Cell, Chart, columns_in_play
from winjack.strategy.rows import (
    FINER,
    HARD_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    UP_COLUMNS,
    Place,
    plain_row,
)
from winjack.strategy.tables import pair_total_row
from winjack.ui.graphics import BLACK, WHITE, Canvas, Color, VideoMode, modes

MEANINGS = {
    Cell.HIT: "Hit",
    Cell.STAND: "Stand",
    Cell.DOUBLE: "Double, else hit",
    Cell.DOUBLE_ELSE_STAND: "Double, else stand",
    Cell.SURRENDER: "Surrender, else hit",
    Cell.SURRENDER_ELSE_STAND: "Surrender, else stand",
    Cell.SURRENDER_ELSE_SPLIT: "Surrender, else split",
    Cell.SPLIT: "Split",
    Cell.SPLIT_IF_DOUBLE: "Split if may double",
    Cell.NO_SPLIT: "Don't split",
}

# These backgrounds go by a cell's first letter. Any other cell is white.
_VGA = {"S": (0xFF, 0xE8, 0x70), "D": (0x80, 0xE0, 0x80), "P": (0x90, 0xD0, 0xFF), "R": (0xFF, 0x90, 0x88)}
_EGA = {"S": modes.YELLOW, "D": modes.LIGHT_GREEN, "P": modes.LIGHT_CYAN, "R": modes.LIGHT_RED}
# Patterns are noise at this size, so without colours bars at the sides mark the rarer plays.
_CGA = {"S": modes.LIGHT_CYAN, "D": modes.LIGHT_MAGENTA, "P": BLACK}
_MONO = {"S": BLACK, "P": BLACK}


def _background(mode: VideoMode, cell: Cell) -> Color:
    backgrounds = _MONO if mode.mono else _VGA if mode.palette is None else _EGA if mode.colorful else _CGA
    return backgrounds.get(cell[0], WHITE)


def draw_cell(canvas: Canvas, rect: Rect, cell: Cell | None, changed: bool = False) -> None:
    """Draw a cell's code on its color, with a folded corner if it is `changed`. None draws a blank."""
    background = _background(canvas.mode, cell) if cell else WHITE
    canvas.fill(rect, background)
    if cell is None:
        return
    ink = WHITE if background == BLACK else BLACK
    small = rect.w < 2 * canvas.font.width + 2 or rect.h < canvas.font.height
    if not canvas.mode.colorful and cell[0] in ("RDP" if canvas.mode.mono else "R"):
        for x in (rect.x + 1, rect.right - 3):
            canvas.fill(Rect(x, rect.y + 1, 2, rect.h - 2), ink)
    canvas.text(cell, rect, ink, "center", small=small)
    if changed:
        draw_corner(canvas, rect, ink, background, 5 if rect.w < 20 else 8)


def draw_sparse_cell(canvas: Canvas, rect: Rect, cell: Cell | None, changed: bool = False) -> None:
    """Draw a cell of a mostly empty table. A dot in each blank leads the eye along the row."""
    draw_cell(canvas, rect, cell, changed)
    if cell is None:
        canvas.fill(Rect(rect.center, (1, 1)), BLACK)
        if changed:
            draw_corner(canvas, rect)


def draw_points(canvas: Canvas, rect: Rect, points: int) -> None:
    """Draw a hand's points for a switch. A cell has no room for a sign, so points below zero are shaded."""
    background = (
        WHITE if points >= 0 else _background(canvas.mode, Cell.SURRENDER) if canvas.mode.colorful else BLACK
    )
    canvas.fill(rect, background)
    with canvas.clip(rect):
        canvas.text(
            str(abs(points)),
            rect.inflate(20, 0),
            WHITE if background == BLACK else BLACK,
            "center",
            small=True,
        )


def draw_corner(canvas: Canvas, rect: Rect, ink: Color = BLACK, ground: Color = WHITE, size: int = 8) -> None:
    height = canvas.down(size) + 1
    for y in range(height):
        width = size * (height - y) // height
        canvas.fill(Rect(rect.right - width - 2, rect.y + y, width + 2, 1), ground)
        canvas.fill(Rect(rect.right - width, rect.y + y, width, 1), ink)


def draw_legend(canvas: Canvas, rect: Rect, cells: Sequence[Cell], rows: int) -> None:
    """Draw what the codes mean, in two columns.

    `rect` holds `rows` lines, which are squeezed if more are needed.
    """
    length = (len(cells) + 1) // 2
    height, width = (rect.h - 1) // max(rows, length), rect.w // 2
    for number, cell in enumerate(cells):
        across, down = divmod(number, length)
        sample = Rect(rect.x + across * width, rect.y + down * height, 3 * canvas.small.width, height + 1)
        canvas.fill(sample, BLACK)
        draw_cell(canvas, sample.inflate(-2, -2), cell)
        words = Rect(sample.right + 4, sample.y + 1, width - sample.w - 4, sample.h - 2)
        small = words.h < canvas.font.height or words.w < 21 * canvas.font.width
        canvas.text(MEANINGS[cell], words, small=small)


TITLES = {"Hard totals": HARD_ROWS, "Soft totals": SOFT_ROWS, "Pairs": PAIR_ROWS}


def shown_cell(chart: Chart | None, place: Place) -> Cell | None:
    """The cell to show. A pair that is not split shows the play of its total, which saves looking twice."""
    cell = chart.get(*place) if chart else None
    if not chart or cell is not Cell.NO_SPLIT:
        return cell
    return chart.get(pair_total_row(place[0]), place[1])


def place_text(place: Place) -> str:
    """A place in words, such as ``Hard 16 against 10``."""
    row, column = (name.replace("T", "10") for name in place)
    if hands := FINER.get(row):
        row = f"free {plain_row(row)}" if hands.free else plain_row(row)
        if hands.cards > 2:
            row += f", {hands.cards}+ cards,"
    row = f"pair of {row[5:]}s".replace("As", "aces") if row.startswith("pair") else row
    return f"{row.capitalize()} against {'ace' if column == 'A' else column}"


def pages(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The columns in play, by the name of their page. No page has more columns than there are up cards."""
    columns = columns_in_play(rules)
    hard, soft = (tuple(c for c in columns if c.startswith(kind)) for kind in ("hard", "soft"))
    half = (len(hard) + 1) // 2 if len(hard) > len(UP_COLUMNS) else len(hard)
    found = {"Up card": tuple(column for column in columns if column in UP_COLUMNS)}
    for page in filter(None, (hard[:half], hard[half:], soft)):
        first, last_total = page[0].capitalize(), page[-1].split()[1]
        found[f"{first}-{last_total}" if len(page) > 1 else first] = page
    return {name: page for name, page in found.items() if page}
