"""The slow part of sizing bets: a run to find how often each count comes up, and what a bet gains there."""

from dataclasses import dataclass, replace
from itertools import chain
from math import isfinite
from typing import NamedTuple

import numpy as np

from winjack.analysis.counting.common import check_countable, report_progress
from winjack.analysis.counting.insurance import without_losing_insurance
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.kernel import GROUPS, WIDEST_COUNT
from winjack.analysis.simulation.rounds import MOST_ROUNDS
from winjack.analysis.simulation.run import Run
from winjack.analysis.simulation.sums import Sums
from winjack.engine import Rules
from winjack.errors import InputError, whole_number
from winjack.scheduler import Progress
from winjack.strategy.player import Player, hands_per_bet

FEWEST_ROUNDS = 1000
_RAW_ROUNDS, _UNCOMPILED_RAW_ROUNDS = 120_000_000, 2_000_000
_SHARE_WITHOUT_LUCK = 0.3  # A round takes up to three times as long when its luck is measured.
_SECOND_HALF_SEED = 1 << 63  # Adding this gives a seed that nobody can ask for.
_MOST_OFF_SCALE = 0.05

# How many hands are played from each count up. The first entry also holds below its count.
HandsByCount = tuple[tuple[int, int], ...]
ONE_HAND: HandsByCount = ((0, 1),)


class AtCount(NamedTuple):
    """Sums over the rounds that began at a count, with one minimum bet on each hand.

    Side bets are kept apart, because they stay at one minimum bet when the main bet is raised. Unless the
    survey is raw, the luck is taken out of the gains, but not out of their squares and products.
    """

    at: int
    rounds: float
    gains: float
    squares: float
    side_gains: float = 0.0
    side_squares: float = 0.0
    products: float = 0.0  # This is the sum of each round's main gain times its side bets' gain.
    # These are the rounds, the gains and any side gains again, in each group of shoes. Their scatter gives
    # the errors. A raw survey has none.
    groups: tuple[tuple[float, ...], ...] = ()

    @property
    def sums(self) -> tuple[float, ...]:
        return self[1:-1]


@dataclass(frozen=True)
class Survey:
    """Two runs on different shuffles, so that bets that were fitted to either can be tried on the other."""

    halves: tuple[tuple[AtCount, ...], tuple[AtCount, ...]]
    seed: int
    hands: HandsByCount = ONE_HAND

    def __post_init__(self) -> None:
        """Check the sums, since they may have been read from a file."""
        for half in self.halves:
            whole_number(len(half), 1)
            for row in half:
                whole_number(row.at, -WIDEST_COUNT, WIDEST_COUNT)
                finite = all(map(isfinite, chain(row.sums, *row.groups)))
                grouped = len(row.groups) <= 3 and all(len(each) == GROUPS for each in row.groups)
                if not (0 < row.rounds <= MOST_ROUNDS and row.squares >= 0 and finite and grouped):
                    raise InputError(f"the sums at a count of {row.at} are not those of a run")

    def __add__(self, other: "Survey") -> "Survey":
        """Join more rounds to these. A half may then have several rows for one count."""
        return replace(self, halves=(self.halves[0] + other.halves[0], self.halves[1] + other.halves[1]))

    @property
    def rounds(self) -> int:
        return round(sum(row.rounds for half in self.halves for row in half))

    def hands_at(self, count: int) -> int:
        return len(_betting(Player(), self.hands, 1).hands(count))


def survey_rounds(rules: Rules, others: int, rounds: int | None, raw: bool = False) -> int:
    """Check a number of rounds for a survey, or choose one that takes some seconds."""
    if rounds is not None:
        return whole_number(rounds, FEWEST_ROUNDS, MOST_ROUNDS, "rounds")
    hands = (1 + others) * hands_per_bet(rules)
    usual = _RAW_ROUNDS if compiled_kernel() else _UNCOMPILED_RAW_ROUNDS
    return round(round(usual / hands, -5) * (1 if raw else _SHARE_WITHOUT_LUCK))


def _betting(player: Player, hands: HandsByCount, bet: int) -> Player:
    """The player with the same bet on every hand."""
    return replace(player, count=player.system, bets=tuple((at, (bet,) * number) for at, number in hands))


