"""At which counts to play more than one hand.

More hands bet more at the same spread, and swing less than one bet of their sum. But they use up the good
cards in fewer rounds. This is weighed on a model. The real survey then plays the hands that were chosen, so
no figure in the answer rests on the model.
"""

from dataclasses import replace

import numpy as np

from winjack.analysis.counting.count_table import CountTable, count_direction, tabulate
from winjack.analysis.counting.ramp_search import BetLimits, RampSearch, top_bet
from winjack.analysis.counting.survey import HandsByCount, Survey
from winjack.analysis.solver.draws import Ints
from winjack.engine import Rules
from winjack.strategy.player import hands_per_bet

_MOST_STARTS = 12  # So many counts are tried as the first for each number of hands.


def choose_hands(
    rules: Rules, limits: BetLimits, most_hands: int, others: int, one_hand: Survey, two_hands: Survey
) -> HandsByCount:
    """Choose from two short surveys, which played one hand and two hands at every count."""
    one, two = tabulate(one_hand)[0].smoothed(), tabulate(two_hands)[0]
    # The square of two hands' sum is their own two squares and twice their product.
    product = two.squares.sum() / two.rounds.sum() / 2 - one.squares.sum() / one.rounds.sum()

    def merit(hands: Ints) -> float:
        table = _with_hands(one, hands, max(float(product), 0), others, hands_per_bet(rules))
        search = RampSearch(table, table, limits, top_bet(rules))
        return float(search.merit(search.best()))

    edges = one.gains / one.rounds
    places = count_direction(edges, one.rounds) * np.arange(len(edges))
    gaining = np.sort(places[edges > 0])
    # The starts are spread evenly over the rounds that gain, since a rare count hardly matters.
    shares = one.rounds[np.abs(gaining)].cumsum() - one.rounds[np.abs(gaining)]
    wanted = np.linspace(0, 1, _MOST_STARTS, endpoint=False) ** 0.5 * one.rounds[edges > 0].sum()
    starts = np.unique(gaining[shares.searchsorted(wanted, side="right") - 1]) if len(gaining) else gaining

    hands = np.ones(len(edges), np.int64)
    for number in range(2, most_hands + 1):
        hands = max([hands, *(np.where(places >= start, number, hands) for start in starts)], key=merit)
    changes = [0, *(np.flatnonzero(np.diff(hands)) + 1).tolist()]
    return tuple((one.lowest_count + place, int(hands[place])) for place in changes)


def _with_hands(one: CountTable, hands: Ints, product: float, others: int, seats: int) -> CountTable:
    """Estimate the table for so many hands at each count. `product` is the mean for any two hands' gains.

    About as many cards are dealt at each count as before, so its rounds shrink as the cards in a round grow.
    """
    shrink = (seats * (others + 1) + 1) / (seats * (others + hands) + 1)
    return replace(
        one,
        hands=hands,
        rounds=shrink * one.rounds,
        gains=shrink * hands * one.gains,
        squares=shrink * hands * (one.squares + (hands - 1) * product * one.rounds),
        side_gains=shrink * hands * one.side_gains,
        side_squares=shrink * hands * one.side_squares,
        products=shrink * hands * one.products,
    )
