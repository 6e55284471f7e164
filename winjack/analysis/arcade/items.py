"""The arcade's charms, tricks, deck changes, bosses, starting decks and levels, as declared in files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

Kind = Literal["charm", "trick", "change", "boss", "deck", "level"]
Rarity = Literal["common", "uncommon", "rare"]
# A fact about a finished hand is a name, or some card values, which stand for how many of them it holds.
Fact = str | tuple[int, ...]

PICKED = "pick"  # In a deck change, this stands for the rank that the player picks.
RESULTS = ("wins", "pushes", "loses")  # These effects decide a hand.
SCORES = ("chips", "mult", "times")  # These make a hand's score.
REWARDS = ("cash", "grows", "resets")  # These change the run.
# The player's records that can unlock an item, each with its sentence.
RECORDS = {
    "tables": "Clear table {}.",
    "runs": "Finish {} runs.",
    "wins": "Win {} runs.",
    "level": "Win at level {}.",
    "hand": "Score {:,} with one hand.",
}


class Condition(NamedTuple):
    fact: Fact
    allowed: frozenset[int]


class Effect(NamedTuple):
    """One thing that an item does, such as adding 4 to the multiplier when the total is odd."""

    kind: str  # One of RESULTS, SCORES or REWARDS, or "costs", which changes the markers that a hand spends.
    amount: Fraction = Fraction(1)
    when: tuple[Condition, ...] = ()
    per: Fact = ""  # The effect applies once for each of these. It may also be a fact about the run.
    on: str = "win"  # A win, a loss, or something that happens between hands.


class Unlock(NamedTuple):
    """An item is open once one of the player's records has reached a number."""

    record: str
    least: int

    @property
    def text(self) -> str:
        return RECORDS[self.record].format(self.least).replace(" 1 runs", " a run")


@dataclass(frozen=True, eq=False)
class Item:
    id: str
    kind: Kind
    name: str
    text: str
    picture: str
    price: int = 0
    rarity: Rarity = "common"
    says: str = ""
    unlock: Unlock | None = None
    effects: tuple[Effect, ...] = ()
    rules: Mapping[str, int] = field(default_factory=dict)  # Each is added to that rule's usual number.
    count: int = 0  # A charm that grows or shrinks starts from this.
    adds: tuple[str, ...] = ()  # These ranks are added to the deck.
    removes: tuple[str, ...] = ()
    does: str = ""  # What a trick does to the cards or the markers, and the next two say how.
    ranks: tuple[int, ...] = ()  # The values of the cards that a trick fetches.
    number: int = 1
    starts_with: tuple[str, ...] = ()  # A starting deck brings these charms and tricks.
    from_floor: int = 1  # A boss is never met below this floor.
    shipped: bool = True  # False for an item from the player's own files.

    @property
    def gilds(self) -> bool:
        return self.kind == "change" and bool(self.effects)

    @property
    def needs_rank(self) -> bool:
        return self.gilds or PICKED in self.adds + self.removes
