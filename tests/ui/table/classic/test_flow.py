"""The everyday flow of the classic table. A unit is 50 cents, and a new game has 2,000 of them."""

import pytest

from tests.ui.table.classic.steps import check_history, history, set_bankroll
from winjack.session.own_system import CoachOptions
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.modes import MODES

WIN, LOSS, BLACKJACK = "T 9 T 8 ", "T T 7 9 ", "A 9 K 8 "
HARD_18 = "T 9 8 T 2 "


def go_on_by_click(table):
    table.click((100, 250))


@pytest.mark.parametrize("go_on", [lambda t: t.press("Enter"), lambda t: t.press("Space"), go_on_by_click])
def test_one_press_after_a_result_deals_the_same_bet_again(start, go_on):
    table = start(cards=WIN + LOSS, as_shipped=True)
    table.press("+", "Enter", "s")
    assert "Enter bets $20 and deals." in table.text
    go_on(table)
    assert table.game.round.bets == (40,) and table.game.table.turn and table.game.rounds == 1


def test_strict_1988_only_acknowledges_and_starts_at_the_minimum(start):
    table = start(cards=WIN, as_shipped=True, strict=True)
    table.press("Enter", "s", "Enter")
    assert history(table)[0]["bets"] == [2] and not table.game.round


def test_a_press_that_hurries_the_cards_does_not_also_bet(start):
    table = start(cards=WIN + LOSS, speed="normal")
    table.press("Enter")
    table.tap("s")
    for _ in range(2):
        table.tap("Enter")
        table.wait(0.1)
    table.settle()
    assert table.game.rounds == 1 and not table.game.round


def test_mashing_enter_never_sweeps_a_blackjack_away_unseen(start):
    table = start(cards=BLACKJACK + LOSS)
    for _ in range(6):
        table.tap("Enter")
        table.wait(0.1)
    assert table.game.settled and table.game.rounds == 1


def test_a_new_game_starts_with_a_hundredth_of_the_bankroll_and_that_chip(start):
    table = start(as_shipped=True)
    assert "Enter bets $10 and deals." in table.text
    table.press("+")
    assert "Enter bets $20 and deals." in table.text


@pytest.mark.parametrize(("label", "units", "bet"), [("$100", 200, "$1"), ("$25,000", 50_000, "$100")])
def test_new_game_offers_a_bankroll(start, label, units, bet):
    table = start(as_shipped=True)
    table.press("F2")
    table.check_picture()
    table.click(label)
    table.press("Alt+S", "Enter")
    assert table.game.banks.worth == units and f"Enter bets {bet} and deals." in table.text


