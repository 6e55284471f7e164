"""What a play costs, against basic strategy or against the best play for the cards unseen."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from math import isfinite, lcm
from typing import Protocol

from winjack.analysis.coach.habits import habit_words, place_of, play_word, with_all_funds
from winjack.analysis.coach.side_bets import expected_side_bet
from winjack.analysis.solver.advice import TIE, advise, best_of, blackjack_chance
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.chart_values import chart_values, from_full_shoe
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.questions import early_values
from winjack.engine import Outcome, Play, Rules, Situation
from winjack.errors import InputError
from winjack.strategy.chart import Chart, chart_key
from winjack.strategy.rows import Place, finest_row


# It is never changed, but a frozen one takes five times as long to make, and a history needs a great many.
@dataclass(slots=True)
class Verdict:
    situation: Situation
    place: Place
    play: Play
    advised: Play
    cost: float  # The expected loss in chip units, which is zero where the play is no mistake.
    why: str = ""  # Why the advised play is better. `reasons.explained` fills this in.
    lapse: str = ""  # What the user's own system says, if the play departs from it, even at no cost.
    caveat: str = ""  # Why the play earns neither praise nor blame. `with_caveat` fills this in.
    exact: bool = False  # Whether it was judged by the cards unseen, and not by a chart.
    when: str = ""  # The counts at which the system makes the advised play, such as "at +2 or more".

    @property
    def wrong(self) -> bool:
        return bool(self.cost or self.lapse)


class MoneyFormatter(Protocol):
    """Writes chip units as money."""

    def text(self, units: int, signed: bool = False, trim: bool = False) -> str: ...

    def estimate(self, units: float, signed: bool = False) -> str: ...


def at_stake(situation: Situation) -> int:
    """The opening bets that the solver's values are a share of: two, while the hands may still switch."""
    return situation.wager * (2 if situation.other else 1)


def short_of_funds(situation: Situation) -> bool:
    """Whether the player could not put up the wager again."""
    return situation.funds is not None and situation.funds < situation.wager


def may_run_short(situation: Situation) -> bool:
    """Whether the player could not pay for a split and for a further bet on each half."""
    return situation.funds is not None and situation.funds < 3 * situation.wager


def _difference(situation: Situation, values: dict[Play, float], play: Play, other: Play) -> float:
    """What one play gains over another, in chip units."""
    difference = values[play] - values[other]
    # A record's cards need not fit its shoe, and then the solver may have nothing to say.
    return difference * at_stake(situation) if isfinite(difference) and abs(difference) > TIE else 0.0


@cache
def _one_of_each(place: Place) -> Place:
    """A table finds its key sooner if that is the very same object."""
    return place


