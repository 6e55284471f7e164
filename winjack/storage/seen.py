"""The `seen` of a history line: the cards shown between the shuffle and its round, for any count."""

from collections import Counter
from collections.abc import Iterable

from winjack.engine import RANKS, Card, ShoeRules, Tally

Seen = tuple[int, ...]  # for each of RANKS, and then how many of the sevens were red


def seen_of(cards: Iterable[Card]) -> Seen:
    shown = Counter("red" if card.rank == "7" and card.suit in ("d", "h") else card.rank for card in cards)
    shown["7"] += shown["red"]
    return (*(shown[rank] for rank in RANKS), shown["red"])


def tally_from(seen: object, shoe: ShoeRules) -> Tally | None:
    """None unless it is a `seen` that this shoe can hold. Of the suits, only a seven's color is true."""
    if not (shoe.decks and isinstance(seen, list | tuple) and len(seen) == len(RANKS) + 1):
        return None
    if not all(type(number) is int and number >= 0 for number in seen):
        return None
    *ranks, red = seen
    shown = dict(zip(RANKS, ranks, strict=True))
    held = Counter(card.rank for card in shoe.deck)
    if any(shown[rank] > held[rank] * shoe.decks for rank in RANKS) or red > shown["7"]:
        return None
    shown["7"] -= red
    cards = [Card(rank, "s") for rank, number in shown.items() for _ in range(number)]
    return Tally(shoe.decks, cards + [Card("7", "h")] * red, shoe.deck)
