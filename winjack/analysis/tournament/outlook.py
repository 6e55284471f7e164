"""The chance of winning the tournament, given everybody's chips at the end of this round.

After the last round that is a comparison of stacks. Before it, each stack has a *strength*, and an entrant's
chance is their share of all the strength that is still in. If every bet were fair and independent, and there
were time for any number of them, strength would be the chips themselves. But a leader can copy the bets of
those behind, and the same dealer then beats or pays them both. So a lead is worth more than its chips, and
the more so as the rounds run out. With r rounds to go,

    log(strength) = (power + late_power / r) × log(stack) + (slope × stack / maximum bet + lead) / √r

where `lead` counts for the largest stack only. Nobody can put more at stake than the limit and the rounds
allow, so above 2 √r maximum bets only the gap between stacks matters, and the logarithm goes on as its own
tangent. The odds are then adjusted for a secret bet that is still in hand, and for the place in the final
round's betting.
"""

from math import exp, expm1
from statistics import fmean
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.tournament.habits import skill
from winjack.analysis.tournament.view import EntrantView, PlayOff


class Weights(NamedTuple):
    """The formula's constants."""

    power: float
    late_power: float
    slope: float
    lead: float
    secret: float  # The logarithm of the factor by which the only secret bet raises its owner's odds.


# These are fitted to tournaments among champions, by benchmarks/tournament_fit.py.
WEIGHTS = Weights(power=1.73, late_power=1.09, slope=0.16, lead=0.13, secret=0.15)
# Against those who ignore the standings, a lead is safer and any stack has more hope. The second constant is
# the logarithm of the factor by which that raises the odds.
_AGAINST_HABIT = Weights(power=1.0, late_power=1.0, slope=0.35, lead=0.8, secret=0.1)
_EDGE_OVER_HABIT = 1.5
# In the exact solution of a last hand between two open bets, to bet second in place of first raises the
# logarithm of one's odds by about this much.
_BETTING_LAST = 0.4
_TINY = 1e-300


