"""What a side bet is expected to gain from a full shoe, with its payoffs rounded as at the table."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from winjack.analysis.solver.side_bets import side_bet_values
from winjack.engine import Rules, SideBets
from winjack.engine.side_bets import Pays


@lru_cache(maxsize=256)
def _value(rules: Rules, name: str, pays: Pays) -> float:
    return side_bet_values(replace(rules, side_bets=SideBets(**{name: pays})))[name]


def _chance_of_at_least(rules: Rules, name: str, least: Fraction) -> float:
    """The chance of winning at this rate or more, which is what raising those payoffs by one adds."""
    lines = [line for line, rate in rules.side_bets.offered[name] if rate >= least]
    low, high = (_value(rules, name, tuple((line, Fraction(rate)) for line in lines)) for rate in (1, 2))
    return high - low


def expected_side_bet(rules: Rules, name: str, stake: int) -> float:
    """The expected gain in chip units. Two matches of the dealer's card are each rounded separately."""
    pays = rules.side_bets.offered[name]
    expected, dropped = stake * _value(rules, name, pays), Fraction()
    for rate in sorted({rate for _, rate in pays}):
        if more := stake * rate % 1 - dropped:
            expected -= more * _chance_of_at_least(rules, name, rate)
            dropped += more
    return expected
