"""The choices of the seven-seat table alone."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from winjack.engine.profile import ChipSet
from winjack.errors import InputError
from winjack.storage.home import Home

_NAME = "seven-seats"
# In the currency's minor unit: $1 to $500.
BET_UNIT_SIZES = (100, 500, 1000, 2500, 10_000, 50_000)


def in_chip_units(size: int, chips: ChipSet) -> int:
    """As much of a Bet Unit Size as these chips can make, and at least one unit."""
    return max(1, size // chips.currency_units_per_chip_unit)


@dataclass
class SevenOptions:
    bet_unit_size: int = 1000
    show_points: bool = True
    show_count: bool = False
    show_advice: bool = False
    steady_outline: bool = False

    @classmethod
    def load(cls, home: Home) -> "SevenOptions":
        return home.load(_NAME, cls._from_data) or cls()

    @classmethod
    def _from_data(cls, data: dict[str, Any]) -> "SevenOptions":
        known = {field.name: data[field.name] for field in fields(cls) if field.name in data}
        for name, value in known.items():
            if type(value) is not type(getattr(cls, name)):
                raise InputError(f"{name} cannot be {str(value)[:20]!r}")
        options = cls(**known)
        if options.bet_unit_size not in BET_UNIT_SIZES:
            raise InputError(f"bet_unit_size cannot be {options.bet_unit_size}")
        return options

    def save(self, home: Home) -> None:
        home.save(_NAME, asdict(self))
