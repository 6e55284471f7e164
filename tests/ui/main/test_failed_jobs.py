"""Background jobs are made to crash, and the game must go on."""

import pytest

from tests.ui.features.lab.steps import fill, open_lab, until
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


def test_a_run_that_crashes_in_the_lab_is_reported(start, monkeypatch, caplog):
    monkeypatch.setattr(BlockPlayer, "play", crash)
    lab = open_lab(start())
    fill(lab, "N", "1000")
    lab.tap("Enter")
    until(lab, lambda: lab.dialog.title != "Strategy Lab")
    assert lab.dialog.text == f"The Lab's run has stopped: {FAULT}."
    caplog.clear()
