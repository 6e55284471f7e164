"""The Comfort box, which shows a sample of the chosen deck."""

from pygame import Rect

from winjack.engine import parse_cards
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts.room import dialog_felt_color
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Check, Dialog, Picture, Text, button_row

_WIDTH = 54
_SAMPLE = parse_cards("As Th 7d 4c Qc")
_ABOUT_FLASHING = "Lights stay lit, cards appear without sliding, and nothing flies about after a win."


class _ComfortBox(Dialog):
    def __init__(self, host: Host) -> None:
        self._host, settings = host, host.settings
        self._four_colors = Check(
            Box(2, 0.6, 48, 1.25), "&Four-color deck with large indices", settings.four_color_deck
        )
        self._no_flashing = Check(Box(2, 8.4, 48, 1.25), "&No flashing or shaking", settings.no_flashing)
        widgets = [
            self._four_colors,
            Picture(Box(2, 2.1, _WIDTH - 4, 5.8), self._draw_sample),
            self._no_flashing,
            Text(Box(5, 9.7, _WIDTH - 7, 2.2), _ABOUT_FLASHING),
            *button_row(_WIDTH, 12.4, {"OK": self._keep, "Cancel": self.cancel}),
        ]
        super().__init__("Comfort", (_WIDTH, 14.5), widgets, topic="options")

    def _draw_sample(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, dialog_felt_color(canvas))
        for number, card in enumerate(_SAMPLE, 1):
            face = art.card_face(canvas.mode, card, "large", self._four_colors.value)
            middle = rect.x + (2 * number - 1) * rect.w // (2 * len(_SAMPLE)), rect.centery
            canvas.blit(face, face.get_rect(center=middle))

    def _keep(self) -> None:
        settings = self._host.settings
        settings.four_color_deck, settings.no_flashing = self._four_colors.value, self._no_flashing.value
        self._host.session.save_settings()
        self.close()


def comfort(host: Host) -> None:
    host.open(_ComfortBox(host))
