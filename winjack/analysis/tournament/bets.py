"""The chance of winning the tournament after a bet, if the hand is then played for that chance too."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.tournament.odds import POOR, RICH, RoundOdds, odds_for
from winjack.analysis.tournament.outlook import outlook
from winjack.analysis.tournament.reading import likely_bets, usual_bet
from winjack.analysis.tournament.samples import Samples, pick, samples
from winjack.analysis.tournament.view import EntrantView
from winjack.engine import BUST

_WEAK = 0.3  # the chance of a bust from which players stand on their stiff hands


class _Deals(NamedTuple):
    """Sampled rounds. A case is an end of the dealer's, from a weak showing or from a strong one."""

    numbers: Samples
    ends: Ints  # by case
    chances: Floats  # by case and showing: that of the case, given the showing
    gains: Floats  # by way of playing, seat, case and sample


@lru_cache(maxsize=12)
def _deals(odds: RoundOdds, count: int) -> _Deals:
    weak = odds.ends @ [end.points == BUST for end in odds.graph.ends] > _WEAK
    chances = np.concatenate([odds.ends.T * weak, odds.ends.T * ~weak])
    cases = np.flatnonzero(chances.any(axis=1))
    chances, ends, numbers = chances[cases], cases % len(odds.graph.ends), samples(len(cases), count)
    joint = chances * odds.shown
    showing = pick((joint / joint.sum(axis=1, keepdims=True))[:, None], numbers.showing)
    gains = [pick(odds.results[way][showing, ends[:, None]], numbers.hands[0]) for way in (POOR, RICH)]
    return _Deals(numbers, ends, chances, odds.gains[np.array(gains)])


def sensible_bets(view: EntrantView) -> list[int]:
    """Some bets of every size, and those that just pass or just stay ahead of the stacks that matter."""
    form, stack = view.format, view.me.stack
    bets = [form.min_bet * times for times in (1, 2, 4, 6, 10, 16)] + [stack // 2, stack]
    ranked = sorted(view.others, key=lambda who: who.stack)
    for who in ranked[-2:] if view.for_the_title else ranked[: 1 + view.deciding] + ranked[-1:]:
        bet = usual_bet(who, form) if who.bet is None else who.bet
        for gain in (-1, 0, 1, 2) if view.deciding else (2,):
            gap = who.stack + gain * bet - stack
            bets.append(gap + form.chip if gap >= 0 else -gap - 1)
            if gain == 1 and gap > 0:
                bets.append(gap // 2 + form.chip)  # enough with a double
    return sorted({view.allowed(bet) for bet in bets})


def bet_chances(view: EntrantView, bets: Sequence[int], secret: bool, count: int) -> list[float]:
    """From `count` samples of the others' luck for each end of the dealer's. One's own is not sampled."""
    odds = odds_for(view.rules)
    deals, stack, amounts = _deals(odds, count), view.me.stack, np.array(bets, float)
    their_bets = likely_bets(view, None if secret else amounts[:, None, None, None], deals.numbers)
    theirs = [
        who.stack + np.floor(bet * np.where(2 * bet > who.stack, *deals.gains[:, seat]))
        for seat, (who, bet) in enumerate(zip(view.others, their_bets, strict=True))
    ]
    # By bet, gain, case and sample.
    mine = (stack + np.floor(amounts[:, None] * odds.gains)).clip(min=0)[..., None, None]
    others = np.array(np.broadcast_arrays(*theirs, np.zeros((1, 1, 1, 1)))[:-1]).clip(min=0)
    by_gain = outlook(view, mine, others, deals.numbers).mean(axis=-1)
    by_ending = by_gain[:, odds.gain_of[:, deals.ends], np.arange(len(deals.ends))].swapaxes(0, 1)
    found = odds.found.T[deals.ends]
    worth = (by_ending @ (deals.chances * ~found)).reshape(len(by_ending), -1, 1)
    can_pay, under_ace = np.repeat(2 * amounts <= stack, len(odds.shown)), np.tile(odds.under_ace, len(bets))
    values = odds.graph.best(np.flatnonzero(odds.dealt), worth, odds.cards, can_pay, under_ace)
    played = (odds.dealt @ values[..., 0]).reshape(len(bets), -1)
    unplayed = np.tensordot(odds.unplayed, by_ending, 1) @ (deals.chances * found)
    return list(map(float, (played + unplayed) @ odds.shown))
