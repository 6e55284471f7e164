"""The people who play from one data folder. The first one's files are at its top, and the others' in users/.

A name is only ever text in the user's own `user.json`. Folders are numbered, so a user can be renamed freely.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from winjack.errors import InputError
from winjack.storage import database
from winjack.storage.history import HISTORY
from winjack.storage.json_file import Locked, Unusable, kept_as, read_stored, write_stored
from winjack.storage.record_names import FORMAT_1_RECORDS
from winjack.storage.saved_files import BACKUPS, DATABASE
from winjack.storage.text import plain, quoted, reason, replace_file

LONGEST_NAME = 40
NAME_ROW: database.Key = ("store", "user")  # The database has the name too, in case `user.json` is lost.
_OLD_FILES = {f"{name}.json" for name in FORMAT_1_RECORDS}
LOCK = "playing.lock"
_USER_FILE = "user.json"
_COPY = "copy-"  # This starts the folder name of a user who was made from a second copy's game.


class User(NamedTuple):
    root: Path
    key: str  # This is the name of the folder under users/, or "" for the first user.
    name: str
    face: str = ""  # It is empty until the user has chosen one.
    deleted: int = 0  # Deleted users keep their files, and are numbered in the order in which they went.

    @property
    def folder(self) -> Path:
        return _folder(self.root, self.key)

    @property
    def old_folder(self) -> Path:
        """Where this user's files of format 1 are, if there are any."""
        is_copy = self.key.startswith(_COPY)
        return self.root / "copies" / self.key.removeprefix(_COPY) if is_copy else self.folder

    @property
    def has_had_database(self) -> bool:
        """It is kept outside the database, so that losing that never brings the old files back."""
        try:
            data = read_stored(self.folder / _USER_FILE)
        except Unusable:
            return True
        return data is not None and data.get("has_had_database") is not False

    def problems(self) -> list[str]:
        """What the player is to be told if `write` will have to set the user's file aside."""
        path = self.folder / _USER_FILE
        try:
            read_stored(path)
        except Locked:
            pass
        except Unusable as why:
            return [kept_as(path, str(why))]
        return []

    def write(self, has_had_database: bool) -> None:
        """Raises OSError."""
        write_stored(self.folder / _USER_FILE, {"name": self.name, "has_had_database": has_had_database})


def checked_name(text: str) -> str:
    name = plain(text)
    if not name:
        raise InputError("a user's name cannot be empty")
    if len(name) > LONGEST_NAME:
        raise InputError(f"{quoted(name)} is too long for a user's name: use up to {LONGEST_NAME} characters")
    return name


def _folder(root: Path, key: str) -> Path:
    return root / "users" / key if key else root


def has_old_files(folder: Path) -> bool:
    try:
        names = [path.name for path in folder.iterdir()]
    except OSError:
        return False
    return any(name in _OLD_FILES or name.startswith("history.at-") for name in names)


def is_taken(folder: Path) -> bool:
    """Whether a folder is some user's."""
    names = (_USER_FILE, DATABASE, *BACKUPS, HISTORY)
    return any(os.path.lexists(folder / name) for name in names) or has_old_files(folder)


def _default_name(key: str) -> str:
    return plain(f"Player {key.removeprefix(_COPY)}")


def _user_in(root: Path, key: str) -> User:
    folder = _folder(root, key)
    with suppress(Unusable):
        match read_stored(folder / _USER_FILE):
            case {"name": str(name), **rest} if plain(name):
                deleted = rest.get("deleted")
                face = str(rest.get("face", ""))
                return User(root, key, plain(name), face, deleted if isinstance(deleted, int) else 0)
    for file in (DATABASE, *BACKUPS):
        with suppress(Unusable):
            if stored := (database.read(folder / file) or {}).get(NAME_ROW):
                return User(root, key, stored)
    return User(root, key, _default_name(key))


