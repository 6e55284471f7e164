"""The search for the best whole bets at each count. Money is in minimum bets.

A ramp is wanted for its gain, ev, and feared for its mean square, q, which is all but its variance. The best
SCORE (ev²/q), the least risk (q/ev) and the most gain at a given risk all call for a ramp that no other beats
in both. Such a ramp makes t × ev - q/2 greatest for some steepness t. Both ev and q are sums over the counts,
so each count's bet can be chosen alone. With an edge e and a mean square m it adds t b e - b² m / 2, which
is greatest for the allowed bet b that is nearest to t e / m. So trying every t tries all the best ramps.

A side bet that gains s, with a mean square u and a mean product c with the main bet, adds t s - b c - u / 2
to a round that is played. The best bet is then nearest to (t e - c) / m.
"""

from dataclasses import dataclass
from functools import cached_property
from math import exp, isfinite
from numbers import Real

import numpy as np

from winjack.analysis.counting.count_table import CountTable, count_direction, nearest_rising
from winjack.analysis.counting.risk import kelly_for
from winjack.analysis.simulation.figures import SIGNIFICANT_ERRORS
from winjack.analysis.simulation.report import USUAL_BANKROLL
from winjack.analysis.solver.draws import Floats
from winjack.engine import MOST_UNITS, Rules
from winjack.errors import InputError, whole_number

MOST_KELLY = 2  # Beyond this, a bankroll that the bets follow shrinks.
_STEEPNESSES = 400
_LOWEST_BETS_TRIED = 6  # Each pass of the search tries this many lowest bets.


def top_bet(rules: Rules) -> int:
    """The table's highest whole bet."""
    return rules.house.max_bet_units // rules.house.min_bet_units


def check_positive(key: str, value: float | None, below: float, allowed: str) -> None:
    is_number = isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)
    if value is not None and not (is_number and 0 < value < below):
        raise InputError(f"{key} cannot be {value!r:.40}: use {allowed}", key)


@dataclass(frozen=True)
class BetLimits:
    """What a ramp must keep to. With none of the last three, the lowest bet is 1 and SCORE decides."""

    spread: int  # The highest bet on a hand is at most so many times the lowest.
    watch: bool = False  # If this is true, a bet may be 0.
    bankroll: float | None = None
    kelly: float | None = None  # This share of the Kelly bets is wanted. It is 1 unless `ruin` is given.
    ruin: float | None = None  # The risk of ruin may be no higher than this.

    def check(self, rules: Rules) -> None:
        if not 1 <= whole_number(self.spread, key="spread") <= top_bet(rules):
            fault = f"a spread of {self.spread:,} is beyond the table's limits"
            raise InputError(f"{fault}: use 1 to {top_bet(rules):,}", "spread")
        check_positive(
            "bankroll", self.bankroll, MOST_UNITS + 1, f"over 0 and up to {MOST_UNITS:,} minimum bets"
        )
        check_positive("kelly", self.kelly, MOST_KELLY + 1e-9, f"over 0 and up to {MOST_KELLY}, such as 0.5")
        check_positive("ruin", self.ruin, 1, "a chance between 0 and 1, such as 0.05")
        if self.kelly and self.ruin:
            raise InputError("kelly and ruin both set the risk: give one of them", "ruin")

    @property
    def funds(self) -> float:
        return self.bankroll or USUAL_BANKROLL

    @property
    def wanted_ruin(self) -> float | None:
        """The highest risk of ruin that is allowed, or None if the bets are not fitted to a bankroll."""
        if self.ruin or not (self.kelly or self.bankroll):
            return self.ruin
        # The risk of a tiny share of the Kelly bets would round to 0, which has no logarithm.
        return max(exp(-2 / (self.kelly or 1)), 1e-300)


