"""Where the cards come from: a shoe of some decks, the infinite shoe, or a list."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from winjack.engine.cards import Card
from winjack.engine.rng import Rng
from winjack.engine.rules import ShoeRules
from winjack.engine.tally import Tally
from winjack.errors import InputError, whole_number

_SHUFFLE, _DIVIDER, _CUT, _REFILL, _INFINITE = range(5)


class ShoePosition(NamedTuple):
    """A shoe's place between two rounds. With the seed, it gives every card to come."""

    shuffles: int = 0
    cut: int = 0
    behind: int = 0
    drawn: int = 0


class Shoe(ABC):
    @abstractmethod
    def draw(self) -> Card: ...

    def put_back(self, cards: int) -> None:
        raise NotImplementedError  # Only a shoe that can run out needs this, to undo a round.


class StackedShoe(Shoe):
    """Given cards in a given order, for replaying a round."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(cards)
        self.drawn = 0

    @property
    def left(self) -> int:
        return len(self._cards) - self.drawn

    def draw(self) -> Card:
        if self.drawn == len(self._cards):
            raise InputError(f"the round needs more than the {self.drawn} cards given")
        self.drawn += 1
        return self._cards[self.drawn - 1]

    def put_back(self, cards: int) -> None:
        self.drawn -= cards


class InfiniteShoe(Shoe):
    def __init__(self, rules: ShoeRules, seed: int, position: ShoePosition) -> None:
        self._deck, self._seed = rules.deck, seed
        self.shuffles = position.shuffles
        self._drawn = position.drawn

    def position(self) -> ShoePosition:
        return ShoePosition(self.shuffles, drawn=self._drawn)

    def draw(self) -> Card:
        self._drawn += 1
        return self._deck[Rng(self._seed, _INFINITE, self.shuffles, self._drawn).below(len(self._deck))]


class FiniteShoe(Shoe):
    def __init__(self, rules: ShoeRules, seed: int, position: ShoePosition) -> None:
        assert rules.decks is not None
        self.rules = rules
        self.decks = rules.decks
        self.size = len(rules.deck) * rules.decks
        self._seed = seed
        self.shuffles = position.shuffles
        self._shuffle()
        if position.cut:
            if not (
                0 < position.cut < self.size
                and 0 < position.drawn <= self.size - position.behind <= self.size
            ):
                raise InputError("the shoe's place is not within the shoe")
            self._swap_portions(position.cut)
            self._behind_divider = position.behind
            self._drawn = self._discarded = position.drawn

    def position(self) -> ShoePosition:
        return ShoePosition(self.shuffles, self._cut, self._behind_divider, self._drawn)

    def shuffle(self) -> None:
        self.shuffles += 1
        self._shuffle()

    def _shuffle(self) -> None:
        self._cards = list(self.rules.deck * self.decks)
        Rng(self._seed, _SHUFFLE, self.shuffles).shuffle(self._cards)
        self._cut = self._behind_divider = self._drawn = self._discarded = self._refills = 0

    @property
    def needs_cut(self) -> bool:
        return not (self._cut or self.rules.continuous)

    @property
    def cut_range(self) -> tuple[int, int]:
        """The shallowest and the deepest cut allowed, in cards."""
        smallest = ceil(self.size * self.rules.min_cut)
        return smallest, self.size - smallest

    def dealers_cut(self) -> int:
        return Rng(self._seed, _CUT, self.shuffles).between(*self.cut_range)

    def cut(self, depth: int) -> None:
        """Swap the two portions, put in the divider and burn a card."""
        low, high = self.cut_range
        if not low <= (depth := whole_number(depth)) <= high:
            raise InputError(f"a cut of {depth} cards is not allowed: cut {low} to {high}")
        self._swap_portions(depth)
        self._behind_divider = Rng(self._seed, _DIVIDER, self.shuffles).between(
            floor(self.size * self.rules.min_bottom), floor(self.size * self.rules.max_bottom)
        )
        self._drawn = self._discarded = 1

    def _swap_portions(self, depth: int) -> None:
        self._cut = depth
        self._cards = self._cards[depth:] + self._cards[:depth]

    @property
    def left(self) -> int:
        return len(self._cards) - self._drawn

    @property
    def discards(self) -> int:
        return self._discarded

    @property
    def divider_out(self) -> bool:
        return not self.rules.continuous and (self._refills > 0 or self.left < self._behind_divider)

    @property
    def needs_shuffle(self) -> bool:
        return self.rules.continuous or self.divider_out

    def shown(self) -> list[Card]:
        """Between rounds, the cards that have been seen since the shuffle: all but the burnt one."""
        return self._cards[1 : self._drawn]

    def tally(self) -> Tally:
        return Tally(self.decks, self.shown(), self.rules.deck)

    def draw(self) -> Card:
        self._drawn += 1
        return self._cards[self._drawn - 1]

    def refill(self) -> bool:
        """Go on from an empty shoe with the discards, or else a fresh deck. True for a fresh deck."""
        fresh = not self._discarded
        more = list(self.rules.deck) if fresh else self._cards[: self._discarded]
        self._refills += 1
        Rng(self._seed, _REFILL, self.shuffles, self._refills).shuffle(more)
        on_table = self._cards[self._discarded :]
        self._cards, self._drawn, self._discarded = on_table + more, len(on_table), 0
        return fresh

    def discard(self) -> None:
        """The cards on the table go to the tray."""
        self._discarded = self._drawn


def new_shoe(rules: ShoeRules, seed: int, position: ShoePosition | None = None) -> FiniteShoe | InfiniteShoe:
    position = position or ShoePosition()
    return InfiniteShoe(rules, seed, position) if rules.decks is None else FiniteShoe(rules, seed, position)
