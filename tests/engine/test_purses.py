"""A purse for each seat."""

from fractions import Fraction

import pytest

from winjack.engine import Play, Profile, Table, parse_cards
from winjack.engine.money import Cash
from winjack.engine.shoe import StackedShoe
from winjack.errors import InputError
from winjack.storage.profile_data import change_profile


def table_with(cards, changes=None):
    rules = change_profile(Profile(), changes or {}).rules
    return Table(rules, shoe=StackedShoe(parse_cards(cards)), purse=Cash(0))


def worths(purses):
    return [purse.worth for purse in purses]


def test_each_seat_pays_for_its_own_double():
    table, purses = table_with("6 6 T 5 5 7 T"), [Cash(19), Cash(20)]
    table.bet(10, 10, purses=purses)
    assert table.situation().funds == 9
    with pytest.raises(InputError, match="cannot cover"):
        table.play("double")
    table.play("stand")
    assert Play.DOUBLE in table.legal_plays
    table.play("double")
    assert (worths(purses), table.record.result.net) == ([9, 40], 10)


def test_only_a_seat_that_can_pay_is_offered_insurance():
    table, purses = table_with("T T K 9 9 A"), [Cash(14), Cash(15)]
    table.bet(10, 10, purses=purses)
    assert table.turn == (1, 0)
    table.play("insure")
    assert worths(purses) == [4, 15]


def test_a_seat_loses_no_more_than_its_own_purse():
    table, purses = table_with("T T T 7 7 9", {"house.payoffs.lose": Fraction(-3)}), [Cash(12), Cash(100)]
    table.bet(10, 10, purses=purses)
    table.play("stand")
    table.play("stand")
    assert (worths(purses), table.record.result.net) == ([0, 70], -42)


def test_a_refused_bet_touches_no_purse():
    table, rich, poor = table_with("T T T 7 7 9"), Cash(100), Cash(9)
    for purses in ([rich, poor], [rich], [rich, rich]):
        with pytest.raises(InputError):
            table.bet(10, 10, purses=purses)
    assert (table.phase, worths([rich, poor])) == ("bet", [100, 9])


def test_a_play_that_runs_out_of_cards_leaves_the_purses_as_they_were():
    table, purses = table_with("6 6 T 5 5 7 T"), [Cash(20), Cash(30)]
    table.bet(10, 10, purses=purses)
    table.play("double")
    with pytest.raises(InputError, match="needs more"):
        table.play("double")
    table.play("stand")
    assert worths(purses) == [40, 20]
