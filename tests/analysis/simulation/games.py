"""The game and the players that the simulator's reference figures are for, and any other player."""

from dataclasses import replace
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path

import pytest

from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart, cells_for, columns_in_play
from winjack.strategy.counting import ALL_SYSTEMS, SYSTEMS, CountSystem, Decks, Rounding, TrueCount
from winjack.strategy.player import Deviation, Player, SideBet, uncountable
from winjack.strategy.rows import BLACKJACK_ROW, COARSER, COLUMNS, RESCUE_ROWS, ROWS, finest_row

needs_compiler = pytest.mark.skipif(not find_spec("_winjack_kernel"), reason="installed with no C compiler")
HERE = Path(__file__).parent
SIX_DECKS = load_profile(HERE / "six-decks.yaml").rules
COUNTER = load_player(HERE / "counter.yaml")
FLAT = Player("Flat", COUNTER.chart)


# The finer rows that hands often come to.
_FINER = [
    row
    for total in ROWS
    for cards in range(2, 6)
    for free in (False, True)
    if (row := finest_row(total, cards, free)) in COARSER
]


def random_chart(rng):
    """Fond of hitting and splitting, so that rounds get long."""
    cells = {
        (row, column): rng.choice((*cells_for(row), *("P" * 8 if row.startswith("pair") else "H")))
        for row in (*ROWS, *rng.sample(_FINER, 30))
        for column in COLUMNS
    }
    cells |= {(row, column): rng.choice(cells_for(row)) for row in RESCUE_ROWS for column in COLUMNS}
    points = {(row, column): rng.randint(-5, 5) for row in (*ROWS, BLACKJACK_ROW) for column in COLUMNS}
    return Chart.of(cells).with_points(points)


def random_player(rng, rules):
    if not uncountable(rules):
        return random_counter(rng, rules)
    side_bets = tuple(SideBet(name) for name in rules.side_bets.offered if rng.random() < 0.5)
    return Player(chart=random_chart(rng), side_bets=side_bets)


def random_counter(rng, rules):
    custom = CountSystem("Custom", tuple(rng.randint(-3, 3) for _ in range(13)))
    system = rng.choice((*SYSTEMS.values(), SYSTEMS["ko"], custom))
    centre, aside = system.start(rules.shoe.decks, rules.shoe.deck) // 2, rng.random() < 0.5

    def count():
        return centre + rng.randint(-6, 6)

    def limits():
        low = count()
        return rng.choice(((low, None), (None, low), (low, low + 4)))

    deviations, columns = {}, columns_in_play(rules)
    for rows in [ROWS] * 300 + [_FINER, RESCUE_ROWS] * 40:
        row, column, counts = rng.choice(rows), rng.choice(columns), limits()
        deviations[row, column, counts] = Deviation(row, column, rng.choice(cells_for(row)), *counts)
    return Player(
        chart=random_chart(rng),
        count=system,
        bets=tuple({count(): Fraction(rng.randint(2, 20), 2) for _ in range(rng.randint(0, 5))}.items()),
        insure_at=rng.choice((None, count(), count())),
        deviations=tuple(deviations.values()),
        side_bets=tuple(SideBet(name, *limits()) for name in rules.side_bets.offered if aside),
    )


def with_method(rng, rules, player):
    """The player, with halves, a side count, judged decks, watched rounds and several hands."""

    def hands(number):
        return tuple(Fraction(rng.randint(2, 20), 2) for _ in range(number)) or 0

    if uncountable(rules):
        return replace(player, bets=((0, hands(rng.randint(1, 3))),))
    halves = tuple(Fraction(rng.randint(-3, 3), 2) for _ in range(13))
    system = rng.choice(
        (*map(ALL_SYSTEMS.get, ("halves", "halves", "red-7", "zen")), CountSystem("", halves))
    )
    counts, centre = rng.sample(range(-3, 4), 4), system.start(rules.shoe.decks, rules.shoe.deck) // 2
    return replace(
        player,
        count=system,
        side_count=rng.choice(((), tuple(rng.sample(halves, 13)))),
        true_count=TrueCount(rng.choice(list(Decks)), rng.choice(list(Rounding))),
        bets=tuple((centre + at, hands(n)) for n, at in enumerate(counts)),
    )
