"""What the file box needs to know about the disk."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from winjack.errors import InputError
from winjack.storage.text import plain, reason


class ListEntry(NamedTuple):
    name: str  # This is the name to show, which has none of the control codes that the real one may have.
    path: Path


class Listing(NamedTuple):
    """The contents of the file box's three lists."""

    files: Sequence[ListEntry] = ()
    folders: Sequence[ListEntry] = ()
    drives: Sequence[ListEntry] = ()


# Path's own tests raise for a name that is too long or a folder that may not be searched.
is_folder, is_file, exists = os.path.isdir, os.path.isfile, os.path.exists


def home() -> Path:
    return locate(Path(os.sep), "~")


def locate(folder: Path, typed: str | Path) -> Path:
    """Where a typed or chosen name leads. Every path that the box visits, opens or saves comes from here."""
    name = os.path.expanduser(typed) if "\0" not in str(typed) else typed  # noqa: PTH111 (Path's raises)
    return Path(os.path.normpath(folder / name))


def check_folder(folder: Path) -> None:
    try:
        os.scandir(folder).close()
    except (OSError, ValueError) as error:
        why = "there is no such folder" if isinstance(error, FileNotFoundError) else reason(error)
        raise InputError(f"{plain(str(folder))}: cannot be opened: {why}") from None


def check_regular_file(path: Path) -> None:
    """Refuse a pipe or a device, on which the window could wait for ever."""
    if exists(path) and not (is_file(path) or is_folder(path)):
        raise InputError(f"{plain(str(path))}: cannot be opened: it is not an ordinary file")


def first_readable(*choices: Path | None) -> Path:
    """The first of these folders that can be read, or else the documents folder, or else home."""
    for folder in filter(None, (*choices, home() / "Documents")):
        with suppress(InputError):
            check_folder(folder)
            return folder
    return home()


def _contents(folder: Path, patterns: Sequence[str]) -> tuple[list[ListEntry], list[ListEntry]]:
    files, folders = list[ListEntry](), list[ListEntry]()
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            with suppress(OSError):
                if entry.is_dir():
                    folders.append(ListEntry(plain(entry.name), folder / entry.name))
                elif any(fnmatchcase(entry.name.lower(), one) for one in patterns) and entry.is_file():
                    files.append(ListEntry(plain(entry.name), folder / entry.name))
    for places in (files, folders):
        places.sort(key=lambda place: place.name.casefold())
    return files, folders


def _drives() -> list[ListEntry]:
    drives = [ListEntry("Home", home())]
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
        letters = (letter for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1)
        return drives + [ListEntry(f"{letter}:", Path(f"{letter}:\\")) for letter in letters]
    drives.append(ListEntry("/", Path("/")))
    for mounts in ("/Volumes", f"/media/{home().name}", f"/run/media/{home().name}"):
        drives += _contents(Path(mounts), ())[1]
    return drives


def listing(folder: Path, patterns: Sequence[str]) -> Listing:
    """A folder's files that fit any of the lower-case patterns. One that cannot be read looks empty."""
    files, folders = _contents(folder, patterns)
    above = [ListEntry("..", folder.parent)] if folder.parent != folder else []
    return Listing(files, above + folders, _drives())
