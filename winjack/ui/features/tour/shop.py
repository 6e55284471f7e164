"""A stop's souvenirs: its felt and its card back, for free play."""

from functools import partial

from pygame import Rect

from winjack.modes.badges import Part
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts.room import draw_felt
from winjack.ui.toolkit import Box, Button, Dialog, Picture, Text, Widget, button_row

_WIDTH, _ITEM = 62, 28
_WHERE = "Options > Felt and Cards"
_LABELS: dict[Part, str] = {"felt": "Buy the &Felt", "back": "Buy the &Cards"}


class ShopBox(Dialog):
    def __init__(self, trip: Trip) -> None:
        self._trip, self._tour, tour = trip, trip.tour, trip.tour
        widgets: list[Widget] = [*button_row(_WIDTH, 13.2, {"Close": self.cancel})]
        for place, (part, label) in enumerate(_LABELS.items()):
            left = 2 + place * (_ITEM + 2)
            buy = Button(Box(left + 5, 8.7, _ITEM - 10), label, partial(self._buy, part))
            buy.enabled = partial(self._can_buy, part)
            widgets += [
                Picture(Box(left, 0.5, _ITEM, 6.8), partial(self._draw_sample, part)),
                Text(Box(left, 7.5, _ITEM), partial(self._price, part), "center"),
                buy,
            ]
        widgets.append(Text(Box(2, 10.7, _WIDTH - 4, 2.1), self._words))
        super().__init__(f"Souvenirs of {tour.stop.name}", (_WIDTH, 15.3), widgets, topic="tour")

    def _words(self) -> str:
        cash = self._tour.money(self._tour.cash)
        return f"You have {cash}. A souvenir is yours for good. Choose it in free play, under {_WHERE}."

    def _price(self, part: Part) -> str:
        tour = self._tour
        return "Yours!" if tour.owns_souvenir(part) else tour.money(tour.souvenir(part)[1])

    def _can_buy(self, part: Part) -> bool:
        return not self._tour.owns_souvenir(part) and self._tour.souvenir(part)[1] <= self._tour.cash

    def _buy(self, part: Part) -> None:
        self._tour.buy_souvenir(part)
        self._tour.save()
        self._trip.host.speaker.play("win")
        self.focus = self.widgets[0]

    def _draw_sample(self, part: Part, canvas: Canvas, rect: Rect) -> None:
        style = self._tour.souvenir(part)[0]
        with canvas.clip(rect):
            if part == "felt":
                draw_felt(canvas, rect, style)
            picture = (
                art.emblem(canvas.mode, style)
                if part == "felt"
                else art.card_back(canvas.mode, "large", style)
            )
            for shift in (0,) if part == "felt" else (-30, 0, 30):
                canvas.blit(picture, picture.get_rect(center=rect.center).move(shift, 0))
        canvas.outline(rect)
