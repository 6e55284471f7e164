"""``winjack counts``: what each card's removal does to the edge, and how well systems follow that."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from winjack.analysis.counting.design import MOST_LEVEL
from winjack.analysis.counting.ratings import Rating
from winjack.api.counts import counts_job
from winjack.api.inputs import PlayerSource
from winjack.cli.common import add_json, add_profile, aligned, integer_between, profile_from
from winjack.cli.jobs import print_result, shown_progress
from winjack.engine import RANKS
from winjack.errors import InputError
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.player_writer import save_player
from winjack.strategy.counting import ALL_SYSTEMS, Weight
from winjack.strategy.player import Player

_LEGEND = (
    "Betting and Insurance are the weights' correlations with each card's effect on those bets.",
    "Playing is the share that a count can get of what knowing every card would add by play.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    summary = "a player file, or a built-in player or count; repeat it to compare (default: hi-lo)"
    add("--player", metavar="NAME|FILE", action="append", default=[], help=summary)
    add("--all", action="store_true", help=f"also rate every built-in count: {', '.join(ALL_SYSTEMS)}")
    summary = "also find the balanced weights, of at most this size, that are best for betting"
    add("--design", metavar="LEVEL", type=integer_between(1, MOST_LEVEL), help=summary)
    add("--output", metavar="FILE.yaml", help="save a player who keeps the designed count")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    players: list[PlayerSource] = list(args.player)
    if args.all:
        players += [Player(system.name, count=system) for system in ALL_SYSTEMS.values()]
    if args.output is not None:
        if not args.design:
            raise InputError("--output saves a designed count: add --design LEVEL")
        check_output(args.output, FileKind.PLAYER, [args.profile, *args.player])
    with shown_progress("Solving") as progress:
        result = counts_job(profile.rules, players or "hi-lo", design=args.design, progress=progress)
    if args.output is not None:
        save_player(result.players[-1], Path(args.output))
    print_result(result.to_data(), _lines(profile.name, result.removal, result.ratings), args.json)
    return 0


def _lines(profile: str, effects: dict[str, float], ratings: Sequence[Rating]) -> Iterator[str]:
    yield f"{profile}: what removing one card from the full shoe adds to your edge, in percent."
    yield ""
    yield from aligned([("Card", *effects), ("Effect", *(f"{100 * each:+.3f}" for each in effects.values()))])
    yield ""
    tens_differ = any(len(set(row[9:])) > 1 for each in ratings for row in (each.weights, each.side_count))
    ranks = RANKS if tens_differ else RANKS[:10]

    def cells(weights: Sequence[Weight]) -> list[str]:
        return [f"{float(weight):g}" for weight in weights[: len(ranks)]]

    rows = [("System", *ranks, "Betting", "Insurance", "Playing")]
    for each in ratings:
        figures = (f"{figure:.3f}" for figure in (each.betting, each.insurance, each.playing))
        rows.append((each.name, *cells(each.weights), *figures))
        rows += [("  side count", *cells(each.side_count), "", "", "")] if each.side_count else []
    yield from map(str.rstrip, aligned(rows))
    yield from ("", *_LEGEND)
