"""Small JSON files of our own, each marked with the version of its format."""

import json
import os
import stat
from itertools import count
from pathlib import Path
from typing import Any

from winjack.storage.patience import patiently
from winjack.storage.text import reason, replace_file

FORMAT = 1
_MOST_BYTES = 16 << 20  # This is far above any real file.


class Unusable(Exception):
    """A stored file cannot be used. The message completes "The file ..."."""


class Locked(Unusable):
    """A file cannot be read just now. It may be sound, so it must be neither set aside nor written over."""


def stored_text(data: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT} | data | {"format": FORMAT})


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES + 1)


def read_stored(path: Path) -> dict[str, Any] | None:
    """A stored file's data without its format mark, or None if there is no such file."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unusable("is not a file")
        content = patiently(_start_of, path)
        if len(content) > _MOST_BYTES:
            raise Unusable("is too large")
        data = json.loads(content)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except PermissionError as error:
        raise Locked(f"cannot be read just now ({reason(error)})") from None
    except OSError as error:
        raise Unusable(f"cannot be read ({reason(error)})") from None
    except (ValueError, RecursionError):
        raise Unusable("is damaged") from None
    version = data.pop("format", None) if isinstance(data, dict) else None
    if type(version) is not int or version < FORMAT:
        raise Unusable("is damaged")
    if version > FORMAT:
        raise Unusable("is from a newer WinJack")
    return dict(data)


def set_aside_path(path: Path) -> Path:
    """An unused name under which to keep a file that cannot be used."""
    names = (path.with_stem(f"{path.stem}.set-aside-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def kept_as(path: Path, why: str) -> str:
    """The sentence that tells the player of a file that is about to be set aside."""
    return f"{path.name} {why}, and is kept as {set_aside_path(path).name}."


def write_stored(path: Path, changes: dict[str, Any]) -> None:
    """Change some values of a stored file, and keep the rest. One that is unusable is set aside first.

    Raises OSError.
    """
    try:
        data = read_stored(path) or {}
    except Locked as why:
        raise OSError(f"{path.name} {why}") from None
    except Unusable:
        data = {}
        patiently(path.rename, set_aside_path(path))
    if data | changes != data:
        replace_file(path, stored_text(data | changes).encode())
