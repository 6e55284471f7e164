"""The Hint's figures against the share of tournaments that champions really win from the same position.

These few positions guard against gross errors. benchmarks/tournament.py measures whole tournaments.
"""

from dataclasses import replace

import pytest

from tests.tournaments import at, make
from winjack.modes.tournament import chances

# The share of 400 games has a standard error of up to 2.5 points, on top of the 5 that a figure may be out.
GAMES, TOLERANCE = 400, 0.075


def champions(number, stacks, seed=1):
    return at(number, stacks, form="short", styles=["champion"] * len(stacks), past_bet=1000, seed=seed)


@pytest.mark.parametrize(("number", "stacks"), [(3, [14_000, 9000]), (4, [8000, 12_000])])
def test_a_figure_comes_true_when_both_still_have_a_secret_bet(number, stacks):
    wager, chance = chances(champions(number, stacks).view())[0]
    wins = 0
    for seed in range(GAMES):
        tournament = make(champions(number, stacks, seed), wager)
        tournament.play_rivals()
        while tournament.winner is None:
            tournament.next_round()
            tournament.play_rivals()
        wins += tournament.winner == 0
    assert chance == pytest.approx(wins / GAMES, abs=TOLERANCE)


def test_the_first_of_three_to_bet_is_not_flattered():
    # Both leaders can copy an open bet of the maximum. Played out by champions, it wins 17% of 700 games.
    view = champions(10, [10_000, 10_500, 11_000]).view()
    view = replace(view, seats=tuple(who._replace(has_secret=False) for who in view.seats))
    by_amount = {each.move.amount: each.chance for each in chances(view)}
    assert by_amount[5000] == pytest.approx(0.17, abs=0.05)
