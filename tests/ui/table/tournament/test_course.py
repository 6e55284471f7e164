"""Whole tournaments, and the moments in them."""

import threading
from functools import partial

import pytest

from tests.ui.table.tournament.arena import (
    ANN,
    BOB,
    LOU,
    PEARL,
    ROXY,
    STEADY,
    TEX,
    YOU,
    Arena,
    tournament_of,
)
from winjack.match.saving import to_data
from winjack.modes.tournament import FORMATS
from winjack.modes.tournament import tournament as rules_of_play
from winjack.ui.shell.loop import TICK


def test_the_keyboard_plays_to_the_end_and_free_play_is_untouched(arena):
    table = arena(TEX, YOU, LOU, ROXY, rounds=4)
    free, seen = to_data(table.app.session.game), set()

    def done():
        seen.update(table.texts if not table.calls else ())
        return table.calls

    table.play_until(done)
    assert table.calls == ["finished"] and table.tournament.winner is not None
    assert {"FINAL STANDINGS", "ROUND 1 OF 4", "WinJack - Test Cup"} <= seen
    assert not [text for text in seen if "$" in text or text.endswith("…")]
    table.app.session.store.flush()
    assert to_data(table.app.session.game) == free and not table.app.session.store.history_path.exists()


def test_the_mouse_plays_to_the_end(arena):
    table = arena(YOU, PEARL, LOU)
    table.click("Max")
    assert table.flow.bet_entry.amount == 10_000 and "All in" in table.texts
    table.click("Min")
    bar = table.screen.layout.controls._bar.rect
    table.click((bar.right - 5, bar.centery))
    table.click((bar.right - 30, bar.centery))
    table.click("Secret")
    table.click_button("Bet")
    assert table.tournament.wagers[0] == (1_100, True)
    for _ in range(40):
        if not table.calls:
            labels = ("Stand", "Bet", "No", "Next", "Finish", "Done")
            table.click_button(next(label for label in labels if label in table.buttons))
    assert table.calls == ["finished"]


def test_the_board_ranks_everybody_and_an_elimination_is_told(arena):
    table = arena(YOU, PEARL, STEADY[0], out=(1, 2), cards="T T T T  T 8 9 9")
    assert table.board == [
        "ROUND 1 OF 3 one goes now!",
        *(f"1 {n} 10,000 level" for n in ("You", "Pearl", "Abe")),
    ]
    assert "ELIMINATION ROUND" in table.texts
    table.bet(2000)
    table.press("s")
    assert table.board[1:] == ["1 You 12,000 +2,000", "2 ▼ Abe 10,000 -2,000", "3 Pearl 9,500 out"]
    assert "You win 2,000. You lead by 2,000." in table.texts
    table.press("Enter")
    assert {"Pearl is out", "3rd place, with 9,500.", "Out 3rd"} <= set(table.texts)
    assert "I had a pie in anyway." in table.text or "Play nicely, now." in table.text
    table.press("Enter")
    assert table.board[0].startswith("ROUND 2 OF 3") and table.tournament.wagers.keys() == {2}
    button, plate = table.find("BTN"), table.view.layout.seats[4].plate
    assert plate.left < button.centerx < plate.right


def test_a_tie_for_the_title_is_played_off_and_won(arena):
    table = arena(YOU, PEARL, rounds=1, out=(), cards="T T T  T T 9")
    assert "LAST ROUND" in table.texts
    table.press("Enter", "s")
    assert table.texts.count("10,500") == 4  # on the board and on the rail
    table.press("Enter")
    assert "Play-off!" in table.texts and "the best result wins" in table.text
    table.stack("T T T  T T 9")
    table.press("Enter")
    assert table.board[0] == "PLAY-OFF best wins" and table.texts.count("10,000") == 2
    table.bet(600)
    table.press("s", "Enter")
    assert {"You win!", "after a play-off"} <= set(table.texts) and not table.calls
    table.press("Enter")
    assert table.calls == ["finished"]


@pytest.fixture
def knocked_out(arena):
    table = arena(YOU, TEX, LOU, PEARL, rounds=4, cards="T T T T T  7 T T T 9")
    table.press("x", "Enter", "s", "Enter")
    assert {"You are out", "Finish", "Watch"} <= set(table.texts)
    return table


