"""The formats of a tournament."""

from functools import lru_cache

from msgspec import Struct

from winjack.engine import MOST_UNITS
from winjack.errors import InputError, either, whole_number

MOST_ROUNDS = 100


@lru_cache(maxsize=256)
def _next_deciding(eliminations: tuple[int, ...], rounds: int, number: int) -> int:
    return min((each for each in eliminations if each >= number), default=rounds)


class TournamentFormat(Struct, frozen=True):
    name: str
    rounds: int
    eliminations: tuple[int, ...]  # The rounds after which the shortest stack leaves.
    stack: int
    min_bet: int
    max_bet: int
    chip: int = 100  # Rivals and the Hint bet in multiples of this, or all in. A person may bet any amount.

    def __post_init__(self) -> None:
        whole_number(self.rounds, 1, MOST_ROUNDS, "rounds")
        for number in self.eliminations:
            whole_number(number, 1, self.rounds - 1, "eliminations")
        whole_number(self.min_bet, 1, MOST_UNITS, "min_bet")
        whole_number(self.max_bet, self.min_bet, MOST_UNITS, "max_bet")
        whole_number(self.stack, self.min_bet, MOST_UNITS, "stack")
        whole_number(self.chip, 1, self.min_bet, "chip")

    def next_deciding(self, number: int) -> int:
        """The first round from this one on after which somebody must leave, or else the last."""
        return _next_deciding(self.eliminations, self.rounds, number)

    def allowed(self, amount: int, stack: int) -> int:
        """The nearest bet at or under this one, in whole chips or all in, within the limits and a stack."""
        most = min(self.max_bet, stack)
        return most if amount >= most else max(self.min_bet, amount - amount % self.chip)


FORMATS = {
    "full": TournamentFormat("full", 30, (8, 16, 25), 25_000, 500, 25_000),
    "short": TournamentFormat("short", 10, (4, 7), 10_000, 500, 5_000),
}


def format_named(name: str) -> TournamentFormat:
    if name not in FORMATS:
        raise InputError(f"{name[:30]!r} is not a format: use {either(FORMATS)}")
    return FORMATS[name]
