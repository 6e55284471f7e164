import pytest

from tests import jobs
from tests.ui.table.tournament.arena import Arena, form, tournament_of
from winjack.scheduler import Pending

_ask = Pending.ask


def _ask_and_wait(pending, question, work):
    _ask(pending, question, work)
    jobs.finish()


@pytest.fixture
def arena(tmp_path, monkeypatch):
    """Sits down with the first entrant on the button, stacks `cards`, and waits for a person's turn.

    Each answer comes within the frame that asks for it, so that a test can follow a rival's moves by frames.
    """
    monkeypatch.setattr(Pending, "ask", _ask_and_wait)
    opened = []

    def arena(*entrants, rounds=3, out=(2,), game="vegas-strip", cards="", **options):
        tournament = tournament_of(entrants, form(rounds, out), game)
        opened.append(table := Arena(tmp_path / f"home{len(opened)}", tournament, **options))
        if cards:
            table.stack(cards)
        table.settle()
        return table

    yield arena
    for table in opened:
        table.close()
