"""What may become of a bankroll, taken as a Brownian motion. That suits one of many top bets."""

from dataclasses import dataclass
from math import erfc, exp, expm1, inf, log, sqrt

USUAL_PACE = 100  # This many rounds are dealt in an hour.
USUAL_RUIN = 0.05


def _normal(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2


def kelly_for(ruin: float) -> float:
    """The share of the Kelly bets with this risk. Kelly's bankroll is sd²/ev, so ruin is exp(-2/share)."""
    return -2 / log(ruin)


@dataclass(frozen=True)
class Outlook:
    """The outlook of a player who gains, and never resizes the bets. Money is in minimum bets."""

    ev: float  # The mean gain of a round, which must be above zero.
    sd: float

    @property
    def score(self) -> float:
        return 1e6 / self.n0

    @property
    def n0(self) -> float:
        return (self.sd / self.ev) ** 2

    @property
    def kelly_bankroll(self) -> float:
        """The bankroll for which these bets give the fastest growth."""
        return self.sd**2 / self.ev

    def ruin(self, bankroll: float, rounds: float = inf) -> float:
        """The chance of having lost it all at some moment within so many rounds.

        That is the chance of ending below zero, plus that of touching zero and ending above. Reflected at
        their first touch, the latter paths end below zero too, and weigh the endless risk times as much.
        """
        ever = exp(-2 * bankroll / self.kelly_bankroll)
        if rounds == inf:
            return ever
        gain, swing = self.ev * rounds, self.sd * sqrt(rounds)
        return _normal((-bankroll - gain) / swing) + ever * _normal((gain - bankroll) / swing)

    def goal_chance(self, goal: float, bankroll: float) -> float:
        """The chance of being `goal` ahead before the bankroll is lost.

        Never to be ruined, one must reach the goal and never be ruined from there.
        """
        rate = -2 / self.kelly_bankroll
        return expm1(rate * bankroll) / expm1(rate * (bankroll + goal))

    def bankroll_for(self, ruin: float) -> float:
        return self.kelly_bankroll / kelly_for(ruin)

    def gain_over(self, rounds: float) -> tuple[float, float]:
        """The gain that is expected of so many rounds, and its standard deviation."""
        return self.ev * rounds, self.sd * sqrt(rounds)
