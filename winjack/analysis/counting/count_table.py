"""A survey's sums as arrays by count, which say in an instant what any bets would have gained."""

from dataclasses import dataclass, replace
from math import sqrt

import numpy as np

from winjack.analysis.counting.survey import AtCount, Survey
from winjack.analysis.simulation.figures import error_by_groups
from winjack.analysis.simulation.kernel import GROUPS
from winjack.analysis.solver.draws import Floats, Ints

_FEWEST_ROUNDS_AT_AN_END = 2000  # Rarer counts are joined to their neighbors.
_LEAST_UNEVENNESS = 0.0001  # A count's true edge is taken to lie at least so far from its neighbors' line.
_PRIOR_ROUNDS = 100  # A count's mean square is blended with so many rounds of the usual one.
_TINY = 1e-3  # This is added to numbers of rounds, so that a count that never came up divides by no zero.


@dataclass(frozen=True)
class CountTable:
    """The fields of `AtCount`, from the lowest count up.

    `bets` has the bet on each hand at each count. It may be one ramp, or have a ramp in each row.
    """

    lowest_count: int
    hands: Ints
    groups: Floats  # the rounds, gains and side gains, by count and group; all 0 for a raw survey
    rounds: Floats
    gains: Floats
    squares: Floats
    side_gains: Floats
    side_squares: Floats
    products: Floats

    def ev(self, bets: Floats) -> Floats:
        return np.asarray((bets @ self.gains + (bets > 0) @ self.side_gains) / self.rounds.sum())

    def sd(self, bets: Floats) -> Floats:
        squares = bets**2 @ self.squares + 2 * (bets @ self.products) + (bets > 0) @ self.side_squares
        return np.asarray(np.sqrt(np.maximum(squares / self.rounds.sum() - self.ev(bets) ** 2, 1e-12)))

    def ratio(self, bets: Floats) -> Floats:
        """The gain over its standard deviation. SCORE is a million times its square."""
        return np.asarray(self.ev(bets) / self.sd(bets))

    def ratio_error(self, bets: Floats) -> Floats:
        """The standard error of `ratio`. Without groups, that of ev is taken as sd / √rounds."""
        rounds, gains, side_gains = self.groups
        error = error_by_groups(bets @ gains + (bets > 0) @ side_gains, rounds.sum(axis=0))
        return np.asarray(1 / sqrt(self.rounds.sum()) if error is None else error / self.sd(bets))

    def _noise(self) -> tuple[Floats, Floats]:
        """The variance of each count's gains, and of its side gains."""
        rounds, *gains = self.groups
        if not rounds.any():
            return self.squares, self.side_squares
        main, side = (
            ((each - (each.sum(axis=1) / (self.rounds + _TINY))[:, None] * rounds) ** 2).sum(axis=1)
            for each in gains
        )
        return main, side

    def smoothed(self) -> "CountTable":
        """The table with most of the noise taken out of its edges, so that bets are not fitted to it."""
        rounds, (noise, side_noise) = self.rounds + _TINY, self._noise()
        # An edge is smooth in the count only for each hand, since the number of hands jumps.
        edges = _smooth_means(rounds, self.gains / self.hands, noise / self.hands**2)
        direction = count_direction(edges, rounds)
        edges = direction * nearest_rising(direction * edges, rounds)

        alike = self.hands == self.hands[:, None]
        usual_square = (alike @ self.squares + _TINY) / (alike @ rounds)
        squares = rounds * (self.squares + _PRIOR_ROUNDS * usual_square) / (rounds + _PRIOR_ROUNDS)

        side_gains, placed = np.zeros(len(rounds)), self.side_squares > 0
        if placed.any():
            side = self.side_gains / self.hands, side_noise / self.hands**2
            side_gains = placed * _smooth_means(placed * self.rounds + _TINY, *side) * rounds * self.hands
        gains = edges * rounds * self.hands
        return replace(self, rounds=rounds, gains=gains, squares=squares, side_gains=side_gains)


def count_direction(edges: Floats, rounds: Floats) -> int:
    """Give 1 if the edge rises with the count, or -1 for a count that is kept upside down."""
    return 1 if np.cov(np.arange(len(edges)), edges, aweights=rounds, ddof=0)[0, 1] >= 0 else -1


def _smooth_means(rounds: Floats, gains: Floats, noise: Floats) -> Floats:
    """Draw each count's mean gain towards the line through those around it, the more so if it is rare."""
    place = np.arange(len(rounds))
    distance = place - place[:, None]
    width = max(1.5, 0.75 * sqrt(float(np.cov(place, aweights=rounds, ddof=0))))
    nearness = np.exp(-0.5 * (distance / width) ** 2)
    # For each count this is a least-squares line a + b × distance, of which only a is wanted. Its equations
    # are a s0 + b s1 = t0 and a s1 + b s2 = t1.
    s0, s1, s2 = ((nearness * distance**power * rounds).sum(axis=1) for power in range(3))
    t0, t1 = ((nearness * distance**power * gains).sum(axis=1) for power in range(2))
    line = ((s2 + _TINY) * t0 - s1 * t1) / (s0 * (s2 + _TINY) - s1**2)
    # Luck scatters a mean of n rounds with a variance of mean_square / n. Any more scatter about the lines
    # is real, as it is in a single deck. The line then says as much as mean_square / real_scatter rounds do.
    mean_square = noise.sum() / rounds.sum()
    real_scatter = ((gains - line * rounds) ** 2 / rounds - mean_square)[noise > 0].sum() / rounds.sum()
    line_rounds = mean_square / max(real_scatter, _LEAST_UNEVENNESS**2)
    means: Floats = (gains + line_rounds * line) / (rounds + line_rounds)
    return means


def nearest_rising(values: Floats, weights: Floats) -> Floats:
    """The nearest values that never fall: neighbors that are out of order share their weighted mean."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in zip(values.tolist(), weights.tolist(), strict=True):
        total, size = value * weight, 1
        while pools and pools[-1][0] / pools[-1][1] > total / weight:
            earlier_total, earlier_weight, earlier_size = pools.pop()
            total, weight, size = total + earlier_total, weight + earlier_weight, size + earlier_size
        pools.append((total, weight, size))
    return np.repeat([total / weight for total, weight, _ in pools], [size for _, _, size in pools])


def tabulate(survey: Survey) -> tuple[CountTable, CountTable, CountTable]:
    """Make tables of the whole survey, its first half and its second half, all over the same counts."""

    every_row = survey.halves[0] + survey.halves[1]
    counts = np.array([row.at for row in every_row], int)
    low, high = int(counts.min()), int(counts.max())
    rounds = np.bincount(counts - low, [row.rounds for row in every_row])
    fewest = min(_FEWEST_ROUNDS_AT_AN_END, survey.rounds // 100)
    low += int((rounds.cumsum() < fewest).sum())
    high -= int((rounds[::-1].cumsum() < fewest).sum())
    hands = np.array([survey.hands_at(count) for count in range(low, high + 1)])

    def table(*halves: tuple[AtCount, ...]) -> CountTable:
        sums = np.zeros((len(every_row[0].sums), len(hands)))
        groups = np.zeros((3, len(hands), len(halves), GROUPS))
        for half, rows in enumerate(halves):
            for row in rows:
                place = int(min(max(row.at, low), high)) - low
                sums[:, place] += row.sums
                groups[: len(row.groups), place, half] += np.reshape(row.groups, (-1, GROUPS))
        return CountTable(low, hands, groups.reshape(3, len(hands), -1), *sums)

    return table(*survey.halves), table(survey.halves[0]), table(survey.halves[1])