@pytest.mark.parametrize("mode", MODES)
def test_the_cut_is_made_on_the_table_by_a_click_on_the_pack(start, mode):
    table = start(video=mode, cut=False, seed=None)
    assert not table.dialog and not table.app.screen.box
    table.check_texts_apart()
    table.check_picture()
    view = table.app.screen.layout.view
    table.click((view.middle, view.ribbon.centery + 5))
    assert abs(table.game.shoe_position.cut - 208 // 2) <= 1 and not table.game.round


def test_a_deal_that_meets_a_shuffle_follows_the_cut(start):
    table = start({"shoe.decks": 1})
    while table.game.table.phase != "cut":
        table.press("s" if table.game.table.phase == "play" else "Enter")
    rounds = table.game.rounds
    table.press("Enter")
    assert table.game.round and table.game.rounds - table.game.settled == rounds


def test_the_bet_drops_to_what_the_player_has(start):
    table = start(cards=LOSS + WIN)
    set_bankroll(table, 230)
    table.press("c", "7", "+", "Enter", "s")
    assert "Enter bets $15 and deals." in table.text
    table.press("Enter")
    assert table.game.round.bets == (30,) and not table.dialog


def test_a_chip_too_large_for_a_side_bet_stakes_what_is_allowed(start):
    table = start(base=load_profile("spanish"))
    table.press("7", "Tab", "+", "Enter")
    assert table.game.round.side_bets == ({"match": 10},)


# Several hands


@pytest.mark.parametrize("mode", MODES)
def test_three_hands_each_have_their_own_bet_and_side_bet(start, mode):
    table = start(base=load_profile("spanish"), video=mode, cards="Kh Kd 9c 9d Qh 8s 7d 9s")
    table.press("a", "4", "+", "a", "+", "Tab", "2", "+")
    table.check_texts_apart()
    table.check_picture()
    table.press("Enter")
    assert table.game.round.bets == (10, 20, 30) and table.game.round.side_bets == ({}, {}, {"match": 2})
    table.press("s", "s", "s")
    # Against the dealer's 18, the 20 wins $5, the 18 pushes and the 16 loses $15. Its 9 matches at 4 to 1.
    (line,) = history(table)
    assert line["mine"] == [1, 2, 3] and line["result"]["net"] == 10 - 30 + 8
    check_history(table, 1)


def test_hands_are_added_and_dropped_by_mouse_and_a_fourth_is_refused(start):
    table = start()
    table.click("Add Hand")
    table.click("Add Hand")
    table.click("$5")
    table.press("a")
    assert "You can play 3 hands at most." in table.text
    table.click("Hand 1")
    table.click("Drop Hand")
    table.press("Enter")
    assert table.game.round.bets == (2, 12)


def test_several_hands_resume_after_a_restart_and_are_bet_again(start):
    table = start(seed=3)
    table.press("a", "+", "Enter")
    hands = table.game.table.hands
    table.restart()
    assert table.game.table.hands == hands
    while not table.game.settled:
        table.press("s" if table.game.table.phase == "play" else "n")
    table.press("Enter")
    assert table.game.round.bets == (2, 3)


def test_hands_that_cannot_be_covered_after_a_loss_shrink_and_go(start):
    table = start(cards="T T T T 7 7 7 9")
    set_bankroll(table, 90)
    table.press("c", "5", "+", "a", "a", "Enter", "s", "s", "s")
    assert "Enter bets $10 + $5 and deals." in table.text


def test_strict_1988_waits_for_several_hands_to_be_cleared(start):
    table = start(cards="T T 9 T 9 8")
    table.press("a", "Enter", "Alt+O", "r", "s", "s")
    assert not table.app.screen.layout.plain
    table.press("Enter")
    assert table.app.screen.layout.plain and not table.game.round
    table.press("Enter")
    assert len(table.game.round.bets) == 1


def test_a_game_of_switch_has_no_third_hand(start):
    table = start(base=load_profile("switch"))
    table.press("a")
    assert "you always play two hands" in table.text


# Help at the table


@pytest.mark.parametrize("game", ["classic", "seven-seats"])
def test_the_hint_has_a_button_while_a_hand_is_in_play(start, game):
    table = start(base=load_profile(game), seed=3)
    assert "Hint" not in table.texts
    table.press("1", "Enter")
    table.click("Hint")
    assert table.dialog.title.startswith("Hint")


@pytest.mark.parametrize(("key", "play"), [("h", "Hit"), ("d", "Double")])
def test_a_hard_18_is_hit_or_doubled_only_when_the_same_key_confirms(start, key, play):
    table = start(cards=HARD_18, as_shipped=True)
    table.press("Enter", key)
    assert f"{play} on a hard 18?" in table.text and not table.game.round.plays
    table.press(key)
    assert table.game.round.plays == [play.lower()]


def test_a_double_press_does_not_confirm_and_another_play_needs_no_confirming(start):
    table = start(cards=HARD_18, as_shipped=True)
    table.press("Enter")
    while "Hit on a hard 18?" not in table.text:
        table.tap("h")
        table.frames()
    table.tap("h")
    assert not table.game.round.plays
    table.settle()
    table.press("s")
    assert table.game.round.plays == ["stand"]


def test_there_is_no_question_where_the_hit_is_best(start):
    """Against an exposed 19, standing on 18 loses for certain."""
    table = start({"dealer.show_hole_card": True, "player.surrender": False}, cards=HARD_18, as_shipped=True)
    table.press("Enter", "h")
    assert table.game.round.plays == ["hit"]


@pytest.mark.parametrize(
    ("cards", "options", "keys"),
    [
        ("A 9 7 T 2", {}, []),
        ("T 9 6 T 2", {}, []),
        (HARD_18, {"strict": True}, []),
        (HARD_18, {}, ["Alt+O", "k"]),
    ],
)
def test_there_is_no_question_for_a_soft_hand_a_16_in_1988_or_when_it_is_off(start, cards, options, keys):
    table = start(cards=cards, as_shipped=True, **options)
    table.press(*keys, "Enter", "h")
    assert table.game.round.plays == ["hit"]


@pytest.mark.parametrize("mode", MODES)
def test_the_dealer_explains_a_mistake_in_the_large_font(start, mode):
    table = start(cards="6 9 5 T", video=mode)
    table.app.session.own_system.coach(CoachOptions("after"))
    table.press("Enter", "s")
    canvas = table.app.canvas
    words, place = next(each for each in canvas.written if each[0].startswith("Standing on 11"))
    assert place.w == len(words) * canvas.font.width
    assert place.bottom < table.app.screen.layout.view.dealer.top
    table.check_texts_apart()


def test_a_settled_round_is_not_celebrated_again_after_a_restart(start):
    table = start()
    for _ in range(200):
        table.press("s" if table.game.table.phase == "play" else "Enter")
        if table.app.screen.celebrations.celebration:
            break
    assert table.app.screen.celebrations.celebration
    table.restart()
    table.frames(30)
    assert table.game.settled and not table.app.screen.celebrations.celebration
