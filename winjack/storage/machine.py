"""What all the users of a data folder share: who played last, and the settings of the display and sound."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from winjack.storage.json_file import Locked, Unusable, kept_as, read_stored, write_stored
from winjack.storage.users import User

_LAST_USER = "last_user"


class Machine:
    """The values in `machine.json`. Several windows may be open, so each writes only what it has changed."""

    def __init__(self, root: Path, notify: Callable[[str], None] = lambda _: None) -> None:
        self._path = root / "machine.json"
        self._guard = threading.Lock()
        self._unwritten: dict[str, Any] = {}
        self.values: dict[str, Any] = {}
        try:
            self.values = read_stored(self._path) or {}
        except Locked:
            pass  # Each user's own settings have a copy of the machine's, which will do for this run.
        except Unusable as why:
            notify(
                f"In {root}, {kept_as(self._path, str(why))} WinJack has forgotten who played last, "
                "and any changes that other users made to the display and sound."
            )

    def old_settings(self) -> dict[str, Any]:
        """The first user's settings of format 1, while that user has not played with this release."""
        if not User(self._path.parent, "", "").has_had_database:
            with suppress(Unusable):
                return read_stored(self._path.with_name("settings.json")) or {}
        return {}

    @property
    def last_user(self) -> str:
        return str(self.values.get(_LAST_USER, ""))

    def note_user(self, user: User) -> None:
        with self._guard:
            self._unwritten[_LAST_USER] = user.key

    def update(self, values: dict[str, Any]) -> None:
        values = json.loads(json.dumps(values))  # A tuple must compare equal to the list that the file has.
        with self._guard:
            known = self.values.items()
            self._unwritten |= {name: value for name, value in values.items() if (name, value) not in known}
            self.values |= values

    @property
    def has_changes(self) -> bool:
        return bool(self._unwritten)

    def write(self) -> None:
        """Raises OSError, and then the changes wait for the next call."""
        with self._guard:
            changes, self._unwritten = self._unwritten, {}
        try:
            if changes:
                write_stored(self._path, changes)
        except OSError:
            with self._guard:
                self._unwritten = changes | self._unwritten
            raise
