"""The cards that have been shown since the shuffle."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import sub

from winjack.engine.cards import DECK, RANKS, SUITS, Card

_NONE_SEEN = dict.fromkeys(RANKS, 0)


@lru_cache(maxsize=16)
def _in_the_shoe(one_suit: tuple[Card, ...], decks: int) -> tuple[int, ...]:
    ranks = {card.rank for card in one_suit}
    return tuple([decks * len(SUITS) * (rank in ranks) for rank in RANKS])


def one_suit(deck: Sequence[Card]) -> tuple[Card, ...]:
    """A deck has each of its ranks in all four suits, so its first quarter has each of them once."""
    return tuple(deck[: len(deck) // len(SUITS)])


class Tally:
    """Counts the cards shown since the shuffle, and from them the cards still unseen."""

    def __init__(self, decks: int, shown: Iterable[Card] = (), deck: Sequence[Card] = DECK) -> None:
        self.decks, self.deck = decks, deck
        self._in_the_shoe = _in_the_shoe(one_suit(deck), decks)
        self._seen = _NONE_SEEN.copy()
        self._shown: dict[Card, int] = {}
        self._unseen: tuple[int, ...] | None = None  # This is kept until another card is seen.
        for card in shown:
            self.see(card)

    @classmethod
    def of(cls, decks: int, shown: dict[Card, int], deck: Sequence[Card]) -> "Tally":
        """The tally once each card has been shown so many times."""
        tally = cls(decks, (), deck)
        tally._shown, seen = shown, tally._seen
        for card, times in shown.items():
            seen[card.rank] += times
        return tally

    def copy(self) -> "Tally":
        copy = Tally(self.decks, (), self.deck)
        copy._seen, copy._shown = self._seen.copy(), self._shown.copy()
        return copy

    def see(self, card: Card, times: int = 1) -> None:
        self._seen[card.rank] += times
        self._shown[card] = self._shown.get(card, 0) + times
        self._unseen = None

    @property
    def seen(self) -> tuple[int, ...]:
        """For each of RANKS, how many have been shown."""
        return tuple(self._seen.values())

    @property
    def unseen(self) -> tuple[int, ...]:
        """For each of RANKS, how many have not been shown."""
        if self._unseen is None:
            self._unseen = tuple(map(sub, self._in_the_shoe, self._seen.values()))
        return self._unseen

    @property
    def unseen_cards(self) -> tuple[int, ...]:
        """For each card of DECK, how many have not been shown."""
        copies = {
            rank: self.decks if cards else 0 for rank, cards in zip(RANKS, self._in_the_shoe, strict=True)
        }
        return tuple([copies[card.rank] - self._shown.get(card, 0) for card in DECK])

    def shuffled(self, cards: int) -> "Tally":
        """The tally of a new shoe of so many cards."""
        return Tally(cards // len(self.deck), (), self.deck)

    def refilled(self, fresh_deck: bool, showing: Iterable[Card]) -> "Tally":
        """The tally once an empty shoe is refilled: it starts again from the cards that show."""
        return Tally(self.decks + fresh_deck, showing, self.deck)

    def running_count(self, weights: Sequence[int]) -> int:
        return sum(map(int.__mul__, self._seen.values(), weights))
