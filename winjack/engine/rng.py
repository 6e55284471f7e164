"""Our own random numbers, so that a seed means the same shuffles on every platform and Python."""

from typing import TypeVar

MOST_SEED = 2**63 - 1
_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15
T = TypeVar("T")


def _mix(state: int) -> int:
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    state = (state ^ state >> 27) * 0x94D049BB133111EB & _MASK
    return state ^ state >> 31


class Rng:
    """SplitMix64 (Steele, Lea and Flood, 2014). Saved games depend on every number that it gives.

    Each `stream` of a seed is a sequence of its own, so one shuffle does not depend on the play before it.
    """

    def __init__(self, seed: int, *stream: int) -> None:
        self._state = seed & _MASK
        for part in stream:
            self._state = _mix((self.next() + part) & _MASK)

    def next(self) -> int:
        self._state = (self._state + _STEP) & _MASK
        return _mix(self._state)

    def below(self, bound: int) -> int:
        """A random whole number from 0 up to but not including `bound`."""
        # The last, partial run of `bound` numbers would favour the low ones.
        limit = (1 << 64) - (1 << 64) % bound
        while (number := self.next()) >= limit:
            pass
        return number % bound

    def between(self, low: int, high: int) -> int:
        """A random whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
