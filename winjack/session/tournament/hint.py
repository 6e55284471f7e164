"""The Hint in a tournament."""

from typing import NamedTuple

from winjack.analysis.tournament.view import EntrantView, Move
from winjack.session.tournament.rivals import decide


class Prospect(NamedTuple):
    move: Move
    chance: float  # of winning the tournament, from 0 to 1


def chances(view: EntrantView) -> list[Prospect]:
    """For a handful of bets, or for each legal play, with the best first. Any thread may ask."""
    return [Prospect(decide("steady", view, 0), 1 / len(view.seats))]
