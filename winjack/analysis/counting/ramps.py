"""A ramp of bets, fitted to a survey in an instant, and what it gains. Money is in minimum bets."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from winjack.analysis.counting.count_table import CountTable, tabulate
from winjack.analysis.counting.ramp_search import BetLimits, RampSearch, top_bet
from winjack.analysis.counting.risk import Outlook, kelly_for
from winjack.analysis.counting.survey import Survey
from winjack.analysis.simulation.figures import SIGNIFICANT_ERRORS
from winjack.analysis.solver.draws import Floats
from winjack.engine import Rules
from winjack.errors import InputError
from winjack.strategy.player import Bet, Player, hands_of, hands_per_bet


class RampStep(NamedTuple):
    """The counts that have the same bet. None is no limit."""

    low: int | None
    high: int | None
    bet: int  # This is the bet on each hand.
    hands: int
    share: float  # This share of all rounds begins at these counts.
    edge: float  # This is the gain for each unit of the main bet.


@dataclass(frozen=True)
class Ramp(Outlook):
    """Bets by the count, and what they gain in each round that is dealt, whether it is played or watched."""

    stderr: float  # This is the standard error of `ev`.
    steps: tuple[RampStep, ...]
    average_bet: float
    bankroll: float
    wanted_ruin: float | None  # This is None if the bets were not fitted to a bankroll.
    at_table_limit: bool  # This is true if the bankroll could carry more than the table takes.

    @property
    def bets(self) -> tuple[tuple[int, Bet], ...]:
        """The bets as a player has them: from each count up, and the first also below its count."""
        bets: list[tuple[int, Bet]] = []
        for step in self.steps:
            start = (step.high or 0) if step.low is None else step.low
            bets.append((start, (step.bet,) * step.hands if step.hands > 1 else step.bet))
        return tuple(bets)

    @property
    def bet_range(self) -> tuple[int, int]:
        """The lowest and the highest bet on a hand that is played."""
        sizes = [step.bet for step in self.steps if step.bet]
        return min(sizes), max(sizes)

    @property
    def played(self) -> float:
        return 1 - sum(step.share for step in self.steps if not step.bet)

    @property
    def risk_of_ruin(self) -> float:
        return self.ruin(self.bankroll)

    @property
    def too_risky(self) -> bool:
        """Whether even the safest bets are more than the bankroll can carry at the wanted risk."""
        return self.wanted_ruin is not None and self.risk_of_ruin > self.wanted_ruin

    @property
    def bounds(self) -> tuple[Outlook, Outlook]:
        """The worst and the best that the run leaves likely."""
        worst, best = (
            Outlook(self.ev + side * SIGNIFICANT_ERRORS * self.stderr, self.sd) for side in (-1, 1)
        )
        return worst, best

    def given_to(self, player: Player) -> Player:
        """The player with these bets. A name that gives the old bets, such as "Hi-Lo 1-8", is updated."""
        name, old = player.name, [size for _, bet in player.bets for size in hands_of(bet)]
        if old:
            old_range = rf"(?<!\S){min(old)}-{max(old)}(?=$|[\s,])"
            name = re.sub(old_range, "{}-{}".format(*self.bet_range), name, count=1)
        return replace(player, name=name, count=player.system, bets=self.bets, drops_losing_insurance=False)


def _search(survey: Survey, rules: Rules, limits: BetLimits) -> RampSearch:
    limits.check(rules)
    seen, *halves = tabulate(survey)
    overfit = _overfit(halves, limits, top_bet(rules))
    return RampSearch(seen.smoothed(), seen, limits, top_bet(rules), overfit, needs_proof=True)


def ramp_stderr(survey: Survey, rules: Rules, limits: BetLimits) -> float:
    """The standard error of the best bets' gain, whether they win or not."""
    search = _search(survey, rules, limits)
    bets = search.best()
    return float(search.seen.ratio_error(bets) * search.seen.sd(bets))


def fit_ramp(survey: Survey, rules: Rules, limits: BetLimits) -> Ramp:
    """Find the best bets within the limits. Raises InputError unless the survey shows that they win."""
    search = _search(survey, rules, limits)
    bets, seen = search.best(), search.seen
    ratio, sd, error = float(search.fair_ratio(bets)), float(seen.sd(bets)), float(seen.ratio_error(bets))
    if not search.wins(bets):
        raise InputError(
            _no_gain(seen, limits, sure=ratio < -SIGNIFICANT_ERRORS * error or not bets.any()), "spread"
        )
    return Ramp(
        ev=ratio * sd,
        sd=sd,
        stderr=error * sd,
        steps=_steps(bets, seen, hands_per_bet(rules)),
        average_bet=hands_per_bet(rules) * float(bets * seen.hands @ seen.rounds / seen.rounds.sum()),
        bankroll=limits.funds,
        wanted_ruin=limits.wanted_ruin,
        at_table_limit=_at_table_limit(search, bets),
    )


def _overfit(halves: list[CountTable], limits: BetLimits, table_limit: int) -> float:
    """How much too high ev/sd comes out on the very rounds that the bets were fitted to.

    Each half's own bets do better on it than on the other half. Those two gaps add up to twice the overfit
    of a fit to half the rounds, which is itself twice that of a fit to them all.
    """
    gaps = 0.0
    for own, other in (halves, halves[::-1]):
        bets = RampSearch(own.smoothed(), own, limits, table_limit).best_score()
        gaps += float(own.ratio(bets) - other.ratio(bets))
    return max(gaps / 4, 0)


def _at_table_limit(search: RampSearch, bets: Floats) -> bool:
    """Whether the ramp with the best SCORE, scaled up to the wanted risk, would pass the table's limit."""
    limits = search.limits
    if limits.wanted_ruin is None or bets.max() < search.table_limit:
        return False
    best = search.best_score()
    scale = kelly_for(limits.wanted_ruin) * limits.funds * search.fair_ratio(best) / search.seen.sd(best)
    return bool(scale * best.max() > 1.1 * search.table_limit)


def _no_gain(seen: CountTable, limits: BetLimits, sure: bool) -> str:
    bets = f"bets of 1 to {limits.spread:,}" if limits.spread > 1 else "flat bets"
    advice = "a wider spread, watching the bad counts, or another game"
    if limits.watch:
        advice = "another game or count"
    if seen.side_gains.sum() < 0:
        advice = f"leaving out the side bets, {advice}"
    if sure:
        return f"no {bets} beat this game by this count: try {advice}"
    rounds = round(seen.rounds.sum())
    return f"no {bets} can be shown to beat this game in {rounds:,} rounds: try more rounds, {advice}"


def _steps(bets: Floats, seen: CountTable, seats: int) -> tuple[RampStep, ...]:
    changes = (np.diff(bets) != 0) | (np.diff(seen.hands) != 0)
    starts = [0, *(np.flatnonzero(changes) + 1).tolist()]
    steps = []
    for start, end in zip(starts, [*starts[1:], len(bets)], strict=True):
        rounds, gains = float(seen.rounds[start:end].sum()), float(seen.gains[start:end].sum())
        low = seen.lowest_count + start if start else None
        high = seen.lowest_count + end - 1 if end < len(bets) else None
        hands, share = int(seen.hands[start]), rounds / float(seen.rounds.sum())
        steps.append(
            RampStep(low, high, int(bets[start]), hands, share, gains / max(rounds, 1) / hands / seats)
        )
    return tuple(steps)
