"""What a play costs, against basic strategy or against the best play for the cards unseen."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isfinite, lcm
from typing import Protocol

from winjack.analysis.coach.habits import habit_words, place_of, with_all_funds
from winjack.analysis.solver.advice import TIE, advise, best_of
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.chart_values import chart_values
from winjack.analysis.solver.edge import edge
from winjack.engine import Hand, Outcome, Play, Rules, Situation
from winjack.errors import InputError
from winjack.strategy.chart import Chart


@dataclass(frozen=True, slots=True)
class Verdict:
    situation: Situation
    play: Play
    advised: Play
    cost: float  # the expected loss in chip units; zero where the play is no mistake
    why: str = ""  # see `reasons`


class Amounts(Protocol):
    """Writes chip units as money."""

    def text(self, units: int, signed: bool = False, trim: bool = False) -> str: ...

    def estimate(self, units: float, signed: bool = False) -> str: ...


def _difference(situation: Situation, values: dict[Play, float], play: Play, other: Play) -> float:
    """What one play gains over another, in chip units."""
    difference = values[play] - values[other]
    # A record's cards need not fit its shoe, and then the solver may have nothing to say.
    return difference * situation.wager if isfinite(difference) and abs(difference) > TIE else 0.0


class Judge:
    """Prices plays and bets under one set of rules, with the payoffs rounded as at the table."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._chart = basic_strategy(rules)
        rates = map(rules.house.payoffs.rate, Outcome)
        self._rounding_period = lcm(rules.house.insurance_pays.numerator, *(r.denominator for r in rates))
        self._edge: Callable[[int | None], float] = lru_cache(maxsize=1024)(
            lambda wager: edge(rules, chart=Chart(), wager=wager)
        )

    def basic_play(self, situation: Situation) -> Play:
        """The chart's play. Insurance is taken only where the rules make it gain from a full shoe."""
        if situation.insurance:
            return best_of(chart_values(self.rules, situation, rounded=True))
        return self._chart.play(situation, self.rules)

    def verdict(self, situation: Situation, play: Play, exact: bool = False) -> Verdict:
        situation = with_all_funds(situation, self.rules)
        verdict = self._verdict(situation, play, exact)
        funds = situation.funds
        if (
            verdict.cost
            and Play.SPLIT in situation.plays
            and funds is not None
            and funds < 3 * situation.wager
        ):
            # A split is worth less to someone who cannot pay to double or split again afterwards.
            player = replace(self.rules.player, double_after_split=False, max_hands=situation.hands + 1)
            thrifty = judge_for(replace(self.rules, player=player))._verdict(situation, play, exact)
            return thrifty if thrifty.cost < verdict.cost else verdict
        return verdict

    def _verdict(self, situation: Situation, play: Play, exact: bool) -> Verdict:
        advice = None
        if exact:
            # The last few cards of a shoe have no exact answer, so basic strategy stands in.
            with suppress(InputError):
                advice = advise(self.rules, situation, rounded=True)
        advised = advice.best if advice else self.basic_play(situation)
        if play is advised:
            return Verdict(situation, play, advised, 0.0)
        values = advice.ev if advice else chart_values(self.rules, situation, rounded=True)
        return Verdict(situation, play, advised, max(0.0, _difference(situation, values, advised, play)))

    def gain_over_basic(self, situation: Situation, play: Play) -> float:
        """What a play gains, in chip units, over basic strategy with funds for anything."""
        if not situation.insurance and situation.funds is not None and situation.funds < situation.wager:
            hand = Hand.of(situation.cards, situation.from_split)
            situation = replace(situation, plays=hand.plays(self.rules, situation.hands))
        basic = self.basic_play(situation)
        if play is basic:
            return 0.0
        return _difference(situation, chart_values(self.rules, situation, rounded=True), play, basic)

    def expected(self, bet: int) -> float:
        """What a bet is expected to gain under basic strategy, in chip units."""
        # Rounding takes the same amount from bets a period apart, so a few small bets stand for all.
        period = self._rounding_period
        small = min(bet, 2 * period + bet % period)
        return small * self._edge(small) + (bet - small) * self._edge(None)


judge_for = lru_cache(maxsize=16)(Judge)


def judge(rules: Rules, situation: Situation, play: Play, exact: bool = False) -> Verdict:
    """The advised play, and what `play` costs against it: by basic strategy, or by the cards unseen."""
    return judge_for(rules).verdict(situation, play, exact)


def together(earlier: Verdict, later: Verdict) -> Verdict:
    """One verdict on the insurance of several seats, in which a right answer hides no wrong one."""
    if earlier.play is not later.play or not (earlier.cost and later.cost):
        return later if later.cost >= earlier.cost else earlier
    situation = replace(later.situation, wager=earlier.situation.wager + later.situation.wager)
    return replace(later, situation=situation, cost=earlier.cost + later.cost)


def sentence(verdict: Verdict, money: Amounts) -> str:
    """Such as "Standing on 16 against a 10 costs you $0.06 of this $10. Hit." Empty for no mistake."""
    if not verdict.cost:
        return ""
    situation = verdict.situation
    habit, wager = habit_words(place_of(situation), verdict.play), money.text(situation.wager, trim=True)
    share = f"of this {wager}" if verdict.cost <= situation.wager else f"on this {wager} bet"
    return f"{habit} costs you {money.estimate(verdict.cost)} {share}. {verdict.advised.title()}."
