"""Speech through the user's screen reader, or else the system's voice, and its transcript."""

from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple, Protocol

from winjack import scheduler
from winjack.storage.text import unwritable

NO_SERVICE = "There is no screen reader or system voice to speak with."
SERVICE_LOST = "The screen reader or system voice has stopped answering."


class Service(Protocol):
    def output(self, text: str, interrupt: bool) -> None: ...

    def stop(self) -> None: ...


class _Utterance(NamedTuple):
    text: str  # An empty one only stops what is being said.
    interrupts: bool


def best_service() -> Service:
    """Find the screen reader that is running, or else the system's voice. It can take several seconds."""
    import prism

    context = prism.Context()
    service: Service = context.create_best()
    # The service must not outlive the context that made it.
    vars(service)["context"] = context
    return service


class Voice:
    """Only its own thread talks to the service, so one that is slow or stuck never holds up a frame."""

    def __init__(self, transcript: Path | None = None, connect: Callable[[], Service] = best_service) -> None:
        self._transcript, self._connect = transcript, connect
        self._queue: SimpleQueue[_Utterance | None] | None = None
        self._problems: list[str] = []

    def open(self) -> None:
        """Look for a service, unless one is in use. Whatever is said meanwhile waits for it."""
        if self._queue is None:
            queue = self._queue = SimpleQueue()
            scheduler.start("speaking", lambda: self._serve(queue))

    def close(self) -> None:
        if queue := self._queue:
            self._queue = None
            queue.put(None)

    def say(self, text: str, interrupt: bool = False) -> None:
        if queue := self._queue:
            queue.put(_Utterance(text, interrupt))
        if self._transcript and text:
            try:
                with self._transcript.open("a", encoding="utf-8") as file:
                    file.write(f"{text}\n")
            except OSError as error:
                self._problems.append(f"The transcript has stopped: {unwritable(self._transcript, error)}")
                self._transcript = None

    def take_problem(self) -> str:
        """What has gone wrong since the last call, if anything, as a sentence for the player."""
        return self._problems.pop(0) if self._problems else ""

    def _serve(self, queue: "SimpleQueue[_Utterance | None]") -> None:
        problem = NO_SERVICE
        try:
            service, problem = self._connect(), SERVICE_LOST
            while utterances := _next_utterances(queue):
                for utterance in utterances:
                    try:
                        _utter(service, utterance)
                    except Exception:
                        # A screen reader may have been restarted, or closed in favour of the system's voice.
                        service = self._connect()
                        _utter(service, utterance)
        except Exception:  # The library raises many kinds, and may itself fail to load.
            self._queue = None
            self._problems.append(problem)


def _next_utterances(queue: "SimpleQueue[_Utterance | None]") -> list[_Utterance]:
    """Wait for something to say, less whatever has been interrupted already. Give nothing once closed."""
    waiting: list[_Utterance] = []
    while not (waiting and queue.empty()):
        if (utterance := queue.get()) is None:
            return []
        waiting = [utterance] if utterance.interrupts else [*waiting, utterance]
    return waiting


def _utter(service: Service, utterance: _Utterance) -> None:
    if utterance.text:
        service.output(utterance.text, utterance.interrupts)
    else:
        service.stop()
