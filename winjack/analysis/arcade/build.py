"""What a run tells the solver about a table. It needs no NumPy, so the arcade can open before that loads."""

from dataclasses import dataclass
from typing import NamedTuple

from winjack.analysis.arcade.items import Effect
from winjack.engine import Play

PUSHES_IN_A_ROW = 3  # The push that makes this many does not return its stake.


class Active(NamedTuple):
    """An effect that is in force, with the facts about the run already worked into its amount."""

    effect: Effect
    source: str  # The kind of item that it comes from, or "gilding".
    slot: int = 0


class Deck(NamedTuple):
    """The cards, and the totals at which the dealer stops drawing them."""

    counts: tuple[int, ...]  # How many cards have each value, with the ace first.
    hard_stand: int = 17
    soft_stand: int = 17


@dataclass(frozen=True)
class Build:
    """All that decides what a hand is worth: the deck, the rules, and every effect in force."""

    deck: Deck
    effects: tuple[Active, ...] = ()
    double: bool = True
    double_late: bool = False  # Whether a hand may double after a hit.
    split: bool = True

    def __hash__(self) -> int:
        """Fractions are slow to hash, and a build is looked up in many caches."""
        return hash((self.deck, *((each.effect.amount.numerator, each.effect.when) for each in self.effects)))


@dataclass(frozen=True)
class Position:
    """All that the player can see at a table. Cards are given by their values."""

    build: Build  # The build for this hand, with any tricks that are working on it.
    later_build: Build  # The build for the hands after this one.
    target: int
    needed: int
    markers: int  # The markers left, including those that are staked now.
    pushes: int = 0  # How many rounds in a row have been pushes.
    plays: tuple[Play, ...] = ()  # The legal plays, of which there are none between hands.
    cards: tuple[int, ...] = ()
    up: int = 0
    other: tuple[int, ...] = ()  # The other hand of a split.
    other_finished: bool = False
    hole: int = 0  # A trick may have shown the hole card, or the next cards of the deck.
    coming: tuple[int, ...] = ()
    uncertain: bool = False  # Whether tricks in hand or charms that grow make every figure an estimate.
