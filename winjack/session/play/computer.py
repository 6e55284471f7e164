"""The computer at the seven-seat table: it bets on the empty seats, and plays by each seat's tables."""

from collections.abc import Sequence

from winjack.engine import Phase, Play
from winjack.engine.events import Event
from winjack.session.play.game import Game
from winjack.strategy.chart import Chart


def deal(game: Game, unit: int, autoplay: bool = False) -> list[Event]:
    """Clear the last round away and deal to a full table, with one unit on each empty seat."""
    events = game.next_round() if game.round else []
    bets = [bet or game.within_limits(unit) for bet in game.seats.bets]
    return events + game.deal(bets, () if autoplay else game.seats.taken)


def players_turn(game: Game) -> bool:
    turn = game.table.turn
    return bool(turn and game.round and turn[0] + 1 in game.round.mine)


def play_on(game: Game, charts: Sequence[Chart] | None, autoplay: bool = False) -> list[Event]:
    """Play until the player must decide, or with `autoplay` to the end of the round.

    `charts` are the seats' complete tables. Without them it can only decline insurance.
    """
    events: list[Event] = []
    table = game.table
    while (turn := table.turn) and (autoplay or not players_turn(game)):
        if table.phase is Phase.INSURANCE:
            events += game.play(Play.DECLINE)
        elif charts:
            events += game.play(charts[turn[0]].play(table.situation(), table.rules))
        else:
            break
    return events
