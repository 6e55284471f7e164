"""The way to prismatoid, which talks to the screen reader or the system's voice.

On Linux it runs in a process of its own, because it can crash when Speech Dispatcher dies, and because it
changes its process's locale. Elsewhere it stays in the game's, since VoiceOver speaks on behalf of a window.
"""

import json
import os
import subprocess
import sys
import time
import weakref
from typing import Protocol

_READY, _NOT_LOADED = b"ready\n", b"not loaded\n"
_SLOWEST_LETTERS_A_SECOND, _STOPPING_SECONDS, _MOST_STOPS = 8, 0.04, 20


class Service(Protocol):
    def output(self, text: str, interrupt: bool) -> None: ...

    def stop(self) -> None: ...


class OneAtATime:
    """Wraps Speech Dispatcher, where a stop ends only the present message and leaves those behind it waiting.

    It does not tell which are still waiting, so that is judged from their length and a slow voice's pace.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._ends: list[float] = []  # When each message will have been said at the latest.

    def output(self, text: str, interrupt: bool) -> None:
        if interrupt:
            self.stop()
        self._service.output(text, False)
        self._ends.append(max([time.monotonic(), *self._ends[-1:]]) + len(text) / _SLOWEST_LETTERS_A_SECOND)

    def stop(self) -> None:
        unsaid = sum(end > time.monotonic() for end in self._ends)
        self._ends = []
        self._service.stop()
        for _ in range(min(unsaid, _MOST_STOPS) - 1):
            time.sleep(_STOPPING_SECONDS)
            self._service.stop()


def connect_here() -> Service:
    import prism

    context = prism.Context()
    backend = context.create_best()
    if backend.name == "UIA":
        # UI Automation is offered to any program with a window, and is silent unless a reader is listening.
        backend = context.create(prism.BackendId.SAPI)
    backend.context = context  # A back end must not outlive the context that made it.
    service: Service = OneAtATime(backend) if backend.name == "Speech Dispatcher" else backend
    return service


class SpeechProcess:
    """A second copy of the program, which runs `serve`. If that ends in any way, the call to it raises."""

    def __init__(self) -> None:
        # With -P, no file in the current folder can pass for a module.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "winjack"]
        self._process = subprocess.Popen(
            [sys.executable, *module, "--speech-process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        # It ends by itself when the game does, unless the service has left it stuck.
        weakref.finalize(self, _end, self._process)
        self._await_answer()

    def output(self, text: str, interrupt: bool) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps([text, interrupt]).encode() + b"\n")
        self._process.stdin.flush()
        self._await_answer()

    def stop(self) -> None:
        self.output("", interrupt=True)

    def _await_answer(self) -> None:
        assert self._process.stdout
        if (answer := self._process.stdout.readline()) != _READY:
            raise ImportError if answer == _NOT_LOADED else ChildProcessError


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.communicate()


def serve() -> None:
    """Say each line of the standard input, and answer when ready for the next. Any failure ends it."""
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A crash is expected, so it leaves no core file.
    # The library, or a daemon that it starts, must neither write among the answers nor hold their pipe open.
    with os.fdopen(os.dup(1), "wb", buffering=0) as answers:
        os.dup2(2, 1)
        try:
            service = connect_here()
        except ImportError:
            answers.write(_NOT_LOADED)
            return
        answers.write(_READY)
        for line in sys.stdin.buffer:
            text, interrupt = json.loads(line)
            if text:
                service.output(text, interrupt)
            else:
                service.stop()
            answers.write(_READY)
