"""Tournaments set up at a chosen round, with chosen stacks and cards."""

from winjack.engine import Table, parse_cards
from winjack.engine.shoe import StackedShoe
from winjack.match.saving import from_data, to_data
from winjack.modes.tournament import FORMATS, Entrant, Tournament, TournamentState
from winjack.storage.profiles import load_profile

STRIP = load_profile("vegas-strip").rules


def at(number, stacks, cards="", *, form="full", rules=STRIP, styles=(), past_bet=500, seed=1):
    """Entrant 0 has the button. Each round's cards go to every seat, the hole, every seat and the up card."""
    styles = [*styles, *[None] * len(stacks)]
    entrants = [Entrant(name, style) for name, style, _ in zip("ABCDEFG", styles, stacks, strict=False)]
    data = to_data(Tournament.new(rules, FORMATS[form], entrants, seed).state)
    data["ladder"].update(round=number, button=0)
    for rung, stack in zip(data["ladder"]["rungs"], stacks, strict=True):
        rung.update(stack=stack, past_bets=[past_bet] * (number - 1))
    tournament = Tournament(from_data(data, TournamentState))
    if cards:
        tournament.match.table = Table(tournament.rules, shoe=StackedShoe(parse_cards(cards)))
    return tournament


def make(tournament, *moves):
    """A number is an open bet."""
    for move in moves:
        if isinstance(move, int):
            tournament.bet(move)
        else:
            tournament.make(move)
    return tournament
