"""Settings as people type them, read by asking each value for what it should be.

    with read_yaml(path) as root:
        fields = root.mapping(("name", "bets", "deviations"))
        name = fields["name"].text() if "name" in fields else "Nameless"
        bets = {count.integer(): bet.integer(1, 100) for count, bet in fields["bets"].pairs()}
        for deviation in fields["deviations"].items(most=500):
            raise deviation.error("'X' is not a play: use H or S")

Any InputError that leaves the block is given the file's name, and the line and dotted key that its
`key` points to: ``my.yaml, line 7: deviations.1: 'X' is not a play: use H or S``.

`Node(data)` reads plain data, such as parsed JSON, in the same way. Its errors hold the bare message.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from winjack.engine import RANKS
from winjack.engine.cards import words
from winjack.engine.declaration import MAX_FRACTION_TERM, digits
from winjack.errors import InputError, either, whole_number
from winjack.storage.text import plain, quoted

Word = TypeVar("Word", bound=str)
Warn = Callable[[str], object]  # It is called with each warning about a file.

_MOST_LETTERS = 1000
_MOST_ITEMS = 10_000
_SWITCHES = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)
_SEPARATORS = re.compile(r"[-_\s\u2010-\u2015]+")
# This undoes a word processor's minus signs and quotation marks, and an East Asian keyboard's full-width
# letters.
_TYPOGRAPHY = str.maketrans("−–‐‑", "----", "“”„‘’") | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_INTEGER = re.compile(r"([-+]?(?:\d{1,30}|[1-9]\d{0,2}(?:[,_' \xa0\u202f]\d{3}){1,9}))(?:\.00?)?")
_RATIO = re.compile(r"([-+]?) ?(\d+|[1-9]\d?,\d{3})\s*(?:/|:|-?to-?)\s*([-+]?\d+)")
# A comma before three digits could be a thousands mark, so it is not taken for a decimal point.
_DECIMAL = re.compile(r"[-+]?(?:\d{1,9}(?:\.\d{0,20}|,\d\d?)?|\.\d{1,20})")
_COLOR = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")


class ValueAtLine(NamedTuple):
    """A value with its line: text, a list of such values, or `KeyValuePairs`."""

    value: object
    line: int


class KeyValuePairs(list[tuple[ValueAtLine, ValueAtLine]]):
    """A mapping as it was typed, so that a repeated key is still there to be found."""


@lru_cache(maxsize=1024)
def normalize_key(word: str) -> str:
    """A key or a word in one spelling: lower case, with ``_`` for a hyphen or a space."""
    return _SEPARATORS.sub("_", word.strip().lower())


def match_built_in_name(source: str | Path, known: Collection[str]) -> str | None:
    """The known name that this is, if any. A Path always means a file."""
    name = normalize_key(source).replace("_", "-") if isinstance(source, str) else None
    return name if name in known else None


def rank_name(word: str) -> str:
    """A rank as RANKS spells it, if it is one."""
    word = word.strip().upper()
    return "T" if word == "10" else word


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that is most like a mistyped one."""
    from difflib import SequenceMatcher

    return max(known, key=lambda other: SequenceMatcher(None, word[:60], other).ratio())


