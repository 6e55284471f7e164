"""The Hint in a tournament."""

from typing import NamedTuple

from winjack.analysis.tournament.view import EntrantView, Move, Wager

MOST_BETS = 5
_SAMPLES = 384


class Prospect(NamedTuple):
    move: Move
    chance: float  # of winning the tournament, from 0 to 1, for one who plays on as the champion would


def chances(view: EntrantView) -> list[Prospect]:
    """For a handful of bets, or for each legal play, with the best first. Any thread may ask.

    Of moves that are too close to tell apart, the best is the smaller bet, or the play of basic strategy.
    """
    from winjack.analysis.tournament.champion import book_first, plainest, wager_chances

    best: Move
    if view.situation:
        plays = book_first(view, _SAMPLES)
        best, found = plainest(view, plays), [Prospect(*each) for each in plays.items()]
    else:
        wagers = wager_chances(view, _SAMPLES)
        best = plainest(view, wagers)
        found = [Prospect(each, wagers[each]) for each in _handful(list(wagers), best)]
    return sorted(found, key=lambda each: (each.move != best, -each.chance))


def _handful(wagers: list[Wager], best: Wager) -> list[Wager]:
    """The best, the least and the most, and then those that are least like any so far."""
    chosen = {best, wagers[0], wagers[-1]}

    def distance(wager: Wager) -> float:
        return min(abs(wager.amount - each.amount) / (wager.amount + each.amount) for each in chosen)

    while len(chosen) < min(MOST_BETS, len(wagers)):
        chosen.add(max(wagers, key=distance))
    return sorted(chosen)
