import shutil
from pathlib import Path

import pytest

from tests.stores import rewrite
from tests.ui.table.seven.deals import deal, history, ranks, title
from winjack.engine.rules import Play
from winjack.modes.seven_seats import SevenOptions
from winjack.storage.store import Store
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.shell.host import Plugin

PLAYS = {"Hit", "Stand", "Double", "Split", "Surrender"}
# The regulars' first bets are $20, $10, $10, $50, $10, $10 and $10, or $120 in all.


def test_bets_by_keyboard_and_by_mouse(seven):
    table = seven(keys="33+5")
    assert table.game.seats.bets == [0, 0, 60, 0, 20, 0, 0]
    table.click("Bet1")
    table.click("Bet3", button=3)
    table.click("Bet5", button=3)
    table.press("Right", "+", "+", "-", "7", "Delete")
    table.restart()
    assert table.game.seats.bets == [20, 0, 40, 0, 0, 20, 0]
    assert "Your bets: $40" in table.texts


def test_bets_keep_within_the_limits(seven):
    table = seven({"house.min_bet_units": 50, "house.max_bet_units": 80}, keys="1")
    seen = []
    for key in "+++---":
        table.press(key)
        seen.append((table.game.seats.bets[0], "maximum bet is $40" in table.text))
    assert seen == [(70, False), (80, False), (80, True), (60, False), (50, False), (0, False)]
    table.press("Enter")
    assert table.game.round.bets == (50, 50, 50, 80, 50, 50, 50)


def test_the_bet_unit_size_is_the_step_and_in_1988_the_computers_bet(seven):
    table = seven(strict=True)
    table.press("Alt+O", "b", "Down", "Esc", "Alt+O", "b", "Down", "Enter")
    table.restart()
    table.press("2", "2", "Enter")
    assert table.game.round.bets == (50, 100, 50, 50, 50, 50, 50)


def test_a_round_with_every_label(seven):
    cards = deal(s1="A K", s2="T 6", s3="T 8", s4="T 7", s5="6 5", s6="T 6", then="9 K")
    table = seven({"player.surrender": True}, keys="256", cards=cards)
    table.press("Enter")
    assert PLAYS & set(table.texts) == PLAYS - {"Split"}
    table.click("Hit")
    table.press("d", "r")
    labels = [text for text in table.texts if text in ("BJ", "Win", "Push", "Lost", "Busted", "Surrendered")]
    assert labels == ["BJ", "Busted", "Push", "Lost", "Win", "Surrendered", "Win"]
    assert title(table) == "Dealer has won $5.00"  # 30 - 10 + 0 - 50 + 20 - 5 + 10
    assert "You win $5" in table.texts
    assert [(line["mine"], line["result"]["net"]) for line in history(table)] == [([2, 5, 6], -10)]
    table.press("Enter")
    assert [table.game.round.bets[seat - 1] for seat in (2, 5, 6)] == [20] * 3 and table.game.round.mine == (
        2,
        5,
        6,
    )


def test_a_watched_round_stays_out_of_the_history(seven):
    table = seven(cards=deal())
    table.click("Deal")
    assert title(table) == "Dealer has lost $120.00" and history(table) == []


@pytest.mark.parametrize(
    ("keys", "insured"),
    [(["y"], [2, 4, 7]), (["4", "n"], []), (["Enter"], []), (["2", "7", "2", "4", "5", "Enter"], [4, 7])],
)
@pytest.mark.parametrize("strict", [False, True])
def test_insurance_for_each_seat(seven, keys, insured, strict):
    table = seven(keys="247", cards=deal("K A"), strict=strict)
    table.press("Enter")
    assert table.texts.count("Insurance") == 3
    table.press(*keys, "s", "s", "s")
    assert [status.net for status in table.game.seats.status] == [
        0 if seat in insured else -2000 if seat == 1 and not strict else -1000 for seat in range(1, 8)
    ]


def test_insurance_marks_outlast_a_restart(seven):
    table = seven(keys="26")
    while not table.app.screen.betting.insuring:
        table.press("s" if table.game.table.turn else "Enter")
    table.press("6")
    table.restart()
    table.settle()
    assert table.texts.count("✓ Insured") == table.texts.count("Insurance") == 1
    table.press("Enter")
    assert [seat.insurance for seat in table.app.screen.scene.seats] == [0, 0, 0, 0, 0, 10, 0]


def test_insurance_by_mouse(seven):
    table = seven(keys="26", cards=deal("7 A"))
    for button in ("Deal", "Insurance", "Deal"):
        table.click(button)
    assert [seat.insurance for seat in table.app.screen.scene.seats] == [0, 0, 0, 0, 0, 10, 0]


def test_plugins_hear_the_players_choices_alone_and_may_hold_them(seven):
    heard, held = [], []

    class Listener(Plugin):
        def intercepts(self, situation, play, proceed):
            heard.append(play)
            held.append(proceed)
            return True

    table = seven(keys="26", cards=deal("7 A"))
    table.app.plugin(Listener)
    table.press("Enter", "6", "Enter")
    held.pop()()
    held.pop()()
    table.settle()
    table.press("s")
    assert heard == [Play.DECLINE, Play.INSURE, Play.STAND] and table.game.table.turn == (1, 0)


def test_a_double_press_plays_neither_the_next_seat_nor_the_next_round(seven):
    table = seven(keys="12", cards=deal())
    table.press("Enter")
    table.tap("s")
    table.tap("s")
    assert table.game.table.turn == (1, 0)
    table.settle()
    table.tap("s")
    table.tap("Enter")
    assert table.game.rounds == 1 and "Win" in table.texts


