"""A scored hand as the table shows it, and how large scores are written."""

from fractions import Fraction
from typing import Literal, NamedTuple

from winjack.analysis.arcade.build import Active

Result = Literal["win", "push", "loss"]
_SUFFIXES = ("", "K", "M", "B", "T")


class Step(NamedTuple):
    """One thing that lights up as a hand is scored, with the chips and the multiplier after it."""

    source: str
    index: int  # type: ignore[assignment]  # A card's place in the hand, or a charm's slot.
    text: str
    chips: int
    mult: Fraction


class HandScore(NamedTuple):
    result: Result
    steps: tuple[Step, ...]
    chips: int
    mult: Fraction
    stake: int
    score: int
    spent: int
    rewards: tuple[tuple[Active, int], ...] = ()


def number_text(number: Fraction) -> str:
    """A multiplier, with two decimals at most."""
    whole, hundredths = divmod(round(abs(number) * 100), 100)
    return ("-" if number < 0 else "") + f"{whole:,}.{hundredths:02}".rstrip("0").rstrip(".")


def short_number(number: int) -> str:
    """A score in nine characters at most, such as 1,234,567 or 12.34M or 1.234e21. It never rounds up."""
    if number < 10_000_000:
        return f"{number:,}"
    digits = str(number)
    thousands, before_point = divmod(len(digits) - 1, 3)
    if thousands < len(_SUFFIXES):
        return f"{digits[: before_point + 1]}.{digits[before_point + 1 : 4]}{_SUFFIXES[thousands]}"
    return f"{digits[0]}.{digits[1:4]}e{len(digits) - 1}"
