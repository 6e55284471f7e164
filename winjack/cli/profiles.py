"""``winjack profiles``: list the built-in profiles."""

import argparse

from winjack.cli.common import add_json, print_json
from winjack.storage.profiles import BUILT_IN, describe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    lines = {name: describe(name) for name in BUILT_IN}
    if args.json:
        print_json(lines)
    else:
        for name, line in lines.items():
            print(f"{name:<20}{line}")
    return 0
