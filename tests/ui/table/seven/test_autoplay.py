from decimal import ROUND_HALF_UP, Decimal

import pytest

from tests.driver import profile_with
from tests.ui.table.seven.deals import deal, history, ranks, title
from winjack.engine import events as ev
from winjack.strategy.chart import Chart
from winjack.strategy.rows import HARD_ROWS, PAIR_ROWS, UP_COLUMNS
from winjack.ui.features.games.boxes import put_in_force
from winjack.ui.table.layouts.seven import autoplay as autoplay_module


def autoplay(table):
    table.tap("Alt+A")
    table.tap("n")


def everywhere(rows, cell):
    return Chart.of({(row, column): cell for row in rows for column in UP_COLUMNS})


def test_an_edited_cell_changes_that_seat_alone_and_survives_a_restart(seven):
    table = seven()
    # Hard 4 against a 2 is the editor's first cell.
    table.press("Alt+A", "s", "3", "Enter", "PgUp", "Home", *["Down"] * 13, "h")
    table.click("Save")
    table.click("Close")
    for _ in range(2):
        table.stack(deal("T 2", then="2 7", **{f"s{seat}": "T 7" for seat in range(1, 8)}))
        table.press("Enter")
        assert [ranks(table, seat) for seat in range(1, 8)] == [["T 7"]] * 2 + [["T 7 2"]] + [["T 7"]] * 4
        table.press("1", "-")
        table.restart()
        table.settle()


def test_a_table_that_asks_for_an_illegal_play_falls_back(seven):
    table = seven({"player.max_hands": 2}, cards=deal(s1="2 3", s2="9 9", s3="T 6", then="4 T 2 9 T"))
    charts = table.app.session.seat_charts
    charts.set(0, everywhere(HARD_ROWS, "D").replace("hard 5", "8", "H"))
    charts.set(1, everywhere(PAIR_ROWS, "P"))
    charts.set(2, everywhere(HARD_ROWS, "Rs"))
    table.press("Enter")
    assert [ranks(table, seat) for seat in (1, 2, 3)] == [["2 3 4 T 2"], ["9 9", "9 T"], ["T 6"]]
    assert [status.doubles for status in table.game.seats.status] == [0] * 7


def test_ten_thousand_rounds_keep_the_money_and_the_count(seven, monkeypatch):
    monkeypatch.setattr(autoplay_module, "_BURST_SECONDS", 0.06)  # fewer pictures to draw
    table = seven(keys="255")
    table.press("Alt+O", "c")
    game, mode = table.game, table.app.screen.mode
    clear = mode.next_round
    earlier, nets = [], []

    def next_round():
        record = game.table.record
        earlier.extend(record.cards)
        nets.append(record.result.net)
        events = clear()
        if any(isinstance(event, ev.Shuffled) for event in events):
            earlier.clear()
        return events

    mode.next_round = next_round
    autoplay(table)
    table.frames(2)
    while game.rounds < 10_000:
        table.wait(0.25)  # A new round is shown only five times a second.
        shown = [card.rank for card in (*earlier, *game.table.record.cards)]
        running = sum((rank in "23456") - (rank in "TJQKA") for rank in shown)
        true = (Decimal(running * 52) / (416 - len(shown))).quantize(Decimal("0.1"), ROUND_HALF_UP)
        assert (f"Count {running:+}, true {true:+}" if running else "Count 0, true 0.0") in table.texts
        cents = -50 * (sum(nets) + game.table.record.result.net)
        assert cents == -sum(status.net for status in game.seats.status)
        words = f"Dealer has {'won' if cents > 0 else 'lost'} ${Decimal(abs(cents)) / 100:,.2f}"
        assert title(table) == (words if cents else "Dealer is even")
    table.press("Esc")
    assert game.round.bets == (20, 20, 20, 20, 40, 20, 20) and history(table) == []


