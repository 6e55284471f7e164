"""The Side Bets page: what each one has cost, beside what it was to be expected to cost."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from winjack.session.statistics.amounts import FIXED_POINT, all_sides
from winjack.session.statistics.totals import Totals
from winjack.session.statistics.words import side_table
from winjack.ui.graphics import BLACK, Canvas
from winjack.ui.toolkit import Box, Picture, Text, Widget

_ROW = 1.25


def _draw_table(table: Sequence[Sequence[str]], canvas: Canvas, rect: Rect) -> None:
    lengths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    theme, line = canvas.theme, Rect(rect.topleft, (rect.w, rect.h // len(table)))
    for number, row in enumerate(table):
        if number == 1 or number == len(table) - 1:
            canvas.line(line.topleft, (line.right - 1, line.y))
        cell = Rect(line.x, line.y + 1, 0, line.h - 1)
        for column, (text, length) in enumerate(zip(row, lengths, strict=True)):
            cell.x, cell.w = cell.right, rect.w * length // sum(lengths)
            ink = {"+": theme.good, "-": theme.bad}.get(text[0], BLACK)
            canvas.fit(text, cell, ink, "right" if column else "left")
        line.y += line.h


def _comparison(totals: Totals) -> str:
    sides = all_sides(totals.sides)
    sides_total = sides.edge / FIXED_POINT / sides.staked
    main = ((totals.edge - sides.edge) / FIXED_POINT + sum(totals.system_gains)) / totals.bet
    side_words, main_words = (
        f"{'gain' if edge > 0 else 'lose'} {abs(edge):.1%}" for edge in (sides_total, main)
    )
    return (
        f"On average these side bets {side_words} of what you stake. Your main bets {main_words}, "
        "played with no mistakes. The gap between Result and Expected is luck."
    )


def side_bets_page(totals: Totals) -> list[Widget]:
    if not totals.sides:
        return [Text(Box(2, 9, 73), "You placed no side bet in these rounds.", "center")]
    table = side_table(totals)
    height = _ROW * len(table)
    return [
        Picture(Box(2, 2.6, 73, height), partial(_draw_table, table)),
        Text(Box(2, 3.8 + height, 73, 3.1), _comparison(totals)),
    ]
