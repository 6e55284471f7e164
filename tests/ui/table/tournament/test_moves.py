"""A person's bets and plays, the Hint, and impatience."""

import pytest

from tests.driver import pygame
from tests.ui.table.tournament.arena import ANN, BOB, PEARL, YOU
from winjack.ui.features.training.coach import Coach, Options
from winjack.ui.features.training.quiz import Quiz


@pytest.mark.parametrize(
    ("keys", "amount"),
    [
        ("", 500),
        ("+ + -", 1_000),
        ("Right Right Up", 1_000),
        ("PgUp PgUp Left", 4_900),
        ("x Down", 9_500),
        ("s End h Home d", 500),
        ("x + n -", 500),
        ("1 , 2 3 4", 1_234),
        ("7 7 7 7 Backspace", 777),
        ("8 0 0 + 9 0 0", 900),
    ],
)
def test_keys_make_up_the_bet(arena, keys, amount):
    table = arena(YOU, ANN)
    for key in (*keys.split(), "Enter"):
        table.tap(key)
    assert table.tournament.wagers == {0: (amount, False)}


def test_a_bet_outside_the_limits_is_refused_and_enter_still_leads_on(arena):
    table = arena(YOU, ANN)
    for amount in (499, 10_001):
        table.bet(amount)
        assert not table.tournament.wagers and "Bet 500 to 10,000." in table.text
    table.press("Enter")
    assert table.tournament.wagers[0].amount == 500


@pytest.mark.parametrize(("bet", "offered"), [(2_000, 2_000), (2_100, 500)])
def test_the_last_bet_is_offered_again_unless_it_is_much_of_the_stack(arena, bet, offered):
    table = arena(YOU, PEARL, cards="T T T  8 T 9")
    table.bet(bet)
    table.press("s", "Enter")
    assert f"Enter bets {offered:,}:" in table.text


def test_two_people_are_called_by_name_and_pay_for_their_own_plays(arena):
    table = arena(ANN, BOB, cards="8 6 7  8 5 A  T T 9")
    assert "Ann to bet" in table.texts
    table.bet(6000)
    assert "Bob to bet" in table.texts
    table.bet(1000)
    assert {"Ann to play", "Insure for 3,000?"} <= set(table.texts)
    table.press("Enter")
    assert {"Bob to play", "Insure for 500?"} <= set(table.texts)
    table.press("y", "p")
    assert "You cannot split now: your chips cannot cover it." in table.text
    assert "Insured" in table.texts and "Split" not in table.texts
    table.press("r", "d")
    assert table.tournament.stacks == (7_000, 11_500)


def test_early_surrender_is_asked(arena):
    table = arena(YOU, PEARL, game="atlantic-city-1979", cards="T T A  6 T T")
    table.bet(1000)
    assert "Surrender early?" in table.texts
    table.click("Yes")
    assert table.tournament.stacks == (9_500, 9_500)


def test_a_run_of_enters_hurries_the_table_and_places_no_bet_unseen(arena):
    table = arena(YOU, ANN, BOB, speed="slow")
    for _ in range(8):
        table.tap("Enter")
        table.wait(0.15)
    assert table.tournament.wagers.keys() == {0} and "Not so fast" in table.text
    table.wait(0.6)
    table.tap("Enter")
    assert table.tournament.wagers.keys() == {0, 1}


def test_a_run_of_clicks_does_not_play_the_next_persons_hand(arena):
    table = arena(ANN, BOB, cards="T T T  8 8 9")
    table.press("Enter", "Enter")
    stand = table.find("Stand")
    for _ in range(4):
        table.click(stand, settle=False)
        table.wait(0.25)
    assert table.tournament.turn == 1


def test_the_wheel_steps_the_bet(arena):
    table = arena(YOU, ANN)
    table.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert table.flow.bet_entry.amount == 1_000


def test_the_hint_gives_a_bet_to_use(arena):
    table = arena(PEARL, YOU, rounds=1, out=())
    table.press("Shift+F1")
    table.check_picture()
    assert "Chance of winning, against good replies" in table.texts
    assert len([text for text in table.texts if text.endswith("%")]) > 2
    table.press("Down")
    chosen = table.dialog._list.items[1]
    table.press("Enter")
    assert not table.dialog and f"Enter bets {chosen.strip()}:" in table.text
    assert table.tournament.wagers.keys() == {0}


def test_the_hint_doubles_a_hard_17_when_nothing_else_can_win(arena):
    table = arena(ANN, BOB, rounds=1, out=(), cards="A T 6  T 7 T")
    table.bet(500)
    table.bet(600)
    table.press("Shift+F1")
    assert table.dialog.title == "Hint for Bob" and table.dialog._list.items[0] == "Double"
    assert table.texts.count("0.0%") == 3


def test_free_play_is_out_of_reach(arena):
    table = arena(YOU, PEARL, cards="T T T  T T 9")
    table.app.plugin(Coach).choose(Options("before"))
    table.app.plugin(Quiz).trainer.quiz = True
    for key in ("F2", "F3", "F4", "F5"):
        table.press(key)
        assert f"{key} does nothing." in table.text
    labels = {item.label for menu in table.screen.menus() for item in menu.items() if item}
    assert not [label for label in labels if "1988" in label or "Table" in label]
    table.press("Enter", "h")
    assert "Busted" in table.texts and not table.dialog
