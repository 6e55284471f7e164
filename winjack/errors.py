"""The one error that bad input raises, the commonest checks, and the statuses that the program ends with."""

from collections.abc import Iterable
from math import inf
from numbers import Integral

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class InputError(ValueError):
    """Something that a person typed, clicked or saved cannot be used. The message is one line for them.

    `key` is the dotted profile key at fault, if there is one, so a dialog can put the focus on its field.
    """

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key


def either(choices: Iterable[object], word: str = "or") -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} {word} {last}" if others else last


def whole_number(value: object, low: float = -inf, high: float = inf, key: str = "") -> int:
    """As a plain int, whether it came from Python or from NumPy."""
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        allowed = f": use {low:,} to {high:,}" * (high < inf)
        raise InputError(f"{value!r} is not a whole number{allowed}", key)
    if not low <= (number := int(value)) <= high:
        raise InputError(f"{number} is out of range: use {low:,} to {high:,}", key)
    return number


def check_type(name: str, value: object, wanted: type) -> None:
    """For those who call from Python."""
    if not isinstance(value, wanted):
        hint = f": pass its .{name}" if hasattr(value, name) else ""
        raise InputError(f"{name} must be {wanted.__name__}, not {type(value).__name__}{hint}", name)
