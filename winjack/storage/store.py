"""One user's saved state: named JSON records in a SQLite database, and the history of finished rounds.

All the rows are kept in memory too, so the game plays on when the disk refuses a write. A save is committed
at once. Whatever has to wait for the disk (the history, the backup, another try) is left to a thread.
"""

import atexit
import json
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from msgspec import Meta, convert, to_builtins

from winjack import scheduler
from winjack.engine import Record
from winjack.storage import history, users
from winjack.storage.database import DISK_FAULTS, Changes, Key, Lock, Rows
from winjack.storage.history import HISTORY, Position, RoundId, round_id
from winjack.storage.machine import Machine
from winjack.storage.record_names import described
from winjack.storage.records import HistoryLine, line_text, read_stream
from winjack.storage.saved_files import SavedFiles
from winjack.storage.text import plain, reason

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0)]  # These two are for the types of what is stored.
Measure = Annotated[float, Meta(ge=0, lt=1e15)]

_RETRY_SECONDS = 5
_BACKUP_SECONDS = 15
_ALL_LOST = (
    "Your games, progress and preferences are lost, since there is no good backup of them. "
    "WinJack starts afresh, and keeps your history of rounds."
)

# These are the kinds of row in the database.
_RECORD = "record"
_SET_ASIDE = "set aside"  # A record that could not be parsed.
_QUEUED = "queued round"  # A line that is still to be appended to the history.
_LAST_ROUND = "last round"  # The highest round of a game, in the history or in the queue.
_HISTORY_END: Key = ("store", "history end")  # The last rounds cover the history up to this position.


