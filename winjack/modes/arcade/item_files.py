"""Reading a YAML file of the arcade's items. docs/arcade.md lists the keys."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any, get_args

from winjack.analysis.arcade.items import (
    PICKED,
    RECORDS,
    RESULTS,
    SCORES,
    Condition,
    Effect,
    Fact,
    Item,
    Kind,
    Rarity,
    Unlock,
)
from winjack.engine.cards import DECK, VALUES
from winjack.errors import InputError, either
from winjack.modes.arcade.deck import changed, deck_refusal
from winjack.modes.arcade.rules import CHARM_PRICES, RULE_NAMES
from winjack.modes.arcade.tricks import TRICKS
from winjack.storage.kinds import ARCADE_KEYS
from winjack.storage.yaml_syntax import read_yaml
from winjack.storage.yaml_tree import Node

LONGEST_NAME, LONGEST_TEXT = 16, 100
RUN_FACTS = (
    "count", "cash", "charms", "empty_slots", "tricks", "floor", "lives_lost", "cards_removed", "cards_added"
)  # fmt: skip
_KINDS: dict[str, Kind] = dict(zip(ARCADE_KEYS, get_args(Kind), strict=True))
_KEYS = {
    "charm": ("rarity", "price", "effects", "rules", "count", "unlock"),
    "trick": ("price", "effects", "does", "ranks", "number", "unlock"),
    "change": ("price", "effects", "adds", "removes", "unlock"),
    "boss": ("says", "from_floor", "effects", "rules", "adds", "removes"),
    "deck": ("effects", "rules", "adds", "removes", "starts_with", "unlock"),
    "level": ("effects", "rules"),
}
_SWITCHES = ("soft", "bust", "blackjack", "doubled", "split", "dealer_busts")
_NUMBERS = ("total", "cards", "dealer", "margin", "alike", "different", "straight", "matches")
_CARD_TESTS = ("holds", "also_holds", "without", "only", "up")
_HAND_FACTS = ("cards", "drawn", "under", "lead", "different", "matches", "gilded")
_KINDS_OF_EFFECT = (*SCORES, "result", "costs", "cash", "grows", "resets")
_EVENTS = ("win", "loss", "clear", "reroll", "sell", "trick")
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
_RANGE = re.compile(r"(-?\d{1,2})(?:(\+)|\s*(?:to|-)\s*(-?\d{1,2}))?")
_LOWEST, _HIGHEST = -21, 31


def _one_or_many(node: Node) -> list[Node]:
    nodes = node.items(40) if node.is_list else [node]
    if not nodes:
        raise node.error("the list is empty: give at least one value")
    return nodes


def _values(node: Node) -> tuple[int, ...]:
    if not (ranks := node.ranks()):
        raise node.wrong("a list of ranks", "ranks such as [A, 7, T]")
    return tuple(sorted({VALUES[rank] for rank in ranks}))


def _numbers(node: Node) -> frozenset[int]:
    allowed: set[int] = set()
    for each in _one_or_many(node):
        found = _RANGE.fullmatch(each.token())
        low, high = (int(found[1]), _HIGHEST if found[2] else int(found[3] or found[1])) if found else (1, 0)
        if not _LOWEST <= low <= high <= _HIGHEST:
            raise each.wrong("a number or a range", f"13, 17 to 19, or 4+, from {_LOWEST} to {_HIGHEST}")
        allowed.update(range(low, high + 1))
    return frozenset(allowed)


def _conditions(node: Node) -> Iterator[Condition]:
    for key, value in node.mapping((*_NUMBERS, *_SWITCHES, *_CARD_TESTS)).items():
        if key in _SWITCHES:
            yield Condition(key, frozenset({int(value.switch())}))
        elif key in _NUMBERS:
            yield Condition(key, _numbers(value))
        elif key == "up":
            yield Condition(key, frozenset(_values(value)))
        elif key == "without":
            yield Condition(_values(value), frozenset({0}))
        elif key == "only":
            yield Condition(tuple(sorted(set(range(1, 11)) - set(_values(value)))), frozenset({0}))
        else:
            yield Condition(_values(value), frozenset(range(1, 22)))


def _amount(kind: str, node: Node) -> Fraction:
    if kind not in ("mult", "times"):
        return Fraction(node.integer(*((-3, 3) if kind == "costs" else (-9999, 9999))))
    low, high = (0, 100) if kind == "times" else (-1000, 1000)
    if not low <= (amount := node.rate()) <= high:
        raise node.wrong("in range", f"{low} to {high}")
    return amount


def _effect(node: Node, owner: Kind) -> Effect:
    given = node.mapping((*_KINDS_OF_EFFECT, "when", "per", "on"))
    kinds = [key for key in given if key in _KINDS_OF_EFFECT]
    if len(kinds) != 1:
        raise node.error(f"an effect does one thing: give exactly one of {either(_KINDS_OF_EFFECT)}")
    kind = kinds[0]
    per: Fact = ""
    if "per" in given:
        if kind in ("result", "costs", "resets") or owner == "change":
            raise given["per"].error("this effect applies just once: remove per")
        per = _values(given["per"]) if given["per"].is_list else given["per"].word(_HAND_FACTS + RUN_FACTS)
    if owner != "charm" and (kind in ("grows", "resets") or per == "count"):
        raise node.error("only a charm has a count that can grow")
    if owner == "change" and kind not in (*SCORES, "cash"):
        raise node.error("gilding gives chips, mult, times or cash")
    on = given["on"].word(_EVENTS) if "on" in given else "win"
    if on not in ("win", "loss"):
        if kind not in ("cash", "grows", "resets") or owner in ("trick", "change"):
            raise given["on"].error("this effect works only in a hand: use win or loss")
        if "when" in given or (per and per not in RUN_FACTS):
            raise given["on"].error("no hand is in play then: remove what asks about one")
    elif on == "loss" and kind in (*SCORES, "result"):
        raise given["on"].error(f"{kind} cannot wait for a loss: remove on")
    when = tuple(_conditions(given["when"])) if "when" in given else ()
    if kind == "result":
        return Effect(given[kind].word(RESULTS), when=when)
    return Effect(kind, _amount(kind, given[kind]), when, per, on)


def _text(node: Node, longest: int) -> str:
    if not 0 < len(text := node.text().strip()) <= longest:
        raise node.wrong("of a length that fits", f"1 to {longest} characters")
    return text


def _id(node: Node) -> str:
    if not _ID.fullmatch(node.token()):
        raise node.wrong("an id", "up to 40 letters, digits and hyphens, such as lucky-seven")
    return node.token()


def _unlock(node: Node) -> Unlock:
    given = node.mapping(RECORDS)
    if len(given) != 1:
        raise node.error(f"give exactly one of {either(RECORDS)}")
    ((record, least),) = given.items()
    return Unlock(record, least.integer(1, 10**12))


def _item(label: Node, node: Node, kind: Kind) -> Item:
    def cards(node: Node) -> tuple[str, ...]:
        picks = kind == "change"
        return tuple(PICKED if picks and each.token() == PICKED else each.rank() for each in node.items(20))

    readers: dict[str, Callable[[Node], Any]] = {
        "name": lambda node: _text(node, LONGEST_NAME),
        "text": lambda node: _text(node, LONGEST_TEXT),
        "says": lambda node: _text(node, LONGEST_TEXT),
        "picture": _id,
        "rarity": lambda node: node.word(get_args(Rarity)),
        "price": lambda node: node.integer(1, 99),
        "count": lambda node: node.integer(0, 9999),
        "number": lambda node: node.integer(1, 5),
        "from_floor": lambda node: node.integer(1, 5),
        "unlock": _unlock,
        "effects": lambda node: tuple(_effect(each, kind) for each in node.items(8)),
        "rules": lambda node: {
            key: each.integer(-999, 999) for key, each in node.mapping(RULE_NAMES).items()
        },
        "adds": cards,
        "removes": cards,
        "does": lambda node: node.word(TRICKS),
        "ranks": _values,
        "starts_with": lambda node: tuple(map(_id, node.items(5))),
    }
    name, given = _id(label), node.mapping(("name", "text", "picture", *_KEYS[kind]))
    values = {key: readers[key](value) for key, value in given.items()}
    needed = ["name", "text", *["ranks"] * (values.get("does") in ("stack", "set_up_card"))]
    if missing := [key for key in needed if key not in values]:
        raise node.error(f"{missing[0]} is missing: add it")
    working = [key for key in ("effects", "rules", "does", "adds", "removes") if key in _KEYS[kind]]
    if kind not in ("deck", "level") and not any(map(values.get, working)):
        raise node.error(f"it does nothing: give it {either(working)}")
    price = CHARM_PRICES[values.get("rarity", "common")] if kind == "charm" else 3
    values.setdefault("picture", name)
    values.setdefault("price", price)
    item = Item(name, kind, **values)
    if item.gilds and item.adds + item.removes:
        raise node.error("a deck change either gilds a rank or changes cards: make two of this one")
    if kind == "deck" and (why := deck_refusal(changed(DECK, item))):
        raise node.error(why)
    return item


def read_items(path: Path, items: dict[str, Item], shipped: bool = False) -> None:
    """Add a file's items to those known. If any is wrong, add the others and then raise InputError."""
    with read_yaml(path, built_in=shipped) as root:
        groups, errors = root.mapping(_KINDS), []
        if not groups:
            raise root.error(f"the file holds nothing: give {either(_KINDS)}")
        for key, group in groups.items():
            for label, node in group.pairs():
                try:
                    item = _item(label, node, _KINDS[key])
                    if item.id in items:
                        raise label.error(f"{items[item.id].name} has this id already: choose another")
                    for each in item.starts_with:
                        if each not in items or items[each].kind not in ("charm", "trick"):
                            raise InputError(f"there is no charm or trick {each}", f"{node.key}.starts_with")
                    items[item.id] = replace(item, shipped=shipped)
                except InputError as error:
                    errors.append(error)
        if errors:
            raise errors[0]
