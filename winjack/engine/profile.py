"""A profile: the rules, with the chips, the count and the table that go with them."""

from dataclasses import dataclass, field
from typing import Literal

from winjack.engine.cards import RANKS
from winjack.engine.rules import MOST_UNITS, Rules
from winjack.errors import InputError, whole_number

TableName = Literal["classic", "seven_seats"]
CHIP_TYPES = 7
MOST_SHOWN = 999
MOST_WEIGHT = 32_000


@dataclass(frozen=True)
class ChipType:
    units: int
    initial: int
    max_shown: int
    color: tuple[int, int, int]


@dataclass(frozen=True)
class ChipSet:
    currency: str = "locale"
    currency_units_per_chip_unit: int = 50
    types: tuple[ChipType, ...] = (
        ChipType(1, 20, 50, (0xFF, 0x55, 0xFF)),
        ChipType(2, 20, 50, (0xFF, 0xFF, 0xFF)),
        ChipType(4, 10, 50, (0xFF, 0xFF, 0x55)),
        ChipType(10, 20, 50, (0xFF, 0x55, 0x55)),
        ChipType(20, 15, 50, (0x55, 0x55, 0xFF)),
        ChipType(50, 12, 50, (0x55, 0xFF, 0x55)),
        ChipType(200, 4, 50, (0x00, 0x00, 0x00)),
    )

    def __post_init__(self) -> None:
        whole_number(self.currency_units_per_chip_unit, 1, MOST_UNITS, "chips.currency_units_per_chip_unit")
        if len(self.types) != CHIP_TYPES:
            raise InputError(f"{len(self.types)} chip types: list exactly seven", "chips.types")
        below = 0
        for number, chip in enumerate(self.types, 1):
            key = f"chips.types.{number}"
            whole_number(chip.units, 1, MOST_UNITS, f"{key}.units")
            if chip.units <= below:
                message = f"{chip.units} is too low: chip values must ascend, so use more than {below:,}"
                raise InputError(message, f"{key}.units")
            whole_number(chip.max_shown, 1, MOST_SHOWN, f"{key}.max_shown")
            if not 0 <= chip.initial <= chip.max_shown:
                allowed = f"use 0 to its most shown, {chip.max_shown}"
                raise InputError(f"{chip.initial} chips do not fit this stack: {allowed}", f"{key}.initial")
            below = chip.units

    @property
    def units(self) -> tuple[int, ...]:
        return tuple(chip.units for chip in self.types)


@dataclass(frozen=True)
class CountRules:
    default_stat: Literal["cards_played", "count"] = "cards_played"
    # The weights are in the order of RANKS.
    weights: tuple[int, ...] = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)

    def __post_init__(self) -> None:
        for rank, weight in zip(RANKS, self.weights, strict=True):
            whole_number(weight, -MOST_WEIGHT, MOST_WEIGHT, f"count.weights.{rank}")


@dataclass(frozen=True)
class Profile:
    name: str = "WinJack"
    description: str = ""
    table: TableName = "classic"
    rules: Rules = field(default_factory=Rules)
    chips: ChipSet = field(default_factory=ChipSet)
    count: CountRules = field(default_factory=CountRules)
