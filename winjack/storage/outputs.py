"""A command's output never replaces one of its inputs, or a file of another kind."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from winjack.errors import InputError
from winjack.storage.kinds import FileKind, file_kind
from winjack.storage.text import check_name, plain, unwritable


def check_output(path: str | Path, kind: FileKind, inputs: Iterable[str | Path] = ()) -> None:
    """Raise InputError unless a command can write its result there with nothing lost.

    Call it before the work starts.
    """
    check_name(path)
    name, target = plain(str(path)), Path(os.path.realpath(path))
    try:
        status = Path(path).stat()
    except (FileNotFoundError, NotADirectoryError):
        status = None
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from None
    if not str(path) or str(path).endswith(("/", os.sep)) or (status and stat.S_ISDIR(status.st_mode)):
        raise InputError(f"{name or 'an empty name'}: cannot be written: it names a folder, not a file")
    if status and not stat.S_ISREG(status.st_mode):  # A pipe or a device holds nothing to lose.
        return
    for other in inputs if status else ():
        with suppress(OSError):
            if target.samefile(other):
                raise InputError(
                    f"{name} is read by this command, so it is not written over: use another name"
                )
    if status and status.st_size and (found := file_kind(path)) != kind:
        there = f"is {found}, not {kind}" if found else f"exists, and is not {kind}"
        raise InputError(f"{name} {there}, so it is not written over: use another name, or delete it first")
    if status and not os.access(target, os.W_OK):
        raise InputError(f"{name}: cannot be written: it is read-only")
    try:
        TemporaryFile(dir=target.parent).close()
    except OSError as error:
        raise unwritable(path, error) from None
