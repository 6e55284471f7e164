"""How long a run is: a number of rounds as people write it, or the standard error at which to stop."""

import re
from contextlib import suppress
from decimal import Decimal
from math import ceil
from sys import float_info

from winjack.errors import InputError

MOST_ROUNDS = 10**12
# A shorter run may have met none of the rarer hands, and then its standard error is too small.
FEWEST_ROUNDS_FOR_ERROR = 100_000
MOST_ROUNDS_FOR_ERROR = 10**10  # This is the limit if no other is given. It takes some minutes.
_SCALES = {"": 0, "k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "bn": 9, "g": 9, "billion": 9}
_NUMBER = re.compile(r"\+?(\d+(?:_\d+)*|\d{1,3}(?:[, ]\d{3})+)(\.\d+)?(e\+?\d{1,2})? ?([a-z]*)", re.ASCII)


def parse_rounds(text: str) -> int:
    """Read ``1e8``, ``100_000_000``, ``100,000,000`` or ``100M``."""
    match = _NUMBER.fullmatch(" ".join(text.lower().split())) if len(text) < 40 else None
    # Much of the world writes a hundred thousand as 100.000.
    if match and match[4] in _SCALES and (match[3] or match[4] or len(match[2] or "") != 4):
        digits = re.sub("[_, ]", "", match[1]) + (match[2] or "") + (match[3] or "")
        rounds = Decimal(digits).scaleb(_SCALES[match[4]])
        if 1 <= rounds <= MOST_ROUNDS and rounds == int(rounds):
            return int(rounds)
    allowed = "use 1 to 1e12, written as 50000, 1e8 or 100M"
    raise InputError(f"{text[:40]!r} is not a number of rounds: {allowed}", "rounds")


def checked_error(error: object) -> float:
    if isinstance(error, bool) or not isinstance(error, int | float) or not 0 < error <= float_info.max:
        allowed = "use a number over 0, such as 0.0001 or 1e-4"
        raise InputError(f"{error!r:.40} is not a standard error: {allowed}", "error")
    return float(error)


def parse_error(text: str) -> float:
    with suppress(ValueError):
        return checked_error(float(text))
    return checked_error(text)  # This refuses it, and quotes it as it was written.


def rounds_for_error(error: float, rounds: int, stderr: float) -> int:
    """The rounds that `error` takes, from the standard error of so many. Four times as many halve it."""
    times = min(stderr / error, MOST_ROUNDS)
    return max(ceil(rounds * times**2), FEWEST_ROUNDS_FOR_ERROR)


def check_within_reach(error: float, rounds: int, stderr: float) -> None:
    """Refuse an error that would take too long, for a run that was given no number of rounds."""
    if rounds_for_error(error, rounds, stderr) > MOST_ROUNDS_FOR_ERROR:
        least = stderr * (rounds / MOST_ROUNDS_FOR_ERROR) ** 0.5
        fault = (
            f"a standard error of {error:g} would take over 10 billion rounds, which give about {least:.1g}"
        )
        raise InputError(f"{fault}: use a larger error, or also say how many rounds to allow", "error")


def missed_error(error: float | None, rounds: int, stderr: float) -> list[str]:
    """Warn if the rounds ran out before the error was reached."""
    if error is None or stderr <= error:
        return []
    return [f"after {rounds:,} rounds the standard error is still {stderr:.2g}, and not {error:g}"]
