"""The classic table, through the real loop."""

from itertools import pairwise

import pygame
import pytest

from tests.ui.table.classic.steps import TEN_DOLLARS, TEN_HANDS, check_history, hands, set_bankroll
from winjack.engine.round import Phase
from winjack.match.betting import NextBet
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import MODES
from winjack.ui.table.layouts.classic.hands import spread


def test_a_whole_game_with_the_keyboard_alone(start):
    table = start({"shoe.decks": 1}, speed="fast", cut=False, seed=7)
    while table.game.rounds < 14:
        wanted = ("Split (P)", "Double (D)", "Hit (H)")[table.game.rounds % 3]
        if table.game.table.phase is Phase.PLAY:
            table.press(wanted[-2] if wanted in table.text else "End")
        else:
            table.press("y" if "Insure for" in table.text else "Enter")
    assert table.game.shoe_position.shuffles >= 1
    check_history(table, 14)


def test_a_whole_game_with_the_mouse_alone(start):
    table = start({"shoe.decks": 1}, speed="fast", cut=False, seed=7)
    while table.game.rounds < 14:
        wanted = ("Cut", "Yes", ("Split", "Surrender", "Hit")[table.game.rounds % 3], "Stand", "Deal")
        table.click(next((button for button in wanted if button in table.texts), (100, 250)))
    assert table.game.shoe_position.shuffles >= 1
    check_history(table, 14)


@pytest.mark.parametrize("mode", MODES)
def test_crowded_tables_stay_readable_and_within_the_palette(start, mode):
    sizes = {"vga": (640, 480), "ega": (640, 350), "hercules": (720, 348)}
    table = start(video=mode, cards=TEN_HANDS)
    assert table.app.canvas.surface.size == sizes.get(mode, (640, 200))
    set_bankroll(table, 4_000_002)
    table.press("Enter", *"p" * 9, *"s" * 10)
    table.press("q")  # which ends the party
    assert "$2,000,011.00" in table.texts
    assert table.texts.count("+$1") == 10 and "…" not in table.text
    table.check_texts_apart()
    table.check_picture()


def test_the_picture_is_the_same_whatever_the_hole_card_is(start):
    pictures = []
    for hole in ("2c", "Kh"):
        table = start(cards=f"9s {hole} 7d 8c", speed="fast")
        table.tap("Enter")
        frames = []
        while table.app.screen.busy:
            table.frames(3)
            frames.append(hash(pygame.image.tobytes(table.app.canvas.surface, "RGB")))
        pictures.append(frames)
    assert pictures[0] == pictures[1] and len(set(pictures[0])) > 5


def test_soft_totals_show_the_hard_one_and_the_dealers_only_what_shows(start):
    table = start(cards="A 9 A 5 A 6")
    table.press("Enter", "h", "h")
    assert "19 (9)" in table.texts and "5" in table.texts and "14" not in table.texts


def test_money_and_totals_wait_for_the_cards(start):
    table = start(cards="T 6 T 7 T", speed="normal")
    table.press(*TEN_DOLLARS, "Enter")
    table.tap("s")
    assert table.game.banks.worth == 2020
    totals = []
    while table.app.screen.busy:
        busted = len(table.app.screen.scene.dealer) == 3
        totals += [float(text[1:].replace(",", "")) for text in table.texts if text.startswith("$1,0")]
        assert ("23" in table.texts) == busted and (busted or totals[-1] == 1000)
        table.frames()
    assert "$1,010.00" in table.texts
    assert totals == sorted(totals) and len(set(totals)) > 5  # it counts up


def test_a_key_finishes_the_animation_and_is_not_a_play(start):
    table = start(cards="T 9 2 8 7", speed="slow")
    table.tap("Enter")
    assert table.app.screen.busy
    table.press("h")
    assert hands(table) == ["T 2"]


def test_dealing_takes_the_same_time_at_any_frame_rate(start):
    times = []
    for frame in (1 / 144, 1 / 20):
        table = start(cards="T 9 2 8", speed="normal")
        began = table.now
        table.tap("Enter")
        while table.app.screen.busy:
            table.wait(frame)
        times.append(table.now - began)
    assert times[0] > 1 and times[0] == pytest.approx(times[1], abs=0.06)


def test_a_key_pressed_twice_or_held_does_not_play_the_next_hand(start):
    table = start(cards="8 9 8 7 T T")
    table.press("Enter", "p")
    table.tap("s", release=False)
    table.wait(0.19)
    table.tap("End")
    table.wait(1)
    table.tap("s", release=False)
    assert table.game.table.turn == (0, 1)
    table.press("End")
    assert table.game.table.phase is Phase.SETTLE


def test_a_second_enter_does_not_decline_insurance_unseen(start):
    table = start(cards="T 9 6 A")
    table.tap("Enter")
    table.tap("Enter")
    assert table.game.table.phase is Phase.INSURANCE
    table.wait(0.6)
    table.press("Enter")
    assert table.game.round.plays == ["decline"]


def test_symbols_and_digits_follow_a_french_keyboard(start):
    table = start()
    for key, typed, mod in (
        (pygame.K_6, "6", pygame.KMOD_LSHIFT),
        (pygame.K_EQUALS, "+", pygame.KMOD_LSHIFT),
        (pygame.K_KP_PLUS, "+", 0),
        (pygame.K_6, "-", 0),
    ):
        table.post(pygame.KEYDOWN, key=key, unicode=typed, mod=mod)
        table.post(pygame.KEYUP, key=key)
    assert NextBet(table.game).amount == 2 + 50


