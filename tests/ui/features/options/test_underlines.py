"""A button underlines a letter only while that letter presses it, whatever keys the player has chosen."""

import pytest

from tests.ui.features.arcade.steps import Player
from winjack.ui.graphics import Canvas
from winjack.ui.key_map import KeyMap
from winjack.ui.shell.commands import Do, PlayMode


@pytest.fixture
def labels(monkeypatch):
    """Draws a frame, and gives its labels with their ampersands."""
    drawn, label = [], Canvas.label

    def noted(canvas, text, *place, **style):
        drawn.append(text)
        return label(canvas, text, *place, **style)

    def labels(table):
        drawn.clear()
        table.app.draw()
        return drawn

    monkeypatch.setattr(Canvas, "label", noted)
    return labels


def test_the_cabinet_leaves_its_letters_to_the_players_keys_and_enter_still_works(start, labels):
    table = start()
    table.app.set_key_map(KeyMap({"deal": ("N",), "leave": ("C",)}))
    table.app.do(PlayMode("arcade"))
    table.settle()
    assert {"Number", "Collection", "&Scores"} <= set(labels(table))
    table.press("Right", "Right", "Enter")
    assert table.dialog.title == "A Numbered Run"
    table.press("Esc", "c")
    assert type(table.app.screen).__name__ == "TitleScreen"


def test_the_shops_buy_button(start, labels):
    table = start()
    Player(table).shop("pillow")
    table.press("Down")
    assert "&Buy $5" in labels(table)
    table.app.set_key_map(KeyMap({"buy": ("K",)}))
    assert "Buy $5" in labels(table)


def test_the_tournaments_secret_box(start, labels):
    table = start()
    table.app.do(PlayMode("tournament"))
    for _ in range(10):
        if table.dialog or not table.app.screen.presenter.flow.bet_entry:
            table.press("Enter")
    assert "Se&cret" in labels(table)
    table.app.set_key_map(KeyMap({"secret_bet": ("K",)}))
    assert "Secret" in labels(table)


def test_the_replays_buttons(start, labels):
    table = start(cards="T 9 T 8")
    table.press("Enter", "s")
    table.app.set_key_map(KeyMap({"next_play": ("B", "N")}))
    table.app.do(Do.STATISTICS)
    table.settle()
    table.click(next(at for text, at in table.app.canvas.written if text == "Rounds"))
    table.click("Replay")
    assert {"Back", "&Next", "&Done"} <= set(labels(table))
