"""Each contestant's gain as the rounds add up, within a band that luck could explain.

The band goes with the real results. Unless the run is raw, they get a thin line, and the thick one has
the luck taken out.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from winjack.analysis.simulation.figures import SIGNIFICANT_ERRORS, Point
from winjack.analysis.simulation.report import decimals
from winjack.analysis.simulation.run import Snapshot
from winjack.ui.features.lab.lab_run import LabRun
from winjack.ui.features.lab.text import short_number
from winjack.ui.graphics import BLACK, WHITE, Canvas, Color, Paint, Pattern, VideoMode, modes
from winjack.ui.parts.graphs import round_step

_INKS = (modes.BLUE, modes.RED, modes.GREEN, modes.MAGENTA, modes.BROWN, modes.CYAN, modes.DARK_GREY)
_DASHES = (
    "#",
    "########....",
    "###...",
    "##########...###...",
    "################....",
    "###..###.......",
    "########..##..##..",
)
_PALE_INKS = (
    *(modes.LIGHT_BLUE, modes.LIGHT_RED, modes.LIGHT_GREEN, modes.LIGHT_MAGENTA),
    *(modes.YELLOW, modes.LIGHT_CYAN, modes.GREY),
)
# Each band has a dot of its own in a tile of four by four, so bands that overlap all show.
_DOTS = ((0, 0), (2, 1), (0, 2), (2, 3), (1, 1), (3, 2), (1, 3))
_LEGEND_COLUMNS = 25
_THICKNESS = 2.4
# The first rounds swing too widely to be drawn, and those just after them too widely to set the scale.
_UNDRAWN_SHARE = 0.015
_IGNORED_SHARE = 0.08


def _ink(mode: VideoMode, number: int) -> Color:
    return _INKS[number] if mode.colorful else BLACK


def _tint(mode: VideoMode, number: int) -> Paint:
    """A band's fill: a wash of its color where the mode has one, or else dots."""
    if mode.palette is None:
        red, green, blue = (255 - (255 - part) // 6 for part in _INKS[number])
        return red, green, blue
    x, y = _DOTS[number]
    dots = {(x, y)} if mode.mono else {(x, y), ((x + 2) % 4, (y + 2) % 4)}
    rows = tuple("".join(".#"[(across, down) in dots] for across in range(4)) for down in range(4))
    if mode.colorful:
        return Pattern(rows, _PALE_INKS[number])
    return Pattern(rows, BLACK if mode.mono else (modes.LIGHT_MAGENTA, modes.LIGHT_CYAN)[number % 2])


class Scale(NamedTuple):
    """Gains are per 100 rounds, and go from `low` steps to `high` steps."""

    rounds: int
    step: float
    low: int
    high: int

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Scale":
        ends = [0.0] + [
            100 * (point.ev + side * SIGNIFICANT_ERRORS * point.stderr)
            for player in snapshot.players
            for point in (*player.curve, *player.estimates)
            if point.rounds >= _IGNORED_SHARE * snapshot.rounds
            for side in (-1, 1)
        ]
        step = round_step(100 * max(max(ends) - min(ends), 0.05) / 6) / 100
        low = floor(min(ends) / step)
        rounds = snapshot.rounds if snapshot.finished else round_step(snapshot.rounds)
        return cls(min(rounds, snapshot.planned), step, low, max(ceil(max(ends) / step), low + 1))

    def point(self, plot: Rect, rounds: float, per_100: float) -> tuple[int, int]:
        share = (self.high - per_100 / self.step) / (self.high - self.low)
        y = plot.y + round((plot.h - 1) * max(-3.0, min(4.0, share)))
        return plot.x + round((plot.w - 1) * rounds / self.rounds), y

    def trace(self, plot: Rect, curve: Sequence[Point], errors: int = 0) -> list[tuple[int, int]]:
        points = (point for point in curve if point.rounds >= _UNDRAWN_SHARE * curve[-1].rounds)
        line = [self.point(plot, p.rounds, 100 * (p.ev + errors * p.stderr)) for p in points]
        # A lone point is given some width, or it would not show.
        return line if len(line) > 1 else [(line[0][0] - 8, line[0][1]), *line]


def _stroke(canvas: Canvas, points: Sequence[tuple[int, int]], number: int) -> None:
    dashes, ink, thick = _DASHES[number], _ink(canvas.mode, number), canvas.down(_THICKNESS)
    for (left, start), (right, end) in pairwise(points):
        rise = (end - start) / max(1, right - left)
        for across in range(max(1, right - left)):
            if dashes[(left + across) % len(dashes)] == "#":
                top, bottom = sorted((round(start + rise * across), round(start + rise * (across + 1))))
                canvas.surface.fill(ink, (left + across, top - thick // 2, 1, bottom - top + thick))


def _tag(canvas: Canvas, center: tuple[int, int], number: int) -> None:
    tag = Rect(0, 0, canvas.font.width + 4, canvas.font.height + 1)
    tag.center = center
    canvas.fill(tag, _ink(canvas.mode, number))
    canvas.text(str(number + 1), tag, WHITE, "center")


def _kept_apart(wanted: Sequence[int], gap: int, top: int, bottom: int) -> list[int]:
    """Move the labels' heights as little as will leave a gap between them."""
    heights, order = list(wanted), sorted(range(len(wanted)), key=wanted.__getitem__)
    for place in order:
        heights[place] = max(heights[place], top)
        top = heights[place] + gap
    for place in reversed(order):
        heights[place] = min(heights[place], bottom)
        bottom = heights[place] - gap
    return heights


class Curves:
    """The graph of a run. Its plot is drawn only once for each snapshot."""

    def __init__(self, lab_run: LabRun) -> None:
        self._lab_run = lab_run
        self._drawn: tuple[Snapshot, Canvas, Scale, Surface] | None = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        snapshot, cell, small = self._lab_run.snapshot, canvas.font.width, canvas.small
        row = canvas.font.height
        legend = Rect(rect.right - _LEGEND_COLUMNS * cell, rect.y, _LEGEND_COLUMNS * cell, rect.h)
        plot = Rect(rect.x + 6 * small.width, rect.y + row + small.height // 2 + 1, 0, 0)
        plot.size = legend.x - 4 * cell - plot.x, rect.bottom - small.height - 3 - plot.y
        if not self._drawn or self._drawn[0] is not snapshot or self._drawn[1] is not canvas:
            scale = Scale.of(snapshot)
            self._drawn = snapshot, canvas, scale, self._plot(canvas.mode, plot.size, scale, snapshot)
        scale = self._drawn[2]
        canvas.blit(self._drawn[3], plot)
        canvas.outline(plot.inflate(2, 2))
        canvas.text("Bets gained in 100 rounds", Rect(plot.x, rect.y, plot.w, row), align="center")
        self._label_axes(canvas, plot, scale, rect.x)
        ends = [scale.point(plot, snapshot.rounds, player.per_100_rounds) for player in snapshot.players]
        heights = _kept_apart([y for _, y in ends], row + 2, plot.y + row // 2, plot.bottom - row // 2 - 1)
        for number, (end, y) in enumerate(zip(ends, heights, strict=True)):
            canvas.line(end, (end[0] + 7, y), _ink(canvas.mode, number))
            _tag(canvas, (end[0] + 7 + cell, y), number)
        self._legend(canvas, legend, self._lab_run)

    @staticmethod
    def _plot(mode: VideoMode, size: tuple[int, int], scale: Scale, snapshot: Snapshot) -> Surface:
        paper, layer, plot = Canvas(mode), Canvas(mode), Rect((0, 0), size)
        paper.fill(plot, WHITE)
        band, stencil = layer.surface.subsurface(plot), Surface(size)
        stencil.set_colorkey(BLACK)
        if mode.palette:
            band.set_colorkey(WHITE)
        for number, player in enumerate(snapshot.players):
            stencil.fill(WHITE)
            upper, lower = (
                scale.trace(plot, player.curve, SIGNIFICANT_ERRORS),
                scale.trace(plot, player.curve, -SIGNIFICANT_ERRORS),
            )
            pygame.draw.polygon(stencil, BLACK, [*upper, *reversed(lower)])
            layer.fill(plot, _tint(mode, number))
            band.blit(stencil, (0, 0))
            paper.surface.blit(band, plot, special_flags=0 if mode.palette else pygame.BLEND_RGB_MULT)
        lines = [scale.trace(plot, player.estimates or player.curve) for player in snapshot.players]
        for line in lines if mode.mono else ():
            # The line gets a white border, or its dashes would be lost among the dots.
            pygame.draw.lines(paper.surface, WHITE, False, line, paper.down(_THICKNESS) + 2)
        paper.fill(Rect(scale.point(plot, 0, 0), (plot.w, 1)), BLACK)
        with paper.clip(plot):
            for number, player in enumerate(() if snapshot.raw else snapshot.players):
                pygame.draw.lines(paper.surface, _ink(mode, number), False, scale.trace(plot, player.curve))
            for number, line in enumerate(lines):
                _stroke(paper, line, number)
        return paper.surface.subsurface(plot)

    @staticmethod
    def _label_axes(canvas: Canvas, plot: Rect, scale: Scale, left: int) -> None:
        small = canvas.small
        for steps in range(scale.low, scale.high + 1):
            gain = steps * scale.step
            y = scale.point(plot, 0, gain)[1]
            canvas.line((plot.x - 4, y), (plot.x - 1, y))
            words = Rect(left - small.width, y - small.height // 2, 0, small.height)
            words.w = plot.x - 5 - words.x
            text = f"{gain:+g}" if abs(gain) < 1000 else ("-" if gain < 0 else "+") + short_number(abs(gain))
            canvas.text(text if steps else "0", words, align="right", small=True)
        for rounds in range(0, scale.rounds + 1, round_step(scale.rounds / 5)):
            x = scale.point(plot, rounds, 0)[0]
            canvas.line((x, plot.bottom), (x, plot.bottom + 2))
            words = Rect(x - 4 * small.width, plot.bottom + 4, 8 * small.width, small.height)
            canvas.text(short_number(rounds) if rounds else "Rounds", words, align="center", small=True)

    @staticmethod
    def _legend(canvas: Canvas, rect: Rect, lab_run: LabRun) -> None:
        players, cell, row = lab_run.snapshot.players, canvas.font.width, canvas.font.height + 1
        height = min(rect.h // len(players), int(3.6 * canvas.mode.cell[1]))
        roomy = height >= 3 * row + 2
        for number, player in enumerate(players):
            y = rect.y + number * height
            _tag(canvas, (rect.x + cell // 2 + 2, y + row // 2), number)
            canvas.fit(player.name, Rect(rect.x + 2 * cell, y, rect.w - 2 * cell, row))
            sample = Rect(rect.x, y + row + 1, 5 * cell, min(row, height - row - 2) - 1)
            canvas.fill(sample, _tint(canvas.mode, number))
            if canvas.mode.mono:
                canvas.fill(Rect(sample.x, sample.centery - 2, sample.w, 4), WHITE)
            _stroke(canvas, (sample.midleft, sample.midright), number)
            words = Rect(sample.right + cell, y + row, rect.w - 6 * cell, min(row, height - row))
            places, margin = min(decimals(player.stderr) - 3, 3), 100 * SIGNIFICANT_ERRORS * player.stderr
            gain = f"{player.per_100_rounds:+,.{places}f} ± {margin:,.{places}f}"
            exact = lab_run.exact.gain(number)
            if exact is not None and roomy:
                canvas.fit(f"{100 * exact:+,.2f} at full shoe", words.move(0, row))
            elif exact is not None:
                gain = f"{player.per_100_rounds:+,.2f}±{margin:,.2f}, exact {100 * exact:+,.2f}"
            canvas.fit(gain, words)

    def words(self) -> str:
        """Where each curve has come to, for speech."""
        snapshot = self._lab_run.snapshot
        ends = (
            f"{each.name}: {each.per_100_rounds:+,.2f} ± {100 * SIGNIFICANT_ERRORS * each.stderr:,.2f}."
            for each in snapshot.players
        )
        return "\n".join([f"Graph of bets gained in 100 rounds, after {snapshot.rounds:,} rounds.", *ends])
