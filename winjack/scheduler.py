"""Long work, kept off the frame loop. Nothing else starts a thread."""

import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from winjack.errors import InputError

T = TypeVar("T")

# Set whenever an answer arrives, so that the loop draws again.
answered = threading.Event()
_ANSWERING = "answering"


def start(name: str, work: Callable[[], object]) -> None:
    threading.Thread(target=work, name=name, daemon=True).start()


def in_order(jobs: Iterable[Callable[[], T]], threads: int) -> Iterator[T]:
    """Each job's result. Only a few are handed out ahead, so that memory does not grow with their number."""
    from concurrent.futures import Future, ThreadPoolExecutor

    ahead: deque[Future[T]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for job in jobs:
            ahead.append(pool.submit(job))
            if len(ahead) > 3 * threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def working() -> bool:
    """Whether any `Pending` answer is being worked out."""
    return any(thread.name == _ANSWERING for thread in threading.enumerate())


@dataclass
class Progress:
    """Shared between the thread that works and the one that watches."""

    share: float = 0
    cancelled: bool = False
    on_advance: Callable[[float], object] | None = None

    def reach(self, share: float) -> None:
        self.share = share
        if self.on_advance:
            self.on_advance(share)


class Pending(Generic[T]):
    """The answer to the latest question, worked out on a thread. An earlier one's is never given."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._question: tuple[Hashable, Callable[[], T]] | None = None
        self._answer: tuple[T | None, Exception | None] | None = None
        self._running = False
        self.progress = Progress()  # for work that tells how far it is, and can be cancelled

    def ask(self, question: Hashable, work: Callable[[], T]) -> None:
        """Start on a question, unless it is the one last asked."""
        with self._lock:
            if self._question and self._question[0] == question:
                return
            self._question, self._answer = (question, work), None
            if not self._running:
                self._running = True
                start(_ANSWERING, self._work)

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
