"""The `seen` field of a history line, which lists the cards shown between the shuffle and that round.

It keeps numbers of cards and not a count, so that any counting system can be applied to it later.
"""

from collections import Counter
from collections.abc import Iterable

from winjack.engine import RANKS, Card, ShoeRules, Tally

Seen = tuple[int, ...]  # It has the number shown of each of RANKS, and then how many of the sevens were red.
_SEVEN = RANKS.index("7")
_STAND_INS = (*(Card(rank, "s") for rank in RANKS), Card("7", "h"))


def encode_seen(cards: Iterable[Card]) -> Seen:
    shown = Counter("red" if card.rank == "7" and card.suit in ("d", "h") else card.rank for card in cards)
    shown["7"] += shown["red"]
    return (*(shown[rank] for rank in RANKS), shown["red"])


def tally_from_seen(seen: object, shoe: ShoeRules) -> Tally | None:
    """The tally for a `seen` field, or None if the field is malformed or this shoe cannot hold those cards.

    The suits are made up, except that each seven has its true color, which the Red 7 count needs.
    """
    if not (shoe.decks and isinstance(seen, list | tuple) and len(seen) == len(RANKS) + 1):
        return None
    if set(map(type, seen)) != {int}:
        return None
    numbers = list(seen)
    numbers[_SEVEN] -= numbers[-1]
    tally = Tally.of(shoe.decks, dict(zip(_STAND_INS, numbers, strict=True)), shoe.deck)
    return tally if min(*numbers, *tally.unseen) >= 0 else None
