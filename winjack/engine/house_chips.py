"""The dollar chips that the tour and the daily game are played with."""

from winjack.engine.profile import CHIP_TYPES, ChipSet, ChipType

# A dollar is two chip units, so that a blackjack or a surrender of an odd bet is paid exactly.
DOLLAR = 2
# Each chip's value in dollars, with its color.
_CHIPS = {
    1: 0xFFFFFF, 2: 0xFFFF55, 5: 0xFF5555, 10: 0x5555FF, 25: 0x55FF55, 50: 0xAA5500, 100: 0x000000,
    250: 0xFF55FF, 500: 0xAA00AA, 1000: 0x55FFFF, 5000: 0xAAAAAA,
}  # fmt: skip


def house_chips(most: int) -> ChipSet:
    """The seven chips that suit a maximum bet of so many chip units. The player starts with none."""
    values = list(_CHIPS)[: max(CHIP_TYPES, sum(value * DOLLAR <= most for value in _CHIPS))][-CHIP_TYPES:]
    colors = ((color >> 16, color >> 8 & 0xFF, color & 0xFF) for color in map(_CHIPS.__getitem__, values))
    types = (ChipType(value * DOLLAR, 0, 50, color) for value, color in zip(values, colors, strict=True))
    return ChipSet("USD", 100 // DOLLAR, tuple(types))
