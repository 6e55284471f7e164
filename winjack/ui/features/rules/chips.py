"""The Chip Values and Chip Colors dialogs."""

from contextlib import suppress
from functools import partial

from pygame import Rect

from winjack.engine import CHIP_TYPES, MOST_SHOWN, MOST_UNITS, Profile
from winjack.errors import InputError
from winjack.match.currency import Money
from winjack.storage.iso4217 import DECIMALS
from winjack.storage.profile_data import change_profile
from winjack.ui.graphics import WHITE, Canvas, Color, Grid, chip_paint
from winjack.ui.parts.chips import draw_stack
from winjack.ui.parts.form import FOOTER, ROW, Form, Summary
from winjack.ui.parts.room import dialog_felt_color
from winjack.ui.platform.inputs import Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Box,
    Choice,
    Group,
    Label,
    NumberSpinner,
    Picture,
    ScrollBar,
    Text,
    WordSpinner,
    button_row,
)

_CURRENCY, _UNIT = "chips.currency", "chips.currency_units_per_chip_unit"
_CURRENCIES = tuple(dict.fromkeys(("locale", "USD", "EUR", "GBP", "JPY", *sorted(DECIMALS))))


class _ChipValues(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Chip Values", (72, 16.5 + FOOTER), "chips")
        self._money: Money | None = self.money(self.base.chips)
        self.label(2, 0.6, "Cu&rrency")
        currency = WordSpinner(Box(24, 0.6, 12), self.initial(_CURRENCY), _CURRENCIES, self.edited)
        self.add(currency, Text(Box(37.5, 0.6, 33, ROW), "locale, or a code such as EUR or JPY", small=True))
        self.bind(_CURRENCY, "Currency", currency, lambda: currency.text)
        self.label(2, 2.1, "A chip unit is &worth")
        self.number(Box(24, 2.1, 12), _UNIT, "Worth of a chip unit", (1, MOST_UNITS))
        self.add(Text(Box(37.5, 2.1, 33, ROW), self._unit_text), Group(Box(2, 3.4, 68, 12.7), ""))
        self.add(Text(Box(48, 4.2, 20), "Value", "right"))
        for chip in range(CHIP_TYPES):
            self._add_row(chip, 5.4 + 1.5 * chip)
        self.footer()

    def _add_row(self, chip: int, y: float) -> None:
        def sample(canvas: Canvas, rect: Rect) -> None:
            draw_stack(canvas, rect, chip, self.base.chips.types[chip].color, WHITE)

        def value(canvas: Canvas, rect: Rect) -> None:
            if self._money and (units := spinners["units"].number):
                worth = self._money.text(units)
                fits = len(worth) * canvas.small.width <= rect.w
                canvas.fit(worth if fits else self._money.chip_label(units), rect, align="right")

        self.add(Picture(Box(6, y, 4, ROW), sample), Label(Box(4, y, 1, ROW), f"&{chip + 1}"))
        spinners: dict[str, NumberSpinner] = {}
        for x, width, heading, key, name, limits in (
            (12, 10, "&Initial", "initial", "initial count", (0, MOST_SHOWN)),
            (24, 12, "Chip &units", "units", "chip units", (1, MOST_UNITS)),
            (38, 10, "&Most shown", "max_shown", "most shown", (1, MOST_SHOWN)),
        ):
            if chip == 0:
                self.add(Label(Box(x, 4.2, width), heading))
            box, dotted = Box(x, y, width), f"chips.types.{chip + 1}.{key}"
            spinners[key] = self.number(box, dotted, f"Chip {chip + 1}, {name}", limits)
        self.add(Picture(Box(48.2, y, 19.8, ROW), value))

    def _unit_text(self) -> str:
        money = self._money
        if not money:
            return ""
        coin = "cents" if money.code in ("USD", "EUR", "CAD", "AUD") else f"× {money.minor_text(1)}"
        return f"{coin} = {money.text(1)}"

    def edited(self, *_: object) -> None:
        super().edited()
        # The values keep up with the typing even while the chips are out of order.
        self._money = None
        with suppress(InputError):
            changes = {key: self.fields[key].read() for key in (_CURRENCY, _UNIT)}
            self._money = self.money(change_profile(self.base, changes).chips)

    def summary(self, draft: Profile) -> Summary:
        worth = sum(chip.units * chip.initial for chip in draft.chips.types)
        text = self.money(draft.chips).text
        house = draft.rules.house
        if worth < house.min_bet_units:
            detail = f"That is under the minimum bet of {text(house.min_bet_units)}."
        else:
            detail = "Initial counts apply from the next new game."
        limits = f"Bets: {text(house.min_bet_units, trim=True)} to {text(house.max_bet_units, trim=True)}"
        return Summary(f"A new game starts with {text(worth)}", detail, limits)


def chip_values(host: Host) -> None:
    host.open(_ChipValues(host))


class _Samples(Choice[int]):
    """A radio button under each sample. A click on the sample chooses it too."""

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click:
            self.choose(min(CHIP_TYPES - 1, (mouse.pos[0] - self.rect.x) * CHIP_TYPES // self.rect.w))

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        x, y, width, height = self.box
        for chip in self.options:
            self.places[chip] = grid.rect((x + width / CHIP_TYPES * chip + 2.2, y + height - ROW, 5, ROW))


class _ChipColors(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Chip Colors", (60, 16.4), "chips")
        self._colors: list[Color] = [chip.color for chip in self.base.chips.types]
        numbers = {chip: f"&{chip + 1}" for chip in range(CHIP_TYPES)}
        self._chip = _Samples(Box(2, 0.7, 56, 7.3), numbers, 0, self._show_color, columns=CHIP_TYPES).named(
            "Chip"
        )
        self.add(Picture(Box(2, 0.7, 56, 5.8), self._draw_samples), self._chip)
        self._bars = [
            ScrollBar(Box(9, 8.7 + 1.6 * part, 35, ROW), 0, 255, level, self._mix)
            for part, level in enumerate(self._colors[0])
        ]
        for bar, label in zip(self._bars, ("&Red", "&Green", "&Blue"), strict=True):
            bar.page = 17  # Five pages make 85, the step between the levels of EGA's colours.
            self.label(2, bar.box.y, label)
            self.add(bar, Text(Box(44, bar.box.y, 4, ROW), partial(self._level, bar), "right"))
        for chip in range(CHIP_TYPES):
            self.bind(f"chips.types.{chip + 1}.color", "Color", self._chip, partial(self._code, chip))
        actions = {"&Save": self.keep, "&Original Colors": self._reset, "Cancel": self.cancel}
        self.add(Picture(Box(50, 8.7, 8, 4.45), self._draw_chosen), *button_row(60, 14.1, actions))

    @staticmethod
    def _level(bar: ScrollBar) -> str:
        return str(bar.value)

    def _code(self, chip: int) -> str:
        return f"#{bytes(self._colors[chip]).hex()}"

    def _show_color(self, chip: int) -> None:
        for bar, level in zip(self._bars, self._colors[chip], strict=True):
            bar.value = level

    def _mix(self, _: int) -> None:
        red, green, blue = (bar.value for bar in self._bars)
        self._colors[self._chip.value] = red, green, blue
        self.edited()

    def _reset(self) -> None:
        self._colors = [chip.color for chip in Profile().chips.types]
        self._show_color(self._chip.value)
        self.edited()

    def _draw_samples(self, canvas: Canvas, rect: Rect) -> None:
        felt, money, width = canvas.theme.felt, self.money(self.base.chips), rect.w // CHIP_TYPES
        canvas.box(rect, felt)
        line = canvas.font.height + 2 * canvas.down(3)
        for chip, (color, units) in enumerate(zip(self._colors, self.base.chips.units, strict=True)):
            label = Rect(rect.x + chip * width, rect.bottom - line, width, line)
            top = rect.y + canvas.down(10 if chip == self._chip.value else 26)
            draw_stack(canvas, Rect(label.x + 10, top, width - 20, label.y - top), chip, color, felt)
            canvas.fill(label.clip(rect.inflate(-2, -2)), dialog_felt_color(canvas))
            canvas.text(money.chip_label(units), label, WHITE, "center")

    def _draw_chosen(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, chip_paint(canvas.mode, self._chip.value, self._colors[self._chip.value]))


def chip_colors(host: Host) -> None:
    host.open(_ChipColors(host))
