"""Betting and playing for the best chance of winning."""

from collections.abc import Mapping
from typing import TypeVar

from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.tournament.bets import bet_chances, sensible_bets
from winjack.analysis.tournament.plays import play_chances
from winjack.analysis.tournament.view import EntrantView, Move, Wager
from winjack.engine import Play

M = TypeVar("M", Wager, Play)

_QUICK, _CAREFUL = 16, 64  # samples, in other rounds and in deciding ones
_HORIZON = 4  # with so many rounds to go, there is time for a chase that starts later
# The share of the best chance that is given up for a plainer move, as the estimates are no finer than that.
_DOUBT, _DOUBT_WHEN_DECIDING = 0.01, 0.002
_SECRET_IS_WORTH = 0.03  # of the chance, while it can still be kept for the last round


def plainest(view: EntrantView, chances: Mapping[M, float]) -> M:
    """The first move that is as good as any."""
    enough = max(chances.values()) * (1 - (_DOUBT_WHEN_DECIDING if view.deciding else _DOUBT))
    return next(move for move, chance in chances.items() if chance >= enough)


def wager_chances(view: EntrantView, count: int) -> dict[Wager, float]:
    """From the smallest bet up: all open, or all secret if this is the time for it."""
    bets = sensible_bets(view)
    # In the last round there is nothing to keep it for, and even the last to bet keeps the others guessing.
    secret = view.me.has_secret and view.for_the_title
    chances = bet_chances(view, bets, secret, count)
    if view.me.has_secret and view.deciding and not secret and view.seat < len(view.seats) - 1:
        hidden = bet_chances(view, bets, True, count)
        if max(hidden) > max(chances) * (1 + _SECRET_IS_WORTH):
            secret, chances = True, hidden
    return {Wager(bet, secret): chance for bet, chance in zip(bets, chances, strict=True)}


def book_first(view: EntrantView, count: int) -> dict[Play, float]:
    """The plays' chances, beginning with that of basic strategy."""
    assert view.situation is not None
    chances, book = play_chances(view, count), basic_strategy(view.rules).play(view.situation, view.rules)
    return {book: chances[book]} | chances


def champions_move(view: EntrantView) -> Move:
    count, least, situation = _CAREFUL if view.deciding else _QUICK, view.format.min_bet, view.situation
    if situation is None:
        return Wager(least) if view.rounds_to_go >= _HORIZON else plainest(view, wager_chances(view, count))
    if len(situation.plays) == 1 or (situation.wager == least and not view.deciding):
        return basic_strategy(view.rules).play(situation, view.rules)
    return plainest(view, book_first(view, count))
