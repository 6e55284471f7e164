"""The cards that have been shown since the shuffle."""

from collections import Counter
from collections.abc import Iterable, Sequence

from winjack.engine.cards import DECK, RANKS, Card


class Tally:
    """Counts the cards shown since the shuffle, and from them the cards still unseen."""

    def __init__(self, decks: int, shown: Iterable[Card] = (), deck: Sequence[Card] = DECK) -> None:
        self.decks, self.deck = decks, deck
        self._in_a_deck = Counter([card.rank for card in deck])
        self._seen = dict.fromkeys(RANKS, 0)
        self._shown: list[Card] = []
        for card in shown:
            self.see(card)

    def see(self, card: Card) -> None:
        self._seen[card.rank] += 1
        self._shown.append(card)

    @property
    def seen(self) -> tuple[int, ...]:
        """For each of RANKS, how many have been shown."""
        return tuple(self._seen.values())

    @property
    def unseen(self) -> tuple[int, ...]:
        """For each of RANKS, how many have not been shown."""
        return tuple([self.decks * self._in_a_deck[rank] - seen for rank, seen in self._seen.items()])

    @property
    def unseen_cards(self) -> tuple[int, ...]:
        """For each card of DECK, how many have not been shown."""
        shown = Counter(self._shown)
        return tuple([self.decks * (card.rank in self._in_a_deck) - shown[card] for card in DECK])

    def shuffled(self, cards: int) -> "Tally":
        """The tally of a new shoe of so many cards."""
        return Tally(cards // len(self.deck), (), self.deck)

    def refilled(self, fresh_deck: bool, showing: Iterable[Card]) -> "Tally":
        """The tally once an empty shoe is refilled: it starts again from the cards that show."""
        return Tally(self.decks + fresh_deck, showing, self.deck)

    def running_count(self, weights: Sequence[int]) -> int:
        return sum(map(int.__mul__, self._seen.values(), weights))
