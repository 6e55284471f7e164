"""Seeded keys and clicks, under the casino's games."""

import random

import pytest

from tests.driver import pygame
from tests.ui.table.tournament.arena import ANN, BOB, LOU, PEARL, TEX
from winjack.ui.graphics import MODES

GAMES = ("spanish", "free-bets", "double-exposure", "macau", "atlantic-city-1979")
KEYS = [
    *["Enter"] * 14,
    *("Esc", "Space", "Up", "Down", "Left", "Right", "Home", "End", "PgUp", "Backspace", "Shift+F1", "Alt+P"),
    *"hhhssssddppcrynxwf0159+-&é",
]


def jostle(table, rng):
    if rng.random() < 0.7:
        table.tap(rng.choice(KEYS))
    elif rng.random() < 0.1:
        table.post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-1, 1)))
    else:
        area = table.app.area
        places = [place for _, place in table.app.canvas.written if area.contains(place)]
        table.click(rng.choice(places + places[-8:] * 4), button=rng.choice((1, 1, 1, 3)), settle=False)
    table.app.running = True  # the keys may have found File > Exit
    table.wait(rng.choice((0.02, 0.25, 0.6)))


@pytest.mark.parametrize(("game", "mode"), list(zip(GAMES, MODES, strict=True)))
def test_nothing_is_raised_lost_or_stuck(arena, game, mode):
    table = arena(ANN, TEX, BOB, LOU, PEARL, rounds=4, out=(1, 3), game=game, video=mode, speed="fast")
    rng = random.Random(game)
    for _ in range(130):
        jostle(table, rng)
        assert table.is_saved
        if table.calls:
            table.calls.clear()
            table.resume()
    while table.app.covered:
        table.press("Esc")
    table.app.settings.speed = "instant"
    table.settle()
    table.play_until(lambda: table.calls)
    assert table.tournament.winner is not None
