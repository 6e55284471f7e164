"""The game's own flags. They are all checked before a window opens."""

import argparse
from datetime import date
from pathlib import Path

from winjack.cli.common import add_profile, argument, integer_between, profile_from
from winjack.engine.rng import MOST_SEED
from winjack.errors import either
from winjack.session.settings import VIDEOS
from winjack.storage.profiles import built_in_name, open_profile
from winjack.storage.text import unwritable
from winjack.storage.users import checked_name
from winjack.storage.yaml_tree import Node


@argument
def _day(text: str) -> date:
    from winjack.modes.daily.deals import parse_day

    return parse_day(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a profile to open, as File > Open does")
    add_profile(parser, default=None)
    video = argument(lambda text: Node(text).word(VIDEOS))
    parser.add_argument("--video", metavar="MODE", type=video, help=either(VIDEOS))
    parser.add_argument(
        "--scale", metavar="N", type=integer_between(1, 8), help="a window of N times 640x480"
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="make no sound, except speech")
    parser.add_argument(
        "--speech", action="store_true", help="speak through the screen reader or the system's voice"
    )
    summary = "speak, and also add each utterance to this file"
    parser.add_argument("--transcript", metavar="FILE", type=Path, help=summary)
    parser.add_argument("--new", action="store_true", help="start a new game")
    parser.add_argument(
        "--seed", metavar="N", type=integer_between(0, MOST_SEED), help="start a new game with these shuffles"
    )
    summary = "play as this user, who is added if new"
    parser.add_argument("--user", metavar="NAME", type=argument(checked_name), help=summary)
    outings = parser.add_mutually_exclusive_group()
    outings.add_argument("--tour", action="store_true", help="open the tour where it was left")
    outings.add_argument(
        "--arcade",
        action="store_true",
        help="open the arcade where it was left, or with --seed start that run",
    )
    summary = "open the daily game, today's if no date is given"
    outings.add_argument(
        "--daily", metavar="YYYY-MM-DD", nargs="?", type=_day, const=date.today(), help=summary
    )
    parser.add_argument(
        "--demo", action="store_true", help="apply the demo limits: 50 sessions of 30 minutes"
    )


def run(args: argparse.Namespace) -> int:
    flags, source = vars(args), args.profile
    if args.file:
        open_profile(Path(args.file), lambda _: None)  # The window shows its warnings.
    if args.transcript:
        try:
            args.transcript.open("a", encoding="utf-8").close()
        except OSError as error:
            raise unwritable(args.transcript, error) from None
    flags["profile"] = None if source is None else profile_from(source)

    from winjack.ui.main.launch import launch

    return launch(**flags, profile_source=source and (built_in_name(source) or source))
