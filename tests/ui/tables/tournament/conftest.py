import pytest

from tests.ui.tables.tournament.arena import Arena, form, tournament_of


@pytest.fixture
def arena(tmp_path):
    """Sits down with the first entrant on the button, stacks `cards`, and waits for a person's turn."""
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