def _other_keys(root: Path) -> list[str]:
    try:
        keys = [path.name for path in (root / "users").iterdir() if path.suffix != ".tmp" and is_taken(path)]
    except OSError:
        return []
    return sorted(keys, key=lambda key: (len(key), key))


def _users_in(root: Path) -> list[User]:
    keys = _other_keys(root)
    return [_user_in(root, key) for key in (["", *keys] if is_taken(root) else keys)]


def all_users(root: Path) -> list[User]:
    """The first user comes first. This only reads, so it can run beside a game."""
    return [user for user in _users_in(root) if not user.deleted]


def deleted_users(root: Path) -> list[User]:
    """The one who was deleted last comes last."""
    return sorted((user for user in _users_in(root) if user.deleted), key=lambda user: user.deleted)


def user_named(root: Path, name: str) -> User | None:
    """Letter case does not matter."""
    return next((user for user in all_users(root) if user.name.casefold() == name.casefold()), None)


def last_user(root: Path, key: str) -> User:
    """The user with the key that `machine.json` gives, or the first user if that one is gone."""
    user = _user_in(root, key if key and key in _other_keys(root) else "")
    return next(iter(all_users(root)), user) if user.deleted else user


def places_for(root: Path, name: str) -> Iterator[User]:
    """Each free folder that a new user could have, best first."""
    for number in count(1):
        user = User(root, "" if number == 1 else str(number), name)
        if not is_taken(user.folder):
            yield user


# Changes to the list of users. Each raises InputError if it is refused, and OSError if the disk refuses.


@contextmanager
def locked(user: User) -> Iterator[None]:
    """Keep other windows away from a user who is not playing in this one."""
    lock = database.Lock(user.folder / LOCK)
    try:
        acquired = lock.acquire()
    except database.DISK_FAULTS as error:
        raise OSError(reason(error)) from None
    if not acquired:
        raise InputError(f"{quoted(user.name)} is playing in another window")
    try:
        yield
    finally:
        lock.release()


def _free_name(root: Path, text: str, own_key: str | None = None) -> str:
    name = checked_name(text)
    if (other := user_named(root, name)) and other.key != own_key:
        raise InputError(f"there is already a user called {quoted(other.name)}")
    return name


def _change(user: User, **changes: object) -> User:
    # Without its flag, a file that is new here would tell the store that a database has been lost.
    write_stored(
        user.folder / _USER_FILE, {"name": user.name, "has_had_database": user.has_had_database} | changes
    )
    return _user_in(user.root, user.key)


def add(root: Path, name: str, face: str) -> User:
    user = next(places_for(root, _free_name(root, name)))
    with locked(user):
        return _change(user, face=face)


def rename(user: User, name: str, face: str) -> User:
    """The caller must hold the user's lock."""
    return _change(user, name=_free_name(user.root, name, user.key), face=face)


def delete(user: User) -> None:
    with locked(user):
        _change(user, deleted=1 + max((other.deleted for other in deleted_users(user.root)), default=0))


def restore(user: User) -> User:
    """If someone else has taken the name in the meantime, a number is added to it."""
    numbered = (f"{user.name[: LONGEST_NAME - 4]} {number}" for number in count(2))
    name = next(name for name in chain([user.name], numbered) if not user_named(user.root, name))
    return _change(user, name=name, deleted=0)


def adopt_copies(root: Path) -> None:
    """Make a user of each game that a second copy of an old release left. Raises OSError.

    The user starts with that copy's history. Its other files are migrated when the user first plays.
    """
    for game in sorted(root.glob("copies/*/game.json")):
        key = _COPY + game.parent.name
        if not os.path.lexists(folder := _folder(root, key)):
            draft = folder.with_name(f"{key}.tmp")
            draft.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                replace_file(draft / HISTORY, game.with_name(HISTORY).read_bytes())
            User(root, draft.name, _default_name(key)).write(has_had_database=False)
            draft.rename(folder)
