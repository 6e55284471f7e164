"""Betting and playing for the best chance of winning."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.tournament.bets import Effort, bet_chances, secret_bets
from winjack.analysis.tournament.candidates import sensible_bets
from winjack.analysis.tournament.plays import play_chances
from winjack.analysis.tournament.view import EntrantView, Move, Wager
from winjack.engine import Play
from winjack.engine.rng import Rng

M = TypeVar("M", Wager, Play)

_EARLY_EFFORT = Effort(samples=2, repliers=0, exact_play=False, reads_habits=True)
_ELIMINATION_EFFORT = Effort(samples=6, repliers=1, exact_play=False, reads_habits=True)
_LAST_ROUND_EFFORT = Effort(samples=12, repliers=2, exact_play=False, reads_habits=True)
_HORIZON = 4  # With so many rounds to go, there is time to start catching up later.
# This share of the best chance is given up for a more usual move, as the estimates are no finer than that.
_TOLERANCE, _TOLERANCE_WHEN_DECIDING = 0.01, 0.002
_SECRET_IS_WORTH = 0.1  # This share of the chance, while it can still be kept for the last round.


def preferred(view: EntrantView, chances: Mapping[M, float]) -> M:
    """The first move that is about as good as the best."""
    enough = max(chances.values()) * (1 - (_TOLERANCE_WHEN_DECIDING if view.deciding else _TOLERANCE))
    return next(move for move, chance in chances.items() if chance >= enough)


def wager_chances(view: EntrantView, effort: Effort) -> dict[Wager, float]:
    """The bets' chances in order of preference. All are open, or all secret if this is the time for it."""
    bets = sensible_bets(view, view.seat)
    if view.for_the_title:
        # Of two bets that are alike, the larger may also outdo a rival's split. But a leader who gains
        # nothing by raising keeps to the minimum.
        bets.reverse()
        if all(who.stack < view.me.stack for who in view.others):
            bets.insert(0, bets.pop())
    # In the last round there is nothing to keep it for, and even the last to bet keeps the others guessing.
    secret = view.me.has_secret and view.for_the_title
    chances = bet_chances(view, bets, secret, effort)
    if not secret and _may_need_secret(view):
        hidden = bet_chances(view, bets, True, effort)
        if max(hidden) > max(chances) * (1 + _SECRET_IS_WORTH):
            secret, chances = True, hidden
    return {Wager(bet, secret): chance for bet, chance in zip(bets, chances, strict=True)}


def _may_need_secret(view: EntrantView) -> bool:
    """Whether the viewer leaves unless the stacks change, and somebody else could copy the bet."""
    is_last = all(who.stack >= view.me.stack for who in view.others)
    return view.me.has_secret and view.deciding and is_last and view.seat < len(view.seats) - 1


def plays_from_basic(view: EntrantView, effort: Effort) -> dict[Play, float]:
    """The plays' chances in order of preference, which begins with the play of basic strategy."""
    assert view.situation is not None
    chances, basic = play_chances(view, effort), basic_strategy(view.rules).play(view.situation, view.rules)
    return {basic: chances[basic]} | chances


def _effort(view: EntrantView) -> Effort:
    if view.for_the_title:
        return _LAST_ROUND_EFFORT
    return _ELIMINATION_EFFORT if view.deciding else _EARLY_EFFORT


def champions_move(view: EntrantView, rng: Rng) -> Move:
    situation = view.situation
    if situation is None:
        return _champions_bet(view, rng)
    if len(situation.plays) == 1 or (situation.wager == view.format.min_bet and not view.deciding):
        return basic_strategy(view.rules).play(situation, view.rules)
    return preferred(view, plays_from_basic(view, _effort(view)))


@lru_cache(maxsize=1024)
def _best_wager(view: EntrantView) -> Wager:
    """In a series of tournaments, the standings of the first few rounds come up again and again."""
    return preferred(view, wager_chances(view, _effort(view)))


def _champions_bet(view: EntrantView, rng: Rng) -> Wager:
    if view.rounds_to_go >= _HORIZON:
        return Wager(view.format.min_bet)
    if not (view.me.has_secret and view.for_the_title):
        wager = _best_wager(view.before_bet(view.seat))
        if not wager.secret:
            return wager
    # A secret bet that could be worked out would be no secret, so it is drawn by lot.
    amounts = secret_bets(view, view.seat, reads_habits=True)
    return Wager(amounts[rng.below(len(amounts))], secret=True)