def test_status_by_double_click_and_by_key(seven):
    table = seven(keys="3", cards=deal(s3="8 8", then="3 6 T K"))
    table.press("Enter", "p", "d", "h")
    table.click(table.app.screen.layout.view.hands[2][0].rect, double=True)
    assert table.dialog.title == "Status of Seat 3"
    assert (
        "Wins 1 Losses 1 Pushes 0 Blackjacks 0 Busts 1 Doubles 1 Splits 1 Amount bet $30.00 Net +$10.00"
        in table.text
    )
    table.press("n", "Enter", "F3")
    assert table.dialog.title == "Status of Seat 4" and "Amount bet $50.00 Net +$50.00" in table.text


def test_nothing_runs_ahead_of_the_cards(seven):
    table = seven(keys="7", cards=deal("5 T", s7="T 2", then="6"), speed="fast")
    table.press("Alt+O", "c", "Alt+O", "a")
    table.tap("Enter")
    counts = []
    while table.app.screen.busy:
        assert "Advice: -" in table.texts
        counts += [text.split()[1] for text in table.texts if text.startswith("Count")]
        table.frames(3)
    assert list(dict.fromkeys(counts)) == ["0,", *(f"-{n}," for n in range(1, 8))]
    assert "Advice: Hit" in table.texts
    table.settle()
    table.tap("s")
    assert table.game.seats.dealers_winnings == 12000
    while table.app.screen.busy:
        assert title(table) == "Dealer is even"
        table.frames(3)
    assert title(table) == "Dealer has won $120.00"


def test_the_true_count_is_divided_by_the_decks_still_unseen(seven):
    table = seven({"shoe.decks": 1}, keys="1", cards=deal("T 5", **{f"s{n}": "4 6" for n in range(1, 5)}))
    table.press("Alt+O", "c", "Enter")
    assert "Count +6, true +8.4" in table.texts  # 6 × 52 / 37


@pytest.mark.parametrize(("pays", "advice"), [("2/1", "Decline"), ("3/1", "Insure")])
def test_advice_on_insurance_follows_the_rules(seven, pays, advice):
    table = seven({"house.insurance_pays": pays}, keys="111", cards=deal("7 A"))
    table.press("Alt+O", "a", "Enter")
    assert f"Advice: {advice}" in table.texts


def test_a_restart_in_mid_round_carries_on(seven):
    table = seven(keys="1234567")
    table.press("Enter", "n", "s")
    before = [ranks(table, seat) for seat in range(1, 8)], table.game.table.turn
    table.restart(video="cga")
    assert before[1] and ([ranks(table, seat) for seat in range(1, 8)], table.game.table.turn) == before
    table.press(*"s" * 6)
    assert len(history(table)) == 1


def test_the_computer_waits_for_its_strategy_and_then_plays(seven):
    table = seven(keys="7", cards=deal())
    table.app.screen.bots_answer = lambda: None
    table.press("Enter", "h")
    assert table.game.round.plays == [] and "computer's turn" in table.text
    del table.app.screen.bots_answer
    table.settle()
    assert table.game.table.turn == (6, 0)


def test_new_rules_wait_for_the_next_deal(seven):
    from tests.driver import profile_with
    from winjack.ui.features.games.boxes import put_in_force

    table = seven(keys="1", cards=deal())
    table.press("Enter")
    put_in_force(table.app, profile_with({"shoe.decks": 2}, table.game.profile))
    table.press("Tab", "s", "Enter")
    assert table.app.screen.scene.shoe_size == 104 and table.game.round.mine == (1,)
    put_in_force(table.app, profile_with({"house.min_bet_units": 200}, table.game.profile))
    while table.game.table.turn:
        table.press("n", "s")
    table.press("Enter")
    assert table.game.round is None and "changed your bets" in table.text


def test_moving_between_the_tables_keeps_the_seats_winnings(seven):
    table = seven(cards=deal())
    table.press("Enter", "Alt+O", "t", "o")
    assert "Cut" in table.texts
    table.press("Alt+O", "t", "t")
    assert "Game Control Panel" in table.texts and title(table) == "Dealer has lost $120.00"


def test_strict_1988_hides_the_prompt_and_keeps_the_status_cells(seven):
    table = seven()
    table.press("Alt+O", "r")
    assert "Enter" not in table.text and "Bets $1" not in table.text
    table.press("Alt+O", "c")
    assert "Count 0, true 0.0" in table.texts


def test_no_underlined_letter_is_used_twice_and_every_menu_fits(seven):
    table = seven(video="cga-mono")
    bar = table.app.screen.menus()
    for labels in [[menu.label for menu in bar], *([i.label for i in menu.items() if i] for menu in bar)]:
        assert len(set(map(mnemonic, labels))) == len(labels)
    for menu in bar:
        table.press(f"Alt+{mnemonic(menu.label)}")
        assert all(table.app.canvas.surface.get_rect().contains(at) for _, at in table.app.canvas.written)
        table.press("Esc")
    table.menu("Help", "Playing the Game")
    assert table.dialog.topic == "seven-seats"


def test_stored_options_open_and_damaged_ones_are_set_aside(tmp_path):
    shutil.copy(Path(__file__).parents[3] / "data" / "format-1" / "seven-seats.json", tmp_path)
    with Store(tmp_path) as store:
        assert SevenOptions.load(store) == SevenOptions(2500, False, True, True, True)
    rewrite(tmp_path, "seven-seats", lambda _: '{"bet_unit_size": 0}')
    with Store(tmp_path) as store:
        assert SevenOptions.load(store) == SevenOptions() and store.notices()
