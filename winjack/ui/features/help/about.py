"""The About box."""

from pygame import Rect

from winjack import __version__
from winjack.ui.graphics import Canvas, art
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Dialog, Picture, Text, button_row

_WORDS = (
    "An independent recreation of WinJack 1.1 (1988) and of a seven-seat game for Windows 3. "
    "It has no tie to their makers, and none of their code or art.\n\nFree under the MIT licence. "
    "The money is make-believe."
)


def _draw_logo(canvas: Canvas, rect: Rect) -> None:
    logo = art.logo(canvas.mode)
    canvas.blit(logo, logo.get_rect(center=rect.center))


def about(host: Host) -> None:
    widgets = [
        Picture(Box(2, 0.6, 54, 4.2), _draw_logo),
        Text(
            Box(2, 5, 54), f"Version {__version__}" + (f". {host.demo.left}." if host.demo else ""), "center"
        ),
        Text(Box(2, 6.6, 54, 6.1), _WORDS, "center"),
        *button_row(58, 12.8, {"OK": lambda: dialog.close()}),
    ]
    dialog = Dialog("About WinJack", (58, 15), widgets, topic="contents")
    host.open(dialog)
