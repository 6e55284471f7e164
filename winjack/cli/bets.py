"""``winjack bets``: the bets with the best SCORE for a spread, and their risks."""

import argparse
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from math import ceil, isfinite
from pathlib import Path
from typing import Any

from winjack.analysis.counting import ramp_words
from winjack.analysis.counting.indices import losing_plays
from winjack.analysis.counting.ramp_words import chance_text
from winjack.analysis.counting.ramps import Ramp, best_bets
from winjack.analysis.counting.risk import USUAL_PACE, USUAL_RUIN
from winjack.analysis.counting.survey import usual_rounds
from winjack.analysis.counting.work import check_countable
from winjack.analysis.simulation.compiled import compiled_kernel
from winjack.analysis.simulation.figures import SURE
from winjack.analysis.simulation.rounds import parse_rounds
from winjack.analysis.simulation.run import MOST_THREADS
from winjack.cli.common import (
    add_json,
    add_profile,
    aligned,
    argument,
    number_from,
    print_json,
    profile_from,
    progress_bar,
    warn,
)
from winjack.cli.simulate import SLOW
from winjack.engine import MOST_SEATS, MOST_UNITS, Profile
from winjack.engine.rng import MOST_SEED
from winjack.errors import InputError
from winjack.match.currency import money_for
from winjack.scheduler import Progress
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.player_writer import save_player
from winjack.storage.players import load_player
from winjack.storage.text import quoted
from winjack.strategy.player import Player

_USUAL_HOURS = 10


@argument
def _share(text: str) -> float:
    top, over, bottom = text.strip().removesuffix("%").partition("/")
    try:
        share = float(top) / (float(bottom) if over else 100 if "%" in text else 1)
    except (ValueError, ZeroDivisionError):
        share = float("nan")
    if not isfinite(share):
        raise InputError(f"{quoted(text)} is not a number: write it as 0.25, 1/4 or 25%")
    return share


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, amount = parser.add_argument, number_from(1, MOST_UNITS)
    summary = "a player file, or a built-in player or count (default: hi-lo)"
    add("--player", metavar="NAME|FILE", default="hi-lo", help=summary)
    add("--spread", metavar="N", type=amount, required=True, help="the highest bet over the lowest, at most")
    add("--watch", action="store_true", help="allow watching a round, with no bet")
    add("--others", metavar="N", type=number_from(0, MOST_SEATS - 1), default=0, help="other players seated")
    add("--bankroll", metavar="B", type=amount, help="in minimum bets; the bets are scaled to it")
    risk = parser.add_mutually_exclusive_group().add_argument
    risk("--kelly", metavar="F", type=_share, help="the share of the Kelly bets, such as 0.5 (default: 1)")
    risk("--ruin", metavar="R", type=_share, help="the highest risk of ruin, such as 0.05 or 5%%")
    summary = "of a trip, for its risk (default: %(default)s)"
    add("--hours", metavar="H", type=number_from(1, 1_000_000), default=_USUAL_HOURS, help=summary)
    summary = "rounds dealt in an hour (default: %(default)s)"
    add("--pace", metavar="N", type=number_from(1, 10_000), default=USUAL_PACE, help=summary)
    add("--goal", metavar="G", type=amount, help="a gain to reach, in minimum bets (default: the bankroll)")
    add("--rounds", metavar="N", type=argument(parse_rounds), help="such as 500M (default: some seconds')")
    add("--seed", metavar="N", type=number_from(0, MOST_SEED), help="fixes the shuffles (default: a new one)")
    add("--threads", metavar="N", type=number_from(1, MOST_THREADS), help="(default: one for each processor)")
    add("--output", metavar="FILE.yaml", help="also save the player with these bets")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    check_countable(profile.rules)
    # Without the rules, since its own bets need not fit this table.
    player = load_player(args.player, warn=warn)
    replace(player, bets=()).check(profile.rules, args.others)
    if args.output is not None:
        check_output(args.output, FileKind.PLAYER, [args.profile, args.player])
    args.seed = random.randrange(1_000_000) if args.seed is None else args.seed
    args.rounds = args.rounds or usual_rounds(profile.rules, args.others)
    options = ("watch", "others", "bankroll", "kelly", "ruin", "rounds", "seed", "threads")
    with progress_bar(total=args.rounds, unit=" rounds", unit_scale=True, desc="Playing") as bar:
        progress = Progress(on_advance=lambda share: bar.update(round(share * args.rounds) - bar.n))
        given = {name: getattr(args, name) for name in options}
        ramp = best_bets(profile.rules, player, args.spread, progress=progress, **given)
    if not compiled_kernel():
        print(SLOW, file=sys.stderr)
    if caution := ramp_words.caution(ramp, lambda bets: f"{bets:,.0f} minimum bets"):
        warn(caution)
    for loss in losing_plays(profile.rules, ramp.given_to(player)):
        warn(loss.warning)
    if player.side_bets:
        warn("the figures leave out this player's side bets")
    answer = _answer(ramp, profile, args)
    if args.output is not None:
        save_player(ramp.given_to(player), Path(args.output))
    if args.json:
        print_json(answer)
    else:
        print("\n".join(_lines(ramp, answer, profile, player)))
    return 0


