"""How each style of rival bets and plays. What needs NumPy or YAML is imported when it is first used."""

from collections.abc import Callable
from functools import cache, lru_cache

from winjack.analysis.tournament.view import EntrantView, Move, Wager
from winjack.engine import Play, Rules
from winjack.engine.rng import Rng
from winjack.modes.tournament.entrants import RivalStyle
from winjack.strategy.chart import Chart
from winjack.strategy.counting import HI_LO, true_count
from winjack.strategy.player import Player, uncountable

_HUNCH_BETS = (1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 7)  # These are multiples of the minimum bet.


def _basic_strategy(rules: Rules) -> Chart:
    from winjack.analysis.solver.basic import basic_strategy

    return basic_strategy(rules)


def _steady(view: EntrantView, _: Rng) -> Move:
    """Bet the minimum, and play by basic strategy."""
    return (
        _basic_strategy(view.rules).play(view.situation, view.rules)
        if view.situation
        else Wager(view.format.min_bet)
    )


def _bold(view: EntrantView, rng: Rng) -> Move:
    """Bet a good part of the stack, or the limit when about to lose. Double freely, and never surrender."""
    if (situation := view.situation) is None:
        stacks = [who.stack for who in view.others]
        if view.deciding and view.me.stack <= (max if view.for_the_title else min)(stacks):
            return Wager(view.most_bet, view.me.has_secret)
        return Wager(view.allowed(view.me.stack * rng.between(15, 30) // 100))
    if situation.question:
        return Play.DECLINE
    play, points = _basic_strategy(view.rules).play(situation, view.rules), situation.hand.points
    if play is Play.SURRENDER:
        play = Play.HIT if points < 17 and Play.HIT in situation.plays else Play.STAND
    would_double = play is Play.HIT and Play.DOUBLE in situation.plays and 9 <= points <= 11
    return Play.DOUBLE if would_double else play


def _hunch(view: EntrantView, rng: Rng) -> Move:
    """Bet at random, and more after a win. Insure half the time, and misplay one stiff hand in four."""
    if (situation := view.situation) is None:
        times = _HUNCH_BETS[rng.below(len(_HUNCH_BETS))] * (2 if view.me.last_gain > 0 else 1)
        secret = view.me.has_secret and not rng.below(view.format.rounds - view.round + 1)
        return Wager(view.allowed(times * view.format.min_bet), secret)
    if situation.insurance:
        return Play.INSURE if rng.below(2) else Play.DECLINE
    play, hand = _basic_strategy(view.rules).play(situation, view.rules), situation.hand
    other = {Play.HIT: Play.STAND, Play.STAND: Play.HIT}.get(play)
    stiff = not hand.soft and 12 <= hand.points <= 16
    return other if other and other in situation.plays and stiff and not rng.below(4) else play


@cache
def _hi_lo(rules: Rules) -> Player:
    from winjack.analysis.counting.insurance import without_losing_insurance
    from winjack.storage.players import load_player

    return without_losing_insurance(rules, load_player("hi-lo-i18"))


@lru_cache(maxsize=128)
def _counters_chart(rules: Rules, count: int) -> Chart:
    return _hi_lo(rules).deviating(count).over(_basic_strategy(rules))


def _count(view: EntrantView) -> int:
    """The true count, rounded down. The running count is minus the weights of the cards unseen."""
    if view.unseen is None or uncountable(view.rules):
        return 0
    deck, left = view.rules.shoe.deck, view.unseen
    return true_count(-sum(map(int.__mul__, HI_LO.whole_weights, left)), sum(left), len(deck)) // 1


def _counter(view: EntrantView, _: Rng) -> Move:
    """Count Hi-Lo, bet 1 to 8 and use the Illustrious 18, ignoring the standings as if chips were money."""
    player, count, rules = _hi_lo(view.rules), _count(view), view.rules
    if view.situation is None:
        bet = view.allowed(int(player.bet(count) * view.format.min_bet))
        return Wager(bet, view.me.has_secret and view.for_the_title)
    if view.situation.insurance:
        return Play.INSURE if player.insures(count) else Play.DECLINE
    return _counters_chart(rules, count).play(view.situation, rules)


def _champion(view: EntrantView, rng: Rng) -> Move:
    from winjack.analysis.tournament.champion import champions_move

    return champions_move(view, rng)


_STRATEGIES: dict[RivalStyle, Callable[[EntrantView, Rng], Move]] = {
    "steady": _steady,
    "bold": _bold,
    "hunch": _hunch,
    "counter": _counter,
    "champion": _champion,
}


def prepare(rules: Rules) -> None:
    """Work out the tables for a tournament's rules, which the first moves would otherwise wait for."""
    from winjack.analysis.tournament.odds import odds_for

    _basic_strategy(rules)
    _hi_lo(rules)
    odds_for(rules)


def decide(style: RivalStyle, view: EntrantView, seed: int) -> Move:
    """The same view and the same `seed` always give the same move."""
    return _STRATEGIES[style](view, Rng(seed))
