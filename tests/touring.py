"""Short cuts through the tour."""

from winjack.analysis.coach.judge import judge_for
from winjack.engine import Play, parse_cards
from winjack.match.betting import NextBet
from winjack.modes.tour.events import happenings
from winjack.modes.tour.progress import Star


def go_to(tour, key):
    """With two stars at each stop before it, and no prizes, fares or events."""
    tour.state.met_boss, tour.state.events_seen = True, list(happenings())
    for stop in tour.stops:
        tour.state.tickets.append(stop.key)
        tour.travel(stop)
        if stop.key == key:
            return tour
        tour.stay.stars = [Star.CHALLENGE, Star.TOURNAMENT]
    raise KeyError(key)


def best_play(match):
    return judge_for(match.profile.rules).basic_play(match.table.situation())


def bet(mode, units=None):
    """Deal a round at the classic table, for the minimum bet unless another is given."""
    match = mode.match
    return mode.apply(NextBet(match).place(units or match.profile.rules.house.min_bet_units))


def stack(match, cards):
    """Put these cards next in the shoe, which must be finite and cut. A restart undoes it."""
    shoe, stacked = match._shoe, parse_cards(cards)
    shoe._cards[shoe._drawn : shoe._drawn + len(stacked)] = stacked


def play_out(mode, plays=""):
    """The plays given, and then basic strategy."""
    for play in plays.split():
        mode.apply(Play(play))
    while mode.match.table.turn:
        mode.apply(best_play(mode.match))


def play_round(tour, cards="", plays="", dollars=None, helped=False):
    """`cards` come from a fresh shoe: the player's first, the hole card, the player's second, the up card."""
    if cards:
        tour.shuffle_early()
        stack(tour.match, cards)
    bet(tour, dollars and 2 * dollars)
    if helped:
        tour.note_help()
    play_out(tour, plays)
    return tour.next_round()


def key_for(play, situation):
    if situation.question:
        return "y" if play is situation.plays[0] else "n"
    return {Play.SPLIT: "p", Play.SURRENDER: "r"}.get(play, play[0])