def default_path() -> Path:
    if chosen := os.environ.get("WINJACK_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises for an unknown user)

    from platformdirs import user_data_path

    return user_data_path("winjack", appauthor=False)


def peek_at_records(user: users.User) -> dict[str, str]:
    """The JSON text of each of a user's records. This only reads, so it can run beside a game."""
    if rows := SavedFiles(user.folder).read():
        return {name: text for (kind, name), text in rows.items() if kind == _RECORD}
    if user.has_had_database:
        return {}

    from winjack.storage.migration import read_format_1

    old = read_format_1(user.old_folder, lambda _: None)
    return {name: json.dumps(data) for name, data in old.records.items()}


class _Transaction(threading.local):
    changes: dict[Key, str | None] | None = None


class Store:
    """Opening it locks the user's folder and finishes any interrupted save. No disk fault is raised."""

    def __init__(self, path: Path | None = None, user: str | None = None) -> None:
        """Without a name, it is the user who played last. A name that nobody has yet makes a new user."""
        self._transaction = _Transaction()
        self._slow_work = threading.RLock()  # It is never taken while `_state` is held.
        self._state = threading.Condition()  # It guards commits, the rows and the flags.
        self._rows: Rows = {}
        self._notices: deque[str] = deque()  # Every frame reads it, so it must need no lock.
        self._unsaved = self._rounds_waiting = self._failing = False
        self._warned = self._closed = self._log_begun = self._user_written = False
        self._cannot_save = ""  # This is the reason, if nothing may be saved in this run.
        self._queue_numbers = count()
        self._backed_up_at = time.monotonic()
        self._shared: dict[str, Sequence[str]] = {}

        self._named = user is not None
        self.root = (path or default_path()).absolute()
        self._machine = Machine(self.root, self.notify)
        # If another window has this user, `in_use` is true, and nothing is loaded or saved.
        self.user, self._lock, self.in_use = self._take_user(user)
        self.path = self.user.folder
        self.history_path = self.path / HISTORY
        self.log_path = self.root / "winjack.log"
        self._files = SavedFiles(self.path)
        if not self.in_use:
            self._open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def screenshot_path(self) -> Path:
        """A name that no screenshot has yet."""
        folder, stamp = self.root / "screenshots", time.strftime("%Y%m%d-%H%M%S")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"winjack-{stamp}-{number:02}.png" for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def rename_user(self, name: str, face: str) -> None:
        """Raises InputError if the name is refused, and OSError."""
        with self._slow_work:
            self.user = users.rename(self.user, name, face)
        self._change({users.NAME_ROW: self.user.name})

    def note_as_last_user(self) -> None:
        """The next start is to open with this user, even after a kill."""
        self._machine.note_user(self.user)
        self.flush()

    def notices(self) -> list[str]:
        """What the player has not been told yet."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def notify(self, notice: str) -> None:
        """Have the player told of a problem with what was saved."""
        self._notices.append(plain(notice))

    # Records

    def load(self, name: str, parse: Callable[[dict[str, Any]], T] | type[T]) -> T | None:
        """What was last saved under a name, as a type or through a function.

        A record that cannot be parsed is set aside, and its latest backup that can is used.
        """
        key = _RECORD, name
        if (text := self._get(key)) is None:
            return None
        for candidate in dict.fromkeys([text, *(rows[key] for rows in self._files.backups if key in rows)]):
            try:
                data = json.loads(candidate)
                value = convert(data, parse) if isinstance(parse, type) else parse(data)
            except Exception:  # The game must start, whatever a damaged record provokes.
                continue
            if candidate != text:
                self._set_aside(name, text, candidate)
            return value
        self._set_aside(name, text, None)
        return None

    def peek(self, name: str) -> str | None:
        """The JSON text of a record, unchecked."""
        return self._get((_RECORD, name))

    def _set_aside(self, name: str, text: str, backup: str | None) -> None:
        keys = ((_SET_ASIDE, f"{name} {number}") for number in count(1))
        self._change({next(key for key in keys if self._get(key) is None): text, (_RECORD, name): backup})
        outcome = "uses a backup, which may lack your last changes" if backup else "starts afresh there"
        self.notify(
            f"What was saved of {described(name)} is damaged, so WinJack {outcome}. The damaged data is kept."
        )

    def save(self, name: str, data: object) -> None:
        """Store a record. Outside a transaction, it is committed before this returns."""
        values = to_builtins(data, str_keys=True)
        if name in self._shared:
            self._machine.update({field: values[field] for field in self._shared[name]})
        self._change({(_RECORD, name): json.dumps(values)})

    def share(self, name: str, own: dict[str, Any]) -> dict[str, Any]:
        """Make some fields of a record the machine's, so that saving the record saves them for every user.

        `own` has this user's values of those fields. The machine's are returned, and it takes any it lacks.
        """
        self._shared[name] = list(own)
        known = self._machine.old_settings() | self._machine.values
        values = {field: known.get(field, value) for field, value in own.items()}
        self._machine.update(values)
        return values

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make one commit of the saves and rounds inside it. If it ends in an exception, none is made."""
        if self._transaction.changes is not None:
            yield
            return
        changes = self._transaction.changes = {}
        try:
            yield
        finally:
            self._transaction.changes = None
        self._change(changes)

    def _get(self, key: Key) -> str | None:
        changes = self._transaction.changes
        return changes[key] if changes and key in changes else self._rows.get(key)

    def _change(self, changes: Changes) -> None:
        if self._transaction.changes is not None:
            self._transaction.changes.update(changes)
            return
        with self._state:
            changes = {key: value for key, value in changes.items() if self._rows.get(key) != value}
            if changes and not self._closed:
                self._unsaved = True
                self._commit(changes)
                self._rounds_waiting |= any(kind == _QUEUED for kind, _ in changes)
            self._state.notify()

    def _commit(self, changes: Changes) -> None:
        with self._state:
            for key, value in changes.items():
                if value is None:
                    self._rows.pop(key, None)
                else:
                    self._rows[key] = value
            if self._files.is_open and self._attempt(self._files.commit, changes):
                self._unsaved = False

    # The history

    def add_rounds(self, lines: Sequence[HistoryLine]) -> None:
        """Queue finished rounds for the history. One that it has been given before is dropped."""
        with self.transaction():
            for line in lines:
                game = str(line.record.game)
                if line.round_number > self.last_round(game):
                    self._change({(_LAST_ROUND, game): str(line.round_number)})
                    self._change(self._queued(line_text(line)))

    def _queued(self, line: str) -> Rows:
        return {(_QUEUED, f"{next(self._queue_numbers):012}"): line}

    def last_round(self, game_id: str) -> int:
        """The highest round of a game that the history has ever been given, or 0."""
        return int(self._get((_LAST_ROUND, game_id)) or 0)

    def recorded_rounds(self, game_id: str) -> list[Record]:
        """A game's rounds in order, with any that are still queued. This reads the whole history."""
        with self._slow_work:
            lines: dict[int, str] = {}
            with suppress(OSError):
                lines = history.lines_of_game(self.history_path, game_id)
            for line in self._queue().values():
                if (found := round_id(line)) and found.game == game_id:
                    lines[found.round] = line
        text = "\n".join(lines[number] for number in sorted(lines))
        return [entry.record for entry in read_stream(BytesIO(text.encode())) if entry.record]

    def _queue(self) -> Rows:
        with self._state:
            return dict(sorted(row for row in self._rows.items() if row[0][0] == _QUEUED))

    def _raised_last_rounds(self, rounds: Iterable[RoundId]) -> Rows:
        highest: dict[str, int] = {}
        for each in rounds:
            if each.round > highest.get(each.game, 0):
                highest[each.game] = each.round
        return {
            (_LAST_ROUND, game): str(number)
            for game, number in highest.items()
            if number > int(self._rows.get((_LAST_ROUND, game), 0))
        }

    @property
    def _history_end(self) -> Position:
        return Position(*json.loads(self._rows.get(_HISTORY_END, "[]")))

    def _read_new_history(self) -> None:
        """Take note of the rounds that the history has and the database does not know about.

        A kill after an append leaves such rounds, and so do a power cut and a return to a backup.
        """
        known = self._history_end
        rounds, end = history.rounds_after(self.history_path, known)
        if end != known:
            with self._state:
                written = [key for key, line in self._queue().items() if round_id(line) in rounds]
                last_rounds = self._raised_last_rounds(rounds)
                self._commit({**dict.fromkeys(written), **last_rounds, _HISTORY_END: json.dumps(end)})

    def _append_queue(self) -> None:
        if not self._queue():
            return
        self._read_new_history()
        with self._state:
            # A round that is not committed yet must wait, or a kill would leave it in the history alone.
            queue = self._queue() if self._files.is_open else {}
        if queue:
            end = history.append(self.history_path, list(queue.values()))
            self._commit({**dict.fromkeys(queue), _HISTORY_END: json.dumps(end)})

    # Waiting for the disk

    def flush(self) -> bool:
        """Try again whatever the disk has refused. Returns whether everything is on the disk."""
        with self._slow_work:
            if not (self._closed or self.in_use):
                self._failing = False
                self._write_rows_and_rounds()
                if self._files.is_open and not self._user_written:
                    self._attempt(self._write_user)
                self._attempt(self._machine.write)
                if not self._log_begun:
                    self._log_begun = True
                    with self._state:
                        self._files.begin_log()
            return not self._unsaved

    def _write_rows_and_rounds(self) -> None:
        self._rounds_waiting = False
        if self._files.is_open or self._attempt(self._start_writing):
            self._attempt(self._append_queue)

    def can_save(self) -> bool:
        """Whether a write works right now. It makes one to find out."""
        if not self._files.is_open:
            self.flush()
        self._commit({})
        return self._files.is_open

    def back_up(self) -> None:
        """Bring the backup up to date now."""
        with self._slow_work:
            self._backed_up_at = time.monotonic()
            with self._state:
                if not self._files.backup_is_stale:
                    return
                snapshot = self._files.snapshot(self._rows)
            self._attempt(self._files.back_up, snapshot)

    def close(self) -> None:
        """Finish saving and give up the user's folder. Later saves are ignored."""
        with self._slow_work:
            if self._closed:
                return
            self._machine.note_user(self.user)
            self.flush()
            self.back_up()
            with self._state:
                self._closed = True
                self._files.close()
                self._state.notify()
            self._lock.release()
        atexit.unregister(self.close)

    def _attempt(self, action: Callable[..., None], *arguments: object) -> bool:
        try:
            action(*arguments)
        except DISK_FAULTS as error:
            with self._state:
                self._failing = True
                if not self._warned:
                    self._warned = True
                    hope = "" if self._cannot_save else ", and it will save as soon as it can"
                    self.notify(
                        f"WinJack cannot save in {self.path}: {reason(error)}. You can play on{hope}."
                    )
            return False
        return True

    def _work_in_background(self) -> None:
        def is_urgent() -> bool:
            return self._closed or (not self._failing and (self._rounds_waiting or self._machine.has_changes))

        def has_work() -> bool:
            return is_urgent() or self._failing or self._files.backup_is_stale

        while not self._closed:
            with self._state:
                self._state.wait_for(has_work)
                self._state.wait_for(is_urgent, _RETRY_SECONDS)
            self.flush()
            if time.monotonic() - self._backed_up_at > _BACKUP_SECONDS and self._files.backup_is_stale:
                with self._state:
                    self._files.checkpoint()
                self.back_up()
            elif not self._files.backups:
                self.back_up()

    # Opening

    def _take_user(self, name: str | None) -> tuple[users.User, Lock, bool]:
        """The user, the lock on that user's folder, and whether another window holds it."""
        name = name if name is None else users.checked_name(name)
        with suppress(OSError):  # It is tried again at the next start.
            users.adopt_copies(self.root)
        if name is None:
            known: users.User | None = users.last_user(self.root, self._machine.last_user)
        else:
            known = users.user_named(self.root, name)
        for user in [known] if known else users.places_for(self.root, str(name)):
            lock, in_use = Lock(user.folder / users.LOCK), False
            with suppress(*DISK_FAULTS):  # `_start_writing` tries again, and the player is warned then.
                in_use = not lock.acquire()
            if known or not in_use:  # Otherwise another window is making a user in this folder.
                break
        return user, lock, in_use

    def _open(self) -> None:
        self._rows = self._files.read() or {}
        self._queue_numbers = count(max((int(name) + 1 for _, name in self._queue()), default=0))
        problems = self._files.problems + self.user.problems()
        if not (self._rows or self._files.is_locked):
            if self._files.found_any or self.user.has_had_database:
                problems.append(_ALL_LOST)
            elif users.has_old_files(self.user.old_folder):
                self._migrate()
        if self._history_end.length and not os.path.lexists(self.history_path):
            problems.append(f"{HISTORY} is missing, so Statistics has none of your earlier rounds.")
        if problems:
            self.notify(f"Something is wrong with what you saved in {self.path}. {' '.join(problems)}")
        self._rows[users.NAME_ROW] = self.user.name
        with suppress(OSError):  # It is read again before anything is appended.
            self._read_new_history()
        self._write_rows_and_rounds()
        if self._files.is_open and users.has_old_files(self.user.old_folder):
            self._attempt(self._write_user)  # This must come before any move. Otherwise it can wait.
        self._machine.note_user(self.user)
        scheduler.start("saving", self._work_in_background)
        atexit.register(self.close)

    def _migrate(self) -> None:
        """The old files reach the disk in the database's first commit, so a kill leaves all or none."""
        from winjack.storage.migration import read_format_1

        old = read_format_1(self.user.old_folder, self.notify)
        self._cannot_save = old.locked
        self._rows = {(_RECORD, name): json.dumps(data) for name, data in old.records.items()}
        for line in old.lines.values():
            self._rows |= self._queued(line)
        self._rows |= self._raised_last_rounds([*old.lines, *old.recorded])

    def _start_writing(self) -> None:
        if self._cannot_save:
            raise OSError(self._cannot_save)
        if not self._lock.acquire():
            raise OSError("another WinJack window is using it")
        if self._named and not users.is_taken(self.path):  # The name comes first, or a kill could lose it.
            self.user.write(has_had_database=False)
        database, there = self._files.open()
        with self._state:
            self._files.take_over(database, there, self._rows)
            self._unsaved = False

    def _write_user(self) -> None:
        """This stops the old files from ever being read again, so what they held is backed up first."""
        if not self._files.backups and users.has_old_files(self.user.old_folder):
            with self._state:
                snapshot = self._files.snapshot(self._rows)
            self._files.back_up(snapshot)
        self.user.write(has_had_database=True)
        self._user_written = True
