"""The kinds of value that a stop's file holds in more than one place."""

from winjack.engine.house_chips import DOLLAR
from winjack.storage.text import quoted
from winjack.storage.yaml_tree import Node

_MOST_DOLLARS = 1_000_000


def words(node: Node, most: int) -> str:
    if not 1 <= len(text := node.text()) <= most:
        raise node.error(f"{quoted(text)} has {len(text)} letters: use 1 to {most}")
    return text


def exactly(node: Node, count: int, what: str) -> list[Node]:
    if len(items := node.items()) != count:
        raise node.error(f"{len(items)} given: list {count} {what}")
    return items


def dollars(node: Node, least: int = 1) -> int:
    """A whole number of dollars, in chip units."""
    return node.integer(least, _MOST_DOLLARS) * DOLLAR
