"""Cards, and the totals of hands."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from winjack.errors import InputError

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K")
SUITS = ("c", "d", "h", "s")
# An ace is 1 here; `total` raises it to 11 where it fits.
VALUES = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}


class Card(NamedTuple):
    rank: str
    suit: str = ""

    @property
    def value(self) -> int:
        return VALUES[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
DECK_WITHOUT_TENS = tuple(card for card in DECK if card.rank != "T")
_SPELLINGS = {
    (spelling + suit).lower(): Card(rank, suit)
    for spelling, rank in (*zip(RANKS, RANKS, strict=True), ("10", "T"))
    for suit in ("", *SUITS)
}


class Total(NamedTuple):
    points: int
    soft: bool


# Building a named tuple takes longer than adding up the cards, so each is built once.
_total = lru_cache(maxsize=64)(Total)


def total(cards: Iterable[Card]) -> Total:
    """The best total of these cards, and whether an ace counts 11 in it."""
    points = 0
    ace = False
    for card in cards:
        value = VALUES[card.rank]
        points += value
        ace = ace or value == 1
    return _total(points + 10, True) if ace and points <= 11 else _total(points, False)


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


def words(text: str) -> list[str]:
    """Split a list of cards or plays at its spaces and commas."""
    return text.replace(",", " ").split()


def parse_card(word: str) -> Card:
    """Read one card, such as ``10h`` or ``a``."""
    card = _SPELLINGS.get(word.lower())
    if card is None:
        raise InputError(
            f"{word[:20]!r} is not a card: use A, 2 to 10, T, J, Q or K, with an optional suit c, d, h or s"
        )
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people write them, such as ``"10h, a 6"``."""
    return tuple(map(parse_card, words(text)))


def card_text(cards: Iterable[Card]) -> str:
    return " ".join(card.rank + card.suit for card in cards)
