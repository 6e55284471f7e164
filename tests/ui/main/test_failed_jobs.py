"""Background jobs are made to crash, and the game must go on."""

import pytest

from tests.ui.features.lab.steps import fill, open_lab, until
from tests.ui.table.tournament.arena import ROXY, TEX, YOU, Arena, form, tournament_of
from winjack.analysis.simulation.blocks import BlockPlayer
from winjack.scheduler import Pending
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.canvas import mnemonic

FAULT = "WinJack met a fault here (ZeroDivisionError)"


def crash(*_):
    return 1 / 0


@pytest.fixture
def every_job_crashes(monkeypatch):
    ask = Pending.ask
    monkeypatch.setattr(Pending, "ask", lambda pending, question, _: ask(pending, question, crash))


@pytest.mark.parametrize("name", ["classic", "seven-seats"])
def test_every_dialog_opens_and_closes(start, every_job_crashes, caplog, name):
    table = start(base=load_profile(name))
    for menu in table.app.screen.menus():
        for item in menu.items():
            if item and item.label.endswith("...") and not item.disabled:
                table.press(f"Alt+{mnemonic(menu.label)}")
                if not menu.direct:
                    table.press(mnemonic(item.label))
                assert table.dialog, item.label
                table.press("Esc")
                assert not table.dialog, item.label
    assert len(caplog.records) >= 5
    caplog.clear()


def test_a_tournament_goes_on_to_its_end_when_no_rival_can_think(tmp_path, every_job_crashes, caplog):
    table = Arena(tmp_path / "arena", tournament_of([TEX, YOU, ROXY], form(rounds=2, eliminations=())))
    table.stack("T T 5 9  6 T A 8  5 2")
    table.settle()
    assert FAULT in table.dialog.text
    table.press("Enter", "Enter")
    table.play_until(lambda: table.tournament.turn is None)
    tex, _, roxy = (seat for seat in table.screen.scene.seats if seat.hands[0].wager)
    assert [(seat.hands[0].wager, seat.hands[0].total.points) for seat in (tex, roxy)] == [
        (500, 21),
        (500, 18),
    ]
    table.play_until(lambda: table.dialog or table.calls)
    assert table.calls == ["finished"]
    table.close()
    caplog.clear()


def test_the_seven_seats_finish_their_round_without_basic_strategy(start, every_job_crashes, caplog):
    table = start(base=load_profile("seven-seats"), cards="T T T T T T T 9  6 T T T T T T 8  3")
    table.press("4", "Enter")
    assert FAULT in table.dialog.text
    table.press("Enter")
    table.settle()
    table.press("s")
    assert table.game.settled and table.app.screen.scene.seats[0].hands[0].total.points == 19
    caplog.clear()


def test_a_run_that_crashes_in_the_lab_is_reported(start, monkeypatch, caplog):
    monkeypatch.setattr(BlockPlayer, "play", crash)
    lab = open_lab(start())
    fill(lab, "N", "1000")
    lab.tap("Enter")
    until(lab, lambda: lab.dialog.title != "Strategy Lab")
    assert lab.dialog.text == f"The Lab's run has stopped: {FAULT}."
    caplog.clear()
