"""The game's own flags. They are all checked before a window opens."""

import argparse

from winjack.cli.common import add_profile, number_from
from winjack.engine.chance import MOST_SEED
from winjack.errors import InputError, either
from winjack.session.settings import VIDEOS
from winjack.storage.profiles import built_in_name, load_profile
from winjack.storage.yaml_tree import Node


def _video(text: str) -> str:
    try:
        return Node(text).word(VIDEOS)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_profile(parser, default=None)
    parser.add_argument("--video", metavar="MODE", type=_video, help=either(VIDEOS))
    parser.add_argument("--scale", metavar="N", type=number_from(1, 8), help="a window of N times 640x480")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="make no sound")
    parser.add_argument("--new", action="store_true", help="start a new game")
    parser.add_argument(
        "--seed", metavar="N", type=number_from(0, MOST_SEED), help="start a new game with these shuffles"
    )
    parser.add_argument(
        "--demo", action="store_true", help="apply the demo limits: 50 sessions of 30 minutes"
    )


def run(args: argparse.Namespace) -> int:
    source = args.profile
    profile = None if source is None else load_profile(source)

    from winjack.ui.main.launch import launch

    status: int = launch(
        profile=profile,
        profile_source=source and (built_in_name(source) or source),
        video=args.video,
        scale=args.scale,
        fullscreen=args.fullscreen,
        mute=args.mute,
        new=args.new,
        seed=args.seed,
        demo=args.demo,
    )
    return status
