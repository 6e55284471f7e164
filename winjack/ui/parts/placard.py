"""What is printed on the felt between rounds: a side bet's pay table, or the house's own rules."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from winjack.engine import Profile
from winjack.storage.text import plain
from winjack.ui.graphics import WHITE, Canvas
from winjack.ui.parts.house_words import Line, house_lines, pay_lines, side_bet_name
from winjack.ui.parts.room import draw_plate

_GAP = 3  # This many letters separate two columns.


def _line_height(canvas: Canvas) -> int:
    return canvas.small.height + (1 if canvas.aspect < 2 else 0)


def _margins(canvas: Canvas) -> tuple[int, int]:
    """The margins above and below the text. They keep capitals off the edge where lines are tightly set."""
    return max(2, canvas.down(3)), canvas.down(3)


def _width_in_letters(lines: Sequence[Line]) -> int:
    return max(len(words) + (len(pays) + 2 if pays else 0) for words, pays in lines)


def _columns(canvas: Canvas, room: Rect, lines: Sequence[Line]) -> list[Sequence[Line]] | None:
    """Split the lines into the fewest columns that fit under a heading, or return None if they cannot fit."""
    most = max(1, (room.h - sum(_margins(canvas))) // _line_height(canvas) - 1)
    rows = ceil(len(lines) / ceil(len(lines) / most))
    columns = [lines[at : at + rows] for at in range(0, len(lines), rows)]
    return (
        columns
        if sum(_width_in_letters(each) + _GAP for each in columns) * canvas.small.width <= room.w
        else None
    )


def _draw(canvas: Canvas, room: Rect, heading: str, lines: Sequence[Line]) -> None:
    more = ("and more", "")
    tries = (_columns(canvas, room, [*lines[:shown], more]) for shown in reversed(range(len(lines))))
    columns = _columns(canvas, room, lines) or next(filter(None, tries), [[more]])
    letter, pitch, margins = canvas.small.width, _line_height(canvas), _margins(canvas)
    width = sum(_width_in_letters(column) + _GAP for column in columns) * letter
    plate = Rect(0, 0, min(room.w, max(width, (len(heading) + _GAP) * letter)), 0)
    plate.h = (len(columns[0]) + 1) * pitch + sum(margins)
    plate.center = room.center
    top = Rect(draw_plate(canvas, plate).x, plate.y + margins[0], plate.w - 6, pitch)
    canvas.text(heading, top, canvas.theme.lettering, "center", small=True)
    x = plate.centerx - (width - _GAP * letter) // 2
    for column in columns:
        line = Rect(x, top.y, _width_in_letters(column) * letter, pitch)
        for words, pays in column:
            line.y += pitch
            canvas.text(words, line, WHITE, small=True)
            canvas.text(pays, line, canvas.theme.lettering, "right", small=True)
        x = line.right + _GAP * letter


def draw_placard(canvas: Canvas, room: Rect, profile: Profile, side_bet: str | None) -> bool:
    """Draw the chosen side bet's pay table, or else the game's rules. Return whether anything was drawn."""
    rules = profile.rules
    if side_bet:
        _draw(canvas, room, f"SIDE BET: {side_bet_name(side_bet).upper()}", pay_lines(rules, side_bet))
        return True
    lines = house_lines(rules)
    sides = [line for name in rules.side_bets.offered for line in pay_lines(rules, name)]
    if sides and _columns(canvas, room, [*lines, *sides]):
        lines = (*lines, *sides)
    if lines:
        _draw(canvas, room, plain(profile.name).upper(), lines)
    return bool(lines)
