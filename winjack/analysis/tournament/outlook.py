"""The chance of winning the tournament, given everybody's chips at the end of this round.

`mine` is an array of the viewer's chips, and `theirs` has a first axis for the others, in order.
Both end in the axes of case and sample, and broadcast together.
"""

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.tournament.chase import MOST_ROUNDS, chase_for
from winjack.analysis.tournament.odds import odds_for
from winjack.analysis.tournament.reading import ambition, usual_bets
from winjack.analysis.tournament.samples import Samples
from winjack.analysis.tournament.view import Contender, EntrantView, PlayOff

# A hand's variance is about 1.3 squared bets, of which 0.5 comes from the dealer and is shared by the table.
_OWN_LUCK, _SHARED_LUCK = 0.8**0.5, 0.5**0.5


def outlook(view: EntrantView, mine: Floats, theirs: Floats, numbers: Samples) -> Floats:
    form = view.format
    if view.for_the_title:
        return _first(mine, theirs)
    if view.play_off is PlayOff.TO_STAY:
        staying = view.others[1:] + view.waiting
        kept = np.array([who.kept for who in staying], float)[:, None, None]
        later = _later(view, staying, np.array(float(view.me.kept)), kept, numbers).mean()
        return (1 - _first(-mine, -theirs)) * float(later)
    short = theirs < form.min_bet
    stays, leaves = (mine >= form.min_bet) * 1.0, short
    if view.deciding:
        stays = stays * (1 - _first(-mine, -theirs))
        seats = np.arange(len(theirs)).reshape(-1, *[1] * (theirs.ndim - 1))
        leaves = short | (seats == theirs.argmin(axis=0))
    later = stays * _later(view, view.others, mine, theirs * ~leaves, numbers)
    all_short = short.all(axis=0)
    return np.where(all_short, _first(mine, theirs), later) if all_short.any() else later


def _first(mine: Floats, theirs: Floats) -> Floats:
    """1 for the most chips, and an equal share of it in a tie."""
    best = theirs.max(axis=0)
    share: Floats = (mine > best) + (mine == best) / (1 + (theirs == best).sum(axis=0))
    return share


def _later(
    view: EntrantView, others: tuple[Contender, ...], mine: Floats, theirs: Floats, numbers: Samples
) -> Floats:
    """An estimate for the rounds to come. Those of the others who are out have no chips.

    Left to their usual bets the stacks wander, and the best of the others ends at some mark. One who
    trails it has the chance w of `Chase` to pass it. Chasers try the same, and the prize is shared in
    proportion: w(mine) / (1 + the sum of w over the chasers who trail). With time enough w is stack / mark,
    as in any fair game, so among chasers alone this is one's share of all the chips, as it should be.
    """
    form, chase = view.format, chase_for(odds_for(view.rules))
    cuts = sorted(each for each in form.eliminations if each > view.round)
    count = len(others) - (view.deciding and not view.play_off)
    rounds = (cuts[count - 1] if count <= len(cuts) else form.rounds) - view.round
    by_seat = (-1, *[1] * (theirs.ndim - 1))
    bets = np.array([np.mean(usual_bets(who, form)) for who in others]).reshape(by_seat)
    chasing = np.array([ambition(who, form) for who in others]).reshape(by_seat)
    wander = numbers.wander[1 : len(others) + 1].reshape(*by_seat[:-2], *numbers.shared.shape)
    # For one round, and as against the viewer, who bets the minimum meanwhile.
    drift = _OWN_LUCK * (bets * wander - form.min_bet * numbers.wander[0])
    drift = drift + _SHARED_LUCK * (bets - form.min_bet) * numbers.shared
    still_in = theirs > 0

    def after(rounds: int) -> Floats:
        # A stack can lose no more than itself, so for a fair game the gain is cut off likewise.
        stacks: Floats = theirs + (drift * rounds**0.5).clip(-theirs, theirs)
        return stacks

    ends = after(rounds)
    mark = ends.max(axis=0)
    leads = ends == mark
    trailing = (chasing * ~leads * chase.chance(rounds, ends, mark, form.max_bet)).sum(axis=0)
    leader = (chasing * leads).max(axis=0)
    gap = chase.chance(rounds, np.minimum(mine, mark), np.maximum(mine, mark), form.max_bet)
    # Against a lead of the viewer's, the others' chances shrink as the best one's does.
    threat = leader + trailing / np.maximum(chase.chance(rounds, mark, mark, form.max_bet), 1e-9)
    chance: Floats = np.where(mine > mark, 1 / (1 + threat * gap), gap / (1 + trailing + leader * gap))
    if cuts and (soon := cuts[0] - view.round) < min(rounds, MOST_ROUNDS):
        # Chips won to stay in count towards the mark too, so an elimination costs only by its haste.
        last = np.where(still_in, after(soon), np.inf).min(axis=0).clip(max=mark)
        under = np.minimum(mine, last)
        hurried, calm = (chase.chance(each, under, last, form.max_bet) for each in (soon, rounds))
        chance = chance * np.where(mine < last, hurried / np.maximum(calm, 1e-9), 1)
    return chance
