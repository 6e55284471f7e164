"""A round written down: enough to play it again, and how it came out."""

from dataclasses import dataclass

from winjack.engine.cards import Card
from winjack.engine.rules import Outcome, Play, Rules
from winjack.engine.side_bets import Stakes


@dataclass(frozen=True, slots=True)
class Result:
    outcomes: tuple[Outcome, ...]  # one for each hand, in table order
    dealer: tuple[Card, ...]  # the hole card first
    net: int  # all seats together, insurance and side bets included


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    bets: tuple[int, ...]
    cards: tuple[Card, ...]
    plays: tuple[Play, ...]
    bankroll: int | None = None  # None is unlimited
    result: Result | None = None
    mine: tuple[int, ...] | None = None  # the player's seats, counted from 1; None is all
    game: str | None = None
    side_bets: tuple[Stakes, ...] = ()  # for each seat, if any has one
