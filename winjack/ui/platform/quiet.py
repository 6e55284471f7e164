"""Keeps the complaints of ALSA and Wayland off the terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Discard what C libraries write to file descriptor 2. A windowed build may have no such descriptor."""
    with ExitStack() as stack:
        with suppress(OSError):
            saved = os.dup(2)
            stack.callback(os.close, saved)
            stack.callback(os.dup2, saved, 2)
            null = os.open(os.devnull, os.O_WRONLY)
            stack.callback(os.close, null)
            os.dup2(null, 2)
        yield
