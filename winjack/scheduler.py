"""Long work, kept off the frame loop. Nothing else starts a thread."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from winjack.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")

# This is set whenever an answer arrives, so that the loop draws again.
answered = threading.Event()
_PENDING_THREAD = "answering"
_log = logging.getLogger(__name__)


def start(name: str, work: Callable[[], object]) -> None:
    threading.Thread(target=work, name=name, daemon=True).start()


def pool(threads: int) -> "Executor":
    """At most so many threads, which start only as they are given work."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(threads)


def in_order(jobs: Iterable[Callable[[], T]], threads: int) -> Generator[T, None, None]:
    """Run the jobs on several threads, and give their results in order.

    Only a few jobs are handed out ahead, so that memory does not grow with their number.
    """
    ahead: deque[Future[T]] = deque()
    with pool(threads) as workers:
        for job in jobs:
            ahead.append(workers.submit(job))
            if len(ahead) > 3 * threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def working() -> bool:
    """Whether any `Pending` answer is being worked out."""
    return any(thread.name == _PENDING_THREAD for thread in threading.enumerate())


def report_failure(error: Exception) -> str:
    """Give the line that tells the player why a job has no answer.

    Anything but bad input is a bug. A job changes no state of the game, so the game can safely go on, and
    the traceback is logged for whoever mends it.
    """
    if isinstance(error, InputError):
        return str(error)
    with suppress(OSError):  # The log's folder may be read-only.
        _log.error("A job failed.", exc_info=error)
    return f"WinJack met a fault here ({type(error).__name__})"


@dataclass
class Progress:
    """How far a job has come. It is shared between the thread that works and the one that watches."""

    share: float = 0
    cancelled: bool = False
    on_advance: Callable[[float], object] | None = None

    def reach(self, share: float) -> None:
        self.share = share
        if self.on_advance:
            self.on_advance(share)


@dataclass(frozen=True)
class _Outcome(Generic[T]):
    value: T | None = None
    error: str = ""
    crashed: bool = False


class Pending(Generic[T]):
    """The answer to the latest question, worked out on a thread. An earlier question's is never given.

    No exception from the work reaches the caller: the wait ends with no `value`, and `error` says why.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._question: tuple[Hashable, Callable[[], T]] | None = None
        self._outcome: _Outcome[T] | None = None
        self._running = False
        self.progress = Progress()  # Work that is given this can say how far it is, and can be cancelled.

    def ask(self, question: Hashable, work: Callable[[], T]) -> None:
        """Start on a question, unless it is the one last asked."""
        with self._lock:
            if self._question and self._question[0] == question:
                return
            self._question, self._outcome = (question, work), None
            if not self._running:
                self._running = True
                start(_PENDING_THREAD, self._work)

    @property
    def waiting(self) -> bool:
        return self._question is not None and self._outcome is None

    @property
    def value(self) -> T | None:
        """The answer, or None while waiting and after a failure."""
        return self._outcome.value if self._outcome else None

    @property
    def error(self) -> str:
        """Why the work failed, or nothing if it has not."""
        return self._outcome.error if self._outcome else ""

    @property
    def crashed(self) -> bool:
        """Whether the work failed because of a bug, and not because of bad input."""
        return self._outcome is not None and self._outcome.crashed

    def _work(self) -> None:
        while question := self._question:
            try:
                outcome = _Outcome(question[1]())
            except Exception as error:
                outcome = _Outcome(None, report_failure(error), crashed=not isinstance(error, InputError))
            with self._lock:
                if question is self._question:
                    self._outcome, self._running = outcome, False
                    answered.set()
                    return
