"""The video modes, and the canvas, fonts and sprites that draw in them."""

from winjack.ui.graphics.canvas import (
    CLEAR,
    Align,
    Box,
    Canvas,
    Grid,
    mnemonic,
    save_enlarged_png,
    save_png,
    shorten,
    wrap,
)
from winjack.ui.graphics.modes import BLACK, GREY, MODES, WHITE, Color, VideoMode, video_mode
from winjack.ui.graphics.paint import CHECKS, DOTS, Paint, Pattern, chip_paint
