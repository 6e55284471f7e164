"""The error that bad input raises, the commonest input checks, and the program's exit statuses."""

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
    """Join the choices for a message, as in "hit, stand or double"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} {word} {last}" if others else last


def whole_number(value: object, low: float = -inf, high: float = inf, key: str = "") -> int:
    """Return the value as a plain int, from Python or from NumPy. Raise InputError if it is out of range."""
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        allowed = f": use {low:,} to {high:,}" if high < inf else ""
        raise InputError(f"{value!r} is not a whole number{allowed}", key)
    if not low <= (number := int(value)) <= high:
        raise InputError(f"{number} is out of range: use {low:,} to {high:,}", key)
    return number


def check_type(name: str, value: object, wanted: type) -> None:
    """Raise InputError if an argument of the Python API has the wrong type."""
    if not isinstance(value, wanted):
        hint = f": pass its .{name}" if hasattr(value, name) else ""
        raise InputError(f"{name} must be {wanted.__name__}, not {type(value).__name__}{hint}", name)
