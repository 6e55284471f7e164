"""Which of a user's files to start from, and keeping the database and its backups up to date."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from winjack.storage import database
from winjack.storage.database import COMMITS, DISK_FAULTS, Changes, Database, Rows, commits_in
from winjack.storage.json_file import Locked, Unusable, kept_as

DATABASE = "winjack.db"
# The first is refreshed during play. The second is what the first was when this run began.
BACKUPS = ("winjack.backup.db", "winjack.older-backup.db")


class SavedFiles:
    """The methods that write raise one of `DISK_FAULTS` when the disk refuses."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._database: Database | None = None
        self._commits = 0
        self._rotated = False
        self._locked: set[str] = set()
        self._unusable: set[str] = set()  # These are set aside before anything is written.
        self.backups: list[Rows] = []  # The newest comes first.
        self.problems: list[str] = []  # These are sentences for the player, about what `read` met.

    def _read(self, name: str) -> Rows | None:
        try:
            return database.read(self._folder / name)
        except Locked as why:
            self._locked.add(name)
            if name == DATABASE:
                self.problems.append(f"{name} {why}, so it is left as it is.")
        except Unusable as why:
            self._reject(name, str(why))
        return None

    def _reject(self, name: str, why: str) -> None:
        self._unusable.add(name)
        self.problems.append(kept_as(self._folder / name, why))

    def read(self) -> Rows | None:
        """The newest rows that are sound, or None if there are none."""
        rows = self._read(DATABASE)
        is_missing = rows is None and not self.problems
        self.backups = sorted(filter(None, map(self._read, BACKUPS)), key=commits_in, reverse=True)
        if self.backups and commits_in(self.backups[0]) > commits_in(rows or {}):
            if rows:  # A power cut does this, and so does the loss of the write-ahead log.
                self._reject(DATABASE, "is older than its backup")
            elif is_missing:
                self.problems.append(f"{DATABASE} is missing.")
            self.problems.append(
                "WinJack goes on from the latest good backup, so your last moves may be lost."
            )
            rows = dict(self.backups[0])
        elif rows:
            self._locked.clear()  # A backup that could not be read may be replaced, since it is not needed.
        self._commits = commits_in(rows or {})
        return rows

    @property
    def found_any(self) -> bool:
        """Whether `read` met a file that it could not use, which shows that this user has saved before."""
        return bool(self._locked or self._unusable)

    @property
    def is_locked(self) -> bool:
        return DATABASE in self._locked

    @property
    def is_open(self) -> bool:
        return self._database is not None

    def open(self) -> tuple[Database, Rows]:
        """The slow half of starting to write: it gives the database and what is in it, for `take_over`."""
        path = self._folder / DATABASE
        for name in sorted(self._unusable):
            database.set_aside(self._folder / name)
            self._unusable.remove(name)
        try:
            there = database.read(path) or {}
        except Locked as why:
            raise OSError(f"{DATABASE} {why}") from None
        except Unusable:
            if self.is_locked or not self._commits:
                raise OSError(f"{DATABASE} could not be read when WinJack started") from None
            database.set_aside(path)
            there = {}
        if commits_in(there) > self._commits:
            raise OSError(f"{DATABASE} holds later play than this window began with")
        self._locked.discard(DATABASE)
        return Database(path), there

    def take_over(self, opened: Database, there: Rows, rows: Rows) -> None:
        """Make the database hold exactly these rows, and use it for the commits that follow."""
        self._database = opened
        # The count of commits must agree too, or the next backup would seem newer than the database.
        if there != self.snapshot(rows):
            self._counted(opened.replace_all, rows)

    def commit(self, changes: Changes) -> None:
        assert self._database
        self._counted(self._database.commit, changes)

    def _counted(self, write: Callable[..., None], changes: Changes) -> None:
        # A commit that reports a failure may still have reached the disk, so it is counted either way.
        self._commits += 1
        try:
            write({**changes, COMMITS: str(self._commits)})
        except DISK_FAULTS:
            self.close()
            raise

    def begin_log(self) -> None:
        with suppress(*DISK_FAULTS):  # The next commit meets the same fault, and reports it.
            if self._database:
                self._database.begin_log()

    def checkpoint(self) -> None:
        with suppress(*DISK_FAULTS):  # Nothing is lost, since the commits stay in the log.
            if self._database:
                self._database.checkpoint()

    def snapshot(self, rows: Rows) -> Rows:
        return rows | {COMMITS: str(self._commits)}

    @property
    def backup_is_stale(self) -> bool:
        """Whether `back_up` has anything to do. A backup that may be the only good file is not replaced."""
        is_current = self.backups and commits_in(self.backups[0]) == self._commits
        return self.is_open and not self._locked and not is_current

    def back_up(self, snapshot: Rows) -> None:
        latest, older = (self._folder / name for name in BACKUPS)
        database.write_copy(latest, snapshot, keep_old_as=None if self._rotated else older)
        self.backups = [snapshot, *(self.backups[1:] if self._rotated else self.backups[:1])]
        self._rotated = True

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None
