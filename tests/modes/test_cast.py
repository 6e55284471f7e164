from random import Random
from typing import get_args

import pytest

from winjack.engine import Play
from winjack.match.match import Match
from winjack.match.moves import Clear, Deal
from winjack.modes.cast import Occasion, cast
from winjack.modes.seven_seats import fill_the_table, regulars_money
from winjack.storage.profiles import load_profile

BY_NAME = {regular.name: regular for regular in cast().players}


def test_there_is_a_regular_for_each_seat_and_a_line_for_each_occasion():
    assert len(BY_NAME) == len({regular.look for regular in cast().players}) == 7
    assert all(len(cast().dealer.lines[occasion]) >= 2 for occasion in get_args(Occasion))


@pytest.mark.parametrize(
    ("name", "bets"),
    [
        ("Tex", [2, 2, 2, 4, 8, 16, 2]),
        ("Lou", [4, 2, 1, 1, 1, 1, 1]),
        ("Roxy", [1, 1, 1, 2, 3, 4, 5]),
        ("Pearl", [1] * 7),
    ],
)
def test_habits_after_two_losses_to_four_wins(name, bets):
    assert [BY_NAME[name].bet(run, 0, Random(1)) for run in range(-2, 5)] == bets


def test_the_counter_bets_by_the_count():
    assert [BY_NAME["Abacus"].bet(0, count, Random(1)) for count in (-3, 1, 2, 3, 9)] == [1, 1, 2, 4, 8]


def play(habits, rounds):
    game = Match(load_profile("seven-seats"), 1988)
    for _ in range(rounds):
        game.apply(fill_the_table(game, 20, (), habits))
        while game.table.turn:
            game.apply(Play.DECLINE if game.table.phase == "insurance" else Play.STAND)
        yield game
        game.apply(Clear())


def test_habits_leave_a_numbered_games_cards_alone():
    for usual, flat in zip(play(True, 60), play(False, 60), strict=True):
        assert usual.table.record.cards == flat.table.record.cards


def test_a_regulars_money_is_what_was_bought_in_for_plus_what_was_won():
    *_, game = play(True, 300)
    for regular, purse, status in zip(cast().players, game.seats.purses, game.seats.status, strict=True):
        buy_ins, odd = divmod(purse - status.net, regular.purse * 1000)
        assert buy_ins >= 1 and odd == 0


def test_a_round_from_before_there_were_purses_leaves_the_regulars_their_whole_buy_in():
    game = Match(load_profile("seven-seats"), 1988)
    game.apply(Deal((20,) * 7, mine=()))
    while game.table.turn:
        game.apply(Play.DECLINE if game.table.phase == "insurance" else Play.STAND)
    assert [regulars_money(game, seat, 20) for seat in range(7)] == [r.purse * 1000 for r in cast().players]
