"""The leader board, and the sign that shows how far the tournament has come."""

from collections.abc import Container, Sequence

import pygame
from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.modes.tournament import Placing, TournamentFormat
from winjack.ui.graphics import BLACK, CHECKS, WHITE, Canvas, Color, Pattern, modes
from winjack.ui.parts.animation import ease
from winjack.ui.parts.room import Wall
from winjack.ui.table.layouts.seven.places import Places
from winjack.ui.table.layouts.tournament.chips import signed
from winjack.ui.table.layouts.tournament.seating import Seating
from winjack.ui.table.layouts.tournament.standings import Standings


def draw_envelope(canvas: Canvas, rect: Rect, paper: Color = WHITE, ink: Color = BLACK) -> None:
    """Draw the envelope that stands for a secret bet."""
    canvas.fill(rect, paper)
    flap = [rect.topleft, (rect.centerx, rect.centery), (rect.right - 1, rect.y)]
    pygame.draw.lines(canvas.surface, ink, False, flap)


def _what_is_at_stake(standings: Standings, form: TournamentFormat) -> str:
    """A few words on what is at stake next, for the leader board's heading."""
    if standings.winner is not None:
        return ""
    if standings.tied:
        return "best wins" if standings.for_the_title else "worst leaves"
    if standings.next_out is None:
        return "top stack wins"
    return "one goes now!" if standings.next_out == standings.round else f"one out after {standings.next_out}"


class LeaderBoard:
    """The standings. They hang on the wall and over the tray's place, down to the end seat's cards."""

    def __init__(self, layout: Places, seating: Seating, form: TournamentFormat) -> None:
        self._canvas = canvas = layout.canvas
        self._seating, self._form = seating, form
        top = layout.area.y + canvas.down(2)
        room = layout.hands(0, [2])[0].rect.y - canvas.down(3) - top - 3
        self._pitch = min(canvas.font.height + 1, room // (MOST_SEATS + 1))
        self._small = self._pitch < canvas.font.height
        height = (len(seating.names) + 1) * self._pitch + 3
        self.rect = Rect(layout.area.x + 3, top, layout.wall.left.w + 4, height)

    def draw(self, before: Standings, after: Standings, share: float, secrets: Container[int]) -> None:
        """Draw the rows as they slide from their order in `before` to their order in `after`.

        `share` is how far they have come, from 0 to 1. `secrets` are the entrants who have not yet used their
        secret bet.
        """
        canvas = self._canvas
        canvas.box(self.rect, BLACK, canvas.theme.lettering)
        head = Rect(self.rect.topleft, (self.rect.w, self._pitch + 1))
        canvas.fill(head, canvas.theme.lettering)
        title = f"ROUND {before.round} OF {self._form.rounds}"
        title = "FINAL STANDINGS" if before.winner is not None else "PLAY-OFF" if before.tied else title
        canvas.text(title, head.inflate(-8, 0), small=self._small)
        canvas.text(_what_is_at_stake(before, self._form), head.inflate(-8, 0), align="right", small=True)
        rows = {each.entrant: number for number, each in enumerate(before.placings)}
        for number, placing in reversed(list(enumerate(after.placings))):
            was = before.placing(placing.entrant)
            y = rows[placing.entrant] + (number - rows[placing.entrant]) * ease(share)
            line = Rect(head.x + 1, head.bottom + round(y * self._pitch) + 1, head.w - 2, self._pitch)
            stack = was.stack + round((placing.stack - was.stack) * share)
            self._draw_row(line, was._replace(stack=stack), before, secrets)

    def _colors(self, placing: Placing, danger: bool) -> tuple[Color, Color]:
        """The background and text colours of a row."""
        mode, theme = self._canvas.mode, self._canvas.theme
        if placing.left_after is not None:
            return BLACK, modes.GREY if mode.colorful else WHITE
        if placing.entrant in self._seating.people:
            alarm = modes.LIGHT_RED if mode.colorful else theme.highlight
            return alarm if danger else WHITE, BLACK
        if danger and not mode.mono:
            return (modes.RED, WHITE) if mode.colorful else (BLACK, theme.highlight)
        return BLACK, WHITE

    def _draw_row(self, line: Rect, placing: Placing, standings: Standings, secrets: Container[int]) -> None:
        canvas, entrant, small = self._canvas, placing.entrant, self._small
        danger, out = entrant in standings.in_danger, placing.left_after is not None
        paper, ink = self._colors(placing, danger)
        canvas.fill(line, paper)
        letter, fine = canvas.font.width, canvas.small.width
        canvas.text(str(placing.place), line.move(3, 0), ink, small=small)
        canvas.text(
            "▼" if danger else "►" if entrant in standings.tied else "",
            line.move(3 + letter, 0),
            ink,
            small=True,
        )
        gap = Rect(0, line.y, 7 * fine, line.h).move_to(right=line.right - 15)
        stack = Rect(0, line.y, 7 * letter, line.h).move_to(right=gap.x - 5)
        name, left = self._seating.names[entrant], line.x + 5 + letter + fine
        figure = canvas.text(f"{placing.stack:,}", stack, ink, "right", small=small)
        room = Rect(left, line.y, figure.x - 3 - left, line.h)
        canvas.text(name, room, ink, small=small or len(name) * letter > room.w)
        lead = standings.gap(entrant)
        words = "out" if out else signed(lead) if lead else "level" if len(standings.still_in) > 1 else ""
        canvas.text(words if len(words) < 8 else f"{lead // 1000:+}K", gap, ink, "right", small=True)
        if entrant in secrets and not out and standings.winner is None:
            mark = Rect(0, 0, 9, max(4, canvas.down(7))).move_to(midright=(line.right - 3, line.centery))
            draw_envelope(canvas, mark, ink, paper)


def draw_progress(wall: Wall, standings: Standings, form: TournamentFormat, lines: Sequence[str]) -> None:
    """Draw a lamp for each round, with a bar at each elimination, above some lines of small print."""
    canvas, ink = wall.canvas, wall.canvas.theme.lettering
    pitch, lamp, margin = canvas.small.height + canvas.down(2), canvas.down(11), canvas.down(6)
    sign = Rect(0, 0, wall.right.w, len(lines) * pitch + lamp + 3 * margin)
    sign.center = wall.right.center
    canvas.box(sign, BLACK, ink)
    bar = 5
    step = max(2, (sign.w - 14 - bar * len(form.eliminations)) // form.rounds)
    x = sign.centerx - (step * form.rounds + bar * len(form.eliminations)) // 2 + 1
    for number in range(1, form.rounds + 1):
        place = Rect(x, sign.y + margin + 1, max(1, step - 2), lamp)
        paint = ink if number == standings.round else Pattern(CHECKS, ink, BLACK)
        canvas.box(place, BLACK if number > standings.round else paint, ink)
        x += step
        if number in form.eliminations:
            alarm = modes.LIGHT_RED if canvas.mode.colorful else canvas.theme.highlight
            canvas.fill(Rect(x, place.y, bar - 2, lamp).inflate(0, 2 * canvas.down(2)), alarm)
            x += bar
    for number, text in enumerate(lines):
        line = Rect(sign.x + 3, sign.y + 2 * margin + lamp + number * pitch, sign.w - 6, pitch)
        canvas.text(text, line, WHITE if number else ink, "center", small=True)
