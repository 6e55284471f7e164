"""The classic table, through the real loop. A unit is 50 cents, and a new game has 2,000 of them."""

import json
from itertools import pairwise

import pygame
import pytest

from winjack.engine.replay import replay
from winjack.engine.table import Phase
from winjack.storage.records import read_records
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import MODES
from winjack.ui.parts.cards import Fan

TEN_HANDS = "8c Jd 8h 7c" + " 8 T" * 8 + " T T"
TEN_DOLLARS = ("5", "+")


def history(table):
    table.app.session.home.flush()
    return [json.loads(line) for line in (table.folder / "history.jsonl").read_text().splitlines()]


def hands(table):
    return [" ".join(card.rank for card in hand.cards) for hand in table.app.screen.scene.seats[0].hands]


def set_bankroll(table, units):
    table.game.banks.bankroll.empty()
    table.game.banks.bankroll.add(units)


def check_history(table, rounds):
    lines = history(table)
    assert len(lines) == rounds
    assert table.game.banks.worth == 2000 + sum(line["result"]["net"] for line in lines)
    records = [entry.record for entry in read_records(table.folder / "history.jsonl")]
    assert [replay(record).net for record in records] == [line["result"]["net"] for line in lines]


def test_a_whole_game_with_the_keyboard_alone(start):
    table = start({"shoe.decks": 1}, speed="fast", cut=False, seed=7)
    while table.game.rounds < 14:
        wanted = ("Split (P)", "Double (D)", "Hit (H)")[table.game.rounds % 3]
        if table.game.table.phase is Phase.PLAY:
            table.press(wanted[-2] if wanted in table.text else "End")
        else:
            table.press("y" if "Insure for" in table.text else "Enter")
    assert table.game.bookmark.shuffles >= 1
    check_history(table, 14)


def test_a_whole_game_with_the_mouse_alone(start):
    table = start({"shoe.decks": 1}, speed="fast", cut=False, seed=7)
    while table.game.rounds < 14:
        wanted = ("Cut", "Yes", ("Split", "Surrender", "Hit")[table.game.rounds % 3], "Stand", "Deal")
        table.click(next((button for button in wanted if button in table.texts), (100, 250)))
    assert table.game.bookmark.shuffles >= 1
    check_history(table, 14)


def test_the_1988_clicks_play_a_round_with_nothing_of_ours_on_the_table(start):
    table = start(cards="T 9 2 8 7")
    table.menu("Options", "Strict 1988")
    view = table.app.screen.view
    assert not {"Deal", "Same Bet", "$25", "Train"} & set(table.texts) and "Enter" not in table.text
    for stack in (view.bankroll.stacks[4], view.bankroll.stacks[3], view.player_bet.stacks[3]):
        table.click(stack)
    table.click(view.player_bet.value)
    assert "Double" in table.texts and not {"Hit", "Stand"} & set(table.texts)
    table.click(view.shoe)
    table.click(view.table_bet)
    assert "You win  +$10.00" in table.texts


@pytest.mark.parametrize("mode", MODES)
def test_crowded_tables_stay_readable_and_within_the_palette(start, mode):
    sizes = {"vga": (640, 480), "ega": (640, 350), "hercules": (720, 348)}
    table = start(video=mode, cards=TEN_HANDS)
    assert table.app.canvas.surface.size == sizes.get(mode, (640, 200))
    set_bankroll(table, 4_000_002)
    table.press("Enter", *"p" * 9, *"s" * 10)
    assert "$1,999,991.00" in table.texts
    assert table.texts.count("+$1") == 10 and "…" not in table.text
    places = [place for _, place in table.app.canvas.written]
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    table.check_picture()


@pytest.mark.parametrize("mode", MODES)
def test_every_index_of_a_twelve_card_hand_shows(start, mode):
    table = start(video=mode)
    view, canvas = table.app.screen.view, table.app.canvas
    lefts = [Fan(canvas, view.hand, view.middle, "large", 52).place(card, 12)[0] for card in range(12)]
    assert min(b - a for a, b in pairwise(lefts)) >= art.index_width(canvas.mode)
    assert lefts[-1] + art.card_size(canvas.mode)[0] <= view.bankroll.rect.x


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
    assert table.game.banks.player_bet.worth == 40
    while table.app.screen.busy:
        assert "$20.00" not in table.texts
        assert ("23" in table.texts) == (len(table.app.screen.scene.dealer) == 3)
        table.frames()
    assert "$20.00" in table.texts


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
    table.wait(0.2)
    table.press("Enter")
    assert table.game.round.plays == ["decline"]


def test_a_held_key_moves_chips(start):
    table = start()
    for _ in range(5):
        table.tap("+", release=False)
    assert table.game.banks.player_bet.counts[0] == 5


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
    assert table.game.banks.player_bet.counts == [0, 0, 0, 0, 0, 1, 0]


