"""What the others are likely to bet, judged by what they have bet so far."""

from functools import reduce

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.tournament.formats import TournamentFormat
from winjack.analysis.tournament.samples import Samples
from winjack.analysis.tournament.view import Contender, EntrantView

_REMEMBERED = 10  # bets
# Fitted so that the Hint's chances come true (benchmarks/tournament.py).
# The chance that somebody bets for the standings when it matters, if so far they have:
_NEVER_RAISED, _RAISED, _HIDDEN_THIS_BET = 0.2, 0.6, 0.8
_CALM = 0.45  # what is left of the first, for each deciding round or its eve that they let go by


def ambition(who: Contender, form: TournamentFormat) -> float:
    """The chance that they are a chaser: one who bets for the standings."""
    if who.secret:
        return _HIDDEN_THIS_BET
    if max((who.bet or 0, *who.past_bets)) > form.min_bet:
        return _RAISED
    tense = sum(form.next_deciding(number) - number < 2 for number in range(1, len(who.past_bets) + 1))
    return _NEVER_RAISED * _CALM**tense


def usual_bets(who: Contender, form: TournamentFormat) -> list[int]:
    return sorted(who.past_bets[-_REMEMBERED:]) or [form.min_bet]


def usual_bet(who: Contender, form: TournamentFormat) -> int:
    bets = usual_bets(who, form)
    return min(bets[len(bets) // 2], who.stack)


def likely_bets(view: EntrantView, mine: Floats | None, numbers: Samples) -> list[Floats]:
    """Each other seat's bet, by case and sample.

    `mine` is the viewer's bet if they can see it. It may have a first axis of bets to be compared, and
    then so do the bets that answer it.
    """
    form, bets = view.format, []
    # What each seat is seen, or else expected, to bet.
    seen: list[Floats] = [np.array(float(usual_bet(who, form))) for who in view.seats]
    for seat, who in enumerate(view.seats):
        if seat == view.seat:
            seen[seat] = _chasers_bet(view, seat, seen, np.zeros(1)) if mine is None else mine
        elif who.bet is not None:
            seen[seat] = np.array(float(who.bet))
            bets.append(seen[seat])
        else:
            usual = np.array(usual_bets(who, form), float)
            bet = usual[(numbers.habit[seat] * len(usual)).astype(int)]
            if view.deciding:
                chases = numbers.intent[seat] < ambition(who, form)
                bet = np.where(chases, _chasers_bet(view, seat, seen, numbers.habit[seat]), bet)
            stakes = sum(1 - hand.free + hand.doubled - hand.doubled_free for hand in who.hands)
            seen[seat] = np.clip(bet, form.min_bet, min(form.max_bet, who.stack // max(1, stakes)))
            bets.append(seen[seat])
    return bets


def _chasers_bet(view: EntrantView, seat: int, seen: list[Floats], whim: Floats) -> Floats:
    """Enough to be ahead if everybody wins, or at times the minimum, if that is ahead when everybody loses.

    To win is to be ahead of all, and to stay in, of one.
    """
    form, stack = view.format, view.seats[seat].stack
    mark = np.maximum if view.for_the_title else np.minimum
    others = [(who.stack, seen[other]) for other, who in enumerate(view.seats) if other != seat]
    high = reduce(mark, (chips + bet for chips, bet in others))
    low = reduce(mark, (chips - bet for chips, bet in others))
    bet = np.where((stack - form.min_bet > low) & (whim > 0.5), 0, high - stack + form.chip)
    allowed: Floats = bet.clip(form.min_bet, min(form.max_bet, stack))
    return allowed
