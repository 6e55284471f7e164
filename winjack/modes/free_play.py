"""The computer at the seven-seat table: it bets on the empty seats, and plays by each seat's tables."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from winjack.engine import Phase, Play
from winjack.engine.events import Event
from winjack.match.match import Match
from winjack.modes.cast import cast

if TYPE_CHECKING:
    from winjack.strategy.chart import Chart


def purse(game: Match, seat: int, unit: int) -> int:
    """What a seat's regular has, in the minor unit. One who cannot cover a bet buys in again."""
    minor = game.profile.chips.currency_units_per_chip_unit
    regular, has = cast().players[seat], game.seats.purses[seat]
    enough = has >= game.within_limits(regular.units * unit) * minor
    return has if enough else max(0, has) + regular.purse * game.within_limits(unit) * minor


def _regulars_bet(game: Match, seat: int, unit: int) -> int:
    regular, chance = cast().players[seat], Random(f"{game.number} {game.rounds}")
    wanted = unit * regular.bet(
        game.seats.runs[seat], game.count_before_round if regular.habit == "count" else 0, chance
    )
    has = game.seats.purses[seat] // game.profile.chips.currency_units_per_chip_unit
    return game.within_limits(min(wanted, has))


def deal(game: Match, unit: int, autoplay: bool = False, habits: bool = False) -> list[Event]:
    """Clear the last round away and deal to a full table.

    An empty seat bets one unit, or with `habits`, as its regular likes to. It makes no side bet.
    """
    events = game.next_round() if game.round else []
    own = game.seats.bets[: game.seats_dealt]
    bets = list(own)
    for seat in (seat for seat, bet in enumerate(own) if not bet):
        game.seats.purses[seat] = purse(game, seat, unit)
        bets[seat] = _regulars_bet(game, seat, unit) if habits else game.within_limits(unit)
    if game.profile.rules.player.switch:
        # Two regulars settle on what both can afford.
        bets = [min(bet, bets[seat ^ 1]) for seat, bet in enumerate(bets)]
    sides = [game.side_bets_with(bet) for bet in own] if game.side_stakes else []
    return events + game.deal(bets, () if autoplay else game.seats.taken, sides)


def players_turn(game: Match) -> bool:
    turn = game.table.turn
    return bool(turn and game.round and turn[0] + 1 in game.round.mine)


def play_on(game: Match, charts: Sequence["Chart"] | None, autoplay: bool = False) -> list[Event]:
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
