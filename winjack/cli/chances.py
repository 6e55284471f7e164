"""``winjack chances``: the chance of winning a tournament after each bet or play, as the Hint gives it."""

import argparse

from winjack.analysis.tournament.formats import MOST_ROUNDS
from winjack.cli.common import (
    add_json,
    add_profile,
    add_seen,
    aligned,
    argument,
    integer_between,
    one_card,
    print_json,
    profile_from,
)
from winjack.engine import MOST_UNITS
from winjack.engine.cards import words
from winjack.errors import InputError, either
from winjack.modes.tournament.position import USUAL_LIMITS, position_chances
from winjack.modes.tournament.written_hands import MARKS
from winjack.storage.text import quoted
from winjack.storage.yaml_tree import Node

_OPTIONS = (
    "bets",
    "rounds_left",
    "limits",
    "eliminations",
    "hands",
    "up",
    "hole",
    "seen",
    "insurance",
    "early",
)


@argument
def _numbers(text: str) -> list[int]:
    if any(len(word) == 3 and word.startswith("0") for word in words(text)):
        raise InputError(f"in {quoted(text)} a comma parts one number from the next: write 13000, not 13,000")
    return [Node(word).integer(1, MOST_UNITS) for word in words(text)]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def numbers(name: str, summary: str, default: tuple[int, ...] = (), metavar: str = "N,N") -> None:
        parser.add_argument(name, metavar=metavar, type=_numbers, default=default, help=summary)

    summary = "everybody's chips before this round's bets, in betting order"
    parser.add_argument("--stacks", metavar="N,N", type=_numbers, required=True, help=summary)
    numbers("--bets", "the bets placed so far; the question is the next seat's")
    summary = "the rounds to play, with this one (default: %(default)s)"
    parser.add_argument(
        "--rounds-left", metavar="N", type=integer_between(1, MOST_ROUNDS), default=1, help=summary
    )
    numbers(
        "--limits",
        "the least bet and the most (default: {},{})".format(*USUAL_LIMITS),
        USUAL_LIMITS,
        "MIN,MAX",
    )
    numbers("--eliminations", "the rounds after which the shortest stack leaves, where 1 is this one")
    play = parser.add_argument_group("a hand in play, once everybody has bet")
    play.add_argument(
        "--hands",
        metavar="HANDS",
        help='every seat\'s cards, such as "T 8 stood, T 7"; the first unfinished hand is asked about. '
        f"Put / between split hands, and mark what was done with {either(MARKS)}",
    )
    play.add_argument("--up", metavar="CARD", type=one_card, help="the dealer's up card")
    play.add_argument(
        "--hole", metavar="CARD", type=one_card, help="the dealer's hole card, if it is exposed"
    )
    play.add_argument("--insurance", action="store_true", help="ask about insurance")
    play.add_argument("--early", action="store_true", help="ask about surrender before the peek")
    add_seen(parser, "with --hands, the other cards gone from the shoe")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    options = {name: getattr(args, name) for name in _OPTIONS}
    answer = position_chances(profile_from(args.profile).rules, args.stacks, **options)
    if args.json:
        print_json(answer)
        return 0
    if "bets" in answer:
        advice, heading = f"Seat {len(args.bets) + 1}: bet {answer['best']:,}", "Bet"
        width = len(f"{answer['bets'][-1]['bet']:,}")
        rows = [(f"{each['bet']:>{width},}", each["chance"]) for each in answer["bets"]]
    else:
        hand = f", hand {answer['hand']}" if answer["hand"] > 1 else ""
        advice, heading = f"Seat {answer['seat']}{hand}: {answer['best']}", "Play"
        rows = [(each["play"], each["chance"]) for each in answer["plays"]]
    print(f"{advice}. That wins the tournament {answer['chance']:.1%} of the time against good replies.\n")
    print("\n".join(aligned([(heading, "Chance"), *((name, f"{chance:.1%}") for name, chance in rows)])))
    return 0
