"""Round records: one JSON object a line, written for the history and read as a stream."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, BinaryIO, NamedTuple

from msgspec import UNSET, DecodeError, Meta, Raw, Struct, UnsetType
from msgspec.json import Decoder

from winjack.engine import (
    DECK,
    MOST_SEATS,
    Card,
    ChipSet,
    Outcome,
    Play,
    Profile,
    Record,
    Result,
    Rules,
    Stakes,
    card_text,
    parse_cards,
)
from winjack.engine.cards import parse_card, words
from winjack.errors import InputError, either
from winjack.storage.profile_data import CLASSIC, profile_changes, profile_from_data
from winjack.storage.text import MOST_BYTES, STREAM_START, quoted, stream_encoding, unreadable
from winjack.storage.yaml_tree import KeyValuePairs, Node, normalize_key

_PLAYS = {str(play): play for play in Play}
_FIELDS = ("rules", "bankroll", "bets", "side_bets", "cards", "plays", "mine", "game")
_KNOWN = {*_FIELDS, "round", "result", "seen"}
_PROFILES_KEPT = 256


class HistoryLine(NamedTuple):
    """A finished round, with the chips that it was played for and its number in its game."""

    record: Record
    chips: ChipSet
    round_number: int
    seen: tuple[int, ...] | None = None  # `winjack.storage.seen` describes this field.


@dataclass(slots=True)
class Entry:
    """One line of a file of records: a record with its profile, or else an error."""

    offset: int  # This is the position of the line's first byte.
    end: int  # The next line starts at this position.
    line: int  # Lines are counted from 1, starting where the reading began.
    finished: bool  # This is False for a last line with no line end, which may still be being written.
    record: Record | None = None
    profile: Profile = CLASSIC
    round_number: int | None = None
    written: tuple[str, ...] = ()  # These are the cards as the file spells them.
    error: str = ""
    warnings: tuple[str, ...] = ()
    seen: object = None  # This is left unchecked, since few readers need it.

    def dealer_as_written(self, dealer: Sequence[Card]) -> str:
        """The dealer's cards as the file spells them.

        The hole and up cards each follow one card for every seat, and the dealer's draws come last.
        """
        assert self.record is not None
        seats = len(self.record.bets)
        drawn = self.written[len(self.written) - len(dealer) + 2 :]
        return " ".join((self.written[seats], self.written[2 * seats + 1], *drawn))


# Writing


@lru_cache(maxsize=16)
def _rule_changes(rules: Rules, currency: str, unit: int) -> dict[str, Any]:
    return profile_changes(replace(CLASSIC, rules=rules, chips=ChipSet(currency, unit)))


def result_to_data(result: Result) -> dict[str, Any]:
    outcomes = list(map(str, result.outcomes))
    return {"outcomes": outcomes, "dealer": card_text(result.dealer), "net": result.net}


def line_text(line: HistoryLine) -> str:
    """A record as one line of ASCII, without its line end.

    It repeats its rules, so it can be read on its own.
    """
    record, chips, round_number, seen = line
    data = {
        "game": record.game,
        "round": round_number,
        "rules": _rule_changes(record.rules, chips.currency, chips.currency_units_per_chip_unit),
        "bankroll": record.bankroll,
        "bets": record.bets,
        "side_bets": record.side_bets or None,
        "mine": list(range(1, len(record.bets) + 1)) if record.mine is None else record.mine,
        "seen": seen,
        "cards": card_text(record.cards),
        "plays": " ".join(record.plays),
        "result": record.result and result_to_data(record.result),
    }
    return json.dumps({name: value for name, value in data.items() if value is not None})


# Reading


def _keep_repeats(pairs: list[Any]) -> object:
    data = dict(pairs)
    return data if len(data) == len(pairs) else KeyValuePairs(pairs)


_DECODER = json.JSONDecoder(object_pairs_hook=_keep_repeats)


def _fields(text: str) -> dict[str, Any]:
    try:
        data: Any = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{quoted(text)} is not valid JSON at column {error.colno}: write one whole object on each line"
        ) from None
    except (ValueError, RecursionError):
        raise InputError("a number is too long, or the nesting too deep, for a round record") from None
    if not isinstance(data, KeyValuePairs | dict):
        raise InputError(
            f"{quoted(text)} is not a round record: use a JSON object with bets, cards and plays"
        )
    if isinstance(data, dict) and data.keys() <= _KNOWN:
        return data
    pairs: list[Any] = data if isinstance(data, KeyValuePairs) else list(data.items())
    names = [normalize_key(key) for key, _ in pairs]
    for name in _FIELDS:
        if names.count(name) > 1:
            raise InputError(f"{name} is repeated: give each field once")
    return {name: value for name, (_, value) in zip(names, pairs, strict=True)}


@lru_cache(maxsize=256)
def _similar_field(name: str) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, _FIELDS, cutoff=0.8)), None)


def _mistyped_field_warnings(data: dict[str, Any]) -> tuple[str, ...]:
    """Warn of each unknown field that resembles a known one, since ignoring it would silently change the
    round.
    """
    if data.keys() <= _KNOWN:
        return ()
    similar = ((name, _similar_field(name[:20])) for name in data if name not in _KNOWN)
    return tuple(
        f"the field {quoted(name)} is ignored: did you mean {field}?"
        for name, field in similar
        if field and field not in data
    )


def _number(value: object) -> int:
    return value if type(value) is int else Node(value).integer()


def _numbers(value: object) -> tuple[int, ...]:
    return tuple(map(_number, value)) if type(value) is list else (_number(value),)


def _side_bets(value: object) -> tuple[Stakes, ...]:
    if not value:
        return ()
    seats = Node(value)
    return tuple(
        {normalize_key(name.text()): stake.integer() for name, stake in seat.pairs(normalize_key)}
        for seat in ([seats] if seats.is_mapping else seats.items(MOST_SEATS))
    )


def _words(value: object) -> list[str]:
    if isinstance(value, str):
        return words(value)
    if type(value) is list:
        return [Node(word).text() for word in value]
    raise Node(value).wrong("a list of words", "one string, with spaces between them")


def _play(word: str) -> Play:
    if (play := _PLAYS.get(word.lower())) is None:
        raise InputError(f"{quoted(word)} is not a play: use {either(Play)}")
    return play


def _stored_result(data: Any) -> Result | None:
    """The answer that a history line carries. Nothing depends on it, so a wrong one is just left out."""
    try:
        outcomes = tuple(map(Outcome, data["outcomes"]))
        return Result(outcomes, parse_cards(data["dealer"]), _number(data["net"]))
    except (TypeError, KeyError, ValueError, AttributeError):
        return None


def _mine(value: object, seats: int) -> tuple[int, ...] | None:
    if value is None:
        return None
    mine = tuple(dict.fromkeys(_numbers(value)))
    for seat in mine:
        if not 1 <= seat <= seats:
            raise InputError(f"{quoted(seat)} is not a seat in this round: use 1 to {seats}")
    return mine


def _game(value: object) -> str | None:
    return str(value) if isinstance(value, str | int) else None


def _record(data: dict[str, Any], rules: Rules) -> tuple[Record, tuple[str, ...]]:
    for field in ("bets", "cards"):
        if data.get(field) is None:
            raise InputError(f"{field} is missing: a round record has bets, cards and plays")
    try:
        bets = _numbers(data[field := "bets"])
        if not 1 <= len(bets) <= MOST_SEATS:
            raise InputError(f"{len(bets)} bets: give one for each of 1 to {MOST_SEATS} seats")
        side_bets = _side_bets(data.get(field := "side_bets"))
        written = tuple(_words(data[field := "cards"]))
        cards = tuple(map(parse_card, written))
        plays = data.get(field := "plays")
        plays = () if plays is None else tuple(map(_play, _words(plays)))
        bankroll = data.get(field := "bankroll")
        if bankroll is not None and (bankroll := _number(bankroll)) < 0:
            raise InputError(f"{quoted(bankroll)} is below zero: use 0 or more, or leave it out for no limit")
        mine = _mine(data.get(field := "mine"), len(bets))
    except InputError as error:
        raise InputError(f"{field}: {error}") from None
    game, result = _game(data.get("game")), _stored_result(data.get("result"))
    return Record(rules, bets, cards, plays, bankroll, result, mine, game, side_bets), written


class _WrittenResult(Struct, forbid_unknown_fields=True):
    outcomes: tuple[Outcome, ...]
    dealer: str
    net: int


class _Written(Struct, forbid_unknown_fields=True):
    """A line in the form that `line_text` gives it. The raw parts seldom change, so each is read once."""

    round: int
    rules: Raw
    bets: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MOST_SEATS)]
    mine: Raw
    cards: str
    plays: str
    result: _WrittenResult
    game: Raw = Raw()
    bankroll: Annotated[int, Meta(ge=0)] | UnsetType = UNSET
    side_bets: Raw = Raw()
    seen: list[int] | UnsetType = UNSET


_decode_written = Decoder(_Written).decode
_FIELDS_ALWAYS_WRITTEN = 10  # These are the required fields of `_Written` and of its result.
_LONGEST_KEPT = 4096
_card_written = {str(card): card for card in DECK}.__getitem__


@lru_cache(maxsize=256)
def _plays_written(plays: str) -> tuple[Play, ...]:
    return tuple(map(_play, words(plays)))


class _Repeated(NamedTuple):
    """The fields that most lines have in common with the line before."""

    rules: object
    game: str | None
    mine: tuple[int, ...] | None
    side_bets: tuple[Stakes, ...]
    colons: int  # The fields' text has this many, with those after the names of the optional ones.


@lru_cache(maxsize=32)
def _repeated(seats: int, *texts: bytes) -> _Repeated:
    rules, game, mine, side_bets = (_DECODER.decode(text.decode() or "null") for text in texts)
    colons = sum(text.count(b":") for text in texts) + bool(texts[1]) + bool(texts[3])
    return _Repeated(rules, _game(game), _mine(mine, seats), _side_bets(side_bets), colons)


def _as_written(text: str) -> tuple[_Written, _Repeated] | None:
    """The fields of a line that is as the game writes them, which is read five times as fast as any other."""
    if len(text) > _LONGEST_KEPT:
        return None
    try:
        line = _decode_written(text)
        same = _repeated(
            len(line.bets), bytes(line.rules), bytes(line.game), bytes(line.mine), bytes(line.side_bets)
        )
    except (DecodeError, InputError, ValueError, RecursionError):
        return None
    fields = _FIELDS_ALWAYS_WRITTEN + (line.bankroll is not UNSET) + (line.seen is not UNSET)
    # The decoder keeps the last of a repeated field, but its colon gives the first away.
    return (line, same) if text.count(":") == fields + same.colons else None


def _written_record(
    line: _Written, same: _Repeated, rules: Rules, with_result: bool
) -> tuple[Record, tuple[str, ...]] | None:
    """What `_record` gives, or None if a card or a play is not spelled as the game spells it."""
    written, stored = tuple(line.cards.split()), line.result
    try:
        cards, plays = tuple(map(_card_written, written)), _plays_written(line.plays)
        result = None
        if with_result:
            result = Result(stored.outcomes, tuple(map(_card_written, stored.dealer.split())), stored.net)
    except (KeyError, InputError):
        return None
    bankroll = None if line.bankroll is UNSET else line.bankroll
    return Record(
        rules, line.bets, cards, plays, bankroll, result, same.mine, same.game, same.side_bets
    ), written


class _RulesInForce:
    """The last `rules` that a line gave.

    A later line without its own inherits them, or inherits their error.
    """

    def __init__(self) -> None:
        self._current: Profile | str = CLASSIC
        self._known: dict[str, Profile] = {}
        self._data: object = None  # This is what the current rules were read from.

    def read(self, data: object, line: int) -> Profile:
        if data is None or data is self._data:
            if isinstance(self._current, str):
                raise InputError(self._current)
            return self._current
        try:
            key = repr(data)
            profile = self._known.get(key) or profile_from_data(data)
        except (InputError, RecursionError) as error:
            problem = str(error) if isinstance(error, InputError) else "nested too deeply for a profile"
            self._current, self._data = f"the rules, from line {line}: {problem}", None
            raise InputError(f"rules: {problem}") from None
        if key not in self._known and len(key) < _LONGEST_KEPT:
            if len(self._known) == _PROFILES_KEPT:
                self._known.clear()
            self._known[key] = profile
        self._current, self._data = profile, data
        return profile


def _lines(file: BinaryIO, start: int) -> Iterator[tuple[int, int, bool, str | None]]:
    """Each line's offset, its end, whether it has a line end, and its text, or None if it is too long."""
    buffered: Any = file if hasattr(file, "peek") else io.BufferedReader(file)
    encoding, offset = stream_encoding(buffered.peek(STREAM_START)), start and buffered.seek(start)
    # Latin-1 keeps a character for each byte, so that one line's bad bytes cannot move the offsets.
    byte_encoding = encoding if encoding.endswith(("-le", "-be")) else "latin-1"
    reader = io.TextIOWrapper(buffered, byte_encoding, errors="replace", newline="")
    try:
        while part := reader.readline(MOST_BYTES):
            text: str | None = part
            if byte_encoding == "latin-1" and part.isascii():
                end = offset + len(part)
            else:
                raw = part.encode(byte_encoding)
                end, text = offset + len(raw), raw.decode(encoding, "replace")
            while len(part) == MOST_BYTES and part[-1] not in "\r\n":
                part, text = reader.readline(MOST_BYTES), None
                end += len(part.encode(byte_encoding))
            yield offset, end, part.endswith(("\n", "\r")), text
            offset = end
    finally:
        # The file is the caller's to close.
        if not file.closed:
            reader.detach()
            if buffered is not file:
                buffered.detach()


