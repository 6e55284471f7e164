"""A decision, as the person who must make it sees it."""

from dataclasses import dataclass

from winjack.engine.cards import Card
from winjack.engine.hand import Hand
from winjack.engine.rules import Play, Rules

# The answers to the three questions. The first of each is "yes".
EARLY_ANSWERS = (Play.SURRENDER, Play.DECLINE)
INSURANCE_ANSWERS = (Play.INSURE, Play.DECLINE)
SWITCH_ANSWERS = (Play.SWITCH, Play.KEEP)
_DECLINE = Play.DECLINE  # Python 3.11 is slow to look up an enum's member.


@dataclass(frozen=True, slots=True)
class Situation:
    cards: tuple[Card, ...]
    up: Card
    hole: Card | None  # This is None unless the hole card is exposed.
    # These are the legal plays that the player can afford, or the answers to a question.
    plays: tuple[Play, ...]
    wager: int  # This is the opening bet.
    from_split: bool
    hands: int  # The seat holds this many hands.
    # This counts the unseen cards of each of RANKS: those in the shoe, the burnt card and a hidden hole card.
    # It is None where nothing can be counted: on the infinite shoe, and in a replay.
    unseen: tuple[int, ...] | None
    funds: int | None  # The player owns this much off the table. None means unlimited credit.
    doubled: bool = False  # The hand has doubled, so the decision is whether to rescue it.
    free: bool = False  # The house put up the hand's stake.
    switched: bool = False
    other: tuple[Card, ...] = ()  # These are the cards of the hand that this one may still switch with.
    # This is like `unseen`, but for each card of DECK. It is given only where a bonus depends on suits.
    unseen_cards: tuple[float, ...] | None = None

    @property
    def insurance(self) -> bool:
        return _DECLINE in self.plays and not self.early

    @property
    def early(self) -> bool:
        """Whether the question is to surrender before the peek."""
        return self.plays == EARLY_ANSWERS

    @property
    def switching(self) -> bool:
        return self.plays == SWITCH_ANSWERS

    @property
    def question(self) -> bool:
        """Whether this is a question that comes before any hand is played, such as insurance."""
        return _DECLINE in self.plays or self.switching

    @property
    def hand(self) -> Hand:
        hand = Hand.of(self.cards, self.from_split, self.free, self.switched)
        return hand._replace(doubled=True) if self.doubled else hand

    def open_plays(self, rules: Rules) -> tuple[Play, ...]:
        """The hand's plays for someone who can afford anything."""
        return self.hand.plays(rules, self.hands, self.up.rank == "A")
