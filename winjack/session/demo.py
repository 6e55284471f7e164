"""The limits of the 1988 demonstration copy, which apply only with --demo."""

from collections.abc import Callable
from math import ceil

from msgspec import convert

from winjack.storage.store import Count, Store
from winjack.storage.text import counted

MINUTES = 30
SESSIONS = 50
TIME_UP = f"Time is up: a session of the demo lasts {MINUTES} minutes. Your game has been saved."
EXPIRED = f"This demo has expired: it allows {SESSIONS} sessions, and all of them have been used."


class Demo:
    """Starting one uses up a session, if any is left."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        used = store.load("demo", lambda data: convert(data["sessions"], Count)) or 0
        self.expired = used >= SESSIONS
        self._later = max(0, SESSIONS - used - 1)
        self._clock = clock
        self._ends = clock() + 60 * MINUTES
        if not self.expired:
            store.save("demo", {"sessions": used + 1})

    @property
    def left(self) -> str:
        minutes = 0 if self.expired else max(0, ceil((self._ends - self._clock()) / 60))
        return f"Demo: {minutes} min, {counted(self._later, 'session')} left"

    @property
    def time_up(self) -> bool:
        return self.expired or self._clock() >= self._ends
