"""The slow part of sizing bets: a run to find how often each count comes up, and what a bet gains there."""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from winjack.analysis.counting.insurance import without_losing_insurance
from winjack.analysis.counting.work import advance, check_countable
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.figures import Figures
from winjack.analysis.simulation.kernel import WIDEST_COUNT
from winjack.analysis.simulation.rounds import MOST_ROUNDS
from winjack.analysis.simulation.run import Run
from winjack.engine import Rules
from winjack.errors import InputError, whole_number
from winjack.scheduler import Progress
from winjack.strategy.player import Player, seats_played

FEWEST_ROUNDS = 1000
_USUAL_ROUNDS, _UNCOMPILED_ROUNDS = 120_000_000, 2_000_000
_OTHER_SEED = 1 << 63  # further off than any seed that can be asked for
_MOST_OFF_SCALE = 0.05


class AtCount(NamedTuple):
    """Sums over the rounds that began at a count, with one minimum bet on each hand."""

    at: int
    rounds: float
    gains: float
    squares: float


@dataclass(frozen=True)
class Survey:
    """Two runs on different shuffles, so that bets that were fitted to either can be tried on the other."""

    halves: tuple[tuple[AtCount, ...], tuple[AtCount, ...]]
    seed: int

    def __post_init__(self) -> None:
        """It may have been read from a file."""
        for half in self.halves:
            whole_number(len(half), 1)
            for row in half:
                whole_number(row.at, -WIDEST_COUNT, WIDEST_COUNT)
                if not (0 < row.rounds <= MOST_ROUNDS and row.squares >= 0 and abs(row.gains) < inf):
                    raise InputError(f"the sums at a count of {row.at} are not those of a run")

    @property
    def rounds(self) -> int:
        return round(sum(row.rounds for half in self.halves for row in half))


def usual_rounds(rules: Rules, others: int = 0) -> int:
    """As many as take some seconds."""
    hands = (1 + others) * seats_played(rules)
    return int(round((_USUAL_ROUNDS if compiled_kernel() else _UNCOMPILED_ROUNDS) / hands, -5))


def take_survey(
    rules: Rules,
    player: Player,
    *,
    others: int = 0,
    rounds: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Survey:
    """The player's own bets and side bets have no part in it. Raises `work.Cancelled` if cancelled."""
    check_countable(rules)
    flat = replace(without_losing_insurance(rules, player), count=player.system, bets=(), side_bets=())
    flat.check(rules, others)
    rounds = usual_rounds(rules, others) if rounds is None else rounds
    rounds = whole_number(rounds, FEWEST_ROUNDS, MOST_ROUNDS, "rounds")
    halves, done = [], 0
    for size, own_seed in ((rounds // 2, seed), (rounds - rounds // 2, seed + _OTHER_SEED)):
        run = Run(rules, [flat], size, seed=own_seed, threads=threads, others=others).start()
        try:
            while not run.wait(0.1):
                advance(progress, (done + run.snapshot().rounds) / rounds)
        finally:
            run.cancel()
        halves.append(_rows(run.snapshot().players[0], seats_played(rules)))
        done += size
    advance(progress, 1)
    return Survey((halves[0], halves[1]), seed)


def _rows(figures: Figures, hands: int) -> tuple[AtCount, ...]:
    rows = []
    for row in figures.each_count:
        if row.count == WIDEST_COUNT and row.share > _MOST_OFF_SCALE:
            fault = f"this count is {WIDEST_COUNT} or more in {row.share:.0%} of the rounds"
            raise InputError(f"{fault}, and bets are fitted only up to there: use smaller weights", "count")
        rounds, gain, sd = round(row.share * figures.rounds), hands * row.edge, hands * row.sd
        rows.append(AtCount(row.count, rounds, rounds * gain, (rounds - 1) * sd**2 + rounds * gain**2))
    return tuple(rows)
