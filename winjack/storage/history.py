"""Appending to ``history.jsonl``, and finding out which rounds it already has. Disk faults raise OSError."""

import io
import os
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

import msgspec

from winjack.storage.patience import patiently
from winjack.storage.text import MOST_BYTES, STREAM_START, stream_encoding

HISTORY = "history.jsonl"
_CHECKED_BYTES = 4096


class Position(NamedTuple):
    """How far the history has been read or written."""

    length: int = 0
    check: int = 0  # The CRC-32 of the last bytes before it shows an edit that left the length as it was.


class RoundId(msgspec.Struct, frozen=True, gc=False):
    game: str
    round: int


class _AnyRound(msgspec.Struct, gc=False):
    bets: list[int]


T = TypeVar("T")
_ROUND_ID = msgspec.json.Decoder(RoundId)
_ANY_ROUND = msgspec.json.Decoder(_AnyRound)


def _decoded(decoder: "msgspec.json.Decoder[T]", line: str) -> T | None:
    try:
        return decoder.decode(line.strip("\ufeff\x1a\r\n"))
    except (ValueError, RecursionError):
        return None


def round_id(line: str) -> RoundId | None:
    """Which round a line records, or None if it is damaged or does not say."""
    return _decoded(_ROUND_ID, line)


def history_encoding(file: BinaryIO) -> str:
    """An editor may have saved the history as UTF-16."""
    file.seek(0)
    return stream_encoding(file.read(STREAM_START))


def _position(file: BinaryIO, length: int) -> Position:
    start = file.seek(max(0, length - _CHECKED_BYTES))
    return Position(length, zlib.crc32(file.read(length - start)))


def _ends_a_line(file: BinaryIO, length: int) -> bool:
    """In UTF-16 and UTF-32, a line end has zero bytes beside it."""
    start = file.seek(max(0, length - 4))
    return file.read(length - start).rstrip(b"\0").endswith(b"\n")


def lines_from(file: BinaryIO, start: int = 0) -> Iterator[str]:
    encoding = history_encoding(file)
    file.seek(start)
    reader = io.TextIOWrapper(file, encoding, errors="replace")
    while line := reader.readline(MOST_BYTES):
        yield line
    reader.detach()


def rounds_after(path: Path, known: Position) -> tuple[set[RoundId], Position]:
    """The rounds that follow a position, and the position of the history's end.

    If the history has been edited before that position, or was torn there, these are all of its rounds.
    """
    try:
        file = patiently(lambda: path.open("rb"))
    except (FileNotFoundError, NotADirectoryError):
        return set(), Position()
    with file:
        end = _position(file, file.seek(0, os.SEEK_END))
        if end == known:
            return set(), end
        can_go_on = _position(file, known.length) == known and _ends_a_line(file, known.length)
        start = known.length if can_go_on else 0
        return {found for line in lines_from(file, start) if (found := round_id(line))}, end


def count_rounds(path: Path) -> int:
    """How many lines are records of rounds, whether or not they name their game."""
    try:
        file = patiently(lambda: path.open("rb"))
    except (FileNotFoundError, NotADirectoryError):
        return 0
    with file:
        return sum(_decoded(_ANY_ROUND, line) is not None for line in lines_from(file))


def lines_of_game(path: Path, game: str) -> dict[int, str]:
    """A game's lines, by their round."""
    with patiently(lambda: path.open("rb")) as file:
        found = ((round_id(line), line) for line in lines_from(file))
        return {each.round: line for each, line in found if each and each.game == game}


def append(path: Path, lines: Sequence[str]) -> Position:
    """Add lines, and wait until they are on the disk. Returns the position of the new end."""
    with patiently(lambda: path.open("a+b")) as file:
        encoding = history_encoding(file)
        data = "".join(f"{line}\n" for line in lines).encode(encoding)
        line_end = "\n".encode(encoding)
        file.seek(max(0, file.seek(0, os.SEEK_END) - len(data)))
        torn = file.read().rpartition(line_end)[2].removeprefix("\ufeff".encode(encoding, "ignore"))
        # If an earlier try wrote the start of the first line, this finishes it. Any other torn line is ended.
        file.seek(0, os.SEEK_END)
        file.write(data[len(torn) :] if data.startswith(torn) else line_end + data)
        file.flush()
        os.fsync(file.fileno())
        return _position(file, file.seek(0, os.SEEK_END))
