"""What Statistics keeps in the data folder's cache. Any of it may be lost, and is then worked out again.

`statistics.json` holds the totals, up to 1,024 points for each graph, and a checksum of the part of the
history that was read. A later reading checks that part, and judges only the new rounds. `counting.json` does
the same for the latest system asked about, and `removal-effects-*.json` hold what was solved for some rules.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from winjack import __version__
from winjack.engine import Rules
from winjack.match.currency import system_locale
from winjack.storage.json_file import Unusable, read_stored, stored_text
from winjack.storage.profile_data import CLASSIC, profile_changes
from winjack.storage.text import replace_file

if TYPE_CHECKING:
    from winjack.analysis.coach.richness import RemovalEffects

_LAYOUT = 6  # This is raised whenever the same history would give another ledger.


def _fingerprint(*data: object) -> int:
    """It changes with the data, with the program, and with the currency that "locale" stands for."""
    return zlib.crc32(json.dumps([__version__, _LAYOUT, system_locale(), data]).encode())


def load_cached(folder: Path, name: str, key: object) -> dict[str, Any] | None:
    """The data that was saved under this name and key, unless it has been changed or damaged since."""
    with suppress(Unusable):
        data = read_stored(folder / "cache" / f"{name}.json")
        if data and data.pop("fingerprint", None) == _fingerprint(key, data):
            return data
    return None


def save_cached(folder: Path, name: str, key: object, data: dict[str, Any]) -> None:
    path = folder / "cache" / f"{name}.json"
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        replace_file(path, stored_text(data | {"fingerprint": _fingerprint(key, data)}).encode())


def cached_removal_effects(folder: Path, rules: Rules) -> "RemovalEffects":
    """They can take a second to solve, which is too long to spend whenever a few new rounds are read."""
    from winjack.analysis.coach.richness import RemovalEffects, removal_effects

    key = profile_changes(replace(CLASSIC, rules=rules))
    name = f"removal-effects-{_fingerprint(key):08x}"
    if data := load_cached(folder, name, key):
        return RemovalEffects(tuple(data["singles"]), tuple(data["pairs"]))
    effects = removal_effects(rules)
    save_cached(folder, name, key, asdict(effects))
    return effects