def test_whoever_is_out_may_finish_at_once_or_watch_and_the_end_is_the_same(knocked_out):
    table, at_the_offer = knocked_out, knocked_out.saved
    with table.same_cards():
        table.press("Enter")
    assert "FINAL STANDINGS" in table.texts and "You are 4th." in table.texts
    end, table.saved = table.tournament.standings, at_the_offer
    table.resume()
    table.press("Enter", "w")
    assert table.board[0].startswith("ROUND 2 OF 4")
    for _ in range(60):
        if not table.flow.celebration:
            table.settle()
    assert table.flow.celebration and not table.calls
    assert table.tournament.standings == end == table.restored().standings


def test_a_watcher_who_comes_back_is_asked_again(knocked_out):
    table = knocked_out
    table.press("w", "Esc")
    table.resume()
    before = table.saved
    table.wait(5)
    assert "Watch" in table.texts and table.saved == before
    table.click("Watch")
    with table.same_cards():
        table.click("Finish")
    assert "FINAL STANDINGS" in table.texts


def test_leaving_at_any_step_resumes_with_the_same_table(arena):
    table, steps = arena(ANN, TEX, BOB, LOU), 0

    def felt():
        area = table.view.layout.area
        wall = table.view.wall.right.inflate(20, 20)  # remarks are not kept
        return [
            each
            for each in table.app.canvas.written
            if area.contains(each[1]) and not wall.colliderect(each[1])
        ]

    while table.tournament.winner is None:
        before = felt()
        assert table.is_saved
        if not table.flow.news:
            table.press("Esc")
            assert table.calls.pop() == "leave"
            table.resume()
            assert felt() == before
        table.step()
        steps += 1
    assert steps > 10


def test_a_step_is_saved_before_it_is_shown(arena):
    table = arena(PEARL, YOU, speed="slow", cards="T T T  T 6 9  T")
    table.press("Enter")
    table.tap("h")
    assert table.screen.busy and "Busted" not in table.texts and "9,500" not in table.texts
    assert table.restored().stacks == (10_500, 9_500)


def test_giving_up_asks_first(arena):
    table = arena(YOU, PEARL)
    table.press("Alt+F", "g", "Enter")
    assert not table.calls and not table.dialog
    table.press("Alt+F", "g", "g")
    assert table.calls == ["finished"] and table.tournament.winner is None


def test_the_demo_ends_between_rounds(arena):
    table = arena(PEARL, YOU, demo=True, cards="T T T  T T 9")
    table.press("Enter")
    table.wait(31 * 60)
    assert not table.dialog and "Demo: 0 min" in table.text
    table.press("s")
    assert "Time is up" in table.dialog.text and table.tournament.stacks == (10_500, 10_500)


def test_the_demo_deals_no_round_after_its_time(arena):
    table = arena(PEARL, YOU, demo=True)
    table.now += 31 * 60
    table.press("Enter")
    assert "Time is up" in table.dialog.text and table.tournament.wagers.keys() == {0}


@pytest.mark.free_jobs
def test_the_window_goes_on_while_a_rival_thinks(arena, monkeypatch):
    table, done, decide = arena(YOU, PEARL), threading.Event(), rules_of_play.decide
    monkeypatch.setattr(rules_of_play, "decide", lambda *question: done.wait(30) and decide(*question))
    table.tap("Enter")
    table.frames(3)
    table.tap("F1")
    assert table.dialog and table.tournament.wagers.keys() == {0}
    done.set()
    table.settle()
    assert table.tournament.wagers.keys() == {0}  # nor does anybody move behind a box
    table.press("Esc")
    assert table.tournament.wagers.keys() == {0, 1}


def test_a_short_tournament_moves_for_less_than_three_minutes(tmp_path):
    tournament = tournament_of([YOU, *STEADY[:4], TEX, LOU], FORMATS["short"])
    table, ticks = Arena(tmp_path, tournament, speed="normal"), 0
    screen, flow, tournament = table.screen, table.flow, table.tournament
    while not flow.celebration:
        if screen.animator.busy:
            screen.tick()
            ticks += 1
        elif tournament.rivals_turn:
            screen.perform(partial(tournament.make, tournament.rival_decision()()))
        elif flow.offering_to_watch:
            flow.watch()
        elif flow.waiting_to_go_on:
            flow.go_on()
        else:
            screen.perform(partial(tournament.make, rules_of_play.decide("steady", tournament.view(), 0)))
    table.close()
    assert 60 < ticks * TICK < 180


def test_escape_from_the_podium_finishes_the_tournament(arena):
    table = arena(YOU, PEARL, rounds=1, out=(), cards="T T T  T 8 9")
    table.press("Enter", "s", "Esc")
    table.resume()
    table.press("Enter", "Esc")
    assert table.calls == ["leave", "finished"]
