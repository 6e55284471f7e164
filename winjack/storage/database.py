"""The SQLite files of one user: the database, its backups and the lock. A refusal raises `DISK_FAULTS`."""

import os
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from winjack.storage.json_file import Locked, Unusable, set_aside_path
from winjack.storage.patience import patiently
from winjack.storage.text import reason

FORMAT = 2  # Format 1 was a folder of JSON files.
DISK_FAULTS = (OSError, sqlite3.Error)

Key = tuple[str, str]  # This is the kind of a row, and its name.
Rows = dict[Key, str]
Changes = Mapping[Key, str | None]  # None deletes a row.

# Every commit counts itself here, so that the newest of several files can be told.
COMMITS: Key = ("store", "commits")

_BUSY_SECONDS = 0.1  # This is long enough for another process that is only reading, or taking the lock.
_SCHEMA = "CREATE TABLE saved (kind TEXT, name TEXT, value TEXT, checksum INTEGER, PRIMARY KEY (kind, name))"
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def commits_in(rows: Rows) -> int:
    return int(rows.get(COMMITS, 0))


def _checksum(kind: object, name: object, value: object) -> int:
    """SQLite checks the structure of a file, but would not notice a changed digit in a value."""
    return zlib.crc32(f"{kind}\n{name}\n{value}".encode())


def _error_code(error: Exception) -> int:
    """The low byte of SQLite's code is the kind of error. Python gives no code for text it cannot decode."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _connect(path: Path, options: str = "mode=rwc") -> sqlite3.Connection:
    # The path is escaped by hand because SQLite refuses the URI that `as_uri` makes of a network share.
    name = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    uri = f"file://{name if name.startswith('/') else '/' + name}?{options}"
    return sqlite3.connect(
        uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def read(path: Path) -> Rows | None:
    """All the rows of a database, without changing it. None if it is missing or empty. Raises Unusable."""
    try:
        if path.is_dir():
            raise Unusable("is not a file")
        if not path.exists() or not path.stat().st_size:
            return None
        log = _beside(path, "-wal")
        has_log = log.exists() and log.stat().st_size
        # SQLite makes an index file beside the database, which a full or read-only disk refuses.
        # With `immutable` it needs none, but ignores the log. With `readonly_shm` it indexes in memory.
        return patiently(
            _read, path, ("mode=ro", "mode=ro&readonly_shm=1") if has_log else ("mode=ro&immutable=1",)
        )
    except OSError as error:
        raise Locked(f"cannot be read just now ({reason(error)})") from None


def _read(path: Path, ways_to_open: Sequence[str]) -> Rows | None:
    for options in ways_to_open:
        try:
            with closing(_connect(path, options)) as connection:
                return _checked_rows(connection)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if _error_code(error) in _DAMAGE_CODES:
                raise Unusable("is damaged") from None
            refusal = str(error)
    raise PermissionError(refusal)


def _checked_rows(connection: sqlite3.Connection) -> Rows | None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise Unusable("is from a newer WinJack")
    if not version and not connection.execute("SELECT name FROM sqlite_master").fetchall():
        return None
    found = connection.execute("SELECT kind, name, value, checksum FROM saved").fetchall()
    rows = {
        (kind, name): value for kind, name, value, check in found if check == _checksum(kind, name, value)
    }
    sound = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    if not sound or version != FORMAT or len(rows) != len(found) or COMMITS not in rows:
        raise Unusable("is damaged")
    return rows


def _write(connection: sqlite3.Connection, changes: Changes) -> None:
    written = [(*key, value, _checksum(*key, value)) for key, value in changes.items() if value is not None]
    deleted = [key for key, value in changes.items() if value is None]
    connection.executemany("REPLACE INTO saved VALUES (?, ?, ?, ?)", written)
    connection.executemany("DELETE FROM saved WHERE kind = ? AND name = ?", deleted)


def _replace_all(connection: sqlite3.Connection, rows: Rows) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("DROP TABLE IF EXISTS saved")
        connection.execute(_SCHEMA)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
        _write(connection, rows)


def write_copy(path: Path, rows: Rows, keep_old_as: Path | None = None) -> None:
    """Make a whole database at once, so that a crash leaves either the old file or the new one."""
    draft = _beside(path, ".tmp")
    draft.unlink(missing_ok=True)
    with closing(_connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode = memory")
        _replace_all(connection, rows)
    if keep_old_as and path.exists():
        patiently(path.replace, keep_old_as)
    patiently(draft.replace, path)


def set_aside(path: Path) -> None:
    """Keep a database under a new name, together with its write-ahead log."""
    kept = set_aside_path(path)
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            patiently(_beside(path, suffix).replace, _beside(kept, suffix))


class Database:
    """A database that is open for writing.

    A commit goes to the write-ahead log without waiting for the disk. That takes a tenth of a millisecond
    and survives a kill, but a power cut may lose the last commits.
    """

    def __init__(self, path: Path) -> None:
        self._connection = _connect(path)
        try:
            # A new database has nothing to lose, so the first start does not wait for the disk to make it.
            self._connection.execute(f"PRAGMA synchronous = {'normal' if path.stat().st_size else 'off'}")
            self._connection.execute("PRAGMA journal_mode = wal")
        except DISK_FAULTS:
            self.close()
            raise

    def commit(self, changes: Changes) -> None:
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            _write(self._connection, changes)

    def replace_all(self, rows: Rows) -> None:
        _replace_all(self._connection, rows)
        self._connection.execute("PRAGMA synchronous = normal")

    def begin_log(self) -> None:
        """The first write to a log waits for the disk. This idle one spares a move that wait."""
        self._connection.execute(f"PRAGMA user_version = {FORMAT}")

    def checkpoint(self) -> None:
        """Move the log into the database. SQLite would otherwise do so in the middle of some move."""
        self._connection.execute("PRAGMA wal_checkpoint(passive)").fetchall()
        self.begin_log()

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self._connection.close()


class Lock:
    """An empty database in a transaction that never ends. The system releases it if the process is killed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    def acquire(self) -> bool:
        """Returns False if another running copy holds it."""
        if self._connection:
            return True
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and self._path.stat().st_size:
            os.truncate(self._path, 0)  # Whatever is in it is damage, and SQLite would refuse to lock it.
        connection = _connect(self._path)
        try:
            connection.execute("PRAGMA journal_mode = memory")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            connection.close()
            if _error_code(error) == sqlite3.SQLITE_BUSY:
                return False
            raise
        self._connection = connection
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
