"""``winjack counts``: what each card's removal does to the edge, and how well systems follow that."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from winjack.analysis.counting.design import MOST_LEVEL, design
from winjack.analysis.counting.systems import Rating, rate, removal_effects
from winjack.analysis.counting.work import check_countable
from winjack.cli.common import (
    add_json,
    add_profile,
    aligned,
    number_from,
    print_json,
    profile_from,
    progress_bar,
    warn,
)
from winjack.engine import RANKS
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.player_writer import save_player, weights_to_data
from winjack.storage.players import load_player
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
    add("--design", metavar="LEVEL", type=number_from(1, MOST_LEVEL), help=summary)
    add("--output", metavar="FILE.yaml", help="save a player who keeps the designed count")
    add_profile(parser)
    add_json(parser)


@contextmanager
def solving() -> Iterator[Progress]:
    """A bar for the solver's work. Ctrl-C leaves no answer, and says so."""
    try:
        with progress_bar(total=100, desc="Solving", bar_format="{l_bar}{bar}| {elapsed}") as bar:
            yield Progress(on_advance=lambda share: bar.update(round(100 * share) - bar.n))
    except KeyboardInterrupt:
        print("winjack: stopped before there was an answer", file=sys.stderr)
        raise


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    check_countable(rules := profile.rules)
    # Without the rules, since only their counts matter.
    players = [load_player(source, warn=warn) for source in args.player or ["hi-lo"] * (not args.all)]
    players += [Player(system.name, count=system) for system in ALL_SYSTEMS.values() if args.all]
    if args.output is not None:
        if not args.design:
            raise InputError("--output saves a designed count: add --design LEVEL")
        check_output(args.output, FileKind.PLAYER, [args.profile, *args.player])
    with solving() as progress:
        effects = removal_effects(rules, progress)
        if args.design:
            designed = design(rules, args.design)
            players.append(Player(designed.name, count=designed))
        ratings = [rate(rules, player) for player in players]
    if args.output is not None:
        save_player(players[-1], Path(args.output))
    if args.json:
        print_json({"removal": effects, "systems": list(map(_data, ratings))})
    else:
        print("\n".join(_lines(profile.name, effects, ratings)))
    return 0


def _data(rating: Rating) -> dict[str, object]:
    side_count = {"side_count": weights_to_data(rating.side_count)} if rating.side_count else {}
    figures = {"betting": rating.betting, "insurance": rating.insurance, "playing": rating.playing}
    return {"name": rating.name, "weights": weights_to_data(rating.weights), **side_count, **figures}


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
