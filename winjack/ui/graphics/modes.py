"""The five video adapters: their pixels and their colours."""

from typing import NamedTuple

Color = tuple[int, int, int]

BLACK = (0x00, 0x00, 0x00)
BLUE = (0x00, 0x00, 0xAA)
GREEN = (0x00, 0xAA, 0x00)
CYAN = (0x00, 0xAA, 0xAA)
RED = (0xAA, 0x00, 0x00)
MAGENTA = (0xAA, 0x00, 0xAA)
BROWN = (0xAA, 0x55, 0x00)
GREY = (0xAA, 0xAA, 0xAA)
DARK_GREY = (0x55, 0x55, 0x55)
LIGHT_BLUE = (0x55, 0x55, 0xFF)
LIGHT_GREEN = (0x55, 0xFF, 0x55)
LIGHT_CYAN = (0x55, 0xFF, 0xFF)
LIGHT_RED = (0xFF, 0x55, 0x55)
LIGHT_MAGENTA = (0xFF, 0x55, 0xFF)
YELLOW = (0xFF, 0xFF, 0x55)
WHITE = (0xFF, 0xFF, 0xFF)

SIXTEEN = (
    *(BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY),
    *(DARK_GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, LIGHT_MAGENTA, YELLOW, WHITE),
)
PHOSPHORS = {"white": WHITE, "green": (0x33, 0xFF, 0x33), "amber": (0xFF, 0xB0, 0x00)}

# Every mode is laid out on this many character cells.
COLUMNS, ROWS = 80, 24


class VideoMode(NamedTuple):
    name: str
    size: tuple[int, int]
    # The palette is None if any colour may be used, up to 256 of them on one screen.
    palette: tuple[Color, ...] | None
    # Everything is drawn in black and white on Hercules; the finished frame takes this tint.
    phosphor: Color = WHITE

    @property
    def cell(self) -> tuple[float, float]:
        return self.size[0] / COLUMNS, self.size[1] / ROWS

    @property
    def colorful(self) -> bool:
        """Whether there are at least eight colours."""
        return self.palette is None or len(self.palette) >= 8

    @property
    def mono(self) -> bool:
        return self.palette is not None and len(self.palette) == 2


MODES = {
    mode.name: mode
    for mode in (
        VideoMode("vga", (640, 480), None),
        VideoMode("ega", (640, 350), SIXTEEN),
        VideoMode("cga", (640, 200), (BLACK, LIGHT_CYAN, LIGHT_MAGENTA, WHITE)),
        VideoMode("cga-mono", (640, 200), (BLACK, WHITE)),
        VideoMode("hercules", (720, 348), (BLACK, WHITE)),
    )
}


def video_mode(name: str, phosphor: str = "white") -> VideoMode:
    mode = MODES[name]
    return mode._replace(phosphor=PHOSPHORS[phosphor]) if name == "hercules" else mode
