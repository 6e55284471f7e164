"""Grading the player's decisions, in the modes that score them. The solver is loaded on first use."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from winjack.engine import Play, Rules, Situation
from winjack.storage.store import Count, Measure

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict


@lru_cache(maxsize=32)
def verdict_on(rules: Rules, situation: Situation, play: Play, exact: bool) -> "Verdict":
    """Judge a play by basic strategy, or with `exact`, by the cards unseen.

    Verdicts are cached, so that the table can work them out in the background before they are needed.
    """
    from winjack.analysis.coach.judge import judge

    return judge(rules, situation, play, exact)


def lenient_verdict(rules: Rules, situation: Situation, play: Play) -> "Verdict":
    """Accept basic strategy, and also any play that is better for the cards unseen."""
    basic = verdict_on(rules, situation, play, False)
    exact = verdict_on(rules, situation, play, True) if basic.cost else basic
    return exact if exact.cost < basic.cost else basic


@dataclass
class Marks:
    """How well a round has been played."""

    plays: Count = 0  # Only plays at which there was a choice are counted.
    right: Count = 0
    cost: Measure = 0  # What the mistakes have cost, in bets.
    helped: bool = False  # Whether the player has looked at the Hint or the chart.

    def add(self, verdict: "Verdict") -> None:
        self.plays += 1
        if verdict.cost:
            self.cost += verdict.cost / verdict.situation.wager
        else:
            self.right += 1
