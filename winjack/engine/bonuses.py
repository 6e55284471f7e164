"""Bonuses: hands that win at once, at a rate of their own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from itertools import permutations
from typing import Any, Literal

from winjack.engine.cards import SUITS, Card, card_text, parse_cards
from winjack.engine.declaration import Rate, rate_text
from winjack.errors import InputError, either, whole_number

MOST_BONUSES = 50
FEWEST_CARDS, MOST_CARDS = 3, 10
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_NUMBER_WORDS = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_VALID_FORMS = "give cards, cards with a total, three ranks, or total: blackjack"


def lowest_total(cards: int) -> int:
    """The lowest total that a hand of so many cards can have.

    With no ace, the lowest is all twos. With an ace, it is at least 12: either the ace counts 11 beside
    another card, or it counts 1 because the hand is already a hard 12 or more.
    """
    return min(2 * cards, 12)


@dataclass(frozen=True, kw_only=True)
class Bonus:
    """One kind of hand, and what it pays. The fields are a profile's keys."""

    cards: int | None = None  # The hand has at least this many cards.
    ranks: str | None = None  # The hand is exactly these three ranks, where T is any ten-value card.
    total: int | Literal["blackjack"] | None = None
    suits: str | None = None  # This is "same" or one of SUITS.
    pays: Fraction

    def __post_init__(self) -> None:
        for name in ("cards", "ranks", "total", "suits", "pays"):
            try:
                if (value := getattr(self, name)) is not None or name == "pays":
                    object.__setattr__(self, name, self._checked(name, value))
            except InputError as error:
                raise InputError(f"{name}: {error}", name) from None
        if bool(self.cards) + bool(self.ranks) + self.for_blackjack != 1 or (self.ranks and self.total):
            raise InputError(f"this bonus names no one kind of hand: {_VALID_FORMS}")
        if self.cards and self.suits:
            raise InputError("suits do not go with cards: give them with ranks, or with total: blackjack")

    def _checked(self, name: str, value: Any) -> object:
        match name:
            case "cards":
                return whole_number(value, FEWEST_CARDS, MOST_CARDS)
            case "ranks":
                return _three_ranks(value)
            case "total" if value != "blackjack" and self.cards:
                lowest = lowest_total(self.cards)
                if not lowest <= whole_number(value) <= 21:
                    hands = f"no hand of {self.cards} cards or more is {value} and not bust"
                    raise InputError(f"{hands}: use {lowest} to 21")
                return int(value)
            case "suits" if value not in ("same", *SUITS):
                raise InputError(f"{str(value)[:20]!r} is not allowed: use {either(('same', *SUITS))}")
            case "pays":
                return Rate(positive=True).checked(value)
        return value

    @property
    def for_blackjack(self) -> bool:
        return self.total == "blackjack"

    def names(self, cards: Sequence[Card]) -> bool:
        """Whether the cards have the bonus's ranks and suits.

        A bonus that names neither accepts any cards.
        """
        if self.ranks and not any(
            all(map(_has_rank, order, cards)) for order in permutations(self.ranks.split())
        ):
            return False
        if not self.suits:
            return True
        suit = cards[0].suit if self.suits == "same" else self.suits
        return bool(suit) and all(card.suit == suit for card in cards)

    @property
    def name(self) -> str:
        """The name that a dealer would call out, such as "Five-card Charlie"."""
        if self.cards:
            return f"{_NUMBER_WORDS[self.cards - FEWEST_CARDS]}-card {self.total or 'Charlie'}"
        hand = (self.ranks or "blackjack").replace("T", "10").replace(" ", "-")
        if self.suits == "same":
            return f"Suited {hand}"
        return f"{hand[0].upper()}{hand[1:]}" + (f" in {SUIT_NAMES[self.suits]}" if self.suits else "")

    def to_data(self) -> dict[str, Any]:
        given = {name: value for name, value in vars(self).items() if value is not None}
        return given | {"pays": rate_text(self.pays)}


BONUS_KEYS = tuple(each.name for each in fields(Bonus))


def _has_rank(rank: str, card: Card) -> bool:
    return card.rank == rank or (rank == "T" and card.value == 10)


def _three_ranks(text: object) -> str:
    cards = parse_cards(str(text))
    named = card_text(cards[:10])
    if len(cards) != 3 or any(card.suit for card in cards):
        raise InputError(f"{named!r} is not three ranks: use three with no suits, such as 6 7 8")
    if sum(card.value for card in cards) > 21:
        raise InputError(f"{named} is bust: use three ranks that make 21 or less")
    return named


def _bonus(given: object) -> Bonus:
    if isinstance(given, Bonus):
        return given
    if not isinstance(given, Mapping) or "pays" not in given or given.keys() - BONUS_KEYS:
        raise InputError(f"{str(given)[:60]} is not a bonus: give what it pays, and {_VALID_FORMS[5:]}")
    return Bonus(**given)


class BonusList:
    """The kind of value that the `bonuses` rule holds."""

    allowed = "a list, such as [{cards: 5, pays: 1/1}]"

    def checked(self, value: Iterable[object]) -> tuple[Bonus, ...]:
        if not isinstance(value, list | tuple):
            raise InputError(f"{str(value)[:60]} is not a list of bonuses")
        if len(value) > MOST_BONUSES:
            raise InputError(f"{len(value):,} bonuses are too many: list {MOST_BONUSES} at most")
        return tuple(map(_bonus, value))
