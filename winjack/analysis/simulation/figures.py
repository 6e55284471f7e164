"""The figures that follow from a run's sums, with their errors. Money is in minimum bets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import exp, hypot, inf, isclose, sqrt
from typing import NamedTuple

import numpy as np

from winjack.analysis.simulation.kernel import WIDEST_COUNT
from winjack.analysis.simulation.sums import ENOUGH_SHOES, ESTIMATE, GAIN, ROUNDS, Sums

# A result is believed once it is this many standard errors from zero, which luck manages one time in 22.
SIGNIFICANT_ERRORS = 2
_ENOUGH_GROUPS = 10  # The scatter of fewer groups of shoes than this is too unsure to give an error.
FEWEST_ROUNDS = 100  # No result of fewer rounds is believed.
_RAREST_ROW = 0.005
_BETS_ALIKE = 0.05


class Point(NamedTuple):
    """A player's gain per round after some of the rounds, which is one point of its curve."""

    rounds: int
    ev: float
    stderr: float


@dataclass(frozen=True)
class CountRow:
    """The rounds that began at a count. The outermost rows take in all counts beyond them."""

    label: str  # This reads like "+2" or "-5 or less".
    count: int
    share: float  # This share of all rounds began at this count.
    edge: float  # This is the gain for each unit of the opening bet.
    stderr: float
    sd: float = 0.0  # This is the standard deviation of a round's gain, for each unit of the opening bet.


