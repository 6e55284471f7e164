"""The options that several commands share."""

import argparse
import json
import sys
import threading
from collections.abc import Callable
from typing import Any

from winjack.engine.cards import Card, parse_cards
from winjack.errors import InputError
from winjack.storage.text import quoted
from winjack.storage.yaml_tree import Node


def add_profile(parser: argparse.ArgumentParser, default: str | None = "classic") -> None:
    """``args.profile`` is a name or a path, for `load_profile`."""
    parser.add_argument(
        "--profile",
        metavar="P",
        default=default,
        help="a built-in profile's name, or a profile file" + (f" (default: {default})" if default else ""),
    )


def add_seen(parser: argparse.ArgumentParser, summary: str) -> None:
    """``args.seen`` has the cards of every ``--seen`` together."""
    parser.add_argument("--seen", metavar="CARDS", type=cards, action="extend", default=[], help=summary)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def print_json(answer: object) -> None:
    print(json.dumps(answer))


def progress_bar(**options: Any) -> Any:
    """Shown only if there is a terminal to show it."""
    from tqdm import tqdm

    # Its own lock is for processes, and on some systems would start the packaged game again to look after it.
    tqdm.set_lock(threading.RLock())
    return tqdm(leave=False, disable=None, file=sys.stderr, **options)


def cards(text: str) -> tuple[Card, ...]:
    """An argparse type, so that an error names its option."""
    try:
        return parse_cards(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def one_card(text: str) -> Card:
    found = cards(text)
    if len(found) != 1:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is {len(found)} cards: name one")
    return found[0]


def number_from(low: int, high: int) -> Callable[[str], int]:
    """An argparse type for a number within limits."""

    def read(text: str) -> int:
        try:
            return Node(text).integer(low, high)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read
