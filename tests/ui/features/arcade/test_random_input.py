from random import Random

import pytest

from tests.driver import pygame
from tests.ui.features.arcade.steps import Player
from winjack.modes.arcade.catalog import built_in_catalog
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import PlayMode

KEYS = [*["Enter"] * 8, *"ssshhdpbbbr12vtcnwkg", "Space", "Esc", "Tab", "Shift+F1", "Alt+A", "Alt+P"]
ARROWS = ["Left", "Right", "Up", "Down"]


def mash(start, seed, events):
    """Press and click at random, from a table of the tower that depends on the seed."""
    rng = Random(seed)
    driver = start(video=list(MODES)[seed % len(MODES)], speed=rng.choice(("instant", "normal")))
    catalog, screens = built_in_catalog(), set()
    items = *rng.sample(list(catalog.charms), 4), *rng.sample(list(catalog.tricks), 2)
    player = Player(driver, *items, table=rng.choice((0, 2, 14)), number=seed)
    player.run.cash = 60
    for _ in range(events):
        if "Neon Tower" not in driver.app.screen.title:
            driver.app.do(PlayMode("arcade"))
        area, roll = driver.app.area, rng.random()
        point = rng.randrange(area.left, area.right), rng.randrange(area.top, area.bottom)
        if roll < 0.7:
            driver.tap(rng.choice(KEYS if roll < 0.55 else ARROWS))
        elif roll < 0.8:
            driver.post(pygame.MOUSEMOTION, pos=driver.window_pos(point))
        else:
            driver.click(point, settle=False)
        driver.wait(rng.choice((0, 0.05, 0.3, 0.7)))
        screens.add(player.screen)
    driver.settle()
    driver.check_picture()
    return screens


@pytest.mark.parametrize("seed", range(3))
def test_random_keys_and_clicks_break_nothing(start, seed):
    assert len(mash(start, seed, 300)) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3, 23))
def test_many_more_random_keys_and_clicks_break_nothing(start, seed):
    assert len(mash(start, seed, 800)) >= 3
