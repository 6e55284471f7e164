"""Looking into a store, damaging it, and a disk that fails."""

import errno
import json
import os
import sqlite3
from functools import partial
from pathlib import Path

from winjack.storage import database
from winjack.storage.saved_files import BACKUPS, DATABASE


def rows_of(folder, kind):
    """What is committed, as another program would read it while the game is open."""
    return {name: text for (each, name), text in database.read(folder / DATABASE).items() if each == kind}


def stored(folder, name):
    return json.loads(rows_of(folder, "record")[name])


def set_aside(folder):
    return list(rows_of(folder, "set aside").values())


def rewrite(folder, name, change):
    """Change the text of a closed store's record, and leave no backup of it. Returns the new text."""
    rows = database.read(folder / DATABASE)
    text = rows["record", name] = change(rows.get(("record", name)))
    database.write_copy(folder / DATABASE, rows)
    for backup in BACKUPS:
        (folder / backup).unlink(missing_ok=True)
    return text


class Disk:
    """Fails the changes to files that `fails` picks by number. A failing write gets half way.

    A disk that fails for good is left as a kill at that moment would leave it.
    """

    def __init__(self, monkeypatch):
        self.mend()
        disk, real_open, real_connect = self, Path.open, sqlite3.connect

        def open_file(path, mode="r", *args, **options):
            if mode not in ("wb", "ab", "a+b"):
                return real_open(path, mode, *args, **options)
            disk.change()
            file = real_open(path, mode)
            write = file.write

            def write_in_halves(data):
                write(data[: len(data) // 2])
                disk.change()
                write(data[len(data) // 2 :])

            file.write = write_in_halves
            return file

        class Connection(sqlite3.Connection):
            def execute(self, statement, *values):
                if statement == "PRAGMA journal_mode = wal":
                    disk.change(sqlite3.OperationalError)
                return super().execute(statement, *values)

            def executemany(self, statement, values):
                disk.change(sqlite3.OperationalError)
                return super().executemany(statement, values)

        monkeypatch.setattr(os, "fsync", lambda _: self.change())
        for name in ("replace", "rename", "unlink"):
            monkeypatch.setattr(Path, name, self.guarded(getattr(Path, name)))
        monkeypatch.setattr(Path, "open", open_file)
        monkeypatch.setattr(sqlite3, "connect", partial(real_connect, factory=Connection))

    def fail(self, fails):
        self.fails, self.changes = fails, 0

    def fail_between(self, first, last=10**9):
        self.fail(lambda change: first <= change <= last)

    def mend(self):
        self.fail(lambda _: False)

    def change(self, error=None):
        self.changes += 1
        if self.fails(self.changes):
            message = "No space left on device"
            raise error(message) if error else OSError(errno.ENOSPC, message)

    def guarded(self, action):
        def guard(*args, **options):
            self.change()
            return action(*args, **options)

        return guard
