"""The player's data folder: settings, the game in progress and the history.

Saving hands the text to one background thread, so a slow disk never holds up a frame. What the disk
refuses is kept and tried again.
"""

import atexit
import json
import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from msgspec import Meta, convert, to_builtins

from winjack import scheduler
from winjack.storage.folder import GAME, HISTORY, Folder, Locked, Unusable, read_stored, stored_text
from winjack.storage.records import HistoryLine, line_text
from winjack.storage.text import plain, reason

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0)]  # for the types of what is stored
Measure = Annotated[float, Meta(ge=0, lt=1e15)]

_RETRY_SECONDS = 5
_MOST_COPIES = 100
_SECOND_COPY = (
    "WinJack is already running, so this window plays a game of its own, which is kept for the next time "
    "that two are open. Its rounds join your history at the next start."
)
_LOCKED = (
    "Your saved game {}, so it is left as it is, and this window plays a game of its own. "
    "Start WinJack again to go back to yours."
)


def default_path() -> Path:
    if chosen := os.environ.get("WINJACK_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises for an unknown user)

    from platformdirs import user_data_path

    return user_data_path("winjack", appauthor=False)


class Home:
    """Opening it locks the folder and finishes any interrupted save. No method raises for a disk's faults."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or default_path()).absolute()
        self.history_path = self.path / HISTORY
        self.log_path = self.path / "winjack.log"
        self._folder: Folder | None = None
        self._disk = threading.RLock()  # held while the folder is in use
        self._news = threading.Condition()  # guards all that follows
        self._latest: dict[str, str] = {}
        self._waiting: dict[str, str] = {}  # in the order to be written
        self._lines = ""  # the rounds that go with the waiting game
        self._notices: list[str] = []
        self._due = self._failing = self._warned = self._closed = self._has_writer = False
        self._attempt(self._open)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def second_copy(self) -> bool:
        """Whether another running copy has the folder, so that this one saves beside it."""
        return self._folder is not None and self._folder.path != self.path

    def screenshot_path(self) -> Path:
        """A name that no screenshot has yet."""
        folder, stamp = self._subfolder("screenshots"), time.strftime("%Y%m%d-%H%M%S")
        names = (folder / f"winjack-{stamp}-{number:02}.png" for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _subfolder(self, name: str) -> Path:
        with suppress(OSError):
            (self.path / name).mkdir(parents=True, exist_ok=True)
        return self.path / name

    def notices(self) -> list[str]:
        """What the player has not been told yet."""
        with self._news:
            notices, self._notices = self._notices, []
        return notices

    def _notify(self, notice: str) -> None:
        with self._news:
            self._notices.append(plain(notice))

    # Loading

    def load(self, name: str, parse: Callable[[dict[str, Any]], T] | type[T]) -> T | None:
        """What was last saved under a name, as a type or through a function. An unfit file is set aside."""
        with self._news:
            text = self._latest.get(name)
        if text is not None:
            data = json.loads(text)
            del data["format"]
        else:
            with self._disk:
                data = self._folder.read(name) if self._folder else None
            data = self._borrow(name) if data is None else data
        if data is None:
            return None
        if name == GAME:
            data.pop("journal", None)
        try:
            return convert(data, parse) if isinstance(parse, type) else parse(data)
        except Exception:  # whatever a damaged file provokes, the game must start
            self._reject(name)
            return None

    def _borrow(self, name: str) -> dict[str, Any] | None:
        """Read from a folder that is not ours to change. Two copies must not play on from one game."""
        if self._folder and (GAME in name or not self.second_copy):
            return None
        try:
            return read_stored(self.path / f"{name}.json")
        except Unusable as why:
            self._notify(f"{name}.json in {self.path} {why}, so WinJack starts without it.")
            return None

    def _reject(self, name: str) -> None:
        with self._disk:
            self.flush()
            with self._news:
                self._latest.pop(name, None)
            if self._folder and os.path.lexists(self._folder.file(name)):
                self._folder.reject(name, "is damaged")
            else:
                self._notify(f"{name}.json in {self.path} is damaged, so WinJack starts without it.")

    # Saving

    def save(self, name: str, data: object) -> None:
        """Store data as NAME.json, soon. Files are written in the order of their latest saves."""
        self._queue(name, stored_text(to_builtins(data, str_keys=True)), "")

    def save_game(self, data: dict[str, Any], finished: Sequence[HistoryLine] = ()) -> None:
        """Store the game, and add the rounds that it has finished since the last call to the history.

        Whenever this is interrupted, the next start has both changes or neither. The key "journal" is taken.
        """
        self._queue(GAME, stored_text(data), "".join(f"{line_text(line)}\n" for line in finished))

    def _queue(self, name: str, text: str, lines: str) -> None:
        with self._news:
            if self._closed or (self._latest.get(name) == text and not lines):
                return
            self._waiting.pop(name, None)
            self._waiting[name] = self._latest[name] = text
            self._lines += lines
            self._due = True
            self._news.notify()
            if not self._has_writer:
                self._has_writer = True
                scheduler.start("saving", self._keep_writing)
                atexit.register(self.close)

    def _keep_writing(self) -> None:
        while True:
            with self._news:
                if not (self._due or self._closed):
                    self._news.wait(_RETRY_SECONDS if self._failing else None)
                if self._closed:
                    return
                self._due = False
            self.flush()

    def flush(self) -> None:
        """Wait until all that has been saved is on the disk, or the disk has refused it."""
        with self._disk:
            if self._closed:
                return
            self._failing = False
            if self._folder is None:
                self._attempt(self._open)
            if folder := self._folder:
                with self._news:
                    batch, lines = list(self._waiting.items()), self._lines
                for name, text in batch:
                    self._attempt(self._write, folder, name, text, lines)
                self._attempt(folder.catch_up)

    def refused_rounds(self) -> int:
        """How many finished rounds the disk will not take, after one more try."""
        self.flush()
        with self._news:
            return self._lines.count("\n")

    def _write(self, folder: Folder, name: str, text: str, lines: str) -> None:
        if name == GAME:
            folder.write_game(text, lines)
        else:
            folder.write(name, text)
        with self._news:
            if name == GAME:
                self._lines = self._lines[len(lines) :]
            # By identity: a later save may have the same text, and rounds of its own.
            if self._waiting.get(name) is text:
                del self._waiting[name]

    def _attempt(self, action: Callable[..., None], *arguments: object) -> None:
        try:
            action(*arguments)
        except OSError as error:
            self._failing = True
            if not self._warned:
                self._warned = True
                self._notify(
                    f"WinJack cannot save in {self.path}: {reason(error)}. "
                    "You can play on, and it will save as soon as it can."
                )

    def close(self) -> None:
        """Finish saving and give up the folder. Later saves are ignored."""
        with self._disk:
            if self._closed:
                return
            self.flush()
            with self._news:
                self._closed = True
                self._news.notify()
            if self._folder:
                self._attempt(self._folder.drop_journal)
                self._folder.release()
        atexit.unregister(self.close)

    # Opening

    def _open(self) -> None:
        copies, why_apart = self.path / "copies", _SECOND_COPY
        for number in range(1, _MOST_COPIES + 1):
            folder = Folder(self.path if number == 1 else copies / str(number), self._notify)
            if not folder.claim():
                continue
            self._folder = folder
            try:
                folder.recover()
                break
            except Locked as why:
                self._folder, why_apart = None, _LOCKED.format(why)
                folder.release()
        else:
            raise OSError("too many copies of it are running")
        if self.second_copy:
            self._notify(why_apart)
        else:
            for other in sorted(path for path in copies.glob("*") if path.is_dir()):
                folder.take_rounds(Folder(other, self._notify))
