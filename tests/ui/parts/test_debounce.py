"""Impatience, at every human rate, never plays a hand that has not been seen."""

import pytest

from tests.ui.table.seven.deals import deal
from winjack.storage.profiles import load_profile

pytestmark = pytest.mark.parametrize("speed", ["instant", "fast", "normal"])
every_rate = pytest.mark.parametrize("gap", [0.05, 0.12, 0.2, 0.33, 0.5])


def drum(table, act, gap, times):
    for _ in range(times):
        act()
        for _ in range(5):
            table.wait(gap / 5)
    table.settle()


def seven(start, speed, seats, cards):
    table = start(base=load_profile("seven-seats"), speed=speed, video="cga")
    table.settle()
    table.press(*seats)
    table.stack(cards)
    return table


@every_rate
@pytest.mark.parametrize("button", ["Deal", "Same Bet"])
def test_clicks_on_a_button_that_deals_play_nothing(start, speed, gap, button):
    table = start(cards="T 9 T 8  K 9 2 8", speed=speed, video="cga")
    table.press("Enter", "s", "+")
    spot = table.find(button)
    drum(table, lambda: table.click(spot, settle=False), gap, 8)
    assert table.game.rounds == 1 and table.game.table.turn and table.game.round.plays == []


@every_rate
@pytest.mark.parametrize("by", ["key", "click"])
def test_a_run_of_hits_takes_one_card(start, speed, gap, by):
    table = start(cards="T 9 2 8 8 T", speed=speed, video="cga")
    table.press("Enter")
    spot = table.find("Hit")
    drum(table, lambda: table.tap("h") if by == "key" else table.click(spot, settle=False), gap, 6)
    assert table.game.round.plays == ["hit"] and "20" in table.texts


@every_rate
def test_a_run_of_stands_does_not_reach_the_next_split_hand(start, speed, gap):
    table = start(cards="8 9 8 7 T 3", speed=speed, video="cga")
    table.press("Enter", "p")
    drum(table, lambda: table.tap("s"), gap, 6)
    assert table.game.table.turn == (0, 1) and "Not so fast" in table.text


@every_rate
@pytest.mark.parametrize("by", ["key", "click"])
def test_a_run_of_stands_does_not_reach_the_next_seat(start, speed, gap, by):
    table = seven(start, speed, "125", deal())
    table.press("Enter")
    spot = table.find("Stand")
    drum(table, lambda: table.tap("s") if by == "key" else table.click(spot, settle=False), gap, 8)
    assert table.game.table.turn == (1, 0)


@every_rate
def test_a_run_of_enters_does_not_answer_insurance(start, speed, gap):
    for table in start(cards="T 9 6 A", speed=speed, video="cga"), seven(start, speed, "1", deal("7 A")):
        drum(table, lambda table=table: table.tap("Enter"), gap, 8)
        assert table.game.table.phase == "insurance" and table.game.round.plays == []


def test_a_fast_player_who_looks_is_never_held(start, speed):
    """Each key comes a quarter of a second after the cards have come to rest."""
    table = start(cards="8 9 8 7 3 T 9 T  T 9 2 8 5", speed=speed, video="cga")
    for key in ("Enter", "p", "d", "s", "Enter", "Enter", "h", "s"):
        table.tap(key)
        while table.app.screen.busy:
            table.frames(3)
        table.wait(0.25)
    assert table.game.rounds == 2 and table.game.round.plays == ["hit", "stand"]
