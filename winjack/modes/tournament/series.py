"""Tournaments among rivals alone, to compare their styles."""

from collections.abc import Iterator, Sequence
from itertools import count

from winjack.analysis.tournament.formats import TournamentFormat
from winjack.engine import Rules
from winjack.engine.rng import Rng
from winjack.modes.tournament.entrants import Entrant
from winjack.modes.tournament.tournament import Tournament


def seeded_tournaments(
    rules: Rules, form: TournamentFormat, entrants: Sequence[Entrant], seed: int
) -> Iterator[tuple[Tournament, list[int]]]:
    """Yield an endless series of tournaments, each with its own cards and its own order of seats.

    Each comes with that order, as indices into `entrants`.
    """
    for game in count():
        rng, order = Rng(seed, game), list(range(len(entrants)))
        rng.shuffle(order)
        yield Tournament.new(rules, form, [entrants[each] for each in order], rng.next()), order


def winners(rules: Rules, form: TournamentFormat, entrants: Sequence[Entrant], seed: int) -> Iterator[int]:
    """Play the tournaments one after another, and yield each winner's index in `entrants`."""
    for tournament, order in seeded_tournaments(rules, form, entrants, seed):
        tournament.play_rivals()
        while (winner := tournament.winner) is None:
            tournament.next_round()
            tournament.play_rivals()
        yield order[winner]
