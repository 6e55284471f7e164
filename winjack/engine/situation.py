"""A decision, as the person who must make it sees it."""

from dataclasses import dataclass

from winjack.engine.cards import Card
from winjack.engine.hand import Hand
from winjack.engine.rules import Play, Rules

# The answers to the three questions. The first of each is "yes".
EARLY_ANSWERS = (Play.SURRENDER, Play.DECLINE)
INSURANCE_ANSWERS = (Play.INSURE, Play.DECLINE)
SWITCH_ANSWERS = (Play.SWITCH, Play.KEEP)


@dataclass(frozen=True, slots=True)
class Situation:
    cards: tuple[Card, ...]
    up: Card
    hole: Card | None  # only if it is exposed
    plays: tuple[Play, ...]  # legal and affordable; at a question, its answers
    wager: int  # the opening bet
    from_split: bool
    hands: int  # how many the seat holds
    # For each of RANKS, the cards not yet seen: the shoe's, the burnt card and a hidden hole card.
    # None where nothing can be counted: on the infinite shoe, and in a replay.
    unseen: tuple[int, ...] | None
    funds: int | None  # what the player owns off the table; None is unlimited
    doubled: bool = False  # so the question is the rescue
    free: bool = False  # the house put up the hand's stake
    switched: bool = False
    other: tuple[Card, ...] = ()  # the hand that it may still switch with
    unseen_cards: tuple[float, ...] | None = None  # as `unseen`, for each of DECK, where a bonus names suits

    @property
    def insurance(self) -> bool:
        return Play.DECLINE in self.plays and not self.early

    @property
    def early(self) -> bool:
        """Whether the question is to surrender before the peek."""
        return self.plays == EARLY_ANSWERS

    @property
    def switching(self) -> bool:
        return self.plays == SWITCH_ANSWERS

    @property
    def question(self) -> bool:
        """Whether it is asked before any hand is played."""
        return Play.DECLINE in self.plays or self.switching

    @property
    def hand(self) -> Hand:
        hand = Hand.of(self.cards, self.from_split, self.free, self.switched)
        return hand._replace(doubled=True) if self.doubled else hand

    def open_plays(self, rules: Rules) -> tuple[Play, ...]:
        """The hand's plays for someone who can afford anything."""
        return self.hand.plays(rules, self.hands, self.up.rank == "A")
