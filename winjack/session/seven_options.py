"""The choices of the seven-seat table alone."""

from dataclasses import dataclass
from typing import Literal, get_args

from winjack.engine import ChipSet
from winjack.storage.store import Store

_NAME = "seven-seats"
# In the currency's minor unit: $1 to $500.
BetUnitSize = Literal[100, 500, 1000, 2500, 10_000, 50_000]
BET_UNIT_SIZES = get_args(BetUnitSize)


def in_chip_units(size: int, chips: ChipSet) -> int:
    """As much of a Bet Unit Size as these chips can make, and at least one unit."""
    return max(1, size // chips.currency_units_per_chip_unit)


@dataclass
class SevenOptions:
    bet_unit_size: BetUnitSize = 1000
    show_points: bool = True
    show_count: bool = False
    show_advice: bool = False
    steady_outline: bool = False

    @classmethod
    def load(cls, store: Store) -> "SevenOptions":
        return store.load(_NAME, cls) or cls()

    def save(self, store: Store) -> None:
        store.save(_NAME, self)
