"""The classic table under Strict 1988, with its two banks."""

from functools import partial
from itertools import pairwise

import pytest

from tests.ui.table.classic.steps import TEN_HANDS, hands, history, set_bankroll
from winjack.engine.round import Phase
from winjack.match.betting import NextBet
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import MODES
from winjack.ui.parts.cards import Fan


@pytest.fixture
def strict(start):
    return partial(start, strict=True)


def test_the_1988_clicks_play_a_round_with_nothing_of_ours_on_the_table(start):
    table = start(cards="T 9 2 8 7")
    table.menu("Options", "Strict 1988")
    view = table.app.screen.layout.view
    assert not {"Deal", "Same Bet", "$25", "Train"} & set(table.texts) and "Enter" not in table.text
    for stack in (view.bankroll.stacks[4], view.bankroll.stacks[3], view.player_bet.stacks[3]):
        table.click(stack)
    table.click(view.player_bet.value)
    assert "Double" in table.texts and not {"Hit", "Stand"} & set(table.texts)
    table.click(view.shoe)
    table.click(view.table_bet)
    assert "You win  +$10.00" in table.texts


@pytest.mark.parametrize("mode", MODES)
def test_every_index_of_a_twelve_card_hand_shows(strict, mode):
    table = strict(video=mode)
    view, canvas = table.app.screen.layout.view, table.app.canvas
    lefts = [Fan(canvas, view.hand, view.middle, "large", 52).place(card, 12)[0] for card in range(12)]
    assert min(b - a for a, b in pairwise(lefts)) >= art.index_width(canvas.mode)
    assert lefts[-1] + art.card_size(canvas.mode)[0] <= view.bankroll.rect.x


def test_a_held_key_moves_chips(strict):
    table = strict()
    for _ in range(5):
        table.tap("+", release=False)
    assert table.game.banks.player_bet.counts[0] == 5


def test_winnings_ride_only_when_the_player_says_so(strict):
    table = strict(cards="T 9 T 8 " * 4)
    table.press("5", "+", "Enter", "s", "Enter")
    table.press("Enter", "s", "Space", "+")
    assert NextBet(table.game).amount == 60
    table.press("Space", "s", "Space", "*", "s")
    assert [line["bets"] for line in history(table)] == [[20], [20], [20], [40]]


def test_a_double_is_paid_from_the_bankroll_alone(strict):
    table = strict(cards="5 9 5 8 T")
    set_bankroll(table, 4)
    table.press("Enter")
    assert {"Double", "Split"} <= set(table.texts)
    table.game.banks.bankroll.change(0)
    table.press("+", "d")
    assert not {"Double", "Split"} & set(table.texts) and "Bankroll cannot cover" in table.app.screen.note
    table.press("-", "Ctrl+D")
    assert table.game.banks.worth == 8


def test_change_turns_fifteen_twos_into_a_twenty_five_and_a_five(strict):
    table = strict()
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
def test_a_refused_bet_or_change_names_its_cause(strict, keys, words):
    table = strict({"house.max_bet_units": 300})
    table.press(*keys)
    assert words in table.dialog.text
    table.press("Enter")
    assert not table.dialog and table.game.table.phase is Phase.BET and table.game.banks.worth == 2000


def test_a_play_first_returns_to_the_hand_in_play(strict):
    table = strict(cards="8 9 8 7 2 T 3")
    table.press("Enter", "p")
    table.click(table.app.screen.layout.view.hand_rows(2)[1])
    assert table.app.screen.layout.shown_hand == 1
    table.press("h")
    assert hands(table) == ["8 2", "8 T"] and table.app.screen.layout.shown_hand == 0
    table.press("h")
    assert hands(table) == ["8 2 3", "8 T"]


def test_the_chip_notice_lasts_fifteen_seconds(strict):
    table = strict()
    table.tap("6")
    table.wait(14.9)
    assert "$25 chip" in table.texts
    table.wait(0.2)
    assert "$25 chip" not in table.texts


def test_the_bet_box_by_keyboard_and_by_mouse(strict):
    table = strict(cards="T 9 6 8")
    table.press("Alt+B", "Right", "Right", ">", ">", "<")
    table.click(">")
    table.click("Bet")
    assert not table.dialog and table.game.round.bets == (8,)


def test_game_over_offers_a_new_game(strict):
    table = strict(cards="T T 7 9")
    set_bankroll(table, 3)
    table.press("Enter", "s", "Enter")
    assert table.dialog.title == "Game Over" and "$0.50" in table.dialog.text
    table.press("n", "Enter")
    assert "The game is over" in table.app.screen.note
    table.press("F2")
    assert table.game.banks.worth == 2000


@pytest.mark.parametrize("mode", MODES)
def test_ten_hands_stay_readable_and_within_the_palette(strict, mode):
    table = strict(video=mode, cards=TEN_HANDS)
    set_bankroll(table, 4_000_002)
    table.press("Enter", *"p" * 9, *"s" * 10)
    assert "$1,999,991.00" in table.texts
    assert table.texts.count("+$1") == 10 and "…" not in table.text
    table.check_texts_apart()
    table.check_picture()


def test_the_banks_wait_for_the_cards(strict):
    table = strict(cards="T 6 T 7 T", speed="normal")
    table.press("5", "+", "Enter")
    table.tap("s")
    assert table.game.banks.player_bet.worth == 40
    while table.app.screen.busy:
        assert "$20.00" not in table.texts
        table.frames()
    assert "$20.00" in table.texts


def test_quick_clicks_on_a_stack_each_move_a_chip(strict):
    table = strict()
    table.click(table.app.screen.layout.view.bankroll.stacks[1], double=True)
    assert table.game.banks.player_bet.counts[1] == 2


@pytest.mark.parametrize("mode", MODES)
def test_the_cut_box_leaves_the_lettering_whole(strict, mode):
    table = strict(video=mode, cut=False)
    assert table.find("INSURANCE PAYS 2 TO 1").bottom < table.app.screen.box.rect.top


def test_a_blackjack_gets_no_party_and_an_idle_table_draws_nothing(strict):
    table = strict(cards="A 9 K 8")
    table.press("7", "+", "Enter")
    drawn = table.loop.frames_drawn
    table.frames(700)
    assert "Blackjack!  +$150.00" in table.texts and table.loop.frames_drawn == drawn
