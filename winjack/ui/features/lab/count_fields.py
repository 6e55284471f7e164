"""The controls for a way of counting, and the box in which a contestant's is changed."""

from collections.abc import Callable
from dataclasses import replace

from winjack.engine import MOST_WEIGHT, RANKS
from winjack.errors import InputError
from winjack.storage.text import quoted
from winjack.storage.weights import whole_or_half
from winjack.storage.yaml_tree import Node
from winjack.strategy.counting import Decks, Rounding, TrueCount, Weight
from winjack.strategy.player import Player
from winjack.ui.features.lab.controls import FieldError, showing_errors
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Box,
    Callback,
    Choice,
    Dialog,
    Label,
    Spinner,
    Text,
    Widget,
    button_row,
    nothing,
)

_TENS = RANKS.index("T")
_DECKS = {Decks.EXACT: "exactly", Decks.HALF: "by halves", Decks.WHOLE: "whole"}
_ROUNDINGS = {Rounding.FLOOR: "down", Rounding.TRUNCATE: "towards 0", Rounding.NEAREST: "nearest"}


class WeightField(Spinner):
    def __init__(self, box: Box, name: str, weight: Weight, on_change: Callback = nothing) -> None:
        super().__init__(box, f"{float(weight):g}", lambda _: on_change())
        self._name = self.spoken_name = name

    def read(self) -> Weight:
        try:
            if -MOST_WEIGHT <= (weight := whole_or_half(Node(self.text))) <= MOST_WEIGHT:
                return weight
        except InputError:
            pass
        raise FieldError(f"{self._name}: {quoted(self.text)} is not a weight, such as -1 or 0.5", self)

    def stepped(self, steps: int) -> str:
        try:
            return f"{max(-MOST_WEIGHT, min(MOST_WEIGHT, float(self.read()) + steps / 2)):g}"
        except InputError:
            return "0"


class WeightRow:
    """A field for each rank, under its name. The tens share one, and may differ until it is changed."""

    def __init__(self, y: float, weights: tuple[Weight, ...], on_change: Callback = nothing) -> None:
        self._tens, self._fields, self.widgets = weights[_TENS:], list[WeightField](), list[Widget]()
        for place, rank in enumerate(RANKS[: _TENS + 1]):
            name, x = {"A": "Ace", "T": "Tens"}.get(rank, rank), 1.5 + 7.45 * place
            self._fields.append(WeightField(Box(x, y + 1.05, 7), name, weights[place], on_change))
            self.widgets += [Text(Box(x, y, 5.5), name, "center"), self._fields[-1]]

    def show(self, weights: tuple[Weight, ...]) -> None:
        self._tens = weights[_TENS:]
        for field, weight in zip(self._fields, weights, strict=False):
            field.set_text(f"{float(weight):g}")

    def read(self) -> tuple[Weight, ...]:
        *low, ten = (field.read() for field in self._fields)
        return (*low, *(self._tens if ten == self._tens[0] else [ten] * len(self._tens)))


class TrueCountRows:
    def __init__(self, y: float, value: TrueCount, on_change: Callback = nothing) -> None:
        self.decks = Choice(Box(16, y, 39, 1.25), _DECKS, value.decks, lambda _: on_change(), columns=3)
        box = Box(16, y + 1.6, 39, 1.25)
        self._round = Choice(box, _ROUNDINGS, value.round, lambda _: on_change(), columns=3)
        self.widgets: list[Widget] = [
            *(Label(Box(1.5, y, 14, 1.25), "&Judge decks:"), self.decks),
            *(Label(Box(1.5, y + 1.6, 14, 1.25), "&Round counts:"), self._round),
        ]

    def read(self) -> TrueCount:
        return TrueCount(self.decks.value, self._round.value)


class CountingBox(Dialog):
    def __init__(self, host: Host, player: Player, keep: Callable[[Player], None]) -> None:
        true_count = TrueCountRows(0.7, player.true_count)
        side_count = WeightRow(5.5, player.side_count or (0,) * len(RANKS))

        def accept() -> None:
            with showing_errors(host, self):
                keep(replace(player, true_count=true_count.read(), side_count=side_count.read()))
                self.close()

        widgets = [
            *true_count.widgets,
            Label(Box(1.5, 4.2, 74), "&Side count, added for the bet for each card seen beyond its share:"),
            *side_count.widgets,
            *button_row(77, 8.7, {"OK": accept, "Cancel": self.close}),
        ]
        super().__init__("Way of Counting", (77, 10.9), widgets, topic="lab")
