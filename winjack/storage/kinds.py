"""What kind of file this is, so that one is never taken for another."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from winjack.errors import InputError
from winjack.storage.profile_data import TOP_KEYS
from winjack.storage.text import FileMissing, decoded, plain
from winjack.storage.yaml_tree import normalize_key, rank_name

PLAYER_KEYS = (
    "name",
    "chart",
    "count",
    "bets",
    "insure_at",
    "deviations",
    "side_bets",
    "side_count",
    "true_count",
)
STOP_KEYS = (
    "format", "name", "town", "order", "map", "picture", "look", "tune", "beat", "arrival", "profile",
    "changes", "bets", "pit_boss", "money", "clean_rounds", "prize", "rivals", "championship", "puzzles",
    "farewell", "challenges", "fare", "buy_in",
)  # fmt: skip
ARCADE_KEYS = ("charms", "tricks", "deck_changes", "bosses", "starting_decks", "levels")
COUNT_LIMITS = ("at_or_above", "below")
_LOOKED_AT = 1 << 16


class FileKind(StrEnum):
    PROFILE = "a profile"
    PLAYER = "a player file"
    CHART = "a chart"
    STOP = "a stop of the tour"
    ARCADE = "a file of the arcade's items"
    RECORDS = "a file of round records"
    RESULTS = "a sheet of simulation results"
    ROUNDS = "a sheet of exported rounds"
    PICTURE = "a picture"
    WORKBOOK = "a spreadsheet's workbook"
    STORED = "a file of WinJack's own settings or games"


_MARKS = {
    b"\x89PNG": FileKind.PICTURE,
    b"PK\x03\x04": FileKind.WORKBOOK,
    b"\xd0\xcf\x11\xe0": FileKind.WORKBOOK,
}
_SHEETS = {"kind,name,": FileKind.RESULTS, "game,round,currency,": FileKind.ROUNDS}
_USES = {
    FileKind.PROFILE: "give it to --profile, or to Open Rules",
    FileKind.PLAYER: "give it to winjack simulate --player, or to the Strategy Lab",
    FileKind.CHART: "give it to winjack edge --chart, or name it as a player's chart",
    FileKind.STOP: "put it in the data folder, under tour",
    FileKind.ARCADE: "put it in the data folder, under arcade",
    FileKind.RECORDS: "give it to winjack replay",
    FileKind.PICTURE: "it is not a text file",
    FileKind.WORKBOOK: "if it holds a chart, give it to winjack edge --chart",
}


def file_kind(path: str | Path) -> FileKind | None:
    """By how it starts, whatever its name. None if that does not tell."""
    try:
        if not Path(path).is_file():  # A pipe cannot be read twice.
            return None
        with Path(path).open("rb") as file:
            start = file.read(_LOOKED_AT)
    except (OSError, ValueError):
        return None
    if start[:4] in _MARKS:
        return _MARKS[start[:4]]
    # These readers are slow to load, and the game starts without them.
    from winjack.storage.chart_forms.layouts import is_chart

    text = decoded(start)
    first = text.lstrip().partition("\n")[0]
    header = first.replace('"', "").replace(";", ",").replace("\t", ",")
    sheet = next((kind for begins, kind in _SHEETS.items() if header.startswith(begins)), None)
    return sheet or _json_kind(first) or _yaml_kind(text) or (FileKind.CHART if is_chart(text) else None)


def _json_kind(line: str) -> FileKind | None:
    with suppress(ValueError, RecursionError, AttributeError):
        keys = set(map(normalize_key, json.loads(line).keys()))
        if keys & {"cards", "plays"}:
            return FileKind.RECORDS
        if "format" in keys and not keys & (set(TOP_KEYS) - {"format"}) and len(keys) > 1:
            return FileKind.STORED
    return None


def _yaml_kind(text: str) -> FileKind | None:
    from winjack.storage.yaml_syntax import yaml_root

    try:
        given = {value.key: value for _, value in yaml_root(text, "").pairs(normalize_key)}
        if given.keys() & set(ARCADE_KEYS) and not given.keys() & {*TOP_KEYS, *PLAYER_KEYS, *STOP_KEYS}:
            return FileKind.ARCADE
        if len(given.keys() & set(STOP_KEYS) - {*TOP_KEYS, *PLAYER_KEYS}) > 1:
            return FileKind.STOP
        player = len(given.keys() & set(PLAYER_KEYS) - set(TOP_KEYS))
        profile = len(given.keys() & set(TOP_KEYS) - set(PLAYER_KEYS))
        # Both kinds have a count, but only a player's is a name or bare weights.
        if "count" in given and not given["count"].is_empty:
            inner = [key.text() for key, _ in given["count"].pairs()] if given["count"].is_mapping else ["A"]
            player += any(len(rank_name(key)) == 1 or normalize_key(key) == "tens" for key in inner)
            profile += "default_stat" in map(normalize_key, inner)
        # And side bets, but only a profile's have rates. A bare value could be a slip in either.
        if (bets := given.get("side_bets")) and not bets.is_empty:
            values = [each for _, each in bets.pairs() if not each.is_empty] if bets.is_mapping else []
            keys = {
                normalize_key(key.text()) for each in values if each.is_mapping for key, _ in each.pairs()
            }
            rates = keys - set(COUNT_LIMITS)
            player += not rates and all(each.is_mapping for each in values)
            profile += bool(rates)
    except InputError:
        return None
    return None if player == profile else FileKind.PLAYER if player > profile else FileKind.PROFILE


def wrong_kind(path: str | Path, found: FileKind, wanted: str) -> InputError:
    advice = f": {_USES[found]}" if found in _USES else ""
    return InputError(f"{plain(str(path))}: this is {found}, not {wanted}{advice}")


@contextmanager
def expecting(kind: FileKind, path: str | Path) -> Iterator[None]:
    """If reading a file fails because it is of another kind, the error says that."""
    try:
        yield
    except FileMissing:
        raise
    except InputError:
        from winjack.storage.other_files import refuse_other_file

        refuse_other_file(path)
        if (found := file_kind(path)) not in (None, kind):
            assert found is not None
            raise wrong_kind(path, found, kind) from None
        raise
