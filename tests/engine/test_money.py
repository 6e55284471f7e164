import random

import pytest

from winjack.engine.money import Banks, ChipBank
from winjack.errors import InputError

UNITS = (1, 2, 4, 10, 20, 50, 200)
NO_SMALL_CHIP = (5, 7, 10, 25, 100, 500, 1000)


def test_fifteen_two_dollar_chips_change_to_a_twenty_five_and_a_five():
    banks = Banks(ChipBank(UNITS), ChipBank(UNITS, [0, 0, 15, 0, 0, 0, 0]))
    banks.make_change(5)
    assert banks.player_bet.counts == [0, 0, 0, 1, 0, 1, 0]


def test_an_empty_player_bet_cannot_be_changed():
    with pytest.raises(InputError, match="empty"):
        Banks(ChipBank(UNITS, [1] * 7)).make_change(0)


def test_winnings_go_to_player_bet_in_the_largest_chips():
    banks = Banks(ChipBank(UNITS))
    banks.collect(287)
    assert (banks.player_bet.counts, banks.bankroll.worth) == ([1] * 7, 0)


def test_a_chip_is_broken_to_take_an_exact_amount():
    bank = ChipBank(UNITS, [0, 0, 0, 0, 0, 1, 0])
    bank.take(3)
    assert bank.counts == [1, 1, 1, 0, 2, 0, 0]


def test_odd_change_counts_moves_last_and_becomes_a_chip():
    bank, other = ChipBank(NO_SMALL_CHIP), ChipBank(NO_SMALL_CHIP)
    bank.add(13)
    assert (bank.worth, bank.odd) == (13, 3)
    assert not bank.move_chip(0, other)
    assert bank.move_chip(2, other)
    assert bank.move_chip(2, other)
    assert (bank.worth, other.worth, other.odd) == (0, 13, 3)
    other.add(2)
    assert (other.counts[0], other.odd) == (1, 0)


def test_a_loss_beyond_the_stakes_comes_from_player_bet_first():
    banks = Banks(ChipBank(UNITS, [10, 0, 0, 0, 0, 0, 0]), ChipBank(UNITS, [4, 0, 0, 0, 0, 0, 0]))
    banks.collect(-6)
    assert (banks.player_bet.worth, banks.bankroll.worth) == (0, 8)


def test_a_surplus_in_player_bet_goes_back_to_the_bankroll():
    banks = Banks(ChipBank(UNITS), ChipBank(UNITS, [0, 0, 0, 0, 0, 1, 0]))
    banks.wager(10)
    assert (banks.player_bet.worth, banks.bankroll.worth) == (0, 40)


def test_new_chip_values_keep_each_banks_money_or_say_what_is_lost():
    banks = Banks(ChipBank(UNITS, [1] * 7), ChipBank(UNITS, [3, 0, 0, 0, 0, 0, 0]))
    assert banks.lost_by_revaluing(50, 25) == 0
    banks.revalue(NO_SMALL_CHIP, 50, 25)
    assert (banks.bankroll.worth, banks.player_bet.worth) == (574, 6)
    assert banks.lost_by_revaluing(25, 100) == 100
    banks.revalue(UNITS, 25, 100)
    assert (banks.bankroll.worth, banks.player_bet.worth) == (143, 1)


@pytest.mark.parametrize("seed", range(20))
def test_no_operation_makes_or_loses_money(seed):
    rng = random.Random(seed)
    units = sorted(rng.sample(range(1, 90), 7))
    banks = Banks(ChipBank(units, [rng.randrange(4) for _ in units]))
    worth = banks.worth
    for _ in range(200):
        one, other = rng.sample([banks.bankroll, banks.player_bet], 2)
        match rng.randrange(5):
            case 0:
                one.move_chip(rng.randrange(7), other)
            case 1:
                one.change(rng.randrange(7))
            case 2:
                banks.wager(amount := rng.randint(0, worth))
                worth -= amount
            case 3:
                banks.stake(amount := rng.randint(0, banks.spendable))
                worth -= amount
            case 4:
                banks.collect(amount := rng.randint(-worth, 400))
                worth += amount
        assert banks.worth == worth
        for bank in (one, other):
            assert min(bank.counts) >= 0
            assert 0 <= bank.odd < units[0]
