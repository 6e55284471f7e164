"""Reading a profile's bonuses and side-bet pay tables, as people type them."""

import re
from dataclasses import replace

from winjack.engine import Bonus, SideBets
from winjack.engine.bonuses import BONUS_KEYS, FEWEST_CARDS, MOST_BONUSES, MOST_CARDS, SUIT_NAMES
from winjack.engine.side_bets import PAY_TABLES, SIDE_RATE, Pays, PayTable
from winjack.errors import InputError, either
from winjack.storage.text import quoted
from winjack.storage.yaml_tree import Node, normalize_key

_SUITS = {
    word: suit
    for (suit, name), pip in zip(SUIT_NAMES.items(), "♣♦♥♠", strict=True)
    for word in (name, name[:-1], pip)
} | {"suited": "same"}
_OR_MORE = re.compile(r"(?<=\d)(?: ?\+|[ _]or[ _]more)$")


def _bonus_value(name: str, node: Node) -> object:
    match name:
        case "pays":
            return node.rate()
        case "ranks":
            text = " ".join(item.token() for item in node.items(10)) if node.is_list else node.token()
            return " ".join(text if re.fullmatch("[2-9atjqk]{3}", text) else text.split("-"))
        case "suits":
            return _SUITS.get(node.token(), node.token())
        case "total":
            return (
                "blackjack" if node.token() == "blackjack" else node.integer(allowed="a number, or blackjack")
            )
    count = _OR_MORE.sub("", node.token())
    return int(count) if count.isdecimal() else node.integer(allowed=f"{FEWEST_CARDS} to {MOST_CARDS}")


def _bonus(node: Node) -> Bonus:
    if not node.is_mapping:
        raise node.wrong("a bonus", "keys in braces, such as {cards: 5, pays: 1/1}")
    nodes = node.mapping(BONUS_KEYS)
    named = {name: value for name, value in nodes.items() if not (value.is_empty or value.token() == "any")}
    given = {name: _bonus_value(name, value) for name, value in named.items()}
    if "pays" not in given:
        raise node.error("this bonus pays nothing: add its rate, such as 'pays: 3/2'")
    try:
        return Bonus(**given)  # type: ignore[arg-type]
    except InputError as error:
        raise nodes.get(error.key, node).error(str(error).removeprefix(f"{error.key}: ")) from None


def _is_none(node: Node) -> bool:
    return node.is_empty or node.token() == "none" or ((node.is_list or node.is_mapping) and not node.value)


def read_bonuses(node: Node) -> tuple[Bonus, ...]:
    items = [] if _is_none(node) else node.items()
    if len(items) > MOST_BONUSES:
        raise node.error(f"{len(items):,} bonuses are too many: list {MOST_BONUSES} at most")
    return tuple(map(_bonus, items))


def _pay_line_key(word: str) -> str:
    return _OR_MORE.sub("", normalize_key(word)).replace("colour", "color")


def _pays(node: Node, table: PayTable) -> Pays:
    if _is_none(node):
        return ()
    if not node.is_mapping:
        raise node.wrong("a pay table", f"{table.allowed}, such as {{{next(iter(table.lines))}: 5/1}}")
    rates = {}
    for label, value in node.pairs(_pay_line_key):
        if (line := _pay_line_key(label.text())) not in table.lines:
            raise label.error(f"{quoted(label.value)} is not a line of this bet: use {either(table.lines)}")
        rate = value.rate(SIDE_RATE.most)
        try:
            rates[line] = SIDE_RATE.checked(rate)
        except InputError as error:
            raise value.error(str(error)) from None
    return table.checked(rates)


def read_side_bets(node: Node, old: SideBets) -> SideBets:
    """Read the pay tables. A side bet that the node does not name keeps its table from `old`."""
    tables = {}
    for label, value in () if _is_none(node) else node.pairs(normalize_key):
        if (name := normalize_key(label.text())) not in PAY_TABLES:
            raise label.error(f"{quoted(label.value)} is not a side bet: use {either(PAY_TABLES)}")
        tables[name] = _pays(value, PAY_TABLES[name])
    return replace(old, **tables)
