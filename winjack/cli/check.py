"""``winjack check``."""

import argparse

from winjack.cli.common import add_json, print_json
from winjack.storage.profile_data import profile_to_data
from winjack.storage.profiles import load_profile, profile_yaml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a profile file, or a built-in profile's name")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.file)
    if args.json:
        print_json(profile_to_data(profile))
    else:
        print(profile_yaml(profile), end="")
    return 0
