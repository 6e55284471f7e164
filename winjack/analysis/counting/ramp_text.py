"""A ramp and its risks in words, for the command, the workshop and the printed card alike."""

from collections.abc import Callable, Iterator
from math import ceil

from winjack.analysis.counting.ramps import Ramp, RampStep
from winjack.analysis.simulation.report import approximate
from winjack.strategy.counting import count_range_text

Amount = Callable[[float], str]  # This writes a number of minimum bets.


def chance_text(chance: float) -> str:
    if not 0.001 <= chance <= 0.999:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{chance:.1%}"


def step_cells(step: RampStep, amount: Amount) -> tuple[str, str, str, str]:
    bet = amount(step.bet) if step.bet else "watch"
    if step.hands > 1:
        bet = f"{step.hands} hands of {bet}"
    return count_range_text(step.low, step.high), bet, f"{step.share:.1%}", f"{step.edge:+.2%}"


def ruin_range(ramp: Ramp) -> str:
    worst, best = (chance_text(each.ruin(ramp.bankroll)) for each in ramp.bounds)
    return best if best == worst else f"{best} to {worst}"


def score_rows(ramp: Ramp) -> Iterator[tuple[str, str]]:
    worst, best = ramp.bounds
    yield "SCORE", f"{ramp.score:,.1f} ({worst.score:,.1f} to {best.score:,.1f})"
    yield "N0", f"{approximate(ramp.n0)} rounds"


def limit_warning(ramp: Ramp, amount: Amount) -> str:
    """Why the risk is not the one that was wanted, if the table's limits are the cause."""
    if ramp.too_risky and ramp.wanted_ruin:
        needed = amount(ceil(ramp.bankroll_for(ramp.wanted_ruin)))
        return f"even the safest bets need a bankroll of {needed} for that risk"
    if ramp.at_table_limit:
        return "the table's limit keeps the bets under what the bankroll could carry"
    return ""
