"""``winjack arcade``: let a bot play runs of the arcade, with everything unlocked."""

import argparse
import random
import sys
from collections import Counter
from contextlib import suppress

from winjack.cli.common import add_json, aligned, integer_between, print_json, progress_bar, warn
from winjack.engine.rng import MOST_SEED
from winjack.errors import INTERRUPTED, InputError, either
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.catalog import Catalog, built_in_catalog
from winjack.modes.arcade.rules import TABLES, TABLES_PER_FLOOR
from winjack.modes.arcade.run import Run
from winjack.storage.text import quoted

MOST_RUNS = 100_000
_CHARMS_LISTED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "expert plays for its charms, textbook plays basic strategy, and random also shops at random"
    parser.add_argument("--bot", type=str.lower, choices=BOTS, required=True, help=summary)
    default = "(default: %(default)s)"
    parser.add_argument("--runs", metavar="N", type=integer_between(1, MOST_RUNS), default=20, help=default)
    levels = integer_between(1, len(built_in_catalog().levels))
    parser.add_argument("--level", metavar="L", type=levels, default=1, help=default)
    parser.add_argument(
        "--deck", metavar="D", type=str.lower, default="house", help=f"the starting deck {default}"
    )
    summary = "the first run's number, from which the others count up (default: a new one)"
    parser.add_argument("--seed", metavar="N", type=integer_between(0, MOST_SEED - MOST_RUNS), help=summary)
    add_json(parser)


class _Results:
    def __init__(self) -> None:
        self.cleared = [0] * (TABLES + 1)
        self.bought, self.in_wins = Counter[str](), Counter[str]()

    def play(self, bot: str, run: Run) -> None:
        bought = [run.offers[move.index].id for move in BOTS[bot]().moves(run) if move.kind == "buy"]
        self.bought.update(bought)
        self.in_wins.update(held.id for held in run.charms if run.won)
        self.cleared[run.cleared] += 1


def run(args: argparse.Namespace) -> int:
    catalog, results = built_in_catalog(), _Results()
    for error in catalog.errors:
        warn(error)
    if args.deck not in catalog.decks:
        raise InputError(f"--deck {quoted(args.deck)} is not a starting deck: use {either(catalog.decks)}")
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    with progress_bar(total=args.runs, unit=" runs") as bar, suppress(KeyboardInterrupt):
        for number in range(seed, seed + args.runs):
            results.play(args.bot, Run.begin(catalog, number, args.deck, args.level))
            bar.update()
    runs, wins = sum(results.cleared), results.cleared[TABLES]
    if runs < args.runs:
        print(f"winjack: stopped after {runs:,} of {args.runs:,} runs", file=sys.stderr)
    if args.json:
        charms = {
            name: {"bought": results.bought[name], "in_wins": results.in_wins[name]}
            for name in catalog.charms
        }
        print_json({"runs": runs, "wins": wins, "cleared": results.cleared, "charms": charms})
    elif runs:
        print(
            f"Level {args.level}, from run {seed}: {args.bot} won {wins:,} of {runs:,} ({wins / runs:.0%})."
        )
        _print_tables(catalog, results, runs)
    return 0 if runs == args.runs else INTERRUPTED


def _print_tables(catalog: Catalog, results: _Results, runs: int) -> None:
    floors = [("Floor", "Runs that cleared it")]
    for floor, name in enumerate(catalog.floors, 1):
        floors.append((name, f"{sum(results.cleared[floor * TABLES_PER_FLOOR :]) / runs:.0%}"))
    print("", *aligned(floors), sep="\n")
    charms = [
        (catalog.charms[name].name, f"{results.bought[name]:,}", f"{wins:,}")
        for name, wins in results.in_wins.most_common(_CHARMS_LISTED)
    ]
    if charms:
        print("", *aligned([("Charm", "Bought", "In wins"), *charms]), sep="\n")
