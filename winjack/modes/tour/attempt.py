"""One try at a challenge, as it is saved."""

from dataclasses import dataclass, field

from winjack.engine import Phase, Play, Rules, Table
from winjack.engine.record import Result
from winjack.match.match import Match
from winjack.storage.store import Count


@dataclass(frozen=True)
class Position:
    """How a challenge stands between two hands."""

    played: Count
    score: int
    run: int = 0  # How many hands in a row the rival has won, or if it is negative, lost.


@dataclass(frozen=True)
class Decision:
    """A bet, or if it has a `play`, a play that was made with that bet."""

    position: Position
    bet: Count
    play: Play | None = None
    cards: str = ""
    dealer: str = ""  # The dealer's cards that showed, with the up card last.
    plays: tuple[Play, ...] = ()


@dataclass
class Attempt:
    name: str  # The challenge's.
    match: Match
    position: Position
    decisions: list[Decision] = field(default_factory=list)
    rivals_news: str = ""  # How the rival's latest hand went.


def play_rivals_hand(rules: Rules, seed: int, bet: int) -> Result:
    """A rival plays by basic strategy, from a freshly shuffled shoe of their own."""
    from winjack.analysis.coach.judge import judge_for

    table, judge = Table(rules, seed=seed), judge_for(rules)
    if table.phase is Phase.CUT:
        table.cut()
    table.bet(bet)
    while table.turn:
        table.play(judge.basic_play(table.situation()))
    assert table.record.result
    return table.record.result
