"""``winjack tournament``: play tournaments among the computer's rivals."""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from winjack.cli.common import (
    add_json,
    add_profile,
    aligned,
    argument,
    integer_between,
    print_json,
    profile_from,
    progress_bar,
)
from winjack.engine import MOST_SEATS
from winjack.engine.cards import words
from winjack.engine.rng import MOST_SEED
from winjack.errors import INTERRUPTED, InputError, either
from winjack.modes.tournament import FORMATS, STYLES, Entrant, format_named, style_named, why_no_tournament
from winjack.modes.tournament.series import winners
from winjack.storage.text import quoted

MOST_GAMES = 1_000_000


@argument
def _entrants(text: str) -> list[Entrant]:
    entrants = [Entrant(word.lower(), style_named(word.lower())) for word in words(text)]
    if not 2 <= len(entrants) <= MOST_SEATS:
        raise InputError(
            f"{quoted(text)} names {len(entrants)}: a tournament takes 2 to {MOST_SEATS} entrants"
        )
    return entrants


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = f"2 to {MOST_SEATS} styles, with commas between them: {either(STYLES)}"
    parser.add_argument("--entrants", metavar="STYLES", type=_entrants, required=True, help=summary)
    parser.add_argument(
        "--format",
        metavar="|".join(FORMATS),
        type=argument(lambda text: format_named(text.lower())),
        default="full",
        help="(default: %(default)s)",
    )
    parser.add_argument(
        "--games",
        metavar="N",
        type=integer_between(1, MOST_GAMES),
        default=100,
        help="(default: %(default)s)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=integer_between(0, MOST_SEED), help="fixes the games (default: a new one)"
    )
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = profile_from(args.profile)
    if why := why_no_tournament(profile.rules):
        raise InputError(f"--profile {quoted(args.profile)}: {why}")
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    wins = [0] * len(args.entrants)
    with progress_bar(total=args.games, unit=" games") as bar, suppress(KeyboardInterrupt):
        for winner in islice(winners(profile.rules, args.format, args.entrants, seed), args.games):
            wins[winner] += 1
            bar.update()
    games, styles = sum(wins), [each.style for each in args.entrants]
    if games < args.games:
        print(f"winjack: stopped after {games:,} of {args.games:,} games", file=sys.stderr)
    if args.json:
        entrants = [{"style": style, "wins": won} for style, won in zip(styles, wins, strict=True)]
        print_json({"games": games, "entrants": entrants})
    elif games:
        print(
            f"{profile.name}: {games:,} {args.format.name} tournament{'s' * (games > 1)} from seed {seed}.\n"
        )
        print("\n".join(aligned([("Entrant", "Wins", "Share", "Std. error"), *_rows(styles, wins)])))
    return 0 if games == args.games else INTERRUPTED


def _rows(styles: Sequence[str], wins: Sequence[int]) -> Iterator[tuple[str, ...]]:
    games = sum(wins)
    for style, won in zip(styles, wins, strict=True):
        share = won / games
        yield style, f"{won:,}", f"{share:.1%}", f"{(share * (1 - share) / games) ** 0.5:.1%}"