@dataclass(frozen=True)
class Figures:
    name: str
    rounds: int
    ev: float  # This is the gain per round, with the luck taken out unless the run is raw.
    stderr: float
    sd: float  # This is the standard deviation of one round's real gain.
    average_bet: float
    count_name: str  # The rows of `by_count` go by this count, such as "Hi-Lo true count".
    by_count: tuple[CountRow, ...]  # This is empty if the cards cannot be counted.
    curve: tuple[Point, ...]  # These are the real gains, with their luck left in.
    played: float = 1.0  # This share of the rounds had a bet.
    estimates: tuple[Point, ...] = ()  # This is the curve with the luck taken out. A raw run has none.

    @property
    def per_100_rounds(self) -> float:
        return 100 * self.ev

    @property
    def edge(self) -> float:
        """The gain for each unit of the opening bets."""
        return self.ev / self.average_bet if self.average_bet else 0.0

    @property
    def n0(self) -> float:
        """The rounds after which the expected gain or loss is one standard deviation of the luck."""
        return (self.sd / self.ev) ** 2 if self.ev else inf

    @property
    def score(self) -> float:
        """The gain in 100 rounds from a bankroll of 10,000, with the bets scaled to make it grow fastest."""
        return 1e6 * self.ev * abs(self.ev) / self.sd**2 if self.sd else 0.0

    @property
    def clear(self) -> bool:
        """Whether luck is an unlikely cause of this gain or loss."""
        return self.rounds >= FEWEST_ROUNDS and abs(self.ev) > SIGNIFICANT_ERRORS * self.stderr

    @property
    def rounds_to_show(self) -> float:
        """The rounds after which the expected gain or loss is two standard deviations of the luck."""
        return (SIGNIFICANT_ERRORS * self.sd / self.ev) ** 2 if self.ev else inf

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing this many minimum bets, taking the bankroll as a Brownian motion."""
        return self._ruin(self.ev, bankroll)

    def ruin_range(self, bankroll: float) -> tuple[float, float]:
        """The least and the most risk of ruin that the error of the gain leaves likely."""
        doubt = SIGNIFICANT_ERRORS * self.stderr
        return self._ruin(self.ev + doubt, bankroll), self._ruin(self.ev - doubt, bankroll)

    def _ruin(self, ev: float, bankroll: float) -> float:
        return exp(-2 * max(ev, 0) * bankroll / self.sd**2) if self.sd else float(ev < 0)


@dataclass(frozen=True)
class Difference:
    """How much more the first player gains a round than the second, on the same shuffles."""

    first: str
    second: str
    rounds: int
    ev: float
    stderr: float
    scores: tuple[float, float] = (0.0, 0.0)  # These are the SCORE of the first player and of the second.
    bets_alike: bool = True  # If the bets differ, the greater gain may come of greater bets alone.

    @property
    def clear(self) -> bool:
        return self.rounds >= FEWEST_ROUNDS and abs(self.ev) > SIGNIFICANT_ERRORS * self.stderr


def point(sums: Sums, player: int, kind: int = ESTIMATE) -> Point:
    """`kind` is GAIN for the plain mean."""
    ev = float(sums.totals[player, kind]) / sums.rounds
    if source := _source_of_errors(sums, [player], kind):
        return Point(sums.rounds, ev, _error(sums, source, _covariance(source, player, player, kind)))
    bet = float(sums.bets[player]) / sums.rounds
    return Point(sums.rounds, ev, _plain_error(sums.rounds, _sd(sums, player), bet))


def _source_of_errors(sums: Sums, players: list[int], kind: int = ESTIMATE) -> Sums | None:
    """The run whose shoes give the errors of these players, or None to take the rounds as independent.

    Real gains are nearly independent. What is left without the luck is much alike in one shoe's rounds, so
    its error can come only from the scatter of many shoes.
    """
    if min(sums.shoes[player] for player in players) >= ENOUGH_SHOES:
        return sums
    return sums.longer if kind == ESTIMATE else None


def _error(sums: Sums, source: Sums, variance: float) -> float:
    """The standard error of `sums`, from the variance of a gain per round in `source`."""
    return sqrt(max(variance, 0) * (source.rounds / sums.rounds))


def figures(
    sums: Sums, player: int, name: str, count_name: str, earlier: Sequence[tuple[Point, Point]]
) -> Figures:
    """`earlier` has the plain mean and the estimate at some moments of the run."""
    now = point(sums, player)
    if not earlier or earlier[-1][0].rounds < now.rounds:
        earlier = [*earlier, (point(sums, player, GAIN), now)]
    curve, estimates = zip(*earlier, strict=True)
    return Figures(
        name=name,
        rounds=sums.rounds,
        ev=now.ev,
        stderr=now.stderr,
        sd=_sd(sums, player),
        average_bet=float(sums.bets[player]) / sums.rounds,
        count_name=count_name,
        by_count=_count_rows(sums, player) if count_name else (),
        curve=curve,
        played=float(sums.played[player]) / sums.rounds,
        estimates=() if sums.raw else estimates,
    )


def differences(sums: Sums, players: Sequence[Figures]) -> tuple[Difference, ...]:
    """Compare each player with each earlier one."""
    found = []
    for (b, second), (a, first) in combinations(enumerate(players), 2):
        if source := _source_of_errors(sums, [a, b]):
            variance = _covariance(source, a, a) + _covariance(source, b, b) - 2 * _covariance(source, a, b)
            stderr = _error(sums, source, variance)
        else:
            stderr = hypot(first.stderr, second.stderr)
        ev, scores = first.ev - second.ev, (first.score, second.score)
        alike = isclose(first.average_bet, second.average_bet, rel_tol=_BETS_ALIKE)
        found.append(Difference(first.name, second.name, sums.rounds, ev, stderr, scores, alike))
    return tuple(found)


def _covariance(sums: Sums, a: int, b: int, kind: int = ESTIMATE) -> float:
    """The covariance of two players' gains per round.

    Shoes are independent, so it is the sum over the shoes of the product of the two residuals, over the
    square of the rounds. A residual is a shoe's gain less ev times its rounds, and the product is multiplied
    out here.
    """
    products = sums.products[a, :, b, :].tolist()
    gains, gain_rounds, rounds_gain, rounds = (products[i][j] for i in (kind, ROUNDS) for j in (kind, ROUNDS))
    ev_a, ev_b = (float(sums.totals[player, kind]) / sums.rounds for player in (a, b))
    scatter: float = gains - ev_b * gain_rounds - ev_a * rounds_gain + ev_a * ev_b * rounds
    shoes = int(max(sums.shoes[a], sums.shoes[b]))
    return scatter * shoes / (shoes - 1) / sums.rounds**2


def _sd(sums: Sums, player: int) -> float:
    return _deviation(sums.rounds, float(sums.totals[player, GAIN]), float(sums.squares[player]))


def _deviation(rounds: float, gains: float, squares: float) -> float:
    return sqrt(max(squares - gains * gains / rounds, 0) / max(rounds - 1, 1))


def _plain_error(rounds: float, sd: float, bet: float = 1) -> float:
    """The standard error of the mean of independent rounds, with their luck left in.

    A few rounds may well end alike, and so show no scatter at all. They are taken to swing by at least the
    bet, as a round of blackjack does.
    """
    return (sd if rounds >= FEWEST_ROUNDS else max(sd, bet)) / sqrt(rounds)


def error_by_groups(gains: np.ndarray, rounds: np.ndarray) -> np.ndarray | None:
    """The standard error of a gain per round, from its sums over independent groups of shoes.

    This is `_covariance` with groups in place of shoes. The groups go along the last axis of `gains`. With
    too few of them there is no answer.
    """
    groups = np.count_nonzero(rounds)
    if groups < _ENOUGH_GROUPS:
        return None
    residuals = gains - gains.sum(axis=-1, keepdims=True) / rounds.sum() * rounds
    return np.asarray(np.sqrt((residuals**2).sum(axis=-1) * groups / (groups - 1)) / rounds.sum())


def _count_rows(sums: Sums, player: int) -> tuple[CountRow, ...]:
    by_count, by_group = sums.by_count[player], sums.by_group[player]
    rounds, fewest = by_count[:, 0], _RAREST_ROW * sums.rounds
    low = int(np.argmax(rounds.cumsum() >= fewest))
    high = len(rounds) - 1 - int(np.argmax(rounds[::-1].cumsum() >= fewest))
    rows = []
    for place in range(low, high + 1):
        start, stop = 0 if place == low else place, len(rounds) if place == high else place + 1
        number, gains, squares = by_count[start:stop].sum(axis=0).tolist()
        if number:
            count = place - WIDEST_COUNT
            beyond = "" if low == high else {low: " or less", high: " or more"}.get(place, "")
            label = (f"{count:+}" if count else "0") + beyond
            sd = _deviation(number, gains, squares)
            if sums.raw:
                edge, stderr = gains / number, _plain_error(number, sd)
            else:
                edge = float(by_group[start:stop, :, 1].sum()) / number
                stderr = _row_spread(sums, player, start, stop) / sqrt(number)
            rows.append(CountRow(label, count, number / sums.rounds, edge, stderr, sd))
    return tuple(rows)


def _row_spread(sums: Sums, player: int, start: int, stop: int) -> float:
    """The standard error of the edge at these counts with the luck out, times the root of their rounds.

    Counts that came up in too few groups of shoes are taken together with their neighbors.
    """
    by_group = (_source_of_errors(sums, [player]) or sums).by_group[player]
    for more in range(len(by_group)):
        rounds, gains = by_group[max(start - more, 0) : stop + more].sum(axis=0).T
        if (error := error_by_groups(gains, rounds)) is not None:
            return float(error) * sqrt(rounds.sum())
    raise AssertionError("enough shoes fill enough groups")
