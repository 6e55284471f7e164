"""The whole bets with the best SCORE, fitted to a survey in an instant. Money is in minimum bets.

With bets b, at counts of frequency p, edge e and mean square m, SCORE goes with (Σpbe)² / Σpb²m. That is the
most, over all t, of 2t Σpbe - t² Σpb²m, where each count can be chosen alone: its best bet is the allowed one
nearest to e / (m t). So trying every t tries the best ramp.
"""

import re
from dataclasses import dataclass, replace
from math import ceil, floor, isfinite, sqrt
from numbers import Real
from typing import NamedTuple

import numpy as np

from winjack.analysis.counting.risk import Prospects, kelly_for
from winjack.analysis.counting.survey import AtCount, Survey, take_survey
from winjack.analysis.counting.work import check_countable
from winjack.analysis.simulation.figures import SURE
from winjack.analysis.simulation.report import USUAL_BANKROLL
from winjack.engine import MOST_UNITS, Rules
from winjack.errors import InputError, whole_number
from winjack.scheduler import Progress
from winjack.strategy.player import Player, seats_played

MOST_KELLY = 2  # beyond it, a bankroll that the bets follow shrinks
_STEEPNESSES = 600
_FEWEST_AT_AN_END = 2000  # rounds; rarer counts join their neighbors
_LEAST_UNEVENNESS = 0.0001  # how far a count's true edge is taken to lie from the line through those near it
_NEAR_BEST = 0.99  # of the best SCORE: what may be given up to come nearer to the wanted risk


class RampStep(NamedTuple):
    """The counts that have one bet. None is no limit."""

    low: int | None
    high: int | None
    bet: int
    share: float  # of all rounds
    edge: float  # for each unit bet


@dataclass(frozen=True)
class Ramp(Prospects):
    """Bets by the count, and what they gain in each round that is dealt, whether it is played or watched."""

    stderr: float  # of `ev`
    steps: tuple[RampStep, ...]
    average_bet: float
    bankroll: float
    wanted_ruin: float | None  # None if the bets were not scaled
    at_table_limit: bool  # whether the bankroll could carry more than the table takes

    @property
    def bets(self) -> tuple[tuple[int, int], ...]:
        """As a player's: from each count up, and the first also below."""
        return tuple(((step.high or 0) if step.low is None else step.low, step.bet) for step in self.steps)

    @property
    def played(self) -> float:
        return 1 - sum(step.share for step in self.steps if not step.bet)

    @property
    def risk_of_ruin(self) -> float:
        return self.ruin(self.bankroll)

    @property
    def too_risky(self) -> bool:
        """Whether even the smallest bets are more than the bankroll can carry at the wanted risk."""
        return self.wanted_ruin is not None and self.risk_of_ruin > self.wanted_ruin

    @property
    def bounds(self) -> tuple[Prospects, Prospects]:
        """The worst and the best that the run leaves likely."""
        worst, best = (Prospects(self.ev + side * SURE * self.stderr, self.sd) for side in (-1, 1))
        return worst, best

    def given_to(self, player: Player) -> Player:
        """The player with these bets. A spread in its name is brought up to date."""
        sizes = [bet for _, bet in self.bets if bet]
        name = re.sub(r"(?<= )\d+-\d+(?![\d-])", f"{min(sizes)}-{max(sizes)}", player.name, count=1)
        return replace(player, name=name, count=player.system, bets=self.bets)


