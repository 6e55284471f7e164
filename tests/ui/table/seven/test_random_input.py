"""Keys and clicks on the table alone, so that many more rounds are played than by the whole game's monkey."""

import random

import pytest

from tests.random_rules import random_rules
from winjack.engine.profile import Profile
from winjack.ui.graphics.modes import MODES

KEYS = ["Enter", "Enter", "Esc", "Left", "Down", "Delete", "F3", "Tab", *"1234567+-hhssdppryn"]


@pytest.mark.parametrize("seed", range(2))
def test_the_picture_follows_the_game_whatever_is_pressed(start, seed):
    rng = random.Random(seed)
    chips = {"chips.currency": "JPY", "chips.currency_units_per_chip_unit": 999_999} if seed % 2 else {}
    table = start(
        {"table": "seven_seats", **chips},
        base=Profile(rules=random_rules(rng)),
        video=list(MODES)[(seed + 3) % len(MODES)],
        speed=("fast", "instant")[seed % 2],
    )
    table.settle()
    table.press("Alt+O", "c", "Alt+O", "a")
    client = table.app.frame.client
    for event in range(600):
        if event >= 150 and table.game.rounds:  # a round with many seats and questions takes more
            break
        if table.dialog:
            table.tap("Esc")
        elif rng.random() < 0.8:
            table.tap(rng.choice(KEYS))
        else:
            at = rng.randrange(client.x, client.right), rng.randrange(client.centery, client.bottom)
            table.click(at, rng.choice((1, 1, 3)), settle=False)
        table.wait(rng.choice((0.05, 0.25)))
        if table.app.screen.topic == "home":
            table.press("Enter")
        assert "…" not in table.text
        if not table.app.screen.busy:
            shown, real = table.app.screen.scene, table.game.scene()
            assert (shown.seats, shown.dealer, shown.shoe_left) == (real.seats, real.dealer, real.shoe_left)
    assert table.game.rounds
