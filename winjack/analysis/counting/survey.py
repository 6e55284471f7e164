"""The slow part of sizing bets: a run to find how often each count comes up, and what a bet gains there."""

from dataclasses import dataclass, replace
from math import isfinite
from typing import NamedTuple

from winjack.analysis.counting.common import check_countable, report_progress
from winjack.analysis.counting.insurance import without_losing_insurance
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.figures import CountRow, Figures
from winjack.analysis.simulation.kernel import WIDEST_COUNT
from winjack.analysis.simulation.rounds import MOST_ROUNDS
from winjack.analysis.simulation.run import Run
from winjack.engine import Rules
from winjack.errors import InputError, whole_number
from winjack.scheduler import Progress
from winjack.strategy.player import Player, hands_per_bet

FEWEST_ROUNDS = 1000
_USUAL_ROUNDS, _UNCOMPILED_ROUNDS = 120_000_000, 2_000_000
_SECOND_HALF_SEED = 1 << 63  # Adding this gives a seed that nobody can ask for.
_MOST_OFF_SCALE = 0.05

# How many hands are played from each count up. The first entry also holds below its count.
HandsByCount = tuple[tuple[int, int], ...]
ONE_HAND: HandsByCount = ((0, 1),)


class AtCount(NamedTuple):
    """Sums over the rounds that began at a count, with one minimum bet on each hand.

    Side bets are kept apart, because they stay at one minimum bet when the main bet is raised.
    """

    at: int
    rounds: float
    gains: float
    squares: float
    side_gains: float = 0.0
    side_squares: float = 0.0
    products: float = 0.0  # The sum of each round's main gain times its side bets' gain.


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
                if not (0 < row.rounds <= MOST_ROUNDS and row.squares >= 0 and all(map(isfinite, row))):
                    raise InputError(f"the sums at a count of {row.at} are not those of a run")

    @property
    def rounds(self) -> int:
        return round(sum(row.rounds for half in self.halves for row in half))

    def hands_at(self, count: int) -> int:
        return len(_betting(Player(), self.hands, 1).hands(count))


def survey_rounds(rules: Rules, others: int, rounds: int | None) -> int:
    """Check a number of rounds for a survey, or choose one that takes some seconds."""
    if rounds is not None:
        return whole_number(rounds, FEWEST_ROUNDS, MOST_ROUNDS, "rounds")
    hands = (1 + others) * hands_per_bet(rules)
    return int(round((_USUAL_ROUNDS if compiled_kernel() else _UNCOMPILED_ROUNDS) / hands, -5))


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
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Survey:
    """Play the player's cards and side bets, but not its bets. Raises `work.Cancelled` if cancelled."""
    check_countable(rules)
    player = without_losing_insurance(rules, player)
    _betting(player, hands, 1).check(rules, others)
    rounds = survey_rounds(rules, others, rounds)
    # Telling the side bets' results from the main bet's takes three sizes of bet: see `_separate_side_bets`.
    players = [_betting(player, hands, bet) for bet in ((1, 2, 3) if player.side_bets else (1,))]
    if rules.house.max_bet_units < len(players) * rules.house.min_bet_units:
        rules = replace(rules, house=replace(rules.house, min_bet_units=1, max_bet_units=len(players)))
    halves, done = [], 0
    for size, own_seed in ((rounds // 2, seed), (rounds - rounds // 2, seed + _SECOND_HALF_SEED)):
        run = Run(rules, players, size, seed=own_seed, threads=threads, others=others).start()
        try:
            while not run.wait(0.1):
                report_progress(progress, (done + run.snapshot().rounds) / rounds)
        finally:
            run.cancel()
        results = run.snapshot().players
        _check_scale(results[0])
        sums = [_sums(rules, each, figures) for each, figures in zip(players, results, strict=True)]
        if player.side_bets:
            halves.append(tuple(_separate_side_bets(player, *rows) for rows in zip(*sums, strict=True)))
        else:
            halves.append(tuple(sums[0]))
        done += size
    report_progress(progress, 1)
    return Survey((halves[0], halves[1]), seed, hands)


def _check_scale(figures: Figures) -> None:
    highest = figures.each_count[-1]
    if highest.count == WIDEST_COUNT and highest.share > _MOST_OFF_SCALE:
        fault = f"this count is {WIDEST_COUNT} or more in {highest.share:.0%} of the rounds"
        raise InputError(f"{fault}, and bets are fitted only up to there: use smaller weights", "count")


def _sums(rules: Rules, player: Player, figures: Figures) -> list[AtCount]:
    """Turn the simulator's means for each unit bet back into sums of whole rounds' results."""

    def at_count(row: CountRow) -> AtCount:
        stake = hands_per_bet(rules) * float(player.bet(row.count))
        rounds, gain, sd = round(row.share * figures.rounds), stake * row.edge, stake * row.sd
        return AtCount(row.count, rounds, rounds * gain, (rounds - 1) * sd**2 + rounds * gain**2)

    return list(map(at_count, figures.each_count))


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
    return AtCount(one.at, one.rounds, gains, squares, one.gains - gains, side_squares, products)
