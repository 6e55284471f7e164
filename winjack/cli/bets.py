"""``winjack bets``: the best bets for a spread and a bankroll, and their risks."""

import argparse
import random
import sys
from collections.abc import Iterator
from math import ceil, isfinite, nan
from pathlib import Path

from winjack.analysis.counting import ramp_text
from winjack.analysis.counting.ramp_search import BetLimits
from winjack.analysis.counting.ramp_text import chance_text
from winjack.analysis.counting.risk import USUAL_PACE
from winjack.analysis.counting.survey import FEWEST_ROUNDS
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.figures import SIGNIFICANT_ERRORS
from winjack.analysis.simulation.report import per_round
from winjack.analysis.simulation.rounds import MOST_ROUNDS, parse_rounds
from winjack.analysis.simulation.run import MOST_THREADS
from winjack.api.bets import MOST_HOURS, MOST_PACE, USUAL_HOURS, BetsResult, Trip, bets_job
from winjack.cli.common import add_json, add_profile, aligned, argument, integer_between, profile_from
from winjack.cli.jobs import UNCOMPILED, add_precision, print_result, shown_progress
from winjack.engine import MOST_SEATS, MOST_UNITS, Profile
from winjack.engine.rng import MOST_SEED
from winjack.errors import InputError, whole_number
from winjack.match.currency import money_for
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.player_writer import save_player
from winjack.storage.text import quoted


@argument
def _share(text: str) -> float:
    """Read 0.25, 1/4 or 25%. A fraction may be of a percent too: 1/2% is 0.005."""
    number = text.strip().removesuffix("%")
    top, slash, bottom = number.partition("/")
    try:
        share = float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        share = nan
    if not isfinite(share):
        raise InputError(f"{quoted(text)} is not a number: write it as 0.25, 1/4 or 25%")
    return share if number == text.strip() else share / 100


@argument
def _rounds(text: str) -> int:
    return whole_number(parse_rounds(text), FEWEST_ROUNDS, MOST_ROUNDS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, amount = parser.add_argument, integer_between(1, MOST_UNITS)
    summary = "a player file, or a built-in player or count (default: hi-lo)"
    add("--player", metavar="NAME|FILE", default="hi-lo", help=summary)
    add("--spread", metavar="N", type=amount, required=True, help="the highest bet over the lowest, at most")
    add("--watch", action="store_true", help="allow watching a round, with no bet")
    summary = "allow up to N hands in a round (default: as many as the player's own bets use)"
    add("--hands", metavar="N", type=integer_between(1, MOST_SEATS), help=summary)
    add(
        "--others",
        metavar="N",
        type=integer_between(0, MOST_SEATS - 1),
        default=0,
        help="other players seated",
    )
    add("--bankroll", metavar="B", type=amount, help="in minimum bets; the bets are fitted to it")
    risk = parser.add_mutually_exclusive_group().add_argument
    risk("--kelly", metavar="F", type=_share, help="the share of the Kelly bets, such as 0.5 (default: 1)")
    risk("--ruin", metavar="R", type=_share, help="the highest risk of ruin, such as 0.05 or 5%%")
    summary = "of a trip, for its risk (default: %(default)s)"
    add("--hours", metavar="H", type=integer_between(1, MOST_HOURS), default=USUAL_HOURS, help=summary)
    summary = "rounds dealt in an hour (default: %(default)s)"
    add("--pace", metavar="N", type=integer_between(1, MOST_PACE), default=USUAL_PACE, help=summary)
    add("--goal", metavar="G", type=amount, help="a gain to reach, in minimum bets (default: the bankroll)")
    add("--rounds", metavar="N", type=_rounds, help="such as 500M (default: some seconds')")
    add_precision(parser)
    add(
        "--seed",
        metavar="N",
        type=integer_between(0, MOST_SEED),
        help="fixes the shuffles (default: a new one)",
    )
    add(
        "--threads",
        metavar="N",
        type=integer_between(1, MOST_THREADS),
        help="(default: one for each processor)",
    )
    add("--output", metavar="FILE.yaml", help="also save the player with these bets")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    if args.output is not None:
        check_output(args.output, FileKind.PLAYER, [args.profile, args.player])
    with shown_progress("Playing") as progress:
        result = bets_job(
            profile.rules,
            args.player,
            BetLimits(args.spread, args.watch, args.bankroll, args.kelly, args.ruin),
            Trip(args.hours, args.pace, args.goal),
            hands=args.hands,
            others=args.others,
            rounds=args.rounds,
            error=args.error,
            raw=args.raw,
            seed=random.randrange(1_000_000) if args.seed is None else args.seed,
            threads=args.threads,
            progress=progress,
        )
    if not compiled_kernel():
        print(UNCOMPILED, file=sys.stderr)
    if args.output is not None:
        save_player(result.player, Path(args.output))
    print_result(result.to_data(), _lines(profile, result), args.json)
    return 0


def _lines(profile: Profile, result: BetsResult) -> Iterator[str]:
    player, ramp, answer = result.player, result.ramp, result.to_data()
    money, least = money_for(profile.chips), profile.rules.house.min_bet_units
    hour, trip, goal, needed = (answer[key] for key in ("hour", "trip", "goal", "needed"))
    yield f"{profile.name}: bets for {player.name}, {answer['rounds']:,} rounds from seed {answer['seed']}."
    yield f"Money is in minimum bets, of {money.text(least, trim=True)}."
    yield ""
    rows = [ramp_text.step_cells(step, "{:,}".format) for step in ramp.steps]
    count = "True count" if player.system.has_true_count(profile.rules.shoe.deck) else "Running count"
    yield from aligned([(count, "Bet", "How often", "Edge"), *rows])
    yield ""
    risk = f"{chance_text(ramp.risk_of_ruin)} ({ramp_text.ruin_range(ramp)})"
    yield from aligned(
        [
            ("Gain per round", ", give or take ".join(per_round(ramp.ev, SIGNIFICANT_ERRORS * ramp.stderr))),
            ("Standard deviation", f"{ramp.sd:,.3f}"),
            ("Average bet", f"{ramp.average_bet:,.3f}"),
            ("Rounds played", f"{ramp.played:.1%}"),
            *ramp_text.score_rows(ramp),
            (f"Gain in an hour of {hour['rounds']:,} rounds", money.estimate(hour["ev"] * least, True)),
            ("Its standard deviation", money.estimate(hour["sd"] * least)),
            (f"Risk of ever losing {ramp.bankroll:,} bets", risk),
            (f"Risk of that in {trip['hours']:,} h", chance_text(trip["risk_of_ruin"])),
            (f"Chance of winning {goal['gain']:,} first", chance_text(goal["chance"])),
            (f"Bankroll for a risk of {100 * needed['risk_of_ruin']:.3g}%", f"{ceil(needed['bankroll']):,}"),
        ]
    )
