"""The bare table: felt, rail and the floor beyond it."""

from pygame import Rect, Surface

from winjack.ui.graphics import BLACK, CHECKS, WHITE, Canvas, Color, Paint, Pattern, VideoMode, modes
from winjack.ui.tables.seven.layout import Layout


def floor_color(mode: VideoMode) -> Color:
    return (0x20, 0x18, 0x18) if mode.palette is None else BLACK


def _rail_paints(mode: VideoMode) -> tuple[Color, Paint, Paint, Paint]:
    """Its edges, then its lit, plain and shaded parts."""
    if mode.palette is None:
        return BLACK, (0xD8, 0x98, 0x50), (0xA8, 0x64, 0x28), (0x70, 0x3C, 0x14)
    if mode.colorful:
        lit, shaded = (Pattern(CHECKS, ink, modes.BROWN) for ink in (modes.YELLOW, BLACK))
        return BLACK, lit, modes.BROWN, shaded
    leather = Pattern(CHECKS, BLACK, WHITE if mode.mono else modes.LIGHT_MAGENTA)
    return WHITE, leather, leather, leather


def bare_table(layout: Layout) -> Surface:
    """A picture of the layout's area."""
    canvas, area, thick = Canvas(layout.canvas.mode), layout.area, layout.rail_thickness
    edge, lit, plain, shaded = _rail_paints(canvas.mode)
    canvas.fill(area, canvas.theme.felt)
    for x in range(area.x, area.right):
        y = layout.rail(x) - thick // 2
        for down, paint in (
            (0, edge),
            (1, lit),
            (1 + thick // 7, plain),
            (thick * 3 // 4, shaded),
            (thick - 1, edge),
            (thick, floor_color(canvas.mode)),
        ):
            canvas.fill(Rect(x, y + down, 1, area.bottom - y - down), paint)
    return canvas.surface.subsurface(area).copy()
