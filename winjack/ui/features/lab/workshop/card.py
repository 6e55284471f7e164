"""A finished system as a card to print."""

from pathlib import Path

from pygame import Rect

from winjack.analysis.counting import ramp_text
from winjack.analysis.counting.ramps import Ramp
from winjack.engine import RANKS
from winjack.session.workshop import IndexPlay
from winjack.strategy.rows import ALL_ROWS, COLUMNS
from winjack.ui.features.lab.text import way_of_counting
from winjack.ui.features.lab.workshop.bets_page import figure_rows
from winjack.ui.features.lab.workshop.indices_page import index_cells
from winjack.ui.features.lab.workshop.state import WorkshopState
from winjack.ui.graphics import MODES, WHITE, Canvas, art, save_enlarged_png, wrap

_COLUMNS, _MARGIN, _HEADING, _ROW = 88, 28, 76, 20
_ENLARGED = 3  # This gives about 280 dots an inch across a sheet of paper.


def _side_by_side(left: list[str], right: list[str]) -> list[str]:
    rows = max(len(left), len(right))
    left, right = ([*side, *[""] * (rows - len(side))] for side in (left, right))
    return [f"{a:<{_COLUMNS // 2}}{b}".rstrip() for a, b in zip(left, right, strict=True)]


def _in_chart(index_play: IndexPlay) -> tuple[int, ...]:
    each = index_play.deviation
    return (ALL_ROWS.index(each.hand), COLUMNS.index(each.up)) if each else ()


def _sections(state: WorkshopState, ramp: Ramp) -> dict[str, list[str]]:
    design = state.design
    system, ranks = design.counter.system, RANKS[: RANKS.index("T") + 1]
    weights = [f"{float(weight):+g}" if weight else "0" for weight in system.weights[: len(ranks)]]
    if system.red_sevens:
        weights[RANKS.index("7")] = "red +1"
    steps = [ramp_text.step_cells(step, state.amount) for step in ramp.steps]
    learnt = map(index_cells, sorted((state.index_plays or ())[: design.wishes.top], key=_in_chart))
    plays = [f"{hand:<15} {play:<13} {counts}" for hand, play, counts in learnt]
    half = (len(plays) + 1) // 2
    return {
        "The count": [
            *("".join(cell.center(8) for cell in row) for row in ([*ranks[:-1], "10"], weights)),
            *wrap(way_of_counting(design.counter, design.rules), _COLUMNS),
        ],
        f"The bets, for a bankroll of {state.amount(ramp.bankroll)}": _side_by_side(
            [f"{counts:<14}{bet:>12}" for counts, bet, *_ in steps],
            [f"{name:<13}{value}" for name, value in figure_rows(state, ramp)],
        ),
        "The plays that leave basic strategy": _side_by_side(plays[:half], plays[half:]) or ["None"],
    }


def draw_system_card(state: WorkshopState, ramp: Ramp) -> Canvas:
    sections, mode = _sections(state, ramp), MODES["vga"]
    width = _COLUMNS * Canvas(mode, (1, 1)).font.width
    height = _HEADING + _ROW * sum(len(lines) + 2 for lines in sections.values())
    canvas = Canvas(mode, (width + 2 * _MARGIN, height + 2 * _MARGIN))
    canvas.surface.fill(WHITE)
    canvas.rounded(canvas.surface.get_rect().inflate(-12, -12), WHITE, canvas.theme.felt, 3)
    logo = art.logo(mode)
    canvas.blit(logo, logo.get_rect(midright=(_MARGIN + width, _MARGIN + _HEADING // 2 - 8)))
    room = width - logo.width - 16
    canvas.large(state.design.counter.system.name, Rect(_MARGIN, _MARGIN, room, 36))
    canvas.text(state.design.title, Rect(_MARGIN, _MARGIN + 38, room, _ROW))
    line = Rect(_MARGIN, _MARGIN + _HEADING, width, _ROW)
    for title, lines in sections.items():
        canvas.fill(line, canvas.theme.felt)
        canvas.text(title, line, WHITE, "center")
        line.y += _ROW * 3 // 2
        for words in lines:
            canvas.fit(words, line)
            line.y += _ROW
        line.y += _ROW // 2
    return canvas


def save_system_card(state: WorkshopState, ramp: Ramp, path: Path) -> None:
    save_enlarged_png(draw_system_card(state, ramp).surface, _ENLARGED, path)