def _answer(ramp: Ramp, profile: Profile, args: argparse.Namespace) -> dict[str, Any]:
    names = ("ev", "sd", "score", "n0", "risk_of_ruin", "stderr", "average_bet", "played", "bankroll")
    goal, ruin = args.goal or ramp.bankroll, ramp.wanted_ruin or USUAL_RUIN
    gain, sd = ramp.over(args.pace)
    return {
        "bets": {str(count): bet for count, bet in ramp.bets},
        **{name: getattr(ramp, name) for name in names},
        "risk_of_ruin_range": sorted(each.ruin(ramp.bankroll) for each in ramp.bounds),
        "hour": {"rounds": args.pace, "ev": gain, "sd": sd},
        "trip": {"hours": args.hours, "risk_of_ruin": ramp.ruin(ramp.bankroll, args.hours * args.pace)},
        "goal": {"gain": goal, "chance": ramp.reaching(goal, ramp.bankroll)},
        "needed": {"risk_of_ruin": ruin, "bankroll": ramp.bankroll_for(ruin)},
        "rounds": args.rounds,
        "seed": args.seed,
    }


def _lines(ramp: Ramp, answer: dict[str, Any], profile: Profile, player: Player) -> Iterator[str]:
    money, least = money_for(profile.chips), profile.rules.house.min_bet_units
    hour, trip, goal, needed = (answer[key] for key in ("hour", "trip", "goal", "needed"))
    yield f"{profile.name}: bets for {player.name}, {answer['rounds']:,} rounds from seed {answer['seed']}."
    yield f"Money is in minimum bets, of {money.text(least, trim=True)}."
    yield ""
    rows = [ramp_words.step_cells(step, "{:,}".format) for step in ramp.steps]
    count = "True count" if player.system.has_true_count(profile.rules.shoe.deck) else "Running count"
    yield from aligned([(count, "Bet", "How often", "Edge"), *rows])
    yield ""
    risk = f"{chance_text(ramp.risk_of_ruin)} ({ramp_words.ruin_range(ramp)})"
    yield from aligned(
        [
            ("Gain per round", f"{ramp.ev:+,.5f}, give or take {SURE * ramp.stderr:,.5f}"),
            ("Standard deviation", f"{ramp.sd:,.3f}"),
            ("Average bet", f"{ramp.average_bet:,.3f}"),
            ("Rounds played", f"{ramp.played:.1%}"),
            *ramp_words.merits(ramp),
            (f"Gain in an hour of {hour['rounds']:,} rounds", money.estimate(hour["ev"] * least, True)),
            ("Its standard deviation", money.estimate(hour["sd"] * least)),
            (f"Risk of ever losing {ramp.bankroll:,} bets", risk),
            (f"Risk of that in {trip['hours']:,} h", chance_text(trip["risk_of_ruin"])),
            (f"Chance of winning {goal['gain']:,} first", chance_text(goal["chance"])),
            (f"Bankroll for a risk of {100 * needed['risk_of_ruin']:.3g}%", f"{ceil(needed['bankroll']):,}"),
        ]
    )