class Judge:
    """Prices plays and bets under one set of rules, with the payoffs rounded as at the table."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._chart = basic_strategy(rules)
        self._cells: dict[Hashable, tuple[Place, Play | None]] = {}
        # One verdict asks several times for its cell and its values, so the latest of each is kept.
        self._latest_cell: tuple[Situation, tuple[Place, Play | None]] | None = None
        self._latest_values: tuple[Situation, dict[Play, float]] | None = None
        rates = (*map(rules.house.payoffs.rate, Outcome), *(bonus.pays for bonus in rules.house.bonuses))
        self._rounding_period = lcm(rules.house.insurance_pays.numerator, *(r.denominator for r in rates))
        self._edge: Callable[[int | None], float] = lru_cache(maxsize=1024)(
            lambda wager: edge(rules, chart=Chart(), wager=wager)
        )
        self.expected: Callable[[int], float] = lru_cache(1024)(self._expected)
        self.expected_side_bet: Callable[[str, int], float] = lru_cache(1024)(
            partial(expected_side_bet, rules)
        )

    def place(self, situation: Situation) -> Place:
        """The decision's chart cell. It is in a finer row if the chart has one for such hands."""
        return self._on_chart(situation)[0]

    def settled_play(self, situation: Situation) -> Play | None:
        """Basic strategy's play, where the chart's cell settles it whatever the wager and the cards are."""
        return self._on_chart(situation)[1]

    def _on_chart(self, situation: Situation) -> tuple[Place, Play | None]:
        """The decision's cell, and its play unless that takes more than the cell to find."""
        if (latest := self._latest_cell) and latest[0] is situation:
            return latest[1]
        key = chart_key(situation)
        if (found := self._cells.get(key)) is None:
            row, column = place_of(situation)
            if self._chart.further and row.startswith(("hard", "soft")):
                row = self._chart.row_for(finest_row(row, len(situation.cards), situation.free), column)
            play = (
                None
                if situation.insurance or situation.switching
                else self._chart.play(situation, self.rules)
            )
            unsettled = play is Play.SURRENDER and self.rules.surrenders_early(situation.up)
            found = self._cells[key] = _one_of_each((row, column)), None if unsettled else play
        self._latest_cell = situation, found
        return found

    def basic_play(self, situation: Situation) -> Play:
        """The chart's play. Insurance is taken only where the rules make it gain from a full shoe."""
        if play := self._on_chart(situation)[1]:
            return play
        if situation.insurance:
            return best_of(self.values(situation))
        play = self._chart.play(situation, self.rules)
        if play is Play.SURRENDER and not situation.question and self._asked_early(situation):
            # The cell may say so only for fear of the blackjack that the peek has now ruled out.
            others = tuple(each for each in situation.plays if each is not play)
            instead, values = (
                self._chart.play(replace(situation, plays=others), self.rules),
                self.values(situation),
            )
            return max(play, instead, key=values.__getitem__)
        return play

    def _asked_early(self, situation: Situation) -> bool:
        """Whether this hand was offered a surrender before the peek.

        The answer is no under switch, where the chart's value depends on its late surrenders being kept.
        """
        as_dealt = len(situation.cards) == 2 and not (situation.from_split or self.rules.player.switch)
        return as_dealt and self.rules.surrenders_early(situation.up)

    def values(self, situation: Situation) -> dict[Play, float]:
        """The value of each play if basic strategy is followed afterwards, as a share of the stake."""
        if not ((latest := self._latest_values) and latest[0] is situation):
            latest = self._latest_values = situation, self._values(situation)
        return latest[1]

    def _values(self, situation: Situation) -> dict[Play, float]:
        rules = self.rules
        if not (situation.early and self._asked_early(situation)):
            return chart_values(rules, situation, rounded=True)

        def worth(later: Situation) -> float:
            return self.values(later)[self.basic_play(later)]

        blackjack = blackjack_chance(rules, from_full_shoe(rules, situation))
        return early_values(rules, situation, worth, blackjack, situation.wager)

    def verdict(self, situation: Situation, play: Play, exact: bool = False) -> Verdict:
        return self.verdict_among_plays(with_all_funds(situation, self.rules), play, exact)

    def verdict_among_plays(self, situation: Situation, play: Play, exact: bool = False) -> Verdict:
        """The verdict where the situation lists every play that its funds can pay for, as a replay's does."""
        place, advised = self._on_chart(situation)
        if play is advised and not exact:
            return Verdict(situation, place, play, play, 0.0)
        verdict = self._verdict(situation, play, exact)
        if (
            verdict.cost
            and may_run_short(situation)
            and Play.SPLIT in situation.plays
            and situation.hand.costs(Play.SPLIT, self.rules)
        ):
            # A split is worth less to someone who cannot pay to double or split again afterwards.
            player = replace(self.rules.player, double_after_split=False, max_hands=situation.hands + 1)
            poorer = judge_for(replace(self.rules, player=player))._verdict(situation, play, exact)
            return poorer if poorer.cost < verdict.cost else verdict
        return verdict

    def _verdict(self, situation: Situation, play: Play, exact: bool) -> Verdict:
        advice = None
        if exact:
            # The last few cards of a shoe have no exact answer, so basic strategy stands in.
            with suppress(InputError):
                advice = advise(self.rules, situation, rounded=True)
        advised = advice.best if advice else self.basic_play(situation)
        cost = 0.0
        if play is not advised:
            values = advice.ev if advice else self.values(situation)
            cost = max(0.0, _difference(situation, values, advised, play))
        return Verdict(situation, self.place(situation), play, advised, cost, exact=advice is not None)

    def gain_over_basic(self, situation: Situation, play: Play) -> float:
        """What a play gains, in chip units, over basic strategy with funds for anything."""
        if short_of_funds(situation) and not situation.question:
            situation = replace(situation, plays=situation.open_plays(self.rules))
        return self.gain(situation, play, self.basic_play(situation))

    def gain(self, situation: Situation, play: Play, other: Play) -> float:
        """What one play gains over another from a full shoe, in chip units."""
        if play is other:
            return 0.0
        return _difference(situation, self.values(situation), play, other)

    def _expected(self, bet: int) -> float:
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
    if earlier.play is not later.play or not (earlier.wrong and later.wrong):
        return max(later, earlier, key=lambda verdict: (verdict.wrong, verdict.cost))
    situation = replace(later.situation, wager=earlier.situation.wager + later.situation.wager)
    return replace(later, situation=situation, cost=earlier.cost + later.cost)


def sentence(verdict: Verdict, money: MoneyFormatter) -> str:
    """Such as "Standing on 16 against a 10 costs you $0.06 of this $10. Hit." Empty for no mistake."""
    if not verdict.wrong:
        return ""
    situation, place = verdict.situation, verdict.place
    if verdict.lapse:
        price = f", and costs {money.estimate(verdict.cost)}" if verdict.cost else ""
        return f"{habit_words(place, verdict.play)} is off your system{price}. {verdict.lapse}"
    habit, wager = habit_words(place, verdict.play), money.text(situation.wager, trim=True)
    share = f"of this {wager}" if verdict.cost <= situation.wager else f"on this {wager} bet"
    if situation.other:
        share = f"on two {wager} bets"
    elif situation.doubled:
        share = f"of this {money.text(2 * situation.wager, trim=True)}"
    advice = play_word(place, verdict.advised).capitalize()
    return f"{habit} costs you {money.estimate(verdict.cost)} {share}. {advice}."