@dataclass(frozen=True)
class RampSearch:
    """Ramps are made and ranked by the `smooth` table. Their risk is judged by the `seen` one."""

    smooth: CountTable
    seen: CountTable
    limits: BetLimits
    table_limit: int
    overfit: float = 0  # On the rounds that were seen, ev/sd comes out too high by this much.
    needs_proof: bool = False  # If this is true, a gain counts only if it stands out from its error.

    def best(self) -> Floats:
        """The best bet on each hand at each count. It may lose, if every ramp does."""
        if self.limits.wanted_ruin is None:
            return self.best_score()
        # A lowest bet above this one could allow no higher top bet, and would only risk more at bad counts.
        most = -(-self.table_limit // self.limits.spread)
        best: dict[int, tuple[float, Floats]] = {}
        tried = np.geomspace(1, most, _LOWEST_BETS_TRIED)
        # The gain rises with the lowest bet until the risk holds the top bet down, and then it falls. So
        # each pass looks between the neighbors of the best lowest bet so far.
        while untried := set(np.rint(tried).astype(int).tolist()) - set(best):
            best |= {lowest: self._best_from(lowest) for lowest in untried}
            known = sorted(best)
            place = int(np.argmax([best[lowest][0] for lowest in known]))
            neighbors = known[max(place - 1, 0)], known[min(place + 1, len(known) - 1)]
            # Lowest bets within 2% of each other are as good as the same.
            tried = np.geomspace(*neighbors, _LOWEST_BETS_TRIED if neighbors[1] > 1.02 * neighbors[0] else 0)
        _, bets = max(best.values(), key=lambda each: each[0])
        return self._use_spare_risk(bets) if self.wins(bets) else self.best_score()

    def best_score(self) -> Floats:
        """The ramp with the best SCORE among those whose bets run from 1 to the spread."""
        ramps = self._ramps(1)
        return np.asarray(ramps[self.smooth.ratio(ramps).argmax()])

    def fair_ratio(self, bets: Floats) -> Floats:
        """The ev/sd that these bets can be expected to have on fresh rounds."""
        return self.seen.ratio(bets) - self.overfit

    def wins(self, bets: Floats) -> Floats:
        """Whether the rounds that were seen show that these bets gain."""
        return np.asarray(self.fair_ratio(bets) > self._doubt(bets))

    def _doubt(self, bets: Floats) -> Floats | float:
        return SIGNIFICANT_ERRORS * self.seen.ratio_error(bets) if self.needs_proof else 0

    def merit(self, bets: Floats) -> Floats:
        """A number that is higher for a better ramp.

        With a bankroll, a ramp that keeps to the wanted risk ranks by its gain. Any other ranks below all of
        those, by the bankroll that it needs.
        """
        if (ruin := self.limits.wanted_ruin) is None:
            return self.smooth.ratio(bets)
        # Kelly's bankroll is sd²/ev.
        sd = self.seen.sd(bets)
        ratio = self.seen.ev(bets) / sd - self.overfit
        needed = sd / np.maximum(ratio, 1e-12)
        safe = needed <= kelly_for(ruin) * self.limits.funds
        merit = np.where(safe, np.maximum(self.smooth.ev(bets), 0), -needed)
        return np.where(ratio > self._doubt(bets), merit, -np.inf)

    def _best_from(self, lowest: int) -> tuple[float, Floats]:
        """The highest merit of any ramp with this lowest bet, and that ramp."""
        ramps = self._ramps(lowest)
        merits = self.merit(ramps)
        return float(merits.max()), ramps[merits.argmax()]

    @cached_property
    def _direction(self) -> int:
        table = self.smooth
        return count_direction(table.gains / table.hands / table.rounds, table.rounds)

    @cached_property
    def _ideal_bets(self) -> Floats:
        """e / m at each count, evened out so that no unevenness in m makes the total bet dip."""
        table = self.smooth
        totals = self._direction * table.hands * table.gains / table.squares
        return self._direction * nearest_rising(totals, table.squares / table.hands**2) / table.hands

    def _ramps(self, lowest: int) -> Floats:
        """The best ramp for each steepness, from the flattest to the steepest."""
        table, highest = self.smooth, min(lowest * self.limits.spread, self.table_limit)
        ideal = self._ideal_bets
        # Even where no count gains, the least bad bets are wanted, to show that they lose.
        top = max(float(ideal.max()), 1e-3)
        steepness = np.geomspace(lowest / top / 2, 300 * highest / top, _STEEPNESSES)[:, None]
        bets = np.clip(np.rint(steepness * ideal - table.products / table.squares), lowest, highest)
        if not self.limits.watch:
            return np.asarray(bets)
        gains = bets * ideal * table.squares + table.side_gains
        squares = bets**2 * table.squares + 2 * bets * table.products + table.side_squares
        # A watcher leaves one hand to be dealt, so the survey holds only where it played one hand too.
        return np.where((steepness * gains < squares / 2) & (table.hands == 1), 0, bets)

    def _use_spare_risk(self, bets: Floats) -> Floats:
        """Raise single bets by one for as long as that is better.

        The next steeper ramp may risk too much because it raises a common count, when a rarer one would fit.
        """
        highest = min(bets[bets > 0].min() * self.limits.spread, self.table_limit)
        for _ in range(len(bets)):
            ramps = bets + np.eye(len(bets))
            dips = (self._direction * np.diff(ramps * self.smooth.hands) < 0).any(axis=1)
            ramps = np.vstack([bets, ramps[(bets > 0) & (bets < highest) & ~dips]])
            if not (choice := self.merit(ramps).argmax()):
                break
            bets = ramps[choice]
        return bets
