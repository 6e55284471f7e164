"""A lock between processes, which the system lifts however its holder ends.

The filelock package does this too, but importing it takes three times as long as importing pygame.
"""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(path: Path) -> BinaryIO | None:
    """An open file that holds the lock until it is closed, or None if another has it. Raises OSError."""
    file = path.open("ab")
    try:
        _lock(file)
    except OSError as error:
        # Any other error means a file system without locks, where saving unguarded beats not saving.
        if error.errno in (errno.EACCES, errno.EAGAIN, errno.EWOULDBLOCK):
            file.close()
            return None
    return file
