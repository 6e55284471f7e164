"""Card-counting systems."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor, trunc
from operator import mul

from winjack.engine import DECK, RANKS, SUITS, Card, Tally
from winjack.engine.tally import one_suit

Weight = int | Fraction  # A weight is a whole number of halves.
HALF = Fraction(1, 2)
_PLACE_OF = {rank: place for place, rank in enumerate(RANKS)}
_RED_SEVENS = (Card("7", "d"), Card("7", "h"))


def true_count(running: Weight, unseen_cards: int, deck_size: int = len(DECK)) -> Fraction:
    """The running count for each deck that is still unseen."""
    # With every card seen there is nothing to divide by, and the last card's count stands.
    return Fraction(running * deck_size, max(unseen_cards, 1))


def tenths(value: Fraction, signed: bool = False) -> str:
    """Write a number to one decimal, with halves rounded away from zero."""
    size = int(abs(value) * 10 + Fraction(1, 2))
    sign = "-" if value < 0 else "+" if signed else ""
    return f"{sign if size else ''}{size // 10:,}.{size % 10}"


def count_text(count: int | Fraction) -> str:
    """Write a count with its sign, and to one decimal unless it is whole."""
    text = tenths(Fraction(count), signed=True)
    return text.removesuffix(".0") if count.denominator == 1 else text


def count_range_text(low: int | None, high: int | None) -> str:
    """Write a range of counts that includes both its ends. None is no limit."""
    if low is None:
        return "Any count" if high is None else f"{count_text(high)} or less"
    if high is None:
        return f"{count_text(low)} or more"
    return count_text(low) if low == high else f"{count_text(low)} to {count_text(high)}"


class Decks(StrEnum):
    """How closely the unseen cards are judged."""

    EXACT = "exact"
    HALF = "half"
    WHOLE = "whole"


class Rounding(StrEnum):
    FLOOR = "floor"
    TRUNCATE = "truncate"
    NEAREST = "nearest"


@dataclass(frozen=True)
class TrueCount:
    """How a player turns a running count into the whole number that bets and plays go by."""

    decks: Decks = Decks.EXACT
    round: Rounding = Rounding.FLOOR

    def judged(self, unseen_cards: int, deck_size: int = len(DECK)) -> int:
        """How many cards the player takes to be unseen: the nearest step, and at least one."""
        step = {Decks.EXACT: 1, Decks.HALF: deck_size // 2, Decks.WHOLE: deck_size}[self.decks]
        return max((2 * unseen_cards + step) // (2 * step), 1) * step

    def rounded(self, count: Weight) -> int:
        if self.round == Rounding.TRUNCATE:
            return trunc(count)
        return floor(count + HALF if self.round == Rounding.NEAREST else count)


@dataclass(frozen=True)
class CountSystem:
    """The weight of each card. Whether they balance depends on the `deck`, since a Spanish one has no 10s."""

    name: str  # The name that the player sees.
    weights: tuple[Weight, ...]  # The weights are in the order of RANKS.
    red_sevens: bool = False  # If so, a red seven has twice the sevens' weight, and a black one has none.

    @property
    def whole_weights(self) -> tuple[int, ...]:
        """The weights of a count that has no halves, such as a profile's."""
        assert all(weight.denominator == 1 for weight in self.weights)
        return tuple(map(int, self.weights))

    def weight(self, card: Card) -> Weight:
        weight = self.weights[RANKS.index(card.rank)]
        if self.red_sevens and card.rank == "7":
            return int(2 * weight) if card in _RED_SEVENS else 0
        return weight

    def deck_sum(self, deck: Sequence[Card]) -> int:
        """What the weights of one deck add up to. The count is balanced on that deck if this is 0."""
        return int(len(SUITS) * sum([self.weights[_PLACE_OF[card.rank]] for card in one_suit(deck)]))

    def has_true_count(self, deck: Sequence[Card]) -> bool:
        """Whether the running count is divided by the decks unseen.

        A count that balances on 52 cards is still divided on Spanish decks, where `start` makes up for the
        missing 10s.
        """
        return sum(self.weights) == 0 or self.deck_sum(deck) == 0

    def start(self, decks: int, deck: Sequence[Card]) -> int:
        """The running count after a shuffle.

        A count that is divided must end the shoe on 0, or else the true count would drift as the cards are
        dealt. So it starts at minus the sum of the shoe's weights, as if any missing 10s had been seen.

        Any other count starts where it is taught to, so that a shoe of 52-card decks ends on the sum of one
        deck: KO starts at 4 - 4 × decks. Red 7 is taught to end on 0.
        """
        if self.has_true_count(deck):
            return -decks * self.deck_sum(deck)
        return self.deck_sum(DECK) * (-decks if self.red_sevens else 1 - decks)

    def running(self, tally: Tally) -> Weight:
        """The running count, from its start."""
        seen: list[int] = list(tally.seen)
        if self.red_sevens:
            unseen = tally.unseen_cards
            seen[RANKS.index("7")] = 2 * sum(tally.decks - unseen[DECK.index(card)] for card in _RED_SEVENS)
        running: Weight = sum(map(mul, seen, self.weights), self.start(tally.decks, tally.deck))
        return running

    def true_count(self, tally: Tally) -> Fraction:
        """The running count for each deck that is still unseen, with no rounding."""
        return true_count(self.running(tally), sum(tally.unseen), len(tally.deck))


def _system(name: str, ace_to_nine: tuple[Weight, ...], ten: int, red_sevens: bool = False) -> CountSystem:
    return CountSystem(name, ace_to_nine + (ten,) * 4, red_sevens)


# These systems have a whole weight for each rank, so a profile can hold them too.
SYSTEMS = {
    "hi-lo": _system("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0), -1),
    "ko": _system("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0), -1),
    "hi-opt-1": _system("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0), -1),
    "hi-opt-2": _system("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0), -2),
    "omega-2": _system("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1), -2),
    "zen": _system("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0), -2),
}
ALL_SYSTEMS = SYSTEMS | {
    "halves": _system("Halves", (-1, HALF, 1, 1, 3 * HALF, 1, HALF, 0, -HALF), -1),
    "red-7": _system("Red 7", (-1, 1, 1, 1, 1, 1, HALF, 0, 0), -1, red_sevens=True),
}
HI_LO = SYSTEMS["hi-lo"]


def system_with(weights: tuple[Weight, ...]) -> CountSystem:
    """The known system that has these weights in every suit, or else a custom one."""
    known = (each for each in ALL_SYSTEMS.values() if each.weights == weights and not each.red_sevens)
    return next(known, CountSystem("Custom", weights))
