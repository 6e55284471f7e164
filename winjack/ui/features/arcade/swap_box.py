"""The question that a full rack raises: which item is to be sold, to make room for a new one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from winjack.analysis.arcade.items import Item
from winjack.ui.features.arcade.pictures import item_picture
from winjack.ui.graphics import BLACK, Box, Canvas
from winjack.ui.toolkit import Button, Dialog, Picture, Text, Widget, button_row

_WIDTH, _ROW = 76, 2.6


class Sale(NamedTuple):
    item: Item
    note: str  # How far a charm has grown, which is lost with it.
    price: int
    enough: bool  # Whether the player could then pay for the new item.


def _draw_item(item: Item, canvas: Canvas, rect: Rect) -> None:
    picture = item_picture(canvas.mode, item.picture)
    canvas.fill(rect, BLACK)
    canvas.blit(picture, picture.get_rect(center=rect.center))


class SwapBox(Dialog):
    """`swap` is given the chosen slot. Cancel has the focus, so that a stray Enter sells nothing."""

    def __init__(self, wanted: Item, sales: Sequence[Sale], swap: Callable[[int], None]) -> None:
        self._swap = swap
        about = f"{wanted.name}: {wanted.text}"
        widgets: list[Widget] = [
            Text(Box(1, 0.3, _WIDTH - 2), about, "center", small=len(about) > _WIDTH - 2)
        ]
        for slot, (item, note, price, enough) in enumerate(sales):
            top = 1.7 + slot * _ROW
            button = Button(
                Box(58, top + 0.5, 16.5), f"&{slot + 1} Sell for ${price}", partial(self._choose, slot)
            )
            button.enabled, button.spoken_name = enough, f"Sell {item.name} for ${price}"
            widgets += [
                Picture(Box(1, top, 7, _ROW - 0.1), partial(_draw_item, item)),
                Text(Box(9, top, 48), f"{item.name} ({note})" if note else item.name),
                Text(Box(9, top + 1, 48, 2), item.text, small=True),
                button,
            ]
        foot = 2 + len(sales) * _ROW
        (cancel,) = button_row(_WIDTH, foot, {"Cancel": self.cancel})
        super().__init__("Sell One to Make Room", (_WIDTH, foot + 2), [*widgets, cancel], topic="arcade-shop")
        self.focus = cancel

    def _choose(self, slot: int) -> None:
        self.close()
        self._swap(slot)