class _Counts:
    """Some rounds, by count. Each method takes one ramp, or one in each row."""

    def __init__(self, sums: np.ndarray) -> None:
        self.rounds, self.gains, self.squares = sums
        self.all_rounds = self.rounds.sum()

    def ev(self, bets: np.ndarray) -> np.ndarray:
        return np.asarray((bets * self.gains).sum(axis=-1) / self.all_rounds)

    def sd(self, bets: np.ndarray) -> np.ndarray:
        squares = (bets**2 * self.squares).sum(axis=-1) / self.all_rounds
        return np.asarray(np.sqrt(np.maximum(squares - self.ev(bets) ** 2, 1e-12)))

    def ratio(self, bets: np.ndarray) -> np.ndarray:
        return np.asarray(self.ev(bets) / self.sd(bets))

    def smoothed(self) -> "_Counts":
        """Each count's edge is drawn towards the line through those around it, the more so if it is rare."""
        rounds, place = self.rounds + 1e-3, np.arange(len(self.rounds))
        square = self.squares.sum() / self.all_rounds
        off = place - place[:, None]
        width = max(1.5, 0.75 * sqrt(float(np.cov(place, aweights=rounds, ddof=0))))
        near = np.exp(-0.5 * (off / width) ** 2)
        s0, s1, s2 = ((near * off**power * rounds).sum(axis=1) for power in range(3))
        t0, t1 = ((near * off**power * self.gains).sum(axis=1) for power in range(2))
        line = ((s2 + 1e-3) * t0 - s1 * t1) / (s0 * (s2 + 1e-3) - s1**2)
        # What luck does not explain of the scatter about those lines is real, as in a single deck.
        scatter = ((self.gains - line * rounds) ** 2 / rounds - square).sum() / self.all_rounds
        trust = square / max(scatter, _LEAST_UNEVENNESS**2)  # the line is worth so many rounds
        edges = (self.gains + trust * line) / (rounds + trust)
        # A count may be kept upside down.
        way = 1 if np.cov(place, edges, aweights=rounds, ddof=0)[0, 1] >= 0 else -1
        edges = way * _rising(way * edges, rounds)
        return _Counts(np.array([rounds, edges * rounds, (self.squares + 100 * square) / (1 + 100 / rounds)]))

    def ramps(self, lowest: int, spread: int, watch: bool) -> np.ndarray:
        """From the flattest to the steepest."""
        ideal = self.gains / self.squares
        # Even where no count gains, the least bad bets are wanted, to say so by.
        best = max(float(ideal.max()), 1e-3)
        bets = np.geomspace(lowest / best, 300 * lowest * spread / best, _STEEPNESSES)[:, None] * ideal
        return np.where(watch & (bets < lowest / 2), 0, np.clip(np.rint(bets), lowest, lowest * spread))

    def best(self, spread: int, watch: bool) -> np.ndarray:
        ramps = self.ramps(1, spread, watch)
        return np.asarray(ramps[self.ratio(ramps).argmax()])


