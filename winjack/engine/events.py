"""What happens at the table, in the order that a person there sees it. No event holds a hidden card.

Seats and hands are counted from 0. Events are structs, which are far quicker than dataclasses to define and
to make.
"""

from collections.abc import Iterable

from msgspec import Struct

from winjack.engine.bonuses import Bonus
from winjack.engine.cards import Card
from winjack.engine.rules import Outcome, Play
from winjack.engine.side_bets import Stakes


class Shuffled(Struct, frozen=True):
    """The shoe is full again."""

    cards: int  # This is 0 for the infinite shoe.


class Burnt(Struct, frozen=True):
    """The shoe was cut, and its top card went to the tray face down."""


class DividerOut(Struct, frozen=True):
    """The shoe will be shuffled after this round."""


class Refilled(Struct, frozen=True):
    """The shoe ran out in mid-round, and now holds the shuffled discards or a fresh deck."""

    cards: int
    fresh_deck: bool


class BetsPlaced(Struct, frozen=True):
    """A round begins, with one bet for each seat."""

    bets: tuple[int, ...]
    side_bets: tuple[Stakes, ...] = ()  # There is one for each seat, or none if no seat has a side bet.


class CardDealt(Struct, frozen=True):
    """A card was dealt face up to a player's hand."""

    seat: int
    hand: int
    card: Card


class DealerDrew(Struct, frozen=True):
    """A card was dealt to the dealer's hand."""

    card: Card | None  # None stands for the hole card, which is face down.


class HoleTurned(Struct, frozen=True):
    """The hole card is now on view."""

    card: Card


class Peeked(Struct, frozen=True):
    """The dealer has looked at the hole card."""


class Played(Struct, frozen=True):
    """A seat made a play or answered a question.

    A switch swaps the second cards of this seat and the next.
    """

    seat: int
    hand: int
    play: Play
    stake: int  # The player put this much on the table for the play.
    free: int = 0  # The house put up this much as a free bet.


class InsuranceSettled(Struct, frozen=True):
    """An insurance bet was settled. In each settlement, `rounded` says whether part of a unit was dropped."""

    seat: int
    gain: int
    rounded: bool


class HandSettled(Struct, frozen=True):
    """A hand was settled. Hands are settled in table order."""

    seat: int
    hand: int
    outcome: Outcome
    gain: int
    rounded: bool
    bonus: Bonus | None = None


class SideBetSettled(Struct, frozen=True):
    """A side bet was settled. Side bets are settled after the hands."""

    seat: int
    name: str
    lines: tuple[str, ...]  # These lines of the pay table were paid.
    gain: int
    rounded: bool


class RoundSettled(Struct, frozen=True):
    """The last event of a round, with the gain of all its seats."""

    net: int


class Cleared(Struct, frozen=True):
    """The cards on the table went to the tray."""


_ShoeEvent = Shuffled | Burnt | DividerOut | Refilled
_CardEvent = CardDealt | DealerDrew | HoleTurned | Peeked | Cleared
_MoneyEvent = BetsPlaced | InsuranceSettled | HandSettled | SideBetSettled | RoundSettled
Event = _ShoeEvent | _CardEvent | _MoneyEvent | Played
SHOWING_A_CARD = CardDealt, DealerDrew, HoleTurned


def cards_shown(events: Iterable[Event]) -> list[Card]:
    """The cards that these events showed, in the order in which they were seen."""
    return [event.card for event in events if isinstance(event, SHOWING_A_CARD) and event.card]
