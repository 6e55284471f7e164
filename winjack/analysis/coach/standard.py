"""A player's system as the standard: its play and its bet at a count, and the index that says so."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from math import ceil, floor, isfinite
from operator import mul
from typing import NamedTuple

from winjack.analysis.coach.habits import play_word, with_all_funds
from winjack.analysis.coach.judge import MoneyFormatter, Verdict, at_stake, judge_for
from winjack.analysis.counting.insurance import without_losing_insurance
from winjack.analysis.solver.advice import exact_values
from winjack.analysis.solver.basic import basic_strategy, fill
from winjack.analysis.solver.many_hands import exact_values_of
from winjack.engine import Play, Rules, Situation, Tally
from winjack.errors import InputError
from winjack.strategy.chart import chart_key, column_for
from winjack.strategy.counting import count_text
from winjack.strategy.player import Player, hands_per_bet, uncountable

_exact_values = lru_cache(maxsize=4)(exact_values)


class Comparison(NamedTuple):
    """What one play gains over another is to be found, for the cards unseen."""

    situation: Situation
    play: Play
    other: Play

    @property
    def to_solve(self) -> Situation:
        """The decision without a needless split, which takes several times as long to solve as the rest."""
        plays = self.situation.plays
        if Play.SPLIT not in plays or Play.SPLIT in (self.play, self.other):
            return self.situation
        return replace(self.situation, plays=tuple(each for each in plays if each is not Play.SPLIT))

    def gain(self, rules: Rules, values: dict[Play, float] | None) -> float:
        """In chip units. The last few cards of a shoe have no exact values, so a full one stands in."""
        values = values or judge_for(rules).values(self.to_solve)
        gain = (values[self.play] - values[self.other]) * at_stake(self.situation)
        return gain if isfinite(gain) else 0.0


def gain_for_unseen_cards(rules: Rules, situation: Situation, play: Play, other: Play) -> float:
    """What one play gains over another for the cards unseen, in chip units."""
    if play is other:
        return 0.0
    comparison, values = Comparison(situation, play, other), None
    with suppress(InputError):
        values = _exact_values(rules, comparison.to_solve, rounded=True)
    return comparison.gain(rules, values)


def gains_for_unseen_cards(rules: Rules, comparisons: Sequence[Comparison]) -> list[float]:
    """`gain_for_unseen_cards` for many, which is quicker than asking for each."""
    asked = [None if each.play is each.other else each.to_solve for each in comparisons]
    solved = exact_values_of(rules, filter(None, asked))
    return [
        each.gain(rules, solved.get(situation)) if situation else 0.0
        for each, situation in zip(comparisons, asked, strict=True)
    ]


def side_of(index: int, count: int) -> str:
    return f"at {count_text(index)} or more" if count >= index else f"below {count_text(index)}"


def ramp_steps(player: Player) -> list[int]:
    """The counts at which the bet changes."""
    starts = [start for start, _ in player.bets]
    return [high for low, high in pairwise(starts) if player.hands(low) != player.hands(high)]


class BetVerdict(NamedTuple):
    at: int  # The count at which the bet was made.
    made: tuple[int, ...]  # The bet on each hand, in chip units. A pair that may switch is one hand.
    wanted: tuple[int, ...]  # The system's bet on each hand. It is empty where the system watches.
    right: bool


class Standard:
    """Judges plays and bets by a system. A count of None means that only the system's chart applies."""

    def __init__(self, rules: Rules, player: Player) -> None:
        self.rules, self.player = rules, without_losing_insurance(rules, player)
        self.judge, self._basic, chart = judge_for(rules), basic_strategy(rules), fill(rules, player.chart)
        self._chart_at = cache(lambda count: chart if count is None else player.deviating(count).over(chart))
        self._settled: dict[Hashable, Play | None] = {}
        self._charted: dict[Hashable, Play] = {}
        self._indices: dict[Hashable, list[int]] = {}
        self._counts: dict[Hashable, int] = {}
        self._bet_verdict = lru_cache(maxsize=1024)(self._judge_bets)
        self._limits: dict[str, set[int]] = {}
        for each in player.deviations:
            limits = (limit for limit in (each.at_or_above, each.below) if limit is not None)
            self._limits.setdefault(each.up, set()).update(limits)

    @cached_property
    def counts(self) -> bool:
        return not uncountable(self.rules)

    def play(self, situation: Situation, count: int | None) -> Play:
        if situation.insurance:
            if count is None or self.player.insure_at is None:
                return self.judge.basic_play(situation)
            return Play.INSURE if self.player.insures(count) else Play.DECLINE
        play = self._charted_play(situation, count)
        # Basic strategy differs from its own chart only where the chart surrenders.
        if play is Play.SURRENDER and play is self._basic.play(situation, self.rules):
            return self.judge.basic_play(situation)
        return play

    def _charted_play(self, situation: Situation, count: int | None) -> Play:
        if situation.switching:
            return self._chart_at(count).play(situation, self.rules)
        if (play := self._charted.get(key := (chart_key(situation), count))) is None:
            play = self._charted[key] = self._chart_at(count).play(situation, self.rules)
        return play

    def settled_play(self, situation: Situation) -> Play | None:
        """As `Judge.settled_play`, where the system makes that play at every count too."""
        if (key := chart_key(situation)) not in self._settled:
            play, limits = self.judge.settled_play(situation), self._limits.get(column_for(situation), set())
            charts = map(self._chart_at, {None, 0, *limits, *(limit - 1 for limit in limits)})
            agreed = play and all(chart.play(situation, self.rules) is play for chart in charts)
            self._settled[key] = play if agreed else None
        return self._settled[key]

    def count(self, tally: Tally, betting: bool = False) -> int:
        """The player's count for a play or a bet. Fractions are slow, so the answers are kept."""
        player, seen = self.player, tally.seen
        work_out = player.betting_count if betting else player.playing_count
        if player.system.red_sevens or (betting and player.side_count):
            return work_out(tally)
        key = sum(map(mul, seen, player.system.weights)), sum(seen), tally.decks
        if (count := self._counts.get(key)) is None:
            count = self._counts[key] = work_out(tally)
        return count

    def indices(self, situation: Situation) -> list[int]:
        """The counts at which the system's play for this decision changes."""
        if not self.judge.settled_play(situation):
            return self._find_indices(situation)
        if (key := chart_key(situation)) not in self._indices:
            self._indices[key] = self._find_indices(situation)
        return self._indices[key]

    def _find_indices(self, situation: Situation) -> list[int]:
        if not self.counts or situation.switching:
            return []
        limits = self._limits.get(column_for(situation), set())
        if situation.insurance:
            limits = set() if self.player.insure_at is None else {self.player.insure_at}
        return [at for at in sorted(limits) if self.play(situation, at) is not self.play(situation, at - 1)]

    def plays_by_count(self, situation: Situation) -> set[Play]:
        """The plays between which the count decides here. It is empty where the count does not matter."""
        return {
            self.play(situation, count) for index in self.indices(situation) for count in (index - 1, index)
        }

    def _when(self, situation: Situation, count: int | None, play: Play | None) -> str:
        """Such as "at +2 or more". The index is the nearest, preferring one beyond which `play` is right."""
        if count is None:
            return ""

        def distance(index: int) -> tuple[bool, float]:
            other_side = index - 1 if count >= index else index
            return self.play(situation, other_side) is not play, abs(index - 0.5 - count)

        indices = self.indices(situation)
        return side_of(min(indices, key=distance), count) if indices else ""

    def reason(self, situation: Situation, count: int | None, play: Play | None = None) -> str:
        """The system's play with its index and the count, as the coach says it."""
        advice = play_word(self.judge.place(situation), self.play(situation, count)).capitalize()
        if count is None:
            return f"{advice}."
        when = self._when(situation, count, play) or "at any count"
        return f"{advice} {when}; the count is {count_text(count)}."

    def verdict(self, situation: Situation, play: Play, count: int | None, priced: bool = True) -> Verdict:
        """Any departure from the system is a lapse, even one that the cards unseen happen to reward."""
        situation = with_all_funds(situation, self.rules)
        advised = self.play(situation, count)
        place = self.judge.place(situation)
        if play is advised:
            return Verdict(situation, place, play, advised, 0.0)
        if advised is self.judge.basic_play(situation) and not self.indices(situation):
            # Rounding or a lack of funds excuses here what it excuses under basic strategy.
            basic = self.judge.verdict(situation, play)
            if not basic.cost:
                return basic
        cost = max(0.0, gain_for_unseen_cards(self.rules, situation, advised, play)) if priced else 0.0
        lapse, when = self.reason(situation, count, play), self._when(situation, count, play)
        return Verdict(situation, place, play, advised, cost, lapse=lapse, when=when)

    def bet_verdict(
        self, bets: Sequence[int], mine: Sequence[int], funds: int | None, count: int
    ) -> BetVerdict | None:
        """Judge the bets on the seats `mine`, which are counted from 1.

        The answer is None if the system has no bets, or if the table allows only one amount.
        """
        # Funds beyond the table's limit change nothing, so such bets share an answer.
        funds = funds and min(funds, self.rules.house.max_bet_units * len(bets))
        return self._bet_verdict(tuple(bets), tuple(mine), funds, count)

    def _judge_bets(
        self, bets: tuple[int, ...], mine: tuple[int, ...], funds: int | None, count: int
    ) -> BetVerdict | None:
        house, pair = self.rules.house, hands_per_bet(self.rules)
        least, most = house.min_bet_units, house.max_bet_units
        if not (self.player.bets and mine) or least == most:
            return None
        made = tuple(sorted(bets[seat - 1] for seat in sorted(mine)[::pair]))
        most = most if funds is None else max(least, min(most, funds // len(bets)))
        hands = [bet * least for bet in sorted(self.player.hands(count))]
        spans = [(floor(bet), ceil(bet)) for bet in hands]
        if funds is not None and not hands:
            # At the classic table nobody can watch, so the least that one can do is one minimum bet.
            spans = [(least, least)]
        elif len(bets) == pair:
            # A single hand may stand in for several, since not every table allows more.
            spans = [(spans[-1][0], ceil(sum(hands)))] if hands else [(least, least)]
        spans = [(max(least, min(low, most)), max(least, min(high, most))) for low, high in spans]
        right = len(made) == len(spans) and all(
            low <= bet <= high for bet, (low, high) in zip(made, spans, strict=True)
        )
        return BetVerdict(count, made, tuple(low for low, _ in spans), right)

    def bet_sentence(self, verdict: BetVerdict, money: MoneyFormatter) -> str:
        def words(bets: Sequence[int]) -> str:
            amounts = [money.text(bet, trim=True) for bet in bets]
            return f"{len(bets)} × {amounts[0]}" if len(bets) > 1 == len(set(bets)) else " + ".join(amounts)

        if verdict.right:
            return f"✓ {words(verdict.made)} is the bet."
        count, steps = verdict.at, ramp_steps(self.player)
        index = max((step for step in steps if step <= count), default=min(steps, default=None))
        advice = f"Bet {words(verdict.wanted)}" if verdict.wanted else "Sit out"
        when = "at any count" if index is None else side_of(index, count)
        if index is not None and count >= index and index != steps[-1]:
            when = f"from {count_text(index)}"
        return f"You bet {words(verdict.made)}. {advice} {when}; the count was {count_text(count)}."


standard_for = lru_cache(maxsize=8)(Standard)
