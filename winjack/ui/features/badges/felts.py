"""Choosing the felt and the card back of free play."""

from pygame import Rect

from winjack.engine import Card
from winjack.modes.badges import Badge, Part
from winjack.modes.look import STYLES
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts.cards import picture
from winjack.ui.parts.room import draw_felt
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Choice, Dialog, Group, Picture, Text, button_row

_WIDTH, _ROW = 74, 1.1


class FeltBox(Dialog):
    """A felt or a card back that is still locked can be looked at, but not kept."""

    def __init__(self, host: Host) -> None:
        self._host, look, height = host, host.settings.look, len(STYLES) * _ROW
        self._choices: dict[Part, Choice[str]] = {
            "felt": Choice(Box(2.6, 1.5, 20, height), self._names("felt"), look.felt),
            "back": Choice(Box(25.1, 1.5, 20, height), self._names("back"), look.back),
        }
        buttons = button_row(_WIDTH, height + 5.1, {"OK": self._keep, "Cancel": self.cancel})
        buttons[0].enabled = lambda: not self._locks()
        widgets = [
            Group(Box(1.5, 0.4, 21.5, height + 1.6), "&Felt"),
            self._choices["felt"],
            Group(Box(24, 0.4, 21.5, height + 1.6), "Card &back"),
            self._choices["back"],
            Picture(Box(47, 0.9, 25.5, height + 1.1), self._draw_sample),
            Text(Box(1.5, height + 2.5, _WIDTH - 3, 2.1), self._remarks),
            *buttons,
        ]
        super().__init__("Felt and Cards", (_WIDTH, height + 7.2), widgets, topic="badges")

    def _names(self, part: Part) -> dict[str, str]:
        needed_for = self._host.session.badges.needed_for
        return {
            style: f"{style.title()}, locked" if needed_for(part, style) else style.title()
            for style in STYLES
        }

    def _locks(self) -> list[Badge]:
        needed_for = self._host.session.badges.needed_for
        return list(filter(None, (needed_for(part, choice.value) for part, choice in self._choices.items())))

    def _remarks(self) -> str:
        lines = [f"To unlock it: {badge.about}" for badge in self._locks()]
        return "\n".join(lines) or "House leaves each casino game its own. Badges unlock more of these."

    def _draw_sample(self, canvas: Canvas, rect: Rect) -> None:
        draw_felt(canvas, rect, self._choices["felt"].value)
        back = art.card_back(canvas.mode, "large", self._choices["back"].value)
        place = back.get_rect(center=rect.center).move(0, -canvas.down(8))
        canvas.blit(back, place.move(-28, 0))
        canvas.blit(picture(canvas, Card("A", "s")), place.move(40, canvas.down(10)))
        canvas.outline(rect)

    def _keep(self) -> None:
        settings = self._host.settings
        settings.felt, settings.card_back = (choice.value for choice in self._choices.values())
        self._host.session.save_settings()
        self.close()


def felt_and_cards(host: Host) -> None:
    host.open(FeltBox(host))
