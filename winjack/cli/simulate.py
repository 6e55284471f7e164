"""``winjack simulate``: play many rounds, to compare strategies."""

import argparse
import random
import sys
from collections.abc import Iterator

from winjack.analysis.simulation import report
from winjack.analysis.simulation.rounds import parse_rounds
from winjack.analysis.simulation.run import MOST_THREADS, Run, Snapshot
from winjack.api.simulate import Simulation
from winjack.cli.common import (
    add_json,
    add_profile,
    aligned,
    integer_between,
    print_json,
    profile_from,
    progress_bar,
    warn,
)
from winjack.cli.jobs import UNCOMPILED, add_precision
from winjack.engine import MOST_SEATS, MOST_UNITS
from winjack.engine.rng import MOST_SEED
from winjack.errors import INTERRUPTED, InputError
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.players import NAMES
from winjack.storage.sheet import sheet_file
from winjack.storage.text import write_atomic

_MOST_WARNINGS = 3  # At most this many warnings are printed for each player.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = f"a player file, or one of {', '.join(NAMES)}; repeat it to compare (default: basic)"
    parser.add_argument("--player", metavar="NAME|FILE", action="append", help=summary)
    parser.add_argument(
        "--others",
        metavar="N",
        type=integer_between(0, MOST_SEATS - 1),
        default=0,
        help=f"basic-strategy players before the player, up to {MOST_SEATS} seats in all (default: 0)",
    )
    parser.add_argument("--rounds", metavar="N", help="such as 50000, 1e8 or 100M (default: 10M)")
    add_precision(parser)
    parser.add_argument(
        "--seed",
        metavar="N",
        type=integer_between(0, MOST_SEED),
        help="fixes the shuffles (default: a new one)",
    )
    parser.add_argument(
        "--threads",
        metavar="N",
        type=integer_between(1, MOST_THREADS),
        help="(default: one for each processor)",
    )
    parser.add_argument(
        "--bankroll",
        metavar="N",
        type=integer_between(1, MOST_UNITS),
        default=report.USUAL_BANKROLL,
        help="in minimum bets, for the risk of ruin (default: %(default)s)",
    )
    parser.add_argument("--output", metavar="FILE.csv", help="also save the figures and curves as CSV")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    try:
        rounds = None if args.rounds is None else parse_rounds(args.rounds)
    except InputError as error:
        raise InputError(f"--rounds: {error}") from None
    profile = profile_from(args.profile)
    if args.output:
        check_output(args.output, FileKind.RESULTS, [args.profile, *(args.player or ())])
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    simulation = Simulation(
        profile.rules,
        args.player or "basic",
        rounds,
        error=args.error,
        raw=args.raw,
        others=args.others,
        seed=seed,
        threads=args.threads,
    )
    _print_warnings(simulation)
    snapshot = _watch(simulation.run)
    if interrupted := snapshot.rounds < snapshot.planned:
        planned = f"about {report.approximate(snapshot.planned)}" if args.error else f"{snapshot.planned:,}"
        print(f"winjack: stopped after {snapshot.rounds:,} of {planned} rounds", file=sys.stderr)
    for warning in snapshot.warnings:
        warn(warning)
    if args.json:
        print_json(simulation.to_data(args.bankroll))
    elif snapshot.rounds:
        print("\n".join(_lines(snapshot, profile.name, args.bankroll)))
    if args.output and snapshot.rounds:
        write_atomic(args.output, sheet_file(report.report_sheet(snapshot, args.bankroll)))
    return INTERRUPTED if interrupted else 0


def _print_warnings(simulation: Simulation) -> None:
    """These come before the run, since one of them may be a reason not to wait for it."""
    for warning in simulation.file_warnings:
        warn(warning)
    for player, losses in zip(simulation.players, simulation.losing_plays, strict=True):
        for warning in losses[:_MOST_WARNINGS]:
            warn(warning)
        if more := len(losses[_MOST_WARNINGS:]):
            advice = "which winjack check lists; winjack indices finds better ones"
            warn(f"{player.name}: and {more} more, {advice}")
    if not simulation.run.snapshot().compiled:
        print(UNCOMPILED, file=sys.stderr)


def _watch(simulation: Run) -> Snapshot:
    """Show the progress until the run ends or Ctrl-C stops it."""
    with progress_bar(total=simulation.snapshot().planned, unit=" rounds", unit_scale=True) as bar:
        simulation.start()
        try:
            while True:
                finished = simulation.wait(0.1)
                snapshot = simulation.snapshot()
                if finished:
                    break
                bar.set_description("Playing" if snapshot.rounds else "Getting ready")
                bar.total = snapshot.planned
                bar.update(snapshot.rounds - bar.n)
        except KeyboardInterrupt:
            simulation.cancel()
            simulation.wait()
    return simulation.snapshot()


def _lines(snapshot: Snapshot, profile: str, bankroll: int) -> Iterator[str]:
    yield f"{profile}: {snapshot.rounds:,} rounds from seed {snapshot.seed}, in {snapshot.seconds:.1f} s."
    if snapshot.others:
        yield f"Basic-strategy players at the table: {snapshot.others}."
    yield "Money is in minimum bets." + (
        "" if snapshot.raw else " The luck of the cards is taken out of the gains."
    )
    ranked = report.ranked(snapshot.players)
    for player in ranked:
        yield from ("", player.name)
        yield from aligned(report.summary(player, bankroll))
        if player.by_count:
            yield ""
            yield from aligned(report.count_table(player))
    if snapshot.differences:
        yield from ("", "Ranked by SCORE, which does not grow with the size of the bets")
        yield from aligned(report.ranking(ranked, bankroll))
        gaps = [
            (f"{d.first} less {d.second}", *report.per_round(d.ev, d.stderr)) for d in snapshot.differences
        ]
        yield from ("", "On the same shuffles")
        yield from aligned([("Difference", "Per round", "Std. error"), *gaps])
    yield ""
    yield from map(report.verdict, ranked)
    yield from map(report.comparison, snapshot.differences)