def test_the_prompt_never_promises_a_bet_that_would_be_refused(start):
    table = start({"house.max_bet_units": 300}, cards="T T 7 9")
    table.press("+")
    assert "$0.50 is under the minimum of $1." in table.text
    table.press("-", "7", "+", "+")
    assert "$200 is over the maximum of $150." in table.text
    table.press("-", "Enter", "s")
    set_bankroll(table, 50)
    table.press("Enter")
    assert "You cannot cover $100 again." in table.text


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


def test_winnings_ride_only_when_the_player_says_so(start):
    table = start(cards="T 9 T 8 " * 4)
    table.press(*TEN_DOLLARS, "Enter", "s", "Enter")
    assert "Enter bets $10 " in table.text
    table.press("Enter", "s", "Space", "+")
    assert "Enter bets $30 " in table.text
    table.press("Space", "s", "Space", "*", "s")
    assert [line["bets"] for line in history(table)] == [[20], [20], [20], [40]]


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
    table.press("+", "+", "+", "*", *keys)
    assert shown in table.texts and table.game.banks.worth == worth


def test_a_double_is_paid_from_the_bankroll_alone(start):
    table = start(cards="5 9 5 8 T")
    set_bankroll(table, 4)
    table.press("Enter")
    assert {"Double", "Split"} <= set(table.texts)
    table.game.banks.bankroll.change(0)
    table.press("+", "d")
    assert not {"Double", "Split"} & set(table.texts) and "Bankroll cannot cover" in table.text
    table.press("-", "Ctrl+D")
    assert table.game.banks.worth == 8


def test_change_turns_fifteen_twos_into_a_twenty_five_and_a_five(start):
    table = start()
    table.game.banks.player_bet.counts[2] = 15
    table.press("/", "6", "Enter")
    assert table.game.banks.player_bet.counts == [0, 0, 0, 1, 0, 1, 0]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("/", "nothing to change"),
        ("+*", "A bet of $0.50 is under the minimum of $1.00."),
        ("7++*", "A bet of $200.00 is over the maximum of $150.00."),
    ],
)
def test_a_refused_bet_or_change_names_its_cause(start, keys, words):
    table = start({"house.max_bet_units": 300})
    table.press(*keys)
    assert words in table.dialog.text
    table.press("Enter")
    assert not table.dialog and table.game.table.phase is Phase.BET and table.game.banks.worth == 2000


def test_a_restricted_split_ace_explains_itself(start):
    table = start(cards="A 9 A 8 5 6")
    table.press("Enter", "p")
    for attempt in (lambda: table.press("Home"), lambda: table.click(table.app.screen.view.shoe)):
        attempt()
        assert "a split ace gets one card only" in table.dialog.text
        table.press("Esc")
    assert hands(table) == ["A 5", "A 6"]


@pytest.mark.parametrize(
    ("keys", "why"), [("h", "no hand is in play"), ("q", "Q does nothing now"), ("-", "Player Bet has no")]
)
def test_a_key_that_is_not_available_says_why(start, keys, why):
    table = start()
    table.press(keys)
    assert why in table.text and table.game.banks.bankroll.worth == 2000 and not table.game.round


def test_no_round_starts_without_the_cut(start):
    table = start(cut=False, seed=None)
    table.press("Esc", "*")
    assert "must be cut first" in table.text
    table.press("Home", "Right", "Alt+C")
    assert table.game.bookmark.cut == 208 // 8 + 1


def test_a_play_first_returns_to_the_hand_in_play(start):
    table = start(cards="8 9 8 7 2 T 3")
    table.press("Enter", "p")
    table.click(table.app.screen.view.hand_rows(2)[1])
    assert table.app.screen.shown_hand == 1
    table.press("h")
    assert hands(table) == ["8 2", "8 T"] and table.app.screen.shown_hand == 0
    table.press("h")
    assert hands(table) == ["8 2 3", "8 T"]


def test_the_chip_notice_lasts_fifteen_seconds(start):
    table = start()
    table.tap("6")
    table.wait(14.9)
    assert "$25 chip" in table.texts
    table.wait(0.2)
    assert "$25 chip" not in table.texts


def test_the_bet_box_by_keyboard_and_by_mouse(start):
    table = start(cards="T 9 6 8")
    table.press("Alt+B", "Right", "Right", ">", ">", "<")
    table.click(">")
    table.click("Bet")
    assert not table.dialog and table.game.round.bets == (8,)


def test_game_over_offers_a_new_game(start):
    table = start(cards="T T 7 9")
    set_bankroll(table, 3)
    table.press("Enter", "s", "Enter")
    assert table.dialog.title == "Game Over" and "$0.50" in table.dialog.text
    table.press("n", "Enter")
    assert "The game is over" in table.text
    table.press("F2")
    assert table.game.banks.worth == 2000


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
def test_the_cut_box_leaves_the_lettering_and_the_prompt_whole(start, mode):
    table = start(video=mode, cut=False)
    box = table.app.screen.box.rect
    assert table.find("INSURANCE PAYS 2 TO 1").bottom < box.top
    assert box.bottom < table.app.screen.view.prompt.top