def _rising(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The nearest values that never fall: neighbors that are out of order share their mean."""
    pools: list[np.ndarray] = []
    for value, weight in zip(values, weights, strict=True):
        pool = np.array([value * weight, weight, 1])
        while pools and pools[-1][0] / pools[-1][1] > pool[0] / pool[1]:
            pool += pools.pop()
        pools.append(pool)
    return np.repeat([total / weight for total, weight, _ in pools], [int(pool[2]) for pool in pools])


def _tabulated(survey: Survey) -> tuple[int, np.ndarray]:
    """The lowest count, and the sums of each half from there up."""

    def table(rows: tuple[AtCount, ...], low: int, high: int) -> np.ndarray:
        sums = np.zeros((3, high - low + 1))
        for at, *row in rows:
            sums[:, int(min(max(at, low), high)) - low] += row
        return sums

    rows = survey.halves[0] + survey.halves[1]
    low, high = min(row.at for row in rows), max(row.at for row in rows)
    rounds, fewest = table(rows, low, high)[0], min(_FEWEST_AT_AN_END, survey.rounds // 100)
    low, high = (
        low + int((rounds.cumsum() < fewest).sum()),
        high - int((rounds[::-1].cumsum() < fewest).sum()),
    )
    return low, np.array([table(half, low, high) for half in survey.halves])


def _flattery(halves: np.ndarray, spread: int, watch: bool) -> float:
    """How much too high ev/sd comes out on the very rounds that the bets were fitted to.

    Each half's own bets do better on it than on the other half. Those two gaps add up to twice the flattery
    of a fit to half the rounds, which is itself twice that of a fit to them all.
    """
    first, second = map(_Counts, halves)
    gaps = 0.0
    for own, other in ((first, second), (second, first)):
        bets = own.smoothed().best(spread, watch)
        gaps += float(own.ratio(bets) - other.ratio(bets))
    return max(gaps / 4, 0)


def top_bet(rules: Rules) -> int:
    return rules.house.max_bet_units // rules.house.min_bet_units


def check_spread(rules: Rules, spread: int) -> None:
    if not 1 <= whole_number(spread, key="spread") <= top_bet(rules):
        fault = f"a spread of {spread:,} is beyond the table's limits"
        raise InputError(f"{fault}: use 1 to {top_bet(rules):,}", "spread")


def _wanted_kelly(bankroll: float | None, kelly: float | None, ruin: float | None) -> float | None:
    def check(key: str, value: float | None, top: float, allowed: str) -> None:
        number = isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)
        if value is not None and not (number and 0 < value < top):
            raise InputError(f"{key} cannot be {value!r:.40}: use {allowed}", key)

    check("bankroll", bankroll, MOST_UNITS + 1, f"over 0 and up to {MOST_UNITS:,} minimum bets")
    check("kelly", kelly, MOST_KELLY + 1e-9, f"over 0 and up to {MOST_KELLY}, such as 0.5")
    check("ruin", ruin, 1, "a chance between 0 and 1, such as 0.05")
    if kelly and ruin:
        raise InputError("kelly and ruin both set the risk: give one of them", "ruin")
    return kelly_for(ruin) if ruin else kelly or (None if bankroll is None else 1)


def fit_ramp(
    survey: Survey,
    rules: Rules,
    spread: int,
    *,
    watch: bool = False,
    bankroll: float | None = None,
    kelly: float | None = None,
    ruin: float | None = None,
) -> Ramp:
    """Raises InputError unless the run shows that the best bets win."""
    check_spread(rules, spread)
    kelly, bankroll = _wanted_kelly(bankroll, kelly, ruin), bankroll or USUAL_BANKROLL
    low, halves = _tabulated(survey)
    seen = _Counts(halves.sum(axis=0))
    smooth, flattery = seen.smoothed(), _flattery(halves, spread, watch)
    error = 1 / sqrt(survey.rounds)  # of ev/sd

    bets, capped = smooth.best(spread, watch), False
    if (ratio := float(seen.ratio(bets)) - flattery) <= SURE * error:
        raise InputError(_no_gain(ratio < -SURE * error or not bets.any(), spread, watch, survey), "spread")
    if kelly:
        scale, most = kelly * bankroll * ratio / float(seen.sd(bets)), top_bet(rules) // spread
        lowest = {min(max(each, 1), most) for each in (floor(0.9 * scale), floor(scale), ceil(scale))}
        ramps = np.concatenate([[bets], *(smooth.ramps(each, spread, watch) for each in sorted(lowest))])
        ramps = ramps[smooth.ratio(ramps) >= sqrt(_NEAR_BEST) * smooth.ratio(bets)]
        ramps = np.concatenate([[bets], ramps[seen.ratio(ramps) - flattery > SURE * error]])
        needed = seen.sd(ramps) / (seen.ratio(ramps) - flattery)  # Kelly's bankroll
        safe = needed <= kelly * bankroll
        bets = ramps[np.where(safe, smooth.ev(ramps), -np.inf).argmax() if safe.any() else needed.argmin()]
        capped = bool(scale >= most + 1 and needed.max() < 0.9 * kelly * bankroll)
    sd, hands = float(seen.sd(bets)), seats_played(rules)
    return Ramp(
        ev=(float(seen.ratio(bets)) - flattery) * sd,
        sd=sd,
        stderr=error * sd,
        steps=_steps(low, bets, seen, hands),
        average_bet=hands * float((bets * seen.rounds).sum() / seen.all_rounds),
        bankroll=bankroll,
        wanted_ruin=float(np.exp(-2 / kelly)) if kelly else None,
        at_table_limit=capped,
    )


def _no_gain(sure: bool, spread: int, watch: bool, survey: Survey) -> str:
    bets = f"bets of 1 to {spread:,}" if spread > 1 else "flat bets"
    other = "another game or count" if watch else "a wider spread, watching the bad counts, or another game"
    if sure:
        return f"no {bets} beat this game by this count: try {other}"
    return f"no {bets} can be shown to beat this game in {survey.rounds:,} rounds: try more rounds, {other}"


def _steps(low: int, bets: np.ndarray, seen: _Counts, hands: int) -> tuple[RampStep, ...]:
    starts = [0, *(int(place) + 1 for place in np.flatnonzero(np.diff(bets)))]
    steps = []
    for start, end in zip(starts, [*starts[1:], len(bets)], strict=True):
        rounds, gains = float(seen.rounds[start:end].sum()), float(seen.gains[start:end].sum())
        limits = low + start if start else None, low + end - 1 if end < len(bets) else None
        share = rounds / float(seen.all_rounds)
        steps.append(RampStep(*limits, int(bets[start]), share, gains / max(rounds, 1) / hands))
    return tuple(steps)


def best_bets(
    rules: Rules,
    player: Player,
    spread: int,
    *,
    watch: bool = False,
    others: int = 0,
    bankroll: float | None = None,
    kelly: float | None = None,
    ruin: float | None = None,
    rounds: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Ramp:
    """The whole bets with the best SCORE for this player, the highest at most `spread` times the lowest.

    `watch` allows a bet of 0. A `bankroll` in minimum bets scales them to a risk of `ruin`, or to a share
    `kelly` of the Kelly bets, which is 1 unless either is given. Side bets are left out.
    """
    check_countable(rules)
    check_spread(rules, spread)
    _wanted_kelly(bankroll, kelly, ruin)
    survey = take_survey(
        rules, player, others=others, rounds=rounds, seed=seed, threads=threads, progress=progress
    )
    return fit_ramp(survey, rules, spread, watch=watch, bankroll=bankroll, kelly=kelly, ruin=ruin)
