"""The cards that have been shown since the shuffle."""

from collections.abc import Iterable, Sequence

from winjack.engine.cards import RANKS, Card


class Tally:
    def __init__(self, decks: int, shown: Iterable[Card] = ()) -> None:
        self.decks = decks
        self._seen = dict.fromkeys(RANKS, 0)
        for card in shown:
            self.see(card)

    def see(self, card: Card) -> None:
        self._seen[card.rank] += 1

    @property
    def seen(self) -> tuple[int, ...]:
        """For each of RANKS, how many have been shown."""
        return tuple(self._seen.values())

    @property
    def unseen(self) -> tuple[int, ...]:
        each = 4 * self.decks
        return tuple([each - seen for seen in self._seen.values()])

    def refilled(self, fresh_deck: bool, showing: Iterable[Card]) -> "Tally":
        """The tally once an empty shoe is refilled: it starts again from the cards that show."""
        return Tally(self.decks + fresh_deck, showing)

    def running_count(self, weights: Sequence[int]) -> int:
        return sum(map(int.__mul__, self._seen.values(), weights))
