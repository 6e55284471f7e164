"""Appending to ``history.jsonl`` so that an interrupted append can be finished, and never doubles a line."""

import io
import os
import zlib
from collections import Counter
from pathlib import Path
from typing import BinaryIO, NamedTuple

from winjack.storage.patience import patiently
from winjack.storage.text import MOST_BYTES, STREAM_START, stream_encoding

# How far before their planned place lines are looked for, in a history that has been edited.
_SEARCHED = 1 << 18
_CHECKED = 4096


class Append(NamedTuple):
    """Lines for the history, and their place in it. This is stored first, then carried out."""

    length: int  # of the history before them, in bytes
    check: int  # the CRC-32 of what ends there, since an edit can leave the length as it was
    text: str


def _check(file: BinaryIO, length: int) -> int:
    start = file.seek(max(0, length - _CHECKED))
    return zlib.crc32(file.read(length - start))


def history_encoding(file: BinaryIO) -> str:
    """An editor may have saved the history as UTF-16."""
    file.seek(0)
    return stream_encoding(file.read(STREAM_START))


def _ends_a_line(file: BinaryIO) -> bool:
    encoding = history_encoding(file)
    file.seek(max(0, file.seek(0, os.SEEK_END) - 4))
    return file.read().decode(encoding, "replace")[-1:] in ("", "\n", "\ufeff")


def plan(path: Path, text: str) -> Append:
    """The append that puts these lines at the end, after closing a torn last line."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            start = "" if _ends_a_line(file) else "\n"
            length = file.seek(0, os.SEEK_END)
            return Append(length, _check(file, length), start + text)
    except OSError:
        return Append(0, 0, text)


def _missing(file: BinaryIO, append: Append, encoding: str) -> str:
    """What is still to be written to a history that is not as the append expects."""
    lines = [line for line in append.text.split("\n") if line]
    absent = Counter(lines)
    earliest = min(append.length, file.seek(0, os.SEEK_END) - len(append.text.encode(encoding)))
    file.seek(max(0, earliest - _SEARCHED) // 4 * 4)
    reader = io.TextIOWrapper(file, encoding, errors="replace")
    last = ""
    while part := reader.readline(MOST_BYTES):
        last = part.lstrip("\ufeff")
        if (line := last.strip()) in absent:
            absent[line] -= 1
    reader.detach()
    text = ""
    for line in lines:
        if absent[line] > 0:
            absent[line] -= 1
            text += f"{line}\n"
    if not last or last.endswith("\n"):
        return text
    return text[len(last) :] if text.startswith(last) else f"\n{text}"


def complete(path: Path, append: Append) -> None:
    """Write whatever part of an append is not in the history yet. Raises OSError."""
    with patiently(lambda: path.open("a+b")) as file:
        encoding = history_encoding(file)
        wanted = append.text.encode(encoding)
        size = file.seek(0, os.SEEK_END)
        in_place = size >= append.length and _check(file, append.length) == append.check
        if in_place and wanted.startswith(there := file.read(len(wanted))):
            rest = wanted[len(there) :]
        else:
            rest = _missing(file, append, encoding).encode(encoding)
        file.seek(0, os.SEEK_END)
        file.write(rest)
        file.flush()
        os.fsync(file.fileno())
