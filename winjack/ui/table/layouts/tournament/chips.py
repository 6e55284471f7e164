"""A tournament's chips, which are not money."""

from functools import cache

from winjack.engine import ChipSet
from winjack.engine.profile import ChipType
from winjack.match.currency import Money
from winjack.ui.graphics import modes

_COLORS = {
    25: modes.LIGHT_GREEN,
    50: modes.WHITE,
    100: modes.BLACK,
    500: modes.LIGHT_MAGENTA,
    1_000: modes.YELLOW,
    5_000: modes.LIGHT_RED,
    25_000: modes.LIGHT_BLUE,
}
CHIPS = ChipSet("USD", 1, tuple(ChipType(units, 0, 50, color) for units, color in _COLORS.items()))


def signed(amount: int) -> str:
    return f"{amount:+,}" if amount else "0"


class _ChipAmounts(Money):
    def __init__(self, form: str) -> None:
        super().__init__(CHIPS)
        self._form = form

    def text(self, units: int, signed: bool = False, trim: bool = False) -> str:
        return self._form.format(f"{'+' if signed and units > 0 else ''}{units:,}")

    def _chip_label(self, units: int) -> str:
        return self._form.format(f"{units // 1000}K" if units >= 1000 else units)


@cache
def chip_amounts(form: str = "{}") -> Money:
    """A `Money` that writes amounts with no currency sign, for the drawing code that all tables share.

    `form` is a format string that each amount is put into.
    """
    return _ChipAmounts(form)
