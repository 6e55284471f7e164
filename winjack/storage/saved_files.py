"""Which of a user's files to start from, and keeping the database and its backups up to date."""

from collections.abc import Callable
from pathlib import Path

from winjack.storage import database
from winjack.storage.database import COMMITS, DISK_FAULTS, Changes, Database, Rows, commits_in
from winjack.storage.json_file import Locked, Unusable, set_aside_path

DATABASE = "winjack.db"
# The first is refreshed during play. The second is what the first was when this run began.
BACKUPS = ("winjack.backup.db", "winjack.older-backup.db")


class SavedFiles:
    """The methods that write raise one of `DISK_FAULTS` when the disk refuses."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder, self._notify = folder, notify
        self._database: Database | None = None
        self._commits = 0
        self._rotated = False
        self._locked: set[str] = set()
        self._unusable: set[str] = set()  # These are set aside before anything is written.
        self.backups: list[Rows] = []  # The newest comes first.

    def _read(self, name: str) -> Rows | None:
        path = self._folder / name
        try:
            return database.read(path)
        except Locked as why:
            self._locked.add(name)
            if name == DATABASE:
                self._notify(f"{name} in {self._folder} {why}, so it is left as it is.")
        except Unusable as why:
            self._unusable.add(name)
            self._notify(f"{name} {why}. It is kept as {set_aside_path(path).name} in {self._folder}.")
        return None

    def read(self) -> Rows | None:
        """The newest rows that are sound, or None if there are none."""
        rows = self._read(DATABASE)
        self.backups = sorted(filter(None, map(self._read, BACKUPS)), key=commits_in, reverse=True)
        if self.backups and commits_in(self.backups[0]) > commits_in(rows or {}):
            if rows:  # A power cut or the loss of its write-ahead log has put the database behind.
                self._unusable.add(DATABASE)
            rows = dict(self.backups[0])
            self._notify("WinJack has gone back to its latest backup, so your last moves may be lost.")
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
        if there | {COMMITS: ""} != rows | {COMMITS: ""} or not there:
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

    def snapshot(self, rows: Rows) -> Rows:
        return rows | {COMMITS: str(self._commits)}

    @property
    def backup_is_stale(self) -> bool:
        return not self.backups or commits_in(self.backups[0]) != self._commits

    def back_up(self, snapshot: Rows) -> None:
        if self._locked:
            return
        latest, older = (self._folder / name for name in BACKUPS)
        database.write_copy(latest, snapshot, keep_old_as=None if self._rotated else older)
        self.backups = [snapshot, *(self.backups[1:] if self._rotated else self.backups[:1])]
        self._rotated = True

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None
