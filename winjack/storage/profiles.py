"""Profile files: the built-in ones, the player's own, and the YAML that is saved."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from winjack.engine import Profile
from winjack.errors import either
from winjack.storage.profile_data import RULES, WORDS, profile_to_data, read_profile
from winjack.storage.text import plain, write_atomic
from winjack.storage.yaml_tree import Warn, match_built_in_name

# Strict 1988 lists only these games.
PLAIN_GAMES = (
    "classic",
    "seven-seats",
    "double-exposure-ii",
    "vegas-strip",
    "downtown",
    "atlantic-city",
    "european",
    "single-deck-6-5",
)
BUILT_IN = (
    *PLAIN_GAMES,
    "atlantic-city-1979",
    "australian",
    "macau",
    "charlie",
    "spanish",
    "fun-deck",
    "double-exposure",
    "free-bets",
    "switch",
)
# Classic gives every other profile its defaults, so a description in its file would become theirs too.
_CLASSIC_DESCRIPTION = "The 1988 game: four decks, surrender, and up to ten hands"

_COMMENTS = {
    **{
        key: f"{rule.help} Use {rule.kind.allowed}." if rule.kind.allowed else rule.help
        for key, rule in RULES.items()
    },
    "description": "one line, for lists of profiles",
    "side_bets": "pay tables, such as pairs: {any: 11/1}",
    "chips.currency": "locale, or a code such as USD, EUR or JPY",
    "chips.currency_units_per_chip_unit": "in cents, or the currency's smallest unit",
    "chips.types": "seven, from the lowest value up",
}


def built_in_name(source: str | Path) -> str | None:
    return match_built_in_name(source, BUILT_IN)


def load_profile(name_or_path: str | Path) -> Profile:
    """A built-in profile by its name, or a profile file."""
    return _built_in(name) if (name := built_in_name(name_or_path)) else open_profile(name_or_path)


@cache
def _built_in(name: str) -> Profile:
    return open_profile(name)


def open_profile(name_or_path: str | Path, warn: Warn | None = None) -> Profile:
    """Like `load_profile`, and `warn` is called with each warning about the file."""
    # PyYAML is slow to import, and a saved game is read without it.
    from winjack.storage.kinds import FileKind, expecting
    from winjack.storage.yaml_syntax import read_named

    with (
        expecting(FileKind.PROFILE, name_or_path),
        read_named(name_or_path, BUILT_IN, "config", warn=warn) as (root, _),
    ):
        return read_profile(root)


def describe(name: str) -> str:
    """The line that says what game a built-in profile is."""
    return _CLASSIC_DESCRIPTION if name == "classic" else load_profile(name).description


def _inline_yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    if isinstance(value, str) and not value.startswith("#"):
        return value
    return json.dumps(value)


def _quoted_if_needed(text: str) -> str:
    """A name or a description, in quotes unless no YAML reader could mistake it."""
    text = plain(text)
    harmless = text[:1].isalpha() and all(letter.isalnum() or letter in " -'(),./" for letter in text)
    if harmless and text.lower() not in ("true", "false", "yes", "no", "on", "off", "null", "y", "n"):
        return text
    # Spaces other than the usual one are escaped, since the reader evens them out.
    return "".join(
        letter if letter == " " or not letter.isspace() else f"\\u{ord(letter):04X}"
        for letter in json.dumps(text, ensure_ascii=False)
    )


def _lines(data: dict[str, Any], group: str = "") -> Iterator[str]:
    indent = "  " * group.count(".")
    for name, value in data.items():
        key, under = group + name, []
        if name in ("name", "description"):
            text = _quoted_if_needed(value)
        elif name in ("types", "bonuses") and value:
            text, under = "", [f"{indent}  - {_inline_yaml(item)}" for item in value]
        elif isinstance(value, dict) and value and name != "weights" and group != "side_bets.":
            text, under = "", list(_lines(value, f"{key}."))
        else:
            text = _inline_yaml(value)
        if isinstance(value, dict) and not group:
            yield ""
        line = f"{indent}{name}: {text}".rstrip()
        comment = either(WORDS[name]) if name in WORDS else _COMMENTS.get(key)
        yield f"{line:<36}  # {comment}" if comment else line
        yield from under


def profile_yaml(profile: Profile) -> str:
    """Every key of a profile, with comments."""
    heading = "# A WinJack profile. Any key may be left out, and then has its classic value."
    return "\n".join((heading, *_lines(profile_to_data(profile)), ""))


def save_profile(profile: Profile, path: str | Path) -> None:
    write_atomic(path, profile_yaml(profile))
