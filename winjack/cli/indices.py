"""``winjack indices``: from which count another play gains."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from winjack.analysis.counting.indices import Index, Indices, counts_text, find_indices
from winjack.analysis.counting.work import check_countable
from winjack.analysis.solver.basic import fill
from winjack.cli.common import add_json, add_profile, aligned, number_from, print_json, profile_from, warn
from winjack.cli.counts import solving
from winjack.engine import Card, Profile
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.player_writer import deviation_to_data, save_player
from winjack.storage.players import load_player
from winjack.strategy.counting import Decks, Rounding, TrueCount, count_text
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
    add("--top", metavar="N", type=number_from(0, MOST_DEVIATIONS), help=summary)
    summary = "how closely the unseen decks are judged (default: as the player does)"
    add("--estimate", choices=list(map(str, Decks)), help=summary)
    summary = "how the true count is made whole (default: as the player does)"
    add("--rounding", choices=list(map(str, Rounding)), help=summary)
    add("--output", metavar="FILE.yaml", help="also save the player with these indices")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    check_countable(profile.rules)
    player = load_player(args.player, profile.rules, warn)
    way = player.true_count
    way = TrueCount(Decks(args.estimate or way.decks), Rounding(args.rounding or way.round))
    player = replace(player, true_count=way)
    if args.estimate and not player.system.has_true_count(profile.rules.shoe.deck):
        warn("an unbalanced count is never divided, so --estimate makes no difference")
    if args.output is not None:
        check_output(args.output, FileKind.PLAYER, [args.profile, args.player])
    with solving() as progress:
        every = find_indices(profile.rules, player, progress)
    found = every.top(args.top)
    if args.output is not None:
        save_player(found.given_to(player), Path(args.output))
    if args.json:
        gains = {"insurance_gain": found.insurance_gain, "gain": found.gain}
        print_json({"insure_at": found.insure_at, "deviations": list(map(_data, found.plays)), **gains})
    else:
        print("\n".join(_lines(profile, player, found, every)))
    return 0


def _data(index: Index) -> dict[str, object]:
    return deviation_to_data(index.deviation) | {"gain": index.gain}


def _counting(profile: Profile, player: Player) -> str:
    way, system, shoe = player.true_count, player.system, profile.rules.shoe
    start = system.start(shoe.decks or 1, shoe.deck)
    if not system.has_true_count(shoe.deck):
        return f"Counts are running counts, from {count_text(start)}."
    words = f"Counts are true counts, rounded {_ROUNDED[way.round]}, with decks judged {_DECKS[way.decks]}."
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
        rows.append((each.hand, each.up, counts_text(each), each.play, usual, f"{gain:+.7f}"))
    if found.plays:
        yield from ("", *aligned(rows), "", *_LEGEND[: 1 + any(" with " in row for row, _ in chart.further)])
    of_all = f", of {every.gain:+.5f} with all {len(every.plays)} plays" * (found != every)
    yield from ("", f"Together: {found.gain:+.5f}{of_all}.")
