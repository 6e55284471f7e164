"""Which rivals and which bets are worth a thought. To try them all would take too long."""

from itertools import product

import numpy as np

from winjack.analysis.solver.draws import Floats
from winjack.analysis.tournament.view import EntrantView


def rivals_by_importance(view: EntrantView) -> list[int]:
    """The other seats from the most chips down, or before an elimination from the fewest up."""
    sign = 1 if view.deciding and not view.for_the_title else -1
    seats = [seat for seat in range(len(view.seats)) if seat != view.seat]
    return sorted(seats, key=lambda seat: (sign * view.seats[seat].stack, -seat))


def sensible_bets(view: EntrantView, seat: int) -> list[int]:
    """Some bets of every size, and those that just pass or just stay ahead of the stacks that matter."""
    form, stack = view.format, view.seats[seat].stack
    most = min(form.max_bet, stack)
    bets = [form.min_bet, most // 4, most // 2, 3 * most // 4, stack // 2, most]
    ranked = sorted(view.seats[:seat] + view.seats[seat + 1 :], key=lambda who: who.stack)
    # Each target is somebody to pass, with the results of their bet that are worth covering.
    if view.for_the_title:
        targets = [(ranked[-1], (-1, 0, 1, 2)), *((who, (0, 1)) for who in ranked[-2:-1])]
    elif view.deciding:
        targets = [(ranked[0], (-1, 0, 1, 2)), *((who, (1,)) for who in ranked[1:2] + ranked[-1:])]
    else:
        targets = [(ranked[0], (1,)), (ranked[-1], (0, 1))]
    for who, results in targets:
        their_bets = [who.bet or form.min_bet]
        if who.bet is None and view.deciding:
            their_bets.append(min(form.max_bet, who.stack))
        for bet, result in product(their_bets, results):
            gap = who.stack + result * bet - stack
            bets.append(gap + form.chip if gap >= 0 else -gap - 1)
            if view.for_the_title and result > 0 and gap > 0:
                bets.append(gap // 2 + form.chip)  # This is enough with a double.
    return sorted({form.allowed(bet, stack) for bet in bets})


def sensible_replies(view: EntrantView, seat: int, bets: Floats) -> Floats:
    """For a column of the viewer's bets, rows of this seat's that just pass each or just stay ahead of it."""
    form, stack = view.format, view.seats[seat].stack
    most = min(form.max_bet, stack)
    if view.for_the_title:
        results, sizes = [1, 2, -1, 0, 1.5, -0.5], [form.min_bet, most, stack // 2]
    elif view.deciding:
        results, sizes = [1, -1], [form.min_bet, stack // 2]
    else:
        results, sizes = [1], [form.min_bet]
    gaps = view.me.stack + bets * results - stack
    replies = [np.where(gaps >= 0, gaps + 1, -gaps - 1)]
    if view.for_the_title:
        replies.append(gaps[:, :2] // 2 + 1)  # These are enough with a double.
    replies.append(np.array([sizes] * len(gaps)))
    allowed: Floats = np.floor(np.concatenate(replies, axis=1)).clip(form.min_bet, most)
    return allowed
