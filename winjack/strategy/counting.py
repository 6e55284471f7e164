"""Card-counting systems."""

from dataclasses import dataclass
from fractions import Fraction

from winjack.engine import DECK, SUITS


def true_count(running: int, unseen_cards: int, deck_size: int = len(DECK)) -> Fraction:
    """The running count for each deck that is still unseen."""
    # With every card seen there is nothing to divide by, and the last card's count stands.
    return Fraction(running * deck_size, max(unseen_cards, 1))


def tenths(value: Fraction, signed: bool = False) -> str:
    """To one decimal, with halves rounded away from zero."""
    size = int(abs(value) * 10 + Fraction(1, 2))
    return f"{'' if not size else '-' if value < 0 else '+' * signed}{size // 10:,}.{size % 10}"


def count_text(count: int | Fraction) -> str:
    """With its sign, and to one decimal unless it is whole."""
    return tenths(Fraction(count), signed=True).removesuffix(".0" * (count.denominator == 1))


@dataclass(frozen=True)
class CountSystem:
    name: str  # as it is shown
    weights: tuple[int, ...]  # in the order of RANKS

    @property
    def balanced(self) -> bool:
        return sum(self.weights) == 0

    def start(self, decks: int) -> int:
        """The running count after a shuffle.

        An unbalanced one starts so that any shoe ends on the count of one deck: for KO, at 4 - 4 × decks.
        """
        return sum(self.weights) * len(SUITS) * (1 - decks)

    def index(self, seen_weight: int, unseen_cards: int, decks: int, deck_size: int = len(DECK)) -> int:
        """The count that bets and deviations go by, given the summed weights of the cards seen.

        That is the true count rounded down, or for an unbalanced system the running count from its start.
        """
        if self.balanced:
            return true_count(seen_weight, unseen_cards, deck_size) // 1
        return self.start(decks) + seen_weight


def _system(name: str, ace_to_nine: tuple[int, ...], ten: int) -> CountSystem:
    return CountSystem(name, ace_to_nine + (ten,) * 4)


SYSTEMS = {
    "hi-lo": _system("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0), -1),
    "ko": _system("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0), -1),
    "hi-opt-1": _system("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0), -1),
    "hi-opt-2": _system("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0), -2),
    "omega-2": _system("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1), -2),
    "zen": _system("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0), -2),
}
HI_LO = SYSTEMS["hi-lo"]


def system_with(weights: tuple[int, ...]) -> CountSystem:
    """The known system that has these weights, or else a custom one."""
    known = (system for system in SYSTEMS.values() if system.weights == weights)
    return next(known, CountSystem("Custom", weights))
