"""Makes background jobs finish at the same moment of a test on every machine.

A held job does nothing until the test moves the game's clock, and then it runs to its end before the next
frame. So input that lets no time pass always finds the answer still awaited, and later input always finds it.
"""

import threading
from contextlib import contextmanager
from unittest import mock

from winjack import scheduler

_waiting = []


@contextmanager
def held(names=("answering",)):
    """Hold the jobs of the threads with these names. A job that another job starts just runs."""
    start, working = scheduler.start, scheduler.working

    def start_or_hold(name, work):
        if name in names and threading.current_thread() is threading.main_thread():
            _waiting.append(work)
        else:
            start(name, work)

    with (
        mock.patch.object(scheduler, "start", start_or_hold),
        mock.patch.object(scheduler, "working", lambda: bool(_waiting) or working()),
    ):
        try:
            yield
        finally:
            finish()


def finish():
    """Run each held job, on a thread of its own as in the game, and wait for it."""
    while _waiting:
        thread = threading.Thread(target=_waiting.pop(0), daemon=True)
        thread.start()
        thread.join()
