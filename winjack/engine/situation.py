"""A decision, as the person who must make it sees it."""

from dataclasses import dataclass

from winjack.engine.cards import Card
from winjack.engine.rules import Play


@dataclass(frozen=True, slots=True)
class Situation:
    cards: tuple[Card, ...]
    up: Card
    hole: Card | None  # only if it is exposed
    plays: tuple[Play, ...]  # legal and affordable; insure and decline at the insurance question
    wager: int
    from_split: bool
    hands: int  # how many the seat holds
    # For each of RANKS, the cards not yet seen: the shoe's, the burnt card and a hidden hole card.
    # None where nothing can be counted: on the infinite shoe, and in a replay.
    unseen: tuple[int, ...] | None
    funds: int | None  # what the player owns off the table; None is unlimited

    @property
    def insurance(self) -> bool:
        return Play.DECLINE in self.plays
