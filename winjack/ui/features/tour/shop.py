"""A stop's shop, with its souvenirs in a row."""

from functools import partial

from pygame import Rect

from winjack.engine import Card
from winjack.errors import InputError
from winjack.modes.badges import SouvenirKind
from winjack.modes.tour.souvenirs import Shop, Souvenir
from winjack.ui.features.tour.news_box import portrait
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import BLACK, Canvas, art
from winjack.ui.parts.cards import picture
from winjack.ui.parts.room import draw_felt
from winjack.ui.toolkit import Box, Button, Description, Dialog, Picture, Text, Widget, button_row

_WIDTH, _ITEM, _GAP = 76, 17, 1.5
_LABELS: dict[SouvenirKind, str] = {
    "felt": "Buy &Felt",
    "back": "Buy &Cards",
    "face": "Buy &Mask",
    "deck": "Buy &Deck",
}
_USES: dict[SouvenirKind, str] = {
    "felt": "for free play",
    "back": "for free play",
    "face": "to wear",
    "deck": "for the arcade",
}
_WEAR = "Wear &Mask"


class ShopBox(Dialog):
    def __init__(self, trip: Trip) -> None:
        self._host, self._tour, self._shop = trip.host, trip.tour, Shop(trip.tour)
        self._buttons: dict[Souvenir, Button] = {}
        widgets: list[Widget] = [*button_row(_WIDTH, 13.4, {"Close": self.cancel})]
        left = (_WIDTH + _GAP - len(self._shop.souvenirs) * (_ITEM + _GAP)) / 2
        for souvenir in self._shop.souvenirs:
            label = _WEAR if souvenir.kind == "face" and self._shop.owns(souvenir) else _LABELS[souvenir.kind]
            button = Button(Box(left + 2, 9.3, _ITEM - 4), label, partial(self._take, souvenir))
            button.enabled = partial(self._can_take, souvenir)
            self._buttons[souvenir] = button
            widgets += [
                Picture(Box(left, 0.4, _ITEM, 5.6), partial(_draw_sample, souvenir)),
                Text(Box(left, 6.1, _ITEM), souvenir.name, "center"),
                Text(Box(left, 7.1, _ITEM), _USES[souvenir.kind], "center", small=True),
                Text(Box(left, 8.1, _ITEM), partial(self._price, souvenir), "center"),
                button,
            ]
            left += _ITEM + _GAP
        widgets.append(Text(Box(2, 11.1, _WIDTH - 4, 2.1), self._words))
        super().__init__(f"Souvenirs of {self._tour.stop.name}", (_WIDTH, 15.5), widgets, topic="tour")

    def _words(self) -> str:
        return (
            f"You have {self._tour.money(self._tour.cash)}. A souvenir is yours for good. Choose a felt or "
            "cards in free play, under Options > Felt and Cards."
        )

    def _price(self, souvenir: Souvenir) -> str:
        return "Yours!" if self._shop.owns(souvenir) else self._tour.money(souvenir.price)

    def _can_take(self, souvenir: Souvenir) -> bool:
        if self._shop.owns(souvenir):
            return souvenir.kind == "face" and self._host.session.store.user.face != souvenir.key
        return souvenir.price <= self._tour.cash

    def _take(self, souvenir: Souvenir) -> None:
        """Buy it, and put it on if it is a mask."""
        self._shop.buy(souvenir)
        self._tour.save()
        self._host.speaker.play("win")
        self.focus = self.widgets[0]
        if souvenir.kind == "face":
            self._buttons[souvenir].label, store = _WEAR, self._host.session.store
            try:
                store.rename_user(store.user.name, souvenir.key)
            except (InputError, OSError):
                self._host.message("The mask is yours, but your new face could not be saved.")

    def describe(self) -> Description:
        """Each souvenir's column is said as one line, and again with its button."""
        whole = super().describe()
        goods = {
            button: f"{each.name}, {_USES[each.kind]}, {self._price(each)}"
            for each, button in self._buttons.items()
        }
        focus = whole.focus and whole.focus._replace(
            value=next((w for b, w in goods.items() if b is self.focus), "")
        )
        return whole._replace(lines=[whole.lines[0], *goods.values(), self._words()], focus=focus)


def _draw_sample(souvenir: Souvenir, canvas: Canvas, rect: Rect) -> None:
    with canvas.clip(rect):
        canvas.fill(rect, BLACK)
        if souvenir.kind == "face":
            portrait(souvenir.key, "glad")(canvas, rect)
        elif souvenir.kind == "felt":
            draw_felt(canvas, rect.inflate(0, rect.h), souvenir.key)
            emblem = art.emblem(canvas.mode, souvenir.key)
            canvas.blit(emblem, emblem.get_rect(center=rect.center))
        else:
            for shift, rank in ((-24, "Q"), (0, "K"), (24, "A")):
                if souvenir.kind == "back":
                    card = art.card_back(canvas.mode, "medium", souvenir.key)
                else:
                    card = picture(canvas, Card(rank, "h"), "medium")
                canvas.blit(card, card.get_rect(center=rect.center).move(shift, 0))
    canvas.outline(rect)