class Node:
    """One value, with its dotted `key` (list items count from 1) and its `line` (0 in plain data)."""

    def __init__(
        self,
        value: object,
        key: str = "",
        lines: dict[str, int] | None = None,
        warnings: list[tuple[str, str]] | None = None,
    ) -> None:
        self.value, self.line = value if isinstance(value, ValueAtLine) else (value, 0)
        self.key = key
        self._lines = {} if lines is None else lines
        self._lines[key] = self.line
        # The whole tree shares this list of keys and their messages.
        self.warnings = [] if warnings is None else warnings

    def warn(self, message: str) -> None:
        """Note that this value is accepted, but may not be what was meant."""
        self.warnings.append((self.key, message))

    def error(self, message: str) -> InputError:
        """An error about this value, to be raised."""
        self._lines[self.key] = self.line
        return InputError(message, self.key)

    def wrong(self, what: str, allowed: str) -> InputError:
        """An error that says that this value is not `what`, and to use `allowed`."""
        if self.is_mapping or self.is_list:
            shown = "a group of keys" if self.is_mapping else "a list"
        else:
            shown = "an empty value" if self.value in ("", None) else quoted(self._scalar())
        return self.error(f"{shown} is not {what}: use {allowed}")

    def line_of(self, key: str) -> int:
        """The line of a key that has been read, or else of the nearest group around it."""
        while key and key not in self._lines:
            key = key.rpartition(".")[0]
        return self._lines[key]

    def _child(self, value: object, name: object) -> "Node":
        return Node(value, f"{self.key}.{name}" if self.key else str(name), self._lines, self.warnings)

    # Groups

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, KeyValuePairs | Mapping)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list | tuple | set | frozenset) and not self.is_mapping

    @property
    def is_empty(self) -> bool:
        return self.value in (None, "", "~", "null")

    def pairs(self, spell: Callable[[str], str] = str.strip) -> list[tuple["Node", "Node"]]:
        """The keys and values of a group whose keys are free. Keys that `spell` makes alike are repeats."""
        return list(self._by_name(spell).values())

    def _by_name(self, spell: Callable[[str], str]) -> dict[str, tuple["Node", "Node"]]:
        entries: Collection[tuple[object, object]]
        if isinstance(self.value, KeyValuePairs):
            entries = self.value
        elif isinstance(self.value, Mapping):
            entries = self.value.items()
        elif self.is_empty:
            return {}
        else:
            raise self.wrong("a group of keys", "'key: value' pairs, with a space after each colon")
        if len(entries) > _MOST_ITEMS:
            raise self.error(f"{len(entries):,} keys are too many: give {_MOST_ITEMS:,} at most")
        pairs: dict[str, tuple[Node, Node]] = {}
        for key, value in entries:
            name = spell(Node(key, self.key, self._lines if self.line else None).text())[:60]
            label = self._child(key, name)
            if name in pairs:
                first = f" (first on line {pairs[name][0].line})" if label.line else ""
                raise label.error(f"{quoted(label.value)} is repeated{first}: give each key once")
            # A group's errors point at its heading, not at the first line under it.
            bare = value.value if isinstance(value, ValueAtLine) else value
            pairs[name] = label, self._child(ValueAtLine(bare, label.line), name)
        self._lines[self.key] = self.line
        return pairs

    def mapping(self, known: Iterable[str], spell: Callable[[str], str] = normalize_key) -> dict[str, "Node"]:
        """The values of a group by their keys, which must be among the `known` ones."""
        known = tuple(known)
        found = {}
        for name, (label, value) in self._by_name(spell).items():
            if name not in known:
                if len(known[0]) == 1:
                    raise label.error(f"unknown key {quoted(label.value)}: use {either(known)}")
                raise label.error(
                    f"unknown key {quoted(label.value)}: the nearest known key is {nearest(name, known)}"
                )
            found[name] = value
        return found

    def items(self, most: int = _MOST_ITEMS) -> list["Node"]:
        if self.is_empty:
            return []
        if not self.is_list:
            raise self.wrong("a list", "[brackets], or a line that starts with '- ' for each item")
        assert isinstance(self.value, list | tuple | set | frozenset)
        if len(self.value) > most:
            raise self.error(f"{len(self.value):,} items are too many: list {most:,} at most")
        return [self._child(item, number) for number, item in enumerate(self.value, 1)]

    # Single values

    def _scalar(self) -> str:
        if type(self.value) is str:
            return self.value
        if isinstance(self.value, bool):
            return str(self.value).lower()
        if isinstance(self.value, int) and abs(self.value) > 10**40:
            return "a huge number"
        return str(self.value) if isinstance(self.value, str | int | float | Fraction) else ""

    def token(self) -> str:
        """A word or a number in lower case, or "" for a group or a list."""
        return self._scalar()[:200].translate(_TYPOGRAPHY).strip().lower()

    def text(self) -> str:
        """One line of plain text."""
        if not isinstance(self.value, str) and (self.is_mapping or self.is_list):
            raise self.wrong("text", "one line, in quotes if it holds brackets or a colon")
        if len(text := self._scalar()) > _MOST_LETTERS:
            raise self.error(f"{quoted(text)} is too long: use {_MOST_LETTERS:,} characters at most")
        return plain(text)

    def integer(self, low: int | None = None, high: int | None = None, allowed: str = "digits only") -> int:
        """A whole number, within the limits if both are given."""
        match = _INTEGER.fullmatch(self.token())
        if not match:
            limits = allowed if low is None or high is None else f"{low:,} to {high:,}"
            raise self.wrong("a whole number", limits)
        number = int(re.sub(r"[^-\d]", "", match[1]))
        if low is not None and high is not None:
            whole_number(number, low, high, self.key)
        return number

    def switch(self) -> bool:
        if (token := self.token()) not in _SWITCHES:
            raise self.wrong("a switch", "true or false")
        return _SWITCHES[token]

    def bet(self) -> Fraction | int:
        """A bet, counted in minimum bets."""
        for read in (self.integer, self.rate):
            with suppress(InputError):
                return read()
        raise self.wrong("a bet", "a number of minimum bets, such as 4 or 1.5")

    def rate(self, most: int = MAX_FRACTION_TERM) -> Fraction:
        """A fraction, from ``3/2``, ``3:2``, ``3 to 2``, ``1.5`` or ``150%``."""
        token = self.token()
        if ratio := _RATIO.fullmatch(token):
            top, bottom = int(ratio[1] + ratio[2].replace(",", "")), int(ratio[3])
            if not bottom:
                raise self.error(f"{quoted(token)} divides by zero: use a denominator of 1 to {most:,}")
            if max(abs(top), abs(bottom)) <= most:
                return Fraction(top, bottom)
        elif _DECIMAL.fullmatch(number := token.removesuffix("%").rstrip()):
            rate = Fraction(number.replace(",", ".")) / (1 if number == token else 100)
            if max(abs(rate.numerator), rate.denominator) <= most:
                return rate
        raise self.wrong("an allowed fraction", f"two whole numbers of up to {digits(most)}, such as 3/2")

    def word(self, choices: Iterable[Word]) -> Word:
        """One of the choices, however its case and its separators are typed."""
        spellings = {normalize_key(choice): choice for choice in choices}
        if (token := normalize_key(self.token()).replace("_to_", "_")) not in spellings:
            raise self.wrong("allowed", either(spellings.values()))
        return spellings[token]

    def rank(self) -> str:
        if (rank := rank_name(self.token())) not in RANKS:
            raise self.wrong("a rank", "A, 2 to 10, T, J, Q or K")
        return rank

    def ranks(self) -> frozenset[str]:
        """Ranks in a list, or on one line between spaces or commas."""
        if self.is_empty or self.token() == "none":
            return frozenset()
        ranks: set[str] = set()
        for item in self.items(100) if self.is_list else [self]:
            parts: Iterable[object] = words(item._scalar()) or (item.value,)
            ranks |= {Node(ValueAtLine(part, item.line), self.key, self._lines).rank() for part in parts}
        return frozenset(ranks)

    def color(self) -> tuple[int, int, int]:
        match = _COLOR.fullmatch(self.token())
        if not match:
            raise self.wrong("a colour", "# and six hexadecimal digits, such as #FF5555")
        red, green, blue = bytes.fromhex(match[1] or "".join(digit * 2 for digit in match[2]))
        return red, green, blue
