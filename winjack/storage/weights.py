"""A count's weights, as they are typed in a profile or a player file."""

from winjack.engine import RANKS, SUITS
from winjack.errors import either
from winjack.storage.yaml_tree import Node, rank_name

_TENS = "tens"


def _key(word: str) -> str:
    return _TENS if word.strip().lower() == _TENS else rank_name(word)


def read_weights(node: Node, old: tuple[int, ...]) -> tuple[int, ...]:
    """The old weights with the given ones in their place. A rank's own weight outranks `tens`."""
    entries = node.mapping((*RANKS, _TENS), _key)
    given = {key: value.integer() for key, value in entries.items()}
    if _TENS in given:
        given = dict.fromkeys("TJQK", given.pop(_TENS)) | given
    weights = dict(zip(RANKS, old, strict=True)) | given
    if "T" in given and (left := [r for r in "JQK" if r not in given and weights[r] != given["T"]]):
        node.warn(
            f"T is the ten alone, so {either(left, 'and')} keep{'s' * (len(left) == 1)} the weight "
            f"{weights[left[0]]}: write 'tens: {given['T']}' for all four"
        )
    if given and (excess := sum(weights.values()) * len(SUITS)):
        node.warn(
            f"the weights do not balance: a deck adds up to {excess:+}, so this count has no true count"
        )
    return tuple(weights.values())
