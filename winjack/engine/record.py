"""A round written down: enough to play it again, and how it came out."""

from dataclasses import dataclass

from winjack.engine.cards import Card
from winjack.engine.rules import Outcome, Play, Rules
from winjack.engine.side_bets import Stakes


@dataclass(frozen=True, slots=True)
class Result:
    outcomes: tuple[Outcome, ...]  # There is one for each hand, in table order.
    dealer: tuple[Card, ...]  # The hole card comes first.
    net: int  # This is the gain of all seats together, with insurance and side bets.


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    bets: tuple[int, ...]
    cards: tuple[Card, ...]
    plays: tuple[Play, ...]
    bankroll: int | None = None  # None means unlimited credit.
    result: Result | None = None
    # These are the player's seats, counted from 1. None means all of them.
    mine: tuple[int, ...] | None = None
    game: str | None = None
    side_bets: tuple[Stakes, ...] = ()  # There is one for each seat, or none if no seat has a side bet.