def read_stream(file: BinaryIO, start: int = 0, with_results: bool = True) -> Iterator[Entry]:
    """The records of an open file, from its top or from a line's offset. Blank lines are skipped.

    A caller that settles the rounds itself saves time by going without their stored results.
    """
    rules = _RulesInForce()
    for line, (offset, end, finished, text) in enumerate(_lines(file, start), 1):
        warnings: tuple[str, ...] = ()
        try:
            if text is None:
                raise InputError("the line is too long: the limit is 1 MB")
            if not (text := text.strip(" \t\r\n\xa0\ufeff\x1a")):
                continue
            if fields := _as_written(text):
                as_written, same = fields
                profile = rules.read(same.rules, line)
                if found := _written_record(as_written, same, profile.rules, with_results):
                    seen = None if as_written.seen is UNSET else as_written.seen
                    yield Entry(
                        offset,
                        end,
                        line,
                        finished,
                        found[0],
                        profile,
                        as_written.round,
                        found[1],
                        "",
                        (),
                        seen,
                    )
                    continue
            data = _fields(text)
            warnings = _mistyped_field_warnings(data)
            profile = rules.read(data.get("rules"), line)
            record, written = _record(data, profile.rules)
        except InputError as error:
            yield Entry(offset, end, line, finished, error=str(error), warnings=warnings)
        else:
            number = data["round"] if type(data.get("round")) is int else None
            seen = data.get("seen")
            yield Entry(offset, end, line, finished, record, profile, number, written, "", warnings, seen)


def read_records(path: str | Path, start: int = 0) -> Iterator[Entry]:
    """The records of a file, as `read_stream` gives them.

    Raises InputError, or FileMissing, if the file cannot be read at all.
    """
    try:
        with Path(path).open("rb") as file:
            yield from read_stream(file, start)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
