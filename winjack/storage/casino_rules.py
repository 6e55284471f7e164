"""Bonuses and pay tables, as people type them."""

from winjack.engine import Bonus
from winjack.engine.bonuses import BONUS_KEYS, MOST_BONUSES, SUIT_NAMES
from winjack.engine.side_bets import SIDE_RATE, Pays, PayTable
from winjack.errors import InputError, either
from winjack.storage.text import quoted
from winjack.storage.yaml_tree import Node, normal

_SUITS = {word: suit for suit, name in SUIT_NAMES.items() for word in (suit, name, name[:-1])}


def _bonus_value(name: str, node: Node) -> object:
    match name:
        case "pays":
            return node.rate()
        case "ranks":
            ranks = [item.token() for item in node.items(10)] if node.is_list else node.token().split("-")
            return " ".join(ranks)
        case "suits":
            return _SUITS.get(node.token(), node.token())
        case "total":
            return (
                "blackjack" if node.token() == "blackjack" else node.integer(allowed="a number, or blackjack")
            )
    return node.integer()


def _bonus(node: Node) -> Bonus:
    if not node.is_mapping:
        raise node.wrong("a bonus", "keys in braces, such as {cards: 5, pays: 1/1}")
    nodes = node.mapping(BONUS_KEYS)
    given = {name: _bonus_value(name, value) for name, value in nodes.items()}
    if "pays" not in given:
        raise node.error("this bonus pays nothing: add its rate, such as 'pays: 3/2'")
    try:
        return Bonus(**given)  # type: ignore[arg-type]
    except InputError as error:
        raise nodes.get(error.key, node).error(str(error).removeprefix(f"{error.key}: ")) from None


def _nothing(node: Node) -> bool:
    return node.is_empty or node.token() == "none" or ((node.is_list or node.is_mapping) and not node.value)


def read_bonuses(node: Node) -> tuple[Bonus, ...]:
    return () if _nothing(node) else tuple(map(_bonus, node.items(MOST_BONUSES)))


def _line(word: str) -> str:
    return normal(word).replace("colour", "color")


def read_pays(node: Node, table: PayTable) -> Pays:
    if _nothing(node):
        return ()
    if not node.is_mapping:
        raise node.wrong("a pay table", f"{table.allowed}, such as {{{next(iter(table.lines))}: 5/1}}")
    rates = {}
    for label, value in node.pairs(_line):
        if (line := _line(label.text())) not in table.lines:
            raise label.error(f"{quoted(label.value)} is not a line of this bet: use {either(table.lines)}")
        rate = value.rate(SIDE_RATE.most)
        try:
            rates[line] = SIDE_RATE.checked(rate)
        except InputError as error:
            raise value.error(str(error)) from None
    return table.checked(rates)