class Outlook:
    """It answers for any seat at the table, in the round that this view belongs to."""

    def __init__(self, view: EntrantView, reads_habits: bool, weights: Weights = WEIGHTS) -> None:
        self._view, self._title = view, view.for_the_title
        if self._title:
            return
        form, self._field = view.format, view.seats + view.waiting
        self._edge = 0.0
        if reads_habits:
            habit = 1 - fmean([skill(who, form) for who in view.others])
            weights = Weights(*(a + habit * (b - a) for a, b in zip(weights, _AGAINST_HABIT, strict=True)))
            self._edge = habit * _EDGE_OVER_HABIT
        # The tournament ends early if the eliminations leave only one.
        cuts = sorted(each for each in form.eliminations if each > view.round)
        to_leave = len(self._field) - (2 if view.deciding else 1)
        self._rounds = rounds = (cuts[to_leave - 1] if to_leave <= len(cuts) else form.rounds) - view.round
        self._power = weights.power + weights.late_power / rounds
        self._slope = weights.slope / rounds**0.5 / form.max_bet
        self._lead_bonus = expm1(weights.lead / rounds**0.5)
        self._secret_weight = weights.secret
        self._deep_stack = 2 * rounds**0.5 * form.max_bet
        self._top = self._log_strength(np.array(max(who.kept for who in self._field), float))

    def chance(self, seat: int, own: Floats, rival: Floats, rest: Floats) -> Floats:
        """The chance of the entrant in this seat, who ends the round with `own` chips.

        One other ends it with `rival`. The last axis of both is the dealer's end. `rest` holds everybody
        else. It has a first axis for them, and a further last one for samples, which are averaged.
        """
        if self._title:
            return _share_of_first(own, rival, rest)
        if self._view.play_off is PlayOff.TO_STAY:
            return (1 - _share_of_first(-own, -rival, -rest)) * self._after_play_off(seat)
        own, rival = own[..., None], rival[..., None]
        mine, theirs = self._strength(own), self._strength(rival)
        total, best, worst = theirs, theirs, theirs
        if len(rest):
            others = self._strength(rest)
            total, best = theirs + others.sum(axis=0), np.maximum(theirs, others.max(axis=0))
            if self._view.deciding:
                worst = np.minimum(theirs, others.min(axis=0))
        if self._view.deciding:
            # The shortest stack leaves. If anybody is short of the minimum, theirs is that stack.
            chance = self._share(seat, mine, total - worst, best) * _above(mine, worst)
        else:
            chance = self._share(seat, mine, total, best)
        if np.count_nonzero(mine) < mine.size and np.count_nonzero(best) < best.size:
            # If everybody is short at once, the most chips win.
            first = _share_of_first(own, rival, rest[..., None])
            chance = np.where((best == 0) & (mine == 0), first, chance)
        return _average(chance)

    def _log_strength(self, chips: Floats) -> Floats:
        depth = np.maximum(chips, 1) / self._deep_stack
        result: Floats = self._power * np.where(depth < 1, np.log(depth), depth - 1) + self._slope * chips
        return result

    def _strength(self, chips: Floats) -> Floats:
        """It is measured against the largest stack, to keep it within the range of a float."""
        exponent = self._log_strength(chips) - self._top
        strength: Floats = np.exp(np.maximum(exponent, -600)) * (chips >= self._view.format.min_bet)
        return strength

    def _share(self, seat: int, mine: Floats, total: Floats, best: Floats) -> Floats:
        """`total` and `best` are of the others' strengths."""
        bonus = self._lead_bonus * _above(mine, best)
        own = mine * self._advantage(seat) * (1 + bonus)
        share: Floats = own / (own + (total + _TINY) + best * (self._lead_bonus - bonus))
        return share

    def _advantage(self, seat: int) -> float:
        """The factor by which all but its chips changes a seat's odds."""
        count, has_secret = len(self._field), self._field[seat].has_secret
        secrets = sum(who.has_secret for who in self._field)
        advantage = self._secret_weight * (has_secret - (secrets - has_secret) / (count - 1))
        if not self._view.play_off:
            # The button moves one seat each round. There is little to gain by betting after a secret bet.
            lateness = (seat - self._rounds) % count / (count - 1) - 0.5
            advantage += _BETTING_LAST * lateness * (1 - secrets / count) / self._rounds**0.5
        return exp(advantage + (self._edge if seat == self._view.seat else 0))

    def _after_play_off(self, seat: int) -> float:
        """The chance of one who survives it. Its players are tied, so it is the same whoever leaves."""
        strengths = self._strength(np.array([who.kept for who in self._field], float))
        others = np.delete(strengths, seat)
        return float(self._share(seat, strengths[seat], others.sum() - strengths[seat], others.max()))


def _above(mine: Floats, theirs: Floats) -> Floats:
    """1 for more, 0 for less, and a half for a tie."""
    result: Floats = 0.5 + 0.5 * np.sign(mine - theirs)
    return result


def _average(by_sample: Floats) -> Floats:
    count = by_sample.shape[-1]
    if count == 1:
        return by_sample[..., 0]
    # This is several times faster than `mean` over so short an axis.
    average: Floats = by_sample.reshape(-1, count) @ np.full(count, 1 / count)
    return average.reshape(by_sample.shape[:-1])


def _share_of_first(own: Floats, rival: Floats, rest: Floats) -> Floats:
    """1 for the most chips, and an equal share of it in a tie."""
    if not len(rest):
        return _above(own, rival)
    best = rest.max(axis=0)
    ahead = own[..., None] >= best
    sharing = 1 + (own[..., None] == best) * (rest == best).sum(axis=0)
    if_ahead, if_tied = _average(ahead / sharing), _average(ahead / (sharing + 1))
    share: Floats = (own > rival) * if_ahead + (own == rival) * if_tied
    return share
