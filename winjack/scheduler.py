"""Long work, kept off the frame loop."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from winjack.errors import InputError

T = TypeVar("T")

# Set whenever an answer arrives, so that the loop draws again.
answered = threading.Event()
_THREAD_NAME = "winjack-background"


def working() -> bool:
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


class Pending(Generic[T]):
    """The answer to the latest question, worked out on a thread. An earlier one's is never given."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._question: tuple[Hashable, Callable[[], T]] | None = None
        self._answer: tuple[T | None, Exception | None] | None = None
        self._running = False

    def ask(self, question: Hashable, work: Callable[[], T]) -> None:
        """Start on a question, unless it is the one last asked."""
        with self._lock:
            if self._question and self._question[0] == question:
                return
            self._question, self._answer = (question, work), None
            if not self._running:
                self._running = True
                threading.Thread(target=self._work, name=_THREAD_NAME, daemon=True).start()

    @property
    def waiting(self) -> bool:
        return self._question is not None and self._answer is None

    @property
    def value(self) -> T | None:
        """The answer, or None while waiting or after bad input. Any other failure is raised here."""
        value, failure = self._answer or (None, None)
        if failure and not isinstance(failure, InputError):
            raise failure
        return value

    @property
    def error(self) -> str:
        """Why there is no answer, if the question was bad input."""
        _, failure = self._answer or (None, None)
        return str(failure) if isinstance(failure, InputError) else ""

    def _work(self) -> None:
        while question := self._question:
            answer: tuple[T | None, Exception | None]
            try:
                answer = question[1](), None
            except Exception as failure:
                answer = None, failure
            with self._lock:
                if question is self._question:
                    self._answer, self._running = answer, False
                    answered.set()
                    return
