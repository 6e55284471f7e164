import time

import pytest

from tests.ui.table.tournament.arena import Arena, form, tournament_of
from winjack.scheduler import Pending

_ask = Pending.ask


def _ask_and_wait(pending, question, work):
    _ask(pending, question, work)
    while pending.waiting:
        time.sleep(0.0005)


@pytest.fixture
def arena(tmp_path, monkeypatch):
    """Sits down with the first entrant on the button, stacks `cards`, and waits for a person's turn.

    Unless it is `racing`, the loop waits for each answer, so that every run is the same.
    """
    opened = []

    def arena(*entrants, rounds=3, out=(2,), game="vegas-strip", cards="", racing=False, **options):
        monkeypatch.setattr(Pending, "ask", _ask if racing else _ask_and_wait)
        tournament = tournament_of(entrants, form(rounds, out), game)
        opened.append(table := Arena(tmp_path / f"home{len(opened)}", tournament, **options))
        if cards:
            table.stack(cards)
        table.settle()
        return table

    yield arena
    for table in opened:
        table.close()
