"""On Windows, a virus scanner or a backup that has a file open keeps everyone else from it for a moment."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
PAUSES = (0.01, 0.02, 0.05, 0.1, *[0.2] * 9)  # The pauses between tries add up to about two seconds.


def patiently(action: Callable[..., T], *arguments: object) -> T:
    for pause in PAUSES:
        try:
            return action(*arguments)
        except PermissionError:
            time.sleep(pause)
    return action(*arguments)
