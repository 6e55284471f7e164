"""How each style of rival bets and plays."""

from winjack.analysis.tournament.view import EntrantView, Move, Wager
from winjack.session.tournament.entrants import RivalStyle


def decide(style: RivalStyle, view: EntrantView, whim: int) -> Move:
    """The same view and the same `whim`, a random number, always give the same move."""
    from winjack.analysis.solver.basic import basic_strategy

    if view.situation is None:
        return Wager(view.format.min_bet)
    return basic_strategy(view.rules).play(view.situation, view.rules)
