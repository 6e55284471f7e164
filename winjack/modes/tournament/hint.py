"""The Hint in a tournament. It assumes that the rivals reply well, whatever they have done so far."""

from typing import NamedTuple

from winjack.analysis.tournament.view import EntrantView, Move, Wager
from winjack.engine import MOST_SEATS

MOST_BETS = 5
_SAMPLES = 24


class MoveChance(NamedTuple):
    move: Move
    chance: float  # The chance of winning the tournament, if everybody plays on as a champion would.


def all_chances(view: EntrantView) -> list[MoveChance]:
    """The chance after each bet that is worth a thought, or after each legal play, with the best first.

    Of plays that are too close to tell apart, the best is that of basic strategy. Any thread may ask.
    """
    from winjack.analysis.tournament.bets import Effort
    from winjack.analysis.tournament.champion import plays_from_basic, preferred, wager_chances

    best: Move
    effort = Effort(_SAMPLES, repliers=MOST_SEATS, exact_play=True, reads_habits=False)
    if view.situation:
        plays = plays_from_basic(view, effort)
        best, found = preferred(view, plays), [MoveChance(*each) for each in plays.items()]
    else:
        wagers = wager_chances(view, effort)
        best, found = preferred(view, wagers), [MoveChance(*each) for each in wagers.items()]
    # Rounding can leave a certainty a hair outside 0 to 1.
    found = [MoveChance(move, min(max(chance, 0.0), 1.0)) for move, chance in found]
    return sorted(found, key=lambda each: (each.move != best, -each.chance))


def chances(view: EntrantView) -> list[MoveChance]:
    """The same as `all_chances`, but with only as many bets as the Hint has room for."""
    move_chances = all_chances(view)
    if view.situation:
        return move_chances
    shown = _varied([each.move for each in move_chances if isinstance(each.move, Wager)])
    return [each for each in move_chances if each.move in shown]


def _varied(wagers: list[Wager]) -> set[Wager]:
    """Choose the best bet, the smallest and the largest, and then those furthest from any yet chosen."""
    chosen = {wagers[0], min(wagers), max(wagers)}

    def distance(wager: Wager) -> float:
        return min(abs(wager.amount - each.amount) / (wager.amount + each.amount) for each in chosen)

    while len(chosen) < min(MOST_BETS, len(wagers)):
        chosen.add(max(wagers, key=distance))
    return chosen
