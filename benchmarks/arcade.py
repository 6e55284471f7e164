"""How fast the arcade's solver is, and how well it agrees with play at the real table. Times are CPU time.

Name `speed`, `worth` or `chance` to run just that part, and add a number for another size of sample.
"""

import random
import sys
import time
from collections.abc import Callable
from statistics import fmean, median

from benchmarks.yardstick import cards_per_second
from tests.arcade import CATALOG, run_with, worth_at_the_table
from winjack.analysis.arcade import chances, estimate, hands, hint, worth
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.review import review
from winjack.modes.arcade.run import GO_ON, Phase, Run
from winjack.scheduler import Progress

FRAME = 1 / 60


def timed(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def forget() -> None:
    for module in chances, estimate, hands, hint, worth:
        for each in vars(module).values():
            getattr(each, "cache_clear", lambda: None)()


def random_run(number: int, charms: list[str] | None = None) -> Run:
    """A table with a random deck, boss, deck changes and charms."""
    rng = random.Random(number)
    held = rng.sample(charms or list(CATALOG.charms), 4)
    run = run_with(
        *held, rng.choice(list(CATALOG.bosses)), number=number, deck=rng.choice(list(CATALOG.decks))
    )
    for name in rng.sample(list(CATALOG.changes), 3):
        if ranks := run.ranks_for(name):
            run.take(CATALOG.items[name], rng.choice(ranks))
    run.tricks = []
    return run


def speed(builds: int = 20) -> None:
    worths, first_hints, later_hints = [], [], []
    for number in range(builds):
        run = random_run(number)
        while not run.match.table.turn:
            run.score = 0
            run.make(GO_ON)
        forget()
        position = run.position()
        worths.append(timed(lambda: worth.marker_worth(position.build)))  # noqa: B023
        first_hints.append(timed(lambda: hint.advise(position)))  # noqa: B023
        hint.advise.cache_clear()
        later_hints.append(timed(lambda: hint.advise(position)))  # noqa: B023
    print(f"A marker's worth for a new deck: {median(worths):.3f} s, {max(worths):.3f} s at worst")
    for name, times in ("A build's first Hint", first_hints), ("Each later Hint", later_hints):
        print(f"{name}: {median(times) / FRAME:.2f} frames, {max(times) / FRAME:.2f} at worst")
    runs, reviews = [], []
    for number in range(max(builds // 5, 1)):
        run, start = Run.begin(CATALOG, number), Run.begin(CATALOG, number)
        runs.append(timed(lambda: list(BOTS["expert"]().moves(run))))  # noqa: B023
        forget()
        reviews.append(timed(lambda: review(start, run.moves, run.total_score, Progress())))  # noqa: B023
    for name, times in ("An expert run", runs), ("Its review", reviews):
        print(f"{name}: {median(times):.1f} s, {max(times):.1f} s at worst")
    print(f"Yardstick: {cards_per_second() / 1e6:.0f} million cards shuffled a second")


def worth_against_play(rounds: int = 2000) -> None:
    runs = {
        name: run_with(name, number=number) for number, name in enumerate(CATALOG.charms | CATALOG.bosses)
    }
    runs |= {f"random build {number}": random_run(number) for number in range(1000, 1020)}
    misses, ratios = {}, []
    for name, run in runs.items():
        solved, played, error = worth_at_the_table(run, rounds)
        misses[name] = (played - solved) / error
        ratios.append(played / solved)
    worst = max(misses, key=lambda name: abs(misses[name]))
    print(f"{len(runs)} builds of {rounds:,} rounds each scored {fmean(ratios):.3f} times their worth.")
    spread = fmean(miss**2 for miss in misses.values()) ** 0.5
    print(f"In standard errors, they missed by {spread:.2f} (1 is exact); {worst} by {misses[worst]:+.1f}.")


def chance_against_play(tables: int = 2400) -> None:
    """The expert plays random builds that do not grow, for targets from easy to hard."""
    steady = [name for name in CATALOG.charms if not run_with(name, "tip-jar").changes_in_play]
    bands: dict[str, list[tuple[float, bool]]] = {"under 40%": [], "40% to 70%": [], "over 70%": []}
    for number in range(tables):
        run = random_run(number // 40, steady)
        run.number = number
        needed = estimate.estimate(run.build).worth * run.markers * (0.5, 0.8, 1.2)[number // 40 % 3]
        # A later boss's table gives a large enough target, and a head start leaves the score that is wanted.
        while run.target < needed:
            run.table += 3
        run.score = run.target - int(needed)
        chance = hint.chance_of_clearing(run.position())
        while run.phase in (Phase.READY, Phase.PLAYING):
            run.make(BOTS["expert"]().move(run))
        list(bands.values())[(chance > 0.4) + (chance > 0.7)].append((chance, run.phase is Phase.CLEARED))
    for name, pairs in (bands | {"all": [pair for band in bands.values() for pair in band]}).items():
        if pairs:
            shown, cleared = (fmean(column) for column in zip(*pairs, strict=True))
            error = (cleared * (1 - cleared) / len(pairs)) ** 0.5
            print(f"Chance {name}: shown {shown:.1%}, cleared {cleared:.1%} ± {error:.1%} of {len(pairs):,}")


PARTS = {"speed": speed, "worth": worth_against_play, "chance": chance_against_play}

if __name__ == "__main__":
    for part in sys.argv[1:2] or PARTS:
        PARTS[part](*map(int, sys.argv[2:3]))
