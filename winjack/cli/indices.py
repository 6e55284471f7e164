"""``winjack indices``: from which count another play gains."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from winjack.analysis.counting.indices import Indices, deviation_counts_text
from winjack.analysis.solver.basic import fill
from winjack.api.indices import indices_job
from winjack.cli.common import add_json, add_profile, aligned, integer_between, profile_from
from winjack.cli.jobs import print_result, shown_progress
from winjack.engine import Card, Profile
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.player_writer import save_player
from winjack.strategy.counting import Decks, Rounding, count_text
from winjack.strategy.player import MOST_DEVIATIONS, Player

_DECKS = {Decks.EXACT: "exactly", Decks.HALF: "to the half", Decks.WHOLE: "to the whole"}
_ROUNDED = {Rounding.FLOOR: "down", Rounding.TRUNCATE: "towards zero", Rounding.NEAREST: "to the nearest"}
_LEGEND = (
    "H hit, S stand, P split, D double, R surrender; a small letter is the play where that is not allowed.",
    "A deviation also speaks for its hand's finer rows, unless one of those has its own.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    summary = "a player file, or a built-in player or count (default: hi-lo)"
    add("--player", metavar="NAME|FILE", default="hi-lo", help=summary)
    summary = "only the N most valuable plays, besides insurance"
    add("--top", metavar="N", type=integer_between(0, MOST_DEVIATIONS), help=summary)
    summary = "how closely the unseen decks are judged (default: as the player does)"
    add("--estimate", choices=list(map(str, Decks)), help=summary)
    summary = "how the true count is made whole (default: as the player does)"
    add("--rounding", choices=list(map(str, Rounding)), help=summary)
    add("--output", metavar="FILE.yaml", help="also save the player with these indices")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    if args.output is not None:
        check_output(args.output, FileKind.PLAYER, [args.profile, args.player])
    with shown_progress("Solving") as progress:
        result = indices_job(
            profile.rules,
            args.player,
            top=args.top,
            estimate=args.estimate,
            rounding=args.rounding,
            progress=progress,
        )
    if args.output is not None:
        save_player(result.player, Path(args.output))
    print_result(result.to_data(), _lines(profile, result.player, result.listed, result.every), args.json)
    return 0


def _counting(profile: Profile, player: Player) -> str:
    method, system, shoe = player.true_count, player.system, profile.rules.shoe
    start = system.start(shoe.decks or 1, shoe.deck)
    if not system.has_true_count(shoe.deck):
        return f"Counts are running counts, from {count_text(start)}."
    words = (
        f"Counts are true counts, rounded {_ROUNDED[method.round]}, with decks judged {_DECKS[method.decks]}."
    )
    return f"{words} The running count starts at {count_text(start)}." if start else words


def _lines(profile: Profile, player: Player, found: Indices, every: Indices) -> Iterator[str]:
    yield f"{profile.name}: indices for {player.name}."
    yield _counting(profile, player)
    yield "Gains are in minimum bets a round, at this player's bets."
    yield ""
    if found.insure_at is not None:
        yield f"Insure at {count_text(found.insure_at)} or more: {found.insurance_gain:+.7f}."
    else:
        offered = profile.rules.dealer.insurable(Card("A"))
        yield "Never insure." if offered else "These rules offer no insurance."
    chart = fill(profile.rules, player.chart)
    rows = [("Hand", "Against", "Count", "Play", "Usually", "Gain")]
    for each, gain in found.plays:
        usual = chart[chart.row_for(each.hand, each.up), each.up]
        rows.append((each.hand, each.up, deviation_counts_text(each), each.play, usual, f"{gain:+.7f}"))
    if found.plays:
        has_finer_rows = any(" with " in row for row, _ in chart.further)
        yield from ("", *aligned(rows), "", *(_LEGEND if has_finer_rows else _LEGEND[:1]))
    of_all = "" if found == every else f", of {every.gain:+.5f} with all {len(every.plays)} plays"
    yield from ("", f"Together: {found.gain:+.5f}{of_all}.")