def test_one_deck_with_every_seat_splitting_finishes_its_rounds(seven):
    table = seven({"shoe.decks": 1, "player.max_hands": 10, "player.resplit_aces": True})
    for seat in range(7):
        table.app.session.seat_charts.set(seat, everywhere(PAIR_ROWS, "P").over(everywhere(HARD_ROWS, "H")))
    table.stack(deal(then="8 " * 35, **{f"s{seat}": "8 8" for seat in range(1, 8)}))
    table.press("Alt+O", "c", "Enter")
    assert any(isinstance(event, ev.Refilled) for event in table.game.round.events)
    assert table.game.rounds == 1 and "Deal" in table.texts
    autoplay(table)
    while table.game.rounds < 200:
        table.frames()
    table.press("Esc")
    assert "Deal" in table.texts


def test_it_finishes_the_players_round_which_stays_in_the_history(seven):
    table = seven(keys="4", cards=deal("7 A"), speed="fast")
    table.press("Enter", "4")
    autoplay(table)
    table.frames(2)
    assert [line["mine"] for line in history(table)] == [[4]] and "insure" not in history(table)[0]["plays"]
    while table.game.rounds < 3:
        table.wait(0.25)
    table.click("Autoplay Off", settle=False)
    assert "Deal" in table.texts and table.game.table.turn is None
    table.wait(5)
    table.restart()
    assert table.game.rounds == 3 and len(history(table)) == 1


def test_it_waits_for_menus_and_boxes_and_outlasts_a_change_of_rules_but_not_a_new_game(seven):
    table = seven()
    autoplay(table)
    for key in ("Alt+R", "F3"):
        table.frames(2)
        table.tap(key)
        played = table.game.rounds
        table.frames(5)
        assert table.game.rounds == played > 0
        table.tap("Esc")
    put_in_force(table.app, profile_with({"shoe.decks": 2}, table.game.profile))
    table.settle()
    table.settle()
    table.frames(3)
    assert table.game.rounds > played + 1 and table.app.screen.scene.shoe_size == 104
    table.press("F2", "Enter")
    assert table.game.rounds == 0 and title(table) == "Dealer is even"


def test_it_saves_once_a_second_and_when_it_stops(seven):
    table = seven()
    saves, save = [], table.app.screen.mode.save
    table.app.screen.mode.save = lambda: (saves.append(table.game.rounds), save())
    autoplay(table)
    for _ in range(14):
        table.wait(0.25)
    assert len(saves) in (2, 3)
    table.tap("Esc")
    assert saves[-1] == table.game.rounds


def test_the_demo_ends_between_rounds(seven):
    table = seven(demo=True)
    autoplay(table)
    table.frames(2)
    played = table.game.rounds
    table.wait(30 * 60)
    table.settle()
    assert "Time is up" in table.text and table.game.rounds == played


def test_the_demo_deals_no_more_when_time_is_up(seven):
    table = seven(keys="1", cards=deal(), demo=True)
    table.press("Enter")
    table.wait(30 * 60)
    table.press("s")
    assert table.dialog is None
    table.press("Enter")
    assert "Time is up" in table.text and table.game.rounds == 1


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("go_on", [("Enter",), ("Alt+A", "n")])
def test_the_next_round_is_drawn_after_a_look_at_a_split_hand(seven, monkeypatch, speed, go_on):
    monkeypatch.setattr(autoplay_module, "_BURST_SECONDS", 0)
    table = seven(keys="4", cards=deal("7 T", s4="8 8", then="T T"), speed=speed)
    table.press("Enter", "p", "s", "s")
    assert ranks(table, 4) == ["8 T", "8 T"]
    table.click(table.app.screen.layout.view.hands[3][1].rect)
    table.stack(deal("7 T"))
    for key in go_on:
        table.tap(key)
    while (table.game.rounds < 2 and not table.game.players_turn) or table.app.screen.busy:
        table.frames()
    assert ranks(table, 4) == ["T 9"]