def take_survey(
    rules: Rules,
    player: Player,
    *,
    hands: HandsByCount = ONE_HAND,
    others: int = 0,
    rounds: int | None = None,
    raw: bool = False,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Survey:
    """Play the player's cards and side bets, but not its bets. Raises `work.Cancelled` if cancelled."""
    check_countable(rules)
    player = without_losing_insurance(rules, player)
    _betting(player, hands, 1).check(rules, others)
    rounds = survey_rounds(rules, others, rounds, raw)
    # Telling the side bets' results from the main bet's takes three sizes of bet: see `_separate_side_bets`.
    players = [_betting(player, hands, bet) for bet in ((1, 2, 3) if player.side_bets else (1,))]
    if rules.house.max_bet_units < len(players) * rules.house.min_bet_units:
        rules = replace(rules, house=replace(rules.house, min_bet_units=1, max_bet_units=len(players)))
    halves, done = [], 0
    for size, own_seed in ((rounds // 2, seed), (rounds - rounds // 2, seed + _SECOND_HALF_SEED)):
        run = Run(rules, players, size, raw=raw, seed=own_seed, threads=threads, others=others).start()
        try:
            while not run.wait(0.1):
                report_progress(progress, (done + run.snapshot().rounds) / rounds)
        finally:
            run.cancel()
        run.snapshot()  # This raises any failure of the run.
        assert run.sums
        sums = [_rows(rules, each, run.sums, place) for place, each in enumerate(players)]
        _check_scale(sums[0][-1], size)
        if player.side_bets:
            halves.append(tuple(_separate_side_bets(player, *rows) for rows in zip(*sums, strict=True)))
        else:
            halves.append(tuple(sums[0]))
        done += size
    report_progress(progress, 1)
    return Survey((halves[0], halves[1]), seed, hands)


def _check_scale(highest: AtCount, rounds: int) -> None:
    if highest.at == WIDEST_COUNT and (share := highest.rounds / rounds) > _MOST_OFF_SCALE:
        fault = f"this count is {WIDEST_COUNT} or more in {share:.0%} of the rounds"
        raise InputError(f"{fault}, and bets are fitted only up to there: use smaller weights", "count")


def _rows(rules: Rules, player: Player, sums: Sums, place: int) -> list[AtCount]:
    """Turn the simulator's sums for each unit bet into sums of whole rounds' results."""
    rows = []
    by_count = zip(sums.by_count[place].tolist(), sums.by_group[place], strict=True)
    for count, ((rounds, gains, squares), by_group) in enumerate(by_count, -WIDEST_COUNT):
        if not rounds:
            continue
        stake = hands_per_bet(rules) * float(player.bet(count))
        row = AtCount(count, rounds, stake * gains, stake**2 * squares)
        if not sums.raw:
            groups = by_group * [1, stake]
            row = row._replace(gains=float(groups[:, 1].sum()), groups=_saved(groups.T))
        rows.append(row)
    return rows


def _saved(groups: np.ndarray) -> tuple[tuple[float, ...], ...]:
    """An error needs few digits, and the rest would only fill the saved survey."""
    return tuple(map(tuple, groups.round(3).tolist()))


def _separate_side_bets(player: Player, one: AtCount, two: AtCount, three: AtCount) -> AtCount:
    """Split the results of the same cards, played with main bets of 1, 2 and 3, into main and side bets.

    If a main bet of 1 gains X and the side bets gain S, a bet of b gains bX + S. The sum of those is a line
    in b. The sum of their squares is the parabola b²ΣX² + 2bΣXS + ΣS², which three points determine.
    """
    if not player.side_bets_at(one.at):
        return one
    gains = two.gains - one.gains
    squares = max((three.squares - 2 * two.squares + one.squares) / 2, 0)
    products = (two.squares - one.squares - 3 * squares) / 2
    side_squares = max(one.squares - squares - 2 * products, 0)
    row = AtCount(one.at, one.rounds, gains, squares, one.gains - gains, side_squares, products)
    if not one.groups:
        return row
    (rounds, both), main = one.groups, np.subtract(two.groups[1], one.groups[1])
    return row._replace(groups=_saved(np.array([rounds, main, both - main])))
