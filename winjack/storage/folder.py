"""The stored files of one running copy. Every call here waits for the disk, and may raise OSError."""

import json
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from filelock import lock_descriptor

from winjack.storage import history
from winjack.storage.history import Append
from winjack.storage.patience import patiently
from winjack.storage.text import reason, replace_file

FORMAT = 1
GAME = "game"
HISTORY = "history.jsonl"
# Far above any real file. The game's file also holds the rounds that the history could not take yet.
MOST_STORED = 16 << 20


class Unusable(Exception):
    """A stored file cannot be used. The message completes "The file ..."."""


class Locked(Unusable):
    """Another program has it. Nothing is wrong with it, so it must be neither set aside nor written over."""


def stored_text(data: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT} | data | {"format": FORMAT})


def _text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), "replace")


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_STORED + 1)


def read_stored(path: Path) -> dict[str, Any] | None:
    """A stored file's data without its format mark, or None if there is no such file."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unusable("is not a file")
        content = patiently(_start_of, path)
        if len(content) > MOST_STORED:
            raise Unusable("is too large")
        data = json.loads(_text(content))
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


class Folder:
    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self.path = path
        self._notify = notify
        self._lock: BinaryIO | None = None
        self._vetted: set[str] = set()
        self._unusable: set[str] = set()  # those that could not be set aside yet
        self._locked: set[str] = set()
        self._journal: Append | None = None  # stored in the game's file, and not yet all in the history
        self.first_game: dict[str, Any] | None = None  # as `recover` found it, since a lock may come later
        self._game: str | None = None  # the game without its journal, while the file still has one

    def claim(self) -> bool:
        """Take the folder, unless another running copy has it."""
        self.path.mkdir(parents=True, exist_ok=True)
        self._lock = (self.path / "running.lock").open("ab")
        # On a file system without locks, saving unguarded beats not saving.
        with suppress(OSError):
            if not lock_descriptor(self._lock.fileno(), blocking=False):
                self.release()
        return not self._lock.closed

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    def file(self, name: str) -> Path:
        return self.path / f"{name}.json"

    # Reading

    def read(self, name: str) -> dict[str, Any] | None:
        """A file's data, or None if it is missing or has been set aside."""
        if name in self._unusable | self._locked:
            return None
        if name == GAME and name in self._vetted:
            return self.first_game
        self._vetted.add(name)
        try:
            return read_stored(self.file(name))
        except Locked as why:
            if name == GAME:
                raise
            self._locked.add(name)
            self._notify(f"{name}.json {why}, so WinJack does without it until the next start.")
        except Unusable as why:
            self.reject(name, str(why))
        return None

    def reject(self, name: str, why: str) -> None:
        self._unusable.add(name)
        if name == GAME:
            self._game = self.first_game = None
        try:
            fate = f"It is kept as {self._set_aside(name).name} in {self.path}"
        except OSError:
            fate = f"It is left as it is in {self.path}"
        self._notify(f"{name}.json {why}, so WinJack starts without it. {fate}.")

    def _set_aside(self, name: str) -> Path:
        names = (self.path / f"{name}.set-aside-{number}.json" for number in count(1))
        fresh = next(path for path in names if not path.exists())
        with suppress(FileNotFoundError):
            patiently(self.file(name).rename, fresh)
        self._unusable.discard(name)
        return fresh

    # Writing

    def write(self, name: str, text: str) -> None:
        if name not in self._vetted:
            self.read(name)
        if name in self._locked:
            return
        if name in self._unusable:
            self._set_aside(name)
        if len(text) > MOST_STORED:
            raise OSError(f"{name}.json would be too large")
        replace_file(self.file(name), text.encode())

    def write_game(self, text: str, lines: str) -> None:
        """Store the game and its new history lines in one step. `catch_up` then takes them to the history."""
        if self._journal:
            journal = self._journal._replace(text=self._journal.text + lines)
        elif lines:
            journal = history.plan(self.path / HISTORY, lines)
        else:
            self.write(GAME, text)
            self._game = None
            return
        self.write(GAME, f'{text[:-1]}, "journal": {json.dumps(journal._asdict())}}}')
        self._journal, self._game = journal, text

    def catch_up(self) -> None:
        if self._journal:
            history.complete(self.path / HISTORY, self._journal)
            self._journal = None

    def drop_journal(self) -> None:
        """Without this, a history that the player deletes would get its last round back."""
        self.catch_up()
        if self._game is not None:
            self.write(GAME, self._game)
            self._game = None

    # Starting

    def recover(self) -> None:
        """Finish what an earlier run was writing when it was stopped. Raises Locked, for the game's file."""
        data = self.first_game = self.read(GAME)
        if data is not None and "journal" in data:
            match data.pop("journal"):
                case {"length": int(length), "check": int(check), "text": str(text)} if (
                    length >= 0 and text.isascii()
                ):
                    self._journal, self._game = Append(length, check, text), stored_text(data)
                case _:
                    self.reject(GAME, "is damaged")
        for draft in self.path.glob("*.json.*.tmp"):
            with suppress(OSError):
                draft.unlink()
        self.drop_journal()
        self._merge()

    def take_rounds(self, other: "Folder") -> None:
        """Move the rounds that a second copy played into this history, unless that copy is still running."""
        if not other.claim():
            return
        try:
            other.recover()
            if (other.path / HISTORY).exists():
                # The new name is the journal: it says where the lines are to go.
                length, check, _ = history.plan(self.path / HISTORY, "")
                (other.path / HISTORY).rename(self.path / f"history.at-{length}-{check}.jsonl")
                self._merge()
        except Locked:
            return
        finally:
            other.release()

    def _merge(self) -> None:
        for source in self.path.glob("history.at-*.jsonl"):
            if place := re.fullmatch(r"history\.at-(\d+)-(\d+)", source.stem):
                lines = "".join(f"{line}\n" for line in _text(source.read_bytes()).splitlines())
                append = history.plan(self.path / HISTORY, lines)
                if append[:2] != (begun := (int(place[1]), int(place[2]))):
                    append = Append(*begun, lines)
                history.complete(self.path / HISTORY, append)
                source.unlink()
