"""Converting a profile to and from plain data. The keys are the field names of the engine's dataclasses."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from typing import Any, TypeVar, get_args

from winjack.engine import CHIP_TYPES, MOST_SHOWN, RANKS, ChipType, Profile, Rules, SideBets, TableName
from winjack.engine.bonuses import BonusList
from winjack.engine.declaration import (
    OneOf,
    RankSet,
    Rate,
    Switch,
    TotalRange,
    Whole,
    WholeOrInfinite,
    declared,
    rate_text,
)
from winjack.errors import InputError
from winjack.storage.casino_rules import read_bonuses, read_side_bets
from winjack.storage.iso4217 import DECIMALS
from winjack.storage.weights import read_weights, warn_if_unbalanced
from winjack.storage.yaml_tree import Node, normalize_key

FORMAT = 1
CLASSIC = Profile()
RULES = {each.key: each.rule for each in declared(CLASSIC.rules)}
RULE_GROUPS = tuple(group.name for group in fields(Rules))
WORDS = {"table": get_args(TableName), "default_stat": ("cards_played", "count")}
TOP_KEYS = ("format", "name", "description", "table", *RULE_GROUPS, "chips", "count")
_GROUPS = vars(CLASSIC.rules) | {"chips": CLASSIC.chips, "count": CLASSIC.count}
_GROUP_OF = {key: name for name, group in _GROUPS.items() for key in vars(group)}

T = TypeVar("T")


def _normal_key(key: str) -> str:
    return normalize_key(key).replace("colour", "color")


def _decks(node: Node, kind: WholeOrInfinite) -> int | None:
    try:
        return None if node.token() == "infinite" else kind.checked(node.integer())
    except InputError:
        raise node.wrong("a shoe size", kind.allowed) from None


def _totals(node: Node, kind: TotalRange) -> str:
    try:
        return kind.checked(normalize_key(node.token()).replace("_to_", "_").replace("_", "-"))
    except InputError:
        raise node.wrong("allowed", kind.allowed) from None


def _currency(node: Node, _: object) -> str:
    code = node.token().upper()
    if code != "LOCALE" and code not in DECIMALS:
        raise node.wrong("a known currency", "locale, or an ISO 4217 code such as USD, EUR or JPY")
    return "locale" if code == "LOCALE" else code


def _chip_types(node: Node, old: tuple[ChipType, ...]) -> tuple[ChipType, ...]:
    numbers = [str(number) for number in range(1, CHIP_TYPES + 1)]
    if node.is_mapping:
        given = node.mapping(numbers)
    elif len(items := node.items()) == CHIP_TYPES:
        given = dict(zip(numbers, items, strict=True))
    else:
        raise node.error(f"{len(items)} chip types: list exactly seven")
    return tuple(_group(given[n], chip) if n in given else chip for n, chip in zip(numbers, old, strict=True))


_READERS: dict[str, Callable[[Node, Any], object]] = {
    "currency": _currency,
    "types": _chip_types,
    "weights": read_weights,
    "side_bets": read_side_bets,
    "color": lambda node, _: node.color(),
    "max_shown": lambda node, _: node.integer(1, MOST_SHOWN),
}


def _value(name: str, node: Node, old: object) -> object:
    if name in _READERS:
        return _READERS[name](node, old)
    if name in WORDS:
        return node.word(WORDS[name])
    match RULES[node.key].kind if node.key in RULES else old:
        case Switch():
            return node.switch()
        case Whole(low, high):
            return node.integer(low, high)
        case Rate():
            return node.rate()
        case OneOf(labels):
            return node.word(labels)
        case RankSet():
            return node.ranks()
        case WholeOrInfinite() as size:
            return _decks(node, size)
        case TotalRange() as totals:
            return _totals(node, totals)
        case BonusList():
            return read_bonuses(node)
        case int():
            return node.integer()
        case str():
            return node.text()
    return _group(node, old)


def _with_changes(old: Any, given: Mapping[str, Node]) -> Any:
    """A copy of the dataclass with the given fields read.

    All are changed at once, since one field's limit may depend on another.
    """
    return replace(old, **{name: _value(name, node, getattr(old, name)) for name, node in given.items()})


def _group(node: Node, old: T) -> T:
    assert is_dataclass(old)
    new: T = _with_changes(old, node.mapping((field.name for field in fields(old)), _normal_key))
    return new


def read_profile(root: Node, base: Profile = CLASSIC) -> Profile:
    """The base profile with the changes that `root` holds."""
    # A newer file is likely to hold unknown keys too, and its format is the better thing to report.
    for key, value in root.pairs(normalize_key):
        if value.key == "format" and value.integer() != FORMAT:
            raise key.error(f"{value.integer()} is not a format that this WinJack reads: use {FORMAT}")
        # The usual cause is a lost indent, which the nearest key at the top would not explain.
        if group := _GROUP_OF.get(value.key):
            raise key.error(f"unknown key here: for {group}.{value.key}, indent it under '{group}:'")
    given = root.mapping(TOP_KEYS)
    given.pop("format", None)
    rules = _with_changes(base.rules, {name: given.pop(name) for name in RULE_GROUPS if name in given})
    profile: Profile = _with_changes(replace(base, rules=rules), given)
    for _, node in given["count"].pairs(normalize_key) if "count" in given else ():
        if node.key == "count.weights" and node.pairs():
            warn_if_unbalanced(node, profile.count.weights, rules.shoe.deck)
    return profile


def profile_from_data(data: object, base: Profile = CLASSIC) -> Profile:
    """The base with the changes in nested data, whose values are JSON's or the words that people type."""
    try:
        return read_profile(Node(data), base)
    except InputError as error:
        raise InputError(f"{error.key}: {error}" if error.key else str(error), error.key) from None


def change_profile(profile: Profile, changes: Mapping[str, object]) -> Profile:
    """Apply changes by dotted key. An error's message names the value and the limit, and `key` the field."""
    data: dict[str, Any] = {}
    for key, value in changes.items():
        *groups, name = key.split(".")
        group = data
        for part in groups:
            group = group.setdefault(part, {})
        group[name] = value
    return read_profile(Node(data), profile)


def _data(name: str, value: Any) -> Any:
    match name:
        case "decks":
            return value or "infinite"
        case "color":
            return f"#{bytes(value).hex().upper()}"
        case "weights":
            return dict(zip(RANKS, value, strict=True))
        case "types":
            return [_data("", chip) for chip in value]
        case "bonuses":
            return [bonus.to_data() for bonus in value]
    if isinstance(value, SideBets):
        return {bet: {line: rate_text(rate) for line, rate in pays} for bet, pays in value.offered.items()}
    if isinstance(value, frozenset):
        return sorted(value, key=RANKS.index)
    if is_dataclass(value):
        return {field.name: _data(field.name, getattr(value, field.name)) for field in fields(value)}
    return rate_text(value) if isinstance(value, Fraction) else value


def profile_to_data(profile: Profile) -> dict[str, Any]:
    """Every key of a profile, in the shape and the order of the classic profile's file."""
    data = _data("", profile)
    data |= {"format": FORMAT, **data.pop("rules")}
    return {key: data[key] for key in TOP_KEYS}


def _differences(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _differences(value, old[key]) if isinstance(old.get(key), dict) else value
        for key, value in new.items()
        if value != old.get(key)
    }


def profile_changes(profile: Profile) -> dict[str, Any]:
    """Return only the keys that differ from the classic profile."""
    return _differences(profile_to_data(profile), profile_to_data(CLASSIC))
