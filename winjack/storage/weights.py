"""A count's weights, as they are typed in a profile or a player file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from winjack.engine import RANKS, Card
from winjack.errors import InputError, either
from winjack.storage.yaml_tree import Node, rank_name
from winjack.strategy.counting import Weight, system_with

_TENS = "tens"
_W = TypeVar("_W", int, Weight)


def _key(word: str) -> str:
    return _TENS if word.strip().lower() == _TENS else rank_name(word)


def whole_or_half(node: Node) -> Weight:
    with suppress(InputError):
        return node.integer()
    with suppress(InputError):
        if (weight := node.rate()).denominator <= 2:
            return int(weight) if weight.denominator == 1 else weight
    raise node.wrong("a weight", "a whole number or a half, such as -1 or 1.5")


def read_weights(node: Node, old: tuple[int, ...]) -> tuple[int, ...]:
    """Read a profile's weights, which are whole."""
    return _by_rank(node, old, Node.integer)


def read_player_weights(node: Node, old: tuple[Weight, ...]) -> tuple[Weight, ...]:
    return _by_rank(node, old, whole_or_half)


def read_side_count(node: Node) -> tuple[Weight, ...]:
    none: tuple[Weight, ...] = (0,) * len(RANKS)
    return _by_rank(node, none, whole_or_half)


def warn_if_unbalanced(node: Node, weights: tuple[Weight, ...], deck: Sequence[Card]) -> None:
    """Weights that do not balance are allowed, but more often a slip of the hand."""
    system = system_with(weights)
    if not system.has_true_count(deck):
        excess = system.deck_sum(deck)
        node.warn(
            f"the weights do not balance: a deck adds up to {excess:+}, so this count has no true count"
        )


def _by_rank(node: Node, old: tuple[_W, ...], read: Callable[[Node], _W]) -> tuple[_W, ...]:
    """The old weights with the given ones in their place. A rank's own weight outranks `tens`."""
    entries = node.mapping((*RANKS, _TENS), _key)
    given = {key: read(value) for key, value in entries.items()}
    if _TENS in given:
        given = dict.fromkeys("TJQK", given.pop(_TENS)) | given
    weights = dict(zip(RANKS, old, strict=True)) | given
    if "T" in given and (left := [r for r in "JQK" if r not in given and weights[r] != given["T"]]):
        keep = "keeps" if len(left) == 1 else "keep"
        node.warn(
            f"T is the ten alone, so {either(left, 'and')} {keep} the weight "
            f"{weights[left[0]]}: write 'tens: {given['T']}' for all four"
        )
    return tuple(weights.values())
