"""One try at a challenge, as it is saved."""

from dataclasses import dataclass, field
from typing import NamedTuple

from winjack.engine import Phase, Play, Rules, Table
from winjack.engine.events import Event
from winjack.match.match import Match
from winjack.storage.store import Count


@dataclass(frozen=True)
class Position:
    """How a challenge stands between two hands."""

    played: Count
    score: int
    run: int = 0  # How many hands in a row the rival has won, or if it is negative, lost.


@dataclass(frozen=True)
class PlayedHand:
    """Enough to play a hand again, which the review does."""

    position: Position
    bet: Count
    cards: str  # All that were drawn, in their order.
    plays: tuple[Play, ...]


@dataclass
class Attempt:
    name: str  # The challenge's.
    match: Match
    position: Position
    hands: list[PlayedHand] = field(default_factory=list)


class RivalsHand(NamedTuple):
    bet: int
    net: int
    events: list[Event]


def play_rivals_hand(rules: Rules, seed: int, bet: int) -> RivalsHand:
    """A rival plays by basic strategy, in a deal of their own from a freshly shuffled shoe."""
    from winjack.analysis.coach.judge import judge_for

    table, judge = Table(rules, seed=seed), judge_for(rules)
    if table.phase is Phase.CUT:
        table.cut()
    events = table.bet(bet)
    while table.turn:
        events += table.play(judge.basic_play(table.situation()))
    assert table.record.result
    return RivalsHand(bet, table.record.result.net, events)
