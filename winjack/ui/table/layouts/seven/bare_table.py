"""The bare table: felt, rail and the floor beyond it."""

from itertools import groupby

from pygame import Rect, Surface

from winjack.ui.graphics import BLACK, Canvas, Color, VideoMode
from winjack.ui.table.layouts.seven.places import Places


def floor_color(mode: VideoMode) -> Color:
    return (0x20, 0x18, 0x18) if mode.palette is None else BLACK


def bare_table(layout: Places) -> Surface:
    """Draw the empty table on a new surface, the size of the layout's area."""
    area, thick = layout.area, layout.rail_thickness
    canvas = Canvas(layout.canvas.mode) if layout.plain else layout.wall.backdrop()
    edge, lit, plain, shaded = layout.canvas.felt.rail
    if layout.plain:
        canvas.fill(area, canvas.theme.felt)
    for middle, stretch in groupby(range(area.x, area.right), layout.rail):
        columns, y = list(stretch), middle - thick // 2
        for down, paint in (
            (0, edge),
            (1, lit),
            (1 + thick // 7, plain),
            (thick * 3 // 4, shaded),
            (thick - 1, edge),
            (thick, floor_color(canvas.mode)),
        ):
            canvas.fill(Rect(columns[0], y + down, len(columns), area.bottom - y - down), paint)
    return canvas.surface.subsurface(area).copy()
