"""Numbers of rounds, as people write them."""

import re
from decimal import Decimal

from winjack.errors import InputError

MOST_ROUNDS = 10**12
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
