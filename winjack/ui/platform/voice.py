"""Speech through the user's screen reader, or else the system's voice, and its transcript."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from winjack import scheduler
from winjack.storage.text import unwritable

if TYPE_CHECKING:
    from queue import SimpleQueue

    from winjack.ui.platform.speech_library import Service

NO_SERVICE = "There is no screen reader or system voice to speak with."
NOT_LOADED = "The speech library could not be loaded."
SERVICE_LOST = "The screen reader or system voice has stopped answering."
_RETRY_SECONDS = 2  # A service that has failed is given this long to start again.
_PATIENCE_SECONDS = 30  # A service that takes longer than this over one call is given up.


class _Utterance(NamedTuple):
    text: str  # An empty one only stops what is being said.
    interrupts: bool


def best_service() -> "Service":
    """Find the screen reader that is running, or else the system's voice. It can take several seconds."""
    from winjack.ui.platform.speech_library import SpeechProcess, connect_here

    return SpeechProcess() if sys.platform == "linux" else connect_here()


class Voice:
    """Only its own thread talks to the service, so one that is slow or stuck never holds up a frame."""

    def __init__(
        self, transcript: Path | None = None, connect: "Callable[[], Service]" = best_service
    ) -> None:
        self._transcript, self._connect = transcript, connect
        self._queue: SimpleQueue[_Utterance | None] | None = None
        self._problems: list[str] = []
        self._called: float | None = None  # When the call that the service has yet to answer was made.

    def open(self) -> None:
        """Look for a service, unless one is in use. Whatever is said meanwhile waits for it."""
        if self._queue is None:
            from queue import SimpleQueue

            queue = self._queue = SimpleQueue()
            scheduler.start("speaking", lambda: self._serve(queue))

    def close(self) -> None:
        if queue := self._queue:
            self._queue = None
            queue.put(None)

    def say(self, *lines: str, interrupt: bool = False) -> None:
        """The lines go to the service as one message. With none, an interruption only stops the voice."""
        if queue := self._queue:
            sentences = (line if line[-1] in '.!?"”' else f"{line}." for line in lines)
            queue.put(_Utterance(" ".join(sentences), interrupt))
        if self._transcript and lines:
            try:
                with self._transcript.open("a", encoding="utf-8") as file:
                    file.writelines(f"{line}\n" for line in lines)
            except OSError as error:
                self._problems.append(f"The transcript has stopped: {unwritable(self._transcript, error)}")
                self._transcript = None

    def take_problem(self) -> str:
        """What has gone wrong since the last call, if anything, as a sentence for the player."""
        called = self._called
        if called is not None and time.monotonic() > called + _PATIENCE_SECONDS:
            self._give_up(self._queue, SERVICE_LOST)
        return self._problems.pop(0) if self._problems else ""

    def _give_up(self, queue: "SimpleQueue[_Utterance | None] | None", problem: str) -> None:
        if queue and queue is self._queue:
            self.close()
            self._called = None
            self._problems.append(problem)

    def _serve(self, queue: "SimpleQueue[_Utterance | None]") -> None:
        problem = NO_SERVICE
        try:
            self._called = time.monotonic()
            service, problem, self._called = self._connect(), SERVICE_LOST, None
            while utterances := _next_utterances(queue):
                self._called = time.monotonic()
                try:
                    _utter(service, utterances)
                except Exception:
                    # A screen reader may have been restarted, or closed in favour of the system's voice.
                    time.sleep(_RETRY_SECONDS)
                    service = self._connect()
                    _utter(service, utterances)
                self._called = None
        except ImportError:
            self._give_up(queue, NOT_LOADED)
        except Exception:  # Each of the library's back ends has its own ways to fail.
            self._give_up(queue, problem)


def _next_utterances(queue: "SimpleQueue[_Utterance | None]") -> list[_Utterance]:
    """Wait for something to say, less whatever has been interrupted already. Give nothing once closed."""
    waiting: list[_Utterance] = []
    while not (waiting and queue.empty()):
        if (utterance := queue.get()) is None:
            return []
        waiting = [utterance] if utterance.interrupts else [*waiting, utterance]
    return waiting


def _utter(service: "Service", utterances: list[_Utterance]) -> None:
    for text, interrupts in utterances:
        if text:
            service.output(text, interrupts)
        else:
            service.stop()
