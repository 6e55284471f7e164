"""How two entrants play a round's hands against each other, before any card is dealt.

Both functions take `chances`: for each of the two, in the order in which they play, the chance of winning
the tournament by pair of bets, the first one's gain, the second one's gain and the dealer's end. `can_pay`
tells, for each of them and each pair of bets, whether they could pay for a double. Both functions give each
one's chance by pair of bets.
"""

import numpy as np

from winjack.analysis.solver.draws import Flags, Floats
from winjack.analysis.tournament.odds import BASIC, STRATEGIES, RoundOdds

_PAIRS_AT_ONCE = 2  # More would outgrow the processor's cache.
_MAY_DOUBLE = np.array(STRATEGIES) >= BASIC


def estimated(odds: RoundOdds, chances: Floats, can_pay: Flags) -> Floats:
    """A quick estimate, in which each chooses a fixed strategy and the second knows the first one's."""
    count, pairs = len(STRATEGIES), np.arange(chances.shape[1])
    # Where the dealer's end makes no difference to the chances, they come without that axis.
    results = odds.pair_results if chances.shape[-1] > 1 else odds.pair_results.sum(axis=2)
    values = (chances.reshape(2 * len(pairs), -1) @ results.reshape(-1, count**2)).reshape(
        2, -1, count, count
    )
    barred = ~can_pay[..., None] & _MAY_DOUBLE
    reply = (values[1] - barred[1, :, None]).argmax(axis=-1)
    values = values[:, pairs[:, None], STRATEGIES, reply]
    chosen: Floats = values[:, pairs, (values[0] - barred[0]).argmax(axis=-1)]
    return chosen


def solved(odds: RoundOdds, chances: Floats, can_pay: Flags) -> Floats:
    """Every deal is played out card by card. Each sees the other's cards, and neither splits nor insures."""
    chances = np.broadcast_to(chances, (*chances.shape[:-1], len(odds.graph.ends)))
    # Different bets often leave the same results winning, and need solving only once.
    places: dict[bytes, int] = {}
    same_as = [
        places.setdefault(chances[:, pair].tobytes() + can_pay[:, pair].tobytes(), pair)
        for pair in range(chances.shape[1])
    ]
    values, distinct = np.zeros(chances.shape[:2]), list(places.values())
    for start in range(0, len(distinct), _PAIRS_AT_ONCE):
        pairs = distinct[start : start + _PAIRS_AT_ONCE]
        values[:, pairs] = _backward_induction(odds, chances[:, pairs], can_pay[:, pairs])
    return values[:, same_as]


def _backward_induction(odds: RoundOdds, chances: Floats, can_pay: Flags) -> Floats:
    """Solve the second hand for each ending of the first, and then the first for each deal of the second."""
    graph, ends = odds.graph, np.arange(len(odds.graph.ends))
    starts = np.flatnonzero(odds.dealt)
    dealt = odds.dealt[starts]
    # This is by entrant, pair, the first one's ending, the second one's ending and the dealer's end.
    by_ending = chances[:, :, odds.gain_of[:, None], odds.gain_of, ends]

    def play(worth: Floats, can_pay: Flags) -> Floats:
        """`worth` is by own ending, entrant (the one who plays first), pair, the other's hand and showing."""
        cases = worth.shape[2:]
        flags = (np.broadcast_to(each, cases).ravel() for each in (can_pay[:, None, None], odds.under_ace))
        values = graph.best(starts.tolist(), worth.reshape(len(worth), 2, -1), odds.cards, *flags)
        return values[starts].reshape(len(starts), 2, *cases)

    by_showing = by_ending @ (odds.ends * ~odds.found).T
    second = play(by_showing[::-1].transpose(3, 0, 1, 2, 4), can_pay[1])
    first = play(second[:, ::-1].transpose(3, 1, 2, 0, 4), can_pay[0])
    played = np.tensordot(dealt, first, 1) @ odds.shown @ dealt
    unplayed = by_ending @ (odds.shown @ (odds.ends * odds.found)) @ odds.unplayed @ odds.unplayed
    values: Floats = played + unplayed
    return values
