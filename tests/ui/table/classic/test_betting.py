"""One next bet, which starts as the last one and changes by exactly what is asked."""

import pytest

from tests.driver import profile_with
from tests.ui.table.classic.steps import TEN_DOLLARS, history, set_bankroll
from winjack.match.betting import NextBet
from winjack.ui.parts.in_force import put_in_force

THIRTY_ONE = ("6", "+", "4", "+")
DOUBLED_WIN, LOSS = ("6 9 5 8 T", "d"), ("T T 7 9", "s")


def shown_bet(table):
    """In dollars, from the plate and the prompt, which must agree."""
    amount = table.texts[table.texts.index("Your bet") + 1]
    assert f"Enter bets {amount} " in table.text
    return float(amount[1:].replace(",", ""))


@pytest.mark.parametrize(("cards", "play"), [DOUBLED_WIN, LOSS])
@pytest.mark.parametrize("acknowledged", [False, True])
@pytest.mark.parametrize(("key", "dollars"), [("-", 21), ("+", 41), ("Down", 21), ("Up", 41)])
def test_after_a_result_a_key_changes_the_last_bet_by_one_chip(
    start, cards, play, acknowledged, key, dollars
):
    table = start(cards=cards)
    table.press(*THIRTY_ONE, "Enter", play)
    assert "Next bet $31" in table.texts
    table.press(*["Tab"] * acknowledged, "5", key)
    assert shown_bet(table) == dollars
    table.press("Enter")
    assert table.game.round.bets == (2 * dollars,)


@pytest.mark.parametrize(("button", "dollars"), [(1, 41), (3, 21)])
def test_after_a_result_a_click_on_a_chip_does_too(start, button, dollars):
    table = start(cards=DOUBLED_WIN[0])
    table.press(*THIRTY_ONE, "Enter", "d")
    table.click("$10", button=button)
    assert shown_bet(table) == dollars and not table.game.round


def test_quick_clicks_each_add_a_chip_and_a_click_on_the_oval_takes_one_back(start):
    table = start()
    for _ in range(5):
        table.click("$25", settle=False)
        table.wait(0.1)
    table.settle()
    assert shown_bet(table) == 126
    table.click(next(place for _, chip, place in table.app.screen.betting.view.stacks if chip == 5))
    assert shown_bet(table) == 101


def test_a_held_key_adds_chips(start):
    table = start()
    for _ in range(5):
        table.tap("+", release=False)
    assert shown_bet(table) == 3.5


@pytest.mark.parametrize(
    ("button", "key", "units"),
    [("Clear", "c", 0), ("Half", "<", 31), ("Double", ">", 124), ("Max", "m", 1000)],
)
def test_the_four_sizes_by_mouse_and_by_key(start, button, key, units):
    for act in (lambda table: table.click(button), lambda table: table.press(key)):
        table = start()
        table.press(*THIRTY_ONE)
        act(table)
        assert NextBet(table.game).amount == units and table.game.banks.worth == 2000


def test_the_sizes_stop_at_the_minimum_and_at_all_that_the_player_has(start):
    table = start()
    set_bankroll(table, 7)
    bets = []
    for key in "<>>>m<<":
        table.press(key)
        bets.append(NextBet(table.game).amount)
    assert bets == [2, 4, 7, 7, 7, 3, 2]


def test_a_chip_that_the_player_lacks_is_made_from_change(start):
    table = start()
    set_bankroll(table, 200)
    table.press("1", "+", "+", "+")
    assert shown_bet(table) == 2.5 and "$100.00" in table.texts


def test_all_of_the_total_can_pay_for_a_double(start):
    table = start(cards="T 9 T 8  6 9 5 8 T")
    set_bankroll(table, 20)
    table.press("m", "Enter", "s", "Enter", "Enter", "d")
    assert [line["result"]["net"] for line in history(table)] == [20, 40] and "$40.00" in table.texts


def test_the_bet_cannot_change_during_a_hand(start):
    table = start(cards="T 9 6 8")
    table.press(*TEN_DOLLARS, "Enter", "+")
    assert "Your bet is final" in table.text
    table.press("s", "Tab")
    assert shown_bet(table) == 10


def test_the_next_bet_outlasts_a_restart(start):
    table = start()
    table.press(*THIRTY_ONE)
    table.restart()
    assert shown_bet(table) == 31


@pytest.mark.parametrize("strict", [False, True])
def test_the_chosen_chip_outlasts_practice_and_new_rules(start, strict):
    table = start(strict=strict)
    table.press("6", *([] if strict else ["c", "Alt+T", "p", "Enter", "Esc"]))
    while table.app.screen.game is not table.game or table.dialog:
        table.press("Esc")
    put_in_force(table.app, profile_with({"player.max_hands": 3}))
    table.press("+")
    assert NextBet(table.game).amount == 50


@pytest.mark.parametrize("strict", [False, True])
def test_a_click_on_the_empty_oval_is_no_attempt_to_stand(start, strict):
    table = start(strict=strict)
    table.press(*["c"] * (not strict))
    table.click(table.app.screen.layout.view.table_bet)
    assert "stand" not in table.app.screen.note and (strict or "Click a chip" in table.text)
