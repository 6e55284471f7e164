"""What is printed on the felt between rounds: a side bet's pay table, or the house's own rules."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pygame import Rect

from winjack.engine import Profile, Rules
from winjack.storage.text import plain
from winjack.ui.graphics import WHITE, Canvas, wrap
from winjack.ui.parts.house_words import DOT, Line, house_lines, pay_lines, ribbon_lines, side_bet_name
from winjack.ui.parts.room import draw_plate

_GAP = 3  # This many letters separate two columns.


def _line_height(canvas: Canvas) -> int:
    return canvas.small.height + (1 if canvas.aspect < 2 else 0)


def _margins(canvas: Canvas) -> tuple[int, int]:
    """The margins above and below the text. They keep capitals off the edge where lines are tightly set."""
    return max(2, canvas.down(3)), canvas.down(3)


def _width_in_letters(lines: Sequence[Line]) -> int:
    """Odds such as 3:2 are used where room is short, and stand closer to their words."""
    return max(len(f"{words}{' ' if ':' in pays else '  '}{pays}".rstrip()) for words, pays in lines)


class _Panel(NamedTuple):
    room: Rect
    heading: str
    columns: list[Sequence[Line]]


def _panel(canvas: Canvas, room: Rect, heading: str, lines: Sequence[Line]) -> _Panel | None:
    """Split the lines into the fewest columns that fit under any heading, or return None if none do."""
    most = (room.h - sum(_margins(canvas))) // _line_height(canvas) - (1 if heading else 0)
    rows = ceil(len(lines) / ceil(len(lines) / max(1, most)))
    columns = [lines[at : at + rows] for at in range(0, len(lines), rows)]
    fits = sum(_width_in_letters(each) + _GAP for each in columns) * canvas.small.width <= room.w
    return _Panel(room, heading, columns) if fits else None


def _with_short_odds(lines: Sequence[Line]) -> list[Line]:
    return [(words, pays.replace(" to ", ":")) for words, pays in lines]


def _panels(
    canvas: Canvas, rooms: Sequence[Rect], heading: str, lines: Sequence[Line]
) -> Iterator[_Panel | None]:
    """Ways to set the lines, from the best looking down. One that does not fit is None."""
    short = _with_short_odds(lines)
    for room in rooms:
        for title, wording in ((heading, lines), (heading, short), ("", lines), ("", short)):
            yield _panel(canvas, room, title, wording)
    # Only rules that a player has written can be too many for all of those.
    for shown in reversed(range(len(lines))):
        yield _panel(canvas, rooms[-1], heading, [*lines[:shown], ("and more", "")])


def _draw_panel(canvas: Canvas, room: Rect, heading: str, columns: list[Sequence[Line]]) -> None:
    letter, pitch, margins = canvas.small.width, _line_height(canvas), _margins(canvas)
    width = sum(_width_in_letters(column) + _GAP for column in columns) * letter
    plate = Rect(0, 0, min(room.w, max(width, (len(heading) + _GAP) * letter)), 0)
    plate.h = (len(columns[0]) + (1 if heading else 0)) * pitch + sum(margins)
    plate.center = room.center
    top = Rect(draw_plate(canvas, plate).x, plate.y + margins[0], plate.w - 6, pitch)
    canvas.text(heading, top, canvas.theme.lettering, "center", small=True)
    x = plate.centerx - (width - _GAP * letter) // 2
    for column in columns:
        line = Rect(x, top.bottom if heading else top.y, _width_in_letters(column) * letter, pitch)
        for words, pays in column:
            canvas.text(words, line, WHITE, small=True)
            canvas.text(pays, line, canvas.theme.lettering, "right", small=True)
            line.y += pitch
        x = line.right + _GAP * letter


def _draw(canvas: Canvas, rooms: Sequence[Rect], heading: str, lines: Sequence[Line]) -> None:
    if panel := next(filter(None, _panels(canvas, rooms, heading, lines)), None):
        _draw_panel(canvas, *panel)


def house_rules_fit(canvas: Canvas, room: Rect, rules: Rules) -> bool:
    """Whether a placard in this room would hold all the house's own rules."""
    lines = house_lines(rules)
    return not lines or _panel(canvas, room, "", _with_short_odds(lines)) is not None


def draw_ribbons_words(canvas: Canvas, room: Rect, rules: Rules) -> None:
    """Draw what the ribbon says on a narrow placard, for when its own place is taken."""
    blackjack, dealer, insurance = ribbon_lines(rules)
    phrases = filter(None, (blackjack, insurance, *dealer.split(DOT)))
    lines = wrap("\n".join(phrases), room.w // canvas.small.width - _GAP)
    _draw_panel(canvas, room, "", [[(line, "") for line in lines]])


def draw_placard(
    canvas: Canvas, room: Rect, profile: Profile, side_bet: str | None, *spare_rooms: Rect
) -> bool:
    """Draw the chosen side bet's pay table, or else the game's rules. Return whether anything was drawn.

    The first of the `spare_rooms` that is large enough is used if `room` is too small.
    """
    rules, rooms = profile.rules, [room, *spare_rooms]
    if side_bet:
        _draw(canvas, rooms, f"SIDE BET: {side_bet_name(side_bet).upper()}", pay_lines(rules, side_bet))
        return True
    heading, lines = plain(profile.name).upper(), house_lines(rules)
    sides = [line for name in rules.side_bets.offered for line in pay_lines(rules, name)]
    if sides and _panel(canvas, room, heading, [*lines, *sides]):
        lines = (*lines, *sides)
    if lines:
        _draw(canvas, rooms, heading, lines)
    return bool(lines)
