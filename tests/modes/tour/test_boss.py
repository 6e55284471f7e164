import pytest

from scripts.tune_tour import bettors, heat_within
from winjack.modes.tour.boss import Heat, PitBoss


def heats(open_tour, stop, name, visits):
    return [heat_within(open_tour(seed), stop, 3, bettors(seed)[name], seed) for seed in range(visits)]


@pytest.mark.parametrize("key", ["neon", "pier"])
def test_a_hi_lo_bettor_usually_draws_heat_within_three_shoes_and_others_do_not(open_tour, stops, key):
    stop = next(stop for stop in stops if stop.key == key)
    assert sum(map(bool, heats(open_tour, stop, "Hi-Lo, 1 to 8", 10))) >= 7
    assert sum(map(bool, heats(open_tour, stop, "doubles after a loss", 10))) <= 1


def test_a_flat_bet_never_does_whatever_the_count():
    boss = PitBoss()
    for number in range(500):
        boss.watch(80, number % 13 - 6)
        assert boss.heat is Heat.NONE


def counted_at():
    boss = PitBoss()
    for count in (0, 0, -1, 0, 1, 0, -1, 0, 2, 3, 4, 1, 0):
        boss.watch(max(1, 2 * (count - 1)), count)
    assert boss.heat is Heat.WATCHED
    return boss


def test_steady_bets_calm_him_and_so_does_a_raise_at_a_bad_count():
    patient, sly = counted_at(), counted_at()
    for _ in range(120):
        patient.watch(1, 0)
    for bet, count in ((8, -2), (1, 0)):
        sly.watch(bet, count)
    assert patient.heat is sly.heat is Heat.NONE
