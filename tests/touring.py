"""Short cuts through the tour."""

from winjack.analysis.coach.judge import judge_for
from winjack.engine import Play, parse_cards
from winjack.modes.tour.progress import Star


def go_to(tour, key):
    """With two stars at each stop before it, and no prizes."""
    for stop in tour.stops:
        tour.travel(stop)
        if stop.key == key:
            return tour
        tour.stay.stars = [Star.MONEY, Star.TOURNAMENT]
    raise KeyError(key)


def best_play(game):
    return judge_for(game.profile.rules).basic_play(game.table.situation())


def play_out(game, plays=""):
    """The plays given, and then basic strategy."""
    for play in plays.split():
        game.play(Play(play))
    while game.table.turn:
        game.play(best_play(game))


def play_round(tour, cards="", plays="", dollars=None, helped=False):
    """`cards` come from a fresh shoe: the player's first, the hole card, the player's second, the up card."""
    game = tour.game
    if cards:
        game.shuffle_early()
        shoe, stacked = game._shoe, parse_cards(cards)
        shoe._cards[shoe._drawn : shoe._drawn + len(stacked)] = stacked
    game.bet(2 * dollars if dollars else game.profile.rules.house.min_bet_units)
    game.marks.helped = helped
    play_out(game, plays)
    return tour.next_round()


def key_for(play, situation):
    if situation.question:
        return "y" if play is situation.plays[0] else "n"
    return {Play.SPLIT: "p", Play.SURRENDER: "r"}.get(play, play[0])