def test_the_prompt_never_promises_a_bet_that_would_be_refused(start):
    table = start({"house.max_bet_units": 300}, cards="T T 7 9")
    table.press("-")
    assert "The minimum bet is $1." in table.text
    table.press("-", "7", "+", "+")
    assert "The maximum bet is $150." in table.text
    table.press("Enter", "s")
    set_bankroll(table, 50)
    table.press("Tab")
    assert "Enter bets $25 and deals." in table.text


@pytest.mark.parametrize("mode", ["vga", "cga", "hercules"])
@pytest.mark.parametrize("unit", [5_000_000, 999_999_999])
def test_huge_amounts_are_never_cut_short_and_the_dealers_total_stays_in_view(start, mode, unit):
    chips = {"chips.currency": "IDR", "chips.currency_units_per_chip_unit": unit}
    table = start(chips | {"house.max_bet_units": unit}, video=mode, cards="8 9 8 A T 7")
    set_bankroll(table, 50 * unit)
    table.game.last_bet = unit - 2
    for key in ("7", "q", "Space", "y", "p", "s", "s"):
        table.press(key)
        assert "…" not in table.text
        if box := table.app.screen.box:
            assert not box.rect.colliderect(table.find("11 (1)"))
    assert table.app.canvas.surface.get_at(table.find("20 (10)").move(-2, -1).bottomleft) != (255, 255, 255)
    assert f"This round  {table.game.money.text(table.app.screen.scene.net)}" in table.texts


@pytest.mark.parametrize(
    ("cards", "keys", "shown", "worth"),
    [
        ("A 9 K 8", "", "Blackjack!  +$2.00 (rounded)", 2004),
        ("T 9 6 K", "r", "Surrendered  -$1.00 (rounded)", 1998),
        ("T K 9 A", "y", "Insurance  +$1.00 (rounded)", 1999),
    ],
)
def test_an_odd_bet_is_rounded_alike_on_screen_and_in_the_bank(start, cards, keys, shown, worth):
    table = start(cards=cards)
    table.press("+", "*", *keys)
    assert shown in table.texts and table.game.banks.worth == worth


def test_a_restricted_split_ace_explains_itself(start):
    table = start(cards="A 9 A 8 5 6")
    table.press("Enter", "p")
    for attempt in (lambda: table.press("Home"), lambda: table.click(table.app.screen.layout.view.shoe)):
        attempt()
        assert "a split ace gets one card only" in table.dialog.text
        table.press("Esc")
    assert hands(table) == ["A 5", "A 6"]


@pytest.mark.parametrize(
    ("keys", "why"),
    [("h", "no hand is in play"), ("q", "Q does nothing now"), ("7-", "no $100 to take back")],
)
def test_a_key_that_is_not_available_says_why(start, keys, why):
    table = start()
    table.press(*keys)
    assert why in table.text and table.game.banks.bankroll.worth == 2000 and not table.game.round


def test_no_round_starts_without_the_cut(start):
    table = start(cut=False, seed=None)
    table.press("*")
    assert "must be cut first" in table.text
    table.press("Home", "Right", "Enter")
    assert table.game.shoe_position.cut == 208 // 8 + 1


def test_a_player_who_leaves_for_the_seven_seats_with_nothing_gets_no_game_over(start):
    table = start(cards="T T 7 9")
    set_bankroll(table, 2)
    table.press("Enter", "s", "Alt+O", "t", "t")
    assert not table.game.kind.has_banks and not table.dialog


def test_no_menu_opens_under_game_over(start):
    table = start(cards="T T 7 9", speed="fast")
    set_bankroll(table, 2)
    table.press("Enter", "s")
    table.tap("Enter")
    table.press("Alt+F")
    assert table.dialog.title == "Game Over" and not table.app.menu_bar.is_open


def test_the_felt_states_the_rules(start):
    table = start({"house.payoffs.blackjack": "6/5", "dealer.soft_stand": 18, "house.insurance_pays": "3/1"})
    assert {"BLACKJACK PAYS 6 TO 5", "INSURANCE PAYS 3 TO 1"} <= set(table.texts)
    assert "hits soft 17" in table.text


@pytest.mark.parametrize("mode", MODES)
def test_the_cut_box_cuts_through_no_words(start, mode):
    table = start(video=mode, cut=False, strict=True)
    box = table.app.screen.box.rect
    assert all(box.contains(at) or not box.colliderect(at) for _, at in table.app.canvas.written)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "counts", [[12], [21], [2, 2], [9, 8], [2, 8, 2, 5], [2] * 10, [6, *[3] * 9]], ids=str
)
def test_hands_lie_side_by_side_with_every_index_in_view(start, mode, counts):
    table = start(video=mode)
    view, canvas = table.app.screen.layout.view, table.app.canvas
    places = spread(canvas, view.hands, counts)
    for (fan, room, _), count in zip(places, counts, strict=True):
        corners = [fan.place(card, count) for card in range(count)]
        steps = [b[0] - a[0] for a, b in pairwise(corners) if a[1] == b[1]]
        assert min(steps, default=99) >= art.index_width(canvas.mode, fan.size)
        assert view.area.contains(room) and all(room.collidepoint(corner) for corner in corners)
    assert all(a.cards.right <= b.cards.left for a, b in pairwise(places))
