"""The game and the players that the simulator's reference figures are for, and any other player."""

from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path

import pytest

from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart, cells_for, columns_in_play
from winjack.strategy.counting import SYSTEMS, CountSystem
from winjack.strategy.player import Deviation, Player
from winjack.strategy.rows import COLUMNS, ROWS

needs_compiler = pytest.mark.skipif(not find_spec("_winjack_kernel"), reason="installed with no C compiler")
HERE = Path(__file__).parent
SIX_DECKS = load_profile(HERE / "six-decks.yaml").rules
COUNTER = load_player(HERE / "counter.yaml")
FLAT = Player("Flat", COUNTER.chart)


def random_chart(rng):
    """Fond of hitting and splitting, so that rounds get long."""
    return Chart.of(
        {
            (row, column): rng.choice((*cells_for(row), *("P" * 8 if row.startswith("pair") else "H")))
            for row in ROWS
            for column in COLUMNS
        }
    )


def random_counter(rng, rules):
    custom = CountSystem("Custom", tuple(rng.randint(-3, 3) for _ in range(13)))
    system = rng.choice((*SYSTEMS.values(), SYSTEMS["ko"], custom))
    centre = system.start(rules.shoe.decks) // 2

    def count():
        return centre + rng.randint(-6, 6)

    deviations = {}
    for _ in range(300):
        row, column, low = rng.choice(ROWS), rng.choice(columns_in_play(rules)), count()
        counts = rng.choice(((low, None), (None, low), (low, low + 4)))
        deviations[row, column, counts] = Deviation(row, column, rng.choice(cells_for(row)), *counts)
    return Player(
        chart=random_chart(rng),
        count=system,
        bets=tuple({count(): Fraction(rng.randint(2, 20), 2) for _ in range(rng.randint(0, 5))}.items()),
        insure_at=rng.choice((None, count(), count())),
        deviations=tuple(deviations.values()),
    )
